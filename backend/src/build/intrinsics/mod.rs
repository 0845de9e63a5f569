//! Calls of `llvm.*` names.
//!
//! A name is resolved once for each thread. The IR reader does not check an intrinsic's types, so every call is
//! checked here against its signature before anything is built.

mod float;
mod integer;
mod memory;
mod names;
mod signature;
mod table;
mod vector;

use dagsel_ir::{self as ir, Align, Call, Constant, Instruction, Predicate, Value};
use dagsel_isel::{Error, Flags, NodeId, Opcode, Operation, Result, Type, op};
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::arithmetic::{Computation, node_flags};
use super::{Builder, Lanes, Target};
use names::{Form, Generic, Hint, Kind};

/// What a name stands for.
#[derive(Clone, Copy)]
enum Meaning {
    Generic(Generic),
    /// The `Intrinsic` nodes of the tables in this part of [`Known::overloads`].
    Overloads {
        start: usize,
        end: usize,
    },
    Target,
    Unknown,
}

/// The names that have been resolved.
#[derive(Default)]
pub(super) struct Known {
    meanings: FxHashMap<Box<str>, Meaning>,
    overloads: Vec<Opcode>,
}

/// A call of a generic intrinsic whose arguments fit its signature.
struct Site<'s> {
    name: &'s str,
    call: &'s Call<'s>,
    /// Those that the signature lists.
    arguments: &'s [Value],
    result: ir::Type,
    flags: Flags,
    /// The alignment that older IR passes as an argument.
    align: Option<Align>,
}

/// Whether a word of a name spells an overloaded type, as `i32`, `v2bf16` and `p1v4f32` do.
fn is_type_suffix(word: &str) -> bool {
    let rest = ["i", "f", "bf", "p", "v", "a"].iter().find_map(|letters| word.strip_prefix(letters));
    rest.is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_digit())) || word.starts_with("sl_")
}

/// A name, and then the same with one type suffix after another taken off.
fn stems(name: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(name), |name| {
        name.rsplit_once('.').filter(|(_, word)| is_type_suffix(word)).map(|(stem, _)| stem)
    })
}

impl<T: Target> Builder<'_, '_, T> {
    pub(super) fn intrinsic(&mut self, name: &str, call: &Call<'_>, instruction: &Instruction) -> Result<Lanes> {
        let meaning = self.buffers.intrinsics.meanings.get(name).copied();
        match meaning.unwrap_or_else(|| self.resolve(name)) {
            Meaning::Generic(generic) => self.generic_intrinsic(generic, name, call, instruction),
            Meaning::Overloads { start, end } => self.table_intrinsic(start..end, name, call, instruction.ty),
            Meaning::Target => T::intrinsic(self, name, call, instruction.ty),
            Meaning::Unknown => Err(self.error(format!("`{name}` is not an intrinsic that this target knows"))),
        }
    }

    #[cold]
    fn resolve(&mut self, name: &str) -> Meaning {
        let (tables, known) = (self.engine.tables(), &mut self.buffers.intrinsics);
        let start = known.overloads.len();
        let nodes = stems(name).flat_map(|stem| tables.nodes_called(stem));
        known.overloads.extend(nodes.filter(|&opcode| tables.node(opcode).is_intrinsic));
        let meaning = if T::has_intrinsic(name) {
            Meaning::Target
        } else if known.overloads.len() > start {
            Meaning::Overloads { start, end: known.overloads.len() }
        } else {
            stems(name).find_map(|stem| names::generic(tables, stem)).map_or(Meaning::Unknown, Meaning::Generic)
        };
        known.meanings.insert(name.into(), meaning);
        meaning
    }

    fn generic_intrinsic(
        &mut self,
        generic: Generic,
        name: &str,
        call: &Call<'_>,
        instruction: &Instruction,
    ) -> Result<Lanes> {
        let (mut arguments, mut align) = (SmallVec::<[Value; 8]>::from_slice(call.arguments), None);
        let count = generic.signature.parameters.len();
        match generic.form {
            Form::Constrained => {
                while arguments.len() > count
                    && arguments.last().is_some_and(|&last| self.body.type_of(last) == ir::Type::METADATA)
                {
                    arguments.pop();
                }
            }
            Form::Predicated if arguments.len() == count + 2 => arguments.truncate(count),
            Form::OnceAligned { position } if arguments.len() == count + 1 => {
                align = self.body.integer(arguments.remove(position)).and_then(Align::from_bytes);
            }
            _ => {}
        }
        let mut flags = node_flags(instruction.flags);
        if generic.signature.has_floats() {
            flags |= self.implied_flags;
        }
        let site = Site { name, call, arguments: &arguments, result: instruction.ty, flags, align };
        self.check(generic.signature, &site)?;
        match generic.kind {
            Kind::Node(opcode) => self.node_intrinsic(opcode, &site),
            Kind::Effect(opcode) => {
                let node = self.dag.add(opcode, self.lane_type(site.result), &[]);
                Ok(self.dag.results(node).collect())
            }
            Kind::Instruction(opcode) => self.instruction_intrinsic(opcode, instruction.flags, &site),
            Kind::Integer(kind) => self.integer_intrinsic(kind, &site),
            Kind::Float(kind) => self.float_intrinsic(kind, &site),
            Kind::Vector(kind) => self.vector_intrinsic(kind, &site),
            Kind::Memory(kind) => self.memory_intrinsic(kind, &site),
            Kind::Hint(hint) => self.hint(hint, &site),
        }
    }

    /// A node for each lane of the arguments that have the type of the first.
    fn node_intrinsic(&mut self, opcode: Opcode, site: &Site<'_>) -> Result<Lanes> {
        let operands =
            if matches!(opcode, op::ABS | op::CTLZ | op::CTTZ) { &site.arguments[..1] } else { site.arguments };
        let operation = Operation::new(opcode, self.lane_type(site.result)).with_flags(site.flags);
        if opcode == op::BSWAP && !operation.ty.bits().is_multiple_of(16) {
            return Err(self.misuse(site, "an even number of bytes"));
        }
        if site.result.is_scalar() {
            let mut nodes = Lanes::new();
            for &operand in operands {
                nodes.push(self.scalar(operand)?);
            }
            return Ok(smallvec![self.apply(operation, &nodes)?]);
        }
        let inputs = self.all_lanes(operands)?;
        self.lanewise(operation, &inputs)
    }

    /// The constrained or predicated form of an instruction.
    fn instruction_intrinsic(&mut self, opcode: ir::Opcode, flags: ir::Flags, site: &Site<'_>) -> Result<Lanes> {
        use ir::Opcode::*;
        let (mut operands, mut predicate) = (site.arguments, Predicate::Eq);
        match opcode {
            ICmp | FCmp => (operands, predicate) = (&operands[..2], self.predicate(opcode, site)?),
            Trunc | FpTrunc | ZExt | SExt | FpExt => {
                let wanted = if matches!(opcode, Trunc | FpTrunc) {
                    std::cmp::Ordering::Less
                } else {
                    std::cmp::Ordering::Greater
                };
                if site.result.scalar_bits().cmp(&self.body.type_of(operands[0]).scalar_bits()) != wanted {
                    return Err(self.misuse(site, if wanted.is_lt() { "a narrower result" } else { "a wider result" }));
                }
            }
            _ => {}
        }
        self.compute(&Computation { opcode, ty: site.result, flags, predicate, source_type: ir::Type::VOID, operands })
    }

    fn predicate(&self, opcode: ir::Opcode, site: &Site<'_>) -> Result<Predicate> {
        use Predicate::*;
        let known: &[Predicate] = match opcode {
            ir::Opcode::ICmp => &[Eq, Ne, Ugt, Uge, Ult, Ule, Sgt, Sge, Slt, Sle],
            _ => &[FOeq, FOgt, FOge, FOlt, FOle, FOne, FOrd, FUno, FUeq, FUgt, FUge, FUlt, FUle, FUne],
        };
        let named = known.iter().find(|predicate| predicate.name() == self.text(site.arguments[2]));
        named.copied().ok_or_else(|| self.misuse(site, "the name of a comparison"))
    }

    fn hint(&mut self, hint: Hint, site: &Site<'_>) -> Result<Lanes> {
        let value = match hint {
            Hint::Ignored => return Ok(Lanes::new()),
            Hint::Identity => return self.lanes(site.arguments[0]),
            Hint::Always(value) => value,
            Hint::IsConstant => matches!(
                self.body.constant(site.arguments[0]),
                Some(Constant::Integer(_) | Constant::Float(_) | Constant::Wide(_) | Constant::Zero)
            )
            .into(),
            Hint::UnknownSize => -i64::from(self.number(site, 1) == 0),
        };
        Ok(smallvec![self.dag.integer(self.lane_type(site.result), value)])
    }

    /// The text of a metadata argument.
    fn text(&self, value: Value) -> &str {
        if let Some(Constant::Metadata(text)) = self.body.constant(value) { text } else { "" }
    }

    /// An argument that the signature says is a constant.
    fn number(&self, site: &Site<'_>, index: usize) -> u64 {
        self.body.integer(site.arguments[index]).unwrap_or_default()
    }

    /// The error for a call that lacks something.
    #[cold]
    fn misuse(&self, site: &Site<'_>, needs: &str) -> Box<Error> {
        self.error(format!("`{}` needs {needs}", site.name))
    }

    /// Builds each lane of a result from those of the first `N` arguments.
    fn each_lane<const N: usize>(
        &mut self,
        site: &Site<'_>,
        mut build: impl FnMut(&mut Self, [NodeId; N]) -> Result<NodeId>,
    ) -> Result<Lanes> {
        let inputs = self.all_lanes(&site.arguments[..N])?;
        let lane_of = |input: &Lanes, lane: usize| *input.get(lane).unwrap_or(&input[0]);
        (0..inputs[0].len())
            .map(|lane| build(self, std::array::from_fn(|index| lane_of(&inputs[index], lane))))
            .collect()
    }

    /// The same for a result that is a pair of scalars or of vectors.
    fn each_lane_twice<const N: usize>(
        &mut self,
        site: &Site<'_>,
        mut build: impl FnMut(&mut Self, [NodeId; N]) -> Result<[NodeId; 2]>,
    ) -> Result<Lanes> {
        let mut seconds = Lanes::new();
        let mut lanes = self.each_lane(site, |builder, operands| {
            let [first, second] = build(builder, operands)?;
            seconds.push(second);
            Ok(first)
        })?;
        lanes.extend(seconds);
        Ok(lanes)
    }

    /// Which lanes of a predicated call are on: those of its mask that are below its length.
    fn active_lanes(&mut self, mask: Value, length: Value) -> Result<Lanes> {
        let (mask, length) = (self.lanes(mask)?, self.scalar(length)?);
        let length = self.zext_or_trunc(length, Type::I32);
        let is_active = |(lane, is_on): (u32, NodeId)| match self.low_bits(length) {
            Some(length) if u128::from(lane) < length => is_on,
            Some(_) => self.dag.constant(Type::I1, 0),
            None => {
                let is_below = self.compare_with(super::nodes::Condition::Above, length, lane.into());
                self.binary(op::AND, is_on, is_below)
            }
        };
        Ok((0..).zip(mask).map(is_active).collect())
    }
}
