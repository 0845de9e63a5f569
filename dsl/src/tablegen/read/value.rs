//! Values and types: literals, names, suffixes and pasting.

use super::Reader;
use crate::source::Span;
use crate::tablegen::evaluate::{Evaluator, Pass};
use crate::tablegen::fault::{Fault, Result, check_limit};
use crate::tablegen::limits;
use crate::tablegen::operator::{Bang, Operator};
use crate::tablegen::symbol::Symbol;
use crate::tablegen::syntax::{Children, Node, Rule};
use crate::tablegen::term::{Call, DagPart, Term, Typed};
use crate::tablegen::types::{Kind, Shape, Type};

/// What an identifier means when no local variable or field has its name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Otherwise {
    /// A record or a global variable.
    Global,
    /// Its own text, as in the name of a record and after `#`.
    Text,
}

impl Reader<'_> {
    /// Reads a `value` or a `name`.
    pub(super) fn value(&mut self, node: Node<'_>) -> Result<Typed> {
        let span = self.span(&node);
        let otherwise = if node.as_rule() == Rule::name { Otherwise::Text } else { Otherwise::Global };
        let mut children = Children::of(node);
        self.nested(span, |reader| {
            let first = reader.operand(&mut children, otherwise, Some(span))?;
            let value = if children.upcoming().is_none() { first } else { reader.paste(first, children, span)? };
            check_limit(reader.types().nesting(value.ty), limits::NESTING, "levels of nesting in a type", span)?;
            Ok(Typed { term: reader.evaluator.bounded(value.term, span)?, ty: value.ty, span })
        })
    }

    pub(super) fn value_of_type(&mut self, node: Node<'_>, ty: Type) -> Result<Term> {
        let value = self.value(node)?;
        self.evaluator.coerce(value, ty)
    }

    pub(super) fn apply(
        &mut self,
        operator: Operator,
        operands: impl IntoIterator<Item = Term>,
        ty: Type,
        span: Span,
    ) -> Result<Typed> {
        let term = self.evaluator.apply(Call { operator, result: ty, span }, operands.into_iter().collect())?;
        Ok(Typed { term, ty, span })
    }

    fn paste(&mut self, first: Typed, mut children: Children<'_>, span: Span) -> Result<Typed> {
        let is_list = matches!(self.types().kind(first.ty), Kind::List(_));
        let mut parts = vec![first];
        while children.next().is_some() {
            if children.upcoming().is_some_and(|rule| rule != Rule::paste) {
                parts.push(self.operand(
                    &mut children,
                    if is_list { Otherwise::Global } else { Otherwise::Text },
                    None,
                )?);
            }
        }
        if is_list {
            return self.concatenate_lists(parts, span);
        }
        if let Some(part) = parts.iter().find(|part| matches!(self.types().kind(part.ty), Kind::List(_) | Kind::Dag)) {
            return Err(self.evaluator.mismatch(part, "a string, a number or a record to paste"));
        }
        self.apply(Operator::Bang(Bang::StrConcat), parts.into_iter().map(|part| part.term), Type::STRING, span)
    }

    /// A simple value with its suffixes. `whole` is the span of the `value` if this is its first operand.
    fn operand(&mut self, children: &mut Children<'_>, otherwise: Otherwise, whole: Option<Span>) -> Result<Typed> {
        let node = children.required();
        let span = whole.filter(|_| children.upcoming().is_none()).unwrap_or_else(|| self.span(&node));
        let typed = |term, ty| Ok(Typed { term, ty, span });
        let mut value = match node.as_rule() {
            Rule::identifier => match children.optional(Rule::arguments) {
                Some(arguments) => self.instance(&node, span.to(self.span(&arguments)), arguments),
                None => self.identifier(node.as_str(), otherwise, span),
            },
            Rule::string => self.string(node, children, span),
            Rule::code => {
                let text = self.intern(&node.as_str()[2..node.as_str().len() - 2]);
                typed(Term::String { text, span, is_code: true }, Type::STRING)
            }
            Rule::decimal | Rule::hexadecimal => typed(Term::Int(integer(node.as_str(), span)?), Type::INT),
            Rule::binary => {
                self.bits_of(node.as_str()[2..].bytes().rev().map(|digit| Term::Bit(digit == b'1')).collect(), span)
            }
            Rule::bits => self.bits(node, span),
            Rule::list => self.list(node, span),
            Rule::dag => self.dag(node, span),
            Rule::cond => self.cond(node, span),
            Rule::bang => self.bang(node, span),
            _ => typed(Term::Unset, Type::ANY),
        }?;
        while children.upcoming().is_some_and(|rule| rule != Rule::paste) {
            let suffix = children.required();
            let span = span.to(self.span(&suffix));
            value = match suffix.as_rule() {
                Rule::access => self.access(value, &Children::of(suffix).required(), span),
                Rule::slice => self.slice(value, suffix, span),
                _ => self.select_bits(value, suffix, span),
            }?;
        }
        Ok(value)
    }

    fn identifier(&mut self, text: &str, otherwise: Otherwise, span: Span) -> Result<Typed> {
        if let "true" | "false" = text {
            return Ok(Typed { term: Term::Int((text == "true").into()), ty: Type::INT, span });
        }
        let name = self.intern(text);
        let found = match otherwise {
            Otherwise::Global => self.local(name).or_else(|| self.global(name, span)),
            Otherwise::Text => self.local(name).or(Some((Term::string(name, span), Type::STRING))),
        };
        found.map(|(term, ty)| Typed { term, ty, span }).ok_or_else(|| {
            let records = &self.evaluator.records;
            if records.types.class_names.contains_key(&name) {
                return Fault::at(span, format!("`{text}` is a class; write `{text}<...>` for a record of it"));
            }
            let fields = self.record.iter().flat_map(|record| &record.prototype.shape.fields).map(|field| &field.name);
            let known = self.scopes.names().chain(fields).chain(self.globals.keys()).chain(records.names.keys());
            self.evaluator.undefined("record or variable", name, known, span)
        })
    }

    fn local(&self, name: Symbol) -> Option<(Term, Type)> {
        let local = self.scopes.get(name);
        if let Some(record) = &self.record
            && local.is_none_or(|local| local.scope <= record.scope && !local.hides_fields)
            && let Some(slot) = record.prototype.shape.slot(name)
        {
            return Some((Term::Field(name), record.prototype.shape.fields[slot].ty));
        }
        local.map(|local| (local.value.term.clone(), local.value.ty))
    }

    fn global(&self, name: Symbol, span: Span) -> Option<(Term, Type)> {
        let records = &self.evaluator.records;
        if let Some(&record) = records.names.get(&name) {
            return Some((Term::Record(record), records.data(record).shape.ty));
        }
        if let Some(global) = self.globals.get(&name) {
            return Some((global.term.clone(), global.ty));
        }
        // A record can mention itself, and is looked up once it exists.
        let (own, name) = (&self.record.as_ref()?.prototype, Term::string(name, span));
        let call = Call { operator: Operator::Bang(Bang::Cast), result: own.shape.ty, span };
        (own.name.as_ref() == Some(&name)).then(|| (Term::operation(call, [name].into_iter().collect()), call.result))
    }

    fn instance(&mut self, name: &Node<'_>, span: Span, arguments: Node<'_>) -> Result<Typed> {
        let class = self.class_named(name)?;
        let (arguments, defaults) = self.class_arguments(class, Some(arguments), span)?;
        let ty = self.types().intern(Kind::Record(vec![class]));
        self.apply(Operator::Instantiate(class, defaults), arguments, ty, span)
    }

    /// A string literal and those that follow it directly.
    fn string(&mut self, first: Node<'_>, children: &mut Children<'_>, mut span: Span) -> Result<Typed> {
        let mut text = String::new();
        unescape(first.as_str(), span, &mut text)?;
        while let Some(next) = children.optional(Rule::string) {
            unescape(next.as_str(), self.span(&next), &mut text)?;
            span = span.to(self.span(&next));
        }
        Ok(Typed { term: Term::string(self.intern(&text), span), ty: Type::STRING, span })
    }

    fn bits_type(&mut self, width: usize, span: Span) -> Result<Type> {
        check_limit(width, limits::BITS, "bits", span)?;
        self.evaluator.spend(width, span)?;
        Ok(self.types().intern(Kind::Bits(width as u32)))
    }

    fn bits_of(&mut self, bits: Vec<Term>, span: Span) -> Result<Typed> {
        Ok(Typed { ty: self.bits_type(bits.len(), span)?, term: Term::bits(bits), span })
    }

    fn bits(&mut self, node: Node<'_>, span: Span) -> Result<Typed> {
        let mut bits = Vec::new();
        for node in Children::of(node) {
            let part = self.value(node)?;
            match self.types().width(part.ty) {
                Some(width) => {
                    bits.extend((0..width).rev().map(|index| Evaluator::select_bit(&part.term, index, part.span)))
                }
                None => bits.push(self.evaluator.coerce(part, Type::BIT)?),
            }
            check_limit(bits.len(), limits::BITS, "bits", span)?;
        }
        bits.reverse();
        self.bits_of(bits, span)
    }

    fn list(&mut self, node: Node<'_>, span: Span) -> Result<Typed> {
        let mut children = Children::of(node);
        let mut items = Vec::new();
        while let Some(item) = children.optional(Rule::value) {
            items.push(self.value(item)?);
        }
        let element = match children.next() {
            Some(written) => self.type_name(written)?,
            None => self.common_type(&items)?,
        };
        Ok(Typed {
            term: Term::list(self.coerce_all(items, element)?, element),
            ty: self.types().list_of(element),
            span,
        })
    }

    /// The narrowest type that all the values convert to.
    pub(super) fn common_type(&mut self, values: &[Typed]) -> Result<Type> {
        values.iter().try_fold(Type::ANY, |common, value| {
            let joined = self.types().join(common, value.ty);
            joined.ok_or_else(|| {
                self.evaluator.mismatch(value, &format!("`{}`", self.evaluator.records.type_name(common)))
            })
        })
    }

    pub(super) fn coerce_all(&mut self, values: Vec<Typed>, ty: Type) -> Result<Vec<Term>> {
        values.into_iter().map(|value| self.evaluator.coerce(value, ty)).collect()
    }

    fn dag(&mut self, node: Node<'_>, span: Span) -> Result<Typed> {
        let mut children = Children::of(node);
        let operator = self.dag_part(children.required())?;
        let arguments = children.map(|argument| self.dag_part(argument)).collect::<Result<_>>()?;
        Ok(Typed { term: Term::dag(operator, arguments, span), ty: Type::DAG, span })
    }

    fn dag_part(&mut self, node: Node<'_>) -> Result<DagPart> {
        let span = self.span(&node);
        let mut children = Children::of(node);
        let value = children
            .optional(Rule::value)
            .map_or(Ok(Term::Unset), |value| self.value(value).map(|value| value.term))?;
        Ok(DagPart { value, name: children.next().map(|name| self.intern(&name.as_str()[1..])), span })
    }

    fn access(&mut self, record: Typed, field: &Node<'_>, span: Span) -> Result<Typed> {
        let name = self.intern(field.as_str());
        let ty = self.field_type(&record, name).or_else(|| {
            self.publish_class();
            self.field_type(&record, name)
        });
        let Some(ty) = ty else {
            let records = &self.evaluator.records;
            let owner = if let Term::Record(id) = record.term {
                records.record(id).to_string()
            } else {
                records.type_name(record.ty)
            };
            return Err(self.evaluator.no_field(name, self.shapes(&record), &format!("`{owner}`"), self.span(field)));
        };
        self.apply(Operator::Access(name), [record.term], ty, span)
    }

    /// What is known of the fields of a record.
    fn shapes(&self, record: &Typed) -> impl Iterator<Item = &Shape> {
        let records = &self.evaluator.records;
        let own = if let Term::Record(id) = record.term { Some(&*records.data(id).shape) } else { None };
        own.into_iter().chain(records.types.shapes(record.ty))
    }

    fn field_type(&self, record: &Typed, name: Symbol) -> Option<Type> {
        self.shapes(record).find_map(|shape| Some(shape.fields[shape.slot(name)?].ty))
    }

    pub(super) fn element_type(&mut self, list: &Typed) -> Result<Type> {
        self.types().element(list.ty).ok_or_else(|| self.evaluator.mismatch(list, "a list"))
    }

    fn slice(&mut self, list: Typed, node: Node<'_>, span: Span) -> Result<Typed> {
        let element = self.element_type(&list)?;
        let indices = self.ranges(node)?;
        match indices.ty {
            Type::INT => self.apply(Operator::Element, [list.term, indices.term], element, span),
            _ => self.apply(Operator::Slice, [list.term, indices.term], list.ty, span),
        }
    }

    /// `value` or `first...last`.
    pub(super) fn range(&mut self, node: Node<'_>) -> Result<Typed> {
        let span = self.span(&node);
        let mut children = Children::of(node);
        let first = self.value(children.required())?;
        let Some(last) = children.next() else { return Ok(first) };
        let ends = [self.evaluator.coerce(first, Type::INT)?, self.value_of_type(last, Type::INT)?];
        let ty = self.types().list_of(Type::INT);
        self.apply(Operator::Interval, ends, ty, span)
    }

    /// Ranges between brackets: an `int` if there is one number alone, or else a `list<int>`.
    pub(super) fn ranges(&mut self, node: Node<'_>) -> Result<Typed> {
        let span = self.span(&node);
        let mut children = Children::of(node);
        let (ints, mut lists) = (self.types().list_of(Type::INT), Vec::new());
        while let Some(range) = children.optional(Rule::range) {
            let range = self.range(range)?;
            if lists.is_empty() && children.upcoming().is_none() && self.types().converts(range.ty, Type::INT) {
                return Ok(Typed { term: self.evaluator.coerce(range, Type::INT)?, ty: Type::INT, span });
            }
            let list = self.as_list(range)?;
            lists.push(self.evaluator.coerce(list, ints)?);
        }
        self.apply(Operator::Bang(Bang::ListConcat), lists, ints, span)
    }

    /// A number as a list of one; anything else as it is.
    pub(super) fn as_list(&mut self, value: Typed) -> Result<Typed> {
        if !matches!(self.types().kind(value.ty), Kind::Bit | Kind::Bits(_) | Kind::Int) {
            return Ok(value);
        }
        let (ty, span) = (self.types().list_of(Type::INT), value.span);
        Ok(Typed { term: Term::list(vec![self.evaluator.coerce(value, Type::INT)?], Type::INT), ty, span })
    }

    /// The bits that some ranges name, starting with the last.
    pub(super) fn bit_indices(&mut self, node: Node<'_>) -> Result<Vec<u32>> {
        let ranges = self.ranges(node)?;
        let Typed { term, span, .. } = self.as_list(ranges)?;
        let term = self.evaluator.resolve(&term, &mut Pass::last(&[], None), span)?;
        let index = |item: &Term| u32::try_from(item.as_int()?).ok();
        let indices = if let Term::List(list) = &term { list.items.iter().rev().map(index).collect() } else { None };
        indices.ok_or_else(|| Fault::at(span, "the numbers of bits must be constants, from 0 up"))
    }

    fn select_bits(&mut self, value: Typed, node: Node<'_>, span: Span) -> Result<Typed> {
        let width = match *self.types().kind(value.ty) {
            Kind::Bits(width) => width,
            Kind::Int => i64::BITS,
            _ => return Err(self.evaluator.mismatch(&value, "`bits` or an `int`")),
        };
        let indices = self.bit_indices(node)?;
        if let Some(index) = indices.iter().find(|&&index| index >= width) {
            return Err(Fault::at(
                span,
                format!("`{}` has no bit {index}", self.evaluator.records.type_name(value.ty)),
            ));
        }
        self.bits_of(indices.iter().map(|&index| Evaluator::select_bit(&value.term, index, span)).collect(), span)
    }

    pub(super) fn type_name(&mut self, node: Node<'_>) -> Result<Type> {
        let span = self.span(&node);
        let mut children = Children::of(node);
        let (name, argument) = (children.required(), children.next());
        match (name.as_str(), argument) {
            ("bits", Some(width)) if let Ok(width) = width.as_str().parse() => self.bits_type(width, span),
            ("bits", _) => Err(Fault::at(span, "`bits` needs a width, as in `bits<8>`")),
            ("list", Some(element)) if element.as_rule() == Rule::type_name => {
                let element = self.nested(span, |reader| reader.type_name(element))?;
                check_limit(self.types().nesting(element), limits::NESTING, "levels of nesting in a type", span)?;
                Ok(self.types().list_of(element))
            }
            ("list", _) => Err(Fault::at(span, "`list` needs the type of its elements, as in `list<int>`")),
            (name, Some(_)) => Err(Fault::at(span, format!("the type `{name}` takes nothing in `<>`"))),
            ("bit", _) => Ok(Type::BIT),
            ("int", _) => Ok(Type::INT),
            ("string" | "code", _) => Ok(Type::STRING),
            ("dag", _) => Ok(Type::DAG),
            (text, _) => {
                let symbol = self.intern(text);
                let alias = self.aliases.get(&symbol).copied().map(Ok);
                alias.unwrap_or_else(|| {
                    self.class_named(&name).map(|class| self.types().intern(Kind::Record(vec![class])))
                })
            }
        }
    }
}

/// Numbers from 2^63 up stand for the negative ones with the same bits.
fn integer(text: &str, span: Span) -> Result<i64> {
    let parsed = match text.strip_prefix("0x") {
        Some(digits) => u64::from_str_radix(digits, 16).map(u64::cast_signed),
        None => text.parse().or_else(|_| text.parse().map(u64::cast_signed)),
    };
    parsed.map_err(|_| Fault::at(span, "this number does not fit in 64 bits"))
}

/// Appends the characters of a string literal to `text`.
fn unescape(literal: &str, span: Span, text: &mut String) -> Result<()> {
    let mut rest = &literal[1..literal.len() - 1];
    while let Some((plain, escaped)) = rest.split_once('\\') {
        text.push_str(plain);
        text.push(match escaped.chars().next() {
            Some('n') => '\n',
            Some('t') => '\t',
            Some(character @ ('\\' | '\'' | '"')) => character,
            _ => {
                let start = literal.len() - escaped.len() - 2;
                return Err(Fault::at(span.slice(start..start + 2), r#"the only escapes are \\, \', \", \t and \n"#));
            }
        });
        rest = &escaped[1..];
    }
    text.push_str(rest);
    Ok(())
}
