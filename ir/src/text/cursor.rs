//! Tokens, read straight from the bytes. A cursor always rests on the start of a token or at the end.

use std::borrow::Cow;

use memchr::{memchr, memchr2, memchr3, memmem};

use super::keywords::Keywords;
use crate::constant::text_of;
use crate::error::{Error, Result};

const TRIVIA: u8 = 1;
const WORD: u8 = 2;

static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        classes[byte] = match byte as u8 {
            b' ' | b'\t' | b'\r' | b'\n' | b';' | b'/' => TRIVIA,
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'-' | b'$' | b'.' | b'_' => WORD,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

#[inline(always)]
pub(super) fn is_word_byte(byte: u8) -> bool {
    CLASSES[byte as usize] == WORD
}

/// What follows `%`, `@` or `$`, or comes before a label's colon.
#[derive(Clone, Copy)]
pub(super) enum Name<'a> {
    Number(u32),
    /// Without its quotes, and with its escapes as they are.
    Text(&'a [u8]),
}

impl std::fmt::Display for Name<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Text(text) => String::from_utf8_lossy(text).escape_debug().fmt(out),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    text: &'a [u8],
    /// Being narrower than an index, this spares the checks for overflow.
    at: u32,
}

impl<'a> Cursor<'a> {
    #[inline]
    pub fn new(text: &'a [u8], offset: u32) -> Self {
        Self { text, at: skip_trivia(text, offset as usize) as u32 }
    }

    #[inline(always)]
    pub fn offset(&self) -> u32 {
        self.at
    }

    pub fn is_at_end(&self) -> bool {
        self.at as usize >= self.text.len()
    }

    /// The next byte, or 0 at the end.
    #[inline(always)]
    pub fn peek(&self) -> u8 {
        self.peek_at(0)
    }

    #[inline(always)]
    pub fn peek_at(&self, distance: usize) -> u8 {
        self.text.get(self.at as usize + distance).copied().unwrap_or(0)
    }

    /// The next bytes, unless the end is nearer. One check of bounds then serves a whole token.
    #[inline(always)]
    pub fn window<const N: usize>(&self) -> Option<&'a [u8; N]> {
        self.text.get(self.at as usize..self.at as usize + N)?.first_chunk()
    }

    #[inline(always)]
    pub fn rest(&self) -> &'a [u8] {
        self.text.get(self.at as usize..).unwrap_or_default()
    }

    /// The text from an earlier offset up to the cursor.
    pub fn since(&self, offset: u32) -> &'a [u8] {
        &self.text[offset as usize..self.at as usize]
    }

    /// Steps over a sigil, which no space may follow.
    #[inline(always)]
    pub fn step(&mut self) {
        self.jump(1);
    }

    /// Moves past bytes that the caller knows to end where a token starts.
    #[inline(always)]
    pub fn jump(&mut self, length: usize) {
        self.at += length as u32;
    }

    /// Moves past a token of this length, and the space and comments after it.
    #[inline(always)]
    pub fn advance(&mut self, length: usize) {
        let at = (self.at + length as u32) as usize;
        self.at = match self.text.get(at..at + 2) {
            Some(&[first, second]) => token_after(self.text, at, first, second),
            _ => skip_trivia(self.text, at),
        } as u32;
    }

    /// Does the same, given the window that has the token and two bytes more.
    #[inline(always)]
    pub fn advance_in(&mut self, window: &[u8], length: usize) {
        self.at = token_after(self.text, self.at as usize + length, window[length], window[length + 1]) as u32;
    }

    #[inline(always)]
    pub fn eat(&mut self, byte: u8) -> bool {
        let found = self.text.get(self.at as usize) == Some(&byte);
        if found {
            self.advance(1);
        }
        found
    }

    #[inline(always)]
    pub fn expect(&mut self, byte: u8) -> Result<()> {
        if let Some(&[first, b' ', next]) = self.window()
            && first == byte
            && CLASSES[next as usize] != TRIVIA
        {
            self.jump(2);
            return Ok(());
        }
        self.expect_unspaced(byte)
    }

    #[inline(never)]
    fn expect_unspaced(&mut self, byte: u8) -> Result<()> {
        if self.eat(byte) { Ok(()) } else { Err(self.expected_token(&[byte])) }
    }

    /// The keyword or bare name at the cursor, which may be empty.
    #[inline(always)]
    pub fn peek_word(&self) -> &'a [u8] {
        let rest = self.rest();
        &rest[..match rest.split_first_chunk().map(|(first, more)| (word_bytes(first), more)) {
            Some((CHUNK, more)) => CHUNK + long_word_length(more),
            Some((length, _)) => length,
            None => long_word_length(rest),
        }]
    }

    #[inline(never)]
    pub fn word(&mut self) -> &'a [u8] {
        let word = self.peek_word();
        self.advance(word.len());
        word
    }

    /// Moves past the next word if the table has it.
    #[inline(always)]
    pub fn keyword<T: Copy, const N: usize>(&mut self, table: &Keywords<T, N>) -> Option<T> {
        if let Some(window) = self.window::<17>()
            && let Some((value, length)) = table.at_start(window.first_chunk()?)
        {
            self.advance_in(window, length);
            return Some(value);
        }
        self.any_keyword(table)
    }

    #[inline(never)]
    fn any_keyword<T: Copy, const N: usize>(&mut self, table: &Keywords<T, N>) -> Option<T> {
        let word = self.peek_word();
        table.get(word).inspect(|_| self.advance(word.len()))
    }

    /// Moves past a keyword if it is next. A label of the same spelling is not one.
    #[inline(always)]
    pub fn eat_word<const N: usize>(&mut self, word: &[u8; N]) -> bool {
        let found = self.window() == Some(word) && {
            let after = self.peek_at(N);
            !is_word_byte(after) && after != b':'
        };
        if found {
            self.advance(N);
        }
        found
    }

    #[inline(always)]
    pub fn expect_word<const N: usize>(&mut self, word: &[u8; N]) -> Result<()> {
        if self.eat_word(word) { Ok(()) } else { Err(self.expected_token(word)) }
    }

    /// Moves past a comma, unless metadata attachments follow it.
    #[inline(always)]
    pub fn eat_operand_comma(&mut self) -> bool {
        let mut ahead = *self;
        let found = ahead.eat(b',') && ahead.peek() != b'!';
        if found {
            self.at = ahead.at;
        }
        found
    }

    /// The value of the digits at the cursor, wrapping, and how many there are.
    #[inline(always)]
    pub fn peek_digits(&self, distance: usize) -> (u64, usize) {
        let start = self.at as usize + distance;
        let (mut value, mut at) = (0u64, start);
        while let Some(digit) = self.text.get(at).map(|byte| byte.wrapping_sub(b'0')).filter(|&digit| digit < 10) {
            value = value.wrapping_mul(10).wrapping_add(digit.into());
            at += 1;
        }
        (value, at - start)
    }

    /// A decimal number without a sign.
    #[inline(always)]
    pub fn number(&mut self) -> Result<u64> {
        let (value, length) = self.peek_digits(0);
        if !(1..=19).contains(&length) {
            return Err(self.expected("a number of up to 19 digits"));
        }
        self.advance(length);
        Ok(value)
    }

    /// Moves past a sigil and a number of up to seven digits, if they are next and the end is not near.
    #[inline(always)]
    pub fn short_id(&mut self, sigil: u8) -> Option<u32> {
        let window = self.window::<10>().filter(|window| window[0] == sigil)?;
        let digit = |index: usize| Some(u32::from(window[index]).wrapping_sub(b'0'.into())).filter(|&digit| digit < 10);
        let mut number = digit(1)?;
        for length in 2..=8 {
            let Some(next) = digit(length) else {
                self.advance_in(window, length);
                return Some(number);
            };
            number = number * 10 + next;
        }
        None
    }

    /// The number of a value, a metadata node or an attribute group.
    #[inline(always)]
    pub fn id(&mut self) -> Result<u32> {
        let (value, length) = self.peek_digits(0);
        if !(1..=9).contains(&length) {
            return Err(self.expected("a number of up to 9 digits"));
        }
        self.advance(length);
        Ok(value as u32)
    }

    /// What is between quotes, with its escapes as they are.
    #[inline]
    pub fn string(&mut self) -> Result<&'a [u8]> {
        let Some(inside) = self.rest().strip_prefix(b"\"") else { return Err(self.expected("a string")) };
        let length = memchr(b'"', inside).ok_or_else(|| self.error("this string is never closed"))?;
        self.advance(length + 2);
        Ok(&inside[..length])
    }

    /// A string's text.
    pub fn text(&mut self) -> Result<Cow<'a, str>> {
        self.string().map(decode)
    }

    /// The name after the sigil at the cursor.
    #[inline]
    pub fn name(&mut self) -> Result<Name<'a>> {
        self.step();
        match self.peek() {
            b'0'..=b'9' => self.id().map(Name::Number),
            b'"' => self.string().map(Name::Text),
            byte if is_word_byte(byte) => Ok(Name::Text(self.word())),
            _ => Err(self.expected("a name")),
        }
    }

    /// Moves past the bracket at the cursor and all up to its partner.
    pub fn skip_brackets(&mut self) -> Result<()> {
        self.skip_brackets_noting_globals(|_| {})
    }

    /// Does the same, and shows `note` the offset of each `@` that is outside strings and comments.
    pub fn skip_brackets_noting_globals(&mut self, mut note: impl FnMut(u32)) -> Result<()> {
        let (text, open) = (self.text, self.peek());
        let close = match open {
            b'(' => b')',
            b'[' => b']',
            b'{' => b'}',
            _ => return Err(self.expected("a bracket")),
        };
        let unclosed = || self.error(format!("this `{}` is never closed", open as char));
        let (mut at, mut depth) = (self.at as usize + 1, 1u32);
        while depth > 0 {
            // Find the next bracket, then see whether a string or a comment hides it.
            let bracket = at + memchr3(open, close, b'/', &text[at..]).ok_or_else(unclosed)?;
            while at < bracket
                && let Some(distance) = memchr3(b'"', b';', b'@', &text[at..bracket])
            {
                at += distance + 1;
                match text[at - 1] {
                    b'"' => at += memchr(b'"', &text[at..]).ok_or_else(unclosed)? + 1,
                    b';' => at = line_end(text, at),
                    _ => note(at as u32 - 1),
                }
            }
            if at <= bracket {
                at = bracket + 1;
                match text[bracket] {
                    b'/' => at = block_comment_end(text, bracket).unwrap_or(at),
                    found if found == open => depth += 1,
                    _ => depth -= 1,
                }
            }
        }
        self.advance(at - self.at as usize);
        Ok(())
    }

    #[cold]
    pub fn error(&self, message: impl Into<String>) -> Error {
        Error::new(message).at(self.offset())
    }

    #[cold]
    pub fn expected(&self, what: &str) -> Error {
        let Some((_, after)) = self.rest().split_first() else {
            return self.error(format!("expected {what}, but the input ends"));
        };
        let continues = is_word_byte(self.peek()) || b"%@!#".contains(&self.peek());
        let length = 1 + after.iter().take(40).take_while(|&&byte| continues && is_word_byte(byte)).count();
        self.error(format!("expected {what}, found `{}`", self.rest()[..length].escape_ascii()))
    }

    #[cold]
    fn expected_token(&self, token: &[u8]) -> Error {
        self.expected(&format!("`{}`", token.escape_ascii()))
    }
}

/// So many bytes of a word are tested at once.
const CHUNK: usize = 16;

/// How many bytes at the start of a chunk belong to a word. The test has no branches, so that it is vectorised.
#[inline(always)]
fn word_bytes(chunk: &[u8; CHUNK]) -> usize {
    let is_within = |byte: u8, first: u8, count: u8| byte.wrapping_sub(first) < count;
    let mut ends = *chunk;
    for end in &mut ends {
        let byte = *end;
        let is_mark = is_within(byte, b'-', 2) | (byte == b'_') | (byte == b'$');
        *end = if is_within(byte | 32, b'a', 26) | is_within(byte, b'0', 10) | is_mark { 0 } else { u8::MAX };
    }
    u128::from_le_bytes(ends).trailing_zeros() as usize / 8
}

/// Mangled names run to hundreds of bytes.
#[inline(never)]
fn long_word_length(text: &[u8]) -> usize {
    let (chunks, rest) = text.as_chunks();
    let mut lengths = chunks.iter().map(word_bytes).enumerate();
    match lengths.find(|&(_, length)| length < CHUNK) {
        Some((whole, length)) => whole * CHUNK + length,
        None => chunks.len() * CHUNK + rest.iter().take_while(|&&byte| is_word_byte(byte)).count(),
    }
}

/// Where the next token starts, given the two bytes at `at`.
#[inline(always)]
fn token_after(text: &[u8], at: usize, first: u8, second: u8) -> usize {
    match first {
        b' ' if CLASSES[second as usize] != TRIVIA => at + 1,
        _ if CLASSES[first as usize] != TRIVIA => at,
        _ => skip_trivia(text, at),
    }
}

#[inline(never)]
fn skip_trivia(text: &[u8], at: usize) -> usize {
    let at = at as u32 as usize;
    match text.get(at..at + 4) {
        Some(&[b'\n', b' ', b' ', next]) if CLASSES[next as usize] != TRIVIA => at + 3,
        _ => skip_any_trivia(text, at),
    }
}

#[inline(never)]
fn skip_any_trivia(text: &[u8], mut at: usize) -> usize {
    loop {
        match text.get(at) {
            // Printers align the comment after a label with a long run of spaces.
            Some(b' ') if text.get(at..at + 8) == Some(b"        ") => at += 8,
            Some(b' ' | b'\n' | b'\t' | b'\r') => at += 1,
            Some(b';') => at = line_end(text, at),
            Some(b'/') if let Some(end) = block_comment_end(text, at) => at = end,
            _ => return at,
        }
    }
}

#[inline(never)]
fn line_end(text: &[u8], at: usize) -> usize {
    memchr2(b'\n', b'\r', &text[at..]).map_or(text.len(), |distance| at + distance)
}

/// Where the `/* */` comment at `at` ends, if one starts there. One that is never closed takes the rest.
#[cold]
fn block_comment_end(text: &[u8], at: usize) -> Option<usize> {
    let inside = text[at..].strip_prefix(b"/*")?;
    Some(memmem::find(inside, b"*/").map_or(text.len(), |length| at + length + 4))
}

/// Appends a string's bytes with `\\` and `\XX` decoded. Any other backslash stands for itself.
pub(super) fn unescape(mut raw: &[u8], out: &mut Vec<u8>) {
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    while let Some(distance) = if raw.first() == Some(&b'\\') { Some(0) } else { memchr(b'\\', raw) } {
        out.extend_from_slice(&raw[..distance]);
        let (byte, length) = match &raw[distance + 1..] {
            [b'\\', ..] => (b'\\', 2),
            [high, low, ..] if let (Some(high), Some(low)) = (digit(high), digit(low)) => ((high << 4 | low) as u8, 3),
            _ => (b'\\', 1),
        };
        out.push(byte);
        raw = &raw[distance + length..];
    }
    out.extend_from_slice(raw);
}

/// The text of a string or a name, borrowed unless it has escapes.
pub(super) fn decode(raw: &[u8]) -> Cow<'_, str> {
    if !raw.contains(&b'\\') {
        return text_of(raw);
    }
    let mut bytes = Vec::with_capacity(raw.len());
    unescape(raw, &mut bytes);
    Cow::Owned(text_of(&bytes).into_owned())
}
