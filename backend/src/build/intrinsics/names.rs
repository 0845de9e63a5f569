//! The generic intrinsics: what each name does, and its signature.

use dagsel_ir as ir;
use dagsel_isel::{Opcode, Tables, op};

use super::float::FloatKind;
use super::integer::IntegerKind;
use super::memory::MemoryKind;
use super::signature::Slot::*;
use super::signature::{Signature, Slot};
use super::vector::VectorKind;
use crate::build::library::approximated_function;

/// An intrinsic that is the same on every target.
#[derive(Clone, Copy)]
pub(super) struct Generic {
    pub kind: Kind,
    pub signature: Signature,
    pub form: Form,
}

/// What an intrinsic does.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// This node, for each lane.
    Node(Opcode),
    /// This node, which has no operands.
    Effect(Opcode),
    Instruction(ir::Opcode),
    Integer(IntegerKind),
    Float(FloatKind),
    Vector(VectorKind),
    Memory(MemoryKind),
    Hint(Hint),
}

/// An intrinsic that needs no code.
#[derive(Clone, Copy)]
pub(super) enum Hint {
    Ignored,
    Identity,
    Always(i64),
    IsConstant,
    UnknownSize,
}

/// Which arguments a call has beyond those of the signature.
#[derive(Clone, Copy)]
pub(super) enum Form {
    Plain,
    /// Metadata on rounding and exceptions. A GPU always rounds to nearest, and raises none.
    Constrained,
    /// A mask and a length. The lanes that they turn off are poison, and computing them does no harm.
    Predicated,
    /// Before LLVM 22, an alignment.
    OnceAligned {
        position: usize,
    },
}

const MATH: [&str; 8] = ["acos", "asin", "atan", "cosh", "exp10", "log10", "sinh", "tan"];

fn entry(kind: Kind, results: &'static [Slot], parameters: &'static [Slot]) -> Option<Generic> {
    Some(Generic { kind, signature: Signature { results, parameters }, form: Form::Plain })
}

/// The intrinsic with this name, which has no type suffixes.
pub(super) fn generic(tables: &Tables<'_>, name: &str) -> Option<Generic> {
    let name = name.strip_prefix("llvm.")?;
    // `trunc` is a rounding when it is constrained, and a cast when it is predicated.
    if let Some(name) = name.strip_prefix("experimental.constrained.") {
        return Some(Generic { form: Form::Constrained, ..pure(tables, name).or_else(|| instruction(name))? });
    }
    if let Some(name) = name.strip_prefix("vp.") {
        let lanewise = instruction(name).or_else(|| pure(tables, name));
        return predicated(tables, name).or(lanewise.map(|generic| Generic { form: Form::Predicated, ..generic }));
    }
    let stable = name.strip_prefix("experimental.").unwrap_or(name);
    pure(tables, name).or_else(|| vector(tables, stable)).or_else(|| memory(name)).or_else(|| hint(name))
}

fn node_called(tables: &Tables<'_>, name: &str) -> Option<Opcode> {
    tables.nodes_called(&format!("llvm.{name}")).next()
}

fn pure(tables: &Tables<'_>, name: &str) -> Option<Generic> {
    integer(name).or_else(|| float(name)).or_else(|| node(node_called(tables, name)?))
}

/// The intrinsic that a node of the prelude is spelled as.
fn node(opcode: Opcode) -> Option<Generic> {
    let kind = Kind::Node(opcode);
    match opcode {
        op::ABS | op::CTLZ | op::CTTZ => entry(kind, &[Int], &[Int, Index]),
        op::CTPOP | op::BITREVERSE | op::BSWAP => entry(kind, &[Int], &[Int]),
        op::SMIN | op::SMAX | op::UMIN | op::UMAX => entry(kind, &[Int], &[Int, Int]),
        op::UADDSAT | op::SADDSAT | op::USUBSAT | op::SSUBSAT | op::USHLSAT | op::SSHLSAT => {
            entry(kind, &[Int], &[Int, Int])
        }
        op::FSHL | op::FSHR => entry(kind, &[Int], &[Int, Int, Int]),
        op::UADDO | op::SADDO | op::USUBO | op::SSUBO | op::UMULO | op::SMULO => {
            entry(Kind::Integer(IntegerKind::Overflow(opcode)), &[Int, Mask], &[Int, Int])
        }
        op::FABS | op::FSQRT | op::FCANONICALIZE | op::OPAQUE => entry(kind, &[Float], &[Float]),
        op::FFLOOR | op::FCEIL | op::FTRUNC | op::FROUND | op::FROUNDEVEN => entry(kind, &[Float], &[Float]),
        op::FCOPYSIGN | op::FMINNUM | op::FMAXNUM | op::FMINIMUM | op::FMAXIMUM => {
            entry(kind, &[Float], &[Float, Float])
        }
        op::FMA | op::FMULADD => entry(kind, &[Float], &[Float, Float, Float]),
        op::FP_TO_SINT_SAT | op::FP_TO_UINT_SAT => entry(kind, &[Ints], &[Float]),
        op::FPROUND_DIRECTED => entry(Kind::Float(FloatKind::RoundDirected), &[Floats], &[Float, Metadata]),
        op::TRAP | op::DEBUGTRAP => entry(Kind::Effect(opcode), &[], &[]),
        op::READCYCLECOUNTER | op::READSTEADYCOUNTER => entry(Kind::Effect(opcode), &[Index], &[]),
        _ => approximated_function(opcode).and_then(|_| entry(kind, &[Float], &[Float])),
    }
}

/// The instruction that a constrained or predicated intrinsic is named after.
fn instruction(name: &str) -> Option<Generic> {
    use ir::Opcode::*;
    const GROUPS: [(&[ir::Opcode], &[Slot], &[Slot]); 10] = [
        (&[Add, Sub, Mul, UDiv, SDiv, URem, SRem, Shl, LShr, AShr, And, Or, Xor], &[Int], &[Int, Int]),
        (&[FAdd, FSub, FMul, FDiv, FRem], &[Float], &[Float, Float]),
        (&[FNeg], &[Float], &[Float]),
        (&[Trunc, ZExt, SExt], &[Ints], &[Int]),
        (&[FpTrunc, FpExt], &[Floats], &[Float]),
        (&[FpToUi, FpToSi], &[Ints], &[Float]),
        (&[UiToFp, SiToFp], &[Floats], &[Int]),
        (&[IntToPtr], &[Pointers], &[Int]),
        (&[ICmp], &[Mask], &[Int, Int, Metadata]),
        (&[FCmp], &[Mask], &[Float, Float, Metadata]),
    ];
    let name = if name == "fcmps" { "fcmp" } else { name };
    GROUPS.iter().find_map(|&(opcodes, results, parameters)| {
        entry(Kind::Instruction(*opcodes.iter().find(|opcode| opcode.name() == name)?), results, parameters)
    })
}

fn integer(name: &str) -> Option<Generic> {
    let is_signed = name.starts_with('s');
    match name {
        "scmp" | "ucmp" => entry(Kind::Integer(IntegerKind::Order { is_signed }), &[Ints], &[Int, Int]),
        "clmul" => entry(Kind::Integer(IntegerKind::CarrylessProduct), &[Int], &[Int, Int]),
        "ptrmask" => entry(Kind::Integer(IntegerKind::MaskPointer), &[Any], &[Any, Ints]),
        _ => {
            let (name, saturates) = name.strip_suffix(".sat").map_or((name, false), |name| (name, true));
            let divides = matches!(name, "sdiv.fix" | "udiv.fix");
            let kind = Kind::Integer(IntegerKind::FixedPoint { is_signed, divides, saturates });
            entry(kind, &[Int], &[Int, Int, Number]).filter(|_| divides || matches!(name, "smul.fix" | "umul.fix"))
        }
    }
}

fn float(name: &str) -> Option<Generic> {
    use FloatKind::*;
    let float = |kind, results, parameters| entry(Kind::Float(kind), results, parameters);
    match name {
        "rint" | "nearbyint" => node(op::FROUNDEVEN),
        "minimumnum" => node(op::FMINNUM),
        "maximumnum" => node(op::FMAXNUM),
        "lrint" | "llrint" => float(RoundToInteger(op::FROUNDEVEN), &[Ints], &[Float]),
        "lround" | "llround" => float(RoundToInteger(op::FROUND), &[Ints], &[Float]),
        "is.fpclass" => float(Class, &[Mask], &[Float, Number]),
        "convert.to.fp16" => float(ToHalfBits, &[Ints], &[Float]),
        "convert.from.fp16" => float(FromHalfBits, &[Floats], &[Int]),
        "pow" => float(BinaryMath("pow"), &[Float], &[Float, Float]),
        "atan2" => float(BinaryMath("atan2"), &[Float], &[Float, Float]),
        "sincos" => float(SineAndCosine, &[Float, Float], &[Float]),
        "sincospi" => float(SineAndCosineOfPi, &[Float, Float], &[Float]),
        "modf" => float(SplitAtPoint, &[Float, Float], &[Float]),
        "frexp" => float(SplitExponent, &[Float, Ints], &[Float]),
        "ldexp" => float(Scale, &[Float], &[Float, Ints]),
        "powi" => float(IntegerPower, &[Float], &[Float, Index]),
        _ => float(Math(MATH.iter().find(|&&known| known == name)?), &[Float], &[Float]),
    }
}

/// The node that a reduction repeats, and whether its lanes are floats.
fn reduction(tables: &Tables<'_>, name: &str) -> Option<(Opcode, bool)> {
    let opcode = match name {
        "add" => op::ADD,
        "mul" => op::MUL,
        "and" => op::AND,
        "or" => op::OR,
        "xor" => op::XOR,
        "smin" | "smax" | "umin" | "umax" => node_called(tables, name)?,
        "fadd" => op::FADD,
        "fmul" => op::FMUL,
        "fmin" => op::FMINNUM,
        "fmax" => op::FMAXNUM,
        "fminimum" => op::FMINIMUM,
        "fmaximum" => op::FMAXIMUM,
        _ => return None,
    };
    Some((opcode, name.starts_with('f')))
}

fn vector(tables: &Tables<'_>, name: &str) -> Option<Generic> {
    use VectorKind::*;
    let vector = |kind, results, parameters| entry(Kind::Vector(kind), results, parameters);
    if let Some(name) = name.strip_prefix("vector.reduce.") {
        return match reduction(tables, name)? {
            (opcode @ (op::FADD | op::FMUL), _) => vector(Reduce(opcode), &[Element], &[Element, Float]),
            (opcode, true) => vector(Reduce(opcode), &[Element], &[Float]),
            (opcode, false) => vector(Reduce(opcode), &[Element], &[Int]),
        };
    }
    const VECTORS: &[Slot] = &[Vector; 8];
    let vectors = |count: &str| VECTORS.get(..count.parse().ok().filter(|&count| count >= 2)?);
    if let Some(count) = name.strip_prefix("vector.interleave") {
        return vector(Interleave, &[Part], vectors(count)?);
    }
    if let Some(count) = name.strip_prefix("vector.deinterleave") {
        return vector(Deinterleave, vectors(count)?, &[Part]);
    }
    match name {
        "vector.reverse" => vector(Reverse, &[Vector], &[Vector]),
        "vector.splice" | "vector.splice.left" => vector(Splice, &[Vector], &[Vector, Vector, Number]),
        "vector.splice.right" => vector(SpliceRight, &[Vector], &[Vector, Vector, Number]),
        "vector.extract" => vector(Extract, &[Part], &[Vector, Number]),
        "vector.insert" => vector(Insert, &[Vector], &[Vector, Part, Number]),
        "vector.compress" => entry(Kind::Memory(MemoryKind::Compress), &[Vector], &[Vector, Mask, Vector]),
        "vector.extract.last.active" => vector(LastActive, &[Element], &[Vector, Mask, Element]),
        "vector.partial.reduce.add" => vector(PartialSum(op::ADD), &[Int], &[Int, Part]),
        "vector.partial.reduce.fadd" => vector(PartialSum(op::FADD), &[Float], &[Float, Part]),
        "vector.match" => vector(Match, &[Mask], &[Int, Part, Mask]),
        "stepvector" => vector(Steps, &[Int], &[]),
        "get.active.lane.mask" => vector(LanesBelow, &[Int], &[Index, Index]),
        "cttz.elts" => vector(FirstSet, &[Index], &[Int, Index]),
        "matrix.transpose" => vector(Transpose, &[Vector], &[Vector, Number, Number]),
        "matrix.multiply" => vector(Multiply, &[Vector], &[Part, Part, Number, Number, Number]),
        _ => None,
    }
}

/// The predicated intrinsics in which it matters which lanes are on.
fn predicated(tables: &Tables<'_>, name: &str) -> Option<Generic> {
    if let Some(name) = name.strip_prefix("reduce.") {
        let (opcode, has_floats) = reduction(tables, name)?;
        let parameters: &[Slot] =
            if has_floats { &[Element, Float, Mask, Index] } else { &[Element, Int, Mask, Index] };
        return entry(Kind::Vector(VectorKind::ReduceActive(opcode)), &[Element], parameters);
    }
    let [load, store] = [MemoryKind::LoadActive, MemoryKind::StoreActive].map(Kind::Memory);
    match name {
        "select" | "merge" => entry(Kind::Vector(VectorKind::Merge), &[Vector], &[Mask, Vector, Vector, Index]),
        "load" => entry(load, &[Vector], &[Pointer, Mask, Index]),
        "gather" => entry(load, &[Vector], &[Pointers, Mask, Index]),
        "store" => entry(store, &[], &[Vector, Pointer, Mask, Index]),
        "scatter" => entry(store, &[], &[Vector, Pointers, Mask, Index]),
        _ => None,
    }
}

fn memory(name: &str) -> Option<Generic> {
    use MemoryKind::*;
    let memory = |kind, results, parameters| entry(Kind::Memory(kind), results, parameters);
    let once_aligned =
        |position, generic: Option<Generic>| Some(Generic { form: Form::OnceAligned { position }, ..generic? });
    match name {
        "memcpy" | "memcpy.inline" => once_aligned(3, memory(Copy, &[], &[Pointer, Pointer, Index, Index])),
        "memmove" => once_aligned(3, memory(Move, &[], &[Pointer, Pointer, Index, Index])),
        "memset" | "memset.inline" => once_aligned(3, memory(Fill, &[], &[Pointer, Index, Index, Index])),
        "experimental.memset.pattern" => memory(FillWithPattern, &[], &[Pointer, Any, Index, Index]),
        "masked.load" => once_aligned(1, memory(LoadMasked, &[Vector], &[Pointer, Mask, Vector])),
        "masked.gather" => once_aligned(1, memory(LoadMasked, &[Vector], &[Pointers, Mask, Vector])),
        "masked.store" => once_aligned(2, memory(StoreMasked, &[], &[Vector, Pointer, Mask])),
        "masked.scatter" => once_aligned(2, memory(StoreMasked, &[], &[Vector, Pointers, Mask])),
        "masked.expandload" => memory(LoadExpanded, &[Vector], &[Pointer, Mask, Vector]),
        "masked.compressstore" => memory(StoreCompressed, &[], &[Vector, Pointer, Mask]),
        "matrix.column.major.load" => memory(LoadColumns, &[Vector], &[Pointer, Index, Index, Number, Number]),
        "matrix.column.major.store" => memory(StoreColumns, &[], &[Vector, Pointer, Index, Index, Number, Number]),
        "load.relative" => memory(LoadRelative, &[Pointer], &[Pointer, Index]),
        "stacksave" => memory(SaveStack, &[Pointer], &[]),
        "stackrestore" => memory(RestoreStack, &[], &[Pointer]),
        "va_start" => memory(StartVariadic, &[], &[Pointer]),
        "va_copy" => memory(CopyVariadic, &[], &[Pointer, Pointer]),
        _ => None,
    }
}

fn hint(name: &str) -> Option<Generic> {
    let hint = |hint, results, parameters| entry(Kind::Hint(hint), results, parameters);
    match name {
        "assume"
        | "codeview.annotation"
        | "dbg.assign"
        | "dbg.declare"
        | "dbg.label"
        | "dbg.value"
        | "donothing"
        | "experimental.noalias.scope.decl"
        | "fake.use"
        | "invariant.end"
        | "lifetime.end"
        | "lifetime.start"
        | "prefetch"
        | "pseudoprobe"
        | "sideeffect"
        | "va_end"
        | "var.annotation" => hint(Hint::Ignored, &[], &[Rest]),
        "annotation"
        | "expect"
        | "expect.with.probability"
        | "launder.invariant.group"
        | "ptr.annotation"
        | "ssa.copy"
        | "strip.invariant.group"
        | "threadlocal.address" => hint(Hint::Identity, &[Any], &[Any, Rest]),
        // Null is how `frameaddress` and `returnaddress` say that they cannot tell.
        "invariant.start" | "frameaddress" | "returnaddress" => hint(Hint::Always(0), &[Pointer], &[Rest]),
        // To `get.rounding`, 1 is rounding to nearest.
        "allow.runtime.check" | "allow.ubsan.check" | "experimental.widenable.condition" | "get.rounding" => {
            hint(Hint::Always(1), &[Index], &[Rest])
        }
        "is.constant" => hint(Hint::IsConstant, &[Index], &[Any]),
        "objectsize" => hint(Hint::UnknownSize, &[Index], &[Pointer, Number, Rest]),
        "ubsantrap" => entry(Kind::Effect(op::TRAP), &[], &[Index]),
        _ => None,
    }
}
