//! Merges loads, and stores, of neighbouring elements into vector accesses.
//!
//! A merged load takes the place of its first part and a merged store that of its last, so the other parts move. None
//! moves past an access that may touch the same bytes, or past any other side effect. No new byte is accessed.

use dagsel_isel::{Access, Dag, Engine, NodeId, Operation, Properties, Type, load_opcode, op, store_opcode};
use smallvec::{SmallVec, smallvec};

use super::memory::{add_offset, bitcast, is_load, is_store, resize, split_offset};
use crate::space;

/// The most accesses that one may move past, which bounds the time for each.
const REACH: u32 = 128;
/// The bytes of the widest vector in any space, and in global memory on a subtarget that has `LoadV8`.
const WIDEST: i64 = 16;
const WIDEST_GLOBAL: i64 = 32;

/// `ptxas` keeps a slot of up to this many bytes in registers if its accesses are alike, so none is widened for it.
const SMALL_SLOT: u64 = 32;

type Values = SmallVec<[NodeId; 16]>;

/// A simple load or store.
#[derive(Clone, Copy)]
struct Entry {
    node: NodeId,
    base: NodeId,
    offset: i64,
    bytes: i64,
    access: Access,
    register: Type,
    is_store: bool,
}

impl Entry {
    fn new(dag: &Dag<'_>, node: NodeId) -> Option<Entry> {
        let (access, is_store) = (Access::from(dag[node].payload), is_store(dag, node));
        ((is_store || is_load(dag, node)) && access.is_simple()).then_some(())?;
        let (&address, values) = dag.operands(node).split_last()?;
        let (base, offset) = split_offset(dag, address);
        let bytes = (values.len().max(dag.results(node).len()) as i64) << access.element_log2;
        let register = dag[values.first().copied().unwrap_or(node)].ty;
        Some(Entry { node, base, offset, bytes, access, register, is_store })
    }

    /// Entries can merge if this is equal. Stores sort first: loads must be checked against where stores end up.
    fn kind(&self) -> u64 {
        let Access { address_space, element_log2, is_sign_extending, is_invariant, is_nontemporal, .. } = self.access;
        let flags = u8::from(is_sign_extending) | u8::from(is_invariant) << 1 | u8::from(is_nontemporal) << 2;
        let shape = [flags << 3 | element_log2, self.register.bits() as u8, address_space as u8, 0];
        u64::from(!self.is_store) << 63 | (self.base.index() as u64) << 24 | u64::from(u32::from_le_bytes(shape))
    }

    fn conflicts_with(&self, other: &Entry) -> bool {
        let (own, theirs) = (self.access, other.access);
        if !self.is_store && !other.is_store || own.is_invariant || theirs.is_invariant || other.bytes == 0 {
            false
        } else if own.address_space != theirs.address_space {
            let pair = [own.address_space, theirs.address_space];
            pair.contains(&space::GENERIC) || pair.contains(&space::SHARED) && pair.contains(&space::SHARED_CLUSTER)
        } else if self.base == other.base {
            self.offset < other.offset + other.bytes && other.offset < self.offset + self.bytes
        } else {
            own.object == theirs.object || own.object == 0 || theirs.object == 0
        }
    }
}

#[derive(Default)]
pub(super) struct AccessMerger {
    /// The accesses since the last other side effect, in program order. One that has moved has no bytes.
    entries: Vec<Entry>,
    /// The kind, the offset and the index of each entry.
    order: Vec<(u64, i64, u32)>,
    widest_global: i64,
}

impl AccessMerger {
    /// Returns whether anything was merged.
    pub fn run(&mut self, engine: &Engine<'_>, dag: &mut Dag<'_>) -> bool {
        self.widest_global = if engine.supports(op::LOAD_V8, Type::I32, Type::I64) { WIDEST_GLOBAL } else { WIDEST };
        let first_new = dag.len();
        let barrier = Properties::MAY_LOAD | Properties::MAY_STORE | Properties::SIDE_EFFECT;
        for position in 0..dag.reachable_count() {
            let mut next = dag.first_node(dag.reachable_block(position));
            while let Some(node) = next {
                if dag[node].properties.intersects(barrier) {
                    match Entry::new(dag, node) {
                        Some(entry) => self.entries.push(entry),
                        None => self.merge_entries(dag),
                    }
                }
                next = dag.next_node(node);
            }
            self.merge_entries(dag);
        }
        dag.remove_unused_from(first_new);
        dag.len() > first_new
    }

    fn merge_entries(&mut self, dag: &mut Dag<'_>) {
        if self.entries.len() > 1 {
            let mut order = std::mem::take(&mut self.order);
            order.clear();
            order.extend(self.entries.iter().zip(0..).map(|(entry, index)| (entry.kind(), entry.offset, index)));
            order.sort_unstable();
            for group in order.chunk_by(|left, right| left.0 == right.0).filter(|group| group.len() > 1) {
                self.merge_group(dag, group);
            }
            self.order = order;
        }
        self.entries.clear();
    }

    /// Merges entries of one kind, which come in the order of their offsets.
    fn merge_group(&mut self, dag: &mut Dag<'_>, group: &[(u64, i64, u32)]) {
        let entries = group.iter().map(|&(.., index)| self.entries[index as usize]);
        let anchor = entries.max_by_key(|entry| entry.access.alignment_log2).expect("a group is not empty");
        // A slot can be given any alignment.
        let (known, anchor_offset) = match dag[anchor.base].opcode {
            op::FRAMEINDEX if dag.stack_slots()[dag[anchor.base].payload as usize].size > SMALL_SLOT => (WIDEST, 0),
            _ => (1 << anchor.access.alignment_log2, anchor.offset),
        };
        let widest = if anchor.access.address_space == space::GLOBAL { self.widest_global } else { WIDEST };
        for start in 0..group.len() {
            let first = self.entries[group[start].2 as usize];
            let distance = first.offset - anchor_offset;
            let mut bytes = 1 << (distance | known | widest).trailing_zeros();
            while bytes > first.bytes && first.bytes != 0 && !dag[first.node].is_dead() {
                if let Some(parts) = self.parts(dag, &group[start..], bytes) {
                    self.merge(dag, &parts, bytes);
                }
                bytes /= 2;
            }
        }
    }

    /// The entries that fill `bytes` from the first of `group`, if they can be brought together.
    fn parts(&self, dag: &Dag<'_>, group: &[(u64, i64, u32)], bytes: i64) -> Option<SmallVec<[u32; 16]>> {
        let (_, start, first) = group[0];
        let (mut parts, mut end) = (SmallVec::<[u32; 16]>::new(), start);
        for &(_, offset, index) in group.iter().take(REACH as usize) {
            let entry = &self.entries[index as usize];
            if offset > end || end >= start + bytes {
                break;
            } else if offset == end && index.abs_diff(first) < REACH && !dag[entry.node].is_dead() {
                parts.push(index);
                end += entry.bytes;
            }
        }
        let Entry { access, register, .. } = self.entries[first as usize];
        let can_pack = access.element_log2 >= 2 || bytes >> access.element_log2 <= 4 || !access.is_sign_extending;
        (end == start + bytes && can_pack && register != Type::I1).then_some(())?;
        let place = self.place(&parts);
        let can_move = |&part: &u32| {
            let passed = if part < place { part + 1..place } else { place..part };
            let entry = &self.entries[part as usize];
            !self.entries[passed.start as usize..passed.end as usize].iter().any(|other| entry.conflicts_with(other))
        };
        parts.iter().all(can_move).then_some(parts)
    }

    /// The part whose place the merged access takes.
    fn place(&self, parts: &[u32]) -> u32 {
        let choose = if self.entries[parts[0] as usize].is_store { u32::max } else { u32::min };
        parts.iter().copied().fold(parts[0], choose)
    }

    fn merge(&mut self, dag: &mut Dag<'_>, parts: &[u32], bytes: i64) {
        let (first, place) = (self.entries[parts[0] as usize], self.place(parts) as usize);
        let nodes: Values = parts.iter().map(|&part| self.entries[part as usize].node).collect();
        // Parts of different objects cannot be neighbours, but some may not know theirs.
        let mut access = Access { alignment_log2: bytes.ilog2() as u8, ..first.access };
        access.alignment_log2 = access.alignment_log2.max(first.access.alignment_log2);
        // The place's own address is read again, since an earlier merge may have replaced a base that was loaded.
        let anchor = self.entries[place].node;
        let (base, offset) = split_offset(dag, *dag.operands(anchor).last().expect("an access has an address"));
        if dag[base].opcode == op::FRAMEINDEX {
            let index = dag[base].payload as usize;
            let slot = &mut dag.stack_slots_mut()[index];
            slot.alignment = slot.alignment.max(bytes as u64);
        }
        dag.insert_before(anchor);
        let address = add_offset(dag, base, offset - self.entries[place].offset + first.offset);
        if first.is_store {
            merge_stores(dag, &nodes, address, access);
            parts.iter().for_each(|&part| self.entries[part as usize].bytes = 0);
            self.entries[place] = Entry { node: anchor, bytes, ..first };
        } else {
            merge_loads(dag, &nodes, address, access, (bytes >> access.element_log2) as usize);
        }
    }
}

/// The type that packs narrow elements into words, if there are more than a vector has room for.
fn word_type(access: Access, count: usize, register: Type) -> Option<Type> {
    let lane = if register.is_float() { register } else { Type::int(8 << access.element_log2) };
    lane.packed().filter(|_| access.element_log2 < 2 && count > 4)
}

/// The access of whole words of 4 bytes.
fn of_words(access: Access) -> Access {
    Access { element_log2: 2, ..access }
}

fn merge_loads(dag: &mut Dag<'_>, loads: &[NodeId], address: NodeId, access: Access, count: usize) {
    let register = dag[loads[0]].ty;
    let word = word_type(access, count, register);
    let (ty, access) = word.map_or((register, access), |word| (word, of_words(access)));
    let lanes = word.map_or(1, Type::lanes) as usize;
    let types: SmallVec<[Type; 8]> = smallvec![ty; count / lanes];
    let opcode = load_opcode(types.len()).expect("the widest vector has at most 8 registers");
    let merged = dag.add_with_results(Operation::new(opcode, ty).with_payload(access), &types, &[address]);
    let mut values = Values::new();
    for (index, old) in loads.iter().flat_map(|&load| dag.results(load)).enumerate().collect::<SmallVec<[_; 16]>>() {
        let mut value = dag.result(merged, index / lanes);
        if word.is_some() {
            let lane = dag.constant(Type::I32, (index % lanes) as u128);
            value = dag.add(op::EXTRACTELT, register, &[value, lane]);
        }
        values.push(bitcast(dag, value, dag[old].ty));
    }
    let mut rest = &values[..];
    for &load in loads {
        let (own, later) = rest.split_at(dag.results(load).len());
        dag.replace_results(load, own);
        rest = later;
    }
}

fn merge_stores(dag: &mut Dag<'_>, stores: &[NodeId], address: NodeId, mut access: Access) {
    let stored = |store: NodeId| dag.operands(store).split_last().map_or(&[][..], |(_, values)| values);
    let mut operands: Values = stores.iter().flat_map(|&store| stored(store)).copied().collect();
    let register = dag[operands[0]].ty;
    operands.iter_mut().for_each(|value| *value = bitcast(dag, *value, register));
    if let Some(word) = word_type(access, operands.len(), register) {
        if register.is_int() && word.lane() != Type::I8 {
            operands.iter_mut().for_each(|value| *value = resize(dag, *value, word.lane()));
        }
        let words = operands.chunks(word.lanes() as usize).map(|lanes| dag.fold_or_add(op::BUILD_VECTOR, word, lanes));
        (operands, access) = (words.collect(), of_words(access));
    }
    let opcode = store_opcode(operands.len()).expect("the widest vector has at most 8 registers");
    operands.push(address);
    dag.add_node(Operation::new(opcode, Type::VOID).with_payload(access), &operands);
    stores.iter().for_each(|&store| dag.remove(store));
}
