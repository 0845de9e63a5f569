//! The dominator tree of any petgraph graph, in near-linear time and without recursion.
//!
//! Semidominators are found as by Lengauer and Tarjan, and immediate dominators as nearest common ancestors
//! (Semi-NCA). The ancestor search follows skew-binary jump pointers, which keeps it logarithmic on deep trees.

use petgraph::visit::{IntoNeighbors, NodeIndexable};

const NONE: u32 = u32::MAX;

/// A reachable node. Vertices are numbered in depth-first preorder, and refer to each other by that number.
#[derive(Clone, Copy, Debug)]
struct Vertex {
    node: u32,
    parent: u32,
    /// The head of its list in `Dominators::predecessors`.
    predecessors: u32,
    semidominator: u32,
    /// The link in the path-compressed forest, and the least semidominator on the path that it skips.
    ancestor: u32,
    least: u32,
    dominator: u32,
    depth: u32,
    jump: u32,
    /// Its subtree has the interval numbers from `first` up to `first + size`.
    first: u32,
    size: u32,
    unassigned: u32,
}

/// A dominator tree. Nodes are named by their [`NodeIndexable`] index. Computing it again reuses its buffers.
#[derive(Clone, Debug, Default)]
pub struct Dominators {
    /// Each node's vertex, or `NONE` if it is unreachable.
    numbers: Vec<u32>,
    vertices: Vec<Vertex>,
    order: Vec<u32>,
    /// Linked lists of a vertex and the next entry.
    predecessors: Vec<(u32, u32)>,
    stack: Vec<(u32, u32)>,
}

impl Dominators {
    /// Replaces the tree with that of `graph` from `entry`.
    pub fn compute<G: IntoNeighbors + NodeIndexable>(&mut self, graph: G, entry: G::NodeId) {
        self.search(graph, entry);
        self.find_semidominators();
        self.find_dominators();
        self.number_intervals();
    }

    /// The reachable nodes, each before its successors except along back edges.
    #[inline]
    pub fn reverse_post_order(&self) -> &[u32] {
        &self.order
    }

    /// Whether some path leads from the entry to this node.
    #[inline]
    pub fn is_reachable(&self, node: u32) -> bool {
        self.numbers[node as usize] != NONE
    }

    /// The parent in the tree. The entry and unreachable nodes have none.
    #[inline]
    pub fn immediate_dominator(&self, node: u32) -> Option<u32> {
        let vertex = self.vertex(node).filter(|vertex| vertex.depth > 0)?;
        Some(self.vertices[vertex.dominator as usize].node)
    }

    /// How many other nodes dominate this one, if it is reachable.
    #[inline]
    pub fn depth(&self, node: u32) -> Option<u32> {
        self.vertex(node).map(|vertex| vertex.depth)
    }

    /// Whether every path from the entry to `node` passes through `dominator`, in constant time. A node dominates
    /// itself, and every node dominates an unreachable one.
    #[inline]
    pub fn dominates(&self, dominator: u32, node: u32) -> bool {
        self.vertex(node).is_none_or(|below| {
            self.vertex(dominator).is_some_and(|above| below.first.wrapping_sub(above.first) < above.size)
        })
    }

    #[inline]
    fn vertex(&self, node: u32) -> Option<&Vertex> {
        self.vertices.get(self.numbers[node as usize] as usize)
    }

    /// Numbers the vertices, and collects their predecessors and the post-order.
    fn search<G: IntoNeighbors + NodeIndexable>(&mut self, graph: G, entry: G::NodeId) {
        self.numbers.clear();
        self.numbers.resize(graph.node_bound(), NONE);
        self.vertices.clear();
        self.order.clear();
        self.predecessors.clear();
        // An entry is an edge to follow, as its target and source, or with no source a node to leave.
        self.stack.push((graph.to_index(entry) as u32, 0));
        while let Some((node, source)) = self.stack.pop() {
            if source == NONE {
                self.order.push(node);
                continue;
            }
            if !self.is_reachable(node) {
                let number = self.add_vertex(node, source);
                self.stack.push((node, NONE));
                let successors = graph.neighbors(graph.from_index(node as usize));
                self.stack.extend(successors.map(|successor| (graph.to_index(successor) as u32, number)));
            }
            let vertex = &mut self.vertices[self.numbers[node as usize] as usize];
            self.predecessors.push((source, vertex.predecessors));
            vertex.predecessors = self.predecessors.len() as u32 - 1;
        }
        self.order.reverse();
    }

    fn add_vertex(&mut self, node: u32, parent: u32) -> u32 {
        let number = self.vertices.len() as u32;
        self.numbers[node as usize] = number;
        self.vertices.push(Vertex {
            node,
            parent,
            predecessors: NONE,
            semidominator: number,
            ancestor: parent,
            least: number,
            dominator: 0,
            depth: 0,
            jump: 0,
            first: 0,
            size: 1,
            unassigned: 1,
        });
        number
    }

    fn find_semidominators(&mut self) {
        for number in (1..self.vertices.len()).rev() {
            let Vertex { parent: mut least, predecessors: mut link, .. } = self.vertices[number];
            while let Some(&(predecessor, next)) = self.predecessors.get(link as usize) {
                least = least.min(self.evaluate(predecessor, number as u32));
                link = next;
            }
            self.vertices[number].semidominator = least;
            self.vertices[number].least = least;
        }
    }

    /// The least semidominator on the path up from `start` through the vertices numbered above `current`.
    fn evaluate(&mut self, start: u32, current: u32) -> u32 {
        let mut top = start;
        while self.vertices[top as usize].ancestor > current {
            let ancestor = self.vertices[top as usize].ancestor;
            self.stack.push((top, ancestor));
            top = ancestor;
        }
        while let Some((below, above)) = self.stack.pop() {
            let Vertex { ancestor, least, .. } = self.vertices[above as usize];
            let vertex = &mut self.vertices[below as usize];
            vertex.ancestor = ancestor;
            vertex.least = vertex.least.min(least);
        }
        self.vertices[start as usize].least
    }

    fn find_dominators(&mut self) {
        let vertices = &mut self.vertices;
        for number in 1..vertices.len() {
            let Vertex { parent: mut dominator, semidominator, .. } = vertices[number];
            while dominator > semidominator {
                let above = &vertices[dominator as usize];
                dominator = if above.jump > semidominator { above.jump } else { above.dominator };
            }
            let Vertex { depth, jump, .. } = vertices[dominator as usize];
            let Vertex { depth: jump_depth, jump: far, .. } = vertices[jump as usize];
            let equal_strides = depth - jump_depth == jump_depth - vertices[far as usize].depth;
            let vertex = &mut vertices[number];
            vertex.dominator = dominator;
            vertex.depth = depth + 1;
            vertex.jump = if equal_strides { far } else { dominator };
        }
    }

    fn number_intervals(&mut self) {
        let vertices = &mut self.vertices;
        for number in (1..vertices.len()).rev() {
            let Vertex { dominator, size, .. } = vertices[number];
            vertices[dominator as usize].size += size;
        }
        for number in 1..vertices.len() {
            let Vertex { dominator, size, .. } = vertices[number];
            let first = vertices[dominator as usize].unassigned;
            vertices[dominator as usize].unassigned += size;
            vertices[number].first = first;
            vertices[number].unassigned = first + 1;
        }
    }
}
