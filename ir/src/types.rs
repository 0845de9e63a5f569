//! A type in 32 bits. Scalars and vectors describe themselves; the rest index the module's [`Types`](crate::Types).

use std::fmt;

use crate::error::{Result, ensure};
use crate::limits;

/// What sort of type a [`Type`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum TypeKind {
    /// No value.
    Void,
    /// An integer of any width.
    Integer,
    /// A pointer into an address space.
    Pointer,
    /// IEEE binary16.
    Half,
    /// The 16-bit brain float.
    BFloat,
    /// IEEE binary32.
    Float,
    /// IEEE binary64.
    Double,
    /// IEEE binary128.
    Fp128,
    /// A struct. Its name is not kept: structs with the same fields are the same type.
    Struct,
    /// An array.
    Array,
    /// A function's signature.
    Function,
    /// A block, as an operand.
    Label,
    /// Metadata, as an argument of an intrinsic.
    Metadata,
    /// A token.
    Token,
    /// A struct without a body, which has no size.
    Opaque,
    /// A vector of integers, floats or pointers.
    Vector,
}

/// A type. Two types of one module are the same exactly when their handles are equal.
///
/// The handles of structs, arrays and functions mean nothing in another module, and their bits depend on the order
/// in which bodies were read.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Type(u32);

// From the low end: the scalar's kind, its width or address space, and the number of lanes (0 for a scalar).
// An interned type has its index in place of the last two.
const KIND_BITS: u32 = 4;
const LANE_SHIFT: u32 = 18;
const SCALAR_MASK: u32 = (1 << LANE_SHIFT) - 1;

#[allow(missing_docs)]
impl Type {
    pub const VOID: Self = Self::new(TypeKind::Void, 0);
    pub const I1: Self = Self::integer(1);
    pub const I8: Self = Self::integer(8);
    pub const I16: Self = Self::integer(16);
    pub const I32: Self = Self::integer(32);
    pub const I64: Self = Self::integer(64);
    pub const I128: Self = Self::integer(128);
    pub const HALF: Self = Self::new(TypeKind::Half, 16);
    pub const BFLOAT: Self = Self::new(TypeKind::BFloat, 16);
    pub const FLOAT: Self = Self::new(TypeKind::Float, 32);
    pub const DOUBLE: Self = Self::new(TypeKind::Double, 64);
    pub const FP128: Self = Self::new(TypeKind::Fp128, 128);
    pub const PTR: Self = Self::pointer(0);
    pub const LABEL: Self = Self::new(TypeKind::Label, 0);
    pub const METADATA: Self = Self::new(TypeKind::Metadata, 0);
    pub const TOKEN: Self = Self::new(TypeKind::Token, 0);
    pub const OPAQUE: Self = Self::new(TypeKind::Opaque, 0);
}

impl Type {
    pub(crate) const fn new(kind: TypeKind, payload: u32) -> Self {
        Self(kind as u32 | payload << KIND_BITS)
    }

    /// The integer type of a width from 1 to [`limits::INTEGER_BITS`].
    #[inline]
    pub const fn integer(bits: u32) -> Self {
        debug_assert!(bits >= 1 && bits <= limits::INTEGER_BITS);
        Self::new(TypeKind::Integer, bits)
    }

    /// The pointer type of an address space up to [`limits::ADDRESS_SPACE`].
    #[inline]
    pub const fn pointer(address_space: u32) -> Self {
        debug_assert!(address_space <= limits::ADDRESS_SPACE);
        Self::new(TypeKind::Pointer, address_space)
    }

    /// A vector of 1 to [`limits::VECTOR_LENGTH`] scalars.
    #[inline]
    pub const fn vector(element: Self, lanes: u32) -> Self {
        debug_assert!(element.is_scalar() && lanes >= 1 && lanes <= limits::VECTOR_LENGTH);
        Self(element.0 | lanes << LANE_SHIFT)
    }

    /// What sort of type this is.
    #[inline]
    pub const fn kind(self) -> TypeKind {
        if self.is_vector() { TypeKind::Vector } else { self.scalar_kind() }
    }

    /// The kind of a vector's elements, or of any other type itself.
    #[inline]
    pub const fn scalar_kind(self) -> TypeKind {
        match self.0 & 15 {
            0 => TypeKind::Void,
            1 => TypeKind::Integer,
            2 => TypeKind::Pointer,
            3 => TypeKind::Half,
            4 => TypeKind::BFloat,
            5 => TypeKind::Float,
            6 => TypeKind::Double,
            7 => TypeKind::Fp128,
            8 => TypeKind::Struct,
            9 => TypeKind::Array,
            10 => TypeKind::Function,
            11 => TypeKind::Label,
            12 => TypeKind::Metadata,
            13 => TypeKind::Token,
            14 => TypeKind::Opaque,
            _ => TypeKind::Vector,
        }
    }

    /// A vector's element type, or any other type itself.
    #[inline]
    pub const fn scalar(self) -> Self {
        if self.is_scalar_or_vector() { Self(self.0 & SCALAR_MASK) } else { self }
    }

    /// The length of a vector.
    #[inline]
    pub const fn lanes(self) -> Option<u32> {
        if self.is_vector() { Some(self.0 >> LANE_SHIFT) } else { None }
    }

    /// This scalar or vector with another element type.
    #[inline]
    pub const fn with_scalar(self, scalar: Self) -> Self {
        debug_assert!(self.is_scalar_or_vector() && scalar.is_scalar());
        Self(self.0 & !SCALAR_MASK | scalar.0)
    }

    /// The width of an integer or float, or of a vector's integers or floats. For pointers ask
    /// [`Types::size_in_bits`](crate::Types::size_in_bits).
    #[inline]
    pub const fn scalar_bits(self) -> u32 {
        debug_assert!(self.has_integers() || self.has_floats());
        (self.0 & SCALAR_MASK) >> KIND_BITS
    }

    /// The address space of a pointer, or of a vector's pointers.
    #[inline]
    pub const fn address_space(self) -> u32 {
        debug_assert!(self.has_pointers());
        (self.0 & SCALAR_MASK) >> KIND_BITS
    }

    /// Whether this is an integer or a vector of them.
    #[inline]
    pub const fn has_integers(self) -> bool {
        self.0 & 15 == TypeKind::Integer as u32
    }

    /// Whether this is a float or a vector of them.
    #[inline]
    pub const fn has_floats(self) -> bool {
        matches!(self.0 & 15, 3..=7)
    }

    /// Whether this is a pointer or a vector of them.
    #[inline]
    pub const fn has_pointers(self) -> bool {
        self.0 & 15 == TypeKind::Pointer as u32
    }

    /// Whether this is one integer.
    #[inline]
    pub const fn is_integer(self) -> bool {
        self.has_integers() && self.0 <= SCALAR_MASK
    }

    /// Whether this is one float, of any format.
    #[inline]
    pub const fn is_float(self) -> bool {
        self.has_floats() && self.0 <= SCALAR_MASK
    }

    /// Whether this is one pointer.
    #[inline]
    pub const fn is_pointer(self) -> bool {
        self.has_pointers() && self.0 <= SCALAR_MASK
    }

    /// Whether this is one integer, float or pointer.
    #[inline]
    pub const fn is_scalar(self) -> bool {
        self.is_scalar_or_vector() && self.0 <= SCALAR_MASK
    }

    /// Whether this is a vector.
    #[inline]
    pub const fn is_vector(self) -> bool {
        self.is_scalar_or_vector() && self.0 > SCALAR_MASK
    }

    /// Whether this is a scalar or a vector.
    #[inline]
    pub const fn is_scalar_or_vector(self) -> bool {
        matches!(self.0 & 15, 1..=7)
    }

    /// Whether this is a struct or an array.
    #[inline]
    pub const fn is_aggregate(self) -> bool {
        matches!(self.0 & 15, 8 | 9)
    }

    #[inline]
    pub(crate) fn checked_integer(bits: u64) -> Result<Self> {
        let widest = limits::INTEGER_BITS;
        ensure!((1..=widest.into()).contains(&bits), "an integer must have 1 to {widest} bits");
        Ok(Self::integer(bits as u32))
    }

    #[inline]
    pub(crate) fn checked_pointer(address_space: u64) -> Result<Self> {
        let highest = limits::ADDRESS_SPACE;
        ensure!(address_space <= highest.into(), "an address space must be at most {highest}");
        Ok(Self::pointer(address_space as u32))
    }

    #[inline]
    pub(crate) fn checked_vector(element: Self, lanes: u64) -> Result<Self> {
        let longest = limits::VECTOR_LENGTH;
        ensure!(element.is_scalar(), "a vector's elements must be integers, floats or pointers");
        ensure!((1..=longest.into()).contains(&lanes), "a vector must have 1 to {longest} elements");
        let most = limits::VECTOR_BITS;
        ensure!(
            !element.is_integer() || element.scalar_bits() * lanes as u32 <= most,
            "a vector can have at most {most} bits"
        );
        Ok(Self::vector(element, lanes as u32))
    }

    pub(crate) const fn table_index(self) -> usize {
        (self.0 >> KIND_BITS) as usize
    }
}

/// Scalars and vectors appear as in IR. [`Types::display`](crate::Types::display) spells out the others too.
impl fmt::Debug for Type {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind() {
            TypeKind::Integer => write!(out, "i{}", self.scalar_bits()),
            TypeKind::Pointer if *self == Self::PTR => out.write_str("ptr"),
            TypeKind::Pointer => write!(out, "ptr addrspace({})", self.address_space()),
            TypeKind::Vector => write!(out, "<{} x {:?}>", self.0 >> LANE_SHIFT, self.scalar()),
            kind => out.write_str(&format!("{kind:?}").to_lowercase()),
        }
    }
}
