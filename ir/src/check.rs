//! The typing rule of every opcode, for instructions and constant expressions of either format.

use crate::error::{Error, Result, ensure};
use crate::instruction::{AtomicOperation, Flags, Instruction, Opcode, Ordering, Predicate};
use crate::limits;
use crate::type_table::Types;
use crate::types::{Type, TypeKind};

/// What the rules ask about operands. The readers ensure that there are as many as the opcode needs.
pub(crate) trait Operands {
    fn count(&self) -> usize;
    fn ty(&self, index: usize) -> Type;
    fn integer(&self, index: usize) -> Option<u64>;
    /// The indices of `extractvalue` and `insertvalue`, or the mask of `shufflevector`.
    fn path(&self) -> &[u32];
}

/// Checks an operation and sets its result type. A cast, `phi`, `load`, `alloca` and `va_arg` bring their own.
#[inline(always)]
pub(crate) fn check(types: &Types, instruction: &mut Instruction, operands: &impl Operands) -> Result<()> {
    let opcode = instruction.opcode;
    let Some(ty) = result_type(types, instruction, operands) else {
        return Err(mismatch(types, instruction, operands));
    };
    instruction.ty = ty;
    if !instruction.flags.is_empty() && !allowed_flags(opcode).contains(instruction.flags) {
        return Err(unsuitable_flag(opcode, instruction.flags));
    }
    if instruction.ordering != Ordering::NotAtomic
        || matches!(opcode, Opcode::Fence | Opcode::CmpXchg | Opcode::AtomicRmw)
    {
        check_ordering(instruction)?;
    }
    if ty.is_aggregate() { check_value_type(types, ty) } else { Ok(()) }
}

/// Checks that a function can compute with values of this type.
#[inline]
pub(crate) fn check_value_type(types: &Types, ty: Type) -> Result<()> {
    if ty.is_scalar_or_vector() {
        return Ok(());
    }
    ensure!(ty == Type::TOKEN || types.is_sized(ty), "a value cannot have the type `{}`", types.display(ty));
    let most = limits::VALUE_MEMBERS;
    ensure!(types.members(ty) <= most + 1, "a value of type `{}` has more than {most} members", types.display(ty));
    let most = limits::VALUE_BYTES;
    ensure!(
        ty == Type::TOKEN || types.size(ty) <= most,
        "a value of type `{}` has more than {most} bytes",
        types.display(ty)
    );
    Ok(())
}

#[inline(always)]
fn result_type(types: &Types, instruction: &Instruction, operands: &impl Operands) -> Option<Type> {
    use Opcode::*;
    let ty = |index| operands.ty(index);
    let given = instruction.ty;
    let is_value = |ty: Type| types.is_sized(ty) || ty == Type::TOKEN;
    let (valid, result) = match instruction.opcode {
        Add | Sub | Mul | UDiv | SDiv | URem | SRem | Shl | LShr | AShr | And | Or | Xor => {
            (ty(0).has_integers() && ty(0) == ty(1), ty(0))
        }
        FAdd | FSub | FMul | FDiv | FRem => (ty(0).has_floats() && ty(0) == ty(1), ty(0)),
        FNeg => (ty(0).has_floats(), ty(0)),
        Trunc | ZExt | SExt | FpTrunc | FpExt | FpToUi | FpToSi | UiToFp | SiToFp | PtrToInt | IntToPtr | BitCast
        | AddrSpaceCast => (can_cast(instruction.opcode, ty(0), given), given),
        ICmp | FCmp => {
            let on_floats = (instruction.predicate as u8) < Predicate::Eq as u8;
            let suits = ty(0).is_scalar_or_vector() && ty(0).has_floats() == on_floats;
            (suits && on_floats == (instruction.opcode == FCmp) && ty(0) == ty(1)).then_some(())?;
            (true, ty(0).with_scalar(Type::I1))
        }
        Select => {
            let by_lane = ty(1).is_vector() && ty(0) == ty(1).with_scalar(Type::I1);
            ((ty(0) == Type::I1 || by_lane) && ty(1) == ty(2) && types.is_sized(ty(1)), ty(1))
        }
        Freeze => (types.is_sized(ty(0)), ty(0)),
        Phi => (types.is_sized(given) && (0..operands.count()).step_by(2).all(|index| ty(index) == given), given),
        Call => {
            let signature = types.signature(instruction.source_type);
            let (fixed, count) = (signature.parameters.len(), operands.count() - 1);
            let valid = (count == fixed || count > fixed && signature.variadic)
                && signature.parameters.iter().enumerate().all(|(index, &parameter)| ty(index) == parameter)
                && (fixed..count).all(|index| is_value(ty(index)))
                && ty(count).is_pointer();
            (valid && (signature.result == Type::VOID || is_value(signature.result)), signature.result)
        }
        VaArg | Load => (ty(0).is_pointer() && can_access(types, instruction, given), given),
        Store => (ty(1).is_pointer() && can_access(types, instruction, ty(0)), Type::VOID),
        Alloca => (ty(0).is_integer() && types.is_sized(instruction.source_type), given),
        GetElementPtr => return address_type(types, instruction.source_type, operands),
        CmpXchg => {
            let valid = ty(0).is_pointer() && ty(1) == ty(2) && ty(1).is_scalar() && !ty(1).has_floats();
            (valid && can_access(types, instruction, ty(1)), types.structure(&[ty(1), Type::I1], false).ok()?)
        }
        AtomicRmw => {
            let suits = can_modify(instruction.operation, ty(1)) && can_access(types, instruction, ty(1));
            (ty(0).is_pointer() && suits, ty(1))
        }
        ExtractElement => (ty(0).is_vector() && ty(1).is_integer(), ty(0).scalar()),
        InsertElement => (ty(0).is_vector() && ty(1) == ty(0).scalar() && ty(2).is_integer(), ty(0)),
        ShuffleVector => {
            let (mask, lanes) = (operands.path(), ty(0).lanes()?);
            let in_range = mask.iter().all(|&lane| lane < 2 * lanes || lane == crate::Body::POISON_LANE);
            (in_range && ty(0) == ty(1), Type::vector(ty(0).scalar(), mask.len() as u32))
        }
        ExtractValue => (true, member_type(types, ty(0), operands.path())?),
        InsertValue => (member_type(types, ty(0), operands.path())? == ty(1), ty(0)),
        CondBr => (ty(0) == Type::I1, Type::VOID),
        Switch => (ty(0).is_integer() && (2..operands.count()).step_by(2).all(|index| ty(index) == ty(0)), Type::VOID),
        IndirectBr => (ty(0).is_pointer(), Type::VOID),
        Ret | Br | Unreachable | Fence => (true, Type::VOID),
    };
    valid.then_some(result)
}

#[cold]
fn mismatch(types: &Types, instruction: &Instruction, operands: &impl Operands) -> Error {
    let Instruction { opcode, ty, source_type, .. } = *instruction;
    let count = operands.count() - usize::from(opcode == Opcode::Call);
    let listed: Vec<_> = (0..count.min(16)).map(|index| types.display(operands.ty(index)).to_string()).collect();
    let (name, listed) = (opcode.name(), listed.join(", "));
    let (ty, source_type) = (types.display(ty), types.display(source_type));
    let atomic = if instruction.ordering == Ordering::NotAtomic { "" } else { " atomic" };
    Error::new(match opcode {
        Opcode::Call => format!("a `{source_type}` cannot be called with ({listed})"),
        Opcode::GetElementPtr | Opcode::Alloca => format!("`{name}` of `{source_type}` cannot take ({listed})"),
        Opcode::Load => format!("`{name}{atomic}` of `{ty}` cannot take ({listed})"),
        Opcode::Store => format!("`{name}{atomic}` cannot take ({listed})"),
        Opcode::Phi | Opcode::VaArg => format!("`{name}` of `{ty}` cannot take ({listed})"),
        Opcode::ICmp | Opcode::FCmp => format!("`{name} {}` cannot take ({listed})", instruction.predicate.name()),
        Opcode::AtomicRmw => format!("`{name} {}` cannot take ({listed})", instruction.operation.name()),
        Opcode::ShuffleVector | Opcode::ExtractValue | Opcode::InsertValue => {
            format!("`{name}` cannot take ({listed}) with these indices")
        }
        _ if opcode.is_cast() => format!("`{name}` cannot convert `{listed}` to `{ty}`"),
        _ => format!("`{name}` cannot take ({listed})"),
    })
}

#[cold]
fn unsuitable_flag(opcode: Opcode, flags: Flags) -> Error {
    let flag = flags.difference(allowed_flags(opcode)).iter_names().next().map_or("", |(name, _)| name);
    Error::new(format!("`{}` cannot be `{}`", opcode.name(), flag.to_lowercase()))
}

#[inline]
fn allowed_flags(opcode: Opcode) -> Flags {
    use Opcode::*;
    match opcode {
        Add | Sub | Mul | Shl | Trunc => Flags::NUW | Flags::NSW,
        UDiv | SDiv | LShr | AShr => Flags::EXACT,
        Or => Flags::DISJOINT,
        ZExt => Flags::NNEG,
        UiToFp => Flags::NNEG | Flags::FAST,
        FAdd | FSub | FMul | FDiv | FRem | FNeg | FpTrunc | FpExt | SiToFp | FCmp | Select | Phi | Call => Flags::FAST,
        ICmp => Flags::SAMESIGN,
        GetElementPtr => Flags::INBOUNDS | Flags::NUSW | Flags::NUW,
        Load | Store | AtomicRmw => Flags::VOLATILE,
        CmpXchg => Flags::VOLATILE | Flags::WEAK,
        _ => Flags::empty(),
    }
}

#[inline]
fn can_cast(opcode: Opcode, from: Type, to: Type) -> bool {
    if !from.is_scalar_or_vector() || !to.is_scalar_or_vector() {
        return false;
    }
    let total_bits = |ty: Type| ty.scalar_bits() * ty.lanes().unwrap_or(1);
    let integers = from.has_integers() && to.has_integers();
    let floats = from.has_floats() && to.has_floats();
    let suits = match opcode {
        Opcode::Trunc => integers && from.scalar_bits() > to.scalar_bits(),
        Opcode::ZExt | Opcode::SExt => integers && from.scalar_bits() < to.scalar_bits(),
        Opcode::FpTrunc => floats && from.scalar_bits() > to.scalar_bits(),
        Opcode::FpExt => floats && from.scalar_bits() < to.scalar_bits(),
        Opcode::FpToUi | Opcode::FpToSi => from.has_floats() && to.has_integers(),
        Opcode::UiToFp | Opcode::SiToFp => from.has_integers() && to.has_floats(),
        Opcode::PtrToInt => from.has_pointers() && to.has_integers(),
        Opcode::IntToPtr => from.has_integers() && to.has_pointers(),
        Opcode::AddrSpaceCast => from.has_pointers() && to.has_pointers() && from != to,
        _ if from.has_pointers() || to.has_pointers() => {
            return from.scalar() == to.scalar() && from.lanes().unwrap_or(1) == to.lanes().unwrap_or(1);
        }
        _ => return total_bits(from) == total_bits(to),
    };
    suits && from.lanes() == to.lanes()
}

#[inline]
fn can_access(types: &Types, instruction: &Instruction, ty: Type) -> bool {
    if instruction.ordering == Ordering::NotAtomic {
        return types.is_sized(ty);
    }
    ty.is_scalar_or_vector() && types.size_in_bits(ty) >= 8 && types.size_in_bits(ty).is_power_of_two()
}

fn can_modify(operation: AtomicOperation, ty: Type) -> bool {
    use AtomicOperation::*;
    match operation {
        Xchg => true,
        FAdd | FSub | FMax | FMin | FMaximum | FMinimum | FMaximumNum | FMinimumNum => ty.has_floats(),
        _ => ty.is_integer(),
    }
}

fn check_ordering(&Instruction { opcode, ordering, failure_ordering, .. }: &Instruction) -> Result<()> {
    use Ordering::*;
    let valid = match opcode {
        Opcode::Load => !matches!(ordering, Release | AcquireRelease),
        Opcode::Store => !matches!(ordering, Acquire | AcquireRelease),
        Opcode::Fence => !matches!(ordering, NotAtomic | Unordered | Monotonic),
        _ => !matches!(ordering, NotAtomic | Unordered),
    };
    ensure!(valid, "`{}` cannot be `{}`", opcode.name(), ordering.name());
    let valid = opcode != Opcode::CmpXchg || matches!(failure_ordering, Monotonic | Acquire | SequentiallyConsistent);
    ensure!(valid, "`cmpxchg` cannot be `{}` when it fails", failure_ordering.name());
    Ok(())
}

/// The type of a `getelementptr`: its pointer's, or a vector of them if any operand is a vector.
#[inline]
fn address_type(types: &Types, source: Type, operands: &impl Operands) -> Option<Type> {
    let mut result = operands.ty(0);
    (result.has_pointers() && (types.is_sized(source) || operands.count() == 1)).then_some(())?;
    let mut indexed = source;
    for position in 1..operands.count() {
        let index = operands.ty(position);
        index.has_integers().then_some(())?;
        if let Some(lanes) = index.lanes() {
            result.lanes().is_none_or(|known| known == lanes).then_some(())?;
            result = Type::vector(result.scalar(), lanes);
        }
        if position > 1 {
            indexed = match indexed.kind() {
                TypeKind::Struct if index.scalar() == Type::I32 => {
                    types.member(indexed, operands.integer(position)?)?
                }
                TypeKind::Array | TypeKind::Vector => types.element(indexed),
                _ => return None,
            };
        }
    }
    Some(result)
}

#[inline]
fn member_type(types: &Types, aggregate: Type, path: &[u32]) -> Option<Type> {
    (!path.is_empty()).then_some(())?;
    path.iter().try_fold(aggregate, |ty, &index| types.member(ty, index.into()).filter(|_| ty.is_aggregate()))
}
