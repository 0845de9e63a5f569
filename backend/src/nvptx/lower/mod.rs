//! PTX's part in building the DAG of a function.

mod arguments;
mod call;
mod copies;
mod inline_asm;
mod reflect;

use std::borrow::Cow;
use std::cell::Cell;

use dagsel_ir::{self as ir, Call, Function, FunctionAttributes, GlobalId, InlineAsm, Value, VariableFlags};
use dagsel_isel::{Access, Flags, NodeId, Opcode, Type, op};
use dagsel_patterns::nvptx::{op as nvptx, setting};
use rustc_hash::FxHashMap;

pub(super) use self::inline_asm::{Segment, Templates};
use super::abi::Layout;
use super::initialiser::{home_space, resolve_alias};
use super::program::{Program, Source, Symbol, Unit};
use super::subtarget::Subtarget;
use crate::build::{self, Lanes, Target};
use crate::error::Error;
use crate::passes::{Parameter, Variable};
use crate::pipeline::Lowered;
use crate::space;

type Builder<'a, 't, 'p> = build::Builder<'a, 't, Lowering<'p>>;
type Result<T = ()> = dagsel_isel::Result<T>;

/// A symbol that the DAG names. The payload of a `globaladdr` is its index in [`Lowering::references`].
pub(super) struct Reference<'p> {
    pub symbol: Symbol,
    pub name: Cow<'p, str>,
    /// Whether it has reached the text. Code that cannot run links nothing.
    pub is_printed: Cell<bool>,
}

/// One function while it is compiled: what its DAG is built from, and what its nodes refer to.
pub(super) struct Lowering<'p> {
    pub program: &'p Program<'p>,
    pub unit: Unit<'p>,
    pub function: &'p Function<'p>,
    pub symbol: &'p Symbol,
    pub name: Cow<'p, str>,
    pub layout: Layout,
    pub subtarget: Subtarget,
    pub references: Vec<Reference<'p>>,
    pub templates: Templates,
    pub exposes: Vec<GlobalId>,
    pub assumes_hidden: Vec<GlobalId>,
    /// A way out of the error that stopped the builder.
    pub help: Option<String>,
    parameters: Vec<Parameter>,
    copies: copies::Copies,
    reference_indices: FxHashMap<Symbol, u64>,
    implied_flags: Flags,
    variadic_arguments: Option<NodeId>,
    prototypes: u32,
}

impl<'p> Lowering<'p> {
    /// Readies function `id` of `unit` to be compiled as `symbol`.
    pub fn new(
        program: &'p Program<'p>,
        unit: Unit<'p>,
        id: GlobalId,
        symbol: &'p Symbol,
        mut subtarget: Subtarget,
    ) -> crate::Result<Self> {
        let function = unit.module.global(id).as_function().expect("only a function has a body");
        let (layout, is_raised) = program.layout(unit, id, function);
        layout.check(&mut subtarget)?;
        Ok(Lowering {
            program,
            unit,
            function,
            symbol,
            name: program.name(symbol),
            layout,
            subtarget,
            parameters: Vec::new(),
            copies: Default::default(),
            references: Vec::new(),
            templates: Templates::default(),
            exposes: Vec::new(),
            assumes_hidden: Vec::from_iter(is_raised.then_some(id)),
            help: None,
            reference_indices: FxHashMap::default(),
            implied_flags: implied_flags(&function.attributes),
            variadic_arguments: None,
            prototypes: 0,
        })
    }

    /// The payload of a `globaladdr` for a symbol.
    fn refer_to(&mut self, symbol: Symbol) -> u64 {
        *self.reference_indices.entry(symbol).or_insert_with_key(|symbol| {
            let name = self.program.name(symbol);
            self.references.push(Reference { symbol: symbol.clone(), name, is_printed: Cell::new(false) });
            self.references.len() as u64 - 1
        })
    }
}

/// The address of a function or a variable, and the space that it is in.
fn symbol_address(builder: &mut Builder, id: GlobalId) -> Result<(NodeId, u32)> {
    let (global, unit) = (builder.module.global(id), builder.target.unit);
    let symbol = builder.target.program.resolve(unit, id).map_err(|error| here(builder, *error))?;
    if unit.source == Source::Input && global.as_function().is_some() {
        builder.target.exposes.push(id);
    }
    let reference = builder.target.refer_to(symbol);
    let home = if global.as_variable().is_some() { home_space(global.address_space) } else { global.address_space };
    let address = builder.dag.leaf(op::GLOBALADDR, builder.pointer_type(home), reference);
    let handles = VariableFlags::TEXTURE | VariableFlags::SURFACE | VariableFlags::SAMPLER;
    let is_handle =
        home == space::GLOBAL && global.as_variable().is_some_and(|variable| variable.flags.intersects(handles));
    Ok((if is_handle { builder.dag.add(nvptx::HANDLE, Type::I64, &[address]) } else { address }, home))
}

impl Lowered for Lowering<'_> {
    fn complete(&self, dag: &mut dagsel_isel::Dag) -> Result {
        if self.function.is_kernel() {
            arguments::refuse_writes(dag)?;
        }
        self.copies.redirect(dag)
    }

    fn is_kernel(&self) -> bool {
        self.function.is_kernel()
    }

    fn parameters(&self) -> &[Parameter] {
        &self.parameters
    }

    fn variable(&self, payload: u64) -> Variable {
        let located = self.program.locate(&self.references[payload as usize].symbol);
        let Some(global) = located.map(|(unit, id)| unit.module.global(id)) else { return Variable::default() };
        Variable {
            is_constant: global.as_variable().is_some_and(|variable| variable.flags.contains(VariableFlags::CONSTANT)),
            // The host can pass the address of any other, and all dynamic shared memory starts at one place.
            is_distinct: home_space(global.address_space) == space::SHARED && !global.is_declaration(),
        }
    }
}

/// Turns an error about the module into one at the instruction that is being built.
fn here(builder: &mut Builder, Error { message, help, .. }: Error) -> Box<dagsel_isel::Error> {
    builder.target.help = help;
    builder.error(message)
}

/// Older front ends state fast-math flags for a whole function.
fn implied_flags(attributes: &FunctionAttributes) -> Flags {
    let of_attribute = |key: &str| match key {
        "unsafe-fp-math" => Flags::AFN | Flags::ARCP | Flags::CONTRACT | Flags::NSZ | Flags::REASSOC,
        "approx-func-fp-math" => Flags::AFN,
        "no-nans-fp-math" => Flags::NNAN,
        "no-infs-fp-math" => Flags::NINF,
        "no-signed-zeros-fp-math" => Flags::NSZ,
        _ => Flags::empty(),
    };
    attributes.strings.iter().filter(|(_, value)| value == "true").map(|(key, _)| of_attribute(key)).collect()
}

/// The handle of a texture, a surface or a sampler is the address of its variable, which is the last argument.
const HANDLE: &str = "llvm.nvvm.texsurf.handle";

impl Target for Lowering<'_> {
    const STACK_SPACE: u32 = space::LOCAL;

    fn arguments(builder: &mut build::Builder<'_, '_, Self>) -> Result {
        arguments::receive(builder);
        copies::copy_all(builder)
    }

    fn ret(builder: &mut build::Builder<'_, '_, Self>, value: Option<Value>) -> Result {
        arguments::give_result(builder, value)
    }

    fn call(builder: &mut build::Builder<'_, '_, Self>, call: &Call<'_>, result: ir::Type) -> Result<Lanes> {
        match call.callee {
            ir::Callee::Direct(id) if reflect::is_query(builder.module.global(id)) => {
                reflect::answer(builder, call, result)
            }
            _ => call::call(builder, call),
        }
    }

    fn call_library(
        builder: &mut build::Builder<'_, '_, Self>,
        name: &str,
        arguments: &[(ir::Type, NodeId)],
        result: ir::Type,
    ) -> Result<NodeId> {
        call::call_library(builder, name, arguments, result)
    }

    fn inline_asm(
        builder: &mut build::Builder<'_, '_, Self>,
        asm: InlineAsm<'_>,
        call: &Call<'_>,
        result: ir::Type,
    ) -> Result<Lanes> {
        inline_asm::lower(builder, asm, call, result)
    }

    fn has_intrinsic(name: &str) -> bool {
        name.starts_with(reflect::INTRINSIC) || name.starts_with(HANDLE)
    }

    fn intrinsic(
        builder: &mut build::Builder<'_, '_, Self>,
        name: &str,
        call: &Call<'_>,
        result: ir::Type,
    ) -> Result<Lanes> {
        if name.starts_with(reflect::INTRINSIC) {
            return reflect::answer(builder, call, result);
        }
        match call.arguments.last() {
            Some(&variable) if builder.body.type_of(variable).is_pointer() && result == ir::Type::I64 => {
                let handle = builder.scalar(variable)?;
                Ok(Lanes::from_slice(&[builder.zext_or_trunc(handle, Type::I64)]))
            }
            _ => Err(builder.error(format!("`{name}` takes a pointer and gives an i64"))),
        }
    }

    fn variadic_arguments(builder: &mut build::Builder<'_, '_, Self>) -> Result<NodeId> {
        builder.target.variadic_arguments.ok_or_else(|| builder.error("the function has no variadic arguments"))
    }

    fn global_address(builder: &mut build::Builder<'_, '_, Self>, global: GlobalId) -> Result<NodeId> {
        let (base, offset) = resolve_alias(builder.module, global).map_err(|error| here(builder, *error))?;
        let (mut address, home) = match builder.target.copies.address(base) {
            Some(copy) => (copy, home_space(builder.module.global(base).address_space)),
            None => symbol_address(builder, base)?,
        };
        let ty = builder.pointer_type(home);
        if offset != 0 {
            let offset = builder.dag.integer(ty, offset);
            let sum = dagsel_isel::Operation::new(op::ADD, ty).with_flags(Flags::POINTER);
            address = builder.dag.add_node(sum, &[address, offset]);
        }
        Ok(builder.cast_address(address, home, builder.module.global(global).address_space))
    }

    fn keep_loop_rolled(builder: &mut build::Builder<'_, '_, Self>) {
        builder.dag.add(nvptx::KEEP_ROLLED, Type::VOID, &[]);
    }

    fn widest_access(builder: &build::Builder<'_, '_, Self>, access: Access) -> u64 {
        builder.target.subtarget.widest_access(access)
    }

    fn has_atomic(builder: &build::Builder<'_, '_, Self>, opcode: Opcode, ty: Type, access: Access) -> bool {
        // Nothing can stand in for the 128-bit forms, and selecting them says what they need.
        let parts = [op::ATOMIC_LOAD_PARTS, op::ATOMIC_STORE_PARTS, op::ATOMIC_SWAP_PARTS, op::ATOMIC_CMP_SWAP_PARTS];
        if parts.contains(&opcode) {
            return ty == Type::I64;
        }
        builder.engine.supports(opcode, ty, builder.pointer_type(access.address_space))
    }

    fn implied_flags(builder: &build::Builder<'_, '_, Self>) -> Flags {
        builder.target.implied_flags
    }

    fn may_approximate(builder: &build::Builder<'_, '_, Self>, opcode: Opcode, ty: Type, flags: Flags) -> bool {
        let is_asked_for = opcode == op::FLOG2 && builder.engine.setting(setting::APPROXIMATE_LOG2) != 0;
        (is_asked_for || flags.contains(Flags::AFN)) && builder.engine.supports(opcode, ty, ty)
    }
}
