//! What both readers do to fill a body.
//!
//! An operand that is not defined yet stands as an extra argument of the type that its use expects. Every
//! instruction can so be checked as it is read, and one pass at the end puts the real values in.

use super::{Body, CallDetails, InstructionId, Value, ValueKind};
use crate::attributes::{CallingConvention, FunctionFlags, MemoryEffects, ParameterAttributes};
use crate::buffers::{clear_map, clear_with_room};
use crate::check::{Operands, check, check_value_type};
use crate::constant::{Constant, ConstantId};
use crate::error::{Result, bail, ensure};
use crate::instruction::Instruction;
use crate::type_table::Types;
use crate::types::Type;

impl Body {
    pub(crate) fn start(&mut self, parameters: &[Type], text_size: usize) {
        self.argument_types.clear();
        self.argument_types.extend_from_slice(parameters);
        self.block_ends.clear();
        let guess = (text_size / 64).min(1 << 18);
        clear_with_room(&mut self.instructions, guess);
        clear_with_room(&mut self.operands, 2 * guess);
        self.constants.clear(guess);
        self.indices.clear();
        clear_with_room(&mut self.calls, guess / 2);
        self.call_attributes.clear();
        self.ranges.clear();
        self.accuracies.clear();
        self.locations.clear();
        clear_map(&mut self.hints);
        self.function_location = 0;
    }

    /// Stands for a value of this type that is defined later.
    #[inline]
    pub(crate) fn placeholder(&mut self, ty: Type) -> Value {
        self.argument_types.push(ty);
        Value::argument(self.argument_types.len() as u32 - 1)
    }

    /// Replaces the placeholders, given the value of each in the order that they were made.
    pub(crate) fn resolve_placeholders(&mut self, values: &[Value]) {
        if values.is_empty() {
            return;
        }
        let arguments = self.argument_types.len() - values.len();
        self.argument_types.truncate(arguments);
        for operand in &mut self.operands {
            if let ValueKind::Argument(index) = operand.kind()
                && let Some(&value) = values.get((index as usize).wrapping_sub(arguments))
            {
                *operand = value;
            }
        }
    }

    /// A constant as an operand.
    #[inline]
    pub(crate) fn constant_operand(&self, types: &Types, constant: ConstantId) -> Result<Value> {
        check_value_type(types, self.constants.type_of(constant))?;
        Ok(constant.into())
    }

    /// Checks and adds an instruction. Its operands are those from `first_operand` on.
    #[inline(always)]
    pub(crate) fn push(&mut self, types: &Types, instruction: &mut Instruction) -> Result<InstructionId> {
        let values = &self.operands[instruction.first_operand as usize..];
        instruction.operand_count = values.len() as u32;
        check(types, instruction, &InstructionOperands { body: self, values, details: instruction.details })?;
        let id = InstructionId(self.instructions.len() as u32);
        self.instructions.push(*instruction);
        if instruction.opcode.is_terminator() {
            self.block_ends.push(id.0 + 1);
        }
        Ok(id)
    }

    /// Starts an instruction's list of indices.
    #[inline]
    pub(crate) fn start_indices(&mut self, instruction: &mut Instruction) {
        instruction.details = self.indices.len() as u32;
        self.indices.push(0);
    }

    #[inline]
    pub(crate) fn push_index(&mut self, instruction: &Instruction, index: u64) -> Result<()> {
        ensure!(index <= u32::MAX.into(), "the index {index} is out of range");
        self.indices.push(index as u32);
        self.indices[instruction.details as usize] += 1;
        Ok(())
    }

    /// Gives a `shufflevector` the lanes of a constant as its indices.
    pub(crate) fn push_mask(&mut self, instruction: &mut Instruction, mask: Value) -> Result<()> {
        let ty = self.type_of(mask);
        let (Some(mask), Some(lanes), Type::I32) = (mask.as_constant(), ty.lanes(), ty.scalar()) else {
            bail!("the mask of `shufflevector` must be a constant vector of `i32`")
        };
        let constants = &self.constants;
        let lane = |id| match (constants.get(id), constants.integer(id)) {
            (Constant::Undef | Constant::Poison, _) => Ok(Self::POISON_LANE),
            (_, Some(lane)) if lane < Self::POISON_LANE.into() => Ok(lane as u32),
            _ => bail!("the mask of `shufflevector` must have lane numbers"),
        };
        instruction.details = self.indices.len() as u32;
        self.indices.push(lanes);
        match constants.get(mask) {
            Constant::Aggregate(members) => {
                for &member in members {
                    self.indices.push(lane(member)?);
                }
            }
            _ => self.indices.extend(std::iter::repeat_n(lane(mask)?, lanes as usize)),
        }
        Ok(())
    }

    /// Gives a call its details. Its attributes are those from `first_attribute` on.
    #[inline]
    pub(crate) fn push_call(
        &mut self,
        instruction: &mut Instruction,
        convention: CallingConvention,
        (flags, memory): (FunctionFlags, MemoryEffects),
        first_attribute: usize,
    ) {
        instruction.details = self.calls.len() as u32;
        let attributes = first_attribute as u32..self.call_attributes.len() as u32;
        self.calls.push(CallDetails { convention, flags, memory, attributes });
    }

    /// The attributes of a call's result (0) or argument (from 1), to add to.
    pub(crate) fn call_attributes_mut(&mut self, call: InstructionId, index: usize) -> &mut ParameterAttributes {
        let range = &mut self.calls[self.instructions[call.index()].details as usize].attributes;
        let list = &mut self.call_attributes;
        if index >= range.len() {
            let first = list.len();
            list.extend_from_within(range.start as usize..range.end as usize);
            ParameterAttributes::slot(list, first, index);
            *range = first as u32..list.len() as u32;
        }
        &mut list[range.start as usize + index]
    }
}

struct InstructionOperands<'b> {
    body: &'b Body,
    values: &'b [Value],
    details: u32,
}

impl Operands for InstructionOperands<'_> {
    #[inline]
    fn count(&self) -> usize {
        self.values.len()
    }

    #[inline(always)]
    fn ty(&self, index: usize) -> Type {
        self.body.type_of(self.values[index])
    }

    #[inline]
    fn integer(&self, index: usize) -> Option<u64> {
        self.body.integer(self.values[index])
    }

    #[inline]
    fn path(&self) -> &[u32] {
        self.body.indices_at(self.details)
    }
}
