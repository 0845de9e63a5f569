//! Addresses that advance by the same amount in each pass through a loop.

use dagsel_isel::{BlockId, Dag, NodeId, Type, op};

use super::form::{Atom, Form};
use crate::passes::memory::{add_phi, insert_at_end};

/// A loop with one way in and one way round.
#[derive(Clone, Copy)]
pub(super) struct Loop {
    pub header: BlockId,
    pub entry: BlockId,
    pub latch: BlockId,
}

/// An address in a loop: its value in the first pass, and what each pass adds.
pub(super) struct Recurrence {
    start: Form,
    step: Form,
    /// What the address has above the pointer that starts and steps so.
    pub offset: i64,
}

impl Loop {
    /// The innermost loop around a block, if the block runs in every pass .
    pub fn around(dag: &Dag<'_>, block: BlockId) -> Option<Loop> {
        let found = Loop::headed_by(dag, dag.loop_header(block)?)?;
        (dag.loop_header(found.latch) == Some(found.header) && dag.dominates(block, found.latch)).then_some(found)
    }

    /// The loop that a block heads, if the block before it leads nowhere else.
    pub fn headed_by(dag: &Dag<'_>, header: BlockId) -> Option<Loop> {
        (dag.loop_header(header) == Some(header)).then_some(())?;
        let mut predecessors = dag.predecessors(header);
        let (first, second) = (predecessors.next()?, predecessors.next()?);
        let (entry, latch) = if dag.dominates(header, first) { (second, first) } else { (first, second) };
        (predecessors.next().is_none() && dag.successors(entry).nth(1).is_none()).then_some(Loop {
            header,
            entry,
            latch,
        })
    }

    pub fn is_invariant(self, dag: &Dag<'_>, atom: Atom) -> bool {
        atom == Atom::ONE || dag[atom.node].is_leaf() || dag.dominates(dag[atom.node].block, self.entry)
    }

    /// The values of a phi of the header on entry and after each pass.
    pub fn inputs(self, dag: &Dag<'_>, phi: NodeId) -> Option<(NodeId, NodeId)> {
        (dag[phi].opcode == op::PHI && dag[phi].block == self.header).then_some(())?;
        let from = |block| dag.incoming(phi).find(|&(_, source)| source == block).map(|(value, _)| value);
        from(self.entry).zip(from(self.latch))
    }

    /// How an address changes, if it does, and does so evenly.
    pub fn recurrence(self, dag: &Dag<'_>, address: NodeId) -> Option<Recurrence> {
        let address = Form::of(dag, address, Some(self.entry));
        let (mut start, mut step) = (Form::default(), Form::default());
        for term in &address.terms {
            let [first, second] = term.factors;
            let (counter, factor) = if self.is_invariant(dag, second) { (first, second) } else { (second, first) };
            if !self.is_invariant(dag, factor) {
                return None;
            } else if self.is_invariant(dag, counter) {
                start.add_term(counter, factor, term.scale);
                continue;
            }
            let (initial, next) = self.inputs(dag, counter.node)?;
            match counter.reading.constant(dag, initial) {
                Some(constant) => start.add_term(factor, Atom::ONE, term.scale.wrapping_mul(constant)),
                None => start.add_term(Atom { node: initial, ..counter }, factor, term.scale),
            }
            step.add(&Form::of_product(dag, Atom { node: next, ..counter }, factor, term.scale, Some(self.entry)), 1);
            step.add_term(counter, factor, term.scale.wrapping_neg());
        }
        let is_even = self.is_constant(dag, &step) && (step.constant != 0 || !step.terms.is_empty());
        (is_even && address.terms.len() > 1).then_some(Recurrence { start, step, offset: address.constant })
    }

    pub fn is_constant(self, dag: &Dag<'_>, form: &Form) -> bool {
        form.terms.iter().flat_map(|term| term.factors).all(|atom| self.is_invariant(dag, atom))
    }

    /// Adds a phi that has the address in each pass.
    pub fn add_pointer(self, dag: &mut Dag<'_>, recurrence: &Recurrence, ty: Type) -> NodeId {
        insert_at_end(dag, self.entry);
        let (start, step) = (recurrence.start.build(dag, ty), recurrence.step.build(dag, ty));
        let phi = add_phi(dag, self.header, ty);
        insert_at_end(dag, self.latch);
        let next = dag.add(op::ADD, ty, &[phi, step]);
        self.complete_phi(dag, phi, start, next);
        phi
    }

    /// Gives a new phi of the header its values on entry and after each pass.
    pub fn complete_phi(self, dag: &mut Dag<'_>, phi: NodeId, initial: NodeId, next: NodeId) {
        let operands = [initial, dag.label(self.entry), next, dag.label(self.latch)];
        dag.set_operands(phi, &operands);
    }
}
