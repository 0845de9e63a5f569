//! The intrinsics that touch memory. A lane that is masked off is never accessed, unless it shares a byte with one
//! that is on.

use std::ops::Range;

use dagsel_ir::{self as ir, Align, Value};
use dagsel_isel::{Flags, NodeId, Result, Type, op};
use smallvec::smallvec;

use super::Site;
use crate::build::copy::Source;
use crate::build::values::length;
use crate::build::{Builder, Lanes, Place, Target};

#[derive(Clone, Copy)]
pub(super) enum MemoryKind {
    Copy,
    Move,
    Fill,
    FillWithPattern,
    LoadMasked,
    StoreMasked,
    LoadActive,
    StoreActive,
    LoadExpanded,
    StoreCompressed,
    Compress,
    LoadColumns,
    StoreColumns,
    LoadRelative,
    SaveStack,
    RestoreStack,
    StartVariadic,
    CopyVariadic,
}

/// Where the lanes of a vector are.
enum Layout {
    /// One after another, as in a vector.
    Adjacent(Place),
    /// Each at its own address.
    Scattered(Place, Lanes),
}

impl<T: Target> Builder<'_, '_, T> {
    pub(super) fn memory_intrinsic(&mut self, kind: MemoryKind, site: &Site<'_>) -> Result<Lanes> {
        let arguments = site.arguments;
        match kind {
            MemoryKind::Copy | MemoryKind::Move | MemoryKind::Fill => self.transfer_intrinsic(kind, site)?,
            MemoryKind::FillWithPattern => self.fill_with_pattern(site)?,
            MemoryKind::LoadMasked => {
                let (mask, others) = (self.lanes(arguments[1])?, self.lanes(arguments[2])?);
                return self.load_masked(site, &mask, others);
            }
            MemoryKind::LoadActive => {
                let (mask, others) = (self.active_lanes(arguments[1], arguments[2])?, self.undefined(site.result));
                return self.load_masked(site, &mask, others);
            }
            MemoryKind::StoreMasked => self.lanes(arguments[2]).and_then(|mask| self.store_masked(site, &mask))?,
            MemoryKind::StoreActive => {
                self.active_lanes(arguments[2], arguments[3]).and_then(|mask| self.store_masked(site, &mask))?;
            }
            MemoryKind::LoadExpanded => return self.load_expanded(site),
            MemoryKind::StoreCompressed => {
                let place = self.argument_place(site, 1, Align::ONE)?;
                self.store_compressed(arguments[0], arguments[2], place)?;
            }
            MemoryKind::Compress => return self.compress(site),
            MemoryKind::LoadColumns | MemoryKind::StoreColumns => return self.access_columns(site),
            MemoryKind::LoadRelative => return self.load_relative(site),
            MemoryKind::SaveStack => {
                let top = self.dag.add(op::STACKSAVE, self.pointer_type(T::STACK_SPACE), &[]);
                return Ok(smallvec![self.cast_address(top, T::STACK_SPACE, site.result.address_space())]);
            }
            MemoryKind::RestoreStack => {
                let top = self.scalar(arguments[0])?;
                let top = self.cast_address(top, self.body.type_of(arguments[0]).address_space(), T::STACK_SPACE);
                self.dag.add(op::STACKRESTORE, Type::VOID, &[top]);
            }
            MemoryKind::StartVariadic | MemoryKind::CopyVariadic => {
                let next = match arguments.get(1) {
                    Some(&source) => self.variadic_list(source).map(|source| self.load(ir::Type::PTR, source)[0])?,
                    None => T::variadic_arguments(self)?,
                };
                let list = self.variadic_list(arguments[0])?;
                self.store(ir::Type::PTR, &[next], list);
            }
        }
        Ok(Lanes::new())
    }

    /// The place of a pointer argument, or of the first of a vector of them.
    fn argument_place(&mut self, site: &Site<'_>, index: usize, default: Align) -> Result<Place> {
        let (pointer, align) = (site.arguments[index], site.align.or(site.call.argument_attributes(index).align));
        Ok(Place::new(self.lane(pointer, 0)?, self.body.type_of(pointer).address_space(), align.unwrap_or(default)))
    }

    /// The same, for an intrinsic with an argument that says whether it is volatile.
    fn volatile_place(&mut self, site: &Site<'_>, index: usize, default: Align, volatile: usize) -> Result<Place> {
        let mut place = self.argument_place(site, index, default)?;
        place.access.is_volatile = self.number(site, volatile) != 0;
        Ok(place)
    }

    fn transfer_intrinsic(&mut self, kind: MemoryKind, site: &Site<'_>) -> Result {
        let (to, bytes) = (self.volatile_place(site, 0, Align::ONE, 3)?, self.scalar(site.arguments[2])?);
        let source = match kind {
            MemoryKind::Copy => Source::Apart(self.volatile_place(site, 1, Align::ONE, 3)?),
            MemoryKind::Move => Source::Overlapping(self.volatile_place(site, 1, Align::ONE, 3)?),
            _ => self.scalar(site.arguments[1]).map(|byte| self.repeated(byte))?,
        };
        self.transfer(to, source, bytes);
        Ok(())
    }

    fn fill_with_pattern(&mut self, site: &Site<'_>) -> Result {
        let (ty, pattern) = (self.body.type_of(site.arguments[1]), self.lanes(site.arguments[1])?);
        let (to, count) = (self.volatile_place(site, 0, Align::ONE, 3)?, self.scalar(site.arguments[2])?);
        let count = self.zext_or_trunc(count, self.dag[to.address].ty);
        let zero = self.dag.integer(self.dag[count].ty, 0);
        self.count(zero, count, 1, |builder, index| {
            let to = builder.element_place(to, ty, index);
            builder.store(ty, &pattern, to);
        });
        Ok(())
    }

    /// The place of an element of an array.
    fn element_place(&mut self, array: Place, element: ir::Type, index: NodeId) -> Place {
        let (stride, index) =
            (self.module.types().size(element), self.zext_or_trunc(index, self.dag[array.address].ty));
        let offset = self.scale(index, stride, Flags::empty());
        self.advance_by(array, offset, stride)
    }

    fn load_relative(&mut self, site: &Site<'_>) -> Result<Lanes> {
        let table = self.place(site.arguments[0], self.module.types().align(ir::Type::I32))?;
        let (pointer, offset) = (self.dag[table.address].ty, self.scalar(site.arguments[1])?);
        let offset = self.sext_or_trunc(offset, pointer);
        let entry = self.advance_by(table, offset, 4);
        let distance = self.load(ir::Type::I32, entry)[0];
        let distance = self.sext_or_trunc(distance, pointer);
        let address = self.binary(op::ADD, table.address, distance);
        Ok(smallvec![self.cast_address(address, table.access.address_space, site.result.address_space())])
    }

    /// Loads a matrix, or stores the first argument. The arguments end in a pointer, the elements from one column to
    /// the next, whether it is volatile, and the numbers of rows and of columns.
    fn access_columns(&mut self, site: &Site<'_>) -> Result<Lanes> {
        let pointer = site.arguments.len() - 5;
        let ty = if pointer == 0 { site.result } else { self.body.type_of(site.arguments[0]) };
        let (rows, columns) = (self.number(site, pointer + 3), self.number(site, pointer + 4));
        if rows.checked_mul(columns) != Some(length(ty) as u64) {
            return Err(self.misuse(site, "a lane for each row of each column"));
        }
        let first = self.volatile_place(site, pointer, self.module.types().align(ty.scalar()), pointer + 2)?;
        let (stored, stride) = (self.lanes(site.arguments[0])?, self.scalar(site.arguments[pointer + 1])?);
        let (column, mut place, mut loaded) = (ir::Type::vector(ty.scalar(), rows as u32), first, Lanes::new());
        for start in (0..length(ty)).step_by(rows as usize) {
            if pointer == 0 {
                loaded.extend(self.load(column, place));
            } else {
                self.store(column, &stored[start..][..rows as usize], place);
            }
            place = self.element_place(place, ty.scalar(), stride);
        }
        Ok(loaded)
    }
}

/// Accesses under a mask.
impl<T: Target> Builder<'_, '_, T> {
    fn layout(&mut self, site: &Site<'_>, pointer: usize, ty: ir::Type) -> Result<Layout> {
        let is_scattered = self.body.type_of(site.arguments[pointer]).is_vector();
        let is_predicated = site.name.starts_with("llvm.vp.");
        let natural = self.module.types().align(if is_scattered { ty.scalar() } else { ty });
        let place = self.argument_place(site, pointer, if is_predicated { natural } else { Align::ONE })?;
        Ok(if is_scattered {
            Layout::Scattered(place, self.lanes(site.arguments[pointer])?)
        } else {
            Layout::Adjacent(place)
        })
    }

    /// The lanes that one access serves, from `first` on: a run that is known to be on, or one lane.
    fn group(&self, layout: &Layout, mask: &[NodeId], first: usize, lane: Type) -> Range<usize> {
        let is_whole = matches!(layout, Layout::Adjacent(_)) && lane.bits().is_multiple_of(8);
        let known_on = mask[first..].iter().take_while(|&&is_on| is_whole && self.low_bits(is_on) == Some(1)).count();
        first..first + known_on.max(1)
    }

    /// The byte where a lane starts, and its first bit there if it shares bytes with others.
    fn lane_place(&mut self, layout: &Layout, index: usize, lane: Type) -> (Place, Option<u32>) {
        match *layout {
            Layout::Scattered(place, ref addresses) => (Place { address: addresses[index], ..place }, None),
            Layout::Adjacent(place) => {
                let start = index as u32 * lane.bits();
                (self.advance(place, (start / 8).into()), (!lane.bits().is_multiple_of(8)).then_some(start % 8))
            }
        }
    }

    /// The whole bytes that hold a lane, and their value.
    fn load_covering(&mut self, place: Place, start: u32, lane: Type) -> (ir::Type, NodeId) {
        let bytes = ir::Type::vector(ir::Type::I8, (start + lane.bits()).div_ceil(8));
        let loaded = self.load(bytes, place);
        (bytes, self.pack(&loaded, Type::int(8 * loaded.len() as u32)))
    }

    fn load_masked(&mut self, site: &Site<'_>, mask: &[NodeId], mut lanes: Lanes) -> Result<Lanes> {
        let (element, lane) = (site.result.scalar(), self.lane_type(site.result));
        let (layout, mut next) = (self.layout(site, 0, site.result)?, 0);
        while next < lanes.len() {
            let group = self.group(&layout, mask, next, lane);
            let (place, shared) = self.lane_place(&layout, next, lane);
            if group.len() > 1 {
                let loaded = self.load(ir::Type::vector(element, group.len() as u32), place);
                lanes[group.clone()].copy_from_slice(&loaded);
            } else {
                lanes[next] = self.value_if(mask[next], lanes[next], |builder| match shared {
                    Some(start) => {
                        let (_, bytes) = builder.load_covering(place, start, lane);
                        let shifted = builder.shift(op::SRL, bytes, start);
                        builder.zext_or_trunc(shifted, lane)
                    }
                    None => builder.load(element, place)[0],
                });
            }
            next = group.end;
        }
        Ok(lanes)
    }

    fn store_masked(&mut self, site: &Site<'_>, mask: &[NodeId]) -> Result {
        let (ty, lanes) = (self.body.type_of(site.arguments[0]), self.lanes(site.arguments[0])?);
        let (layout, lane, mut next) = (self.layout(site, 1, ty)?, self.lane_type(ty), 0);
        while next < lanes.len() {
            let group = self.group(&layout, mask, next, lane);
            let (place, shared) = self.lane_place(&layout, next, lane);
            self.only_if(mask[next], |builder| match shared {
                Some(start) => {
                    let ((ty, old), start) = (builder.load_covering(place, start, lane), builder.i32(start));
                    let (new, mut bytes) = (builder.replace_bits(old, start, lanes[next]), Lanes::new());
                    builder.unpack(new, Type::I8, &mut bytes);
                    builder.store(ty, &bytes, place);
                }
                None => builder.store(ir::Type::vector(ty.scalar(), group.len() as u32), &lanes[group.clone()], place),
            });
            next = group.end;
        }
        Ok(())
    }

    /// The place of each lane in an array that has only those that are on.
    fn compressed_places(&mut self, array: Place, element: ir::Type, mask: &[NodeId]) -> Vec<Place> {
        let mut index = self.i32(0);
        let place_of = |&is_on: &NodeId| {
            let (place, step) = (self.element_place(array, element, index), self.zext_or_trunc(is_on, Type::I32));
            index = self.binary(op::ADD, index, step);
            place
        };
        mask.iter().map(place_of).collect()
    }

    fn load_expanded(&mut self, site: &Site<'_>) -> Result<Lanes> {
        let (array, element) = (self.argument_place(site, 0, Align::ONE)?, site.result.scalar());
        let (mask, mut lanes) = (self.lanes(site.arguments[1])?, self.lanes(site.arguments[2])?);
        for (index, place) in self.compressed_places(array, element, &mask).into_iter().enumerate() {
            lanes[index] = self.value_if(mask[index], lanes[index], |builder| builder.load(element, place)[0]);
        }
        Ok(lanes)
    }

    fn store_compressed(&mut self, vector: Value, mask: Value, array: Place) -> Result {
        let (element, lanes, mask) = (self.body.type_of(vector).scalar(), self.lanes(vector)?, self.lanes(mask)?);
        for (index, place) in self.compressed_places(array, element, &mask).into_iter().enumerate() {
            self.only_if(mask[index], |builder| builder.store(element, &[lanes[index]], place));
        }
        Ok(())
    }

    /// Goes through the stack, since choosing among registers would take a quadratic number of nodes.
    fn compress(&mut self, site: &Site<'_>) -> Result<Lanes> {
        let (types, element) = (self.module.types(), site.result.scalar());
        let (stride, others) = (types.size(element), self.lanes(site.arguments[2])?);
        let array = self.stack_slot(stride * others.len() as u64, types.align(element));
        let places: Vec<Place> = (0..others.len() as u64).map(|index| self.advance(array, index * stride)).collect();
        for (&place, other) in places.iter().zip(others) {
            self.store(element, &[other], place);
        }
        self.store_compressed(site.arguments[0], site.arguments[1], array)?;
        Ok(places.into_iter().map(|place| self.load(element, place)[0]).collect())
    }
}
