//! Turns phis into copies.
//!
//! Each predecessor copies its value to the phi's register just before it branches. That is safe unless the phi's
//! old value may still be needed there, which can only be if its block dominates the predecessor. Such a phi is given
//! a second register, which takes the copies and is read at the top of the block. No edge has to be split.
//!
//! Nothing in a predecessor reads the register that takes the copies. So a value that it computes for the phi alone
//! goes straight to that register.

use super::{Place, Selection};
use crate::code::{Operand, Register};
use crate::dag::{BlockId, Dag, NodeId};
use crate::engine::Engine;
use crate::error::Result;
use crate::evaluate::Item;
use crate::op;

/// A node with more results than this copies them, since renaming one reads all its operands.
const MOST_RENAMED: usize = 64;

#[derive(Clone, Copy)]
struct Copy {
    block: BlockId,
    phi: NodeId,
    to: Register,
    from: Item,
}

/// The copies at the bottoms and at the tops of blocks, each sorted by block.
#[derive(Default)]
pub(super) struct Copies {
    inputs: Vec<Copy>,
    outputs: Vec<Copy>,
}

impl Engine<'_> {
    /// Gives each phi its registers. Its inputs are wanted from the start, since one from a latch is met before it.
    pub(super) fn plan_phis(&mut self, dag: &Dag, selection: &mut Selection) -> Result {
        selection.phis.inputs.clear();
        selection.phis.outputs.clear();
        for (block, phi) in dag.reachable_blocks().flat_map(|block| dag.phis_of(block).map(move |phi| (block, phi))) {
            selection.node = phi;
            let ty = dag[phi].ty;
            let own = self.new_register(dag, selection, ty)?;
            *selection.place_mut(phi) = Place::Register(own);
            let mut to = own;
            if dag.loop_header(block) == Some(block) {
                to = self.new_register(dag, selection, ty)?;
                selection.phis.outputs.push(Copy { block, phi, to: own, from: Item::Register(to, ty) });
            }
            for (value, block) in dag.incoming(phi).filter(|&(value, _)| dag[value].opcode != op::UNDEF) {
                if dag[value].block == block && dag[value].uses == 1 && dag[value].opcode != op::PHI {
                    *selection.place_mut(value) = Place::WantedIn(to);
                    continue;
                }
                if !dag[value].is_leaf() {
                    selection.want(value);
                }
                selection.phis.inputs.push(Copy { block, phi, to, from: Item::Node(value) });
            }
        }
        selection.phis.inputs.sort_by_key(|copy| copy.block);
        selection.phis.outputs.sort_by_key(|copy| copy.block);
        Ok(())
    }

    /// Puts one result of the node that has just been selected in a phi's register. The operands of the node's
    /// instructions are those from `first`, and its results are on the stack.
    pub(super) fn deliver(
        &mut self,
        dag: &mut Dag,
        selection: &mut Selection,
        result: Item,
        to: Register,
        first: usize,
    ) -> Result {
        let results = &self.machine.stack;
        let is_given_once =
            |own| results.iter().filter(|item| matches!(item, Item::Register(other, _) if *other == own)).count() == 1;
        // Tied registers keep their names, and the coalescer removes their copies.
        let has_ties = |own: Register| selection.tied.last().is_some_and(|tied| tied.number >= own.number);
        match result {
            Item::Register(own, _)
                if results.len() <= MOST_RENAMED && own.class == to.class && is_given_once(own) && !has_ties(own) =>
            {
                let mentions =
                    selection.operands[first..].iter_mut().filter(|operand| **operand == Operand::Register(own));
                mentions.for_each(|operand| *operand = Operand::Register(to));
                Ok(())
            }
            _ => self.emit_copy(dag, selection, to, result),
        }
    }

    #[inline]
    pub(super) fn emit_phi_inputs(&mut self, dag: &mut Dag, selection: &mut Selection, block: BlockId) -> Result {
        self.emit_copies(dag, selection, block, |copies| &copies.inputs)
    }

    #[inline]
    pub(super) fn emit_phi_outputs(&mut self, dag: &mut Dag, selection: &mut Selection, block: BlockId) -> Result {
        self.emit_copies(dag, selection, block, |copies| &copies.outputs)
    }

    #[inline(always)]
    fn emit_copies(
        &mut self,
        dag: &mut Dag,
        selection: &mut Selection,
        block: BlockId,
        list: fn(&Copies) -> &[Copy],
    ) -> Result {
        let first = selection.instructions.len();
        let mut index = list(&selection.phis).partition_point(|copy| copy.block < block);
        while let Some(&Copy { phi, to, from, .. }) =
            list(&selection.phis).get(index).filter(|copy| copy.block == block)
        {
            selection.node = phi;
            self.emit_copy(dag, selection, to, from)?;
            index += 1;
        }
        selection.turn_round(first);
        Ok(())
    }
}
