//! Short ways to add the usual nodes.

use dagsel_isel::{Constant, Flags, NodeId, Opcode, Operation, Type, op};

use super::{Builder, Target};

/// The last operand of `setcc`.
#[derive(Clone, Copy)]
pub(super) enum Condition {
    Equal = 1,
    Above = 2,
    AboveOrEqual = 3,
    Below = 4,
    BelowOrEqual = 5,
    NotEqual = 6,
    Greater = 10,
    GreaterOrEqual = 11,
    Less = 12,
    LessOrEqual = 13,
}

impl<T: Target> Builder<'_, '_, T> {
    /// Extends with zeros, truncates, or does nothing.
    pub fn zext_or_trunc(&mut self, node: NodeId, ty: Type) -> NodeId {
        self.resize(node, ty, false)
    }

    /// Extends the sign, truncates, or does nothing.
    pub fn sext_or_trunc(&mut self, node: NodeId, ty: Type) -> NodeId {
        self.resize(node, ty, true)
    }

    #[inline]
    pub(super) fn resize(&mut self, node: NodeId, ty: Type, is_signed: bool) -> NodeId {
        if self.dag[node].ty == ty { node } else { self.change_width(node, ty, is_signed) }
    }

    fn change_width(&mut self, node: NodeId, ty: Type, is_signed: bool) -> NodeId {
        let width = self.width(node);
        match self.low_bits(node) {
            Some(bits) if ty.bits() <= Constant::MAX_BITS => {
                let unused = if is_signed { u128::BITS.saturating_sub(width) } else { 0 };
                self.dag.constant(ty, ((bits << unused) as i128 >> unused) as u128)
            }
            _ if ty.bits() < width => self.dag.add(op::TRUNC, ty, &[node]),
            _ => self.dag.add(if is_signed { op::SEXT } else { op::ZEXT }, ty, &[node]),
        }
    }

    /// A `bitcast`, or the node itself if it has that type.
    pub fn bitcast(&mut self, node: NodeId, ty: Type) -> NodeId {
        let source = self.before_bitcast(node);
        if self.dag[node].ty == ty {
            node
        } else if self.dag[source].ty == ty {
            source
        } else if let Some(constant) = self.dag.constant_value(source) {
            self.dag.constant(ty, constant.bits)
        } else {
            self.dag.add(op::BITCAST, ty, &[source])
        }
    }

    #[inline]
    pub(super) fn before_bitcast(&self, node: NodeId) -> NodeId {
        if self.dag[node].opcode == op::BITCAST { self.dag.operand(node, 0) } else { node }
    }

    /// The bits of any value, as an integer.
    pub(super) fn integer_bits(&mut self, node: NodeId) -> NodeId {
        self.bitcast(node, Type::int(self.width(node)))
    }

    #[inline]
    pub(super) fn width(&self, node: NodeId) -> u32 {
        self.dag[node].ty.bits()
    }

    /// The bits of a constant. For a wider one than that, the 128 bits whose sign it extends.
    #[inline]
    pub(super) fn low_bits(&self, node: NodeId) -> Option<u128> {
        let is_wide = self.dag[node].opcode == op::SEXT && self.dag[self.dag.operand(node, 0)].ty == Type::I128;
        Some(self.dag.constant_value(if is_wide { self.dag.operand(node, 0) } else { node })?.bits)
    }

    #[inline]
    pub(super) fn i32(&mut self, value: u32) -> NodeId {
        self.dag.constant(Type::I32, value.into())
    }

    pub(super) fn float(&mut self, ty: Type, value: f64) -> NodeId {
        self.dag.constant(ty, Constant::float(ty, value).bits)
    }

    /// A node with the type of its operand.
    pub(super) fn unary(&mut self, opcode: Opcode, operand: NodeId) -> NodeId {
        self.dag.add(opcode, self.dag[operand].ty, &[operand])
    }

    /// A node with the type of its first operand.
    pub(super) fn binary(&mut self, opcode: Opcode, left: NodeId, right: NodeId) -> NodeId {
        self.flagged(opcode, Flags::empty(), left, right)
    }

    #[inline]
    pub(super) fn flagged(&mut self, opcode: Opcode, flags: Flags, left: NodeId, right: NodeId) -> NodeId {
        self.dag.add_node(Operation::new(opcode, self.dag[left].ty).with_flags(flags), &[left, right])
    }

    pub(super) fn with_constant(&mut self, opcode: Opcode, left: NodeId, right: i64) -> NodeId {
        let right = self.dag.integer(self.dag[left].ty, right);
        self.binary(opcode, left, right)
    }

    pub(super) fn shift(&mut self, opcode: Opcode, node: NodeId, amount: u32) -> NodeId {
        if amount == 0 {
            return node;
        }
        let amount = self.i32(amount);
        self.binary(opcode, node, amount)
    }

    pub(super) fn not(&mut self, node: NodeId) -> NodeId {
        self.with_constant(op::XOR, node, -1)
    }

    pub(super) fn negate(&mut self, node: NodeId) -> NodeId {
        let zero = self.dag.integer(self.dag[node].ty, 0);
        self.binary(op::SUB, zero, node)
    }

    /// The integer with `count` ones at the low end.
    pub(super) fn low_ones(&mut self, ty: Type, count: u32) -> NodeId {
        if count < Constant::MAX_BITS {
            return self.dag.constant(ty, (1 << count) - 1);
        }
        let ones = self.dag.integer(ty, -1);
        self.shift(op::SRL, ones, ty.bits() - count)
    }

    pub(super) fn compare(&mut self, condition: Condition, left: NodeId, right: NodeId) -> NodeId {
        let condition = self.i32(condition as u32);
        self.dag.add(op::SETCC, Type::I1, &[left, right, condition])
    }

    pub(super) fn compare_with(&mut self, condition: Condition, left: NodeId, right: i64) -> NodeId {
        let right = self.dag.integer(self.dag[left].ty, right);
        self.compare(condition, left, right)
    }

    /// Whether an integer is among those from `low` up to `high`, which may wrap round.
    pub(super) fn is_between(&mut self, node: NodeId, low: i64, high: i64) -> NodeId {
        if low == high {
            return self.compare_with(Condition::Equal, node, low);
        }
        let distance = if low == 0 { node } else { self.with_constant(op::ADD, node, low.wrapping_neg()) };
        self.compare_with(Condition::BelowOrEqual, distance, high.wrapping_sub(low))
    }

    /// IR numbers its predicates on floats as `fsetcc` does.
    pub(super) fn compare_floats(&mut self, predicate: dagsel_ir::Predicate, left: NodeId, right: NodeId) -> NodeId {
        let condition = self.i32(predicate as u32);
        self.dag.add(op::FSETCC, Type::I1, &[left, right, condition])
    }

    pub(super) fn select(&mut self, condition: NodeId, then: NodeId, otherwise: NodeId) -> NodeId {
        self.dag.add(op::SELECT, self.dag[then].ty, &[condition, then, otherwise])
    }
}
