//! Promotes stack slots to SSA values.
//!
//! A slot goes if its address is only loaded from and stored to, at constant offsets. It is cut wherever an access
//! starts or ends, and each piece becomes a variable. A promoted slot is left with no size.

mod ssa;

use dagsel_isel::{Access, BlockId, Dag, NodeId, StackSlot, Type, op};
use smallvec::SmallVec;

use super::memory::{address_index, bitcast, is_load, is_store, resize, shift, signed_constant};
use super::walk::{Walk, refill};
use ssa::Ssa;

/// Promoting a slot that held the address of another may free that one too. This bounds how often.
const ROUNDS: usize = 4;

/// A byte of a slot.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Position {
    slot: u32,
    offset: i32,
}

impl Position {
    const NOWHERE: Position = Position { slot: u32::MAX, offset: 0 };

    fn plus(self, bytes: i32) -> Position {
        Position { offset: self.offset + bytes, ..self }
    }
}

/// A load or a store of a slot.
#[derive(Clone, Copy)]
struct SlotAccess {
    node: NodeId,
    start: Position,
    elements: i32,
    element_bytes: i32,
}

impl SlotAccess {
    fn element(self, index: i32) -> Position {
        self.start.plus(index * self.element_bytes)
    }
}

#[derive(Default)]
pub(super) struct SlotPromotion {
    /// What each node points to.
    positions: Vec<Position>,
    must_stay: Vec<bool>,
    /// Whether the address of some slot is stored in a slot.
    has_nested_address: bool,
    /// In the order of the walk.
    accesses: Vec<SlotAccess>,
    phis: Vec<NodeId>,
    /// Where pieces start and end, sorted. A piece and its variable have the index of their start.
    cuts: Vec<Position>,
    types: Vec<Type>,
    assignments: Vec<(u32, BlockId)>,
    ssa: Ssa,
}

impl SlotPromotion {
    pub fn run(&mut self, dag: &mut Dag<'_>) {
        for _ in 0..ROUNDS {
            if dag.stack_slots().iter().all(|slot| slot.size == 0) {
                return;
            }
            self.find_accesses(dag);
            self.accesses.retain(|access| !self.must_stay[access.start.slot as usize]);
            for (slot, _) in dag.stack_slots_mut().iter_mut().zip(&self.must_stay).filter(|(_, stays)| !**stays) {
                *slot = StackSlot { size: 0, alignment: 1 };
            }
            if self.accesses.is_empty() {
                return;
            }
            self.declare_pieces(dag);
            self.rewrite(dag);
            if !self.has_nested_address {
                return;
            }
        }
    }

    fn position(&self, dag: &Dag<'_>, node: NodeId) -> Option<Position> {
        if dag[node].opcode == op::FRAMEINDEX {
            return Some(Position { slot: dag[node].payload as u32, offset: 0 });
        }
        Some(self.positions[node.index()]).filter(|&position| position != Position::NOWHERE)
    }

    fn find_accesses(&mut self, dag: &Dag<'_>) {
        refill(&mut self.positions, dag.len(), Position::NOWHERE);
        refill(&mut self.must_stay, dag.stack_slots().len(), false);
        self.accesses.clear();
        self.has_nested_address = false;
        let mut walk = Walk::default();
        while let Some(node) = walk.next(dag) {
            if dag[node].opcode == op::PHI {
                self.phis.push(node);
            } else {
                self.note_uses(dag, node);
            }
        }
        while let Some(phi) = self.phis.pop() {
            self.note_uses(dag, phi);
        }
    }

    #[inline]
    fn note_uses(&mut self, dag: &Dag<'_>, user: NodeId) {
        for (index, &operand) in dag.operands(user).iter().enumerate() {
            if let Some(position) = self.position(dag, operand)
                && self.follow_use(dag, user, index, position).is_none()
            {
                self.must_stay[position.slot as usize] = true;
                self.has_nested_address |= is_store(dag, user);
            }
        }
    }

    /// Records a use of an address, if promotion can undo it.
    fn follow_use(&mut self, dag: &Dag<'_>, user: NodeId, index: usize, position: Position) -> Option<()> {
        match dag[user].opcode {
            op::ADDRSPACECAST => self.positions[user.index()] = position,
            op::ADD => {
                let distance = signed_constant(dag, dag.operand(user, 1))?.try_into().ok()?;
                self.positions[user.index()] = Position { offset: position.offset.checked_add(distance)?, ..position };
            }
            _ if (is_load(dag, user) || is_store(dag, user)) && address_index(dag, user) == Some(index) => {
                let access = Access::from(dag[user].payload);
                let (elements, element_bytes) = (index.max(dag.results(user).len()) as i32, 1 << access.element_log2);
                let end = position.offset.checked_add(elements * element_bytes)?;
                let fits = position.offset >= 0 && end as u64 <= dag.stack_slots()[position.slot as usize].size;
                (fits && !access.is_volatile).then_some(())?;
                self.accesses.push(SlotAccess { node: user, start: position, elements, element_bytes });
            }
            _ => return None,
        }
        Some(())
    }

    /// The pieces that make up one element of an access.
    fn pieces(&self, access: SlotAccess, element: i32) -> std::ops::Range<usize> {
        let first = self.cuts.partition_point(|&cut| cut < access.element(element));
        first..first + self.cuts[first..].iter().take_while(|&&cut| cut < access.element(element + 1)).count()
    }

    fn declare_pieces(&mut self, dag: &Dag<'_>) {
        self.cuts.clear();
        for &access in &self.accesses {
            self.cuts.extend((0..=access.elements).map(|index| access.element(index)));
        }
        self.cuts.sort_unstable();
        self.cuts.dedup();
        refill(&mut self.types, self.cuts.len(), Type::VOID);
        self.assignments.clear();
        for &access in &self.accesses {
            let stores = is_store(dag, access.node);
            let ty = dag[if stores { dag.operand(access.node, 0) } else { access.node }].ty;
            for element in 0..access.elements {
                for piece in self.pieces(access, element) {
                    let bits = 8 * (self.cuts[piece + 1].offset - self.cuts[piece].offset) as u32;
                    // Copies move integers, so any other type says more about what the piece holds.
                    if self.types[piece] == Type::VOID || self.types[piece].is_int() {
                        self.types[piece] = if ty.bits() == bits { ty } else { Type::int(bits) };
                    }
                    self.assignments.extend(stores.then_some((piece as u32, dag[access.node].block)));
                }
            }
        }
        self.assignments.sort_unstable();
        self.ssa.begin(dag);
        let mut assignments = self.assignments.iter().peekable();
        for (piece, &ty) in (0..).zip(&self.types) {
            let own = std::iter::from_fn(|| assignments.next_if(|&&(assigned, _)| assigned == piece));
            self.ssa.declare(ty, own.map(|&(_, block)| block));
        }
    }

    fn rewrite(&mut self, dag: &mut Dag<'_>) {
        let first_new = dag.len();
        for index in 0..self.accesses.len() {
            let access = self.accesses[index];
            if is_store(dag, access.node) {
                (0..access.elements).for_each(|element| self.store(dag, access, element));
                dag.remove(access.node);
            } else if !dag[access.node].is_dead() {
                let loaded: SmallVec<[NodeId; 8]> = (0..access.elements).map(|at| self.load(dag, access, at)).collect();
                dag.replace_results(access.node, &loaded);
            }
        }
        self.ssa.finish(dag);
        dag.remove_unused_from(first_new);
    }

    fn bit_offset(&self, piece: usize, element: Position) -> u32 {
        8 * (self.cuts[piece].offset - element.offset) as u32
    }

    fn store(&mut self, dag: &mut Dag<'_>, access: SlotAccess, element: i32) {
        let value = dag.operand(access.node, element as usize);
        dag.insert_before(access.node);
        for piece in self.pieces(access, element) {
            let (ty, mut part) = (self.ssa.type_of(piece), value);
            if dag[value].opcode == op::UNDEF {
                part = dag.undef(ty);
            } else if ty.bits() != dag[value].ty.bits() {
                part = bitcast(dag, part, Type::int(dag[value].ty.bits()));
                part = shift(dag, op::SRL, part, self.bit_offset(piece, access.element(element)));
                part = resize(dag, part, Type::int(ty.bits()));
            }
            part = bitcast(dag, part, ty);
            self.ssa.assign(dag, piece, dag[access.node].block, part);
        }
    }

    fn load(&mut self, dag: &mut Dag<'_>, access: SlotAccess, element: i32) -> NodeId {
        let (ty, stored) = (dag[access.node].ty, Type::int(8 * access.element_bytes as u32));
        let mut whole = None;
        for piece in self.pieces(access, element) {
            let mut part = self.ssa.read(dag, piece, dag[access.node].block);
            dag.insert_before(access.node);
            if dag[part].opcode == op::UNDEF {
                continue;
            } else if dag[part].ty.bits() == ty.bits() {
                return bitcast(dag, part, ty);
            }
            part = bitcast(dag, part, Type::int(dag[part].ty.bits()));
            part = resize(dag, part, stored);
            part = shift(dag, op::SHL, part, self.bit_offset(piece, access.element(element)));
            whole = Some(whole.map_or(part, |lower| dag.fold_or_add(op::OR, stored, &[lower, part])));
        }
        let Some(whole) = whole else { return dag.undef(ty) };
        if Access::from(dag[access.node].payload).is_sign_extending && ty.bits() > stored.bits() {
            return dag.fold_or_add(op::SEXT, ty, &[whole]);
        }
        let whole = resize(dag, whole, Type::int(ty.bits()));
        bitcast(dag, whole, ty)
    }
}
