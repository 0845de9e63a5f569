//! One function's body, in buffers that serve for one function after another.

mod build;
mod verify;

use std::fmt;
use std::ops::Range;

use petgraph::graph::DiGraph;

use crate::attributes::{CallingConvention, FunctionFlags, MemoryEffects, ParameterAttributes, ValueRange};
use crate::constant::{Constant, ConstantId, Constants, InlineAsm};
use crate::dominators::Dominators;
use crate::instruction::Instruction;
use crate::metadata::Hints;
use crate::module::{GlobalId, Location};
use crate::types::Type;
use crate::{bitcode, text};

/// An instruction's place in [`Body::instructions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct InstructionId(pub u32);

/// A block's place in the input. The entry is block 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BlockId(pub u32);

impl InstructionId {
    /// The id as an index.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl BlockId {
    /// The entry block, which has no predecessors.
    pub const ENTRY: Self = Self(0);

    /// The id as an index.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// An operand, in 32 bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Value(u32);

/// What an operand refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueKind {
    /// The result of an instruction.
    Instruction(InstructionId),
    /// The function's parameter with this index.
    Argument(u32),
    /// A constant in [`Body::constants`]. The address of a global is one.
    Constant(ConstantId),
    /// A block.
    Block(BlockId),
}

impl Value {
    /// What this refers to.
    #[inline]
    pub fn kind(self) -> ValueKind {
        let index = self.0 >> 2;
        match self.0 & 3 {
            0 => ValueKind::Instruction(InstructionId(index)),
            1 => ValueKind::Argument(index),
            2 => ValueKind::Constant(ConstantId(index)),
            _ => ValueKind::Block(BlockId(index)),
        }
    }

    /// The function's parameter with this index.
    #[inline]
    pub fn argument(index: u32) -> Self {
        Self(index << 2 | 1)
    }

    /// The instruction whose result this is, if it is one.
    #[inline]
    pub fn as_instruction(self) -> Option<InstructionId> {
        (self.0 & 3 == 0).then_some(InstructionId(self.0 >> 2))
    }

    /// The constant that this is, if it is one.
    #[inline]
    pub fn as_constant(self) -> Option<ConstantId> {
        (self.0 & 3 == 2).then_some(ConstantId(self.0 >> 2))
    }

    /// The block that this is, if it is one.
    #[inline]
    pub fn as_block(self) -> Option<BlockId> {
        (self.0 & 3 == 3).then_some(BlockId(self.0 >> 2))
    }

    /// The block that an operand is known to be, by its place in a branch or a phi.
    #[inline]
    pub fn block(self) -> BlockId {
        debug_assert!(self.as_block().is_some());
        BlockId(self.0 >> 2)
    }
}

impl From<InstructionId> for Value {
    #[inline]
    fn from(id: InstructionId) -> Self {
        Self(id.0 << 2)
    }
}

impl From<ConstantId> for Value {
    #[inline]
    fn from(id: ConstantId) -> Self {
        Self(id.0 << 2 | 2)
    }
}

impl From<BlockId> for Value {
    #[inline]
    fn from(id: BlockId) -> Self {
        Self(id.0 << 2 | 3)
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind().fmt(out)
    }
}

/// What a call calls.
#[derive(Clone, Copy, Debug)]
pub enum Callee<'b> {
    /// A global, which is nearly always a function. Its type may differ from the call's.
    Direct(GlobalId),
    /// Any other pointer.
    Indirect(Value),
    /// Inline assembly.
    Asm(InlineAsm<'b>),
}

/// The parts of a `call`. Its attributes are those of the call site, without the callee's.
#[derive(Clone, Copy, Debug)]
pub struct Call<'b> {
    /// What is called.
    pub callee: Callee<'b>,
    /// The function type that it is called as.
    pub function_type: Type,
    /// The arguments, variadic ones included.
    pub arguments: &'b [Value],
    /// The calling convention.
    pub convention: CallingConvention,
    /// The attributes that are present or absent.
    pub flags: FunctionFlags,
    /// The memory that it may touch.
    pub memory: MemoryEffects,
    /// The result's attributes and then the arguments', as far as any has some.
    attributes: &'b [ParameterAttributes],
}

impl<'b> Call<'b> {
    /// The attributes of the result.
    #[inline]
    pub fn result_attributes(&self) -> &'b ParameterAttributes {
        self.attributes.first().unwrap_or(&ParameterAttributes::NONE)
    }

    /// The attributes of an argument.
    #[inline]
    pub fn argument_attributes(&self, index: usize) -> &'b ParameterAttributes {
        self.attributes.get(index + 1).unwrap_or(&ParameterAttributes::NONE)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct CallDetails {
    pub convention: CallingConvention,
    pub flags: FunctionFlags,
    pub memory: MemoryEffects,
    pub attributes: Range<u32>,
}

/// The blocks and branches of a body. Node `n` is block `n`, and each block operand of a terminator is an edge.
pub type ControlFlowGraph = DiGraph<(), ()>;

/// A verified function body, filled by [`Module::read_body`](crate::Module::read_body).
///
/// Blocks and instructions are in the order of the input, so a use may come before its definition. They never do
/// in [`Body::reverse_post_order`], phis aside. Unreachable blocks are kept and need not obey dominance.
#[derive(Default)]
pub struct Body {
    pub(crate) argument_types: Vec<Type>,
    pub(crate) instructions: Vec<Instruction>,
    /// One past the last instruction of each block.
    pub(crate) block_ends: Vec<u32>,
    pub(crate) operands: Vec<Value>,
    pub(crate) constants: Constants,
    /// Lists of indices, each after its length.
    pub(crate) indices: Vec<u32>,
    pub(crate) calls: Vec<CallDetails>,
    pub(crate) call_attributes: Vec<ParameterAttributes>,
    pub(crate) ranges: Vec<(InstructionId, ValueRange)>,
    pub(crate) accuracies: Vec<(InstructionId, f32)>,
    pub(crate) function_location: u32,
    /// Bitcode has its debug locations in the body. Number `n` is entry `n - 1`.
    pub(crate) locations: Vec<Location>,
    pub(crate) graph: ControlFlowGraph,
    pub(crate) dominators: Dominators,
    pub(crate) hints: Hints,
    verifier: verify::Scratch,
    pub(crate) text_scratch: Option<Box<text::Scratch>>,
    pub(crate) bitcode_scratch: Option<Box<bitcode::Scratch>>,
}

impl Body {
    /// In a shuffle's mask, a lane that is poison.
    pub const POISON_LANE: u32 = u32::MAX;

    /// The types of the function's parameters.
    #[inline]
    pub fn argument_types(&self) -> &[Type] {
        &self.argument_types
    }

    /// Names the line where the function's scope opens, as [`Instruction::location`] does; 0 without `!dbg`.
    #[inline]
    pub fn function_location(&self) -> u32 {
        self.function_location
    }

    /// Every instruction, block after block.
    #[inline]
    pub fn instructions(&self) -> &[Instruction] {
        &self.instructions
    }

    /// One instruction.
    #[inline]
    pub fn instruction(&self, id: InstructionId) -> &Instruction {
        &self.instructions[id.index()]
    }

    /// How many blocks there are.
    #[inline]
    pub fn block_count(&self) -> usize {
        self.block_ends.len()
    }

    /// Every block, in the order of the input.
    #[inline]
    pub fn blocks(&self) -> impl DoubleEndedIterator<Item = BlockId> + ExactSizeIterator + use<> {
        (0..self.block_ends.len() as u32).map(BlockId)
    }

    /// Where a block is in [`Body::instructions`]. Its phis come first and its terminator last.
    #[inline]
    pub fn block_range(&self, block: BlockId) -> Range<usize> {
        let start = block.index().checked_sub(1).map_or(0, |previous| self.block_ends[previous]);
        start as usize..self.block_ends[block.index()] as usize
    }

    /// The instructions of a block, with their ids.
    #[inline]
    pub fn block(&self, block: BlockId) -> impl DoubleEndedIterator<Item = (InstructionId, &Instruction)> {
        let range = self.block_range(block);
        range.clone().map(|index| InstructionId(index as u32)).zip(&self.instructions[range])
    }

    /// The last instruction of a block.
    #[inline]
    pub fn terminator(&self, block: BlockId) -> &Instruction {
        &self.instructions[self.block_ends[block.index()] as usize - 1]
    }

    /// The blocks that a block branches to, in the order of its terminator's operands and with repeats.
    #[inline]
    pub fn successors(&self, block: BlockId) -> impl Iterator<Item = BlockId> {
        self.operands(self.terminator(block)).iter().filter_map(|operand| operand.as_block())
    }

    /// The operands of an instruction, as its [`Opcode`](crate::Opcode) describes them.
    #[inline]
    pub fn operands(&self, instruction: &Instruction) -> &[Value] {
        &self.operands[instruction.first_operand as usize..][..instruction.operand_count as usize]
    }

    /// The incoming values of a phi, with their blocks.
    #[inline]
    pub fn incoming(&self, phi: &Instruction) -> impl ExactSizeIterator<Item = (Value, BlockId)> {
        self.operands(phi).as_chunks().0.iter().map(|&[value, block]| (value, block.block()))
    }

    /// The cases of a `switch`, which are distinct integers, with their blocks.
    #[inline]
    pub fn cases(&self, switch: &Instruction) -> impl ExactSizeIterator<Item = (ConstantId, BlockId)> {
        self.operands(switch)[2..].as_chunks().0.iter().map(|&[case, block]| (ConstantId(case.0 >> 2), block.block()))
    }

    /// The path of `extractvalue` or `insertvalue`, or the mask of `shufflevector` (see [`Body::POISON_LANE`]).
    #[inline]
    pub fn indices(&self, instruction: &Instruction) -> &[u32] {
        self.indices_at(instruction.details)
    }

    #[inline]
    fn indices_at(&self, start: u32) -> &[u32] {
        &self.indices[start as usize + 1..][..self.indices[start as usize] as usize]
    }

    /// The parts of a `call`.
    #[inline(always)]
    pub fn call(&self, instruction: &Instruction) -> Call<'_> {
        let CallDetails { convention, flags, memory, ref attributes } = self.calls[instruction.details as usize];
        let (arguments, callee) = self.operands(instruction).split_at(instruction.operand_count as usize - 1);
        let callee = match self.constant(callee[0]) {
            Some(Constant::Global(global)) => Callee::Direct(global),
            Some(Constant::InlineAsm(asm)) => Callee::Asm(asm),
            _ => Callee::Indirect(callee[0]),
        };
        let attributes = &self.call_attributes[attributes.start as usize..attributes.end as usize];
        Call { callee, function_type: instruction.source_type, arguments, convention, flags, memory, attributes }
    }

    /// The `!range` of a load. Several intervals become one that covers them. A call has its range among its
    /// [`Call::result_attributes`].
    #[inline]
    pub fn range(&self, load: InstructionId) -> Option<ValueRange> {
        find(&self.ranges, load)
    }

    /// The error that `!fpmath` allows an instruction, in units in the last place.
    #[inline]
    pub fn accuracy(&self, instruction: InstructionId) -> Option<f32> {
        find(&self.accuracies, instruction)
    }

    /// The constants that operands refer to.
    #[inline]
    pub fn constants(&self) -> &Constants {
        &self.constants
    }

    /// What an operand is, if it is a constant.
    #[inline]
    pub fn constant(&self, value: Value) -> Option<Constant<'_>> {
        value.as_constant().map(|id| self.constants.get(id))
    }

    /// The value of an operand, if [`Constants::integer`] knows it.
    #[inline]
    pub fn integer(&self, value: Value) -> Option<u64> {
        self.constants.integer(value.as_constant()?)
    }

    /// The type of an operand.
    #[inline(always)]
    pub fn type_of(&self, value: Value) -> Type {
        // One `match` on all four kinds would jump through a table.
        match value.as_instruction() {
            Some(id) => self.instructions[id.index()].ty,
            None => self.type_of_leaf(value),
        }
    }

    #[inline(never)]
    fn type_of_leaf(&self, value: Value) -> Type {
        match value.kind() {
            ValueKind::Argument(index) => self.argument_types[index as usize],
            ValueKind::Constant(id) => self.constants.type_of(id),
            _ => Type::LABEL,
        }
    }

    /// The control-flow graph.
    #[inline]
    pub fn graph(&self) -> &ControlFlowGraph {
        &self.graph
    }

    /// The dominator tree, whose nodes are the blocks' numbers.
    #[inline]
    pub fn dominators(&self) -> &Dominators {
        &self.dominators
    }

    /// The reachable blocks, each after its dominators.
    #[inline]
    pub fn reverse_post_order(&self) -> impl DoubleEndedIterator<Item = BlockId> + ExactSizeIterator {
        self.dominators.reverse_post_order().iter().map(|&block| BlockId(block))
    }
}

#[inline]
fn find<T: Copy>(sorted: &[(InstructionId, T)], id: InstructionId) -> Option<T> {
    sorted.binary_search_by_key(&id, |entry| entry.0).ok().map(|index| sorted[index].1)
}
