//! Accesses of illegal integers. Each stays one access: a narrow one takes a wider register, and a wide one several.

use dagsel_dsl::table::Opcode;
use dagsel_dsl::types::Type;
use smallvec::{SmallVec, smallvec};

use super::TypeLegalizer;
use super::limbs::{Extension, Limbs, Shape};
use crate::access::{Access, Ordering, load_opcode, store_opcode};
use crate::dag::{NodeId, Operation};
use crate::op;

/// How many users of a load are asked which extension they want.
const USERS_ASKED: usize = 4;

impl TypeLegalizer<'_, '_> {
    pub(super) fn rewrite_access(&mut self, node: NodeId) -> bool {
        let is_atomic = Access::from(self.dag[node].payload).ordering != Ordering::NotAtomic;
        match self.dag[node].opcode {
            op::LOAD if is_atomic && self.is_pair(node) => self.access_pairs(node, op::ATOMIC_LOAD_PARTS),
            op::STORE if is_atomic && self.is_pair(node) => self.access_pairs(node, op::ATOMIC_STORE_PARTS),
            op::ATOMIC_SWAP if self.is_pair(node) => self.access_pairs(node, op::ATOMIC_SWAP_PARTS),
            op::ATOMIC_CMP_SWAP if self.is_pair(node) => self.access_pairs(node, op::ATOMIC_CMP_SWAP_PARTS),
            op::LOAD | op::LOAD_V2 | op::LOAD_V4 | op::LOAD_V8 => self.load(node),
            op::STORE | op::STORE_V2 | op::STORE_V4 | op::STORE_V8 => self.store(node),
            _ => None,
        }
        .is_some()
    }

    fn is_pair(&self, node: NodeId) -> bool {
        8 << Access::from(self.dag[node].payload).element_log2 == 2 * self.widest.bits()
    }

    fn access_pairs(&mut self, node: NodeId, opcode: Opcode) -> Option<()> {
        let operands = Limbs::from_slice(self.dag.operands(node));
        let operands: Limbs = operands.into_iter().flat_map(|operand| self.limbs_of(operand)).collect();
        let operation = Operation { opcode, ..self.dag[node].operation() };
        let types = &[self.widest; 2][..2 * self.dag.results(node).len()];
        let new = self.dag.add_with_results(operation, types, &operands);
        match self.dag.results(new).collect::<Limbs>() {
            limbs if limbs.is_empty() => self.dag.remove(node),
            limbs => self.define(node, &limbs),
        }
        Some(())
    }

    /// The registers that each element of type `ty` moves through, and the access of one of those.
    fn split_access(&self, node: NodeId, ty: Type) -> (Shape, Access) {
        let mut access = Access::from(self.dag[node].payload);
        let count = (8u32 << access.element_log2).div_ceil(self.widest.bits());
        access.element_log2 -= count.ilog2() as u8;
        (Shape { ty: self.shape(ty.bits()).ty, count: count as usize }, access)
    }

    fn load(&mut self, node: NodeId) -> Option<()> {
        let (address, ty) = (self.dag.operand(node, 0), self.dag[node].ty);
        self.legal.contains(self.dag[address].ty).then_some(())?;
        let (element, mut access) = self.split_access(node, ty);
        if ty.bits() < element.ty.bits() && ty.bits() == 8 << access.element_log2 {
            access.is_sign_extending = self.dag.results(node).all(|result| self.wants_sign(result));
        }
        let types: SmallVec<[Type; 8]> = smallvec![element.ty; element.count * self.dag.results(node).len()];
        let operation = Operation::new(load_opcode(types.len())?, element.ty).with_payload(access);
        let new = self.dag.add_with_results(operation, &types, &[address]);
        let extension = if access.is_sign_extending { Extension::Sign } else { Extension::Zero };
        for (index, result) in self.dag.results(node).enumerate() {
            if !self.dag[result].is_dead() {
                let loaded = self.dag.results(new).skip(index * element.count).take(element.count).collect();
                let limbs = self.reshape(loaded, self.shape(ty.bits()), extension);
                self.define(result, &limbs);
            }
        }
        if self.dag.results(node).all(|result| self.dag[result].is_dead()) {
            self.dag.remove(node);
        }
        Some(())
    }

    fn wants_sign(&self, value: NodeId) -> bool {
        self.dag
            .few_users(value, USERS_ASKED)
            .is_some_and(|mut users| users.all(|(user, _)| matches!(self.dag[user].opcode, op::SEXT | op::SINT_TO_FP)))
    }

    fn store(&mut self, node: NodeId) -> Option<()> {
        let old = Limbs::from_slice(self.dag.operands(node));
        let (&address, values) = old.split_last()?;
        self.legal.contains(self.dag[address].ty).then_some(())?;
        let (element, access) = self.split_access(node, self.dag[values[0]].ty);
        let opcode = store_opcode(element.count * values.len())?;
        let mut operands: Limbs =
            values.iter().flat_map(|&value| self.limbs_of(value).into_iter().take(element.count)).collect();
        operands.push(address);
        self.dag.add_node(Operation::new(opcode, Type::VOID).with_payload(access), &operands);
        self.dag.remove(node);
        Some(())
    }
}
