//! Prints the variables of a module.

use dagsel_ir::{Global, GlobalId, Linkage, Type, VariableFlags};

use super::linkage_directive;
use crate::error::{Error, Result};
use crate::nvptx::abi::check_alignment;
use crate::nvptx::initialiser::{Address, Data, home_space};
use crate::nvptx::link::Linked;
use crate::nvptx::program::{Program, Symbol, Unit};
use crate::nvptx::subtarget::Subtarget;
use crate::space;
use crate::text::{Hex, put};

/// Prints every variable that is needed.
pub fn all(program: &Program, linked: &Linked, subtarget: &mut Subtarget, out: &mut Vec<u8>) -> Result {
    let library: fn(GlobalId) -> Symbol = Symbol::Libdevice;
    for (variables, symbol_of) in [(&linked.libdevice_variables, library), (&program.variables, Symbol::Input)] {
        let early = variables.declared_early.iter().map(|&id| (id, true));
        for (id, is_early) in early.chain(variables.order.iter().map(|&id| (id, false))) {
            let symbol = symbol_of(id);
            let Some((unit, _)) = program.locate(&symbol).filter(|_| linked.needed.contains(&symbol)) else { continue };
            let data = variables.data[&id].as_ref().map_err(Clone::clone)?;
            let variable = Variable { program, unit, symbol, global: unit.module.global(id), data };
            variable.print(is_early, subtarget, out).map_err(|error| error.in_global(unit.module, id))?;
        }
    }
    if !out.is_empty() {
        put!(out, "\n");
    }
    Ok(())
}

/// How a variable is declared.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    /// As one number of this type.
    Scalar(Type),
    /// As an array of 64-bit words, so that each address is one of them.
    Words,
    Bytes,
}

struct Variable<'a> {
    program: &'a Program<'a>,
    unit: Unit<'a>,
    symbol: Symbol,
    global: &'a Global<'a>,
    data: &'a Data,
}

impl Variable<'_> {
    /// Prints its definition, or with `is_early` a declaration that lets initialisers name it before that.
    fn print(&self, is_early: bool, subtarget: &mut Subtarget, out: &mut Vec<u8>) -> Result {
        let flags = self.global.as_variable().map(|variable| variable.flags).unwrap_or_default();
        let (name, types) = (self.program.name(&self.symbol), self.unit.module.types());
        let linkage = if is_early { ".extern " } else { self.linkage(subtarget) };
        put!(out, linkage, self.space(flags)?);
        if let Some(kind) = handle_kind(flags) {
            put!(out, kind, name);
            if flags.contains(VariableFlags::SAMPLER) && !self.global.is_declaration() {
                sampler(self.data.bytes.first().copied().unwrap_or(0), out);
            }
            put!(out, ";\n");
            return Ok(());
        }

        let (ty, shape) = (self.global.value_type, self.shape());
        let size = types.size(ty);
        let alignment = self.global.align.unwrap_or_else(|| types.preferred_align(ty)).bytes();
        check_alignment(alignment)?;
        put!(out, ".align ", alignment, " ");
        match shape {
            Shape::Scalar(Type::FLOAT | Type::DOUBLE) => put!(out, ".f", 8 * size, " ", name),
            Shape::Scalar(Type::HALF | Type::BFLOAT) => put!(out, ".b16 ", name),
            Shape::Scalar(_) => put!(out, ".u", 8 * size, " ", name),
            Shape::Words => put!(out, ".u64 ", name, "[", size / 8, "]"),
            Shape::Bytes if size == 0 && linkage == ".extern " => put!(out, ".b8 ", name, "[]"),
            Shape::Bytes if !self.data.addresses.is_empty() => put!(out, ".u8 ", name, "[", size, "]"),
            Shape::Bytes => put!(out, ".b8 ", name, "[", size.max(1), "]"),
        }
        if !is_early && !self.data.is_zero() {
            put!(out, " = ");
            self.initialiser(shape, subtarget, out)?;
        }
        put!(out, ";\n");
        Ok(())
    }

    /// PTX has no weak declaration, but a weak definition gives way to any other.
    fn linkage(&self, subtarget: &Subtarget) -> &'static str {
        match self.program.linkage(&self.symbol) {
            Linkage::ExternalWeak => ".weak ",
            _ if self.global.is_declaration() => ".extern ",
            Linkage::Common if home_space(self.global.address_space) == space::GLOBAL && subtarget.has(0, 50) => {
                ".common "
            }
            linkage => linkage_directive(linkage),
        }
    }

    fn space(&self, flags: VariableFlags) -> Result<&'static str> {
        let is_managed = flags.contains(VariableFlags::MANAGED);
        match home_space(self.global.address_space) {
            _ if flags.contains(VariableFlags::THREAD_LOCAL) => Err(Error::new("PTX has no thread-local variables")),
            space::GLOBAL if is_managed => Ok(".global .attribute(.managed) "),
            space::GLOBAL => Ok(".global "),
            _ if is_managed || handle_kind(flags).is_some() => {
                Err(Error::new("a managed variable, a texture, a surface or a sampler must be in global memory"))
            }
            space::CONSTANT => Ok(".const "),
            space::SHARED if self.data.is_zero() => Ok(".shared "),
            space::SHARED => Err(Error::new("a variable in shared memory cannot have an initialiser")),
            other => Err(Error::new(format!("PTX has no variables of a whole module in address space {other}"))),
        }
    }

    fn shape(&self) -> Shape {
        let (ty, addresses) = (self.global.value_type, &self.data.addresses);
        let size = self.unit.module.types().size(ty);
        let has_whole_addresses = size.is_multiple_of(8)
            && addresses.iter().all(|(offset, address)| offset.is_multiple_of(8) && address.bits == 64);
        match (addresses.is_empty(), ty.is_scalar() && size <= 8) {
            (true, true) => Shape::Scalar(ty),
            (false, true) if has_whole_addresses => Shape::Scalar(Type::I64),
            (false, false) if has_whole_addresses => Shape::Words,
            _ => Shape::Bytes,
        }
    }

    /// The elements after the last that is not zero are left out.
    fn initialiser(&self, shape: Shape, subtarget: &mut Subtarget, out: &mut Vec<u8>) -> Result {
        let Data { bytes, addresses, .. } = self.data;
        let stride = if shape == Shape::Bytes { 1 } else { 8 };
        if shape == Shape::Bytes && !addresses.is_empty() {
            subtarget.require("an initialiser with a cut or unaligned address", 0, 71)?;
        }
        let end_of = |&(offset, address): &(u64, Address)| offset as usize + address.bits as usize / 8;
        let end = bytes.len().max(addresses.last().map_or(0, end_of));
        let mut addresses = addresses.iter().peekable();
        let is_array = !matches!(shape, Shape::Scalar(_));
        put!(out, if is_array { "{" } else { "" });
        for offset in (0..end).step_by(stride) {
            put!(out, if offset == 0 { "" } else { ", " });
            addresses.next_if(|entry| end_of(entry) <= offset);
            match addresses.peek().filter(|&&&(start, _)| start as usize <= offset) {
                Some(&&(start, address)) if shape == Shape::Bytes => {
                    let byte = (offset - start as usize) as u32;
                    put!(out, "0x", Hex(0xFF << (8 * byte), 2 * byte + 2), "(");
                    self.address(address, out)?;
                    put!(out, ")");
                }
                Some(&&(_, address)) => self.address(address, out)?,
                None => number(shape, self.data.number(offset, stride), out),
            }
        }
        put!(out, if is_array { "}" } else { "" });
        Ok(())
    }

    fn address(&self, address: Address, out: &mut Vec<u8>) -> Result {
        let name = self.program.name(&self.program.resolve(self.unit, address.base.global)?);
        if address.base.is_generic {
            put!(out, "generic(", name, ")")
        } else {
            put!(out, name)
        }
        if address.addend != 0 {
            put!(out, "+", address.addend as u64);
        }
        Ok(())
    }
}

fn number(shape: Shape, bits: u64, out: &mut Vec<u8>) {
    match shape {
        Shape::Scalar(Type::FLOAT) => put!(out, "0f", Hex(bits, 8)),
        Shape::Scalar(Type::DOUBLE) => put!(out, "0d", Hex(bits, 16)),
        _ => put!(out, bits),
    }
}

fn handle_kind(flags: VariableFlags) -> Option<&'static str> {
    let kinds = [
        (VariableFlags::TEXTURE, ".texref "),
        (VariableFlags::SURFACE, ".surfref "),
        (VariableFlags::SAMPLER, ".samplerref "),
    ];
    kinds.into_iter().find(|&(flag, _)| flags.contains(flag)).map(|(_, kind)| kind)
}

/// A sampler's value has its addressing in three bits, then whether coordinates are normalised, then its filter.
fn sampler(value: u8, out: &mut Vec<u8>) {
    let addressing = match value & 7 {
        1 => "clamp_to_border",
        2 => "clamp_to_edge",
        4 => "mirror",
        _ => "wrap",
    };
    put!(out, " = { ");
    for dimension in 0..3u8 {
        put!(out, "addr_mode_", dimension, " = ", addressing, ", ");
    }
    put!(out, "filter_mode = ", if value >> 4 & 3 == 1 { "linear" } else { "nearest" });
    put!(out, if value & 8 == 0 { ", force_unnormalized_coords = 1 }" } else { " }" });
}
