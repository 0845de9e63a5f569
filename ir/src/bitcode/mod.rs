//! The reader of bitcode, as LLVM 15 to 23 write it, and as old as that of NVIDIA's libdevice (LLVM 3.8).
//!
//! It gives the module and the bodies that the text reader gives for the output of `llvm-dis`, except that old
//! intrinsics keep their names.

mod attributes;
mod body;
mod constants;
mod globals;
mod instructions;
mod metadata;
mod stream;
mod types;

pub(crate) use body::{Scratch, read_body};
pub(crate) use globals::read;

use crate::error::{Error, Result};
use crate::module::GlobalId;
use crate::types::Type;

const MAGIC: &[u8] = b"BC\xC0\xDE";
const WRAPPER_MAGIC: &[u8] = b"\xDE\xC0\x17\x0B";

/// Block ids.
mod block {
    pub const INFO: u64 = 0;
    pub const MODULE: u64 = 8;
    pub const ATTRIBUTE_LISTS: u64 = 9;
    pub const ATTRIBUTE_GROUPS: u64 = 10;
    pub const CONSTANTS: u64 = 11;
    pub const FUNCTION: u64 = 12;
    pub const SYMBOLS: u64 = 14;
    pub const METADATA: u64 = 15;
    pub const ATTACHMENTS: u64 = 16;
    pub const TYPES: u64 = 17;
    pub const METADATA_KINDS: u64 = 22;
    pub const STRINGS: u64 = 23;
    pub const SCOPE_NAMES: u64 = 26;
}

pub(crate) fn is_bitcode(input: &[u8]) -> bool {
    input.starts_with(MAGIC) || input.starts_with(WRAPPER_MAGIC)
}

/// The tables that the records of a body refer to by number.
#[derive(Default)]
pub(crate) struct Index<'a> {
    stream: stream::Stream<'a>,
    types: Vec<Type>,
    attribute_lists: Vec<attributes::List<'a>>,
    /// The first values are the globals, and the module's constants follow.
    globals: Vec<GlobalId>,
    constants: constants::Table,
    metadata: metadata::Table,
    scope_names: Vec<Vec<u8>>,
}

impl Index<'_> {
    #[inline]
    fn ty(&self, id: u64) -> Result<Type> {
        self.types.get(id as usize).copied().ok_or_else(|| damaged("a type's number is out of range"))
    }

    /// How many values the module numbers.
    #[inline]
    fn value_count(&self) -> usize {
        self.globals.len() + self.constants.len()
    }
}

#[cold]
fn damaged(what: &str) -> Error {
    Error::new(format!("the bitcode is damaged: {what}"))
}
