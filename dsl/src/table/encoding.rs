//! Fixed-size little-endian encodings, so that tables are plain bytes with no alignment and no relocations.

use std::marker::PhantomData;

use super::{Opcode, Properties};
use crate::types::{Flags, Relation, Type, TypeSet};

/// A value that always takes the same number of bytes in a table.
pub trait Encoded: Copy {
    /// That number.
    const SIZE: usize;

    /// Appends the value.
    fn write(self, bytes: &mut Vec<u8>);

    /// Takes a value off the front.
    fn read(bytes: &mut &[u8]) -> Self;
}

macro_rules! encode_integers {
    ($($integer:ty),*) => {$(
        impl Encoded for $integer {
            const SIZE: usize = size_of::<$integer>();

            fn write(self, bytes: &mut Vec<u8>) {
                bytes.extend(self.to_le_bytes());
            }

            #[inline(always)]
            fn read(bytes: &mut &[u8]) -> Self {
                let (value, rest) = bytes.split_first_chunk().expect("a table holds whole entries");
                *bytes = rest;
                Self::from_le_bytes(*value)
            }
        }
    )*};
}

encode_integers!(u8, u16, u32, u64, i64);

/// Encodes a type as an integer, given the conversion each way.
macro_rules! encode_as {
    ($($name:ty as $integer:ty: $to:expr, $from:expr;)*) => {$(
        impl $crate::table::Encoded for $name {
            const SIZE: usize = size_of::<$integer>();

            fn write(self, bytes: &mut Vec<u8>) {
                let to: fn($name) -> $integer = $to;
                to(self).write(bytes);
            }

            #[inline(always)]
            fn read(bytes: &mut &[u8]) -> Self {
                let from: fn($integer) -> $name = $from;
                from(<$integer>::read(bytes))
            }
        }
    )*};
}

const RELATIONS: [Relation; 6] =
    [Relation::Same, Relation::SameSize, Relation::SameLanes, Relation::Smaller, Relation::Element, Relation::Half];

encode_as! {
    bool as u8: u8::from, |byte| byte != 0;
    Type as u16: |ty| ty.0, Type;
    TypeSet as u32: |set| set.0, TypeSet;
    Opcode as u16: |opcode| opcode.0, Opcode;
    Flags as u16: |flags| flags.bits(), Flags::from_bits_retain;
    Properties as u16: |properties| properties.bits(), Properties::from_bits_retain;
    Relation as u8: |relation| relation as u8, |byte| RELATIONS[usize::from(byte)];
}

/// Declares structs whose fields are encoded one after another.
macro_rules! encoded_structs {
    ($($(#[$about:meta])* pub struct $name:ident { $($(#[$doc:meta])* pub $field:ident: $ty:ty,)* })*) => {$(
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name {
            $($(#[$doc])* pub $field: $ty,)*
        }

        impl $crate::table::Encoded for $name {
            const SIZE: usize = 0 $(+ <$ty as $crate::table::Encoded>::SIZE)*;

            fn write(self, bytes: &mut Vec<u8>) {
                $($crate::table::Encoded::write(self.$field, bytes);)*
            }

            #[inline(always)]
            fn read(bytes: &mut &[u8]) -> Self {
                $name { $($field: $crate::table::Encoded::read(bytes),)* }
            }
        }
    )*};
}

/// Declares enums that are encoded as a tag and the fields of the variant, padded to the size of the largest.
macro_rules! encoded_enums {
    ($($(#[$about:meta])* pub enum $name:ident {
        $($(#[$doc:meta])* $variant:ident $({ $($field:ident: $ty:ty),* })?,)*
    })*) => {$(
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($(#[$doc])* $variant $({ $($field: $ty),* })?,)*
        }

        const _: () = {
            use $crate::table::Encoded;

            enum Tag {
                $($variant,)*
            }

            impl Encoded for $name {
                const SIZE: usize = {
                    let mut largest = 0;
                    $(let size = 1 $($(+ <$ty as Encoded>::SIZE)*)?;
                    if size > largest {
                        largest = size;
                    })*
                    largest
                };

                fn write(self, bytes: &mut Vec<u8>) {
                    let end = bytes.len() + Self::SIZE;
                    match self {
                        $($name::$variant $({ $($field),* })? => {
                            bytes.push(Tag::$variant as u8);
                            $($($field.write(bytes);)*)?
                        })*
                    }
                    bytes.resize(end, 0);
                }

                #[inline(always)]
                fn read(bytes: &mut &[u8]) -> Self {
                    let (mut own, rest) = bytes.split_at(Self::SIZE);
                    *bytes = rest;
                    match u8::read(&mut own) {
                        $(tag if tag == Tag::$variant as u8 => {
                            $name::$variant $({ $($field: Encoded::read(&mut own)),* })?
                        })*
                        _ => unreachable!("a table holds only known tags"),
                    }
                }
            }
        };
    )*};
}

pub(super) use {encoded_enums, encoded_structs};

encoded_structs! {
    /// A run of entries in a [`Section`].
    #[derive(Default)]
    pub struct Run {
        pub start: u32,
        pub len: u16,
    }
}

/// An array in a table.
#[derive(Clone, Copy)]
pub struct Section<'t, T> {
    bytes: &'t [u8],
    entry: PhantomData<T>,
}

impl<'t, T: Encoded> Section<'t, T> {
    pub(super) const fn new(bytes: &'t [u8]) -> Self {
        Section { bytes, entry: PhantomData }
    }

    /// The entry at `index`.
    #[inline(always)]
    pub fn get(self, index: usize) -> T {
        let start = index as u32 as usize * T::SIZE;
        T::read(&mut &self.bytes[start..start + T::SIZE])
    }

    /// The entries of a run.
    #[inline]
    pub fn run(self, run: Run) -> Section<'t, T> {
        Section::new(&self.bytes[run.start as usize * T::SIZE..][..usize::from(run.len) * T::SIZE])
    }

    /// The number of entries.
    #[inline]
    pub fn len(self) -> usize {
        self.bytes.len() / T::SIZE
    }

    /// Whether there are no entries.
    pub fn is_empty(self) -> bool {
        self.bytes.is_empty()
    }

    /// The entries in order.
    #[inline]
    pub fn iter(self) -> impl ExactSizeIterator<Item = T> + Clone + use<'t, T> {
        self.bytes.chunks_exact(T::SIZE).map(
            #[inline(always)]
            |mut bytes| T::read(&mut bytes),
        )
    }

    /// The entries as they are encoded.
    #[inline]
    pub fn bytes(self) -> &'t [u8] {
        self.bytes
    }
}
