//! Constants, in a pool. A module has one pool for its initialisers, and each body has its own.
//!
//! Equal constants may have different ids. A constant's parts come before it in the pool, and nest at most
//! [`limits::NESTING`](crate::limits::NESTING) deep.

mod build;

pub(crate) use build::{is_data_element, text_of};

use crate::body::BlockId;
use crate::instruction::{Flags, Opcode, Predicate};
use crate::module::GlobalId;
use crate::types::Type;

/// A constant in a pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConstantId(pub(crate) u32);

impl ConstantId {
    /// Its place in the pool, below [`Constants::len`].
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a constant is. Its type is [`Constants::type_of`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Constant<'c> {
    /// An integer of up to 64 bits, zero-extended.
    Integer(u64),
    /// The bits of a `half`, `bfloat`, `float` or `double`.
    Float(u64),
    /// The bits of a wider integer or of an `fp128`, zero-extended to whole words, low word first.
    Wide(&'c [u64]),
    /// A null pointer, the token `none`, or a vector or aggregate of zeros. Never an integer or a float.
    Zero,
    /// `undef`
    Undef,
    /// `poison`
    Poison,
    /// The address of a function, a variable or an alias.
    Global(GlobalId),
    /// Each member of a struct, an array or a vector.
    Aggregate(&'c [ConstantId]),
    /// A vector with the same integer or float in every lane.
    Splat(ConstantId),
    /// An array of 8-, 16-, 32- or 64-bit integers or floats, as little-endian bytes. Never a vector.
    Data(&'c [u8]),
    /// An operation on constants.
    Expression(Expression<'c>),
    /// The address of a block in this function. The block is known only in the constants of that function's body.
    BlockAddress(GlobalId, BlockId),
    /// Inline assembly. Only a callee is this.
    InlineAsm(InlineAsm<'c>),
    /// A metadata argument: its text if it is a string, else empty.
    Metadata(&'c str),
}

/// A constant expression. It means what the instruction with the same parts does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Expression<'c> {
    /// A cast, a binary operation, `getelementptr`, or in older IR a comparison, `select` or element access.
    pub opcode: Opcode,
    /// Its keywords.
    pub flags: Flags,
    /// The condition of a comparison.
    pub predicate: Predicate,
    /// The type that `getelementptr` indexes.
    pub source_type: Type,
    /// Its operands.
    pub operands: &'c [ConstantId],
}

/// Inline assembly, with IR's escapes decoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InlineAsm<'c> {
    /// The template, with `$0` and the like.
    pub text: &'c str,
    /// The constraints, with commas between them.
    pub constraints: &'c str,
    /// Whether it is `sideeffect`.
    pub side_effects: bool,
}

/// A run in one of the pool's lists.
#[derive(Clone, Copy, Debug)]
struct Span {
    start: u32,
    end: u32,
}

impl Span {
    #[inline]
    fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy, Debug)]
enum Stored {
    Integer(u64),
    Float(u64),
    Wide(Span),
    Zero,
    Undef,
    Poison,
    Global(GlobalId),
    Aggregate(Span),
    Splat(ConstantId),
    Data(Span),
    Expression { opcode: Opcode, predicate: Predicate, flags: u16, source_type: Type, operands: Span },
    BlockAddress(GlobalId, BlockId),
    InlineAsm { side_effects: bool, text: Span, constraints_end: u32 },
    Metadata(Span),
}

/// A pool of constants.
#[derive(Debug, Default)]
pub struct Constants {
    entries: Vec<(Type, Stored)>,
    parts: Vec<ConstantId>,
    words: Vec<u64>,
    bytes: Vec<u8>,
    text: String,
    block_addresses: Vec<ConstantId>,
}

impl Constants {
    /// How many constants there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The type of a constant.
    #[inline]
    pub fn type_of(&self, id: ConstantId) -> Type {
        self.entries[id.index()].0
    }

    /// What a constant is.
    #[inline(always)]
    pub fn get(&self, id: ConstantId) -> Constant<'_> {
        match self.entries[id.index()].1 {
            Stored::Integer(value) => Constant::Integer(value),
            Stored::Float(bits) => Constant::Float(bits),
            Stored::Wide(words) => Constant::Wide(&self.words[words.range()]),
            Stored::Zero => Constant::Zero,
            Stored::Undef => Constant::Undef,
            Stored::Poison => Constant::Poison,
            Stored::Global(global) => Constant::Global(global),
            Stored::Aggregate(members) => Constant::Aggregate(&self.parts[members.range()]),
            Stored::Splat(element) => Constant::Splat(element),
            Stored::Data(bytes) => Constant::Data(&self.bytes[bytes.range()]),
            Stored::Expression { opcode, predicate, flags, source_type, operands } => {
                let (flags, operands) = (Flags::from_bits_retain(flags.into()), &self.parts[operands.range()]);
                Constant::Expression(Expression { opcode, flags, predicate, source_type, operands })
            }
            Stored::BlockAddress(function, block) => Constant::BlockAddress(function, block),
            Stored::InlineAsm { side_effects, text, constraints_end } => Constant::InlineAsm(InlineAsm {
                text: &self.text[text.range()],
                constraints: &self.text[text.end as usize..constraints_end as usize],
                side_effects,
            }),
            Stored::Metadata(text) => Constant::Metadata(&self.text[text.range()]),
        }
    }

    /// The zero-extended value of an integer of up to 64 bits, or of a vector with one in every lane.
    #[inline]
    pub fn integer(&self, id: ConstantId) -> Option<u64> {
        match self.entries[id.index()] {
            (_, Stored::Integer(value)) => Some(value),
            (ty, Stored::Zero) if ty.has_integers() => Some(0),
            (_, Stored::Splat(element)) => match self.entries[element.index()].1 {
                Stored::Integer(value) => Some(value),
                _ => None,
            },
            _ => None,
        }
    }

    /// Whether two constants are equal, part for part.
    pub fn same(&self, left: ConstantId, right: ConstantId) -> bool {
        let all_same = |left: &[ConstantId], right: &[ConstantId]| {
            left.len() == right.len() && left.iter().zip(right).all(|(&left, &right)| self.same(left, right))
        };
        left == right
            || self.type_of(left) == self.type_of(right)
                && match (self.get(left), self.get(right)) {
                    (Constant::Splat(left), Constant::Splat(right)) => self.same(left, right),
                    (Constant::Aggregate(left), Constant::Aggregate(right)) => all_same(left, right),
                    (Constant::Expression(left), Constant::Expression(right)) => {
                        Expression { operands: right.operands, ..left } == right
                            && all_same(left.operands, right.operands)
                    }
                    (left, right) => left == right,
                }
    }

    /// Every global that some constant in the pool names, perhaps more than once.
    pub fn globals(&self) -> impl Iterator<Item = GlobalId> {
        self.entries.iter().filter_map(|entry| match entry.1 {
            Stored::Global(global) => Some(global),
            _ => None,
        })
    }
}
