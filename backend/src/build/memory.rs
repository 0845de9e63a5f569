//! Loads and stores of any type, as naturally aligned accesses that touch only the value's own bytes.
//!
//! A value in memory is a few runs of equal lanes. Each run is cut into the widest pieces that its alignment allows,
//! and the bits are regrouped between those pieces and its registers.

use std::iter::repeat_n;

use dagsel_ir::{self as ir, Align, Instruction, Value};
use dagsel_isel::{Access, Flags, NodeId, Operation, Result, Type, load_opcode, op, store_opcode};
use smallvec::{SmallVec, smallvec};

use super::values::length;
use super::{Builder, Lanes, Target};

/// Where an access goes. The builder sets the access's `element_log2` itself.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub address: NodeId,
    pub access: Access,
}

impl Place {
    /// Ordinary memory at an address with this alignment.
    #[inline]
    pub fn new(address: NodeId, space: u32, align: Align) -> Place {
        Place {
            address,
            access: Access { address_space: space, alignment_log2: align.log2() as u8, ..Access::default() },
        }
    }

    /// What the address is a multiple of.
    #[inline]
    pub(super) fn alignment(self) -> u64 {
        1 << self.access.alignment_log2
    }

    /// The place at another address, which is some multiple of `step` bytes away.
    #[inline]
    fn moved(self, address: NodeId, step: u64) -> Place {
        let alignment_log2 = self.access.alignment_log2.min(step.trailing_zeros() as u8);
        Place { address, access: Access { alignment_log2, ..self.access } }
    }

    /// The attributes of a node here whose values are of `ty`.
    #[inline]
    pub(super) fn access_of(self, ty: Type) -> Access {
        Access { element_log2: (ty.bits() / 8).ilog2() as u8, ..self.access }
    }
}

/// Equal lanes with nothing between them.
#[derive(Clone, Copy)]
struct Run {
    lane: Type,
    count: usize,
    offset: u64,
}

impl Run {
    fn bits(self) -> u64 {
        u64::from(self.lane.bits()) * self.count as u64
    }
}

/// One access: 1, 2, 4 or 8 values of one type.
#[derive(Clone, Copy)]
struct Piece {
    ty: Type,
    count: usize,
    offset: u64,
}

/// Whether one access can move a value of this type as it is.
#[inline]
fn is_element(ty: Type) -> bool {
    matches!(ty.bits(), 8 | 16 | 32 | 64)
}

impl<T: Target> Builder<'_, '_, T> {
    /// The place that a pointer operand names.
    #[inline]
    pub(super) fn place(&mut self, pointer: Value, align: Align) -> Result<Place> {
        Ok(Place::new(self.scalar(pointer)?, self.body.type_of(pointer).address_space(), align))
    }

    /// The place so many bytes further on.
    pub fn advance(&mut self, place: Place, bytes: u64) -> Place {
        place.moved(self.displace(place.address, bytes), bytes)
    }

    /// The place that is further on by an unsigned number of bytes, which is a multiple of `step`.
    pub(super) fn advance_by(&mut self, place: Place, bytes: NodeId, step: u64) -> Place {
        let bytes = self.zext_or_trunc(bytes, self.dag[place.address].ty);
        place.moved(self.flagged(op::ADD, Flags::POINTER, place.address, bytes), step)
    }

    /// The place that an instruction accesses, apart from its ordering.
    #[inline]
    pub(super) fn accessed_place(&mut self, instruction: &Instruction, pointer: Value) -> Result<Place> {
        let mut place = self.place(pointer, instruction.align)?;
        place.access.is_volatile = instruction.flags.contains(ir::Flags::VOLATILE);
        place.access.is_invariant = instruction.flags.contains(ir::Flags::INVARIANT);
        place.access.is_nontemporal = instruction.flags.contains(ir::Flags::NONTEMPORAL);
        Ok(place)
    }

    #[inline]
    pub(super) fn load_instruction(&mut self, instruction: &Instruction, pointer: Value) -> Result {
        let lanes = if instruction.ordering == ir::Ordering::NotAtomic {
            let place = self.accessed_place(instruction, pointer)?;
            self.load(instruction.ty, place)
        } else {
            self.load_atomic(instruction, pointer)?
        };
        self.define(&lanes);
        Ok(())
    }

    #[inline]
    pub(super) fn store_instruction(&mut self, instruction: &Instruction, value: Value, pointer: Value) -> Result {
        if instruction.ordering != ir::Ordering::NotAtomic {
            return self.store_atomic(instruction, value, pointer);
        }
        let ty = self.body.type_of(value);
        let lanes = if ty.is_scalar() { smallvec![self.scalar(value)?] } else { self.lanes(value)? };
        let place = self.accessed_place(instruction, pointer)?;
        self.store(ty, &lanes, place);
        Ok(())
    }

    /// Loads a value of any type, in the fewest accesses that touch only its own bytes.
    #[inline]
    pub fn load(&mut self, ty: ir::Type, place: Place) -> Lanes {
        match self.single_element(ty, place) {
            Some(ty) => {
                let operation = Operation::new(op::LOAD, ty).with_payload(place.access_of(ty));
                smallvec![self.dag.add_node(operation, &[place.address])]
            }
            None => self.load_runs(ty, place),
        }
    }

    /// Stores a value of any type, likewise.
    #[inline]
    pub fn store(&mut self, ty: ir::Type, lanes: &[NodeId], place: Place) {
        match self.single_element(ty, place) {
            Some(ty) => {
                let operation = Operation::new(op::STORE, Type::VOID).with_payload(place.access_of(ty));
                self.dag.add_node(operation, &[lanes[0], place.address]);
            }
            None => self.store_runs(ty, lanes, place),
        }
    }

    /// The node type of a scalar that takes one access.
    #[inline]
    fn single_element(&self, ty: ir::Type, place: Place) -> Option<Type> {
        let lane = self.lane_type(ty);
        (ty.is_scalar() && is_element(lane) && u64::from(lane.bits() / 8) <= self.widest_at(place)).then_some(lane)
    }

    /// The most bytes that one access can move here.
    #[inline]
    pub(super) fn widest_at(&self, place: Place) -> u64 {
        place.alignment().min(T::widest_access(self, place.access))
    }

    fn load_runs(&mut self, ty: ir::Type, place: Place) -> Lanes {
        let mut lanes = Lanes::new();
        for run in self.runs(ty) {
            let mut values = Lanes::new();
            for Piece { ty, count, offset } in self.pieces(run, place) {
                let place = self.advance(place, offset);
                let opcode = load_opcode(count).expect("a piece has 1, 2, 4 or 8 values");
                let operation = Operation::new(opcode, ty).with_payload(place.access_of(ty));
                let load = self.dag.add_with_results(operation, &[ty; 8][..count], &[place.address]);
                values.extend(self.dag.results(load));
            }
            let registers = self.regroup(&values, self.vector_registers(run.lane, run.count));
            lanes.extend(self.regroup(&registers, repeat_n(run.lane, run.count)));
        }
        lanes
    }

    fn store_runs(&mut self, ty: ir::Type, mut lanes: &[NodeId], place: Place) {
        for run in self.runs(ty) {
            let pieces = self.pieces(run, place);
            let registers = self.regroup(&lanes[..run.count], self.vector_registers(run.lane, run.count));
            let values = self.regroup(&registers, pieces.iter().flat_map(|piece| repeat_n(piece.ty, piece.count)));
            let mut values = values.into_iter();
            for Piece { ty, count, offset } in pieces {
                let place = self.advance(place, offset);
                let opcode = store_opcode(count).expect("a piece has 1, 2, 4 or 8 values");
                let operands: Lanes = values.by_ref().take(count).chain([place.address]).collect();
                self.dag.add_node(Operation::new(opcode, Type::VOID).with_payload(place.access_of(ty)), &operands);
            }
            lanes = &lanes[run.count..];
        }
    }

    fn runs(&self, ty: ir::Type) -> SmallVec<[Run; 8]> {
        let mut runs = SmallVec::<[Run; 8]>::new();
        for leaf in self.leaves(ty) {
            let run = Run { lane: self.lane_type(leaf.ty), count: length(leaf.ty), offset: leaf.offset };
            match runs.last_mut() {
                Some(last)
                    if last.lane == run.lane && is_element(run.lane) && last.offset + last.bits() / 8 == run.offset =>
                {
                    last.count += run.count;
                }
                _ => runs.push(run),
            }
        }
        runs
    }

    fn pieces(&self, run: Run, place: Place) -> SmallVec<[Piece; 8]> {
        let register = if is_element(run.lane) { self.register_for(run.lane) } else { Type::I64 };
        let (mut offset, end) = (run.offset, run.offset + run.bits().div_ceil(8));
        let mut pieces = SmallVec::new();
        while offset < end {
            let bytes = self.widest_at(place.moved(place.address, offset)).min(1 << (end - offset).ilog2());
            let ty = match 8 * bytes as u32 {
                bits if bits >= register.bits() => register,
                bits if bits == run.lane.bits() => run.lane,
                bits => Type::int(bits),
            };
            pieces.push(Piece { ty, count: 8 * bytes as usize / ty.bits() as usize, offset });
            offset += bytes;
        }
        pieces
    }
}
