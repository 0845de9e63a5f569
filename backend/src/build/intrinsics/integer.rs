//! The integer intrinsics that are not simply one node for each lane.

use dagsel_isel::{Flags, NodeId, Opcode, Operation, Result, Type, op};

use super::Site;
use crate::build::nodes::Condition;
use crate::build::{Builder, Lanes, Target};

#[derive(Clone, Copy)]
pub(super) enum IntegerKind {
    Overflow(Opcode),
    /// -1, 0 or 1, as the first operand is below, equal to or above the second.
    Order {
        is_signed: bool,
    },
    CarrylessProduct,
    MaskPointer,
    FixedPoint {
        is_signed: bool,
        divides: bool,
        saturates: bool,
    },
}

impl<T: Target> Builder<'_, '_, T> {
    pub(super) fn integer_intrinsic(&mut self, kind: IntegerKind, site: &Site<'_>) -> Result<Lanes> {
        let ty = self.lane_type(site.result);
        match kind {
            IntegerKind::Overflow(opcode) => self.each_lane_twice(site, |builder, operands: [_; 2]| {
                let ty = builder.dag[operands[0]].ty;
                let pair = builder.dag.add_with_results(Operation::new(opcode, ty), &[ty, Type::I1], &operands);
                Ok([0, 1].map(|index| builder.dag.result(pair, index)))
            }),
            IntegerKind::Order { is_signed } => self.each_lane(site, |builder, [left, right]| {
                let below = if is_signed { Condition::Less } else { Condition::Below };
                let (is_below, is_above) = (builder.compare(below, left, right), builder.compare(below, right, left));
                let (less, otherwise) = (builder.dag.integer(ty, -1), builder.zext_or_trunc(is_above, ty));
                Ok(builder.select(is_below, less, otherwise))
            }),
            IntegerKind::CarrylessProduct => {
                self.each_lane(site, |builder, [left, right]| builder.carryless_product(left, right))
            }
            IntegerKind::MaskPointer if !site.result.has_pointers() => Err(self.misuse(site, "a pointer")),
            IntegerKind::MaskPointer => self.each_lane(site, |builder, [pointer, mask]| {
                let mask = builder.sext_or_trunc(mask, ty);
                Ok(builder.flagged(op::AND, Flags::POINTER, pointer, mask))
            }),
            IntegerKind::FixedPoint { is_signed, divides, saturates } => {
                let scale = u32::try_from(self.number(site, 2)).ok().filter(|&scale| scale <= ty.bits());
                let scale = scale.ok_or_else(|| self.misuse(site, "a scale that is at most its width"))?;
                self.each_lane(site, |builder, operands: [_; 2]| {
                    let [left, right] =
                        operands.map(|operand| builder.resize(operand, Type::int(2 * ty.bits()), is_signed));
                    let exact = if divides {
                        let raised = builder.shift(op::SHL, left, scale);
                        builder.divide_downwards(raised, right, is_signed)?
                    } else {
                        let product = builder.binary(op::MUL, left, right);
                        builder.shift(if is_signed { op::SRA } else { op::SRL }, product, scale)
                    };
                    Ok(if saturates {
                        builder.saturate(exact, ty, is_signed)
                    } else {
                        builder.zext_or_trunc(exact, ty)
                    })
                })
            }
        }
    }

    fn divide_downwards(&mut self, dividend: NodeId, divisor: NodeId, is_signed: bool) -> Result<NodeId> {
        let ty = self.dag[dividend].ty;
        let quotient =
            self.apply(Operation::new(if is_signed { op::SDIV } else { op::UDIV }, ty), &[dividend, divisor])?;
        if !is_signed {
            return Ok(quotient);
        }
        let (product, signs) = (self.binary(op::MUL, quotient, divisor), self.binary(op::XOR, dividend, divisor));
        let is_inexact = self.compare(Condition::NotEqual, product, dividend);
        let is_negative = self.compare_with(Condition::Less, signs, 0);
        let was_raised = self.binary(op::AND, is_inexact, is_negative);
        let correction = self.zext_or_trunc(was_raised, ty);
        Ok(self.binary(op::SUB, quotient, correction))
    }

    /// The nearest value of another integer type.
    pub(super) fn saturate(&mut self, mut node: NodeId, ty: Type, is_signed: bool) -> NodeId {
        if self.width(node) > ty.bits() {
            let largest = self.low_ones(self.dag[node].ty, ty.bits() - u32::from(is_signed));
            node = self.binary(if is_signed { op::SMIN } else { op::UMIN }, node, largest);
            if is_signed {
                let smallest = self.not(largest);
                node = self.binary(op::SMAX, node, smallest);
            }
        }
        self.resize(node, ty, is_signed)
    }
}
