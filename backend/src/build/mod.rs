//! Translates a function's IR to a DAG, for any target.
//!
//! One walk in reverse post-order appends nodes, and leaves merging them to the combiner. An IR value is a run of
//! scalar nodes, its lanes, so no aggregate or vector reaches the DAG. Memory nodes are naturally aligned and touch
//! only the bytes that the IR names, apart from atomics that are narrower than any the target has.

mod address;
mod aggregate;
mod arithmetic;
mod atomic;
mod control;
mod copy;
mod intrinsics;
mod library;
mod memory;
mod nodes;
mod packing;
mod switch;
mod target;
mod values;

use dagsel_ir::{self as ir, Body, Callee, Instruction, InstructionId, Module};
use dagsel_isel::{Dag, Engine, Error, Flags, Result};

use arithmetic::Computation;
pub use library::routine_source;
pub use memory::Place;
pub use target::Target;
pub use values::Lanes;

/// The builder's memory. Keep one for each thread and target.
#[derive(Default)]
pub struct Buffers {
    values: values::Values,
    flow: control::Flow,
    intrinsics: intrinsics::Known,
}

/// Builds one function.
pub struct Builder<'a, 't, T> {
    pub target: &'a mut T,
    pub dag: &'a mut Dag<'t>,
    pub engine: &'a Engine<'t>,
    pub module: &'a Module<'a>,
    pub body: &'a Body,
    buffers: &'a mut Buffers,
    block: ir::BlockId,
    instruction: InstructionId,
    implied_flags: Flags,
}

/// Replaces the contents of `dag` with `body`, not yet sealed. A node's origin is the index of its IR instruction,
/// or `u32::MAX` if it reads an argument.
pub fn build<'t, T: Target>(
    target: &mut T,
    module: &Module<'_>,
    body: &Body,
    engine: &Engine<'t>,
    dag: &mut Dag<'t>,
    buffers: &mut Buffers,
) -> Result {
    dag.clear(2 * body.instructions().len());
    buffers.values.reset(body);
    let (block, instruction, implied_flags) = (ir::BlockId::ENTRY, InstructionId(0), Flags::empty());
    let mut builder = Builder { target, dag, engine, module, body, buffers, block, instruction, implied_flags };
    builder.implied_flags = T::implied_flags(&builder);
    builder.add_blocks();
    builder.move_to(InstructionId(u32::MAX));
    T::arguments(&mut builder)?;
    for block in body.reverse_post_order() {
        for index in builder.enter_block(block) {
            let id = InstructionId(index as u32);
            builder.move_to(id);
            builder.translate(body.instruction(id))?;
        }
    }
    builder.complete_phis()
}

impl<T: Target> Builder<'_, '_, T> {
    /// An error at the instruction that is being built.
    #[cold]
    pub fn error(&self, message: impl Into<String>) -> Box<Error> {
        Error::new(self.instruction.0, message)
    }

    #[inline]
    fn move_to(&mut self, instruction: InstructionId) {
        self.instruction = instruction;
        self.dag.set_origin(instruction.0);
    }

    #[inline]
    fn translate(&mut self, instruction: &Instruction) -> Result {
        use ir::Opcode::*;
        let operands = self.body.operands(instruction);
        match instruction.opcode {
            Ret | Br | CondBr | Switch | IndirectBr | Unreachable => self.terminator(instruction, operands),
            Load => self.load_instruction(instruction, operands[0]),
            Store => self.store_instruction(instruction, operands[0], operands[1]),
            Call => self.call(instruction),
            Alloca => self.alloca(instruction, operands[0]),
            VaArg => self.next_variadic_argument(instruction.ty, operands[0]),
            Fence => self.fence(instruction),
            CmpXchg => self.compare_exchange(instruction, operands),
            AtomicRmw => self.read_modify_write(instruction, operands[0], operands[1]),
            ExtractValue => self.extract_value(instruction, operands[0]),
            InsertValue => self.insert_value(instruction, operands[0], operands[1]),
            InsertElement => self.insert_element(operands[0], operands[1], operands[2]),
            ShuffleVector => self.shuffle(instruction, operands[0], operands[1]),
            opcode => {
                let Instruction { ty, flags, predicate, source_type, .. } = *instruction;
                let computation = Computation { opcode, ty, flags, predicate, source_type, operands };
                if ty.is_scalar() {
                    let node = self.compute_scalar(&computation)?;
                    self.define(&[node]);
                } else {
                    let lanes = self.compute(&computation)?;
                    self.define(&lanes);
                }
                Ok(())
            }
        }
    }

    fn call(&mut self, instruction: &Instruction) -> Result {
        let call = self.body.call(instruction);
        let lanes = match call.callee {
            Callee::Asm(asm) => T::inline_asm(self, asm, &call, instruction.ty)?,
            Callee::Direct(callee) if self.module.global(callee).name.starts_with("llvm.") => {
                self.intrinsic(&self.module.global(callee).name, &call, instruction)?
            }
            _ => T::call(self, &call, instruction.ty)?,
        };
        self.define(&lanes);
        Ok(())
    }
}
