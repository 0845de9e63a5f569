//! Gives variables that are assigned in several blocks the phis that their reads need, and no others.
//!
//! A phi may be needed in the iterated dominance frontier of a variable's assignments. Those blocks and the assigning
//! ones are its *sites*. A read finds the nearest site above it in the dominator tree by binary search, so the cost
//! does not depend on how far a value travels.

use std::ops::Range;

use dagsel_isel::{BlockId, Dag, NodeId, Type};

use crate::passes::memory::add_phi;
use crate::passes::walk::refill;

const NO_SITE: u32 = u32::MAX;

struct Site {
    block: BlockId,
    /// Whether different values may meet at the start of the block.
    is_join: bool,
    phi: NodeId,
    /// The last value assigned in the block so far.
    value: NodeId,
}

/// From this preorder number up to that of the next segment, `site` is the nearest that dominates.
struct Segment {
    start: u32,
    site: u32,
}

struct Variable {
    ty: Type,
    segments: Range<usize>,
}

#[derive(Default)]
pub(super) struct Ssa {
    /// For each block, the preorder numbers of its subtree of the dominator tree.
    subtrees: Vec<Range<u32>>,
    /// Pairs of a block and a member of its dominance frontier, sorted.
    frontiers: Vec<(BlockId, BlockId)>,
    /// For each block, the latest site that was made in it.
    latest_site: Vec<u32>,
    variables: Vec<Variable>,
    sites: Vec<Site>,
    segments: Vec<Segment>,
    /// Phis without inputs, and their variables.
    incomplete: Vec<(NodeId, usize)>,
    pinned: Vec<NodeId>,
    open_sites: Vec<u32>,
    operands: Vec<NodeId>,
}

impl Ssa {
    /// Starts on a function, with no variables.
    pub fn begin(&mut self, dag: &Dag<'_>) {
        self.number_dominator_tree(dag);
        self.find_frontiers(dag);
        refill(&mut self.latest_site, dag.block_count(), NO_SITE);
        self.variables.clear();
        self.sites.clear();
        self.segments.clear();
    }

    fn number_dominator_tree(&mut self, dag: &Dag<'_>) {
        // First each range has its size alone. Children then take their numbers from the end of their parent's.
        refill(&mut self.subtrees, dag.block_count(), 0..1);
        for block in dag.reachable_blocks().rev() {
            if let Some(parent) = dag.immediate_dominator(block) {
                self.subtrees[parent.index()].end += self.subtrees[block.index()].end;
            }
        }
        let unused_end = &mut self.latest_site;
        refill(unused_end, dag.block_count(), dag.reachable_count() as u32);
        for block in dag.reachable_blocks() {
            if let Some(parent) = dag.immediate_dominator(block) {
                let (end, size) = (unused_end[parent.index()], self.subtrees[block.index()].end);
                self.subtrees[block.index()] = end - size..end;
                (unused_end[parent.index()], unused_end[block.index()]) = (end - size, end);
            }
        }
    }

    fn find_frontiers(&mut self, dag: &Dag<'_>) {
        self.frontiers.clear();
        let last_join = &mut self.latest_site;
        refill(last_join, dag.block_count(), u32::MAX);
        for join in dag.reachable_blocks() {
            let (dominator, number) = (dag.immediate_dominator(join), join.index() as u32);
            for predecessor in dag.predecessors(join) {
                let upwards = std::iter::successors(Some(predecessor), |&block| dag.immediate_dominator(block));
                let below = upwards.take_while(|&block| {
                    Some(block) != dominator && std::mem::replace(&mut last_join[block.index()], number) != number
                });
                self.frontiers.extend(below.map(|block| (block, join)));
            }
        }
        self.frontiers.sort_unstable();
    }

    /// Adds the next variable, which is assigned in these blocks.
    pub fn declare(&mut self, ty: Type, assigning: impl Iterator<Item = BlockId>) {
        let first = self.sites.len();
        assigning.for_each(|block| _ = self.site_in(block, first));
        let mut next = first;
        while let Some(&Site { block, .. }) = self.sites.get(next) {
            let mut index = self.frontiers.partition_point(|&(from, _)| from < block);
            while let Some(&(_, join)) = self.frontiers.get(index).filter(|&&(from, _)| from == block) {
                self.site_in(join, first).is_join = true;
                index += 1;
            }
            next += 1;
        }
        let start = self.segments.len();
        self.add_segments(first);
        self.variables.push(Variable { ty, segments: start..self.segments.len() });
    }

    /// The site in a block of the variable whose sites start at `first`.
    fn site_in(&mut self, block: BlockId, first: usize) -> &mut Site {
        let latest = &mut self.latest_site[block.index()];
        if *latest == NO_SITE || (*latest as usize) < first {
            *latest = self.sites.len() as u32;
            self.sites.push(Site { block, is_join: false, phi: NodeId::NONE, value: NodeId::NONE });
        }
        &mut self.sites[*latest as usize]
    }

    fn add_segments(&mut self, first: usize) {
        let Ssa { sites, subtrees, segments, open_sites, .. } = self;
        sites[first..].sort_unstable_by_key(|site| subtrees[site.block.index()].start);
        let subtree = |site: u32| &subtrees[sites[site as usize].block.index()];
        segments.push(Segment { start: 0, site: NO_SITE });
        for site in (first as u32..sites.len() as u32).map(Some).chain([None]) {
            let start = site.map_or(u32::MAX, |site| subtree(site).start);
            while let Some(closed) = open_sites.pop_if(|open| subtree(*open).end <= start) {
                let site = open_sites.last().copied().unwrap_or(NO_SITE);
                segments.push(Segment { start: subtree(closed).end, site });
            }
            segments.extend(site.map(|site| Segment { start, site }));
            open_sites.extend(site);
        }
    }

    fn nearest_site(&mut self, variable: usize, block: BlockId) -> Option<&mut Site> {
        let segments = &self.segments[self.variables[variable].segments.clone()];
        let number = self.subtrees[block.index()].start;
        self.sites.get_mut(segments[segments.partition_point(|segment| segment.start <= number) - 1].site as usize)
    }

    /// The type of a variable.
    pub fn type_of(&self, variable: usize) -> Type {
        self.variables[variable].ty
    }

    /// Assigns a variable. Assignments and reads must come in program order, and their blocks in reverse post-order.
    pub fn assign(&mut self, dag: &mut Dag<'_>, variable: usize, block: BlockId, value: NodeId) {
        self.nearest_site(variable, block).expect("the block was declared to assign it").value = value;
        dag.pin(value);
        self.pinned.push(value);
    }

    /// The value of a variable after the assignments so far in `block`. It may move the DAG's cursor.
    pub fn read(&mut self, dag: &mut Dag<'_>, variable: usize, block: BlockId) -> NodeId {
        let ty = self.type_of(variable);
        let mut above = Some(block);
        while let Some(site) = above.and_then(|block| self.nearest_site(variable, block)) {
            if site.value != NodeId::NONE {
                return site.value;
            } else if site.phi != NodeId::NONE {
                return site.phi;
            } else if site.is_join {
                let phi = add_phi(dag, site.block, ty);
                site.phi = phi;
                dag.pin(phi);
                self.pinned.push(phi);
                self.incomplete.push((phi, variable));
                return phi;
            }
            above = dag.immediate_dominator(site.block);
        }
        dag.undef(ty)
    }

    /// Gives the phis their inputs, once every assignment has been made.
    pub fn finish(&mut self, dag: &mut Dag<'_>) {
        let mut operands = std::mem::take(&mut self.operands);
        let mut predecessors = Vec::new();
        while let Some((phi, variable)) = self.incomplete.pop() {
            predecessors.extend(dag.predecessors(dag[phi].block));
            operands.clear();
            for predecessor in predecessors.drain(..) {
                operands.extend([self.read(dag, variable, predecessor), dag.label(predecessor)]);
            }
            dag.set_operands(phi, &operands);
        }
        self.operands = operands;
        self.pinned.drain(..).for_each(|value| dag.unpin(value));
    }
}
