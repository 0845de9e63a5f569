//! A fault in a module, with the place in its text.

use std::fmt;

use annotate_snippets::{AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet};

use crate::Style;

/// An excerpt has at most this many characters, since a line of IR can hold a whole table.
const LONGEST_EXCERPT: usize = 4096;

/// Why a module could not be compiled. It is displayed in one line, and [`Error::render`] shows more.
///
/// ```
/// let ir = "define i32 @f() {\n  ret i32 %missing\n}";
/// let error = dagsel::compile(ir, &Default::default()).unwrap_err();
/// let place = error.place().unwrap();
/// assert_eq!((error.global(), place.line), (Some("f"), 2));
/// assert_eq!(place.excerpt, "  ret i32 %missing");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    file: String,
    place: Option<Place>,
    fault: dagsel_backend::Error,
}

/// A place in IR text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line, from 1.
    pub line: u32,
    /// The column in characters, from 1.
    pub column: u32,
    /// The text of the line, or the start of a very long one.
    pub excerpt: String,
}

impl Error {
    pub(crate) fn new(file: &str, input: &[u8], fault: dagsel_backend::Error) -> Error {
        let place = fault.position.map(|position| {
            let start = input[..position.offset].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
            let line = input[start..].split(|&byte| byte == b'\n').next().unwrap_or_default();
            let line = String::from_utf8_lossy(line);
            let excerpt = line.trim_start_matches('\u{FEFF}').trim_end().chars().take(LONGEST_EXCERPT).collect();
            Place { line: position.line, column: position.column, excerpt }
        });
        Error(Box::new(Details { file: file.to_owned(), place, fault }))
    }

    /// The cause.
    pub fn message(&self) -> &str {
        &self.0.fault.message
    }

    /// A way out, if one is known.
    pub fn help(&self) -> Option<&str> {
        self.0.fault.help.as_deref()
    }

    /// The name that the module was given.
    pub fn file(&self) -> &str {
        &self.0.file
    }

    /// Where the fault is. Bitcode has no places, and nor does a fault of the whole module.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// The name of the function or variable that has the fault.
    pub fn global(&self) -> Option<&str> {
        self.0.fault.global.as_deref()
    }

    /// The cause, the line with a mark under the fault, and any help, without a last newline.
    pub fn render(&self, style: Style) -> String {
        let mut groups = vec![Level::ERROR.primary_title(self.0.fault.to_string()).element(self.pointer())];
        groups.extend(self.help().map(|help| Group::with_title(Level::HELP.primary_title(help))));
        let renderer = match style {
            Style::Plain => Renderer::plain(),
            Style::Coloured => Renderer::styled(),
        };
        renderer.render(&groups)
    }

    fn pointer(&self) -> Element<'_> {
        let origin = Origin::path(self.file());
        let Some(Place { line, column, excerpt }) = self.place() else { return origin.into() };
        let (line, column) = (*line as usize, *column as usize);
        let Some((start, _)) = excerpt.char_indices().nth(column - 1) else {
            return origin.line(line).char_column(column).into();
        };
        let word = excerpt[start..].find([' ', '\t', ',', '(']).unwrap_or(excerpt.len() - start);
        let mark = AnnotationKind::Primary.span(start..start + word);
        Snippet::source(excerpt).line_start(line).path(self.file()).annotation(mark).into()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.file())?;
        if let Some(Place { line, column, .. }) = self.place() {
            write!(out, ":{line}:{column}")?;
        }
        write!(out, ": {}", self.0.fault)
    }
}

impl std::error::Error for Error {}
