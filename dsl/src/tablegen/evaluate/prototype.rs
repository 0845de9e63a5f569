//! Records that are not finished: the bodies of classes, and the `def`s in loops and multiclasses.

use std::sync::Arc;

use super::{Binding, Evaluator, Pass};
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::tablegen::fault::{Fault, Result, check_limit};
use crate::tablegen::limits;
use crate::tablegen::records::Origin;
use crate::tablegen::symbol::Symbol;
use crate::tablegen::term::{Term, Typed, Variable};
use crate::tablegen::types::{ClassId, FieldInfo, Kind, Shape, Type};

#[derive(Clone, Default)]
pub(in crate::tablegen) struct Prototype {
    /// `None` for a class and an anonymous record.
    pub name: Option<Term>,
    pub shape: Arc<Shape>,
    pub values: Vec<Term>,
    pub checks: Vec<Check>,
    pub origin: Origin,
}

/// An `assert`, or without a condition a `dump`.
#[derive(Clone)]
pub(in crate::tablegen) struct Check {
    pub condition: Option<Term>,
    pub message: Term,
    pub span: Span,
}

#[derive(Clone)]
pub(in crate::tablegen) struct Parameter {
    pub variable: Variable,
    pub ty: Type,
    pub default: Option<Term>,
}

pub(in crate::tablegen) struct Class {
    pub parameters: Arc<[Parameter]>,
    /// What a record starts as when this is its first parent.
    pub body: Prototype,
}

/// A statement that waits for the variables of the loops and the multiclass around it.
pub(in crate::tablegen) enum Entry {
    Def(Prototype),
    Check(Check),
    Loop { variable: Variable, list: Term, body: Vec<Entry>, span: Span },
    If { condition: Term, branches: [Vec<Entry>; 2], span: Span },
}

/// `let name{bits} = value`.
#[derive(Clone)]
pub(in crate::tablegen) struct Assignment {
    pub name: Symbol,
    /// The bits to set, starting with the one for the value's least significant.
    pub bits: Option<Vec<u32>>,
    pub value: Typed,
    pub span: Span,
}

impl Prototype {
    pub fn new(name: Option<Term>, span: Span) -> Self {
        Prototype { name, origin: Origin { span, ..Origin::default() }, ..Prototype::default() }
    }

    fn set(&mut self, slot: usize, value: Term, span: Span) {
        let assignments = Arc::make_mut(&mut self.origin.assignments);
        if slot == self.values.len() {
            self.values.push(value);
            assignments.push(span);
        } else {
            (self.values[slot], assignments[slot]) = (value, span);
        }
    }
}

impl Entry {
    /// Visits every `def` in some entries.
    pub fn for_each_def(entries: &mut [Entry], visit: &mut impl FnMut(&mut Prototype) -> Result<()>) -> Result<()> {
        entries.iter_mut().try_for_each(|entry| match entry {
            Entry::Def(prototype) => visit(prototype),
            Entry::Check(_) => Ok(()),
            Entry::Loop { body, .. } => Self::for_each_def(body, visit),
            Entry::If { branches, .. } => branches.iter_mut().try_for_each(|body| Self::for_each_def(body, visit)),
        })
    }
}

impl Evaluator {
    /// Pairs each parameter with its argument, or with its default if it has a bit in `defaults`.
    pub fn bind(
        &mut self,
        parameters: &[Parameter],
        defaults: u64,
        arguments: &[Term],
        span: Span,
    ) -> Result<Vec<Binding>> {
        let mut bindings = Vec::with_capacity(parameters.len() + 1);
        let mut arguments = arguments.iter().cloned();
        for (index, parameter) in parameters.iter().enumerate() {
            let given = if defaults >> index & 1 == 0 { arguments.next() } else { None };
            bindings.push((parameter.variable, given.unwrap_or(Term::Variable(parameter.variable))));
        }
        for (index, parameter) in parameters.iter().enumerate() {
            if let Some(default) = parameter.default.as_ref().filter(|_| defaults >> index & 1 == 1) {
                bindings[index].1 = match default {
                    _ if default.is_value() => default.clone(),
                    _ => self.resolve(default, &mut Pass::partial(&bindings), span)?,
                };
            }
        }
        Ok(bindings)
    }

    /// Adds `NAME` to the bindings, and puts it into the defaults among them, which can mention it.
    pub fn bind_name(&mut self, bindings: &mut Vec<Binding>, name: Binding, span: Span) -> Result<()> {
        let name = [name];
        for (_, value) in bindings.iter_mut() {
            *value = self.resolve(value, &mut Pass::partial(&name), span)?;
        }
        bindings.extend(name);
        Ok(())
    }

    /// A copy of a prototype with some variables replaced.
    pub(super) fn specialise(&mut self, prototype: &Prototype, bindings: &[Binding], span: Span) -> Result<Prototype> {
        let pass = &mut Pass::partial(bindings);
        let name = prototype.name.as_ref().map(|name| self.resolve(name, pass, span)).transpose()?;
        let values = self.resolve_all(&prototype.values, pass, span)?;
        let checks = prototype.checks.iter().map(|check| self.specialise_check(check, pass)).collect::<Result<_>>()?;
        Ok(Prototype { name, shape: prototype.shape.clone(), values, checks, origin: prototype.origin.clone() })
    }

    pub(super) fn specialise_check(&mut self, check: &Check, pass: &mut Pass<'_>) -> Result<Check> {
        let condition = check.condition.as_ref().map(|term| self.resolve(term, pass, check.span)).transpose()?;
        Ok(Check { condition, message: self.resolve(&check.message, pass, check.span)?, span: check.span })
    }

    /// A class whose definition has been read to its end.
    pub fn class(&self, class: ClassId) -> Option<Arc<Class>> {
        self.classes[class.0 as usize].clone()
    }

    /// Adds a parent, with its parameters bound, to a prototype.
    pub fn inherit(
        &mut self,
        child: &mut Prototype,
        id: ClassId,
        mut bindings: Vec<Binding>,
        span: Span,
    ) -> Result<()> {
        let name = self.text(self.records.types.class(id).name);
        let class = self.class(id).ok_or_else(|| Fault::at(span, format!("`{name}` cannot inherit from itself")))?;
        if child.shape.ancestors.contains(&id) {
            return Err(Fault::at(span, format!("`{name}` is already a superclass")));
        }
        if let Some(name) = &child.name {
            self.bind_name(&mut bindings, (self.record_name, name.clone()), span)?;
        }
        let parent = self.specialise(&class.body, &bindings, span)?;
        child.checks.extend(parent.checks);
        let superclasses = child.shape.ancestors.len() + parent.shape.ancestors.len();
        check_limit(superclasses, limits::SUPERCLASSES, "superclasses", span)?;
        if child.shape.parents.is_empty() && child.values.is_empty() {
            (child.shape, child.values, child.origin.assignments) =
                (parent.shape, parent.values, parent.origin.assignments);
            return Ok(());
        }
        self.spend(child.values.len() + superclasses, span)?;
        self.records.types.add_parent(Arc::make_mut(&mut child.shape), id);
        for ((field, term), &origin) in parent.shape.fields.iter().zip(parent.values).zip(&*parent.origin.assignments) {
            let slot = child.shape.slot(field.name).expect("the parent's fields have been added");
            let value = self.coerce(Typed { term, ty: field.ty, span: origin }, child.shape.fields[slot].ty);
            let context = || format!("`{}` is inherited again here, with another type", self.text(field.name));
            child.set(slot, value.map_err(|fault| fault.within(span, context))?, origin);
        }
        Ok(())
    }

    /// Adds a field, unset; one that is there already is unset again.
    pub fn declare(&mut self, prototype: &mut Prototype, field: FieldInfo, span: Span) {
        let slot = prototype.shape.slot(field.name).unwrap_or_else(|| {
            Arc::make_mut(&mut prototype.shape).declare(field);
            prototype.values.len()
        });
        prototype.set(slot, self.stored(Term::Unset, prototype.shape.fields[slot].ty, span), span);
    }

    pub fn assign(&mut self, prototype: &mut Prototype, assignment: &Assignment) -> Result<()> {
        let Assignment { name, bits, value, span } = assignment;
        let Some(slot) = prototype.shape.slot(*name) else {
            let fault = self.no_field(*name, std::iter::once(&*prototype.shape), "this record", *span);
            return Err(fault.within(prototype.origin.span, || "the `let` applies to this".to_owned()));
        };
        if bits.is_none() && value.term == Term::Field(*name) {
            let error = Diagnostic::error(format!("`{}` is assigned to itself", self.text(*name))).at(*span);
            return Err(error
                .help("a field hides a template parameter of the same name, so rename one of them")
                .into());
        }
        let ty = prototype.shape.fields[slot].ty;
        let term = match bits {
            None => self.coerce(value.clone(), ty)?,
            Some(indices) => self.with_bits(&prototype.values[slot], ty, indices, assignment)?,
        };
        prototype.set(slot, self.stored(term, ty, *span), *span);
        Ok(())
    }

    fn with_bits(&mut self, old: &Term, ty: Type, indices: &[u32], assignment: &Assignment) -> Result<Term> {
        let Assignment { name, value, span, .. } = assignment;
        let width = self.records.types.width(ty).unwrap_or(0);
        if let Some(index) = indices.iter().find(|&&index| index >= width) {
            let message =
                format!("`{}` is `{}`, which has no bit {index}", self.text(*name), self.records.type_name(ty));
            return Err(Fault::at(*span, message));
        }
        self.spend(width as usize, *span)?;
        let part = self.records.types.intern(Kind::Bits(indices.len() as u32));
        let new = self.coerce(value.clone(), part)?;
        let mut bits = vec![None; width as usize];
        for (from, &to) in (0..).zip(indices) {
            if bits[to as usize].replace(Self::select_bit(&new, from, value.span)).is_some() {
                return Err(Fault::at(*span, format!("bit {to} is set twice")));
            }
        }
        Ok(Term::bits(
            (0..).zip(bits).map(|(index, bit)| bit.unwrap_or_else(|| Self::select_bit(old, index, *span))).collect(),
        ))
    }

    /// The error for a field that none of `shapes` has.
    pub fn no_field<'a>(
        &self,
        name: Symbol,
        shapes: impl Iterator<Item = &'a Shape>,
        owner: &str,
        span: Span,
    ) -> Fault {
        let known = shapes.flat_map(|shape| &shape.fields).map(|field| self.text(field.name));
        let error = Diagnostic::error(format!("{owner} has no field `{}`", self.text(name))).at(span);
        error.suggest(self.text(name), known).into()
    }
}
