//! What the graph does to an expression as it is built: it folds constants, drops identities and picks one spelling.
//!
//! Every step keeps the value for all operands.

use smallvec::SmallVec;

use super::graph::{EQUAL, Expr, Graph, LESS, Operator, SIGNED_LESS, UNORDERED};
use crate::meaning::{Constant, Primitive};
use crate::types::Type;

/// Whether the first two operands can change places.
pub(super) fn is_commutative(primitive: Primitive) -> bool {
    use Primitive::{Add, And, FAdd, FMul, Fma, Mul, Or, Xor};
    matches!(primitive, Add | Mul | And | Or | Xor | FAdd | FMul | Fma)
}

impl Graph {
    /// A primitive on scalars.
    pub fn apply(&mut self, primitive: Primitive, ty: Type, operands: &[Expr]) -> Expr {
        let constant = |&operand: &Expr| Some(Constant { ty: self.ty(operand), bits: self.bits(operand)? });
        let constants: Option<SmallVec<[_; 3]>> = operands.iter().map(constant).collect();
        if let Some(folded) = constants.and_then(|constants| primitive.apply(ty, &constants)) {
            return self.constant(ty, folded.bits);
        }
        let mut operands = SmallVec::<[_; 3]>::from(operands);
        let is_symmetric = matches!(primitive, Primitive::SetCc | Primitive::FSetCc)
            && matches!(self.bits(operands[2]), Some(EQUAL | UNORDERED));
        if is_commutative(primitive) || is_symmetric {
            operands[..2].sort_by_key(|&operand| (self.bits(operand).is_some(), operand));
        }
        let simpler = match (primitive, &*operands) {
            (Primitive::Select, &[condition, a, b]) => self.simpler_select(condition, a, b),
            (Primitive::SetCc | Primitive::FSetCc, &[a, b, condition]) => self.simpler_comparison(a, b, condition),
            (_, &[a]) => self.simpler_cast(primitive, ty, a),
            (_, &[a, b]) if a == b => self.simpler_on_itself(primitive, a),
            (_, &[a, b]) => self.simpler_on_constant(primitive, a, b),
            _ => None,
        };
        simpler.unwrap_or_else(|| self.intern(Operator::Apply(primitive), ty, &operands))
    }

    fn simpler_select(&mut self, condition: Expr, a: Expr, b: Expr) -> Option<Expr> {
        match (condition, a, b) {
            (Expr::TRUE, ..) => Some(a),
            (Expr::FALSE, ..) => Some(b),
            _ if a == b => Some(a),
            (_, Expr::TRUE, _) => Some(self.or(condition, b)),
            (_, _, Expr::FALSE) => Some(self.and(condition, a)),
            _ => self.negated(condition).map(|opposite| self.select(opposite, b, a)),
        }
    }

    fn simpler_comparison(&mut self, a: Expr, b: Expr, condition: Expr) -> Option<Expr> {
        let is_float = self.ty(a).is_float();
        match (self.bits(condition), is_float) {
            (Some(EQUAL), false) if a == b => Some(Expr::TRUE),
            (Some(LESS), _) | (Some(SIGNED_LESS), false) if a == b => Some(Expr::FALSE),
            (Some(EQUAL | LESS), _) | (Some(SIGNED_LESS), false) | (Some(UNORDERED), true) => None,
            (Some(6), false) => {
                let equal = self.compare(a, EQUAL, b);
                Some(self.not(equal))
            }
            _ => Some(self.comparison_by_bits(a, b, condition)),
        }
    }

    /// Spells out a condition that is not one of the graph's own, and need not be a constant.
    fn comparison_by_bits(&mut self, a: Expr, b: Expr, condition: Expr) -> Expr {
        let [on_equal, on_greater, on_less, top] = [0, 1, 2, 3].map(|bit| {
            let shifted = self.shift(Primitive::Srl, condition, bit);
            self.reinterpret(shifted, Type::I1)
        });
        let is_float = self.ty(a).is_float();
        let [less, greater] = [(a, b), (b, a)].map(|(a, b)| {
            let plain = self.compare(a, LESS, b);
            let signed = if is_float { plain } else { self.compare(a, SIGNED_LESS, b) };
            self.select(top, signed, plain)
        });
        let equal = self.compare(a, EQUAL, b);
        let unordered = if is_float { self.compare(a, UNORDERED, b) } else { Expr::FALSE };
        let cases = [(on_equal, equal), (on_greater, greater), (on_less, less), (top, unordered)];
        let cases = cases.map(|(is_wanted, holds)| self.and(is_wanted, holds));
        self.any(cases)
    }

    fn simpler_cast(&mut self, primitive: Primitive, ty: Type, a: Expr) -> Option<Expr> {
        use Primitive::{Bitcast, SExt, SExtOrTrunc, Trunc, ZExt, ZExtOrTrunc};
        let inner = if let Operator::Apply(inner) = self[a].operator { Some(inner) } else { None };
        let (primitive, operand) = match (primitive, inner) {
            (Bitcast | ZExtOrTrunc | SExtOrTrunc, _) if ty == self.ty(a) => return Some(a),
            (ZExtOrTrunc | SExtOrTrunc, _) if ty.bits() < self.ty(a).bits() => (Trunc, a),
            (ZExtOrTrunc, _) => (ZExt, a),
            (SExtOrTrunc, _) => (SExt, a),
            (Bitcast, Some(Bitcast)) | (Trunc, Some(Trunc)) | (SExt, Some(SExt)) => (primitive, self[a].operands[0]),
            (Trunc | ZExt | SExt, Some(ZExt)) => (ZExtOrTrunc, self[a].operands[0]),
            (Trunc, Some(SExt)) => (SExtOrTrunc, self[a].operands[0]),
            _ => return None,
        };
        Some(self.apply(primitive, ty, &[operand]))
    }

    fn simpler_on_itself(&mut self, primitive: Primitive, a: Expr) -> Option<Expr> {
        match primitive {
            Primitive::And | Primitive::Or => Some(a),
            Primitive::Xor | Primitive::Sub => Some(self.constant(self.ty(a), 0)),
            _ => None,
        }
    }

    fn simpler_on_constant(&mut self, primitive: Primitive, a: Expr, b: Expr) -> Option<Expr> {
        use Primitive::{Add, And, Mul, Or, Shl, Sra, Srl, Sub, UDiv, URem, Xor};
        let (ty, bits) = (self.ty(a), self.bits(b)?);
        let is_ones = bits == ty.mask() && ty.bits() <= Constant::MAX_BITS;
        match primitive {
            Add | Sub | Or | Xor | Shl | Srl | Sra if bits == 0 => Some(a),
            And | Mul if bits == 0 => Some(b),
            And if is_ones => Some(a),
            Or if is_ones => Some(b),
            Xor => self.operands_of(Xor, a).filter(|inner| inner[1] == b).map(|inner| inner[0]),
            Shl | Srl if bits >= ty.bits().into() => Some(self.constant(ty, 0)),
            Shl | Srl | Sra => {
                let &[inner, earlier] = self.operands_of(primitive, a)? else { return None };
                let total = (self.bits(earlier)? + bits).min(ty.bits().into());
                Some(self.shift(primitive, inner, total as u32))
            }
            Mul if bits.is_power_of_two() => Some(self.shift(Shl, a, bits.ilog2())),
            UDiv if bits.is_power_of_two() => Some(self.shift(Srl, a, bits.ilog2())),
            URem if bits.is_power_of_two() => {
                let mask = self.constant(ty, bits - 1);
                Some(self.and(a, mask))
            }
            _ => None,
        }
    }
}
