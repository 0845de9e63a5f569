//! Operands and literals as they are written, before their names are looked up.

use super::Result;
use super::lexer::{Tokens, parse_integer};
use super::types::{Class, Format, Type};

/// A number in the text.
#[derive(Clone, Copy, Debug)]
pub enum Literal {
    Integer(u64),
    Single(f32),
    Double(f64),
}

impl Literal {
    pub fn starts(token: &str) -> bool {
        token == "-" || token.starts_with(|first: char| first.is_ascii_digit())
    }

    pub fn parse(tokens: &mut Tokens) -> Result<Literal> {
        let negative = tokens.eat("-");
        let token = tokens.next()?;
        let literal = match (token.get(..2), token.len()) {
            (Some("0f" | "0F"), 10) => u32::from_str_radix(&token[2..], 16).ok().map(f32::from_bits).map(Self::Single),
            (Some("0d" | "0D"), 18) => u64::from_str_radix(&token[2..], 16).ok().map(f64::from_bits).map(Self::Double),
            _ if token.contains('.') => token.parse().ok().map(Self::Double),
            _ => parse_integer(token).map(Self::Integer),
        };
        match literal {
            Some(literal) if !negative => Ok(literal),
            Some(Self::Integer(value)) => Ok(Self::Integer(value.wrapping_neg())),
            Some(Self::Double(value)) => Ok(Self::Double(-value)),
            _ => Err(format!("`{token}` is not a number")),
        }
    }

    /// The literal as a value of type `ty`. Half-precision and packed types have no literals.
    pub fn bits(self, ty: Type) -> Result<u64> {
        Ok(match (self, ty.class, ty.width()) {
            (Self::Integer(value), Class::Predicate, _) => u64::from(value != 0),
            (Self::Integer(value), Class::Bits | Class::Signed | Class::Unsigned, _) if ty.lanes == 1 => value,
            (Self::Single(value), Class::Bits | Class::Float(Format::Single), 32) => value.to_bits().into(),
            (Self::Double(value), Class::Bits | Class::Float(Format::Double), 64) => value.to_bits(),
            (Self::Single(value), Class::Float(Format::Double), 64) => f64::from(value).to_bits(),
            (Self::Double(value), Class::Float(Format::Single), 32) => (value as f32).to_bits().into(),
            _ => return Err(format!("the literal {self:?} does not have the instruction's type")),
        })
    }
}

/// An operand of an instruction.
#[derive(Clone, Debug)]
pub enum Operand<'a> {
    /// A register, variable, function or label, or the sink `_`.
    Name(&'a str),
    /// `name+offset`
    Displaced(&'a str, u64),
    /// `!p`
    Negated(&'a str),
    /// `p|q`
    Pair(&'a str, &'a str),
    Literal(Literal),
    /// `[name+offset]`, or `[offset]`
    Address(Option<&'a str>, u64),
    /// `{a, b}`
    Vector(Vec<Operand<'a>>),
    /// `(a, b)`
    List(Vec<&'a str>),
}

impl<'a> Operand<'a> {
    pub fn parse(tokens: &mut Tokens<'a>) -> Result<Operand<'a>> {
        if tokens.eat("{") {
            Ok(Operand::Vector(tokens.list("}", Operand::parse_scalar)?))
        } else if tokens.eat("(") {
            Ok(Operand::List(tokens.list(")", Tokens::identifier)?))
        } else if tokens.eat("[") {
            let address = if Literal::starts(tokens.peek()) {
                Operand::Address(None, tokens.integer()?)
            } else {
                Operand::Address(Some(tokens.identifier()?), tokens.offset()?)
            };
            tokens.expect("]")?;
            Ok(address)
        } else {
            Operand::parse_scalar(tokens)
        }
    }

    fn parse_scalar(tokens: &mut Tokens<'a>) -> Result<Operand<'a>> {
        if Literal::starts(tokens.peek()) {
            return Literal::parse(tokens).map(Operand::Literal);
        }
        Ok(match (tokens.next()?, tokens.peek()) {
            ("!", _) => Operand::Negated(tokens.identifier()?),
            (name, "+") => Operand::Displaced(name, tokens.offset()?),
            (name, _) if tokens.eat("|") => Operand::Pair(name, tokens.identifier()?),
            (name, _) => Operand::Name(name),
        })
    }
}
