//! Value numbering: finds the node that already computes what another does.

use std::hash::{Hash, Hasher};

use dagsel_dsl::table::Properties;
use dagsel_ir::clear_table;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxHasher;

use super::{Dag, NodeId};
use crate::op;

/// The last node seen for each computation, with its hash. A node whose operands have changed since lies under a
/// stale hash, which costs nothing but its entry.
#[derive(Default)]
pub(super) struct ValueTable(HashTable<(u32, NodeId)>);

impl ValueTable {
    pub fn clear(&mut self, nodes: usize) {
        clear_table(&mut self.0);
        self.0.reserve(nodes, |&(hash, _)| widen(hash));
    }
}

/// The hash for a table, which reads both its top and its bottom bits.
#[inline]
pub(super) fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Dag<'_> {
    /// A node that computes the same as `node` and is available there. If there is none, `node` is remembered.
    #[inline]
    pub(crate) fn find_twin(&mut self, node: NodeId) -> Option<NodeId> {
        let held = &self[node];
        if held.properties.intersects(Properties::CHAINED | Properties::TUPLE)
            || matches!(held.opcode, op::PHI | op::RESULT)
        {
            return None;
        }
        let mut hasher = FxHasher::default();
        (held.payload ^ u64::from(held.opcode.0) << 48).hash(&mut hasher);
        held.ty.hash(&mut hasher);
        self.operands(node).iter().for_each(|operand| operand.hash(&mut hasher));
        let hash = hasher.finish() as u32;

        let mut table = std::mem::take(&mut self.values.0);
        let is_same = |&(other_hash, other): &(u32, NodeId)| {
            other_hash == hash
                && self[other].operation() == self[node].operation()
                && self.operands(other) == self.operands(node)
        };
        let mut twin = None;
        match table.entry(widen(hash), is_same, |&(hash, _)| widen(hash)) {
            Entry::Occupied(entry) if self.is_available(entry.get().1, node) => twin = Some(entry.get().1),
            Entry::Occupied(mut entry) => entry.get_mut().1 = node,
            Entry::Vacant(entry) => drop(entry.insert((hash, node))),
        }
        self.values.0 = table;
        twin
    }

    /// Whether `value` has been computed wherever `node` runs. In one block, the sweep has passed what is earlier.
    fn is_available(&self, value: NodeId, node: NodeId) -> bool {
        let (earlier, block) = (&self[value], self[node].block);
        value != node
            && !earlier.is_dead
            && if earlier.block == block { earlier.sweep == self.sweep } else { self.dominates(earlier.block, block) }
    }
}
