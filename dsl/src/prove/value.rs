//! A value of the DAG as expressions: for each lane, its bits and whether it is poison.

use smallvec::{SmallVec, smallvec};

use super::graph::{Expr, Graph};
use crate::meaning::Primitive;
use crate::types::Type;

/// A scalar, or one lane of a packed value.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lane {
    pub bits: Expr,
    /// The same, except in the bits of a NaN. It is the simpler expression where those do not matter.
    pub number: Expr,
    pub is_poison: Expr,
    /// Whether a NaN here could as well be any other.
    pub is_any_nan: Expr,
}

impl Lane {
    pub fn new(bits: Expr, is_poison: Expr) -> Lane {
        Lane { bits, number: bits, is_poison, is_any_nan: Expr::FALSE }
    }

    pub fn select(graph: &mut Graph, condition: Expr, if_set: Lane, if_clear: Lane) -> Lane {
        Lane {
            bits: graph.select(condition, if_set.bits, if_clear.bits),
            number: graph.select(condition, if_set.number, if_clear.number),
            is_poison: graph.select(condition, if_set.is_poison, if_clear.is_poison),
            is_any_nan: graph.select(condition, if_set.is_any_nan, if_clear.is_any_nan),
        }
    }

    /// Its low bits, or all of them and zeros, as another scalar type.
    pub fn reinterpret(self, graph: &mut Graph, ty: Type) -> Lane {
        if graph.ty(self.bits) == ty { self } else { Lane::new(graph.reinterpret(self.bits, ty), self.is_poison) }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Value {
    pub ty: Type,
    pub lanes: SmallVec<[Lane; 2]>,
}

impl Value {
    pub fn scalar(graph: &Graph, lane: Lane) -> Value {
        Value { ty: graph.ty(lane.bits), lanes: smallvec![lane] }
    }

    /// The same bits in every lane, and no poison.
    pub fn splat(ty: Type, bits: Expr) -> Value {
        Value { ty, lanes: smallvec![Lane::new(bits, Expr::FALSE); ty.lanes() as usize] }
    }

    /// The bits of a scalar.
    pub fn bits(&self) -> Expr {
        self.lanes[0].bits
    }

    /// One lane. A scalar is the same in all.
    pub fn lane(&self, index: usize) -> Lane {
        self.lanes[index % self.lanes.len()]
    }

    pub fn map(&self, change: impl FnMut(Lane) -> Lane) -> Value {
        Value { ty: self.ty, lanes: self.lanes.iter().copied().map(change).collect() }
    }

    /// The same bits as another type of that size. A lane is poison if any lane that it overlaps is.
    pub fn bitcast(&self, graph: &mut Graph, ty: Type) -> Value {
        if ty.lanes() == self.ty.lanes() {
            return Value { ty, ..self.map(|lane| lane.reinterpret(graph, ty.lane())) };
        }
        let (from, to) = (self.ty.lane().bits(), ty.lane().bits());
        let whole_type = Type::int(ty.bits());
        let mut whole = graph.constant(whole_type, 0);
        for (index, lane) in (0..).zip(&self.lanes) {
            let extended = graph.reinterpret(lane.bits, whole_type);
            let placed = graph.shift(Primitive::Shl, extended, index * from);
            whole = graph.or(whole, placed);
        }
        let lane = |index: u32| {
            let shifted = graph.shift(Primitive::Srl, whole, index * to);
            let overlapped = &self.lanes[(index * to / from) as usize..((index + 1) * to).div_ceil(from) as usize];
            Lane::new(graph.reinterpret(shifted, ty.lane()), graph.any(overlapped.iter().map(|lane| lane.is_poison)))
        };
        Value { ty, lanes: (0..ty.lanes()).map(lane).collect() }
    }

    /// The lane with this number, which counts modulo the lanes.
    pub fn extract(&self, graph: &mut Graph, index: Lane) -> Lane {
        let count = graph.constant(Type::I32, self.lanes.len() as u128);
        let wanted = graph.binary(Primitive::URem, index.bits, count);
        let lane = (1..).zip(&self.lanes[1..]).fold(self.lanes[0], |others, (position, &lane)| {
            let is_it = graph.has_bits(wanted, position);
            Lane::select(graph, is_it, lane, others)
        });
        Lane { is_poison: graph.or(lane.is_poison, index.is_poison), ..lane }
    }
}
