//! The syntax of `call`, with inline assembly and metadata arguments.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use super::body::{BodyParser, Scratch};
use super::cursor::unescape;
use super::instructions::OPCODES;
use crate::attributes::{FunctionAttributes, FunctionFlags, MemoryEffects};
use crate::body::Value;
use crate::constant::Constant;
use crate::error::Result;
use crate::instruction::Instruction;
use crate::module::Global;
use crate::type_table::Signature;
use crate::types::{Type, TypeKind};

impl BodyParser<'_, '_, '_> {
    /// Reads a call from after its flags, and says whether to keep it.
    pub(super) fn call(&mut self, instruction: &mut Instruction) -> Result<bool> {
        let first_attribute = self.body.call_attributes.len();
        let convention = self.parser.calling_convention()?;
        self.parser.parameter_attributes(&mut self.body.call_attributes, first_attribute, 0)?;
        let pointer = if self.parser.cursor.eat_word(b"addrspace") { self.parser.address_space()? } else { Type::PTR };
        let stated = self.parser.ty()?;
        let callee = match self.parser.cursor.peek() {
            b'@' => self.parser.global_address(&mut self.body.constants, pointer)?.into(),
            _ if self.parser.cursor.eat_word(b"asm") => self.inline_asm()?,
            _ => self.value(pointer)?,
        };
        let global = match self.body.constant(callee) {
            Some(Constant::Global(global)) => Some(self.parser.module.global(global)),
            _ => None,
        };
        if global.is_some_and(Global::is_debug_intrinsic) {
            if let Some(constant) = callee.as_constant() {
                self.body.constants.truncate(constant);
            }
            self.parser.cursor.skip_brackets()?;
            self.call_site_attributes()?;
            return Ok(false);
        }
        self.arguments(first_attribute)?;
        self.body.operands.push(callee);
        let attributes = self.call_site_attributes()?;
        // Operand bundles only carry facts for the optimiser.
        if self.parser.cursor.peek() == b'[' {
            self.parser.cursor.skip_brackets()?;
        }
        instruction.source_type = self.function_type(stated, global)?;
        self.body.push_call(instruction, convention, attributes, first_attribute);
        Ok(true)
    }

    /// Inlining and unrolling repeat a statement many times. It is decoded once, and all its calls share one constant.
    fn inline_asm(&mut self) -> Result<Value> {
        let (cursor, input) = (&mut self.parser.cursor, self.parser.module.input);
        let start = cursor.offset();
        let side_effects = cursor.eat_word(b"sideeffect");
        while cursor.eat_word(b"alignstack") || cursor.eat_word(b"inteldialect") || cursor.eat_word(b"unwind") {}
        let text = cursor.string()?;
        cursor.expect(b',')?;
        let constraints = cursor.string()?;

        let Scratch { assembly, bytes, .. } = self.scratch;
        let (own, spelling) =
            (start..cursor.offset(), |range: &Range<u32>| &input[range.start as usize..range.end as usize]);
        let hash = |range: &Range<u32>| FxBuildHasher.hash_one(spelling(range));
        match assembly.entry(hash(&own), |(other, _)| spelling(other) == spelling(&own), |(other, _)| hash(other)) {
            Entry::Occupied(entry) => Ok(entry.get().1),
            Entry::Vacant(entry) => {
                bytes.clear();
                unescape(text, bytes);
                let text_length = bytes.len();
                unescape(constraints, bytes);
                let (text, constraints) = bytes.split_at(text_length);
                let constant = self.body.constants.add_asm(text, constraints, side_effects)?.into();
                Ok(entry.insert((own, constant)).get().1)
            }
        }
    }

    fn arguments(&mut self, first_attribute: usize) -> Result<()> {
        self.scratch.argument_types.clear();
        self.parser.cursor.expect(b'(')?;
        let mut more = self.parser.cursor.peek() != b')';
        while more {
            let ty = self.parser.ty()?;
            self.scratch.argument_types.push(ty);
            if self.parser.cursor.peek() != b'%' {
                let index = self.scratch.argument_types.len();
                self.parser.parameter_attributes(&mut self.body.call_attributes, first_attribute, index)?;
            }
            let value = if ty == Type::METADATA { self.metadata_argument()? } else { self.value(ty)? };
            self.body.operands.push(value);
            more = self.parser.cursor.eat(b',');
        }
        self.parser.cursor.expect(b')')
    }

    fn metadata_argument(&mut self) -> Result<Value> {
        self.scratch.bytes.clear();
        match self.parser.cursor.rest() {
            [b'!', b'"', ..] => {
                self.parser.cursor.step();
                unescape(self.parser.cursor.string()?, &mut self.scratch.bytes);
            }
            [b'!', ..] => _ = self.parser.node()?,
            _ => {
                let ty = self.parser.ty()?;
                self.value(ty)?;
            }
        }
        Ok(self.body.constants.add_metadata(&self.scratch.bytes)?.into())
    }

    #[inline]
    fn call_site_attributes(&mut self) -> Result<(FunctionFlags, MemoryEffects)> {
        let (mut flags, mut memory) = self.parser.group()?.map(|group| (group.flags, group.memory)).unwrap_or_default();
        let mut ahead = self.parser.cursor;
        if matches!(ahead.peek(), b'a'..=b'z' | b'"' | b'#') && ahead.keyword(&OPCODES).is_none() {
            let mut more = FunctionAttributes::default();
            self.parser.function_attributes(&mut more)?;
            (flags, memory) = (flags | more.flags, memory.intersection(more.memory));
        }
        Ok((flags, memory))
    }

    /// The function type of a call that states it, or states only its result.
    #[inline]
    fn function_type(&self, stated: Type, callee: Option<&Global<'_>>) -> Result<Type> {
        if stated.kind() == TypeKind::Function {
            return Ok(stated);
        }
        let types = &self.parser.module.types;
        let signature = Signature { result: stated, parameters: &self.scratch.argument_types, variadic: false };
        // The callee nearly always has this type, which saves the lock that interning takes.
        match callee.map(|global| global.value_type) {
            Some(ty) if ty.kind() == TypeKind::Function && types.signature(ty) == signature => Ok(ty),
            _ => types.function(signature),
        }
    }
}
