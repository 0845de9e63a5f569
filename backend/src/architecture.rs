//! The built-in targets. Whatever works on rules alone reaches each of them through [`Architecture`].

use dagsel_dsl::EmbeddedFiles;
use dagsel_isel::Tables;

use crate::assembly::Assembly;
use crate::error::{Error, Result};
use crate::observe::Observer;
use crate::options::Options;
use crate::{nouveau, nvptx};

/// A target, as `-march` names it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Architecture {
    /// PTX with 64-bit pointers.
    #[default]
    Nvptx64,
    /// A part of NVIDIA's native instruction sets, as Mesa's nouveau compiler models them.
    Nouveau,
}

impl Architecture {
    /// Every target.
    pub const ALL: [Architecture; 2] = [Architecture::Nvptx64, Architecture::Nouveau];

    /// The value of `-march`.
    pub const fn name(self) -> &'static str {
        match self {
            Architecture::Nvptx64 => "nvptx64",
            Architecture::Nouveau => "nouveau",
        }
    }

    /// The matcher tables of its built-in rules.
    pub fn tables(self) -> &'static Tables<'static> {
        match self {
            Architecture::Nvptx64 => &dagsel_patterns::nvptx::TABLES,
            Architecture::Nouveau => &dagsel_patterns::nouveau::TABLES,
        }
    }

    /// The text of those rules.
    pub fn sources(self) -> EmbeddedFiles {
        match self {
            Architecture::Nvptx64 => dagsel_patterns::nvptx::SOURCES,
            Architecture::Nouveau => dagsel_patterns::nouveau::SOURCES,
        }
    }
}

/// Compiles modules for the architecture that its options name.
pub struct Backend<'t>(Result<Chosen<'t>>);

enum Chosen<'t> {
    Nvptx(Box<nvptx::Backend<'t>>),
    Nouveau(nouveau::Backend<'t>),
}

impl<'t> Backend<'t> {
    /// A back end that runs `tables`, which hold the rules of `architecture` and perhaps more.
    pub fn new(architecture: Architecture, tables: &'t Tables<'t>, options: Options) -> Self {
        Backend(match options.check() {
            Err(error) => Err(Error::new(error.to_string())),
            Ok(()) if architecture != options.architecture => {
                let (loaded, wanted) = (architecture.name(), options.architecture.name());
                Err(Error::new(format!("the rules were loaded for {loaded}, and the options are for {wanted}")))
            }
            Ok(()) => Ok(match architecture {
                Architecture::Nvptx64 => Chosen::Nvptx(Box::new(nvptx::Backend::new(tables, options))),
                Architecture::Nouveau => Chosen::Nouveau(nouveau::Backend {
                    tables,
                    chipset: options.chipset.unwrap_or_default(),
                    optimise: options.optimise,
                }),
            }),
        })
    }

    /// Compiles IR text or bitcode to assembly text.
    pub fn compile(&self, input: &[u8], observer: Option<&dyn Observer>) -> Result<Assembly> {
        match self.0.as_ref().map_err(Clone::clone)? {
            Chosen::Nvptx(backend) => backend.compile(input, observer),
            Chosen::Nouveau(backend) => backend.compile(input, observer),
        }
    }
}
