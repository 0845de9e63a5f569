//! The selected code of a function: instructions on virtual registers, in the order that they are printed.

use std::ops::Range;

use dagsel_dsl::meaning::Constant;
use dagsel_dsl::types::Type;

use crate::dag::{BlockId, NodeId};

/// A virtual register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Register {
    /// Its index among the tables' register classes.
    pub class: u8,
    /// Its number in that class, from 0.
    pub number: u32,
}

/// A result or an input of an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    Register(Register),
    Constant {
        ty: Type,
        bits: u64,
    },
    /// A leaf that is not a constant, such as a symbol or a label.
    Leaf(NodeId),
    /// An `OperandForm` and its own operands, which [`Code::form_operands`] gives.
    Form {
        form: u16,
        first: u32,
        count: u8,
    },
    /// The register of a node. [`Engine::select`](crate::Engine::select) leaves none of these.
    Value(NodeId),
}

impl From<Constant> for Operand {
    #[inline]
    fn from(Constant { ty, bits }: Constant) -> Operand {
        Operand::Constant { ty, bits: bits as u64 }
    }
}

/// One selected instruction.
#[derive(Clone, Debug)]
pub struct Instruction {
    /// Its index among the tables' instructions, or `None` for a node with `SDNPVerbatim`.
    pub id: Option<u16>,
    /// The node that it was selected for, or the phi that it copies to.
    pub node: NodeId,
    /// How many of its operands are results. They come first.
    pub results: u16,
    pub(crate) operands: Range<u32>,
}

/// A block of selected code.
#[derive(Clone, Debug)]
pub struct Block {
    pub id: BlockId,
    /// Whether some instruction names it, so that it needs a label.
    pub is_named: bool,
    pub(crate) instructions: Range<u32>,
}

/// The selected code of one function. Selecting into it again reuses its memory.
#[derive(Default)]
pub struct Code {
    pub(crate) blocks: Vec<Block>,
    pub(crate) instructions: Vec<Instruction>,
    pub(crate) operands: Vec<Operand>,
    pub(crate) register_counts: Vec<u32>,
    pub(crate) selection: crate::select::Selection,
}

impl Code {
    /// The blocks in the order of their layout.
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// The instructions of a block.
    #[inline]
    pub fn instructions(&self, block: &Block) -> &[Instruction] {
        &self.instructions[block.instructions.start as usize..block.instructions.end as usize]
    }

    /// The results and then the inputs of an instruction.
    #[inline]
    pub fn operands(&self, instruction: &Instruction) -> &[Operand] {
        &self.operands[instruction.operands.start as usize..instruction.operands.end as usize]
    }

    /// The operands of an [`Operand::Form`].
    #[inline]
    pub fn form_operands(&self, first: u32, count: u8) -> &[Operand] {
        &self.operands[first as usize..][..count.into()]
    }

    /// How many registers of each class are used.
    pub fn register_counts(&self) -> &[u32] {
        &self.register_counts
    }
}
