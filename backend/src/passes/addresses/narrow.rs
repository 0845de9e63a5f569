//! Computes addresses in shared memory in 32 bits.
//!
//! The space is far smaller than that, so the low bits of an address decide it. At that width an index may wrap as it
//! likes, so its sums can be taken apart without any promise, and a pointer takes one register.

use dagsel_isel::{BlockId, Dag, NodeId, Type, op};

use super::form::{Reading, constant_scale, scaled};
use crate::passes::memory::{first_after, is_sum};
use crate::passes::walk::refill;

/// Below this many nodes a value is truncated as it is.
const DEPTH: u32 = 12;

#[derive(Default)]
pub(super) struct Narrowing {
    /// The low half of each node, once it has been needed. Each is pinned.
    halves: Vec<NodeId>,
    made: Vec<NodeId>,
    /// Where the phis of each block end, once that has been needed.
    bodies: Vec<Option<NodeId>>,
}

impl Narrowing {
    /// The low half of an `i64`. Each new node is put beside the one that it stands for, so it runs no more often.
    pub fn low_half(&mut self, dag: &mut Dag<'_>, node: NodeId) -> NodeId {
        if self.made.is_empty() {
            refill(&mut self.halves, dag.len(), NodeId::NONE);
            refill(&mut self.bodies, dag.block_count(), None);
        }
        self.narrow(dag, node, DEPTH)
    }

    pub fn finish(&mut self, dag: &mut Dag<'_>) {
        self.made.drain(..).for_each(|half| dag.unpin(half));
    }

    fn narrow(&mut self, dag: &mut Dag<'_>, node: NodeId, depth: u32) -> NodeId {
        if let Some(&half) = self.halves.get(node.index()).filter(|&&half| half != NodeId::NONE) {
            return half;
        }
        let half = depth.checked_sub(1).and_then(|depth| self.compute_narrow(dag, node, depth)).unwrap_or_else(|| {
            dag.insert_before(self.place_after(dag, node));
            dag.fold_or_add(op::TRUNC, Type::I32, &[node])
        });
        if let Some(entry) = self.halves.get_mut(node.index()) {
            *entry = half;
            dag.pin(half);
            self.made.push(half);
        }
        half
    }

    fn place_after(&mut self, dag: &Dag<'_>, node: NodeId) -> NodeId {
        if dag[node].is_leaf() {
            dag.first_node(BlockId::ENTRY).expect("a block ends in a terminator")
        } else if dag[node].opcode == op::PHI {
            *self.bodies[dag[node].block.index()].get_or_insert_with(|| first_after(dag, node))
        } else {
            first_after(dag, node)
        }
    }

    fn compute_narrow(&mut self, dag: &mut Dag<'_>, node: NodeId, depth: u32) -> Option<NodeId> {
        let (opcode, first) = (dag[node].opcode, *dag.operands(node).first()?);
        if matches!(opcode, op::SEXT | op::ZEXT) {
            dag.insert_before(node);
            let resize = if opcode == op::SEXT { op::SEXT_OR_TRUNC } else { op::ZEXT_OR_TRUNC };
            Some(dag.fold_or_add(resize, Type::I32, &[first]))
        } else if let Some(scale) = constant_scale(dag, node, Reading::Whole) {
            let first = self.narrow(dag, first, depth);
            dag.insert_before(node);
            Some(scaled(dag, first, scale))
        } else if is_sum(dag, node) || matches!(opcode, op::SUB | op::MUL) {
            let operands = [first, dag.operand(node, 1)].map(|operand| self.narrow(dag, operand, depth));
            dag.insert_before(node);
            Some(dag.fold_or_add(if opcode == op::OR { op::ADD } else { opcode }, Type::I32, &operands))
        } else {
            None
        }
    }
}
