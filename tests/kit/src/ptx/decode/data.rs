//! Moves, loads, stores, atomics, and the conversion of addresses.

use rustc_apfloat::Round;

use super::Decoder;
use crate::ptx::Result;
use crate::ptx::body::{Name, Role};
use crate::ptx::operand::Operand;
use crate::ptx::program::{Action, Address, SINK, Source, Update};
use crate::ptx::types::{Class, Format, Space, Type, mask};

const MEMORY_TYPES: &str = "b8 b16 b32 b64 b128 u8 u16 u32 u64 s8 s16 s32 s64 f32 f64";
const SCOPES: &str = "cta cluster gpu sys";
const B64: Type = Type::new(Class::Bits, 64);
const ZERO: Source = Source::Constant(0);

/// The name that a variable's address is taken by.
struct Named {
    base: Source,
    /// `None` for a function.
    space: Option<Space>,
    offset: u64,
}

impl<'a> Decoder<'a, '_, '_> {
    /// The low and high halves of a value. Only a 128-bit one has a high half.
    fn read_halves(&mut self, operand: &Operand, ty: Type) -> Result<[Source; 2]> {
        Ok(match self.read(operand, ty, false)? {
            low @ Source::Register { slot, bits } if ty.bits == 128 => [low, Source::Register { slot: slot + 1, bits }],
            low => [low, ZERO],
        })
    }

    fn write_halves(&mut self, operand: &Operand, ty: Type) -> Result<[u32; 2]> {
        let low = self.write(operand, ty, false)?;
        Ok([low, if ty.bits == 128 && low != SINK { low + 1 } else { SINK }])
    }

    /// The address of the variable or function that an operand names, if it names one.
    fn named(&mut self, operand: &Operand) -> Result<Option<Named>> {
        let (name, offset) = match *operand {
            Operand::Name(name) => (name, 0),
            Operand::Displaced(name, offset) => (name, offset),
            _ => return Ok(None),
        };
        let (base, space) = match self.body.look_up(name) {
            Ok(Name::Symbol(symbol, space)) => (Source::Symbol(symbol), space),
            Ok(Name::KernelParameter(index)) => (Source::KernelParameter(index), Some(Space::Param)),
            Ok(Name::Frame(_, Role::Argument, _)) => return Err("the argument of a call has no address".into()),
            // Taking the address of a device function's parameter puts it in local memory.
            Ok(Name::Frame(index, ..)) => (Source::Frame(index), Some(Space::Local)),
            _ => return Ok(None),
        };
        Ok(Some(Named { base, space, offset }))
    }

    pub(super) fn mov(&mut self) -> Result {
        let ty = self.ty("pred b16 b32 b64 b128 u16 u32 u64 s16 s32 s64 f32 f64")?;
        let (result, source) = (self.operand()?, self.operand()?);
        if let Operand::Vector(parts) = &result {
            return self.unpack(ty, parts, &source);
        }
        let results = self.write_halves(&result, ty)?;
        if let Operand::Vector(parts) = &source {
            let part = part_type(ty, parts.len())?;
            let sources = parts.iter().map(|operand| self.read(operand, part, false)).collect::<Result<Vec<_>>>()?;
            return self.emit_compute(results, &sources, move |values| {
                let whole = values.iter().rev().fold(0, |whole, &value| whole << part.bits | u128::from(value));
                [whole as u64, (whole >> 64) as u64]
            });
        }
        if let Some(Named { base, offset, .. }) = self.named(&source)? {
            return self.emit_compute(results, &[base], move |[address, ..]| [address.wrapping_add(offset), 0]);
        }
        let sources = self.read_halves(&source, ty)?;
        self.emit_compute(results, &sources, |[low, high, ..]| [low, high])
    }

    fn unpack(&mut self, ty: Type, parts: &[Operand], source: &Operand) -> Result {
        let (part, halves) = (part_type(ty, parts.len())?, self.read_halves(source, ty)?);
        for (index, operand) in parts.iter().enumerate() {
            let (result, position) = (self.write(operand, part, false)?, index * part.bits as usize);
            self.emit_compute([result, SINK], &[halves[position / 64]], move |[a, ..]| [a >> (position % 64), 0])?;
        }
        Ok(())
    }

    /// Takes the address of an access to `space`, or of a generic one.
    fn address(&mut self, space: Option<Space>) -> Result<Address> {
        let Operand::Address(name, offset) = self.operand()? else { return Err("expected an address".into()) };
        let Some(name) = name else { return Ok(Address { space, base: ZERO, offset }) };
        if i32::try_from(offset as i64).is_err() {
            return Err("the offset does not fit in 32 bits".into());
        }
        let (base, home) = match self.body.look_up(name)? {
            Name::Register(slot, ty) => {
                let is_short = ty.width() == 32 && space.is_some_and(|space| space != Space::Global);
                if ty.format().is_some() || ty.width() != 64 && !is_short {
                    return Err(format!("`{name}` cannot hold this address"));
                }
                // The address of a device function's parameter is local, and `ptxas` reads `.param` as such there.
                let is_on_stack = space == Some(Space::Param) && !self.body.function.is_kernel;
                let space = if is_on_stack { Some(Space::Local) } else { space };
                return Ok(Address { space, base: Source::Register { slot, bits: ty.width() }, offset });
            }
            Name::Symbol(symbol, Some(home)) => (Source::Symbol(symbol), home),
            Name::KernelParameter(index) => (Source::KernelParameter(index), Space::Param),
            Name::Frame(index, Role::Local, _) => (Source::Frame(index), Space::Local),
            Name::Frame(index, role, layout) if space == Some(Space::Param) => {
                if role == if self.name == "st" { Role::Parameter } else { Role::Result } {
                    return Err("a function may not write its parameters or read its results".into());
                }
                if layout.size != 0 && offset >= layout.size as u64 {
                    return Err(format!("the access is out of bounds of `{name}`"));
                }
                return Ok(Address { space: Some(Space::Local), base: Source::Frame(index), offset });
            }
            _ => return Err(format!("`{name}` cannot be accessed in this way")),
        };
        if space.is_some_and(|space| space != home) {
            return Err(format!("`{name}` is in {home:?} memory"));
        }
        Ok(Address { space: Some(home), base, offset })
    }

    /// Takes the modifiers that a load and a store share, and gives the space, the element type and the element count.
    fn access(&mut self, orderings: &str) -> Result<(Option<Space>, Type, usize)> {
        let (space, ty) = (self.space(), self.ty(MEMORY_TYPES)?);
        let count = self.choice("v2 v4 v8").map_or(1, |vector| usize::from(vector.as_bytes()[1] - b'0'));
        self.flag("mmio");
        let ordering = self.choice(orderings).filter(|ordering| *ordering != "weak");
        if ordering.is_some_and(|ordering| ordering != "volatile") {
            self.required(SCOPES)?;
        }
        if ordering.is_some() && matches!(space, Some(Space::Local | Space::Const | Space::Param)) {
            return Err("only global and shared memory have ordered accesses".into());
        }
        self.choice("ca cg cs lu cv wb wt");
        self.modifiers
            .retain(|word| !word.starts_with("L1::") && (!word.starts_with("L2::") || word.ends_with("hint")));
        let is_widest =
            ty.bytes() * count == 32 && matches!(ty.bits, 32 | 64) && space.is_none_or(|it| it == Space::Global);
        if !is_widest && (ty.bytes() * count > 16 || count == 8) {
            return Err("the vector is too wide".into());
        }
        if is_widest {
            self.body.module.require((88, 100))?;
        }
        Ok((space, ty, count))
    }

    fn elements(&mut self, count: usize) -> Result<Vec<Operand<'a>>> {
        match self.operand()? {
            Operand::Vector(elements) if elements.len() == count => Ok(elements),
            scalar if count == 1 => Ok(vec![scalar]),
            _ => Err(format!("expected {count} elements")),
        }
    }

    pub(super) fn load(&mut self) -> Result {
        let (space, ty, count) = self.access("weak volatile relaxed acquire")?;
        let is_noncoherent = self.name == "ldu" || space == Some(Space::Global) && self.flag("nc");
        let (mut results, mut element) = (Vec::new(), ty);
        for operand in self.elements(count)? {
            if ty.bits == 128 {
                element = B64;
                results.extend(self.write_halves(&operand, ty)?);
            } else {
                results.push(self.write(&operand, ty, true)?);
            }
        }
        let results = results.into_iter().map(|slot| (slot != SINK).then_some(slot)).collect();
        let address = self.address(space)?;
        self.emit(Action::Load { address, element, results, is_noncoherent })
    }

    pub(super) fn store(&mut self) -> Result {
        let (space, ty, count) = self.access("weak volatile relaxed release")?;
        let address = self.address(space)?;
        let (mut values, mut element) = (Vec::new(), ty);
        for operand in self.elements(count)? {
            if ty.bits == 128 {
                element = B64;
                values.extend(self.read_halves(&operand, ty)?.map(Some));
            } else if matches!(operand, Operand::Name("_")) && ty.bytes() * count == 32 {
                values.push(None);
            } else {
                values.push(Some(self.read(&operand, ty, true)?));
            }
        }
        self.emit(Action::Store { address, element, values: values.into() })
    }

    pub(super) fn atomic(&mut self) -> Result {
        self.choice("relaxed acquire release acq_rel");
        self.choice(SCOPES);
        let space = self.space();
        let operation = self.required("and or xor exch cas add inc dec min max")?;
        let ty = self.ty(match operation {
            "cas" => "b16 b32 b64 b128",
            "exch" => "b32 b64 b128",
            "add" => "u32 s32 u64 f16 f16x2 bf16 bf16x2 f32 f64",
            "inc" | "dec" => "u32",
            "min" | "max" => "u32 s32 u64 s64",
            _ => "b32 b64",
        })?;
        if ty.format().is_some() && ty.bits == 16 {
            self.required("noftz")?;
        }
        let result = if self.name == "atom" { self.operand()? } else { Operand::Name("_") };
        let (results, address) = (self.write_halves(&result, ty)?, self.address(space)?);
        let mut operands = Box::new([[ZERO; 2]; 2]);
        for halves in &mut operands[..if operation == "cas" { 2 } else { 1 }] {
            *halves = self.operand().and_then(|operand| self.read_halves(&operand, ty))?;
        }
        let update = update(operation, ty, space != Some(Space::Shared));
        self.emit(Action::Atomic { address, size: ty.bytes(), results, operands, update })
    }

    pub(super) fn convert_address(&mut self) -> Result {
        let (is_to_space, space) = (self.flag("to"), self.space().ok_or("needs a state space")?);
        let ty = self.ty("u64")?;
        let (result, operand) = (self.destination(ty)?, self.operand()?);
        let (source, offset) = match self.named(&operand)? {
            Some(named) if !is_to_space && named.space == Some(space) => (named.base, named.offset),
            Some(_) => return Err(format!("the variable is not in {space:?} memory")),
            None => (self.read(&operand, ty, false)?, 0),
        };
        let window = if is_to_space { space.window().wrapping_neg() } else { space.window() };
        // From sm_90 on, `ptxas` takes only the low half of a shared address.
        let kept = if space == Space::Shared && !is_to_space { u32::MAX.into() } else { u64::MAX };
        self.emit_compute([result, SINK], &[source], move |[address, ..]| {
            [(address.wrapping_add(offset) & kept).wrapping_add(window), 0]
        })
    }

    pub(super) fn test_space(&mut self) -> Result {
        let space = self.space().ok_or("needs a state space")?;
        self.compute(Type::PREDICATE, [B64], move |[address]| {
            // The window of the kernel's parameters lies inside the global one.
            let found = Space::of_generic(address);
            u64::from(found == space || (found, space) == (Space::Param, Space::Global))
        })
    }

    pub(super) fn stack(&mut self) -> Result {
        let ty = self.ty("u32 u64")?;
        let action = match self.name {
            "stacksave" => Action::SaveStack(self.destination(ty)?),
            "stackrestore" => Action::RestoreStack(self.source(ty)?),
            _ => {
                let (result, size) = (self.destination(ty)?, self.source(ty)?);
                match if self.operands.is_empty() { Source::Constant(8) } else { self.source(Type::U32)? } {
                    Source::Constant(align) if align.is_power_of_two() => Action::Allocate { result, size, align },
                    _ => return Err("the alignment must be a constant power of two".into()),
                }
            }
        };
        self.emit(action)
    }
}

/// The type of each of `count` parts that `mov` packs into `whole`.
fn part_type(whole: Type, count: usize) -> Result<Type> {
    if whole.class != Class::Bits || !matches!(count, 2 | 4) || whole.bytes() < count {
        return Err("cannot pack these parts into this type".into());
    }
    Ok(Type::new(Class::Bits, whole.bits / count as u32))
}

/// What an atomic operation stores. In global memory an addition of singles flushes subnormal numbers.
fn update(operation: &str, ty: Type, may_be_global: bool) -> Update {
    let value = move |bits: u128| ty.value(bits as u64 & mask(ty.bits));
    match (operation, ty.format()) {
        (_, Some(format)) => Box::new(move |[old, b, _]| {
            let flush = |bits| format.flush(bits, may_be_global && format == Format::Single);
            let add = |[a, b]: [u64; 2]| flush(format.add(flush(a), flush(b), Round::NearestTiesToEven));
            ty.map_lanes([old as u64, b as u64], add).into()
        }),
        ("and", _) => Box::new(|[old, b, _]| old & b),
        ("or", _) => Box::new(|[old, b, _]| old | b),
        ("xor", _) => Box::new(|[old, b, _]| old ^ b),
        ("exch", _) => Box::new(|[_, b, _]| b),
        ("cas", _) => Box::new(|[old, b, c]| if old == b { c } else { old }),
        ("add", _) => Box::new(|[old, b, _]| old + b),
        ("inc", _) => Box::new(|[old, b, _]| if old >= b { 0 } else { old + 1 }),
        ("dec", _) => Box::new(|[old, b, _]| if old == 0 || old > b { b } else { old - 1 }),
        ("min", _) => Box::new(move |[old, b, _]| if value(b) < value(old) { b } else { old }),
        _ => Box::new(move |[old, b, _]| if value(b) > value(old) { b } else { old }),
    }
}
