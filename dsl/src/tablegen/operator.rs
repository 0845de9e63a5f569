//! The operators of the language and their spelling.

use super::symbol::Symbol;
use super::types::{ClassId, Type};

macro_rules! bang_operators {
    ($($variant:ident $name:literal $least:literal..=$most:tt,)*) => {
        /// An operator that is written `!name(...)`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum Bang {
            $($variant,)*
        }

        impl Bang {
            pub const NAMES: &[&str] = &[$($name,)*];

            pub fn from_name(name: &str) -> Option<Bang> {
                match name {
                    $($name => Some(Bang::$variant),)*
                    "getop" => Some(Bang::GetDagOp),
                    "setop" => Some(Bang::SetDagOp),
                    _ => None,
                }
            }

            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            /// The least and the most operands that it takes.
            pub fn arity(self) -> (usize, usize) {
                match self {
                    $(Bang::$variant => ($least, $most),)*
                }
            }
        }
    };
}

pub(super) const MANY: usize = usize::MAX;

bang_operators! {
    Add "add" 2..=MANY,
    And "and" 2..=MANY,
    Cast "cast" 1..=1,
    Con "con" 2..=MANY,
    Cond "cond" 2..=MANY,
    Dag "dag" 3..=3,
    Div "div" 2..=2,
    Empty "empty" 1..=1,
    Eq "eq" 2..=2,
    Exists "exists" 1..=1,
    Filter "filter" 3..=3,
    Find "find" 2..=3,
    Foldl "foldl" 5..=5,
    Foreach "foreach" 3..=3,
    Ge "ge" 2..=2,
    GetDagArg "getdagarg" 2..=2,
    GetDagName "getdagname" 2..=2,
    GetDagOp "getdagop" 1..=1,
    GetDagOpName "getdagopname" 1..=1,
    Gt "gt" 2..=2,
    Head "head" 1..=1,
    If "if" 3..=3,
    Initialized "initialized" 1..=1,
    Instances "instances" 0..=1,
    Interleave "interleave" 2..=2,
    IsA "isa" 1..=1,
    Le "le" 2..=2,
    ListConcat "listconcat" 2..=MANY,
    ListFlatten "listflatten" 1..=1,
    ListRemove "listremove" 2..=2,
    ListSplat "listsplat" 2..=2,
    LogTwo "logtwo" 1..=1,
    Lt "lt" 2..=2,
    Match "match" 2..=2,
    Mul "mul" 2..=MANY,
    Ne "ne" 2..=2,
    Not "not" 1..=1,
    Or "or" 2..=MANY,
    Range "range" 1..=3,
    Repr "repr" 1..=1,
    SetDagArg "setdagarg" 3..=3,
    SetDagName "setdagname" 3..=3,
    SetDagOp "setdagop" 2..=2,
    SetDagOpName "setdagopname" 2..=2,
    Shl "shl" 2..=2,
    Size "size" 1..=1,
    Sra "sra" 2..=2,
    Srl "srl" 2..=2,
    StrConcat "strconcat" 2..=MANY,
    Sub "sub" 2..=2,
    Subst "subst" 3..=3,
    Substr "substr" 2..=3,
    Tail "tail" 1..=1,
    ToLower "tolower" 1..=1,
    ToUpper "toupper" 1..=1,
    Xor "xor" 2..=MANY,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Bang(Bang),
    /// `!isa<T>(value)`.
    IsA(Type),
    /// `!exists<T>(name)`.
    Exists(Type),
    /// An implicit conversion to the type of the result.
    Convert,
    /// `value{index}`.
    Bit(u32),
    /// `record.field`.
    Access(Symbol),
    /// `list[index]`.
    Element,
    /// `list[indices]`.
    Slice,
    /// `first...last`, which counts up or down and includes both.
    Interval,
    /// A list of one new name, for a `defm` that has none and is reached many times.
    FreshName,
    /// `Class<arguments>`. The operands are the arguments that were written, in the order of the parameters; the mask
    /// has a bit for each parameter that takes its default.
    Instantiate(ClassId, u64),
}
