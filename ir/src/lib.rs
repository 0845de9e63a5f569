//! A fast reader for LLVM IR text and bitcode.
//!
//! [`Module::read`] indexes a module and skips the function bodies. [`Module::read_body`] then reads and verifies
//! one body into a reusable [`Body`], from any thread. A body that was read without error is well typed, and each
//! of its definitions dominates its uses.

mod annotations;
mod attributes;
mod bitcode;
mod body;
mod buffers;
mod check;
mod constant;
mod dominators;
mod error;
mod instruction;
mod layout;
pub mod limits;
mod metadata;
mod module;
mod text;
mod type_table;
mod types;

pub use attributes::{
    Access, CallingConvention, DenormalKind, DenormalMode, FunctionAttributes, FunctionFlags, MemoryEffects,
    ParameterAttributes, ParameterFlags, ValueRange,
};
pub use body::{BlockId, Body, Call, Callee, ControlFlowGraph, InstructionId, Value, ValueKind};
pub use buffers::{clear_table, clear_with_room};
pub use constant::{Constant, ConstantId, Constants, Expression, InlineAsm};
pub use dominators::Dominators;
pub use error::{Error, Position, Result};
pub use instruction::{AtomicOperation, Flags, Instruction, Opcode, Ordering, Predicate, Scope};
pub use layout::{Align, DataLayout};
pub use module::{
    FileId, Function, Global, GlobalId, GlobalKind, Linkage, Location, Module, Options, SourceFile, Variable,
    VariableFlags, Visibility,
};
pub use type_table::{Signature, Types};
pub use types::{Type, TypeKind};
