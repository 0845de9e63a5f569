//! Addresses that advance by the same amount in each pass through a loop.

use dagsel_isel::{BlockId, Dag, NodeId, Type, op};
use rustc_hash::FxHashMap;

use super::form::{Atom, Form};
use crate::passes::memory::{add_phi, insert_at_end, is_sum};

/// A loop with one way in and one way round.
#[derive(Clone, Copy)]
pub(super) struct Loop {
    header: BlockId,
    entry: BlockId,
    latch: BlockId,
}

/// An address in a loop: its value in the first pass, and what each pass adds.
pub(super) struct Recurrence {
    start: Form,
    pub step: Form,
}

impl Loop {
    /// The innermost loop around a block, if the block runs in every pass, and code before it is in no other loop.
    pub fn around(dag: &Dag<'_>, block: BlockId) -> Option<Loop> {
        let found = Loop::headed_by(dag, dag.loop_header(block)?)?;
        let is_plain = dag.loop_header(found.entry) == dag.outer_loop(found.header)
            && dag.loop_header(found.latch) == Some(found.header);
        (is_plain && dag.dominates(block, found.latch)).then_some(found)
    }

    fn headed_by(dag: &Dag<'_>, header: BlockId) -> Option<Loop> {
        let mut predecessors = dag.predecessors(header);
        let (first, second) = (predecessors.next()?, predecessors.next()?);
        let (entry, latch) = if dag.dominates(header, first) { (second, first) } else { (first, second) };
        (predecessors.next().is_none() && dag.dominates(header, latch)).then_some(Loop { header, entry, latch })
    }

    fn is_invariant(self, dag: &Dag<'_>, atom: Atom) -> bool {
        atom == Atom::ONE || dag[atom.node].is_leaf() || dag.dominates(dag[atom.node].block, self.entry)
    }

    /// The values of a phi of the header on entry and after each pass.
    fn inputs(self, dag: &Dag<'_>, phi: NodeId) -> Option<(NodeId, NodeId)> {
        (dag[phi].opcode == op::PHI && dag[phi].block == self.header).then_some(())?;
        let from = |block| dag.incoming(phi).find(|&(_, source)| source == block).map(|(value, _)| value);
        from(self.entry).zip(from(self.latch))
    }

    /// How an address changes, if it does, and does so evenly.
    pub fn recurrence(self, dag: &Dag<'_>, address: &Form) -> Option<Recurrence> {
        let (mut start, mut step) = (Form { constant: address.constant, ..Form::default() }, Form::default());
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
            step.add(&Form::of_product(dag, Atom { node: next, ..counter }, factor, term.scale), 1);
            step.add_term(counter, factor, term.scale.wrapping_neg());
        }
        let is_even = step.terms.iter().flat_map(|term| term.factors).all(|atom| self.is_invariant(dag, atom));
        (is_even && (step.constant != 0 || !step.terms.is_empty())).then_some(Recurrence { start, step })
    }

    /// Adds a phi that has the address in each pass.
    pub fn add_pointer(self, dag: &mut Dag<'_>, recurrence: &Recurrence, ty: Type) -> NodeId {
        insert_at_end(dag, self.entry);
        let (start, step) = (recurrence.start.build(dag, ty), recurrence.step.build(dag, ty));
        let phi = add_phi(dag, self.header, ty);
        insert_at_end(dag, self.latch);
        let next = dag.add(op::ADD, ty, &[phi, step]);
        let operands = [start, dag.label(self.entry), next, dag.label(self.latch)];
        dag.set_operands(phi, &operands);
        phi
    }
}

/// Removes the counters of loops that only count, and those that always equal another.
#[derive(Default)]
pub(super) struct Counters {
    /// The phi and the sum of a counter, by its initial value and its step.
    seen: FxHashMap<(BlockId, NodeId, NodeId), (NodeId, NodeId)>,
    phis: Vec<NodeId>,
}

impl Counters {
    pub fn prune(&mut self, dag: &mut Dag<'_>) {
        self.seen.clear();
        for position in 0..dag.reachable_count() {
            let header = dag.reachable_block(position);
            if dag.loop_header(header) == Some(header)
                && let Some(the_loop) = Loop::headed_by(dag, header)
            {
                self.phis.extend(dag.phis_of(header));
                while let Some(phi) = self.phis.pop() {
                    self.prune_counter(dag, the_loop, phi);
                }
            }
        }
    }

    fn prune_counter(&mut self, dag: &mut Dag<'_>, the_loop: Loop, phi: NodeId) -> Option<()> {
        let (initial, next) = the_loop.inputs(dag, phi).filter(|_| !dag[phi].is_dead())?;
        (is_sum(dag, next) && dag.operand(next, 0) == phi).then_some(())?;
        if dag[phi].uses == 1 && dag[next].uses == 1 {
            dag.remove(phi);
            return None;
        }
        let step = dag.operand(next, 1);
        let (other, other_next) = *self.seen.entry((the_loop.header, initial, step)).or_insert((phi, next));
        (other != phi && !dag[other].is_dead() && dag[step].is_leaf()).then_some(())?;
        // One sum serves both. It promises only what both did, and comes before either.
        let mut sum = dag[next].operation();
        (sum.opcode, sum.flags) = (op::ADD, sum.flags & dag[other_next].flags);
        crate::passes::memory::insert_after(dag, other);
        let sum = dag.add_node(sum, &[other, step]);
        dag.pin(other);
        dag.replace(other_next, sum);
        dag.replace(next, sum);
        dag.replace(phi, other);
        dag.unpin(other);
        self.seen.insert((the_loop.header, initial, step), (other, sum));
        Some(())
    }
}
