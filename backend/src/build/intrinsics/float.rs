//! The floating-point intrinsics that are not simply one node for each lane.

use dagsel_ir::Predicate;
use dagsel_isel::{Flags, NodeId, Opcode, Operation, Result, Type, op};
use smallvec::SmallVec;

use super::Site;
use crate::build::library::Format;
use crate::build::{Builder, Lanes, Target};

/// In the order of `fpround_directed`'s operand.
const ROUNDING_MODES: [&str; 4] = ["round.towardzero", "round.tonearest", "round.upward", "round.downward"];

/// The bits of `llvm.is.fpclass`'s mask for the NaNs, and for each sign those for zero, subnormal, normal and infinite.
const SIGNALLING: u64 = 1 << 0;
const QUIET: u64 = 1 << 1;
const NEGATIVE: [u64; 4] = [1 << 5, 1 << 4, 1 << 3, 1 << 2];
const POSITIVE: [u64; 4] = [1 << 6, 1 << 7, 1 << 8, 1 << 9];

#[derive(Clone, Copy)]
pub(super) enum FloatKind {
    /// A function of the C library that has no node.
    Math(&'static str),
    BinaryMath(&'static str),
    SineAndCosine,
    SineAndCosineOfPi,
    SplitAtPoint,
    SplitExponent,
    Scale,
    IntegerPower,
    RoundToInteger(Opcode),
    RoundDirected,
    Class,
    ToHalfBits,
    FromHalfBits,
}

impl<T: Target> Builder<'_, '_, T> {
    pub(super) fn float_intrinsic(&mut self, kind: FloatKind, site: &Site<'_>) -> Result<Lanes> {
        let (ty, flags) = (self.lane_type(site.result), site.flags);
        match kind {
            FloatKind::Math(name) => self.each_lane(site, |builder, [x]| builder.unary_math(name, flags, x)),
            FloatKind::BinaryMath(name) => {
                self.each_lane(site, |builder, pair: [_; 2]| builder.math(name, None, flags, &pair))
            }
            FloatKind::SineAndCosine => self.each_lane_twice(site, |builder, [x]| builder.sine_and_cosine(flags, x)),
            FloatKind::SineAndCosineOfPi => self.each_lane_twice(site, |builder, [x]| {
                Ok([builder.math("sinpi", None, flags, &[x])?, builder.math("cospi", None, flags, &[x])?])
            }),
            FloatKind::SplitAtPoint => self.each_lane_twice(site, |builder, [x]| Ok(builder.split_at_point(x))),
            FloatKind::SplitExponent => {
                let integer = self.lane_type(self.module.types().fields(site.result)[1]);
                self.each_lane_twice(site, |builder, [x]| {
                    let fraction = builder.narrowing_routine("fraction", &[x])?;
                    let extended = builder.at_least_f32(x);
                    let exponent = builder.float_routine("exponent", &[extended], Type::I32)?;
                    Ok([fraction, builder.sext_or_trunc(exponent, integer)])
                })
            }
            FloatKind::Scale => self.each_lane(site, |builder, [x, power]| {
                let power = builder.saturate(power, Type::I32, true);
                builder.narrowing_routine("ldexp", &[x, power])
            }),
            FloatKind::IntegerPower => {
                self.each_lane(site, |builder, [x, power]| builder.integer_power(flags, x, power))
            }
            FloatKind::RoundToInteger(rounding) => self.each_lane(site, |builder, [x]| {
                let rounded = builder.unary(rounding, x);
                builder.apply(Operation::new(op::FP_TO_SINT_SAT, ty), &[rounded])
            }),
            FloatKind::RoundDirected => {
                let mode = ROUNDING_MODES.iter().position(|&mode| mode == self.text(site.arguments[1]));
                let mode = mode.ok_or_else(|| self.misuse(site, &format!("one of {}", ROUNDING_MODES.join(", "))))?;
                let mode = self.i32(mode as u32);
                self.each_lane(site, |builder, [x]| Ok(builder.dag.add(op::FPROUND_DIRECTED, ty, &[x, mode])))
            }
            FloatKind::Class => {
                let classes = self.number(site, 1);
                self.each_lane(site, |builder, [x]| Ok(builder.is_in_classes(x, classes)))
            }
            FloatKind::ToHalfBits | FloatKind::FromHalfBits => self.convert_half_bits(site, ty),
        }
    }

    fn convert_half_bits(&mut self, site: &Site<'_>, ty: Type) -> Result<Lanes> {
        self.each_lane(site, |builder, [x]| match (builder.dag[x].ty, ty) {
            (Type::F32 | Type::F64, Type::I16) => {
                let half = builder.dag.add(op::FPROUND, Type::F16, &[x]);
                Ok(builder.bitcast(half, ty))
            }
            (Type::I16, Type::F32 | Type::F64) => {
                let half = builder.bitcast(x, Type::F16);
                Ok(builder.dag.add(op::FPEXTEND, ty, &[half]))
            }
            _ => Err(builder.misuse(site, "an i16, and a float or a double")),
        })
    }

    /// Calls a routine for `f32` or `f64` whose result has the type of its first operand.
    fn narrowing_routine(&mut self, stem: &str, operands: &[NodeId]) -> Result<NodeId> {
        self.through_f32(operands, |builder, operands| {
            builder.float_routine(stem, operands, builder.dag[operands[0]].ty)
        })
    }

    fn unary_math(&mut self, name: &str, flags: Flags, x: NodeId) -> Result<NodeId> {
        self.through_f32(&[x], |builder, operands| {
            if name == "tan" && T::may_approximate(builder, op::FSIN, builder.dag[operands[0]].ty, flags) {
                let [sine, cosine] = builder.sine_and_cosine(flags, operands[0])?;
                return Ok(builder.flagged(op::FDIV, flags, sine, cosine));
            }
            builder.math(name, None, flags, operands)
        })
    }

    fn sine_and_cosine(&mut self, flags: Flags, x: NodeId) -> Result<[NodeId; 2]> {
        let operation = |opcode| Operation::new(opcode, self.dag[x].ty).with_flags(flags);
        let [sine, cosine] = [op::FSIN, op::FCOS].map(operation);
        Ok([self.apply(sine, &[x])?, self.apply(cosine, &[x])?])
    }

    /// The fraction and the whole part, both with the sign of `x`.
    fn split_at_point(&mut self, x: NodeId) -> [NodeId; 2] {
        let (whole, zero) = (self.unary(op::FTRUNC, x), self.float(self.dag[x].ty, 0.0));
        let (is_whole, difference) = (self.compare_floats(Predicate::FOeq, x, whole), self.binary(op::FSUB, x, whole));
        let fraction = self.select(is_whole, zero, difference);
        [self.binary(op::FCOPYSIGN, fraction, x), whole]
    }

    fn integer_power(&mut self, flags: Flags, x: NodeId, power: NodeId) -> Result<NodeId> {
        let power = self.sext_or_trunc(power, Type::I32);
        let Some(power) = self.low_bits(power).map(|bits| bits as i32) else {
            return self.narrowing_routine("powi", &[x, power]);
        };
        let one = self.float(self.dag[x].ty, 1.0);
        let (mut product, mut square, mut rest) = (None, x, power.unsigned_abs());
        while rest != 0 {
            if rest % 2 == 1 {
                product = Some(product.map_or(square, |product| self.flagged(op::FMUL, flags, product, square)));
            }
            square = self.flagged(op::FMUL, flags, square, square);
            rest /= 2;
        }
        let product = product.unwrap_or(one);
        Ok(if power < 0 { self.flagged(op::FDIV, flags, one, product) } else { product })
    }

    /// Each class of one sign is an interval of bit patterns, so neighbouring classes take one test.
    fn is_in_classes(&mut self, x: NodeId, classes: u64) -> NodeId {
        let Some(Format { ty, fraction_bits, .. }) = Format::of(self.dag[x].ty) else {
            return self.dag.undef(Type::I1);
        };
        if classes == SIGNALLING | QUIET {
            return self.compare_floats(Predicate::FUno, x, x);
        }
        let (sign, normal) = (1u64 << (ty.bits() - 1), 1u64 << fraction_bits);
        let infinity = sign - normal;
        let starts = [0, 1, normal, infinity, infinity + 1, infinity + normal / 2, sign];
        let wanted = |[zero, subnormal, normal, infinite]: [u64; 4]| {
            [zero, subnormal, normal, infinite, SIGNALLING, QUIET].map(|class| classes & class != 0)
        };
        let is_symmetric = wanted(POSITIVE) == wanted(NEGATIVE);
        let mut intervals = SmallVec::<[(u64, u64); 6]>::new();
        for (base, wanted) in
            [(0, wanted(POSITIVE)), (sign, wanted(NEGATIVE))].into_iter().take(2 - usize::from(is_symmetric))
        {
            for class in (0..wanted.len()).filter(|&class| wanted[class]) {
                let (low, high) = (base + starts[class], base + (starts[class + 1] - 1));
                match intervals.last_mut() {
                    Some((_, last)) if *last + 1 == low => *last = high,
                    _ => intervals.push((low, high)),
                }
            }
        }
        let bits = self.integer_bits(x);
        let bits = if is_symmetric { self.with_constant(op::AND, bits, (sign - 1) as i64) } else { bits };
        let tests: Lanes =
            intervals.iter().map(|&(low, high)| self.is_between(bits, low as i64, high as i64)).collect();
        let any = tests.into_iter().reduce(|any, test| self.binary(op::OR, any, test));
        any.unwrap_or_else(|| self.dag.constant(Type::I1, 0))
    }
}
