//! Constants, symbols and stack slots: nodes with no operands and no block, each made once.

use std::hash::BuildHasher;
use std::ops::Range;

use dagsel_dsl::meaning::Constant;
use dagsel_dsl::table::Opcode;
use dagsel_dsl::types::Type;
use dagsel_ir::clear_table;
use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::values::widen;
use super::{Dag, NodeId, Operation};
use crate::op;

/// Memory in the function's frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StackSlot {
    pub size: u64,
    pub alignment: u64,
}

/// The `i32` constants below this, which are every condition and most shifts, are found without hashing.
const SMALL: usize = 32;

#[derive(Default)]
pub(super) struct Leaves {
    /// Each with its hash, so that the table can grow without reading the nodes.
    nodes: HashTable<(u32, NodeId)>,
    small: [Option<NodeId>; SMALL],
    /// The payload of a constant of over 64 bits is an index here.
    wide: Vec<u128>,
    wide_indices: FxHashMap<u128, u64>,
    /// The payload of an `externalsym` is a range of this.
    text: String,
    stack_slots: Vec<StackSlot>,
}

impl Leaves {
    pub fn clear(&mut self) {
        clear_table(&mut self.nodes);
        self.small = [None; SMALL];
        self.wide.clear();
        self.wide_indices.clear();
        self.text.clear();
        self.stack_slots.clear();
    }
}

impl Dag<'_> {
    /// The leaf with this opcode, type and payload. A block's is its [`Dag::label`].
    pub fn leaf(&mut self, opcode: Opcode, ty: Type, payload: u64) -> NodeId {
        let operation = Operation::new(opcode, ty).with_payload(payload);
        let hash = FxBuildHasher.hash_one((payload, u32::from(opcode.0) << 16 | ty.code() as u32)) as u32;
        let is_same = |&(other, leaf): &(u32, NodeId)| other == hash && self[leaf].operation() == operation;
        if let Some(&(_, leaf)) = self.leaves.nodes.find(widen(hash), is_same) {
            return leaf;
        }
        let leaf = self.allocate(operation);
        self.leaves.nodes.insert_unique(widen(hash), (hash, leaf), |&(hash, _)| widen(hash));
        leaf
    }

    /// The constant with the low bits of `bits`. Above 128 bits it is a `sext` of one, at the cursor.
    #[inline]
    pub fn constant(&mut self, ty: Type, bits: u128) -> NodeId {
        if ty == Type::I32 && bits < SMALL as u128 {
            let leaf = self.leaves.small[bits as usize].unwrap_or_else(|| self.leaf(op::IMM, ty, bits as u64));
            *self.leaves.small[bits as usize].insert(leaf)
        } else if ty.bits() <= u64::BITS {
            self.leaf(op::IMM, ty, (bits & ty.mask()) as u64)
        } else {
            self.wide_constant(ty, bits & ty.mask())
        }
    }

    fn wide_constant(&mut self, ty: Type, bits: u128) -> NodeId {
        if ty.bits() > Constant::MAX_BITS {
            let narrow = self.wide_constant(Type::I128, bits);
            return self.add(op::SEXT, ty, &[narrow]);
        }
        let Leaves { wide, wide_indices, .. } = &mut self.leaves;
        let index = *wide_indices.entry(bits).or_insert_with(|| {
            wide.push(bits);
            wide.len() as u64 - 1
        });
        self.leaf(op::IMM, ty, index)
    }

    /// A signed constant.
    #[inline]
    pub fn integer(&mut self, ty: Type, value: i64) -> NodeId {
        self.constant(ty, value as u128)
    }

    /// The value of a node, if it is a constant.
    #[inline]
    pub fn constant_value(&self, node: NodeId) -> Option<Constant> {
        let node = &self[node];
        (node.opcode == op::IMM).then(|| {
            let is_wide = node.ty.bits() > u64::BITS;
            Constant {
                ty: node.ty,
                bits: if is_wide { self.leaves.wide[node.payload as usize] } else { node.payload.into() },
            }
        })
    }

    /// A value whose bits do not matter.
    pub fn undef(&mut self, ty: Type) -> NodeId {
        self.leaf(op::UNDEF, ty, 0)
    }

    /// A new `externalsym`, which is printed as `text`. Keep the node to refer to the same symbol again.
    pub fn symbol(&mut self, ty: Type, text: impl std::fmt::Display) -> NodeId {
        use std::fmt::Write;
        let start = self.leaves.text.len() as u64;
        write!(self.leaves.text, "{text}").expect("a string takes any text");
        self.allocate(Operation::new(op::EXTERNALSYM, ty).with_payload(start << 32 | self.leaves.text.len() as u64))
    }

    /// The text of an `externalsym`.
    pub fn symbol_text(&self, symbol: NodeId) -> &str {
        let payload = self[symbol].payload;
        &self.leaves.text[Range { start: (payload >> 32) as usize, end: payload as u32 as usize }]
    }

    /// Reserves memory in the frame, and gives its `frameindex`, whose payload is its index in [`Dag::stack_slots`].
    pub fn add_stack_slot(&mut self, pointer: Type, slot: StackSlot) -> NodeId {
        self.leaves.stack_slots.push(slot);
        self.leaf(op::FRAMEINDEX, pointer, self.leaves.stack_slots.len() as u64 - 1)
    }

    /// All the memory that was reserved in the frame, whether or not it is still used.
    pub fn stack_slots(&self) -> &[StackSlot] {
        &self.leaves.stack_slots
    }

    /// The same, for raising alignments.
    pub fn stack_slots_mut(&mut self) -> &mut [StackSlot] {
        &mut self.leaves.stack_slots
    }
}
