//! What the users of a node make of it. Each question looks at a few users only, and assumes the worst of more.

use dagsel_dsl::table::{Opcode, Properties};

use crate::access::Access;
use crate::dag::{Dag, NodeId};
use crate::op;

const FEW_USERS: usize = 8;
const SIBLING_USERS: usize = 32;

impl Dag<'_> {
    /// The bits of a node that can change the value of any user.
    pub fn demanded_bits(&self, node: NodeId) -> u128 {
        let demand = |users: &mut dyn Iterator<Item = (NodeId, usize)>| {
            users.fold(0, |demanded, (user, index)| demanded | self.demand(user, index).unwrap_or(u128::MAX))
        };
        self.few_users(node, FEW_USERS).map_or(u128::MAX, |mut users| demand(&mut users))
    }

    /// The bits that `user` reads of one operand, unless it may read them all.
    fn demand(&self, user: NodeId, index: usize) -> Option<u128> {
        let held = &self[user];
        // A flag speaks of bits that the result does not show.
        held.flags.is_empty().then_some(())?;
        let constant = || Some(self.constant_value(*self.operands(user).get(1).filter(|_| index == 0)?)?.bits);
        let amount =
            || constant().filter(|&amount| amount < held.ty.bits().min(128).into()).map(|amount| amount as u32);
        let low = |bits: u32| u128::MAX.checked_shr(128u32.checked_sub(bits)?);
        match held.opcode {
            op::TRUNC => Some(held.ty.mask()),
            op::BUILD_VECTOR => Some(held.ty.lane().mask()),
            op::AND => constant(),
            op::OR => constant().map(|bits| !bits),
            op::SHL => Some(held.ty.mask() >> amount()?),
            op::SRL | op::SRA => Some(u128::MAX << amount()?),
            op::SEXT_INREG => low(amount()?),
            op::STORE | op::STORE_V2 | op::STORE_V4 | op::STORE_V8 if index + 1 < self.operands(user).len() => {
                low(8 << Access::from(held.payload).element_log2)
            }
            _ => None,
        }
    }

    /// Whether nothing can tell which NaN a node is, if it is one.
    pub fn are_nan_bits_unseen(&self, node: NodeId) -> bool {
        let ignores = |user: NodeId| self[user].properties.contains(Properties::IGNORES_NAN_BITS);
        let all_users = |node, holds: &dyn Fn(NodeId) -> bool| {
            self.few_users(node, 4 * FEW_USERS).is_some_and(|mut users| users.all(|(user, _)| holds(user)))
        };
        all_users(node, &|user| {
            ignores(user) || matches!(self[user].opcode, op::FNEG | op::FABS) && all_users(user, &ignores)
        })
    }

    /// Whether an `opcode` node on the operands of `node` is computed before it, or could be moved up to it.
    pub(crate) fn has_sibling(&self, node: NodeId, opcode: Opcode) -> bool {
        let block = self[node].block;
        let is_sibling = |(user, _): (NodeId, usize)| {
            let held = &self[user];
            held.opcode == opcode
                && held.flags.is_empty()
                && self.operands(user) == self.operands(node)
                && (self.dominates(held.block, block) || self.dominates(block, held.block))
        };
        let users = self.operands(node).iter().find_map(|&operand| self.few_users(operand, SIBLING_USERS));
        users.is_some_and(|mut users| users.any(is_sibling))
    }
}
