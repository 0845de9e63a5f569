//! What the benchmarks share: the corpus, and how its modules say what to compile for.

#![allow(dead_code, reason = "each benchmark uses a part")]

use std::fs;
use std::path::{Path, PathBuf};

use dagsel::Options;

/// A module of IR text.
pub struct Module {
    pub path: PathBuf,
    pub text: String,
}

impl Module {
    pub fn read(path: impl Into<PathBuf>) -> Module {
        let path = path.into();
        let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("cannot read {}: {error}", path.display()));
        Module { path, text }
    }

    /// A module of the corpus, such as `cuda/saxpy`.
    pub fn bundled(name: &str) -> Module {
        Module::read(corpus().join(name).with_extension("ll"))
    }

    /// The flags on a first line such as `; flags: -mcpu=sm_90`, and else those for sm_90.
    pub fn flags(&self) -> Vec<&str> {
        let written = self.text.lines().next().and_then(|line| line.strip_prefix("; flags:"));
        written.unwrap_or("-mcpu=sm_90").split_whitespace().collect()
    }

    /// Its options, on one thread.
    pub fn options(&self) -> Options {
        Options::from_flags(self.flags().into_iter().chain(["-j1"])).expect("the module's flags are valid")
    }

    /// The lines that hold an instruction.
    pub fn instructions(&self) -> usize {
        let starts_one = |rest: &str| rest.starts_with(|first: char| first == '%' || first.is_ascii_lowercase());
        self.text.lines().filter(|line| line.strip_prefix("  ").is_some_and(starts_one)).count()
    }
}

/// The folder of the bundled modules.
pub fn corpus() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/corpus")
}
