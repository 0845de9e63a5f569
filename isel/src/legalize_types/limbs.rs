//! How an integer lies in registers, and changes of width.

use dagsel_dsl::table::Opcode;
use dagsel_dsl::types::{Type, TypeSet};
use smallvec::{SmallVec, smallvec};

use super::TypeLegalizer;
use crate::dag::{NodeId, Operation};
use crate::op;

/// Registers of one type that hold an integer, lowest first.
pub(super) type Limbs = SmallVec<[NodeId; 4]>;

/// The registers that an integer of some width needs.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub ty: Type,
    pub count: usize,
}

impl Shape {
    pub fn bits(self) -> u32 {
        self.ty.bits() * self.count as u32
    }
}

/// What the bits above an integer's width have to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extension {
    Any,
    Zero,
    Sign,
}

/// Shapes and extensions.
impl TypeLegalizer<'_, '_> {
    pub(super) fn shape(&self, bits: u32) -> Shape {
        if bits > self.widest.bits() {
            return Shape { ty: self.widest, count: bits.div_ceil(self.widest.bits()) as usize };
        }
        let fits = |ty: &Type| self.legal.contains(*ty) && ty.bits() >= bits;
        let preferred = [Type::int(bits), Type::I32].into_iter().find(fits);
        Shape { ty: preferred.or_else(|| TypeSet::INTS.named().find(fits)).unwrap_or(self.widest), count: 1 }
    }

    pub(super) fn width(&self, value: NodeId) -> u32 {
        self.dag[value].ty.bits()
    }

    /// The limbs of a value, with the bits above its width as asked.
    pub(super) fn extended(&mut self, value: NodeId, extension: Extension) -> Limbs {
        let mut limbs = self.limbs_of(value);
        if !self.legal.contains(self.dag[value].ty) {
            self.extend_from(&mut limbs, self.width(value), extension);
        }
        limbs
    }

    /// The limbs of a value that is extended or truncated to `bits`.
    pub(super) fn converted(&mut self, value: NodeId, extension: Extension, bits: u32) -> Limbs {
        let limbs = self.extended(value, extension);
        self.reshape(limbs, self.shape(bits), extension)
    }

    /// Extends or truncates whole registers.
    pub(super) fn reshape(&mut self, mut limbs: Limbs, shape: Shape, extension: Extension) -> Limbs {
        limbs.truncate(shape.count);
        if self.dag[limbs[0]].ty != shape.ty {
            let opcode = match extension {
                _ if self.width(limbs[0]) > shape.ty.bits() => op::TRUNC,
                Extension::Sign => op::SEXT,
                Extension::Any | Extension::Zero => op::ZEXT,
            };
            limbs[0] = self.dag.fold_or_add(opcode, shape.ty, &[limbs[0]]);
        }
        if limbs.len() < shape.count {
            let fill = self.fill_above(limbs[limbs.len() - 1], extension);
            limbs.resize(shape.count, fill);
        }
        limbs
    }

    /// The limb that continues an integer whose top limb is `top`.
    pub(super) fn fill_above(&mut self, top: NodeId, extension: Extension) -> NodeId {
        match extension {
            Extension::Sign => self.shift_by(op::SRA, top, self.width(top) - 1),
            Extension::Any | Extension::Zero => self.like(top, 0),
        }
    }

    /// Overwrites all but the low `bits`.
    fn extend_from(&mut self, limbs: &mut [NodeId], bits: u32, extension: Extension) {
        let limb_bits = self.width(limbs[0]);
        let top = ((bits - 1) / limb_bits) as usize;
        let (limb, kept) = (limbs[top], bits - top as u32 * limb_bits);
        if !self.is_extended(limb, kept, extension) {
            limbs[top] = if extension == Extension::Sign {
                self.shift_by(op::SEXT_INREG, limb, kept)
            } else {
                self.with_constant(op::AND, limb, Type::int(kept).mask())
            };
        }
        if top + 1 < limbs.len() {
            let fill = self.fill_above(limbs[top], extension);
            limbs[top + 1..].fill(fill);
        }
    }

    /// Whether a register is known to be the extension of its low `bits`.
    pub(super) fn is_extended(&mut self, limb: NodeId, bits: u32, extension: Extension) -> bool {
        let ty = self.dag[limb].ty;
        match extension {
            _ if bits >= ty.bits() => true,
            Extension::Any => true,
            Extension::Zero => (ty.mask() & !u128::from(self.dag.known_bits(limb).zero)) >> bits == 0,
            Extension::Sign => self.dag.sign_bits(limb) > ty.bits() - bits,
        }
    }

    pub(super) fn extend_low_bits(&mut self, value: NodeId, bits: NodeId) -> Option<Limbs> {
        let bits = self.dag.constant_value(bits)?.bits.clamp(1, self.width(value).into());
        let mut limbs = self.limbs_of(value);
        self.extend_from(&mut limbs, bits as u32, Extension::Sign);
        Some(limbs)
    }

    pub(super) fn join_halves(&mut self, low: NodeId, high: NodeId) -> Limbs {
        let half = self.width(low);
        let low = self.converted(low, Extension::Zero, 2 * half);
        let high = self.converted(high, Extension::Any, 2 * half);
        let high = self.shift_left_by(&high, half);
        self.limb_by_limb(op::OR, &low, &high)
    }

    /// The same operation on promoted operands, unless a value needs several registers.
    pub(super) fn in_one_register(&mut self, node: NodeId, extension: Extension) -> Option<Limbs> {
        if self.types_of(node).any(|ty| ty.is_int() && ty.bits() > self.widest.bits()) {
            return None;
        }
        let mut operands = Limbs::from_slice(self.dag.operands(node));
        for operand in &mut operands {
            *operand = self.extended(*operand, extension)[0];
        }
        let Operation { opcode, ty, .. } = self.dag[node].operation();
        let ty = if ty.is_int() { self.shape(ty.bits()).ty } else { ty };
        Some(smallvec![self.dag.fold_or_add(opcode, ty, &operands)])
    }
}

/// Operations on single limbs. Splitting makes many zeros, so those are folded at once.
impl TypeLegalizer<'_, '_> {
    /// A constant of the type of `limb`.
    pub(super) fn like(&mut self, limb: NodeId, bits: u128) -> NodeId {
        self.dag.constant(self.dag[limb].ty, bits)
    }

    pub(super) fn is_zero(&self, limb: NodeId) -> bool {
        self.dag.constant_value(limb).is_some_and(|constant| constant.bits == 0)
    }

    pub(super) fn unary(&mut self, opcode: Opcode, limb: NodeId) -> NodeId {
        self.dag.fold_or_add(opcode, self.dag[limb].ty, &[limb])
    }

    pub(super) fn binary(&mut self, opcode: Opcode, left: NodeId, right: NodeId) -> NodeId {
        match (opcode, self.is_zero(left), self.is_zero(right)) {
            (op::ADD | op::SUB | op::OR | op::XOR | op::SHL | op::SRL | op::SRA, _, true)
            | (op::AND | op::MUL | op::MULHU | op::SHL | op::SRL | op::SRA, true, _) => left,
            (op::ADD | op::OR | op::XOR, true, _) | (op::AND | op::MUL | op::MULHU, _, true) => right,
            _ => self.dag.fold_or_add(opcode, self.dag[left].ty, &[left, right]),
        }
    }

    pub(super) fn with_constant(&mut self, opcode: Opcode, limb: NodeId, bits: u128) -> NodeId {
        let constant = self.like(limb, bits);
        self.binary(opcode, limb, constant)
    }

    pub(super) fn shift_by(&mut self, opcode: Opcode, limb: NodeId, amount: u32) -> NodeId {
        let amount = self.dag.constant(Type::I32, amount.into());
        self.binary(opcode, limb, amount)
    }

    pub(super) fn select(&mut self, condition: NodeId, chosen: NodeId, otherwise: NodeId) -> NodeId {
        if chosen == otherwise {
            return chosen;
        }
        self.dag.fold_or_add(op::SELECT, self.dag[chosen].ty, &[condition, chosen, otherwise])
    }

    pub(super) fn select_limbs(&mut self, condition: NodeId, chosen: &[NodeId], otherwise: &[NodeId]) -> Limbs {
        chosen.iter().zip(otherwise).map(|(&chosen, &otherwise)| self.select(condition, chosen, otherwise)).collect()
    }

    pub(super) fn limb_by_limb(&mut self, opcode: Opcode, left: &[NodeId], right: &[NodeId]) -> Limbs {
        left.iter().zip(right).map(|(&left, &right)| self.binary(opcode, left, right)).collect()
    }
}
