//! Metadata, parsed only when it is asked for. A node's handle is the offset of its text.

use std::sync::PoisonError;

use super::cursor::{Cursor, Name};
use super::{Index, Parser};
use crate::annotations::Annotations;
use crate::constant::Constants;
use crate::error::{Error, Result};
use crate::metadata::{Item, Items, Nodes};
use crate::module::{FileId, Location, Module};

impl Cursor<'_> {
    /// Moves past `!{...}` or `!DIName(...)`.
    pub(super) fn skip_inline_node(&mut self) -> Result<()> {
        self.expect(b'!')?;
        self.word();
        self.skip_brackets()
    }
}

impl<'a> Parser<'_, 'a> {
    /// The handle of `!N`, or of a node that is written in place.
    #[inline(always)]
    pub(super) fn node(&mut self) -> Result<u32> {
        let start = self.cursor.offset();
        let number = match self.cursor.short_id(b'!') {
            Some(number) => number,
            None if self.cursor.peek() == b'!' && self.cursor.peek_at(1).is_ascii_digit() => {
                self.cursor.step();
                self.cursor.id()?
            }
            None => return self.inline_node(),
        };
        self.index.nodes.get(number).copied().ok_or_else(|| Error::new(format!("!{number} is not defined")).at(start))
    }

    fn inline_node(&mut self) -> Result<u32> {
        self.cursor.eat_word(b"distinct");
        let node = self.cursor.offset();
        self.cursor.skip_inline_node()?;
        Ok(node)
    }

    /// `!kind !node`
    #[inline]
    pub(super) fn attachment(&mut self) -> Result<(&'a [u8], u32)> {
        if self.cursor.peek() != b'!' || self.cursor.peek_at(1).is_ascii_digit() {
            return Err(self.cursor.expected("a metadata attachment"));
        }
        self.cursor.step();
        Ok((self.cursor.word(), self.node()?))
    }

    /// `!name = !{...}`
    pub(super) fn named_metadata(&mut self, annotations: &mut Annotations<'a>) -> Result<()> {
        let wanted = matches!(self.cursor.name()?, Name::Text(name) if Annotations::wants(name));
        b"=!{".iter().try_for_each(|&byte| self.cursor.expect(byte))?;
        self.list(b'}', |parser| {
            let node = parser.node()?;
            if wanted { annotations.add(node, parser) } else { Ok(()) }
        })
    }

    fn item(&mut self, pool: &mut Constants) -> Result<Item<'a>> {
        if self.cursor.eat_word(b"null") {
            Ok(Item::Other)
        } else if self.cursor.rest().starts_with(b"!\"") {
            self.cursor.step();
            self.cursor.text().map(Item::String)
        } else if self.cursor.peek() == b'!' || self.cursor.peek_word() == b"distinct" {
            self.node().map(Item::Node)
        } else {
            self.typed_constant(pool).map(|constant| Item::of_constant(pool, constant))
        }
    }

    /// Shows `field` each `name: value` of a debug node, with the cursor on the value, until it returns `false`.
    fn fields(mut self, mut field: impl FnMut(&[u8], &mut Self) -> Option<bool>) -> Option<()> {
        self.cursor.eat(b'!').then_some(())?;
        self.cursor.word();
        self.cursor.eat(b'(').then_some(())?;
        while field(self.cursor.key(), &mut self)? {
            loop {
                match self.cursor.peek() {
                    b',' => break self.cursor.advance(1),
                    b')' => return Some(()),
                    b'"' => _ = self.cursor.string().ok()?,
                    b'(' | b'{' => self.cursor.skip_brackets().ok()?,
                    0 => return None,
                    _ => self.cursor.advance(self.cursor.peek_word().len().max(1)),
                }
            }
        }
        Some(())
    }
}

impl<'a> Nodes<'a> for Parser<'_, 'a> {
    fn items(&self, node: u32) -> Result<Items<'a>> {
        let mut parser = Parser::new(self.module, self.index, node);
        let (mut items, mut pool) = (Items::new(), Constants::default());
        if parser.cursor.eat(b'!') && parser.cursor.eat(b'{') {
            parser.list(b'}', |parser| parser.item(&mut pool).map(|item| items.push(item)))?;
        }
        Ok(items)
    }
}

/// Resolves a `DILocation`, or the opening line of a `DISubprogram`.
pub(crate) fn location<'a>(module: &Module<'a>, index: &Index<'a>, node: u32) -> Option<Location> {
    let parser = Parser::new(module, index, node);
    let is_location = parser.cursor.rest().starts_with(b"!DILocation");
    let (mut line, mut column, mut scope) = (0, 0, node);
    parser.fields(|name, parser| {
        match name {
            b"line" | b"scopeLine" => line = parser.cursor.number().ok()? as u32,
            b"column" => column = parser.cursor.number().ok()? as u32,
            b"scope" if is_location => scope = parser.node().ok()?,
            _ => {}
        }
        Some(true)
    })?;
    let mut scopes = index.scopes.lock().unwrap_or_else(PoisonError::into_inner);
    let file = (*scopes.entry(scope).or_insert_with(|| file_of(module, index, scope)))?;
    Some(Location { file, line, column })
}

fn file_of<'a>(module: &Module<'a>, index: &Index<'a>, scope: u32) -> Option<FileId> {
    let mut file = None;
    Parser::new(module, index, scope).fields(|name, parser| {
        if name == b"file" {
            file = Some(parser.node().ok()?);
        }
        Some(file.is_none())
    })?;
    let (mut directory, mut filename) = (None, None);
    Parser::new(module, index, file?).fields(|name, parser| {
        match name {
            b"directory" => directory = Some(parser.cursor.text().ok()?),
            b"filename" => filename = Some(parser.cursor.text().ok()?),
            _ => {}
        }
        Some(true)
    })?;
    Some(module.intern_file(&directory.unwrap_or_default(), &filename?))
}
