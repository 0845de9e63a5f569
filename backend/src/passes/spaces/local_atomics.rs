//! Atomics on a thread's own stack. PTX has none, and since no other thread can look, a load and a store will do.

use dagsel_isel::{Dag, NodeId, Opcode, Operation, Type, op};

use crate::passes::memory::condition::{ABOVE, EQUAL, NOT_BELOW};

/// The node that gives the new value from the old one and the operand.
fn arithmetic(atomic: Opcode) -> Option<Opcode> {
    Some(match atomic {
        op::ATOMIC_LOAD_ADD => op::ADD,
        op::ATOMIC_LOAD_SUB => op::SUB,
        op::ATOMIC_LOAD_AND => op::AND,
        op::ATOMIC_LOAD_OR => op::OR,
        op::ATOMIC_LOAD_XOR => op::XOR,
        op::ATOMIC_LOAD_MIN => op::SMIN,
        op::ATOMIC_LOAD_MAX => op::SMAX,
        op::ATOMIC_LOAD_UMIN => op::UMIN,
        op::ATOMIC_LOAD_UMAX => op::UMAX,
        op::ATOMIC_LOAD_FADD => op::FADD,
        op::ATOMIC_LOAD_FSUB => op::FSUB,
        _ => return None,
    })
}

/// Whether [`lower`] takes such a node.
pub(super) fn is_known(opcode: Opcode) -> bool {
    matches!(opcode, op::ATOMIC_SWAP | op::ATOMIC_CMP_SWAP | op::ATOMIC_LOAD_UINC_WRAP | op::ATOMIC_LOAD_UDEC_WRAP)
        || arithmetic(opcode).is_some()
}

pub(super) fn lower(dag: &mut Dag<'_>, atomic: NodeId) {
    let Operation { opcode, ty, payload, .. } = dag[atomic].operation();
    let (address, operand) = (dag.operand(atomic, 0), dag.operand(atomic, 1));
    dag.insert_before(atomic);
    let old = dag.add_node(Operation::new(op::LOAD, ty).with_payload(payload), &[address]);
    let new = match (opcode, arithmetic(opcode)) {
        (_, Some(arithmetic)) => dag.add(arithmetic, ty, &[old, operand]),
        (op::ATOMIC_CMP_SWAP, _) => choose(dag, [old, operand], EQUAL, dag.operand(atomic, 2), old),
        (op::ATOMIC_LOAD_UINC_WRAP, _) => {
            let (zero, one) = (dag.integer(ty, 0), dag.integer(ty, 1));
            let next = dag.add(op::ADD, ty, &[old, one]);
            choose(dag, [old, operand], NOT_BELOW, zero, next)
        }
        (op::ATOMIC_LOAD_UDEC_WRAP, _) => {
            let (zero, one) = (dag.integer(ty, 0), dag.integer(ty, 1));
            let previous = dag.add(op::SUB, ty, &[old, one]);
            let in_range = choose(dag, [old, operand], ABOVE, operand, previous);
            choose(dag, [old, zero], EQUAL, operand, in_range)
        }
        _ => operand,
    };
    dag.add_node(Operation::new(op::STORE, Type::VOID).with_payload(payload), &[new, address]);
    dag.replace(atomic, old);
}

fn choose(dag: &mut Dag<'_>, [left, right]: [NodeId; 2], condition: u64, chosen: NodeId, other: NodeId) -> NodeId {
    let condition = dag.constant(Type::I32, condition.into());
    let holds = dag.add(op::SETCC, Type::I1, &[left, right, condition]);
    dag.add(op::SELECT, dag[chosen].ty, &[holds, chosen, other])
}
