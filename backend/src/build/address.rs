//! Addresses: `getelementptr`, casts between address spaces, the stack, and lists of variadic arguments.
//!
//! Each step from a pointer is an `add` with [`Flags::POINTER`], and the constant step comes last.

use dagsel_ir::{self as ir, Align, Instruction, TypeKind, Value};
use dagsel_isel::{Flags, NodeId, Result, StackSlot, op};

use super::arithmetic::Computation;
use super::{Builder, Place, Target};

/// No target has a stack so large that more could be met.
const MOST_STACK_ALIGNMENT: u64 = 1 << 23;

impl<T: Target> Builder<'_, '_, T> {
    /// An `addrspacecast`, or the address itself if the spaces are the same.
    pub fn cast_address(&mut self, address: NodeId, from: u32, to: u32) -> NodeId {
        if from == to {
            return address;
        }
        let operands = [address, self.i32(from), self.i32(to)];
        self.dag.add(op::ADDRSPACECAST, self.pointer_type(to), &operands)
    }

    /// Reserves memory in the frame, and gives its place in [`Target::STACK_SPACE`].
    pub fn stack_slot(&mut self, bytes: u64, align: Align) -> Place {
        let slot = StackSlot { size: bytes, alignment: align.bytes() };
        Place::new(self.dag.add_stack_slot(self.pointer_type(T::STACK_SPACE), slot), T::STACK_SPACE, align)
    }

    /// The address so many bytes further on.
    #[inline]
    pub(super) fn displace(&mut self, address: NodeId, bytes: u64) -> NodeId {
        self.displace_with(Flags::POINTER, address, bytes)
    }

    #[inline]
    fn displace_with(&mut self, flags: Flags, address: NodeId, bytes: u64) -> NodeId {
        if bytes == 0 {
            return address;
        }
        let bytes = self.dag.constant(self.dag[address].ty, bytes.into());
        self.flagged(op::ADD, flags, address, bytes)
    }

    /// A multiple of an integer.
    #[inline]
    pub(super) fn scale(&mut self, index: NodeId, factor: u64, flags: Flags) -> NodeId {
        if factor == 1 {
            index
        } else if factor.is_power_of_two() && factor.ilog2() + 1 < self.width(index) {
            let amount = self.i32(factor.ilog2());
            self.flagged(op::SHL, flags, index, amount)
        } else {
            let factor = self.dag.constant(self.dag[index].ty, factor.into());
            self.flagged(op::MUL, flags, index, factor)
        }
    }

    /// One lane of a `getelementptr`.
    pub(super) fn element_address(&mut self, computation: &Computation<'_>, lane: usize) -> Result<NodeId> {
        let types = self.module.types();
        let mut flags = Flags::empty();
        flags.set(Flags::NSW, computation.flags.contains(ir::Flags::NUSW));
        flags.set(Flags::NUW, computation.flags.contains(ir::Flags::NUW));
        let mut step_flags = Flags::POINTER;
        step_flags.set(Flags::MAY_STRAY, !computation.flags.contains(ir::Flags::INBOUNDS));
        let mut address = self.lane(computation.operands[0], lane)?;
        let (mut ty, mut offset) = (computation.source_type, 0u64);
        for (depth, &index) in computation.operands[1..].iter().enumerate() {
            if depth > 0 && ty.kind() == TypeKind::Struct {
                let field = self.body.integer(index).ok_or_else(|| self.error("a field's index must be a constant"))?;
                offset = offset.wrapping_add(types.field_offsets(ty)[field as usize]);
                ty = types.fields(ty)[field as usize];
                continue;
            }
            ty = if depth > 0 { types.element(ty) } else { ty };
            let stride = types.size(ty);
            if let Some(index) = self.signed_integer(index) {
                offset = offset.wrapping_add(stride.wrapping_mul(index as u64));
            } else if stride > 0 {
                let index = self.lane(index, lane)?;
                let index = self.sext_or_trunc(index, self.dag[address].ty);
                let step = self.scale(index, stride, flags);
                address = self.flagged(op::ADD, step_flags, address, step);
            }
        }
        Ok(self.displace_with(step_flags, address, offset))
    }

    /// The value of an operand that is a constant of up to 64 bits, with its sign extended.
    #[inline]
    pub(super) fn signed_integer(&self, value: Value) -> Option<i64> {
        let bits = self.body.integer(value)?;
        let unused = u64::BITS.saturating_sub(self.body.type_of(value).scalar_bits());
        Some((bits << unused) as i64 >> unused)
    }

    pub(super) fn alloca(&mut self, instruction: &Instruction, count: Value) -> Result {
        if instruction.align.bytes() > MOST_STACK_ALIGNMENT {
            return Err(self.error(format!("an `alloca` can be aligned to at most {MOST_STACK_ALIGNMENT} bytes")));
        }
        let stride = self.module.types().size(instruction.source_type);
        let pointer = self.pointer_type(T::STACK_SPACE);
        let address = match self.body.integer(count) {
            Some(count) if self.block == ir::BlockId::ENTRY => {
                let bytes = count.checked_mul(stride).filter(|&bytes| bytes <= u32::MAX.into());
                let bytes = bytes.ok_or_else(|| self.error("this `alloca` needs 4 GiB or more of stack"))?;
                self.stack_slot(bytes, instruction.align).address
            }
            _ => {
                let count = self.scalar(count)?;
                let count = self.zext_or_trunc(count, pointer);
                let alignment = instruction.align.bytes() as u32;
                let operands = [self.scale(count, stride, Flags::empty()), self.i32(alignment)];
                self.dag.add(op::DYNAMIC_STACKALLOC, pointer, &operands)
            }
        };
        let address = self.cast_address(address, T::STACK_SPACE, instruction.ty.address_space());
        self.define(&[address]);
        Ok(())
    }

    /// Where a `va_list` is.
    pub(super) fn variadic_list(&mut self, list: Value) -> Result<Place> {
        self.place(list, self.module.types().align(ir::Type::PTR))
    }

    pub(super) fn next_variadic_argument(&mut self, ty: ir::Type, list: Value) -> Result {
        let (align, size) = (self.module.types().align(ty), self.module.types().size(ty));
        let list = self.variadic_list(list)?;
        let next = self.load(ir::Type::PTR, list)[0];
        let beyond = self.displace(next, align.bytes() - 1);
        let address = self.with_constant(op::AND, beyond, -(align.bytes() as i64));
        let next = self.displace(address, size);
        self.store(ir::Type::PTR, &[next], list);
        let lanes = self.load(ty, Place::new(address, 0, align));
        self.define(&lanes);
        Ok(())
    }
}
