//! What each primitive does to known bits.

use dagsel_dsl::meaning::{Constant, Primitive};
use dagsel_dsl::types::Type;

use crate::fold::{Domain, Few};

/// The bits of a value that are the same on every run. Nothing is known of a type that is not tracked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KnownBits {
    /// The bits that are clear.
    pub zero: u64,
    /// The bits that are set.
    pub one: u64,
    ty: Type,
    /// How many top bits are equal, beyond what the masks show.
    signs: std::num::NonZeroU8,
}

/// Ones in the low `bits`.
#[inline]
fn low(bits: u32) -> u64 {
    !u64::MAX.unbounded_shl(bits)
}

impl KnownBits {
    #[inline]
    pub(super) fn is_tracked(ty: Type) -> bool {
        ty.is_int() && ty.bits() <= u64::BITS
    }

    #[inline]
    pub(super) fn unknown(ty: Type) -> KnownBits {
        KnownBits { zero: 0, one: 0, ty, signs: std::num::NonZeroU8::MIN }
    }

    #[inline]
    fn new(ty: Type, zero: u64, one: u64, signs: u32) -> KnownBits {
        let (mask, signs) = (low(ty.bits()), signs.min(ty.bits()) as u8);
        KnownBits {
            zero: zero & mask,
            one: one & mask,
            ty,
            signs: signs.try_into().unwrap_or(std::num::NonZeroU8::MIN),
        }
    }

    /// A value of `bits` bits, extended to `ty`.
    pub(super) fn extended(ty: Type, bits: u32, is_signed: bool) -> KnownBits {
        KnownBits::new(
            ty,
            if is_signed { 0 } else { !low(bits) },
            0,
            if is_signed { (ty.bits() + 1).saturating_sub(bits) } else { 1 },
        )
    }

    /// A value with at least so many leading and trailing zeros.
    fn between_zeros(ty: Type, leading: u32, trailing: u32, signs: u32) -> KnownBits {
        KnownBits::new(ty, !low(ty.bits().saturating_sub(leading)) | low(trailing), 0, signs)
    }

    /// What holds of both.
    pub(super) fn either(self, other: KnownBits) -> KnownBits {
        KnownBits::new(self.ty, self.zero & other.zero, self.one & other.one, self.sign_bits().min(other.sign_bits()))
    }

    pub(super) fn unsigned_minimum(self, other: KnownBits) -> KnownBits {
        let leading = KnownBits::between_zeros(self.ty, self.leading_zeros().max(other.leading_zeros()), 0, 1);
        let either = self.either(other);
        KnownBits { zero: either.zero | leading.zero, ..either }
    }

    /// How many top bits are known to be clear.
    pub fn leading_zeros(self) -> u32 {
        self.at_top(self.zero).leading_ones()
    }

    /// How many low bits are known to be clear.
    pub fn trailing_zeros(self) -> u32 {
        self.zero.trailing_ones()
    }

    /// How many top bits are known to be equal. At least 1.
    pub fn sign_bits(self) -> u32 {
        self.leading_zeros().max(self.at_top(self.one).leading_ones()).max(self.signs.get().into())
    }

    #[inline]
    fn at_top(self, mask: u64) -> u64 {
        mask.unbounded_shl(u64::BITS.saturating_sub(self.ty.bits()))
    }

    #[inline]
    fn sign_extend(self, mask: u64) -> u64 {
        (self.at_top(mask) as i64 >> (u64::BITS - self.ty.bits())) as u64
    }

    #[inline]
    fn constant(self) -> Option<Constant> {
        let is_complete = self.ty.bits() <= u64::BITS && self.zero | self.one == low(self.ty.bits());
        is_complete.then_some(Constant { ty: self.ty, bits: self.one.into() })
    }

    fn not(self) -> KnownBits {
        KnownBits { zero: self.one, one: self.zero, ..self }
    }

    /// A bit of a sum is known where it is in both terms, and the least and the greatest sum carry alike into it.
    fn sum(self, other: KnownBits, carry: u64) -> KnownBits {
        let least = self.one.wrapping_add(other.one).wrapping_add(carry);
        let greatest = (!self.zero).wrapping_add(!other.zero).wrapping_add(carry);
        let carries_differ = (least ^ self.one ^ other.one) ^ (greatest ^ self.zero ^ other.zero);
        let known = (self.zero | self.one) & (other.zero | other.one) & !carries_differ;
        KnownBits::new(self.ty, known & !least, known & least, self.sign_bits().min(other.sign_bits()) - 1)
    }

    fn unary(self, primitive: Primitive, ty: Type) -> KnownBits {
        let (from, to) = (self.ty.bits(), ty.bits());
        let kept_signs = (self.sign_bits() + to).saturating_sub(from);
        match primitive {
            Primitive::Trunc | Primitive::ZExtOrTrunc | Primitive::SExtOrTrunc if to <= from => {
                KnownBits::new(ty, self.zero, self.one, kept_signs)
            }
            Primitive::ZExt | Primitive::ZExtOrTrunc => KnownBits::new(ty, self.zero | !low(from), self.one, 1),
            Primitive::SExt | Primitive::SExtOrTrunc => {
                KnownBits::new(ty, self.sign_extend(self.zero), self.sign_extend(self.one), kept_signs)
            }
            Primitive::CtPop | Primitive::Ctlz | Primitive::Cttz => KnownBits::extended(ty, from.ilog2() + 1, false),
            Primitive::BSwap => {
                KnownBits::new(ty, self.at_top(self.zero).swap_bytes(), self.at_top(self.one).swap_bytes(), 1)
            }
            _ => KnownBits::unknown(ty),
        }
    }

    fn binary(self, primitive: Primitive, other: KnownBits) -> KnownBits {
        let (ty, width) = (self.ty, self.ty.bits());
        let signs = || self.sign_bits().min(other.sign_bits());
        match primitive {
            Primitive::And => KnownBits::new(ty, self.zero | other.zero, self.one & other.one, signs()),
            Primitive::Or => KnownBits::new(ty, self.zero & other.zero, self.one | other.one, signs()),
            Primitive::Xor => {
                let (known, value) = ((self.zero | self.one) & (other.zero | other.one), self.one ^ other.one);
                KnownBits::new(ty, known & !value, known & value, signs())
            }
            Primitive::Add => self.sum(other, 0),
            Primitive::Sub => self.sum(other.not(), 1),
            Primitive::Mul => KnownBits::between_zeros(
                ty,
                (self.leading_zeros() + other.leading_zeros()).saturating_sub(width),
                self.trailing_zeros() + other.trailing_zeros(),
                (self.sign_bits() + other.sign_bits()).saturating_sub(width + 1),
            ),
            // Only a divisor that is surely not 0 says anything, since meanings may divide by 0.
            Primitive::UDiv if other.one != 0 => {
                KnownBits::between_zeros(ty, self.leading_zeros() + other.one.ilog2(), 0, 1)
            }
            Primitive::URem if other.one != 0 => {
                KnownBits::between_zeros(ty, self.leading_zeros().max(other.leading_zeros()), 0, 1)
            }
            Primitive::URem => KnownBits::between_zeros(ty, self.leading_zeros(), 0, 1),
            Primitive::Shl | Primitive::Srl | Primitive::Sra => self.shifted(primitive, other),
            _ => KnownBits::unknown(ty),
        }
    }

    fn shifted(self, primitive: Primitive, amount: KnownBits) -> KnownBits {
        let (ty, width) = (self.ty, self.ty.bits());
        let least = amount.one.min(width.into()) as u32;
        let arithmetic = |mask| (self.sign_extend(mask) as i64).unbounded_shr(least) as u64;
        match (primitive, amount.constant().is_some()) {
            (Primitive::Shl, true) => KnownBits::new(
                ty,
                self.zero.unbounded_shl(least) | low(least),
                self.one.unbounded_shl(least),
                self.sign_bits().saturating_sub(least),
            ),
            (Primitive::Srl, true) => KnownBits::new(
                ty,
                self.zero.unbounded_shr(least) | !low(width - least),
                self.one.unbounded_shr(least),
                1,
            ),
            (_, true) => KnownBits::new(ty, arithmetic(self.zero), arithmetic(self.one), self.sign_bits() + least),
            (Primitive::Shl, false) => KnownBits::between_zeros(ty, 0, self.trailing_zeros() + least, 1),
            (Primitive::Srl, false) => KnownBits::between_zeros(ty, self.leading_zeros() + least, 0, 1),
            (_, false) => KnownBits::between_zeros(ty, self.leading_zeros(), 0, self.sign_bits() + least),
        }
    }
}

impl Domain for KnownBits {
    #[inline]
    fn from_constant(Constant { ty, bits }: Constant) -> KnownBits {
        if KnownBits::is_tracked(ty) {
            KnownBits::new(ty, !bits as u64, bits as u64, 1)
        } else {
            KnownBits::unknown(ty)
        }
    }

    #[inline]
    fn ty(self) -> Type {
        self.ty
    }

    fn apply(primitive: Primitive, ty: Type, operands: &[KnownBits]) -> Option<KnownBits> {
        if let Some(constants) = operands.iter().map(|operand| operand.constant()).collect::<Option<Few<_>>>() {
            return primitive.apply(ty, &constants).map(KnownBits::from_constant);
        }
        let is_tracked = KnownBits::is_tracked(ty) && KnownBits::is_tracked(operands[0].ty);
        Some(match (primitive, operands) {
            (Primitive::ExtractElt, [vector, _]) if KnownBits::is_tracked(ty) => {
                KnownBits::extended(ty, vector.ty.lane().bits(), false)
            }
            _ if !is_tracked => KnownBits::unknown(ty),
            (Primitive::Select, &[condition, if_set, if_clear]) => match condition.constant() {
                Some(condition) => [if_clear, if_set][condition.bits as usize],
                None => if_set.either(if_clear),
            },
            (_, &[operand]) => operand.unary(primitive, ty),
            (_, &[left, right]) => left.binary(primitive, right),
            _ => KnownBits::unknown(ty),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every partial knowledge of a 3-bit value, with the values that it allows.
    fn partial_values(ty: Type) -> Vec<(KnownBits, Vec<Constant>)> {
        let masks = (0..8).flat_map(|zero| (0..8).map(move |one| (zero, one))).filter(|(zero, one)| zero & one == 0);
        let unknown_above = |zero| if ty == Type::I32 { zero | !7 } else { zero };
        let all =
            masks.flat_map(|(zero, one)| (1..=3).map(move |signs| KnownBits::new(ty, unknown_above(zero), one, signs)));
        all.map(|bits| {
            (bits, (0..8).map(|value| Constant::new(ty, value)).filter(|&value| allows(bits, value)).collect())
        })
        .collect()
    }

    fn allows(known: KnownBits, value: Constant) -> bool {
        let bits = value.bits as u64;
        bits & known.zero == 0
            && !bits & known.one == 0
            && KnownBits::from_constant(value).sign_bits() >= known.sign_bits()
    }

    #[test]
    fn binary_rules_allow_every_true_result() {
        use Primitive::*;
        let ty = Type::int(3);
        for primitive in [And, Or, Xor, Add, Sub, Mul, UDiv, URem, Shl, Srl, Sra] {
            let right_type = if matches!(primitive, Shl | Srl | Sra) { Type::I32 } else { ty };
            for (left, lefts) in partial_values(ty) {
                for (right, rights) in partial_values(right_type) {
                    let known = KnownBits::apply(primitive, ty, &[left, right]).unwrap();
                    for operands in lefts.iter().flat_map(|&a| rights.iter().map(move |&b| [a, b])) {
                        let result = primitive.apply(ty, &operands).unwrap();
                        assert!(allows(known, result), "{primitive:?} of {operands:?} is not {known:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn unary_rules_allow_every_true_result() {
        use Primitive::*;
        for (primitive, width) in [(Trunc, 2), (ZExt, 64), (SExt, 5), (SExt, 64), (CtPop, 3), (Ctlz, 3), (Cttz, 3)] {
            for (operand, values) in partial_values(Type::int(3)) {
                let known = KnownBits::apply(primitive, Type::int(width), &[operand]).unwrap();
                for value in values {
                    assert!(
                        allows(known, primitive.apply(Type::int(width), &[value]).unwrap()),
                        "{primitive:?} of {value:?}"
                    );
                }
            }
        }
    }
}
