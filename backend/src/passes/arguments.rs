//! Decides where each `byval` parameter is accessed.
//!
//! A kernel's parameters cannot be written. So one that is only read, or is `grid_constant`, stays in place, and any
//! other is copied to a stack slot. So is one whose generic address is needed, on a subtarget that cannot give it.
//!
//! A device function's parameter has an address in local memory, which costs a copy in `ptxas`. It is read in place if
//! every offset is a constant.

use dagsel_ir::ParameterFlags;
use dagsel_isel::{Access, Dag, NodeId, Operation, StackSlot, Type, op};
use smallvec::SmallVec;

use super::memory::{add_cast, add_offset, cast_spaces, derives_from, is_load, pointer_operands};
use super::walk::refill;
use super::{ByValue, Function, Parameter};
use crate::space;

/// The copy moves at most a pointer at a time, so that a pointer in it stays one value if the slot is promoted.
const COPY_ELEMENT_LOG2: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unrelated,
    /// It points into a parameter.
    InPlace,
    /// It does, and it or a pointer that it meets has a use that needs a real address.
    Escapes,
}

#[derive(Default)]
pub(super) struct Arguments {
    marks: Vec<Mark>,
    pointers: Vec<NodeId>,
    pending: Vec<NodeId>,
}

impl Arguments {
    /// Returns whether a stack slot was added.
    pub fn run(&mut self, dag: &mut Dag<'_>, function: &Function<'_>) -> bool {
        let by_value = function.parameters.iter().filter_map(|parameter| match parameter {
            Parameter::ByValue(parameter) => Some(parameter).filter(|parameter| !dag[parameter.value].is_dead()),
            Parameter::Pointer { .. } => None,
        });
        let by_value: SmallVec<[&ByValue; 4]> = by_value.collect();
        let Some(first) = by_value.first() else { return false };
        self.pointers.clear();
        self.pointers.extend(by_value.iter().map(|parameter| parameter.value));
        self.find_pointers(dag);
        self.find_escapes(dag, function.is_kernel, first.can_cast);
        let slots = dag.stack_slots().len();
        for parameter in by_value {
            let is_constant = parameter.can_cast && parameter.flags.contains(ParameterFlags::GRID_CONSTANT);
            match self.marks[parameter.value.index()] {
                Mark::Escapes if function.is_kernel && !is_constant => {
                    copy_to_slot(dag, parameter, (function.pointer_type)(space::LOCAL));
                }
                Mark::InPlace if !function.is_kernel => read_in_place(dag, parameter.value),
                _ => {}
            }
        }
        dag.stack_slots().len() > slots
    }

    fn find_pointers(&mut self, dag: &Dag<'_>) {
        refill(&mut self.marks, dag.len(), Mark::Unrelated);
        self.pointers.iter().for_each(|root| self.marks[root.index()] = Mark::InPlace);
        let mut next = 0;
        while let Some(&pointer) = self.pointers.get(next) {
            for (user, _) in dag.users(pointer).filter(|&(user, index)| derives_from(dag, user, index)) {
                if std::mem::replace(&mut self.marks[user.index()], Mark::InPlace) == Mark::Unrelated {
                    self.pointers.push(user);
                }
            }
            next += 1;
        }
    }

    fn find_escapes(&mut self, dag: &Dag<'_>, is_kernel: bool, can_cast: bool) {
        let marks = &mut self.marks;
        let is_related = |node: NodeId| marks[node.index()] != Mark::Unrelated;
        let only_reads = |(user, index): (NodeId, usize)| match dag[user].opcode {
            _ if is_load(dag, user) => true,
            op::ADD if !is_kernel => index == 0 && is_related(user) && dag[dag.operand(user, 1)].opcode == op::IMM,
            _ if !is_kernel => false,
            op::SETCC => can_cast,
            op::ADDRSPACECAST => cast_spaces(dag, user) == Some((space::GENERIC, space::PARAM)),
            _ => derives_from(dag, user, index),
        };
        self.pending.extend(self.pointers.iter().filter(|&&pointer| {
            let is_generic = pointer_operands(dag, pointer).any(|(_, operand)| !is_related(operand));
            !dag.users(pointer).all(only_reads) || is_generic && !can_cast
        }));
        while let Some(pointer) = self.pending.pop() {
            if marks[pointer.index()] == Mark::InPlace {
                marks[pointer.index()] = Mark::Escapes;
                self.pending.extend(pointer_operands(dag, pointer).map(|(_, operand)| operand));
                let derived = dag.users(pointer).filter(|&(user, index)| derives_from(dag, user, index));
                self.pending.extend(derived.map(|(user, _)| user));
            }
        }
    }
}

/// Casts the parameter's `MoveParam` back to parameter space, where it is the bare symbol.
fn read_in_place(dag: &mut Dag<'_>, value: NodeId) {
    let (moved, ty) = (dag.operand(value, 0), dag[value].ty);
    dag.insert_before(value);
    let symbol = add_cast(dag, moved, space::LOCAL, space::PARAM, dag[dag.operand(moved, 0)].ty);
    let generic = add_cast(dag, symbol, space::PARAM, space::GENERIC, ty);
    dag.replace(value, generic);
}

fn copy_to_slot(dag: &mut Dag<'_>, &ByValue { value, bytes, align, .. }: &ByValue, pointer: Type) {
    let symbol = dag.operand(value, 0);
    let slot = dag.add_stack_slot(pointer, StackSlot { size: bytes, alignment: align.bytes() });
    dag.insert_before(value);
    let mut offset = 0;
    while offset < bytes {
        let alignment_log2 = align.log2().min(offset.trailing_zeros()) as u8;
        let element_log2 = alignment_log2.min((bytes - offset).ilog2().min(COPY_ELEMENT_LOG2) as u8);
        let write = Access { address_space: space::LOCAL, element_log2, alignment_log2, ..Access::default() };
        let read = Access { address_space: space::PARAM, is_invariant: true, ..write };
        let from = add_offset(dag, symbol, offset as i64);
        let element = dag.add_node(Operation::new(op::LOAD, Type::int(8 << element_log2)).with_payload(read), &[from]);
        let to = add_offset(dag, slot, offset as i64);
        dag.add_node(Operation::new(op::STORE, Type::VOID).with_payload(write), &[element, to]);
        offset += 1 << element_log2;
    }
    let generic = add_cast(dag, slot, space::LOCAL, space::GENERIC, dag[value].ty);
    dag.replace(value, generic);
}
