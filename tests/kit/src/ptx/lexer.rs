//! Splits PTX into tokens. A token is a slice of the text: a word with its dots, a string, or one punctuation mark.

use super::Result;

/// The tokens of a module, and a position among them.
pub struct Tokens<'a> {
    /// Each token with its line.
    tokens: Vec<(&'a str, u32)>,
    position: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Tokens<'a> {
        let mut tokens = Vec::with_capacity(text.len() / 4);
        let (mut rest, mut line) = (text, 1);
        while let Some(first) = rest.chars().next() {
            let through =
                |end: &str, from: usize| rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len());
            let (length, is_token) = match first {
                '/' if rest.starts_with("//") => (through("\n", 2), false),
                '/' if rest.starts_with("/*") => (through("*/", 2), false),
                '"' => (through("\"", 1), true),
                _ => (word_length(rest.as_bytes()).max(first.len_utf8()), !first.is_ascii_whitespace()),
            };
            let (piece, tail) = rest.split_at(length);
            if is_token {
                tokens.push((piece, line));
            } else {
                line += piece.bytes().filter(|&byte| byte == b'\n').count() as u32;
            }
            rest = tail;
        }
        Tokens { tokens, position: 0 }
    }

    /// The next token, which is empty at the end.
    pub fn peek(&self) -> &'a str {
        self.tokens.get(self.position).map_or("", |token| token.0)
    }

    pub fn next(&mut self) -> Result<&'a str> {
        let (token, _) = self.tokens.get(self.position).ok_or("the module ends too early")?;
        self.position += 1;
        Ok(token)
    }

    /// The line of the token that was taken last.
    pub fn line(&self) -> u32 {
        self.tokens.get(self.position.saturating_sub(1)).map_or(1, |token| token.1)
    }

    pub fn eat(&mut self, token: &str) -> bool {
        let found = self.peek() == token;
        self.position += usize::from(found);
        found
    }

    pub fn expect(&mut self, token: &str) -> Result {
        if self.eat(token) { Ok(()) } else { Err(format!("expected `{token}`, found `{}`", self.next()?)) }
    }

    /// Skips the rest of a directive that ends with its line.
    pub fn skip_line(&mut self) {
        let line = self.line();
        self.position += self.tokens[self.position..].iter().take_while(|token| token.1 == line).count();
    }

    pub fn skip_past(&mut self, token: &str) -> Result {
        while self.next()? != token {}
        Ok(())
    }

    pub fn identifier(&mut self) -> Result<&'a str> {
        let name = self.next()?;
        let follows = |byte: &u8| byte.is_ascii_alphanumeric() || b"_$".contains(byte);
        match name.as_bytes() {
            [b'a'..=b'z' | b'A'..=b'Z' | b'_', rest @ ..] if rest.iter().all(follows) => Ok(name),
            [b'$' | b'%', rest @ ..] if !rest.is_empty() && rest.iter().all(follows) => Ok(name),
            _ => Err(format!("`{name}` is not an identifier")),
        }
    }

    /// An integer with an optional minus sign, in two's complement.
    pub fn integer(&mut self) -> Result<u64> {
        let negative = self.eat("-");
        let token = self.next()?;
        let value = parse_integer(token).ok_or_else(|| format!("`{token}` is not an integer"))?;
        Ok(if negative { value.wrapping_neg() } else { value })
    }

    /// The `+ 8` after a name, or zero.
    pub fn offset(&mut self) -> Result<u64> {
        if self.eat("+") { self.integer() } else { Ok(0) }
    }

    /// Items between commas, up to and including `close`.
    pub fn list<T>(&mut self, close: &str, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            if !items.is_empty() {
                self.expect(",")?;
            }
            items.push(item(self)?);
        }
        Ok(items)
    }
}

pub fn parse_integer(token: &str) -> Option<u64> {
    let digits = token.strip_suffix('U').unwrap_or(token);
    match digits.as_bytes() {
        [b'0', b'x' | b'X', ..] => u64::from_str_radix(&digits[2..], 16).ok(),
        [b'0', b'b' | b'B', ..] => u64::from_str_radix(&digits[2..], 2).ok(),
        [b'0', ..] => u64::from_str_radix(digits, 8).ok(),
        _ => digits.parse().ok(),
    }
}

fn word_length(text: &[u8]) -> usize {
    let mut length = 0;
    loop {
        match &text[length..] {
            [b':', b':', ..] => length += 2,
            [byte, ..] if byte.is_ascii_alphanumeric() || b"_$%.".contains(byte) => length += 1,
            _ => return length,
        }
    }
}
