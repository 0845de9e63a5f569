//! What the builder leaves to a target.
//!
//! A hook reaches the target's own state through [`Builder::target`], and adds its nodes at the DAG's cursor.

use dagsel_ir::{self as ir, Call, GlobalId, InlineAsm, Value};
use dagsel_isel::{Access, Flags, NodeId, Opcode, Result, Type, op};

use super::{Builder, Lanes};

/// A target's part in building the DAG of one function.
pub trait Target: Sized {
    /// The address space of stack slots. Only one thread sees it, so its atomics are plain accesses.
    const STACK_SPACE: u32;

    /// Starts the entry block, and calls [`Builder::define_argument`] for each parameter.
    fn arguments(builder: &mut Builder<'_, '_, Self>) -> Result;

    /// Returns from the function, and so ends the block.
    fn ret(builder: &mut Builder<'_, '_, Self>, value: Option<Value>) -> Result;

    /// Ends a block whose end is never reached.
    fn unreachable(builder: &mut Builder<'_, '_, Self>) {
        builder.dag.add(op::UNREACHABLE, Type::VOID, &[]);
    }

    /// Calls a pointer, or a global that is no intrinsic, and gives the lanes of the result.
    fn call(builder: &mut Builder<'_, '_, Self>, call: &Call<'_>, result: ir::Type) -> Result<Lanes>;

    /// Calls a function that the target has to link: one of libdevice, whose names start with `__nv_`, or one that
    /// [`routine_source`](super::routine_source) knows. All the types are scalars, and the call has no side effects.
    fn call_library(
        builder: &mut Builder<'_, '_, Self>,
        name: &str,
        arguments: &[(ir::Type, NodeId)],
        result: ir::Type,
    ) -> Result<NodeId>;

    /// Runs inline assembly, and gives the lanes of the result.
    fn inline_asm(
        builder: &mut Builder<'_, '_, Self>,
        asm: InlineAsm<'_>,
        call: &Call<'_>,
        result: ir::Type,
    ) -> Result<Lanes>;

    /// Whether calls of this `llvm.*` name, type suffixes included, go to [`Target::intrinsic`]. It is asked once.
    fn has_intrinsic(name: &str) -> bool;

    /// Builds a call that [`Target::has_intrinsic`] claimed. Its arguments have not been checked.
    fn intrinsic(builder: &mut Builder<'_, '_, Self>, name: &str, call: &Call<'_>, result: ir::Type) -> Result<Lanes>;

    /// The generic address of this function's variadic arguments, where each is aligned as its type requires.
    /// A `va_list` is such an address.
    fn variadic_arguments(builder: &mut Builder<'_, '_, Self>) -> Result<NodeId>;

    /// The address of a function, a variable or an alias, in the address space that the IR gives it.
    fn global_address(builder: &mut Builder<'_, '_, Self>, global: GlobalId) -> Result<NodeId>;

    /// Marks the current block, just after its phis, as the header of a loop that must not be unrolled.
    fn keep_loop_rolled(builder: &mut Builder<'_, '_, Self>);

    /// The most bytes that one such load or store moves: a power of two, from 4 to 32.
    fn widest_access(builder: &Builder<'_, '_, Self>, access: Access) -> u64;

    /// Whether an atomic node can be selected for values of `ty`. For an `atomic_*_parts` node that is the type of a
    /// half. What the target lacks is built from the narrowest `atomic_cmp_swap` that it has.
    fn has_atomic(builder: &Builder<'_, '_, Self>, opcode: Opcode, ty: Type, access: Access) -> bool;

    /// The fast-math flags that every operation of the function has, as under `"unsafe-fp-math"`.
    fn implied_flags(builder: &Builder<'_, '_, Self>) -> Flags;

    /// Whether `frem`, `fsin` and the like may stay in the DAG as nodes. Otherwise they are calls of a library.
    fn may_approximate(builder: &Builder<'_, '_, Self>, opcode: Opcode, ty: Type, flags: Flags) -> bool {
        flags.contains(Flags::AFN) && builder.engine.supports(opcode, ty, ty)
    }
}
