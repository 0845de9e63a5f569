//! Sums, products and comparisons across limbs.

use dagsel_dsl::table::Opcode;
use dagsel_dsl::types::Type;
use smallvec::smallvec;

use super::TypeLegalizer;
use super::limbs::{Extension, Limbs};
use crate::dag::{NodeId, Operation};
use crate::op;

/// The bits of a `setcc` condition.
const EQUAL: u32 = 1;
const GREATER: u32 = 2;
const LESS: u32 = 4;
const SIGNED: u32 = 8;
const UNEQUAL: u32 = GREATER | LESS;

/// Two limbs, the low one first.
type Pair = [NodeId; 2];

impl TypeLegalizer<'_, '_> {
    pub(super) fn add_or_subtract(&mut self, opcode: Opcode, left: NodeId, right: NodeId) -> Limbs {
        let (left, right) = (self.limbs_of(left), self.limbs_of(right));
        let Some(top) = left.len().checked_sub(2) else { return self.limb_by_limb(opcode, &left, &right) };
        let zero = self.like(left[0], 0);
        let (mut limbs, mut carry) = (Limbs::new(), [zero, zero]);
        for index in 0..top {
            let column = self.on_pairs(opcode, [left[index], zero], [right[index], zero]);
            let [low, high] = self.on_pairs(op::ADD, column, carry);
            limbs.push(low);
            // A borrow is -1, and so its own sign extension.
            carry = [high, if opcode == op::SUB { high } else { zero }];
        }
        let last = self.on_pairs(opcode, [left[top], left[top + 1]], [right[top], right[top + 1]]);
        limbs.extend(self.on_pairs(op::ADD, last, carry));
        limbs
    }

    fn on_pairs(&mut self, opcode: Opcode, left: Pair, right: Pair) -> Pair {
        if self.is_zero(right[0]) || opcode == op::ADD && self.is_zero(left[0]) {
            return [0, 1].map(|index| self.binary(opcode, left[index], right[index]));
        }
        let operation = Operation::new(if opcode == op::ADD { op::ADD_PARTS } else { op::SUB_PARTS }, self.widest);
        let node = self.dag.add_with_results(operation, &[self.widest; 2], [left, right].as_flattened());
        [0, 1].map(|index| self.dag.result(node, index))
    }

    pub(super) fn multiply(&mut self, left: NodeId, right: NodeId) -> Limbs {
        let (left, right) = (self.limbs_of(left), self.limbs_of(right));
        self.product(&left, &right)
    }

    pub(super) fn multiply_high(&mut self, left: NodeId, right: NodeId, extension: Extension) -> Limbs {
        let bits = self.width(left);
        // Twice a promoted width may be a narrower register than the promoted one, which would gain nothing.
        let double = (2 * bits).max(self.shape(bits).bits());
        let (left, right) = (self.converted(left, extension, double), self.converted(right, extension, double));
        let product = self.product(&left, &right);
        let high = self.shift_right_by(&product, bits, Extension::Zero);
        self.reshape(high, self.shape(bits), Extension::Any)
    }

    /// Long multiplication, without the columns that do not fit.
    fn product(&mut self, left: &[NodeId], right: &[NodeId]) -> Limbs {
        if self.is_one_signed_limb(left) && self.is_one_signed_limb(right) {
            return [op::MUL, op::MULHS].into_iter().map(|half| self.binary(half, left[0], right[0])).collect();
        }
        let (zero, top) = (self.like(left[0], 0), left.len() - 1);
        let mut columns: Limbs = smallvec![zero; left.len()];
        for (row, &factor) in left.iter().enumerate() {
            let mut carry = zero;
            for column in row..top {
                let term = [op::MUL, op::MULHU].map(|half| self.binary(half, factor, right[column - row]));
                let sum = self.on_pairs(op::ADD, term, [columns[column], zero]);
                [columns[column], carry] = self.on_pairs(op::ADD, sum, [carry, zero]);
            }
            let term = self.binary(op::MUL, factor, right[top - row]);
            let sum = self.binary(op::ADD, term, carry);
            columns[top] = self.binary(op::ADD, sum, columns[top]);
        }
        columns
    }

    /// Whether these are two limbs, and the high one only repeats the sign of the low one.
    fn is_one_signed_limb(&self, limbs: &[NodeId]) -> bool {
        let &[low, high] = limbs else { return false };
        let constant = |node| self.dag.constant_value(node).map(|constant| constant.signed());
        let sign_position = self.width(low) - 1;
        match (constant(low), self.dag.operands(high)) {
            (Some(low), _) => constant(high) == Some(low >> sign_position),
            (None, &[shifted, amount]) => {
                self.dag[high].opcode == op::SRA && shifted == low && constant(amount) == Some(sign_position.into())
            }
            _ => false,
        }
    }

    pub(super) fn compare(&mut self, left: NodeId, right: NodeId, condition: u32) -> NodeId {
        // Extending signs keeps the unsigned order too, and may already have been done.
        let by_sign = condition & SIGNED != 0 || self.has_extended_sign(left) && self.has_extended_sign(right);
        let extension = if by_sign { Extension::Sign } else { Extension::Zero };
        let (left, right) = (self.extended(left, extension), self.extended(right, extension));
        let top = left.len() - 1;
        if top != 0 && matches!(condition & !SIGNED, EQUAL | UNEQUAL) {
            let zero = self.like(left[0], 0);
            let differences = self.limb_by_limb(op::XOR, &left, &right);
            let any = differences.into_iter().fold(zero, |any, difference| self.binary(op::OR, any, difference));
            return self.compare_limbs(any, zero, condition);
        }
        // Low limbs at the very end of their range cannot change the outcome, as in a test of the sign.
        let neutral = if matches!(condition & !SIGNED, LESS | 0b011) { 0 } else { -1 };
        let is_neutral = |&&limb: &&NodeId| self.dag.constant_value(limb).is_some_and(|limb| limb.signed() == neutral);
        let first = right[..top].iter().take_while(is_neutral).count();
        let at = |index: usize| if index == top { condition } else { condition & !SIGNED };
        let mut holds = self.compare_limbs(left[first], right[first], at(first));
        for index in first + 1..=top {
            let ties = self.compare_limbs(left[index], right[index], EQUAL);
            let decides = self.compare_limbs(left[index], right[index], at(index) & !EQUAL);
            let below = self.binary(op::AND, ties, holds);
            holds = self.binary(op::OR, decides, below);
        }
        holds
    }

    fn has_extended_sign(&mut self, value: NodeId) -> bool {
        let limbs = self.limbs_of(value);
        limbs.len() == 1 && self.is_extended(limbs[0], self.width(value), Extension::Sign)
    }

    fn compare_limbs(&mut self, left: NodeId, right: NodeId, condition: u32) -> NodeId {
        let condition = self.dag.constant(Type::I32, condition.into());
        self.dag.fold_or_add(op::SETCC, Type::I1, &[left, right, condition])
    }

    pub(super) fn is_nonzero(&mut self, limb: NodeId) -> NodeId {
        let zero = self.like(limb, 0);
        self.compare_limbs(limb, zero, UNEQUAL)
    }

    pub(super) fn extremum(&mut self, node: NodeId) -> Limbs {
        let (extension, condition) = match self.dag[node].opcode {
            op::UMIN => (Extension::Zero, LESS),
            op::UMAX => (Extension::Zero, GREATER),
            op::SMIN => (Extension::Sign, SIGNED | LESS),
            _ => (Extension::Sign, SIGNED | GREATER),
        };
        self.in_one_register(node, extension).unwrap_or_else(|| {
            let (left, right) = (self.dag.operand(node, 0), self.dag.operand(node, 1));
            let wins = self.compare(left, right, condition);
            let (left, right) = (self.limbs_of(left), self.limbs_of(right));
            self.select_limbs(wins, &left, &right)
        })
    }

    /// Saturates to the register's range, and then clamps to the narrower one.
    pub(super) fn saturating_conversion(&mut self, node: NodeId) -> Option<Limbs> {
        let wide = self.in_one_register(node, Extension::Any)?[0];
        let mask = self.dag[node].ty.mask();
        Some(smallvec![if self.dag[node].opcode == op::FP_TO_UINT_SAT {
            self.with_constant(op::UMIN, wide, mask)
        } else {
            let capped = self.with_constant(op::SMIN, wide, mask >> 1);
            self.with_constant(op::SMAX, capped, !(mask >> 1))
        }])
    }
}
