//! How the tools write nodes, instructions, rules and IR, whatever the target.

use dagsel_isel::table::RuleKind;
use dagsel_isel::{Access, Code, Dag, Instruction, NodeId, Ordering, Printer, Properties, Syntax, Tables, Type, op};

use crate::Snapshot;

/// A line of IR can hold a whole table, and a node can have as many operands.
const LONGEST_IR: usize = 120;
const MOST_OPERANDS: usize = 12;

pub(super) fn function_name(snapshot: &Snapshot) -> String {
    match &*snapshot.module.global(snapshot.function).name {
        "" => format!("global {}", snapshot.function.index()),
        name => format!("@{}", name.escape_debug()),
    }
}

/// Where an IR instruction starts in its module's text.
pub(super) fn offset(snapshot: &Snapshot, origin: u32) -> Option<usize> {
    let is_text = snapshot.module.position(0).is_some();
    snapshot.body.instructions().get(origin as usize).filter(|_| is_text).map(|found| found.offset as usize)
}

pub(super) fn ir_text(snapshot: &Snapshot, origin: u32) -> Option<String> {
    let rest = snapshot.module.input().get(offset(snapshot, origin)?..)?;
    let length = rest.iter().take(LONGEST_IR).take_while(|&&byte| byte != b'\n' && byte != b'\r').count();
    let text = String::from_utf8_lossy(&rest[..length]).replace(char::is_control, " ");
    Some(text.trim_end().to_owned() + if length == LONGEST_IR { " ..." } else { "" })
}

pub(super) fn kind_name(kind: RuleKind) -> &'static str {
    match kind {
        RuleKind::Combine { .. } => "combine",
        RuleKind::Legalize => "legalise",
        RuleKind::Select => "pattern",
        RuleKind::Form => "operand",
    }
}

/// Such as `AddZero (arithmetic.td:3)`.
pub(super) fn rule(tables: &Tables, rule: u32) -> String {
    let rule = tables.rules.get(rule as usize);
    format!("{} ({}:{})", tables.string(rule.name), tables.string(rule.file), rule.line)
}

/// A leaf as itself, and any other node by its number.
pub(super) fn value(dag: &Dag, node: NodeId) -> String {
    let held = &dag[node];
    match held.opcode {
        _ if !held.is_leaf() => format!("t{}", node.index()),
        _ if let Some(constant) = dag.constant_value(node) => self::constant(constant),
        _ if let Some(block) = dag.labelled_block(node) => format!("bb{}", block.index()),
        op::EXTERNALSYM => dag.symbol_text(node).to_owned(),
        op::UNDEF => "undef".to_owned(),
        opcode => format!("{}#{}", dag.tables().node_name(opcode), held.payload),
    }
}

fn constant(constant: dagsel_isel::Constant) -> String {
    match constant.ty {
        Type::I1 => constant.bits.to_string(),
        ty if ty.is_int() => constant.signed().to_string(),
        ty if ty.is_float() => format!("{:?}", constant.to_f64()),
        _ => format!("{:#x}", constant.bits),
    }
}

/// Such as `add nsw t3, 4`.
pub(super) fn operation(dag: &Dag, node: NodeId) -> String {
    let (held, operands) = (&dag[node], dag.operands(node));
    if let Some((tuple, index)) = dag.source_of_result(node) {
        return format!("result {index} of {}", value(dag, tuple));
    }
    let mut words = vec![dag.tables().node_name(held.opcode).to_owned()];
    words.extend(held.flags.names());
    if held.properties.contains(Properties::MEM_OPERAND) {
        words.push(access(Access::from(held.payload)));
    }
    let mut shown: Vec<_> = operands.iter().take(MOST_OPERANDS).map(|&operand| value(dag, operand)).collect();
    shown.extend((operands.len() > MOST_OPERANDS).then(|| "...".to_owned()));
    words.extend((!shown.is_empty()).then(|| shown.join(", ")));
    words.join(" ")
}

fn access(access: Access) -> String {
    let volatile = if access.is_volatile { ", volatile" } else { "" };
    let ordering =
        if access.ordering == Ordering::NotAtomic { String::new() } else { format!(", {:?}", access.ordering) };
    format!("[{} B, space {}{volatile}{ordering}]", 1 << access.element_log2, access.address_space)
}

/// The lines of an instruction's text. Its constants and symbols are spelled as in [`value`].
pub(super) fn instruction(dag: &Dag, code: &Code, instruction: &Instruction) -> Vec<String> {
    let printer = Printer { tables: dag.tables(), code, syntax: Plain(dag) };
    let mut text = Vec::new();
    match instruction.id {
        Some(id) => printer.instruction(id, code.operands(instruction), &mut text),
        None => {
            text.extend(dag.tables().node_name(dag[instruction.node].opcode).bytes().chain([b' ']));
            printer.list(code.operands(instruction), &mut text);
        }
    }
    String::from_utf8_lossy(&text).lines().map(|line| line.trim().replace('\t', " ")).collect()
}

struct Plain<'a, 't>(&'a Dag<'t>);

impl Syntax for Plain<'_, '_> {
    fn constant(&self, ty: Type, bits: u64, out: &mut Vec<u8>) {
        out.extend(constant(dagsel_isel::Constant::new(ty, bits.into())).bytes());
    }

    fn leaf(&self, leaf: NodeId, out: &mut Vec<u8>) {
        out.extend(value(self.0, leaf).bytes());
    }
}
