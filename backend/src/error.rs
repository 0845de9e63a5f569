//! Why a module could not be compiled.

use dagsel_ir::{GlobalId, Module, Position};

/// The outcome of compiling. The error is boxed to keep the usual outcome small.
pub type Result<T = ()> = std::result::Result<T, Box<Error>>;

/// A fault in a module, in the terms of its IR.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The cause, in lower case and without a full stop.
    pub message: String,
    /// A way out.
    pub help: Option<String>,
    /// The name of the function or variable that has the fault.
    pub global: Option<String>,
    /// Where the fault is, if the input is text.
    pub position: Option<Position>,
}

impl Error {
    /// An error that points nowhere yet.
    #[cold]
    pub(crate) fn new(message: impl Into<String>) -> Box<Error> {
        Box::new(Error { message: message.into(), help: None, global: None, position: None })
    }

    /// Suggests a way out.
    pub(crate) fn help(mut self: Box<Self>, help: impl Into<String>) -> Box<Error> {
        self.help = Some(help.into());
        self
    }

    /// Blames a global, and points at it unless the error has a place already.
    pub(crate) fn in_global(mut self: Box<Self>, module: &Module, id: GlobalId) -> Box<Error> {
        let global = module.global(id);
        self.global = (!global.name.is_empty()).then(|| global.name.to_string());
        self.position = self.position.or_else(|| module.position(global.offset));
        self
    }
}

impl From<dagsel_ir::Error> for Box<Error> {
    fn from(error: dagsel_ir::Error) -> Self {
        let (global, position) = (error.function().map(str::to_owned), error.position());
        Box::new(Error { message: error.message().to_owned(), help: None, global, position })
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if let Some(global) = &self.global {
            write!(out, "in @{global}: ")?;
        }
        out.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
