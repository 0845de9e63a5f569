//! Tests and proves rules.
//!
//! An [`Instance`] is a rule at one choice of types. It becomes one graph of primitives that says when the rule would
//! be wrong. An evaluator runs that graph on values, and z3 reads it as bit-vectors or as integers.
//!
//! | module | its job |
//! | --- | --- |
//! | `typing` | the choices of types |
//! | `translate`, `nodes`, `value` | terms to expressions, with poison |
//! | `graph`, `simplify` | the expressions |
//! | `claim` | refinement |
//! | `evaluate`, `sample` | trials on values |
//! | `tactics`, `halves`, `smt` | proofs |

mod claim;
mod evaluate;
mod graph;
mod halves;
mod nodes;
mod sample;
mod simplify;
mod smt;
mod tactics;
#[cfg(test)]
mod tests;
mod translate;
mod typing;
mod value;

use std::fmt;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

pub use smt::SolverError;
pub use typing::ODD_WIDTHS;

use crate::rules::{Rule, Target, TermId, TermKind};
use crate::table::{Properties, RuleKind};
use claim::Claim;
use smt::Solver;
use translate::Unspecified;
use typing::{MAX_TYPINGS, Typing};

/// How many values are tried before the solver. They find most faults, and show them with plain numbers.
const STEPS_BEFORE_SOLVING: usize = 300;

/// A rule at one choice of types.
pub struct Instance<'t> {
    target: &'t Target,
    pub rule: &'t Rule,
    /// `None` stands for all of them, where there are too many to list.
    typing: Option<Typing>,
}

/// What became of an instance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Proved,
    Refuted(Counterexample),
    /// The solver found neither a proof nor a counterexample that could be confirmed.
    TimedOut,
    /// There is nothing to prove it against, for this reason.
    Unspecified(String),
}

/// What trying an instance on values showed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sampled {
    /// It was right each time. The guard held, on a source that was neither undefined nor poison, this many times.
    Passed(usize),
    Refuted(Counterexample),
    Unspecified(String),
}

/// Inputs on which a rule is wrong. Each value is its type and its bits in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterexample {
    pub failure: Failure,
    /// The names of the pattern, and the facts and settings that the rule reads, with their values.
    pub inputs: Vec<(String, String)>,
    pub source: String,
    pub result: String,
}

/// How a result is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Undefined,
    /// An instruction is used outside the guard of the pattern that defines it.
    Guard,
    Poison,
    Differs,
}

/// How to run the solver.
#[derive(Clone, Debug)]
pub struct Options {
    /// The z3 program.
    pub solver: PathBuf,
    /// Multiplies the number of steps that the solver may take.
    pub effort: NonZero<u32>,
    /// When to stop the solver on one question, whatever steps it has left.
    pub timeout: Duration,
    /// How many solvers run at once.
    pub jobs: NonZero<usize>,
}

impl Default for Options {
    fn default() -> Self {
        let jobs = std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
        Options { solver: "z3".into(), effort: NonZero::<u32>::MIN, timeout: Duration::from_secs(30), jobs }
    }
}

/// The instances of the rules that `is_wanted` picks.
///
/// Rules with side effects have none, nor has one that defines an instruction or an intrinsic. Types for which a
/// guard can never hold make no instance.
pub fn instances<'t>(target: &'t Target, is_wanted: impl Fn(&Rule) -> bool) -> Vec<Instance<'t>> {
    let mut instances = Vec::new();
    for (index, rule) in target.rules.iter().enumerate() {
        let is_definition = rule.instruction.is_some_and(|id| target.instructions[id].defining_rules.contains(&index));
        let is_definition = is_definition || defines_intrinsic(target, rule);
        if is_definition || rule.kind == RuleKind::Form || has_side_effects(target, rule) || !is_wanted(rule) {
            continue;
        }
        match Typing::all(&rule.terms, rule.source) {
            None => instances.push(Instance { target, rule, typing: None }),
            Some(typings) => {
                let typings = typings.into_iter().filter(|typing| Claim::can_fire(target, rule, typing));
                instances.extend(typings.map(|typing| Instance { target, rule, typing: Some(typing) }));
            }
        }
    }
    instances
}

/// Whether a rule rewrites every call of an intrinsic that has no other meaning, and so is its meaning.
fn defines_intrinsic(target: &Target, rule: &Rule) -> bool {
    let (terms, root) = (&rule.terms, &rule.terms[rule.source]);
    let node = root.opcode().map(|opcode| target.node(opcode));
    node.is_some_and(|node| node.signature.is_some() && node.semantics.is_none())
        && matches!(rule.kind, RuleKind::Combine { .. })
        && rule.guards.is_empty()
        && root.operands.iter().all(|&operand| terms[operand].kind == TermKind::Any)
        && terms.reachable(&root.operands, |_| false).len() == root.operands.len()
}

fn has_side_effects(target: &Target, rule: &Rule) -> bool {
    let root = rule.terms[rule.source].opcode().map(|opcode| target.node(opcode));
    root.is_some_and(|root| root.properties.intersects(Properties::CHAINED))
}

/// The verdict on each instance. `progress` is told how many are done.
///
/// # Errors
///
/// If the solver cannot be run, or is not z3.
pub fn verify(
    instances: &[Instance],
    options: &Options,
    progress: impl Fn(usize) + Sync,
) -> Result<Vec<Verdict>, SolverError> {
    let pending = Mutex::new(instances.iter().enumerate());
    let done = Mutex::new(Vec::new());
    let work = || {
        let mut solver = Solver::start(&options.solver, options.timeout)?;
        while let Some((index, instance)) = { pending.lock().expect("no worker panics").next() } {
            let verdict = instance.decide(&mut solver, options)?;
            let mut done = done.lock().expect("no worker panics");
            done.push((index, verdict));
            progress(done.len());
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..options.jobs.get().min(instances.len().max(1))).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("no worker panics"))
    })?;
    let mut done = done.into_inner().expect("no worker panics");
    done.sort_by_key(|&(index, _)| index);
    Ok(done.into_iter().map(|(_, verdict)| verdict).collect())
}

impl Instance<'_> {
    /// Tries the instance on this many corner and random values, which are the same on every run. It needs no solver.
    pub fn try_values(&self, count: usize) -> Sampled {
        match self.claim() {
            Ok(claim) => sample::sample(&claim, count).map_or_else(Sampled::Refuted, Sampled::Passed),
            Err(Unspecified(reason)) => Sampled::Unspecified(reason),
        }
    }

    /// The types of the pattern that the rule leaves open, root first, as in `i64, i32`. Empty if it leaves none.
    pub fn types(&self) -> String {
        let (terms, Some(typing)) = (&self.rule.terms, &self.typing) else { return String::new() };
        let mut seen = Vec::new();
        let mut is_new_and_open = |&term: &TermId| {
            let class = terms[term].results.first().map(|&result| terms.types.class(result));
            let is_new = terms[term].kind != TermKind::Rest && !seen.contains(&class);
            seen.push(class);
            is_new && terms.type_set(term).single().is_none()
        };
        let open = terms.reachable(&[self.rule.source], |_| false).into_iter().rev().filter(&mut is_new_and_open);
        open.map(|term| typing.first(terms, term).to_string()).collect::<Vec<_>>().join(", ")
    }

    fn claim(&self) -> Result<Claim, Unspecified> {
        let too_many = || Unspecified(format!("its types can be chosen in over {MAX_TYPINGS} ways"));
        Claim::new(self.target, self.rule, self.typing.clone().ok_or_else(too_many)?)
    }

    fn decide(&self, solver: &mut Solver, options: &Options) -> Result<Verdict, SolverError> {
        let claim = match self.claim() {
            Ok(claim) => claim,
            Err(Unspecified(reason)) => return Ok(Verdict::Unspecified(reason)),
        };
        match sample::sample(&claim, STEPS_BEFORE_SOLVING) {
            Ok(_) => tactics::decide(claim, solver, options.effort.get()),
            Err(counterexample) => Ok(Verdict::Refuted(counterexample)),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Failure::Undefined => "the result is undefined where the source is not",
            Failure::Guard => "an instruction is used outside the guard of its own pattern",
            Failure::Poison => "the result is poison where the source is not",
            Failure::Differs => "the result differs from the source",
        })
    }
}

/// A line for each input, and then the two results.
impl fmt::Display for Counterexample {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let inputs = self.inputs.iter().map(|(name, value)| (name.as_str(), value));
        let rows: Vec<_> = inputs.chain([("source", &self.source), ("result", &self.result)]).collect();
        let width = rows.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
        rows.iter().try_for_each(|(name, value)| writeln!(formatter, "  {name:width$} = {value}"))
    }
}
