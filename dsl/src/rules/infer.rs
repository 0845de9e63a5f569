//! Type inference: variables that range over sets of types, merged when equal and narrowed by their relations.

use super::{Outcome, Profile};
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::types::{Relation, Type, TypeSet};

/// The type of some terms. Compare variables by [`Types::class`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TypeVariable(u32);

/// A relation other than equality between two types.
#[derive(Clone, Copy, Debug)]
pub struct Constraint {
    pub relation: Relation,
    pub first: TypeVariable,
    pub second: TypeVariable,
    pub span: Span,
}

#[derive(Clone, Debug)]
struct Variable {
    parent: u32,
    set: TypeSet,
    /// The packed types that the rule named for it.
    named_packed: TypeSet,
}

/// The type variables of one rule.
#[derive(Clone, Debug, Default)]
pub struct Types {
    variables: Vec<Variable>,
    constraints: Vec<Constraint>,
}

/// Odd widths that between them stand in every relation that any odd width does to a named type or to each other.
const ODD_WIDTHS: [u32; 8] = [2, 4, 12, 24, 48, 96, 192, 256];

fn members(set: TypeSet) -> impl Iterator<Item = Type> + Clone {
    set.named().chain(ODD_WIDTHS.into_iter().map(Type::int).filter(move |&odd| set.contains(odd)))
}

impl Types {
    /// A variable that can be any of `set`.
    pub fn fresh(&mut self, set: TypeSet) -> TypeVariable {
        let index = self.variables.len() as u32;
        self.variables.push(Variable { parent: index, set, named_packed: TypeSet::EMPTY });
        TypeVariable(index)
    }

    /// The one variable that stands for all that are equal to this one.
    pub fn class(&self, TypeVariable(mut index): TypeVariable) -> TypeVariable {
        while self.variables[index as usize].parent != index {
            index = self.variables[index as usize].parent;
        }
        TypeVariable(index)
    }

    /// The types that a variable can be.
    pub fn set(&self, variable: TypeVariable) -> TypeSet {
        self.variables[self.class(variable).0 as usize].set
    }

    /// The relations that the types of an instance of the rule must meet.
    pub fn constraints(&self) -> &[Constraint] {
        &self.constraints
    }

    /// Whether a constraint holds whichever of their types its variables are.
    pub fn always_holds(&self, constraint: &Constraint) -> bool {
        let (first, second) = (self.set(constraint.first), self.set(constraint.second));
        members(first).all(|a| members(second).all(|b| constraint.relation.holds(a, b)))
    }

    /// The variable whose double this one is, if there is one.
    pub fn halves(&self, variable: TypeVariable) -> impl Iterator<Item = TypeVariable> {
        let doubles = move |constraint: &&Constraint| {
            constraint.relation == Relation::Half && self.class(constraint.second) == self.class(variable)
        };
        self.constraints.iter().filter(doubles).map(|constraint| constraint.first)
    }

    /// Adds all of another rule's variables and constraints.
    pub(crate) fn append(&mut self, other: &Types) {
        let offset = self.variables.len() as u32;
        let moved = |TypeVariable(index)| TypeVariable(index + offset);
        self.variables.extend(other.variables.iter().map(|old| Variable { parent: old.parent + offset, ..*old }));
        self.constraints.extend(other.constraints.iter().map(|old| Constraint {
            first: moved(old.first),
            second: moved(old.second),
            ..*old
        }));
    }

    /// What a variable of other types becomes when they are appended to these.
    pub(crate) fn appended(&self, TypeVariable(index): TypeVariable) -> TypeVariable {
        TypeVariable(index + self.variables.len() as u32)
    }

    fn held(&mut self, variable: TypeVariable) -> &mut Variable {
        let class = self.class(variable);
        &mut self.variables[class.0 as usize]
    }

    /// Limits a variable to `allowed`. The term at `span` is at fault if that leaves nothing.
    pub(crate) fn restrict(&mut self, variable: TypeVariable, allowed: TypeSet, span: Span) -> Outcome<()> {
        let held = self.held(variable);
        if !held.set.intersects(allowed) {
            return contradiction(span, format!("expected {allowed}, found {}", held.set));
        }
        held.set = held.set & allowed;
        Ok(())
    }

    /// The same, for types that the author wrote out.
    pub(super) fn annotate(&mut self, variable: TypeVariable, allowed: TypeSet, span: Span) -> Outcome<()> {
        let held = self.held(variable);
        held.named_packed = held.named_packed | allowed & TypeSet::PACKED;
        self.restrict(variable, allowed, span)
    }

    /// Makes `found`, the type of the term at `span`, the same as `expected`.
    pub(crate) fn unify(&mut self, expected: TypeVariable, found: TypeVariable, span: Span) -> Outcome<()> {
        self.restrict(found, self.set(expected), span)?;
        let (expected, found) = (self.class(expected), self.class(found));
        let (kept, merged) = (expected.min(found), expected.max(found));
        let named_packed = self.held(expected).named_packed | self.held(found).named_packed;
        *self.held(kept) = Variable { parent: kept.0, set: self.set(found), named_packed };
        self.held(merged).parent = kept.0;
        Ok(())
    }

    pub(super) fn relate(&mut self, relation: Relation, first: TypeVariable, second: TypeVariable, span: Span) {
        self.constraints.push(Constraint { relation, first, second, span });
    }

    /// Holds the results and operands of a node to its profile.
    pub(crate) fn apply(&mut self, profile: &Profile, positions: &[(TypeVariable, Span)]) -> Outcome<()> {
        for &(position, allowed) in &profile.sets {
            if let Some(&(variable, span)) = positions.get(position) {
                self.restrict(variable, allowed, span)?;
            }
        }
        for &(relation, first, second) in &profile.relations {
            let (Some(&(a, _)), Some(&(b, _))) = (positions.get(first), positions.get(second)) else { continue };
            let span = positions[first.max(second)].1;
            match relation {
                Relation::Same if first < second => self.unify(a, b, span)?,
                Relation::Same => self.unify(b, a, span)?,
                _ => self.relate(relation, a, b, span),
            }
        }
        Ok(())
    }

    /// Narrows every variable to the types that its constraints leave.
    pub(crate) fn propagate(&mut self) -> Outcome<()> {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for index in 0..self.constraints.len() {
                has_changed |= self.narrow(self.constraints[index])?;
            }
        }
        Ok(())
    }

    fn narrow(&mut self, Constraint { relation, first, second, span }: Constraint) -> Outcome<bool> {
        let before = (self.set(first), self.set(second));
        let is_one = self.class(first) == self.class(second);
        let pairs = members(before.0).flat_map(|a| members(before.1).map(move |b| (a, b)));
        let (mut firsts, mut seconds) = (TypeSet::EMPTY, TypeSet::EMPTY);
        for (a, b) in pairs.filter(|&(a, b)| (!is_one || a == b) && relation.holds(a, b)) {
            (firsts, seconds) = (firsts | TypeSet::of(a), seconds | TypeSet::of(b));
        }
        if firsts.is_empty() {
            let other = if is_one { "itself".to_owned() } else { before.1.to_string() };
            return contradiction(span, format!("{} would have to be {relation} {other}", before.0));
        }
        (self.held(first).set, self.held(second).set) = (firsts, seconds);
        Ok((firsts, seconds) != before)
    }

    /// Drops what an open type does not stand for: no value at all, and packed types that the rule did not name.
    pub(super) fn close(&mut self, variable: TypeVariable) {
        let held = self.held(variable);
        for unmeant in [TypeSet::of(Type::VOID), TypeSet::PACKED.without(held.named_packed)] {
            if !held.set.is_subset(unmeant) {
                held.set = held.set.without(unmeant);
            }
        }
    }
}

fn contradiction<T>(span: Span, label: String) -> Outcome<T> {
    Err(Box::new(Diagnostic::error("the types contradict each other").at(span).label(label)))
}
