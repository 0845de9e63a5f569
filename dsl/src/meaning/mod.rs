//! What the primitive nodes compute. Every other node is defined by these, in its `Meaning`.
//!
//! Each primitive is total, as in SMT-LIB: a shift by the width or more gives zeros or signs, and a division by zero
//! gives all ones. When a node is poison or undefined is stated apart, in the prelude.

mod float;
mod integer;

use crate::table::Opcode;
use crate::types::Type;

/// A value of at most 128 bits. The bits above its type's are clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Constant {
    pub ty: Type,
    pub bits: u128,
}

impl Constant {
    /// The widest constant. Nothing wider is ever folded.
    pub const MAX_BITS: u32 = 128;

    /// The low bits of `bits`.
    #[inline]
    pub fn new(ty: Type, bits: u128) -> Constant {
        Constant { ty, bits: bits & ty.mask() }
    }

    /// An `i1`.
    #[inline]
    pub fn bool(value: bool) -> Constant {
        Constant { ty: Type::I1, bits: value.into() }
    }

    /// An `i32`.
    #[inline]
    pub fn i32(value: u32) -> Constant {
        Constant { ty: Type::I32, bits: value.into() }
    }

    /// The low bits of `value` in every lane.
    #[inline]
    pub fn integer(ty: Type, value: i64) -> Constant {
        Constant::splat(ty, value as u128)
    }

    /// The float nearest to `value` in every lane.
    pub fn float(ty: Type, value: f64) -> Constant {
        Constant::splat(ty, float::from_f64(ty.lane(), value))
    }

    #[inline]
    fn splat(ty: Type, bits: u128) -> Constant {
        if ty.is_packed() { Constant::pack(ty, std::iter::repeat(bits)) } else { Constant::new(ty, bits) }
    }

    fn pack(ty: Type, lanes: impl Iterator<Item = u128>) -> Constant {
        let lane = ty.lane();
        let bits = (0..ty.lanes()).zip(lanes).map(|(index, bits)| (bits & lane.mask()) << (index * lane.bits())).sum();
        Constant { ty, bits }
    }

    /// One lane. A scalar is the same in all.
    pub fn lane(self, index: u32) -> Constant {
        let lane = self.ty.lane();
        Constant::new(lane, self.bits >> (index % self.ty.lanes() * lane.bits()))
    }

    /// The value as a signed integer.
    #[inline]
    pub fn signed(self) -> i128 {
        let spare = Constant::MAX_BITS - self.ty.bits().clamp(1, Constant::MAX_BITS);
        (self.bits << spare) as i128 >> spare
    }

    /// Whether `setcc` with this condition holds of two integers.
    #[inline]
    pub fn compares(self, condition: u8, other: Constant) -> bool {
        integer::compare(self, other, condition.into())
    }

    /// The value of a scalar float.
    pub fn to_f64(self) -> f64 {
        float::to_f64(self)
    }

    /// Whether each lane is an integer, or a float that is neither a NaN nor subnormal. Targets agree on these.
    pub fn is_ordinary(self) -> bool {
        !self.ty.lane().is_float() || (0..self.ty.lanes()).all(|index| float::is_ordinary(self.lane(index)))
    }
}

macro_rules! primitives {
    ($($variant:ident = $name:literal,)*) => {
        /// A node whose meaning is built in. Its position here is its opcode.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Primitive {
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        impl Primitive {
            /// Each one with the name of its record, in the order of their opcodes.
            pub const ALL: &[(Primitive, &str)] = &[$((Primitive::$variant, $name),)*];
        }
    };
}

primitives! {
    Imm = "imm",
    Select = "select",
    Bitcast = "bitcast",
    Freeze = "freeze",
    BuildVector = "build_vector",
    ExtractElt = "extractelt",
    SetCc = "setcc",
    Add = "add",
    Sub = "sub",
    Mul = "mul",
    UDiv = "udiv",
    SDiv = "sdiv",
    URem = "urem",
    SRem = "srem",
    And = "and",
    Or = "or",
    Xor = "xor",
    Shl = "shl",
    Srl = "srl",
    Sra = "sra",
    CtPop = "ctpop",
    Ctlz = "ctlz",
    Cttz = "cttz",
    BitReverse = "bitreverse",
    BSwap = "bswap",
    Trunc = "trunc",
    ZExt = "zext",
    SExt = "sext",
    ZExtOrTrunc = "zext_or_trunc",
    SExtOrTrunc = "sext_or_trunc",
    FNeg = "fneg",
    FAbs = "fabs",
    FCopySign = "fcopysign",
    FSetCc = "fsetcc",
    FAdd = "fadd",
    FSub = "fsub",
    FMul = "fmul",
    FDiv = "fdiv",
    Fma = "fma",
    FSqrt = "fsqrt",
    FFloor = "ffloor",
    FCeil = "fceil",
    FTrunc = "ftrunc",
    FRound = "fround",
    FRoundEven = "froundeven",
    FpExtend = "fpextend",
    FpRound = "fpround",
    SIntToFp = "sint_to_fp",
    UIntToFp = "uint_to_fp",
    FpToSIntSat = "fp_to_sint_sat",
    FpToUIntSat = "fp_to_uint_sat",
}

impl Primitive {
    /// The primitive with this opcode, if it is one.
    #[inline]
    pub fn of(opcode: Opcode) -> Option<Primitive> {
        Primitive::ALL.get(usize::from(opcode.0)).map(|&(primitive, _)| primitive)
    }

    #[inline]
    pub const fn opcode(self) -> Opcode {
        Opcode(self as u16)
    }

    /// Whether it rounds or compares floats, so that a target's treatment of NaNs and subnormals bears on it.
    #[inline]
    pub fn is_float_arithmetic(self) -> bool {
        self as u16 >= Primitive::FSetCc as u16
    }

    /// The result of type `ty` on well-typed operands. `None` if a type is wider than a [`Constant`].
    #[inline]
    pub fn apply(self, ty: Type, operands: &[Constant]) -> Option<Constant> {
        if ty.bits() > Constant::MAX_BITS || operands.iter().any(|operand| operand.ty.bits() > Constant::MAX_BITS) {
            return None;
        }
        Some(match (self, operands) {
            (Primitive::Select, &[condition, if_set, if_clear]) => [if_clear, if_set][condition.bits as usize],
            (Primitive::Bitcast | Primitive::Freeze, &[operand]) => Constant::new(ty, operand.bits),
            (Primitive::BuildVector, _) => Constant::pack(ty, operands.iter().map(|lane| lane.bits)),
            (Primitive::ExtractElt, &[vector, index]) => Constant::new(ty, vector.lane(index.bits as u32).bits),
            _ if ty.is_packed() => self.apply_to_lanes(ty, operands)?,
            _ => Constant::new(ty, self.apply_to_scalars(ty, operands)?),
        })
    }

    fn apply_to_lanes(self, ty: Type, operands: &[Constant]) -> Option<Constant> {
        let lane = |index| {
            let lanes: Vec<_> = operands.iter().map(|operand| operand.lane(index)).collect();
            self.apply_to_scalars(ty.lane(), &lanes)
        };
        Some(Constant::pack(ty, (0..ty.lanes()).map(lane).collect::<Option<Vec<_>>>()?.into_iter()))
    }

    #[inline]
    fn apply_to_scalars(self, ty: Type, operands: &[Constant]) -> Option<u128> {
        if (self as u16) < Primitive::FNeg as u16 {
            integer::apply(self, operands)
        } else {
            float::apply(self, ty, operands)
        }
    }
}
