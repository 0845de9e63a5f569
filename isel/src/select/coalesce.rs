//! Removes the copies into and out of registers that a verbatim instruction updates in place.
//!
//! An assembler removes most copies by itself. But such an instruction may go on writing after it has been issued, as
//! a matrix product does, and then a copy of its register makes the program wait. So the registers that copies join to
//! one of these are merged, unless one is written while the other is live.
//!
//! Instruction `i` reads at point `2i`. A single statement writes at `2i + 1`. Any other text writes at `2i` already,
//! since it may write a result before it has read its last input.

use std::ops::RangeInclusive;

use petgraph::unionfind::UnionFind;

use crate::code::{Block, Code, Instruction, Operand, Register};
use crate::dag::{BlockId, Dag};

/// Limits that keep the work linear: the pieces of one live range, and the blocks visited for each instruction.
const MOST_PIECES: usize = 256;
const VISITS_FOR_EACH_INSTRUCTION: usize = 16;

#[derive(Clone, Copy)]
struct Mention {
    /// A position in the layout.
    block: usize,
    point: u32,
    role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Read,
    Written,
    CopiedFrom(usize),
}

/// Where a register, or a set of merged ones, is written and live.
#[derive(Default)]
struct Life {
    writes: Vec<Mention>,
    live: Vec<RangeInclusive<u32>>,
}

/// The registers of all classes, numbered together.
struct Registers<'a> {
    dag: &'a Dag<'a>,
    firsts: Vec<usize>,
    all: Vec<Register>,
}

impl<'a> Registers<'a> {
    fn new(dag: &'a Dag<'a>, code: &Code) -> Self {
        let mut registers = Registers { dag, firsts: Vec::new(), all: Vec::new() };
        for (class, &count) in (0..).zip(&code.register_counts) {
            registers.firsts.push(registers.all.len());
            registers.all.extend((0..count).map(|number| Register { class, number }));
        }
        registers
    }

    fn index(&self, register: Register) -> usize {
        self.firsts[usize::from(register.class)] + register.number as usize
    }

    /// The two registers of a copy: where to, and where from.
    fn copy(&self, operands: &[Operand], instruction: &Instruction) -> Option<(usize, usize)> {
        let &[Operand::Register(to), Operand::Register(from)] = operands else { return None };
        let is_copy = instruction.id == Some(self.dag.tables().classes.get(to.class.into()).copy);
        (is_copy && to.class == from.class).then(|| (self.index(to), self.index(from)))
    }
}

pub(super) fn coalesce(dag: &Dag, code: &mut Code) {
    let registers = Registers::new(dag, code);
    let copy = |instruction| registers.copy(code.operands(instruction), instruction);
    let mut copies: Vec<_> = code.instructions.iter().filter_map(copy).collect();
    let mut webs = UnionFind::new(registers.all.len());
    copies.iter().for_each(|&(to, from)| _ = webs.union(to, from));
    let mut is_tied = vec![false; registers.all.len()];
    code.selection.tied.iter().for_each(|&register| is_tied[webs.find_mut(registers.index(register))] = true);
    copies.retain(|&(to, _)| is_tied[webs.find_mut(to)]);
    if copies.is_empty() {
        return;
    }

    let mentions = mentions(code, &registers, |register| is_tied[webs.find(register)]);
    let mut liveness = Liveness::new(dag, code);
    let mut lives: Vec<Option<Life>> = registers.all.iter().map(|_| None).collect();
    for own in mentions.chunk_by(|a, b| a.0 == b.0) {
        lives[own[0].0] = liveness.life(own.iter().map(|&(_, mention)| mention));
    }
    let mut merged = UnionFind::new(registers.all.len());
    for (to, from) in copies {
        merge(&mut merged, &mut lives, to, from);
    }
    rename(code, &registers, &merged);
}

/// The mentions of each wanted register, sorted by register and then by point.
fn mentions(code: &Code, registers: &Registers, is_wanted: impl Fn(usize) -> bool) -> Vec<(usize, Mention)> {
    let is_one_statement = |id: u16| registers.dag.tables().instructions.get(id.into()).is_one_statement;
    let mut mentions = Vec::new();
    for (block, held) in code.blocks.iter().enumerate() {
        for (index, instruction) in held.instructions.clone().zip(code.instructions(held)) {
            let mut operands: smallvec::SmallVec<[_; 8]> = code.operands(instruction).into();
            let copied = registers.copy(&operands, instruction).map(|(_, from)| Role::CopiedFrom(from));
            let mut position = 0;
            while let Some(&operand) = operands.get(position) {
                let role =
                    if position < instruction.results.into() { copied.unwrap_or(Role::Written) } else { Role::Read };
                position += 1;
                match operand {
                    Operand::Form { first, count, .. } => operands.extend_from_slice(code.form_operands(first, count)),
                    Operand::Register(register) if is_wanted(registers.index(register)) => {
                        let writes_late = role != Role::Read && instruction.id.is_some_and(is_one_statement);
                        let point = 2 * index + u32::from(writes_late);
                        mentions.push((registers.index(register), Mention { block, point, role }));
                    }
                    _ => {}
                }
            }
        }
    }
    mentions.sort_unstable_by_key(|&(register, mention)| (register, mention.point, mention.role != Role::Read));
    mentions
}

/// Finds live ranges by walking back from each read.
struct Liveness<'a> {
    dag: &'a Dag<'a>,
    blocks: &'a [Block],
    /// The position in the layout of each block.
    positions: Vec<usize>,
    /// The last walk that found its register live at the end of each block.
    live_out: Vec<usize>,
    walk: usize,
    visits_left: usize,
}

impl<'a> Liveness<'a> {
    fn new(dag: &'a Dag<'a>, code: &'a Code) -> Self {
        let mut positions = vec![0; dag.block_count()];
        code.blocks.iter().enumerate().for_each(|(position, block)| positions[block.id.index()] = position);
        let (live_out, visits_left) =
            (vec![0; code.blocks.len()], VISITS_FOR_EACH_INSTRUCTION * code.instructions.len());
        Liveness { dag, blocks: &code.blocks, positions, live_out, walk: 0, visits_left }
    }

    /// `None` if that takes too much work.
    fn life(&mut self, mentions: impl Iterator<Item = Mention>) -> Option<Life> {
        self.walk += 1;
        let (reads, writes): (Vec<_>, Vec<_>) = mentions.partition(|mention| mention.role == Role::Read);
        let mut live: Vec<_> = writes.iter().map(|write| write.point..=write.point | 1).collect();
        // Each is a block, the point before which the register gets its value, and the last point that needs it.
        let mut needs: Vec<_> = reads.iter().map(|read| (read.block, read.point, read.point)).collect();
        while let Some((block, before, last)) = needs.pop() {
            self.visits_left = self.visits_left.checked_sub(1).filter(|_| live.len() < MOST_PIECES)?;
            let earlier = &writes[..writes.partition_point(|write| write.point < before)];
            let write = earlier.last().filter(|write| write.block == block);
            live.push(write.map_or(2 * self.blocks[block].instructions.start, |write| write.point)..=last);
            if write.is_none() {
                self.need_in_predecessors(self.blocks[block].id, &mut needs)?;
            }
        }
        Some(Life { writes, live })
    }

    fn need_in_predecessors(&mut self, block: BlockId, needs: &mut Vec<(usize, u32, u32)>) -> Option<()> {
        for predecessor in self.dag.predecessors(block).map(|predecessor| self.positions[predecessor.index()]) {
            self.visits_left = self.visits_left.checked_sub(1)?;
            if std::mem::replace(&mut self.live_out[predecessor], self.walk) != self.walk {
                let end = 2 * self.blocks[predecessor].instructions.end;
                needs.push((predecessor, end, end.saturating_sub(1)));
            }
        }
        Some(())
    }
}

/// Merges the sets of two registers if they do not interfere. A copy from one to the other is no interference.
fn merge(merged: &mut UnionFind<usize>, lives: &mut [Option<Life>], to: usize, from: usize) -> Option<()> {
    let sets = [merged.find_mut(to), merged.find_mut(from)];
    let [Some(first), Some(second)] = lives.get_disjoint_mut(sets).ok()? else { return None };
    let is_inner = |write: &Mention| matches!(write.role, Role::CopiedFrom(from) if sets.contains(&merged.find(from)));
    let disturbs = |writer: &Life, other: &Life| {
        let mut writes = writer.writes.iter().filter(|write| !is_inner(write));
        writes.any(|write| other.live.iter().any(|piece| piece.contains(&write.point)))
    };
    if first.live.len() + second.live.len() > MOST_PIECES || disturbs(first, second) || disturbs(second, first) {
        return None;
    }
    let mut life = std::mem::take(first);
    life.writes.append(&mut second.writes);
    life.live.append(&mut second.live);
    merged.union(to, from);
    lives[merged.find_mut(to)] = Some(life);
    Some(())
}

/// Gives each set one register, and drops the copies that then do nothing.
fn rename(code: &mut Code, registers: &Registers, merged: &UnionFind<usize>) {
    let Code { blocks, instructions, operands, .. } = code;
    for operand in operands.iter_mut() {
        if let Operand::Register(register) = operand {
            *register = registers.all[merged.find(registers.index(*register))];
        }
    }
    for block in blocks {
        let mut end = block.instructions.start as usize;
        for index in block.instructions.start as usize..block.instructions.end as usize {
            let range = instructions[index].operands.clone();
            let copy = registers.copy(&operands[range.start as usize..range.end as usize], &instructions[index]);
            if copy.is_none_or(|(to, from)| to != from) {
                instructions.swap(end, index);
                end += 1;
            }
        }
        block.instructions.end = end as u32;
    }
}
