//! This target's part in building a DAG: parameters and the result are registers, and a global is in the bank.

use dagsel_ir::{self as ir, Call, GlobalId, InlineAsm, Value};
use dagsel_isel::{Access, Dag, Flags, NodeId, Opcode, Result, Type, op};
use dagsel_patterns::nouveau::op::CONSTANT_BANK;

use super::bank::Bank;
use super::subset::beyond;
use crate::build::{Builder, Lanes, Target};
use crate::passes::{Parameter, Variable};
use crate::pipeline::Lowered;

pub(super) struct Lowering<'b> {
    pub bank: &'b Bank,
}

impl Target for Lowering<'_> {
    const STACK_SPACE: u32 = 0;

    fn arguments(builder: &mut Builder<Self>) -> Result {
        for (index, &ty) in builder.body.argument_types().iter().enumerate() {
            let argument = builder.dag.add(op::ARGUMENT, builder.lane_type(ty), &[]);
            builder.define_argument(index, &[argument]);
        }
        Ok(())
    }

    fn ret(builder: &mut Builder<Self>, value: Option<Value>) -> Result {
        let result = value.map(|value| builder.scalar(value)).transpose()?;
        builder.dag.add(op::RET, Type::VOID, result.as_slice());
        Ok(())
    }

    /// The combiner adds any further offsets to this one, and a rule turns a load from the sum into an operand.
    fn global_address(builder: &mut Builder<Self>, global: GlobalId) -> Result<NodeId> {
        let Some(offset) = builder.target.bank.offset(global) else {
            let name = &builder.module.global(global).name;
            return Err(builder.error(beyond(format_args!("@{name}, which is not a constant variable,"))));
        };
        let operands = [builder.dag.add(CONSTANT_BANK, Type::I32, &[]), builder.dag.constant(Type::I32, offset.into())];
        Ok(builder.dag.add(op::ADD, Type::I32, &operands))
    }

    fn call(builder: &mut Builder<Self>, _: &Call, _: ir::Type) -> Result<Lanes> {
        Err(builder.error(beyond("a call")))
    }

    fn call_library(builder: &mut Builder<Self>, name: &str, _: &[(ir::Type, NodeId)], _: ir::Type) -> Result<NodeId> {
        Err(builder.error(beyond(format_args!("this operation, which needs the library function `{name}`,"))))
    }

    fn inline_asm(builder: &mut Builder<Self>, _: InlineAsm, _: &Call, _: ir::Type) -> Result<Lanes> {
        Err(builder.error(beyond("inline assembly")))
    }

    fn variadic_arguments(builder: &mut Builder<Self>) -> Result<NodeId> {
        Err(builder.error(beyond("a variadic argument")))
    }

    fn has_intrinsic(_: &str) -> bool {
        false
    }

    fn intrinsic(builder: &mut Builder<Self>, name: &str, _: &Call, _: ir::Type) -> Result<Lanes> {
        Err(builder.error(beyond(format_args!("`{name}`"))))
    }

    fn keep_loop_rolled(_: &mut Builder<Self>) {}

    fn widest_access(_: &Builder<Self>, _: Access) -> u64 {
        4
    }

    fn has_atomic(_: &Builder<Self>, _: Opcode, _: Type, _: Access) -> bool {
        false
    }

    fn implied_flags(_: &Builder<Self>) -> Flags {
        Flags::empty()
    }
}

impl Lowered for Lowering<'_> {
    fn complete(&self, _: &mut Dag) -> Result {
        Ok(())
    }

    fn is_kernel(&self) -> bool {
        false
    }

    fn parameters(&self) -> &[Parameter] {
        &[]
    }

    fn variable(&self, _: u64) -> Variable {
        Variable::default()
    }
}
