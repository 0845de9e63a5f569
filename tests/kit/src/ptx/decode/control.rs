//! Branches, calls, the ends of functions and threads, and barriers.

use super::Decoder;
use crate::ptx::Result;
use crate::ptx::body::{Name, Role};
use crate::ptx::operand::Operand;
use crate::ptx::program::{Action, Barrier, Call, Layout, Reduction, Source};
use crate::ptx::types::Type;

impl<'a> Decoder<'a, '_, '_> {
    fn name_operand(&mut self) -> Result<&'a str> {
        if let Operand::Name(name) = self.operand()? { Ok(name) } else { Err("expected a name".into()) }
    }

    pub(super) fn branch(&mut self) -> Result {
        self.flag("uni");
        if self.name == "bra" {
            let label = self.name_operand()?;
            let labels = [self.body.use_label(label)].into();
            return self.emit(Action::Branch { index: Source::Constant(0), labels });
        }
        self.required("idx")?;
        let (index, list) = (self.source(Type::U32)?, self.name_operand()?);
        let Name::Targets(labels) = self.body.look_up(list)? else {
            return Err(format!("`{list}` is not a list of branch targets"));
        };
        self.emit(Action::Branch { index, labels })
    }

    /// Takes a list of `.param` variables, if one comes next.
    fn call_variables(&mut self) -> Result<Vec<(usize, Layout)>> {
        let Some(Operand::List(names)) = self.operands.pop_front_if(|next| matches!(next, Operand::List(_))) else {
            return Ok(Vec::new());
        };
        let variable = |name| match self.body.look_up(name)? {
            Name::Frame(index, Role::Argument, layout) => Ok((index, layout)),
            _ => Err(format!("`{name}` is not a `.param` variable of this call")),
        };
        names.into_iter().map(variable).collect()
    }

    pub(super) fn call(&mut self) -> Result {
        self.flag("uni");
        let (results, name, arguments) = (self.call_variables()?, self.name_operand()?, self.call_variables()?);
        let callee = match self.body.look_up(name)? {
            Name::Symbol(symbol, None) => Source::Symbol(symbol),
            Name::Register(slot, ty) if ty.width() == 64 => {
                let prototype = self.name_operand()?;
                let matches = |[returned, taken]: &[Vec<Layout>; 2]| {
                    Layout::all_match(&results, returned) && Layout::all_match(&arguments, taken)
                };
                if !matches!(self.body.look_up(prototype)?, Name::Prototype(layouts) if matches(&layouts)) {
                    return Err(format!("the call does not match its prototype `{prototype}`"));
                }
                Source::Register { slot, bits: 64 }
            }
            _ => return Err(format!("`{name}` cannot be called")),
        };
        self.emit(Action::Call(Call { callee, arguments, results }))
    }

    pub(super) fn end(&mut self) -> Result {
        self.flag("uni");
        self.emit(match self.name {
            "ret" => Action::Return,
            "exit" => Action::Exit,
            _ => Action::Trap,
        })
    }

    pub(super) fn barrier(&mut self) -> Result {
        if self.name == "bar" && self.flag("warp") {
            return self.synchronise_warp();
        }
        self.flag("cta");
        let is_aligned = self.name == "bar" || self.flag("aligned");
        let kind = self.required("sync arrive red")?;
        let mut reduces = None;
        if kind == "red" {
            let (function, allowed): (fn(u64, u64) -> u64, _) = match self.required("popc and or")? {
                "popc" => (|votes, _| votes, "u32"),
                "and" => (|votes, all| u64::from(votes == all), "pred"),
                _ => (|votes, _| u64::from(votes > 0), "pred"),
            };
            let ty = self.ty(allowed)?;
            reduces = Some((self.destination(ty)?, function));
        }
        let number = self.source(Type::U32)?;
        let has_count = kind == "arrive" || self.operands.len() > usize::from(kind == "red");
        let count = has_count.then(|| self.source(Type::U32)).transpose()?;
        let reduction = match reduces {
            Some((result, function)) => Some(Reduction { result, vote: self.source(Type::PREDICATE)?, function }),
            None => None,
        };
        self.emit(Action::Barrier(Barrier { number, count, waits: kind != "arrive", is_aligned, reduction }))
    }
}
