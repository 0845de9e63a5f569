//! Finds where each top-level entity starts and ends, without parsing it. Brackets are skipped with `memchr`.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::Index;
use super::cursor::{Cursor, Name, decode};
use crate::error::{BYTE_ORDER_MARK, Error, Result};
use crate::module::{Global, GlobalId, GlobalKind, Variable};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum EntityKind {
    /// `target`, `source_filename` or `module asm`.
    Setting,
    Type,
    AttributeGroup,
    /// A variable or an alias.
    Variable(GlobalId),
    Function(GlobalId),
    NamedMetadata,
    /// A comdat, a summary entry or a `uselistorder`.
    Ignored,
}

pub(super) struct Entity {
    pub kind: EntityKind,
    /// Its text. That of a definition stops at the body.
    pub text: Range<u32>,
    /// Where a definition's body ends.
    pub body_end: u32,
}

#[derive(Default)]
pub(super) struct Outline<'a> {
    pub entities: Vec<Entity>,
    /// The globals, with only their names and offsets.
    pub globals: Vec<Global<'a>>,
    pub index: Index<'a>,
    /// The offset and the text of `target datalayout`.
    pub layout: (u32, Cow<'a, str>),
    /// The intrinsics that bodies name, each with the offset of its first use.
    pub intrinsics: FxHashMap<&'a [u8], u32>,
}

pub(super) fn skim(text: &[u8]) -> Result<Outline<'_>> {
    let start = if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
    let mut skimmer = Skimmer { text, cursor: Cursor::new(text, start as u32), outline: Outline::default() };
    while !skimmer.cursor.is_at_end() {
        skimmer.entity()?;
    }
    let index = &mut skimmer.outline.index;
    if let Some(&(number, offset)) = index.nodes.sort() {
        return Err(Error::new(format!("!{number} is defined twice")).at(offset));
    }
    if let Some(&(number, global)) = index.globals.sort() {
        let offset = skimmer.outline.globals[global.index()].offset;
        return Err(Error::new(format!("@{number} is defined twice")).at(offset));
    }
    Ok(skimmer.outline)
}

struct Skimmer<'a> {
    text: &'a [u8],
    cursor: Cursor<'a>,
    outline: Outline<'a>,
}

impl<'a> Skimmer<'a> {
    fn entity(&mut self) -> Result<()> {
        let start = self.cursor;
        let kind = match self.cursor.peek() {
            b'!' if self.cursor.peek_at(1).is_ascii_digit() => return self.metadata_node(),
            sigil @ (b'!' | b'@' | b'%' | b'$' | b'^') => self.assignment(sigil)?,
            _ => match self.cursor.word() {
                b"define" => return self.definition(start.offset()),
                b"declare" => EntityKind::Function(self.function_name(start.offset())?),
                b"attributes" => EntityKind::AttributeGroup,
                b"target" | b"source_filename" | b"module" => self.setting()?,
                b"uselistorder" | b"uselistorder_bb" => EntityKind::Ignored,
                _ => return Err(start.expected("a top-level entity")),
            },
        };
        while !self.is_at_entity() {
            self.skip_token()?;
        }
        self.outline.entities.push(Entity { kind, text: start.offset()..self.cursor.offset(), body_end: 0 });
        Ok(())
    }

    fn metadata_node(&mut self) -> Result<()> {
        self.cursor.step();
        let number = self.cursor.id()?;
        self.cursor.expect(b'=')?;
        self.cursor.eat_word(b"distinct");
        self.outline.index.nodes.push(number, self.cursor.offset());
        self.cursor.skip_inline_node()
    }

    fn assignment(&mut self, sigil: u8) -> Result<EntityKind> {
        let start = self.cursor;
        let name = self.cursor.name()?;
        self.cursor.expect(b'=')?;
        Ok(match sigil {
            b'!' => EntityKind::NamedMetadata,
            b'@' => EntityKind::Variable(self.add_global(name, start.offset())),
            b'%' => {
                self.cursor.expect_word(b"type")?;
                let definition = (self.cursor.offset(), OnceLock::new());
                if self.outline.index.types.insert(start.clone().type_name()?, definition).is_some() {
                    return Err(start.error(format!("the type %{name} is defined twice")));
                }
                EntityKind::Type
            }
            _ => EntityKind::Ignored,
        })
    }

    fn setting(&mut self) -> Result<EntityKind> {
        if self.cursor.eat_word(b"datalayout") {
            self.cursor.expect(b'=')?;
            self.outline.layout = (self.cursor.offset(), self.cursor.text()?);
        }
        Ok(EntityKind::Setting)
    }

    fn add_global(&mut self, name: Name<'a>, offset: u32) -> GlobalId {
        let id = GlobalId(self.outline.globals.len() as u32);
        let name = match name {
            Name::Text(raw) => decode(raw),
            Name::Number(number) => {
                self.outline.index.globals.push(number, id);
                Cow::Borrowed("")
            }
        };
        self.outline.globals.push(Global::new(name, offset, GlobalKind::Variable(Variable::default())));
        id
    }

    fn function_name(&mut self, offset: u32) -> Result<GlobalId> {
        while self.cursor.peek() != b'@' {
            if self.is_at_entity() {
                return Err(self.cursor.expected("a function's name"));
            }
            self.skip_token()?;
        }
        let name = self.cursor.name()?;
        Ok(self.add_global(name, offset))
    }

    fn definition(&mut self, start: u32) -> Result<()> {
        let kind = EntityKind::Function(self.function_name(start)?);
        while self.cursor.peek() != b'{' {
            if self.is_at_entity() {
                return Err(self.cursor.expected("`{`"));
            }
            self.skip_token()?;
        }
        let header = start..self.cursor.offset();
        let (text, intrinsics) = (self.text, &mut self.outline.intrinsics);
        // The last one that was noted, and the byte after it. Calls of one intrinsic come in runs.
        let mut last = &b"}"[..];
        self.cursor.skip_brackets_noting_globals(|offset| {
            if let [b'@', b'l', b'l', b'v', b'm', b'.', ..] | [b'@', b'"', b'l', b'l', b'v', b'm', b'.', ..] =
                text[offset as usize..]
                && !text[offset as usize..].starts_with(last)
                && let mut cursor = Cursor::new(text, offset)
                && let Ok(Name::Text(name)) = cursor.name()
            {
                intrinsics.entry(name).or_insert(offset);
                last = text.get(offset as usize..=cursor.offset() as usize).unwrap_or(last);
            }
        })?;
        self.outline.entities.push(Entity { kind, text: header, body_end: self.cursor.offset() });
        Ok(())
    }

    fn is_at_entity(&self) -> bool {
        let mut ahead = self.cursor;
        match ahead.peek() {
            b'!' | b'@' | b'%' | b'$' | b'^' => ahead.name().is_ok() && ahead.peek() == b'=',
            b'd' => ahead.eat_word(b"define") || ahead.eat_word(b"declare"),
            b'a' => ahead.eat_word(b"attributes"),
            b't' => ahead.eat_word(b"target") && ahead.peek() != b'(',
            b's' => ahead.eat_word(b"source_filename"),
            b'm' => ahead.eat_word(b"module"),
            b'u' => ahead.eat_word(b"uselistorder") || ahead.eat_word(b"uselistorder_bb"),
            _ => ahead.is_at_end(),
        }
    }

    fn skip_token(&mut self) -> Result<()> {
        let cursor = &mut self.cursor;
        match cursor.peek() {
            b'"' => cursor.string().map(drop),
            b'(' | b'[' | b'{' => cursor.skip_brackets(),
            b'!' if cursor.peek_at(1) == b'{' => cursor.skip_inline_node(),
            b'@' | b'%' => cursor.name().map(drop),
            first => {
                cursor.advance(cursor.peek_word().len().max(1));
                if first == b'!' {
                    cursor.word();
                }
                Ok(())
            }
        }
    }
}
