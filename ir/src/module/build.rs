//! What both readers do to fill a module, and the checks that span its globals.

use std::borrow::Cow;
use std::hash::BuildHasher;
use std::sync::{Mutex, PoisonError};

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::FxBuildHasher;

use super::{FileId, Format, Global, GlobalId, GlobalKind, Linkage, Module, SourceFile, Visibility};
use crate::attributes::{ParameterAttributes, ParameterFlags};
use crate::check::check_value_type;
use crate::constant::{Constant, Constants};
use crate::error::{Error, Result, bail, ensure};
use crate::layout::DataLayout;
use crate::type_table::Types;
use crate::types::Type;

impl<'a> Global<'a> {
    pub(crate) fn new(name: Cow<'a, str>, offset: u32, kind: GlobalKind<'a>) -> Self {
        Self {
            name,
            linkage: Linkage::External,
            visibility: Visibility::Default,
            address_space: 0,
            value_type: Type::VOID,
            align: None,
            offset,
            kind,
        }
    }

    pub(crate) fn is_intrinsic(&self) -> bool {
        self.name.starts_with("llvm.") && self.is_declaration()
    }

    /// Whether calls of it only carry debug information.
    #[inline]
    pub(crate) fn is_debug_intrinsic(&self) -> bool {
        self.name.as_bytes().first_chunk() == Some(b"llvm.dbg.")
    }
}

impl<'a> Module<'a> {
    pub(crate) fn empty(input: &'a [u8], layout: DataLayout, format: Format<'a>) -> Self {
        Self {
            input,
            source_filename: Cow::Borrowed(""),
            triple: Cow::Borrowed(""),
            asm: String::new(),
            types: Types::new(layout),
            globals: Vec::new(),
            names: HashTable::new(),
            constants: Constants::default(),
            flags: Vec::new(),
            files: boxcar::Vec::new(),
            file_ids: Mutex::default(),
            format,
        }
    }

    /// Lets [`Module::find`] find the globals from `first` on.
    pub(crate) fn index_names(&mut self, first: usize) -> Result<()> {
        let globals = &self.globals;
        let hash = |id: &GlobalId| FxBuildHasher.hash_one(globals[id.index()].name.as_bytes());
        self.names.reserve(globals.len() - first, hash);
        for (index, global) in globals.iter().enumerate().skip(first).filter(|(_, global)| !global.name.is_empty()) {
            let id = GlobalId(index as u32);
            let same = |other: &GlobalId| globals[other.index()].name == global.name;
            let Entry::Vacant(entry) = self.names.entry(hash(&id), same, hash) else {
                return Err(Error::new(format!("@{} is defined twice", global.name)).at(global.offset));
            };
            entry.insert(id);
        }
        Ok(())
    }

    pub(crate) fn add_asm(&mut self, lines: &str) {
        self.asm.push_str(lines);
        if !self.asm.is_empty() && !self.asm.ends_with('\n') {
            self.asm.push('\n');
        }
    }

    pub(crate) fn intern_file(&self, directory: &str, name: &str) -> FileId {
        let key = |id: &FileId| (&*self.source_file(*id).directory, &*self.source_file(*id).name);
        let mut ids = self.file_ids.lock().unwrap_or_else(PoisonError::into_inner);
        let hash = FxBuildHasher.hash_one((directory, name));
        let entry = ids.entry(hash, |id| key(id) == (directory, name), |id| FxBuildHasher.hash_one(key(id)));
        let add = || FileId(self.files.push(SourceFile { directory: directory.into(), name: name.into() }) as u32);
        *entry.or_insert_with(add).get()
    }

    pub(crate) fn verify_globals(&self) -> Result<()> {
        for global in &self.globals {
            self.verify_global(global)
                .map_err(|error| Error::new(format!("@{}: {}", global.name, error.message())).at(global.offset))?;
        }
        self.verify_aliases()
    }

    fn verify_global(&self, global: &Global<'_>) -> Result<()> {
        let (types, ty) = (&self.types, global.value_type);
        let external = matches!(global.linkage, Linkage::External | Linkage::ExternalWeak);
        ensure!(external || !global.is_declaration(), "a declaration must be `external` or `extern_weak`");
        match &global.kind {
            GlobalKind::Function(function) => {
                let signature = types.signature(ty);
                let passed = std::iter::once(&signature.result).chain(signature.parameters);
                let allowed = !types.needs_intrinsic(ty) || global.is_intrinsic();
                ensure!(allowed, "only an intrinsic can have the type `{}`", types.display(ty));
                passed.clone().filter(|ty| ty.is_aggregate()).try_for_each(|&ty| check_value_type(types, ty))?;
                function.parameters.iter().zip(passed).try_for_each(|(attributes, &ty)| attributes.verify(types, ty))
            }
            GlobalKind::Variable(variable) => {
                let storable = match variable.initialiser {
                    Some(initialiser) => types.is_sized(ty) && self.constants.type_of(initialiser) == ty,
                    None => ty.is_scalar_or_vector() || ty.is_aggregate() || ty == Type::OPAQUE,
                };
                ensure!(storable, "a variable cannot have the type `{}` here", types.display(ty));
                Ok(())
            }
            &GlobalKind::Alias(target) => {
                let is_address = matches!(self.constants.get(target), Constant::Global(_) | Constant::Expression(_));
                let same_space = self.constants.type_of(target) == Type::pointer(global.address_space);
                ensure!(is_address && same_space, "an alias must name an address in its own address space");
                Ok(())
            }
        }
    }

    fn verify_aliases(&self) -> Result<()> {
        let mut mentions = Vec::new();
        let mut pending = Vec::new();
        for (alias, global) in self.entries() {
            let GlobalKind::Alias(target) = global.kind else { continue };
            pending.push(target);
            while let Some(constant) = pending.pop() {
                match self.constants.get(constant) {
                    Constant::Global(other) => mentions.push((alias.0, other.0)),
                    Constant::Expression(expression) => pending.extend(expression.operands),
                    Constant::Aggregate(members) => pending.extend(members),
                    _ => {}
                }
            }
        }
        petgraph::algo::toposort(&DiGraph::<(), ()>::from_edges(mentions), None).map(drop).map_err(|cycle| {
            let global = &self.globals[NodeIndex::index(cycle.node_id())];
            Error::new(format!("the alias @{} leads to a cycle of aliases", global.name)).at(global.offset)
        })
    }
}

impl ParameterAttributes {
    /// Checks that these attributes suit a value of this type.
    #[inline]
    pub(crate) fn verify(&self, types: &Types, ty: Type) -> Result<()> {
        if self.flags.intersects(ParameterFlags::BY_VALUE | ParameterFlags::STRUCT_RETURN) {
            ensure!(
                ty.is_pointer() && types.is_sized(self.pointee),
                "`byval` and `sret` need a pointer and a sized type"
            );
        }
        if self.flags.contains(ParameterFlags::SIGN_EXTEND | ParameterFlags::ZERO_EXTEND) {
            bail!("`signext` and `zeroext` exclude each other");
        }
        if let Some(range) = self.range {
            let fits = ty.has_integers() && (range.start | range.end).checked_shr(ty.scalar_bits()).unwrap_or(0) == 0;
            ensure!(fits && ty.scalar_bits() <= 64, "the `range` does not suit `{}`", types.display(ty));
        }
        Ok(())
    }
}
