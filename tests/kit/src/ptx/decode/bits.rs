//! Logic, shifts, bit counts, bit fields and byte permutation.

use super::Decoder;
use crate::ptx::Result;
use crate::ptx::types::{Type, mask, sign_extend};

const U32: Type = Type::U32;
const B32: Type = Type::B32;

impl Decoder<'_, '_, '_> {
    pub(super) fn logic(&mut self) -> Result {
        let ty = self.ty("pred b16 b32 b64")?;
        match self.name {
            "and" => self.lanewise(ty, |[a, b]| a & b),
            "or" => self.lanewise(ty, |[a, b]| a | b),
            "xor" => self.lanewise(ty, |[a, b]| a ^ b),
            "not" => self.lanewise(ty, |[a]| !a),
            _ => self.lanewise(ty, |[a]| u64::from(a == 0)),
        }
    }

    pub(super) fn truth_table(&mut self) -> Result {
        let ty = self.ty("b32")?;
        self.lanewise(ty, |[a, b, c, table]| {
            let pick = |row: u64, bit: u32, operand: u64| if row >> bit & 1 == 1 { operand } else { !operand };
            let rows = (0..8_u64).filter(|row| table >> row & 1 == 1);
            rows.fold(0, |result, row| result | pick(row, 2, a) & pick(row, 1, b) & pick(row, 0, c))
        })
    }

    pub(super) fn shift(&mut self) -> Result {
        if self.name == "shl" {
            let ty = self.ty("b16 b32 b64")?;
            return self.compute(ty, [ty, U32], |[a, amount]| (u128::from(a) << amount.min(64)) as u64);
        }
        let ty = self.ty("b16 b32 b64 u16 u32 u64 s16 s32 s64")?;
        self.compute(ty, [ty, U32], move |[a, amount]| (ty.value(a) >> amount.min(64)) as u64)
    }

    /// Takes `.clamp` or `.wrap`, as what it does to a bit position.
    fn position_mode(&mut self) -> Result<fn(u64) -> u64> {
        Ok(if self.required("clamp wrap")? == "clamp" { |position| position.min(32) } else { |position| position & 31 })
    }

    pub(super) fn funnel_shift(&mut self) -> Result {
        let (is_left, limit, ty) = (self.required("l r")? == "l", self.position_mode()?, self.ty("b32")?);
        self.compute(ty, [ty, ty, U32], move |[low, high, amount]| {
            (high << 32 | low) >> if is_left { 32 - limit(amount) } else { limit(amount) }
        })
    }

    pub(super) fn count_bits(&mut self) -> Result {
        let ty = self.ty(if self.name == "bfind" { "u32 u64 s32 s64" } else { "b32 b64" })?;
        let unused = 64 - ty.bits;
        match self.name {
            "popc" => self.compute(U32, [ty], |[a]| a.count_ones().into()),
            "clz" => self.compute(U32, [ty], move |[a]| (a.leading_zeros() - unused).into()),
            "brev" => self.lanewise(ty, move |[a]| a.reverse_bits() >> unused),
            _ => {
                let gives_shift = self.flag("shiftamt");
                self.compute(U32, [ty], move |[a]| {
                    let magnitude = if ty.value(a) < 0 { !a & mask(ty.bits) } else { a };
                    let found = magnitude.checked_ilog2().map(|top| if gives_shift { ty.bits - 1 - top } else { top });
                    found.unwrap_or(u32::MAX).into()
                })
            }
        }
    }

    pub(super) fn extract_field(&mut self) -> Result {
        let ty = self.ty("u32 u64 s32 s64")?;
        self.compute(ty, [ty, U32, U32], move |[a, position, length]| {
            // Bits past the top of the operand repeat its sign.
            let shifted = (ty.value(a) >> (position & 0xff).min(64)) as u64;
            match (length as u32 & 0xff).min(64) {
                0 => 0,
                length => Type::new(ty.class, length).value(shifted) as u64,
            }
        })
    }

    pub(super) fn insert_field(&mut self) -> Result {
        let ty = self.ty("b32 b64")?;
        self.compute(ty, [ty, ty, U32, U32], |[field, base, position, length]| {
            let place = |bits: u64| bits.checked_shl(position as u32 & 0xff).unwrap_or(0);
            let hole = place(mask(length as u32 & 0xff));
            base & !hole | place(field) & hole
        })
    }

    pub(super) fn extend_or_mask(&mut self) -> Result {
        let limit = self.position_mode()?;
        if self.name == "bmsk" {
            let ty = self.ty("b32")?;
            return self.lanewise(ty, move |[position, length]| mask(limit(length) as u32) << limit(position));
        }
        let ty = self.ty("u32 s32")?;
        self.compute(ty, [ty, U32], move |[a, length]| match limit(length) {
            0 => 0,
            length => Type::new(ty.class, length as u32).value(a) as u64,
        })
    }

    pub(super) fn permute(&mut self) -> Result {
        self.ty("b32")?;
        // Which of the eight bytes goes to `place`. Adding 8 asks for its sign instead.
        let select: fn(u64, u64) -> u64 = match self.choice("f4e b4e rc8 ecl ecr rc16") {
            None => |selector, place| selector >> (4 * place) & 15,
            Some("f4e") => |selector, place| (selector & 3) + place,
            Some("b4e") => |selector, place| ((selector & 3) + 8 - place) & 7,
            Some("rc8") => |selector, _| selector & 3,
            Some("ecl") => |selector, place| place.max(selector & 3),
            Some("ecr") => |selector, place| place.min(selector & 3),
            Some(_) => |selector, place| (selector & 1) * 2 + (place & 1),
        };
        self.lanewise(B32, move |[a, b, selector]| {
            let byte = |place| {
                let choice = select(selector, place);
                let byte = sign_extend((b << 32 | a) >> (8 * (choice & 7)), 8);
                ((if choice < 8 { byte } else { byte >> 7 }) as u64 & 0xff) << (8 * place)
            };
            (0..4).map(byte).sum()
        })
    }
}
