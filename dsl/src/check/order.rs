//! Rules that can never be chosen, and ties that only the rules' names would settle.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use rustc_hash::{FxHashMap, FxHashSet};

use super::overlap::{Overlap, Side};
use super::{ByRoot, MOST_RIVALS, at_rule, beside_rule};
use crate::diagnostic::{Diagnostic, Severity, counted};
use crate::rules::{Rule, Target, TermKind};
use crate::table::RuleKind;
use crate::types::{Type, TypeSet};

/// How many ties are looked for in one rule, and how many a message shows.
const MOST_TIES: usize = 16;
const SHOWN_TIES: usize = 4;

/// Another rule that matches some of the same nodes.
struct Clash {
    other: usize,
    example: String,
    /// Whether the two are after the very same nodes, and not different parts of some.
    is_total: bool,
}

impl Clash {
    fn new(other: usize, overlap: &Overlap) -> Clash {
        let is_total = !overlap.narrows_shape(Side::First) || !overlap.narrows_shape(Side::Second);
        Clash { other, example: overlap.example(), is_total }
    }
}

pub(super) fn faults(target: &Target, by_root: &ByRoot) -> Vec<Diagnostic> {
    let mut comparison = Comparison { target, covered: FxHashMap::default(), ties: BTreeMap::new() };
    for rules in by_root.values() {
        for (position, &later) in rules.iter().enumerate() {
            for &earlier in &rules[position.saturating_sub(MOST_RIVALS)..position] {
                comparison.compare(earlier, later);
            }
        }
    }
    let mut faults = comparison.never_chosen();
    faults.extend(comparison.ties());
    faults
}

struct Comparison<'a> {
    target: &'a Target,
    /// For each rule that is never chosen, the first that takes all its inputs.
    covered: FxHashMap<usize, Clash>,
    ties: BTreeMap<usize, Vec<Clash>>,
}

impl Comparison<'_> {
    fn compare(&mut self, earlier: usize, later: usize) {
        let (first, second) = (&self.target.rules[earlier], &self.target.rules[later]);
        // Replacing a built-in rule is what an added one is for.
        if !runs_whenever(first, second)
            || first.origin.is_extra && !second.origin.is_extra
            || first.origin.is_same(&second.origin)
            || self.covered.contains_key(&later)
            || self.ties.get(&later).is_some_and(|ties| ties.len() >= MOST_TIES)
        {
            return;
        }
        let mut overlaps = Overlap::all(self.target, first, second, second.source);
        overlaps.retain(|overlap| overlap.own_guards(Side::First).is_empty());
        let agree = |overlap: &Overlap| matches!(overlap.values(|rule| &rule.results), [a, b] if a == b);
        if first.rank == second.rank && !overlaps.iter().any(agree) {
            if let Some(overlap) = overlaps
                .iter()
                .filter(|overlap| competes(overlap))
                .min_by_key(|overlap| overlap.narrows_shape(Side::Second))
            {
                self.ties.entry(earlier).or_default().push(Clash::new(later, overlap));
                self.ties.entry(later).or_default().push(Clash::new(earlier, overlap));
            }
        } else if let Some(overlap) = overlaps.iter().find(|overlap| covers(overlap))
            && (!first.stays_in_loop() || second.stays_in_loop())
        {
            self.covered.insert(later, Clash::new(earlier, overlap));
        }
    }

    /// A record is at fault only if all the rules that its fragments make are.
    fn never_chosen(&self) -> Vec<Diagnostic> {
        let target = self.target;
        let legal = target.classes.iter().fold(TypeSet::of(Type::VOID), |legal, class| legal | class.types);
        let used = used_instructions(target);
        let ids: Vec<_> = (0..target.rules.len()).collect();
        let records = ids.chunk_by(|&a, &b| target.rules[a].origin.is_same(&target.rules[b].origin));
        let faults = records.filter_map(|ids| {
            // The pattern of an instruction that other rules give is there as its meaning.
            if target.rules[ids[0]].instruction.is_some_and(|instruction| used.contains(&instruction)) {
                return None;
            }
            let faults =
                ids.iter().map(|&id| self.outranked(id).or_else(|| unheld_type(target, &target.rules[id], legal)));
            faults.collect::<Option<Vec<_>>>()?.into_iter().next()
        });
        faults.collect()
    }

    fn outranked(&self, id: usize) -> Option<Diagnostic> {
        let Clash { other, example, .. } = self.covered.get(&id)?;
        let (rule, winner) = (&self.target.rules[id], &self.target.rules[*other]);
        let name = &winner.origin.name;
        let note = format!("`{name}` is tried first and accepts all of its inputs, such as {example}");
        let help = match winner.rank.advantage_over(rule.rank) {
            Some(reason) => format!("`{name}` {reason}; narrow it, or raise the `AddedComplexity` of this rule"),
            None => "the two rules do the same, so remove one".to_owned(),
        };
        Some(beside_rule(winner, never_chosen(self.target, rule), note).help(help))
    }

    /// One message for the rule with the most ties, and so on among those that are left.
    fn ties(mut self) -> Vec<Diagnostic> {
        let mut queue: BinaryHeap<_> = self.ties.iter().map(|(&rule, ties)| (ties.len(), Reverse(rule))).collect();
        let mut faults = Vec::new();
        while let Some((count, Reverse(rule))) = queue.pop() {
            let Some(mut ties) = self.ties.remove(&rule) else { continue };
            ties.retain(|tie| self.ties.contains_key(&tie.other));
            if ties.len() == count {
                faults.push(tie(self.target, &self.target.rules[rule], &ties));
            } else if !ties.is_empty() {
                queue.push((ties.len(), Reverse(rule)));
                self.ties.insert(rule, ties);
            }
        }
        faults
    }
}

/// Whether the first rule is on offer at every stage and on every subtarget that the second is.
fn runs_whenever(first: &Rule, second: &Rule) -> bool {
    let is_same_stage = first.kind == second.kind
        || first.kind == RuleKind::Combine { before_legalize: true, after_legalize: true }
            && matches!(second.kind, RuleKind::Combine { .. });
    is_same_stage && first.predicates.iter().all(|predicate| second.predicates.contains(predicate))
}

fn covers(overlap: &Overlap) -> bool {
    !overlap.narrows_shape(Side::Second) && !overlap.narrows_types()
}

/// Whether two rules of equal rank meet, other than where some operands happen to be equal.
fn competes(overlap: &Overlap) -> bool {
    overlap.own_guards(Side::Second).is_empty()
        && !overlap.is_coincidence(Side::First)
        && !overlap.is_coincidence(Side::Second)
}

/// The instructions that are emitted other than by their own patterns.
fn used_instructions(target: &Target) -> FxHashSet<usize> {
    let pats = target.rules.iter().filter(|rule| rule.instruction.is_none());
    let kinds = pats.flat_map(|rule| rule.terms.ids().map(|term| rule.terms[term].kind));
    let given = kinds.filter_map(|kind| if let TermKind::Instruction(id) = kind { Some(id) } else { None });
    let long_forms = target.instructions.iter().filter_map(|instruction| instruction.long_form);
    given.chain(long_forms).chain(target.classes.iter().filter_map(|class| class.copy)).collect()
}

fn never_chosen(target: &Target, rule: &Rule) -> Diagnostic {
    at_rule(target, rule, Diagnostic::error(format!("`{}` can never be chosen", rule.origin.name)))
}

/// Selection comes after the types that no register holds are gone.
fn unheld_type(target: &Target, rule: &Rule, legal: TypeSet) -> Option<Diagnostic> {
    let terms = &rule.terms;
    let is_unheld = |&term: &_| {
        terms[term].is_matched && !terms[term].is_literal_or_imm() && !terms.type_set(term).intersects(legal)
    };
    let term = (rule.kind == RuleKind::Select).then(|| terms.ids().find(is_unheld))??;
    let note = format!("no register holds {}, so this is gone before selection", terms.type_set(term));
    Some(never_chosen(target, rule).note_at(terms[term].span, note))
}

fn tie(target: &Target, rule: &Rule, ties: &[Clash]) -> Diagnostic {
    let others = match ties {
        [Clash { other, .. }] => format!("`{}`", target.rules[*other].origin.name),
        _ => counted(ties.len(), "other rule"),
    };
    let severity = if ties.iter().any(|tie| tie.is_total) { Severity::Error } else { Severity::Warning };
    let error = at_rule(target, rule, Diagnostic::new(severity, format!("`{}` ties with {others}", rule.origin.name)));
    let error = ties.iter().take(SHOWN_TIES).fold(error, |error, Clash { other, example, .. }| {
        let other = &target.rules[*other];
        let note = format!("`{}` has the same rank and another result for {example}", other.origin.name);
        beside_rule(other, error, note)
    });
    error.help("tell them apart with a guard or `Requires`, or raise the `AddedComplexity` of the one that should win")
}
