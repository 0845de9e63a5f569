//! The choices of types that make a rule's instances.

use rustc_hash::FxHashMap;

use crate::rules::{TermId, Terms, TypeVariable};
use crate::types::Type;

/// The widths that stand for `iOdd`: one below a byte, and one that is half of another.
pub const ODD_WIDTHS: [u32; 3] = [3, 24, 48];

/// How many choices of types are looked at for one rule.
pub(super) const MAX_TYPINGS: usize = 20_000;

/// A type for each term of one [`Terms`].
#[derive(Clone, Debug, Default)]
pub(super) struct Typing(FxHashMap<TypeVariable, Type>);

impl Typing {
    /// Every choice for the pattern under `source` that meets the constraints, unless there are too many.
    pub fn all(terms: &Terms, source: TermId) -> Option<Vec<Typing>> {
        let mut typings = vec![Typing::default()];
        for term in terms.reachable(&[source], |_| false) {
            for &variable in &terms[term].results {
                let set = terms.types.set(variable);
                let types = set.named().chain(ODD_WIDTHS.map(Type::int).into_iter().filter(|&odd| set.contains(odd)));
                let extended = typings.iter().flat_map(|typing| types.clone().map(move |ty| (typing, ty)));
                typings = extended.filter_map(|(typing, ty)| typing.clone().with(terms, variable, ty)).collect();
                if typings.len() > MAX_TYPINGS {
                    return None;
                }
            }
        }
        Some(typings.into_iter().filter_map(|typing| typing.complete(terms)).collect())
    }

    /// The choice that gives these variables these types, if the terms allow it.
    pub fn of(terms: &Terms, mut given: impl Iterator<Item = (TypeVariable, Type)>) -> Option<Typing> {
        given.try_fold(Typing::default(), |typing, (variable, ty)| typing.with(terms, variable, ty))?.complete(terms)
    }

    /// The type of each result of a term.
    pub fn results(&self, terms: &Terms, term: TermId) -> Vec<Type> {
        terms[term].results.iter().map(|&result| self.get(terms, result).unwrap_or_default()).collect()
    }

    /// The type of a term's first result.
    pub fn first(&self, terms: &Terms, term: TermId) -> Type {
        terms[term].results.first().and_then(|&result| self.get(terms, result)).unwrap_or_default()
    }

    fn get(&self, terms: &Terms, variable: TypeVariable) -> Option<Type> {
        self.0.get(&terms.types.class(variable)).copied().or_else(|| terms.types.set(variable).single())
    }

    fn with(mut self, terms: &Terms, variable: TypeVariable, ty: Type) -> Option<Typing> {
        if let Some(chosen) = self.get(terms, variable) {
            return (chosen == ty).then_some(self);
        }
        self.0.insert(terms.types.class(variable), ty);
        let is_allowed = terms.types.set(variable).contains(ty)
            && terms.types.constraints().iter().all(|constraint| {
                let types = self.get(terms, constraint.first).zip(self.get(terms, constraint.second));
                types.is_none_or(|(first, second)| constraint.relation.holds(first, second))
            });
        is_allowed.then_some(self)
    }

    /// Adds the types that are twice as wide as chosen ones. Inference leaves no other kind open.
    fn complete(self, terms: &Terms) -> Option<Typing> {
        let mut variables = terms.ids().flat_map(|term| terms[term].results.iter().copied());
        variables.try_fold(self, |typing, variable| {
            match terms.types.halves(variable).find_map(|half| typing.get(terms, half)) {
                Some(half) => typing.with(terms, variable, Type::int(2 * half.bits())),
                None => Some(typing),
            }
        })
    }
}
