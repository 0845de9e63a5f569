//! Floating-point literals, in the spellings of LLVM 23 and of earlier versions.

use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single};
use rustc_apfloat::{Float, Round};

use super::cursor::{Cursor, is_word_byte};
use crate::error::Result;
use crate::types::Type;

/// More than the exact decimal form of any `double` needs.
const LONGEST_LITERAL: usize = 1200;

impl Cursor<'_> {
    /// The bits of a literal of a floating-point type.
    pub(super) fn float(&mut self, ty: Type) -> Result<u128> {
        // Printers write all but round numbers as the 16 digits of a `double`.
        if let Some([b'0', b'x', digits @ .., after]) = self.window::<19>()
            && !is_word_byte(*after)
            && let Some(bits) = hexadecimal(digits).and_then(|double| narrow(double as u64, ty))
        {
            self.advance(2 + digits.len());
            return Ok(bits);
        }
        let rest = self.rest();
        let mut length = self.peek_word().len();
        while rest.get(length) == Some(&b'+') && length < LONGEST_LITERAL {
            length += 1 + rest[length + 1..].iter().take_while(|&&byte| is_word_byte(byte)).count();
        }
        if rest[..length].ends_with(b"nan") && rest.get(length) == Some(&b'(') {
            length +=
                rest[length..].iter().take(LONGEST_LITERAL).position(|&byte| byte == b')').map_or(0, |end| end + 1);
        }
        let bits = (length < LONGEST_LITERAL).then(|| parse(&rest[..length], ty)).flatten();
        let bits = bits.ok_or_else(|| self.expected(&format!("a constant that a `{ty:?}` can hold")))?;
        self.advance(length);
        Ok(bits)
    }
}

fn parse(text: &[u8], ty: Type) -> Option<u128> {
    let fits = |bits: &u128| bits.checked_shr(ty.scalar_bits()).unwrap_or(0) == 0;
    match text {
        [b'f', b'0', b'x', digits @ ..] => hexadecimal(digits).filter(fits),
        [b'0', b'x', b'H', digits @ ..] if ty == Type::HALF => hexadecimal(digits).filter(fits),
        [b'0', b'x', b'R', digits @ ..] if ty == Type::BFLOAT => hexadecimal(digits).filter(fits),
        // This form has the low word first.
        [b'0', b'x', b'L', digits @ ..] if ty == Type::FP128 => Some(hexadecimal(digits)?.rotate_left(64)),
        [b'0', b'x', digits @ ..] if let Some(double) = hexadecimal(digits) => narrow(double.try_into().ok()?, ty),
        [b'+' | b'-', b'a'..=b'z', ..] => special(str::from_utf8(text).ok()?, ty),
        _ => finite(str::from_utf8(text).ok()?, ty),
    }
}

#[inline(always)]
fn hexadecimal(digits: &[u8]) -> Option<u128> {
    /// The value of each digit, and 16 for any other byte.
    static VALUES: [u8; 256] = {
        let (mut values, mut value) = ([16; 256], 0);
        while value < 16 {
            values[b"0123456789abcdef"[value] as usize] = value as u8;
            values[b"0123456789ABCDEF"[value] as usize] = value as u8;
            value += 1;
        }
        values
    };
    let add = |(word, seen): (u64, u8), &digit: &u8| {
        let value = VALUES[usize::from(digit)];
        (word << 4 | u64::from(value), seen | value)
    };
    let (high, low) = digits.split_at(digits.len().saturating_sub(16));
    let (high, seen) = high.iter().fold((0, 0), add);
    let (low, seen) = low.iter().fold((0, seen), add);
    ((1..=32).contains(&digits.len()) && seen < 16).then_some(u128::from(high) << 64 | u128::from(low))
}

/// How many bits of the significand are stored.
fn fraction_bits(ty: Type) -> u32 {
    match ty {
        Type::HALF => 10,
        Type::BFLOAT => 7,
        Type::FLOAT => 23,
        Type::DOUBLE => 52,
        _ => 112,
    }
}

/// An infinity or a NaN, whose exponent is all ones.
fn non_finite(ty: Type, negative: bool, fraction: u128) -> u128 {
    let sign = 1u128 << (ty.scalar_bits() - 1);
    let exponent = sign - (1 << fraction_bits(ty));
    (if negative { sign } else { 0 }) | exponent | fraction
}

/// `+inf`, `-qnan`, `+nan(0x1)` or `+snan(0x1)`.
fn special(text: &str, ty: Type) -> Option<u128> {
    let quiet = 1u128 << (fraction_bits(ty) - 1);
    let payload = |rest: &str| hexadecimal(rest.strip_suffix(')')?.as_bytes()).filter(|&payload| payload < quiet);
    let fraction = match text[1..].split_once("(0x") {
        None if &text[1..] == "inf" => 0,
        None if &text[1..] == "qnan" => quiet,
        Some(("nan", rest)) => quiet | payload(rest)?,
        Some(("snan", rest)) => payload(rest).filter(|&payload| payload != 0)?,
        _ => return None,
    };
    Some(non_finite(ty, text.starts_with('-'), fraction))
}

/// Older IR writes a narrower constant as the `double` of the same value, which must convert exactly.
fn narrow(double: u64, ty: Type) -> Option<u128> {
    fn exactly<T: Float>(double: u64) -> Option<u128>
    where
        Double: rustc_apfloat::FloatConvert<T>,
    {
        let mut inexact = false;
        let narrow: T = rustc_apfloat::FloatConvert::convert(Double::from_bits(double.into()), &mut inexact).value;
        (!inexact).then(|| narrow.to_bits())
    }
    let value = f64::from_bits(double);
    match ty {
        Type::DOUBLE => Some(double.into()),
        Type::FP128 => None,
        _ if value.is_nan() => {
            let (fraction, dropped) = (double & ((1 << 52) - 1), 52 - fraction_bits(ty));
            (fraction.trailing_zeros() >= dropped)
                .then(|| non_finite(ty, double >> 63 == 1, (fraction >> dropped).into()))
        }
        Type::FLOAT => (f64::from(value as f32) == value).then(|| (value as f32).to_bits().into()),
        Type::HALF => exactly::<Half>(double),
        _ => exactly::<BFloat>(double),
    }
}

/// A decimal or C-style hexadecimal number, rounded once to the type.
fn finite(text: &str, ty: Type) -> Option<u128> {
    fn rounded<T: Float>(text: &str) -> Option<u128> {
        let value = T::from_str_r(text, Round::NearestTiesToEven).ok()?.value;
        value.is_finite().then(|| value.to_bits())
    }
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    (unsigned.as_bytes().first()?.is_ascii_digit() && unsigned.bytes().any(|byte| byte == b'.')).then_some(())?;
    let decimal = !unsigned.starts_with("0x");
    match ty {
        Type::FLOAT if decimal => text.parse().ok().filter(|value: &f32| value.is_finite()).map(|v| v.to_bits().into()),
        Type::DOUBLE if decimal => {
            text.parse().ok().filter(|value: &f64| value.is_finite()).map(|v| v.to_bits().into())
        }
        Type::HALF => rounded::<Half>(text),
        Type::BFLOAT => rounded::<BFloat>(text),
        Type::FLOAT => rounded::<Single>(text),
        Type::DOUBLE => rounded::<Double>(text),
        _ => rounded::<Quad>(text),
    }
}
