//! Places a module's constant globals in one constant buffer, in the order of the source.

use dagsel_ir::{Global, GlobalId, Module, VariableFlags};

use crate::error::{Error, Result};
use crate::space;

/// The most that a constant-buffer operand can reach.
const BYTES: u64 = 0x1_0000;

/// Each constant global with its offset, in the order of both.
pub(super) struct Bank(pub Vec<(GlobalId, u64)>);

impl Bank {
    pub fn of(module: &Module) -> Result<Bank> {
        let (mut places, mut end) = (Vec::new(), 0);
        for (id, global) in module.entries().filter(|(_, global)| is_constant(module, global)) {
            let offset = global.align.unwrap_or(module.types().align(global.value_type)).round_up(end);
            end = offset.saturating_add(module.types().size(global.value_type));
            if end > BYTES {
                return Err(Error::new(format!("the constant globals take over {BYTES} bytes")).in_global(module, id));
            }
            places.push((id, offset));
        }
        Ok(Bank(places))
    }

    pub fn offset(&self, global: GlobalId) -> Option<u64> {
        self.0.binary_search_by_key(&global.index(), |(id, _)| id.index()).ok().map(|index| self.0[index].1)
    }
}

fn is_constant(module: &Module, global: &Global) -> bool {
    let is_read_only =
        |flags: VariableFlags| flags.contains(VariableFlags::CONSTANT) || global.address_space == space::CONSTANT;
    global.as_variable().is_some_and(|variable| is_read_only(variable.flags))
        && module.types().is_sized(global.value_type)
}
