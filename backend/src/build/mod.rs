//! Translates a function's IR to a DAG, for any target.

mod target;

use dagsel_ir::{self as ir, Body, Module, Value};
use dagsel_isel::{Access, Dag, Engine, Error, NodeId, Result, Type};
use smallvec::SmallVec;
pub use target::Target;

/// The scalars of an IR value, in order. Aggregates and vectors are flattened, and a pointer is an integer.
pub type Lanes = SmallVec<[NodeId; 8]>;

/// A scalar or a vector inside a type.
#[derive(Clone, Copy, Debug)]
pub struct Leaf {
    pub ty: ir::Type,
    /// Its distance in bytes from the start of the whole.
    pub offset: u64,
}

/// Where an access goes. The builder sets the access's `element_log2` itself.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub address: NodeId,
    pub access: Access,
}

impl Place {
    /// Ordinary memory at an address with this alignment.
    pub fn new(address: NodeId, space: u32, align: ir::Align) -> Place { unimplemented!() }
}

/// The builder's memory. Keep one for each thread and target.
#[derive(Default)]
pub struct Buffers {}

/// Builds one function.
pub struct Builder<'a, 't, T> {
    pub target: &'a mut T,
    pub dag: &'a mut Dag<'t>,
    pub engine: &'a Engine<'t>,
    pub module: &'a Module<'a>,
    pub body: &'a Body,
}

/// The text of an IR module that defines the routine `name`, if there is one. It has no data layout, and may call
/// other routines through the builder.
pub fn routine_source(name: &str) -> Option<String> { unimplemented!() }

/// Replaces the contents of `dag` with `body`, not yet sealed. A node's origin is the index of its IR instruction.
pub fn build<'t, T: Target>(target: &mut T, module: &Module<'_>, body: &Body, engine: &Engine<'t>, dag: &mut Dag<'t>, buffers: &mut Buffers) -> Result { unimplemented!() }

impl<T: Target> Builder<'_, '_, T> {
    /// An error at the instruction that is being built.
    pub fn error(&self, message: impl Into<String>) -> Box<Error> { unimplemented!() }
    /// Gives a parameter its value.
    pub fn define_argument(&mut self, index: usize, lanes: &[NodeId]) { unimplemented!() }
    /// The node of an operand that is one integer, float or pointer.
    pub fn scalar(&mut self, value: Value) -> Result<NodeId> { unimplemented!() }
    /// The lanes of any operand.
    pub fn lanes(&mut self, value: Value) -> Result<Lanes> { unimplemented!() }
    /// The type of a scalar's node, or of each lane of a vector. An `fp128` is an `i128`.
    pub fn lane_type(&self, ty: ir::Type) -> Type { unimplemented!() }
    /// The integer that holds a pointer.
    pub fn pointer_type(&self, space: u32) -> Type { unimplemented!() }
    /// The scalars and vectors of a type, in the order of its lanes.
    pub fn leaves(&self, ty: ir::Type) -> SmallVec<[Leaf; 8]> { unimplemented!() }
    /// Loads a value of any type, in the fewest accesses that touch only its own bytes.
    pub fn load(&mut self, ty: ir::Type, place: Place) -> Lanes { unimplemented!() }
    /// Stores a value of any type, likewise.
    pub fn store(&mut self, ty: ir::Type, lanes: &[NodeId], place: Place) { unimplemented!() }
    /// Copies bytes in straight code, with constant offsets.
    pub fn copy_unrolled(&mut self, to: Place, from: Place, bytes: u64) { unimplemented!() }
    /// Copies bytes between places that do not overlap. A long copy is a loop, and leaves the cursor in a new block.
    pub fn copy(&mut self, to: Place, from: Place, bytes: u64) { unimplemented!() }
    /// The place so many bytes further on.
    pub fn advance(&mut self, place: Place, bytes: u64) -> Place { unimplemented!() }
    /// Reserves memory in the frame, and gives its place in [`Target::STACK_SPACE`].
    pub fn stack_slot(&mut self, bytes: u64, align: ir::Align) -> Place { unimplemented!() }
    /// An `addrspacecast`, or the address itself if the spaces are the same.
    pub fn cast_address(&mut self, address: NodeId, from: u32, to: u32) -> NodeId { unimplemented!() }
    /// Extends with zeros, truncates, or does nothing.
    pub fn zext_or_trunc(&mut self, node: NodeId, ty: Type) -> NodeId { unimplemented!() }
    /// Extends the sign, truncates, or does nothing.
    pub fn sext_or_trunc(&mut self, node: NodeId, ty: Type) -> NodeId { unimplemented!() }
    /// A `bitcast`, or the node itself if it has that type.
    pub fn bitcast(&mut self, node: NodeId, ty: Type) -> NodeId { unimplemented!() }
    /// The bits of some lanes of one type, lowest first, as one value of `ty`: a packed type, or any other of that size.
    pub fn pack(&mut self, lanes: &[NodeId], ty: Type) -> NodeId { unimplemented!() }
    /// Cuts a value into lanes of a type whose size divides its own, and appends them.
    pub fn unpack(&mut self, node: NodeId, lane: Type, lanes: &mut Lanes) { unimplemented!() }
}
