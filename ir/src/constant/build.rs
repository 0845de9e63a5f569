//! Adds constants to a pool. Each is put in one canonical form, whichever way the input spells it.

use std::borrow::Cow;
use std::fmt::Write;

use super::{Constant, ConstantId, Constants, Span, Stored};
use crate::body::BlockId;
use crate::buffers::clear_with_room;
use crate::check::{Operands, check};
use crate::error::{Result, ensure};
use crate::instruction::{Instruction, Opcode};
use crate::module::GlobalId;
use crate::type_table::Types;
use crate::types::{Type, TypeKind};

/// Bytes as text, with `\XX` for each that is not UTF-8, so that different names stay different.
#[inline]
pub(crate) fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map(Cow::Borrowed).unwrap_or_else(|_| {
        let mut text = String::new();
        for chunk in bytes.utf8_chunks() {
            text.push_str(chunk.valid());
            chunk.invalid().iter().for_each(|byte| _ = write!(text, "\\{byte:02X}"));
        }
        Cow::Owned(text)
    })
}

/// Whether an array of this type can be [`Constant::Data`].
pub(crate) fn is_data_element(ty: Type) -> bool {
    (ty.is_integer() || ty.is_float()) && matches!(ty.scalar_bits(), 8 | 16 | 32 | 64)
}

fn span(start: usize, end: usize) -> Result<Span> {
    ensure!(u32::try_from(end).is_ok(), "the constants are too large");
    Ok(Span { start: start as u32, end: end as u32 })
}

impl Constants {
    /// Empties the pool, and makes room for about `count` constants.
    pub(crate) fn clear(&mut self, count: usize) {
        clear_with_room(&mut self.entries, count);
        self.parts.clear();
        self.words.clear();
        self.bytes.clear();
        self.text.clear();
        self.block_addresses.clear();
    }

    #[inline]
    fn add(&mut self, ty: Type, stored: Stored) -> ConstantId {
        self.entries.push((ty, stored));
        ConstantId(self.entries.len() as u32 - 1)
    }

    /// An integer or float of up to 64 bits, from the low bits of `bits`.
    #[inline]
    pub(crate) fn add_scalar(&mut self, ty: Type, bits: u64) -> ConstantId {
        let bits = bits & u64::MAX >> (64 - ty.scalar_bits());
        self.add(ty, if ty.has_integers() { Stored::Integer(bits) } else { Stored::Float(bits) })
    }

    /// An integer or float of any width, from its low words and the word that fills the rest.
    #[inline]
    pub(crate) fn add_words(&mut self, ty: Type, low: &[u64], fill: u64) -> Result<ConstantId> {
        let bits = ty.scalar_bits();
        if bits <= 64 {
            return Ok(self.add_scalar(ty, low.first().copied().unwrap_or(fill)));
        }
        let start = self.words.len();
        self.words.extend(low.iter().copied().chain(std::iter::repeat(fill)).take(bits.div_ceil(64) as usize));
        let end = self.words.len();
        self.words[end - 1] &= u64::MAX >> (bits.wrapping_neg() % 64);
        Ok(self.add(ty, Stored::Wide(span(start, end)?)))
    }

    /// An integer of any width, sign-extended from 64 bits.
    #[inline]
    pub(crate) fn add_signed(&mut self, ty: Type, value: i64) -> Result<ConstantId> {
        if ty.scalar_bits() <= 64 {
            return Ok(self.add_scalar(ty, value as u64));
        }
        self.add_words(ty, &[value as u64], (value >> 63) as u64)
    }

    pub(crate) fn add_zero(&mut self, ty: Type) -> Result<ConstantId> {
        if ty.is_integer() || ty.is_float() { self.add_signed(ty, 0) } else { self.add_blank(ty, Stored::Zero) }
    }

    pub(crate) fn add_undef(&mut self, ty: Type) -> Result<ConstantId> {
        self.add_blank(ty, Stored::Undef)
    }

    pub(crate) fn add_poison(&mut self, ty: Type) -> Result<ConstantId> {
        self.add_blank(ty, Stored::Poison)
    }

    fn add_blank(&mut self, ty: Type, stored: Stored) -> Result<ConstantId> {
        ensure!(ty.is_scalar_or_vector() || ty.is_aggregate() || ty == Type::TOKEN, "`{ty:?}` has no constants");
        Ok(self.add(ty, stored))
    }

    #[inline]
    pub(crate) fn add_global(&mut self, ty: Type, global: GlobalId) -> ConstantId {
        self.add(ty, Stored::Global(global))
    }

    pub(crate) fn add_block_address(&mut self, ty: Type, function: GlobalId, block: BlockId) -> Result<ConstantId> {
        ensure!(ty.is_pointer(), "a `blockaddress` is a pointer");
        let id = self.add(ty, Stored::BlockAddress(function, block));
        self.block_addresses.push(id);
        Ok(id)
    }

    /// The block of each `blockaddress`, for a reader that learns it later.
    pub(crate) fn resolve_blocks(&mut self, mut resolve: impl FnMut(BlockId) -> Result<BlockId>) -> Result<()> {
        for id in &self.block_addresses {
            if let Stored::BlockAddress(_, block) = &mut self.entries[id.index()].1 {
                *block = resolve(*block)?;
            }
        }
        Ok(())
    }

    /// A vector with `element` in every lane.
    pub(crate) fn add_splat(&mut self, types: &Types, ty: Type, element: ConstantId) -> Result<ConstantId> {
        ensure!(ty.is_vector() && self.type_of(element) == ty.scalar(), "the splat is not a `{}`", types.display(ty));
        match self.get(element) {
            _ if self.is_zero(element) => self.add_zero(ty),
            Constant::Undef => self.add_undef(ty),
            Constant::Poison => self.add_poison(ty),
            Constant::Integer(_) | Constant::Float(_) | Constant::Wide(_) => Ok(self.add(ty, Stored::Splat(element))),
            _ => {
                let members = self.add_parts(std::iter::repeat_n(element, types.length(ty) as usize))?;
                Ok(self.add(ty, Stored::Aggregate(members)))
            }
        }
    }

    fn is_zero(&self, id: ConstantId) -> bool {
        match self.get(id) {
            Constant::Integer(0) | Constant::Float(0) | Constant::Zero => true,
            Constant::Wide(words) => words.iter().all(|&word| word == 0),
            _ => false,
        }
    }

    fn add_parts(&mut self, parts: impl Iterator<Item = ConstantId>) -> Result<Span> {
        let start = self.parts.len();
        self.parts.extend(parts);
        span(start, self.parts.len())
    }

    /// A struct, an array or a vector, from each of its members.
    pub(crate) fn add_aggregate(&mut self, types: &Types, ty: Type, members: &[ConstantId]) -> Result<ConstantId> {
        let (length, name) = (types.length(ty), || types.display(ty));
        ensure!(ty.is_aggregate() || ty.is_vector(), "`{}` has no members", name());
        ensure!(members.len() as u64 == length, "`{}` has {length} members, not {}", name(), members.len());
        for (index, &member) in members.iter().enumerate() {
            let found = self.type_of(member);
            let fits = types.member(ty, index as u64) == Some(found);
            ensure!(fits, "member {index} of `{}` cannot be a `{}`", name(), types.display(found));
        }
        let Some(&first) = members.first() else { return self.add_zero(ty) };
        if ty.is_vector() && members[1..].iter().all(|&member| self.get(member) == self.get(first)) {
            return self.add_splat(types, ty, first);
        }
        if members.iter().all(|&member| self.is_zero(member)) {
            return self.add_zero(ty);
        }
        if ty.kind() == TypeKind::Array && is_data_element(self.type_of(first)) {
            let bits = |&member: &ConstantId| match self.get(member) {
                Constant::Integer(bits) | Constant::Float(bits) => Some(bits),
                _ => None,
            };
            if let Some(elements) = members.iter().map(bits).collect::<Option<Vec<u64>>>() {
                return self.add_elements(types, ty, elements.into_iter());
            }
        }
        let members = self.add_parts(members.iter().copied())?;
        Ok(self.add(ty, Stored::Aggregate(members)))
    }

    /// An array of plain integers or floats, from the bits of each.
    pub(crate) fn add_elements(
        &mut self,
        types: &Types,
        ty: Type,
        elements: impl Iterator<Item = u64>,
    ) -> Result<ConstantId> {
        let plain = ty.kind() == TypeKind::Array && is_data_element(types.element(ty));
        ensure!(plain, "`{}` is not an array of numbers", types.display(ty));
        let width = types.element(ty).scalar_bits() as usize / 8;
        let start = self.bytes.len();
        match width {
            1 => self.bytes.extend(elements.map(|bits| bits as u8)),
            _ => elements.for_each(|bits| self.bytes.extend_from_slice(&bits.to_le_bytes()[..width])),
        }
        let (length, count) = (types.length(ty), (self.bytes.len() - start) / width);
        ensure!(count as u64 == length, "`{}` has {length} members, not {count}", types.display(ty));
        if self.bytes[start..].iter().all(|&byte| byte == 0) {
            self.bytes.truncate(start);
            return self.add_zero(ty);
        }
        Ok(self.add(ty, Stored::Data(span(start, self.bytes.len())?)))
    }

    /// Forgets the scalars from `first` on, which nothing may refer to.
    pub(crate) fn truncate(&mut self, first: ConstantId) {
        self.entries.truncate(first.index());
    }

    /// What `operation` gives for constant operands, which must be a `ty`.
    pub(crate) fn add_expression(
        &mut self,
        types: &Types,
        ty: Type,
        mut operation: Instruction,
        operands: &[ConstantId],
    ) -> Result<ConstantId> {
        check(types, &mut operation, &ConstantOperands { pool: self, ids: operands })?;
        let found = operation.ty;
        ensure!(found == ty, "the expression is a `{}`, not a `{}`", types.display(found), types.display(ty));
        // Typed pointers needed casts and indices that leave the address as it is.
        let Instruction { opcode, predicate, flags, source_type, .. } = operation;
        let unchanged = matches!(opcode, Opcode::BitCast | Opcode::GetElementPtr)
            && self.type_of(operands[0]) == ty
            && operands[1..].iter().all(|&index| self.is_zero(index));
        if unchanged {
            return Ok(operands[0]);
        }
        let (flags, operands) = (flags.bits() as u16, self.add_parts(operands.iter().copied())?);
        Ok(self.add(ty, Stored::Expression { opcode, predicate, flags, source_type, operands }))
    }

    fn add_text(&mut self, bytes: &[u8]) -> Result<Span> {
        let start = self.text.len();
        self.text.push_str(&text_of(bytes));
        span(start, self.text.len())
    }

    pub(crate) fn add_asm(&mut self, text: &[u8], constraints: &[u8], side_effects: bool) -> Result<ConstantId> {
        let (text, constraints_end) = (self.add_text(text)?, self.add_text(constraints)?.end);
        Ok(self.add(Type::PTR, Stored::InlineAsm { side_effects, text, constraints_end }))
    }

    pub(crate) fn add_metadata(&mut self, text: &[u8]) -> Result<ConstantId> {
        let text = self.add_text(text)?;
        Ok(self.add(Type::METADATA, Stored::Metadata(text)))
    }
}

struct ConstantOperands<'c> {
    pool: &'c Constants,
    ids: &'c [ConstantId],
}

impl Operands for ConstantOperands<'_> {
    fn count(&self) -> usize {
        self.ids.len()
    }

    fn ty(&self, index: usize) -> Type {
        self.pool.type_of(self.ids[index])
    }

    fn integer(&self, index: usize) -> Option<u64> {
        self.pool.integer(self.ids[index])
    }

    fn path(&self) -> &[u32] {
        &[]
    }
}
