//! Finds and compiles everything that the output needs: the input's definitions, and whatever they use of libdevice and
//! of the builder's routines.

use dagsel_ir::{Constant, GlobalId, Linkage};
use rustc_hash::FxHashSet;

use super::function::{Compiled, Job};
use super::initialiser::{self, Variables};
use super::program::{self, Program, Source, Symbol, Unit};
use crate::error::{Error, Result};
use crate::space;

/// The parts of the output.
#[derive(Default)]
pub(super) struct Linked {
    /// In the order of printing, which has library functions first.
    pub functions: Vec<Compiled>,
    /// Every symbol that is defined or used.
    pub needed: FxHashSet<Symbol>,
    /// The functions that other modules define, in the order of their first use.
    pub external_functions: Vec<Symbol>,
    /// The functions that initialisers name.
    pub named_by_variables: Vec<Symbol>,
    pub libdevice_variables: Variables,
}

struct Linker<'p, 'm> {
    program: &'p Program<'m>,
    linked: Linked,
    /// Needed symbols whose own needs are not yet known.
    pending: Vec<Symbol>,
    /// Library functions that have yet to be compiled.
    jobs: Vec<Job>,
    libdevice_variables: Vec<GlobalId>,
}

/// `compile` runs some jobs, and gives their results in order.
pub(super) fn link(
    program: &mut Program,
    compile: impl Fn(&Program, &[Job]) -> Result<Vec<Compiled>>,
) -> Result<Linked> {
    let own_functions = compile_input(program, &compile)?;
    let mut linker = Linker {
        program,
        linked: Linked::default(),
        pending: Vec::new(),
        jobs: Vec::new(),
        libdevice_variables: Vec::new(),
    };
    linker.need_variables()?;
    linker.need_uses(&own_functions)?;
    while !linker.jobs.is_empty() {
        let functions = compile(program, &std::mem::take(&mut linker.jobs))?;
        linker.need_uses(&functions)?;
        linker.linked.functions.extend(functions);
    }
    let Linker { mut linked, libdevice_variables, .. } = linker;
    if let Some((unit, _)) = libdevice_variables.first().and_then(|&id| program.locate(&Symbol::Libdevice(id))) {
        linked.libdevice_variables = Variables::new(unit.module, libdevice_variables.into_iter());
    }
    // Callees were found after their callers, and need no declaration if they come before them.
    linked.functions.reverse();
    linked.functions.extend(own_functions);
    Ok(linked)
}

/// Only the bodies show whose address is taken. They are first compiled as if none were, and the few that relied on
/// that wrongly are compiled again.
fn compile_input(
    program: &mut Program,
    compile: impl Fn(&Program, &[Job]) -> Result<Vec<Compiled>>,
) -> Result<Vec<Compiled>> {
    let defined = program.module.entries().filter(|(_, global)| program::is_defined_function(global));
    let copies = program.aliases.iter().filter(|alias| alias.is_copy);
    let jobs: Vec<Job> = (defined.map(|(id, _)| Job::new(Symbol::Input(id))))
        .chain(copies.map(|alias| Job { symbol: Symbol::Input(alias.id), body: Symbol::Input(alias.function) }))
        .collect();
    let mut functions = compile(program, &jobs)?;

    for id in functions.iter().flat_map(|function| &function.exposes) {
        program.is_exposed[id.index()] = true;
    }
    let is_stale = |function: &Compiled| function.assumes_hidden.iter().any(|id| program.is_exposed[id.index()]);
    let stale_jobs: Vec<Job> =
        jobs.into_iter().zip(&functions).filter(|(_, function)| is_stale(function)).map(|(job, _)| job).collect();
    for (stale, fresh) in functions.iter_mut().filter(|function| is_stale(function)).zip(compile(program, &stale_jobs)?)
    {
        *stale = fresh;
    }
    Ok(functions)
}

impl Linker<'_, '_> {
    /// Needs the variables that stay whether or not code uses them. Inline assembly may name one in its text.
    fn need_variables(&mut self) -> Result {
        let Program { module, variables, .. } = self.program;
        for (id, global) in module.entries() {
            let Some(variable) = global.as_variable() else { continue };
            let members = match variable.initialiser.map(|initialiser| module.constants().get(initialiser)) {
                Some(Constant::Aggregate(members)) => members,
                _ => &[],
            };
            match &*global.name {
                "llvm.used" | "llvm.compiler.used" => {
                    let named = members.iter().filter_map(|&member| initialiser::base_of(module, member));
                    for id in named.filter(|&id| variables.is_printable(id)) {
                        self.need(Symbol::Input(id));
                    }
                }
                "llvm.global_ctors" | "llvm.global_dtors" if !members.is_empty() => {
                    return Err(Error::new("PTX cannot run constructors or destructors").in_global(module, id));
                }
                _ if !variables.is_printable(id) => {}
                _ if global.is_declaration() && global.address_space != space::SHARED => {}
                _ if self.program.linkage(&Symbol::Input(id)) == Linkage::Private => {}
                _ => self.need(Symbol::Input(id)),
            }
        }
        Ok(())
    }

    fn need(&mut self, symbol: Symbol) {
        if self.linked.needed.insert(symbol.clone()) {
            self.pending.push(symbol);
        }
    }

    fn need_uses(&mut self, functions: &[Compiled]) -> Result {
        for symbol in functions.iter().flat_map(|function| &function.uses) {
            self.need(symbol.clone());
        }
        while !self.pending.is_empty() {
            for symbol in std::mem::take(&mut self.pending) {
                self.provide(symbol)?;
            }
        }
        Ok(())
    }

    fn provide(&mut self, symbol: Symbol) -> Result {
        match self.program.locate(&symbol) {
            Some((unit, id)) if unit.module.global(id).as_variable().is_some() => self.provide_variable(unit, id)?,
            Some((unit, id)) if !program::is_defined_function(unit.module.global(id)) => {
                self.linked.external_functions.push(symbol);
            }
            Some((Unit { source: Source::Input, .. }, _)) => {}
            _ => self.jobs.push(Job::new(symbol)),
        }
        Ok(())
    }

    fn provide_variable(&mut self, unit: Unit, id: GlobalId) -> Result {
        let library;
        let variables = if unit.source == Source::Input {
            &self.program.variables
        } else {
            self.libdevice_variables.push(id);
            library = Variables::new(unit.module, [id].into_iter());
            &library
        };
        let Some(data) = variables.data.get(&id) else {
            return Err(Error::new("the variable is only metadata, and has no address").in_global(unit.module, id));
        };
        let data = data.as_ref().map_err(Clone::clone)?;
        if let Some(reason) = &data.needs_code {
            let help = "such a constant can be read by functions, but cannot be named by another variable";
            return Err(reason.clone().help(help).in_global(unit.module, id));
        }
        for (_, address) in &data.addresses {
            let symbol =
                self.program.resolve(unit, address.base.global).map_err(|error| error.in_global(unit.module, id))?;
            if unit.module.global(address.base.global).as_function().is_some() {
                self.linked.named_by_variables.push(symbol.clone());
            }
            self.need(symbol);
        }
        Ok(())
    }
}
