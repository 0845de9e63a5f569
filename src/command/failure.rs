//! How the command ends when it fails: with a message on standard error and an exit code that says whose fault it was.

use std::io::{self, IsTerminal, Write};

use dagsel::Style;
use dagsel_dsl::diagnostic::Diagnostic;

pub type Outcome<T = ()> = Result<T, Failure>;

pub enum Failure {
    /// A fault in the command line, rendered: exit 2.
    Usage(String),
    /// A fault in a file, rendered: exit 1.
    Input(String),
    /// Faults that the output has listed: exit 1.
    Reported,
    /// Whoever read the output has had enough, which needs no message.
    ClosedPipe,
}

impl Failure {
    pub fn usage(message: impl ToString) -> Failure {
        Failure::Usage(render(Diagnostic::error(message.to_string()).help("`dagsel --help` lists the flags")))
    }

    /// `action` completes "cannot ...".
    pub fn io(action: impl std::fmt::Display, error: &io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::Input(render(Diagnostic::error(format!("cannot {action}: {error}")))),
        }
    }

    /// Says what went wrong, and gives the exit status.
    pub fn report(self) -> i32 {
        let (message, code) = match self {
            Failure::Usage(message) => (message, 2),
            Failure::Input(message) => (message, 1),
            Failure::Reported => return 1,
            // A shell gives this code to a command that the signal ended.
            Failure::ClosedPipe => return 141,
        };
        note(&message);
        code
    }
}

impl From<dagsel::Error> for Failure {
    fn from(error: dagsel::Error) -> Failure {
        Failure::Input(error.render(style()))
    }
}

impl From<dagsel::RulesError> for Failure {
    fn from(error: dagsel::RulesError) -> Failure {
        Failure::Input(error.render(style()))
    }
}

/// Writes some lines to standard error. If that fails there is nowhere left to say so.
pub fn note(text: &str) {
    _ = writeln!(io::stderr(), "{}", text.trim_end());
}

/// The style of messages on standard error.
pub fn style() -> Style {
    let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if io::stderr().is_terminal() && !is_refused { Style::Coloured } else { Style::Plain }
}

/// A message that points into no file.
pub fn render(diagnostic: Diagnostic) -> String {
    diagnostic.render(&Default::default(), style())
}
