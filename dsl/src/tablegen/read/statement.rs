//! The statements that direct evaluation: `defvar`, `defset`, `deftype`, `let`, `foreach`, `if`, `assert` and `dump`.

use super::Reader;
use crate::source::Span;
use crate::tablegen::evaluate::{Assignment, Check, Entry, Pass};
use crate::tablegen::fault::{Fault, Result};
use crate::tablegen::operator::{Bang, Operator};
use crate::tablegen::symbol::Symbol;
use crate::tablegen::syntax::{self, Children, Node, Rule};
use crate::tablegen::term::{Term, Typed};
use crate::tablegen::types::{Kind, Type};

impl Reader<'_> {
    /// Reads a statement and reports its error, if it has one.
    pub(super) fn statement(&mut self, node: Node<'_>) {
        if self.evaluator.is_stopped() {
            return;
        }
        let (rule, text) = (node.as_rule(), node.as_str());
        let keyword = syntax::leading_word(text);
        let span = self.span(&node).slice(0..keyword.len());
        let children = Children::of(node);
        let outcome = self.nested(span, |reader| match rule {
            Rule::class | Rule::multiclass | Rule::defset | Rule::deftype if reader.deferred.is_some() => {
                Err(Fault::at(span, format!("`{keyword}` cannot be inside `foreach`, `if` or `multiclass`")))
            }
            Rule::class => reader.class(children),
            Rule::multiclass => reader.multiclass(children),
            Rule::def => reader.def(children, span),
            Rule::defm => reader.defm(children, span),
            Rule::defvar => reader.defvar(children),
            Rule::defset => reader.defset(children),
            Rule::deftype => reader.deftype(children),
            Rule::let_in => reader.let_in(children),
            Rule::foreach => reader.foreach(children),
            Rule::if_then => reader.if_then(children),
            _ => reader.check(rule, children).and_then(|check| reader.emit(Entry::Check(check))),
        });
        if outcome.is_err() {
            match rule {
                Rule::let_in | Rule::foreach | Rule::if_then | Rule::defset => self.excuse(text),
                Rule::assert | Rule::dump => {}
                _ => self.excuse(syntax::leading_word(text[keyword.len()..].trim_ascii_start())),
            }
        }
        self.evaluator.report(outcome);
    }

    /// Runs an entry, or keeps it for the loop or multiclass around it.
    pub(super) fn emit(&mut self, entry: Entry) -> Result<()> {
        match (&mut self.deferred, entry) {
            (Some(body), entry) => body.push(entry),
            (None, Entry::Def(prototype)) => self.evaluator.define(prototype)?,
            (None, entry) => self.evaluator.run(&[entry], &mut Vec::new()),
        }
        Ok(())
    }

    pub(super) fn statements(&mut self, block: Node<'_>) {
        Children::of(block).for_each(|statement| self.statement(statement));
    }

    /// The entries that `read` emits, in a scope of its own.
    pub(super) fn defer<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<(T, Vec<Entry>)> {
        let outer = self.deferred.replace(Vec::new());
        let result = self.scoped(read);
        let body = std::mem::replace(&mut self.deferred, outer).unwrap_or_default();
        Ok((result?, body))
    }

    fn deferred_block(&mut self, block: Option<Node<'_>>) -> Result<Vec<Entry>> {
        let ((), body) = self.defer(|reader| {
            block.into_iter().for_each(|block| reader.statements(block));
            Ok(())
        })?;
        Ok(body)
    }

    fn foreach(&mut self, mut children: Children<'_>) -> Result<()> {
        let (name, sequence, block) = (children.required(), children.required(), children.required());
        let span = self.span(&sequence);
        let list = if sequence.as_rule() == Rule::range { self.range(sequence)? } else { self.ranges(sequence)? };
        let list = self.as_list(list)?;
        let element = self.element_type(&list)?;
        let (symbol, name_span) = (self.new_name(&name)?, self.span(&name));
        let (variable, body) = self.defer(|reader| {
            let variable = reader.new_variable(symbol, element, name_span)?;
            reader.scopes.put_before_fields(symbol);
            reader.statements(block);
            Ok(variable)
        })?;
        self.emit(Entry::Loop { variable, list: list.term, body, span })
    }

    fn if_then(&mut self, mut children: Children<'_>) -> Result<()> {
        let condition = self.value(children.required())?;
        let span = condition.span;
        let condition = self.condition(condition)?;
        let branches = [self.deferred_block(children.next())?, self.deferred_block(children.next())?];
        self.emit(Entry::If { condition, branches, span })
    }

    fn let_in(&mut self, mut children: Children<'_>) -> Result<()> {
        let mut assignments = Vec::new();
        while let Some(assignment) = children.optional(Rule::assignment) {
            assignments.push(self.assignment(assignment)?);
        }
        let outer = self.lets.len();
        self.lets.extend(assignments);
        self.scoped(|reader| reader.statements(children.required()));
        self.lets.truncate(outer);
        Ok(())
    }

    pub(super) fn assignment(&mut self, node: Node<'_>) -> Result<Assignment> {
        let span = self.span(&node);
        let mut children = Children::of(node);
        let name = self.intern(children.required().as_str());
        let ranges = children.optional(Rule::bit_ranges).or_else(|| children.optional(Rule::angle_ranges));
        let bits = ranges.map(|ranges| self.bit_indices(ranges)).transpose()?;
        Ok(Assignment { name, bits, value: self.value(children.required())?, span })
    }

    /// `assert` or `dump`.
    pub(super) fn check(&mut self, rule: Rule, mut children: Children<'_>) -> Result<Check> {
        let first = self.value(children.required())?;
        let span = first.span;
        if rule == Rule::assert {
            let (condition, message) = (self.condition(first)?, self.value(children.required())?);
            return Ok(Check {
                condition: Some(condition),
                message: self.evaluator.coerce(message, Type::STRING)?,
                span,
            });
        }
        let message = match first.ty {
            Type::STRING => first,
            _ => self.apply(Operator::Bang(Bang::Repr), [first.term], Type::STRING, span)?,
        };
        Ok(Check { condition: None, message: message.term, span })
    }

    pub(super) fn defvar(&mut self, mut children: Children<'_>) -> Result<()> {
        let name = children.required();
        let (symbol, span) = (self.new_name(&name)?, self.span(&name));
        let mut value = Typed { span, ..self.value(children.required())? };
        if self.deferred.is_none() && self.record.is_none() {
            value.term = self.evaluator.resolve(&value.term, &mut Pass::last(&[], None), span)?;
            if !value.term.is_value() {
                return Err(self.evaluator.unresolved(symbol, &value.term, span));
            }
        }
        if self.scopes.depth() == 0 { self.define_global(symbol, value) } else { self.define_local(symbol, value) }
    }

    fn define_global(&mut self, name: Symbol, value: Typed) -> Result<()> {
        let records = &self.evaluator.records;
        let record = records.names.get(&name).map(|&record| records.record(record).span());
        if let Some(first) = record.or(self.globals.get(&name).map(|global| global.span)) {
            return Err(self.defined_twice(name, value.span, first));
        }
        self.globals.insert(name, value);
        Ok(())
    }

    fn defset(&mut self, mut children: Children<'_>) -> Result<()> {
        let (type_name, name) = (children.required(), children.required());
        let (type_span, symbol, span) = (self.span(&type_name), self.new_name(&name)?, self.span(&name));
        let ty = self.type_name(type_name)?;
        let element = self.types().element(ty).filter(|&element| self.types().is_record(element));
        let element =
            element.ok_or_else(|| Fault::at(type_span, "the type of a `defset` must be a list of records"))?;
        let first = self.evaluator.defined.len();
        self.statements(children.required());
        let members = self.members(first, element, span)?;
        self.define_global(symbol, Typed { term: Term::list(members, element), ty, span })
    }

    /// The records that were defined from the `first` on, which must all be of the type `element`.
    fn members(&self, first: usize, element: Type, span: Span) -> Result<Vec<Term>> {
        let (members, records) = (&self.evaluator.defined[first..], &self.evaluator.records);
        let Some(&stray) = members.iter().find(|&&record| !self.evaluator.is_instance(record, element)) else {
            return Ok(members.iter().copied().map(Term::Record).collect());
        };
        let stray = records.record(stray);
        let fault = Fault::at(stray.span(), format!("`{stray}` does not derive from `{}`", records.type_name(element)));
        Err(fault.within(span, || "but it is in this `defset`".to_owned()))
    }

    fn deftype(&mut self, mut children: Children<'_>) -> Result<()> {
        let (name, type_name) = (children.required(), children.required());
        let (symbol, type_span) = (self.new_name(&name)?, self.span(&type_name));
        let ty = self.type_name(type_name)?;
        if matches!(self.types().kind(ty), Kind::Record(_)) {
            return Err(Fault::at(type_span, "`deftype` cannot rename a class"));
        }
        if self.types().class_names.contains_key(&symbol) || self.aliases.contains_key(&symbol) {
            return Err(Fault::at(self.span(&name), format!("there is already a type called `{}`", name.as_str())));
        }
        self.aliases.insert(symbol, ty);
        Ok(())
    }
}
