//! The structs, arrays and signatures of a module, and the size and alignment of every type.
//!
//! Bodies may mention new types while other threads read theirs, so the table only grows. Looking a type up takes
//! no lock.

use std::fmt;
use std::hash::BuildHasher;
use std::sync::{Mutex, PoisonError};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use crate::error::{Result, ensure};
use crate::layout::{Align, DataLayout};
use crate::limits;
use crate::types::{Type, TypeKind};

/// A function type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signature<'t> {
    /// The type of the result.
    pub result: Type,
    /// The types of the fixed parameters.
    pub parameters: &'t [Type],
    /// Whether more arguments may follow.
    pub variadic: bool,
}

/// What makes an interned type itself.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key<'t> {
    kind: TypeKind,
    /// An array's element or a function's result.
    inner: Type,
    /// An array's length, or 1 for a packed struct or a variadic function.
    number: u64,
    /// Fields or parameters.
    list: &'t [Type],
}

struct Entry {
    kind: TypeKind,
    inner: Type,
    number: u64,
    list: SmallVec<[Type; 4]>,
    offsets: Box<[u64]>,
    size: u64,
    align: Align,
    /// For a function, whether all that it takes and returns is.
    sized: bool,
    depth: u32,
    members: u32,
}

impl Entry {
    fn key(&self) -> Key<'_> {
        Key { kind: self.kind, inner: self.inner, number: self.number, list: &self.list }
    }
}

/// Answers every question about a module's types.
pub struct Types {
    layout: DataLayout,
    entries: boxcar::Vec<Entry>,
    interned: Mutex<HashTable<Type>>,
}

impl Types {
    pub(crate) fn new(layout: DataLayout) -> Self {
        Self { layout, entries: boxcar::Vec::new(), interned: Mutex::default() }
    }

    /// The layout that sizes and alignments follow.
    #[inline]
    pub fn layout(&self) -> &DataLayout {
        &self.layout
    }

    #[inline]
    fn entry(&self, ty: Type) -> &Entry {
        debug_assert!(ty.is_aggregate() || ty.kind() == TypeKind::Function);
        &self.entries[ty.table_index()]
    }

    /// The fields of a struct.
    #[inline]
    pub fn fields(&self, structure: Type) -> &[Type] {
        &self.entry(structure).list
    }

    /// The byte offset of each field of a struct.
    #[inline]
    pub fn field_offsets(&self, structure: Type) -> &[u64] {
        &self.entry(structure).offsets
    }

    /// Whether a struct has no padding.
    pub fn is_packed(&self, structure: Type) -> bool {
        self.entry(structure).number != 0
    }

    /// The element type of an array or a vector.
    #[inline]
    pub fn element(&self, ty: Type) -> Type {
        if ty.is_vector() { ty.scalar() } else { self.entry(ty).inner }
    }

    /// The number of fields or elements in a struct, an array or a vector; 0 for any other type.
    #[inline]
    pub fn length(&self, ty: Type) -> u64 {
        match ty.kind() {
            TypeKind::Struct => self.fields(ty).len() as u64,
            TypeKind::Array => self.entry(ty).number,
            _ => ty.lanes().unwrap_or(0).into(),
        }
    }

    /// The type of a field or element, if there is one at this index.
    #[inline]
    pub fn member(&self, ty: Type, index: u64) -> Option<Type> {
        match ty.kind() {
            TypeKind::Struct => self.fields(ty).get(usize::try_from(index).ok()?).copied(),
            _ => (index < self.length(ty)).then(|| self.element(ty)),
        }
    }

    /// The byte offset of a struct's field or an array's element.
    #[inline]
    pub fn member_offset(&self, aggregate: Type, index: u64) -> u64 {
        match aggregate.kind() {
            TypeKind::Struct => self.field_offsets(aggregate)[index as usize],
            _ => self.size(self.element(aggregate)).wrapping_mul(index),
        }
    }

    /// The parts of a function type.
    #[inline]
    pub fn signature(&self, function: Type) -> Signature<'_> {
        let entry = self.entry(function);
        Signature { result: entry.inner, parameters: &entry.list, variadic: entry.number != 0 }
    }

    /// Whether objects of this type can be in memory. Any other type has size 0 and alignment 1.
    #[inline]
    pub fn is_sized(&self, ty: Type) -> bool {
        ty.is_scalar_or_vector() || ty.is_aggregate() && self.entry(ty).sized
    }

    /// The bits in a value: 1 for `i1`, 12 for `<3 x i4>`, and padding included for an aggregate.
    #[inline]
    pub fn size_in_bits(&self, ty: Type) -> u64 {
        if ty.is_scalar_or_vector() { self.layout.bits(ty).into() } else { self.size(ty) * 8 }
    }

    /// The bytes that a store writes: 3 for `i24`.
    #[inline]
    pub fn store_size(&self, ty: Type) -> u64 {
        self.size_in_bits(ty).div_ceil(8)
    }

    /// The bytes from one array element to the next: 4 for `i24`. LLVM calls this the alloc size.
    #[inline]
    pub fn size(&self, ty: Type) -> u64 {
        if ty.is_scalar_or_vector() {
            self.layout.alignments(ty).0.round_up(self.layout.bits(ty).div_ceil(8).into())
        } else if ty.is_aggregate() {
            self.entry(ty).size
        } else {
            0
        }
    }

    /// The alignment that the ABI requires.
    #[inline]
    pub fn align(&self, ty: Type) -> Align {
        if ty.is_scalar_or_vector() {
            self.layout.alignments(ty).0
        } else if ty.is_aggregate() {
            self.entry(ty).align
        } else {
            Align::ONE
        }
    }

    /// The alignment of a variable that states none.
    pub fn preferred_align(&self, ty: Type) -> Align {
        match ty.kind() {
            TypeKind::Array => self.preferred_align(self.element(ty)),
            _ => self.layout.alignments(ty).1.max(self.align(ty)),
        }
    }

    /// Spells a type as IR does.
    pub fn display(&self, ty: Type) -> impl fmt::Display {
        fmt::from_fn(move |out| self.write(ty, out, &mut 256))
    }

    /// Shared members make a spelling exponentially long, so `budget` bounds how many are written.
    fn write(&self, ty: Type, out: &mut fmt::Formatter<'_>, budget: &mut u32) -> fmt::Result {
        *budget = budget.saturating_sub(1);
        match ty.kind() {
            TypeKind::Array => {
                write!(out, "[{} x ", self.length(ty))?;
                self.write(self.element(ty), out, budget)?;
                out.write_str("]")
            }
            TypeKind::Struct => {
                let (open, close) = if self.is_packed(ty) { ("<{ ", " }>") } else { ("{ ", " }") };
                out.write_str(open)?;
                self.write_list(self.fields(ty), out, budget)?;
                out.write_str(if self.fields(ty).is_empty() { close.trim_start() } else { close })
            }
            TypeKind::Function => {
                let Signature { result, parameters, variadic } = self.signature(ty);
                self.write(result, out, budget)?;
                out.write_str(" (")?;
                self.write_list(parameters, out, budget)?;
                out.write_str(match (variadic, parameters.is_empty()) {
                    (false, _) => ")",
                    (true, true) => "...)",
                    (true, false) => ", ...)",
                })
            }
            _ => write!(out, "{ty:?}"),
        }
    }

    fn write_list(&self, list: &[Type], out: &mut fmt::Formatter<'_>, budget: &mut u32) -> fmt::Result {
        for (index, &ty) in list.iter().enumerate() {
            out.write_str(if index == 0 { "" } else { ", " })?;
            if *budget == 0 {
                return out.write_str("…");
            }
            self.write(ty, out, budget)?;
        }
        Ok(())
    }

    /// The struct with these fields.
    pub fn structure(&self, fields: &[Type], packed: bool) -> Result<Type> {
        self.intern(Key { kind: TypeKind::Struct, inner: Type::VOID, number: packed.into(), list: fields })
    }

    /// The array of this element and length.
    pub fn array(&self, element: Type, length: u64) -> Result<Type> {
        self.intern(Key { kind: TypeKind::Array, inner: element, number: length, list: &[] })
    }

    /// The function type with this signature.
    pub fn function(&self, Signature { result, parameters, variadic }: Signature<'_>) -> Result<Type> {
        self.intern(Key { kind: TypeKind::Function, inner: result, number: variadic.into(), list: parameters })
    }

    /// Whether a function type takes or returns something without a size, such as metadata or a token.
    #[inline]
    pub(crate) fn needs_intrinsic(&self, function: Type) -> bool {
        !self.entry(function).sized
    }

    /// The members of a value at every depth, itself included, saturating.
    #[inline]
    pub(crate) fn members(&self, ty: Type) -> u32 {
        if ty.is_aggregate() { self.entry(ty).members } else { ty.lanes().unwrap_or(1) }
    }

    fn intern(&self, key: Key<'_>) -> Result<Type> {
        let hash = FxBuildHasher.hash_one(key);
        let mut interned = self.interned.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&known) = interned.find(hash, |&ty| self.entry(ty).key() == key) {
            return Ok(known);
        }
        let index = self.entries.push(self.describe(key)?);
        ensure!(index < limits::VALUES as usize, "the module has too many types");
        let ty = Type::new(key.kind, index as u32);
        interned.insert_unique(hash, ty, |&ty| FxBuildHasher.hash_one(self.entry(ty).key()));
        Ok(ty)
    }

    fn describe(&self, Key { kind, inner, number, list }: Key<'_>) -> Result<Entry> {
        let parts = || list.iter().copied().chain((kind != TypeKind::Struct).then_some(inner));
        let depth = 1 + parts().filter(|ty| ty.is_aggregate()).map(|ty| self.entry(ty).depth).max().unwrap_or(0);
        ensure!(depth <= limits::NESTING, "types nest more than {} deep", limits::NESTING);
        let mut entry = Entry {
            kind,
            inner,
            number,
            list: list.into(),
            offsets: Box::default(),
            size: 0,
            align: Align::ONE,
            sized: parts().all(|ty| self.is_sized(ty) || ty == Type::VOID),
            depth,
            members: 1,
        };
        if kind == TypeKind::Function {
            let passable = |ty: Type| !matches!(ty.kind(), TypeKind::Function | TypeKind::Label);
            ensure!(parts().all(passable) && !list.contains(&Type::VOID), "a function cannot have this type");
            return Ok(entry);
        }
        for ty in parts() {
            let storable = ty.is_scalar_or_vector() || ty.is_aggregate() || ty == Type::OPAQUE;
            ensure!(storable, "`{}` cannot be a member of an aggregate", self.display(ty));
        }
        if kind == TypeKind::Array {
            entry.size = self.size(inner).saturating_mul(number);
            entry.align = self.align(inner);
            entry.members = u64::from(self.members(inner)).saturating_mul(number).min(u32::MAX as u64 - 1) as u32 + 1;
        } else {
            self.place_fields(&mut entry);
        }
        ensure!(entry.size <= limits::TYPE_BYTES, "the type is larger than {} bytes", limits::TYPE_BYTES);
        Ok(entry)
    }

    fn place_fields(&self, entry: &mut Entry) {
        let packed = entry.number != 0;
        let mut offsets = Vec::with_capacity(entry.list.len());
        if !packed {
            entry.align = self.layout.alignments(Type::OPAQUE).0;
        }
        for &field in &entry.list {
            let align = if packed { Align::ONE } else { self.align(field) };
            let offset = align.round_up(entry.size);
            offsets.push(offset);
            entry.size = (offset + self.size(field)).min(limits::TYPE_BYTES + 1);
            entry.align = entry.align.max(align);
            entry.members = entry.members.saturating_add(self.members(field));
        }
        entry.size = entry.align.round_up(entry.size);
        entry.offsets = offsets.into();
    }
}
