//! Prints the bank's layout and each function. The text of instructions is in their records.

use dagsel_ir::{GlobalId, Module};
use dagsel_isel::{Dag, NodeId, Printer, Syntax, Type};
use dagsel_patterns::nouveau::op::CBUF;

use super::Chipset;
use super::bank::Bank;
use crate::pipeline::Pipeline;
use crate::text::put;

pub(super) fn head(module: &Module, chipset: Chipset, bank: &Bank, out: &mut Vec<u8>) {
    put!(out, ".target ", chipset.name(), "\n");
    for &(global, offset) in &bank.0 {
        put!(out, ".constant ", name(module, global), " ", bank_operand(offset), "\n");
    }
}

pub(super) fn function(module: &Module, function: GlobalId, pipeline: &Pipeline, out: &mut Vec<u8>) {
    let Pipeline { dag, code, .. } = pipeline;
    let printer = Printer { tables: dag.tables(), code, syntax: Spelling(dag) };
    put!(out, "\n", name(module, function), ":\n");
    for instruction in code.blocks().iter().flat_map(|block| code.instructions(block)) {
        put!(out, "\t");
        printer.instruction(instruction.id.expect("no node is verbatim"), code.operands(instruction), out);
        put!(out, "\n");
    }
}

/// A global's name, in quotes unless it is a word.
fn name(module: &Module, id: GlobalId) -> String {
    match &*module.global(id).name {
        "" => format!("${}", id.index()),
        name if name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') => name.to_owned(),
        name => format!("{name:?}"),
    }
}

fn bank_operand(offset: u64) -> String {
    format!("c[0x0][{offset:#x}]")
}

struct Spelling<'a>(&'a Dag<'a>);

impl Syntax for Spelling<'_> {
    fn constant(&self, ty: Type, bits: u64, out: &mut Vec<u8>) {
        match (ty, bits as i32) {
            (Type::I1, 0) => put!(out, "!PT"),
            (Type::I1, _) => put!(out, "PT"),
            (_, 0) => put!(out, "RZ"),
            (Type::I32, negative @ -0x80000..0) => put!(out, format!("-{:#x}", -negative)),
            _ => put!(out, format!("{bits:#x}")),
        }
    }

    /// The only other leaf is `undef`, for which zero will do.
    fn leaf(&self, leaf: NodeId, out: &mut Vec<u8>) {
        match &self.0[leaf] {
            leaf if leaf.opcode == CBUF => put!(out, bank_operand(leaf.payload)),
            leaf => self.constant(leaf.ty, 0, out),
        }
    }
}
