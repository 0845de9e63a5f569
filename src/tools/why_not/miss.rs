//! Puts a failed test of the matcher into the terms of the rule as it was written.

use dagsel_dsl::diagnostic::Diagnostic;
use dagsel_dsl::rules::{Term, TermId, TermKind};
use dagsel_dsl::table::{ANY_COUNT, Test, TypeOf};
use dagsel_isel::NodeId;

use super::{Miss, note};

impl Miss<'_, '_> {
    pub(super) fn failed_test(&self, index: usize) -> Diagnostic {
        let dag = self.function.dag;
        let at = |slot: u8, fault: String| note(format!("{} {fault}", self.operand(slot))).at(self.term(slot).span);
        let whole = |message: String| note(message).at(self.rule.origin.span);
        match self.trial.tests[index] {
            Test::Open { slot, opcode, count, .. } if dag[self.node(slot)].opcode == opcode => {
                at(slot, format!("has {} operands, not {count}", dag.operands(self.node(slot)).len()))
            }
            Test::Open { slot, .. }
            | Test::Opcode { slot, .. }
            | Test::Integer { slot, .. }
            | Test::Float { slot, .. } => {
                let wanted = self.target.spell(&self.rule.terms, self.trial.slots[usize::from(slot)]);
                at(slot, format!("is {}, which does not match {wanted}", self.describe(self.node(slot))))
            }
            Test::Same { slot, other } => {
                let (found, bound) = (self.describe(self.node(slot)), self.describe(self.node(other)));
                let name = self.term(slot).name.as_deref().unwrap_or_default();
                at(slot, format!("is {found}, but `${name}` is already another value, {bound}"))
            }
            Test::Type { slot, types } => at(slot, format!("has the type {}, not {types}", dag[self.node(slot)].ty)),
            Test::ResultType { index, types } => at(0, format!("has a result {index} whose type is not {types}")),
            Test::Related { relation, first, second } => {
                whole(format!("{} would have to be {relation} {}", self.type_at(first), self.type_at(second)))
            }
            Test::Flags { slot, flags } => {
                let missing: Vec<_> = flags.difference(dag[self.node(slot)].flags).names().collect();
                at(slot, format!("lacks `{}`", missing.join(" ")))
            }
            Test::SameLoop { slot } => {
                at(slot, "is outside the root's loop, and the rule would draw its work in".into())
            }
            Test::Predicate { predicate } => {
                let predicate = &self.target.predicates[usize::from(predicate)];
                whole(format!("`{}` does not hold: the rule needs {}", predicate.origin.name, predicate.description))
            }
            Test::Stage { after_legalize: true } => whole("the rule runs only once types are legal".into()),
            Test::Stage { after_legalize: false } => whole("the rule runs only before types are legal".into()),
            Test::Guard { .. } => {
                let earlier = self.trial.tests[..index].iter().filter(|test| matches!(test, Test::Guard { .. }));
                self.failed_guard(self.rule.guards[earlier.count()])
            }
            Test::Fail | Test::SwitchOnOpcode { .. } | Test::SwitchOnType { .. } | Test::Accept { .. } => {
                unreachable!("a trial has only tests that can fail")
            }
        }
    }

    /// Shows the condition, and the parts of the pattern that it reads.
    fn failed_guard(&self, guard: TermId) -> Diagnostic {
        let terms = &self.rule.terms;
        let read = terms.reachable(&[guard], |term| term.is_matched).into_iter().filter_map(|term| {
            let slot = self.trial.slots.iter().position(|&held| held == term)?;
            Some(format!("`${}` is {}", terms[term].name.as_deref()?, self.describe(self.attempt.slots[slot])))
        });
        let message = match terms[guard].kind {
            TermKind::HasSpelling(_) => "this modifier has no spelling for its value on this subtarget",
            _ => "this condition of the guard does not hold",
        };
        let (reason, read) = (note(message.to_owned()).at(terms[guard].span), read.collect::<Vec<_>>());
        if read.is_empty() { reason } else { reason.label(read.join(", ")) }
    }

    fn node(&self, slot: u8) -> NodeId {
        self.attempt.slots[usize::from(slot)]
    }

    fn term(&self, slot: u8) -> &Term {
        &self.rule.terms[self.trial.slots[usize::from(slot)]]
    }

    /// Such as "operand 2 of `sub`".
    fn operand(&self, slot: u8) -> String {
        let place = self.trial.tests.iter().rev().find_map(|&test| match test {
            Test::Open { opcode, first, count, .. }
                if first <= slot && (count == ANY_COUNT || slot - first < count) =>
            {
                Some(format!("operand {} of `{}`", slot - first + 1, self.target.node(opcode).origin.name))
            }
            _ => None,
        });
        place.unwrap_or_else(|| "the root".to_owned())
    }

    fn type_at(&self, place: TypeOf) -> String {
        let of_slot = |slot| format!("the {} of {}", self.function.dag[self.node(slot)].ty, self.operand(slot));
        match place {
            TypeOf::Fixed { ty } => ty.to_string(),
            TypeOf::Slot { slot } => of_slot(slot),
            TypeOf::Doubled { slot } => format!("twice {}", of_slot(slot)),
            TypeOf::Result { index } => format!("the type of result {index}"),
        }
    }
}
