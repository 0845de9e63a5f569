//! Finds files and evaluates them, in order, into one set of records.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::{fs, panic, thread};

use rustc_hash::FxHashMap;

use super::evaluate::Evaluator;
use super::fault::{Fault, Result};
use super::limits;
use super::preprocess::Preprocessor;
use super::read::Reader;
use super::records::Records;
use crate::diagnostic::{Diagnostic, Style, render_all};
use crate::source::{FileId, Sources, Span};

#[derive(Clone, Debug)]
enum Root {
    Embedded(String),
    Text(String, Cow<'static, str>),
    Disk(PathBuf),
}

/// Says which files to evaluate and where `include` looks.
///
/// `include` tries the embedded files, then the folder of the including file, then the include folders in order.
#[derive(Clone, Debug, Default)]
pub struct Loader {
    embedded: FxHashMap<String, &'static str>,
    folders: Vec<PathBuf>,
    roots: Vec<Root>,
}

/// Everything that came of evaluating some files.
#[derive(Default)]
pub struct Evaluation {
    /// The files that were read; [`Sources::paths`] lists those on disk.
    pub sources: Sources,
    /// The records, without those that had errors.
    pub records: Records,
    /// The errors and the output of `dump`, in the order found.
    pub diagnostics: Vec<Diagnostic>,
}

impl Evaluation {
    /// Whether any diagnostic is an error.
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }

    /// All the diagnostics as text.
    pub fn render(&self, style: Style) -> String {
        render_all(&self.diagnostics, &self.sources, style)
    }
}

impl Loader {
    /// A loader with no files.
    pub fn new() -> Self {
        Self::default()
    }

    /// Offers files, as name and text, to `include` and [`Loader::root_embedded`].
    ///
    /// One embedded file can name another in full or relative to its own folder, with `/` between the parts.
    #[must_use]
    pub fn embed<'a>(mut self, files: impl IntoIterator<Item = (&'a str, &'static str)>) -> Self {
        self.embedded.extend(files.into_iter().map(|(name, text)| (name.to_owned(), text)));
        self
    }

    /// Adds a folder for `include` to search.
    #[must_use]
    pub fn include_folder(mut self, folder: impl Into<PathBuf>) -> Self {
        self.folders.push(folder.into());
        self
    }

    /// Evaluates an embedded file next.
    #[must_use]
    pub fn root_embedded(mut self, name: &str) -> Self {
        self.roots.push(Root::Embedded(name.to_owned()));
        self
    }

    /// Evaluates some text next; diagnostics call it `name`.
    #[must_use]
    pub fn root_text(mut self, name: &str, text: impl Into<Cow<'static, str>>) -> Self {
        self.roots.push(Root::Text(name.to_owned(), text.into()));
        self
    }

    /// Evaluates a file on disk next.
    #[must_use]
    pub fn root_file(mut self, path: impl Into<PathBuf>) -> Self {
        self.roots.push(Root::Disk(path.into()));
        self
    }

    /// Evaluates the roots. A faulty statement is reported and skipped; a file that cannot be read ends the work.
    ///
    /// The work is done on a thread of its own, so the size of the caller's stack does not matter.
    pub fn evaluate(&self) -> Evaluation {
        thread::scope(|scope| {
            match thread::Builder::new().stack_size(limits::STACK_BYTES).spawn_scoped(scope, || self.evaluate_here()) {
                Ok(worker) => worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload)),
                Err(error) => {
                    let diagnostic = Diagnostic::error(format!("cannot start a thread to evaluate TableGen: {error}"));
                    Evaluation { diagnostics: vec![diagnostic], ..Evaluation::default() }
                }
            }
        })
    }

    fn evaluate_here(&self) -> Evaluation {
        let (sources, embedded, on_disk) = Default::default();
        let mut files = Files { loader: self, sources, embedded, on_disk };
        let mut preprocessor = Preprocessor::default();
        let mut evaluator = Evaluator::new();
        let mut reader = Reader::new(&mut evaluator);
        let outcome = self.roots.iter().try_for_each(|root| {
            let file = files.root(root)?;
            preprocessor.expand(file, &mut files).map(|expansion| reader.read(expansion))
        });
        evaluator.report(outcome);
        let (records, diagnostics) = evaluator.into_results();
        Evaluation { sources: files.sources, records, diagnostics }
    }
}

/// The files read so far, each of them once.
pub(super) struct Files<'a> {
    loader: &'a Loader,
    pub sources: Sources,
    embedded: FxHashMap<&'a str, FileId>,
    /// By canonical path.
    on_disk: FxHashMap<PathBuf, FileId>,
}

impl Files<'_> {
    fn root(&mut self, root: &Root) -> Result<FileId> {
        match root {
            Root::Embedded(name) => self
                .embedded(name)
                .unwrap_or_else(|| Err(Diagnostic::error(format!("no embedded file is called `{name}`")).into())),
            Root::Text(name, text) => self.add(name, None, text.clone()),
            Root::Disk(path) => self.read(path, Span::default()),
        }
    }

    /// The file that `include "name"` means in the file `from`.
    pub fn include(&mut self, name: &str, from: FileId, span: Span) -> Result<FileId> {
        let sibling = self.sources.name(from).rsplit_once('/').map(|(folder, _)| format!("{folder}/{name}"));
        let sibling = sibling.filter(|_| self.sources.path(from).is_none());
        if let Some(file) = sibling.and_then(|sibling| self.embedded(&sibling)).or_else(|| self.embedded(name)) {
            return file;
        }
        let own_folder = self.sources.path(from).and_then(Path::parent);
        let folders = own_folder.into_iter().chain(self.loader.folders.iter().map(PathBuf::as_path));
        let candidates: Vec<_> = folders.map(|folder| folder.join(name)).collect();
        if let Some(path) = candidates.iter().find(|path| path.is_file()) {
            return self.read(path, span);
        }
        let missing = Diagnostic::error(format!("cannot find `{name}` to include")).at(span);
        let missing = candidates.iter().fold(missing, |error, path| error.note(format!("tried {}", path.display())));
        Err(missing.suggest(name, self.loader.embedded.keys().map(String::as_str)).into())
    }

    fn embedded(&mut self, name: &str) -> Option<Result<FileId>> {
        let (name, &text) = self.loader.embedded.get_key_value(name)?;
        let known = self.embedded.get(name.as_str()).copied().map(Ok);
        Some(known.unwrap_or_else(|| self.add(name, None, text.into())).inspect(|&file| {
            self.embedded.insert(name, file);
        }))
    }

    fn read(&mut self, path: &Path, span: Span) -> Result<FileId> {
        // A pipe can be read but has no canonical path.
        let key = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        if let Some(&file) = self.on_disk.get(&key) {
            return Ok(file);
        }
        let name = path.display().to_string();
        let text = fs::read_to_string(path).map_err(|error| Fault::at(span, format!("cannot read {name}: {error}")))?;
        let file = self.add(&name, Some(path.to_owned()), text.into())?;
        self.on_disk.insert(key, file);
        Ok(file)
    }

    fn add(&mut self, name: &str, path: Option<PathBuf>, text: Cow<'static, str>) -> Result<FileId> {
        let too_large = || Diagnostic::error(format!("{name} takes the source text past the limit of 4 GiB")).into();
        self.sources.add(name, path, text).ok_or_else(too_large)
    }
}
