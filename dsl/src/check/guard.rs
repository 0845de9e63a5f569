//! Computes the guard of one rule from the constants that another rule's pattern spells out.

use rustc_hash::FxHashMap;

use crate::meaning::{Constant, Primitive};
use crate::rules::{Target, TermId, TermKind, Terms, Types};
use crate::source::Span;
use crate::table::{Opcode, Query};
use crate::types::{Type, TypeSet};

/// How many meanings one guard may expand. It also bounds the depth, should one be defined by itself.
const MOST_MEANINGS: usize = 100;

/// The values of some terms. One that is missing is not known.
pub(super) type Values = FxHashMap<TermId, Constant>;

/// Whether a guard is sure to hold where the pattern has `constants`, and each of its nodes has one use.
/// `types` has the rule's variables, and has settled them.
pub(super) fn holds(target: &Target, terms: &Terms, types: &Types, constants: &Values, guard: TermId) -> bool {
    let mut computer = Computer { target, meanings_left: MOST_MEANINGS };
    computer.value(terms, types, constants.clone(), guard) == Some(Constant::bool(true))
}

struct Computer<'a> {
    target: &'a Target,
    meanings_left: usize,
}

impl Computer<'_> {
    fn value(&mut self, terms: &Terms, types: &Types, mut values: Values, root: TermId) -> Option<Constant> {
        let type_of = |term: TermId| types.set(*terms[term].results.first()?).single();
        for id in terms.computed(&[root]) {
            let (term, Some(ty)) = (&terms[id], type_of(id)) else { continue };
            let operands = term.operands.iter().map(|operand| values.get(operand).copied());
            let value = match term.kind {
                TermKind::Width => type_of(term.operands[0]).map(|ty| Constant::i32(ty.bits())),
                TermKind::Query(Query::HasOneUse) => Some(Constant::bool(true)),
                TermKind::Node { opcode, .. } => self.apply(opcode, ty, operands.collect()),
                kind => literal(kind, ty),
            };
            values.extend(value.map(|value| (id, value)));
        }
        values.get(&root).copied()
    }

    fn apply(&mut self, opcode: Opcode, ty: Type, operands: Vec<Option<Constant>>) -> Option<Constant> {
        if opcode == Primitive::Or.opcode() && operands.contains(&Some(Constant::bool(true))) {
            return Some(Constant::bool(true));
        }
        let operands: Vec<_> = operands.into_iter().collect::<Option<_>>()?;
        if let Some(primitive) = Primitive::of(opcode) {
            return primitive.apply(ty, &operands);
        }
        self.meanings_left = self.meanings_left.checked_sub(1)?;
        let semantics = self.target.node(opcode).semantics.as_ref()?;
        let (terms, mut types) = (&semantics.terms, semantics.terms.types.clone());
        let values: Values = terms[semantics.root].operands.iter().copied().zip(operands).collect();
        for (term, ty) in values.iter().map(|(&term, value)| (term, value.ty)).chain([(semantics.root, ty)]) {
            types.restrict(terms[term].results[0], TypeSet::of(ty), Span::default()).ok()?;
        }
        types.propagate().ok()?;
        self.value(terms, &types, values, *semantics.meaning.first()?)
    }
}

/// The value of a literal.
pub(super) fn literal(kind: TermKind, ty: Type) -> Option<Constant> {
    match kind {
        TermKind::Integer(value) => Some(Constant::integer(ty, value)),
        TermKind::Float(bits) => Some(Constant::float(ty, f64::from_bits(bits))),
        _ => None,
    }
}
