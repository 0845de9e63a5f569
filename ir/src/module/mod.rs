//! An indexed module: everything but the function bodies, which are read on demand.

mod build;

use std::borrow::Cow;
use std::hash::BuildHasher;
use std::sync::{Arc, Mutex};

use bitflags::bitflags;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::attributes::{CallingConvention, FunctionAttributes, ParameterAttributes};
use crate::body::Body;
use crate::constant::{ConstantId, Constants};
use crate::error::{Error, Position, Result, bail, ensure};
use crate::layout::Align;
use crate::type_table::Types;
use crate::types::Type;
use crate::{bitcode, limits, text};

/// How to lay out a module's types.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'o> {
    /// The data layout of a module that has none.
    pub default_layout: &'o str,
    /// Whether `default_layout` also replaces a module's own, as it does in `llc`.
    pub replace_layout: bool,
    /// Address spaces with the width of their pointers, whatever the layout says.
    pub pointer_bits: &'o [(u32, u32)],
}

/// A global's place in [`Module::globals`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GlobalId(pub u32);

impl GlobalId {
    /// The id as an index.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// How a global links, in LLVM's terms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Linkage {
    #[default]
    External,
    AvailableExternally,
    LinkOnceAny,
    LinkOnceOdr,
    WeakAny,
    WeakOdr,
    Appending,
    Internal,
    Private,
    ExternalWeak,
    Common,
}

impl Linkage {
    /// Whether other modules cannot see the global.
    pub fn is_local(self) -> bool {
        matches!(self, Self::Internal | Self::Private)
    }
}

/// A global's visibility, in LLVM's terms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Visibility {
    #[default]
    Default,
    Hidden,
    Protected,
}

/// A function, a variable or an alias.
#[derive(Clone, Debug)]
pub struct Global<'a> {
    /// The name without `@`, quotes or escapes; empty for a numbered global. A byte that is not UTF-8 appears as
    /// `\XX`.
    pub name: Cow<'a, str>,
    /// How it links.
    pub linkage: Linkage,
    /// Its visibility.
    pub visibility: Visibility,
    /// The address space that it is in.
    pub address_space: u32,
    /// The type of what is at its address: a function type for a function.
    pub value_type: Type,
    /// Its stated alignment.
    pub align: Option<Align>,
    /// Where it starts in the input, for [`Module::position`].
    pub offset: u32,
    /// What sort of global it is.
    pub kind: GlobalKind<'a>,
}

/// What sort of global a [`Global`] is.
#[derive(Clone, Debug)]
pub enum GlobalKind<'a> {
    /// A function.
    Function(Function<'a>),
    /// A variable.
    Variable(Variable<'a>),
    /// Another name for this address in [`Module::constants`]. Aliases form no cycle.
    Alias(ConstantId),
}

impl<'a> Global<'a> {
    /// The function that this is, if it is one.
    #[inline]
    pub fn as_function(&self) -> Option<&Function<'a>> {
        if let GlobalKind::Function(function) = &self.kind { Some(function) } else { None }
    }

    /// The variable that this is, if it is one.
    #[inline]
    pub fn as_variable(&self) -> Option<&Variable<'a>> {
        if let GlobalKind::Variable(variable) = &self.kind { Some(variable) } else { None }
    }

    /// Whether another module must define it.
    pub fn is_declaration(&self) -> bool {
        match &self.kind {
            GlobalKind::Function(function) => !function.has_body(),
            GlobalKind::Variable(variable) => variable.initialiser.is_none(),
            GlobalKind::Alias(_) => false,
        }
    }
}

/// A function's header. Legacy `!nvvm.annotations` appear as the attributes and convention that replaced them.
///
/// An intrinsic that is called without a declaration is declared as `void (...)`, so take types from the call.
#[derive(Clone, Debug, Default)]
pub struct Function<'a> {
    /// The calling convention.
    pub convention: CallingConvention,
    /// The attributes of the whole function, which many functions may share.
    pub attributes: Arc<FunctionAttributes<'a>>,
    /// The result's attributes and then the parameters', as far as any has some.
    pub(crate) parameters: Vec<ParameterAttributes>,
    /// Where the body is: in bytes for text, in 32-bit words for bitcode. Empty for a declaration.
    pub(crate) body: std::ops::Range<u32>,
    /// For text, where the reader keeps what the body needs from the header. For bitcode, its block's entry width.
    pub(crate) details: u32,
}

impl Function<'_> {
    /// Whether the module defines it.
    #[inline]
    pub fn has_body(&self) -> bool {
        !self.body.is_empty()
    }

    /// Whether its convention is `ptx_kernel`.
    #[inline]
    pub fn is_kernel(&self) -> bool {
        self.convention == CallingConvention::PTX_KERNEL
    }

    /// The attributes of the result.
    #[inline]
    pub fn result_attributes(&self) -> &ParameterAttributes {
        self.parameters.first().unwrap_or(&ParameterAttributes::NONE)
    }

    /// The attributes of a parameter.
    #[inline]
    pub fn parameter_attributes(&self, index: usize) -> &ParameterAttributes {
        self.parameters.get(index + 1).unwrap_or(&ParameterAttributes::NONE)
    }
}

bitflags! {
    /// Facts about a variable.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct VariableFlags: u8 {
        /// `constant`
        const CONSTANT = 1;
        /// `externally_initialized`
        const EXTERNALLY_INITIALISED = 1 << 1;
        /// `thread_local`
        const THREAD_LOCAL = 1 << 2;
        /// Annotated as `texture`.
        const TEXTURE = 1 << 3;
        /// Annotated as `surface`.
        const SURFACE = 1 << 4;
        /// Annotated as `sampler`.
        const SAMPLER = 1 << 5;
        /// Annotated as `managed`.
        const MANAGED = 1 << 6;
    }
}

/// A global variable.
#[derive(Clone, Debug, Default)]
pub struct Variable<'a> {
    /// Its first value, in [`Module::constants`]. A declaration has none.
    pub initialiser: Option<ConstantId>,
    /// The facts that are present or absent.
    pub flags: VariableFlags,
    /// Its `section`, or empty.
    pub section: Cow<'a, str>,
}

/// A source file of a module. Equal files have equal ids, but their numbers depend on the order of reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FileId(pub(crate) u32);

/// A file that debug information names.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SourceFile {
    /// The directory that a relative name starts from.
    pub directory: String,
    /// The file's name or path.
    pub name: String,
}

/// A place in the program that the IR was compiled from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    /// The file, for [`Module::source_file`].
    pub file: FileId,
    /// The line from 1, or 0 for none.
    pub line: u32,
    /// The column from 1, or 0 for none.
    pub column: u32,
}

/// A module, which borrows its input. It never changes, and threads may share it.
pub struct Module<'a> {
    pub(crate) input: &'a [u8],
    pub(crate) source_filename: Cow<'a, str>,
    pub(crate) triple: Cow<'a, str>,
    pub(crate) asm: String,
    pub(crate) types: Types,
    pub(crate) globals: Vec<Global<'a>>,
    pub(crate) names: HashTable<GlobalId>,
    pub(crate) constants: Constants,
    pub(crate) flags: Vec<(Cow<'a, str>, u64)>,
    files: boxcar::Vec<SourceFile>,
    file_ids: Mutex<HashTable<FileId>>,
    pub(crate) format: Format<'a>,
}

/// What a reader keeps in order to read bodies later.
pub(crate) enum Format<'a> {
    Text(Box<text::Index<'a>>),
    Bitcode(Box<bitcode::Index<'a>>),
}

impl<'a> Module<'a> {
    /// Indexes IR text or bitcode. Faults inside function bodies are found by [`Module::read_body`].
    pub fn read(input: &'a [u8], options: &Options<'_>) -> Result<Self> {
        ensure!(input.len() < limits::INPUT_BYTES, "the input is larger than {} bytes", limits::INPUT_BYTES);
        if bitcode::is_bitcode(input) {
            return bitcode::read(input, options);
        }
        text::read(input, options).map_err(|error| error.in_text(input))
    }

    /// Reads and verifies a function's body, replacing what `body` held. After an error `body` means nothing, but
    /// can be used again.
    pub fn read_body(&self, function: GlobalId, body: &mut Body) -> Result<()> {
        let global = self.global(function);
        let Some(header) = global.as_function().filter(|header| header.has_body()) else {
            bail!("@{} has no body", global.name)
        };
        let signature = self.types.signature(global.value_type);
        body.start(signature.parameters, self.body_size(function));
        match &self.format {
            Format::Text(index) => text::read_body(self, index, header, body),
            Format::Bitcode(index) => bitcode::read_body(self, index, header, body),
        }
        .and_then(|()| body.verify(self, signature.result))
        .map_err(|error| self.locate(error.at(global.offset)).in_function(&global.name))
    }

    fn locate(&self, error: Error) -> Error {
        match self.format {
            Format::Text(_) => error.in_text(self.input),
            Format::Bitcode(_) => error,
        }
    }

    /// The `source_filename`, or empty.
    pub fn source_filename(&self) -> &str {
        &self.source_filename
    }

    /// The `target triple`, or empty.
    pub fn triple(&self) -> &str {
        &self.triple
    }

    /// The `module asm` lines, each with its newline.
    pub fn asm(&self) -> &str {
        &self.asm
    }

    /// The types and their layout.
    #[inline]
    pub fn types(&self) -> &Types {
        &self.types
    }

    /// Every global, in the order of IR text.
    #[inline]
    pub fn globals(&self) -> &[Global<'a>] {
        &self.globals
    }

    /// One global.
    #[inline]
    pub fn global(&self, id: GlobalId) -> &Global<'a> {
        &self.globals[id.index()]
    }

    /// Every global with its id.
    pub fn entries(&self) -> impl Iterator<Item = (GlobalId, &Global<'a>)> {
        (0..).map(GlobalId).zip(&self.globals)
    }

    /// The functions that have a body.
    pub fn definitions(&self) -> impl Iterator<Item = GlobalId> {
        self.entries().filter(|(_, global)| global.as_function().is_some_and(Function::has_body)).map(|(id, _)| id)
    }

    /// The global with this name.
    #[inline]
    pub fn find(&self, name: &str) -> Option<GlobalId> {
        self.find_bytes(name.as_bytes())
    }

    #[inline]
    pub(crate) fn find_bytes(&self, name: &[u8]) -> Option<GlobalId> {
        self.names.find(FxBuildHasher.hash_one(name), |&id| self.global(id).name.as_bytes() == name).copied()
    }

    /// The constants of initialisers and aliases.
    #[inline]
    pub fn constants(&self) -> &Constants {
        &self.constants
    }

    /// The value of a module flag that is an integer, such as `nvvm-reflect-ftz`.
    pub fn flag(&self, name: &str) -> Option<u64> {
        self.flags.iter().find(|(known, _)| known == name).map(|&(_, value)| value)
    }

    /// Roughly how many bytes of IR text a function's body is, for sharing out work.
    pub fn body_size(&self, function: GlobalId) -> usize {
        // A word of bitcode holds about a third of an instruction.
        let scale = if matches!(self.format, Format::Text(_)) { 1 } else { 20 };
        self.global(function).as_function().map_or(0, |function| function.body.len() * scale)
    }

    /// The text or bitcode that was read.
    pub fn input(&self) -> &'a [u8] {
        self.input
    }

    /// The line and column of an instruction's or a global's `offset`. Bitcode has none. This counts lines, so it
    /// is for errors only.
    pub fn position(&self, offset: u32) -> Option<Position> {
        matches!(self.format, Format::Text(_)).then(|| Position::find(self.input, offset as usize))
    }

    /// Resolves an [`Instruction::location`](crate::Instruction::location) of `body`, or its
    /// [`Body::function_location`]. Debug information that is missing or damaged gives `None`.
    pub fn location(&self, body: &Body, location: u32) -> Option<Location> {
        match &self.format {
            _ if location == 0 => None,
            Format::Text(index) => text::location(self, index, location),
            Format::Bitcode(_) => body.locations.get(location as usize - 1).copied(),
        }
    }

    /// The name of a file that a [`Location`] is in.
    pub fn source_file(&self, file: FileId) -> &SourceFile {
        &self.files[file.0 as usize]
    }
}
