//! The operators on lists, and those that evaluate an expression for each element.

use rustc_hash::FxHashSet;

use super::{Binding, Evaluator, Pass, check_elements};
use crate::diagnostic::counted;
use crate::tablegen::fault::{Fault, Result};
use crate::tablegen::operator::{Bang, Operator};
use crate::tablegen::term::{Call, DagTerm, Operands, Term, Variable};
use crate::tablegen::types::Type;

impl Evaluator {
    pub(super) fn items<'a>(&self, call: Call, operand: &'a Term) -> Result<&'a [Term]> {
        if let Term::List(list) = operand { Ok(&list.items) } else { Err(self.wrong(call, operand, "a list")) }
    }

    /// A number that is not negative.
    pub(super) fn count(&self, call: Call, operand: &Term) -> Result<usize> {
        usize::try_from(self.int(call, operand)?).map_err(|_| self.wrong(call, operand, "a count"))
    }

    /// Checks and pays for `count` elements before they are made.
    pub(super) fn reserve(&mut self, call: Call, count: usize) -> Result<()> {
        check_elements(count, call.span)?;
        self.spend(count, call.span)
    }

    fn list(&mut self, call: Call, items: impl ExactSizeIterator<Item = Term>, element: Type) -> Result<Term> {
        self.reserve(call, items.len())?;
        Ok(Term::list(items.collect(), element))
    }

    /// The type of the elements in the result of an operator.
    pub(super) fn result_element(&self, call: Call) -> Type {
        self.records.types.element(call.result).unwrap_or(Type::ANY)
    }

    pub(super) fn tail(&mut self, call: Call, list: &Term) -> Result<Term> {
        self.list(call, self.split_first(call, list)?.1.iter().cloned(), list.element_type())
    }

    pub(super) fn split_first<'a>(&self, call: Call, list: &'a Term) -> Result<(&'a Term, &'a [Term])> {
        self.items(call, list)?.split_first().ok_or_else(|| self.wrong(call, list, "a list that is not empty"))
    }

    pub(super) fn element(&self, call: Call, list: &Term, index: &Term) -> Result<Term> {
        let items = self.items(call, list)?;
        let index = self.int(call, index)?;
        usize::try_from(index).ok().and_then(|index| items.get(index)).cloned().ok_or_else(|| {
            Fault::at(call.span, format!("index {index} is outside a list of {}", counted(items.len(), "element")))
        })
    }

    pub(super) fn slice(&mut self, call: Call, list: &Term, indices: &Term) -> Result<Term> {
        let indices = self.items(call, indices)?;
        self.reserve(call, indices.len())?;
        let items = indices.iter().map(|index| self.element(call, list, index)).collect::<Result<_>>()?;
        Ok(Term::list(items, self.result_element(call)))
    }

    pub(super) fn concatenate_lists(&mut self, call: Call, lists: &[Term], element: Type) -> Result<Term> {
        let count = lists.iter().map(|list| self.items(call, list).map(<[Term]>::len)).sum::<Result<usize>>()?;
        self.reserve(call, count)?;
        let mut items = Vec::with_capacity(count);
        for list in lists {
            items.extend_from_slice(self.items(call, list)?);
        }
        Ok(Term::list(items, element))
    }

    pub(super) fn splat(&mut self, call: Call, value: &Term, count: &Term) -> Result<Term> {
        let element = if let Term::Record(record) = value {
            self.records.data(*record).shape.ty
        } else {
            self.result_element(call)
        };
        self.list(call, std::iter::repeat_n(value.clone(), self.count(call, count)?), element)
    }

    pub(super) fn remove(&mut self, call: Call, list: &Term, unwanted: &Term) -> Result<Term> {
        self.spend(list.summary().size as usize + unwanted.summary().size as usize, call.span)?;
        let unwanted: FxHashSet<_> = self.items(call, unwanted)?.iter().collect();
        let kept = self.items(call, list)?.iter().filter(|item| !unwanted.contains(item));
        Ok(Term::list(kept.cloned().collect(), list.element_type()))
    }

    pub(super) fn range(&mut self, call: Call, operands: &[Term]) -> Result<Term> {
        let (start, end, step) = match operands {
            [Term::List(list)] => (0, list.items.len() as i64, 1),
            [end] => (0, self.int(call, end)?, 1),
            _ => {
                let step = operands.get(2).map_or(Ok(1), |step| self.int(call, step))?;
                (self.int(call, &operands[0])?, self.int(call, &operands[1])?, step)
            }
        };
        if step == 0 {
            return Err(self.wrong(call, &Term::Int(0), "a step that is not zero"));
        }
        let distance = if (start < end) == (step > 0) { start.abs_diff(end) } else { 0 };
        self.progression(call, start, step, distance.div_ceil(step.unsigned_abs()))
    }

    pub(super) fn interval(&mut self, call: Call, first: &Term, last: &Term) -> Result<Term> {
        let (first, last) = (self.int(call, first)?, self.int(call, last)?);
        self.progression(call, first, if first <= last { 1 } else { -1 }, first.abs_diff(last).saturating_add(1))
    }

    fn progression(&mut self, call: Call, start: i64, step: i64, count: u64) -> Result<Term> {
        let indices = 0..usize::try_from(count).unwrap_or(usize::MAX);
        self.list(call, indices.map(|index| Term::Int(start.wrapping_add(step.wrapping_mul(index as i64)))), Type::INT)
    }

    /// `!foreach`, `!filter` and `!foldl`.
    pub(super) fn iterate(&mut self, call: Call, operands: &[Term], pass: &mut Pass<'_>) -> Result<Term> {
        let (body, inputs) = operands.split_last().expect("the body is the last operand");
        let mut resolved = Operands::with_capacity(operands.len());
        for input in inputs {
            resolved.push(self.resolve(input, pass, call.span)?);
        }
        // This also evaluates, once, the parts of the body that are the same for every element.
        resolved.push(self.resolve_tentatively(body, pass, call.span)?);
        let is_filter = call.operator == Operator::Bang(Bang::Filter);
        let result = match &resolved[..] {
            [Term::Variable(variable), Term::List(list), body] => {
                let mapped = self.map(call, *variable, &list.items, body, pass)?;
                if is_filter {
                    self.keep(call, &list.items, &mapped, pass)?
                } else {
                    Some(Term::list(mapped, self.result_element(call)))
                }
            }
            [Term::Variable(variable), sequence @ Term::Dag(dag), body] if sequence.is_value() && !is_filter => {
                Some(self.map_leaves(call, *variable, dag, body, pass)?)
            }
            [start, Term::List(list), Term::Variable(total), Term::Variable(variable), body] => {
                self.accumulate(call, [(*total, start.clone()), (*variable, Term::Unset)], &list.items, body, pass)?
            }
            [_, sequence, ..] if sequence.is_value() => pass.postpone(self.wrong(call, sequence, "a list"))?,
            _ => None,
        };
        Ok(result.unwrap_or_else(|| Term::operation(call, resolved)))
    }

    fn map(
        &mut self,
        call: Call,
        variable: Variable,
        items: &[Term],
        body: &Term,
        pass: &Pass<'_>,
    ) -> Result<Vec<Term>> {
        self.reserve(call, items.len())?;
        items.iter().map(|item| self.resolve(body, &mut pass.inner(&[(variable, item.clone())]), call.span)).collect()
    }

    fn keep(&self, call: Call, items: &[Term], verdicts: &[Term], pass: &Pass<'_>) -> Result<Option<Term>> {
        let mut kept = Vec::new();
        for (item, verdict) in items.iter().zip(verdicts) {
            match verdict.as_int() {
                Some(0) => {}
                Some(_) => kept.push(item.clone()),
                None if verdict.is_value() => return pass.postpone(self.wrong(call, verdict, "a condition")),
                None => return Ok(None),
            }
        }
        Ok(Some(Term::list(kept, self.result_element(call))))
    }

    fn map_leaves(
        &mut self,
        call: Call,
        variable: Variable,
        dag: &DagTerm,
        body: &Term,
        pass: &Pass<'_>,
    ) -> Result<Term> {
        self.map_dag(dag, |evaluator, part| match &part.value {
            Term::Dag(inner) => {
                evaluator.deeper(call.span, |evaluator| evaluator.map_leaves(call, variable, inner, body, pass))
            }
            leaf => evaluator.resolve(body, &mut pass.inner(&[(variable, leaf.clone())]), call.span),
        })
    }

    /// Waits while the total is not a value, since it would otherwise nest as deep as the list is long.
    fn accumulate(
        &mut self,
        call: Call,
        mut bindings: [Binding; 2],
        items: &[Term],
        body: &Term,
        pass: &Pass<'_>,
    ) -> Result<Option<Term>> {
        self.reserve(call, items.len())?;
        for item in items {
            if !bindings[0].1.is_value() {
                return Ok(None);
            }
            bindings[1].1 = item.clone();
            let total = self.resolve(body, &mut pass.inner(&bindings), call.span)?;
            bindings[0].1 = total;
        }
        let [(_, total), _] = bindings;
        Ok(Some(total))
    }
}
