//! The attributes that matter to a back end. The readers accept and drop the others.

use std::borrow::Cow;

use bitflags::bitflags;

use crate::error::{Error, Result};
use crate::layout::Align;
use crate::types::Type;

/// A calling convention, by LLVM's number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CallingConvention(pub u16);

#[allow(missing_docs)]
impl CallingConvention {
    pub const C: Self = Self(0);
    pub const FAST: Self = Self(8);
    pub const COLD: Self = Self(9);
    pub const PTX_KERNEL: Self = Self(71);
    pub const PTX_DEVICE: Self = Self(72);
    pub const SPIR_FUNCTION: Self = Self(75);
    pub const SPIR_KERNEL: Self = Self(76);
}

bitflags! {
    /// Facts about a parameter, an argument or a result.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct ParameterFlags: u16 {
        /// `signext`
        const SIGN_EXTEND = 1;
        /// `zeroext`
        const ZERO_EXTEND = 1 << 1;
        /// `byval`, of [`ParameterAttributes::pointee`].
        const BY_VALUE = 1 << 2;
        /// `sret`, of [`ParameterAttributes::pointee`].
        const STRUCT_RETURN = 1 << 3;
        /// `noalias`
        const NO_ALIAS = 1 << 4;
        /// `readonly` or `readnone`
        const NO_WRITE = 1 << 5;
        /// `writeonly` or `readnone`
        const NO_READ = 1 << 6;
        /// `captures(none)` or `nocapture`
        const NO_CAPTURE = 1 << 7;
        /// `nonnull`
        const NON_NULL = 1 << 8;
        /// `"nvvm.grid_constant"`
        const GRID_CONSTANT = 1 << 9;
        /// Annotated as `rdoimage`.
        const READ_ONLY_IMAGE = 1 << 10;
        /// Annotated as `wroimage`.
        const WRITE_ONLY_IMAGE = 1 << 11;
        /// Annotated as `rdwrimage`.
        const READ_WRITE_IMAGE = 1 << 12;
        /// Annotated as `sampler`.
        const SAMPLER = 1 << 13;
    }
}

/// The values from `start` up to but without `end`, wrapping round in the integer's width. Ranges of integers wider
/// than 64 bits are dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ValueRange {
    /// The first value, zero-extended.
    pub start: u64,
    /// One past the last value, zero-extended. It differs from `start`.
    pub end: u64,
}

impl ValueRange {
    pub(crate) fn new(start: u64, end: u64, bits: u32) -> Option<Self> {
        let mask = u64::MAX.checked_shr(64u32.checked_sub(bits)?)?;
        Some(Self { start: start & mask, end: end & mask }).filter(|range| range.start != range.end)
    }
}

/// The attributes of a parameter, an argument or a result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ParameterAttributes {
    /// The attributes that are present or absent.
    pub flags: ParameterFlags,
    /// `align`: of the memory that a pointer points to.
    pub align: Option<Align>,
    /// `alignstack`, or the legacy `!callalign` or `align` annotation: of the parameter itself.
    pub stack_align: Option<Align>,
    /// The type of `byval`, `sret` or `elementtype`, else void.
    pub pointee: Type,
    /// `range`, or a call's `!range`.
    pub range: Option<ValueRange>,
}

impl ParameterAttributes {
    /// No attributes.
    pub const NONE: Self =
        Self { flags: ParameterFlags::empty(), align: None, stack_align: None, pointee: Type::VOID, range: None };

    /// The type that is passed by value, if this is `byval`.
    #[inline]
    pub fn by_value(&self) -> Option<Type> {
        self.flags.contains(ParameterFlags::BY_VALUE).then_some(self.pointee)
    }

    /// Adds an attribute that is only a keyword, and says whether it is one.
    #[inline]
    pub(crate) fn add_keyword(&mut self, word: &[u8]) -> bool {
        self.flags |= match word {
            b"signext" => ParameterFlags::SIGN_EXTEND,
            b"zeroext" => ParameterFlags::ZERO_EXTEND,
            b"noalias" => ParameterFlags::NO_ALIAS,
            b"readonly" => ParameterFlags::NO_WRITE,
            b"writeonly" => ParameterFlags::NO_READ,
            b"readnone" => ParameterFlags::NO_READ | ParameterFlags::NO_WRITE,
            b"nocapture" => ParameterFlags::NO_CAPTURE,
            b"nonnull" => ParameterFlags::NON_NULL,
            b"noundef" | b"immarg" | b"returned" | b"inreg" | b"nest" | b"nofree" | b"noext" | b"writable"
            | b"dead_on_unwind" | b"allocalign" | b"allocptr" | b"swiftself" | b"swifterror" | b"swiftasync"
            | b"nofreeobj" => ParameterFlags::empty(),
            _ => return false,
        };
        true
    }

    pub(crate) fn add_string(&mut self, key: &[u8]) {
        if key == b"nvvm.grid_constant" {
            self.flags |= ParameterFlags::GRID_CONSTANT;
        }
    }

    /// The entry for the result (0) or a parameter (from 1), in a list that starts at `first` and ends `list`.
    #[inline]
    pub(crate) fn slot(list: &mut Vec<Self>, first: usize, index: usize) -> &mut Self {
        if list.len() <= first + index {
            list.resize(first + index + 1, Self::NONE);
        }
        &mut list[first + index]
    }
}

bitflags! {
    /// Facts about a function or a call.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct FunctionFlags: u16 {
        /// `convergent`
        const CONVERGENT = 1;
        /// `noreturn`
        const NO_RETURN = 1 << 1;
        /// `nounwind`
        const NO_UNWIND = 1 << 2;
        /// `willreturn`
        const WILL_RETURN = 1 << 3;
        /// `speculatable`
        const SPECULATABLE = 1 << 4;
        /// `noinline`
        const NO_INLINE = 1 << 5;
        /// `alwaysinline`
        const ALWAYS_INLINE = 1 << 6;
        /// `optnone`
        const OPTIMISE_NONE = 1 << 7;
        /// `optsize` or `minsize`
        const OPTIMISE_SIZE = 1 << 8;
        /// `strictfp`
        const STRICT_FP = 1 << 9;
        /// `nosync`
        const NO_SYNC = 1 << 10;
        /// `nobuiltin`
        const NO_BUILTIN = 1 << 11;
    }
}

bitflags! {
    /// What may be done to some memory.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Access: u8 {
        /// It may be read.
        const READ = 1;
        /// It may be written.
        const WRITE = 2;
    }
}

/// `memory(...)`, or the older `readnone`, `argmemonly` and the like. The default allows everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemoryEffects {
    /// Through pointer arguments.
    pub arguments: Access,
    /// To memory that the module cannot name.
    pub inaccessible: Access,
    /// To all other memory.
    pub other: Access,
}

impl MemoryEffects {
    /// The same access everywhere.
    pub const fn everywhere(access: Access) -> Self {
        Self { arguments: access, inaccessible: access, other: access }
    }

    /// What may be done to any memory at all.
    #[inline]
    pub fn any(self) -> Access {
        self.arguments | self.inaccessible | self.other
    }

    /// What both allow.
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        Self {
            arguments: self.arguments & other.arguments,
            inaccessible: self.inaccessible & other.inaccessible,
            other: self.other & other.other,
        }
    }
}

impl Default for MemoryEffects {
    fn default() -> Self {
        Self::everywhere(Access::all())
    }
}

/// What happens to a subnormal number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DenormalKind {
    /// It is kept.
    #[default]
    Ieee,
    /// It becomes a zero of the same sign.
    PreserveSign,
    /// It becomes positive zero.
    PositiveZero,
    /// It is not known until run time.
    Dynamic,
}

/// What happens to subnormal results and operands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DenormalMode {
    /// For results.
    pub output: DenormalKind,
    /// For operands.
    pub input: DenormalKind,
}

impl DenormalMode {
    /// Parses `OUTPUT[,INPUT]`, as in `"denormal-fp-math"="preserve-sign,ieee"`.
    pub fn parse(text: &str) -> Option<Self> {
        let (output, input) = text.split_once(',').unwrap_or((text, text));
        Some(Self { output: DenormalKind::parse(output.as_bytes())?, input: DenormalKind::parse(input.as_bytes())? })
    }
}

impl DenormalKind {
    pub(crate) fn parse(word: &[u8]) -> Option<Self> {
        Some(match word {
            b"ieee" | b"" => Self::Ieee,
            b"preserve-sign" | b"preservesign" => Self::PreserveSign,
            b"positive-zero" | b"positivezero" => Self::PositiveZero,
            b"dynamic" => Self::Dynamic,
            _ => return None,
        })
    }
}

/// The attributes of a function as a whole.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FunctionAttributes<'a> {
    /// The attributes that are present or absent.
    pub flags: FunctionFlags,
    /// The memory that it may touch.
    pub memory: MemoryEffects,
    /// `"denormal-fp-math"`, or the general mode of `denormal_fpenv`.
    pub denormal: Option<DenormalMode>,
    /// `"denormal-fp-math-f32"`, or the `float` mode of `denormal_fpenv`. Without it `denormal` applies to `float`.
    pub denormal_f32: Option<DenormalMode>,
    /// The other string attributes, as keys and values. A later one overrides an earlier one.
    pub strings: Vec<(Cow<'a, str>, Cow<'a, str>)>,
}

impl<'a> FunctionAttributes<'a> {
    /// The value of a string attribute such as `"target-cpu"` or `"nvvm.maxntid"`; empty if it has only a key.
    pub fn string(&self, key: &str) -> Option<&str> {
        self.strings.iter().rev().find(|(known, _)| known == key).map(|(_, value)| &**value)
    }

    /// Adds an attribute that is only a keyword, and says whether it is one that is kept.
    pub(crate) fn add_keyword(&mut self, word: &[u8]) -> bool {
        let (all, none) = (Access::all(), Access::empty());
        let allowed = match word {
            b"readnone" => MemoryEffects::everywhere(none),
            b"readonly" => MemoryEffects::everywhere(Access::READ),
            b"writeonly" => MemoryEffects::everywhere(Access::WRITE),
            b"argmemonly" => MemoryEffects { arguments: all, inaccessible: none, other: none },
            b"inaccessiblememonly" => MemoryEffects { arguments: none, inaccessible: all, other: none },
            b"inaccessiblemem_or_argmemonly" => MemoryEffects { arguments: all, inaccessible: all, other: none },
            _ => return self.add_flag(word),
        };
        self.memory = self.memory.intersection(allowed);
        true
    }

    fn add_flag(&mut self, word: &[u8]) -> bool {
        self.flags |= match word {
            b"convergent" => FunctionFlags::CONVERGENT,
            b"noreturn" => FunctionFlags::NO_RETURN,
            b"nounwind" => FunctionFlags::NO_UNWIND,
            b"willreturn" => FunctionFlags::WILL_RETURN,
            b"speculatable" => FunctionFlags::SPECULATABLE,
            b"noinline" => FunctionFlags::NO_INLINE,
            b"alwaysinline" => FunctionFlags::ALWAYS_INLINE,
            b"optnone" => FunctionFlags::OPTIMISE_NONE,
            b"optsize" | b"minsize" => FunctionFlags::OPTIMISE_SIZE,
            b"strictfp" => FunctionFlags::STRICT_FP,
            b"nosync" => FunctionFlags::NO_SYNC,
            b"nobuiltin" => FunctionFlags::NO_BUILTIN,
            _ => return false,
        };
        true
    }

    pub(crate) fn add_string(&mut self, key: Cow<'a, str>, value: Cow<'a, str>) -> Result<()> {
        let mode =
            || DenormalMode::parse(&value).ok_or_else(|| Error::new(format!("{value:?} is not a denormal mode")));
        match &*key {
            "denormal-fp-math" => self.denormal = Some(mode()?),
            "denormal-fp-math-f32" => self.denormal_f32 = Some(mode()?),
            _ => self.strings.push((key, value)),
        }
        Ok(())
    }

    pub(crate) fn add_all(&mut self, other: &Self) {
        self.flags |= other.flags;
        self.memory = self.memory.intersection(other.memory);
        self.denormal = other.denormal.or(self.denormal);
        self.denormal_f32 = other.denormal_f32.or(self.denormal_f32);
        self.strings.extend_from_slice(&other.strings);
    }
}
