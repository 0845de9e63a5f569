//! Leaves a loop with as few counters, and as little work on them, as it needs.
//!
//! A counter that nothing reads goes, and so does one that always equals another. One that several sums advance gets a
//! single sum. One that only counts the passes counts down to zero, so that its limit needs no register.

use dagsel_isel::{BlockId, Dag, NodeId, Properties, Type, op};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::form::{Atom, Form};
use super::induction::Loop;
use crate::passes::memory::{
    add_phi, condition, first_after, fits_i64, insert_at_end, is_load, is_sum, signed_constant, split_offset,
};

/// `ptxas` unrolls small loops four times. On top of this many copies that only costs code and registers.
const UNROLLED_ENOUGH: i64 = 8;
/// The most users of a counter that are looked at.
const USERS: usize = 16;

/// A phi of a loop's header that the same step is added to in each pass.
#[derive(Clone, Copy)]
struct Counter {
    phi: NodeId,
    next: NodeId,
    initial: NodeId,
    step: NodeId,
}

impl Counter {
    fn new(dag: &Dag<'_>, the_loop: Loop, phi: NodeId) -> Option<Counter> {
        let (initial, next) = the_loop.inputs(dag, phi).filter(|_| !dag[phi].is_dead())?;
        let step = (is_sum(dag, next) && dag.operand(next, 0) == phi).then(|| dag.operand(next, 1))?;
        the_loop.is_invariant(dag, Atom::whole(step)).then_some(Counter { phi, next, initial, step })
    }
}

#[derive(Default)]
pub(crate) struct Counters {
    /// By their headers, initial values and steps, each with whether it already stands for another.
    seen: FxHashMap<(BlockId, NodeId, NodeId), (Counter, bool)>,
    phis: Vec<NodeId>,
}

impl Counters {
    /// Calls `keep_rolled` at the start of each loop that has been unrolled enough.
    pub fn run(&mut self, dag: &mut Dag<'_>, keep_rolled: impl Fn(&mut Dag<'_>)) {
        self.seen.clear();
        for position in 0..dag.reachable_count() {
            let Some(the_loop) = Loop::headed_by(dag, dag.reachable_block(position)) else { continue };
            self.phis.extend(dag.phis_of(the_loop.header));
            let Some(body) = self.phis.last().map(|&phi| first_after(dag, phi)) else { continue };
            while let Some(phi) = self.phis.pop() {
                advance_at_once(dag, the_loop, phi);
                if let Some(counter) = Counter::new(dag, the_loop, phi) {
                    self.remove_if_needless(dag, the_loop, counter, body);
                }
            }
            if let Some(exit) = Exit::of(dag, the_loop) {
                if exit.is_unrolled_enough(dag) && !reads_one_run(dag, the_loop) {
                    dag.insert_before(first_after(dag, exit.counter.phi));
                    keep_rolled(dag);
                }
                self.phis.extend(dag.phis_of(the_loop.header));
                while let Some(phi) = self.phis.pop() {
                    if let Some(counter) = Counter::new(dag, the_loop, phi) {
                        exit.compute_afterwards(dag, the_loop, counter);
                    }
                }
                exit.count_down(dag, the_loop);
            }
        }
    }

    /// `body` is where the phis of the header end.
    fn remove_if_needless(&mut self, dag: &mut Dag<'_>, the_loop: Loop, counter: Counter, body: NodeId) {
        if dag[counter.phi].uses == 1 && dag[counter.next].uses == 1 {
            return dag.remove(counter.phi);
        }
        let (kept, is_shared) =
            self.seen.entry((the_loop.header, counter.initial, counter.step)).or_insert((counter, false));
        if kept.phi == counter.phi || dag[kept.phi].is_dead() || dag[kept.next].is_dead() {
            return;
        }
        // One sum serves both. It promises nothing, and comes before either.
        if !std::mem::replace(is_shared, true) {
            dag.insert_before(body);
            let sum = dag.add(op::ADD, dag[kept.phi].ty, &[kept.phi, kept.step]);
            dag.replace(std::mem::replace(&mut kept.next, sum), sum);
        }
        dag.replace(counter.next, kept.next);
        dag.replace(counter.phi, kept.phi);
    }
}

/// Replaces a chain of sums that leads from a phi to its next value by one sum.
fn advance_at_once(dag: &mut Dag<'_>, the_loop: Loop, phi: NodeId) -> Option<()> {
    let (_, next) = the_loop.inputs(dag, phi).filter(|_| !dag[phi].is_dead())?;
    let (ty, link) = (dag[phi].ty, *dag.operands(next).first()?);
    (is_sum(dag, next) && is_sum(dag, link) && dag[link].uses == 1 && fits_i64(ty)).then_some(())?;
    let mut step = Form::of(dag, next, Some(the_loop.entry));
    step.add_term(Atom::whole(phi), Atom::ONE, -1);
    the_loop.is_constant(dag, &step).then_some(())?;
    insert_at_end(dag, the_loop.entry);
    let step = step.build(dag, ty);
    dag.insert_before(next);
    let sum = dag.add(op::ADD, ty, &[phi, step]);
    dag.replace(next, sum);
    Some(())
}

/// Whether a loop's header only loads, at constant offsets from one pointer. More copies then put more loads in flight.
fn reads_one_run(dag: &Dag<'_>, the_loop: Loop) -> bool {
    let base = |node| is_load(dag, node).then(|| split_offset(dag, dag.operand(node, 0)).0);
    let mut bases = dag
        .nodes_of(the_loop.header)
        .filter(|&node| dag[node].properties.intersects(Properties::MAY_LOAD | Properties::MAY_STORE))
        .map(base);
    bases.next().flatten().is_some_and(|first| bases.all(|base| base == Some(first)))
}

/// A latch that leaves its loop for `block` when a counter's next value equals `limit`.
struct Exit {
    counter: Counter,
    comparison: NodeId,
    limit: NodeId,
    block: BlockId,
}

impl Exit {
    fn of(dag: &Dag<'_>, the_loop: Loop) -> Option<Exit> {
        let branch = dag.first_terminator(the_loop.latch).filter(|&branch| dag[branch].opcode == op::BRCOND)?;
        let jump = dag.next_node(branch).filter(|&jump| dag[jump].opcode == op::BR)?;
        let comparison = Some(dag.operand(branch, 0)).filter(|&comparison| dag[comparison].opcode == op::SETCC)?;
        let &[next, limit, outcome] = dag.operands(comparison) else { return None };
        let [taken, otherwise] = [dag.operand(branch, 1), dag.operand(jump, 0)];
        let label = match dag[outcome].payload {
            condition::EQUAL => taken,
            condition::UNEQUAL => otherwise,
            _ => return None,
        };
        let block = dag.labelled_block(label).filter(|&block| block != the_loop.header)?;
        let counter = Counter::new(dag, the_loop, *dag.operands(next).first()?)?;
        (counter.next == next && the_loop.is_invariant(dag, Atom::whole(limit))).then_some(Exit {
            counter,
            comparison,
            limit,
            block,
        })
    }

    /// An unroller counts up from zero by the number of copies, to the number of passes less their remainder.
    fn is_unrolled_enough(&self, dag: &Dag<'_>) -> bool {
        let constant = |node| signed_constant(dag, node);
        let copies = constant(self.counter.step).filter(|&copies| copies >= UNROLLED_ENOUGH);
        let mask = (dag[self.limit].opcode == op::AND).then(|| constant(dag.operand(self.limit, 1))).flatten();
        constant(self.counter.initial) == Some(0) && copies.zip(mask).is_some_and(|(copies, mask)| mask % copies == 0)
    }

    /// Past the exit, a counter that keeps step with the tested one is known from the limit.
    fn compute_afterwards(&self, dag: &mut Dag<'_>, the_loop: Loop, counter: Counter) -> Option<()> {
        let is_tested = counter.phi == self.counter.phi;
        (is_tested || counter.step == self.counter.step && dag[counter.phi].uses == 1).then_some(())?;
        dag.predecessors(self.block).nth(1).is_none().then_some(())?;
        let is_past_exit = |&(user, index): &(NodeId, usize)| {
            let source = (dag[user].opcode == op::PHI).then(|| dag.labelled_block(dag.operand(user, index + 1)));
            dag.dominates(self.block, source.flatten().unwrap_or(dag[user].block))
        };
        let uses: SmallVec<[_; USERS]> = dag.few_users(counter.next, USERS)?.filter(is_past_exit).collect();
        let mut last = self.limit;
        if !is_tested {
            (uses.len() + 1 == dag[counter.next].uses as usize).then_some(())?;
            insert_at_end(dag, the_loop.entry);
            let lead = dag.fold_or_add(op::SUB, dag[last].ty, &[counter.initial, self.counter.initial]);
            last = dag.add(op::ADD, dag[last].ty, &[last, lead]);
        }
        uses.into_iter().for_each(|(user, index)| dag.set_operand(user, index, last));
        if !is_tested {
            dag.remove(counter.phi);
        }
        Some(())
    }

    fn count_down(&self, dag: &mut Dag<'_>, the_loop: Loop) -> Option<()> {
        let Counter { phi, next, initial, step } = self.counter;
        (dag[phi].uses == 1 && dag[next].uses == 2 && !dag[self.limit].is_leaf()).then_some(())?;
        let ty = dag[phi].ty;
        let (zero, step) = (dag.integer(ty, 0), dag.integer(ty, signed_constant(dag, step)?.checked_neg()?));
        insert_at_end(dag, the_loop.entry);
        let distance = dag.add(op::SUB, ty, &[self.limit, initial]);
        let left = add_phi(dag, the_loop.header, ty);
        dag.insert_before(self.comparison);
        let next_left = dag.add(op::ADD, ty, &[left, step]);
        the_loop.complete_phi(dag, left, distance, next_left);
        let comparison = dag.add(op::SETCC, Type::I1, &[next_left, zero, dag.operand(self.comparison, 2)]);
        dag.replace(self.comparison, comparison);
        dag.remove(phi);
        Some(())
    }
}
