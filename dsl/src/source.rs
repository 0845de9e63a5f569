//! The text of every file that was read, and spans that point into it.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// A file in [`Sources`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(u32);

/// A range of bytes in one file of [`Sources`].
///
/// The files are numbered end to end, so a span needs no file of its own. The default span points nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    /// From the start of this span to the end of `last`, which is later in the same file.
    pub fn to(self, last: Span) -> Span {
        Span { start: self.start, end: last.end }
    }

    /// The bytes `range` of this span, cut to fit.
    pub fn slice(self, range: Range<usize>) -> Span {
        let position = |offset: usize| (self.start as usize + offset).min(self.end as usize) as u32;
        Span { start: position(range.start), end: position(range.end) }
    }
}

/// Where a span starts, displayed as `file:line:column`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location<'a> {
    /// The file's name.
    pub file: &'a str,
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
}

impl fmt::Display for Location<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}:{}", self.file, self.line, self.column)
    }
}

#[derive(Debug)]
struct File {
    name: String,
    path: Option<PathBuf>,
    text: Cow<'static, str>,
    span: Span,
    line_starts: OnceLock<Vec<usize>>,
}

/// A set of source files.
#[derive(Debug, Default)]
pub struct Sources {
    files: Vec<File>,
}

impl Sources {
    /// Adds a file; `path` is where it lies on disk, if it does. Gives `None` once the files pass 4 GiB in all.
    pub fn add(&mut self, name: &str, path: Option<PathBuf>, text: impl Into<Cow<'static, str>>) -> Option<FileId> {
        let text = normalise(text.into());
        let start = self.files.last().map_or(0, |file| file.span.end).checked_add(1)?;
        let span = Span { start, end: start.checked_add(u32::try_from(text.len()).ok()?)? };
        self.files.push(File { name: name.to_owned(), path, text, span, line_starts: OnceLock::new() });
        Some(FileId(self.files.len() as u32 - 1))
    }

    /// The name that diagnostics show for a file.
    pub fn name(&self, file: FileId) -> &str {
        &self.get(file).name
    }

    /// Where a file lies on disk; `None` for embedded text.
    pub fn path(&self, file: FileId) -> Option<&Path> {
        self.get(file).path.as_deref()
    }

    /// Every file that was read from disk.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().filter_map(|file| file.path.as_deref())
    }

    /// A file's text, with `\n` for line ends and no byte-order mark.
    pub fn text(&self, file: FileId) -> &str {
        &self.get(file).text
    }

    /// The span of a whole file.
    pub fn span(&self, file: FileId) -> Span {
        self.get(file).span
    }

    /// The file that a span points into, and the bytes there; `None` for the default span.
    pub fn resolve(&self, span: Span) -> Option<(FileId, Range<usize>)> {
        let index = self.files.partition_point(|file| file.span.start <= span.start).checked_sub(1)?;
        let whole = self.files[index].span;
        let offset = |position: u32| (position.max(span.start).min(whole.end) - whole.start) as usize;
        Some((FileId(index as u32), offset(span.start)..offset(span.end)))
    }

    /// The file that a span points into.
    pub fn file(&self, span: Span) -> Option<FileId> {
        self.resolve(span).map(|(file, _)| file)
    }

    /// The text under a span.
    pub fn snippet(&self, span: Span) -> &str {
        self.resolve(span).and_then(|(file, range)| self.text(file).get(range)).unwrap_or("")
    }

    /// The file, line and column where a span starts.
    pub fn location(&self, span: Span) -> Location<'_> {
        let Some((file, range)) = self.resolve(span) else {
            return Location { file: "<unknown>", line: 1, column: 1 };
        };
        let File { name, text, line_starts, .. } = self.get(file);
        let starts = line_starts
            .get_or_init(|| std::iter::once(0).chain(text.match_indices('\n').map(|(end, _)| end + 1)).collect());
        let line = starts.partition_point(|&start| start <= range.start);
        let column = text[starts[line - 1]..text.floor_char_boundary(range.start)].chars().count() + 1;
        Location { file: name, line, column }
    }

    fn get(&self, file: FileId) -> &File {
        &self.files[file.0 as usize]
    }
}

fn normalise(text: Cow<'static, str>) -> Cow<'static, str> {
    const BYTE_ORDER_MARK: char = '\u{feff}';
    if text.starts_with(BYTE_ORDER_MARK) || text.contains('\r') {
        text.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_find_their_file_line_and_column() {
        let mut sources = Sources::default();
        let first = sources.add("a.td", None, "one").unwrap();
        let second = sources.add("b.td", None, "\u{feff}x\r\né two").unwrap();
        let two = sources.span(second).slice(5..99);
        assert_eq!(sources.snippet(two), "two");
        assert_eq!(sources.location(two).to_string(), "b.td:2:3");
        assert_eq!(sources.file(sources.span(first).slice(3..3)), Some(first));
        assert_eq!(sources.file(Span::default()), None);
    }
}
