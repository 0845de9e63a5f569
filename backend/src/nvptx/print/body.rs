//! Prints a function's selected code, with the registers and stack slots that it uses.

use std::cell::Cell;

use dagsel_ir::{FileId, Location};
use dagsel_isel::{BlockId, Dag, NodeId, Printer, Syntax, Type, op};

use super::{head, linkage_directive};
use crate::error::{Error, Result};
use crate::nvptx::abi::check_alignment;
use crate::nvptx::function::Compiled;
use crate::nvptx::lower::{Lowering, Segment};
use crate::nvptx::program::Source;
use crate::pipeline::Pipeline;
use crate::text::{Hex, put};

/// The most bytes of one stack slot that `ptxas` can address.
const MOST_SLOT_BYTES: u64 = i32::MAX as u64;

/// Room for this much text saves growing the buffer in most functions.
const USUAL_BYTES_OF_A_NODE: usize = 64;

/// The instructions are printed first, since they show what has to be declared before them.
pub fn function(lowering: &mut Lowering, pipeline: &Pipeline) -> Result<Compiled> {
    let program = lowering.program;
    let mut head = Vec::with_capacity(192 + (lowering.layout.parameters.len() + 1) * (lowering.name.len() + 32));
    let used_slots = vec![Cell::new(false); pipeline.dag.stack_slots().len()];
    let mut code = Vec::with_capacity(USUAL_BYTES_OF_A_NODE * pipeline.dag.len());
    let files = blocks(lowering, pipeline, &used_slots, &mut code);
    put!(&mut code, "}\n\n");
    code.shrink_to_fit();

    let out = &mut head;
    put!(out, linkage_directive(program.linkage(lowering.symbol)));
    head::signature(program, lowering.function, &lowering.layout, &lowering.name, out);
    let signature_length = out.len();
    if lowering.function.is_kernel() {
        head::launch_bounds(&lowering.function.attributes, &mut lowering.subtarget, out)?;
    }
    put!(out, "\n{\n");
    declare_locals(lowering, pipeline, &used_slots, out)?;

    let printed = lowering.references.drain(..).filter(|reference| reference.is_printed.get());
    Ok(Compiled {
        symbol: lowering.symbol.clone(),
        head,
        signature_length,
        code,
        files,
        uses: printed.map(|reference| reference.symbol).collect(),
        exposes: std::mem::take(&mut lowering.exposes),
        assumes_hidden: std::mem::take(&mut lowering.assumes_hidden),
        ptx: lowering.subtarget.ptx,
    })
}

fn declare_locals(lowering: &Lowering, pipeline: &Pipeline, used_slots: &[Cell<bool>], out: &mut Vec<u8>) -> Result {
    let (tables, prefix) = (pipeline.dag.tables(), lowering.program.names.local_prefix);
    for (index, slot) in pipeline.dag.stack_slots().iter().enumerate().filter(|&(index, _)| used_slots[index].get()) {
        if slot.size > MOST_SLOT_BYTES {
            return Err(Error::new(format!("an `alloca` has {} bytes, and PTX allows {MOST_SLOT_BYTES}", slot.size)));
        }
        check_alignment(slot.alignment)?;
        put!(out, "\t.local .align ", slot.alignment, " .b8 ", prefix, "__local_depot", index);
        put!(out, "[", slot.size.max(1), "];\n");
    }
    for (index, &count) in pipeline.code.register_counts().iter().enumerate().filter(|&(_, &count)| count > 0) {
        let class = tables.classes.get(index);
        match class.types.named().next().map_or(1, Type::bits) {
            1 => put!(out, "\t.reg .pred "),
            bits => put!(out, "\t.reg .b", bits, " "),
        }
        put!(out, tables.string(class.prefix), "<", count, ">;\n");
    }
    if lowering.templates.wide_registers > 0 {
        put!(out, "\t.reg .b128 %rq<", lowering.templates.wide_registers, ">;\n");
    }
    put!(out, "\n");
    Ok(())
}

/// Prints the blocks, and gives the places where the number of a source file goes.
#[inline(never)]
fn blocks(
    lowering: &Lowering,
    pipeline: &Pipeline,
    used_slots: &[Cell<bool>],
    out: &mut Vec<u8>,
) -> Vec<(usize, FileId)> {
    let Pipeline { body, dag, code, .. } = pipeline;
    let printer = Printer { tables: dag.tables(), code, syntax: Spelling { lowering, dag, used_slots } };
    let has_lines = lowering.unit.source == Source::Input && body.function_location() != 0;
    let mut lines = LineTable::default();
    if has_lines {
        lines.advance(lowering, pipeline, body.function_location(), out);
    }
    for block in code.blocks() {
        if block.is_named {
            printer.syntax.label(block.id, out);
            put!(out, ":\n");
        }
        for instruction in code.instructions(block) {
            if has_lines && let Some(source) = body.instructions().get(dag[instruction.node].origin as usize) {
                lines.advance(lowering, pipeline, source.location, out);
            }
            out.push(b'\t');
            let operands = code.operands(instruction);
            match instruction.id {
                Some(id) => printer.instruction(id, operands, out),
                None => {
                    for segment in lowering.templates.segments(dag[instruction.node].payload) {
                        match segment {
                            Segment::Text(range) => put!(out, lowering.templates.text[range.clone()]),
                            Segment::Operand(index) => printer.operand(operands[*index], out),
                        }
                    }
                }
            }
            out.push(b'\n');
        }
    }
    lines.files
}

/// Prints `.loc` wherever the place in the source changes.
#[derive(Default)]
struct LineTable {
    /// The IR's number for the last location that was asked for, and the last that was printed.
    asked: u32,
    printed: Option<Location>,
    files: Vec<(usize, FileId)>,
}

impl LineTable {
    fn advance(&mut self, lowering: &Lowering, pipeline: &Pipeline, number: u32, out: &mut Vec<u8>) {
        if number == 0 || std::mem::replace(&mut self.asked, number) == number {
            return;
        }
        let Some(location) = lowering.unit.module.location(&pipeline.body, number) else { return };
        if self.printed.replace(location) != Some(location) {
            put!(out, "\t.loc ");
            self.files.push((out.len(), location.file));
            put!(out, " ", location.line, " ", location.column, "\n");
        }
    }
}

/// Spells leaves, and notes which symbols and stack slots have been named.
struct Spelling<'a> {
    lowering: &'a Lowering<'a>,
    dag: &'a Dag<'a>,
    used_slots: &'a [Cell<bool>],
}

impl Spelling<'_> {
    fn label(&self, block: BlockId, out: &mut Vec<u8>) {
        put!(out, self.lowering.program.names.local_prefix, "$L__BB", block.index());
    }
}

impl Syntax for Spelling<'_> {
    fn constant(&self, ty: Type, bits: u64, out: &mut Vec<u8>) {
        match ty {
            Type::F32 => put!(out, "0f", Hex(bits, 8)),
            Type::F64 => put!(out, "0d", Hex(bits, 16)),
            Type::I16 => put!(out, i64::from(bits as i16)),
            Type::I32 => put!(out, i64::from(bits as i32)),
            Type::I64 => put!(out, bits as i64),
            Type::I1 | Type::I8 => put!(out, bits),
            _ => put!(out, "0x", Hex(bits, ty.bits().div_ceil(4).min(16))),
        }
    }

    fn leaf(&self, leaf: NodeId, out: &mut Vec<u8>) {
        let node = &self.dag[leaf];
        if let Some(block) = self.dag.labelled_block(leaf) {
            self.label(block, out);
        } else if node.opcode == op::EXTERNALSYM {
            put!(out, self.dag.symbol_text(leaf));
        } else if node.opcode == op::GLOBALADDR {
            let reference = &self.lowering.references[node.payload as usize];
            reference.is_printed.set(true);
            put!(out, reference.name);
        } else if node.opcode == op::FRAMEINDEX {
            self.used_slots[node.payload as usize].set(true);
            put!(out, self.lowering.program.names.local_prefix, "__local_depot", node.payload);
        } else {
            debug_assert_eq!(node.opcode, op::UNDEF);
            self.constant(node.ty, 0, out);
        }
    }
}
