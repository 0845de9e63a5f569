//! The integer primitives.

use super::{Constant, Primitive};

/// The result, before it is cut to its type.
#[inline]
pub(super) fn apply(primitive: Primitive, operands: &[Constant]) -> Option<u128> {
    match *operands {
        [a] => unary(primitive, a),
        [a, b] => binary(primitive, a, b),
        [a, b, condition] if primitive == Primitive::SetCc => Some(compare(a, b, condition.bits).into()),
        _ => None,
    }
}

#[inline]
fn unary(primitive: Primitive, a: Constant) -> Option<u128> {
    let width = a.ty.bits();
    let spare = Constant::MAX_BITS - width;
    Some(match primitive {
        Primitive::Trunc | Primitive::ZExt | Primitive::ZExtOrTrunc => a.bits,
        Primitive::SExt | Primitive::SExtOrTrunc => a.signed() as u128,
        Primitive::CtPop => a.bits.count_ones().into(),
        Primitive::Ctlz => (a.bits.leading_zeros() - spare).into(),
        Primitive::Cttz => a.bits.trailing_zeros().min(width).into(),
        Primitive::BitReverse => a.bits.reverse_bits() >> spare,
        Primitive::BSwap => a.bits.swap_bytes() >> spare,
        _ => return None,
    })
}

#[inline]
fn binary(primitive: Primitive, a: Constant, b: Constant) -> Option<u128> {
    Some(match primitive {
        Primitive::Add => a.bits.wrapping_add(b.bits),
        Primitive::Sub => a.bits.wrapping_sub(b.bits),
        Primitive::Mul => a.bits.wrapping_mul(b.bits),
        Primitive::UDiv => a.bits.checked_div(b.bits).unwrap_or(u128::MAX),
        Primitive::URem => a.bits.checked_rem(b.bits).unwrap_or(a.bits),
        Primitive::SDiv if b.bits == 0 => [u128::MAX, 1][usize::from(a.signed() < 0)],
        Primitive::SDiv => a.signed().wrapping_div(b.signed()) as u128,
        Primitive::SRem if b.bits == 0 => a.bits,
        Primitive::SRem => a.signed().wrapping_rem(b.signed()) as u128,
        Primitive::And => a.bits & b.bits,
        Primitive::Or => a.bits | b.bits,
        Primitive::Xor => a.bits ^ b.bits,
        Primitive::Shl => a.bits.unbounded_shl(b.bits as u32),
        Primitive::Srl => a.bits.unbounded_shr(b.bits as u32),
        Primitive::Sra => a.signed().unbounded_shr(b.bits as u32) as u128,
        _ => return None,
    })
}

#[inline]
pub(super) fn compare(a: Constant, b: Constant, condition: u128) -> bool {
    const SIGNED: u128 = 8;
    let order = if condition & SIGNED == 0 { a.bits.cmp(&b.bits) } else { a.signed().cmp(&b.signed()) };
    condition & order_bit(order) != 0
}

/// The bit of a condition that an order satisfies.
#[inline]
pub(super) fn order_bit(order: std::cmp::Ordering) -> u128 {
    match order {
        std::cmp::Ordering::Equal => 1,
        std::cmp::Ordering::Greater => 2,
        std::cmp::Ordering::Less => 4,
    }
}
