//! Combines that rewrite what an added selection pattern is waiting for, so that it never meets it.

use rustc_hash::FxHashMap;

use super::overlap::{Overlap, Side};
use super::{ByRoot, MOST_RIVALS, at_rule, beside_rule};
use crate::diagnostic::Diagnostic;
use crate::rules::{Rule, Target, TermId};
use crate::table::RuleKind;

/// These are warnings, since a legalising rule or another combine may yet build the nodes.
pub(super) fn patterns(target: &Target, by_root: &ByRoot) -> Vec<Diagnostic> {
    let is_combine = |rule: &&Rule| matches!(rule.kind, RuleKind::Combine { .. });
    let combines: FxHashMap<_, Vec<_>> = (by_root.iter())
        .map(|(&root, rules)| (root, rules.iter().map(|&rule| &target.rules[rule]).filter(is_combine).collect()))
        .collect();
    let added = target.rules.iter().filter(|rule| rule.kind == RuleKind::Select && rule.origin.is_extra);
    let hidden = added.filter_map(|pattern| {
        pattern.terms.reachable(&[pattern.source], |_| false).into_iter().find_map(|part| {
            let rivals = combines.get(&pattern.terms[part].opcode()?)?.iter().take(MOST_RIVALS);
            { rivals }.find_map(|combine| hides(target, combine, pattern, part))
        })
    });
    hidden.collect()
}

fn hides(target: &Target, combine: &Rule, pattern: &Rule, part: TermId) -> Option<Diagnostic> {
    let overlaps = Overlap::all(target, combine, pattern, part);
    let overlap =
        overlaps.iter().find(|overlap| !overlap.narrows_shape(Side::Second) && overlap.first_guard_holds())?;
    let (name, own) = (&combine.origin.name, &pattern.origin.name);
    let warning = at_rule(target, pattern, Diagnostic::warning(format!("the combine `{name}` hides `{own}`")));
    let part = target.spell(&pattern.terms, part);
    let note = format!("it rewrites {part} before selection, as in {}", overlap.example());
    Some(beside_rule(combine, warning, note).help(format!("match what `{name}` gives")))
}
