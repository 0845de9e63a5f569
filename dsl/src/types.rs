//! The types of values, sets of them, and the flags of nodes.

use std::fmt;

/// The type of a value: an integer of any width, a float, or a few lanes packed in one register.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Type(pub(crate) u16);

/// The name, the bits and the lane type of each type that has a name, in the order of the prelude's codes.
const NAMED: [(&str, u8, Type); ODD as usize] = [
    ("untyped", 0, Type::VOID),
    ("i1", 1, Type::I1),
    ("i8", 8, Type::I8),
    ("i16", 16, Type::I16),
    ("i32", 32, Type::I32),
    ("i64", 64, Type::I64),
    ("i128", 128, Type::I128),
    ("f16", 16, Type::F16),
    ("bf16", 16, Type::BF16),
    ("f32", 32, Type::F32),
    ("f64", 64, Type::F64),
    ("v4i8", 32, Type::I8),
    ("v2i16", 32, Type::I16),
    ("v2f16", 32, Type::F16),
    ("v2bf16", 32, Type::BF16),
    ("v2f32", 64, Type::F32),
];

/// Any other integer has this code plus its width.
const ODD: u16 = 16;

impl Type {
    pub const VOID: Type = Type(0);
    pub const I1: Type = Type(1);
    pub const I8: Type = Type(2);
    pub const I16: Type = Type(3);
    pub const I32: Type = Type(4);
    pub const I64: Type = Type(5);
    pub const I128: Type = Type(6);
    pub const F16: Type = Type(7);
    pub const BF16: Type = Type(8);
    pub const F32: Type = Type(9);
    pub const F64: Type = Type(10);
    pub const V4I8: Type = Type(11);
    pub const V2I16: Type = Type(12);
    pub const V2F16: Type = Type(13);
    pub const V2BF16: Type = Type(14);
    pub const V2F32: Type = Type(15);

    /// The widest integer.
    pub const MAX_BITS: u32 = (u16::MAX - ODD) as u32;

    /// The integer of 1 to [`Type::MAX_BITS`] bits.
    #[inline]
    pub const fn int(bits: u32) -> Type {
        match bits {
            1 => Type::I1,
            8 => Type::I8,
            16 => Type::I16,
            32 => Type::I32,
            64 => Type::I64,
            128 => Type::I128,
            _ => Type(ODD + bits as u16),
        }
    }

    /// The type that fills a register with lanes of this one, if there is one.
    #[inline]
    pub fn packed(self) -> Option<Type> {
        (Type::V4I8.0..=Type::V2F32.0).map(Type).find(|packed| packed.lane() == self)
    }

    /// Its number in the tables. The types that have a name come first, from 0.
    #[inline]
    pub fn code(self) -> usize {
        self.0.into()
    }

    /// The bits in a value.
    #[inline]
    pub fn bits(self) -> u32 {
        NAMED.get(usize::from(self.0)).map_or_else(|| u32::from(self.0 - ODD), |named| u32::from(named.1))
    }

    /// The type of a lane. A scalar is its own lane.
    #[inline]
    pub fn lane(self) -> Type {
        NAMED.get(usize::from(self.0)).map_or(self, |named| named.2)
    }

    /// The number of lanes.
    #[inline]
    pub fn lanes(self) -> u32 {
        if self.is_packed() { self.bits() / self.lane().bits() } else { 1 }
    }

    /// Whether it is a scalar integer.
    #[inline]
    pub fn is_int(self) -> bool {
        TypeSet::INTS.contains(self)
    }

    /// Whether it is a scalar float.
    #[inline]
    pub fn is_float(self) -> bool {
        TypeSet::FLOATS.contains(self)
    }

    /// Whether it has several lanes.
    #[inline]
    pub fn is_packed(self) -> bool {
        TypeSet::PACKED.contains(self)
    }

    /// Ones in all its bits, up to the 128th.
    #[inline]
    pub fn mask(self) -> u128 {
        u128::MAX.checked_shr(128u32.saturating_sub(self.bits())).unwrap_or(0)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match NAMED.get(usize::from(self.0)) {
            Some(named) => formatter.write_str(named.0),
            None => write!(formatter, "i{}", self.bits()),
        }
    }
}

impl fmt::Debug for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// A set of types. The integer widths without a name are in it or out of it together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TypeSet(pub(crate) u32);

impl TypeSet {
    pub const EMPTY: TypeSet = TypeSet(0);
    /// The integer widths without a name.
    pub const ODD: TypeSet = TypeSet(1 << ODD);
    pub const INTS: TypeSet = TypeSet(0b111_1110 | TypeSet::ODD.0);
    pub const FLOATS: TypeSet = TypeSet(0b1111 << Type::F16.0);
    pub const PACKED: TypeSet = TypeSet(0b1_1111 << Type::V4I8.0);
    pub const ALL: TypeSet = TypeSet((2 << ODD) - 1);

    /// The smallest set that holds `ty`.
    #[inline]
    pub fn of(ty: Type) -> TypeSet {
        TypeSet(1 << ty.0.min(ODD))
    }

    #[inline]
    pub fn contains(self, ty: Type) -> bool {
        self.intersects(TypeSet::of(ty))
    }

    #[inline]
    pub fn intersects(self, other: TypeSet) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_subset(self, other: TypeSet) -> bool {
        self.0 & !other.0 == 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The members, with the odd widths counted as one.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Its type, if it holds exactly one.
    pub fn single(self) -> Option<Type> {
        self.named().next().filter(|_| self.len() == 1)
    }

    /// The members that have a name.
    pub fn named(self) -> impl DoubleEndedIterator<Item = Type> + Clone {
        (0..ODD).map(Type).filter(move |&ty| self.contains(ty))
    }

    #[must_use]
    pub fn without(self, other: TypeSet) -> TypeSet {
        TypeSet(self.0 & !other.0)
    }
}

impl std::ops::BitAnd for TypeSet {
    type Output = TypeSet;

    fn bitand(self, other: TypeSet) -> TypeSet {
        TypeSet(self.0 & other.0)
    }
}

impl std::ops::BitOr for TypeSet {
    type Output = TypeSet;

    fn bitor(self, other: TypeSet) -> TypeSet {
        TypeSet(self.0 | other.0)
    }
}

impl FromIterator<Type> for TypeSet {
    fn from_iter<I: IntoIterator<Item = Type>>(types: I) -> TypeSet {
        types.into_iter().fold(TypeSet::EMPTY, |set, ty| set | TypeSet::of(ty))
    }
}

impl fmt::Display for TypeSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = *self;
        let mut names = Vec::new();
        for (group, name) in [(TypeSet::INTS, "an integer"), (TypeSet::FLOATS, "a float")] {
            if group.is_subset(rest) {
                names.push(name.to_owned());
                rest = rest.without(group);
            }
        }
        names.extend(rest.named().map(|ty| ty.to_string()));
        names.extend(rest.intersects(TypeSet::ODD).then(|| "an integer of odd width".to_owned()));
        formatter.write_str(&names.join(" or "))
    }
}

/// How one type must stand to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Relation {
    Same,
    SameSize,
    SameLanes,
    Smaller,
    /// The first is the lane type of the second.
    Element,
    /// The first is the integer of half the width of the second.
    Half,
}

impl Relation {
    /// Whether `first` stands in this relation to `second`.
    pub fn holds(self, first: Type, second: Type) -> bool {
        match self {
            Relation::Same => first == second,
            Relation::SameSize => first.bits() == second.bits(),
            Relation::SameLanes => first.lanes() == second.lanes(),
            Relation::Smaller => first.bits() < second.bits(),
            Relation::Element => second.is_packed() && first == second.lane(),
            Relation::Half => first.is_int() && second.is_int() && 2 * first.bits() == second.bits(),
        }
    }
}

/// The words between two types in "i32 would have to be ... i16".
impl fmt::Display for Relation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Relation::Same => "the same as",
            Relation::SameSize => "the same size as",
            Relation::SameLanes => "of as many lanes as",
            Relation::Smaller => "narrower than",
            Relation::Element => "a lane of",
            Relation::Half => "half as wide as",
        })
    }
}

bitflags::bitflags! {
    /// What a node promises or permits, as in LLVM IR. The flags are part of its identity.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub struct Flags: u16 {
        const NSW = 1 << 0;
        const NUW = 1 << 1;
        const EXACT = 1 << 2;
        const DISJOINT = 1 << 3;
        const NNEG = 1 << 4;
        const NNAN = 1 << 5;
        const NINF = 1 << 6;
        const NSZ = 1 << 7;
        const ARCP = 1 << 8;
        const CONTRACT = 1 << 9;
        const AFN = 1 << 10;
        const REASSOC = 1 << 11;
        /// On an `add`: the first operand is a pointer, and the sum points into the same object. Rules cannot see
        /// or keep this flag, so it serves the passes that run before them.
        const POINTER = 1 << 12;
        /// With `POINTER`: the sum may lie outside the object, until a later step brings it back.
        const MAY_STRAY = 1 << 13;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn types_know_their_shape() {
        assert_eq!((Type::int(24).bits(), Type::int(24).to_string()), (24, "i24".to_owned()));
        assert_eq!((Type::V4I8.lanes(), Type::V4I8.lane()), (4, Type::I8));
        assert_eq!((Type::BF16.packed(), Type::I32.packed()), (Some(Type::V2BF16), None));
        assert_eq!((Type::I1.mask(), Type::int(256).mask(), Type::VOID.mask()), (1, u128::MAX, 0));
    }

    #[test]
    fn odd_widths_share_one_member() {
        assert!(TypeSet::of(Type::int(24)).contains(Type::int(256)));
        assert_eq!(TypeSet::ODD.single(), None);
        assert_eq!((TypeSet::INTS | TypeSet::of(Type::F32)).to_string(), "an integer or f32");
    }
}
