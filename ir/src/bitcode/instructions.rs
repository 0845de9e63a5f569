//! The record of each instruction. Types are checked afterwards, by rules that text shares.

use super::body::BodyReader;
use super::damaged;
use super::globals::decode_align;
use super::stream::{Fields, signed};
use crate::attributes::CallingConvention;
use crate::body::{BlockId, Value};
use crate::error::{Result, bail, ensure};
use crate::instruction::{AtomicOperation, Flags, Instruction, Opcode, Ordering, Predicate, Scope};
use crate::layout::Align;
use crate::limits;
use crate::types::{Type, TypeKind};

const BINARY: u64 = 2;
const CAST: u64 = 3;
const EXTRACT_ELEMENT: u64 = 6;
const INSERT_ELEMENT: u64 = 7;
const SHUFFLE: u64 = 8;
const RETURN: u64 = 10;
const BRANCH: u64 = 11;
const SWITCH: u64 = 12;
const INVOKE: u64 = 13;
const UNREACHABLE: u64 = 15;
const PHI: u64 = 16;
const ALLOCA: u64 = 19;
const LOAD: u64 = 20;
const VA_ARG: u64 = 23;
const EXTRACT_VALUE: u64 = 26;
const INSERT_VALUE: u64 = 27;
const COMPARE: u64 = 28;
const SELECT: u64 = 29;
const INDIRECT_BRANCH: u64 = 31;
const CALL: u64 = 34;
const FENCE: u64 = 36;
const OLD_ATOMIC_RMW: u64 = 38;
const RESUME: u64 = 39;
const ATOMIC_LOAD: u64 = 41;
const GEP: u64 = 43;
const STORE: u64 = 44;
const ATOMIC_STORE: u64 = 45;
const CMPXCHG: u64 = 46;
const LANDING_PAD: u64 = 47;
const CATCH_SWITCH: u64 = 52;
const NEGATE: u64 = 56;
const CALL_BRANCH: u64 = 57;
const FREEZE: u64 = 58;
const ATOMIC_RMW: u64 = 59;

impl BodyReader<'_, '_> {
    /// Decodes an instruction and its operands, and says whether to keep it.
    #[inline]
    pub(super) fn instruction(
        &mut self,
        instruction: &mut Instruction,
        code: u64,
        mut fields: Fields<'_>,
    ) -> Result<bool> {
        let fields = &mut fields;
        match code {
            BINARY => {
                let ty = self.operand_pair(fields)?;
                binary_operation(instruction, fields.next()?, ty, fields.at(0))?;
            }
            COMPARE => {
                self.operand_pair(fields)?;
                comparison(instruction, fields.next()?, fields.at(0))?;
            }
            CAST => {
                self.typed_operand(fields)?;
                instruction.ty = self.index.ty(fields.next()?)?;
                cast_operation(instruction, fields.next()?, fields.at(0))?;
            }
            GEP => {
                let [flags, source] = fields.array()?;
                (instruction.opcode, instruction.flags) = (Opcode::GetElementPtr, pointer_flags(flags));
                instruction.source_type = self.index.ty(source)?;
                self.typed_operand(fields)?;
                while !fields.is_empty() {
                    self.typed_operand(fields)?;
                }
            }
            SELECT => {
                self.operand_pair(fields)?;
                let condition = self.typed_value(fields)?;
                self.body.operands.insert(instruction.first_operand as usize, condition);
                (instruction.opcode, instruction.flags) = (Opcode::Select, float_flags(fields.at(0)));
            }
            NEGATE => {
                self.typed_operand(fields)?;
                (instruction.opcode, instruction.flags) = (Opcode::FNeg, float_flags(fields.at(1)));
            }
            FREEZE => {
                instruction.opcode = Opcode::Freeze;
                self.typed_operand(fields)?;
            }
            VA_ARG => {
                let list = self.index.ty(fields.next()?)?;
                self.operand(fields, list)?;
                (instruction.opcode, instruction.ty) = (Opcode::VaArg, self.index.ty(fields.next()?)?);
            }
            CALL => return self.call(instruction, fields),
            PHI => self.phi(instruction, fields)?,
            LOAD | ATOMIC_LOAD | STORE | ATOMIC_STORE => self.load_or_store(instruction, code, fields)?,
            ALLOCA => self.alloca(instruction, fields)?,
            FENCE | CMPXCHG | ATOMIC_RMW | OLD_ATOMIC_RMW => self.atomic(instruction, code, fields)?,
            EXTRACT_ELEMENT | INSERT_ELEMENT | SHUFFLE | EXTRACT_VALUE | INSERT_VALUE => {
                self.member_operation(instruction, code, fields)?;
            }
            RETURN | BRANCH | SWITCH | INDIRECT_BRANCH | UNREACHABLE => self.terminator(instruction, code, fields)?,
            INVOKE | RESUME | LANDING_PAD..=CATCH_SWITCH => bail!("exception handling is not supported"),
            CALL_BRANCH => bail!("`callbr` is not supported"),
            _ => bail!("an instruction of kind {code} is not supported"),
        }
        Ok(true)
    }

    #[inline(always)]
    fn operand(&mut self, fields: &mut Fields<'_>, ty: Type) -> Result<()> {
        let value = self.value_of(fields, ty)?;
        self.body.operands.push(value);
        Ok(())
    }

    #[inline]
    fn typed_operand(&mut self, fields: &mut Fields<'_>) -> Result<Type> {
        let value = self.typed_value(fields)?;
        self.body.operands.push(value);
        Ok(self.body.type_of(value))
    }

    /// Two operands of one type.
    #[inline]
    fn operand_pair(&mut self, fields: &mut Fields<'_>) -> Result<Type> {
        let ty = self.typed_operand(fields)?;
        self.operand(fields, ty)?;
        Ok(ty)
    }

    /// The verifier finds a block that is out of range.
    #[inline]
    fn block_operand(&mut self, number: u64) {
        self.body.operands.push(BlockId(number.min(limits::VALUES.into()) as u32).into());
    }

    fn terminator(&mut self, instruction: &mut Instruction, code: u64, fields: &mut Fields<'_>) -> Result<()> {
        instruction.opcode = match code {
            RETURN => {
                if !fields.is_empty() {
                    self.typed_operand(fields)?;
                }
                Opcode::Ret
            }
            BRANCH if fields.0.len() == 1 => {
                self.block_operand(fields.next()?);
                Opcode::Br
            }
            BRANCH => {
                let targets = fields.array::<2>()?;
                self.operand(fields, Type::I1)?;
                targets.into_iter().for_each(|target| self.block_operand(target));
                Opcode::CondBr
            }
            SWITCH => {
                let ty = self.index.ty(fields.next()?)?;
                self.operand(fields, ty)?;
                self.block_operand(fields.next()?);
                while !fields.is_empty() {
                    let [case, target] = fields.array()?;
                    let case = self.value(case as u32, ty)?;
                    self.body.operands.push(case);
                    self.block_operand(target);
                }
                Opcode::Switch
            }
            INDIRECT_BRANCH => {
                let ty = self.index.ty(fields.next()?)?;
                self.operand(fields, ty)?;
                fields.0.iter().for_each(|&target| self.block_operand(target));
                Opcode::IndirectBr
            }
            _ => Opcode::Unreachable,
        };
        Ok(())
    }

    fn phi(&mut self, instruction: &mut Instruction, fields: &mut Fields<'_>) -> Result<()> {
        (instruction.opcode, instruction.ty) = (Opcode::Phi, self.index.ty(fields.next()?)?);
        let (incoming, flags) = fields.0.as_chunks();
        for &[distance, block] in incoming {
            let value = self.value(self.absolute(signed(distance) as u64), instruction.ty)?;
            self.body.operands.push(value);
            self.block_operand(block);
        }
        instruction.flags = float_flags(Fields(flags).at(0));
        Ok(())
    }

    fn member_operation(&mut self, instruction: &mut Instruction, code: u64, fields: &mut Fields<'_>) -> Result<()> {
        let whole = self.typed_operand(fields)?;
        instruction.opcode = match code {
            EXTRACT_ELEMENT => self.typed_operand(fields).map(|_| Opcode::ExtractElement)?,
            INSERT_ELEMENT => {
                self.operand(fields, whole.scalar())?;
                self.typed_operand(fields).map(|_| Opcode::InsertElement)?
            }
            SHUFFLE => {
                self.operand(fields, whole)?;
                let mask = self.typed_value(fields)?;
                self.body.push_mask(instruction, mask).map(|()| Opcode::ShuffleVector)?
            }
            _ => {
                if code == INSERT_VALUE {
                    self.typed_operand(fields)?;
                }
                self.body.start_indices(instruction);
                fields.0.iter().try_for_each(|&index| self.body.push_index(instruction, index))?;
                if code == INSERT_VALUE { Opcode::InsertValue } else { Opcode::ExtractValue }
            }
        };
        Ok(())
    }

    fn load_or_store(&mut self, instruction: &mut Instruction, code: u64, fields: &mut Fields<'_>) -> Result<()> {
        let pointer = self.typed_value(fields)?;
        (instruction.opcode, instruction.ty) = match code {
            LOAD | ATOMIC_LOAD => (Opcode::Load, self.index.ty(fields.next()?)?),
            _ => (Opcode::Store, self.typed_operand(fields)?),
        };
        self.body.operands.push(pointer);
        let [align, volatile] = fields.array()?;
        instruction.align = decode_align(align)?.unwrap_or_else(|| self.module.types.align(instruction.ty));
        instruction.flags.set(Flags::VOLATILE, volatile != 0);
        if matches!(code, ATOMIC_LOAD | ATOMIC_STORE) { self.ordering_and_scope(instruction, fields) } else { Ok(()) }
    }

    fn ordering_and_scope(&self, instruction: &mut Instruction, fields: &mut Fields<'_>) -> Result<()> {
        instruction.ordering = choose(Ordering::ALL, fields.next()?)?;
        let scope = fields.next()?;
        instruction.scope = match self.index.scope_names.get(scope as usize) {
            Some(name) => Scope::from_name(name)?,
            None => choose(&[Scope::SingleThread, Scope::System], scope)?,
        };
        Ok(())
    }

    fn atomic(&mut self, instruction: &mut Instruction, code: u64, fields: &mut Fields<'_>) -> Result<()> {
        if code == FENCE {
            instruction.opcode = Opcode::Fence;
            return self.ordering_and_scope(instruction, fields);
        }
        self.typed_operand(fields)?;
        // The old form leaves out the type of a value that is still to come, which only a typed pointer could give.
        let accessed = if code == CMPXCHG { self.operand_pair(fields)? } else { self.typed_operand(fields)? };
        instruction.opcode = if code == CMPXCHG { Opcode::CmpXchg } else { Opcode::AtomicRmw };
        if code != CMPXCHG {
            instruction.operation = choose(AtomicOperation::ALL, fields.next()?)?;
        }
        instruction.flags.set(Flags::VOLATILE, fields.next()? != 0);
        self.ordering_and_scope(instruction, fields)?;
        if code == CMPXCHG {
            instruction.failure_ordering = choose(Ordering::ALL, fields.next()?)?;
            instruction.flags.set(Flags::WEAK, fields.next()? != 0);
        }
        let natural = Align::natural(self.module.types.size_in_bits(accessed));
        instruction.align = decode_align(fields.at(0))?.unwrap_or(natural);
        Ok(())
    }

    fn alloca(&mut self, instruction: &mut Instruction, fields: &mut Fields<'_>) -> Result<()> {
        const HAS_OWN_TYPE: u64 = 1 << 6;
        let types = &self.module.types;
        let [allocated, count_type, count, bits] = fields.array()?;
        ensure!(bits & HAS_OWN_TYPE != 0, "an `alloca` is older than LLVM 3.8");
        (instruction.opcode, instruction.source_type) = (Opcode::Alloca, self.index.ty(allocated)?);
        let align = decode_align(bits & 31 | (bits >> 8 & 7) << 5)?;
        instruction.align = align.unwrap_or_else(|| types.preferred_align(instruction.source_type));
        instruction.ty =
            Type::checked_pointer(fields.optional().unwrap_or(types.layout().alloca_address_space().into()))?;
        let count = self.value(count as u32, self.index.ty(count_type)?)?;
        self.body.operands.push(count);
        Ok(())
    }

    fn call(&mut self, instruction: &mut Instruction, fields: &mut Fields<'_>) -> Result<bool> {
        const HAS_OWN_TYPE: u64 = 1 << 15;
        const HAS_FLOAT_FLAGS: u64 = 1 << 17;
        let [attributes, bits] = fields.array()?;
        ensure!(bits & HAS_OWN_TYPE != 0, "a call is older than LLVM 3.8");
        if bits & HAS_FLOAT_FLAGS != 0 {
            instruction.flags = float_flags(fields.next()?);
        }
        (instruction.opcode, instruction.source_type) = (Opcode::Call, self.index.ty(fields.next()?)?);
        if instruction.source_type.kind() != TypeKind::Function {
            return Err(damaged("a call has no function type"));
        }
        let signature = self.module.types.signature(instruction.source_type);
        let Some(callee) = self.callee(fields)? else { return Ok(false) };
        for &ty in signature.parameters {
            let value =
                if ty == Type::METADATA { self.metadata_argument(fields.next()?) } else { self.value_of(fields, ty) }?;
            self.body.operands.push(value);
        }
        while !fields.is_empty() {
            self.typed_operand(fields)?;
        }
        let (list, first_attribute) = (self.index.attribute_list(attributes)?, self.body.call_attributes.len());
        if let Some(list) = list {
            let arguments = self.body.operands.len() - instruction.first_operand as usize;
            list.append_parameters(arguments, &mut self.body.call_attributes)?;
        }
        self.body.operands.push(callee);
        let attributes = list.map(|list| (list.function.flags, list.function.memory)).unwrap_or_default();
        self.body.push_call(instruction, CallingConvention((bits >> 1) as u16 & 0x3FF), attributes, first_attribute);
        Ok(true)
    }

    /// The callee, unless it only carries debug information.
    #[inline]
    fn callee(&mut self, fields: &mut Fields<'_>) -> Result<Option<Value>> {
        let number = self.absolute(fields.at(0));
        let constant = match self.index.globals.get(number as usize).map(|&id| (id, self.module.global(id))) {
            Some((_, global)) if global.is_debug_intrinsic() => return Ok(None),
            Some((id, global)) => Some(self.body.constants.add_global(Type::pointer(global.address_space), id)),
            None => self.builder().inline_asm(number)?,
        };
        match constant {
            Some(constant) => fields.next().map(|_| Some(constant.into())),
            None => self.typed_value(fields).map(Some),
        }
    }
}

#[inline]
fn choose<T: Copy>(choices: &[T], number: u64) -> Result<T> {
    choices.get(number as usize).copied().ok_or_else(|| damaged("an instruction is of an unknown form"))
}

/// The flags that `bits` select, from the lowest bit up.
#[inline]
fn flags_of<const N: usize>(bits: u64, meanings: [Flags; N]) -> Flags {
    (0..N).filter(|bit| bits >> bit & 1 != 0).fold(Flags::empty(), |flags, bit| flags | meanings[bit])
}

/// The lowest bit is the old `fast`. The others are in the order of [`Flags`].
#[inline]
fn float_flags(bits: u64) -> Flags {
    let shifted = Flags::from_bits_retain((bits >> 1) as u32 % 128 * Flags::NNAN.bits());
    if bits & 1 != 0 { Flags::FAST } else { shifted }
}

pub(super) fn pointer_flags(bits: u64) -> Flags {
    flags_of(bits, [Flags::INBOUNDS | Flags::NUSW, Flags::NUSW, Flags::NUW])
}

#[inline]
pub(super) fn binary_operation(instruction: &mut Instruction, number: u64, ty: Type, bits: u64) -> Result<()> {
    use Opcode::*;
    let opcode = choose(&[Add, Sub, Mul, UDiv, SDiv, URem, SRem, Shl, LShr, AShr, And, Or, Xor], number)?;
    (instruction.opcode, instruction.flags) = match (opcode, ty.has_floats()) {
        (Add, true) => (FAdd, float_flags(bits)),
        (Sub, true) => (FSub, float_flags(bits)),
        (Mul, true) => (FMul, float_flags(bits)),
        (SDiv, true) => (FDiv, float_flags(bits)),
        (SRem, true) => (FRem, float_flags(bits)),
        (Add | Sub | Mul | Shl, _) => (opcode, flags_of(bits, [Flags::NUW, Flags::NSW])),
        (UDiv | SDiv | LShr | AShr, _) => (opcode, flags_of(bits, [Flags::EXACT])),
        (Or, _) => (opcode, flags_of(bits, [Flags::DISJOINT])),
        _ => (opcode, Flags::empty()),
    };
    Ok(())
}

#[inline]
pub(super) fn cast_operation(instruction: &mut Instruction, number: u64, bits: u64) -> Result<()> {
    use Opcode::*;
    const CASTS: &[Opcode] = &[
        Trunc,
        ZExt,
        SExt,
        FpToUi,
        FpToSi,
        UiToFp,
        SiToFp,
        FpTrunc,
        FpExt,
        PtrToInt,
        IntToPtr,
        BitCast,
        AddrSpaceCast,
        PtrToInt,
    ];
    instruction.opcode = choose(CASTS, number)?;
    instruction.flags = match instruction.opcode {
        Trunc => flags_of(bits, [Flags::NUW, Flags::NSW]),
        ZExt | UiToFp => flags_of(bits, [Flags::NNEG]),
        FpTrunc | FpExt => float_flags(bits),
        _ => Flags::empty(),
    };
    Ok(())
}

#[inline]
pub(super) fn comparison(instruction: &mut Instruction, predicate: u64, bits: u64) -> Result<()> {
    const FIRST_ON_INTEGERS: u64 = 32;
    let (on_floats, on_integers) = Predicate::ALL.split_at(Predicate::Eq as usize);
    (instruction.opcode, instruction.predicate, instruction.flags) = match predicate.checked_sub(FIRST_ON_INTEGERS) {
        Some(number) => (Opcode::ICmp, choose(on_integers, number)?, flags_of(bits, [Flags::SAMESIGN])),
        None => (Opcode::FCmp, choose(on_floats, predicate)?, float_flags(bits)),
    };
    Ok(())
}
