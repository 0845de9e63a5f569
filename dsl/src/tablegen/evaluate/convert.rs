//! Conversions between types, of values and of terms that are not values yet.

use super::Evaluator;
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::tablegen::fault::{Fault, Result};
use crate::tablegen::operator::Operator;
use crate::tablegen::records::RecordId;
use crate::tablegen::term::{Call, Operands, Term, Typed};
use crate::tablegen::types::{Kind, Type};

impl Evaluator {
    /// A term of type `to`, converted now or once it is known.
    pub fn coerce(&mut self, value: Typed, to: Type) -> Result<Term> {
        let types = &self.records.types;
        if let (Term::List(list), &Kind::List(element)) = (&value.term, types.kind(to))
            && list.element == Type::ANY
            && types.is_subtype(value.ty, to)
        {
            Ok(Term::list(list.items.clone(), element))
        } else if types.is_subtype(value.ty, to) {
            Ok(value.term)
        } else if types.converts(value.ty, to) {
            self.apply(
                Call { operator: Operator::Convert, result: to, span: value.span },
                Operands::from_iter([value.term]),
            )
        } else {
            Err(self.mismatch(&value, &format!("`{}`", self.records.type_name(to))))
        }
    }

    /// The error for a term of the wrong type.
    pub fn mismatch(&self, value: &Typed, wanted: &str) -> Fault {
        let error = Diagnostic::error(format!("expected {wanted}, found `{}`", self.records.type_name(value.ty)));
        error.at(value.span).into()
    }

    pub fn is_instance(&self, record: RecordId, ty: Type) -> bool {
        self.records.types.is_subtype(self.records.data(record).shape.ty, ty)
    }

    pub(super) fn convert(&mut self, value: &Term, to: Type, span: Span) -> Result<Term> {
        let converted = self.converted(value, to).ok_or_else(|| {
            Fault::at(span, format!("`{}` does not fit the type `{}`", self.show(value), self.records.type_name(to)))
        })?;
        self.spend(converted.summary().size as usize, span)?;
        Ok(converted)
    }

    pub(super) fn converted(&self, value: &Term, to: Type) -> Option<Term> {
        match (value, self.records.types.kind(to)) {
            (Term::Unset, _) | (_, Kind::Any) | (Term::String { .. }, Kind::String) | (Term::Dag(_), Kind::Dag) => {
                Some(value.clone())
            }
            (Term::Record(record), _) => self.is_instance(*record, to).then(|| value.clone()),
            (Term::List(list), &Kind::List(element)) => {
                let items = list.items.iter().map(|item| self.converted(item, element)).collect::<Option<_>>()?;
                Some(Term::list(items, element))
            }
            (Term::Bits(bits), Kind::Bit) => (bits.items.len() == 1).then(|| bits.items[0].clone()),
            (Term::Bits(bits), &Kind::Bits(width)) => (bits.items.len() == width as usize).then(|| value.clone()),
            (_, Kind::Int) => value.as_int().map(Term::Int),
            (_, Kind::Bit) => value.as_int().filter(|int| matches!(int, 0 | 1)).map(|int| Term::Bit(int == 1)),
            (_, &Kind::Bits(width)) => {
                let int = value.as_int()?;
                let above = |bit: u32| int >> bit.min(i64::BITS - 1);
                let fits = above(width) == 0 || width > 0 && above(width - 1) == -1;
                fits.then(|| Term::bits((0..width).map(|bit| Term::Bit(above(bit) & 1 == 1)).collect()))
            }
            _ => None,
        }
    }

    /// One bit of a term.
    pub fn select_bit(term: &Term, index: u32, span: Span) -> Term {
        match term {
            Term::Unset => Term::Unset,
            Term::Int(int) => Term::Bit(int >> index.min(i64::BITS - 1) & 1 == 1),
            Term::Bits(bits) if let Some(bit) = bits.items.get(index as usize) => bit.clone(),
            _ => {
                let call = Call { operator: Operator::Bit(index), result: Type::BIT, span };
                Term::operation(call, Operands::from_iter([term.clone()]))
            }
        }
    }

    /// A term of a `bits` type with its bits apart; any other term as it is.
    pub(super) fn spread(&self, term: Term, ty: Type, span: Span) -> Term {
        match self.records.types.width(ty) {
            Some(width) => Term::bits((0..width).map(|index| Self::select_bit(&term, index, span)).collect()),
            None => term,
        }
    }

    /// A term as a field holds it: unset `bits` are bits that are each unset.
    pub(super) fn stored(&self, term: Term, ty: Type, span: Span) -> Term {
        if matches!(term, Term::Unset) { self.spread(term, ty, span) } else { term }
    }
}
