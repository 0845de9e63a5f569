//! What a node holds.

use dagsel_dsl::table::{Opcode, Properties};
use dagsel_dsl::types::{Flags, Type};
use petgraph::graph::NodeIndex;

use super::BlockId;

/// A node, and so the value that it computes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(super) u32);

impl NodeId {
    /// No node. It fills tables until their entries are known.
    pub const NONE: NodeId = NodeId(u32::MAX);

    /// A number below [`Dag::len`](super::Dag::len), for tables beside the DAG.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(super) fn vertex(self) -> NodeIndex {
        NodeIndex::new(self.index())
    }

    #[inline]
    pub(super) fn some(self) -> Option<NodeId> {
        (self != NodeId::NONE).then_some(self)
    }
}

/// All that identifies a node, beside its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Operation {
    pub opcode: Opcode,
    /// The type of the result, or of the first of several.
    pub ty: Type,
    pub flags: Flags,
    /// The value of a leaf, the attributes of an [`Access`](crate::Access), or what a target's node likes.
    pub payload: u64,
}

impl Operation {
    /// An operation with no flags and no payload.
    #[inline]
    pub fn new(opcode: Opcode, ty: Type) -> Operation {
        Operation { opcode, ty, flags: Flags::empty(), payload: 0 }
    }

    #[inline]
    #[must_use]
    pub fn with_flags(self, flags: Flags) -> Operation {
        Operation { flags, ..self }
    }

    #[inline]
    #[must_use]
    pub fn with_payload(self, payload: impl Into<u64>) -> Operation {
        Operation { payload: payload.into(), ..self }
    }
}

/// A node holds this many operands itself. With more, the first is where they start in the DAG's pool.
pub(super) const INLINE_OPERANDS: usize = 3;

/// An operation, its operands and its place.
#[derive(Clone, Debug)]
pub struct Node {
    pub opcode: Opcode,
    /// The type of the result, or of the first of several.
    pub ty: Type,
    pub flags: Flags,
    pub payload: u64,
    /// The properties of its opcode.
    pub properties: Properties,
    /// Where it is computed. A leaf has [`BlockId::NONE`].
    pub block: BlockId,
    /// The builder's number for the source instruction that it came from.
    pub origin: u32,
    /// How many operands of live nodes it is. Not counted for a leaf.
    pub uses: u32,
    pub(super) operand_count: u32,
    pub(super) operands: [NodeId; INLINE_OPERANDS],
    pub(super) previous: NodeId,
    pub(super) next: NodeId,
    pub(super) is_dead: bool,
    /// Whether it is new or has changed since the combiner saw it.
    pub(crate) is_dirty: bool,
    /// The last sweep that passed it.
    pub(crate) sweep: u8,
}

impl Node {
    /// All that identifies it, beside its operands.
    #[inline]
    pub fn operation(&self) -> Operation {
        Operation { opcode: self.opcode, ty: self.ty, flags: self.flags, payload: self.payload }
    }

    /// Whether it is a constant, a symbol or the like, with no operands and no block.
    #[inline]
    pub fn is_leaf(&self) -> bool {
        self.properties.contains(Properties::LEAF)
    }

    /// Whether its place among the other such nodes of its block matters.
    #[inline]
    pub fn is_chained(&self) -> bool {
        self.properties.intersects(Properties::CHAINED)
    }

    /// Whether it stays even if nothing uses it.
    #[inline]
    pub fn is_kept(&self) -> bool {
        self.properties.intersects(Properties::KEPT)
            || self.properties.contains(Properties::MEM_OPERAND) && !crate::Access::from(self.payload).is_simple()
    }

    /// Whether it has been replaced or removed.
    #[inline]
    pub fn is_dead(&self) -> bool {
        self.is_dead
    }
}
