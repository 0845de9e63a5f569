//! Blocks, branches and phis, and the small control structures that other instructions expand to.
//!
//! An IR block may become several blocks of the DAG, which are laid out together. Phis get their operands last,
//! when every value is known.

use std::ops::Range;

use dagsel_ir::{self as ir, Instruction, InstructionId, Value};
use dagsel_isel::{BlockId, NodeId, Result, Type, op};

use super::nodes::Condition;
use super::{Builder, Target};

/// What an IR block has become.
#[derive(Clone, Copy)]
struct Translated {
    entry: BlockId,
    /// Where its terminator starts.
    exit: BlockId,
    is_kept_rolled: bool,
    /// The last phi that took a value from it.
    last_phi: Option<InstructionId>,
}

/// A branch to a block with phis, from a block that a `switch` added after its own.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    from: ir::BlockId,
    to: ir::BlockId,
    through: BlockId,
}

struct Phi {
    instruction: InstructionId,
    block: ir::BlockId,
    /// Its nodes in the pool of values, one for each register.
    nodes: Range<usize>,
}

/// The control flow of the function that is being built.
#[derive(Default)]
pub(super) struct Flow {
    blocks: Vec<Translated>,
    edges: Vec<Edge>,
    phis: Vec<Phi>,
    /// For each predecessor of one phi, its label and then its registers.
    rows: Vec<NodeId>,
    operands: Vec<NodeId>,
}

/// The function's own control flow.
impl<T: Target> Builder<'_, '_, T> {
    /// Adds a block for each reachable one of the IR, and puts the cursor in the first.
    pub(super) fn add_blocks(&mut self) {
        let (body, flow) = (self.body, &mut self.buffers.flow);
        let unreachable =
            Translated { entry: BlockId::NONE, exit: BlockId::NONE, is_kept_rolled: false, last_phi: None };
        flow.blocks.clear();
        flow.blocks.resize(body.block_count(), unreachable);
        flow.edges.clear();
        flow.phis.clear();
        for block in body.reverse_post_order() {
            flow.blocks[block.index()].entry = self.dag.add_block(block.0);
            if body.terminator(block).flags.contains(ir::Flags::NO_UNROLL) {
                for header in body.successors(block).filter(|header| body.dominators().dominates(header.0, block.0)) {
                    flow.blocks[header.index()].is_kept_rolled = true;
                }
            }
        }
        self.dag.append_to(BlockId::ENTRY);
    }

    /// Builds the phis of a block, and gives the indices of its other instructions.
    pub(super) fn enter_block(&mut self, block: ir::BlockId) -> Range<usize> {
        let (body, Translated { entry, is_kept_rolled, .. }) = (self.body, self.buffers.flow.blocks[block.index()]);
        self.block = block;
        // The arguments are in the entry block already, and may have moved the cursor on.
        if block != ir::BlockId::ENTRY {
            self.dag.append_to(entry);
        }
        let first = self.buffers.flow.phis.len();
        for (id, phi) in body.block(block).take_while(|(_, instruction)| instruction.opcode == ir::Opcode::Phi) {
            self.move_to(id);
            self.add_phi(phi.ty);
        }
        for index in first..self.buffers.flow.phis.len() {
            let Phi { instruction, ref nodes, .. } = self.buffers.flow.phis[index];
            let (ty, nodes) = (body.instruction(instruction).ty, nodes.clone());
            self.move_to(instruction);
            if ty.is_scalar() {
                self.define_as(nodes);
            } else {
                let registers = super::Lanes::from_slice(&self.buffers.values.pool[nodes]);
                let lanes = self.lanes_in(ty, &registers);
                self.define(&lanes);
            }
        }
        let range = body.block_range(block);
        let rest = range.start + self.buffers.flow.phis.len() - first..range.end;
        if is_kept_rolled {
            self.move_to(InstructionId(rest.start as u32));
            T::keep_loop_rolled(self);
        }
        rest
    }

    fn add_phi(&mut self, ty: ir::Type) {
        let start = self.buffers.values.pool.len();
        if ty.is_scalar() {
            let phi = self.dag.add(op::PHI, self.lane_type(ty), &[]);
            self.buffers.values.pool.push(phi);
        } else {
            for register in self.register_types(ty) {
                self.buffers.values.pool.push(self.dag.add(op::PHI, register, &[]));
            }
        }
        let nodes = start..self.buffers.values.pool.len();
        self.buffers.flow.phis.push(Phi { instruction: self.instruction, block: self.block, nodes });
    }

    pub(super) fn terminator(&mut self, instruction: &Instruction, operands: &[Value]) -> Result {
        self.buffers.flow.blocks[self.block.index()].exit = self.dag.current_block();
        match instruction.opcode {
            ir::Opcode::Ret => T::ret(self, operands.first().copied())?,
            ir::Opcode::Br => self.jump(self.entry_of(operands[0].block())),
            ir::Opcode::CondBr => {
                let condition = self.scalar(operands[0])?;
                self.branch(condition, self.entry_of(operands[1].block()), self.entry_of(operands[2].block()));
            }
            ir::Opcode::Switch => self.switch(instruction, operands[0], operands[1].block())?,
            ir::Opcode::IndirectBr => self.indirect_branch(operands[0], &operands[1..])?,
            _ => T::unreachable(self),
        }
        Ok(())
    }

    #[inline]
    fn entry_of(&self, block: ir::BlockId) -> BlockId {
        self.buffers.flow.blocks[block.index()].entry
    }

    /// Where the current block branches to reach an IR block, for a terminator that takes several blocks.
    pub(super) fn edge_to(&mut self, to: ir::BlockId) -> BlockId {
        let (from, through) = (self.block, self.dag.current_block());
        let has_phis = self.body.instructions()[self.body.block_range(to).start].opcode == ir::Opcode::Phi;
        if has_phis && through != self.buffers.flow.blocks[from.index()].exit {
            self.buffers.flow.edges.push(Edge { from, to, through });
        }
        self.entry_of(to)
    }

    pub(super) fn complete_phis(&mut self) -> Result {
        let mut flow = std::mem::take(&mut self.buffers.flow);
        flow.edges.sort_unstable();
        flow.edges.dedup();
        for index in 0..flow.phis.len() {
            self.gather_incoming(&mut flow, index)?;
            let nodes = flow.phis[index].nodes.clone();
            for (register, &phi) in self.buffers.values.pool[nodes.clone()].iter().enumerate() {
                flow.operands.clear();
                flow.operands.extend(flow.rows.chunks(1 + nodes.len()).flat_map(|row| [row[1 + register], row[0]]));
                self.dag.set_operands(phi, &flow.operands);
            }
        }
        self.buffers.flow = flow;
        Ok(())
    }

    /// Fills the rows of a phi. Sealing the DAG drops the row of an exit that turns out not to branch there itself.
    fn gather_incoming(&mut self, flow: &mut Flow, index: usize) -> Result {
        let Phi { instruction: id, block: to, .. } = flow.phis[index];
        let (body, phi) = (self.body, self.body.instruction(id));
        flow.rows.clear();
        for (value, from) in body.incoming(phi) {
            let predecessor = &mut flow.blocks[from.index()];
            if predecessor.exit == BlockId::NONE || predecessor.last_phi.replace(id) == Some(id) {
                continue;
            }
            let may_add_nodes = !phi.ty.is_scalar() || value.as_constant().is_some();
            if may_add_nodes && let Some(terminator) = self.dag.first_terminator(predecessor.exit) {
                self.dag.insert_before(terminator);
                self.move_to(id);
            }
            let start = flow.rows.len();
            flow.rows.push(self.dag.label(predecessor.exit));
            if phi.ty.is_scalar() {
                flow.rows.push(self.scalar(value)?);
            } else {
                let lanes = self.lanes(value)?;
                flow.rows.extend(self.registers(phi.ty, &lanes));
            }
            let registers = start + 1..flow.rows.len();
            let first = flow.edges.partition_point(|edge| (edge.from, edge.to) < (from, to));
            for edge in flow.edges[first..].iter().take_while(|edge| (edge.from, edge.to) == (from, to)) {
                flow.rows.push(self.dag.label(edge.through));
                flow.rows.extend_from_within(registers.clone());
            }
        }
        Ok(())
    }
}

/// Control flow within one IR instruction. Each structure leaves the cursor in the block that follows it.
impl<T: Target> Builder<'_, '_, T> {
    pub(super) fn new_block(&mut self) -> BlockId {
        self.dag.add_block(self.block.0)
    }

    pub(super) fn jump(&mut self, to: BlockId) {
        let label = self.dag.label(to);
        self.dag.add(op::BR, Type::VOID, &[label]);
    }

    pub(super) fn jump_if(&mut self, condition: NodeId, to: BlockId) {
        let label = self.dag.label(to);
        self.dag.add(op::BRCOND, Type::VOID, &[condition, label]);
    }

    pub(super) fn branch(&mut self, condition: NodeId, then: BlockId, otherwise: BlockId) {
        if then != otherwise {
            self.jump_if(condition, then);
        }
        self.jump(otherwise);
    }

    /// Runs `then` only if the condition holds.
    pub(super) fn only_if(&mut self, condition: NodeId, then: impl FnOnce(&mut Self)) {
        match self.low_bits(condition) {
            Some(0) => {}
            Some(_) => then(self),
            None => _ = self.guard(condition, then),
        }
    }

    /// Computes a value only if the condition holds.
    pub(super) fn value_if(
        &mut self,
        condition: NodeId,
        otherwise: NodeId,
        then: impl FnOnce(&mut Self) -> NodeId,
    ) -> NodeId {
        if let Some(known) = self.low_bits(condition) {
            return if known == 0 { otherwise } else { then(self) };
        }
        let mut value = otherwise;
        let [skipped, taken] = self.guard(condition, |builder| value = then(builder));
        let operands = [value, self.dag.label(taken), otherwise, self.dag.label(skipped)];
        self.dag.add(op::PHI, self.dag[value].ty, &operands)
    }

    /// Gives the blocks that lead to the next one when the condition fails and when it holds.
    fn guard(&mut self, condition: NodeId, then: impl FnOnce(&mut Self)) -> [BlockId; 2] {
        let before = self.dag.current_block();
        let (first, last) = self.detached(then);
        let after = self.new_block();
        self.jump(after);
        self.dag.append_to(before);
        self.branch(condition, first, after);
        self.dag.append_to(after);
        [before, last]
    }

    /// Runs one of two pieces of code.
    pub(super) fn either(
        &mut self,
        condition: NodeId,
        then: impl FnOnce(&mut Self),
        otherwise: impl FnOnce(&mut Self),
    ) {
        let before = self.dag.current_block();
        let (taken, then_end) = self.detached(then);
        let (other, otherwise_end) = self.detached(otherwise);
        let after = self.new_block();
        self.dag.append_to(before);
        self.branch(condition, taken, other);
        for end in [then_end, otherwise_end] {
            self.dag.append_to(end);
            self.jump(after);
        }
        self.dag.append_to(after);
    }

    /// Builds code from a new block on, and gives its first block and its last.
    pub(super) fn detached(&mut self, code: impl FnOnce(&mut Self)) -> (BlockId, BlockId) {
        let first = self.new_block();
        self.dag.append_to(first);
        code(self);
        (first, self.dag.current_block())
    }

    /// Runs `step` on `initial`, and again on the value that it gives for as long as its condition holds. Gives the
    /// last value.
    pub(super) fn iterate(
        &mut self,
        initial: NodeId,
        step: impl FnOnce(&mut Self, NodeId) -> (NodeId, NodeId),
    ) -> NodeId {
        let (before, header) = (self.dag.current_block(), self.new_block());
        self.jump(header);
        self.dag.append_to(header);
        let phi = self.dag.add(op::PHI, self.dag[initial].ty, &[]);
        let (next, again) = step(self, phi);
        let operands = [initial, self.dag.label(before), next, self.dag.label(self.dag.current_block())];
        self.dag.set_operands(phi, &operands);
        let after = self.new_block();
        self.branch(again, header, after);
        self.dag.append_to(after);
        next
    }

    /// Runs `body` on each multiple of `step` from `low` up to but without `high`, highest first if `step` is negative.
    pub(super) fn count(&mut self, low: NodeId, high: NodeId, step: i64, body: impl FnOnce(&mut Self, NodeId)) {
        let (first, last) = if step > 0 { (low, high) } else { (high, low) };
        let has_work = self.compare(Condition::NotEqual, low, high);
        let (before, header) = (self.dag.current_block(), self.new_block());
        self.dag.append_to(header);
        self.iterate(first, |builder, index| {
            let next = builder.with_constant(op::ADD, index, step);
            body(builder, if step > 0 { index } else { next });
            (next, builder.compare(Condition::NotEqual, next, last))
        });
        let after = self.dag.current_block();
        self.dag.append_to(before);
        self.branch(has_work, header, after);
        self.dag.append_to(after);
    }
}
