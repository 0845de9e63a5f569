//! The data layout: how wide pointers are, and how scalars and vectors are aligned.

use std::num::NonZeroU8;

use smallvec::{SmallVec, smallvec};

use crate::error::{Error, Result, ensure};
use crate::module::Options;
use crate::types::{Type, TypeKind};

/// An alignment: a power of two, up to 4 GiB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Align(NonZeroU8);

impl Align {
    /// The alignment of every address.
    pub const ONE: Self = Self(NonZeroU8::MIN);

    /// The alignment of so many bytes, if there is one.
    #[inline]
    pub fn from_bytes(bytes: u64) -> Option<Self> {
        if bytes.is_power_of_two() { Self::from_log2(bytes.trailing_zeros().into()) } else { None }
    }

    /// The alignment with so many low zero bits, if there is one.
    #[inline]
    pub fn from_log2(log2: u64) -> Option<Self> {
        (log2 <= 32).then(|| Self(NonZeroU8::MIN.saturating_add(log2 as u8)))
    }

    /// The alignment in bytes.
    #[inline]
    pub fn bytes(self) -> u64 {
        1 << self.log2()
    }

    /// The number of low zero bits in an aligned address.
    #[inline]
    pub fn log2(self) -> u32 {
        u32::from(self.0.get() - 1)
    }

    /// Rounds an offset up to this alignment.
    #[inline]
    pub fn round_up(self, offset: u64) -> u64 {
        (offset + (self.bytes() - 1)) & !(self.bytes() - 1)
    }

    #[inline]
    pub(crate) fn checked(bytes: u64) -> Result<Self> {
        Self::from_bytes(bytes).ok_or_else(|| Error::new("an alignment must be a power of two, up to 4294967296"))
    }

    pub(crate) fn natural(bits: u64) -> Self {
        Self::from_bytes(bits.div_ceil(8).next_power_of_two()).unwrap_or(Self::ONE)
    }
}

/// The alignments of one width.
#[derive(Clone, Copy, Debug)]
struct Rule {
    bits: u32,
    required: Align,
    preferred: Align,
}

impl Rule {
    fn natural(bits: u32) -> Self {
        let align = Align::natural(bits.into());
        Self { bits, required: align, preferred: align }
    }
}

/// Rules in order of width.
type Rules = SmallVec<[Rule; 8]>;

#[derive(Clone, Copy, Debug)]
struct Pointer {
    address_space: u32,
    index_bits: u32,
    rule: Rule,
}

/// A parsed `target datalayout`. Only little-endian layouts are read.
#[derive(Clone, Debug)]
pub struct DataLayout {
    /// Address space 0 comes first, and stands for those that are missing.
    pointers: SmallVec<[Pointer; 8]>,
    integers: Rules,
    floats: Rules,
    vectors: Rules,
    aggregate: Rule,
    alloca_address_space: u32,
}

impl DataLayout {
    /// Parses a layout string. What it leaves out has LLVM's defaults.
    pub fn parse(text: &str) -> Result<Self> {
        let i64_rule = Rule { required: Align::natural(32), ..Rule::natural(64) };
        let mut layout = Self {
            pointers: smallvec![Pointer { address_space: 0, index_bits: 64, rule: Rule::natural(64) }],
            integers: smallvec![Rule::natural(8), Rule::natural(16), Rule::natural(32), i64_rule],
            floats: Rules::new(),
            vectors: Rules::new(),
            aggregate: Rule { required: Align::ONE, ..Rule::natural(64) },
            alloca_address_space: 0,
        };
        ensure!(text.len() <= 1024, "the data layout is longer than 1024 bytes");
        for part in text.split('-').filter(|part| !part.is_empty()) {
            ensure!(part != "E", "big-endian data layouts are not supported");
            layout.apply(part).ok_or_else(|| Error::new(format!("`{part}` is not valid in a data layout")))?;
        }
        Ok(layout)
    }

    fn apply(&mut self, part: &str) -> Option<()> {
        let (letter, rest) = part.split_at_checked(1)?;
        if matches!(letter, "e" | "m" | "n" | "s" | "F" | "G" | "P" | "S") {
            return Some(());
        }
        let number = |field: &str| if field.is_empty() { Some(0) } else { field.parse::<u32>().ok() };
        let numbers: SmallVec<[u32; 5]> = rest.split(':').map(number).collect::<Option<_>>()?;
        match letter {
            "p" => {
                let rule = parse_rule(&numbers[1..]).filter(|rule| matches!(rule.bits, 8 | 16 | 32 | 64))?;
                let index_bits = numbers.get(4).copied().unwrap_or(rule.bits);
                (1..=rule.bits).contains(&index_bits).then_some(())?;
                self.set_pointer(Pointer { address_space: numbers[0], index_bits, rule });
            }
            "i" => set_rule(&mut self.integers, parse_rule(&numbers)?),
            "f" => set_rule(&mut self.floats, parse_rule(&numbers)?),
            "v" => set_rule(&mut self.vectors, parse_rule(&numbers)?),
            "a" => self.aggregate = parse_rule(&numbers)?,
            "A" if numbers[0] <= crate::limits::ADDRESS_SPACE => self.alloca_address_space = numbers[0],
            _ => return None,
        }
        Some(())
    }

    fn set_pointer(&mut self, pointer: Pointer) {
        match self.pointers.iter_mut().find(|known| known.address_space == pointer.address_space) {
            Some(known) => *known = pointer,
            None => self.pointers.push(pointer),
        }
    }

    /// The layout of a module that states `own`.
    pub(crate) fn choose(own: &str, options: &Options<'_>) -> Result<Self> {
        let replace = own.is_empty() || options.replace_layout;
        let mut layout = Self::parse(if replace { options.default_layout } else { own })?;
        for &(address_space, bits) in options.pointer_bits {
            layout.set_pointer(Pointer { address_space, index_bits: bits, rule: Rule::natural(bits) });
        }
        Ok(layout)
    }

    #[inline]
    fn pointer(&self, address_space: u32) -> &Pointer {
        self.pointers.iter().find(|pointer| pointer.address_space == address_space).unwrap_or(&self.pointers[0])
    }

    /// The width of a pointer.
    #[inline]
    pub fn pointer_bits(&self, address_space: u32) -> u32 {
        self.pointer(address_space).rule.bits
    }

    /// The width in which `getelementptr` computes offsets.
    #[inline]
    pub fn index_bits(&self, address_space: u32) -> u32 {
        self.pointer(address_space).index_bits
    }

    /// The address space of an `alloca` that names none.
    pub fn alloca_address_space(&self) -> u32 {
        self.alloca_address_space
    }

    /// The bits in a scalar or a vector.
    #[inline]
    pub(crate) fn bits(&self, ty: Type) -> u32 {
        let scalar = if ty.has_pointers() { self.pointer_bits(ty.address_space()) } else { ty.scalar_bits() };
        scalar * ty.lanes().unwrap_or(1)
    }

    /// The required and the preferred alignment of a scalar, a vector or an empty aggregate.
    pub(crate) fn alignments(&self, ty: Type) -> (Align, Align) {
        let exact = |rules: &Rules| {
            let bits = self.bits(ty);
            rules.iter().copied().find(|rule| rule.bits == bits).unwrap_or_else(|| Rule::natural(bits))
        };
        let rule = match ty.kind() {
            TypeKind::Pointer => self.pointer(ty.address_space()).rule,
            TypeKind::Integer => {
                let widest = &self.integers[self.integers.len() - 1];
                *self.integers.iter().find(|rule| rule.bits >= ty.scalar_bits()).unwrap_or(widest)
            }
            TypeKind::Vector => exact(&self.vectors),
            _ if ty.is_float() => exact(&self.floats),
            _ => self.aggregate,
        };
        (rule.required, rule.preferred)
    }
}

fn parse_rule(numbers: &[u32]) -> Option<Rule> {
    let align = |bits: u32| Align::from_bytes(u64::from(bits / 8).max(1)).filter(|_| bits.is_multiple_of(8));
    let required = align(*numbers.get(1)?)?;
    let preferred = numbers.get(2).map_or(Some(required), |&bits| align(bits))?;
    Some(Rule { bits: numbers[0], required, preferred })
}

fn set_rule(rules: &mut Rules, rule: Rule) {
    match rules.binary_search_by_key(&rule.bits, |known| known.bits) {
        Ok(index) => rules[index] = rule,
        Err(index) => rules.insert(index, rule),
    }
}
