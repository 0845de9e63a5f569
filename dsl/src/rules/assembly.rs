//! Splits an instruction's assembly text into literal pieces and operands.

use std::ops::Range;

use super::{Outcome, Text, fault};
use crate::source::Span;

/// Where a name's operands are: the first, and how many if that is fixed.
pub(super) type Place = (usize, Option<usize>);

/// Parses `text`. `span_of` locates a part of it, and `place_of` looks up a name at a span.
pub(super) fn parse(
    text: &str,
    span_of: impl Fn(Range<usize>) -> Span,
    mut place_of: impl FnMut(&str, Span) -> Outcome<Place>,
) -> Outcome<Vec<Text>> {
    let mut pieces = Pieces::default();
    let mut open = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let start = text.len() - rest.len();
        let mut length = first.len_utf8();
        match first {
            '}' if let Some(&Open::Condition { piece }) = open.last() => {
                open.pop();
                pieces.close(piece);
            }
            '$' if rest.starts_with("$$") => {
                pieces.literal.push('$');
                length = 2;
            }
            '{' | '}' => {
                let is_doubled = rest[1..].starts_with(first);
                let opener = if first == '{' { None } else { open.pop() };
                if first == '{' {
                    open.push(Open::Brace { is_doubled });
                }
                length += usize::from(is_doubled && opener != Some(Open::Brace { is_doubled: false }));
                pieces.literal.push(first);
            }
            '$' => {
                let is_braced = rest[1..].starts_with('{');
                let name = name_at(&rest[1 + usize::from(is_braced)..]);
                length = 1 + name.len() + 2 * usize::from(is_braced);
                let span = span_of(start..start + length);
                let closer = if is_braced { rest.as_bytes().get(length - 1).copied() } else { Some(b'}') };
                match closer {
                    _ if name.is_empty() => {
                        return fault(span, "expected a name after `$`; write `$$` for a dollar sign");
                    }
                    Some(b'}') => {
                        let (first, count) = place_of(name, span)?;
                        pieces.push(Text::Operands { first, count });
                    }
                    Some(b'?') => {
                        let piece = pieces.push(Text::Unless { operand: place_of(name, span)?.0, pieces: 0 });
                        open.push(Open::Condition { piece });
                    }
                    _ => return fault(span, format!("expected `}}` or `?` after `${{{name}`")),
                }
            }
            '\n' => pieces.literal.push_str("\n\t"),
            _ => pieces.literal.push(first),
        }
        rest = &rest[length..];
    }
    if open.iter().any(|open| matches!(open, Open::Condition { .. })) {
        return fault(span_of(0..text.len()), "a `${name?` in this text is never closed");
    }
    pieces.flush();
    Ok(pieces.done)
}

/// What a closing brace would close.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Open {
    Brace { is_doubled: bool },
    Condition { piece: usize },
}

fn name_at(text: &str) -> &str {
    &text[..text.find(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_').unwrap_or(text.len())]
}

#[derive(Default)]
struct Pieces {
    done: Vec<Text>,
    literal: String,
}

impl Pieces {
    fn flush(&mut self) {
        if !self.literal.is_empty() {
            self.done.push(Text::Literal(std::mem::take(&mut self.literal)));
        }
    }

    fn push(&mut self, piece: Text) -> usize {
        self.flush();
        self.done.push(piece);
        self.done.len() - 1
    }

    fn close(&mut self, unless: usize) {
        self.flush();
        let inside = self.done.len() - unless - 1;
        if let Text::Unless { pieces, .. } = &mut self.done[unless] {
            *pieces = inside;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pieces(text: &str) -> Result<Vec<Text>, String> {
        parse(text, |_| Span::default(), |name, _| Ok((name.len(), Some(1)))).map_err(|fault| fault.message)
    }

    #[test]
    fn operands_conditions_and_escapes() {
        let literal = |text: &str| Text::Literal(text.to_owned());
        let operand = |first| Text::Operands { first, count: Some(1) };
        assert_eq!(
            pieces("ld {$a, ${bb}}${ccc?, {$a}} $$ {{x}}").unwrap(),
            [
                literal("ld {"),
                operand(1),
                literal(", "),
                operand(2),
                literal("}"),
                Text::Unless { operand: 3, pieces: 3 },
                literal(", {"),
                operand(1),
                literal("}"),
                literal(" $ {x}"),
            ]
        );
    }

    #[test]
    fn unfinished_references_are_faults() {
        assert_eq!(pieces("${a").unwrap_err(), "expected `}` or `?` after `${a`");
        assert_eq!(pieces("${a?x").unwrap_err(), "a `${name?` in this text is never closed");
        assert_eq!(pieces("5$").unwrap_err(), "expected a name after `$`; write `$$` for a dollar sign");
    }
}
