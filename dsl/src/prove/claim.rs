//! What one instance of a rule claims, as the ways in which it could be wrong.
//!
//! The claim is refinement. Where the guard holds and the source is defined, so is the result. Where a lane of the
//! source is not poison either, that of the result is not, and is equal to it.

use rustc_hash::FxHashMap;

use super::evaluate::Evaluator;
use super::graph::{Assignment, Expr, Graph};
use super::translate::{Frame, Role, Translator, Unspecified};
use super::typing::Typing;
use super::value::{Lane, Value};
use super::{Counterexample, Failure};
use crate::rules::{Rule, Target};
use crate::table::{Query, RuleKind};

/// How many free choices a source may have. Every combination is tried.
const MAX_LIBERTIES: usize = 10;

pub(super) struct Claim {
    pub graph: Graph,
    /// The conditions under which the rule fires and its source is defined.
    pub premises: Vec<Expr>,
    /// Whether no part of the source is poison, so that the claim says all it can.
    pub is_source_clean: Expr,
    /// Under the premises, each of these must be false.
    pub violations: Vec<Violation>,
    inputs: Vec<(String, Value)>,
    open_flags: Vec<(String, Expr)>,
    source: Vec<Value>,
    result: Vec<Value>,
    failures: Vec<(Failure, Expr)>,
}

/// One way to be wrong.
pub(super) struct Violation {
    /// Whether it is so whatever the source chooses.
    pub is_certain: Expr,
    /// Whether it is so when the source chooses as the result does. It is weaker, and smaller.
    pub is_likely: Expr,
}

impl Claim {
    /// Whether the guard can hold at these types, as far as folding its constants tells.
    pub fn can_fire(target: &Target, rule: &Rule, typing: &Typing) -> bool {
        let mut frame = Frame::new(&rule.terms, typing.clone(), Role::Rule);
        !matches!(Translator::new(target, rule).guards(&mut frame, &rule.guards), Ok(Expr::FALSE))
    }

    pub fn new(target: &Target, rule: &Rule, typing: Typing) -> Result<Claim, Unspecified> {
        if let Some(reason) = &rule.inexact {
            return Err(Unspecified(format!("inexact: {reason}")));
        }
        let mut translator = Translator::new(target, rule);
        let mut frame = Frame::new(&rule.terms, typing, Role::Rule);
        let source = translator.values(&mut frame, &[rule.source])?;
        let guard = translator.guards(&mut frame, &rule.guards)?;
        let mut result = translator.values(&mut frame, &rule.results)?;
        if translator.liberties.len() > MAX_LIBERTIES {
            return Err(Unspecified(format!("its source has over {MAX_LIBERTIES} free choices")));
        }
        for (result, source) in result.iter_mut().zip(&source) {
            if rule.kind == RuleKind::Select {
                *result = result.map(|lane| translator.freeze(lane));
            }
            *result = result.bitcast(&mut translator.graph, source.ty);
        }
        let is_available = translator.predicates(&rule.predicates)?;
        let is_defined = translator.graph.not(translator.source_undefined);
        translator.premises.extend([guard, is_available, is_defined]);

        let failures = failures(&mut translator, rule, &source, &result);
        let Translator { mut graph, inputs, open_flags, premises, liberties, copied_choices, .. } = translator;
        let is_poison = graph.any(source.iter().flat_map(|value| &value.lanes).map(|lane| lane.is_poison));
        let is_source_clean = graph.not(is_poison);
        let premises = graph.conjuncts(&premises);
        // A choice that the result had no use for is made by the source's liberty alone.
        let holds: Vec<_> = failures.iter().map(|&(_, holds)| holds).collect();
        let holds = graph.rebuild(&holds, |_, old, new| if copied_choices.contains(&old) { Expr::FALSE } else { new });
        let violations = violations(&mut graph, &holds, &liberties);
        Ok(Claim { graph, premises, is_source_clean, violations, inputs, open_flags, source, result, failures })
    }

    /// What the values show, if they do refute the claim.
    pub fn counterexample(&self, assignment: &Assignment) -> Option<Counterexample> {
        let shown = self.inputs.iter().map(|(_, value)| value).chain(&self.source).chain(&self.result);
        let mut roots: Vec<_> =
            shown.flat_map(|value| &value.lanes).flat_map(|lane| [lane.bits, lane.is_poison]).collect();
        roots.extend(&self.premises);
        roots.extend(self.violations.iter().map(|violation| violation.is_certain));
        roots
            .extend(self.failures.iter().map(|&(_, holds)| holds).chain(self.open_flags.iter().map(|&(_, flag)| flag)));
        let mut evaluator = Evaluator::new(&self.graph, &roots);
        evaluator.run(assignment);
        let is_refuted = self.premises.iter().all(|&premise| evaluator.holds(premise))
            && self.violations.iter().any(|violation| evaluator.holds(violation.is_certain));
        let &(failure, _) = self.failures.iter().find(|&&(_, holds)| is_refuted && evaluator.holds(holds))?;

        let list = |values: &[Value]| values.iter().map(|value| show(&evaluator, value)).collect::<Vec<_>>().join(", ");
        let inputs = self.inputs.iter().map(|(name, value)| (name.clone(), show(&evaluator, value)));
        let flags = self.open_flags.iter().filter(|&&(_, flag)| evaluator.holds(flag));
        let inputs = inputs.chain(flags.map(|(name, _)| (name.clone(), "i1 0x1".to_owned()))).collect();
        let result = if failure == Failure::Undefined { "undefined".to_owned() } else { list(&self.result) };
        Some(Counterexample { failure, inputs, source: list(&self.source), result })
    }
}

/// When the result fails in each way, lane by lane.
fn failures(translator: &mut Translator, rule: &Rule, source: &[Value], result: &[Value]) -> Vec<(Failure, Expr)> {
    let [demanded, are_nan_bits_unseen] =
        [Query::DemandedBits, Query::NanBitsUnseen].map(|query| translator.facts.get(&(query, rule.source)).copied());
    let graph = &mut translator.graph;
    let are_guards_met = graph.all(translator.obligations.iter().copied());
    let mut failures =
        vec![(Failure::Undefined, translator.result_undefined), (Failure::Guard, graph.not(are_guards_met))];
    for (index, (source, result)) in source.iter().zip(result).enumerate() {
        // A query on a node with several results is about the first.
        let (demanded, are_nan_bits_unseen) = if index == 0 { (demanded, are_nan_bits_unseen) } else { (None, None) };
        for (&source, &result) in source.lanes.iter().zip(&result.lanes) {
            let agrees = agrees(graph, source, result, demanded, are_nan_bits_unseen.unwrap_or(Expr::FALSE));
            let [is_clean, differs] = [source.is_poison, agrees].map(|condition| graph.not(condition));
            failures.push((Failure::Poison, graph.and(is_clean, result.is_poison)));
            failures.push((Failure::Differs, graph.and(is_clean, differs)));
        }
    }
    failures
}

fn agrees(graph: &mut Graph, source: Lane, result: Lane, demanded: Option<Expr>, are_nan_bits_unseen: Expr) -> Expr {
    if let Some(demanded) = demanded {
        let [source, result] = [source, result].map(|lane| graph.and(lane.bits, demanded));
        return graph.same_bits(source, result);
    }
    let has_same_bits = graph.same_bits(source.bits, result.bits);
    if !graph.ty(source.bits).is_float() {
        return has_same_bits;
    }
    let are_nans = [source, result].map(|lane| graph.is_nan(lane.number));
    let (are_nans, is_same_number) = (graph.all(are_nans), graph.same_bits(source.number, result.number));
    let (is_alike, is_any_nan) = (graph.or(are_nans, is_same_number), graph.or(source.is_any_nan, are_nan_bits_unseen));
    graph.select(is_any_nan, is_alike, has_same_bits)
}

/// The failures that no choice of the source's avoids. If it has choices, one of them must avoid all at once.
fn violations(graph: &mut Graph, failures: &[Expr], liberties: &[Expr]) -> Vec<Violation> {
    let mut with_choices = |choices: usize| {
        let choice = |(bit, &liberty)| (liberty, if choices >> bit & 1 == 1 { Expr::TRUE } else { Expr::FALSE });
        let chosen: FxHashMap<_, _> = liberties.iter().enumerate().map(choice).collect();
        graph.rebuild(failures, |_, old, new| chosen.get(&old).copied().unwrap_or(new))
    };
    let each: Vec<_> = (0..1 << liberties.len()).map(&mut with_choices).collect();
    let others: Vec<_> = each[1..].iter().map(|failures| graph.any(failures.iter().copied())).collect();
    let others_fail = graph.all(others);
    each[0].iter().map(|&is_likely| Violation { is_certain: graph.and(is_likely, others_fail), is_likely }).collect()
}

/// A value with its type, in hexadecimal.
fn show(evaluator: &Evaluator, value: &Value) -> String {
    let digits = value.ty.lane().bits().div_ceil(4) as usize;
    let lane = |lane: &Lane| match evaluator.get(lane.bits) {
        _ if evaluator.holds(lane.is_poison) => "poison".to_owned(),
        Some(bits) => format!("0x{bits:0digits$x}"),
        None => "too wide to compute".to_owned(),
    };
    let lanes = value.lanes.iter().map(lane).collect::<Vec<_>>().join(", ");
    if value.ty.is_packed() { format!("{} <{lanes}>", value.ty) } else { format!("{} {lanes}", value.ty) }
}
