//! Sections that store each run of entries once.

use std::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::table::Run;

pub(super) struct Pool<T> {
    entries: Vec<T>,
    runs: HashTable<Run>,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Pool { entries: Vec::new(), runs: HashTable::new() }
    }
}

impl<T: Copy + Eq + Hash> Pool<T> {
    /// The run with these entries.
    pub fn add(&mut self, new: &[T]) -> Run {
        let Pool { entries, runs } = self;
        let hash = FxBuildHasher.hash_one(new);
        if let Some(&run) = runs.find(hash, |&run| entries_of(entries, run) == new) {
            return run;
        }
        let run = append(entries, new.iter().copied());
        runs.insert_unique(hash, run, |&run| FxBuildHasher.hash_one(entries_of(entries, run)));
        run
    }

    pub fn finish(self) -> Vec<T> {
        self.entries
    }
}

fn entries_of<T>(entries: &[T], run: Run) -> &[T] {
    &entries[run.start as usize..][..run.len.into()]
}

/// Adds entries to a section without looking for an equal run.
pub(super) fn append<T>(section: &mut Vec<T>, entries: impl IntoIterator<Item = T>) -> Run {
    let start = section.len();
    section.extend(entries);
    Run { start: start as u32, len: (section.len() - start) as u16 }
}
