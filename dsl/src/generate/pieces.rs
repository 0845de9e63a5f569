//! An instruction's assembly text to the pieces that print it.

use super::Generator;
use crate::rules::{Instruction, Text};
use crate::table::{ANY_COUNT, Insert, Piece, Run};

impl Generator<'_> {
    /// A literal shares its piece with what follows it, unless a condition ends between them.
    pub(super) fn pieces(&mut self, instruction: &Instruction) -> Vec<Piece> {
        let mut pieces: Vec<Piece> = Vec::new();
        // Each open condition's piece, and the last part of the text that it covers.
        let mut conditions: Vec<(usize, usize)> = Vec::new();
        let mut has_room = false;
        for (index, part) in instruction.text.iter().enumerate() {
            let then = self.insert(instruction, part);
            match (part, pieces.last_mut()) {
                (Text::Literal(literal), _) => pieces.push(Piece { text: self.text(literal), then }),
                (_, Some(last)) if has_room => last.then = then,
                _ => pieces.push(Piece { text: Run::default(), then }),
            }
            has_room = then == Insert::Nothing;
            if let Text::Unless { pieces: parts, .. } = part {
                conditions.push((pieces.len() - 1, index + parts));
            }
            while let Some((condition, _)) = conditions.pop_if(|&mut (_, last)| last == index) {
                let covered = pieces.len() - condition - 1;
                if let Insert::SkipIfZero { pieces, .. } = &mut pieces[condition].then {
                    *pieces = covered as u8;
                }
                has_room = false;
            }
        }
        pieces
    }

    fn insert(&self, instruction: &Instruction, part: &Text) -> Insert {
        match *part {
            Text::Literal(_) => Insert::Nothing,
            Text::Unless { operand, .. } => Insert::SkipIfZero { operand: operand as u8, pieces: 0 },
            Text::Operands { first, count } => {
                let operand = instruction.outputs.iter().chain(&instruction.inputs).nth(first);
                match operand.map(|operand| self.spellings[operand.class]) {
                    Some(spellings) if spellings.len > 0 => Insert::Spelling { operand: first as u8, spellings },
                    _ if count == Some(1) => Insert::Operand { operand: first as u8 },
                    _ => Insert::Operands { first: first as u8, count: count.map_or(ANY_COUNT, |count| count as u8) },
                }
            }
        }
    }
}

/// Whether the text is one line with at most one semicolon.
pub(super) fn is_one_statement(instruction: &Instruction) -> bool {
    let literals = instruction.text.iter().map(|part| if let Text::Literal(literal) = part { &**literal } else { "" });
    literals.flat_map(|literal| literal.matches([';', '\n'])).count() <= 1
}
