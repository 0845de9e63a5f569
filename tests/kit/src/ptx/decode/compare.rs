//! Comparison, selection and tests of a float's class.

use std::cmp::Ordering;

use rustc_apfloat::Round;

use super::Decoder;
use crate::ptx::Result;
use crate::ptx::program::{SINK, SOURCES, Source};
use crate::ptx::types::{Class, Format, Type, mask};

const COMPARABLE: &str = "b16 b32 b64 u16 u32 u64 s16 s32 s64 f16 f16x2 bf16 bf16x2 f32 f64";

/// A relation between two values, and how a third operand modifies its outcome.
#[derive(Clone, Copy)]
struct Comparison {
    ty: Type,
    /// Whether the relation holds for less, equal, greater and unordered.
    holds: [bool; 4],
    flushes: bool,
    combine: fn(bool, bool) -> bool,
}

impl Comparison {
    /// The outcome for a lane, or for the opposite relation if `inverted`.
    fn outcome(self, [a, b, c, ..]: [u64; SOURCES], lane: u32, inverted: bool) -> bool {
        let [a, b] = [a, b].map(|operand| operand >> (lane * self.ty.bits) & mask(self.ty.bits));
        let order = match self.ty.format() {
            Some(format) => {
                let value = |bits| format.value(format.flush(bits, self.flushes));
                value(a).partial_cmp(&value(b))
            }
            None => Some(self.ty.value(a).cmp(&self.ty.value(b))),
        };
        let index = order.map_or(3, |order| (order as i8 - Ordering::Less as i8) as usize);
        (self.combine)(self.holds[index] != inverted, c != 0)
    }
}

impl Decoder<'_, '_, '_> {
    /// Takes the relation and the sources, once the destinations are gone.
    fn comparison(&mut self, ty: Type) -> Result<(Comparison, [Source; 3])> {
        let relation = self.required(match ty.class {
            Class::Float(_) => "eq ne lt le gt ge equ neu ltu leu gtu geu num nan",
            Class::Unsigned => "eq ne lt le gt ge lo ls hi hs",
            Class::Signed => "eq ne lt le gt ge",
            _ => "eq ne",
        })?;
        let [less, equal, greater] = match &relation[..2] {
            "eq" => [false, true, false],
            "ne" => [true, false, true],
            "lt" | "lo" => [true, false, false],
            "le" | "ls" => [true, true, false],
            "gt" | "hi" => [false, false, true],
            "ge" | "hs" => [false, true, true],
            _ => [relation == "num"; 3],
        };
        let holds = [less, equal, greater, relation.ends_with('u') || relation == "nan"];
        let operator = self.choice("and or xor");
        let combine = match operator {
            Some("and") => |a, b| a & b,
            Some("or") => |a, b| a | b,
            _ => |a, b| a ^ b,
        };
        let (a, b) = (self.source(ty)?, self.source(ty)?);
        let c = if operator.is_some() { self.source(Type::PREDICATE)? } else { Source::Constant(0) };
        Ok((Comparison { ty, holds, flushes: self.flushes(ty), combine }, [a, b, c]))
    }

    pub(super) fn set_predicate(&mut self) -> Result {
        let ty = self.ty(COMPARABLE)?;
        let results = self.destination_and_predicate(Type::PREDICATE)?;
        let (comparison, sources) = self.comparison(ty)?;
        // The second result is the upper lane of a packed type, and otherwise the opposite relation.
        self.emit_compute(results, &sources, move |values| {
            [comparison.outcome(values, 0, false), comparison.outcome(values, ty.lanes - 1, ty.lanes == 1)]
                .map(u64::from)
        })
    }

    pub(super) fn set(&mut self) -> Result {
        let (result, ty) = (self.ty("u16 s16 u32 s32 f16 f16x2 bf16 bf16x2 f32")?, self.ty(COMPARABLE)?);
        let bits = result.width() / ty.lanes;
        let truth = result.format().map_or(mask(bits), |format| format.round(1.0, Round::TowardZero));
        let results = [self.destination(result)?, SINK];
        let (comparison, sources) = self.comparison(ty)?;
        self.emit_compute(results, &sources, move |values| {
            let lanes = (0..ty.lanes).filter(|&lane| comparison.outcome(values, lane, false));
            [lanes.map(|lane| truth << (lane * bits)).sum(), 0]
        })
    }

    pub(super) fn select(&mut self) -> Result {
        let ty = self.ty("b16 b32 b64 u16 u32 u64 s16 s32 s64 f32 f64")?;
        if self.name == "selp" {
            return self.compute(ty, [ty, ty, Type::PREDICATE], |[a, b, c]| if c != 0 { a } else { b });
        }
        let tested = self.ty("s32 f32")?;
        let flushes = self.flushes(tested);
        self.compute(ty, [ty, ty, tested], move |[a, b, c]| {
            let as_float = |format: Format| format.value(format.flush(c, flushes)) >= 0.0;
            if tested.format().map_or(tested.value(c) >= 0, as_float) { a } else { b }
        })
    }

    pub(super) fn test_class(&mut self) -> Result {
        let test: fn(f64, bool) -> bool = match self.required("finite infinite number notanumber normal subnormal")? {
            "finite" => |value, _| value.is_finite(),
            "infinite" => |value, _| value.is_infinite(),
            "number" => |value, _| !value.is_nan(),
            "notanumber" => |value, _| value.is_nan(),
            // The ISA counts the zeros as normal.
            "normal" => |value, is_subnormal| value.is_finite() && !is_subnormal,
            _ => |_, is_subnormal| is_subnormal,
        };
        let (ty, format) = self.float_type("f32 f64")?;
        self.compute(Type::PREDICATE, [ty], move |[a]| test(format.value(a), format.is_subnormal(a)).into())
    }
}
