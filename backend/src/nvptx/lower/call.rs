//! Calls, as the steps that `calls.td` selects.

use std::fmt;

use dagsel_ir::{self as ir, Align, Call, Callee, FunctionFlags, GlobalId, ParameterAttributes, Signature};
use dagsel_isel::{NodeId, Type, op};
use dagsel_patterns::nvptx::op as nvptx;
use smallvec::SmallVec;

use super::{Builder, Lowering, Result, arguments, here};
use crate::build::{Lanes, Place, Target};
use crate::error::Error;
use crate::nvptx::abi::{self, Convention, Layout, Slot};
use crate::nvptx::initialiser::resolve_alias;
use crate::nvptx::print;
use crate::nvptx::program::Symbol;
use crate::space;

/// Where a call goes.
enum Destination {
    /// To a function whose declaration has the call's layout.
    Function(NodeId),
    /// To an address, through a prototype.
    Pointer { address: NodeId, never_returns: bool },
}

/// What fills a slot.
enum Argument {
    Value(Lanes),
    /// The memory that a `byval` pointer points to.
    Memory(Place),
}

/// Builds a call of the IR.
pub fn call(builder: &mut Builder, call: &Call) -> Result<Lanes> {
    let (module, options) = (builder.module, builder.target.program.options);
    let signature = module.types().signature(call.function_type);
    // A call site need not repeat the attributes of a callee of its own type.
    let declared = match call.callee {
        Callee::Direct(id) if module.global(id).value_type == call.function_type => module.global(id).as_function(),
        _ => None,
    };
    let attributes = |index: Option<usize>| {
        let stated = index.map_or(call.result_attributes(), |index| call.argument_attributes(index));
        let inherited = declared.zip(index).map(|(function, index)| function.parameter_attributes(index));
        let says_how = |attributes: &ParameterAttributes| attributes.flags.intersects(Slot::PASSING);
        inherited.filter(|&inherited| says_how(inherited) && !says_how(stated)).unwrap_or(stated)
    };
    let mut layout = Layout::new(signature, attributes, Convention::Device, module.types(), options);
    layout.check(&mut builder.target.subtarget).map_err(|error| here(builder, *error))?;
    let destination = destination(builder, call, &mut layout)?;

    let mut filling = SmallVec::<[Argument; 4]>::new();
    for slot in &layout.parameters {
        filling.push(if slot.index == signature.parameters.len() {
            Argument::Value(Lanes::from_slice(&[pack_variadic(builder, call, slot.index)?]))
        } else {
            argument(builder, call.arguments[slot.index], attributes(Some(slot.index)))?
        });
    }
    Ok(emit(builder, &layout, &destination, &filling))
}

/// Builds a call of libdevice or of a routine.
pub fn call_library(
    builder: &mut Builder,
    name: &str,
    values: &[(ir::Type, NodeId)],
    result: ir::Type,
) -> Result<NodeId> {
    let program = builder.target.program;
    let parameters: SmallVec<[ir::Type; 4]> = values.iter().map(|&(ty, _)| ty).collect();
    let signature = Signature { result, parameters: &parameters, variadic: false };
    let plain = |_| &ParameterAttributes::NONE;
    let mut layout = Layout::new(signature, plain, Convention::Device, builder.module.types(), program.options);
    let reference = (program.library_function(name))
        .and_then(|symbol| builder.target.direct_callee(symbol, &mut layout))
        .and_then(|reference| reference.ok_or_else(|| Error::new(format!("`{name}` does not have its usual type"))))
        .map_err(|error| here(builder, *error))?;
    let destination = Destination::Function(builder.dag.leaf(op::GLOBALADDR, Type::I64, reference));
    let filling: SmallVec<[Argument; 4]> =
        values.iter().map(|&(_, node)| Argument::Value(Lanes::from_slice(&[node]))).collect();
    Ok(emit(builder, &layout, &destination, &filling)[0])
}

fn destination(builder: &mut Builder, call: &Call, layout: &mut Layout) -> Result<Destination> {
    let address = match call.callee {
        Callee::Direct(id) => match builder.target.direct_global(id, layout).map_err(|error| here(builder, *error))? {
            Some(reference) => {
                return Ok(Destination::Function(builder.dag.leaf(op::GLOBALADDR, Type::I64, reference)));
            }
            None => Lowering::global_address(builder, id)?,
        },
        Callee::Indirect(pointer) => builder.scalar(pointer)?,
        Callee::Asm(_) => unreachable!("inline assembly has a hook of its own"),
    };
    let never_returns = call.flags.contains(FunctionFlags::NO_RETURN);
    Ok(Destination::Pointer { address: builder.zext_or_trunc(address, Type::I64), never_returns })
}

impl Lowering<'_> {
    fn direct_global(&mut self, id: GlobalId, layout: &mut Layout) -> crate::Result<Option<u64>> {
        match resolve_alias(self.unit.module, id)? {
            (base, 0) => self.direct_callee(self.program.resolve(self.unit, base)?, layout),
            _ => Ok(None),
        }
    }

    /// The reference to a symbol if a call with this layout can name it, which then takes on its alignments.
    fn direct_callee(&mut self, symbol: Symbol, layout: &mut Layout) -> crate::Result<Option<u64>> {
        if let Some((unit, id)) = self.program.locate(&symbol) {
            let global = unit.module.global(id);
            let Some(function) = global.as_function() else { return Ok(None) };
            if function.is_kernel() {
                return Err(Error::new(format!(
                    "`@{}` is a kernel, which can be launched but not called",
                    global.name
                )));
            }
            let (declared, is_raised) = self.program.layout(unit, id, function);
            if !layout.adapt_to(&declared) {
                return Ok(None);
            }
            self.assumes_hidden.extend(is_raised.then_some(id));
        }
        Ok(Some(self.refer_to(symbol)))
    }
}

fn argument(builder: &mut Builder, value: ir::Value, attributes: &ParameterAttributes) -> Result<Argument> {
    let Some(pointee) = attributes.by_value() else { return builder.lanes(value).map(Argument::Value) };
    let align = attributes.align.unwrap_or(builder.module.types().align(pointee));
    Ok(Argument::Memory(Place::new(builder.scalar(value)?, builder.body.type_of(value).address_space(), align)))
}

/// Lays out the arguments from the `first` on in the frame, and gives their generic address.
fn pack_variadic(builder: &mut Builder, call: &Call, first: usize) -> Result<NodeId> {
    let types = builder.module.types();
    let (mut size, mut align) = (0u64, Align::ONE);
    let mut members = SmallVec::<[(usize, ir::Type, u64); 8]>::new();
    for (index, &value) in call.arguments.iter().enumerate().skip(first) {
        let ty = call.argument_attributes(index).by_value().unwrap_or(builder.body.type_of(value));
        let offset = types.align(ty).round_up(size);
        members.push((index, ty, offset));
        (size, align) = (offset + types.size(ty), align.max(types.align(ty)));
        abi::check_size(size).map_err(|error| here(builder, *error))?;
    }
    if size == 0 {
        return Ok(builder.dag.constant(Type::I64, 0));
    }
    let buffer = builder.stack_slot(size, align);
    for (index, ty, offset) in members {
        let place = builder.advance(buffer, offset);
        match argument(builder, call.arguments[index], call.argument_attributes(index))? {
            Argument::Value(lanes) => builder.store(ty, &lanes, place),
            Argument::Memory(from) => builder.copy_unrolled(place, from, types.size(ty)),
        }
    }
    Ok(builder.cast_address(buffer.address, space::LOCAL, space::GENERIC))
}

/// Adds the steps of a call, and gives the lanes of its result.
fn emit(builder: &mut Builder, layout: &Layout, destination: &Destination, filling: &[Argument]) -> Lanes {
    let prefix = builder.target.program.names.local_prefix;
    builder.dag.add(nvptx::CALL_BEGIN, Type::VOID, &[]);
    let symbols: SmallVec<[NodeId; 8]> = (layout.parameters.iter().enumerate())
        .map(|(position, slot)| declare(builder, slot, format_args!("{prefix}param{position}")))
        .collect();
    let result = layout.result.map(|slot| (slot, declare(builder, &slot, format_args!("{prefix}retval0"))));

    for ((slot, &symbol), argument) in layout.parameters.iter().zip(&symbols).zip(filling) {
        match argument {
            Argument::Value(lanes) => arguments::write(builder, slot, symbol, lanes),
            Argument::Memory(from) => builder.copy_unrolled(arguments::place(slot, symbol), *from, slot.size),
        }
    }
    transfer(builder, layout, destination);
    let lanes = result.map(|(slot, symbol)| arguments::read(builder, &slot, symbol, false));
    builder.dag.add(nvptx::CALL_END, Type::VOID, &[]);
    lanes.unwrap_or_default()
}

fn declare(builder: &mut Builder, slot: &Slot, name: fmt::Arguments) -> NodeId {
    let dag = &mut *builder.dag;
    let symbol = dag.symbol(Type::I64, name);
    if slot.is_scalar {
        let bits = dag.constant(Type::I32, (8 * slot.size).into());
        dag.add(nvptx::DECLARE_SCALAR_PARAM, Type::VOID, &[symbol, bits]);
    } else {
        let [align, size] = [slot.align.bytes(), slot.size].map(|number| dag.constant(Type::I32, number.into()));
        dag.add(nvptx::DECLARE_BYTES_PARAM, Type::VOID, &[symbol, align, size]);
    }
    symbol
}

/// Adds the `call` instruction itself.
fn transfer(builder: &mut Builder, layout: &Layout, destination: &Destination) {
    let (dag, lowering) = (&mut *builder.dag, &mut *builder.target);
    let prefix = lowering.program.names.local_prefix;
    let returned = fmt::from_fn(|out| layout.result.map_or(Ok(()), |_| write!(out, "({prefix}retval0), ")));
    let names = fmt::from_fn(|out| {
        (0..layout.parameters.len())
            .try_for_each(|position| write!(out, "{}{prefix}param{position}", if position == 0 { "" } else { ", " }))
    });
    let (returned, names) = (dag.symbol(Type::I64, returned), dag.symbol(Type::I64, names));
    match *destination {
        Destination::Function(callee) => dag.add(nvptx::CALL_DIRECT, Type::VOID, &[returned, callee, names]),
        Destination::Pointer { address, never_returns } => {
            let prototype = dag.symbol(Type::I64, format_args!("{prefix}prototype_{}", lowering.prototypes));
            lowering.prototypes += 1;
            let signature = dag.symbol(Type::I64, print::prototype(lowering.program, layout, never_returns));
            dag.add(nvptx::CALL_INDIRECT, Type::VOID, &[returned, address, names, prototype, signature])
        }
    };
}
