//! Terms: values, and expressions that are not values yet.
//!
//! One tree serves as typed syntax and as result. Evaluation replaces variables and folds whatever becomes known, and
//! every compound term carries a [`Summary`], so a pass skips in one step a subtree that it cannot change.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::operator::Operator;
use super::records::RecordId;
use super::symbol::Symbol;
use super::types::Type;
use crate::source::Span;

#[derive(Clone, Debug)]
pub(super) enum Term {
    Unset,
    Bit(bool),
    Int(i64),
    String {
        text: Symbol,
        span: Span,
        is_code: bool,
    },
    Record(RecordId),
    /// The least significant bit comes first.
    Bits(Arc<Sequence>),
    List(Arc<Sequence>),
    Dag(Arc<DagTerm>),
    /// A template argument, `NAME`, or the variable of a loop or an operator.
    Variable(Variable),
    /// A field of the record being defined, which waits for every `let`.
    Field(Symbol),
    Operation(Arc<Operation>),
}

/// A term with the type and the span of the text that it was read from.
#[derive(Clone, Debug)]
pub(super) struct Typed {
    pub term: Term,
    pub ty: Type,
    pub span: Span,
}

/// Each declaration of a variable has its own number, so substitution never captures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Variable {
    pub number: u32,
    pub name: Symbol,
}

/// What a term waits for. Variables share bits, so this may overstate; it is empty exactly for a value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Needs(u64);

impl Needs {
    pub const FIELD: Needs = Needs(1 << 63);
    pub const FOLDING: Needs = Needs(1 << 62);
    pub const EVERYTHING: Needs = Needs(u64::MAX);

    pub fn of(variable: Variable) -> Needs {
        Needs(1 << (variable.number % 62))
    }

    pub fn with(self, other: Needs) -> Needs {
        Needs(self.0 | other.0)
    }

    pub fn overlaps(self, other: Needs) -> bool {
        self.0 & other.0 != 0
    }
}

/// Facts about a whole subtree.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Summary {
    pub needs: Needs,
    /// The number of nodes, counting a shared one each time it is reached.
    pub size: u32,
    pub depth: u32,
}

impl Summary {
    fn over<'a>(children: impl IntoIterator<Item = &'a Term>) -> Summary {
        children.into_iter().map(Term::summary).fold(Summary { size: 1, ..Summary::default() }, |all, child| Summary {
            needs: all.needs.with(child.needs),
            size: all.size.saturating_add(child.size),
            depth: all.depth.max(child.depth + 1),
        })
    }
}

#[derive(Debug)]
pub(super) struct Sequence {
    pub items: Vec<Term>,
    /// The type that a list was made with. It only tells instances of a class apart: see `define::Instance`.
    pub element: Type,
    summary: Summary,
}

impl Sequence {
    fn new(items: Vec<Term>, element: Type) -> Arc<Sequence> {
        Arc::new(Sequence { summary: Summary::over(&items), items, element })
    }
}

/// The operator or an argument of a dag.
#[derive(Clone, Debug)]
pub(super) struct DagPart {
    pub value: Term,
    pub name: Option<Symbol>,
    pub span: Span,
}

#[derive(Debug)]
pub(super) struct DagTerm {
    pub operator: DagPart,
    pub arguments: Vec<DagPart>,
    pub span: Span,
    summary: Summary,
}

impl DagTerm {
    pub fn parts(&self) -> impl DoubleEndedIterator<Item = &DagPart> {
        std::iter::once(&self.operator).chain(&self.arguments)
    }
}

pub(super) type Operands = SmallVec<[Term; 3]>;

/// An operator with the type of its result and the text that it came from.
#[derive(Clone, Copy, Debug)]
pub(super) struct Call {
    pub operator: Operator,
    pub result: Type,
    pub span: Span,
}

#[derive(Debug)]
pub(super) struct Operation {
    pub call: Call,
    pub operands: Operands,
    summary: Summary,
}

impl Term {
    pub fn string(text: Symbol, span: Span) -> Term {
        Term::String { text, span, is_code: false }
    }

    pub fn bits(bits: Vec<Term>) -> Term {
        Term::Bits(Sequence::new(bits, Type::BIT))
    }

    pub fn list(items: Vec<Term>, element: Type) -> Term {
        Term::List(Sequence::new(items, element))
    }

    /// The type of elements that a list was made with; `ANY` for any other term.
    pub fn element_type(&self) -> Type {
        if let Term::List(list) = self { list.element } else { Type::ANY }
    }

    pub fn dag(operator: DagPart, arguments: Vec<DagPart>, span: Span) -> Term {
        let summary = Summary::over(std::iter::once(&operator).chain(&arguments).map(|part| &part.value));
        Term::Dag(Arc::new(DagTerm { operator, arguments, span, summary }))
    }

    pub fn operation(call: Call, operands: Operands) -> Term {
        let mut summary = Summary::over(&operands);
        summary.needs = summary.needs.with(Needs::FOLDING);
        Term::Operation(Arc::new(Operation { call, operands, summary }))
    }

    #[inline]
    pub fn summary(&self) -> Summary {
        let leaf = |needs| Summary { needs, size: 1, depth: 0 };
        match self {
            Term::Unset | Term::Bit(_) | Term::Int(_) | Term::String { .. } | Term::Record(_) => leaf(Needs::default()),
            Term::Bits(sequence) | Term::List(sequence) => sequence.summary,
            Term::Dag(dag) => dag.summary,
            Term::Variable(variable) => leaf(Needs::of(*variable)),
            Term::Field(_) => leaf(Needs::FIELD),
            Term::Operation(operation) => operation.summary,
        }
    }

    #[inline]
    pub fn is_value(&self) -> bool {
        self.summary().needs == Needs::default()
    }

    /// The number in a `bit`, an `int`, or `bits` that are all set and fit.
    pub fn as_int(&self) -> Option<i64> {
        match self {
            Term::Bit(bit) => Some(i64::from(*bit)),
            Term::Int(int) => Some(*int),
            Term::Bits(bits) => bits.items.iter().enumerate().try_fold(0, |int, (index, bit)| match bit {
                Term::Bit(false) => Some(int),
                Term::Bit(true) if index < 64 => Some(int | 1 << index),
                _ => None,
            }),
            _ => None,
        }
    }

    /// The address of a compound term that other terms hold too.
    pub fn shared_address(&self) -> Option<usize> {
        fn address<T>(node: &Arc<T>) -> Option<usize> {
            (Arc::strong_count(node) > 1).then(|| Arc::as_ptr(node).addr())
        }
        match self {
            Term::Bits(sequence) | Term::List(sequence) => address(sequence),
            Term::Dag(dag) => address(dag),
            Term::Operation(operation) => address(operation),
            _ => None,
        }
    }

    /// The first term, from the left, that `accept` takes, looking only into terms that overlap `needs`.
    pub fn find(&self, needs: Needs, accept: impl Fn(&Term) -> bool) -> Option<&Term> {
        let (mut pending, mut seen) = (vec![self], FxHashSet::default());
        while let Some(term) = pending.pop() {
            if accept(term) {
                return Some(term);
            }
            if term.summary().needs.overlaps(needs) && term.shared_address().is_none_or(|node| seen.insert(node)) {
                pending.extend(term.children().rev());
            }
        }
        None
    }

    /// The terms directly inside this one.
    fn children(&self) -> impl DoubleEndedIterator<Item = &Term> {
        let (terms, dag): (&[Term], _) = match self {
            Term::Bits(sequence) | Term::List(sequence) => (&sequence.items, None),
            Term::Operation(operation) => (&operation.operands, None),
            Term::Dag(dag) => (&[], Some(dag)),
            _ => (&[], None),
        };
        terms.iter().chain(dag.into_iter().flat_map(|dag| dag.parts().map(|part| &part.value)))
    }
}

/// Values are equal wherever they were written. An operation equals only itself.
impl PartialEq for Term {
    fn eq(&self, other: &Term) -> bool {
        match (self, other) {
            (Term::Unset, Term::Unset) => true,
            (Term::Bit(a), Term::Bit(b)) => a == b,
            (Term::Int(a), Term::Int(b)) => a == b,
            (Term::String { text: a, .. }, Term::String { text: b, .. }) | (Term::Field(a), Term::Field(b)) => a == b,
            (Term::Record(a), Term::Record(b)) => a == b,
            (Term::Bits(a), Term::Bits(b)) | (Term::List(a), Term::List(b)) => Arc::ptr_eq(a, b) || a.items == b.items,
            (Term::Dag(a), Term::Dag(b)) => Arc::ptr_eq(a, b) || a.parts().eq(b.parts()),
            (Term::Variable(a), Term::Variable(b)) => a == b,
            (Term::Operation(a), Term::Operation(b)) => Arc::ptr_eq(a, b),
            _ => false,
        }
    }
}

impl Eq for Term {}

impl PartialEq for DagPart {
    fn eq(&self, other: &DagPart) -> bool {
        self.name == other.name && self.value == other.value
    }
}

impl Hash for Term {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::mem::discriminant(self).hash(state);
        match self {
            Term::Unset => {}
            Term::Bit(bit) => bit.hash(state),
            Term::Int(int) => int.hash(state),
            Term::String { text, .. } | Term::Field(text) => text.hash(state),
            Term::Record(record) => record.hash(state),
            Term::Bits(sequence) | Term::List(sequence) => sequence.items.hash(state),
            Term::Dag(dag) => dag.parts().for_each(|part| (part.name, &part.value).hash(state)),
            Term::Variable(variable) => variable.hash(state),
            Term::Operation(operation) => Arc::as_ptr(operation).hash(state),
        }
    }
}
