//! A function block: the numbering of its values, its debug locations and its metadata attachments.

use super::constants::{self, Builder, Memo};
use super::metadata::{self, View};
use super::stream::{Entry, Fields, Header};
use super::{Index, block, damaged};
use crate::body::{Body, InstructionId, Value};
use crate::error::Result;
use crate::instruction::{Instruction, Opcode};
use crate::module::{FileId, Function, Location, Module};
use crate::types::Type;

const BLOCK_COUNT: u64 = 1;
const SAME_LOCATION: u64 = 33;
const LOCATION: u64 = 35;
const OPERAND_BUNDLE: u64 = 55;
const BLOCK_ADDRESS_USERS: u64 = 60;
const FIRST_DEBUG_RECORD: u64 = 61;
const LAST_DEBUG_RECORD: u64 = 66;

/// The number of `!dbg` among the kinds of attachment, which never changes.
const DEBUG_KIND: u64 = 0;

/// The buffers that reading bitcode reuses from body to body.
#[derive(Default)]
pub(crate) struct Scratch {
    record: Vec<u64>,
    /// The arguments, constants and results, whose numbers follow the module's. A constant starts as `None`.
    values: Vec<Option<Value>>,
    constants: constants::Table,
    memo: Memo,
    metadata: metadata::Table,
    /// The value number behind each placeholder.
    forward: Vec<u32>,
    resolved: Vec<Value>,
    /// The places, among all the function's instructions, of the calls that only carry debug information.
    dropped: Vec<u32>,
}

pub(super) struct BodyReader<'b, 'a> {
    pub module: &'b Module<'a>,
    pub index: &'b Index<'a>,
    pub body: &'b mut Body,
    scratch: &'b mut Scratch,
    /// The number of the first argument.
    first_value: u32,
    /// The instruction that a debug location would be for.
    latest: Option<InstructionId>,
    latest_location: u32,
    /// The last file that a location was in, by its node.
    latest_file: Option<(u32, FileId)>,
}

pub(crate) fn read_body<'a>(
    module: &Module<'a>,
    index: &Index<'a>,
    function: &Function<'a>,
    body: &mut Body,
) -> Result<()> {
    let mut scratch = body.bitcode_scratch.take().unwrap_or_default();
    scratch.values.clear();
    scratch.values.extend((0..body.argument_types.len() as u32).map(|index| Some(Value::argument(index))));
    scratch.constants.clear();
    crate::buffers::clear_map(&mut scratch.memo);
    scratch.metadata.clear();
    scratch.forward.clear();
    scratch.dropped.clear();
    let mut record = std::mem::take(&mut scratch.record);
    let header =
        Header { id: block::FUNCTION, width: function.details, start: function.body.start, end: function.body.end };
    let mut reader = BodyReader {
        module,
        index,
        body,
        scratch: &mut scratch,
        first_value: index.value_count() as u32,
        latest: None,
        latest_location: 0,
        latest_file: None,
    };
    let outcome = reader.read(header, &mut record);
    scratch.record = record;
    body.bitcode_scratch = Some(scratch);
    outcome
}

impl<'a> BodyReader<'_, 'a> {
    fn read(&mut self, header: Header, record: &mut Vec<u64>) -> Result<()> {
        let (mut block, mut block_count) = (self.index.stream.open(header), 0);
        loop {
            match block.next(record)? {
                Entry::Record(BLOCK_COUNT) => block_count = Fields(record).next()?,
                Entry::Record(LOCATION) => {
                    let [line, column, scope] = Fields(record).array()?.map(|field| field as u32);
                    self.latest_location = self.add_location(scope.wrapping_sub(1), Some(line), column);
                    self.locate_latest();
                }
                Entry::Record(SAME_LOCATION) => self.locate_latest(),
                Entry::Record(OPERAND_BUNDLE | BLOCK_ADDRESS_USERS | FIRST_DEBUG_RECORD..=LAST_DEBUG_RECORD) => {}
                Entry::Record(code) => self.statement(code, Fields(record))?,
                Entry::Block(inner) => self.inner_block(inner, record)?,
                Entry::End if block_count == self.body.block_count() as u64 => return self.resolve(),
                Entry::End => return Err(damaged("the function has the wrong number of blocks")),
            }
        }
    }

    #[inline]
    fn statement(&mut self, code: u64, fields: Fields<'_>) -> Result<()> {
        let mut instruction = Instruction::new(Opcode::Unreachable, 0);
        instruction.first_operand = self.body.operands.len() as u32;
        if !self.instruction(&mut instruction, code, fields)? {
            self.scratch.dropped.push((self.body.instructions.len() + self.scratch.dropped.len()) as u32);
            self.latest = None;
            return Ok(());
        }
        let id = self.body.push(&self.module.types, &mut instruction)?;
        if instruction.ty != Type::VOID {
            self.scratch.values.push(Some(id.into()));
        }
        self.latest = Some(id);
        Ok(())
    }

    fn inner_block(&mut self, header: Header, record: &mut Vec<u64>) -> Result<()> {
        let index = self.index;
        match header.id {
            block::CONSTANTS => {
                self.scratch.constants.read(index, header, self.next_value() as usize, record)?;
                self.scratch.values.extend(std::iter::repeat_n(None, self.scratch.constants.len()));
                Ok(())
            }
            block::METADATA => self.scratch.metadata.read(&index.stream, header, record),
            block::ATTACHMENTS => index.stream.records(header, record, |_, fields| self.attachments(fields)),
            _ => Ok(()),
        }
    }

    /// Pairs of a kind and a node, after an instruction's place unless they are for the function.
    fn attachments(&mut self, mut fields: Fields<'_>) -> Result<()> {
        if fields.0.len().is_multiple_of(2) {
            if let Some(&[_, node]) = fields.0.as_chunks().0.iter().find(|&&[kind, _]| kind == DEBUG_KIND) {
                self.body.function_location = self.add_location(node as u32, None, 0);
            }
            return Ok(());
        }
        let place = fields.next()? as u32;
        let Err(dropped_before) = self.scratch.dropped.binary_search(&place) else { return Ok(()) };
        let id = InstructionId(place - dropped_before as u32);
        if id.index() >= self.body.instructions.len() {
            return Err(damaged("metadata is attached to no instruction"));
        }
        let view = View { module: self.module, index: self.index, local: &self.scratch.metadata };
        for &[kind, node] in fields.0.as_chunks().0 {
            if let Some(&(_, kind)) = self.index.metadata.kinds.iter().find(|known| known.0 == kind) {
                self.body.attach(id, kind, node as u32, &view)?;
            }
        }
        Ok(())
    }

    /// Numbers a location in a scope, by default on the scope's own line. Gives 0 if the scope has no file.
    fn add_location(&mut self, scope: u32, line: Option<u32>, column: u32) -> u32 {
        let view = View { module: self.module, index: self.index, local: &self.scratch.metadata };
        let Some((node, scope_line)) = view.scope(scope) else { return 0 };
        let known = self.latest_file.filter(|latest| latest.0 == node).map(|latest| latest.1);
        let Some(file) = known.or_else(|| view.file(node)) else { return 0 };
        self.latest_file = Some((node, file));
        self.body.locations.push(Location { file, line: line.unwrap_or(scope_line), column });
        self.body.locations.len() as u32
    }

    fn locate_latest(&mut self) {
        if let Some(id) = self.latest {
            self.body.instructions[id.index()].location = self.latest_location;
        }
    }

    #[inline(always)]
    fn next_value(&self) -> u32 {
        self.first_value.wrapping_add(self.scratch.values.len() as u32)
    }

    /// The number of a value that a field gives as a distance back from the next one.
    #[inline(always)]
    pub fn absolute(&self, distance: u64) -> u32 {
        self.next_value().wrapping_sub(distance as u32)
    }

    pub fn builder(&mut self) -> Builder<'_, 'a> {
        let Scratch { constants: local, memo, .. } = &mut *self.scratch;
        Builder { module: self.module, index: self.index, local, pool: &mut self.body.constants, memo }
    }

    /// The value with this number, unless it is still to come.
    #[inline(always)]
    fn defined(&mut self, number: u32) -> Result<Option<Value>> {
        match self.scratch.values.get(number.wrapping_sub(self.first_value) as usize) {
            Some(&Some(value)) => Ok(Some(value)),
            None if number >= self.first_value => Ok(None),
            _ => self.constant(number).map(Some),
        }
    }

    #[inline(never)]
    fn constant(&mut self, number: u32) -> Result<Value> {
        let constant = self.builder().constant(number)?;
        let value = self.body.constant_operand(&self.module.types, constant)?;
        if let Some(slot) = self.scratch.values.get_mut(number.wrapping_sub(self.first_value) as usize) {
            *slot = Some(value);
        }
        Ok(value)
    }

    #[inline(never)]
    fn forward_reference(&mut self, number: u32, ty: Type) -> Value {
        self.scratch.forward.push(number);
        self.body.placeholder(ty)
    }

    /// The value with this number. If it is still to come it must be a `ty`; else the instruction's rule checks it.
    #[inline(always)]
    pub fn value(&mut self, number: u32, ty: Type) -> Result<Value> {
        Ok(self.defined(number)?.unwrap_or_else(|| self.forward_reference(number, ty)))
    }

    /// Reads a value whose type is known.
    #[inline(always)]
    pub fn value_of(&mut self, fields: &mut Fields<'_>, ty: Type) -> Result<Value> {
        self.value(self.absolute(fields.next()?), ty)
    }

    /// Reads a value, which is followed by its type if it is still to come.
    #[inline]
    pub fn typed_value(&mut self, fields: &mut Fields<'_>) -> Result<Value> {
        let number = self.absolute(fields.next()?);
        match self.defined(number)? {
            Some(value) => Ok(value),
            None => Ok(self.forward_reference(number, self.index.ty(fields.next()?)?)),
        }
    }

    pub fn metadata_argument(&mut self, field: u64) -> Result<Value> {
        let view = View { module: self.module, index: self.index, local: &self.scratch.metadata };
        let text = view.string(self.absolute(field));
        Ok(self.body.constants.add_metadata(text)?.into())
    }

    fn resolve(&mut self) -> Result<()> {
        self.scratch.resolved.clear();
        let first = self.body.argument_types.len() - self.scratch.forward.len();
        for (&number, &ty) in self.scratch.forward.iter().zip(&self.body.argument_types[first..]) {
            match self.scratch.values.get((number - self.first_value) as usize) {
                Some(&Some(value)) if self.body.type_of(value) == ty => self.scratch.resolved.push(value),
                _ => return Err(damaged("a value is never defined with the type that its use expects")),
            }
        }
        self.body.resolve_placeholders(&self.scratch.resolved);
        Ok(())
    }
}
