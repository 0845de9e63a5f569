//! A function's own parameters and result, and how a value gets into and out of a `.param` variable.

use dagsel_ir::{self as ir, ParameterFlags, Value};
use dagsel_isel::{Access, Dag, Error, NodeId, Properties, Type, op};
use dagsel_patterns::nvptx::op as nvptx;

use super::{Builder, Result};
use crate::build::{Lanes, Place};
use crate::nvptx::abi::Slot;
use crate::passes::{ByValue, Parameter, address_index, split_offset};
use crate::space;

/// Gives each parameter its value.
pub fn receive(builder: &mut Builder) {
    let mut slots = builder.target.layout.parameters.clone().into_iter().enumerate().peekable();
    let types = builder.body.argument_types();
    for (index, &ty) in types.iter().enumerate() {
        let lanes = match slots.next_if(|(_, slot)| slot.index == index) {
            Some((position, slot)) => {
                let symbol = own_symbol(builder, position);
                if slot.is_by_value() {
                    let address = address_by_value(builder, &slot, symbol);
                    Lanes::from_slice(&[builder.cast_address(address, space::GENERIC, ty.address_space())])
                } else {
                    let lanes = read(builder, &slot, symbol, builder.target.function.is_kernel());
                    let pointer = ty.is_pointer().then(|| Parameter::Pointer {
                        value: lanes[0],
                        space: ty.address_space(),
                        flags: slot.flags,
                    });
                    builder.target.parameters.extend(pointer);
                    lanes
                }
            }
            // It is an empty type, or a `byval` pointer to one.
            None => Lanes::from_iter(ty.is_pointer().then(|| builder.dag.constant(builder.lane_type(ty), 0))),
        };
        builder.define_argument(index, &lanes);
    }
    if let Some((position, slot)) = slots.next() {
        let symbol = own_symbol(builder, position);
        builder.target.variadic_arguments = Some(read(builder, &slot, symbol, false)[0]);
    }
}

fn own_symbol(builder: &mut Builder, position: usize) -> NodeId {
    let (prefix, name) = (builder.target.program.names.local_prefix, &builder.target.name);
    builder.dag.symbol(Type::I64, format_args!("{prefix}{name}_param_{position}"))
}

/// The generic address of a `byval` parameter. The passes decide whether it needs a copy.
fn address_by_value(builder: &mut Builder, slot: &Slot, symbol: NodeId) -> NodeId {
    let value = if builder.target.function.is_kernel() {
        builder.cast_address(symbol, space::PARAM, space::GENERIC)
    } else {
        let local = builder.dag.add(nvptx::MOVE_PARAM, builder.pointer_type(space::LOCAL), &[symbol]);
        builder.cast_address(local, space::LOCAL, space::GENERIC)
    };
    builder.target.parameters.push(Parameter::ByValue(ByValue {
        value,
        bytes: slot.size,
        align: slot.align,
        flags: slot.flags,
        can_cast: builder.target.subtarget.has(70, 77),
    }));
    value
}

/// A kernel's parameters can only be read. Of its stores to their space, only those of a call's arguments, which name
/// a variable outright, are right.
pub fn refuse_writes(dag: &Dag) -> Result {
    let is_write = |&node: &NodeId| {
        dag[node].properties.contains(Properties::MAY_STORE | Properties::MEM_OPERAND)
            && Access::from(dag[node].payload).address_space == space::PARAM
            && address_index(dag, node)
                .is_some_and(|index| dag[split_offset(dag, dag.operand(node, index)).0].opcode != op::EXTERNALSYM)
    };
    match dag.live_nodes_from(0).find(is_write) {
        Some(write) => {
            Err(Error::new(dag[write].origin, "a kernel cannot write to address space 101, which holds its parameters"))
        }
        None => Ok(()),
    }
}

/// Stores the result, if there is one, and returns.
pub fn give_result(builder: &mut Builder, value: Option<Value>) -> Result {
    if let Some((value, slot)) = value.zip(builder.target.layout.result) {
        let lanes = builder.lanes(value)?;
        let prefix = builder.target.program.names.local_prefix;
        let symbol = builder.dag.symbol(Type::I64, format_args!("{prefix}func_retval0"));
        write(builder, &slot, symbol, &lanes);
    }
    builder.dag.add(op::RET, Type::VOID, &[]);
    Ok(())
}

/// The place of a `.param` variable.
pub fn place(slot: &Slot, symbol: NodeId) -> Place {
    Place::new(symbol, space::PARAM, slot.align)
}

/// Loads a slot's value. Nothing is assumed of the bits above a promoted integer. The passes know what the host gave
/// a kernel by `is_invariant`.
pub fn read(builder: &mut Builder, slot: &Slot, symbol: NodeId, is_invariant: bool) -> Lanes {
    let mut place = place(slot, symbol);
    place.access.is_invariant = is_invariant;
    match slot.promoted() {
        Some(promoted) if ![ir::Type::I8, ir::Type::I16].contains(&slot.ty) => {
            let whole = builder.load(promoted, place)[0];
            Lanes::from_slice(&[builder.zext_or_trunc(whole, builder.lane_type(slot.ty))])
        }
        _ => builder.load(slot.ty, place),
    }
}

/// Stores a slot's value. A promoted integer is extended with zeros unless it is `signext`.
pub fn write(builder: &mut Builder, slot: &Slot, symbol: NodeId, lanes: &[NodeId]) {
    let Some(promoted) = slot.promoted() else { return builder.store(slot.ty, lanes, place(slot, symbol)) };
    let ty = builder.lane_type(promoted);
    let whole = if slot.flags.contains(ParameterFlags::SIGN_EXTEND) {
        builder.sext_or_trunc(lanes[0], ty)
    } else {
        builder.zext_or_trunc(lanes[0], ty)
    };
    builder.store(promoted, &[whole], place(slot, symbol));
}
