//! The instructions that take lanes from aggregates and vectors, or replace them. Only a variable index costs nodes.

use std::ops::Range;

use dagsel_ir::{self as ir, Body, Instruction, TypeKind, Value, ValueKind};
use dagsel_isel::{NodeId, Result, Type, op};

use super::nodes::Condition;
use super::values::{lane_count, length};
use super::{Builder, Lanes, Target};

/// A value with more lanes than this is worth changing in place, or a chain of insertions would take quadratic time.
const MOST_LANES_TO_COPY: usize = 32;

impl<T: Target> Builder<'_, '_, T> {
    pub(super) fn extract_value(&mut self, instruction: &Instruction, aggregate: Value) -> Result {
        let start = self.run(aggregate)?.start + self.first_lane(instruction, aggregate);
        self.define_as(start..start + lane_count(self.module.types(), instruction.ty));
        Ok(())
    }

    pub(super) fn insert_value(&mut self, instruction: &Instruction, aggregate: Value, member: Value) -> Result {
        let member = self.run(member)?;
        let run = self.writable_run(aggregate)?;
        let start = run.start + self.first_lane(instruction, aggregate);
        self.buffers.values.pool.copy_within(member, start);
        self.define_as(run);
        Ok(())
    }

    /// The first lane of the member that an instruction's indices lead to.
    fn first_lane(&self, instruction: &Instruction, aggregate: Value) -> usize {
        let types = self.module.types();
        let (mut ty, mut lane) = (self.body.type_of(aggregate), 0);
        for index in self.body.indices(instruction).iter().map(|&index| index as usize) {
            if ty.kind() == TypeKind::Struct {
                lane += types.fields(ty)[..index].iter().map(|&field| lane_count(types, field)).sum::<usize>();
                ty = types.fields(ty)[index];
            } else {
                ty = types.element(ty);
                lane += index * lane_count(types, ty);
            }
        }
        lane
    }

    /// The lanes of a value, in a part of the pool that nothing else will read.
    fn writable_run(&mut self, value: Value) -> Result<Range<usize>> {
        let run = self.run(value)?;
        let values = &mut self.buffers.values;
        let is_free = match value.kind() {
            ValueKind::Instruction(id) => {
                run.len() > MOST_LANES_TO_COPY
                    && matches!(self.body.instruction(id).opcode, ir::Opcode::InsertValue | ir::Opcode::InsertElement)
                    && values.has_one_use(self.body, id)
            }
            kind => matches!(kind, ValueKind::Constant(_)),
        };
        if is_free {
            return Ok(run);
        }
        let start = values.pool.len();
        values.pool.extend_from_within(run);
        Ok(start..values.pool.len())
    }

    /// The lane that a constant index names, if the vector has it.
    fn known_lane(&self, index: NodeId, count: usize) -> Option<usize> {
        self.low_bits(index).filter(|&index| index < count as u128).map(|index| index as usize)
    }

    pub(super) fn extract_element(&mut self, vector: Value, index: Value) -> Result<NodeId> {
        let (ty, index) = (self.body.type_of(vector), self.scalar(index)?);
        if let Some(lane) = self.known_lane(index, length(ty)) {
            return self.lane(vector, lane);
        }
        let (mut lanes, lane) = (self.lanes(vector)?, self.lane_type(ty));
        let index = self.zext_or_trunc(index, Type::I32);
        let bits = lane.bits() * lanes.len() as u32;
        if lanes.len() > 2 && lane.bits() >= 8 && bits <= 64 {
            let registers = self.registers(ty, &lanes);
            let whole = self.pack(&registers, Type::int(bits.next_multiple_of(32)));
            let start = self.with_constant(op::MUL, index, lane.bits().into());
            let shifted = self.binary(op::SRL, whole, start);
            let part = self.zext_or_trunc(shifted, Type::int(lane.bits()));
            return Ok(self.bitcast(part, lane));
        }
        let mut bit = 1;
        while lanes.len() > 1 {
            let masked = self.with_constant(op::AND, index, bit);
            let is_odd = self.compare_with(Condition::NotEqual, masked, 0);
            let choose = |pair: &[NodeId]| pair.get(1).map_or(pair[0], |&odd| self.select(is_odd, odd, pair[0]));
            lanes = lanes.chunks(2).map(choose).collect();
            bit *= 2;
        }
        Ok(lanes[0])
    }

    pub(super) fn insert_element(&mut self, vector: Value, element: Value, index: Value) -> Result {
        let (element, index) = (self.scalar(element)?, self.scalar(index)?);
        if let Some(lane) = self.known_lane(index, length(self.body.type_of(vector))) {
            let run = self.writable_run(vector)?;
            self.buffers.values.pool[run.start + lane] = element;
            self.define_as(run);
        } else {
            let lanes = self.lanes(vector)?;
            let lanes = self.with_element(&lanes, element, index);
            self.define(&lanes);
        }
        Ok(())
    }

    /// Replaces the lane at any index.
    pub(super) fn with_element(&mut self, lanes: &[NodeId], element: NodeId, index: NodeId) -> Lanes {
        let index = self.zext_or_trunc(index, Type::I32);
        let replace = |(position, &lane)| {
            let is_here = self.compare_with(Condition::Equal, index, position);
            self.select(is_here, element, lane)
        };
        (0..).zip(lanes).map(replace).collect()
    }

    pub(super) fn shuffle(&mut self, instruction: &Instruction, first: Value, second: Value) -> Result {
        let (count, mask) = (length(self.body.type_of(first)), self.body.indices(instruction));
        let choose = |&index: &u32| match index as usize {
            _ if index == Body::POISON_LANE => Ok(self.dag.undef(self.lane_type(instruction.ty))),
            index if index < count => self.lane(first, index),
            index => self.lane(second, index - count),
        };
        let lanes: Lanes = mask.iter().map(choose).collect::<Result<_>>()?;
        self.define(&lanes);
        Ok(())
    }
}
