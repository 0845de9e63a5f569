//! Correctly rounded arithmetic on the bits of floats, in every format and rounding mode. A NaN result is canonical.

use std::cmp::Ordering;

use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single};
use rustc_apfloat::{Float, FloatConvert, Round};

use super::types::{Format, mask};

/// Evaluates `$body` with `$float` as the software float type of `$format`, and gives the result's bits.
macro_rules! in_format {
    ($format:expr, $float:ident => $body:expr) => {
        in_format!($format, $float, $body, Half Half, Brain BFloat, Single Single, Double Double)
    };
    ($format:expr, $float:ident, $body:expr, $($name:ident $type:ident),*) => {
        match $format {
            $(Format::$name => {
                type $float = $type;
                let result: $float = $body;
                if result.is_nan() { Format::$name.nan() } else { result.to_bits() as u64 }
            })*
        }
    };
}

fn float<F: Float>(bits: u64) -> F {
    F::from_bits(bits.into())
}

impl Format {
    /// The widths of the whole and of the fraction.
    pub fn widths(self) -> (u32, u32) {
        match self {
            Format::Half => (16, 10),
            Format::Brain => (16, 7),
            Format::Single => (32, 23),
            Format::Double => (64, 52),
        }
    }

    pub fn sign(self) -> u64 {
        1 << (self.widths().0 - 1)
    }

    pub fn nan(self) -> u64 {
        self.sign() - 1
    }

    fn infinity(self) -> u64 {
        self.nan() & !mask(self.widths().1)
    }

    pub fn is_nan(self, bits: u64) -> bool {
        bits & !self.sign() > self.infinity()
    }

    pub fn is_subnormal(self, bits: u64) -> bool {
        bits & self.infinity() == 0 && bits & !self.sign() != 0
    }

    /// A zero of the same sign in place of a subnormal number, if `enabled`.
    pub fn flush(self, bits: u64, enabled: bool) -> u64 {
        if enabled && self.is_subnormal(bits) { bits & self.sign() } else { bits }
    }

    /// The largest finite number in place of an infinity.
    pub fn clamp_finite(self, bits: u64) -> u64 {
        bits - u64::from(bits & !self.sign() == self.infinity())
    }

    /// The exact value.
    pub fn value(self, bits: u64) -> f64 {
        match self {
            Format::Double => f64::from_bits(bits),
            Format::Single => f32::from_bits(bits as u32).into(),
            Format::Brain => f32::from_bits((bits as u32) << 16).into(),
            Format::Half => {
                let wide: Double = float::<Half>(bits).convert(&mut false).value;
                f64::from_bits(wide.to_bits() as u64)
            }
        }
    }

    pub fn round(self, value: f64, mode: Round) -> u64 {
        in_format!(self, F => float::<Double>(value.to_bits()).convert_r(mode, &mut false).value)
    }

    pub fn round_integer(self, value: i128, mode: Round) -> u64 {
        in_format!(self, F => F::from_i128_r(value, mode).value)
    }

    pub fn add(self, a: u64, b: u64, mode: Round) -> u64 {
        in_format!(self, F => float::<F>(a).add_r(float(b), mode).value)
    }

    pub fn multiply(self, a: u64, b: u64, mode: Round) -> u64 {
        in_format!(self, F => float::<F>(a).mul_r(float(b), mode).value)
    }

    pub fn divide(self, a: u64, b: u64, mode: Round) -> u64 {
        in_format!(self, F => float::<F>(a).div_r(float(b), mode).value)
    }

    pub fn multiply_add(self, a: u64, b: u64, c: u64, mode: Round) -> u64 {
        in_format!(self, F => float::<F>(a).mul_add_r(float(b), float(c), mode).value)
    }

    pub fn square_root(self, a: u64, mode: Round) -> u64 {
        let nearest = self.round(self.value(a).sqrt(), Round::NearestTiesToEven);
        // Quadruple precision holds the square exactly, which shows on which side of the root `nearest` lies.
        let wide = |bits| -> Quad { float::<Double>(self.value(bits).to_bits()).convert(&mut false).value };
        match ((wide(nearest) * wide(nearest)).value.partial_cmp(&wide(a)), mode) {
            (Some(Ordering::Greater), Round::TowardZero | Round::TowardNegative) => nearest - 1,
            (Some(Ordering::Less), Round::TowardPositive) => nearest + 1,
            _ => nearest,
        }
    }
}

/// The whole number that `mode` picks.
pub fn round_to_whole(value: f64, mode: Round) -> f64 {
    match mode {
        Round::NearestTiesToEven => value.round_ties_even(),
        Round::NearestTiesToAway => value.round(),
        Round::TowardZero => value.trunc(),
        Round::TowardNegative => value.floor(),
        Round::TowardPositive => value.ceil(),
    }
}
