//! What is known of the whole input before its functions are compiled: what each global refers to, what it is called
//! and how it links.

use std::borrow::Cow;
use std::hash::BuildHasher;

use dagsel_ir::{Function, Global, GlobalId, GlobalKind, Linkage, Module};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::abi::{Convention, Layout};
use super::initialiser::{self, Variables};
use super::libdevice::{self, Libdevice};
use super::names::{self, Names};
use super::subtarget::Subtarget;
use crate::error::{Error, Result};
use crate::options::Options;

/// A function or a variable of the output.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Symbol {
    Input(GlobalId),
    Libdevice(GlobalId),
    /// One of the builder's routines.
    Routine(Box<str>),
}

/// Where a module came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Input,
    Libdevice,
    Routine,
}

/// A module that has a part in the output.
#[derive(Clone, Copy)]
pub(super) struct Unit<'m> {
    pub module: &'m Module<'m>,
    pub source: Source,
}

/// An exported alias of a function.
#[derive(Clone, Copy, Debug)]
pub(super) struct Alias {
    pub id: GlobalId,
    pub function: GlobalId,
    /// Whether `.alias` cannot express it, so that the function is compiled once more under its name.
    pub is_copy: bool,
}

pub(super) struct Program<'m> {
    pub module: &'m Module<'m>,
    pub options: &'m Options,
    pub subtarget: Subtarget,
    pub names: Names<'m>,
    pub variables: Variables,
    pub aliases: Vec<Alias>,
    /// Whether each global's address is known to be used for something other than a direct call.
    pub is_exposed: Vec<bool>,
    /// The local globals that have to be visible after all.
    exported: FxHashMap<GlobalId, Linkage>,
    libdevice: &'m Libdevice,
}

impl<'m> Program<'m> {
    pub fn new(
        module: &'m Module<'m>,
        options: &'m Options,
        subtarget: Subtarget,
        libdevice: &'m Libdevice,
    ) -> Result<Self> {
        let mut program = Program {
            module,
            options,
            subtarget,
            names: Names::new(module),
            variables: Variables::new(module, module.entries().map(|(id, _)| id)),
            aliases: Vec::new(),
            is_exposed: vec![false; module.globals().len()],
            exported: FxHashMap::default(),
            libdevice,
        };
        for id in module.constants().globals() {
            program.is_exposed[id.index()] = true;
        }
        for (id, global) in module.entries() {
            if matches!(global.kind, GlobalKind::Alias(_)) && !global.linkage.is_local() {
                program.export_alias(id).map_err(|error| error.in_global(module, id))?;
            }
        }
        program.export_cycles();
        Ok(program)
    }

    /// The module's own code goes straight to what an alias names, so only other modules need the alias.
    fn export_alias(&mut self, id: GlobalId) -> Result {
        let linkage = self.module.global(id).linkage;
        let (target, offset) = initialiser::resolve_alias(self.module, id)?;
        let global = self.module.global(target);
        if offset != 0 || global.is_declaration() {
            return Err(Error::new("PTX can export an alias only for the start of a definition"));
        }
        if self.linkage(&Symbol::Input(target)).is_local() {
            self.names.borrow(target, id);
            self.exported.insert(target, linkage);
            return Ok(());
        }
        let Some(function) = global.as_function() else {
            return Err(Error::new("PTX cannot export a variable under two names"));
        };
        let is_copy = function.is_kernel()
            || linkage != Linkage::External
            || self.linkage(&Symbol::Input(target)) != Linkage::External
            || !self.subtarget.has(0, 63);
        self.aliases.push(Alias { id, function: target, is_copy });
        Ok(())
    }

    /// A variable that an earlier initialiser names is declared `.extern` first, and then cannot be local. Its new name
    /// keeps it apart from those of other modules.
    fn export_cycles(&mut self) {
        let mut fingerprint = None;
        for &id in &self.variables.declared_early {
            if self.linkage(&Symbol::Input(id)).is_local() {
                let fingerprint = *fingerprint.get_or_insert_with(|| {
                    let names: Vec<&str> = self.module.globals().iter().map(|global| &*global.name).collect();
                    FxBuildHasher.hash_one((self.module.source_filename(), names))
                });
                self.names.invent(id, format!("{}${fingerprint:x}", self.names.of(id)));
                self.exported.insert(id, Linkage::External);
            }
        }
    }

    pub fn input(&self) -> Unit<'m> {
        Unit { module: self.module, source: Source::Input }
    }

    /// What a function or a variable of `unit` stands for.
    pub fn resolve(&self, unit: Unit, id: GlobalId) -> Result<Symbol> {
        let global = unit.module.global(id);
        if names::is_special(global) {
            return Err(Error::new(format!("`@{}` has no address", global.name)));
        }
        match unit.source {
            Source::Routine => self.library_function(&global.name),
            Source::Libdevice => Ok(Symbol::Libdevice(id)),
            Source::Input if is_libdevice_declaration(global) => {
                Ok(self.find_in_libdevice(&global.name)?.unwrap_or(Symbol::Input(id)))
            }
            Source::Input => Ok(Symbol::Input(id)),
        }
    }

    /// A routine or a function of libdevice. If the input has linked libdevice already, its copy serves.
    pub fn library_function(&self, name: &str) -> Result<Symbol> {
        if !name.starts_with(libdevice::PREFIX) {
            return Ok(Symbol::Routine(name.into()));
        }
        match self.module.find(name).filter(|&id| is_defined_function(self.module.global(id))) {
            Some(id) => Ok(Symbol::Input(id)),
            None => self.find_in_libdevice(name)?.ok_or_else(|| Error::new(format!("libdevice lacks `{name}`"))),
        }
    }

    fn find_in_libdevice(&self, name: &str) -> Result<Option<Symbol>> {
        let library = self.libdevice.load(self.options, name)?;
        Ok(library.find(name).filter(|&id| is_defined_function(library.global(id))).map(Symbol::Libdevice))
    }

    /// Where a symbol is declared. A routine's module exists only while it is compiled.
    pub fn locate(&self, symbol: &Symbol) -> Option<(Unit<'m>, GlobalId)> {
        match *symbol {
            Symbol::Input(id) => Some((self.input(), id)),
            Symbol::Libdevice(id) => Some((Unit { module: self.libdevice.loaded(), source: Source::Libdevice }, id)),
            Symbol::Routine(_) => None,
        }
    }

    pub fn name(&self, symbol: &Symbol) -> Cow<'_, str> {
        match symbol {
            Symbol::Input(id) => self.names.of(*id).into(),
            Symbol::Libdevice(id) => {
                let global = self.libdevice.loaded().global(*id);
                let declared = self.module.find(&global.name).map(|id| self.module.global(id));
                let satisfies = global.is_declaration() || declared.is_some_and(is_libdevice_declaration);
                self.names.of_linked(&global.name, *id, satisfies).into()
            }
            Symbol::Routine(name) => self.names.of_linked(name, GlobalId(0), false).into(),
        }
    }

    /// What is linked in stays private to the output.
    pub fn linkage(&self, symbol: &Symbol) -> Linkage {
        match symbol {
            Symbol::Input(id) => self.exported.get(id).copied().unwrap_or(self.module.global(*id).linkage),
            _ => Linkage::Internal,
        }
    }

    /// The slots of a function, and whether they rest on its address never being taken.
    pub fn layout(&self, unit: Unit, id: GlobalId, function: &Function) -> (Layout, bool) {
        let (global, types) = (unit.module.global(id), unit.module.types());
        let convention = if function.is_kernel() { Convention::Kernel } else { Convention::Device };
        let attributes = |index: Option<usize>| {
            index.map_or(function.result_attributes(), |index| function.parameter_attributes(index))
        };
        let mut layout = Layout::new(types.signature(global.value_type), attributes, convention, types, self.options);
        let knows_callers = unit.source == Source::Input
            && convention == Convention::Device
            && global.linkage.is_local()
            && !self.is_exposed[id.index()];
        let is_raised = knows_callers && self.options.optimise && layout.raise_alignment();
        (layout, is_raised)
    }
}

/// Whether a global is a function whose body belongs in the output.
pub(super) fn is_defined_function(global: &Global) -> bool {
    global.as_function().is_some_and(Function::has_body) && global.linkage != Linkage::AvailableExternally
}

fn is_libdevice_declaration(global: &Global) -> bool {
    global.name.starts_with(libdevice::PREFIX) && global.as_function().is_some() && !is_defined_function(global)
}
