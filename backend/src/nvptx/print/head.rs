//! Prints what comes before a function's body: its name, its parameters, and a kernel's launch bounds.

use dagsel_ir::{Align, Function, FunctionAttributes, FunctionFlags, ParameterFlags, TypeKind};
use smallvec::SmallVec;

use crate::error::{Error, Result};
use crate::nvptx::abi::{Layout, MOST_ALIGNMENT, Slot};
use crate::nvptx::program::{Program, Symbol};
use crate::nvptx::subtarget::Subtarget;
use crate::space;
use crate::text::put;

/// Prints the declaration of a function that has no text of its own.
pub fn declare(program: &Program, symbol: &Symbol, linkage: &str, name: &str, out: &mut Vec<u8>) -> Result {
    let (unit, id) = program.locate(symbol).expect("every routine has text");
    let function = unit.module.global(id).as_function().expect("the symbol is a function");
    let (layout, _) = program.layout(unit, id, function);
    // Large parameters need a later version only where the kernel is defined.
    layout.check(&mut program.subtarget.clone()).map_err(|error| error.in_global(unit.module, id))?;
    put!(out, linkage);
    signature(program, function, &layout, name, out);
    put!(out, ";\n\n");
    Ok(())
}

/// Prints what a declaration and a definition share, from `.entry` or `.func` on.
pub fn signature(program: &Program, function: &Function, layout: &Layout, name: &str, out: &mut Vec<u8>) {
    let prefix = program.names.local_prefix;
    put!(out, if function.is_kernel() { ".entry " } else { ".func " });
    if let Some(result) = &layout.result {
        put!(out, "(");
        parameter(result, out, |out| put!(out, prefix, "func_retval0"));
        put!(out, ") ");
    }
    put!(out, name, "(");
    for (position, slot) in layout.parameters.iter().enumerate() {
        put!(out, if position == 0 { "\n\t" } else { ",\n\t" });
        let name = |out: &mut Vec<u8>| put!(out, prefix, name, "_param_", position);
        if function.is_kernel() && slot.is_scalar {
            kernel_scalar(slot, function.parameter_attributes(slot.index).align, out);
            name(out);
        } else {
            parameter(slot, out, name);
        }
    }
    put!(out, if layout.parameters.is_empty() { ")" } else { "\n)" });
    let never_returns = function.attributes.flags.contains(FunctionFlags::NO_RETURN) && !function.is_kernel();
    put!(out, no_return(program, layout, never_returns));
}

/// What follows `.callprototype` for a call.
pub fn prototype(program: &Program, layout: &Layout, never_returns: bool) -> String {
    let mut text = Vec::new();
    let out = &mut text;
    let mut list = |slots: &[Slot], end: &str| {
        put!(out, "(");
        for (position, slot) in slots.iter().enumerate() {
            put!(out, if position == 0 { "" } else { ", " });
            parameter(slot, out, |out| put!(out, "_"));
        }
        put!(out, ")", end);
    };
    list(layout.result.as_slice(), " _ ");
    list(&layout.parameters, no_return(program, layout, never_returns));
    String::from_utf8(text).expect("every piece is text")
}

/// The directive is only a hint, so it does not raise the version.
fn no_return(program: &Program, layout: &Layout, never_returns: bool) -> &'static str {
    if never_returns && layout.result.is_none() && program.subtarget.has(0, 64) { " .noreturn" } else { "" }
}

fn parameter(slot: &Slot, out: &mut Vec<u8>, name: impl FnOnce(&mut Vec<u8>)) {
    if slot.is_scalar {
        put!(out, ".param .b", 8 * slot.size, " ");
        name(out);
    } else {
        put!(out, ".param .align ", slot.align.bytes(), " .b8 ");
        name(out);
        put!(out, "[", slot.size, "]");
    }
}

/// A kernel's scalars have types, and its pointers say what they point to.
fn kernel_scalar(slot: &Slot, pointee_align: Option<Align>, out: &mut Vec<u8>) {
    put!(out, if slot.ty.is_float() { ".param .f" } else { ".param .u" }, 8 * slot.size, " ");
    if slot.flags.contains(ParameterFlags::SAMPLER) {
        put!(out, ".ptr .samplerref ");
    } else if slot.flags.intersects(ParameterFlags::WRITE_ONLY_IMAGE | ParameterFlags::READ_WRITE_IMAGE) {
        put!(out, ".ptr .surfref ");
    } else if slot.flags.contains(ParameterFlags::READ_ONLY_IMAGE) {
        put!(out, ".ptr .texref ");
    } else if slot.ty.kind() == TypeKind::Pointer {
        let space = match slot.ty.address_space() {
            space::GLOBAL => ".global ",
            space::SHARED => ".shared ",
            space::CONSTANT => ".const ",
            space::LOCAL => ".local ",
            _ => "",
        };
        put!(out, ".ptr ", space, ".align ", pointee_align.map_or(1, Align::bytes).min(MOST_ALIGNMENT), " ");
    }
}

/// Prints the directives of a kernel's attributes. Of two that `ptxas` takes only one at a time, the exact one stays.
pub fn launch_bounds(attributes: &FunctionAttributes, subtarget: &mut Subtarget, out: &mut Vec<u8>) -> Result {
    let mut directive = |name: &str, key: &str, most: usize| -> Result<bool> {
        let numbers = numbers(attributes, key, most)?;
        // Front ends write 0 for a bound that is not known.
        let is_known = !numbers.is_empty() && !numbers.contains(&0);
        for (position, number) in numbers.into_iter().enumerate().filter(|_| is_known) {
            if position == 0 { put!(out, "\n", name, " ", number) } else { put!(out, ", ", number) }
        }
        Ok(is_known)
    };
    let has_block = directive(".reqntid", "nvvm.reqntid", 3)?;
    if !has_block {
        directive(".maxntid", "nvvm.maxntid", 3)?;
    }
    directive(".minnctapersm", "nvvm.minctasm", 1)?;
    directive(".maxnreg", "nvvm.maxnreg", 1)?;
    // One source serves GPUs with and without clusters.
    if !subtarget.has(90, 0) {
        return Ok(());
    }
    let has_cluster = directive(".reqnctapercluster", "nvvm.cluster_dim", 3)?;
    if !has_cluster {
        directive(".maxclusterrank", "nvvm.maxclusterrank", 1)?;
    }
    if attributes.string("nvvm.blocksareclusters").is_some() {
        if !has_block || !has_cluster {
            return Err(Error::new("`nvvm.blocksareclusters` needs `nvvm.reqntid` and `nvvm.cluster_dim`"));
        }
        subtarget.require("`nvvm.blocksareclusters`", 90, 90)?;
        put!(out, "\n.blocksareclusters");
    } else if attributes.string("nvvm.cluster_dim").is_some() {
        put!(out, "\n.explicitcluster");
    }
    Ok(())
}

fn numbers(attributes: &FunctionAttributes, key: &str, most: usize) -> Result<SmallVec<[u32; 3]>> {
    let Some(value) = attributes.string(key) else { return Ok(SmallVec::new()) };
    // No launch bound comes near this, and `ptxas` crashes on the largest.
    let bound = |number: &str| number.trim().parse::<u16>().ok().map(u32::from);
    let numbers: Option<SmallVec<[u32; 3]>> = value.split(',').map(bound).collect();
    numbers.filter(|numbers| numbers.len() <= most).ok_or_else(|| {
        let expected = if most == 1 { "a number" } else { "up to three numbers" };
        Error::new(format!("`{key}` must be {expected} below 65536, not {value:?}"))
    })
}
