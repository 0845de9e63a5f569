//! `cvt` among the integer and floating-point types.

use super::Decoder;
use super::float::Finish;
use crate::ptx::Result;
use crate::ptx::program::SINK;
use crate::ptx::rounding::round_to_whole;
use crate::ptx::types::{Format, Type};

const SOURCE_TYPES: &str = "u8 u16 u32 u64 s8 s16 s32 s64 f16 bf16 f32 f64";
const RESULT_TYPES: &str = "u8 u16 u32 u64 s8 s16 s32 s64 f16 bf16 f32 f64 f16x2 bf16x2";

type Conversion = Box<dyn Fn(u64) -> u64 + Send + Sync>;

impl Decoder<'_, '_, '_> {
    pub(super) fn convert(&mut self) -> Result {
        let to = self.ty(RESULT_TYPES)?;
        let from = self.ty(if to.lanes == 2 { "f32" } else { SOURCE_TYPES })?;
        let has_single = [to, from].iter().any(|ty| ty.format() == Some(Format::Single));
        let (flushes, saturates) = (has_single && self.flag("ftz"), self.flag("sat"));
        let conversion = match (to.format(), from.format()) {
            (None, None) => self.between_integers(to, from, saturates),
            (None, Some(format)) => self.float_to_integer(to, format, flushes)?,
            (Some(format), _) => {
                let flushes_result = flushes && format == Format::Single;
                let rectifies = to.bits == 16 && self.flag("relu");
                self.any_to_float(to, from, flushes, Finish { format, flushes: flushes_result, saturates, rectifies })?
            }
        };
        if to.lanes == 2 {
            return self.compute(to, [from, from], move |[high, low]| conversion(high) << 16 | conversion(low));
        }
        let (result, source) = (self.operand()?, self.operand()?);
        let source = self.read(&source, from, from.format() != Some(Format::Brain))?;
        let result = self.write(&result, to, to.format() != Some(Format::Brain))?;
        self.emit_compute([result, SINK], &[source], move |[a, ..]| [conversion(a), 0])
    }

    fn between_integers(&self, to: Type, from: Type, saturates: bool) -> Conversion {
        // A register wider than the result's type is filled by that type's own extension.
        Box::new(move |a| (if saturates { to.saturate(from.value(a)) } else { to.value(from.value(a) as u64) }) as u64)
    }

    fn float_to_integer(&mut self, to: Type, from: Format, flushes: bool) -> Result<Conversion> {
        let mode = self.rounding("i").ok_or("needs an integer rounding mode")?;
        // A NaN becomes zero only in the narrower conversions.
        let of_nan = if from == Format::Double || to.bits == 64 { to.value(1 << (to.bits - 1)) } else { 0 };
        Ok(Box::new(move |a| {
            let whole = round_to_whole(from.value(from.flush(a, flushes)), mode);
            (if whole.is_nan() { of_nan } else { to.saturate(whole as i128) }) as u64
        }))
    }

    fn any_to_float(&mut self, to: Type, from: Type, flushes: bool, finish: Finish) -> Result<Conversion> {
        let format = finish.format;
        let Some(source) = from.format() else {
            let mode = self.rounding("").ok_or("needs a rounding mode")?;
            return Ok(Box::new(move |a| finish.result(format.round_integer(from.value(a), mode))));
        };
        let whole = if source == format { self.rounding("i") } else { None };
        let may_round = to.bits < from.bits || source != format && [source, format].contains(&Format::Brain);
        let mode = match if may_round { self.rounding("") } else { None } {
            None if to.bits < from.bits => return Err("needs a rounding mode".into()),
            mode => mode.unwrap_or(rustc_apfloat::Round::NearestTiesToEven),
        };
        let (flushes, stays_finite) = (flushes && source == Format::Single, self.flag("satfinite"));
        Ok(Box::new(move |a| {
            let value = source.value(source.flush(a, flushes));
            let rounded = format.round(whole.map_or(value, |mode| round_to_whole(value, mode)), mode);
            finish.result(if stays_finite { format.clamp_finite(rounded) } else { rounded })
        }))
    }
}
