//! A function body: its blocks, its local names and the operands that use them.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use super::cursor::{Cursor, Name};
use super::numbered::Numbered;
use super::{Index, Parser};
use crate::body::{BlockId, Body, InstructionId, Value};
use crate::buffers::clear_table;
use crate::error::{Error, Result, bail, ensure};
use crate::instruction::Instruction;
use crate::metadata::Attachment;
use crate::module::{Function, Module};
use crate::types::Type;

/// A local name that borrows nothing, so that the tables outlive any one input.
#[derive(Clone, Copy)]
enum Local {
    Number(u32),
    Text { start: u32, length: u32 },
}

/// A value with its type, which every use compares.
type Typed = (Value, Type);

/// The buffers that reading text reuses from body to body.
#[derive(Default)]
pub(crate) struct Scratch {
    numbered: Numbered<Typed>,
    /// The start and length of each name, and its value.
    named: HashTable<(u32, u32, Typed)>,
    /// The name and the offset of the use behind each placeholder.
    forward: Vec<(Local, u32)>,
    resolved: Vec<Value>,
    /// Each distinct inline assembly, with the range of the input that first spelt it.
    pub(super) assembly: HashTable<(Range<u32>, Value)>,
    pub(super) bytes: Vec<u8>,
    pub(super) argument_types: Vec<Type>,
}

pub(super) struct BodyParser<'b, 'm, 'a> {
    pub parser: Parser<'m, 'a>,
    pub body: &'b mut Body,
    pub scratch: &'b mut Scratch,
}

pub(crate) fn read_body<'a>(
    module: &Module<'a>,
    index: &Index<'a>,
    header: &Function<'a>,
    body: &mut Body,
) -> Result<()> {
    let mut scratch = body.text_scratch.take().unwrap_or_default();
    scratch.numbered.clear(body.instructions.capacity() / 2);
    scratch.forward.clear();
    clear_table(&mut scratch.named);
    clear_table(&mut scratch.assembly);
    let parser = Parser::new(module, index, header.body.start + 1);
    let outcome = BodyParser { parser, body, scratch: &mut scratch }.read(&index.headers[header.details as usize..]);
    body.text_scratch = Some(scratch);
    outcome
}

impl<'a> BodyParser<'_, '_, 'a> {
    fn read(&mut self, header: &[u32]) -> Result<()> {
        self.body.function_location = header[0];
        for (index, &offset) in header[1..=self.body.argument_types.len()].iter().enumerate() {
            let name = if offset == 0 { None } else { Some(Cursor::new(self.parser.module.input, offset).name()?) };
            self.define(name, (Value::argument(index as u32), self.body.argument_types[index]))
                .map_err(|error| error.at(offset))?;
        }
        loop {
            self.block()?;
            while self.parser.cursor.eat_word(b"uselistorder") {
                self.skip_use_list_order()?;
            }
            if self.parser.cursor.peek() == b'}' {
                return self.resolve();
            }
        }
    }

    fn skip_use_list_order(&mut self) -> Result<()> {
        let ty = self.parser.ty()?;
        self.value(ty)?;
        self.parser.cursor.expect(b',')?;
        self.parser.cursor.skip_brackets()
    }

    #[inline(never)]
    fn block(&mut self) -> Result<()> {
        let start = self.parser.cursor.offset();
        let blocks = self.body.block_count();
        let label = self.label_definition()?;
        self.define(label, (BlockId(blocks as u32).into(), Type::LABEL)).map_err(|error| error.at(start))?;
        while self.body.block_count() == blocks {
            let start = self.parser.cursor.offset();
            self.statement(start).map_err(|error| error.at(start))?;
        }
        Ok(())
    }

    fn label_definition(&mut self) -> Result<Option<Name<'a>>> {
        let mut ahead = self.parser.cursor;
        let name = match ahead.peek_word() {
            b"" if ahead.peek() == b'"' => Name::Text(ahead.string()?),
            b"" => return Ok(None),
            word if word.iter().all(u8::is_ascii_digit) => Name::Number(ahead.id()?),
            _ => Name::Text(ahead.word()),
        };
        if !ahead.eat(b':') {
            return Ok(None);
        }
        self.parser.cursor = ahead;
        Ok(Some(name))
    }

    /// An instruction with its name and its metadata, or a debug record.
    #[inline(always)]
    fn statement(&mut self, start: u32) -> Result<()> {
        let cursor = &mut self.parser.cursor;
        let name = match cursor.peek() {
            b'%' => {
                let name = cursor.short_id(b'%').map_or_else(|| cursor.name(), |number| Ok(Name::Number(number)))?;
                cursor.expect(b'=')?;
                Some(name)
            }
            b'#' if cursor.rest().starts_with(b"#dbg_") => {
                cursor.step();
                cursor.word();
                return cursor.skip_brackets();
            }
            _ => None,
        };
        let mut instruction = Instruction::new(crate::Opcode::Unreachable, start);
        instruction.first_operand = self.body.operands.len() as u32;
        let mut id = None;
        if self.instruction(&mut instruction)? {
            id = Some(self.body.push(&self.parser.module.types, &mut instruction)?);
        }
        match id {
            Some(id) if instruction.ty != Type::VOID => self.define(name, (id.into(), instruction.ty))?,
            _ => ensure!(name.is_none(), "an instruction without a result cannot have a name"),
        }
        if self.parser.cursor.peek() == b',' { self.attachments(id) } else { Ok(()) }
    }

    #[inline(never)]
    fn attachments(&mut self, id: Option<InstructionId>) -> Result<()> {
        while self.parser.cursor.eat(b',') {
            let (kind, node) = match self.parser.cursor.window() {
                Some(b"!dbg !") => {
                    self.parser.cursor.jump(b"!dbg ".len());
                    (&b"dbg"[..], self.parser.node()?)
                }
                _ => self.parser.attachment()?,
            };
            let Some(id) = id else { continue };
            if kind == b"dbg" {
                self.body.instructions[id.index()].location = node;
            } else if let Some(kind) = Attachment::from_name(kind) {
                self.body.attach(id, kind, node, &self.parser)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn define(&mut self, name: Option<Name<'a>>, value: Typed) -> Result<()> {
        let next = self.scratch.numbered.next();
        match name.unwrap_or(Name::Number(next)) {
            Name::Number(number) => {
                if number < next {
                    return Err(out_of_order(number, next));
                }
                self.scratch.numbered.push(number, value);
                Ok(())
            }
            Name::Text(text) => self.define_named(text, value),
        }
    }

    #[inline(never)]
    fn define_named(&mut self, text: &'a [u8], value: Typed) -> Result<()> {
        let input = self.parser.module.input;
        let spelling = |&(start, length, _): &(u32, u32, Typed)| &input[start as usize..][..length as usize];
        let hash = |entry: &_| FxBuildHasher.hash_one(spelling(entry));
        let Entry::Vacant(entry) =
            self.scratch.named.entry(FxBuildHasher.hash_one(text), |e| spelling(e) == text, hash)
        else {
            bail!("%{} is defined twice", Name::Text(text))
        };
        entry.insert((offset_in(input, text), text.len() as u32, value));
        Ok(())
    }

    #[inline(always)]
    fn look_up(&self, name: Name<'_>) -> Option<Typed> {
        match name {
            Name::Number(number) => self.scratch.numbered.get(number).copied(),
            Name::Text(text) => self.look_up_named(text),
        }
    }

    fn look_up_named(&self, text: &[u8]) -> Option<Typed> {
        let input = self.parser.module.input;
        let same = |&(start, length, _): &(u32, u32, Typed)| &input[start as usize..][..length as usize] == text;
        self.scratch.named.find(FxBuildHasher.hash_one(text), same).map(|entry| entry.2)
    }

    /// A value of a known type.
    #[inline(always)]
    pub fn value(&mut self, ty: Type) -> Result<Value> {
        let offset = self.parser.cursor.offset();
        // Unpacking each result keeps the common one out of memory.
        match self.parser.cursor.short_id(b'%') {
            Some(number) => match self.scratch.numbered.get_in_place(number) {
                Some(&(value, found)) if found == ty => Ok(value),
                _ => Ok(self.local(Name::Number(number), ty, offset)?),
            },
            None => Ok(self.other_value(ty)?),
        }
    }

    #[inline(never)]
    fn other_value(&mut self, ty: Type) -> Result<Value> {
        match self.parser.cursor.peek() {
            b'0'..=b'9' | b'-' if ty.is_integer() => self.parser.integer(&mut self.body.constants, ty).map(Value::from),
            b'%' => {
                let offset = self.parser.cursor.offset();
                let name = self.parser.cursor.name()?;
                self.local(name, ty, offset)
            }
            _ => {
                let constant = self.parser.constant(&mut self.body.constants, ty)?;
                self.body.constant_operand(&self.parser.module.types, constant)
            }
        }
    }

    #[inline(never)]
    fn local(&mut self, name: Name<'a>, ty: Type, offset: u32) -> Result<Value> {
        match self.look_up(name) {
            Some((value, found)) if found == ty => Ok(value),
            Some((_, found)) => Err(self.wrong_type(name, found, ty).at(offset)),
            None => Ok(self.forward_reference(name, ty, offset)),
        }
    }

    fn forward_reference(&mut self, name: Name<'a>, ty: Type, offset: u32) -> Value {
        let local = match name {
            Name::Number(number) => Local::Number(number),
            Name::Text(text) => {
                Local::Text { start: offset_in(self.parser.module.input, text), length: text.len() as u32 }
            }
        };
        self.scratch.forward.push((local, offset));
        self.body.placeholder(ty)
    }

    #[cold]
    fn wrong_type(&self, name: Name<'_>, found: Type, expected: Type) -> Error {
        let types = &self.parser.module.types;
        let (found, expected) = (types.display(found), types.display(expected));
        Error::new(format!("%{name} has the type `{found}`, not `{expected}`"))
    }

    fn resolve(&mut self) -> Result<()> {
        self.scratch.resolved.clear();
        let first = self.body.argument_types.len() - self.scratch.forward.len();
        for (&(local, offset), &ty) in self.scratch.forward.iter().zip(&self.body.argument_types[first..]) {
            let name = match local {
                Local::Number(number) => Name::Number(number),
                Local::Text { start, length } => {
                    Name::Text(&self.parser.module.input[start as usize..][..length as usize])
                }
            };
            match self.look_up(name) {
                Some((value, found)) if found == ty => self.scratch.resolved.push(value),
                Some((_, found)) => return Err(self.wrong_type(name, found, ty).at(offset)),
                None => return Err(Error::new(format!("%{name} is not defined")).at(offset)),
            }
        }
        self.body.resolve_placeholders(&self.scratch.resolved);
        self.resolve_block_addresses()
    }

    fn resolve_block_addresses(&mut self) -> Result<()> {
        let mut constants = std::mem::take(&mut self.body.constants);
        let outcome = constants.resolve_blocks(|BlockId(offset)| {
            let name = Cursor::new(self.parser.module.input, offset).name()?;
            let block = self.look_up(name).and_then(|(value, _)| value.as_block());
            block.ok_or_else(|| Error::new(format!("%{name} is not a block of this function")).at(offset))
        });
        self.body.constants = constants;
        outcome
    }
}

#[cold]
fn out_of_order(number: u32, next: u32) -> Error {
    Error::new(format!("%{number} is out of order: the next free number is %{next}"))
}

/// Where a part of the input starts.
#[inline]
fn offset_in(input: &[u8], part: &[u8]) -> u32 {
    (part.as_ptr().addr() - input.as_ptr().addr()) as u32
}
