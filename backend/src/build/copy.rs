//! Copying, moving and filling memory: straight code for a few bytes, and otherwise a loop over the widest chunks
//! that the alignment allows, with the odd bytes apart.

use dagsel_ir as ir;
use dagsel_isel::{NodeId, Type, op};
use smallvec::{SmallVec, smallvec};

use super::nodes::Condition;
use super::values::length;
use super::{Builder, Lanes, Place, Target};

/// Up to this many bytes, or this many chunks, need no loop.
const MOST_UNROLLED_BYTES: u64 = 128;
const MOST_UNROLLED_CHUNKS: u64 = 16;

/// What is written.
#[derive(Clone, Copy)]
pub(super) enum Source {
    /// Memory that is apart from the destination.
    Apart(Place),
    /// Memory that may overlap it.
    Overlapping(Place),
    /// An `i32` with the same byte four times.
    Word(NodeId),
}

impl Source {
    fn place(self) -> Option<Place> {
        match self {
            Source::Apart(place) | Source::Overlapping(place) => Some(place),
            Source::Word(_) => None,
        }
    }
}

/// The type that moves a power of two of bytes.
fn chunk_type(bytes: u64) -> ir::Type {
    if bytes <= 8 { ir::Type::integer(8 * bytes as u32) } else { ir::Type::vector(ir::Type::I64, bytes as u32 / 8) }
}

impl<T: Target> Builder<'_, '_, T> {
    /// Copies bytes in straight code, with constant offsets.
    pub fn copy_unrolled(&mut self, to: Place, from: Place, bytes: u64) {
        for start in (0..bytes).step_by(MOST_UNROLLED_BYTES as usize) {
            self.transfer_range(to, Source::Apart(from), start, bytes.min(start + MOST_UNROLLED_BYTES));
        }
    }

    /// The source that has one byte everywhere.
    pub(super) fn repeated(&mut self, byte: NodeId) -> Source {
        const ONES: u32 = 0x0101_0101;
        let byte = self.zext_or_trunc(byte, Type::I32);
        Source::Word(match self.low_bits(byte) {
            Some(byte) => self.i32(ONES.wrapping_mul(byte as u32)),
            None => self.with_constant(op::MUL, byte, ONES.into()),
        })
    }

    /// Writes an unsigned number of bytes.
    pub(super) fn transfer(&mut self, to: Place, source: Source, bytes: NodeId) {
        let chunk = self.widest_chunk(to, source);
        let known = self.low_bits(bytes).and_then(|bytes| u32::try_from(bytes).ok()).map(u64::from);
        if let Some(bytes) = known.filter(|&bytes| bytes <= MOST_UNROLLED_BYTES.max(MOST_UNROLLED_CHUNKS * chunk)) {
            return self.transfer_range(to, source, 0, bytes);
        }
        let is_short = known.is_some() || self.width(bytes) <= 32;
        let bytes = self.zext_or_trunc(bytes, if is_short { Type::I32 } else { self.pointer_type(0) });
        let Source::Overlapping(from) = source else { return self.transfer_upwards(to, source, bytes) };
        let [target, origin] = [to, from].map(|place| {
            let is_shared = to.access.address_space == from.access.address_space;
            if is_shared { place.address } else { self.cast_address(place.address, place.access.address_space, 0) }
        });
        let is_above = self.compare(Condition::Above, target, origin);
        self.either(
            is_above,
            |builder| builder.transfer_downwards(to, source, bytes),
            |builder| builder.transfer_upwards(to, source, bytes),
        );
    }

    fn widest_chunk(&self, to: Place, source: Source) -> u64 {
        self.widest_at(to).min(self.widest_at(source.place().unwrap_or(to)))
    }

    /// Reads all the bytes from `start` to `end`, and then writes them.
    fn transfer_range(&mut self, to: Place, source: Source, mut start: u64, end: u64) {
        let widest = self.widest_chunk(to, source);
        let mut chunks = SmallVec::<[(u64, ir::Type, Lanes); 8]>::new();
        while start < end {
            let bytes = widest.min(1 << (end - start).ilog2());
            let ty = chunk_type(bytes);
            chunks.push((start, ty, self.read_chunk(source, ty, |builder, from| builder.advance(from, start))));
            start += bytes;
        }
        for (offset, ty, lanes) in chunks {
            let to = self.advance(to, offset);
            self.store(ty, &lanes, to);
        }
    }

    fn read_chunk(&mut self, source: Source, ty: ir::Type, locate: impl FnOnce(&mut Self, Place) -> Place) -> Lanes {
        match source {
            Source::Apart(from) | Source::Overlapping(from) => {
                let from = locate(self, from);
                self.load(ty, from)
            }
            Source::Word(word) if ty.scalar_bits() <= 32 => smallvec![self.zext_or_trunc(word, self.lane_type(ty))],
            Source::Word(word) => smallvec![self.pack(&[word; 2], Type::I64); length(ty)],
        }
    }

    fn transfer_upwards(&mut self, to: Place, source: Source, bytes: NodeId) {
        let chunk = self.widest_chunk(to, source);
        let (zero, whole) = (self.dag.integer(self.dag[bytes].ty, 0), self.round_down(bytes, chunk));
        self.count(zero, whole, chunk as i64, |builder, offset| builder.transfer_chunk(to, source, offset, chunk));
        self.transfer_tail(to, source, [whole, bytes], 1);
    }

    fn transfer_downwards(&mut self, to: Place, source: Source, bytes: NodeId) {
        let chunk = self.widest_chunk(to, source);
        let (zero, whole) = (self.dag.integer(self.dag[bytes].ty, 0), self.round_down(bytes, chunk));
        self.transfer_tail(to, source, [whole, bytes], -1);
        self.count(zero, whole, -(chunk as i64), |builder, offset| builder.transfer_chunk(to, source, offset, chunk));
    }

    /// Writes the bytes after the last whole chunk.
    fn transfer_tail(&mut self, to: Place, source: Source, [start, end]: [NodeId; 2], step: i64) {
        if let (Some(start), Some(end)) = (self.low_bits(start), self.low_bits(end)) {
            self.transfer_range(to, source, start as u64, end as u64);
        } else if start != end {
            self.count(start, end, step, |builder, offset| builder.transfer_chunk(to, source, offset, 1));
        }
    }

    fn round_down(&mut self, bytes: NodeId, chunk: u64) -> NodeId {
        match self.low_bits(bytes) {
            Some(known) => self.dag.constant(self.dag[bytes].ty, known - known % u128::from(chunk)),
            None if chunk == 1 => bytes,
            None => self.with_constant(op::AND, bytes, -(chunk as i64)),
        }
    }

    fn transfer_chunk(&mut self, to: Place, source: Source, offset: NodeId, bytes: u64) {
        let ty = chunk_type(bytes);
        let lanes = self.read_chunk(source, ty, |builder, from| builder.advance_by(from, offset, bytes));
        let to = self.advance_by(to, offset, bytes);
        self.store(ty, &lanes, to);
    }
}
