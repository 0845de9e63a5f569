//! A record of the rules that fired and of how near some others came, for the tools that explain a compilation.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use dagsel_dsl::Trial;

use crate::dag::{Dag, NodeId};
use crate::engine::Engine;

/// One firing of a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Firing {
    /// Its index among the tables' rules.
    pub rule: u32,
    /// The node that it replaced or selected.
    pub root: NodeId,
    /// The origin of that node.
    pub origin: u32,
    /// The indices of the nodes that it built.
    pub built: Range<usize>,
}

/// How far a [`Trial`] got at one node.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Its index in [`Trace::trials`].
    pub trial: usize,
    /// The numbers of the tests that failed. There are none if the rule matched.
    pub failed: Vec<usize>,
    /// How many tests held.
    pub passed: usize,
    /// The nodes in the trial's slots. Those that it did not reach mean nothing.
    pub slots: Vec<NodeId>,
    /// How many rules had fired by then.
    pub time: usize,
}

impl Attempt {
    /// The greater this is, the nearer the rule came.
    pub fn nearness(&self) -> (bool, usize) {
        (self.failed.is_empty(), self.passed)
    }
}

/// What the rules did in one function. Whoever sets it on an [`Engine`] replaces it between functions.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// The firings in order.
    pub firings: Vec<Firing>,
    /// What to try on every node between stages, and on a root before a rule takes it. The tables must hold them.
    pub trials: Vec<Trial>,
    /// The nearest attempt at each node whose opcode was right, and the last of those that were equally near.
    pub attempts: BTreeMap<NodeId, Attempt>,
}

impl Trace {
    #[cold]
    pub(crate) fn record(&mut self, rule: u32, root: NodeId, origin: u32, built: Range<usize>) {
        self.firings.push(Firing { rule, root, origin, built });
    }
}

impl Engine<'_> {
    /// Runs the trace's trials, if there are any, on every node.
    #[inline]
    pub(crate) fn try_everywhere(&mut self, dag: &mut Dag) {
        if self.trace.is_some() {
            let nodes: Vec<_> = dag.reachable_blocks().flat_map(|block| dag.nodes_of(block)).collect();
            self.run_trials(dag, &nodes, false);
        }
    }

    /// Runs them on the root of the rule that has just matched.
    #[inline]
    pub(crate) fn try_at_root(&mut self, dag: &mut Dag) {
        if self.trace.is_some() {
            self.run_trials(dag, &[self.slots.get(0)], self.slots.is_in_form());
        }
    }

    #[cold]
    fn run_trials(&mut self, dag: &mut Dag, roots: &[NodeId], is_form: bool) {
        let Some(mut trace) = self.trace.take_if(|trace| !trace.trials.is_empty()) else { return };
        let slots = std::mem::take(&mut self.slots);
        for (index, trial) in trace.trials.iter().enumerate().filter(|(_, trial)| trial.is_form == is_form) {
            for &root in roots {
                let Some(attempt) = self.attempt(dag, trial, root) else { continue };
                let attempt = Attempt { trial: index, time: trace.firings.len(), ..attempt };
                // Of two orders that come equally near, the one that was written is the first.
                let merit = |attempt: &Attempt| (attempt.nearness(), Reverse(attempt.trial));
                if trace.attempts.get(&root).is_none_or(|best| merit(best) <= merit(&attempt)) {
                    trace.attempts.insert(root, attempt);
                }
            }
        }
        (self.slots, self.trace) = (slots, Some(trace));
    }

    fn attempt(&mut self, dag: &mut Dag, trial: &Trial, root: NodeId) -> Option<Attempt> {
        let (mut failed, mut tried) = (Vec::new(), trial.tests.len());
        let mut failure = self.find(dag, trial.start, root);
        while let Some(found) = failure {
            failed.push(found.rule as usize);
            if found.otherwise == 0 {
                tried = found.rule as usize + 1;
            }
            failure = self.search(dag, found.otherwise);
        }
        (failed.first() != Some(&0)).then(|| {
            let slots = (0..=u8::MAX).take(trial.slots.len()).map(|slot| self.slots.get(slot)).collect();
            Attempt { trial: 0, passed: tried - failed.len(), failed, slots, time: 0 }
        })
    }
}
