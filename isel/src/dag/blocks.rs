//! Blocks, their lists of nodes, and the control-flow graph with its dominators and loops.
//!
//! The terminators are the truth about control flow. [`Dag::seal`] derives everything else from them.

use dagsel_dsl::table::Properties;
use dagsel_dsl::types::Type;
use dagsel_ir::Dominators;
use petgraph::Direction::{Incoming, Outgoing};
use petgraph::graph::{DiGraph, NodeIndex};

use super::{Dag, NodeId, Operation};
use crate::op;

/// A basic block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BlockId(pub(super) u32);

impl BlockId {
    /// The first block that was added. Nothing may branch to it.
    pub const ENTRY: BlockId = BlockId(0);
    /// No block.
    pub const NONE: BlockId = BlockId(u32::MAX);

    /// A number below [`Dag::block_count`], for tables beside the DAG.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    fn vertex(self) -> NodeIndex {
        NodeIndex::new(self.index())
    }

    #[inline]
    fn some(self) -> Option<BlockId> {
        (self != BlockId::NONE).then_some(self)
    }
}

#[derive(Clone, Debug)]
struct Block {
    first: NodeId,
    last: NodeId,
    /// The leaf that names it, once that has been asked for.
    label: NodeId,
    rank: u32,
    /// The header of the innermost natural loop that holds it, which for a header is itself.
    header: BlockId,
    /// For a header, the header of the next loop out.
    outer_header: BlockId,
    /// Scratch for [`Dag::seal`].
    mark: u32,
}

#[derive(Default)]
pub(super) struct ControlFlow {
    graph: DiGraph<Block, ()>,
    dominators: Dominators,
    pending: Vec<BlockId>,
    operands: Vec<NodeId>,
}

impl ControlFlow {
    pub fn clear(&mut self) {
        self.graph.clear();
    }
}

/// Blocks and their nodes.
impl Dag<'_> {
    /// Adds an empty block. Blocks are laid out by `rank`, and those of one rank in the order that they were added.
    pub fn add_block(&mut self, rank: u32) -> BlockId {
        let (first, last, header) = (NodeId::NONE, NodeId::NONE, BlockId::NONE);
        let block = Block { first, last, label: NodeId::NONE, rank, header, outer_header: header, mark: 0 };
        BlockId(self.flow.graph.add_node(block).index() as u32)
    }

    /// The number of blocks, unreachable ones included.
    #[inline]
    pub fn block_count(&self) -> usize {
        self.flow.graph.node_count()
    }

    /// The rank that a block was added with.
    #[inline]
    pub fn rank(&self, block: BlockId) -> u32 {
        self.block(block).rank
    }

    /// The operand that names a block.
    #[inline]
    pub fn label(&mut self, block: BlockId) -> NodeId {
        if self.block(block).label == NodeId::NONE {
            self.block_mut(block).label = self.allocate(Operation::new(op::BB, Type::VOID).with_payload(block.0));
        }
        self.block(block).label
    }

    /// The block that a node names, if it is a label.
    #[inline]
    pub fn labelled_block(&self, node: NodeId) -> Option<BlockId> {
        (self[node].opcode == op::BB).then(|| BlockId(self[node].payload as u32))
    }

    /// The live nodes of a block in program order. Its phis come before any node that is not a phi.
    pub fn nodes_of(&self, block: BlockId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.first_node(block), |&node| self.next_node(node))
    }

    /// The phis of a block.
    pub fn phis_of(&self, block: BlockId) -> impl Iterator<Item = NodeId> {
        self.nodes_of(block).take_while(|&node| self[node].opcode == op::PHI)
    }

    /// Each value of a phi, with the block that it comes from.
    pub fn incoming(&self, phi: NodeId) -> impl ExactSizeIterator<Item = (NodeId, BlockId)> + Clone {
        self.operands(phi).chunks_exact(2).map(|pair| (pair[0], BlockId(self[pair[1]].payload as u32)))
    }

    /// The first live node of a block.
    #[inline]
    pub fn first_node(&self, block: BlockId) -> Option<NodeId> {
        self.first_live(self.block(block).first, |node| node.next)
    }

    /// The last live node of a block.
    #[inline]
    pub fn last_node(&self, block: BlockId) -> Option<NodeId> {
        self.first_live(self.block(block).last, |node| node.previous)
    }

    /// The next live node of the block. A dead node keeps its place, so a walk can go on from one.
    #[inline]
    pub fn next_node(&self, node: NodeId) -> Option<NodeId> {
        self.first_live(self[node].next, |node| node.next)
    }

    /// The live node before this one in its block.
    #[inline]
    pub fn previous_node(&self, node: NodeId) -> Option<NodeId> {
        self.first_live(self[node].previous, |node| node.previous)
    }

    /// The first of the terminators that end a block.
    pub fn first_terminator(&self, block: BlockId) -> Option<NodeId> {
        self.terminators(block).last()
    }

    /// The first live node among those that were put just before `node`, since the DAG had `len` nodes, or else the
    /// next live one from `node` itself. It is where a walk goes on after a rewrite.
    pub fn resume_at(&self, node: NodeId, len: usize) -> Option<NodeId> {
        let earlier =
            std::iter::successors(Some(node), |&node| self[node].previous.some().filter(|new| new.index() >= len));
        self.first_live(earlier.last()?, |node| node.next)
    }

    fn terminators(&self, block: BlockId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.last_node(block), |&node| self.previous_node(node))
            .take_while(|&node| self[node].properties.contains(Properties::TERMINATOR))
    }

    #[inline]
    fn first_live(&self, mut node: NodeId, step: impl Fn(&super::Node) -> NodeId) -> Option<NodeId> {
        // The end of a list is past every node, so one test finds it and checks the bounds.
        loop {
            let held = self.graph.node_weight(node.vertex())?;
            if !held.is_dead {
                return Some(node);
            }
            node = step(held);
        }
    }

    #[inline]
    fn block(&self, block: BlockId) -> &Block {
        &self.flow.graph[block.vertex()]
    }

    #[inline]
    fn block_mut(&mut self, block: BlockId) -> &mut Block {
        &mut self.flow.graph[block.vertex()]
    }

    /// Puts a node in the list at the cursor.
    #[inline]
    pub(super) fn link(&mut self, node: NodeId) {
        let (block, next) = (self.cursor.block, self.cursor.before);
        let previous = match next.some() {
            Some(next) => std::mem::replace(&mut self.node_mut(next).previous, node),
            None => std::mem::replace(&mut self.block_mut(block).last, node),
        };
        match previous.some() {
            Some(previous) => self.node_mut(previous).next = node,
            None => self.block_mut(block).first = node,
        }
        let linked = self.node_mut(node);
        (linked.block, linked.previous, linked.next) = (block, previous, next);
    }
}

/// Control flow, as of the last [`Dag::seal`].
impl Dag<'_> {
    /// The number of reachable blocks.
    #[inline]
    pub fn reachable_count(&self) -> usize {
        self.flow.dominators.reverse_post_order().len()
    }

    /// The reachable block at this position in reverse post-order, where a definition comes before its uses.
    #[inline]
    pub fn reachable_block(&self, position: usize) -> BlockId {
        BlockId(self.flow.dominators.reverse_post_order()[position])
    }

    /// The reachable blocks in reverse post-order.
    pub fn reachable_blocks(&self) -> impl DoubleEndedIterator<Item = BlockId> + ExactSizeIterator {
        self.flow.dominators.reverse_post_order().iter().map(|&block| BlockId(block))
    }

    /// The blocks that branch to this one, each once.
    pub fn predecessors(&self, block: BlockId) -> impl Iterator<Item = BlockId> + Clone {
        self.flow.graph.neighbors_directed(block.vertex(), Incoming).map(|block| BlockId(block.index() as u32))
    }

    /// The blocks that this one branches to, each once.
    pub fn successors(&self, block: BlockId) -> impl Iterator<Item = BlockId> + Clone {
        self.flow.graph.neighbors_directed(block.vertex(), Outgoing).map(|block| BlockId(block.index() as u32))
    }

    /// Whether every path to `block` passes through `dominator`, in constant time.
    #[inline]
    pub fn dominates(&self, dominator: BlockId, block: BlockId) -> bool {
        self.flow.dominators.dominates(dominator.0, block.0)
    }

    /// The nearest other block that dominates this one.
    #[inline]
    pub fn immediate_dominator(&self, block: BlockId) -> Option<BlockId> {
        self.flow.dominators.immediate_dominator(block.0).map(BlockId)
    }

    /// The header of the innermost natural loop that holds a block.
    #[inline]
    pub fn loop_header(&self, block: BlockId) -> Option<BlockId> {
        self.block(block).header.some()
    }

    /// The header of the loop around the one that `header` heads.
    #[inline]
    pub fn outer_loop(&self, header: BlockId) -> Option<BlockId> {
        self.block(header).outer_header.some()
    }

    /// Whether computing `node` again at `user` would run it no more often than it runs now.
    #[inline]
    pub fn is_in_loop_of(&self, node: NodeId, user: NodeId) -> bool {
        let (block, user_block) = (self[node].block, self[user].block);
        block == user_block
            || block == BlockId::NONE
            || self.loop_header(user_block).is_none_or(|header| self.loop_header(block) == Some(header))
    }

    /// Reads the control flow from the terminators, and removes what cannot run or is not used.
    /// Call it once the function is built, and again after changing a terminator.
    pub fn seal(&mut self) {
        self.read_edges();
        self.flow.dominators.compute(&self.flow.graph, BlockId::ENTRY.vertex());
        if self.reachable_count() < self.block_count() {
            self.empty_unreachable_blocks();
            self.read_edges();
        }
        self.prune_phis();
        self.find_loops();
        self.remove_unused_from(0);
    }

    fn all_blocks(&self) -> impl Iterator<Item = BlockId> + use<> {
        (0..self.block_count() as u32).map(BlockId)
    }

    fn clear_marks(&mut self) {
        self.flow.graph.node_weights_mut().for_each(|block| block.mark = u32::MAX);
    }

    /// The edges are in the order of their labels, as the builder's source most likely has them. Walks in reverse
    /// post-order then meet the nodes in the order that they lie in memory.
    fn read_edges(&mut self) {
        self.flow.graph.clear_edges();
        self.clear_marks();
        let mut targets = std::mem::take(&mut self.flow.pending);
        for block in self.all_blocks() {
            for terminator in self.terminators(block) {
                targets.extend(self.operands(terminator).iter().rev().filter_map(|&label| self.labelled_block(label)));
            }
            while let Some(target) = targets.pop() {
                if std::mem::replace(&mut self.block_mut(target).mark, block.0) != block.0 {
                    self.flow.graph.add_edge(block.vertex(), target.vertex(), ());
                }
            }
        }
        self.flow.pending = targets;
    }

    fn empty_unreachable_blocks(&mut self) {
        for block in self.all_blocks() {
            if !self.flow.dominators.is_reachable(block.0) {
                let mut next = self.first_node(block);
                while let Some(node) = next {
                    self.remove(node);
                    next = self.next_node(node);
                }
            }
        }
    }

    /// Leaves each phi with one entry for each predecessor.
    fn prune_phis(&mut self) {
        self.clear_marks();
        let mut kept = std::mem::take(&mut self.flow.operands);
        for block in self.all_blocks() {
            let mut next = self.first_node(block);
            while let Some(phi) = next.filter(|&node| self[node].opcode == op::PHI) {
                let mut predecessors = self.flow.graph.neighbors_directed(block.vertex(), Incoming).detach();
                while let Some(predecessor) = predecessors.next_node(&self.flow.graph) {
                    self.flow.graph[predecessor].mark = phi.0;
                }
                kept.clear();
                for index in (0..self.operands(phi).len()).step_by(2) {
                    let pair = [self.operand(phi, index), self.operand(phi, index + 1)];
                    let source = BlockId(self[pair[1]].payload as u32);
                    if std::mem::replace(&mut self.block_mut(source).mark, u32::MAX) == phi.0 {
                        kept.extend(pair);
                    }
                }
                if kept.len() < self.operands(phi).len() {
                    self.set_operands(phi, &kept);
                }
                next = self.next_node(phi);
            }
        }
        self.flow.operands = kept;
    }

    /// Walks back from the latches of each loop, inner loops first. A block's mark leads towards the header of the
    /// outermost loop found so far that holds it, so that no block is walked twice.
    fn find_loops(&mut self) {
        for block in self.all_blocks() {
            let held = self.block_mut(block);
            (held.header, held.outer_header, held.mark) = (BlockId::NONE, BlockId::NONE, block.0);
        }
        let mut pending = std::mem::take(&mut self.flow.pending);
        for position in (0..self.reachable_count()).rev() {
            let header = self.reachable_block(position);
            pending.extend(self.predecessors(header).filter(|&latch| self.dominates(header, latch)));
            if !pending.is_empty() {
                self.block_mut(header).header = header;
            }
            while let Some(block) = pending.pop() {
                let block = self.outermost(block);
                if block != header {
                    let held = self.block_mut(block);
                    held.mark = header.0;
                    *(if held.header == block { &mut held.outer_header } else { &mut held.header }) = header;
                    pending.extend(self.predecessors(block));
                }
            }
        }
        self.flow.pending = pending;
    }

    fn outermost(&mut self, mut block: BlockId) -> BlockId {
        while self.block(block).mark != block.0 {
            let further = self.block(BlockId(self.block(block).mark)).mark;
            self.block_mut(block).mark = further;
            block = BlockId(further);
        }
        block
    }
}
