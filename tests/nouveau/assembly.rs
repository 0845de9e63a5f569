//! Reads the printed text of one function.

/// An instruction, or a directive such as `.parameter`.
pub struct Line<'a> {
    pub text: &'a str,
    /// The mnemonic up to its first dot, or the whole directive.
    pub name: &'a str,
    pub modifiers: Vec<&'a str>,
    pub destination: &'a str,
    pub sources: Vec<Source<'a>>,
}

/// A source, with its marks taken off.
pub struct Source<'a> {
    pub place: Place<'a>,
    /// `-` on a number, or `!` on a predicate.
    pub is_negated: bool,
    pub is_absolute: bool,
    pub is_high_half: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place<'a> {
    /// `RZ` and `PT` included.
    Register(&'a str),
    Immediate(u32),
    /// With its offset.
    Buffer(u32),
}

impl Line<'_> {
    pub fn has(&self, modifier: &str) -> bool {
        self.modifiers.contains(&modifier)
    }

    pub fn is_directive(&self) -> bool {
        self.name.starts_with('.')
    }
}

pub fn lines(text: &str) -> Vec<Line<'_>> {
    text.lines().filter_map(|line| line.strip_prefix('\t')).map(line).collect()
}

fn line(text: &str) -> Line<'_> {
    let (mnemonic, operands) = text.trim_end_matches(';').split_once(' ').unwrap_or((text, ""));
    let mut parts: Vec<_> = if text.starts_with('.') { vec![mnemonic] } else { mnemonic.split('.').collect() };
    let name = parts.remove(0);
    let (destination, rest) = operands.split_once(", ").unwrap_or((operands, ""));
    // An address is a register and perhaps an offset.
    let rest = rest.strip_prefix('[').map_or(rest, |address| address.trim_end_matches(']'));
    // A comparison's second destination is never used.
    let rest = if name.ends_with("SETP") { rest.strip_prefix("PT, ").expect("two destinations") } else { rest };
    let sources = rest.split([',', '+']).map(str::trim).filter(|word| !word.is_empty()).map(source).collect();
    Line { text, name, modifiers: parts, destination, sources }
}

fn source(word: &str) -> Source<'_> {
    let hex = |digits| u32::from_str_radix(digits, 16).unwrap_or_else(|_| panic!("`{word}` is no number"));
    let bare = word.strip_prefix(['-', '!']).unwrap_or(word).trim_matches('|').trim_end_matches(".H1");
    let mut is_negated = word.starts_with(['-', '!']);
    let place = if let Some(digits) = bare.strip_prefix("0x") {
        Place::Immediate(if std::mem::take(&mut is_negated) { hex(digits).wrapping_neg() } else { hex(digits) })
    } else if let Some(offset) = bare.strip_prefix("c[0x0][0x") {
        Place::Buffer(hex(offset.trim_end_matches(']')))
    } else {
        assert!(bare.starts_with(['R', 'P']), "`{word}` is no operand");
        Place::Register(bare)
    };
    Source { place, is_negated, is_absolute: word.ends_with('|'), is_high_half: word.ends_with(".H1") }
}
