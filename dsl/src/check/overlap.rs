//! The nodes that two patterns both match, found by unifying the patterns and their types.
//!
//! One pattern covers another exactly if unifying them teaches the other nothing, so this answers both questions.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::guard;
use crate::rules::{Constraint, Rule, Shape, Target, Term, TermId, TermKind, TypeVariable, Types};
use crate::source::Span;
use crate::table::Properties;
use crate::types::{Flags, Type, TypeSet};

/// How many orders of commutative operands are tried for one pair of patterns.
const MOST_ORDERS: usize = 256;

/// Which of the two rules.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Side {
    First,
    Second,
}

/// A term of either rule.
pub(super) type Place = (Side, TermId);

/// One way for two patterns to match the same nodes.
#[derive(Clone)]
pub(super) struct Overlap<'a> {
    target: &'a Target,
    rules: [&'a Rule; 2],
    /// For each term that has been merged with another, one that says at least as much.
    merged: SmallVec<[(Place, Place); 8]>,
    /// The variables of the first rule, and then those of the second.
    types: Types,
}

impl<'a> Overlap<'a> {
    /// The ways in which all of `first` matches the part of `second` under `part`. Guards are not asked.
    pub fn all(target: &'a Target, first: &'a Rule, second: &'a Rule, part: TermId) -> Vec<Self> {
        let start = Overlap { target, rules: [first, second], merged: SmallVec::new(), types: Types::default() };
        let mut orders = vec![(start, vec![((Side::First, first.source), (Side::Second, part))])];
        let mut found = Vec::new();
        for _ in 0..MOST_ORDERS {
            let Some((mut overlap, pairs)) = orders.pop() else { break };
            if overlap.unify(pairs, &mut orders)
                && overlap.can_exist()
                && overlap.can_be_spelled()
                && overlap.unify_types()
            {
                found.push(overlap);
            }
        }
        found
    }

    fn rule(&self, side: Side) -> &'a Rule {
        self.rules[side as usize]
    }

    fn term(&self, (side, term): Place) -> &'a Term {
        &self.rule(side).terms[term]
    }

    fn operands(&self, place: Place) -> impl DoubleEndedIterator<Item = Place> + use<'a> {
        self.term(place).operands.iter().map(move |&operand| (place.0, operand))
    }

    fn pattern(&self, side: Side) -> impl Iterator<Item = Place> + use<> {
        let rule = self.rule(side);
        rule.terms.reachable(&[rule.source], |_| false).into_iter().map(move |term| (side, term))
    }

    /// The term that says most about the node that this one matches.
    fn find(&self, mut place: Place) -> Place {
        while let Some(&(_, better)) = self.merged.iter().find(|(merged, _)| *merged == place) {
            place = better;
        }
        place
    }

    /// What the node that a term matches is known to be, with the flags that either rule needs of it.
    pub fn kind(&self, place: Place) -> TermKind {
        let best = self.find(place);
        let TermKind::Node { opcode, flags, .. } = self.term(best).kind else { return self.term(best).kind };
        let others = self.merged.iter().filter(|&&(merged, _)| self.find(merged) == best);
        let flags = others.fold(flags, |flags, &(other, _)| flags | flags_of(self.term(other)));
        TermKind::Node { opcode, flags, same_flags: false }
    }

    fn has(&self, term: &Term, properties: Properties) -> bool {
        term.opcode().is_some_and(|opcode| self.target.node(opcode).properties.contains(properties))
    }

    /// Merges each pair and their operands. The other order of a commutative node is left in `orders`.
    fn unify(&mut self, mut pairs: Vec<(Place, Place)>, orders: &mut Vec<(Self, Vec<(Place, Place)>)>) -> bool {
        while let Some((a, b)) = pairs.pop() {
            let (a, b) = (self.find(a), self.find(b));
            if a == b {
                continue;
            }
            let types = self.own_types(a) & self.own_types(b);
            let (vague, precise) = if precision(self.term(a)) <= precision(self.term(b)) { (a, b) } else { (b, a) };
            if types.is_empty() || !can_be(self.term(vague), self.term(precise), types) {
                return false;
            }
            self.merged.push((vague, precise));
            let first = pairs.len();
            pairs.extend(self.operands(vague).zip(self.operands(precise)));
            if self.has(self.term(vague), Properties::COMMUTATIVE) && pairs.len() >= first + 2 {
                let mut swapped = pairs.clone();
                (swapped[first].1, swapped[first + 1].1) = (pairs[first + 1].1, pairs[first].1);
                orders.push((self.clone(), swapped));
            }
        }
        true
    }

    fn own_types(&self, (side, term): Place) -> TypeSet {
        self.rule(side).terms.type_set(term)
    }

    /// Whether a DAG can hold these nodes: none is its own operand, and none would have been folded.
    fn can_exist(&self) -> bool {
        let mut is_finished = FxHashMap::default();
        let mut pending = vec![((Side::Second, self.rule(Side::Second).source), false)];
        while let Some((place, is_leaving)) = pending.pop() {
            let place = self.find(place);
            match is_finished.get(&place) {
                _ if is_leaving => _ = is_finished.insert(place, true),
                Some(true) => {}
                Some(false) => return false,
                None if self.folds(place) => return false,
                None => {
                    is_finished.insert(place, false);
                    pending.push((place, true));
                    pending.extend(self.operands(place).map(|operand| (operand, false)));
                }
            }
        }
        true
    }

    /// Whether the modifiers have a spelling for what the nodes' constants now are.
    fn can_be_spelled(&self) -> bool {
        let guards = [Side::First, Side::Second]
            .into_iter()
            .flat_map(|side| self.rule(side).guards.iter().map(move |&guard| (side, guard)));
        { guards }.all(|guard| {
            match (self.term(guard).kind, self.operands(guard).next().map(|choice| self.kind(choice))) {
                (TermKind::HasSpelling(modifier), Some(TermKind::Integer(choice))) => self.target.operands[modifier]
                    .spellings
                    .get(choice as usize)
                    .is_some_and(|spelling| spelling.text.is_some()),
                _ => true,
            }
        })
    }

    fn folds(&self, place: Place) -> bool {
        self.has(self.term(place), Properties::FOLDS)
            && self.operands(place).all(|operand| self.term(self.find(operand)).is_literal_or_imm())
    }

    fn variable(&self, side: Side, variable: TypeVariable) -> TypeVariable {
        if side == Side::First { variable } else { self.rule(Side::First).terms.types.appended(variable) }
    }

    fn variables(&self, place: Place) -> impl Iterator<Item = TypeVariable> {
        self.term(place).results.iter().map(move |&result| self.variable(place.0, result))
    }

    fn unify_types(&mut self) -> bool {
        let mut types = self.rule(Side::First).terms.types.clone();
        types.append(&self.rule(Side::Second).terms.types);
        let mut pairs = self.merged.iter().flat_map(|&(a, b)| self.variables(a).zip(self.variables(b)));
        let agree = pairs.all(|(a, b)| types.unify(a, b, Span::default()).is_ok()) && types.propagate().is_ok();
        drop(pairs);
        self.types = types;
        agree
    }

    /// Whether one rule's pattern matches nodes of more shapes than these.
    pub fn narrows_shape(&self, side: Side) -> bool {
        let is_refined =
            |place| precision(self.term(place)) != Precision::Literal && self.kind(place) != self.term(place).kind;
        self.pattern(side).any(is_refined) || self.is_coincidence(side)
    }

    /// Whether a part of one rule's pattern has to be the same value as another, or be found inside a wildcard.
    pub fn is_coincidence(&self, side: Side) -> bool {
        let is_open = |place: &Place| precision(self.term(*place)) != Precision::Literal;
        let mut own = FxHashSet::default();
        if !self.pattern(side).filter(is_open).all(|place| own.insert(self.find(place))) {
            return true;
        }
        let wildcards = self.pattern(side).filter(|&place| self.term(place).kind == TermKind::Any);
        let mut pending: Vec<_> = wildcards.flat_map(|wildcard| self.operands(self.find(wildcard))).collect();
        let mut inside = FxHashSet::default();
        while let Some(place) = pending.pop().map(|place| self.find(place)) {
            if inside.insert(place) {
                pending.extend(self.operands(place));
            }
        }
        !own.is_disjoint(&inside)
    }

    /// Whether the second rule's pattern matches nodes of more types than these.
    pub fn narrows_types(&self) -> bool {
        let own = &self.rule(Side::Second).terms.types;
        let joint = |variable| self.types.class(self.variable(Side::Second, variable));
        let variables: Vec<_> = self.pattern(Side::Second).flat_map(|place| &self.term(place).results).collect();
        let is_narrowed = |&&variable: &&TypeVariable| {
            let is_tied =
                |&&other: &&TypeVariable| joint(other) == joint(variable) && own.class(other) != own.class(variable);
            self.types.set(joint(variable)) != own.set(variable)
                || own.set(variable).single().is_none() && variables.iter().any(is_tied)
        };
        let (firsts, seconds) =
            self.types.constraints().split_at(self.rule(Side::First).terms.types.constraints().len());
        let key = |constraint: &Constraint| {
            (constraint.relation, self.types.class(constraint.first), self.types.class(constraint.second))
        };
        variables.iter().any(is_narrowed)
            || firsts
                .iter()
                .any(|first| !self.types.always_holds(first) && seconds.iter().all(|second| key(second) != key(first)))
    }

    /// For each rule, a number for each of `roots`. Those that compute the same on these nodes have the same number.
    pub fn values(&self, roots: impl Fn(&Rule) -> &[TermId]) -> [Vec<usize>; 2] {
        #[derive(PartialEq, Eq, Hash)]
        enum Key {
            Matched(Place),
            Computed(TermKind, Vec<usize>, Vec<TypeSet>),
        }
        let mut known = FxHashMap::default();
        [Side::First, Side::Second].map(|side| {
            let (terms, roots) = (&self.rule(side).terms, roots(self.rule(side)));
            let mut numbers = vec![0; terms.len()];
            for id in terms.reachable(roots, |term| term.is_matched) {
                let place = self.find((side, id));
                let term = self.term(place);
                let key = if term.is_matched && precision(term) != Precision::Literal {
                    Key::Matched(place)
                } else {
                    let mut operands: Vec<_> = term.operands.iter().map(|operand| numbers[operand.index()]).collect();
                    if let Some(pair) = operands.get_mut(..2).filter(|_| self.has(term, Properties::COMMUTATIVE)) {
                        pair.sort_unstable();
                    }
                    Key::Computed(term.kind, operands, self.variables(place).map(|ty| self.types.set(ty)).collect())
                };
                let next = known.len();
                numbers[id.index()] = *known.entry(key).or_insert(next);
            }
            roots.iter().map(|root| numbers[root.index()]).collect()
        })
    }

    /// The conditions of one rule's guard that the other's does not have.
    pub fn own_guards(&self, side: Side) -> Vec<TermId> {
        let values = self.values(|rule| &rule.guards);
        let guards = self.rule(side).guards.iter().zip(&values[side as usize]);
        guards.filter(|(_, value)| !values[1 - side as usize].contains(value)).map(|(&guard, _)| guard).collect()
    }

    /// The types of the example: for each term in turn, the most ordinary one that it can still have.
    fn example_types(&self) -> Option<Types> {
        let mut types = self.types.clone();
        for variable in self.pattern(Side::Second).flat_map(|place| self.variables(place)) {
            let set = types.set(variable);
            let ty = [Type::I32, Type::F32, Type::I64].into_iter().chain(set.named()).find(|&ty| set.contains(ty))?;
            types.restrict(variable, TypeSet::of(ty), Span::default()).and_then(|()| types.propagate()).ok()?;
        }
        Some(types)
    }

    /// Whether the first rule's guard is sure to hold for the example, wherever the second's does.
    pub fn first_guard_holds(&self) -> bool {
        let Some(types) = self.example_types() else { return false };
        let constant = |place: Place| {
            let ty = types.set(self.variables(place).next()?).single()?;
            Some((place.1, guard::literal(self.kind(place), ty)?))
        };
        let (terms, constants) =
            (&self.rule(Side::First).terms, self.pattern(Side::First).filter_map(constant).collect());
        self.own_guards(Side::First).into_iter().all(|own| guard::holds(self.target, terms, &types, &constants, own))
    }

    /// An input that both patterns match, such as `(add r0, 7) on i32`.
    pub fn example(&self) -> String {
        let is_guarded = self.rules.iter().any(|rule| !rule.guards.is_empty());
        let root = (Side::Second, self.rule(Side::Second).source);
        let mut registers = Vec::new();
        let text = Shape::spell(root, |place| match (self.find(place), self.kind(place)) {
            (place, TermKind::Any) => {
                let number = registers.iter().position(|&known| known == place).unwrap_or(registers.len());
                registers.extend((number == registers.len()).then_some(place));
                Shape::Word(format!("r{number}"))
            }
            (_, TermKind::IMM) if !is_guarded => Shape::Word("7".to_owned()),
            (place, kind) => self.target.shape(kind, self.operands(place).collect()),
        });
        let ty = self.example_types().and_then(|types| types.set(self.variables(root).next()?).single());
        ty.into_iter().fold(text, |text, ty| format!("{text} on {ty}"))
    }
}

/// How much a term of a pattern says about its node.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Precision {
    Nothing,
    Opcode,
    Literal,
}

fn precision(term: &Term) -> Precision {
    match term.kind {
        TermKind::Any => Precision::Nothing,
        TermKind::Integer(_) | TermKind::Float(_) => Precision::Literal,
        _ => Precision::Opcode,
    }
}

fn flags_of(term: &Term) -> Flags {
    if let TermKind::Node { flags, .. } = term.kind { flags } else { Flags::empty() }
}

/// Whether a node of one of `types` can match both terms, leaving their operands aside.
fn can_be(vague: &Term, precise: &Term, types: TypeSet) -> bool {
    match (vague.kind, precise.kind) {
        (a, b) if a == TermKind::Rest || b == TermKind::Rest => a == b,
        (TermKind::Any, _) => true,
        (TermKind::Integer(a), TermKind::Integer(b)) => {
            a == b || types.single().is_some_and(|ty| (a ^ b) as u128 & ty.lane().mask() == 0)
        }
        (a @ (TermKind::Integer(_) | TermKind::Float(_)), b) => a == b,
        _ => vague.opcode() == precise.opcode() && vague.operands.len() == precise.operands.len(),
    }
}
