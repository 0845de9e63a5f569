//! A fault in the input, with its place.

use std::fmt;

/// The result of reading.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A place in IR text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// Bytes from the start of the input.
    pub offset: usize,
    /// The line, from 1.
    pub line: u32,
    /// The column in characters, from 1.
    pub column: u32,
}

impl Position {
    pub(crate) fn find(text: &[u8], offset: usize) -> Self {
        let offset = offset.min(text.len());
        let before = &text[..offset];
        let before = before.strip_prefix(BYTE_ORDER_MARK).unwrap_or(before);
        let line_start = memchr::memrchr(b'\n', before).map_or(0, |newline| newline + 1);
        let line = memchr::memchr_iter(b'\n', before).count() as u32 + 1;
        let column = String::from_utf8_lossy(&before[line_start..]).chars().count() as u32 + 1;
        Self { offset, line, column }
    }
}

pub(crate) const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

/// Why a module or a function body cannot be read.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    message: String,
    offset: Option<u32>,
    position: Option<Position>,
    function: Option<String>,
}

impl Error {
    /// The cause, in lower case and without a full stop.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Where the fault is. Bitcode has no positions.
    pub fn position(&self) -> Option<Position> {
        self.0.position
    }

    /// The name of the function whose body has the fault.
    pub fn function(&self) -> Option<&str> {
        self.0.function.as_deref()
    }

    #[cold]
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Details { message: message.into(), offset: None, position: None, function: None }))
    }

    /// Places the error at a byte offset, unless it has a place already.
    #[cold]
    pub(crate) fn at(mut self, offset: u32) -> Self {
        self.0.offset.get_or_insert(offset);
        self
    }

    pub(crate) fn in_text(mut self, text: &[u8]) -> Self {
        self.0.position = self.0.offset.map(|offset| Position::find(text, offset as usize));
        self
    }

    pub(crate) fn in_function(mut self, name: &str) -> Self {
        self.0.function = Some(name.to_owned());
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Position { line, column, .. }) = self.position() {
            write!(out, "{line}:{column}: ")?;
        }
        if let Some(function) = self.function() {
            write!(out, "in @{function}: ")?;
        }
        out.write_str(self.message())
    }
}

impl std::error::Error for Error {}

/// Returns an [`Error`] with a formatted message.
macro_rules! bail {
    ($($argument:tt)*) => {
        return Err($crate::error::Error::new(format!($($argument)*)))
    };
}

/// Returns an [`Error`] with a formatted message unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($argument:tt)*) => {
        if !$condition {
            $crate::error::bail!($($argument)*);
        }
    };
}

pub(crate) use {bail, ensure};
