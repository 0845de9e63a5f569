//! The words of the command line. As in `llc`, a long flag takes one dash or two, so no flags are ever joined.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::path::PathBuf;

use crate::failure::{Failure, Outcome};

/// The words that have not been read.
pub struct Arguments {
    words: VecDeque<OsString>,
    /// Whether `--` has ended the flags.
    only_paths: bool,
}

pub enum Word {
    Flag(Flag),
    /// Anything else, `-` included.
    Path(PathBuf),
}

/// A word that starts with a dash, as it was written.
pub struct Flag(pub String);

impl Flag {
    /// What is between the dashes and any `=`.
    pub fn name(&self) -> &str {
        name_of(&self.0)
    }

    pub fn unknown(&self) -> Failure {
        Failure::usage(format!("unknown flag `{}`", self.0))
    }
}

fn name_of(flag: &str) -> &str {
    let bare = flag.strip_prefix("--").unwrap_or(&flag[1..]);
    bare.split_once('=').map_or(bare, |(name, _)| name)
}

impl Arguments {
    pub fn of_process() -> Arguments {
        Arguments { words: std::env::args_os().skip(1).collect(), only_paths: false }
    }

    /// Whether any of the flags has one of these names.
    pub fn has_flag(&self, names: &[&str]) -> bool {
        let words = self.words.iter().filter_map(|word| word.to_str()).take_while(|&word| word != "--");
        words.filter(|word| word.starts_with('-')).any(|flag| names.contains(&name_of(flag)))
    }

    /// Reads the next word if it is this one.
    pub fn skip_word(&mut self, word: &str) -> bool {
        self.words.pop_front_if(|next| next == word).is_some()
    }

    pub fn next(&mut self) -> Outcome<Option<Word>> {
        self.only_paths = self.only_paths || self.skip_word("--");
        let Some(word) = self.words.pop_front() else { return Ok(None) };
        if self.only_paths || word == "-" || !word.as_encoded_bytes().starts_with(b"-") {
            return Ok(Some(Word::Path(word.into())));
        }
        let flag = word.into_string().map_err(|word| {
            Failure::usage(format!("`{}` is not UTF-8; give such a path as a word of its own", word.display()))
        })?;
        Ok(Some(Word::Flag(Flag(flag))))
    }

    /// The next word, whatever it looks like.
    pub fn next_value(&mut self) -> Option<OsString> {
        self.words.pop_front()
    }

    /// What follows a flag's `=`, or else the next word.
    pub fn value(&mut self, flag: &Flag) -> Outcome<OsString> {
        let value = flag.0.split_once('=').map(|(_, value)| value.into()).or_else(|| self.next_value());
        value
            .filter(|value| !value.is_empty())
            .ok_or_else(|| Failure::usage(format!("`-{}` needs a value", flag.name())))
    }
}

/// Keeps the one file that a command takes.
pub fn set_input(input: &mut Option<PathBuf>, path: PathBuf) -> Outcome {
    match input.replace(path.clone()) {
        Some(first) => {
            Err(Failure::usage(format!("there are two input files, `{}` and `{}`", first.display(), path.display())))
        }
        None => Ok(()),
    }
}
