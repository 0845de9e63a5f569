//! The attributes of a memory access, as a node's payload holds them. The prelude's `memory.td` names the same bits.

use dagsel_dsl::table::Opcode;

use crate::op;

/// The node that loads so many registers at once, if there is one.
pub fn load_opcode(count: usize) -> Option<Opcode> {
    by_count([op::LOAD, op::LOAD_V2, op::LOAD_V4, op::LOAD_V8], count)
}

/// The node that stores so many registers at once, if there is one.
pub fn store_opcode(count: usize) -> Option<Opcode> {
    by_count([op::STORE, op::STORE_V2, op::STORE_V4, op::STORE_V8], count)
}

fn by_count(opcodes: [Opcode; 4], count: usize) -> Option<Opcode> {
    opcodes.get(count.trailing_zeros() as usize).copied().filter(|_| count.is_power_of_two())
}

/// How an access is ordered against those of other threads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ordering {
    #[default]
    NotAtomic,
    Relaxed,
    Acquire,
    Release,
    AcquireRelease,
    SequentiallyConsistent,
}

/// Which threads an atomic access is ordered against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    #[default]
    System,
    Device,
    Cluster,
    Block,
    Thread,
}

/// What a load, a store, an atomic or a fence does. It converts to and from a payload.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Access {
    /// As the IR numbers it, up to 255.
    pub address_space: u32,
    /// The log2 of the bytes that each result or stored value takes in memory.
    pub element_log2: u8,
    /// The log2 of what the address is known to be a multiple of, up to 31.
    pub alignment_log2: u8,
    /// Whether a load that is narrower than its register extends the sign, and not zeros.
    pub is_sign_extending: bool,
    pub is_volatile: bool,
    pub ordering: Ordering,
    pub scope: Scope,
    /// Whether the memory stays the same while the program runs.
    pub is_invariant: bool,
    pub is_nontemporal: bool,
    /// If not 0, the number of the one object that the access stays inside. Different objects do not overlap.
    pub object: u16,
}

impl Access {
    /// Whether it may be moved, merged or dropped, as far as other threads go.
    #[inline]
    pub fn is_simple(self) -> bool {
        !self.is_volatile && self.ordering == Ordering::NotAtomic
    }
}

impl From<Access> for u64 {
    #[inline]
    fn from(access: Access) -> u64 {
        u64::from(access.address_space.min(255))
            | u64::from(access.element_log2) << 8
            | u64::from(access.is_sign_extending) << 11
            | u64::from(access.alignment_log2.min(31)) << 12
            | u64::from(access.is_volatile) << 17
            | (access.ordering as u64) << 18
            | (access.scope as u64) << 21
            | u64::from(access.is_invariant) << 24
            | u64::from(access.is_nontemporal) << 25
            | u64::from(access.object) << 32
    }
}

impl From<u64> for Access {
    #[inline]
    fn from(payload: u64) -> Access {
        let field = |position: u32, size: u32| payload >> position & ((1 << size) - 1);
        Access {
            address_space: field(0, 8) as u32,
            element_log2: field(8, 3) as u8,
            alignment_log2: field(12, 5) as u8,
            is_sign_extending: field(11, 1) != 0,
            is_volatile: field(17, 1) != 0,
            ordering: match field(18, 3) {
                0 => Ordering::NotAtomic,
                1 => Ordering::Relaxed,
                2 => Ordering::Acquire,
                3 => Ordering::Release,
                4 => Ordering::AcquireRelease,
                _ => Ordering::SequentiallyConsistent,
            },
            scope: match field(21, 3) {
                0 => Scope::System,
                1 => Scope::Device,
                2 => Scope::Cluster,
                3 => Scope::Block,
                _ => Scope::Thread,
            },
            is_invariant: field(24, 1) != 0,
            is_nontemporal: field(25, 1) != 0,
            object: field(32, 16) as u16,
        }
    }
}
