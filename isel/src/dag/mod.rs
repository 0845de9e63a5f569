//! The DAG of a whole function, with its blocks and phis.
//!
//! A node keeps its operands, and the graph's edges lead from it to its users. Edges are only ever added, since
//! unlinking one takes time in the degree: an edge counts while its user lives and still has that operand.
//!
//! Each block lists its nodes in program order, operands before users. That list is the chain too: a node with side
//! effects keeps its place, and a new node goes in just before the one that it replaces.

mod blocks;
mod leaves;
mod node;
mod values;

use std::cell::RefCell;
use std::ops::Index;

use dagsel_dsl::table::{Opcode, Properties, Tables};
use dagsel_dsl::types::Type;
use petgraph::Direction::Outgoing;
use petgraph::graph::DiGraph;
use petgraph::visit::EdgeRef;

pub use blocks::BlockId;
use blocks::ControlFlow;
use leaves::Leaves;
pub use leaves::StackSlot;
use node::INLINE_OPERANDS;
pub use node::{Node, NodeId, Operation};
use values::ValueTable;

use crate::bits::BitsCache;
use crate::op;

/// Where new nodes go, and what they inherit.
#[derive(Clone, Copy, Debug)]
struct Cursor {
    block: BlockId,
    /// [`NodeId::NONE`] at the end of the block.
    before: NodeId,
    origin: u32,
}

impl Cursor {
    const NOWHERE: Cursor = Cursor { block: BlockId::NONE, before: NodeId::NONE, origin: 0 };
}

/// One function. [`Dag::clear`] readies it for the next and keeps its memory.
pub struct Dag<'t> {
    tables: &'t Tables<'t>,
    /// An edge's weight says which operand of the user it is.
    graph: DiGraph<Node, u32>,
    operand_pool: Vec<NodeId>,
    flow: ControlFlow,
    leaves: Leaves,
    cursor: Cursor,
    unused: Vec<NodeId>,
    values: ValueTable,
    pub(crate) bits: RefCell<BitsCache>,
    /// The sweep that is running, and whether a node that it had passed has changed.
    pub(crate) sweep: u8,
    pub(crate) changed_behind: bool,
    /// How many nodes there were when the last sweep ended, unless it left one for a later stage.
    pub(crate) swept_len: Option<usize>,
    /// Whether types have been legalised, after which no rule may bring an illegal one back.
    pub(crate) has_legal_types: bool,
}

impl Index<NodeId> for Dag<'_> {
    type Output = Node;

    #[inline(always)]
    fn index(&self, node: NodeId) -> &Node {
        &self.graph.raw_nodes()[node.index()].weight
    }
}

impl<'t> Dag<'t> {
    /// An empty DAG for a target.
    pub fn new(tables: &'t Tables<'t>) -> Self {
        Dag {
            tables,
            graph: DiGraph::default(),
            operand_pool: Vec::new(),
            flow: ControlFlow::default(),
            leaves: Leaves::default(),
            cursor: Cursor::NOWHERE,
            unused: Vec::new(),
            values: ValueTable::default(),
            bits: RefCell::default(),
            sweep: 0,
            changed_behind: false,
            swept_len: None,
            has_legal_types: false,
        }
    }

    /// Empties the DAG, and makes room for about `nodes`.
    pub fn clear(&mut self, nodes: usize) {
        self.graph.clear();
        // As for any buffer: see `clear_with_room`.
        if self.graph.capacity().0 < nodes {
            self.graph = DiGraph::with_capacity(2 * nodes, 3 * nodes);
        }
        self.operand_pool.clear();
        self.flow.clear();
        self.leaves.clear();
        self.values.clear(nodes / 2);
        self.bits.get_mut().clear();
        self.cursor = Cursor::NOWHERE;
        self.sweep = 0;
        self.swept_len = None;
        self.has_legal_types = false;
    }

    /// Starts a sweep, which has passed no node.
    pub(crate) fn begin_sweep(&mut self) {
        if self.sweep == u8::MAX {
            self.graph.node_weights_mut().for_each(|node| node.sweep = 0);
            self.sweep = 0;
        }
        self.sweep += 1;
        self.changed_behind = false;
    }

    /// Whether another sweep would find no node to visit.
    pub(crate) fn is_swept(&self) -> bool {
        self.swept_len == Some(self.len()) && !self.changed_behind
    }

    /// The target's tables.
    #[inline]
    pub fn tables(&self) -> &'t Tables<'t> {
        self.tables
    }

    /// The number of nodes, dead ones included.
    #[inline]
    pub fn len(&self) -> usize {
        self.graph.node_count()
    }

    /// Whether there are no nodes.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The live nodes from the `first` that was made, leaves included.
    pub fn live_nodes_from(&self, first: usize) -> impl DoubleEndedIterator<Item = NodeId> {
        (first as u32..self.len() as u32).map(NodeId).filter(|&node| !self[node].is_dead)
    }

    /// The graph itself, with its dead nodes and stale edges.
    pub fn graph(&self) -> &DiGraph<Node, u32> {
        &self.graph
    }

    /// The operands of a node.
    #[inline]
    pub fn operands(&self, node: NodeId) -> &[NodeId] {
        let Node { operands, operand_count, .. } = &self[node];
        let count = *operand_count as usize;
        operands.get(..count).unwrap_or_else(|| &self.operand_pool[operands[0].index()..][..count])
    }

    /// The operands of a node that has few, padded with [`NodeId::NONE`], so that they can be copied all at once.
    #[inline(always)]
    pub(crate) fn padded_operands(&self, node: NodeId, count: u8) -> Option<[NodeId; INLINE_OPERANDS]> {
        let held = &self[node];
        (usize::from(count) <= INLINE_OPERANDS && held.operand_count == u32::from(count)).then_some(held.operands)
    }

    /// One operand of a node.
    #[inline]
    pub fn operand(&self, node: NodeId, index: usize) -> NodeId {
        self.operands(node)[index]
    }

    /// Each live user of a node, newest first, with the index of the operand. Leaves keep no list of users.
    #[inline]
    pub fn users(&self, node: NodeId) -> impl Iterator<Item = (NodeId, usize)> {
        self.former_and_present_users(node).filter(move |&(user, index)| self.is_use(node, user, index))
    }

    /// The users of a node that has never had more than `limit`. That bounds the work on a popular one.
    #[inline]
    pub fn few_users(&self, node: NodeId, limit: usize) -> Option<impl Iterator<Item = (NodeId, usize)>> {
        (!self[node].is_leaf() && self.former_and_present_users(node).nth(limit).is_none()).then(|| self.users(node))
    }

    #[inline]
    fn former_and_present_users(&self, node: NodeId) -> impl Iterator<Item = (NodeId, usize)> {
        self.graph.edges(node.vertex()).map(|edge| (NodeId(edge.target().index() as u32), *edge.weight() as usize))
    }

    #[inline]
    fn is_use(&self, node: NodeId, user: NodeId, index: usize) -> bool {
        !self[user].is_dead && self.operands(user).get(index) == Some(&node)
    }

    /// The values that a node gives: none, itself, or the `result` nodes of a tuple, dead ones included.
    #[inline]
    pub fn results(&self, node: NodeId) -> impl ExactSizeIterator<Item = NodeId> + Clone + use<> {
        let range = if self[node].properties.contains(Properties::TUPLE) {
            let first = node.0 + 1;
            first..first + self.graph.raw_nodes().get(first as usize).map_or(0, |first| result_count(&first.weight))
        } else {
            node.0..node.0 + u32::from(self[node].ty != Type::VOID)
        };
        range.map(NodeId)
    }

    /// One result of a tuple.
    #[inline]
    pub fn result(&self, tuple: NodeId, index: usize) -> NodeId {
        NodeId(tuple.0 + 1 + index as u32)
    }

    /// For a `result` node, its tuple and its index there.
    #[inline]
    pub fn source_of_result(&self, node: NodeId) -> Option<(NodeId, usize)> {
        (self[node].opcode == op::RESULT).then(|| {
            let tuple = self.operand(node, 0);
            (tuple, node.index() - tuple.index() - 1)
        })
    }

    #[inline]
    pub(crate) fn node_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.graph[node.vertex()]
    }
}

/// Each `result` node's payload is the number of results of its tuple.
#[inline]
fn result_count(node: &Node) -> u32 {
    if node.opcode == op::RESULT { node.payload as u32 } else { 0 }
}

/// Building.
impl Dag<'_> {
    /// New nodes go at the end of `block`.
    #[inline]
    pub fn append_to(&mut self, block: BlockId) {
        self.cursor = Cursor { block, before: NodeId::NONE, ..self.cursor };
    }

    /// New nodes go just before `node`, and take its origin.
    #[inline]
    pub fn insert_before(&mut self, node: NodeId) {
        let Node { block, origin, .. } = self[node];
        self.cursor = Cursor { block, before: node, origin };
    }

    /// The block that new nodes go to.
    #[inline]
    pub fn current_block(&self) -> BlockId {
        self.cursor.block
    }

    /// New nodes take this origin.
    #[inline]
    pub fn set_origin(&mut self, origin: u32) {
        self.cursor.origin = origin;
    }

    /// Adds a node with no flags and no payload. Nothing is folded or merged until the combiner runs.
    #[inline]
    pub fn add(&mut self, opcode: Opcode, ty: Type, operands: &[NodeId]) -> NodeId {
        self.add_node(Operation::new(opcode, ty), operands)
    }

    /// Adds a node with one result, or with none and the type [`Type::VOID`].
    pub fn add_node(&mut self, operation: Operation, operands: &[NodeId]) -> NodeId {
        let node = self.allocate(operation);
        self.link(node);
        self.attach_operands(node, operands);
        node
    }

    /// Adds a node with any number of results, which [`Dag::results`] then gives. The operation's type is ignored.
    pub fn add_with_results(&mut self, operation: Operation, types: &[Type], operands: &[NodeId]) -> NodeId {
        let node = self.add_node(Operation { ty: types.first().copied().unwrap_or_default(), ..operation }, operands);
        if types.len() > 1 {
            self.node_mut(node).properties |= Properties::TUPLE;
            for &ty in types {
                self.add_node(Operation::new(op::RESULT, ty).with_payload(types.len() as u64), &[node]);
            }
        }
        node
    }

    /// A node in no block, which stands for a register that an instruction is yet to be given.
    pub(crate) fn add_placeholder(&mut self, ty: Type) -> NodeId {
        self.allocate(Operation::new(op::OPAQUE, ty))
    }

    #[inline]
    fn allocate(&mut self, Operation { opcode, ty, flags, payload }: Operation) -> NodeId {
        let vertex = self.graph.add_node(Node {
            opcode,
            ty,
            flags,
            payload,
            properties: self.tables.node(opcode).properties,
            block: BlockId::NONE,
            origin: self.cursor.origin,
            uses: 0,
            operand_count: 0,
            operands: [NodeId::NONE; INLINE_OPERANDS],
            previous: NodeId::NONE,
            next: NodeId::NONE,
            is_dead: false,
            is_dirty: true,
            sweep: 0,
        });
        NodeId(vertex.index() as u32)
    }

    #[inline(always)]
    fn attach_operands(&mut self, node: NodeId, operands: &[NodeId]) {
        let held = &mut self.graph[node.vertex()];
        held.operand_count = operands.len() as u32;
        if operands.len() <= INLINE_OPERANDS {
            held.operands = std::array::from_fn(|index| operands.get(index).copied().unwrap_or(NodeId::NONE));
        } else {
            held.operands[0] = NodeId(self.operand_pool.len() as u32);
            self.operand_pool.extend_from_slice(operands);
        }
        for (index, &operand) in operands.iter().enumerate() {
            self.add_use(operand, node, index);
        }
    }

    #[inline(always)]
    fn add_use(&mut self, operand: NodeId, user: NodeId, index: usize) {
        let used = self.node_mut(operand);
        if !used.is_leaf() {
            debug_assert!(!used.is_dead, "a dead node cannot be used again");
            used.uses += 1;
            let added = self.graph.try_add_edge(operand.vertex(), user.vertex(), index as u32);
            assert!(added.is_ok(), "the limits on a function keep its edges within 32 bits");
        }
    }
}

/// Editing. A node that loses its last use goes too, unless it has side effects, and it cannot be used again.
impl Dag<'_> {
    /// Makes every user of `old` use `new`, and removes `old`. `new` must not be computed from `old`.
    pub fn replace(&mut self, old: NodeId, new: NodeId) {
        self.redirect_users(old, new);
        self.remove(old);
    }

    /// Replaces each result of `node`, and removes it.
    pub fn replace_results(&mut self, node: NodeId, new: &[NodeId]) {
        for (old, &new) in self.results(node).zip(new) {
            self.redirect_users(old, new);
        }
        for old in self.results(node) {
            self.remove(old);
        }
        self.remove(node);
    }

    fn redirect_users(&mut self, old: NodeId, new: NodeId) {
        let mut next = self.graph.first_edge(old.vertex(), Outgoing);
        while let Some(edge) = next {
            next = self.graph.next_edge(edge, Outgoing);
            let edge = &self.graph.raw_edges()[edge.index()];
            let (user, index) = (NodeId(edge.target().index() as u32), edge.weight as usize);
            if self.is_use(old, user, index) {
                self.write_operand(user, index, new);
                self.node_mut(old).uses -= 1;
            }
        }
    }

    /// Changes one operand. The node's value must stay the same.
    pub fn set_operand(&mut self, node: NodeId, index: usize, operand: NodeId) {
        let old = self.operand(node, index);
        if old != operand {
            self.write_operand(node, index, operand);
            self.drop_use(old);
            self.remove_unused();
        }
    }

    /// Changes all the operands, and maybe their number, as when a phi learns its inputs.
    pub fn set_operands(&mut self, node: NodeId, operands: &[NodeId]) {
        self.drop_operands(node);
        self.attach_operands(node, operands);
        self.mark_dirty(node);
        self.remove_unused();
    }

    /// Changes the payload. The node's value must stay the same.
    pub fn set_payload(&mut self, node: NodeId, payload: impl Into<u64>) {
        self.node_mut(node).payload = payload.into();
        self.mark_dirty(node);
    }

    /// Removes a node whose results are not used.
    pub fn remove(&mut self, node: NodeId) {
        self.kill(node);
        self.remove_unused();
    }

    /// Counts as a use of a node until [`Dag::unpin`], so that a pass may keep it in a table of its own.
    #[inline]
    pub fn pin(&mut self, node: NodeId) {
        let pinned = self.node_mut(node);
        pinned.uses += u32::from(!pinned.is_leaf());
    }

    /// Ends one [`Dag::pin`].
    #[inline]
    pub fn unpin(&mut self, node: NodeId) {
        self.drop_use(node);
        self.remove_unused();
    }

    /// Removes the nodes from the `first` that was made which have never been used.
    pub fn remove_unused_from(&mut self, first: usize) {
        for node in (first as u32..self.len() as u32).rev().map(NodeId) {
            let held = &self[node];
            if held.uses == 0 && !held.is_leaf() && !held.is_kept() {
                self.remove(node);
            }
        }
    }

    #[inline]
    fn write_operand(&mut self, node: NodeId, index: usize, operand: NodeId) {
        let held = &mut self.graph[node.vertex()];
        if held.operand_count as usize <= INLINE_OPERANDS {
            held.operands[index] = operand;
        } else {
            self.operand_pool[held.operands[0].index() + index] = operand;
        }
        self.add_use(operand, node, index);
        self.mark_dirty(node);
    }

    #[inline]
    fn mark_dirty(&mut self, node: NodeId) {
        let changed = &mut self.graph[node.vertex()];
        changed.is_dirty = true;
        self.changed_behind |= changed.sweep == self.sweep;
    }

    #[inline]
    fn kill(&mut self, node: NodeId) {
        if !std::mem::replace(&mut self.node_mut(node).is_dead, true) {
            self.drop_operands(node);
        }
    }

    #[inline]
    fn drop_operands(&mut self, node: NodeId) {
        for index in 0..self[node].operand_count as usize {
            self.drop_use(self.operand(node, index));
        }
    }

    #[inline]
    fn drop_use(&mut self, operand: NodeId) {
        let used = self.node_mut(operand);
        if !used.is_leaf() {
            used.uses -= 1;
            if used.uses == 0 {
                self.unused.push(operand);
            }
        }
    }

    #[inline]
    fn remove_unused(&mut self) {
        while let Some(node) = self.unused.pop() {
            if self[node].uses == 0 && !self[node].is_kept() {
                self.kill(node);
            }
        }
    }
}
