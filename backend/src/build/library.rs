//! Operations that are calls: of libdevice, or of the routines in `backend/routines`.
//!
//! A routine is written once in IR for all its types. Its name ends in the integer and the float type that it is
//! wanted for, as in `__dagsel_uitofp_i128_f32`, and its text has placeholders for them:
//!
//! | Placeholder | Stands for |
//! | --- | --- |
//! | `@NAME` | The routine. |
//! | `iN`, `WIDTH` | The integer type, and its bits. |
//! | `fN`, `FRACTION`, `BIAS` | The float type, the bits of its fraction, and the bias of its exponent. |

use dagsel_ir::{self as ir, Predicate};
use dagsel_isel::{Flags, NodeId, Opcode, Operation, Result, Type, op};
use smallvec::SmallVec;

use super::nodes::Condition;
use super::{Builder, Lanes, Target};

const PREFIX: &str = "__dagsel_";

macro_rules! routines {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../routines/", $name, ".ll")))),*] };
}

const ROUTINES: &[(&str, &str)] =
    &routines!["clmul", "divide", "exponent", "fptoui", "fraction", "frem", "ldexp", "powi", "uitofp"];

/// The layout of a floating-point type.
#[derive(Clone, Copy)]
pub(super) struct Format {
    pub ty: Type,
    pub ir: ir::Type,
    pub fraction_bits: u32,
}

impl Format {
    const ALL: [Format; 4] = [
        Format { ty: Type::F16, ir: ir::Type::HALF, fraction_bits: 10 },
        Format { ty: Type::BF16, ir: ir::Type::BFLOAT, fraction_bits: 7 },
        Format { ty: Type::F32, ir: ir::Type::FLOAT, fraction_bits: 23 },
        Format { ty: Type::F64, ir: ir::Type::DOUBLE, fraction_bits: 52 },
    ];

    pub fn of(ty: Type) -> Option<Format> {
        Format::ALL.into_iter().find(|format| format.ty == ty)
    }

    pub fn bias(self) -> u32 {
        (1 << (self.ty.bits() - self.fraction_bits - 2)) - 1
    }
}

fn ir_type(ty: Type) -> ir::Type {
    Format::of(ty).map_or_else(|| ir::Type::integer(ty.bits()), |format| format.ir)
}

/// The text of an IR module that defines the routine `name`, if there is one. It has no data layout, and may call
/// other routines through the builder.
pub fn routine_source(name: &str) -> Option<String> {
    let mut words = name.strip_prefix(PREFIX)?.split('_');
    let (stem, integer) = (words.next()?, words.next()?);
    let (_, template) = ROUTINES.iter().find(|(known, _)| *known == stem)?;
    let mut text = template.replace("iN", integer).replace("WIDTH", integer.strip_prefix('i')?);
    if let Some(float) = words.next() {
        let format = Format::ALL.into_iter().find(|format| format.ty.to_string() == float)?;
        text = text.replace("fN", &format!("{:?}", format.ir));
        text = text.replace("FRACTION", &format.fraction_bits.to_string()).replace("BIAS", &format.bias().to_string());
    }
    Some(text.replace("NAME", name))
}

/// The function that a node stands for, if the node may be in the DAG only where it may be approximate.
#[inline]
pub(super) fn approximated_function(opcode: Opcode) -> Option<&'static str> {
    Some(match opcode {
        op::FREM => "frem",
        op::FSIN => "sin",
        op::FCOS => "cos",
        op::FTANH => "tanh",
        op::FEXP => "exp",
        op::FEXP2 => "exp2",
        op::FLOG => "log",
        op::FLOG2 => "log2",
        _ => return None,
    })
}

impl<T: Target> Builder<'_, '_, T> {
    fn call_by_name(&mut self, name: &str, operands: &[NodeId], result: Type) -> Result<NodeId> {
        let arguments: SmallVec<[_; 3]> = operands.iter().map(|&node| (ir_type(self.dag[node].ty), node)).collect();
        T::call_library(self, name, &arguments, ir_type(result))
    }

    /// Calls the routine for a float type, whose integer type is as wide.
    pub(super) fn float_routine(&mut self, stem: &str, operands: &[NodeId], result: Type) -> Result<NodeId> {
        let ty = self.dag[operands[0]].ty;
        self.call_by_name(&format!("{PREFIX}{stem}_i{}_{ty}", ty.bits()), operands, result)
    }

    /// The type that routines use for an integer, so that near widths share one.
    fn routine_integer(&self, ty: Type) -> Result<Type> {
        let bits = ty.bits().next_multiple_of(if ty.bits() > 32 { 64 } else { 32 });
        if bits > ir::limits::INTEGER_BITS {
            return Err(self.error(format!("this needs an integer of over {} bits", ir::limits::INTEGER_BITS)));
        }
        Ok(Type::int(bits))
    }

    /// Computes with `f32` in place of a narrower type, which is that of the first operand and of the result.
    pub(super) fn through_f32(
        &mut self,
        operands: &[NodeId],
        compute: impl FnOnce(&mut Self, &[NodeId]) -> Result<NodeId>,
    ) -> Result<NodeId> {
        let ty = self.dag[operands[0]].ty;
        let extended: Lanes = operands.iter().map(|&operand| self.at_least_f32(operand)).collect();
        let result = compute(self, &extended)?;
        Ok(if ty.bits() < 32 { self.dag.add(op::FPROUND, ty, &[result]) } else { result })
    }

    /// Extends a float that is narrower than `f32`, and leaves anything else.
    pub(super) fn at_least_f32(&mut self, node: NodeId) -> NodeId {
        let is_narrow = matches!(self.dag[node].ty, Type::F16 | Type::BF16);
        if is_narrow { self.dag.add(op::FPEXTEND, Type::F32, &[node]) } else { node }
    }

    /// A function of the C library, or `frem`. It is the node `approximate` where the target allows that.
    pub(super) fn math(
        &mut self,
        function: &str,
        approximate: Option<Opcode>,
        flags: Flags,
        operands: &[NodeId],
    ) -> Result<NodeId> {
        let ty = self.dag[operands[0]].ty;
        match approximate {
            Some(opcode) if T::may_approximate(self, opcode, ty, flags) => {
                Ok(self.dag.add_node(Operation::new(opcode, ty).with_flags(flags), operands))
            }
            _ if ty.bits() < 32 => {
                self.through_f32(operands, |builder, operands| builder.math(function, approximate, flags, operands))
            }
            Some(op::FREM) => self.float_routine(function, operands, ty),
            _ => self.call_by_name(&format!("__nv_{function}{}", if ty == Type::F32 { "f" } else { "" }), operands, ty),
        }
    }

    pub(super) fn carryless_product(&mut self, left: NodeId, right: NodeId) -> Result<NodeId> {
        let (ty, wide) = (self.dag[left].ty, self.routine_integer(self.dag[left].ty)?);
        let operands = [left, right].map(|operand| self.zext_or_trunc(operand, wide));
        let product = self.call_by_name(&format!("{PREFIX}clmul_{wide}"), &operands, wide)?;
        Ok(self.zext_or_trunc(product, ty))
    }

    /// A quotient or a remainder of over 64 bits.
    pub(super) fn divide_wide(&mut self, opcode: Opcode, dividend: NodeId, divisor: NodeId) -> Result<NodeId> {
        if matches!(opcode, op::SDIV | op::SREM) {
            let [left, right] = [dividend, divisor].map(|operand| self.magnitude(operand));
            let magnitude = self.divide_wide(if opcode == op::SDIV { op::UDIV } else { op::UREM }, left, right)?;
            let sign = if opcode == op::SDIV { self.binary(op::XOR, dividend, divisor) } else { dividend };
            let (is_negative, negated) = (self.compare_with(Condition::Less, sign, 0), self.negate(magnitude));
            return Ok(self.select(is_negative, negated, magnitude));
        }
        let (ty, wide) = (self.dag[dividend].ty, self.routine_integer(self.dag[dividend].ty)?);
        if let Some(power) = self.low_bits(divisor).filter(|&bits| bits.is_power_of_two() && bits as i128 > 0) {
            let below = self.low_ones(ty, power.ilog2());
            let is_quotient = opcode == op::UDIV;
            return Ok(if is_quotient {
                self.shift(op::SRL, dividend, power.ilog2())
            } else {
                self.binary(op::AND, dividend, below)
            });
        }
        if let Some(digit) =
            self.low_bits(divisor).and_then(|bits| u32::try_from(bits).ok()).filter(|_| wide == Type::I128)
        {
            let (quotient, remainder) = self.divide_by_digit(dividend, digit);
            return Ok(self.zext_or_trunc(if opcode == op::UDIV { quotient } else { remainder }, ty));
        }
        let wants_remainder = self.i32(u32::from(opcode == op::UREM));
        let operands = [self.zext_or_trunc(dividend, wide), self.zext_or_trunc(divisor, wide), wants_remainder];
        let result = self.call_by_name(&format!("{PREFIX}divide_{wide}"), &operands, wide)?;
        Ok(self.zext_or_trunc(result, ty))
    }

    /// The quotient and the remainder of up to 128 bits, by short division in base 2^32. The rules turn each step into
    /// a multiplication.
    fn divide_by_digit(&mut self, dividend: NodeId, digit: u32) -> (NodeId, NodeId) {
        let (dividend, divisor) =
            (self.zext_or_trunc(dividend, Type::I128), self.dag.constant(Type::I64, digit.into()));
        let (mut quotient, mut remainder) = (self.dag.integer(Type::I128, 0), self.dag.integer(Type::I64, 0));
        for (start, part) in [(64, Type::I64), (32, Type::I32), (0, Type::I32)] {
            let lowered = self.shift(op::SRL, dividend, start);
            let digits = self.zext_or_trunc(lowered, part);
            let (carried, digits) = (self.shift(op::SHL, remainder, 32), self.zext_or_trunc(digits, Type::I64));
            let partial = self.binary(op::OR, carried, digits);
            let times = self.binary(op::UDIV, partial, divisor);
            remainder = self.binary(op::UREM, partial, divisor);
            let widened = self.zext_or_trunc(times, Type::I128);
            let placed = self.shift(op::SHL, widened, start);
            quotient = self.binary(op::OR, quotient, placed);
        }
        (quotient, remainder)
    }

    /// The absolute value, to be read as unsigned.
    fn magnitude(&mut self, node: NodeId) -> NodeId {
        let is_positive = self.low_bits(node).is_some_and(|bits| bits >> (self.width(node).min(u128::BITS) - 1) == 0);
        if is_positive { node } else { self.unary(op::ABS, node) }
    }

    /// The nearest float to an integer of over 64 bits.
    pub(super) fn wide_to_float(&mut self, integer: NodeId, ty: Type, is_signed: bool) -> Result<NodeId> {
        if is_signed {
            let magnitude = self.magnitude(integer);
            let positive = self.wide_to_float(magnitude, ty, false)?;
            let (is_negative, negative) =
                (self.compare_with(Condition::Less, integer, 0), self.unary(op::FNEG, positive));
            return Ok(self.select(is_negative, negative, positive));
        }
        let wide = self.routine_integer(self.dag[integer].ty)?;
        let integer = self.zext_or_trunc(integer, wide);
        self.call_by_name(&format!("{PREFIX}uitofp_{wide}_{ty}"), &[integer], ty)
    }

    /// A float as an integer of over 64 bits: towards zero, to the nearest limit if out of range, and 0 for a NaN.
    pub(super) fn float_to_wide(&mut self, mut float: NodeId, ty: Type, is_signed: bool) -> Result<NodeId> {
        if self.dag[float].ty != Type::F64 {
            float = self.dag.add(op::FPEXTEND, Type::F64, &[float]);
        }
        let wide = self.routine_integer(ty)?;
        let positive = if is_signed { self.unary(op::FABS, float) } else { float };
        let magnitude = self.call_by_name(&format!("{PREFIX}fptoui_{wide}"), &[positive], wide)?;
        let largest = self.low_ones(wide, ty.bits() - u32::from(is_signed));
        let mut result = self.binary(op::UMIN, magnitude, largest);
        if is_signed {
            let zero = self.float(Type::F64, 0.0);
            let (is_negative, limit) =
                (self.compare_floats(Predicate::FOlt, float, zero), self.with_constant(op::ADD, largest, 1));
            let limited = self.binary(op::UMIN, magnitude, limit);
            let negative = self.negate(limited);
            result = self.select(is_negative, negative, result);
        }
        Ok(self.zext_or_trunc(result, ty))
    }
}
