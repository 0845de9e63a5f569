//! Tells where one rule stopped matching.
//!
//! The engine runs the rule's own tests, in the ordinary matcher, on every node between stages and on each root just
//! before a rule takes it. `miss` puts a failed test into words, and `fate` follows a match that came to nothing.

mod fate;
mod miss;

use std::cmp::Reverse;
use std::fmt;

use dagsel_dsl::Trial;
use dagsel_dsl::diagnostic::{Diagnostic, Severity, counted, did_you_mean, render_all};
use dagsel_dsl::rules::{Rule, Target};
use dagsel_isel::{Attempt, NodeId};

use super::tracing::{Traced, trace};
use super::{Explanation, notation};
use crate::{Compiler, Options, Rules, Style};

/// How many firings and misses a report shows.
const SHOWN: usize = 3;

/// The question why a rule does not fire, ready to be put to any module.
#[derive(Debug)]
pub struct WhyNot {
    name: String,
    rules: Rules,
    trials: Vec<Trial>,
}

/// No rule has the name that was asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownRule(String);

impl fmt::Display for UnknownRule {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for UnknownRule {}

/// What became of the rule in one function.
struct Findings {
    /// The IR lines where it fired.
    firings: Vec<String>,
    misses: Vec<((bool, usize), Vec<Diagnostic>)>,
}

impl WhyNot {
    /// Asks about every rule of `rules` that is called `name`.
    pub fn new(rules: Rules, name: &str) -> Result<WhyNot, UnknownRule> {
        let (architecture, mut compiled) = (rules.architecture(), rules.into_compiled());
        let all = &compiled.target.rules;
        let asked: Vec<_> = (0..all.len()).filter(|&rule| all[rule].origin.name == name).collect();
        if asked.is_empty() {
            return Err(unknown(&compiled.target, name));
        }
        let trials;
        (compiled.tables, trials) = compiled.with_trials(&asked);
        Ok(WhyNot { name: name.to_owned(), rules: Rules::new(architecture, compiled), trials })
    }

    /// Compiles a module, which the report calls `name`, and tells where the rule fired and where it came nearest.
    pub fn answer(&self, options: Options, name: &str, ir: &[u8]) -> Explanation {
        let compiler = Compiler::with_rules(options, &self.rules);
        let (functions, error) = trace(&compiler, name, ir, &self.trials, |function| self.findings(function));
        let firings: Vec<_> = functions.iter().flat_map(|function| &function.firings).collect();
        let mut misses: Vec<_> = functions.iter().flat_map(|function| &function.misses).collect();
        misses.sort_by_key(|(nearness, _)| Reverse(nearness));

        let mut text = match firings.len() {
            0 => format!("`{}` did not fire.\n", self.name),
            count => format!("`{}` fired {}:\n", self.name, counted(count, "time")),
        };
        text.extend(firings.iter().take(SHOWN).map(|place| format!("  {place}\n")));
        text.extend((firings.len() > SHOWN).then_some("  ...\n"));
        for (_, reasons) in misses.iter().take(SHOWN).take_while(|(nearness, _)| *nearness == misses[0].0) {
            text += &format!("\n{}\n", render_all(reasons, &self.rules.compiled().sources, Style::Plain));
        }
        if firings.is_empty() && misses.is_empty() {
            let (target, rule) = (self.target(), &self.target().rules[self.trials[0].rule]);
            text +=
                &format!("No node ever had the operation at the root of {}.\n", target.spell(&rule.terms, rule.source));
        }
        Explanation { text, error }
    }

    fn target(&self) -> &Target {
        &self.rules.compiled().target
    }

    fn findings(&self, function: &Traced) -> Findings {
        let is_asked = |rule: u32| self.target().rules[rule as usize].origin.name == self.name;
        let fired: Vec<_> = function.trace.firings.iter().filter(|firing| is_asked(firing.rule)).collect();
        // The nodes that an IR instruction goes through on its way to a firing are no misses.
        let mut served: Vec<_> = fired.iter().map(|firing| firing.origin).collect();
        served.sort_unstable();
        let mut attempts: Vec<_> = function.trace.attempts.iter().collect();
        attempts.retain(|(root, _)| served.binary_search(&function.dag[**root].origin).is_err());
        // A form fires in the name of its instruction's node, just after the attempt.
        let next_rule = |attempt: &Attempt| function.trace.firings.get(attempt.time).map(|firing| firing.rule);
        attempts
            .retain(|(_, attempt)| !self.trials[attempt.trial].is_form || !next_rule(attempt).is_some_and(is_asked));
        attempts.sort_by_key(|(root, attempt)| (Reverse(attempt.nearness()), function.dag[**root].origin));
        attempts.dedup_by_key(|(root, _)| function.dag[**root].origin);
        let misses = attempts.into_iter().take(SHOWN).map(|(&root, attempt)| {
            let trial = &self.trials[attempt.trial];
            let rule = &self.target().rules[trial.rule];
            (attempt.nearness(), Miss { target: self.target(), function, rule, trial, attempt, root }.reasons())
        });
        let firings = fired.iter().map(|firing| format!("in {}, {}", function.name(), function.quote(firing.origin)));
        Findings { firings: firings.collect(), misses: misses.collect() }
    }
}

fn unknown(target: &Target, name: &str) -> UnknownRule {
    if target.instructions.iter().any(|instruction| instruction.origin.name == name) {
        return UnknownRule(format!("the instruction `{name}` has no pattern; ask about a `Pat` that gives it"));
    }
    let guess = did_you_mean(name, target.rules.iter().map(|rule| rule.origin.name.as_str()));
    let guess = guess.map(|guess| format!("; did you mean `{guess}`?")).unwrap_or_default();
    UnknownRule(format!("no rule is called `{name}`{guess}"))
}

/// A node at which the rule did not fire.
struct Miss<'a, 't> {
    target: &'a Target,
    function: &'a Traced<'a, 't>,
    rule: &'a Rule,
    trial: &'a Trial,
    attempt: &'a Attempt,
    root: NodeId,
}

impl Miss<'_, '_> {
    /// The first says where the node is.
    fn reasons(&self) -> Vec<Diagnostic> {
        let mut reasons: Vec<_> = self.attempt.failed.iter().map(|&test| self.failed_test(test)).collect();
        if reasons.is_empty() {
            reasons.push(self.fate());
        }
        let place = self.function.quote(self.function.dag[self.root].origin);
        reasons[0].message = format!("in {}, {place}\n{}", self.function.name(), reasons[0].message);
        reasons
    }

    /// A node in words, such as "`add` from kernel.ll:7".
    fn describe(&self, node: NodeId) -> String {
        let (dag, held) = (self.function.dag, &self.function.dag[node]);
        match dag.constant_value(node) {
            Some(_) => format!("the constant {}", notation::value(dag, node)),
            None if held.is_leaf() => format!("`{}`", dag.tables().node_name(held.opcode)),
            None => format!("the `{}` of {}", dag.tables().node_name(held.opcode), self.function.place(held.origin)),
        }
    }
}

fn note(message: String) -> Diagnostic {
    Diagnostic::new(Severity::Note, message)
}
