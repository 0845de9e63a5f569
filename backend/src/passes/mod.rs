//! The passes that need to see more of a function than a rule can. Each works on the DAG, in time near to linear.

mod addresses;
mod arguments;
mod loop_edges;
mod memory;
mod merge;
mod slots;
mod spaces;
mod walk;

use dagsel_ir::{Align, ParameterFlags};
use dagsel_isel::{Dag, Engine, NodeId, Result, Type};
use dagsel_patterns::nvptx::op as nvptx;

pub(crate) use self::memory::{address_index, split_offset};

/// A parameter that leads to memory.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Parameter {
    Pointer { value: NodeId, space: u32, flags: ParameterFlags },
    ByValue(ByValue),
}

/// A `byval` parameter.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ByValue {
    /// The cast of its address to the generic space.
    pub value: NodeId,
    pub bytes: u64,
    pub align: Align,
    pub flags: ParameterFlags,
    /// Whether the subtarget can give a kernel's parameter a generic address.
    pub can_cast: bool,
}

/// What is known of the memory at a `globaladdr`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Variable {
    pub is_constant: bool,
    /// Whether no other symbol, and no parameter of a kernel, can point into it.
    pub is_distinct: bool,
}

/// What the DAG does not say about its function.
pub(crate) struct Function<'a> {
    pub is_kernel: bool,
    pub parameters: &'a [Parameter],
    /// Takes the payload of a `globaladdr`.
    pub variable: &'a dyn Fn(u64) -> Variable,
    /// The type of a pointer into an address space.
    pub pointer_type: &'a dyn Fn(u32) -> Type,
}

/// The memory of the passes. Keep one for each thread.
#[derive(Default)]
pub(crate) struct Passes {
    slots: slots::SlotPromotion,
    arguments: arguments::Arguments,
    spaces: spaces::AddressSpaces,
    addresses: addresses::Addresses,
    counters: addresses::Counters,
    merger: merge::AccessMerger,
}

impl Passes {
    /// Settles where each access goes. Correctness depends on it, and it must come before any rule has run.
    pub fn lower_pointers(&mut self, dag: &mut Dag<'_>, function: &Function<'_>, optimise: bool) {
        if optimise {
            self.slots.run(dag);
        }
        if self.arguments.run(dag, function) && optimise {
            self.slots.run(dag);
        }
        let has_pointers = memory::has_pointers(dag);
        if has_pointers {
            self.spaces.run(dag, function);
        }
        if optimise {
            loop_edges::split(dag);
            if has_pointers {
                self.addresses.run(dag);
            }
            self.counters.run(dag, |dag| _ = dag.add(nvptx::KEEP_ROLLED, Type::VOID, &[]));
        }
    }

    /// Combines, and merges neighbouring accesses. The types must be legal.
    pub fn improve_accesses<'t>(&mut self, engine: &mut Engine<'t>, dag: &mut Dag<'t>) -> Result {
        engine.combine(dag)?;
        if self.merger.run(engine, dag) { engine.combine(dag) } else { Ok(()) }
    }
}
