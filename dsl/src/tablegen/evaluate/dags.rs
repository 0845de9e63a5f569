//! The operators on dags. An argument keeps its span when it moves to another dag.

use super::Evaluator;
use crate::source::Span;
use crate::tablegen::fault::{Fault, Result};
use crate::tablegen::operator::Bang;
use crate::tablegen::symbol::Symbol;
use crate::tablegen::term::{Call, DagPart, DagTerm, Term};

/// Where a value was written, if it knows.
fn span_of(value: &Term) -> Option<Span> {
    match value {
        Term::String { span, .. } => Some(*span),
        Term::Dag(dag) => Some(dag.span),
        _ => None,
    }
}

impl Evaluator {
    fn dag<'a>(&self, call: Call, operand: &'a Term) -> Result<&'a DagTerm> {
        if let Term::Dag(dag) = operand { Ok(dag) } else { Err(self.wrong(call, operand, "a dag")) }
    }

    fn optional_name(&self, call: Call, name: &Term) -> Result<Option<Symbol>> {
        if *name == Term::Unset { Ok(None) } else { self.symbol(call, name).map(Some) }
    }

    pub(super) fn concatenate_dags(&mut self, call: Call, operands: &[Term]) -> Result<Term> {
        let mut operator = self.dag(call, &operands[0])?.operator.clone();
        let mut arguments = Vec::new();
        for operand in operands {
            let dag = self.dag(call, operand)?;
            if operator.value == Term::Unset {
                operator.value = dag.operator.value.clone();
            } else if dag.operator.value != Term::Unset && dag.operator.value != operator.value {
                return Err(self.wrong(
                    call,
                    operand,
                    &format!("dags with the operator `{}`", self.show(&operator.value)),
                ));
            }
            operator.name = operator.name.or(dag.operator.name);
            self.reserve(call, dag.arguments.len())?;
            arguments.extend_from_slice(&dag.arguments);
        }
        Ok(Term::dag(operator, arguments, call.span))
    }

    pub(super) fn build_dag(&mut self, call: Call, operator: &Term, values: &Term, names: &Term) -> Result<Term> {
        let given = |list| if matches!(list, &Term::Unset) { Ok(None) } else { self.items(call, list).map(Some) };
        let (values, names) = (given(values)?, given(names)?);
        let count = values.or(names).map_or(0, <[Term]>::len);
        if let Some(names) = names.filter(|names| names.len() != count) {
            let message = format!("`!dag` needs as many names as arguments, but got {} and {count}", names.len());
            return Err(Fault::at(call.span, message));
        }
        self.reserve(call, count)?;
        let argument = |index: usize| {
            let [value, name] = [values, names].map(|list| list.map_or(&Term::Unset, |list| &list[index]));
            let span = span_of(value).or(span_of(name)).unwrap_or(call.span);
            Ok(DagPart { value: value.clone(), name: self.optional_name(call, name)?, span })
        };
        let arguments = (0..count).map(argument).collect::<Result<_>>()?;
        Ok(Term::dag(DagPart { value: operator.clone(), name: None, span: call.span }, arguments, call.span))
    }

    /// The index of the argument that a number or a name picks.
    fn position(&self, call: Call, dag: &DagTerm, key: &Term) -> Result<usize> {
        let Term::String { text, .. } = *key else { return self.index(call, key, dag.arguments.len()) };
        let found = dag.arguments.iter().position(|argument| argument.name == Some(text));
        found.ok_or_else(|| Fault::at(call.span, format!("the dag has no argument called `${}`", self.text(text))))
    }

    /// The value or name of the argument `key`, or without one of the operator.
    pub(super) fn get_part(&mut self, bang: Bang, call: Call, dag: &Term, key: Option<&Term>) -> Result<Term> {
        let dag = self.dag(call, dag)?;
        let part = match key {
            Some(key) => &dag.arguments[self.position(call, dag, key)?],
            None => &dag.operator,
        };
        match bang {
            Bang::GetDagOp => self.convert(&part.value, call.result, call.span),
            Bang::GetDagArg => Ok(self.converted(&part.value, call.result).unwrap_or(Term::Unset)),
            _ => Ok(part.name.map_or(Term::Unset, |name| Term::string(name, part.span))),
        }
    }

    pub(super) fn set_part(
        &mut self,
        bang: Bang,
        call: Call,
        dag: &Term,
        key: Option<&Term>,
        new: &Term,
    ) -> Result<Term> {
        let dag = self.dag(call, dag)?;
        self.reserve(call, dag.arguments.len())?;
        let (mut operator, mut arguments) = (dag.operator.clone(), dag.arguments.clone());
        let part = match key {
            Some(key) => &mut arguments[self.position(call, dag, key)?],
            None => &mut operator,
        };
        match bang {
            Bang::SetDagOp => *part = DagPart { value: new.clone(), name: None, span: call.span },
            Bang::SetDagArg => (part.value, part.span) = (new.clone(), span_of(new).unwrap_or(call.span)),
            _ => part.name = self.optional_name(call, new)?,
        }
        Ok(Term::dag(operator, arguments, dag.span))
    }
}
