//! Floating-point arithmetic.
//!
//! A `mul` and an `add` or `sub` in one basic block fuse when neither names a rounding mode, as `ptxas` may make them.
//! Approximate quotients and roots round towards zero, so that they differ from exact ones as often as they may.

use rustc_apfloat::Round;

use super::Decoder;
use crate::ptx::Result;
use crate::ptx::operand::Operand;
use crate::ptx::program::{SINK, Slot, Source};
use crate::ptx::types::{Format, Type};

const ARITHMETIC: &str = "f16 f16x2 bf16 bf16x2 f32 f32x2 f64";
const UNPACKED_OR_HALF: &str = "f16 f16x2 bf16 bf16x2 f32 f64";
const NEAREST: Round = Round::NearestTiesToEven;

/// Hidden registers that keep the factors of a `mul` which may be fused.
#[derive(Clone, Copy)]
pub struct Product {
    ty: Type,
    factors: [Slot; 2],
}

/// What `.ftz`, `.sat` and `.relu` do around an operation.
#[derive(Clone, Copy)]
pub(super) struct Finish {
    pub format: Format,
    pub flushes: bool,
    pub saturates: bool,
    pub rectifies: bool,
}

impl Finish {
    fn flush_only(format: Format, flushes: bool) -> Finish {
        Finish { format, flushes, saturates: false, rectifies: false }
    }

    pub fn result(self, bits: u64) -> u64 {
        let (format, bits) = (self.format, self.format.flush(bits, self.flushes));
        let is_negative = bits & format.sign() != 0;
        match format.is_nan(bits) {
            true if self.saturates => 0,
            true => format.nan(),
            false if is_negative && (self.saturates || self.rectifies) => 0,
            false if self.saturates => bits.min(format.round(1.0, NEAREST)),
            false => bits,
        }
    }

    fn around<const N: usize>(self, operands: [u64; N], operation: impl Fn([u64; N]) -> u64) -> u64 {
        self.result(operation(operands.map(|operand| self.format.flush(operand, self.flushes))))
    }
}

impl Decoder<'_, '_, '_> {
    pub(super) fn float_type(&mut self, allowed: &str) -> Result<(Type, Format)> {
        let ty = self.ty(allowed)?;
        Ok((ty, ty.format().ok_or("needs a floating-point type")?))
    }

    /// Takes `.ftz`, if the type allows it.
    pub(super) fn flushes(&mut self, ty: Type) -> bool {
        matches!(ty.format(), Some(Format::Half | Format::Single)) && self.flag("ftz")
    }

    /// Takes the type and the modifiers of `add`, `sub`, `mul` and `fma`.
    fn arithmetic(&mut self) -> Result<(Type, Finish, Option<Round>)> {
        let (ty, format) = self.float_type(ARITHMETIC)?;
        let mode = if ty.bits == 16 { self.flag("rn").then_some(NEAREST) } else { self.rounding("") };
        let saturates = matches!(format, Format::Half | Format::Single) && self.flag("sat");
        let rectifies = self.name == "fma" && ty.bits == 16 && self.flag("relu");
        Ok((ty, Finish { format, flushes: self.flushes(ty), saturates, rectifies }, mode))
    }

    fn finished<const N: usize>(
        &mut self,
        ty: Type,
        finish: Finish,
        operation: impl Fn([u64; N]) -> u64 + Send + Sync + 'static,
    ) -> Result {
        self.lanewise(ty, move |operands| finish.around(operands, &operation))
    }

    /// The product that operand `index` holds.
    fn product(&mut self, index: usize, ty: Type) -> Option<Product> {
        let &Operand::Name(name) = self.operands.get(index)? else { return None };
        let slot = self.register(name, ty, false).ok()?;
        self.body.products.get(&slot).copied().filter(|product| product.ty == ty)
    }

    /// Takes the second type of a mixed-precision instruction, with the function that widens it to a single.
    fn narrow_source(&mut self) -> Result<Option<(Type, impl Fn(u64) -> u64 + use<>)>> {
        if !self.opcode.ends_with(".f32.f16") && !self.opcode.ends_with(".f32.bf16") {
            return Ok(None);
        }
        self.body.module.require((86, 100))?;
        let (ty, format) = self.float_type("f16 bf16")?;
        Ok(Some((ty, move |bits| Format::Single.round(format.value(bits), NEAREST))))
    }

    pub(super) fn float_add(&mut self) -> Result {
        let (ty, finish, mode) = self.arithmetic()?;
        let format = finish.format;
        let signs = [0, if self.name == "sub" { format.sign() } else { 0 }];
        let add = move |[a, b]: [u64; 2]| format.add(a, b ^ signs[1], mode.unwrap_or(NEAREST));
        if let Some((narrow, widen)) = self.narrow_source()? {
            return self.compute(ty, [narrow, ty], move |[a, b]| finish.around([widen(a), b], add));
        }
        let fused = (0..2).find_map(|side| Some((side, self.product(side + 1, ty)?))).filter(|_| mode.is_none());
        let Some((side, product)) = fused else {
            return self.finished(ty, finish, add);
        };
        let results = [self.destination(ty)?, SINK];
        let addend = [self.source(ty)?, self.source(ty)?][1 - side];
        let [a, b] = product.factors.map(|slot| Source::Register { slot, bits: ty.width() });
        let fuse = move |[a, b, c]: [u64; 3]| format.multiply_add(a ^ signs[side], b, c ^ signs[1 - side], NEAREST);
        self.emit_compute(results, &[a, b, addend], move |[a, b, c, ..]| {
            [ty.map_lanes([a, b, c], |lane| finish.around(lane, fuse)), 0]
        })
    }

    pub(super) fn float_multiply(&mut self) -> Result {
        let (ty, finish, mode) = self.arithmetic()?;
        let result = self.destination(ty)?;
        let sources = [self.source(ty)?, self.source(ty)?];
        if mode.is_none() && self.guard.is_none() && !finish.saturates {
            let first = self.body.add_slots(2);
            let factors = [first, first + 1];
            self.emit_compute(factors, &sources, |[a, b, ..]| [a, b])?;
            self.body.products.insert(result, Product { ty, factors });
        }
        let multiply = move |[a, b]: [u64; 2]| finish.format.multiply(a, b, mode.unwrap_or(NEAREST));
        self.emit_compute([result, SINK], &sources, move |[a, b, ..]| {
            [ty.map_lanes([a, b], |lane| finish.around(lane, multiply)), 0]
        })
    }

    pub(super) fn float_multiply_add(&mut self) -> Result {
        let (ty, finish, mode) = self.arithmetic()?;
        let mode = mode.ok_or("needs a rounding mode")?;
        let fuse = move |[a, b, c]: [u64; 3]| finish.format.multiply_add(a, b, c, mode);
        match self.narrow_source()? {
            Some((narrow, widen)) => {
                self.compute(ty, [narrow, narrow, ty], move |[a, b, c]| finish.around([widen(a), widen(b), c], fuse))
            }
            None => self.finished(ty, finish, fuse),
        }
    }

    pub(super) fn float_sign(&mut self) -> Result {
        let (ty, format) = self.float_type(UNPACKED_OR_HALF)?;
        let (finish, is_absolute) = (Finish::flush_only(format, self.flushes(ty)), self.name == "abs");
        self.finished(ty, finish, move |[a]| if is_absolute { a & !format.sign() } else { a ^ format.sign() })
    }

    pub(super) fn copy_sign(&mut self) -> Result {
        let (ty, format) = self.float_type("f32 f64")?;
        self.lanewise(ty, move |[sign, magnitude]| sign & format.sign() | magnitude & !format.sign())
    }

    pub(super) fn float_extreme(&mut self) -> Result {
        let has_three = self.operands.len() == 4;
        let (ty, format) = self.float_type(if has_three { "f32" } else { UNPACKED_OR_HALF })?;
        let (finish, is_minimum) = (Finish::flush_only(format, self.flushes(ty)), self.name == "min");
        let keeps_nan = format != Format::Double && self.flag("NaN");
        let mixes_signs = !has_three && format != Format::Double && self.flag("xorsign");
        let dropped = if (has_three || mixes_signs) && self.flag("abs") { format.sign() } else { 0 };
        let pick = move |a: u64, b: u64| match (a & !dropped, b & !dropped) {
            (a, b) if format.is_nan(a) => [b, a][usize::from(keeps_nan)],
            (a, b) if format.is_nan(b) => [a, b][usize::from(keeps_nan)],
            (a, b) => [a, b][usize::from(format.value(a).total_cmp(&format.value(b)).is_lt() != is_minimum)],
        };
        if has_three {
            self.body.module.require((88, 100))?;
            return self.finished(ty, finish, move |[a, b, c]| pick(pick(a, b), c));
        }
        self.finished(ty, finish, move |[a, b]| pick(a, b) | if mixes_signs { (a ^ b) & format.sign() } else { 0 })
    }

    pub(super) fn float_quotient_or_root(&mut self) -> Result {
        if self.opcode == "rcp.approx.ftz.f64" {
            return self.approximate();
        }
        let (ty, format) = self.float_type("f32 f64")?;
        let finish = Finish::flush_only(format, self.flushes(ty));
        let inexact = if self.name == "div" { "approx full" } else { "approx" };
        let inexact = if format == Format::Single { self.choice(inexact) } else { None };
        let mode = if inexact.is_some() { None } else { Some(self.rounding("").ok_or("needs a rounding mode")?) };
        let divide = move |a, b| match mode {
            Some(mode) => format.divide(a, b, mode),
            None => roughly(format, format.value(a) / format.value(b)),
        };
        let one = format.round(1.0, NEAREST);
        match (self.name, inexact) {
            ("sqrt", _) => {
                self.finished(ty, finish, move |[a]| format.square_root(a, mode.unwrap_or(Round::TowardZero)))
            }
            ("rcp", _) => self.finished(ty, finish, move |[a]| divide(one, a)),
            // This form multiplies by the reciprocal, which is flushed to zero when the divisor is above 2^126.
            (_, Some("approx")) => self.finished(ty, finish, move |[a, b]| match divide(one, b) {
                tiny if format.is_subnormal(tiny) => format.multiply(a, format.flush(tiny, true), NEAREST),
                _ => divide(a, b),
            }),
            _ => self.finished(ty, finish, move |[a, b]| divide(a, b)),
        }
    }

    pub(super) fn approximate(&mut self) -> Result {
        self.required("approx")?;
        let (function, types): (fn(f64) -> f64, _) = match self.name {
            "rcp" => (f64::recip, "f64"),
            "rsqrt" => (|value| value.sqrt().recip(), "f32 f64"),
            "sin" => (f64::sin, "f32"),
            "cos" => (f64::cos, "f32"),
            "lg2" => (f64::log2, "f32"),
            "ex2" => (f64::exp2, "f16 f16x2 bf16 bf16x2 f32"),
            _ => (f64::tanh, "f16 f16x2 bf16 bf16x2 f32"),
        };
        let (ty, format) = self.float_type(types)?;
        let finish = Finish::flush_only(format, self.flag("ftz"));
        // The flushing forms for doubles read and write only the upper word.
        let kept = if format == Format::Double && finish.flushes { u64::MAX << 32 } else { u64::MAX };
        self.finished(ty, finish, move |[a]| format.round(function(format.value(a & kept)), NEAREST) & kept)
    }
}

/// Rounds towards zero, except that what overflows becomes infinite.
fn roughly(format: Format, value: f64) -> u64 {
    let nearest = format.round(value, NEAREST);
    if format.value(nearest).is_infinite() { nearest } else { format.round(value, Round::TowardZero) }
}
