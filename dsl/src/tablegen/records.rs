//! The result of evaluation: records and their values, as cheap `Copy` views.

use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::print::Printed;
use super::symbol::{Symbol, Symbols};
use super::term::{DagPart, DagTerm, Term};
use super::types::{ClassId, Shape, Type, Types};
use crate::source::Span;

/// A record in [`Records`], for use as a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RecordId(pub(super) u32);

impl RecordId {
    /// A small number that no other record has.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Where a record came from.
#[derive(Clone, Debug, Default)]
pub(super) struct Origin {
    pub span: Span,
    pub defms: Arc<[Span]>,
    /// Where each field was last given a value.
    pub assignments: Arc<Vec<Span>>,
}

pub(super) struct RecordData {
    pub name: Symbol,
    pub is_anonymous: bool,
    /// The class and the arguments, if the record was asked for as a value.
    pub instance: Option<(Symbol, Box<[Term]>)>,
    pub shape: Arc<Shape>,
    pub values: Vec<Term>,
    pub origin: Origin,
}

/// Every record that was defined without error.
#[derive(Default)]
pub struct Records {
    pub(super) symbols: Symbols,
    pub(super) types: Types,
    /// Also holds the records that are unfinished or faulty.
    pub(super) all: Vec<RecordData>,
    pub(super) finished: Vec<RecordId>,
    pub(super) names: FxHashMap<Symbol, RecordId>,
}

impl Records {
    /// The records in the order of their definition. An anonymous record comes before the record that uses it.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Record<'_>> + Clone {
        self.finished.iter().map(|&id| self.record(id))
    }

    /// The record of this name.
    pub fn get(&self, name: &str) -> Option<Record<'_>> {
        Some(self.record(*self.names.get(&self.symbols.get(name)?)?))
    }

    /// The record with this id.
    pub fn record(&self, id: RecordId) -> Record<'_> {
        Record { records: self, id }
    }

    /// The records that derive from `class`, in the order of their definition; none if there is no such class.
    pub fn derived_from<'a>(&'a self, class: &str) -> impl Iterator<Item = Record<'a>> + Clone + use<'a> {
        let class = self.class(class);
        self.iter().filter(move |record| record.derives(class))
    }

    fn class(&self, name: &str) -> Option<ClassId> {
        self.types.class_names.get(&self.symbols.get(name)?).copied()
    }

    pub(super) fn data(&self, id: RecordId) -> &RecordData {
        &self.all[id.index()]
    }

    pub(super) fn type_name(&self, ty: Type) -> String {
        self.types.name(ty, &self.symbols)
    }

    fn value<'a>(&'a self, term: &'a Term) -> Value<'a> {
        match term {
            Term::Bit(bit) => Value::Bit(*bit),
            Term::Int(int) => Value::Int(*int),
            Term::String { text, span, .. } => Value::String(Text { text: &self.symbols[*text], span: *span }),
            Term::Record(id) => Value::Record(self.record(*id)),
            Term::Bits(bits) => Value::Bits(List { records: self, term, items: &bits.items }),
            Term::List(list) => Value::List(List { records: self, term, items: &list.items }),
            Term::Dag(dag) => Value::Dag(Dag { records: self, term, dag }),
            Term::Unset | Term::Variable(_) | Term::Field(_) | Term::Operation(_) => Value::Unset,
        }
    }
}

/// One `def`, or one anonymous instance of a class.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    records: &'a Records,
    id: RecordId,
}

impl<'a> Record<'a> {
    /// Its key.
    pub fn id(self) -> RecordId {
        self.id
    }

    /// Its name, which is `anonymous_N` if it was given none.
    pub fn name(self) -> &'a str {
        &self.records.symbols[self.data().name]
    }

    /// Whether it was given no name.
    pub fn is_anonymous(self) -> bool {
        self.data().is_anonymous
    }

    /// How it is asked for, such as `hasSM<75>`, if it is an anonymous instance of a class.
    pub fn instance(self) -> Option<String> {
        let (class, arguments) = self.data().instance.as_ref()?;
        let arguments: Vec<_> =
            arguments.iter().map(|argument| super::print::Printed(self.records, argument).brief()).collect();
        Some(format!("{}<{}>", &self.records.symbols[*class], arguments.join(", ")))
    }

    /// The name after `def`, the word `def` if there is none, or the first `Class<...>` that asked for it.
    pub fn span(self) -> Span {
        self.data().origin.span
    }

    /// The `defm`s that made it, innermost first.
    pub fn defm_spans(self) -> &'a [Span] {
        &self.data().origin.defms
    }

    /// Whether it derives from `class`, directly or not.
    pub fn is_a(self, class: &str) -> bool {
        self.derives(self.records.class(class))
    }

    /// The names of all its superclasses, each after its own superclasses.
    pub fn superclasses(self) -> impl DoubleEndedIterator<Item = &'a str> {
        let Records { symbols, types, .. } = self.records;
        self.data().shape.ancestors.iter().map(|&class| &symbols[types.class(class).name])
    }

    /// The value of a field; `None` if it has no such field.
    pub fn field(self, name: &str) -> Option<Value<'a>> {
        Some(self.records.value(&self.data().values[self.slot(name)?]))
    }

    /// The declaration or `let` that last gave a field its value.
    pub fn field_span(self, name: &str) -> Option<Span> {
        Some(self.data().origin.assignments[self.slot(name)?])
    }

    /// Its fields in the order of their declaration.
    pub fn fields(self) -> impl Iterator<Item = (&'a str, Value<'a>)> {
        let (records, data) = (self.records, self.data());
        data.shape
            .fields
            .iter()
            .zip(&data.values)
            .map(|(field, term)| (&records.symbols[field.name], records.value(term)))
    }

    /// A field that holds a number.
    pub fn int(self, name: &str) -> Option<i64> {
        self.field(name)?.as_int()
    }

    /// Whether a field holds a number other than zero.
    pub fn flag(self, name: &str) -> bool {
        self.int(name).is_some_and(|int| int != 0)
    }

    /// A field that holds a string or code.
    pub fn string(self, name: &str) -> Option<&'a str> {
        self.field(name)?.as_str()
    }

    /// A field that holds a list.
    pub fn list(self, name: &str) -> Option<List<'a>> {
        self.field(name)?.as_list()
    }

    /// A field that holds a dag.
    pub fn dag(self, name: &str) -> Option<Dag<'a>> {
        self.field(name)?.as_dag()
    }

    /// A field that holds a record.
    pub fn record(self, name: &str) -> Option<Record<'a>> {
        self.field(name)?.as_record()
    }

    fn derives(self, class: Option<ClassId>) -> bool {
        class.is_some_and(|class| self.data().shape.ancestors.contains(&class))
    }

    fn slot(self, name: &str) -> Option<usize> {
        self.data().shape.slot(self.records.symbols.get(name)?)
    }

    fn data(self) -> &'a RecordData {
        self.records.data(self.id)
    }
}

impl PartialEq for Record<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Record<'_> {}

/// The value of a field, or a part of one. It displays as TableGen.
#[derive(Clone, Copy)]
pub enum Value<'a> {
    /// `?`, or something that depends on an unset field.
    Unset,
    /// A `bit`.
    Bit(bool),
    /// `bits<n>`, least significant first; each is a [`Value::Bit`] or unset.
    Bits(List<'a>),
    /// An `int`.
    Int(i64),
    /// A `string` or `code`.
    String(Text<'a>),
    /// A `list`.
    List(List<'a>),
    /// A `dag`.
    Dag(Dag<'a>),
    /// A record.
    Record(Record<'a>),
}

impl<'a> Value<'a> {
    /// The number in a `bit`, an `int`, or `bits` that are all set.
    pub fn as_int(self) -> Option<i64> {
        match self {
            Value::Bit(bit) => Some(i64::from(bit)),
            Value::Int(int) => Some(int),
            Value::Bits(bits) => bits.term.as_int(),
            _ => None,
        }
    }

    /// The text of a string.
    pub fn as_str(self) -> Option<&'a str> {
        if let Value::String(string) = self { Some(string.text) } else { None }
    }

    /// The list, if it is one.
    pub fn as_list(self) -> Option<List<'a>> {
        if let Value::List(list) = self { Some(list) } else { None }
    }

    /// The dag, if it is one.
    pub fn as_dag(self) -> Option<Dag<'a>> {
        if let Value::Dag(dag) = self { Some(dag) } else { None }
    }

    /// The record, if it is one.
    pub fn as_record(self) -> Option<Record<'a>> {
        if let Value::Record(record) = self { Some(record) } else { None }
    }
}

/// A string and where it came from.
#[derive(Clone, Copy, Debug)]
pub struct Text<'a> {
    /// The characters, with escapes replaced.
    pub text: &'a str,
    /// The literal with its quotes, or the expression that computed the string.
    pub span: Span,
}

/// The elements of a list.
#[derive(Clone, Copy)]
pub struct List<'a> {
    records: &'a Records,
    term: &'a Term,
    items: &'a [Term],
}

impl<'a> List<'a> {
    /// The number of elements.
    pub fn len(self) -> usize {
        self.items.len()
    }

    /// Whether there are no elements.
    pub fn is_empty(self) -> bool {
        self.items.is_empty()
    }

    /// One element.
    pub fn get(self, index: usize) -> Option<Value<'a>> {
        self.items.get(index).map(|term| self.records.value(term))
    }

    /// The elements in order.
    pub fn iter(self) -> impl ExactSizeIterator<Item = Value<'a>> + DoubleEndedIterator + Clone {
        self.items.iter().map(move |term| self.records.value(term))
    }

    /// The elements that are records.
    pub fn records(self) -> impl Iterator<Item = Record<'a>> + Clone {
        self.iter().filter_map(Value::as_record)
    }
}

/// `(operator:$name argument:$name, ...)`.
#[derive(Clone, Copy)]
pub struct Dag<'a> {
    records: &'a Records,
    term: &'a Term,
    dag: &'a DagTerm,
}

/// The operator or an argument of a dag.
#[derive(Clone, Copy, Debug)]
pub struct Argument<'a> {
    /// The value, which is unset for a bare `$name`.
    pub value: Value<'a>,
    /// The name without its `$`.
    pub name: Option<&'a str>,
    /// The value and the name, where they were written.
    pub span: Span,
}

impl<'a> Dag<'a> {
    /// The whole dag with its brackets, or the expression that built it.
    pub fn span(self) -> Span {
        self.dag.span
    }

    /// The operator, with its name and span.
    pub fn operator(self) -> Argument<'a> {
        self.part(&self.dag.operator)
    }

    /// The arguments in order.
    pub fn arguments(self) -> impl ExactSizeIterator<Item = Argument<'a>> + DoubleEndedIterator + Clone {
        self.dag.arguments.iter().map(move |part| self.part(part))
    }

    /// One argument.
    pub fn argument(self, index: usize) -> Option<Argument<'a>> {
        self.dag.arguments.get(index).map(|part| self.part(part))
    }

    fn part(self, part: &'a DagPart) -> Argument<'a> {
        let name = part.name.map(|name| &self.records.symbols[name]);
        Argument { value: self.records.value(&part.value), name, span: part.span }
    }
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Unset => formatter.write_str("?"),
            Value::Bit(bit) => write!(formatter, "{}", u8::from(*bit)),
            Value::Int(int) => write!(formatter, "{int}"),
            Value::String(string) => write!(formatter, "\"{}\"", string.text),
            Value::Bits(list) | Value::List(list) => list.fmt(formatter),
            Value::Dag(dag) => dag.fmt(formatter),
            Value::Record(record) => record.fmt(formatter),
        }
    }
}

impl fmt::Display for Record<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl fmt::Display for List<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Printed(self.records, self.term).fmt(formatter)
    }
}

impl fmt::Display for Dag<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Printed(self.records, self.term).fmt(formatter)
    }
}

macro_rules! debug_as_display {
    ($($view:ident),*) => {$(
        impl fmt::Debug for $view<'_> {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, formatter)
            }
        }
    )*};
}

debug_as_display!(Value, Record, List, Dag);
