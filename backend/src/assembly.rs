//! The output of a compilation.

use std::io::{self, BufWriter, Write};

/// Assembly text, in the pieces that it was printed in. Writing them out saves joining them in memory first.
#[derive(Clone, Debug)]
pub struct Assembly {
    /// Together they are UTF-8.
    pub(crate) pieces: Vec<Vec<u8>>,
}

impl Assembly {
    /// Writes the text and flushes it.
    pub fn write_to(&self, out: impl Write) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(32 << 10, out);
        self.pieces.iter().try_for_each(|piece| out.write_all(piece))?;
        out.flush()
    }
}

impl From<Assembly> for String {
    fn from(assembly: Assembly) -> String {
        String::from_utf8(assembly.pieces.concat()).expect("the printers write UTF-8")
    }
}
