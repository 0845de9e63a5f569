//! The floating-point primitives.
//!
//! Narrow formats compute in `f64`. Rounding twice is harmless for the four operations and the square root, since
//! `f64` has more than twice their precision. Everything else rounds to odd first, which keeps what the second
//! rounding needs to know.

use super::integer::order_bit;
use super::{Constant, Primitive};
use crate::types::Type;

pub(super) fn to_f64(value: Constant) -> f64 {
    match value.ty {
        Type::F16 => half::f16::from_bits(value.bits as u16).to_f64(),
        Type::BF16 => half::bf16::from_bits(value.bits as u16).to_f64(),
        Type::F32 => f32::from_bits(value.bits as u32).into(),
        _ => f64::from_bits(value.bits as u64),
    }
}

pub(super) fn from_f64(ty: Type, value: f64) -> u128 {
    match ty {
        Type::F16 => half::f16::from_f32(narrow_to_odd(value)).to_bits().into(),
        Type::BF16 => half::bf16::from_f32(narrow_to_odd(value)).to_bits().into(),
        Type::F32 => (value as f32).to_bits().into(),
        _ => value.to_bits().into(),
    }
}

pub(super) fn is_ordinary(value: Constant) -> bool {
    let least_normal = match value.ty {
        Type::F16 => half::f16::MIN_POSITIVE.to_f64(),
        Type::BF16 | Type::F32 => f32::MIN_POSITIVE.into(),
        _ => f64::MIN_POSITIVE,
    };
    let magnitude = to_f64(value).abs();
    magnitude == 0.0 || magnitude >= least_normal
}

pub(super) fn apply(primitive: Primitive, ty: Type, operands: &[Constant]) -> Option<u128> {
    let first = *operands.first()?;
    let sign = 1 << (first.ty.bits() - 1);
    let [a, b, c] = [0, 1, 2].map(|index| operands.get(index).map_or(0.0, |&operand| to_f64(operand)));
    let value = match primitive {
        Primitive::FNeg => return Some(first.bits ^ sign),
        Primitive::FAbs => return Some(first.bits & !sign),
        Primitive::FCopySign => return Some(first.bits & !sign | operands.get(1)?.bits & sign),
        Primitive::FSetCc => return Some((operands.get(2)?.bits & a.partial_cmp(&b).map_or(8, order_bit) != 0).into()),
        Primitive::FpToUIntSat => return Some((a as u128).min(ty.mask())),
        Primitive::FpToSIntSat => {
            let largest = (ty.mask() >> 1) as i128;
            return Some((a as i128).clamp(!largest, largest) as u128);
        }
        Primitive::UIntToFp => from_integer(ty, first.bits),
        Primitive::SIntToFp => from_integer(ty, first.signed().unsigned_abs()).copysign(first.signed() as f64),
        Primitive::FAdd => a + b,
        Primitive::FSub => a - b,
        Primitive::FMul => a * b,
        Primitive::FDiv => a / b,
        Primitive::Fma if ty == Type::F64 => a.mul_add(b, c),
        Primitive::Fma => sum_to_odd(a * b, c),
        Primitive::FSqrt => a.sqrt(),
        Primitive::FFloor => a.floor(),
        Primitive::FCeil => a.ceil(),
        Primitive::FTrunc => a.trunc(),
        Primitive::FRound => a.round(),
        Primitive::FRoundEven => a.round_ties_even(),
        Primitive::FpExtend | Primitive::FpRound => a,
        _ => return None,
    };
    Some(from_f64(ty, value))
}

/// The `f64` that rounds to the same `ty` as the integer does.
fn from_integer(ty: Type, magnitude: u128) -> f64 {
    if ty == Type::F64 {
        return magnitude as f64;
    }
    let lost = (u128::BITS - magnitude.leading_zeros()).saturating_sub(f64::MANTISSA_DIGITS);
    let sticky = u128::from(magnitude.trailing_zeros() < lost);
    ((magnitude >> lost | sticky) << lost) as f64
}

fn narrow_to_odd(value: f64) -> f32 {
    let nearest = value as f32;
    if !nearest.is_finite() || f64::from(nearest) == value || nearest.to_bits() & 1 == 1 {
        return nearest;
    }
    if f64::from(nearest) < value { nearest.next_up() } else { nearest.next_down() }
}

fn sum_to_odd(a: f64, b: f64) -> f64 {
    let sum = a + b;
    let from_b = sum - a;
    let error = (a - (sum - from_b)) + (b - from_b);
    if !sum.is_finite() || error == 0.0 || sum.to_bits() & 1 == 1 {
        return sum;
    }
    if error > 0.0 { sum.next_up() } else { sum.next_down() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn narrow_results_round_once() {
        let just_above_a_tie = 1.0 + 2f64.powi(-11) + 2f64.powi(-40);
        assert_eq!(from_f64(Type::F16, just_above_a_tie), 0x3c01);
        let integer = Constant::new(Type::I64, (1 << 60) + (1 << 36) + 1);
        assert_eq!(apply(Primitive::UIntToFp, Type::F32, &[integer]), Some(0x5d80_0001));
        let [a, c] = [1.0 + 2f64.powi(-12), 2f64.powi(-100)].map(|value| Constant::float(Type::F32, value));
        assert_eq!(apply(Primitive::Fma, Type::F32, &[a, a, c]), Some(0x3f80_1001));
    }

    #[test]
    fn conversions_to_integers_saturate() {
        let convert = |primitive, value| Primitive::apply(primitive, Type::I8, &[Constant::float(Type::F32, value)]);
        assert_eq!(convert(Primitive::FpToSIntSat, -300.0).unwrap().signed(), -128);
        assert_eq!(convert(Primitive::FpToUIntSat, 300.0).unwrap().bits, 255);
        assert_eq!(convert(Primitive::FpToSIntSat, f64::NAN).unwrap().bits, 0);
    }
}
