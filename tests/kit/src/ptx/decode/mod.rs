//! Turns an instruction's text into actions. Every modifier and operand must be understood, and have the right type.

mod bits;
mod compare;
mod control;
mod convert;
mod data;
mod float;
mod integer;
mod warp;

use std::collections::VecDeque;

use rustc_apfloat::Round;

pub use float::Product;

use super::Result;
use super::body::{Body, Name};
use super::operand::Operand;
use super::program::{Action, Instruction, SINK, SOURCES, Slot, Source, Special};
use super::types::{Space, Type, mask};

/// Adds the actions of one instruction to the function.
pub fn instruction<'a>(
    body: &mut Body<'a, '_>,
    guard: Option<Operand<'a>>,
    opcode: &'a str,
    operands: Vec<Operand<'a>>,
) -> Result {
    let mut words = opcode.split('.');
    let name = words.next().unwrap_or_default();
    let mut decoder =
        Decoder { body, guard: None, opcode, name, modifiers: words.collect(), operands: operands.into() };
    decoder.guard = guard.map(|guard| decoder.read(&guard, Type::PREDICATE, false)).transpose()?;
    decoder.decode()?;
    match (decoder.modifiers.first(), decoder.operands.front()) {
        (Some(modifier), _) => Err(format!("`.{modifier}` is not allowed here, or not supported")),
        (_, Some(_)) => Err("too many operands".into()),
        _ => Ok(()),
    }
}

/// An instruction whose modifiers and operands are taken one by one.
struct Decoder<'a, 'm, 'b> {
    body: &'b mut Body<'a, 'm>,
    guard: Option<Source>,
    /// The name with all its modifiers.
    opcode: &'a str,
    name: &'a str,
    modifiers: Vec<&'a str>,
    operands: VecDeque<Operand<'a>>,
}

impl<'a> Decoder<'a, '_, '_> {
    fn decode(&mut self) -> Result {
        let is_float = self.modifiers.iter().any(|word| Type::named(word).and_then(Type::format).is_some());
        match self.name {
            "add" | "sub" if is_float => self.float_add(),
            "mul" if is_float => self.float_multiply(),
            "fma" | "mad" if is_float => self.float_multiply_add(),
            "min" | "max" if is_float => self.float_extreme(),
            "abs" | "neg" if is_float => self.float_sign(),
            "div" | "rcp" | "sqrt" if is_float => self.float_quotient_or_root(),
            "rsqrt" | "sin" | "cos" | "lg2" | "ex2" | "tanh" => self.approximate(),
            "copysign" => self.copy_sign(),
            "add" | "sub" | "addc" | "subc" => self.add(),
            "mul" | "mad" | "madc" | "mul24" | "mad24" => self.multiply(),
            "div" | "rem" => self.divide(),
            "abs" | "neg" => self.sign(),
            "min" | "max" => self.extreme(),
            "sad" => self.sum_of_difference(),
            "dp4a" | "dp2a" => self.dot_product(),
            "vadd" | "vsub" | "vabsdiff" | "vmin" | "vmax" => self.video(1),
            "vadd2" | "vsub2" | "vabsdiff2" | "vmin2" | "vmax2" => self.video(2),
            "vadd4" | "vsub4" | "vabsdiff4" | "vmin4" | "vmax4" => self.video(4),
            "and" | "or" | "xor" | "not" | "cnot" => self.logic(),
            "lop3" => self.truth_table(),
            "shl" | "shr" => self.shift(),
            "shf" => self.funnel_shift(),
            "popc" | "clz" | "brev" | "bfind" => self.count_bits(),
            "bfe" => self.extract_field(),
            "bfi" => self.insert_field(),
            "szext" | "bmsk" => self.extend_or_mask(),
            "prmt" => self.permute(),
            "set" => self.set(),
            "setp" => self.set_predicate(),
            "selp" | "slct" => self.select(),
            "testp" => self.test_class(),
            "cvt" => self.convert(),
            "mov" => self.mov(),
            "ld" | "ldu" => self.load(),
            "st" => self.store(),
            "atom" | "red" => self.atomic(),
            "cvta" => self.convert_address(),
            "isspacep" => self.test_space(),
            "alloca" | "stacksave" | "stackrestore" => self.stack(),
            "bra" | "brx" => self.branch(),
            "call" => self.call(),
            "ret" | "exit" | "trap" => self.end(),
            "bar" | "barrier" => self.barrier(),
            "shfl" => self.shuffle(),
            "vote" => self.vote(),
            "match" => self.match_values(),
            "redux" => self.reduce(),
            "activemask" => self.active_mask(),
            "fence" | "membar" | "prefetch" | "prefetchu" | "nanosleep" => {
                // Every access takes effect at once and in order, so these change nothing.
                self.modifiers.clear();
                self.operands.clear();
                Ok(())
            }
            _ => Err("the instruction is unknown, or not supported".into()),
        }
    }

    /// Takes the first modifier that `meaning` knows.
    fn take<T>(&mut self, meaning: impl Fn(&'a str) -> Option<T>) -> Option<T> {
        let (index, found) =
            self.modifiers.iter().enumerate().find_map(|(index, word)| Some((index, meaning(word)?)))?;
        self.modifiers.remove(index);
        Some(found)
    }

    /// Takes one of `choices`, which are written between spaces.
    fn choice(&mut self, choices: &str) -> Option<&'a str> {
        self.take(|word| choices.split(' ').any(|choice| choice == word).then_some(word))
    }

    fn required(&mut self, choices: &str) -> Result<&'a str> {
        self.choice(choices).ok_or_else(|| format!("needs one of: {choices}"))
    }

    fn flag(&mut self, name: &str) -> bool {
        self.choice(name).is_some()
    }

    /// Takes the first type, which must be among `allowed`.
    fn ty(&mut self, allowed: &str) -> Result<Type> {
        match self.take(|word| Some((word, Type::named(word)?))) {
            Some((word, ty)) if allowed.split(' ').any(|name| name == word) => {
                self.body.module.require(ty.introduced()).map(|()| ty)
            }
            _ => Err(format!("needs one of the types: {allowed}")),
        }
    }

    fn space(&mut self) -> Option<Space> {
        self.take(Space::named)
    }

    /// Takes a rounding modifier that ends in `suffix`.
    fn rounding(&mut self, suffix: &str) -> Option<Round> {
        self.take(|word| match word.strip_suffix(suffix)? {
            "rn" => Some(Round::NearestTiesToEven),
            "rz" => Some(Round::TowardZero),
            "rm" => Some(Round::TowardNegative),
            "rp" => Some(Round::TowardPositive),
            _ => None,
        })
    }

    fn operand(&mut self) -> Result<Operand<'a>> {
        self.operands.pop_front().ok_or_else(|| "too few operands".into())
    }

    fn register(&mut self, name: &str, ty: Type, relaxed: bool) -> Result<Slot> {
        match self.body.look_up(name)? {
            Name::Register(slot, declared) if ty.accepts(declared, relaxed) => Ok(slot),
            Name::Register(..) => Err(format!("the register `{name}` has the wrong type or width")),
            _ => Err(format!("`{name}` is not a register")),
        }
    }

    fn read(&mut self, operand: &Operand, ty: Type, relaxed: bool) -> Result<Source> {
        Ok(match *operand {
            Operand::Literal(literal) => Source::Constant(literal.bits(ty)? & mask(ty.width())),
            Operand::Negated(name) if ty == Type::PREDICATE => {
                Source::NegatedPredicate(self.register(name, ty, false)?)
            }
            Operand::Name("WARP_SZ") => Source::Constant(32),
            Operand::Name(name) => match special_register(name) {
                Some(register) if matches!(self.name, "mov" | "cvt") => Source::Special(register),
                _ => Source::Register { slot: self.register(name, ty, relaxed)?, bits: ty.width().min(64) },
            },
            _ => return Err("expected a register or a literal".into()),
        })
    }

    fn write(&mut self, operand: &Operand, ty: Type, relaxed: bool) -> Result<Slot> {
        let slot = match *operand {
            Operand::Name("_") => SINK,
            Operand::Name(name) => self.register(name, ty, relaxed)?,
            _ => return Err("the destination is not a register".into()),
        };
        self.body.products.remove(&slot);
        Ok(slot)
    }

    /// Takes the next operand as a value of exactly type `ty`.
    fn source(&mut self, ty: Type) -> Result<Source> {
        self.operand().and_then(|operand| self.read(&operand, ty, false))
    }

    fn destination(&mut self, ty: Type) -> Result<Slot> {
        self.operand().and_then(|operand| self.write(&operand, ty, false))
    }

    /// Takes `d` or `d|p`.
    fn destination_and_predicate(&mut self, ty: Type) -> Result<[Slot; 2]> {
        Ok(match self.operand()? {
            Operand::Pair(first, second) => [
                self.write(&Operand::Name(first), ty, false)?,
                self.write(&Operand::Name(second), Type::PREDICATE, false)?,
            ],
            single => [self.write(&single, ty, false)?, SINK],
        })
    }

    fn emit(&mut self, action: Action) -> Result {
        let line = self.body.module.tokens.line();
        self.body.function.code.push(Instruction { guard: self.guard, line, action });
        Ok(())
    }

    fn emit_compute(
        &mut self,
        results: [Slot; 2],
        sources: &[Source],
        function: impl Fn([u64; SOURCES]) -> [u64; 2] + Send + Sync + 'static,
    ) -> Result {
        self.emit(Action::Compute { results, sources: sources.into(), function: Box::new(function) })
    }

    /// Takes a destination and `N` sources of the given types, and computes the one from the others.
    fn compute<const N: usize>(
        &mut self,
        result: Type,
        types: [Type; N],
        function: impl Fn([u64; N]) -> u64 + Send + Sync + 'static,
    ) -> Result {
        let result = self.destination(result)?;
        let sources = types.into_iter().map(|ty| self.source(ty)).collect::<Result<Vec<_>>>()?;
        self.emit_compute([result, SINK], &sources, move |values| [function(std::array::from_fn(|at| values[at])), 0])
    }

    /// Computes each lane of the result from the same lane of `N` sources, all of type `ty`.
    fn lanewise<const N: usize>(&mut self, ty: Type, lane: impl Fn([u64; N]) -> u64 + Send + Sync + 'static) -> Result {
        self.compute(ty, [ty; N], move |operands| ty.map_lanes(operands, &lane))
    }
}

fn special_register(name: &str) -> Option<Special> {
    let (name, axis) = name.split_once('.').unwrap_or((name, ""));
    Some(match (name, ["x", "y", "z"].iter().position(|known| *known == axis)) {
        ("%tid", Some(axis)) => Special::Thread(axis),
        ("%ntid", Some(axis)) => Special::BlockSize(axis),
        ("%ctaid", Some(axis)) => Special::Block(axis),
        ("%nctaid", Some(axis)) => Special::GridSize(axis),
        ("%laneid", _) => Special::Lane,
        ("%warpid", _) => Special::Warp,
        ("%lanemask_lt", _) => Special::LaneMask([true, false, false]),
        ("%lanemask_le", _) => Special::LaneMask([true, true, false]),
        ("%lanemask_eq", _) => Special::LaneMask([false, true, false]),
        ("%lanemask_ge", _) => Special::LaneMask([false, true, true]),
        ("%lanemask_gt", _) => Special::LaneMask([false, false, true]),
        ("%dynamic_smem_size", _) => Special::DynamicSharedSize,
        ("%clock" | "%clock64" | "%globaltimer", _) => Special::Clock,
        _ => return None,
    })
}
