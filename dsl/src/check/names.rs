//! Names that a rule binds and never uses.
//!
//! A result may rightly drop a value, as `(mul $x, 0)` does, but something has to make that right: a literal, a
//! repeated name or a guard. Even then, dropping one value while using another twice looks like a slip of the pen.

use crate::diagnostic::Diagnostic;
use crate::rules::{Rule, Target, TermId, TermKind};

pub(super) fn unused(target: &Target) -> Vec<Diagnostic> {
    // An instruction's own pattern passes every input on, or is an error already. An intrinsic's arguments are
    // not the author's choice, and some are only hints.
    let is_call =
        |rule: &Rule| rule.terms[rule.source].opcode().is_some_and(|root| target.node(root).signature.is_some());
    target.rules.iter().filter(|rule| rule.instruction.is_none() && !is_call(rule)).flat_map(unused_in).collect()
}

fn unused_in(rule: &Rule) -> Vec<Diagnostic> {
    let terms = &rule.terms;
    let (mut matches, mut uses) = (vec![0; terms.len()], vec![0; terms.len()]);
    let pattern = terms.reachable(&[rule.source], |_| false);
    pattern.iter().flat_map(|&term| &terms[term].operands).for_each(|operand| matches[operand.index()] += 1);
    let users = terms.ids().filter(|&term| !terms[term].is_matched);
    users
        .flat_map(|term| &terms[term].operands)
        .chain(&rule.results)
        .chain(&rule.guards)
        .for_each(|used| uses[used.index()] += 1);
    // What is under a node that the result keeps is not dropped.
    let kept: Vec<_> = pattern.iter().copied().filter(|&term| term != rule.source && uses[term.index()] > 0).collect();
    let kept = terms.reachable(&kept, |_| false);

    let is_literal = |kind| matches!(kind, TermKind::Integer(_) | TermKind::Float(_));
    let is_special = |term: &TermId| is_literal(terms[*term].kind) || matches[term.index()] > 1;
    let is_doubled = |term: TermId| {
        let built = terms.computed(&rule.results);
        built.iter().any(|&user| terms[user].operands.iter().filter(|&&operand| operand == term).count() > 1)
    };
    let may_drop = (!rule.guards.is_empty() || pattern.iter().any(is_special))
        && !pattern.iter().any(|&term| uses[term.index()] > 1 && terms[term].kind == TermKind::Any && is_doubled(term));

    let unused = pattern.iter().filter(|term| uses[term.index()] == 0 && matches[term.index()] <= 1);
    let warnings = unused.filter_map(|id| {
        let term = &terms[*id];
        let name = term.name.as_deref().filter(|name| !name.starts_with('_'))?;
        let help = match term.operands.is_empty() && !is_literal(term.kind) {
            true if may_drop || kept.contains(id) => return None,
            true => format!("if the result does not depend on it, call it `$_{name}`"),
            false => "remove the name".to_owned(),
        };
        let warning = Diagnostic::warning(format!("`${name}` is never used in `{}`", rule.origin.name));
        Some(rule.origin.explain(warning.at(term.span).help(help)))
    });
    warnings.collect()
}
