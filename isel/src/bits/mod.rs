//! Known bits, for integers of up to 64 bits.
//!
//! Each node is worked out once, when it is first asked about, and a rewrite never makes the answer wrong. Only the
//! primitives have rules here. Any other node is known through its meaning, so a target's nodes need no code.

mod transfer;

use dagsel_dsl::meaning::Primitive;
use dagsel_dsl::table::Properties;

pub use transfer::KnownBits;

use crate::access::Access;
use crate::dag::{Dag, NodeId};
use crate::fold::{Domain, Few, Meanings};
use crate::op;

/// A phi with more inputs than this is not looked into.
const MAX_PHI_INPUTS: usize = 8;

#[derive(Default)]
pub(crate) struct BitsCache {
    known: Known,
    /// Nodes to work out, each with whether its operands are done.
    pending: Vec<(NodeId, bool)>,
}

impl BitsCache {
    pub fn clear(&mut self) {
        self.known.places.clear();
        self.known.bits.clear();
    }
}

/// Few nodes are ever asked about, so the others take only the room of an index.
#[derive(Default)]
struct Known {
    /// For each node, its place in `bits`, or one that is past the end.
    places: Vec<u32>,
    /// A node that is still being worked out counts as unknown, which is what ends a cycle of phis.
    bits: Vec<KnownBits>,
}

impl Known {
    #[inline]
    fn get(&self, node: NodeId) -> Option<KnownBits> {
        self.bits.get(*self.places.get(node.index())? as usize).copied()
    }
}

impl Dag<'_> {
    /// What is known of the bits of a node.
    pub fn known_bits(&self, node: NodeId) -> KnownBits {
        if let Some(constant) = self.constant_value(node) {
            return KnownBits::from_constant(constant);
        }
        let BitsCache { known, pending } = &mut *self.bits.borrow_mut();
        if let Some(bits) = known.get(node) {
            return bits;
        }
        known.places.resize(self.len(), u32::MAX);
        pending.push((node, false));
        while let Some((node, are_operands_done)) = pending.pop() {
            if are_operands_done {
                let bits = self.derive_bits(node, known);
                known.bits[known.places[node.index()] as usize] = bits;
            } else if known.get(node).is_none() {
                known.places[node.index()] = known.bits.len() as u32;
                known.bits.push(KnownBits::unknown(self[node].ty));
                pending.push((node, true));
                let inputs = self.informative_operands(node).iter().filter(|&&input| known.get(input).is_none());
                pending.extend(inputs.map(|&input| (input, false)));
            }
        }
        known.get(node).expect("the node was worked out")
    }

    /// How many of a node's top bits are known to be equal. At least 1.
    pub fn sign_bits(&self, node: NodeId) -> u32 {
        self.known_bits(node).sign_bits()
    }

    /// The operands whose bits bear on those of a node.
    fn informative_operands(&self, node: NodeId) -> &[NodeId] {
        let (held, operands) = (&self[node], self.operands(node));
        match held.opcode {
            _ if !KnownBits::is_tracked(held.ty) => &[],
            op::PHI if operands.len() <= 2 * MAX_PHI_INPUTS => operands,
            op::SELECT => &operands[1..],
            op::SETCC | op::FREEZE => &[],
            _ if held.properties.contains(Properties::FOLDS) && !held.properties.contains(Properties::TUPLE) => {
                operands
            }
            _ => &[],
        }
    }

    fn derive_bits(&self, node: NodeId, known: &Known) -> KnownBits {
        let (held, operands) = (&self[node], self.informative_operands(node));
        let unknown = KnownBits::unknown(held.ty);
        let bits_of = |operand: &NodeId| known.get(*operand).unwrap_or(KnownBits::unknown(self[*operand].ty));
        let source = self.source_of_result(node).map_or(held, |(tuple, _)| &self[tuple]);
        match source.opcode {
            _ if !KnownBits::is_tracked(held.ty) => unknown,
            op::IMM => self.constant_value(node).map_or(unknown, KnownBits::from_constant),
            op::PHI => operands.iter().step_by(2).map(bits_of).reduce(KnownBits::either).unwrap_or(unknown),
            op::SELECT => bits_of(&operands[0]).either(bits_of(&operands[1])),
            op::UMIN => bits_of(&operands[0]).unsigned_minimum(bits_of(&operands[1])),
            op::LOAD | op::LOAD_V2 | op::LOAD_V4 | op::LOAD_V8 => {
                let access = Access::from(source.payload);
                KnownBits::extended(held.ty, 8 << access.element_log2, access.is_sign_extending)
            }
            opcode if operands.is_empty() => match self.tables().node(opcode).result_bits {
                0 => unknown,
                bits => KnownBits::extended(held.ty, bits.into(), false),
            },
            opcode => {
                let operands: Few<_> = operands.iter().map(bits_of).collect();
                let derived = match Primitive::of(opcode) {
                    Some(primitive) => KnownBits::apply(primitive, held.ty, &operands),
                    None => Meanings::new(self.tables(), &[]).result(opcode, held.ty, &operands),
                };
                derived.unwrap_or(unknown)
            }
        }
    }
}
