//! Types. A typed pointer is read as an opaque one.

use smallvec::SmallVec;

use super::Parser;
use super::cursor::{Cursor, Name, is_word_byte};
use super::keywords::key_of;
use crate::error::Result;
use crate::type_table::Signature;
use crate::types::Type;

impl<'a> Cursor<'a> {
    /// The name of a type after its `%`. A number counts as its digits.
    pub(super) fn type_name(&mut self) -> Result<&'a [u8]> {
        let digits = &self.rest()[1..=self.peek_digits(1).1];
        Ok(if let Name::Text(text) = self.name()? { text } else { digits })
    }
}

/// The scalar type whose keyword starts `text`, and the length of that keyword. Whole words are compared, most
/// common first, since a `match` on bytes would jump through a table for each.
#[inline(always)]
fn common_type(text: &[u8; 8]) -> Option<(Type, usize)> {
    let bytes = u64::from_le_bytes(*text);
    macro_rules! first_of {
        ($($word:literal $ty:ident),*) => {$(
            if bytes & ((1 << (8 * $word.len())) - 1) == const { key_of($word) as u64 } {
                return Some((Type::$ty, $word.len()));
            }
        )*};
    }
    first_of!(b"i32" I32, b"ptr" PTR, b"i64" I64, b"float" FLOAT, b"i16" I16, b"i1" I1, b"i8" I8);
    first_of!(b"double" DOUBLE, b"half" HALF, b"void" VOID);
    None
}

impl Parser<'_, '_> {
    #[inline(always)]
    #[expect(clippy::needless_question_mark, reason = "unpacking each result keeps the common one out of memory")]
    pub(super) fn ty(&mut self) -> Result<Type> {
        if let Some(window) = self.cursor.window()
            && let Some((ty, length)) = common_type(window)
        {
            let (end, next) = (window[length], window[length + 1]);
            if end == b' ' && next == b'%' {
                self.cursor.jump(length + 1);
                return Ok(ty);
            }
            if !is_word_byte(end) {
                self.cursor.advance_in(window, length);
                return Ok(if self.may_have_suffix() { self.suffixes(ty)? } else { ty });
            }
        }
        Ok(self.other_type()?)
    }

    #[inline(always)]
    fn may_have_suffix(&self) -> bool {
        matches!(self.cursor.peek(), b'*' | b'(' | b'a')
    }

    #[inline(never)]
    fn other_type(&mut self) -> Result<Type> {
        let start = self.cursor.offset();
        match self.base_type() {
            Ok(ty) if self.may_have_suffix() => self.suffixes(ty),
            ty => ty,
        }
        .map_err(|error| error.at(start))
    }

    #[inline]
    fn base_type(&mut self) -> Result<Type> {
        let start = self.cursor;
        match start.peek() {
            b'<' => {
                self.cursor.advance(1);
                self.nested(Self::vector_or_packed_struct)
            }
            b'{' => self.recent_type(0, |parser| parser.struct_type(false)),
            b'[' => self.recent_type(1, Self::array_type),
            b'%' => self.named_type(),
            // A byte type holds any bits, as integers do once they are selected.
            b'i' | b'b' if let (bits, length @ 1..=9) = start.peek_digits(1) => {
                self.cursor.advance(1 + length);
                Type::checked_integer(bits)
            }
            _ => Ok(match self.cursor.word() {
                b"void" => Type::VOID,
                b"ptr" => Type::PTR,
                b"half" => Type::HALF,
                b"bfloat" => Type::BFLOAT,
                b"float" => Type::FLOAT,
                b"double" => Type::DOUBLE,
                b"fp128" => Type::FP128,
                b"label" => Type::LABEL,
                b"metadata" => Type::METADATA,
                b"token" => Type::TOKEN,
                b"opaque" => Type::OPAQUE,
                word @ (b"x86_fp80" | b"ppc_fp128" | b"x86_mmx" | b"x86_amx" | b"target") => {
                    return Err(start.error(format!("the type `{}` is not supported", word.escape_ascii())));
                }
                _ => return Err(start.expected("a type")),
            }),
        }
    }

    /// Any `*`, `addrspace(N)` and parameter lists after a type.
    #[inline(never)]
    fn suffixes(&mut self, mut ty: Type) -> Result<Type> {
        loop {
            if self.cursor.eat(b'*') {
                ty = Type::PTR;
            } else if self.cursor.eat_word(b"addrspace") {
                let opaque = ty == Type::PTR;
                ty = self.address_space()?;
                if !self.cursor.eat(b'*') && !opaque {
                    return Err(self.cursor.expected("`*`"));
                }
            } else if self.cursor.peek() == b'(' {
                let mut parameters = SmallVec::<[Type; 16]>::new();
                let variadic =
                    self.nested(|parser| parser.parameter_list(|parser| parser.ty().map(|ty| parameters.push(ty))))?;
                ty = self.module.types.function(Signature { result: ty, parameters: &parameters, variadic })?;
            } else {
                return Ok(ty);
            }
        }
    }

    /// Parses `(parameter, ...)` and says whether it is variadic.
    pub(super) fn parameter_list(&mut self, mut parameter: impl FnMut(&mut Self) -> Result<()>) -> Result<bool> {
        let mut variadic = false;
        self.cursor.expect(b'(')?;
        self.list(b')', |parser| {
            if variadic {
                return Err(parser.cursor.error("`...` must be the last parameter"));
            }
            variadic = parser.cursor.eat_word(b"...");
            if variadic { Ok(()) } else { parameter(parser) }
        })?;
        Ok(variadic)
    }

    /// The pointer type for the `(N)` after `addrspace`.
    #[inline]
    pub(super) fn address_space(&mut self) -> Result<Type> {
        self.parenthesised(|parser| match parser.cursor.peek() {
            b'"' => match parser.cursor.string()? {
                b"A" => Ok(Type::pointer(parser.module.types.layout().alloca_address_space())),
                b"G" | b"P" => Ok(Type::PTR),
                _ => Err(parser.cursor.error("a symbolic address space is \"A\", \"G\" or \"P\"")),
            },
            _ => Type::checked_pointer(parser.cursor.number()?),
        })
    }

    fn recent_type(&mut self, slot: usize, parse: impl FnOnce(&mut Self) -> Result<Type>) -> Result<Type> {
        let (text, ty) = self.recent_types[slot];
        if !text.is_empty() && self.cursor.rest().starts_with(text) {
            self.cursor.advance(text.len());
            return Ok(ty);
        }
        let start = self.cursor.offset();
        let ty = self.nested(parse)?;
        let text = self.cursor.since(start).trim_ascii_end();
        // A comment after the type would be cut short wherever the text came again.
        if !text.contains(&b';') {
            self.recent_types[slot] = (text, ty);
        }
        Ok(ty)
    }

    fn vector_or_packed_struct(&mut self) -> Result<Type> {
        let ty = if self.cursor.peek() == b'{' {
            self.struct_type(true)?
        } else if self.cursor.peek() == b'v' {
            return Err(self.cursor.error("scalable vectors are not supported"));
        } else {
            let lanes = self.cursor.number()?;
            self.cursor.expect_word(b"x")?;
            Type::checked_vector(self.ty()?, lanes)?
        };
        self.cursor.expect(b'>')?;
        Ok(ty)
    }

    fn struct_type(&mut self, packed: bool) -> Result<Type> {
        self.cursor.advance(1);
        let mut fields = SmallVec::<[Type; 16]>::new();
        self.list(b'}', |parser| parser.ty().map(|field| fields.push(field)))?;
        self.module.types.structure(&fields, packed)
    }

    fn array_type(&mut self) -> Result<Type> {
        self.cursor.advance(1);
        let length = self.cursor.number()?;
        self.cursor.expect_word(b"x")?;
        let element = self.ty()?;
        self.cursor.expect(b']')?;
        self.module.types.array(element, length)
    }

    fn named_type(&mut self) -> Result<Type> {
        let start = self.cursor;
        let name = self.cursor.type_name()?;
        let Some((definition, known)) = self.index.types.get(name) else {
            return Err(start.error(format!("the type %{} is not defined", Name::Text(name))));
        };
        if let Some(&ty) = known.get() {
            return Ok(ty);
        }
        // What a pointer points to does not matter, and may be the struct that is being defined.
        if self.cursor.peek() == b'*' || self.cursor.peek_word() == b"addrspace" {
            return Ok(Type::OPAQUE);
        }
        let after = std::mem::replace(&mut self.cursor, Cursor::new(self.module.input, *definition));
        let ty = if self.cursor.peek() == b'%' { self.nested(Self::ty) } else { self.ty() }?;
        self.cursor = after;
        Ok(*known.get_or_init(|| ty))
    }

    /// `%name = type ...`
    pub(super) fn type_definition(&mut self) -> Result<()> {
        let name = self.cursor.type_name()?;
        self.cursor.expect(b'=')?;
        self.cursor.expect_word(b"type")?;
        let ty = self.ty()?;
        self.index.types[name].1.get_or_init(|| ty);
        Ok(())
    }
}
