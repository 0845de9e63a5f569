//! One rule to the tests that match it: a sequence for each order of its commutative nodes' operands.

use super::Generator;
use super::actions::Frame;
use crate::diagnostic::Diagnostic;
use crate::rules::{Constraint, Rule, Target, TermId, TermKind, TypeVariable, Types};
use crate::table::{ANY_COUNT, Properties, RuleKind, Test, TypeOf};
use crate::types::{Relation, TypeSet};

/// A pattern with more commutative nodes than this would have too many orders.
const MAX_COMMUTATIVE: usize = 10;

impl Generator<'_> {
    /// Each sequence ends by accepting the rule, and comes with the term in each of its slots.
    pub(super) fn sequences(&mut self, id: usize) -> Vec<(Vec<TermId>, Vec<Test>)> {
        let rule = &self.target.rules[id];
        let (always, sometimes) = commutable_terms(self.target, rule);
        if sometimes.len() > MAX_COMMUTATIVE {
            let error = Diagnostic::error(format!("a pattern can have at most {MAX_COMMUTATIVE} commutative nodes"));
            self.faults.push(rule.origin.explain(error.at(rule.origin.span)));
            return Vec::new();
        }
        let mut sequences: Vec<(_, Vec<Test>)> = Vec::new();
        for order in 0..1usize << sometimes.len() {
            let chosen = sometimes.iter().enumerate().filter(|(bit, _)| order >> bit & 1 == 1).map(|(_, &term)| term);
            let swapped: Vec<_> = chosen.chain(always.iter().copied()).collect();
            let (frame, mut tests) = structure(self.target, rule, &swapped);
            let (root_type, other_types) = type_tests(self.target, &frame)
                .into_iter()
                .partition::<Vec<_>, _>(|test| matches!(test, Test::Type { slot: 0, .. }));
            let after_root = usize::from(matches!(tests.first(), Some(Test::Open { slot: 0, .. })));
            tests.splice(after_root..after_root, root_type);
            tests.extend(other_types);
            tests.extend(rule.predicates.iter().map(|&predicate| Test::Predicate { predicate: predicate as u16 }));
            if let RuleKind::Combine { before_legalize, after_legalize } = rule.kind
                && before_legalize != after_legalize
            {
                tests.push(Test::Stage { after_legalize });
            }
            tests.extend(loop_tests(rule, &frame));
            tests.extend(rule.guards.iter().map(|&guard| Test::Guard { code: self.code(&frame, &[guard]) }));
            if !sequences.iter().any(|(_, known)| known[..known.len() - 1] == tests) {
                tests.push(Test::Accept { rule: id as u32, code: self.code(&frame, &rule.results) });
                sequences.push((frame.slots, tests));
            }
        }
        sequences
    }
}

/// The commutative nodes whose operands always change places, since the constant goes right, and those that may.
fn commutable_terms(target: &Target, rule: &Rule) -> (Vec<TermId>, Vec<TermId>) {
    let terms = &rule.terms;
    let (mut always, mut sometimes) = (Vec::new(), Vec::new());
    for id in terms.reachable(&[rule.source], |_| false) {
        let is_commutative = |opcode| target.node(opcode).properties.contains(Properties::COMMUTATIVE);
        if let [left, right, ..] = *terms[id].operands
            && terms[id].opcode().is_some_and(is_commutative)
            && left != right
            && !terms[right].is_literal_or_imm()
        {
            if terms[left].is_literal_or_imm() { &mut always } else { &mut sometimes }.push(id);
        }
    }
    (always, sometimes)
}

/// Gives each term a slot, breadth first, and tests opcodes, literals, repeats and flags.
fn structure<'a>(target: &Target, rule: &'a Rule, swapped: &[TermId]) -> (Frame<'a>, Vec<Test>) {
    let terms = &rule.terms;
    let mut frame = Frame::new(terms, std::iter::once(rule.source));
    let mut tests = Vec::new();
    let mut position = 0;
    while let Some(&id) = frame.slots.get(position) {
        let (term, slot) = (&terms[id], position as u8);
        position += 1;
        match term.kind {
            _ if let Some(other) = frame.slot(id).filter(|&first| first != slot) => {
                tests.push(Test::Same { slot, other })
            }
            TermKind::Integer(value) => tests.push(Test::Integer { slot, value }),
            TermKind::Float(bits) => tests.push(Test::Float { slot, bits }),
            TermKind::Node { opcode, .. } if target.node(opcode).properties.contains(Properties::LEAF) => {
                tests.push(Test::Opcode { slot, opcode });
            }
            TermKind::Node { opcode, flags, .. } => {
                let first = frame.slots.len();
                frame.slots.extend(term.operands.iter().filter(|&&operand| terms[operand].kind != TermKind::Rest));
                let is_variadic = frame.slots.len() - first < term.operands.len();
                let count = if is_variadic { ANY_COUNT } else { term.operands.len() as u8 };
                if swapped.contains(&id) {
                    frame.slots.swap(first, first + 1);
                }
                tests.push(Test::Open { slot, opcode, count, first: first as u8 });
                tests.extend((!flags.is_empty()).then_some(Test::Flags { slot, flags }));
            }
            _ => {}
        }
    }
    (frame, tests)
}

/// Tests what the rule needs of types beyond what a well-formed DAG of its shape is sure to have.
fn type_tests(target: &Target, frame: &Frame) -> Vec<Test> {
    let (terms, wanted) = (frame.terms, &frame.terms.types);
    let mut sure = Types::default();
    let mut places: Vec<(TypeVariable, TypeVariable, TypeOf)> = Vec::new();
    let mut positions = vec![Vec::new(); terms.len()];
    let distinct = || (0..=u8::MAX).zip(&frame.slots).filter(|&(slot, &term)| frame.slot(term) == Some(slot));
    for (slot, &term) in distinct() {
        for (index, &result) in (0u8..=u8::MAX).zip(&terms[term].results) {
            let variable = sure.fresh(TypeSet::ALL);
            positions[term.index()].push((variable, terms[term].span));
            places.push((result, variable, if index == 0 { TypeOf::Slot { slot } } else { TypeOf::Result { index } }));
        }
    }
    for (_, &term) in distinct() {
        if let TermKind::Node { opcode, .. } = terms[term].kind {
            let typed = std::iter::once(&term).chain(&terms[term].operands);
            let typed: Vec<_> = typed.flat_map(|term| positions[term.index()].iter().copied()).collect();
            sure.apply(&target.node(opcode).profile, &typed).expect("the pattern has met these profiles");
        }
    }

    let mut tests = Vec::new();
    for (index, &(result, variable, place)) in places.iter().enumerate() {
        sure.propagate().expect("the pattern has met these constraints");
        let types = wanted.set(result);
        let earlier = places[..index].iter().find(|(earlier, ..)| wanted.class(*earlier) == wanted.class(result));
        match (earlier, place) {
            (Some(&(_, twin, first)), _) if types.single().is_none() && sure.class(twin) != sure.class(variable) => {
                tests.push(Test::Related { relation: Relation::Same, first, second: place });
                sure.unify(twin, variable, Default::default()).expect("the pattern has one type for both");
            }
            _ if sure.set(variable).is_subset(types) => continue,
            (_, TypeOf::Slot { slot }) => tests.push(Test::Type { slot, types }),
            (_, TypeOf::Result { index }) => tests.push(Test::ResultType { index, types }),
            _ => {}
        }
        sure.restrict(variable, types, Default::default()).expect("the pattern has these types");
    }
    let stands_for = |sure_variable, variable| {
        let is_pair = |&(result, twin, _): &(_, _, _)| {
            sure.class(twin) == sure.class(sure_variable) && wanted.class(result) == wanted.class(variable)
        };
        places.iter().any(is_pair)
    };
    let is_sure = |constraint: &Constraint| {
        sure.constraints().iter().any(|known| {
            known.relation == constraint.relation
                && stands_for(known.first, constraint.first)
                && stands_for(known.second, constraint.second)
        })
    };
    for constraint in wanted.constraints().iter().filter(|constraint| !is_sure(constraint)) {
        let (first, second) = (frame.type_of(constraint.first), frame.type_of(constraint.second));
        let is_doubling = matches!((constraint.relation, first, second), (Relation::Half, TypeOf::Slot { slot }, TypeOf::Doubled { slot: other }) if slot == other);
        let test = Test::Related { relation: constraint.relation, first, second };
        if !is_doubling && !wanted.always_holds(constraint) && !tests.contains(&test) {
            tests.push(test);
        }
    }
    tests
}

fn loop_tests(rule: &Rule, frame: &Frame) -> impl Iterator<Item = Test> {
    let is_costly = rule.stays_in_loop();
    let inner = (0..=u8::MAX)
        .zip(&frame.slots)
        .skip(1)
        .filter(move |&(_, &term)| is_costly && !frame.terms[term].operands.is_empty());
    inner.map(|(slot, _)| Test::SameLoop { slot })
}
