//! Decides a claim, by putting each of its violations to the solver in the forms that it is likeliest to answer.
//!
//! Every form holds wherever the violation does. So `unsat` is a proof, and a model is only a suggestion until the
//! evaluator has confirmed it.

use rustc_hash::FxHashMap;

use super::claim::Claim;
use super::graph::{EQUAL, Expr, Graph, LESS, Operator};
use super::simplify::is_commutative;
use super::smt::{Answer, Problem, Solver, SolverError, Theory};
use super::{Counterexample, Verdict, halves};
use crate::meaning::{Constant, Primitive};
use crate::types::Type;

/// The solver's steps for a first try at a form, and for the last try at a violation. A million is about 0.3 s.
const FEW_STEPS: u32 = 1_000_000;
const MANY_STEPS: u32 = 20_000_000;

/// How often facts are put into the conditions that they simplify.
const ROUNDS: usize = 4;

/// Why a search for a proof ends early.
enum Stop {
    Refuted(Counterexample),
    Broken(SolverError),
}

type Search = Result<bool, Stop>;

/// An expression with few values that matter, and those values.
type Cases = (Expr, Vec<u128>);

pub(super) fn decide(claim: Claim, solver: &mut Solver, effort: u32) -> Result<Verdict, SolverError> {
    let mut prover = Prover { claim, solver, effort };
    let mut is_proved = true;
    for index in 0..prover.claim.violations.len() {
        match prover.rules_out(index, is_proved) {
            Ok(is_ruled_out) => is_proved &= is_ruled_out,
            Err(Stop::Refuted(counterexample)) => return Ok(Verdict::Refuted(counterexample)),
            Err(Stop::Broken(error)) => return Err(error),
        }
    }
    Ok(if is_proved { Verdict::Proved } else { Verdict::TimedOut })
}

struct Prover<'a, 'p> {
    claim: Claim,
    solver: &'a mut Solver<'p>,
    effort: u32,
}

impl Prover<'_, '_> {
    /// Once the claim cannot be proved, only a counterexample is of use, and it gets a short try.
    fn rules_out(&mut self, violation: usize, may_be_proved: bool) -> Search {
        let Claim { graph, premises, violations, .. } = &mut self.claim;
        let [likely, certain] = [violations[violation].is_likely, violations[violation].is_certain]
            .map(|holds| propagate(graph, &[premises, &[holds][..]].concat()));
        if certain.contains(&Expr::FALSE) {
            return Ok(true);
        }
        if !may_be_proved {
            return self.solve(&likely, Theory::BitVectors, FEW_STEPS);
        }
        let graph = &self.claim.graph;
        let (powers, amounts) = (powers_of_two(graph, &likely), shift_amounts(graph, &likely));
        let is_hopeless = graph.reachable(&likely).into_iter().any(|expr| is_wide_quotient(graph, expr));
        Ok(self.by_cases(&likely, powers)?
            || self.quickly(&likely)?
            || self.by_halves(&likely)?
            || self.by_bytes(&likely)?
            || self.by_cases(&likely, amounts)?
            || !is_hopeless && self.solve(&likely, Theory::BitVectors, MANY_STEPS)?
            || likely != certain && self.solve(&certain, Theory::BitVectors, FEW_STEPS)?)
    }

    /// Gives each form that suits the conditions a short try.
    fn quickly(&mut self, conditions: &[Expr]) -> Search {
        if conditions.contains(&Expr::FALSE) {
            return Ok(true);
        }
        let graph = &mut self.claim.graph;
        let circuits: Vec<_> =
            graph.reachable(conditions).into_iter().filter(|&expr| is_large_circuit(graph, expr)).collect();
        let has_products = circuits
            .iter()
            .any(|&expr| graph[expr].operands.iter().chain([&expr]).all(|&expr| graph.ty(expr).is_int()));
        let abstracted = (!circuits.is_empty()).then(|| abstract_circuits(graph, conditions));
        Ok(abstracted.map_or(Ok(false), |abstracted| self.solve(&abstracted, Theory::BitVectors, FEW_STEPS))?
            || has_products && self.solve(conditions, Theory::Integers, FEW_STEPS / 10)?
            || self.solve(conditions, Theory::BitVectors, FEW_STEPS)?)
    }

    /// Tries a product as one of halves. That suits rules which multiply in pieces.
    fn by_halves(&mut self, conditions: &[Expr]) -> Search {
        let restated = halves::restate(&mut self.claim.graph, conditions);
        restated.map_or(Ok(false), |restated| self.solve(&restated, Theory::Integers, FEW_STEPS))
    }

    /// Tries a difference of two values one byte at a time. That suits rules which only move bits about.
    fn by_bytes(&mut self, conditions: &[Expr]) -> Search {
        let graph = &self.claim.graph;
        let difference = conditions
            .iter()
            .enumerate()
            .rev()
            .find_map(|(index, &condition)| Some((index, equal_sides(graph, graph.negated(condition)?)?)));
        let has_circuits = graph.reachable(conditions).into_iter().any(|expr| is_large_circuit(graph, expr));
        let Some((index, sides)) = difference.filter(|_| !has_circuits) else { return Ok(false) };
        let mut conditions = conditions.to_vec();
        for place in (0..graph.ty(sides[0]).bits()).step_by(8).rev() {
            let graph = &mut self.claim.graph;
            let [a, b] = sides.map(|side| {
                let shifted = graph.shift(Primitive::Srl, side, place);
                graph.reinterpret(shifted, Type::I8)
            });
            let is_same = graph.same_bits(a, b);
            conditions[index] = graph.not(is_same);
            if !self.solve(&conditions, Theory::BitVectors, FEW_STEPS)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Tries each case by itself, after all other values together. The largest come first, since they are the hardest.
    fn by_cases(&mut self, conditions: &[Expr], cases: Option<Cases>) -> Search {
        let Some((subject, values)) = cases else { return Ok(false) };
        let graph = &mut self.claim.graph;
        let mut cases: Vec<_> = values.into_iter().map(|value| graph.has_bits(subject, value)).collect();
        let is_listed = graph.any(cases.iter().copied());
        cases.push(graph.not(is_listed));
        for case in cases.into_iter().rev() {
            let conditions = propagate(&mut self.claim.graph, &[conditions, &[case]].concat());
            if !self.folds_for_every_amount(&conditions)? && !self.quickly(&conditions)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the conditions fold to false for each amount in range of one more shift, and rule out the others.
    fn folds_for_every_amount(&mut self, conditions: &[Expr]) -> Search {
        let graph = &mut self.claim.graph;
        let Some((amount, values)) = shift_amounts(graph, conditions) else { return Ok(false) };
        let limit = graph.constant(Type::I32, values.len() as u128);
        let is_in_range = graph.compare(amount, LESS, limit);
        let others = [conditions, &[graph.not(is_in_range)]].concat();
        let all_fold = values.into_iter().all(|value| {
            let case = graph.has_bits(amount, value);
            propagate(graph, &[conditions, &[case]].concat()).contains(&Expr::FALSE)
        });
        Ok(all_fold && self.solve(&others, Theory::BitVectors, FEW_STEPS)?)
    }

    /// Whether the solver shows that the conditions never all hold.
    fn solve(&mut self, conditions: &[Expr], theory: Theory, steps: u32) -> Search {
        let problem = Problem::new(&self.claim.graph, conditions, theory);
        match self.solver.solve(&problem, steps.saturating_mul(self.effort)).map_err(Stop::Broken)? {
            Answer::Never => Ok(true),
            Answer::Sometimes(values) => {
                self.claim.counterexample(&values).map_or(Ok(false), |found| Err(Stop::Refuted(found)))
            }
            Answer::Unknown => Ok(false),
        }
    }
}

/// The same conditions, with what each says of an expression put in that expression's place in the others.
fn propagate(graph: &mut Graph, conditions: &[Expr]) -> Vec<Expr> {
    let mut conditions = graph.conjuncts(conditions);
    for _ in 0..ROUNDS {
        let mut facts = FxHashMap::default();
        for &condition in &conditions {
            let (subject, value) = match (graph.negated(condition), equal_sides(graph, condition)) {
                (Some(opposite), _) => (opposite, Expr::FALSE),
                (_, Some([a, b])) if graph.bits(b).is_some() => (a, b),
                _ => (condition, Expr::TRUE),
            };
            if facts.insert(subject, value).is_some_and(|other| other != value) || subject == Expr::FALSE {
                return vec![Expr::FALSE];
            }
        }
        let mut restated = Vec::new();
        graph.rebuild(&Vec::from_iter(facts.keys().copied()), |graph, old, new| {
            let Some(&value) = facts.get(&old) else { return new };
            restated.push(match value {
                Expr::TRUE => new,
                Expr::FALSE => graph.not(new),
                _ => graph.same_bits(new, value),
            });
            value
        });
        let restated = graph.conjuncts(&restated);
        if std::mem::replace(&mut conditions, restated) == conditions {
            break;
        }
    }
    conditions
}

/// The two integers that a condition says are equal. A constant is the second.
fn equal_sides(graph: &Graph, condition: Expr) -> Option<[Expr; 2]> {
    let &[a, b, test] = graph.operands_of(Primitive::SetCc, condition)? else { return None };
    (graph.bits(test) == Some(EQUAL)).then_some([a, b])
}

/// Whether an expression is a product, a quotient or float arithmetic, which bit-vectors make thousands of gates of.
fn is_large_circuit(graph: &Graph, expr: Expr) -> bool {
    use Primitive::{FSetCc, Mul, SDiv, SRem, UDiv, URem};
    match graph[expr].operator {
        // A constant with few bits set makes a few adders.
        Operator::Apply(Mul) => graph.bits(graph[expr].operands[1]).is_none_or(|factor| factor.count_ones() > 4),
        Operator::Apply(UDiv | SDiv | URem | SRem) => true,
        Operator::Apply(primitive) => primitive.is_float_arithmetic() && primitive != FSetCc,
        _ => false,
    }
}

/// Whether an expression is a divider so large that more steps on bit-vectors would only cost time.
fn is_wide_quotient(graph: &Graph, expr: Expr) -> bool {
    use Primitive::{SDiv, SRem, UDiv, URem};
    matches!(graph[expr].operator, Operator::Apply(UDiv | SDiv | URem | SRem))
        && graph.ty(expr).bits() >= 32
        && graph.bits(graph[expr].operands[1]).is_none()
}

/// The conditions with an unknown for each large circuit, of which they say only that equal operands give equal results.
fn abstract_circuits(graph: &mut Graph, conditions: &[Expr]) -> Vec<Expr> {
    let mut circuits: Vec<(Expr, Expr)> = Vec::new();
    let mut congruences = Vec::new();
    let mut conditions = graph.rebuild(conditions, |graph, _, circuit| {
        if !is_large_circuit(graph, circuit) {
            return circuit;
        }
        let result = graph.unknown(graph.ty(circuit));
        for &(other, other_result) in &circuits {
            let has_same_operands = has_same_operands(graph, circuit, other);
            if has_same_operands != Expr::FALSE {
                let (differs, has_same_result) = (graph.not(has_same_operands), graph.same_bits(result, other_result));
                congruences.push(graph.or(differs, has_same_result));
            }
        }
        circuits.push((circuit, result));
        result
    });
    conditions.extend(congruences);
    conditions
}

/// Whether two expressions apply one function to the same values.
fn has_same_operands(graph: &mut Graph, a: Expr, b: Expr) -> Expr {
    let (a, b) = (graph[a].clone(), graph[b].clone());
    if (a.operator, a.ty, graph.ty(a.operands[0])) != (b.operator, b.ty, graph.ty(b.operands[0])) {
        return Expr::FALSE;
    }
    let mut swapped = b.operands.clone();
    if matches!(a.operator, Operator::Apply(primitive) if is_commutative(primitive)) {
        swapped.swap(0, 1);
    }
    let orders = [b.operands, swapped].map(|others| {
        let each: Vec<_> = a.operands.iter().zip(others).map(|(&own, other)| graph.same_bits(own, other)).collect();
        graph.all(each)
    });
    graph.any(orders)
}

/// The values of an expression that must have one bit set.
fn powers_of_two(graph: &Graph, conditions: &[Expr]) -> Option<Cases> {
    conditions.iter().find_map(|&condition| {
        let [count, one] = equal_sides(graph, condition)?;
        let subject = graph.operands_of(Primitive::CtPop, count)?[0];
        let powers = (0..graph.ty(subject).bits().min(Constant::MAX_BITS)).map(|place| 1 << place);
        (graph.bits(one) == Some(1)).then(|| (subject, powers.collect()))
    })
}

/// The amounts in range of the innermost shift whose amount is not a constant.
fn shift_amounts(graph: &Graph, conditions: &[Expr]) -> Option<Cases> {
    let shifts = graph.reachable(conditions).into_iter().filter(|&expr| {
        matches!(graph[expr].operator, Operator::Apply(Primitive::Shl | Primitive::Srl | Primitive::Sra))
    });
    let amounts = shifts.map(|shift| (graph[shift].operands[1], std::cmp::Reverse(graph.ty(shift).bits())));
    let amount = amounts.filter(|&(amount, _)| graph.bits(amount).is_none()).min();
    amount.map(|(amount, width)| (amount, (0..width.0.into()).collect()))
}
