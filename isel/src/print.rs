//! Prints selected instructions from the assembly text of their records.

use dagsel_dsl::table::{ANY_COUNT, Insert, Run, TEXT_PADDING, Tables};
use dagsel_dsl::types::Type;

use crate::code::{Code, Operand, Register};
use crate::dag::NodeId;

/// How a target spells what its rules cannot.
pub trait Syntax {
    /// Appends a constant.
    fn constant(&self, ty: Type, bits: u64, out: &mut Vec<u8>);

    /// Appends a leaf that is not a constant: a symbol, a label, `undef` or one of the target's own.
    fn leaf(&self, leaf: NodeId, out: &mut Vec<u8>);
}

/// Appends UTF-8 text for the parts of a function's code. What goes between instructions is up to the target.
pub struct Printer<'a, S> {
    pub tables: &'a Tables<'a>,
    pub code: &'a Code,
    pub syntax: S,
}

impl<S: Syntax> Printer<'_, S> {
    /// Appends an instruction, with no newline at the end. Any further lines of it start with a tab.
    #[inline(always)]
    pub fn instruction(&self, id: u16, operands: &[Operand], out: &mut Vec<u8>) {
        let pieces = self.tables.pieces.run(self.tables.instructions.get(id.into()).pieces);
        let constant = |index: u8| match operands[usize::from(index)] {
            Operand::Constant { bits, .. } => bits as usize,
            _ => unreachable!("a modifier's operand is a constant"),
        };
        let mut index = 0;
        while index < pieces.len() {
            self.text(pieces.get(index).text, out);
            match pieces.get(index).then {
                Insert::Operand { operand } => self.operand(operands[usize::from(operand)], out),
                Insert::Operands { first, count: ANY_COUNT } => self.list(&operands[first.into()..], out),
                Insert::Operands { first, count } => self.list(&operands[first.into()..][..count.into()], out),
                Insert::Spelling { operand, spellings } => {
                    self.text(self.tables.spellings.run(spellings).get(constant(operand)).text, out);
                }
                Insert::SkipIfZero { operand, pieces: count } if constant(operand) == 0 => index += usize::from(count),
                Insert::SkipIfZero { .. } | Insert::Nothing => {}
            }
            index += 1;
        }
    }

    /// Appends operands with commas between them.
    #[inline(never)]
    pub fn list(&self, operands: &[Operand], out: &mut Vec<u8>) {
        for (index, &operand) in operands.iter().enumerate() {
            if index > 0 {
                out.extend_from_slice(b", ");
            }
            self.operand(operand, out);
        }
    }

    /// Appends one operand.
    #[inline(always)]
    pub fn operand(&self, operand: Operand, out: &mut Vec<u8>) {
        match operand {
            Operand::Register(register) => self.register(register, out),
            Operand::Constant { ty, bits } => self.syntax.constant(ty, bits, out),
            Operand::Leaf(leaf) => self.syntax.leaf(leaf, out),
            Operand::Form { form, first, count } => self.form(form, self.code.form_operands(first, count), out),
            Operand::Value(_) => unreachable!("ordering gives every value a register"),
        }
    }

    #[inline(never)]
    fn form(&self, form: u16, operands: &[Operand], out: &mut Vec<u8>) {
        self.instruction(form, operands, out);
    }

    /// Most names of registers fit in one word.
    #[inline(always)]
    fn register(&self, Register { class, number }: Register, out: &mut Vec<u8>) {
        let class = self.tables.classes.get(class.into());
        if class.prefix.len > 4 || number >= 10_000 {
            return self.long_register(class.prefix, number, out);
        }
        let (digits, count) = decimal(number);
        let name = u64::from(class.prefix_start) | u64::from(digits) << (8 * class.prefix.len);
        append_start(&name.to_le_bytes(), usize::from(class.prefix.len) + count, out);
    }

    #[inline(never)]
    fn long_register(&self, prefix: Run, number: u32, out: &mut Vec<u8>) {
        self.text(prefix, out);
        out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    }

    #[inline(always)]
    fn text(&self, text: Run, out: &mut Vec<u8>) {
        let (bytes, start, len) = (self.tables.text.bytes(), text.start as usize, usize::from(text.len));
        match bytes.get(start..start + TEXT_PADDING).and_then(<[u8]>::first_chunk::<TEXT_PADDING>) {
            Some(block) if len <= TEXT_PADDING => append_start(block, len, out),
            _ => out.extend_from_slice(&bytes[start..start + len]),
        }
    }
}

/// Appends the first `len` bytes of a block. Copying a fixed size and cutting it is quicker than calling `memcpy`.
#[inline(always)]
fn append_start<const N: usize>(block: &[u8; N], len: usize, out: &mut Vec<u8>) {
    let end = out.len() + len;
    out.extend_from_slice(block);
    out.truncate(end);
}

/// The digits of a number below 10,000, the first in the lowest byte, and how many there are.
#[inline(always)]
fn decimal(number: u32) -> (u32, usize) {
    // Both pairs of digits are divided by 10 at once.
    let pairs = (number / 100) | (number % 100) << 16;
    let tens = (pairs * 103) >> 10 & 0x000F_000F;
    let digits = tens | (pairs - 10 * tens) << 8;
    let zeros = (digits | 1 << 24).trailing_zeros() / 8;
    ((digits | u32::from_le_bytes(*b"0000")) >> (8 * zeros), 4 - zeros as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_short_number_is_decimal() {
        for number in 0..10_000 {
            let (digits, count) = decimal(number);
            assert_eq!(&digits.to_le_bytes()[..count], number.to_string().as_bytes());
        }
    }
}
