//! Lays out the blocks, and gives the selected instructions their order and their registers' numbers.
//!
//! Instructions stay in the order of the source. Scheduling and allocation are the assembler's work.

use std::mem::take;
use std::ops::Range;

use dagsel_dsl::types::Type;

use super::{Place, Selection};
use crate::code::{Block, Code, Operand, Register};
use crate::dag::{BlockId, Dag, NodeId};
use crate::engine::Engine;
use crate::op;

const UNNUMBERED: u32 = u32::MAX;

impl Engine<'_> {
    /// Orders the blocks, and turns round conditional branches so that they fall through to the next or repeat a loop.
    pub(super) fn lay_out(&self, dag: &mut Dag, selection: &mut Selection) {
        let Selection { layout, blocks, .. } = selection;
        layout.clear();
        layout.extend(dag.reachable_blocks());
        layout.sort_unstable_by_key(|&block| (block != BlockId::ENTRY, dag.rank(block), block));
        blocks.clear();
        blocks.resize(dag.block_count(), (BlockId::NONE, 0..0));
        for &[block, following] in layout.array_windows() {
            blocks[block.index()].0 = following;
        }
        if self.tables.node(op::BRCOND_NOT).select != 0 {
            layout.iter().for_each(|&block| _ = orient_branch(dag, block, blocks[block.index()].0));
        }
    }
}

fn orient_branch(dag: &mut Dag, block: BlockId, following: BlockId) -> Option<()> {
    let jump = dag.last_node(block).filter(|&last| dag[last].opcode == op::BR)?;
    let branch = dag.previous_node(jump).filter(|&branch| matches!(dag[branch].opcode, op::BRCOND | op::BRCOND_NOT))?;
    let (taken, otherwise) = (dag.operand(branch, 1), dag.operand(jump, 0));
    let repeats = |label| dag.labelled_block(label).is_some_and(|target| dag.dominates(target, block));
    if dag.labelled_block(taken) == Some(following) || repeats(otherwise) && !repeats(taken) {
        dag.set_operand(branch, 1, otherwise);
        dag.set_operand(jump, 0, taken);
        let is_negated = dag[branch].opcode == op::BRCOND && negate_comparison(dag, branch).is_none();
        dag.node_mut(branch).opcode = if is_negated { op::BRCOND_NOT } else { op::BRCOND };
    }
    Some(())
}

/// Negates a comparison that only `branch` reads. An assembler may count the passes of a loop only if its
/// test is not negated.
fn negate_comparison(dag: &mut Dag, branch: NodeId) -> Option<()> {
    let comparison = Some(dag.operand(branch, 0)).filter(|&condition| dag[condition].uses == 1)?;
    let outcomes = match dag[comparison].opcode {
        op::SETCC => 0b111,
        op::FSETCC => 0b1111,
        _ => return None,
    };
    let &[left, right, condition] = dag.operands(comparison) else { return None };
    let negated = dag.constant(Type::I32, dag.constant_value(condition)?.bits ^ outcomes);
    dag.insert_before(comparison);
    let negated = dag.add_node(dag[comparison].operation(), &[left, right, negated]);
    dag.replace(comparison, negated);
    Some(())
}

/// Moves the selection into `code`.
pub(super) fn finish(dag: &Dag, code: &mut Code) {
    let Code { blocks, instructions, operands, register_counts, selection } = code;
    (*instructions, *operands) = (take(&mut selection.instructions), take(&mut selection.operands));
    register_counts.clear();
    register_counts.resize(dag.tables().classes.len(), 0);
    selection.numbers.clear();
    selection.numbers.resize(selection.register_count as usize, UNNUMBERED);
    let Selection { layout, blocks: ranges, places, numbers, tied, .. } = selection;
    let mut is_named = vec![false; dag.block_count()];
    let mut numbering = Numbering { dag, places, numbers, register_counts, operands, is_named: &mut is_named };
    for &id in &*layout {
        let range = ranges[id.index()].1.clone();
        let own = &mut instructions[range.start as usize..range.end as usize];
        own.reverse();
        for instruction in own {
            numbering.number(instruction.operands.clone());
        }
        blocks.push(Block { id, is_named: false, instructions: range });
    }
    tied.iter_mut().for_each(|register| register.number = numbers[register.number as usize]);
    blocks.iter_mut().for_each(|block| block.is_named = is_named[block.id.index()]);
}

/// Numbers the registers of each class in the order that they are first mentioned.
struct Numbering<'a, 't> {
    dag: &'a Dag<'t>,
    places: &'a mut [Place],
    numbers: &'a mut [u32],
    register_counts: &'a mut [u32],
    operands: &'a mut [Operand],
    is_named: &'a mut [bool],
}

impl Numbering<'_, '_> {
    #[inline(always)]
    fn number(&mut self, operands: Range<u32>) {
        for index in operands.start as usize..operands.end as usize {
            let Register { class, number } = match self.operands[index] {
                Operand::Register(register) => register,
                Operand::Value(node) => self.register_of(node),
                Operand::Form { first, count, .. } => {
                    self.number_form(first..first + u32::from(count));
                    continue;
                }
                Operand::Leaf(leaf) => {
                    if let Some(block) = self.dag.labelled_block(leaf) {
                        self.is_named[block.index()] = true;
                    }
                    continue;
                }
                Operand::Constant { .. } => continue,
            };
            let number = &mut self.numbers[number as usize];
            if *number == UNNUMBERED {
                *number = self.register_counts[usize::from(class)];
                self.register_counts[usize::from(class)] += 1;
            }
            self.operands[index] = Operand::Register(Register { class, number: *number });
        }
    }

    #[inline(never)]
    fn number_form(&mut self, operands: Range<u32>) {
        self.number(operands);
    }

    #[inline(always)]
    fn register_of(&mut self, mut node: NodeId) -> Register {
        let places = &mut *self.places;
        loop {
            match places[node.index()] {
                Place::Register(register) => return register,
                Place::Shared(other) => {
                    places[node.index()] = places[other.index()];
                    node = other;
                }
                _ => unreachable!("a node is selected after all its users"),
            }
        }
    }
}
