//! The objects of one state space. Every access lies inside one object.
//!
//! No two spaces share an address, objects have gaps between them, and each is aligned to what it asked for and no more.

use std::ops::Range;

use super::Result;
use super::types::Space;
use crate::rng::Rng;

const GAP: u64 = 64;
const CAPACITY: u64 = 1 << 28;

/// The addresses of functions start here, above all that a 32-bit pointer to data can be.
pub const CODE: u64 = 5 * CAPACITY;

#[derive(Clone)]
pub struct Memory {
    space: Space,
    base: u64,
    bytes: Vec<u8>,
    /// The addresses of the objects, in ascending order.
    objects: Vec<Range<u64>>,
}

impl Memory {
    pub fn new(space: Space) -> Memory {
        let base = if space == Space::Global { 0x7f12_0000_0000 } else { space as u64 * CAPACITY };
        Memory { space, base, bytes: Vec::new(), objects: Vec::new() }
    }

    /// Adds an object full of garbage and returns its address.
    pub fn allocate(&mut self, size: u64, align: u64, garbage: &mut Rng) -> Result<u64> {
        let start = (self.top() + GAP).next_multiple_of(2 * align) + align;
        let end = start.saturating_add(size);
        if end - self.base > CAPACITY {
            return Err(format!("{:?} memory is exhausted", self.space));
        }
        self.bytes.resize((end - self.base) as usize, 0);
        self.objects.push(start..end);
        garbage.fill(self.object(self.objects.len() - 1));
        Ok(start)
    }

    /// Adds an object that holds `contents` and returns its address.
    pub fn store(&mut self, contents: &[u8], align: u64, garbage: &mut Rng) -> Result<u64> {
        let address = self.allocate(contents.len() as u64, align, garbage)?;
        self.object(self.objects.len() - 1).copy_from_slice(contents);
        Ok(address)
    }

    /// The end of the last object.
    pub fn top(&self) -> u64 {
        self.objects.last().map_or(self.base, |object| object.end)
    }

    pub fn object_count(&self) -> usize {
        self.objects.len()
    }

    /// How many objects there were when the top was at `top`.
    pub fn count_at(&self, top: u64) -> Option<usize> {
        if top == self.base {
            Some(0)
        } else {
            self.objects.iter().rposition(|object| object.end == top).map(|last| last + 1)
        }
    }

    /// Frees all objects but the first `count`.
    pub fn truncate(&mut self, count: usize) {
        self.objects.truncate(count);
    }

    pub fn address(&self, object: usize) -> u64 {
        self.objects[object].start
    }

    pub fn object(&mut self, index: usize) -> &mut [u8] {
        let Range { start, end } = self.objects[index];
        &mut self.bytes[(start - self.base) as usize..(end - self.base) as usize]
    }

    pub fn access(&mut self, address: u64, size: usize) -> Result<&mut [u8]> {
        let following = self.objects.partition_point(|object| object.start <= address);
        let end = address.saturating_add(size as u64);
        if following == 0 || end > self.objects[following - 1].end {
            return Err(format!("{size} bytes at {address:#x} are out of bounds of {:?} memory", self.space));
        }
        Ok(&mut self.bytes[(address - self.base) as usize..][..size])
    }
}
