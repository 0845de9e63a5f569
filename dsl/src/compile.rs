//! Rule files to tables, in one call. The macro and `--patterns` both come through here.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::check::check;
use crate::diagnostic::{Diagnostic, Style, render_all};
use crate::generate::{Trial, generate};
use crate::prelude;
use crate::rules::Target;
use crate::source::{FileId, Sources};
use crate::tablegen::{Evaluation, Loader};

/// The names and texts of a target's files, as its macro call embeds them. The first includes the others.
pub type EmbeddedFiles = &'static [(&'static str, &'static str)];

/// The files to compile: the prelude, a target, and any extra rules on top of it.
#[derive(Clone, Debug)]
pub struct RuleFiles {
    loader: Loader,
    embedded: EmbeddedFiles,
    /// The folder of a target that is read from disk.
    folder: Option<PathBuf>,
}

/// A target's rules, and their tables.
pub struct Compiled {
    pub sources: Sources,
    pub target: Target,
    /// The bytes for [`Tables::new`](crate::table::Tables::new).
    pub tables: Vec<u8>,
    /// Warnings and notes.
    pub diagnostics: Vec<Diagnostic>,
}

/// Everything that is wrong with some rule files. It displays as the rendered diagnostics.
pub struct Faults {
    pub sources: Sources,
    pub diagnostics: Vec<Diagnostic>,
}

impl RuleFiles {
    /// The prelude alone.
    pub fn prelude() -> Self {
        let loader = Loader::new().embed(prelude::FILES.iter().copied()).root_embedded(prelude::FILES[0].0);
        RuleFiles { loader, embedded: &[], folder: None }
    }

    /// A target that a macro call has embedded.
    pub fn embedded(files: EmbeddedFiles) -> Self {
        let loader = Self::prelude().loader.embed(files.iter().copied());
        let loader = files.iter().take(1).fold(loader, |loader, (root, _)| loader.root_embedded(root));
        RuleFiles { loader, embedded: files, folder: None }
    }

    /// A target on disk. Its tables name each file as it is seen from `folder`.
    pub fn on_disk(folder: &Path, root: &str) -> Self {
        RuleFiles {
            loader: Self::prelude().loader.root_file(folder.join(root)),
            embedded: &[],
            folder: Some(folder.into()),
        }
    }

    /// Adds a file of extra rules.
    #[must_use]
    pub fn with_file(self, path: impl Into<PathBuf>) -> Self {
        RuleFiles { loader: self.loader.root_file(path), ..self }
    }

    /// Adds extra rules as text, which messages call `name`.
    #[must_use]
    pub fn with_text(self, name: &str, text: impl Into<String>) -> Self {
        RuleFiles { loader: self.loader.root_text(name, text.into()), ..self }
    }

    /// Evaluates the files, checks the rules and generates the tables.
    ///
    /// # Errors
    ///
    /// All the faults that were found, in the order of the files.
    pub fn compile(&self) -> Result<Compiled, Box<Faults>> {
        let Evaluation { sources, records, mut diagnostics } = self.loader.evaluate();
        let (target, faults) = Target::read(&records, &sources, &|file| self.is_extra(&sources, file));
        diagnostics.extend(faults);
        diagnostics.extend(check(&target));
        let mut tables = Vec::new();
        if !diagnostics.iter().any(Diagnostic::is_error) {
            match generate(&target, &sources, self.folder.as_deref(), &[]) {
                Ok((bytes, _)) => tables = bytes,
                Err(faults) => diagnostics.extend(faults),
            }
        }
        diagnostics.sort_by_key(|diagnostic| diagnostic.span);
        diagnostics.dedup_by(|a, b| (a.span, &a.message) == (b.span, &b.message));
        if diagnostics.iter().any(Diagnostic::is_error) {
            return Err(Box::new(Faults { sources, diagnostics }));
        }
        Ok(Compiled { sources, target, tables, diagnostics })
    }

    fn is_extra(&self, sources: &Sources, file: FileId) -> bool {
        match sources.path(file) {
            Some(path) => self.folder.as_ref().is_none_or(|folder| !path.starts_with(folder)),
            None => !prelude::FILES.iter().chain(self.embedded).any(|&(name, _)| name == sources.name(file)),
        }
    }
}

impl Compiled {
    /// The tables once more, with the trials that tell where each of `rules` stops matching.
    pub fn with_trials(&self, rules: &[usize]) -> (Vec<u8>, Vec<Trial>) {
        generate(&self.target, &self.sources, None, rules).expect("these rules have been generated before")
    }
}

impl Faults {
    /// The diagnostics with the source lines that they point at.
    pub fn render(&self, style: Style) -> String {
        render_all(&self.diagnostics, &self.sources, style)
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.render(Style::Plain))
    }
}

impl fmt::Debug for Faults {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl std::error::Error for Faults {}
