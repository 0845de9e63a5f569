//! Constants. Their records may refer forwards, so they are kept as they are and built when first used.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::instructions::{binary_operation, cast_operation, comparison, pointer_flags};
use super::stream::{Fields, Header, signed};
use super::{Index, attributes, damaged};
use crate::constant::{ConstantId, Constants, is_data_element};
use crate::error::{Result, bail, ensure};
use crate::instruction::{Instruction, Opcode};
use crate::limits;
use crate::module::{GlobalId, Module};
use crate::types::Type;

const SET_TYPE: u64 = 1;
const NULL: u64 = 2;
const UNDEF: u64 = 3;
const INTEGER: u64 = 4;
const WIDE_INTEGER: u64 = 5;
const FLOAT: u64 = 6;
const AGGREGATE: u64 = 7;
const STRING: u64 = 8;
const C_STRING: u64 = 9;
const BINARY: u64 = 10;
const CAST: u64 = 11;
const PLAIN_GEP: u64 = 12;
const SELECT: u64 = 13;
const EXTRACT_ELEMENT: u64 = 14;
const INSERT_ELEMENT: u64 = 15;
const COMPARE: u64 = 17;
const OLDEST_ASM: u64 = 18;
const INBOUNDS_GEP: u64 = 20;
const BLOCK_ADDRESS: u64 = 21;
const DATA: u64 = 22;
const OLDER_ASM: u64 = 23;
const GEP_WITH_RANGE_INDEX: u64 = 24;
const NEGATE: u64 = 25;
const POISON: u64 = 26;
const LOCAL_EQUIVALENT: u64 = 27;
const OLD_ASM: u64 = 28;
const NO_CFI: u64 = 29;
const ASM: u64 = 30;
const GEP_WITH_RANGE: u64 = 31;
const GEP: u64 = 32;
const BYTE: u64 = 35;
const WIDE_BYTE: u64 = 36;

/// The most parts in a constant, counting a shared part each time. Text would have to spell them all out.
const MOST_PARTS: u32 = 1 << 24;

#[derive(Clone, Copy)]
struct Record {
    ty: Type,
    code: u32,
    fields: (u32, u32),
}

/// The constants of a module or of a function, which have consecutive value numbers.
#[derive(Default)]
pub(super) struct Table {
    first: u32,
    records: Vec<Record>,
    fields: Vec<u64>,
}

impl Table {
    pub fn len(&self) -> usize {
        self.records.len()
    }

    pub fn clear(&mut self) {
        self.records.clear();
        self.fields.clear();
    }

    /// Reads a block whose first constant has the number `first`.
    pub fn read(&mut self, index: &Index<'_>, header: Header, first: usize, record: &mut Vec<u64>) -> Result<()> {
        if !self.records.is_empty() {
            return Err(damaged("there is a second block of constants"));
        }
        self.first = first as u32;
        let mut ty = Type::I32;
        index.stream.records(header, record, |code, mut fields| {
            if code == SET_TYPE {
                ty = index.ty(fields.next()?)?;
                return Ok(());
            }
            let start = self.fields.len() as u32;
            self.fields.extend_from_slice(fields.0);
            ensure!(u32::try_from(self.fields.len()).is_ok(), "the constants are too large");
            self.records.push(Record { ty, code: code as u32, fields: (start, self.fields.len() as u32) });
            Ok(())
        })
    }

    #[inline]
    fn get(&self, value: u32) -> Option<(Type, u64, Fields<'_>)> {
        let &Record { ty, code, fields: (start, end) } = self.records.get(value.wrapping_sub(self.first) as usize)?;
        Some((ty, code.into(), Fields(&self.fields[start as usize..end as usize])))
    }
}

/// A constant in the pool, with the number of its parts and how deep they go.
#[derive(Clone, Copy)]
pub(super) struct Built {
    id: ConstantId,
    parts: u32,
    height: u32,
}

/// The constants with many fields that are in a pool already, by value number.
pub(super) type Memo = FxHashMap<u32, Built>;

/// Builds constants into a pool.
pub(super) struct Builder<'b, 'a> {
    pub module: &'b Module<'a>,
    pub index: &'b Index<'a>,
    pub local: &'b Table,
    pub pool: &'b mut Constants,
    pub memo: &'b mut Memo,
}

impl<'b> Builder<'b, '_> {
    #[inline]
    pub fn constant(&mut self, value: u32) -> Result<ConstantId> {
        self.build(value, 0).map(|built| built.id)
    }

    #[inline]
    fn record(&self, value: u32) -> Option<(Type, u64, Fields<'b>)> {
        self.local.get(value).or_else(|| self.index.constants.get(value))
    }

    /// The inline assembly that a callee is, if it is that.
    #[inline]
    pub fn inline_asm(&mut self, value: u32) -> Result<Option<ConstantId>> {
        let Some((_, code @ (OLDEST_ASM | OLDER_ASM | OLD_ASM | ASM), mut fields)) = self.record(value) else {
            return Ok(None);
        };
        if let Some(built) = self.memo.get(&value) {
            return Ok(Some(built.id));
        }
        fields.take((code == ASM).into())?;
        let [flags, text_length] = fields.array()?;
        let mut bytes: Vec<u8> = fields.take(text_length)?.bytes().collect();
        let constraints_length = fields.next()?;
        bytes.extend(fields.take(constraints_length)?.bytes());
        let (text, constraints) = bytes.split_at(text_length as usize);
        let id = self.pool.add_asm(text, constraints, flags & 1 != 0)?;
        self.memo.insert(value, Built { id, parts: 1, height: 0 });
        Ok(Some(id))
    }

    fn global(&self, value: u64) -> Result<GlobalId> {
        self.index.globals.get(value as usize).copied().ok_or_else(|| damaged("a value's number is out of range"))
    }

    fn address(&mut self, value: u64) -> Result<ConstantId> {
        let global = self.global(value)?;
        Ok(self.pool.add_global(Type::pointer(self.module.global(global).address_space), global))
    }

    fn build(&mut self, value: u32, depth: u32) -> Result<Built> {
        let leaf = |id| Built { id, parts: 1, height: 0 };
        let Some((ty, code, mut fields)) = self.record(value) else { return self.address(value.into()).map(leaf) };
        let scalar = match code {
            INTEGER | BYTE if ty.has_integers() => self.pool.add_signed(ty.scalar(), signed(fields.next()?)),
            WIDE_INTEGER | WIDE_BYTE if ty.has_integers() => {
                let words: SmallVec<[u64; 4]> = fields.0.iter().take(128).map(|&word| signed(word) as u64).collect();
                self.pool.add_words(ty.scalar(), &words, 0)
            }
            FLOAT if ty.has_floats() => self.pool.add_words(ty.scalar(), fields.0, 0),
            NULL => return self.pool.add_zero(ty).map(leaf),
            UNDEF => return self.pool.add_undef(ty).map(leaf),
            POISON => return self.pool.add_poison(ty).map(leaf),
            LOCAL_EQUIVALENT | NO_CFI => return self.address(fields.at(1)).map(leaf),
            BLOCK_ADDRESS => {
                let block = crate::BlockId(fields.at(2) as u32);
                return self.pool.add_block_address(ty, self.global(fields.at(1))?, block).map(leaf);
            }
            OLDEST_ASM | OLDER_ASM | OLD_ASM | ASM => bail!("inline assembly can only be called"),
            _ => return self.compound(value, ty, code, fields, depth),
        }?;
        if ty.is_vector() { self.pool.add_splat(&self.module.types, ty, scalar).map(leaf) } else { Ok(leaf(scalar)) }
    }

    #[inline(never)]
    fn compound(&mut self, value: u32, ty: Type, code: u64, fields: Fields<'_>, depth: u32) -> Result<Built> {
        if let Some(&built) = self.memo.get(&value) {
            return Ok(built);
        }
        let types = &self.module.types;
        let (mut parts, mut height) = (1u32, 1);
        let mut build_all = |builder: &mut Self, values: &[u64]| {
            let build = |&part: &u64| {
                ensure!(depth < limits::NESTING, "constants nest more than {} deep", limits::NESTING);
                let built = builder.build(part as u32, depth + 1)?;
                (parts, height) = (parts.saturating_add(built.parts), height.max(built.height + 1));
                ensure!(height <= limits::NESTING, "constants nest more than {} deep", limits::NESTING);
                ensure!(parts <= MOST_PARTS, "a constant has more than {MOST_PARTS} parts");
                Ok(built.id)
            };
            values.iter().map(build).collect::<Result<SmallVec<[ConstantId; 16]>>>()
        };
        let id = match code {
            STRING | DATA if ty.is_vector() && is_data_element(ty.scalar()) => {
                let lanes: SmallVec<[_; 16]> =
                    fields.0.iter().map(|&bits| self.pool.add_scalar(ty.scalar(), bits)).collect();
                self.pool.add_aggregate(types, ty, &lanes)?
            }
            STRING | C_STRING | DATA => {
                self.pool.add_elements(types, ty, fields.0.iter().copied().chain((code == C_STRING).then_some(0)))?
            }
            AGGREGATE => {
                let members = build_all(self, fields.0)?;
                self.pool.add_aggregate(types, ty, &members)?
            }
            _ => {
                let (operation, operands) = self.operation(ty, code, fields)?;
                let operands = build_all(self, &operands)?;
                self.pool.add_expression(types, ty, operation, &operands)?
            }
        };
        let built = Built { id, parts, height };
        self.memo.insert(value, built);
        Ok(built)
    }

    /// A constant expression's operation, and the value numbers of its operands.
    fn operation(&self, ty: Type, code: u64, mut fields: Fields<'_>) -> Result<(Instruction, SmallVec<[u64; 4]>)> {
        let mut operation = Instruction { ty, ..Instruction::new(Opcode::GetElementPtr, 0) };
        let mut plain = |opcode, operands: &[u64]| {
            operation.opcode = opcode;
            SmallVec::from_slice(operands)
        };
        let operands = match code {
            SELECT => plain(Opcode::Select, &fields.array::<3>()?),
            NEGATE => plain(Opcode::FNeg, &fields.array::<2>()?[1..]),
            EXTRACT_ELEMENT => {
                fields.array().map(|[_, vector, _, lane]| plain(Opcode::ExtractElement, &[vector, lane]))?
            }
            INSERT_ELEMENT => fields
                .array()
                .map(|[vector, element, _, lane]| plain(Opcode::InsertElement, &[vector, element, lane]))?,
            BINARY => {
                let [opcode, left, right] = fields.array()?;
                binary_operation(&mut operation, opcode, ty, fields.at(0))?;
                SmallVec::from_slice(&[left, right])
            }
            CAST => {
                let [opcode, _, operand] = fields.array()?;
                cast_operation(&mut operation, opcode, 0)?;
                SmallVec::from_slice(&[operand])
            }
            COMPARE => {
                let [_, left, right, predicate] = fields.array()?;
                comparison(&mut operation, predicate, 0)?;
                SmallVec::from_slice(&[left, right])
            }
            PLAIN_GEP | INBOUNDS_GEP | GEP_WITH_RANGE_INDEX | GEP_WITH_RANGE | GEP => {
                operation.source_type = self.index.ty(fields.next()?)?;
                operation.flags = pointer_flags(match code {
                    PLAIN_GEP | INBOUNDS_GEP => (code == INBOUNDS_GEP).into(),
                    GEP_WITH_RANGE_INDEX => fields.next()? & 1,
                    _ => fields.next()?,
                });
                if code == GEP_WITH_RANGE {
                    let bits = fields.next()?;
                    attributes::range(&mut fields, bits)?;
                }
                let [_, pointer] = fields.array()?;
                std::iter::once(pointer).chain(fields.0.as_chunks().0.iter().map(|&[_, index]| index)).collect()
            }
            _ => bail!("a constant of kind {code} and type `{}` is not supported", self.module.types.display(ty)),
        };
        Ok((operation, operands))
    }
}
