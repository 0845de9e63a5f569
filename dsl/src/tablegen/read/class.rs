//! The statements that describe records: `class`, `def`, `multiclass` and `defm`.

use std::sync::Arc;

use super::{OpenRecord, Reader};
use crate::diagnostic::counted;
use crate::source::Span;
use crate::tablegen::evaluate::{Assignment, Binding, Class, Entry, Parameter, Prototype};
use crate::tablegen::fault::{Fault, Result, check_limit};
use crate::tablegen::limits;
use crate::tablegen::operator::{Bang, Operator};
use crate::tablegen::symbol::Symbol;
use crate::tablegen::syntax::{Children, Node, Rule};
use crate::tablegen::term::{Needs, Operands, Term, Typed, Variable};
use crate::tablegen::types::{ClassId, ClassInfo, FieldInfo, Shape, Type};

pub(super) struct Multiclass {
    span: Span,
    name: Variable,
    parameters: Arc<[Parameter]>,
    body: Vec<Entry>,
}

impl Reader<'_> {
    pub(super) fn class(&mut self, mut children: Children<'_>) -> Result<()> {
        let name = children.required();
        let span = self.span(&name);
        let id = self.declare_class(&name)?;
        let mut body = self.record(Prototype::new(None, span), Some(id), |reader| {
            let name = reader.evaluator.record_name;
            reader.define_local(name.name, Typed { term: Term::Variable(name), ty: Type::STRING, span })?;
            reader.parameters[id.0 as usize] = reader.parameter_list(children.optional(Rule::parameters))?;
            reader.record_body(children)
        })?;
        self.types().classes[id.0 as usize].shape = std::mem::take(&mut body.shape);
        let mut shape = Shape::default();
        self.types().add_parent(&mut shape, id);
        body.shape = Arc::new(shape);
        let parameters = self.parameters[id.0 as usize].clone();
        self.evaluator.classes[id.0 as usize] = Some(Arc::new(Class { parameters, body }));
        Ok(())
    }

    /// A new class, or one that has only been declared ahead with `class Name;`.
    fn declare_class(&mut self, node: &Node<'_>) -> Result<ClassId> {
        let (name, span) = (self.new_name(node)?, self.span(node));
        if self.aliases.contains_key(&name) {
            return Err(Fault::at(span, format!("there is already a type called `{}`", node.as_str())));
        }
        let Some(&id) = self.types().class_names.get(&name) else {
            let id = ClassId(self.parameters.len() as u32);
            self.types().classes.push(ClassInfo { name, shape: Arc::default() });
            self.types().class_names.insert(name, id);
            self.evaluator.classes.push(None);
            self.parameters.push(Arc::default());
            return Ok(id);
        };
        let first = self.evaluator.class(id).ok_or(Fault::Reported)?;
        if !first.parameters.is_empty() || !first.body.values.is_empty() || first.body.shape.ancestors.len() > 1 {
            return Err(self.defined_twice(name, span, first.body.origin.span));
        }
        self.evaluator.classes[id.0 as usize] = None;
        Ok(id)
    }

    pub(super) fn def(&mut self, mut children: Children<'_>, keyword: Span) -> Result<()> {
        let name = self.record_name(children.optional(Rule::name))?;
        let span = name.as_ref().map_or(keyword, |name| name.span);
        if let Some(Typed { term: Term::String { text, .. }, .. }) = name
            && let Some(global) = self.globals.get(&text)
        {
            return Err(self.defined_twice(text, span, global.span));
        }
        let name = name.map(|name| self.qualified(name)).transpose()?;
        let prototype = self.record(Prototype::new(name, span), None, |reader| reader.record_body(children))?;
        self.emit(Entry::Def(prototype))
    }

    fn record_name(&mut self, node: Option<Node<'_>>) -> Result<Option<Typed>> {
        match node.map(|node| self.value(node)).transpose()? {
            Some(Typed { term: Term::Unset, .. }) => Ok(None),
            Some(name) if name.ty != Type::STRING => Err(self.evaluator.mismatch(&name, "a string to name the record")),
            name => Ok(name),
        }
    }

    /// In a multiclass, a name that does not mention `NAME` starts with it.
    fn qualified(&mut self, name: Typed) -> Result<Term> {
        let Some(prefix) = self.multiclass_name else { return Ok(name.term) };
        if name.term.find(Needs::of(prefix), |term| *term == Term::Variable(prefix)).is_some() {
            return Ok(name.term);
        }
        Ok(self
            .apply(Operator::Bang(Bang::StrConcat), [Term::Variable(prefix), name.term], Type::STRING, name.span)?
            .term)
    }

    /// Runs `read` with the fields of `prototype` in scope.
    fn record(
        &mut self,
        prototype: Prototype,
        class: Option<ClassId>,
        read: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<Prototype> {
        self.scoped(|reader| {
            reader.record = Some(OpenRecord { prototype, class, scope: reader.scopes.depth() });
            let outcome = read(reader);
            let record = reader.record.take().expect("records do not nest");
            outcome.map(|()| record.prototype)
        })
    }

    fn record_body(&mut self, mut children: Children<'_>) -> Result<()> {
        for parent in children.optional(Rule::parents).into_iter().flat_map(Children::of) {
            let (class, bindings, span) = self.parent_class(parent)?;
            self.evaluator.inherit(open(&mut self.record), class, bindings, span)?;
        }
        self.publish_class();
        self.lets.iter().try_for_each(|assignment| self.evaluator.assign(open(&mut self.record), assignment))?;
        self.scoped(|reader| Children::of(children.required()).try_for_each(|item| reader.body_item(item)))
    }

    /// Lets the class being read be used as a type, with the parents and fields that it has so far.
    pub(super) fn publish_class(&mut self) {
        if let Some(OpenRecord { prototype, class: Some(class), .. }) = &self.record {
            self.evaluator.records.types.classes[class.0 as usize].shape = prototype.shape.clone();
        }
    }

    fn body_item(&mut self, node: Node<'_>) -> Result<()> {
        match node.as_rule() {
            Rule::declaration => self.field(node),
            Rule::defvar => self.defvar(Children::of(node)),
            Rule::assignment => {
                let assignment = self.assignment(node)?;
                self.evaluator.assign(open(&mut self.record), &assignment)
            }
            rule => {
                let check = self.check(rule, Children::of(node))?;
                open(&mut self.record).checks.push(check);
                Ok(())
            }
        }
    }

    /// The start of a declaration, and its value if it has one.
    fn declaration<'a>(&mut self, node: Node<'a>) -> Result<(FieldInfo, Option<Node<'a>>)> {
        let mut children = Children::of(node);
        let is_loose = children.optional(Rule::keyword_field).is_some();
        let ty = self.type_name(children.required())?;
        let node = children.required();
        let name = self.new_name(&node)?;
        if name == self.evaluator.record_name.name {
            return Err(Fault::at(self.span(&node), "`NAME` is reserved for the name of the record"));
        }
        Ok((FieldInfo { name, ty, is_loose }, children.next()))
    }

    fn field(&mut self, node: Node<'_>) -> Result<()> {
        let span = self.span(&node);
        let (field, value) = self.declaration(node)?;
        self.evaluator.declare(open(&mut self.record), field, span);
        let Some(value) = value else { return Ok(()) };
        let assignment = Assignment { name: field.name, bits: None, value: self.value(value)?, span };
        self.evaluator.assign(open(&mut self.record), &assignment)
    }

    fn parameter_list(&mut self, node: Option<Node<'_>>) -> Result<Arc<[Parameter]>> {
        let mut parameters = Vec::new();
        for node in node.into_iter().flat_map(Children::of) {
            let span = self.span(&node);
            check_limit(parameters.len() + 1, limits::PARAMETERS, "template parameters", span)?;
            let (FieldInfo { name, ty, .. }, default) = self.declaration(node)?;
            let default = default.map(|default| self.value_of_type(default, ty)).transpose()?;
            parameters.push(Parameter { variable: self.new_variable(name, ty, span)?, ty, default });
        }
        Ok(parameters.into())
    }

    pub(super) fn class_named(&mut self, node: &Node<'_>) -> Result<ClassId> {
        let name = self.intern(node.as_str());
        let classes = &self.evaluator.records.types.class_names;
        match classes.get(&name) {
            Some(&class) if self.evaluator.faulty.contains(&name) && self.evaluator.class(class).is_none() => {
                Err(Fault::Reported)
            }
            Some(&class) => Ok(class),
            None if self.multiclasses.contains_key(&name) => Err(Fault::at(
                self.span(node),
                format!("`{}` is a multiclass, which only `defm` can use", node.as_str()),
            )),
            None => Err(self.evaluator.undefined("class", name, classes.keys(), self.span(node))),
        }
    }

    /// The arguments that were written for a class, and a bit for each parameter that takes its default.
    pub(super) fn class_arguments(
        &mut self,
        class: ClassId,
        list: Option<Node<'_>>,
        span: Span,
    ) -> Result<(Operands, u64)> {
        let name = self.types().class(class).name;

        self.arguments(name, &self.parameters[class.0 as usize].clone(), list, span)
    }

    fn parent_class(&mut self, node: Node<'_>) -> Result<(ClassId, Vec<Binding>, Span)> {
        let span = self.span(&node);
        let mut children = Children::of(node);
        let class = self.class_named(&children.required())?;
        let (arguments, defaults) = self.class_arguments(class, children.next(), span)?;
        Ok((class, self.evaluator.bind(&self.parameters[class.0 as usize], defaults, &arguments, span)?, span))
    }

    fn arguments(
        &mut self,
        owner: Symbol,
        parameters: &[Parameter],
        list: Option<Node<'_>>,
        span: Span,
    ) -> Result<(Operands, u64)> {
        let mut given = vec![None; parameters.len()];
        if let Some(list) = list {
            self.place_arguments(owner, parameters, Children::of(list), &mut given)?;
        }
        let mut defaults = 0;
        for (index, parameter) in parameters.iter().enumerate().filter(|&(index, _)| given[index].is_none()) {
            if parameter.default.is_none() {
                let symbols = &self.evaluator.records.symbols;
                let (owner, name) = (&symbols[owner], &symbols[parameter.variable.name]);
                return Err(Fault::at(span, format!("`{owner}` needs an argument for `{name}`")));
            }
            defaults |= 1 << index;
        }
        Ok((given.into_iter().flatten().collect(), defaults))
    }

    fn place_arguments(
        &mut self,
        owner: Symbol,
        parameters: &[Parameter],
        mut nodes: Children<'_>,
        given: &mut [Option<Term>],
    ) -> Result<()> {
        let mut positions = Some(0..parameters.len());
        while let Some(mut node) = nodes.next() {
            let index = if node.as_rule() == Rule::argument_name {
                positions = None;
                let name = Children::of(std::mem::replace(&mut node, nodes.required())).required();
                self.named_parameter(parameters, &name, given)?
            } else {
                let out_of_order = || Fault::at(self.span(&node), "an argument after a named one needs a name too");
                positions.as_mut().ok_or_else(out_of_order)?.next().ok_or_else(|| {
                    let (owner, most) = (&self.evaluator.records.symbols[owner], counted(parameters.len(), "argument"));
                    Fault::at(self.span(&node), format!("`{owner}` takes at most {most}"))
                })?
            };
            given[index] = Some(self.value_of_type(node, parameters[index].ty)?);
        }
        Ok(())
    }

    fn named_parameter(&mut self, parameters: &[Parameter], node: &Node<'_>, given: &[Option<Term>]) -> Result<usize> {
        let (name, span) = (self.intern(node.as_str()), self.span(node));
        let names = parameters.iter().map(|parameter| &parameter.variable.name);
        match names.clone().position(|&known| known == name) {
            None => Err(self.evaluator.undefined("parameter", name, names, span)),
            Some(index) if given[index].is_some() => {
                Err(Fault::at(span, format!("`{}` is given twice", node.as_str())))
            }
            Some(index) => Ok(index),
        }
    }

    pub(super) fn multiclass(&mut self, mut children: Children<'_>) -> Result<()> {
        let node = children.required();
        let (symbol, span) = (self.new_name(&node)?, self.span(&node));
        if let Some(first) = self.multiclasses.get(&symbol) {
            return Err(self.defined_twice(symbol, span, first.span));
        }
        let read = self.defer(|reader| {
            let name = reader.new_variable(reader.evaluator.record_name.name, Type::STRING, span)?;
            reader.multiclass_name = Some(name);
            let parameters = reader.parameter_list(children.optional(Rule::parameters))?;
            for parent in children.optional(Rule::parents).into_iter().flat_map(Children::of) {
                reader
                    .expand_multiclass(parent, Term::Variable(name))?
                    .into_iter()
                    .try_for_each(|entry| reader.emit(entry))?;
            }
            children.for_each(|block| reader.scoped(|reader| reader.statements(block)));
            Ok((name, parameters))
        });
        self.multiclass_name = None;
        let ((name, parameters), body) = read?;
        self.multiclasses.insert(symbol, Arc::new(Multiclass { span, name, parameters, body }));
        Ok(())
    }

    /// The entries of the multiclass that `parent` names, with its arguments and `NAME` substituted.
    fn expand_multiclass(&mut self, parent: Node<'_>, name: Term) -> Result<Vec<Entry>> {
        let span = self.span(&parent);
        let mut children = Children::of(parent);
        let node = children.required();
        let symbol = self.intern(node.as_str());
        let Some(multiclass) = self.multiclasses.get(&symbol).cloned() else {
            if self.types().class_names.contains_key(&symbol) {
                return Err(Fault::at(
                    span,
                    format!("`{}` is a class, but a multiclass is needed here", node.as_str()),
                ));
            }
            return Err(self.evaluator.undefined("multiclass", symbol, self.multiclasses.keys(), self.span(&node)));
        };
        let (arguments, defaults) = self.arguments(symbol, &multiclass.parameters, children.next(), span)?;
        let mut bindings = self.evaluator.bind(&multiclass.parameters, defaults, &arguments, span)?;
        self.evaluator.bind_name(&mut bindings, (multiclass.name, name), span)?;
        let mut entries = Vec::new();
        let expanded = self.evaluator.expand(&multiclass.body, &mut bindings, &mut entries);
        expanded.map_err(|fault| fault.within(span, || "in this use of the multiclass".to_owned()))?;
        Ok(entries)
    }

    pub(super) fn defm(&mut self, mut children: Children<'_>, span: Span) -> Result<()> {
        let (name, parents) = (self.record_name(children.optional(Rule::name))?, children.required());
        if let Some(name) = name {
            return self.named_defm(name, parents);
        }
        // A loop of one round gives the name, so that it is new each time the `defm` is reached.
        let (symbol, names) = (self.intern(""), self.types().list_of(Type::STRING));
        let (variable, body) = self.defer(|reader| {
            let variable = reader.new_variable(symbol, Type::STRING, span)?;
            reader.named_defm(Typed { term: Term::Variable(variable), ty: Type::STRING, span }, parents)?;
            Ok(variable)
        })?;
        let list = self.apply(Operator::FreshName, [], names, span)?.term;
        self.emit(Entry::Loop { variable, list, body, span })
    }

    fn named_defm(&mut self, name: Typed, parents: Node<'_>) -> Result<()> {
        let span = name.span;
        let name = self.qualified(name)?;
        let (mut entries, mut classes) = (Vec::new(), Vec::new());
        for (index, parent) in Children::of(parents).enumerate() {
            let symbol = self.intern(Children::of(parent.clone()).required().as_str());
            if !classes.is_empty() || index > 0 && self.types().class_names.contains_key(&symbol) {
                classes.push(self.parent_class(parent)?);
            } else {
                entries.extend(self.expand_multiclass(parent, name.clone())?);
            }
        }
        Entry::for_each_def(&mut entries, &mut |prototype| {
            prototype.origin.defms = prototype.origin.defms.iter().copied().chain([span]).collect();
            for (class, bindings, span) in &classes {
                self.evaluator.inherit(prototype, *class, bindings.clone(), *span)?;
            }
            self.lets.iter().try_for_each(|assignment| self.evaluator.assign(prototype, assignment))
        })?;
        for entry in entries {
            let outcome = self.emit(entry);
            self.evaluator.report(outcome);
        }
        Ok(())
    }
}

fn open(record: &mut Option<OpenRecord>) -> &mut Prototype {
    &mut record.as_mut().expect("a body is read inside its record").prototype
}
