//! A table-driven DAG combiner, legaliser and instruction selector. It knows no target.
//!
//! A target is a set of TableGen rules, which [`target!`] compiles to [`Tables`]. To compile a function, build it in a
//! [`Dag`] and seal that, run the stages of an [`Engine`] on it, and print the [`Code`] with a [`Printer`].

mod access;
mod bits;
mod code;
mod combine;
mod dag;
mod engine;
mod error;
mod evaluate;
mod fold;
mod legalize_types;
mod lost_edges;
mod matcher;
mod print;
mod select;
mod trace;
mod users;

pub use access::{Access, Ordering, Scope, load_opcode, store_opcode};
pub use bits::KnownBits;
pub use code::{Block, Code, Instruction, Operand, Register};
pub use dag::{BlockId, Dag, Node, NodeId, Operation, StackSlot};
pub use dagsel_dsl::meaning::Constant;
pub use dagsel_dsl::table::{self, Opcode, Properties, Tables};
pub use dagsel_dsl::types::{Flags, Type, TypeSet};
pub use dagsel_macros::target;
pub use engine::{Engine, Predicate, Setting};
pub use error::{Error, Result};
pub use print::{Printer, Syntax};
pub use trace::{Attempt, Firing, Trace};

/// The opcodes of the prelude's nodes, which are the same on every target.
pub mod op {
    use crate::Opcode;

    dagsel_macros::prelude_opcodes!();
}
