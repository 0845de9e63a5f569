//! Passes over terms: each replaces some variables or the fields, and folds what becomes known.
//!
//! An operator that fails before the final pass is kept as it is, since it may sit in a branch that is never taken or
//! name a record that is still to come. The final pass reports it.

use rustc_hash::FxHashMap;

use super::Evaluator;
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::tablegen::fault::{Fault, Result, check_limit};
use crate::tablegen::limits;
use crate::tablegen::operator::{Bang, Operator};
use crate::tablegen::records::RecordId;
use crate::tablegen::symbol::Symbol;
use crate::tablegen::term::{Call, DagPart, DagTerm, Needs, Operands, Operation, Term, Variable};

pub(in crate::tablegen) type Binding = (Variable, Term);

/// Below this size, evaluating a shared term again is cheaper than remembering it.
const SMALLEST_REMEMBERED: u32 = 6;

/// What one pass replaces.
pub(in crate::tablegen) struct Pass<'a> {
    bindings: &'a [Binding],
    /// The record whose fields are known.
    record: Option<RecordId>,
    /// Only terms that overlap this can change.
    needs: Needs,
    /// Nothing more will become known, so whatever cannot be folded is an error.
    is_final: bool,
    /// The results for shared terms. Each entry holds its term, so that the address is not used again.
    remembered: FxHashMap<(usize, bool), (Term, Term)>,
}

impl<'a> Pass<'a> {
    pub fn partial(bindings: &'a [Binding]) -> Self {
        let needs = bindings.iter().fold(Needs::default(), |needs, &(variable, _)| needs.with(Needs::of(variable)));
        Pass { bindings, record: None, needs, is_final: false, remembered: FxHashMap::default() }
    }

    pub fn last(bindings: &'a [Binding], record: Option<RecordId>) -> Self {
        Pass { bindings, record, needs: Needs::EVERYTHING, is_final: true, remembered: FxHashMap::default() }
    }

    /// A pass for the body of `!foreach` and its kin.
    pub(super) fn inner<'b>(&self, bindings: &'b [Binding]) -> Pass<'b> {
        if self.is_final { Pass::last(bindings, self.record) } else { Pass::partial(bindings) }
    }
}

impl Evaluator {
    /// The term after a pass; `span` is the nearest text to blame.
    #[inline]
    pub fn resolve(&mut self, term: &Term, pass: &mut Pass<'_>, span: Span) -> Result<Term> {
        if !term.summary().needs.overlaps(pass.needs) {
            return Ok(term.clone());
        }
        match term {
            Term::Variable(variable) => {
                let binding = pass.bindings.iter().rfind(|(bound, _)| bound.number == variable.number);
                Ok(binding.map_or(term, |(_, value)| value).clone())
            }
            _ => self.resolve_remembering(term, pass, span),
        }
    }

    pub(super) fn resolve_all(&mut self, terms: &[Term], pass: &mut Pass<'_>, span: Span) -> Result<Vec<Term>> {
        self.spend(terms.len(), span)?;
        let mut resolved = Vec::with_capacity(terms.len());
        for term in terms {
            resolved.push(self.resolve(term, pass, span)?);
        }
        Ok(resolved)
    }

    fn resolve_remembering(&mut self, term: &Term, pass: &mut Pass<'_>, span: Span) -> Result<Term> {
        let address = term.shared_address().filter(|_| term.summary().size >= SMALLEST_REMEMBERED);
        let key = address.map(|address| (address, pass.is_final));
        if let Some((_, known)) = key.and_then(|key| pass.remembered.get(&key)) {
            return Ok(known.clone());
        }
        let result = self.deeper(span, |evaluator| evaluator.resolve_compound(term, pass, span))?;
        if let Some(key) = key {
            pass.remembered.insert(key, (term.clone(), result.clone()));
        }
        Ok(result)
    }

    /// Runs `work` one level deeper in the recursion.
    #[inline]
    pub(super) fn deeper<T>(&mut self, span: Span, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        check_limit(self.depth + 1, limits::RECURSION, "levels of recursion", span)?;
        self.spend(1, span)?;
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        result
    }

    fn resolve_compound(&mut self, term: &Term, pass: &mut Pass<'_>, span: Span) -> Result<Term> {
        let (result, span) = match term {
            Term::Bits(bits) => (Term::bits(self.resolve_all(&bits.items, pass, span)?), span),
            Term::List(list) => (Term::list(self.resolve_all(&list.items, pass, span)?, list.element), span),
            Term::Dag(dag) => {
                (self.map_dag(dag, |evaluator, part| evaluator.resolve(&part.value, pass, part.span))?, dag.span)
            }
            Term::Operation(operation) => (self.operate(operation, pass)?, operation.call.span),
            Term::Field(name) if let Some((record, slot)) = self.slot(*name, pass) => {
                // A reference to an unset field stays a reference.
                let value = self.resolve_field(record, slot)?;
                return Ok(if matches!(value, Term::Unset) { term.clone() } else { value });
            }
            _ => return Ok(term.clone()),
        };
        self.bounded(result, span)
    }

    /// A dag with the same names and spans, and new values.
    pub(super) fn map_dag(
        &mut self,
        dag: &DagTerm,
        mut value: impl FnMut(&mut Self, &DagPart) -> Result<Term>,
    ) -> Result<Term> {
        self.spend(dag.arguments.len(), dag.span)?;
        let operator = DagPart { value: value(self, &dag.operator)?, ..dag.operator };
        let mut arguments = Vec::with_capacity(dag.arguments.len());
        for part in &dag.arguments {
            arguments.push(DagPart { value: value(self, part)?, ..*part });
        }
        Ok(Term::dag(operator, arguments, dag.span))
    }

    fn slot(&self, name: Symbol, pass: &Pass<'_>) -> Option<(RecordId, usize)> {
        let record = pass.record?;
        Some((record, self.records.data(record).shape.slot(name)?))
    }

    /// Gives a field its final value, if it does not have it yet.
    pub(super) fn resolve_field(&mut self, record: RecordId, slot: usize) -> Result<Term> {
        let data = self.records.data(record);
        let (term, field, span) = (data.values[slot].clone(), data.shape.fields[slot], data.origin.assignments[slot]);
        if term.is_value() {
            return Ok(term);
        }
        if !self.resolving.insert((record, slot)) {
            let error = Diagnostic::error(format!("the value of `{}` depends on itself", self.text(field.name)));
            return Err(error.at(span).note("a field means its final value, after every `let`").into());
        }
        // Bits that are copied from another field refer to it one by one, for as long as they are unset there.
        let term = if matches!(term, Term::Field(_)) { self.spread(term, field.ty, span) } else { term };
        let value = self.resolve(&term, &mut Pass::last(&[], Some(record)), span);
        self.resolving.remove(&(record, slot));
        let value = self.stored(value?, field.ty, span);
        self.records.all[record.index()].values[slot] = value.clone();
        Ok(value)
    }

    /// Applies an operator to operands that have just been read.
    pub fn apply(&mut self, call: Call, operands: Operands) -> Result<Term> {
        let term = Term::operation(call, operands);
        self.resolve_compound(&term, &mut Pass::partial(&[]), call.span)
    }

    fn operate(&mut self, operation: &Operation, pass: &mut Pass<'_>) -> Result<Term> {
        let Operation { call, operands, .. } = operation;
        match (call.operator, &operands[..]) {
            (Operator::Bang(Bang::If | Bang::Cond), _) => self.choose(*call, operands, pass),
            (Operator::Bang(Bang::Foreach | Bang::Filter | Bang::Foldl), _) => self.iterate(*call, operands, pass),
            (Operator::Bit(index), [Term::Field(name)]) if let Some((record, slot)) = self.slot(*name, pass) => {
                let bit = self.field_bit(record, slot, index as usize, call.span)?;
                match bit {
                    Some(Term::Unset) => Ok(Term::operation(*call, operands.clone())),
                    Some(bit) => Ok(bit),
                    None => self.operate_strictly(*call, operands, pass),
                }
            }
            _ => self.operate_strictly(*call, operands, pass),
        }
    }

    /// One bit of a `bits` field. It is resolved alone where it can be, so that it can be used in the field itself.
    fn field_bit(&mut self, record: RecordId, slot: usize, index: usize, span: Span) -> Result<Option<Term>> {
        if !self.resolving.contains(&(record, slot)) {
            self.resolve_field(record, slot)?;
        }
        let Term::Bits(bits) = self.records.data(record).values[slot].clone() else { return Ok(None) };
        bits.items.get(index).map(|bit| self.resolve(bit, &mut Pass::last(&[], Some(record)), span)).transpose()
    }

    fn operate_strictly(&mut self, call: Call, operands: &[Term], pass: &mut Pass<'_>) -> Result<Term> {
        let mut resolved = Operands::with_capacity(operands.len());
        let mut are_values = true;
        for operand in operands {
            let operand = self.resolve(operand, pass, call.span)?;
            if let (Operator::Bang(Bang::And), Term::Int(0)) | (Operator::Bang(Bang::Or), Term::Int(-1)) =
                (call.operator, &operand)
            {
                return Ok(operand);
            }
            are_values &= operand.is_value();
            resolved.push(operand);
        }
        let folded = match call.operator {
            Operator::Instantiate(class, defaults) if are_values => {
                self.instantiate(class, defaults, &resolved, call.span)?
            }
            _ if are_values => self.fold(call, &resolved, pass.is_final).or_else(|fault| pass.postpone(fault))?,
            _ => super::fold::fold_early(call, &resolved, pass.is_final),
        };
        Ok(folded.unwrap_or_else(|| Term::operation(call, resolved)))
    }

    /// `!if` and `!cond`, whose operands are pairs of condition and value; `!if` has one more value.
    fn choose(&mut self, call: Call, operands: &[Term], pass: &mut Pass<'_>) -> Result<Term> {
        let mut rest = operands;
        while let [condition, value, others @ ..] = rest {
            let condition = self.resolve(condition, pass, call.span)?;
            match condition.as_int() {
                Some(0) => rest = others,
                Some(_) => return self.resolve(value, pass, call.span),
                None if pass.is_final && condition.is_value() => {
                    return Err(self.wrong(call, &condition, "a condition"));
                }
                None => {
                    let mut kept = Operands::from_iter([condition]);
                    for operand in &rest[1..] {
                        kept.push(self.resolve_tentatively(operand, pass, call.span)?);
                    }
                    return Ok(Term::operation(call, kept));
                }
            }
        }
        match rest {
            [otherwise] => self.resolve(otherwise, pass, call.span),
            _ if pass.is_final => Err(Fault::at(call.span, "no condition of this `!cond` is true")),
            _ => Ok(Term::operation(call, Operands::from_iter([Term::Bit(false), Term::Unset]))),
        }
    }

    /// Resolves a term that may never be needed, so its errors have to wait.
    pub(super) fn resolve_tentatively(&mut self, term: &Term, pass: &mut Pass<'_>, span: Span) -> Result<Term> {
        let was_final = std::mem::replace(&mut pass.is_final, false);
        let result = self.resolve(term, pass, span);
        pass.is_final = was_final;
        result
    }
}

impl Pass<'_> {
    pub(super) fn postpone(&self, fault: Fault) -> Result<Option<Term>> {
        if self.is_final { Err(fault) } else { Ok(None) }
    }
}
