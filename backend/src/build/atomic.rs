//! Atomic accesses of every type, with their ordering and scope.
//!
//! What the target lacks becomes a loop of compare-and-swap on the narrowest word that holds the value. Memory that
//! only one thread sees takes plain accesses.

use dagsel_ir::{self as ir, AtomicOperation, Instruction, Value};
use dagsel_isel::{Access, Flags, NodeId, Opcode, Operation, Ordering, Result, Scope, Type, op};

use super::nodes::Condition;
use super::{Builder, Lanes, Place, Target};

/// How far back an address is followed to see whether it is on the stack.
const LONGEST_DERIVATION: usize = 8;

/// A word that the target has some atomic operation on, and where a value is in it.
#[derive(Clone, Copy)]
struct Word {
    place: Place,
    ty: Type,
    /// The node for that operation, and the type of its values.
    form: (Opcode, Type),
    /// The integer type of the value.
    part: Type,
    /// The bit where the value starts.
    start: NodeId,
}

/// The ordering that is as strong as both of an instruction's.
fn ordering(instruction: &Instruction) -> Ordering {
    use ir::Ordering::*;
    let on_failure = if instruction.opcode == ir::Opcode::CmpXchg { instruction.failure_ordering } else { NotAtomic };
    match (instruction.ordering, on_failure) {
        (SequentiallyConsistent, _) | (_, SequentiallyConsistent) => Ordering::SequentiallyConsistent,
        (AcquireRelease, _) | (Release, Acquire) => Ordering::AcquireRelease,
        (Acquire, _) | (_, Acquire) => Ordering::Acquire,
        (Release, _) => Ordering::Release,
        _ => Ordering::Relaxed,
    }
}

fn scope(instruction: &Instruction) -> Scope {
    match instruction.scope {
        ir::Scope::SingleThread => Scope::Thread,
        ir::Scope::Block => Scope::Block,
        ir::Scope::Cluster => Scope::Cluster,
        ir::Scope::Device => Scope::Device,
        ir::Scope::System => Scope::System,
    }
}

/// The atomic node for an operation, and the node that computes the new value, as far as there are such.
fn nodes_for(operation: AtomicOperation) -> (Option<Opcode>, Option<Opcode>) {
    use AtomicOperation::*;
    match operation {
        Xchg => (Some(op::ATOMIC_SWAP), None),
        Add => (Some(op::ATOMIC_LOAD_ADD), Some(op::ADD)),
        Sub => (Some(op::ATOMIC_LOAD_SUB), Some(op::SUB)),
        And => (Some(op::ATOMIC_LOAD_AND), Some(op::AND)),
        Or => (Some(op::ATOMIC_LOAD_OR), Some(op::OR)),
        Xor => (Some(op::ATOMIC_LOAD_XOR), Some(op::XOR)),
        Max => (Some(op::ATOMIC_LOAD_MAX), Some(op::SMAX)),
        Min => (Some(op::ATOMIC_LOAD_MIN), Some(op::SMIN)),
        UMax => (Some(op::ATOMIC_LOAD_UMAX), Some(op::UMAX)),
        UMin => (Some(op::ATOMIC_LOAD_UMIN), Some(op::UMIN)),
        FAdd => (Some(op::ATOMIC_LOAD_FADD), Some(op::FADD)),
        FSub => (Some(op::ATOMIC_LOAD_FSUB), Some(op::FSUB)),
        UIncWrap => (Some(op::ATOMIC_LOAD_UINC_WRAP), None),
        UDecWrap => (Some(op::ATOMIC_LOAD_UDEC_WRAP), None),
        FMax | FMaximumNum => (None, Some(op::FMAXNUM)),
        FMin | FMinimumNum => (None, Some(op::FMINNUM)),
        FMaximum => (None, Some(op::FMAXIMUM)),
        FMinimum => (None, Some(op::FMINIMUM)),
        USubSat => (None, Some(op::USUBSAT)),
        Nand | USubCond => (None, None),
    }
}

/// The node that does the same on the halves of a value.
fn on_parts(opcode: Opcode) -> Option<Opcode> {
    match opcode {
        op::LOAD => Some(op::ATOMIC_LOAD_PARTS),
        op::STORE => Some(op::ATOMIC_STORE_PARTS),
        op::ATOMIC_SWAP => Some(op::ATOMIC_SWAP_PARTS),
        op::ATOMIC_CMP_SWAP => Some(op::ATOMIC_CMP_SWAP_PARTS),
        _ => None,
    }
}

/// The instructions.
impl<T: Target> Builder<'_, '_, T> {
    pub(super) fn fence(&mut self, instruction: &Instruction) -> Result {
        let access = Access { ordering: ordering(instruction), scope: scope(instruction), ..Access::default() };
        self.dag.add_node(Operation::new(op::ATOMIC_FENCE, Type::VOID).with_payload(access), &[]);
        Ok(())
    }

    pub(super) fn load_atomic(&mut self, instruction: &Instruction, pointer: Value) -> Result<Lanes> {
        let (place, whole) = self.atomic_place(instruction, pointer, instruction.ty)?;
        if place.access.ordering == Ordering::NotAtomic {
            return Ok(self.load(instruction.ty, place));
        }
        let bits = self.required_atomic(op::LOAD, whole, place, &[])?;
        Ok(self.split_whole(bits, instruction.ty))
    }

    pub(super) fn store_atomic(&mut self, instruction: &Instruction, value: Value, pointer: Value) -> Result {
        let (ty, lanes) = (self.body.type_of(value), self.lanes(value)?);
        let (place, whole) = self.atomic_place(instruction, pointer, ty)?;
        if place.access.ordering == Ordering::NotAtomic {
            self.store(ty, &lanes, place);
        } else {
            let bits = self.join_whole(&lanes, ty, whole);
            self.required_atomic(op::STORE, whole, place, &[bits])?;
        }
        Ok(())
    }

    pub(super) fn compare_exchange(&mut self, instruction: &Instruction, operands: &[Value]) -> Result {
        let ty = self.body.type_of(operands[1]);
        let (place, whole) = self.atomic_place(instruction, operands[0], ty)?;
        let (expected, new) = (self.lanes(operands[1])?, self.lanes(operands[2])?);
        let (expected, new) = (self.join_whole(&expected, ty, whole), self.join_whole(&new, ty, whole));
        let old = if place.access.ordering == Ordering::NotAtomic {
            let ty = ir::Type::integer(whole.bits());
            let old = self.load(ty, place)[0];
            let is_expected = self.compare(Condition::Equal, old, expected);
            let new = self.select(is_expected, new, old);
            self.store(ty, &[new], place);
            old
        } else {
            let word = self.swappable_word(place, whole)?;
            self.exchange_part(word, expected, new)
        };
        let mut lanes = self.split_whole(old, ty);
        lanes.push(self.compare(Condition::Equal, old, expected));
        self.define(&lanes);
        Ok(())
    }

    pub(super) fn read_modify_write(&mut self, instruction: &Instruction, pointer: Value, value: Value) -> Result {
        let &Instruction { ty, operation, .. } = instruction;
        if ty.scalar_kind() == ir::TypeKind::Fp128 && operation != AtomicOperation::Xchg {
            return Err(self.error(format!("`atomicrmw {}` on fp128 is not supported", operation.name())));
        }
        let ((place, whole), value) = (self.atomic_place(instruction, pointer, ty)?, self.lanes(value)?);
        let old = if place.access.ordering == Ordering::NotAtomic {
            let old = self.load(ty, place);
            let new = self.modify(operation, &old, &value)?;
            self.store(ty, &new, place);
            old
        } else {
            let bits = match self.modify_natively(instruction, place, whole, &value) {
                Some(bits) => bits,
                None => self.modify_word(instruction, place, whole, &value)?,
            };
            self.split_whole(bits, ty)
        };
        self.define(&old);
        Ok(())
    }

    /// The place of an atomic instruction, and the integer that is as wide as its value.
    fn atomic_place(&mut self, instruction: &Instruction, pointer: Value, ty: ir::Type) -> Result<(Place, Type)> {
        let mut place = self.accessed_place(instruction, pointer)?;
        let bytes = self.module.types().store_size(ty);
        if !bytes.is_power_of_two() || bytes > u64::from(ir::limits::INTEGER_BITS / 8) {
            return Err(self.error(format!("an access of {bytes} bytes cannot be atomic")));
        }
        let is_untorn = instruction.ordering == ir::Ordering::Unordered && bytes <= self.widest_at(place).min(8);
        if !is_untorn && !self.is_on_stack(place) {
            if place.alignment() < bytes {
                return Err(self.error(format!("an atomic access of {bytes} bytes needs `align {bytes}`")));
            }
            (place.access.ordering, place.access.scope) = (ordering(instruction), scope(instruction));
        }
        Ok((place, Type::int(8 * bytes as u32)))
    }

    fn is_on_stack(&self, place: Place) -> bool {
        let earlier = |&node: &NodeId| {
            let is_derived =
                self.dag[node].flags.contains(Flags::POINTER) || self.dag[node].opcode == op::ADDRSPACECAST;
            is_derived.then(|| self.dag.operand(node, 0))
        };
        let is_cast_from_stack = |node: NodeId| {
            self.dag[node].opcode == op::ADDRSPACECAST
                && self.low_bits(self.dag.operand(node, 1)) == Some(T::STACK_SPACE.into())
        };
        place.access.address_space == T::STACK_SPACE
            || std::iter::successors(Some(place.address), earlier).take(LONGEST_DERIVATION).any(is_cast_from_stack)
    }

    fn join_whole(&mut self, lanes: &[NodeId], ty: ir::Type, whole: Type) -> NodeId {
        let registers = self.registers(ty, lanes);
        self.pack(&registers, whole)
    }

    fn split_whole(&mut self, whole: NodeId, ty: ir::Type) -> Lanes {
        let registers = self.regroup(&[whole], self.register_types(ty));
        self.lanes_in(ty, &registers)
    }

    /// The value that an `atomicrmw` leaves in memory.
    fn modify(&mut self, operation: AtomicOperation, old: &[NodeId], value: &[NodeId]) -> Result<Lanes> {
        if let (_, Some(opcode)) = nodes_for(operation) {
            return self.lanewise(Operation::new(opcode, self.dag[old[0]].ty), &[old, value]);
        }
        Ok(old.iter().zip(value).map(|(&old, &value)| self.modify_lane(operation, old, value)).collect())
    }

    fn modify_lane(&mut self, operation: AtomicOperation, old: NodeId, value: NodeId) -> NodeId {
        let (holds, then, otherwise) = match operation {
            AtomicOperation::Nand => {
                let both = self.binary(op::AND, old, value);
                return self.not(both);
            }
            AtomicOperation::UIncWrap => {
                let zero = self.dag.integer(self.dag[old].ty, 0);
                (self.compare(Condition::Below, old, value), self.with_constant(op::ADD, old, 1), zero)
            }
            AtomicOperation::UDecWrap => {
                let less = self.with_constant(op::ADD, old, -1);
                (self.compare(Condition::Below, less, value), less, value)
            }
            AtomicOperation::USubCond => {
                (self.compare(Condition::Below, old, value), old, self.binary(op::SUB, old, value))
            }
            _ => return value,
        };
        self.select(holds, then, otherwise)
    }
}

/// The target's nodes, and what is built from them.
impl<T: Target> Builder<'_, '_, T> {
    /// How the target does an atomic on `ty`: the node, and the type of its values.
    fn native_form(&self, opcode: Opcode, ty: Type, place: Place) -> Option<(Opcode, Type)> {
        let is_plain =
            matches!(opcode, op::LOAD | op::STORE) && u64::from(ty.bits() / 8) <= self.widest_at(place).min(8);
        if is_plain || T::has_atomic(self, opcode, ty, place.access_of(ty)) {
            return Some((opcode, ty));
        }
        let (parts, half) = (on_parts(opcode).filter(|_| ty.bits() > 32)?, Type::int(ty.bits() / 2));
        T::has_atomic(self, parts, half, place.access_of(half)).then_some((parts, half))
    }

    /// Adds an atomic in a form that [`Self::native_form`] gave. The result is the old value, unless it only stores.
    fn add_atomic(&mut self, (opcode, part): (Opcode, Type), ty: Type, place: Place, values: &[NodeId]) -> NodeId {
        let count = (ty.bits() / part.bits()) as usize;
        let mut operands = self.regroup(values, std::iter::repeat_n(part, count * values.len()));
        let operation = Operation::new(opcode, Type::VOID).with_payload(place.access_of(part));
        if matches!(opcode, op::STORE | op::ATOMIC_STORE_PARTS) {
            operands.push(place.address);
            return self.dag.add_node(operation, &operands);
        }
        operands.insert(0, place.address);
        let node = self.dag.add_with_results(operation, &[part; 2][..count], &operands);
        let results: Lanes = self.dag.results(node).collect();
        self.pack(&results, ty)
    }

    fn required_atomic(&mut self, opcode: Opcode, ty: Type, place: Place, values: &[NodeId]) -> Result<NodeId> {
        let form = self.native_form(opcode, ty, place).ok_or_else(|| self.too_wide(ty))?;
        Ok(self.add_atomic(form, ty, place, values))
    }

    fn too_wide(&self, ty: Type) -> Box<dagsel_isel::Error> {
        self.error(format!("this processor has no atomic access of {} bits in this address space", ty.bits()))
    }

    fn modify_natively(
        &mut self,
        instruction: &Instruction,
        place: Place,
        whole: Type,
        value: &[NodeId],
    ) -> Option<NodeId> {
        let (opcode, lane) = (nodes_for(instruction.operation).0?, self.lane_type(instruction.ty));
        let ty = match value.len() {
            _ if opcode == op::ATOMIC_SWAP => whole,
            1 => lane,
            _ => self.packed(lane)?,
        };
        let form = self.native_form(opcode, ty, place).filter(|_| ty.bits() == whole.bits())?;
        let value = self.pack(value, ty);
        Some(self.add_atomic(form, ty, place, &[value]))
    }

    /// An `atomicrmw` through the word around its value. Gives the bits of the old value.
    fn modify_word(
        &mut self,
        instruction: &Instruction,
        place: Place,
        whole: Type,
        value: &[NodeId],
    ) -> Result<NodeId> {
        let &Instruction { ty, operation, .. } = instruction;
        let is_bitwise = matches!(operation, AtomicOperation::And | AtomicOperation::Or | AtomicOperation::Xor);
        let bitwise = nodes_for(operation).0.filter(|_| is_bitwise);
        if let Some(word) = bitwise.and_then(|opcode| self.word_around(opcode, place, whole)) {
            let neutral = self.dag.integer(word.ty, -i64::from(operation == AtomicOperation::And));
            let value = self.join_whole(value, ty, whole);
            let value = self.insert_part(word, neutral, value);
            let old = self.add_atomic(word.form, word.ty, word.place, &[value]);
            return Ok(self.extract_part(word, old));
        }
        let (word, mut outcome) = (self.swappable_word(place, whole)?, Ok(()));
        let guess = self.guess(word);
        let old = self.iterate(guess, |builder, old| {
            let part = builder.extract_part(word, old);
            let lanes = builder.split_whole(part, ty);
            let lanes = builder.modify(operation, &lanes, value).unwrap_or_else(|error| {
                outcome = Err(error);
                lanes
            });
            let part = builder.join_whole(&lanes, ty, whole);
            let new = builder.insert_part(word, old, part);
            let seen = builder.swap(word, old, new);
            (seen, builder.compare(Condition::NotEqual, seen, old))
        });
        outcome.map(|()| self.extract_part(word, old))
    }

    /// A `cmpxchg`, which is tried again when only the neighbours in its word made it fail. Gives the old value.
    fn exchange_part(&mut self, word: Word, expected: NodeId, new: NodeId) -> NodeId {
        if word.ty == word.part {
            return self.swap(word, expected, new);
        }
        let guess = self.guess(word);
        let old = self.iterate(guess, |builder, old| {
            let [before, after] = [expected, new].map(|part| builder.insert_part(word, old, part));
            let seen = builder.swap(word, before, after);
            let part = builder.extract_part(word, seen);
            let has_failed = builder.compare(Condition::NotEqual, seen, before);
            let is_expected = builder.compare(Condition::Equal, part, expected);
            (seen, builder.binary(op::AND, has_failed, is_expected))
        });
        self.extract_part(word, old)
    }

    fn swappable_word(&mut self, place: Place, part: Type) -> Result<Word> {
        self.word_around(op::ATOMIC_CMP_SWAP, place, part).ok_or_else(|| self.too_wide(part))
    }

    /// The narrowest word that holds a value, among those that the target has `opcode` for.
    fn word_around(&mut self, opcode: Opcode, place: Place, part: Type) -> Option<Word> {
        let mut widths = [8, 16, 32, 64, 128].into_iter().filter(|&bits| bits >= part.bits());
        let (bits, form) = widths.find_map(|bits| Some((bits, self.native_form(opcode, Type::int(bits), place)?)))?;
        let (ty, bytes) = (Type::int(bits), u64::from(bits / 8));
        if place.alignment() >= bytes {
            return Some(Word { place, ty, form, part, start: self.i32(0) });
        }
        let offset = self.with_constant(op::AND, place.address, bytes as i64 - 1);
        let mask = self.dag.integer(self.dag[offset].ty, -(bytes as i64));
        let address = self.flagged(op::AND, Flags::POINTER, place.address, mask);
        let place = Place { address, access: Access { alignment_log2: bytes.ilog2() as u8, ..place.access } };
        let offset = self.zext_or_trunc(offset, Type::I32);
        Some(Word { place, ty, form, part, start: self.shift(op::SHL, offset, 3) })
    }

    /// What a word probably holds. A stale or torn guess only costs another try.
    fn guess(&mut self, word: Word) -> NodeId {
        let access = Access { ordering: Ordering::NotAtomic, scope: Scope::default(), ..word.place.access };
        self.load(ir::Type::integer(word.ty.bits()), Place { access, ..word.place })[0]
    }

    fn swap(&mut self, word: Word, expected: NodeId, new: NodeId) -> NodeId {
        self.add_atomic(word.form, word.ty, word.place, &[expected, new])
    }

    fn extract_part(&mut self, word: Word, whole: NodeId) -> NodeId {
        if word.ty == word.part {
            return whole;
        }
        let shifted = self.binary(op::SRL, whole, word.start);
        self.zext_or_trunc(shifted, word.part)
    }

    fn insert_part(&mut self, word: Word, whole: NodeId, part: NodeId) -> NodeId {
        if word.ty == word.part {
            return part;
        }
        self.replace_bits(whole, word.start, part)
    }

    /// An integer with a narrower one in place of its bits from `start` on.
    pub(super) fn replace_bits(&mut self, whole: NodeId, start: NodeId, part: NodeId) -> NodeId {
        let ty = self.dag[whole].ty;
        let (ones, part) = (self.low_ones(ty, self.width(part)), self.zext_or_trunc(part, ty));
        let [mask, part] = [ones, part].map(|bits| self.binary(op::SHL, bits, start));
        let others = self.not(mask);
        let kept = self.binary(op::AND, whole, others);
        self.flagged(op::OR, Flags::DISJOINT, kept, part)
    }
}
