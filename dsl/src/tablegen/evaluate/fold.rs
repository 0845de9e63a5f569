//! The value of an operator whose operands are values: the choice of operator, and those on numbers and records.

use std::cmp::Ordering;

use super::Evaluator;
use crate::tablegen::fault::{Fault, Result};
use crate::tablegen::operator::{Bang, Operator};
use crate::tablegen::symbol::Symbol;
use crate::tablegen::term::{Call, Term};
use crate::tablegen::types::Type;

/// The operators that can give a result before their operands are values.
pub(super) fn fold_early(call: Call, operands: &[Term], is_final: bool) -> Option<Term> {
    match (call.operator, operands) {
        (Operator::Bit(index), [Term::Bits(bits)]) => bits.items.get(index as usize).cloned(),
        (Operator::Convert, [Term::Bits(bits)]) if call.result == Type::BIT => bits.items.first().cloned(),
        (Operator::Element, [Term::List(list), Term::Int(index)]) => {
            list.items.get(usize::try_from(*index).ok()?).cloned()
        }
        (Operator::Bang(Bang::Size), [Term::List(list)]) => Some(Term::Int(list.items.len() as i64)),
        (Operator::Bang(Bang::Empty), [Term::List(list)]) => Some(truth(list.items.is_empty())),
        (Operator::Bang(Bang::Initialized), [Term::Field(_)]) if is_final => Some(truth(false)),
        _ => None,
    }
}

fn truth(holds: bool) -> Term {
    Term::Int(holds.into())
}

impl Evaluator {
    /// Gives `None` where the answer depends on records that may still be defined, and for an index out of range, which
    /// is an error only if the element is needed.
    pub(super) fn fold(&mut self, call: Call, operands: &[Term], is_final: bool) -> Result<Option<Term>> {
        Ok(Some(match (call.operator, operands) {
            (Operator::Bang(Bang::Cast), [Term::String { text, .. }]) if self.records.types.is_record(call.result) => {
                match self.records.names.get(text) {
                    Some(&record) => self.convert(&Term::Record(record), call.result, call.span)?,
                    None if is_final => {
                        return Err(self.undefined("record", *text, self.records.names.keys(), call.span));
                    }
                    None => return Ok(None),
                }
            }
            (Operator::Exists(ty), [name]) => match self.records.names.get(&self.symbol(call, name)?) {
                Some(&record) => truth(self.is_instance(record, ty)),
                None if is_final => truth(false),
                None => return Ok(None),
            },
            (Operator::Bang(Bang::Instances) | Operator::FreshName, _) if !is_final => return Ok(None),
            (Operator::FreshName, _) => Term::list(vec![Term::string(self.anonymous_name(), call.span)], Type::STRING),
            (Operator::Bang(bang), _) => self.fold_bang(bang, call, operands)?,
            (Operator::IsA(ty), [value]) => {
                self.spend(value.summary().size as usize, call.span)?;
                truth(*value != Term::Unset && self.converted(value, ty).is_some())
            }
            (Operator::Convert, [value]) => self.convert(value, call.result, call.span)?,
            (Operator::Bit(index), [value]) => self.bit(call, value, index)?,
            (Operator::Access(field), [record]) => self.access(call, record, field)?,
            (Operator::Element, [list, index]) => return Ok(self.element(call, list, index).ok()),
            (Operator::Slice, [list, indices]) => self.slice(call, list, indices)?,
            (Operator::Interval, [first, last]) => self.interval(call, first, last)?,
            _ => unreachable!("the reader gives {:?} the right operands", call.operator),
        }))
    }

    fn fold_bang(&mut self, bang: Bang, call: Call, operands: &[Term]) -> Result<Term> {
        use Bang::*;
        match (bang, operands) {
            (Add, _) => self.reduce(call, operands, i64::wrapping_add),
            (Sub, _) => self.reduce(call, operands, i64::wrapping_sub),
            (Mul, _) => self.reduce(call, operands, i64::wrapping_mul),
            (And, _) => self.reduce(call, operands, |a, b| a & b),
            (Or, _) => self.reduce(call, operands, |a, b| a | b),
            (Xor, _) => self.reduce(call, operands, |a, b| a ^ b),
            (Div, [a, b]) => self.divide(call, a, b),
            (Shl, [value, count]) => self.shift(call, value, count, |value, count| value << count),
            (Sra, [value, count]) => self.shift(call, value, count, |value, count| value >> count),
            (Srl, [value, count]) => self.shift(call, value, count, |value, count| (value as u64 >> count) as i64),
            (LogTwo, [value]) => match self.int(call, value)?.checked_ilog2() {
                Some(log) => Ok(Term::Int(log.into())),
                None => Err(self.wrong(call, value, "a number above zero")),
            },
            (Not, [value]) => Ok(truth(self.int(call, value)? == 0)),
            (Eq, [a, b]) => self.equal(call, a, b).map(Term::Bit),
            (Ne, [a, b]) => self.equal(call, a, b).map(|equal| Term::Bit(!equal)),
            (Lt, [a, b]) => self.order(call, a, b, Ordering::is_lt),
            (Le, [a, b]) => self.order(call, a, b, Ordering::is_le),
            (Gt, [a, b]) => self.order(call, a, b, Ordering::is_gt),
            (Ge, [a, b]) => self.order(call, a, b, Ordering::is_ge),
            (Initialized, [value]) => Ok(truth(*value != Term::Unset)),
            (Size, [value]) => self.size(call, value).map(|size| Term::Int(size as i64)),
            (Empty, [value]) => self.size(call, value).map(|size| truth(size == 0)),
            (Cast, [value]) if call.result == Type::STRING => self.cast_to_string(call, value),
            (Cast, [value]) => self.convert(value, call.result, call.span),
            (Subst, [target, replacement, value]) => self.substitute(call, target, replacement, value),
            (StrConcat, _) => self.concatenate_strings(call, operands),
            (Interleave, [list, separator]) => self.interleave(call, list, separator),
            (Substr, [string, bounds @ ..]) => self.substring(call, string, bounds),
            (Find, [string, target, start @ ..]) => self.find(call, string, target, start.first()),
            (ToLower, [string]) => self.change_case(call, string, str::make_ascii_lowercase),
            (ToUpper, [string]) => self.change_case(call, string, str::make_ascii_uppercase),
            (Repr, [value]) => self.represent(call, value),
            (Match, [string, pattern]) => self.matches(call, string, pattern),
            (Instances, _) => self.instances(call, operands.first()),
            (ListConcat, _) => self.concatenate_lists(call, operands, operands[0].element_type()),
            (ListFlatten, [list]) => self.concatenate_lists(call, self.items(call, list)?, self.result_element(call)),
            (ListSplat, [value, count]) => self.splat(call, value, count),
            (ListRemove, [list, unwanted]) => self.remove(call, list, unwanted),
            (Head, [list]) => Ok(self.split_first(call, list)?.0.clone()),
            (Tail, [list]) => self.tail(call, list),
            (Range, _) => self.range(call, operands),
            (Con, _) => self.concatenate_dags(call, operands),
            (Dag, [operator, values, names]) => self.build_dag(call, operator, values, names),
            (GetDagOp | GetDagOpName | GetDagArg | GetDagName, [dag, key @ ..]) => {
                self.get_part(bang, call, dag, key.first())
            }
            (SetDagOp | SetDagOpName | SetDagArg | SetDagName, [dag, key @ .., new]) => {
                self.set_part(bang, call, dag, key.first(), new)
            }
            _ => unreachable!("the reader gives `!{}` the right operands", bang.name()),
        }
    }

    /// The error for an operand that an operator cannot use.
    pub(super) fn wrong(&self, call: Call, operand: &Term, wanted: &str) -> Fault {
        let found = self.show(operand);
        match call.operator {
            Operator::Bang(bang) => {
                Fault::at(call.span, format!("`!{}` needs {wanted}, but got `{found}`", bang.name()))
            }
            _ => Fault::at(call.span, format!("expected {wanted}, but got `{found}`")),
        }
    }

    pub(super) fn int(&self, call: Call, operand: &Term) -> Result<i64> {
        operand.as_int().ok_or_else(|| self.wrong(call, operand, "a number"))
    }

    /// A number below `end`.
    pub(super) fn index(&self, call: Call, operand: &Term, end: usize) -> Result<usize> {
        let index = usize::try_from(self.int(call, operand)?).ok().filter(|&index| index < end);
        index.ok_or_else(|| match end {
            0 => Fault::at(call.span, format!("there is nothing at index {}: it is empty", self.show(operand))),
            _ => self.wrong(call, operand, &format!("a number from 0 to {}", end - 1)),
        })
    }

    fn reduce(&self, call: Call, operands: &[Term], combine: impl Fn(i64, i64) -> i64) -> Result<Term> {
        let first = self.int(call, &operands[0])?;
        operands[1..].iter().try_fold(first, |all, operand| Ok(combine(all, self.int(call, operand)?))).map(Term::Int)
    }

    fn divide(&self, call: Call, dividend: &Term, divisor: &Term) -> Result<Term> {
        let (dividend, divisor) = (self.int(call, dividend)?, self.int(call, divisor)?);
        let impossible = || Fault::at(call.span, format!("cannot divide {dividend} by {divisor}"));
        dividend.checked_div(divisor).map(Term::Int).ok_or_else(impossible)
    }

    fn shift(&self, call: Call, value: &Term, count: &Term, shift: fn(i64, usize) -> i64) -> Result<Term> {
        Ok(Term::Int(shift(self.int(call, value)?, self.index(call, count, i64::BITS as usize)?)))
    }

    fn equal(&self, call: Call, a: &Term, b: &Term) -> Result<bool> {
        match (a, b) {
            (Term::String { .. }, Term::String { .. }) | (Term::Record(_), Term::Record(_)) => Ok(a == b),
            (Term::String { .. }, _) => Err(self.wrong(call, b, "a string")),
            (Term::Record(_), _) => Err(self.wrong(call, b, "a record")),
            (Term::Unset, _) => Err(self.wrong(call, a, "a value")),
            _ => Ok(self.int(call, a)? == self.int(call, b)?),
        }
    }

    fn order(&self, call: Call, a: &Term, b: &Term, holds: fn(Ordering) -> bool) -> Result<Term> {
        Ok(Term::Bit(holds(match a {
            Term::String { text, .. } => self.text(*text).cmp(self.string(call, b)?),
            _ => self.int(call, a)?.cmp(&self.int(call, b)?),
        })))
    }

    fn size(&self, call: Call, value: &Term) -> Result<usize> {
        match value {
            Term::String { text, .. } => Ok(self.text(*text).len()),
            Term::List(list) => Ok(list.items.len()),
            Term::Dag(dag) => Ok(dag.arguments.len()),
            _ => Err(self.wrong(call, value, "a string, a list or a dag")),
        }
    }

    fn bit(&self, call: Call, value: &Term, index: u32) -> Result<Term> {
        match value {
            Term::Unset => Ok(Term::Unset),
            Term::Bits(bits) => Ok(bits.items[self.index(call, &Term::Int(index.into()), bits.items.len())?].clone()),
            _ => Ok(Term::Bit(self.int(call, value)? >> index.min(i64::BITS - 1) & 1 == 1)),
        }
    }

    fn access(&mut self, call: Call, record: &Term, field: Symbol) -> Result<Term> {
        let found =
            if let Term::Record(id) = *record { Some(id).zip(self.records.data(id).shape.slot(field)) } else { None };
        let wanted = || format!("a record with a field `{}`", self.text(field));
        let (id, slot) = found.ok_or_else(|| self.wrong(call, record, &wanted()))?;
        // References to the fields of another record would be taken for this one's.
        let known = |term: &Term| if term.is_value() { term.clone() } else { Term::Unset };
        Ok(match self.resolve_field(id, slot)? {
            Term::Bits(bits) if !bits.items.iter().all(Term::is_value) => {
                Term::bits(bits.items.iter().map(known).collect())
            }
            value if value.is_value() => value,
            value => return Err(self.unresolved(field, &value, call.span)),
        })
    }
}
