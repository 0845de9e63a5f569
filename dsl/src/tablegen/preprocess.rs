//! Turns a root file into one text for the parser: includes are spliced in, and comments, directives and the regions
//! that `#ifdef` turns off are left out. Every byte that remains can be traced to its source.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::fault::{Fault, Result, check_limit};
use super::limits;
use super::loader::Files;
use super::syntax::{is_word_character, leading_word};
use crate::source::{FileId, Span};

/// Preprocessed text.
#[derive(Default)]
pub(super) struct Expansion {
    pub text: String,
    /// Each run of the text: where it starts, and where it was copied from.
    runs: Vec<(usize, Span)>,
}

impl Expansion {
    /// Where some bytes of the text came from.
    pub fn span(&self, range: Range<usize>) -> Span {
        let first = self.runs.partition_point(|&(start, _)| start <= range.start) - 1;
        let last = first + self.runs[first + 1..].partition_point(|&(start, _)| start < range.end);
        let part = |(start, span): (usize, Span)| span.slice(range.start.saturating_sub(start)..range.end - start);
        part(self.runs[first]).to(part(self.runs[last]))
    }

    /// Appends a run. A space parts it from the one before, as the comment or directive between them did.
    fn push(&mut self, text: &str, span: Span) {
        if !self.runs.is_empty() {
            self.text.push(' ');
        }
        self.runs.push((self.text.len(), span));
        self.text.push_str(text);
    }
}

/// What lasts from one root file to the next.
#[derive(Default)]
pub(super) struct Preprocessor {
    macros: FxHashSet<String>,
    /// The files being read, outermost first, each with the number of macros defined when it was entered.
    open: Vec<(FileId, usize)>,
    includes: usize,
}

impl Preprocessor {
    pub fn expand(&mut self, root: FileId, files: &mut Files) -> Result<Expansion> {
        let mut expansion = Expansion::default();
        self.open.clear();
        self.file(root, files, &mut expansion)?;
        Ok(expansion)
    }

    fn file(&mut self, file: FileId, files: &mut Files, expansion: &mut Expansion) -> Result<()> {
        self.open.push((file, self.macros.len()));
        let mut scanner = Scanner { whole: files.sources.span(file), position: 0, conditions: Vec::new() };
        while let Some(include) = scanner.copy_until_include(files.sources.text(file), &mut self.macros, expansion)? {
            let span = scanner.whole.slice(include.start - 1..include.end + 1);
            let name = files.sources.text(file)[include].to_owned();
            let included = files.include(&name, file, span)?;
            // A file may come round again if a new macro can stop it, as an include guard does.
            if self.open.contains(&(included, self.macros.len())) {
                return Err(Fault::at(span, format!("`{name}` includes itself")));
            }
            self.includes += 1;
            check_limit(self.includes, limits::INCLUDES, "includes", span)?;
            check_limit(self.open.len(), limits::INCLUDE_DEPTH, "nested includes", span)?;
            check_limit(expansion.text.len(), limits::TEXT_BYTES, "bytes of included text", span)?;
            self.file(included, files, expansion).map_err(|fault| fault.within(span, || "included here".to_owned()))?;
        }
        self.open.pop();
        scanner.conditions.last().map_or(Ok(()), |open| Err(Fault::at(open.span, "this condition has no `#endif`")))
    }
}

/// An `#ifdef` or `#ifndef` that has not ended.
struct Condition {
    span: Span,
    /// Whether the region around it is on.
    is_reached: bool,
    holds: bool,
    has_else: bool,
}

/// A place in one file.
struct Scanner {
    whole: Span,
    position: usize,
    conditions: Vec<Condition>,
}

impl Scanner {
    fn is_on(&self) -> bool {
        self.conditions.last().is_none_or(|condition| condition.is_reached && condition.holds != condition.has_else)
    }

    /// Copies text up to the next `include`, and gives the range of the name in it.
    fn copy_until_include(
        &mut self,
        text: &str,
        macros: &mut FxHashSet<String>,
        expansion: &mut Expansion,
    ) -> Result<Option<Range<usize>>> {
        let mut is_line_start = self.position == 0;
        loop {
            let start = self.position;
            self.skip_plain_text(text, &mut is_line_start)?;
            if self.is_on() {
                expansion.push(&text[start..self.position], self.whole.slice(start..self.position));
            }
            match text.as_bytes().get(self.position) {
                None => return Ok(None),
                Some(b'/') => self.skip_comment(text)?,
                Some(b'#') => self.directive(text, macros)?,
                Some(_) => return self.include(text).map(Some),
            }
        }
    }

    /// Moves to the next comment, directive or `include`.
    fn skip_plain_text(&mut self, text: &str, is_line_start: &mut bool) -> Result<()> {
        let is_on = self.is_on();
        loop {
            match text.as_bytes()[self.position..] {
                [] | [b'/', b'/' | b'*', ..] => return Ok(()),
                [byte @ (b' ' | b'\t' | b'\n'), ..] => {
                    *is_line_start |= byte == b'\n';
                    self.position += 1;
                    continue;
                }
                [b'#', ..] if *is_line_start && is_directive(leading_word(&text[self.position + 1..])) => return Ok(()),
                _ if !is_on => self.position = line_end(text, self.position),
                [b'"', ..] => self.skip_string(text)?,
                [b'[', b'{', ..] => match text[self.position..].find("}]") {
                    Some(length) => self.position += length + 2,
                    None => return Err(self.fault(2, "this code block has no `}]`")),
                },
                [b'$', ..] => self.position += 1 + leading_word(&text[self.position + 1..]).len(),
                [byte, ..] if is_word_character(byte.into()) => match leading_word(&text[self.position..]) {
                    "include" => return Ok(()),
                    word => self.position += word.len(),
                },
                _ => self.position += 1,
            }
            *is_line_start = false;
        }
    }

    fn skip_string(&mut self, text: &str) -> Result<()> {
        let mut end = self.position + 1;
        loop {
            match text.as_bytes()[end..] {
                [b'"', ..] => break,
                [] | [b'\n', ..] | [b'\\', b'\n', ..] => {
                    return Err(self.fault(1, "this string does not end on its line"));
                }
                [b'\\', _, ..] => end += 2,
                _ => end += 1,
            }
        }
        self.position = end + 1;
        Ok(())
    }

    fn skip_comment(&mut self, text: &str) -> Result<()> {
        if text[self.position..].starts_with("//") {
            self.position = line_end(text, self.position);
            return Ok(());
        }
        let (mut end, mut depth) = (self.position + 2, 1_usize);
        while depth > 0 {
            (end, depth) = match text.as_bytes()[end..] {
                [] => return Err(self.fault(2, "this comment has no `*/`")),
                [b'/', b'*', ..] => (end + 2, depth + 1),
                [b'*', b'/', ..] => (end + 2, depth - 1),
                _ => (end + 1, depth),
            };
        }
        self.position = end;
        Ok(())
    }

    /// Skips comments and the characters in `blanks`.
    fn skip_blank(&mut self, text: &str, blanks: &[u8]) -> Result<()> {
        loop {
            match text.as_bytes()[self.position..] {
                [b'/', b'/' | b'*', ..] => self.skip_comment(text)?,
                [byte, ..] if blanks.contains(&byte) => self.position += 1,
                _ => return Ok(()),
            }
        }
    }

    fn include(&mut self, text: &str) -> Result<Range<usize>> {
        self.position += "include".len();
        self.skip_blank(text, b" \t\n")?;
        if !text[self.position..].starts_with('"') {
            return Err(self.fault(1, "expected a file name in quotes after `include`"));
        }
        let start = self.position + 1;
        self.skip_string(text)?;
        Ok(start..self.position - 1)
    }

    fn directive(&mut self, text: &str, macros: &mut FxHashSet<String>) -> Result<()> {
        let word = leading_word(&text[self.position + 1..]);
        let span = self.whole.slice(self.position..self.position + 1 + word.len());
        self.position += 1 + word.len();
        match (word, self.conditions.last_mut()) {
            ("else" | "endif", None) => return Err(Fault::at(span, format!("`#{word}` has no `#ifdef` or `#ifndef`"))),
            ("else", Some(open)) if open.has_else => {
                return Err(Fault::at(span, "this condition has a second `#else`"));
            }
            ("else", Some(open)) => open.has_else = true,
            ("endif", _) => drop(self.conditions.pop()),
            ("define", _) => {
                let name = self.macro_name(text)?;
                macros.extend(self.is_on().then(|| name.to_owned()));
            }
            _ => {
                let holds = macros.contains(self.macro_name(text)?) == (word == "ifdef");
                self.conditions.push(Condition { span, is_reached: self.is_on(), holds, has_else: false });
            }
        }
        self.skip_blank(text, b" \t")?;
        match line_end(text, self.position) - self.position {
            0 => Ok(()),
            length => Err(self.fault(length, &format!("only a comment can follow `#{word}` on its line"))),
        }
    }

    fn macro_name<'a>(&mut self, text: &'a str) -> Result<&'a str> {
        self.skip_blank(text, b" \t")?;
        let name = leading_word(&text[self.position..]);
        if name.is_empty() {
            return Err(self.fault(0, "expected the name of a macro"));
        }
        self.position += name.len();
        Ok(name)
    }

    fn fault(&self, length: usize, message: &str) -> Fault {
        Fault::at(self.whole.slice(self.position..self.position + length), message)
    }
}

fn is_directive(word: &str) -> bool {
    matches!(word, "define" | "ifdef" | "ifndef" | "else" | "endif")
}

fn line_end(text: &str, position: usize) -> usize {
    text[position..].find('\n').map_or(text.len(), |length| position + length)
}
