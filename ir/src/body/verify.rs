//! The checks that need a whole body: branches, phis and dominance. They leave the body's graph and dominator tree.

use petgraph::Direction;
use petgraph::graph::NodeIndex;

use super::{BlockId, Body, Callee, InstructionId, Value};
use crate::buffers::clear_with_room;
use crate::constant::{Constant, ConstantId};
use crate::error::{Error, Result, bail, ensure};
use crate::instruction::{Instruction, Opcode};
use crate::limits;
use crate::module::Module;
use crate::type_table::Types;
use crate::types::Type;

#[derive(Default)]
pub(super) struct Scratch {
    /// The block of each instruction.
    homes: Vec<u32>,
    /// For each block, what is known of its edges into the block whose phis are being checked.
    sources: Vec<Source>,
    cases: Vec<ConstantId>,
}

#[derive(Clone, Copy, Default)]
struct Source {
    edges: u32,
    /// The last phi that named this block, with its value and how often.
    named: Option<(InstructionId, Value, u32)>,
}

impl Body {
    #[inline(never)]
    pub(crate) fn verify(&mut self, module: &Module<'_>, result: Type) -> Result<()> {
        let complete = self.block_ends.last() == Some(&(self.instructions.len() as u32));
        ensure!(complete, "the body does not end with a terminator");
        let largest = [self.operands.len(), self.constants.len(), self.indices.len(), self.instructions.len()];
        ensure!(largest.iter().all(|&count| count < limits::VALUES as usize), "the function is too large");
        self.build_graph()?;
        self.dominators.compute(&self.graph, NodeIndex::new(0));

        let mut scratch = std::mem::take(&mut self.verifier);
        clear_with_room(&mut scratch.homes, self.instructions.len());
        scratch.sources.clear();
        if self.block_count() > 1 {
            for block in self.blocks() {
                scratch.homes.resize(self.block_range(block).end, block.0);
            }
            scratch.sources.resize(self.block_count(), Source::default());
        }
        let outcome = self.blocks().try_for_each(|block| self.verify_block(module, result, block, &mut scratch));
        self.verifier = scratch;
        outcome
    }

    fn build_graph(&mut self) -> Result<()> {
        self.graph.clear();
        for _ in self.blocks() {
            self.graph.add_node(());
        }
        for (source, &end) in self.block_ends.iter().enumerate() {
            let terminator = &self.instructions[end as usize - 1];
            let operands = &self.operands[terminator.first_operand as usize..][..terminator.operand_count as usize];
            for target in operands.iter().filter_map(|operand| operand.as_block()) {
                if target == BlockId::ENTRY || target.index() >= self.block_ends.len() {
                    return Err(Error::new("a branch must lead to a block other than the entry").at(terminator.offset));
                }
                self.graph.add_edge(NodeIndex::new(source), NodeIndex::new(target.index()), ());
            }
        }
        Ok(())
    }

    fn verify_block(&self, module: &Module<'_>, result: Type, block: BlockId, scratch: &mut Scratch) -> Result<()> {
        let range = self.block_range(block);
        let phis = self.instructions[range.clone()].iter().take_while(|phi| phi.opcode == Opcode::Phi).count();
        if phis > 0 {
            self.verify_phis(block, phis, scratch)?;
        }
        let reachable = self.dominators.is_reachable(block.0);
        let first = range.start + phis;
        for (index, instruction) in (first..).zip(&self.instructions[first..range.end]) {
            for operand in self.operands(instruction) {
                if let Some(definition) = operand.as_instruction()
                    && definition.index().wrapping_sub(range.start) >= index - range.start
                    && reachable
                    && (range.contains(&definition.index()) || !self.reaches(definition, block, scratch))
                {
                    return Err(not_dominated().at(instruction.offset));
                }
            }
            match instruction.opcode {
                Opcode::Phi => Err(Error::new("a `phi` must come before the other instructions of its block")),
                Opcode::Ret => self.verify_return(&module.types, instruction, result),
                Opcode::Switch => self.verify_cases(instruction, &mut scratch.cases),
                Opcode::Call => self.verify_call(module, instruction),
                _ => continue,
            }
            .map_err(|error| error.at(instruction.offset))?;
        }
        Ok(())
    }

    /// Whether a definition dominates the end of a block.
    #[inline]
    fn reaches(&self, definition: InstructionId, block: BlockId, scratch: &Scratch) -> bool {
        self.dominators.dominates(scratch.homes[definition.index()], block.0)
    }

    fn verify_phis(&self, block: BlockId, phis: usize, scratch: &mut Scratch) -> Result<()> {
        let predecessors = || self.graph.neighbors_directed(NodeIndex::new(block.index()), Direction::Incoming);
        let edges = predecessors().inspect(|source| scratch.sources[source.index()].edges += 1).count();
        for (id, phi) in self.block(block).take(phis) {
            self.verify_phi(id, edges, scratch).map_err(|error| error.at(phi.offset))?;
            if block == BlockId::ENTRY {
                return Err(Error::new("the entry block cannot have a `phi`").at(phi.offset));
            }
        }
        predecessors().for_each(|source| scratch.sources[source.index()].edges = 0);
        Ok(())
    }

    fn verify_phi(&self, id: InstructionId, edges: usize, scratch: &mut Scratch) -> Result<()> {
        let incoming = self.incoming(self.instruction(id));
        let count = incoming.len();
        ensure!(count == edges, "the `phi` has {count} incoming values, but {edges} branches lead to its block");
        for (value, block) in incoming {
            let Some(source) = scratch.sources.get_mut(block.index()).filter(|source| source.edges > 0) else {
                bail!("the `phi` names a block that does not branch to it")
            };
            let (earlier, times) = match source.named {
                Some((phi, earlier, times)) if phi == id => (earlier, times + 1),
                _ => (value, 1),
            };
            source.named = Some((id, earlier, times));
            ensure!(times <= source.edges, "the `phi` names a block more often than it branches here");
            let same = earlier == value
                || earlier.as_constant().zip(value.as_constant()).is_some_and(|(a, b)| self.constants.same(a, b));
            ensure!(same, "the `phi` has different values for one block");
            if let Some(definition) = value.as_instruction()
                && !self.reaches(definition, block, scratch)
            {
                return Err(not_dominated());
            }
        }
        Ok(())
    }

    fn verify_return(&self, types: &Types, instruction: &Instruction, result: Type) -> Result<()> {
        let found = self.operands(instruction).first().map_or(Type::VOID, |&value| self.type_of(value));
        ensure!(found == result, "the function returns `{}`, not `{}`", types.display(result), types.display(found));
        Ok(())
    }

    fn verify_cases(&self, switch: &Instruction, cases: &mut Vec<ConstantId>) -> Result<()> {
        let key = |&case: &ConstantId| match self.constants.get(case) {
            Constant::Integer(value) => Some((value, &[][..])),
            Constant::Wide(words) => Some((0, words)),
            _ => None,
        };
        cases.clear();
        for case in self.operands(switch)[2..].iter().step_by(2) {
            let Some(case) = case.as_constant().filter(|case| key(case).is_some()) else {
                bail!("the cases of a `switch` must be integer constants")
            };
            cases.push(case);
        }
        cases.sort_unstable_by_key(key);
        ensure!(cases.windows(2).all(|pair| key(&pair[0]) != key(&pair[1])), "the `switch` has the same case twice");
        Ok(())
    }

    #[inline(always)]
    fn verify_call(&self, module: &Module<'_>, call: &Instruction) -> Result<()> {
        let types = &module.types;
        if types.needs_intrinsic(call.source_type) {
            let allowed =
                matches!(self.call(call).callee, Callee::Direct(callee) if module.global(callee).is_intrinsic());
            ensure!(allowed, "only an intrinsic can have the type `{}`", types.display(call.source_type));
        }
        let range = &self.calls[call.details as usize].attributes;
        let Some((result, arguments)) = self.call_attributes[range.start as usize..range.end as usize].split_first()
        else {
            return Ok(());
        };
        result.verify(types, call.ty)?;
        let mut passed = arguments.iter().zip(self.operands(call));
        passed.try_for_each(|(attributes, &value)| attributes.verify(types, self.type_of(value)))
    }
}

#[cold]
fn not_dominated() -> Error {
    Error::new("an operand is used where its definition does not dominate")
}
