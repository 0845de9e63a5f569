//! Faults that show only once the rules have been read: names that nothing uses, and rules that get in each other's way.
//!
//! | module | finds |
//! | --- | --- |
//! | `names` | names that a rule binds and forgets |
//! | `order` | rules that can never be chosen, and ties |
//! | `hidden` | combines that rewrite what an added pattern is waiting for |
//!
//! The last two ask `overlap` for the nodes that two patterns both match. An error is certain: where a guard could
//! tell two rules apart, it is taken to. Only `hidden` goes on to compute guards, with `guard`.

mod guard;
mod hidden;
mod names;
mod order;
mod overlap;

use rustc_hash::FxHashMap;

use crate::diagnostic::Diagnostic;
use crate::rules::{Rule, Target};
use crate::table::{Opcode, RuleKind};

/// A rule is compared with no more than this many others for one node, so that time stays linear.
const MOST_RIVALS: usize = 1000;

/// Every such fault in a target.
pub(crate) fn check(target: &Target) -> Vec<Diagnostic> {
    let by_root = rules_by_root(target);
    let mut faults = names::unused(target);
    faults.extend(order::faults(target, &by_root));
    faults.extend(hidden::patterns(target, &by_root));
    faults
}

/// The numbers of the rules for each opcode, in the order that they are tried.
type ByRoot = FxHashMap<Opcode, Vec<usize>>;

fn rules_by_root(target: &Target) -> ByRoot {
    let mut by_root = ByRoot::default();
    for id in target.rules_best_first() {
        let rule = &target.rules[id];
        if let Some(opcode) = rule.terms[rule.source].opcode().filter(|_| rule.kind != RuleKind::Form) {
            by_root.entry(opcode).or_default().push(id);
        }
    }
    by_root
}

/// Points a diagnostic at a rule, and shows its pattern with the fragments expanded.
fn at_rule(target: &Target, rule: &Rule, diagnostic: Diagnostic) -> Diagnostic {
    let pattern = target.spell(&rule.terms, rule.source);
    rule.origin.explain(diagnostic.at(rule.origin.span).label(format!("matches {pattern}")))
}

/// Adds a note about another rule.
fn beside_rule(rule: &Rule, diagnostic: Diagnostic, note: String) -> Diagnostic {
    rule.origin.explain(diagnostic.note_at(rule.origin.span, note))
}
