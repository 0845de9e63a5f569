//! Constants, each read as the type that its place expects.

use smallvec::SmallVec;

use super::cursor::{Name, decode, is_word_byte, unescape};
use super::instructions::OPCODES;
use super::{GlobalUse, Parser};
use crate::constant::{Constant, ConstantId, Constants, is_data_element};
use crate::error::{Error, Result, ensure};
use crate::instruction::{Instruction, Opcode};
use crate::module::GlobalId;
use crate::types::{Type, TypeKind};

impl Parser<'_, '_> {
    pub(super) fn typed_constant(&mut self, pool: &mut Constants) -> Result<ConstantId> {
        let ty = self.ty()?;
        self.constant(pool, ty)
    }

    pub(super) fn constant(&mut self, pool: &mut Constants, ty: Type) -> Result<ConstantId> {
        let start = self.cursor.offset();
        match self.cursor.peek() {
            b'0'..=b'9' | b'-' if ty.is_integer() => self.integer(pool, ty),
            b'0'..=b'9' | b'-' | b'+' if ty.is_float() => self.float(pool, ty),
            b'@' => self.global_address(pool, ty),
            b'<' | b'[' | b'{' => self.nested(|parser| parser.aggregate(pool, ty)),
            _ => self.keyword_constant(pool, ty),
        }
        .map_err(|error| error.at(start))
    }

    /// An integer that does not fit its type wraps, as in LLVM.
    #[inline(always)]
    pub(super) fn integer(&mut self, pool: &mut Constants, ty: Type) -> Result<ConstantId> {
        let sign = usize::from(self.cursor.peek() == b'-');
        let (magnitude, length) = self.cursor.peek_digits(sign);
        if length == 0 || matches!(self.cursor.peek_at(sign + length), b'.' | b'x') {
            return Err(self.not_a(ty));
        }
        let constant = if ty.scalar_bits() <= 64 {
            pool.add_scalar(ty, if sign == 1 { magnitude.wrapping_neg() } else { magnitude })
        } else {
            wide_integer(pool, ty, &self.cursor.rest()[sign..sign + length], sign == 1)?
        };
        self.cursor.advance(sign + length);
        Ok(constant)
    }

    /// `u0x` or `s0x` and its digits. The signed form takes its highest set bit as the sign.
    fn hexadecimal_integer(&mut self, pool: &mut Constants, ty: Type, word: &[u8]) -> Result<ConstantId> {
        ensure!(word.len() > 3 && word[3..].iter().all(u8::is_ascii_hexdigit), "the hexadecimal integer is not valid");
        let mut words = words_of(&word[3..], 16, ty);
        if word[0] == b's'
            && let Some(top) = words.iter().rposition(|&word| word != 0)
        {
            words[top] |= u64::MAX << words[top].ilog2();
            words[top + 1..].fill(u64::MAX);
        }
        pool.add_words(ty, &words, 0)
    }

    #[inline(never)]
    fn float(&mut self, pool: &mut Constants, ty: Type) -> Result<ConstantId> {
        let bits = self.cursor.float(ty)?;
        pool.add_words(ty, &[bits as u64, (bits >> 64) as u64], 0)
    }

    #[cold]
    fn not_a(&self, ty: Type) -> Error {
        self.cursor.expected(&format!("a value of type `{}`", self.module.types.display(ty)))
    }

    #[inline]
    pub(super) fn global(&mut self) -> Result<GlobalId> {
        let start = self.cursor;
        if start.peek() != b'@' {
            return Err(start.expected("a global"));
        }
        if let Some((text, global)) = self.recent_global
            && start.rest().starts_with(text)
            && !is_word_byte(start.peek_at(text.len()))
        {
            self.cursor.advance(text.len());
            return Ok(global);
        }
        let name = self.cursor.name()?;
        match name {
            Name::Number(number) => self.index.globals.get(number).copied(),
            Name::Text(raw) if start.peek_at(1) == b'"' => self.module.find(&decode(raw)),
            Name::Text(bare) => self
                .module
                .find_bytes(bare)
                .inspect(|&global| self.recent_global = Some((&start.rest()[..=bare.len()], global))),
        }
        .ok_or_else(|| start.error(format!("@{name} is not defined")))
    }

    #[inline(never)]
    pub(super) fn global_address(&mut self, pool: &mut Constants, ty: Type) -> Result<ConstantId> {
        if !ty.is_pointer() {
            return Err(self.not_a(ty));
        }
        let offset = self.cursor.offset();
        let global = self.global()?;
        match &mut self.early_uses {
            Some(uses) => uses.push(GlobalUse { global, ty, offset }),
            None => self.check_global(global, ty)?,
        }
        Ok(pool.add_global(ty, global))
    }

    #[inline]
    pub(super) fn check_global(&self, global: GlobalId, expected: Type) -> Result<()> {
        let global = self.module.global(global);
        let found = Type::pointer(global.address_space);
        ensure!(found == expected, "@{} is a `{found:?}`, not a `{expected:?}`", global.name);
        Ok(())
    }

    #[inline(never)]
    fn keyword_constant(&mut self, pool: &mut Constants, ty: Type) -> Result<ConstantId> {
        let (start, types) = (self.cursor, &self.module.types);
        match self.cursor.word() {
            b"poison" => pool.add_poison(ty),
            b"undef" => pool.add_undef(ty),
            b"zeroinitializer" => pool.add_zero(ty),
            b"true" if ty == Type::I1 => Ok(pool.add_scalar(ty, 1)),
            b"false" if ty == Type::I1 => Ok(pool.add_scalar(ty, 0)),
            b"null" if ty.is_pointer() => pool.add_zero(ty),
            b"none" if ty == Type::TOKEN => pool.add_zero(ty),
            b"splat" => {
                let element = self.nested(|parser| parser.parenthesised(|parser| parser.typed_constant(pool)))?;
                pool.add_splat(types, ty, element)
            }
            b"c" if ty.kind() == TypeKind::Array && types.element(ty) == Type::I8 => {
                let mut bytes = Vec::new();
                unescape(self.cursor.string()?, &mut bytes);
                pool.add_elements(types, ty, bytes.into_iter().map(u64::from))
            }
            b"blockaddress" => {
                // Until the body has been read, the block is where its name is in the input.
                let (function, name) = self.parenthesised(|parser| {
                    let function = parser.global()?;
                    parser.cursor.expect(b',')?;
                    let name = parser.cursor.offset();
                    parser.cursor.name().map(|_| (function, name))
                })?;
                pool.add_block_address(ty, function, crate::BlockId(name))
            }
            b"dso_local_equivalent" | b"no_cfi" => self.global_address(pool, ty),
            word @ [b'u' | b's', b'0', b'x', ..] if ty.is_integer() => self.hexadecimal_integer(pool, ty, word),
            [b'f', b'0', b'x', ..] if ty.is_float() => {
                self.cursor = start;
                self.float(pool, ty)
            }
            word if let Some(opcode) = OPCODES.get(word) => {
                self.nested(|parser| parser.expression(pool, Some(ty), opcode))
            }
            _ => {
                self.cursor = start;
                Err(self.not_a(ty))
            }
        }
    }

    #[inline(never)]
    fn aggregate(&mut self, pool: &mut Constants, ty: Type) -> Result<ConstantId> {
        let types = &self.module.types;
        let (open, close): (&[u8], &[u8]) = match ty.kind() {
            TypeKind::Vector => (b"<", b">"),
            TypeKind::Array => (b"[", b"]"),
            TypeKind::Struct if types.is_packed(ty) => (b"<{", b"}>"),
            TypeKind::Struct => (b"{", b"}"),
            _ => return Err(self.not_a(ty)),
        };
        if !open.iter().all(|&byte| self.cursor.eat(byte)) {
            return Err(self.not_a(ty));
        }
        if ty.kind() == TypeKind::Array && is_data_element(types.element(ty)) {
            return self.number_array(pool, ty);
        }
        let mut members = SmallVec::<[ConstantId; 16]>::new();
        self.list(close[0], |parser| parser.typed_constant(pool).map(|member| members.push(member)))?;
        close[1..].iter().try_for_each(|&byte| self.cursor.expect(byte))?;
        pool.add_aggregate(types, ty, &members)
    }

    /// Reads a table of numbers without keeping a constant for each, unless some element is not a plain number.
    fn number_array(&mut self, pool: &mut Constants, ty: Type) -> Result<ConstantId> {
        let (types, mut numbers, mut members) = (&self.module.types, Vec::new(), Vec::new());
        let element = types.element(ty);
        self.list(b']', |parser| {
            let member = parser.typed_constant(pool)?;
            match pool.get(member) {
                Constant::Integer(bits) | Constant::Float(bits)
                    if members.is_empty() && pool.type_of(member) == element =>
                {
                    numbers.push(bits);
                    pool.truncate(member);
                }
                _ => members.push(member),
            }
            Ok(())
        })?;
        if members.is_empty() {
            return pool.add_elements(types, ty, numbers.into_iter());
        }
        members.splice(0..0, numbers.into_iter().map(|bits| pool.add_scalar(element, bits)));
        pool.add_aggregate(types, ty, &members)
    }

    /// What an alias names. A cast or a `getelementptr` may come without its type.
    pub(super) fn aliasee(&mut self, pool: &mut Constants) -> Result<ConstantId> {
        let Some(opcode) = self.cursor.keyword(&OPCODES) else { return self.typed_constant(pool) };
        self.expression(pool, None, opcode)
    }

    fn expression(&mut self, pool: &mut Constants, ty: Option<Type>, opcode: Opcode) -> Result<ConstantId> {
        let mut operation = Instruction::new(opcode, 0);
        operation.flags = self.flags();
        let counts = match opcode {
            Opcode::ICmp | Opcode::FCmp => {
                operation.predicate = self.predicate(opcode)?;
                2..=2
            }
            Opcode::GetElementPtr => 1..=usize::MAX,
            Opcode::Select | Opcode::InsertElement => 3..=3,
            _ if opcode.is_binary() || opcode == Opcode::ExtractElement => 2..=2,
            _ if opcode.is_cast() || opcode == Opcode::FNeg => 1..=1,
            _ => return Err(Error::new(format!("`{}` is not supported in a constant", opcode.name()))),
        };
        if self.cursor.eat_word(b"inrange") {
            self.cursor.skip_brackets()?;
        }
        self.cursor.expect(b'(')?;
        if opcode == Opcode::GetElementPtr {
            operation.source_type = self.ty()?;
            self.cursor.expect(b',')?;
        }
        let mut operands = SmallVec::<[ConstantId; 4]>::new();
        self.list(b')', |parser| {
            parser.cursor.eat_word(b"inrange");
            operands.push(parser.typed_constant(pool)?);
            if opcode.is_cast() {
                parser.cursor.expect_word(b"to")?;
                operation.ty = parser.ty()?;
            }
            Ok(())
        })?;
        ensure!(counts.contains(&operands.len()), "`{}` cannot take {} operands", opcode.name(), operands.len());
        let ty = ty.unwrap_or(if opcode.is_cast() { operation.ty } else { pool.type_of(operands[0]) });
        pool.add_expression(&self.module.types, ty, operation, &operands)
    }
}

/// The words of a number in as many as its type has, low word first.
fn words_of(digits: &[u8], radix: u32, ty: Type) -> SmallVec<[u64; 4]> {
    let mut words = SmallVec::from_elem(0, ty.scalar_bits().div_ceil(64) as usize);
    for &digit in digits {
        let mut carry = u128::from(char::from(digit).to_digit(radix).unwrap_or(0));
        for word in &mut words {
            carry += u128::from(*word) * u128::from(radix);
            (*word, carry) = (carry as u64, carry >> 64);
        }
    }
    words
}

#[inline(never)]
fn wide_integer(pool: &mut Constants, ty: Type, digits: &[u8], negative: bool) -> Result<ConstantId> {
    let mut words = words_of(digits, 10, ty);
    if negative {
        negate(&mut words);
    }
    pool.add_words(ty, &words, 0)
}

fn negate(words: &mut [u64]) {
    let mut carry = true;
    for word in words {
        (*word, carry) = (!*word).overflowing_add(carry.into());
    }
}
