//! Shifts, bit counts and reversals across limbs.

use dagsel_dsl::table::Opcode;
use smallvec::smallvec;

use super::TypeLegalizer;
use super::limbs::{Extension, Limbs};
use crate::dag::NodeId;
use crate::op;

impl TypeLegalizer<'_, '_> {
    pub(super) fn shift(&mut self, opcode: Opcode, value: NodeId, amount: NodeId) -> Limbs {
        let extension = match opcode {
            op::SHL => Extension::Any,
            op::SRL => Extension::Zero,
            _ => Extension::Sign,
        };
        let limbs = self.extended(value, extension);
        // A shift by the width or more is poison, so any amount will do for it.
        let constant = self.dag.constant_value(amount).map(|amount| (amount.bits as u32).min(self.width(value) - 1));
        match (constant, &limbs[..]) {
            (Some(amount), _) if opcode == op::SHL => self.shift_left_by(&limbs, amount),
            (Some(amount), _) => self.shift_right_by(&limbs, amount, extension),
            (None, &[limb]) => smallvec![self.binary(opcode, limb, amount)],
            (None, _) => self.shift_by_variable(opcode, limbs, amount, extension),
        }
    }

    pub(super) fn shift_left_by(&mut self, limbs: &[NodeId], amount: u32) -> Limbs {
        let limb_bits = self.width(limbs[0]);
        let (whole, rest) = ((amount / limb_bits) as usize, amount % limb_bits);
        let mut shifted: Limbs = smallvec![self.like(limbs[0], 0); whole];
        for index in 0..limbs.len() - whole {
            let mut limb = self.shift_by(op::SHL, limbs[index], rest);
            if rest != 0 && index != 0 {
                let from_below = self.shift_by(op::SRL, limbs[index - 1], limb_bits - rest);
                limb = self.binary(op::OR, limb, from_below);
            }
            shifted.push(limb);
        }
        shifted
    }

    pub(super) fn shift_right_by(&mut self, limbs: &[NodeId], amount: u32, extension: Extension) -> Limbs {
        let (top, limb_bits) = (limbs[limbs.len() - 1], self.width(limbs[0]));
        let (whole, rest) = ((amount / limb_bits) as usize, amount % limb_bits);
        let mut shifted = Limbs::new();
        for pair in limbs[whole..].windows(2) {
            let mut limb = self.shift_by(op::SRL, pair[0], rest);
            if rest != 0 {
                let from_above = self.shift_by(op::SHL, pair[1], limb_bits - rest);
                limb = self.binary(op::OR, limb, from_above);
            }
            shifted.push(limb);
        }
        shifted.push(self.shift_by(if extension == Extension::Sign { op::SRA } else { op::SRL }, top, rest));
        if whole != 0 {
            let fill = self.fill_above(top, extension);
            shifted.resize(limbs.len(), fill);
        }
        shifted
    }

    /// Shifts within limbs first, and then by one, two, four and more whole limbs as the amount's bits say.
    fn shift_by_variable(&mut self, opcode: Opcode, mut limbs: Limbs, amount: NodeId, extension: Extension) -> Limbs {
        let (ty, count) = (self.widest, limbs.len());
        let fill = self.fill_above(limbs[count - 1], extension);
        // In this order bits move towards the first limb, whichever way the shift goes.
        if opcode == op::SHL {
            limbs.reverse();
        }
        let within = self.with_constant(op::AND, amount, (ty.bits() - 1).into());
        for index in 0..count - 1 {
            let (own, next) = (limbs[index], limbs[index + 1]);
            let (funnel, high, low) = if opcode == op::SHL { (op::FSHL, own, next) } else { (op::FSHR, next, own) };
            limbs[index] = self.dag.fold_or_add(funnel, ty, &[high, low, within]);
        }
        limbs[count - 1] = self.binary(opcode, limbs[count - 1], within);
        for distance in std::iter::successors(Some(1), |distance| Some(2 * distance)).take_while(|&step| step < count) {
            let bit = self.with_constant(op::AND, amount, distance as u128 * u128::from(ty.bits()));
            let moves = self.is_nonzero(bit);
            for index in 0..count {
                limbs[index] = self.select(moves, limbs.get(index + distance).copied().unwrap_or(fill), limbs[index]);
            }
        }
        if opcode == op::SHL {
            limbs.reverse();
        }
        limbs
    }

    pub(super) fn count_bits(&mut self, opcode: Opcode, value: NodeId) -> Limbs {
        let shape = self.shape(self.width(value));
        let (limb_bits, padding) = (shape.ty.bits(), shape.bits() - self.width(value));
        let mut limbs = self.extended(value, if opcode == op::CTTZ { Extension::Any } else { Extension::Zero });
        if opcode == op::CTTZ {
            // A one just above the value stops the count there.
            limbs.reverse();
            limbs[0] = self.with_constant(op::OR, limbs[0], 1 << (limb_bits - padding));
        }
        // Zeros are counted from the last of the limbs, so each limb that is not zero overrides those before it.
        let mut total = self.unary(opcode, limbs[0]);
        for &limb in &limbs[1..] {
            let own = self.unary(opcode, limb);
            total = if opcode == op::CTPOP {
                self.binary(op::ADD, total, own)
            } else {
                let (stops_here, beyond) =
                    (self.is_nonzero(limb), self.with_constant(op::ADD, total, limb_bits.into()));
                self.select(stops_here, own, beyond)
            };
        }
        if opcode == op::CTLZ {
            total = self.with_constant(op::SUB, total, padding.into());
        }
        self.reshape(smallvec![total], shape, Extension::Zero)
    }

    pub(super) fn reverse(&mut self, opcode: Opcode, value: NodeId) -> Limbs {
        let padding = self.shape(self.width(value)).bits() - self.width(value);
        let reversed: Limbs = self.limbs_of(value).iter().rev().map(|&limb| self.unary(opcode, limb)).collect();
        self.shift_right_by(&reversed, padding, Extension::Zero)
    }
}
