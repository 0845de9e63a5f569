//! A walk over a function that lets the walker edit it.

use dagsel_isel::{Dag, NodeId};

/// Yields the live nodes with each definition before its uses, phis aside. Nodes that are put in before the last one
/// yielded are not seen.
#[derive(Default)]
pub(super) struct Walk {
    blocks_started: usize,
    last: Option<NodeId>,
}

impl Walk {
    #[inline(always)]
    pub fn next(&mut self, dag: &Dag<'_>) -> Option<NodeId> {
        self.last = self.last.and_then(|last| dag.next_node(last));
        self.last.or_else(|| self.start_next_block(dag))
    }

    fn start_next_block(&mut self, dag: &Dag<'_>) -> Option<NodeId> {
        while self.last.is_none() && self.blocks_started < dag.reachable_count() {
            self.last = dag.first_node(dag.reachable_block(self.blocks_started));
            self.blocks_started += 1;
        }
        self.last
    }
}

/// Empties a table and gives it `len` equal entries, in the memory that it has.
pub(super) fn refill<T: Clone>(table: &mut Vec<T>, len: usize, entry: T) {
    table.clear();
    table.resize(len, entry);
}
