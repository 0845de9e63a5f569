//! Errors, warnings and notes about source text, and how they are shown.

use std::fmt::Display;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};

use crate::source::{Sources, Span};

/// How much a diagnostic matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// Information, such as the output of `dump`.
    Note,
    /// Probably a mistake, but the input can be used.
    Warning,
    /// The input cannot be used.
    Error,
}

/// Whether rendered text carries terminal colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Text alone.
    Plain,
    /// Text with ANSI escapes.
    Coloured,
}

/// A further fact about a diagnostic.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Note {
    /// The fact.
    pub message: String,
    /// The text that it is about.
    pub span: Option<Span>,
}

/// One message to the author of a rule file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagnostic {
    /// How much it matters.
    pub severity: Severity,
    /// What is wrong.
    pub message: String,
    /// Where it is wrong.
    pub span: Option<Span>,
    /// A few words shown under `span`.
    pub label: Option<String>,
    /// Further facts, in order.
    pub notes: Vec<Note>,
    /// A way out.
    pub help: Option<String>,
}

impl Diagnostic {
    /// A diagnostic that points nowhere yet.
    pub fn new(severity: Severity, message: impl Into<String>) -> Self {
        Diagnostic { severity, message: message.into(), span: None, label: None, notes: Vec::new(), help: None }
    }

    /// An error that points nowhere yet.
    pub fn error(message: impl Into<String>) -> Self {
        Self::new(Severity::Error, message)
    }

    /// A warning that points nowhere yet.
    pub fn warning(message: impl Into<String>) -> Self {
        Self::new(Severity::Warning, message)
    }

    /// Points at the faulty text.
    #[must_use]
    pub fn at(mut self, span: Span) -> Self {
        self.span = Some(span);
        self
    }

    /// Puts a few words under the faulty text.
    #[must_use]
    pub fn label(mut self, label: impl Into<String>) -> Self {
        self.label = Some(label.into());
        self
    }

    /// Adds a fact.
    #[must_use]
    pub fn note(mut self, message: impl Into<String>) -> Self {
        self.notes.push(Note { message: message.into(), span: None });
        self
    }

    /// Adds a fact about other text.
    #[must_use]
    pub fn note_at(mut self, span: Span, message: impl Into<String>) -> Self {
        self.notes.push(Note { message: message.into(), span: Some(span) });
        self
    }

    /// Suggests a way out.
    #[must_use]
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Asks "did you mean ...?" if one of `candidates` is close to `name`.
    #[must_use]
    pub fn suggest<'a>(self, name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Self {
        match did_you_mean(name, candidates) {
            Some(candidate) => self.help(format!("did you mean `{candidate}`?")),
            None => self,
        }
    }

    /// Whether the input cannot be used.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The diagnostic with the source lines that it points at, and no last newline.
    pub fn render(&self, sources: &Sources, style: Style) -> String {
        let level = match self.severity {
            Severity::Note => Level::NOTE,
            Severity::Warning => Level::WARNING,
            Severity::Error => Level::ERROR,
        };
        let primary = snippet(sources, self.span, self.label.as_deref());
        let mut groups = vec![Group::with_title(level.primary_title(&self.message)).elements(primary)];
        for note in &self.notes {
            let title = Level::NOTE.primary_title(&note.message);
            groups.push(Group::with_title(title).elements(snippet(sources, note.span, None)));
        }
        groups.extend(self.help.iter().map(|help| Group::with_title(Level::HELP.primary_title(help))));
        let renderer = match style {
            Style::Plain => Renderer::plain(),
            Style::Coloured => Renderer::styled(),
        };
        renderer.render(&groups)
    }
}

/// Renders diagnostics one after another, with an empty line between them.
pub fn render_all(diagnostics: &[Diagnostic], sources: &Sources, style: Style) -> String {
    let rendered: Vec<_> = diagnostics.iter().map(|diagnostic| diagnostic.render(sources, style)).collect();
    rendered.join("\n\n")
}

fn snippet<'a>(
    sources: &'a Sources,
    span: Option<Span>,
    label: Option<&'a str>,
) -> Option<Snippet<'a, Annotation<'a>>> {
    let (file, range) = sources.resolve(span?)?;
    let text = sources.text(file);
    let range = text.floor_char_boundary(range.start)..text.ceil_char_boundary(range.end);
    Some(Snippet::source(text).path(sources.name(file)).annotation(AnnotationKind::Primary.span(range).label(label)))
}

/// The candidate that `name` is most likely a slip for, if any is close. The order of `candidates` does not matter.
pub fn did_you_mean<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const MOST_EDITS: usize = 3;
    const LONGEST_NAME: usize = 200;
    let allowed = (name.len() / 3).min(MOST_EDITS);
    let folded = name.to_ascii_lowercase();
    candidates
        .into_iter()
        .filter(|&candidate| candidate != name && candidate.len() <= LONGEST_NAME)
        .filter(|candidate| candidate.len().abs_diff(name.len()) <= allowed)
        .map(|candidate| (strsim::osa_distance(&folded, &candidate.to_ascii_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= allowed)
        .min()
        .map(|(_, candidate)| candidate)
}

/// A number with its noun: "1 operand", "2 operands".
pub fn counted(count: usize, noun: impl Display) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn renders_spans_notes_and_help() {
        let mut sources = Sources::default();
        let file = sources.add("a.td", None, "def A : Bsae;\nclass Base;\n").unwrap();
        let file = sources.span(file);
        let diagnostic = Diagnostic::error("no such class")
            .at(file.slice(8..12))
            .label("here")
            .note_at(file.slice(20..24), "defined later")
            .suggest("Bsae", ["Other", "Base"]);
        let expected = "\
error: no such class
 --> a.td:1:9
  |
1 | def A : Bsae;
  |         ^^^^ here
  |
note: defined later
 --> a.td:2:7
  |
2 | class Base;
  |       ^^^^
help: did you mean `Base`?";
        assert_eq!(diagnostic.render(&sources, Style::Plain), expected);
    }

    #[test]
    fn suggests_only_close_names() {
        assert_eq!(did_you_mean("b32", ["B64", "B32"]), Some("B32"));
        assert_eq!(did_you_mean("x", ["y"]), None);
    }
}
