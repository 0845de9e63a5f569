//! Programs that make the ordinary matcher say which of one rule's tests fail.
//!
//! A trial is one of the rule's own sequences. Each test fails to an `Accept` of its own number, from which the search
//! can go on with the next test if that is safe to run. The end of a trial is `Fail`: there is no more to report.

use super::Generator;
use crate::rules::TermId;
use crate::table::{RuleKind, Step, Test};

/// One rule, in one order of its commutative operands.
#[derive(Clone, Debug)]
pub struct Trial {
    /// Its index among the rules.
    pub rule: usize,
    /// Whether the rule is a form of an operand, which is matched only where an instruction asks for it.
    pub is_form: bool,
    /// The first step of the program.
    pub start: u32,
    /// The tests. The guards are in the rule's order.
    pub tests: Vec<Test>,
    /// The term of the pattern in each slot.
    pub slots: Vec<TermId>,
}

impl Generator<'_> {
    pub(super) fn trials(&mut self, rule: usize) -> Vec<Trial> {
        let is_form = self.target.rules[rule].kind == RuleKind::Form;
        let trials = self.sequences(rule).into_iter().map(|(slots, mut tests)| {
            tests.pop();
            tests.sort_by_key(|&test| coarseness(test));
            let steps = &mut self.out.steps;
            let (start, count) = (steps.len() as u32, tests.len() as u32);
            steps.extend((0..).zip(&tests).map(|(index, &test)| Step { test, otherwise: start + count + 1 + index }));
            steps.push(Step { test: Test::Fail, otherwise: 0 });
            steps.extend((0..).zip(&tests).map(|(index, &test)| Step {
                test: Test::Accept { rule: index, code: 0 },
                otherwise: if is_needed_by_later_tests(test) { 0 } else { start + index + 1 },
            }));
            Trial { rule, is_form, start, tests, slots }
        });
        trials.collect()
    }
}

/// The shape is tested before the details, so that the node that gets furthest is the nearest miss.
fn coarseness(test: Test) -> u8 {
    match test {
        Test::Open { .. } | Test::Opcode { .. } => 0,
        Test::Same { .. } | Test::Integer { .. } => 1,
        Test::Type { .. } | Test::ResultType { .. } | Test::Related { .. } => 2,
        _ => 3,
    }
}

fn is_needed_by_later_tests(test: Test) -> bool {
    !matches!(test, Test::Flags { .. } | Test::Predicate { .. } | Test::Stage { .. } | Test::SameLoop { .. })
}
