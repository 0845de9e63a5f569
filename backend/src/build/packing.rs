//! Moves bits between lanes, registers and the pieces of a memory access, lowest bits first.
//!
//! Packing what was just unpacked gives the register back, and the reverse gives the lanes back. So a vector of
//! narrow lanes stays in its registers for as long as nothing needs a lane alone.

use std::iter::repeat_n;

use dagsel_ir as ir;
use dagsel_isel::{Constant, Flags, NodeId, Type, op};
use smallvec::SmallVec;

use super::values::length;
use super::{Builder, Lanes, Target};

impl<T: Target> Builder<'_, '_, T> {
    /// The bits of some values, lowest first, as one value of `ty`. Zeros make up what they lack.
    pub fn pack(&mut self, lanes: &[NodeId], ty: Type) -> NodeId {
        self.regroup(lanes, [ty])[0]
    }

    /// Cuts a value into lanes of a type whose size divides its own, and appends them.
    pub fn unpack(&mut self, node: NodeId, lane: Type, lanes: &mut Lanes) {
        for start in (0..self.width(node)).step_by(lane.bits() as usize) {
            lanes.push(self.field(node, start, lane));
        }
    }

    /// The same bits as values of other types. Zeros make up what the last one lacks.
    pub(super) fn regroup(&mut self, mut source: &[NodeId], types: impl IntoIterator<Item = Type>) -> Lanes {
        let (mut regrouped, mut used) = (Lanes::new(), 0);
        for ty in types {
            let (mut parts, mut missing) = (Lanes::new(), ty.bits());
            while let Some(&node) = source.first().filter(|_| missing > 0) {
                let width = self.width(node);
                let taken = missing.min(width - used);
                let part = if taken == ty.bits() { ty } else { Type::int(taken) };
                parts.push(if taken == width { node } else { self.field(node, used, part) });
                (missing, used) = (missing - taken, (used + taken) % width);
                source = &source[usize::from(used == 0)..];
            }
            regrouped.push(self.join(&parts, ty));
        }
        regrouped
    }

    /// The packed type for these lanes, if the target has registers for it.
    pub(super) fn packed(&self, lane: Type) -> Option<Type> {
        lane.packed().filter(|&packed| self.engine.is_legal(packed))
    }

    /// The value of `ty` that starts at a bit of `node`.
    fn field(&mut self, node: NodeId, start: u32, ty: Type) -> NodeId {
        if ty.bits() == self.width(node) {
            return self.bitcast(node, ty);
        }
        let source = self.before_bitcast(node);
        if let Some(constant) = self.dag.constant_value(source) {
            return self.dag.constant(ty, constant.bits >> start);
        }
        match self.dag[source].opcode {
            op::UNDEF => return self.dag.undef(ty),
            op::BUILD_VECTOR | op::BUILD_PAIR => {
                let part = self.width(self.dag.operand(source, 0));
                if start % part + ty.bits() <= part {
                    return self.field(self.dag.operand(source, (start / part) as usize), start % part, ty);
                }
            }
            _ => {}
        }
        match self.packed(ty) {
            Some(packed) if packed.bits() == self.width(source) && start.is_multiple_of(ty.bits()) => {
                let operands = [self.bitcast(source, packed), self.i32(start / ty.bits())];
                self.dag.add(op::EXTRACTELT, ty, &operands)
            }
            _ => {
                let bits = self.integer_bits(source);
                let shifted = self.shift(op::SRL, bits, start);
                let part = self.zext_or_trunc(shifted, Type::int(ty.bits()));
                self.bitcast(part, ty)
            }
        }
    }

    /// One value from parts that have no more bits than it.
    fn join(&mut self, parts: &[NodeId], ty: Type) -> NodeId {
        let first = self.dag[parts[0]].ty;
        if first.bits() == ty.bits() {
            return self.bitcast(parts[0], ty);
        }
        if let Some(constant) = self.join_constants(parts, ty) {
            return constant;
        }
        let is_even =
            first.bits() * parts.len() as u32 == ty.bits() && parts.iter().all(|&part| self.dag[part].ty == first);
        let whole = match self.packed(first) {
            Some(packed) if is_even && packed.bits() == ty.bits() => {
                self.source_of_lanes(parts, packed).unwrap_or_else(|| self.dag.add(op::BUILD_VECTOR, packed, parts))
            }
            _ if is_even && ty.bits() >= 64 && ty.bits().is_power_of_two() => {
                let ((low, high), half) = (parts.split_at(parts.len() / 2), Type::int(ty.bits() / 2));
                let halves = [self.join(low, half), self.join(high, half)];
                self.dag.add(op::BUILD_PAIR, Type::int(ty.bits()), &halves)
            }
            _ => self.join_by_shifts(parts, Type::int(ty.bits())),
        };
        self.bitcast(whole, ty)
    }

    fn join_constants(&mut self, parts: &[NodeId], ty: Type) -> Option<NodeId> {
        let is_undefined = |part: NodeId| self.dag[part].opcode == op::UNDEF;
        if parts.iter().all(|&part| is_undefined(part)) {
            return Some(self.dag.undef(ty));
        }
        let mut bits = 0u128;
        for &part in parts.iter().rev() {
            let part_bits = if is_undefined(part) { 0 } else { self.dag.constant_value(part)?.bits };
            bits = bits.unbounded_shl(self.width(part)) | part_bits;
        }
        (ty.bits() <= Constant::MAX_BITS).then(|| self.dag.constant(ty, bits))
    }

    /// The register that these are the lanes of, in order.
    fn source_of_lanes(&self, lanes: &[NodeId], packed: Type) -> Option<NodeId> {
        let source_of = |index: usize| {
            let lane =
                Some(self.before_bitcast(lanes[index])).filter(|&lane| self.dag[lane].opcode == op::EXTRACTELT)?;
            (self.low_bits(self.dag.operand(lane, 1)) == Some(index as u128)).then(|| self.dag.operand(lane, 0))
        };
        let source = source_of(0).filter(|&source| self.width(source) == packed.bits())?;
        (1..lanes.len()).all(|index| source_of(index) == Some(source)).then_some(source)
    }

    fn join_by_shifts(&mut self, parts: &[NodeId], ty: Type) -> NodeId {
        let (mut whole, mut start) = (NodeId::NONE, 0);
        for &part in parts {
            let bits = self.integer_bits(part);
            let extended = self.zext_or_trunc(bits, ty);
            let placed = self.shift(op::SHL, extended, start);
            whole = if start == 0 { placed } else { self.flagged(op::OR, Flags::DISJOINT, whole, placed) };
            start += self.width(part);
        }
        whole
    }
}

/// A vector's 8- and 16-bit lanes fill 32-bit registers. Any other lane, and any that is left over, has its own.
impl<T: Target> Builder<'_, '_, T> {
    /// The register that a full group of these lanes goes in.
    pub(super) fn register_for(&self, lane: Type) -> Type {
        if matches!(lane.bits(), 8 | 16) { self.packed(lane).unwrap_or(Type::I32) } else { lane }
    }

    /// The registers of `count` lanes.
    pub(super) fn vector_registers(&self, lane: Type, count: usize) -> impl Iterator<Item = Type> + use<T> {
        let register = if count > 1 { self.register_for(lane) } else { lane };
        let group = (register.bits() / lane.bits()) as usize;
        repeat_n(register, count / group).chain(repeat_n(lane, count % group))
    }

    /// The registers of a value of any type.
    pub(super) fn register_types(&self, ty: ir::Type) -> SmallVec<[Type; 16]> {
        self.leaves(ty)
            .iter()
            .flat_map(|leaf| self.vector_registers(self.lane_type(leaf.ty), length(leaf.ty)))
            .collect()
    }

    /// Puts the lanes of a value in its registers.
    pub(super) fn registers(&mut self, ty: ir::Type, lanes: &[NodeId]) -> Lanes {
        self.regroup(lanes, self.register_types(ty))
    }

    /// Takes the lanes of a value from its registers.
    pub(super) fn lanes_in(&mut self, ty: ir::Type, registers: &[NodeId]) -> Lanes {
        self.regroup(registers, self.lane_types(ty))
    }

    /// The lanes of a `bitcast`.
    pub(super) fn reinterpret(&mut self, lanes: &[NodeId], from: ir::Type, to: ir::Type) -> Lanes {
        let source = self.registers(from, lanes);
        let registers = self.regroup(&source, self.register_types(to));
        self.lanes_in(to, &registers)
    }
}
