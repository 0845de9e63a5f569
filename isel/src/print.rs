//! Prints selected instructions from the assembly text of their records.

use dagsel_dsl::table::{ANY_COUNT, Piece, Run, TEXT_PADDING, Tables};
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
    pub fn instruction(&self, id: u16, operands: &[Operand], out: &mut Vec<u8>) {
        let mut pieces = self.tables.pieces.run(self.tables.instructions.get(id.into()).pieces).iter();
        let constant = |index: u8| match operands[usize::from(index)] {
            Operand::Constant { bits, .. } => bits as usize,
            _ => unreachable!("a modifier's operand is a constant"),
        };
        while let Some(piece) = pieces.next() {
            match piece {
                Piece::Text { text } => self.text(text, out),
                Piece::Operands { first, count: 1 } => self.operand(operands[usize::from(first)], out),
                Piece::Operands { first, count: ANY_COUNT } => self.list(&operands[first.into()..], out),
                Piece::Operands { first, count } => self.list(&operands[first.into()..][..count.into()], out),
                Piece::Spelling { operand, spellings } => {
                    self.text(self.tables.spellings.run(spellings).get(constant(operand)).text, out);
                }
                Piece::SkipIfZero { operand, pieces: count } if constant(operand) == 0 => {
                    pieces.by_ref().take(count.into()).for_each(drop);
                }
                Piece::SkipIfZero { .. } => {}
            }
        }
    }

    /// Appends operands with commas between them.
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
            Operand::Register(Register { class, number }) => {
                self.text(self.tables.classes.get(class.into()).prefix, out);
                append_number(number, out);
            }
            Operand::Constant { ty, bits } => self.syntax.constant(ty, bits, out),
            Operand::Leaf(leaf) => self.syntax.leaf(leaf, out),
            Operand::Form { form, first, count } => self.instruction(form, self.code.form_operands(first, count), out),
            Operand::Value(_) => unreachable!("ordering gives every value a register"),
        }
    }

    #[inline(always)]
    fn text(&self, text: Run, out: &mut Vec<u8>) {
        let (from_start, len) = (&self.tables.text.bytes()[text.start as usize..], usize::from(text.len));
        match from_start.first_chunk::<TEXT_PADDING>() {
            Some(block) if len <= TEXT_PADDING => append_start(block, len, out),
            _ => out.extend_from_slice(&from_start[..len]),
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

/// Appends a number in decimal. The digits gather in one word, the first in its lowest byte.
#[inline(always)]
fn append_number(mut number: u32, out: &mut Vec<u8>) {
    let (mut digits, mut len) = (0u128, 0);
    while number > 0 || len == 0 {
        digits = digits << 8 | u128::from(b'0' + (number % 10) as u8);
        (number, len) = (number / 10, len + 1);
    }
    append_start(&digits.to_le_bytes(), len, out);
}
