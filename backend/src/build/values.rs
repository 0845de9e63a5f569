//! The lanes of IR values, constants included, and the shapes of IR types.

use std::ops::Range;

use dagsel_ir::{self as ir, Body, Constant, ConstantId, Expression, InstructionId, TypeKind, Types, Value, ValueKind};
use dagsel_isel::{NodeId, Result, Type};
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::arithmetic::Computation;
use super::switch::block_address;
use super::{Builder, Target};

/// The scalars of an IR value, in order. Aggregates and vectors are flattened, and a pointer is an integer.
pub type Lanes = SmallVec<[NodeId; 8]>;

/// A scalar or a vector inside a type.
#[derive(Clone, Copy, Debug)]
pub struct Leaf {
    pub ty: ir::Type,
    /// Its distance in bytes from the start of the whole.
    pub offset: u64,
}

/// The lanes of the values that have been built.
#[derive(Default)]
pub(super) struct Values {
    pub pool: Vec<NodeId>,
    /// Where the lanes of each instruction are in the pool, and then those of each parameter.
    runs: Vec<Range<u32>>,
    /// The parts of the constant expression that is being built. Bitcode may share them many times over.
    parts: FxHashMap<ConstantId, Lanes>,
    expression_depth: u32,
    /// How often each instruction is an operand, once that has been asked.
    use_counts: Vec<u32>,
}

impl Values {
    pub fn reset(&mut self, body: &Body) {
        self.pool.clear();
        self.runs.clear();
        self.runs.resize(body.instructions().len() + body.argument_types().len(), 0..0);
        self.parts.clear();
        self.expression_depth = 0;
        self.use_counts.clear();
    }

    #[inline]
    pub fn push(&mut self, lanes: &[NodeId]) -> Range<usize> {
        let start = self.pool.len();
        match *lanes {
            [lane] => self.pool.push(lane),
            _ => self.pool.extend_from_slice(lanes),
        }
        start..self.pool.len()
    }

    #[inline]
    fn run(&self, value: usize) -> Range<usize> {
        self.runs[value].start as usize..self.runs[value].end as usize
    }

    #[inline]
    fn set_run(&mut self, value: usize, run: Range<usize>) {
        self.runs[value] = run.start as u32..run.end as u32;
    }

    pub fn has_one_use(&mut self, body: &Body, instruction: InstructionId) -> bool {
        if self.use_counts.is_empty() {
            self.use_counts.resize(body.instructions().len(), 0);
            for operand in body.instructions().iter().flat_map(|user| body.operands(user)) {
                if let ValueKind::Instruction(used) = operand.kind() {
                    self.use_counts[used.index()] += 1;
                }
            }
        }
        self.use_counts[instruction.index()] == 1
    }
}

/// The number of lanes in a scalar or a vector.
#[inline]
pub(super) fn length(ty: ir::Type) -> usize {
    ty.lanes().unwrap_or(1) as usize
}

/// The number of lanes in a value of any type.
pub(super) fn lane_count(types: &Types, ty: ir::Type) -> usize {
    match ty.kind() {
        TypeKind::Struct => types.fields(ty).iter().map(|&field| lane_count(types, field)).sum(),
        TypeKind::Array if types.length(ty) > 0 => types.length(ty) as usize * lane_count(types, types.element(ty)),
        _ if ty.is_scalar_or_vector() => length(ty),
        _ => 0,
    }
}

fn add_leaves(types: &Types, ty: ir::Type, offset: u64, leaves: &mut SmallVec<[Leaf; 8]>) {
    if ty.is_scalar_or_vector() {
        leaves.push(Leaf { ty, offset });
    } else if types.size(ty) > 0 {
        for (index, member) in (0..).map_while(|index| Some((index, types.member(ty, index)?))) {
            add_leaves(types, member, offset + types.member_offset(ty, index), leaves);
        }
    }
}

/// Types.
impl<T: Target> Builder<'_, '_, T> {
    /// The type of a scalar's node, or of each lane of a vector. An `fp128` is an `i128`.
    #[inline(always)]
    pub fn lane_type(&self, ty: ir::Type) -> Type {
        match ty.scalar_kind() {
            TypeKind::Integer | TypeKind::Fp128 => Type::int(ty.scalar_bits()),
            TypeKind::Pointer => self.pointer_type(ty.address_space()),
            TypeKind::Half => Type::F16,
            TypeKind::BFloat => Type::BF16,
            TypeKind::Float => Type::F32,
            TypeKind::Double => Type::F64,
            _ => Type::VOID,
        }
    }

    /// The integer that holds a pointer.
    #[inline]
    pub fn pointer_type(&self, space: u32) -> Type {
        Type::int(self.module.types().layout().pointer_bits(space))
    }

    /// The scalars and vectors of a type, in the order of its lanes.
    pub fn leaves(&self, ty: ir::Type) -> SmallVec<[Leaf; 8]> {
        let mut leaves = SmallVec::new();
        add_leaves(self.module.types(), ty, 0, &mut leaves);
        leaves
    }

    /// The type of each lane of a value.
    pub(super) fn lane_types(&self, ty: ir::Type) -> SmallVec<[Type; 16]> {
        let lanes_of = |leaf: &Leaf| std::iter::repeat_n(self.lane_type(leaf.ty), length(leaf.ty));
        self.leaves(ty).iter().flat_map(lanes_of).collect()
    }
}

/// Values.
impl<T: Target> Builder<'_, '_, T> {
    /// Gives a parameter its value.
    pub fn define_argument(&mut self, index: usize, lanes: &[NodeId]) {
        let values = &mut self.buffers.values;
        let run = values.push(lanes);
        values.set_run(self.body.instructions().len() + index, run);
    }

    /// Gives the current instruction its value.
    #[inline(always)]
    pub(super) fn define(&mut self, lanes: &[NodeId]) {
        let run = self.buffers.values.push(lanes);
        self.define_as(run);
    }

    /// Gives the current instruction lanes that are in the pool already.
    #[inline]
    pub(super) fn define_as(&mut self, run: Range<usize>) {
        self.buffers.values.set_run(self.instruction.index(), run);
    }

    /// The node of an operand that is one integer, float or pointer.
    #[inline]
    pub fn scalar(&mut self, value: Value) -> Result<NodeId> {
        let values = &self.buffers.values;
        let index = match value.kind() {
            ValueKind::Instruction(id) => id.index(),
            ValueKind::Argument(index) => self.body.instructions().len() + index as usize,
            ValueKind::Constant(id) => return self.scalar_constant(id),
            ValueKind::Block(_) => return Err(self.error("a label is not a value")),
        };
        Ok(values.pool[values.run(index).start])
    }

    /// The lanes of any operand.
    pub fn lanes(&mut self, value: Value) -> Result<Lanes> {
        if let Some(constant) = value.as_constant() {
            return self.constant(constant);
        }
        let run = self.run(value)?;
        Ok(Lanes::from_slice(&self.buffers.values.pool[run]))
    }

    /// Where the lanes of an operand are in the pool.
    pub(super) fn run(&mut self, value: Value) -> Result<Range<usize>> {
        Ok(match value.kind() {
            ValueKind::Instruction(id) => self.buffers.values.run(id.index()),
            ValueKind::Argument(index) => self.buffers.values.run(self.body.instructions().len() + index as usize),
            ValueKind::Constant(id) => {
                let lanes = self.constant(id)?;
                self.buffers.values.push(&lanes)
            }
            ValueKind::Block(_) => 0..0,
        })
    }

    /// One lane of a vector, or a scalar, which stands for every lane.
    #[inline]
    pub(super) fn lane(&mut self, value: Value, index: usize) -> Result<NodeId> {
        if !self.body.type_of(value).is_vector() {
            return self.scalar(value);
        }
        match self.body.constant(value) {
            Some(Constant::Aggregate(lanes)) => self.scalar_constant(lanes[index]),
            Some(Constant::Splat(lane)) => self.scalar_constant(lane),
            Some(Constant::Zero | Constant::Undef | Constant::Poison) => self.scalar(value),
            _ => {
                let run = self.run(value)?;
                Ok(self.buffers.values.pool[run.start + index])
            }
        }
    }

    fn scalar_constant(&mut self, id: ConstantId) -> Result<NodeId> {
        let constants = self.body.constants();
        let ty = self.lane_type(constants.type_of(id));
        Ok(match constants.get(id) {
            Constant::Integer(bits) | Constant::Float(bits) => self.dag.constant(ty, bits.into()),
            Constant::Wide(words) => self.wide_constant(ty, words),
            Constant::Zero => self.dag.constant(ty, 0),
            Constant::Undef | Constant::Poison => self.dag.undef(ty),
            Constant::Global(global) => T::global_address(self, global)?,
            Constant::BlockAddress(_, block) => self.dag.integer(ty, block_address(block)),
            Constant::Expression(expression) => self.expression(id, expression)?[0],
            _ => return Err(self.error("this constant cannot be used as a value")),
        })
    }

    fn wide_constant(&mut self, ty: Type, words: &[u64]) -> NodeId {
        let low = words.iter().take(2).rev().fold(0, |high, &word| high << u64::BITS | u128::from(word));
        let sign = (low as i128 >> (u128::BITS - 1)) as u64;
        let bits_in = |index: usize| ty.bits().saturating_sub(index as u32 * u64::BITS).min(u64::BITS);
        if words.iter().enumerate().skip(2).all(|(index, word)| (word ^ sign).trailing_zeros() >= bits_in(index)) {
            return self.dag.constant(ty, low);
        }
        let words: Lanes = words.iter().map(|&word| self.dag.constant(Type::I64, word.into())).collect();
        self.pack(&words, ty)
    }

    fn constant(&mut self, id: ConstantId) -> Result<Lanes> {
        let constants = self.body.constants();
        let ty = constants.type_of(id);
        Ok(match constants.get(id) {
            _ if ty.is_scalar() => smallvec![self.scalar_constant(id)?],
            Constant::Zero => self.zeros(ty),
            Constant::Undef | Constant::Poison => self.undefined(ty),
            Constant::Splat(lane) => smallvec![self.scalar_constant(lane)?; length(ty)],
            Constant::Aggregate(members) => {
                let mut lanes = Lanes::new();
                for &member in members {
                    lanes.extend(self.constant(member)?);
                }
                lanes
            }
            Constant::Data(bytes) => {
                let lane = self.lane_type(self.module.types().element(ty));
                let bits_of = |bytes: &[u8]| bytes.iter().rev().fold(0, |high, &byte| high << 8 | u128::from(byte));
                bytes.chunks(lane.bits() as usize / 8).map(|bytes| self.dag.constant(lane, bits_of(bytes))).collect()
            }
            Constant::Expression(expression) => self.expression(id, expression)?,
            _ => Lanes::new(),
        })
    }

    pub(super) fn zeros(&mut self, ty: ir::Type) -> Lanes {
        self.lane_types(ty).into_iter().map(|lane| self.dag.constant(lane, 0)).collect()
    }

    pub(super) fn undefined(&mut self, ty: ir::Type) -> Lanes {
        self.lane_types(ty).into_iter().map(|lane| self.dag.undef(lane)).collect()
    }

    fn expression(&mut self, id: ConstantId, expression: Expression<'_>) -> Result<Lanes> {
        if let Some(lanes) = self.buffers.values.parts.get(&id) {
            return Ok(lanes.clone());
        }
        let Expression { opcode, flags, predicate, source_type, operands } = expression;
        let operands: SmallVec<[Value; 4]> = operands.iter().map(|&operand| operand.into()).collect();
        let ty = self.body.constants().type_of(id);
        self.buffers.values.expression_depth += 1;
        let lanes = self.compute(&Computation { opcode, ty, flags, predicate, source_type, operands: &operands })?;
        let values = &mut self.buffers.values;
        values.expression_depth -= 1;
        if values.expression_depth == 0 {
            values.parts.clear();
        } else {
            values.parts.insert(id, lanes.clone());
        }
        Ok(lanes)
    }
}
