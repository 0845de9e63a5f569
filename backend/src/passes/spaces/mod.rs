//! Moves generic accesses to the address space that they are known to be in, and says what they access.
//!
//! The arithmetic, phis and selects that lead to such an access are converted in place: they come to compute the
//! address in the specific space, at the width of a generic pointer. A use that needs the generic address gets a cast.
//! A cast to another space than the one that a pointer is in can never run, and is left as it is.

mod local_atomics;
mod origin;

use dagsel_isel::{Access, Dag, Flags, NodeId, Ordering, Type, op};

use super::Function;
use super::memory::{
    add_cast, address_index, cast_spaces, condition, derives_from, first_after, insert_at_end, is_intrinsic_access,
    is_load, is_store, resize,
};
use super::walk::refill;
use crate::space;
use origin::{OTHER_GLOBAL_MEMORY, Origins};

#[derive(Default)]
pub(super) struct AddressSpaces {
    origins: Origins,
    /// The nodes that are to take their pointers in a specific space, and for each node that space.
    converted: Vec<NodeId>,
    spaces: Vec<u32>,
    /// For a generic pointer that is not derived from another, its address in its own space, once that is needed.
    specific: Vec<NodeId>,
    uses: Vec<(NodeId, usize)>,
}

impl AddressSpaces {
    pub fn run(&mut self, dag: &mut Dag<'_>, function: &Function<'_>) {
        self.origins.compute(dag, function);
        refill(&mut self.spaces, dag.len(), space::GENERIC);
        refill(&mut self.specific, dag.len(), NodeId::NONE);
        self.converted.clear();
        for index in 0..self.origins.consumers.len() {
            self.choose_space(dag, self.origins.consumers[index]);
        }
        let consumers = self.converted.len();
        for index in 0..self.origins.intrinsics.len() {
            self.reveal_global_operands(dag, self.origins.intrinsics[index]);
        }
        self.spread(dag);
        for index in consumers..self.converted.len() {
            self.restore_generic_uses(dag, self.converted[index], function);
        }
        for index in 0..self.converted.len() {
            let node = self.converted[index];
            self.convert_sources(dag, node, function);
            if dag[node].opcode == op::SETCC && self.spaces[node.index()] != space::GLOBAL {
                compare_with_sign(dag, node);
            }
        }
        for &consumer in &self.converted[..consumers] {
            finish_consumer(dag, consumer, self.spaces[consumer.index()], function);
        }
    }

    fn convert(&mut self, node: NodeId, space: u32) {
        if self.spaces[node.index()] == space::GENERIC {
            self.spaces[node.index()] = space;
            self.converted.push(node);
        }
    }

    fn is_converted(&self, node: NodeId) -> bool {
        self.spaces.get(node.index()).is_some_and(|&space| space != space::GENERIC)
    }

    /// Decides whether an access or a cast is converted, and gives an access the attributes of its object.
    fn choose_space(&mut self, dag: &mut Dag<'_>, node: NodeId) {
        if let Some((from, to)) = cast_spaces(dag, node) {
            if from == space::GENERIC && to != from && self.origins.of(dag.operand(node, 0)).space == to {
                self.convert(node, to);
            }
            return;
        }
        let Some(index) = address_index(dag, node) else { return };
        let (origin, mut access) = (self.origins.of(dag.operand(node, index)), Access::from(dag[node].payload));
        if access.address_space == space::GENERIC && can_access(dag, node, origin.space) {
            access.address_space = origin.space;
            self.convert(node, origin.space);
            if matches!(origin.space, space::LOCAL | space::CONSTANT | space::PARAM) {
                access.ordering = Ordering::NotAtomic;
            }
            access.is_invariant |= matches!(origin.space, space::CONSTANT | space::PARAM);
        }
        access.is_invariant |= origin.is_invariant && access.is_simple() && is_load(dag, node);
        if origin.object != OTHER_GLOBAL_MEMORY || access.address_space == space::GLOBAL {
            access.object = origin.object;
        }
        dag.set_payload(node, access);
    }

    /// An intrinsic takes generic pointers, but if they come straight from `cvta.global`, `ptxas` knows their space.
    fn reveal_global_operands(&mut self, dag: &Dag<'_>, node: NodeId) {
        for &operand in dag.operands(node) {
            if dag[operand].flags.contains(Flags::POINTER) && self.origins.of(operand).space == space::GLOBAL {
                self.convert(operand, space::GLOBAL);
            }
        }
    }

    /// Converts what the converted nodes are derived from, and the comparisons and differences of such pointers.
    fn spread(&mut self, dag: &Dag<'_>) {
        let mut next = 0;
        while let Some(&node) = self.converted.get(next) {
            let space = self.spaces[node.index()];
            for (index, &operand) in dag.operands(node).iter().enumerate() {
                if is_derived(dag, operand) && takes_pointer(dag, node, index) {
                    self.convert(operand, space);
                }
            }
            if is_derived(dag, node) {
                for (user, index) in dag.users(node) {
                    if is_relative(dag, user) && self.origins.of(dag.operand(user, index ^ 1)).space == space {
                        self.convert(user, space);
                    }
                }
            }
            next += 1;
        }
    }

    fn restore_generic_uses(&mut self, dag: &mut Dag<'_>, pointer: NodeId, function: &Function<'_>) {
        if !is_derived(dag, pointer) {
            return;
        }
        let (space, mut uses) = (self.spaces[pointer.index()], std::mem::take(&mut self.uses));
        let (ty, specific) = (dag[pointer].ty, (function.pointer_type)(space));
        // A cast keeps only the low 32 bits of a short pointer, and from sm_90 on of any to shared memory. So one that
        // may have strayed out of its space is added to the start of the window, though that hides its space.
        let may_wrap = !self.origins.of(pointer).is_in_bounds
            && (specific != ty || matches!(space, space::SHARED | space::SHARED_CLUSTER));
        uses.extend(
            dag.users(pointer).filter(|&(user, index)| !(self.is_converted(user) && takes_pointer(dag, user, index))),
        );
        for (user, index) in uses.drain(..) {
            // A use may be listed twice.
            if dag.operand(user, index) != pointer {
                continue;
            }
            match dag.operands(user).get(index + 1).and_then(|&label| dag.labelled_block(label)) {
                Some(predecessor) if dag[user].opcode == op::PHI => insert_at_end(dag, predecessor),
                _ => dag.insert_before(user),
            }
            let generic = if may_wrap && !is_intrinsic_access(dag, user) {
                let zero = dag.integer(specific, 0);
                let window = add_cast(dag, zero, space, space::GENERIC, ty);
                dag.add(op::ADD, ty, &[window, pointer])
            } else {
                let narrow = resize(dag, pointer, specific);
                add_cast(dag, narrow, space, space::GENERIC, ty)
            };
            dag.set_operand(user, index, generic);
        }
        self.uses = uses;
    }

    /// Converts the pointer operands of a node that are not converted in place.
    fn convert_sources(&mut self, dag: &mut Dag<'_>, node: NodeId, function: &Function<'_>) {
        for index in 0..dag.operands(node).len() {
            let source = dag.operand(node, index);
            if !dag[source].is_leaf() && !is_derived(dag, source) && takes_pointer(dag, node, index) {
                if self.specific[source.index()] == NodeId::NONE {
                    self.specific[source.index()] = specific_address(dag, source, function);
                }
                dag.set_operand(node, index, self.specific[source.index()]);
            }
        }
    }
}

/// Whether a node's value is a pointer into the same object as some of its operands.
#[inline]
fn is_derived(dag: &Dag<'_>, node: NodeId) -> bool {
    derives_from(dag, node, 0) || dag[node].opcode == op::SELECT
}

/// Whether a node depends only on the distance between its first two operands, if they point into one space.
fn is_relative(dag: &Dag<'_>, node: NodeId) -> bool {
    matches!(dag[node].opcode, op::SETCC | op::SUB)
}

/// An object may be at address 0 of its space. A pointer that steps below it must still be the lesser.
fn compare_with_sign(dag: &mut Dag<'_>, comparison: NodeId) {
    let outcomes = dag[dag.operand(comparison, 2)].payload;
    if !matches!(outcomes, condition::EQUAL | condition::UNEQUAL) {
        let signed = dag.constant(Type::I32, (outcomes | condition::SIGNED).into());
        dag.set_operand(comparison, 2, signed);
    }
}

/// Whether an operand of a converted node is one of the pointers.
#[inline]
fn takes_pointer(dag: &Dag<'_>, node: NodeId, index: usize) -> bool {
    match address_index(dag, node) {
        Some(address) => index == address,
        None if is_relative(dag, node) => index < 2,
        None => derives_from(dag, node, index) || dag[node].opcode == op::ADDRSPACECAST && index == 0,
    }
}

fn can_access(dag: &Dag<'_>, access: NodeId, space: u32) -> bool {
    match space {
        space::GLOBAL | space::SHARED | space::SHARED_CLUSTER => true,
        space::LOCAL => is_load(dag, access) || is_store(dag, access) || local_atomics::is_known(dag[access].opcode),
        space::CONSTANT | space::PARAM => is_load(dag, access),
        _ => false,
    }
}

/// The address in its own space of a cast to the generic space, or of a pointer from the host.
fn specific_address(dag: &mut Dag<'_>, source: NodeId, function: &Function<'_>) -> NodeId {
    dag.insert_before(first_after(dag, source));
    let address = match cast_spaces(dag, source) {
        Some(_) => dag.operand(source, 0),
        None => add_cast(dag, source, space::GENERIC, space::GLOBAL, (function.pointer_type)(space::GLOBAL)),
    };
    resize(dag, address, dag[source].ty)
}

/// Gives a converted access an address of its space's width, or drops a converted cast.
fn finish_consumer(dag: &mut Dag<'_>, node: NodeId, space: u32, function: &Function<'_>) {
    if dag[node].is_dead() {
        return;
    }
    let index = address_index(dag, node);
    dag.insert_before(node);
    let address = resize(dag, dag.operand(node, index.unwrap_or(0)), (function.pointer_type)(space));
    let Some(index) = index else { return dag.replace(node, address) };
    dag.set_operand(node, index, address);
    if space == space::LOCAL && local_atomics::is_known(dag[node].opcode) {
        local_atomics::lower(dag, node);
    }
}
