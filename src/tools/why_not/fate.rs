//! Finds what became of nodes that a rule matched and did not get.

use dagsel_dsl::diagnostic::Diagnostic;
use dagsel_dsl::rules::Rule;
use dagsel_dsl::table::RuleKind;
use dagsel_isel::Firing;

use super::{Miss, note};

const LATE: &str = "only after the combiner had last visited the node";

impl<'a> Miss<'a, '_> {
    pub(super) fn fate(&self) -> Diagnostic {
        let dag = self.function.dag;
        let inner = self.trial.slots.iter().zip(&self.attempt.slots);
        let inner: Vec<_> =
            inner.filter(|(term, _)| !self.rule.terms[**term].operands.is_empty()).map(|(_, &node)| node).collect();
        let is_rewrite =
            |firing: &Firing| matches!(self.rule_of(firing).kind, RuleKind::Combine { .. } | RuleKind::Legalize);
        let mut later = self.function.trace.firings[self.attempt.time..].iter();
        let rival = later.find(|firing| {
            self.trial.is_form || firing.root == self.root || is_rewrite(firing) && inner.contains(&firing.root)
        });
        let own = |reason: String| note(format!("the rule matched, but {reason}")).at(self.rule.origin.span);
        match (rival, inner.iter().find(|&&node| dag[node].is_dead())) {
            (Some(rival), _) => self.lost_to(rival),
            _ if self.function.code.is_none() => own("the function failed before its turn came".to_owned()),
            _ if dag[self.root].is_dead()
                && let Some(user) = self.taken_in_by(is_rewrite) =>
            {
                user
            }
            (_, Some(&node)) => own(format!("{} was then folded, merged, split or left unused", self.describe(node))),
            _ if matches!(self.rule.kind, RuleKind::Combine { .. }) => own(LATE.to_owned()),
            _ => self.taken_in_by(|_| true).unwrap_or_else(|| own("no instruction needed the value".to_owned())),
        }
    }

    fn rule_of(&self, firing: &Firing) -> &'a Rule {
        &self.target.rules[firing.rule as usize]
    }

    fn lost_to(&self, firing: &Firing) -> Diagnostic {
        let rival = self.rule_of(firing);
        let name = &rival.origin.name;
        let reason = match (self.rule.kind, rival.kind) {
            (own, other)
                if std::mem::discriminant(&own) == std::mem::discriminant(&other)
                    && rival.rank >= self.rule.rank
                    && (firing.root == self.root || self.trial.is_form) =>
            {
                let advantage = rival.rank.advantage_over(self.rule.rank);
                format!("`{name}` won: it {}", advantage.as_deref().unwrap_or("has the same rank and an earlier name"))
            }
            (RuleKind::Legalize, RuleKind::Select) => format!("`{name}` selects the node, so it is not legalised"),
            (RuleKind::Combine { .. }, RuleKind::Select) => {
                return note(format!("the rule matched, but {LATE}")).at(self.rule.origin.span);
            }
            (_, RuleKind::Select) => format!("it no longer did when `{name}` selected the node"),
            _ => format!("`{name}` rewrote {} first", self.describe(firing.root)),
        };
        self.blame(rival, &reason)
    }

    /// The first later rule that had the node inside its pattern.
    fn taken_in_by(&self, is_wanted: impl Fn(&Firing) -> bool) -> Option<Diagnostic> {
        let later = self.function.trace.firings[self.attempt.time..].iter();
        let firing = later.filter(|firing| is_wanted(firing)).find(|firing| self.is_inside(firing))?;
        let (rival, user) = (self.rule_of(firing), self.describe(firing.root));
        Some(self.blame(rival, &format!("`{}` took the node in as part of {user}", rival.origin.name)))
    }

    /// Whether the node is reached from a firing's root through operations that its pattern names.
    fn is_inside(&self, firing: &Firing) -> bool {
        let (dag, rule) = (self.function.dag, self.rule_of(firing));
        let pattern = rule.terms.reachable(&[rule.source], |_| false);
        let inner = pattern.iter().filter(|&&term| term != rule.source || rule.kind == RuleKind::Form);
        let mut opcodes: Vec<_> = inner.filter_map(|&term| rule.terms[term].opcode()).collect();
        let mut pending = dag.operands(firing.root).to_vec();
        let mut position = 0;
        while let Some(&node) = pending.get(position) {
            position += 1;
            if let Some(index) = opcodes.iter().position(|&opcode| opcode == dag[node].opcode) {
                if node == self.root {
                    return true;
                }
                if dag[node].opcode != dag[self.root].opcode {
                    opcodes.swap_remove(index);
                    pending.extend(dag.operands(node));
                }
            }
        }
        false
    }

    fn blame(&self, rival: &Rule, reason: &str) -> Diagnostic {
        let pattern = self.target.spell(&rival.terms, rival.source);
        note(format!("the rule matched, but {reason}")).at(rival.origin.span).label(format!("matches {pattern}"))
    }
}
