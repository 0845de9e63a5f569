//! The edges that a sweep has removed by folding branches, until the DAG is sealed again.
//!
//! A folded branch can make a phi constant, and that the next branch. Knowing the lost edges, one sweep follows such a
//! chain to its end.

use rustc_hash::FxHashMap;

use crate::dag::{BlockId, Dag, NodeId};
use crate::op;

#[derive(Default)]
pub(crate) struct LostEdges {
    /// The blocks that have lost edges, each with the one block that it still leads to, or with none if it cannot run.
    only_targets: FxHashMap<BlockId, Option<BlockId>>,
}

impl LostEdges {
    /// Notes that a branch of `block` has been folded.
    pub fn note_fold(&mut self, dag: &Dag, block: BlockId) {
        if let Some(jump) = dag.first_terminator(block).filter(|&first| dag[first].opcode == op::BR) {
            self.only_targets.insert(block, dag.labelled_block(dag.operand(jump, 0)));
        }
    }

    /// Tells whether the block that the sweep has come to may still run, and if so replaces each of its phis that has
    /// one value left.
    pub fn enter(&mut self, dag: &mut Dag, block: BlockId) -> bool {
        if dag.predecessors(block).all(|from| self.is_lost(from, block) || dag.dominates(block, from)) {
            self.only_targets.insert(block, None);
            return false;
        }
        let mut next = dag.first_node(block);
        while let Some(phi) = next.filter(|&node| dag[node].opcode == op::PHI) {
            if let Some(value) = self.only_value(dag, phi) {
                dag.replace(phi, value);
            }
            next = dag.next_node(phi);
        }
        true
    }

    fn is_lost(&self, from: BlockId, to: BlockId) -> bool {
        self.only_targets.get(&from).is_some_and(|&target| target != Some(to))
    }

    /// The sweep must have passed the value. In a cycle that nothing enters any more, it could depend on the phi.
    fn only_value(&self, dag: &Dag, phi: NodeId) -> Option<NodeId> {
        let left = dag.incoming(phi).filter(|&(value, from)| value != phi && !self.is_lost(from, dag[phi].block));
        let mut values = left.map(|(value, _)| value);
        let first = values.next().filter(|&first| dag[first].is_leaf() || dag[first].sweep == dag.sweep)?;
        values.all(|value| value == first).then_some(first)
    }
}
