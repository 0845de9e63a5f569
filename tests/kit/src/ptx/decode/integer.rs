//! Integer arithmetic, with its carry chains, dot products and video forms.

use super::Decoder;
use crate::ptx::Result;
use crate::ptx::program::{CARRY, SINK, Source};
use crate::ptx::types::{Type, mask};

const SCALARS: &str = "u16 u32 u64 s16 s32 s64";
const SCALARS_AND_PAIRS: &str = "u16 u32 u64 s16 s32 s64 u16x2 s16x2";
const WORDS: &str = "u32 s32";
const CARRY_FLAG: Source = Source::Register { slot: CARRY, bits: 1 };

/// The sum and the carry out of it.
fn add_with_carry(bits: u32, a: u64, b: u64, carry: u64) -> [u64; 2] {
    let sum = u128::from(a & mask(bits)) + u128::from(b & mask(bits)) + u128::from(carry);
    [sum as u64, (sum >> bits) as u64]
}

/// Lane `index` of `word`, when its lanes have `bits` bits and the sign of `ty`.
fn field(ty: Type, bits: u32, word: u64, index: u32) -> i128 {
    Type::new(ty.class, bits).value(word >> (bits * index))
}

impl Decoder<'_, '_, '_> {
    pub(super) fn add(&mut self) -> Result {
        let (subtracts, takes_carry, gives_carry) =
            (self.name.starts_with("sub"), self.name.len() == 4, self.flag("cc"));
        if takes_carry || gives_carry {
            // As on a GPU, a subtraction adds the complement, so its flag is the opposite of a borrow.
            let ty = self.ty("u32 s32 u64 s64")?;
            let results = [self.destination(ty)?, if gives_carry { CARRY } else { SINK }];
            let carry = if takes_carry { CARRY_FLAG } else { Source::Constant(subtracts.into()) };
            let sources = [self.source(ty)?, self.source(ty)?, carry];
            return self.emit_compute(results, &sources, move |[a, b, carry, ..]| {
                add_with_carry(ty.bits, a, if subtracts { !b } else { b }, carry)
            });
        }
        let saturates = self.flag("sat");
        let ty = self.ty(if saturates {
            "s32"
        } else if subtracts {
            SCALARS
        } else {
            SCALARS_AND_PAIRS
        })?;
        self.lanewise(ty, move |[a, b]| {
            let exact = if subtracts { ty.value(a) - ty.value(b) } else { ty.value(a) + ty.value(b) };
            (if saturates { ty.saturate(exact) } else { exact }) as u64
        })
    }

    pub(super) fn multiply(&mut self) -> Result {
        let (is_24, adds) = (self.name.ends_with("24"), self.name.starts_with("mad"));
        let (takes_carry, gives_carry) = (self.name == "madc", adds && self.flag("cc"));
        let part = self.required(if is_24 || takes_carry || gives_carry { "lo hi" } else { "lo hi wide" })?;
        let saturates = adds && part == "hi" && self.flag("sat");
        let ty = self.ty(match part {
            _ if saturates => "s32",
            _ if is_24 => WORDS,
            "wide" => "u16 u32 s16 s32",
            _ => SCALARS,
        })?;
        let result = if part == "wide" { Type::new(ty.class, 2 * ty.bits) } else { ty };
        let factor = if is_24 { Type::new(ty.class, 24) } else { ty };
        let shift = if part == "hi" { if is_24 { 16 } else { ty.bits } } else { 0 };
        let results = [self.destination(result)?, if gives_carry { CARRY } else { SINK }];
        let zero = Source::Constant(0);
        let (a, b) = (self.source(ty)?, self.source(ty)?);
        let sources =
            [a, b, if adds { self.source(result)? } else { zero }, if takes_carry { CARRY_FLAG } else { zero }];
        self.emit_compute(results, &sources, move |[a, b, c, carry, _]| {
            let product = (factor.value(a).wrapping_mul(factor.value(b)) >> shift) as u64;
            if saturates {
                [ty.saturate(ty.value(product) + ty.value(c)) as u64, 0]
            } else {
                add_with_carry(result.bits, product, c, carry)
            }
        })
    }

    pub(super) fn divide(&mut self) -> Result {
        let operation = if self.name == "div" { i128::checked_div } else { i128::checked_rem };
        let ty = self.ty(SCALARS)?;
        // Division by zero does not fault. Its result is unspecified.
        self.lanewise(ty, move |[a, b]| {
            operation(ty.value(a), ty.value(b)).map_or(0xdead_beef_dead_beef, |it| it as u64)
        })
    }

    pub(super) fn sign(&mut self) -> Result {
        let (is_absolute, ty) = (self.name == "abs", self.ty("s16 s32 s64")?);
        self.lanewise(ty, move |[a]| (if is_absolute { ty.value(a).abs() } else { -ty.value(a) }) as u64)
    }

    pub(super) fn extreme(&mut self) -> Result {
        let pick = if self.name == "min" { i128::min } else { i128::max };
        let rectifies = self.flag("relu");
        let ty = self.ty(if rectifies { "s32 s16x2" } else { SCALARS_AND_PAIRS })?;
        let floor = if rectifies { 0 } else { i128::MIN };
        self.lanewise(ty, move |[a, b]| pick(ty.value(a), ty.value(b)).max(floor) as u64)
    }

    pub(super) fn sum_of_difference(&mut self) -> Result {
        let ty = self.ty(SCALARS)?;
        self.lanewise(ty, move |[a, b, c]| ((ty.value(a) - ty.value(b)).abs() + ty.value(c)) as u64)
    }

    pub(super) fn dot_product(&mut self) -> Result {
        let lanes = if self.name == "dp4a" { 4 } else { 2 };
        let first_byte = if lanes == 2 && self.required("lo hi")? == "hi" { 2 } else { 0 };
        let (left, right) = (self.ty(WORDS)?, self.ty(WORDS)?);
        self.compute(Type::U32, [left, right, Type::U32], move |[a, b, c]| {
            let product = |lane| field(left, 32 / lanes, a, lane) * field(right, 8, b, first_byte + lane);
            c.wrapping_add((0..lanes).map(product).sum::<i128>() as u64)
        })
    }

    /// The video instructions, on whole operands: selectors of bytes and halves are not supported.
    pub(super) fn video(&mut self, lanes: u32) -> Result {
        let operation: fn(i128, i128) -> i128 = match self.name.trim_end_matches(['2', '4']) {
            "vadd" => |a, b| a + b,
            "vsub" => |a, b| a - b,
            "vabsdiff" => |a, b| (a - b).abs(),
            "vmin" => i128::min,
            _ => i128::max,
        };
        let (result, left, right) = (self.ty(WORDS)?, self.ty(WORDS)?, self.ty(WORDS)?);
        let (bits, saturates) = (32 / lanes, self.flag("sat"));
        let lane = move |a, b, index| {
            let exact = operation(field(left, bits, a, index), field(right, bits, b, index));
            if saturates { Type::new(result.class, bits).saturate(exact) } else { exact }
        };
        let second: fn(i128, i128) -> i128 = match self.choice(if lanes == 1 { "add min max" } else { "add" }) {
            Some("add") => |a, b| a + b,
            Some("min") => i128::min,
            Some(_) => i128::max,
            None if lanes == 1 => return self.compute(result, [left, right], move |[a, b]| lane(a, b, 0) as u64),
            None => {
                return self.compute(result, [left, right, result], move |[a, b, _]| {
                    (0..lanes).map(|index| (lane(a, b, index) as u64 & mask(bits)) << (bits * index)).sum()
                });
            }
        };
        self.compute(result, [left, right, result], move |[a, b, c]| {
            (0..lanes).map(|index| lane(a, b, index)).fold(result.value(c), second) as u64
        })
    }
}
