//! Combines that rewrite what an added selection pattern is waiting for, so that it never meets it.

use super::overlap::{Overlap, Side};
use super::{ByRoot, at_rule, beside_rule};
use crate::diagnostic::Diagnostic;
use crate::rules::{Rule, Target, TermId, TermKind};
use crate::table::{Query, RuleKind};

/// These are warnings, since a legalising rule or another combine may yet build the nodes.
pub(super) fn patterns(target: &Target, by_root: &ByRoot) -> Vec<Diagnostic> {
    let selections = target.rules.iter().filter(|rule| rule.kind == RuleKind::Select);
    let combines_of = |pattern: &Rule, part: TermId| {
        let rivals = pattern.terms[part].opcode().and_then(|opcode| by_root.get(&opcode));
        let is_added = pattern.origin.is_extra;
        let rivals = rivals.into_iter().flatten().map(|&rule| &target.rules[rule]);
        rivals.filter(move |rule| is_added && matches!(rule.kind, RuleKind::Combine { .. }))
    };
    let hidden = selections.filter(|pattern| pattern.origin.is_extra).filter_map(|pattern| {
        let parts = pattern.terms.reachable(&[pattern.source], |_| false);
        parts
            .into_iter()
            .find_map(|part| combines_of(pattern, part).find_map(|combine| hides(target, combine, pattern, part)))
    });
    hidden.collect()
}

fn hides(target: &Target, combine: &Rule, pattern: &Rule, part: TermId) -> Option<Diagnostic> {
    let overlap = Overlap::all(target, combine, pattern, part).into_iter().find(|overlap| {
        let holds = |guard: TermId| combine.terms[guard].kind == TermKind::Query(Query::HasOneUse);
        !overlap.narrows_shape(Side::Second) && overlap.own_guards(Side::First).into_iter().all(holds)
    })?;
    let (name, own) = (&combine.origin.name, &pattern.origin.name);
    let warning = at_rule(target, pattern, Diagnostic::warning(format!("the combine `{name}` hides `{own}`")));
    let part = target.spell(&pattern.terms, part);
    let note = format!("it rewrites {part} before selection, as in {}", overlap.example());
    Some(beside_rule(combine, warning, note).help(format!("match what `{name}` gives")))
}
