//! Prints selected instructions from the assembly text of their records.

use dagsel_dsl::table::{ANY_COUNT, Piece, Run, Tables};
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
    #[inline]
    pub fn operand(&self, operand: Operand, out: &mut Vec<u8>) {
        match operand {
            Operand::Register(Register { class, number }) => {
                self.text(self.tables.classes.get(class.into()).prefix, out);
                out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
            }
            Operand::Constant { ty, bits } => self.syntax.constant(ty, bits, out),
            Operand::Leaf(leaf) => self.syntax.leaf(leaf, out),
            Operand::Form { form, first, count } => self.instruction(form, self.code.form_operands(first, count), out),
            Operand::Value(_) => unreachable!("ordering gives every value a register"),
        }
    }

    #[inline]
    fn text(&self, text: Run, out: &mut Vec<u8>) {
        out.extend_from_slice(self.tables.text.run(text).bytes());
    }
}
