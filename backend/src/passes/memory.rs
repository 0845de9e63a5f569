//! What the passes need to know of addresses and accesses.

use dagsel_isel::{Access, BlockId, Dag, Flags, NodeId, Opcode, Operation, Properties, Type, op};

use crate::space;

/// Conditions of `setcc`.
pub(super) mod condition {
    pub const EQUAL: u64 = 1;
    pub const ABOVE: u64 = 2;
    pub const NOT_BELOW: u64 = 3;
    pub const UNEQUAL: u64 = 6;
    /// The bit that makes an order signed.
    pub const SIGNED: u64 = 8;
}

/// Whether a function computes any address, or accesses more than its parameters.
pub(super) fn has_pointers(dag: &Dag<'_>) -> bool {
    dag.graph().node_weights().any(|node| {
        node.opcode == op::ADDRSPACECAST
            || node.flags.contains(Flags::POINTER)
            || node.properties.contains(Properties::MEM_OPERAND)
                && Access::from(node.payload).address_space != space::PARAM
    })
}

/// Whether a node is an intrinsic or a piece of assembly that may access memory through any of its operands.
#[inline]
pub(super) fn is_opaque_access(dag: &Dag<'_>, node: NodeId) -> bool {
    let properties = dag[node].properties;
    properties.intersects(Properties::MAY_LOAD | Properties::MAY_STORE | Properties::VERBATIM)
        && !properties.contains(Properties::MEM_OPERAND)
}

/// Whether it is such an intrinsic.
#[inline]
pub(super) fn is_intrinsic_access(dag: &Dag<'_>, node: NodeId) -> bool {
    is_opaque_access(dag, node) && dag.tables().node(dag[node].opcode).is_intrinsic
}

/// Whether a node is a load of one or more elements.
#[inline]
pub(super) fn is_load(dag: &Dag<'_>, node: NodeId) -> bool {
    matches!(dag[node].opcode, op::LOAD | op::LOAD_V2 | op::LOAD_V4 | op::LOAD_V8)
}

/// Whether a node is a store of one or more elements.
#[inline]
pub(super) fn is_store(dag: &Dag<'_>, node: NodeId) -> bool {
    matches!(dag[node].opcode, op::STORE | op::STORE_V2 | op::STORE_V4 | op::STORE_V8)
}

/// Which operand of a load, a store or an atomic is its address.
#[inline]
pub(crate) fn address_index(dag: &Dag<'_>, node: NodeId) -> Option<usize> {
    if !dag[node].properties.contains(Properties::MEM_OPERAND) {
        return None;
    }
    let last = dag.operands(node).len().checked_sub(1)?;
    Some(if dag[node].ty == Type::VOID { last } else { 0 })
}

/// Whether operand `index` of `user` is a pointer that the user's own value points into the same object as.
#[inline]
pub(super) fn derives_from(dag: &Dag<'_>, user: NodeId, index: usize) -> bool {
    match dag[user].opcode {
        op::PHI => index.is_multiple_of(2),
        op::SELECT => index != 0,
        op::FREEZE => true,
        _ => index == 0 && dag[user].flags.contains(Flags::POINTER),
    }
}

/// The pointers that a node is derived from. One that is `undef` may be taken for any, and is left out.
pub(super) fn pointer_operands(dag: &Dag<'_>, node: NodeId) -> impl Iterator<Item = (usize, NodeId)> {
    let operands = dag.operands(node).iter().copied().enumerate();
    operands.filter(move |&(index, operand)| derives_from(dag, node, index) && dag[operand].opcode != op::UNDEF)
}

/// For an `addrspacecast`, the spaces of its operand and of its result.
#[inline]
pub(super) fn cast_spaces(dag: &Dag<'_>, node: NodeId) -> Option<(u32, u32)> {
    let space = |index| dag[dag.operand(node, index)].payload as u32;
    (dag[node].opcode == op::ADDRSPACECAST).then(|| (space(1), space(2)))
}

/// Adds an `addrspacecast` whose result has type `ty`.
pub(super) fn add_cast(dag: &mut Dag<'_>, pointer: NodeId, from: u32, to: u32, ty: Type) -> NodeId {
    let (from, to) = (dag.constant(Type::I32, from.into()), dag.constant(Type::I32, to.into()));
    dag.add(op::ADDRSPACECAST, ty, &[pointer, from, to])
}

/// Whether a type is one integer of at most 64 bits. The lanes of a packed one do not carry into each other.
#[inline]
pub(super) fn fits_i64(ty: Type) -> bool {
    ty.is_int() && ty.bits() <= i64::BITS
}

/// The value of an integer constant of at most 64 bits.
#[inline(always)]
pub(super) fn signed_constant(dag: &Dag<'_>, node: NodeId) -> Option<i64> {
    let held = &dag[node];
    (held.opcode == op::IMM && fits_i64(held.ty)).then(|| {
        let spare = i64::BITS - held.ty.bits();
        (held.payload << spare) as i64 >> spare
    })
}

/// Adds a constant to a pointer.
pub(super) fn add_offset(dag: &mut Dag<'_>, pointer: NodeId, offset: i64) -> NodeId {
    if offset == 0 {
        return pointer;
    }
    let (ty, offset) = (dag[pointer].ty, dag.integer(dag[pointer].ty, offset));
    dag.add_node(Operation::new(op::ADD, ty).with_flags(Flags::POINTER), &[pointer, offset])
}

/// Extends an integer with zeros, truncates it, or does nothing.
pub(super) fn resize(dag: &mut Dag<'_>, value: NodeId, ty: Type) -> NodeId {
    match dag[value].ty.bits().cmp(&ty.bits()) {
        std::cmp::Ordering::Less => dag.fold_or_add(op::ZEXT, ty, &[value]),
        std::cmp::Ordering::Equal => value,
        std::cmp::Ordering::Greater => dag.fold_or_add(op::TRUNC, ty, &[value]),
    }
}

/// A `bitcast`, or the value itself if it has that type.
pub(super) fn bitcast(dag: &mut Dag<'_>, value: NodeId, ty: Type) -> NodeId {
    if dag[value].ty == ty { value } else { dag.fold_or_add(op::BITCAST, ty, &[value]) }
}

/// Shifts by a constant, which may be 0.
pub(super) fn shift(dag: &mut Dag<'_>, opcode: Opcode, value: NodeId, amount: u32) -> NodeId {
    if amount == 0 {
        return value;
    }
    let amount = dag.constant(Type::I32, amount.into());
    dag.fold_or_add(opcode, dag[value].ty, &[value, amount])
}

/// The first node after `value`, which is no leaf, that is neither a phi nor a result. It takes time in their number.
pub(super) fn first_after(dag: &Dag<'_>, value: NodeId) -> NodeId {
    let mut later = std::iter::successors(dag.next_node(value), |&node| dag.next_node(node));
    later.find(|&node| !matches!(dag[node].opcode, op::PHI | op::RESULT)).expect("a block ends in a terminator")
}

/// Puts the cursor before the terminators of a block.
pub(super) fn insert_at_end(dag: &mut Dag<'_>, block: BlockId) {
    match dag.first_terminator(block) {
        Some(terminator) => dag.insert_before(terminator),
        None => dag.append_to(block),
    }
}

/// Adds a phi that has no inputs yet.
pub(super) fn add_phi(dag: &mut Dag<'_>, block: BlockId, ty: Type) -> NodeId {
    match dag.first_node(block) {
        Some(first) => dag.insert_before(first),
        None => dag.append_to(block),
    }
    dag.add(op::PHI, ty, &[])
}

/// Whether a node adds its operands, as an `or` of disjoint bits does too.
#[inline]
pub(super) fn is_sum(dag: &Dag<'_>, node: NodeId) -> bool {
    dag[node].opcode == op::ADD || dag[node].opcode == op::OR && dag[node].flags.contains(Flags::DISJOINT)
}

/// An address as a base and a constant of at most 32 bits.
#[inline(always)]
pub(crate) fn split_offset(dag: &Dag<'_>, address: NodeId) -> (NodeId, i64) {
    if is_sum(dag, address)
        && let Some(offset) = signed_constant(dag, dag.operand(address, 1)).filter(|&sum| i32::try_from(sum).is_ok())
    {
        return (dag.operand(address, 0), offset);
    }
    (address, 0)
}
