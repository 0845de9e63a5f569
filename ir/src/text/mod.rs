//! The reader of IR text, as LLVM 15 to 23 write it.
//!
//! A module is first skimmed for where each entity starts, so that everything can be parsed knowing every name.

mod attributes;
mod body;
mod call;
mod constants;
mod cursor;
mod entities;
mod floats;
mod instructions;
mod keywords;
mod metadata;
mod numbered;
mod skim;
mod types;

use std::sync::{Arc, Mutex, OnceLock};

use rustc_hash::FxHashMap;

pub(crate) use body::{Scratch, read_body};
pub(crate) use entities::read;
pub(crate) use metadata::location;

use self::cursor::Cursor;
use self::numbered::Numbered;
use crate::attributes::FunctionAttributes;
use crate::error::{Result, ensure};
use crate::limits;
use crate::module::{FileId, GlobalId, Module};
use crate::types::Type;

/// The names that only text has.
#[derive(Default)]
pub(crate) struct Index<'a> {
    /// Where each named type's definition is, and the type once it is parsed.
    types: FxHashMap<&'a [u8], (u32, OnceLock<Type>)>,
    globals: Numbered<GlobalId>,
    groups: Numbered<Arc<FunctionAttributes<'a>>>,
    /// Where each metadata node is. That offset is the node's handle.
    nodes: Numbered<u32>,
    /// For each definition, its `!dbg` node and then where each parameter's name is; 0 for none.
    headers: Vec<u32>,
    /// The file of each debug scope that was asked for.
    scopes: Mutex<FxHashMap<u32, Option<FileId>>>,
}

/// A use of a global that is not parsed yet, so that its address space is unknown.
struct GlobalUse {
    global: GlobalId,
    ty: Type,
    offset: u32,
}

/// Parses types, constants, attributes and metadata at a cursor.
struct Parser<'m, 'a> {
    cursor: Cursor<'a>,
    module: &'m Module<'a>,
    index: &'m Index<'a>,
    depth: u32,
    /// The last struct and array types with their text. Front ends repeat long ones on line after line.
    recent_types: [(&'a [u8], Type); 2],
    /// Likewise the last global whose name is bare, with its `@`.
    recent_global: Option<(&'a [u8], GlobalId)>,
    /// Present while the module's globals are being parsed.
    early_uses: Option<Vec<GlobalUse>>,
}

impl<'m, 'a> Parser<'m, 'a> {
    fn new(module: &'m Module<'a>, index: &'m Index<'a>, offset: u32) -> Self {
        let cursor = Cursor::new(module.input, offset);
        Self {
            cursor,
            module,
            index,
            depth: 0,
            recent_types: [(&[], Type::VOID); 2],
            recent_global: None,
            early_uses: None,
        }
    }

    /// Runs `parse` one level deeper, within the limit on nesting.
    #[inline]
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        ensure!(self.depth < limits::NESTING, "types or constants nest more than {} deep", limits::NESTING);
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    /// Parses items with commas between them, up to and including `close`.
    #[inline]
    fn list(&mut self, close: u8, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        if self.cursor.eat(close) {
            return Ok(());
        }
        loop {
            item(self)?;
            if !self.cursor.eat(b',') {
                return self.cursor.expect(close);
            }
        }
    }

    /// Parses something between `(` and `)`.
    #[inline]
    fn parenthesised<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.cursor.expect(b'(')?;
        let parsed = parse(self)?;
        self.cursor.expect(b')')?;
        Ok(parsed)
    }
}
