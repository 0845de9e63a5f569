//! Refuses the types, control flow and memory that this target lacks. The selector refuses any other operation.

use dagsel_ir::{Body, GlobalId, Module, Opcode, Type};

use crate::error::{Error, Result};

/// The help for every fault in a function.
pub(super) const SUMMARY: &str = "nouveau compiles straight-line arithmetic on i32 and float, and aligned loads from \
                                  constant globals at constant offsets";

fn is_word(ty: Type) -> bool {
    ty == Type::I32 || ty == Type::FLOAT
}

pub(super) fn check_signature(module: &Module, function: GlobalId) -> Result {
    let signature = module.types().signature(module.global(function).value_type);
    let result = Some(signature.result).filter(|&ty| ty != Type::VOID);
    let what = match signature.parameters.iter().copied().chain(result).find(|&ty| !is_word(ty)) {
        Some(ty) => format!("a parameter or result of type {}", module.types().display(ty)),
        None if signature.variadic => "a variadic function".to_owned(),
        None => return Ok(()),
    };
    Err(Error::new(beyond(what)).help(SUMMARY).in_global(module, function))
}

pub(super) fn check_body(module: &Module, body: &Body) -> dagsel_isel::Result {
    for (origin, instruction) in (0..).zip(body.instructions()) {
        let (name, ty) = (instruction.opcode.name(), instruction.ty);
        let what = match instruction.opcode {
            Opcode::Ret => continue,
            Opcode::GetElementPtr if ty.is_pointer() => continue,
            Opcode::Alloca | Opcode::Store | Opcode::Fence | Opcode::AtomicRmw | Opcode::CmpXchg => format!("`{name}`"),
            opcode if opcode.is_terminator() => format!("`{name}`"),
            _ if is_word(ty) || ty == Type::I1 || ty == Type::VOID => continue,
            _ => format!("`{name}` giving {}", module.types().display(ty)),
        };
        return Err(dagsel_isel::Error::new(origin, beyond(what)));
    }
    Ok(())
}

/// The message for something that is not in the subset.
pub(super) fn beyond(what: impl std::fmt::Display) -> String {
    format!("{what} is beyond what this target compiles")
}
