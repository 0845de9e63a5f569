//! The combiner, and the legaliser of operations, which is the combiner with one more kind of rule.
//!
//! The worklist is the function itself. A sweep visits the changed nodes in program order, so a node's operands are
//! final when its turn comes. A rewrite puts its new nodes just before the old one and the sweep steps back to them;
//! the users lie ahead. Only a phi can change behind the sweep, and another follows if that or a constant branch has
//! opened something up. Rewrites draw on a budget, so the combiner ends whatever the rules are.

use dagsel_dsl::table::Properties;
use dagsel_dsl::types::{Flags, Type};

use crate::dag::{Dag, NodeId};
use crate::engine::Engine;
use crate::error::{Error, Result};
use crate::fold::Few;
use crate::lost_edges::LostEdges;
use crate::matcher::Match;
use crate::op;

/// A stage leaves undone what only further sweeps would find.
const MAX_SWEEPS: usize = 12;

/// How many more rewrites a stage may make.
#[derive(Default)]
pub(crate) struct Budget {
    left: usize,
    /// The rules that spent the last of it.
    last_rules: Vec<u32>,
}

impl Budget {
    const FOR_ANY_FUNCTION: usize = 20_000;
    const FOR_EACH_NODE: usize = 30;
    const WATCHED: usize = 200;

    pub fn refill(&mut self, dag: &Dag) {
        self.left = Budget::FOR_ANY_FUNCTION + Budget::FOR_EACH_NODE * dag.len();
        self.last_rules.clear();
    }
}

/// What became of a node that the sweep visited.
#[derive(PartialEq, Eq)]
enum Visit {
    Stays,
    Replaced,
    BranchFolded,
}

impl Engine<'_> {
    /// Merges equal nodes, folds constants, applies the `Combine` rules, and removes blocks that cannot run.
    ///
    /// # Errors
    ///
    /// Rules that never stop rewriting each other's results.
    pub fn combine(&mut self, dag: &mut Dag) -> Result {
        self.is_legalizing = dag.has_legal_types;
        self.sweep_until_quiet::<false>(dag)
    }

    /// Applies `Legalize` rules to the nodes that no pattern selects, and combines what comes of them.
    ///
    /// # Errors
    ///
    /// Rules that never stop rewriting each other's results.
    pub fn legalize(&mut self, dag: &mut Dag) -> Result {
        self.is_legalizing = true;
        self.sweep_until_quiet::<true>(dag)
    }

    /// Replaces a node by what a `Legalize` rule makes of it, and tells whether there was one.
    ///
    /// # Errors
    ///
    /// Rules that never stop rewriting each other's results.
    pub fn expand(&mut self, dag: &mut Dag, node: NodeId) -> Result<bool> {
        let found = self.find(dag, self.tables.node(dag[node].opcode).legalize, node);
        found.map_or(Ok(false), |found| self.rewrite(dag, node, found).map(|()| true))
    }

    fn sweep_until_quiet<const LEGALIZES: bool>(&mut self, dag: &mut Dag) -> Result {
        self.budget.refill(dag);
        self.try_everywhere(dag);
        if !LEGALIZES && dag.is_swept() {
            return Ok(());
        }
        for _ in 0..MAX_SWEEPS {
            let has_lost_edges = self.sweep::<LEGALIZES>(dag)?;
            if has_lost_edges {
                dag.seal();
            } else if !dag.changed_behind || !remove_trivial_phis(dag) {
                break;
            }
        }
        Ok(())
    }

    /// Tells whether a branch was folded.
    fn sweep<const LEGALIZES: bool>(&mut self, dag: &mut Dag) -> Result<bool> {
        dag.begin_sweep();
        let (mut has_lost_edges, mut is_any_due) = (false, false);
        let mut lost_edges = LostEdges::default();
        for position in 0..dag.reachable_count() {
            let block = dag.reachable_block(position);
            if has_lost_edges && !lost_edges.enter(dag, block) {
                continue;
            }
            let mut next = dag.first_node(block);
            while let Some(node) = next {
                let len = dag.len();
                let mut visit = if dag[node].is_dirty { self.improve(dag, node)? } else { Visit::Stays };
                if LEGALIZES && visit == Visit::Stays && self.legalize_node(dag, node)? {
                    visit = Visit::Replaced;
                }
                if visit == Visit::BranchFolded {
                    has_lost_edges = true;
                    lost_edges.note_fold(dag, block);
                }
                next = if visit == Visit::Stays {
                    // A node that a later stage's rules may match is due a visit then, changed or not.
                    let is_due = dag[node].properties.contains(Properties::COMBINES_LATE) && !self.is_legalizing;
                    is_any_due |= is_due;
                    let sweep = dag.sweep;
                    let passed = dag.node_mut(node);
                    (passed.is_dirty, passed.sweep) = (is_due, sweep);
                    dag.next_node(node)
                } else {
                    dag.resume_at(node, len)
                };
            }
        }
        dag.swept_len = (!is_any_due).then_some(dag.len());
        Ok(has_lost_edges)
    }

    #[inline]
    fn improve(&mut self, dag: &mut Dag, node: NodeId) -> Result<Visit> {
        if dag[node].uses == 0 && !dag[node].is_kept() {
            dag.remove(node);
            return Ok(Visit::Replaced);
        }
        if dag.operands(node).first().is_some_and(|&first| dag[first].opcode == op::IMM) {
            let visit = fold_constants(dag, node);
            if visit != Visit::Stays {
                return Ok(visit);
            }
        }
        let same = if dag[node].opcode == op::PHI { only_input(dag, node) } else { dag.find_twin(node) };
        if let Some(same) = same {
            dag.replace(node, same);
            return Ok(Visit::Replaced);
        }
        match self.find(dag, self.tables.node(dag[node].opcode).combine, node) {
            Some(found) => self.rewrite(dag, node, found).map(|()| Visit::Replaced),
            None => Ok(Visit::Stays),
        }
    }

    #[inline]
    fn legalize_node(&mut self, dag: &mut Dag, node: NodeId) -> Result<bool> {
        let rules = self.tables.node(dag[node].opcode);
        let may_match = rules.legalized_results.contains(dag[node].ty)
            && dag.operands(node).first().is_none_or(|&first| rules.legalized_operands.contains(dag[first].ty));
        if !may_match || self.find(dag, rules.legalize, node).is_none() || self.find(dag, rules.select, node).is_some()
        {
            return Ok(false);
        }
        self.expand(dag, node)
    }

    fn rewrite(&mut self, dag: &mut Dag, node: NodeId, found: Match) -> Result {
        self.spend(dag[node].origin, found.rule)?;
        let results = self.build(dag, found)?;
        dag.replace_results(node, &results);
        Ok(())
    }

    #[inline]
    pub(crate) fn spend(&mut self, origin: u32, rule: u32) -> Result {
        let budget = &mut self.budget;
        budget.left = budget.left.saturating_sub(1);
        if budget.left < Budget::WATCHED {
            budget.last_rules.push(rule);
        }
        if budget.left == 0 { Err(self.endless(origin)) } else { Ok(()) }
    }

    #[cold]
    fn endless(&mut self, origin: u32) -> Box<Error> {
        let mut rules = std::mem::take(&mut self.budget.last_rules);
        rules.sort_unstable();
        rules.dedup();
        let describe = |&rule: &u32| {
            let rule = self.tables.rules.get(rule as usize);
            format!("`{}` ({}:{})", self.tables.string(rule.name), self.tables.string(rule.file), rule.line)
        };
        let rules: Vec<_> = rules.iter().map(describe).collect();
        Error::new(origin, format!("these rules rewrite for ever: {}", rules.join(", ")))
    }
}

/// Handles a node whose first operand is a constant: folds it, or else moves the constant to the right if it may.
fn fold_constants(dag: &mut Dag, node: NodeId) -> Visit {
    let (opcode, first) = (dag[node].opcode, dag.operand(node, 0));
    if matches!(opcode, op::BRCOND | op::BRCOND_NOT | op::BR_TABLE) {
        return fold_branch(dag, node, dag[first].payload);
    }
    let types: Few<Type> = dag.results(node).map(|result| dag[result].ty).collect();
    if let Some(results) = dag.fold(opcode, &types, dag.operands(node)) {
        let results: Few<_> = results.into_iter().map(|result| dag.constant(result.ty, result.bits)).collect();
        dag.replace_results(node, &results);
        return Visit::Replaced;
    }
    if dag[node].properties.contains(Properties::COMMUTATIVE)
        && let Some(&second) = dag.operands(node).get(1).filter(|&&second| dag[second].opcode != op::IMM)
    {
        dag.set_operand(node, 0, second);
        dag.set_operand(node, 1, first);
        dag.node_mut(node).flags.remove(Flags::POINTER | Flags::MAY_STRAY);
    }
    Visit::Stays
}

fn fold_branch(dag: &mut Dag, branch: NodeId, value: u64) -> Visit {
    let labels = &dag.operands(branch)[1..];
    let taken = match dag[branch].opcode {
        op::BR_TABLE => labels.get(value as usize).or(labels.first()).copied(),
        opcode => labels.first().copied().filter(|_| (value != 0) == (opcode == op::BRCOND)),
    };
    if let Some(label) = taken {
        dag.insert_before(branch);
        dag.add(op::BR, Type::VOID, &[label]);
        while let Some(later) = dag.next_node(branch) {
            dag.remove(later);
        }
    }
    dag.remove(branch);
    Visit::BranchFolded
}

/// The one value other than itself that a phi takes, if there is just one.
fn only_input(dag: &Dag, phi: NodeId) -> Option<NodeId> {
    let mut inputs = dag.incoming(phi).map(|(value, _)| value).filter(|&value| value != phi);
    inputs.next().filter(|&first| inputs.all(|value| value == first))
}

/// Tells whether there were any.
fn remove_trivial_phis(dag: &mut Dag) -> bool {
    let mut found_any = false;
    for position in 0..dag.reachable_count() {
        let mut next = dag.first_node(dag.reachable_block(position));
        while let Some(phi) = next.filter(|&node| dag[node].opcode == op::PHI) {
            if let Some(same) = dag[phi].is_dirty.then(|| only_input(dag, phi)).flatten() {
                dag.replace(phi, same);
                found_any = true;
            }
            next = dag.next_node(phi);
        }
    }
    found_any
}
