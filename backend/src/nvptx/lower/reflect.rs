//! `__nvvm_reflect`, by which code asks how it is being compiled. The answer is a constant, so the combiner removes
//! the branches that are not taken.

use dagsel_ir::{self as ir, Call, Callee, Constant, Global, GlobalId, Opcode, Value, ValueKind, limits};

use super::{Builder, Lowering, Result};
use crate::build::Lanes;
use crate::options::Division;

/// The same question as an intrinsic.
pub const INTRINSIC: &str = "llvm.nvvm.reflect";

pub fn is_query(callee: &Global) -> bool {
    matches!(&*callee.name, "__nvvm_reflect" | "__nvvm_reflect_ocl") && callee.is_declaration()
}

pub fn answer(builder: &mut Builder, call: &Call, result: ir::Type) -> Result<Lanes> {
    let question = match call.arguments {
        &[pointer] if result.is_integer() => variable_behind(builder, pointer).and_then(|id| string(builder, id)),
        _ => None,
    };
    let question =
        question.ok_or_else(|| builder.error("`__nvvm_reflect` takes a constant string and gives an integer"))?;
    let value = builder.target.reflect(question);
    Ok(Lanes::from_slice(&[builder.dag.constant(builder.lane_type(result), value.into())]))
}

impl Lowering<'_> {
    /// Without flags the answers are nvcc's: precise, and with subnormal numbers kept. An unknown question gets 0.
    fn reflect(&self, question: &[u8]) -> u64 {
        let (module, options) = (self.program.module, self.program.options);
        if let Some(&(_, value)) = options.reflect.iter().rfind(|(name, _)| name.as_bytes() == question) {
            return value.into();
        }
        match question {
            b"__CUDA_ARCH" => (10 * self.subtarget.gpu.number()).into(),
            b"__CUDA_FTZ" => module.flag("nvvm-reflect-ftz").unwrap_or(0),
            b"__CUDA_PREC_SQRT" => module.flag("nvvm-reflect-prec-sqrt").unwrap_or(options.precise_sqrt.into()),
            b"__CUDA_PREC_DIV" => matches!(options.division, Division::Ieee | Division::IeeeNeverFlushing).into(),
            _ => 0,
        }
    }
}

/// The global that a pointer is, through casts and indices of zero.
fn variable_behind(builder: &Builder, mut pointer: Value) -> Option<GlobalId> {
    let body = builder.body;
    let is_zero = |index: Value| body.integer(index) == Some(0);
    let keeps_address = |opcode| matches!(opcode, Opcode::AddrSpaceCast | Opcode::BitCast | Opcode::GetElementPtr);
    for _ in 0..limits::NESTING {
        pointer = match (pointer.kind(), body.constant(pointer)) {
            (_, Some(Constant::Global(id))) => return Some(id),
            (_, Some(Constant::Expression(ir::Expression { opcode, operands: [base, indices @ ..], .. }))) => {
                (keeps_address(opcode) && indices.iter().all(|&index| is_zero(index.into())))
                    .then_some((*base).into())?
            }
            (ValueKind::Instruction(id), _) => {
                let instruction = body.instruction(id);
                let (&base, rest) = body.operands(instruction).split_first()?;
                let is_same = match instruction.opcode {
                    Opcode::Call => matches!(body.call(instruction).callee, Callee::Direct(callee)
                        if builder.module.global(callee).name.starts_with("llvm.nvvm.ptr.")),
                    opcode => keeps_address(opcode) && rest.iter().copied().all(is_zero),
                };
                is_same.then_some(base)?
            }
            _ => return None,
        };
    }
    None
}

/// The text that a variable starts with.
fn string<'a>(builder: &Builder<'a, '_, '_>, id: GlobalId) -> Option<&'a [u8]> {
    match builder.module.constants().get(builder.module.global(id).as_variable()?.initialiser?) {
        Constant::Data(bytes) => bytes.split(|&byte| byte == 0).next(),
        Constant::Zero => Some(b""),
        _ => None,
    }
}
