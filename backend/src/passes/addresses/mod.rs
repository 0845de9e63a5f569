//! Makes the addresses of accesses cheaper. In order of preference, an address becomes:
//!
//! 1. an earlier address plus a constant, which the access adds for nothing;
//! 2. the previous address in its array plus a stride;
//! 3. a pointer that its loop advances;
//! 4. itself, with its constants added last.
//!
//! An earlier address is one that has been accessed on every path to this one, so it is not poison. Nothing moves into
//! a loop. The pass reads `nsw`, `nuw` and `disjoint`, so it runs before the rules that may drop them.

mod counters;
mod form;
mod induction;
mod narrow;

use std::hash::BuildHasher;
use std::ops::Range;

use dagsel_isel::{Access, BlockId, Dag, Flags, NodeId, Type, op};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::memory::{add_offset, address_index, is_opaque_access, is_sum, split_offset};
use super::walk::Walk;
use crate::space;
pub(super) use counters::Counters;
use form::{Atom, Form, Reading, Term, constant_scale, scaled};
use induction::Loop;
use narrow::Narrowing;

/// How far below an address constants are looked for.
const CONSTANT_DEPTH: u32 = 6;

/// An address that has been accessed, less its offset.
#[derive(Clone)]
struct Base {
    node: NodeId,
    /// The block of the access.
    block: BlockId,
    terms: Range<usize>,
    constant: i64,
}

#[derive(Default)]
pub(super) struct Addresses {
    bases: Vec<Base>,
    terms: Vec<Term>,
    /// The latest base with some terms, by their hash.
    by_terms: FxHashMap<u64, usize>,
    /// The latest base in each array, by the pointer that it starts from.
    by_array: FxHashMap<NodeId, usize>,
    /// The bases, which must not go while a later address may need them.
    pinned: Vec<NodeId>,
    /// The last address without its constant, the index of its base, and how far it lies above that.
    last: Option<(NodeId, usize, i64)>,
    narrowing: Narrowing,
}

impl Addresses {
    pub fn run(&mut self, dag: &mut Dag<'_>) {
        self.last = None;
        self.bases.clear();
        self.terms.clear();
        self.by_terms.clear();
        self.by_array.clear();

        let (first_new, mut walk) = (dag.len(), Walk::default());
        while let Some(node) = walk.next(dag) {
            if let Some(index) = address_index(dag, node) {
                self.improve(dag, node, index);
            } else if dag[node].opcode == op::TRUNC {
                self.narrow_pointer(dag, node);
            } else if is_opaque_access(dag, node) || matches!(dag[node].opcode, op::ADDRSPACECAST | op::OPAQUE) {
                for index in 0..dag.operands(node).len() {
                    if dag[dag.operand(node, index)].flags.contains(Flags::POINTER) {
                        self.improve(dag, node, index);
                    }
                }
            }
        }
        self.pinned.drain(..).for_each(|node| dag.unpin(node));
        self.narrowing.finish(dag);
        dag.remove_unused_from(first_new);
    }

    /// Inline assembly takes an address in shared memory as the low half of a pointer.
    fn narrow_pointer(&mut self, dag: &mut Dag<'_>, truncation: NodeId) {
        let pointer = dag.operand(truncation, 0);
        if (dag[truncation].ty, dag[pointer].ty) == (Type::I32, Type::I64)
            && dag[pointer].flags.contains(Flags::POINTER)
        {
            let half = self.narrowing.low_half(dag, pointer);
            if half != truncation {
                let (base, offset) = without_constant(dag, half, Reading::Whole, Type::I32, 0);
                dag.insert_before(truncation);
                let address = add_offset(dag, base, offset);
                dag.replace(truncation, address);
            }
        }
    }

    fn improve(&mut self, dag: &mut Dag<'_>, access: NodeId, index: usize) {
        let mut address = dag.operand(access, index);
        if dag[split_offset(dag, address).0].is_leaf() {
            return;
        }
        if dag[address].ty == Type::I64 && space_of(dag, access) == Some(space::SHARED) {
            address = self.narrowing.low_half(dag, address);
            dag.set_operand(access, index, address);
        }
        let (base, offset) = self.base_and_offset(dag, access, address);
        if split_offset(dag, address) != (base, offset) || dag[address].opcode == op::OR {
            dag.insert_before(access);
            let address = add_offset(dag, base, offset);
            dag.set_operand(access, index, address);
        }
    }

    fn base_and_offset(&mut self, dag: &mut Dag<'_>, access: NodeId, address: NodeId) -> (NodeId, i64) {
        let ((rest, offset), block) = (split_offset(dag, address), dag[access].block);
        // Runs of accesses mostly differ in their last constant alone, and then need no form.
        if let Some((_, base, distance)) = self.last.filter(|last| last.0 == rest)
            && let Some(base) = self.available(dag, Some(&base), block)
        {
            return (base.node, distance.wrapping_add(offset));
        }
        let form = Form::of(dag, address, None);
        let hash = FxBuildHasher.hash_one(&form.terms[..]);
        let same = self.by_terms.get(&hash).copied().filter(|index| {
            self.available(dag, Some(index), block).is_some_and(|base| {
                dag[base.node].ty == dag[address].ty && self.terms[base.terms.clone()] == form.terms[..]
            })
        });
        let index = same.unwrap_or(self.bases.len());
        let (node, constant) = match self.bases.get(index) {
            Some(base) => (base.node, base.constant),
            None => self.new_base(dag, access, address, &form, hash),
        };
        let distance = form.constant.wrapping_sub(constant);
        self.last = (index < self.bases.len()).then_some((rest, index, distance.wrapping_sub(offset)));
        (node, distance)
    }

    /// A base for an address that no earlier one is near, and the constant of its form.
    fn new_base(
        &mut self,
        dag: &mut Dag<'_>,
        access: NodeId,
        address: NodeId,
        form: &Form,
        hash: u64,
    ) -> (NodeId, i64) {
        let array = array_of(form);
        let made = self.by_stride(dag, access, form, array).or_else(|| by_induction(dag, access, form, address));
        let (node, constant) = made.unwrap_or_else(|| {
            let (base, offset) = without_constant(dag, address, Reading::Whole, dag[address].ty, 0);
            (base, form.constant.wrapping_sub(offset))
        });
        // Assembly may be given poison and not use it. What is built from a form is never poison.
        if made.is_some() || address_index(dag, access).is_some() {
            self.by_terms.insert(hash, self.bases.len());
            self.by_array.extend(array.map(|array| (array, self.bases.len())));
            let terms = self.terms.len()..self.terms.len() + form.terms.len();
            self.bases.push(Base { node, block: dag[access].block, terms, constant });
            self.terms.extend_from_slice(&form.terms);
            dag.pin(node);
            self.pinned.push(node);
        }
        (node, constant)
    }

    fn available(&self, dag: &Dag<'_>, base: Option<&usize>, block: BlockId) -> Option<&Base> {
        Some(&self.bases[*base?]).filter(|base| dag.dominates(base.block, block))
    }

    /// The previous base in the array plus one term, and the constant of that sum's form.
    fn by_stride(
        &self,
        dag: &mut Dag<'_>,
        access: NodeId,
        form: &Form,
        array: Option<NodeId>,
    ) -> Option<(NodeId, i64)> {
        let previous = self.available(dag, self.by_array.get(&array?), dag[access].block)?;
        let is_in_same_pass = previous.block == dag[access].block && dag.loop_header(previous.block).is_some();
        ((form.cost > 1 || is_in_same_pass) && dag[previous.node].ty == dag[array?].ty).then_some(())?;
        let mut difference = form.clone();
        for &Term { factors: [first, second], scale } in &self.terms[previous.terms.clone()] {
            difference.add_term(first, second, scale.wrapping_neg());
        }
        let &[stride @ Term { factors: [_, Atom::ONE], .. }] = &difference.terms[..] else { return None };
        form.terms.iter().any(|term| term.factors == stride.factors).then_some(())?;
        dag.insert_before(access);
        let ty = dag[previous.node].ty;
        let stride = stride.build(dag, ty);
        Some((dag.add(op::ADD, ty, &[previous.node, stride]), previous.constant))
    }
}

/// The address space of a load, a store or an atomic.
fn space_of(dag: &Dag<'_>, node: NodeId) -> Option<u32> {
    address_index(dag, node).map(|_| Access::from(dag[node].payload).address_space)
}

/// The pointer that an address starts from.
fn array_of(form: &Form) -> Option<NodeId> {
    form.terms.iter().find(|term| term.is_plain()).map(|term| term.factors[0].node)
}

/// A new pointer that the loop around an access advances, if that is cheaper, and the constant of its form.
fn by_induction(dag: &mut Dag<'_>, access: NodeId, form: &Form, address: NodeId) -> Option<(NodeId, i64)> {
    let the_loop = Loop::around(dag, dag[access].block).filter(|_| form.terms.len() > 1)?;
    // `ptxas` keeps a small array in registers only if it sees the index.
    (!matches!(space_of(dag, access), Some(space::PARAM | space::LOCAL))).then_some(())?;
    let recurrence = the_loop.recurrence(dag, address)?;
    Some((the_loop.add_pointer(dag, &recurrence, dag[address].ty), form.constant.wrapping_sub(recurrence.offset)))
}

/// A node, read at the type of an address, as the sum of a node of that type and a constant.
/// Each new node is put beside the one that it stands for, so it runs no more often.
fn without_constant(dag: &mut Dag<'_>, node: NodeId, reading: Reading, ty: Type, depth: u32) -> (NodeId, i64) {
    take_constant(dag, node, reading, ty, depth).unwrap_or((node, 0))
}

fn take_constant(dag: &mut Dag<'_>, node: NodeId, outer: Reading, ty: Type, depth: u32) -> Option<(NodeId, i64)> {
    let opcode = dag[node].opcode;
    (depth < CONSTANT_DEPTH && matches!(opcode, op::ADD | op::OR | op::MUL | op::SHL | op::SEXT | op::ZEXT))
        .then_some(())?;
    let (reading, first) = (outer.of_operands(dag, node)?, dag.operand(node, 0));
    if !is_sum(dag, node) {
        let scale = if matches!(opcode, op::SEXT | op::ZEXT) { 1 } else { constant_scale(dag, node, reading)? };
        let (rest, constant) = take_constant(dag, first, reading, ty, depth + 1)?;
        dag.insert_before(node);
        return Some((scaled(dag, rest, scale), constant.wrapping_mul(scale)));
    }
    let second = dag.operand(node, 1);
    if let Some(constant) = reading.constant(dag, second) {
        let (rest, inner) = take_constant(dag, first, reading, ty, depth + 1).unwrap_or_else(|| {
            dag.insert_before(node);
            (Atom { node: first, reading }.build(dag, ty), 0)
        });
        return Some((rest, constant.wrapping_add(inner)));
    }
    // A narrow sum without its constant may wrap, and doing it wide would cost more than the constant does.
    (reading == Reading::Whole).then_some(())?;
    let [left, right] = [first, second].map(|operand| without_constant(dag, operand, reading, ty, depth + 1));
    dag.insert_before(node);
    ((left.0, right.0) != (first, second))
        .then(|| (dag.add(op::ADD, ty, &[left.0, right.0]), left.1.wrapping_add(right.1)))
}
