//! How an error travels from where it is found to the statement that reports it.

use std::fmt::Display;

use crate::diagnostic::Diagnostic;
use crate::source::Span;

pub(super) type Result<T> = std::result::Result<T, Fault>;

#[derive(Debug)]
pub(super) enum Fault {
    New(Box<Diagnostic>),
    /// A consequence of an error that has been reported already.
    Reported,
}

impl Fault {
    pub fn at(span: Span, message: impl Into<String>) -> Fault {
        Diagnostic::error(message).at(span).into()
    }

    /// Adds a note on what was being evaluated. Only the innermost few are kept, since recursion can add thousands.
    pub fn within(mut self, span: Span, context: impl FnOnce() -> String) -> Fault {
        const MOST_NOTES: usize = 4;
        if let Fault::New(diagnostic) = &mut self
            && diagnostic.notes.len() < MOST_NOTES
            && diagnostic.span != Some(span)
            && diagnostic.notes.iter().all(|note| note.span != Some(span))
        {
            **diagnostic = diagnostic.clone().note_at(span, context());
        }
        self
    }
}

impl From<Diagnostic> for Fault {
    fn from(diagnostic: Diagnostic) -> Fault {
        Fault::New(Box::new(diagnostic))
    }
}

/// Fails if there are more than `limit` of something.
#[inline]
pub(super) fn check_limit(count: usize, limit: usize, what: impl Display, span: Span) -> Result<()> {
    if count <= limit { Ok(()) } else { Err(over_limit(limit, &what, span)) }
}

#[cold]
fn over_limit(limit: usize, what: &dyn Display, span: Span) -> Fault {
    Fault::at(span, format!("more than the limit of {limit} {what}"))
}
