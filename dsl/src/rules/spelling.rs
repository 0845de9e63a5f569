//! Patterns as text, for messages.

use super::{Target, TermId, TermKind, Terms};
use crate::table::Properties;
use crate::types::Flags;

/// Shared nodes can make a pattern's text as long as they like, so it is cut here.
const LONGEST: usize = 160;

/// One level of a pattern.
pub(crate) enum Shape<T> {
    Word(String),
    Node(String, Vec<T>),
}

impl<T> Shape<T> {
    /// Writes out the tree under `root`.
    pub(crate) fn spell(root: T, mut shape_of: impl FnMut(T) -> Shape<T>) -> String {
        let mut text = String::new();
        let mut pending = vec![Err(""), Ok(root)];
        while let Some(next) = pending.pop().filter(|_| text.len() < LONGEST) {
            match next.map(&mut shape_of) {
                Err(punctuation) => text.push_str(punctuation),
                Ok(Shape::Word(word)) => text.push_str(&word),
                Ok(Shape::Node(operator, operands)) => {
                    text.extend(["(", &operator]);
                    pending.push(Err(")"));
                    for (index, operand) in operands.into_iter().enumerate().rev() {
                        pending.extend([Ok(operand), Err(if index == 0 { " " } else { ", " })]);
                    }
                }
            }
        }
        if pending.is_empty() { text } else { text + " ..." }
    }
}

impl Target {
    /// The part of a pattern under `root`, with its fragments expanded and without its types.
    pub fn spell(&self, terms: &Terms, root: TermId) -> String {
        Shape::spell(root, |id| {
            let term = &terms[id];
            match (self.shape(term.kind, term.operands.to_vec()), &term.name) {
                (Shape::Word(_), Some(name)) if term.kind == TermKind::Any => Shape::Word(format!("${name}")),
                (Shape::Word(word), Some(name)) => Shape::Word(format!("{word}:${name}")),
                (shape, _) => shape,
            }
        })
    }

    /// How a term of a pattern is written, without its name.
    pub(crate) fn shape<T>(&self, kind: TermKind, operands: Vec<T>) -> Shape<T> {
        match kind {
            TermKind::Integer(value) => Shape::Word(value.to_string()),
            TermKind::Float(bits) => Shape::Word(format!("\"{:?}\"", f64::from_bits(bits))),
            TermKind::Rest => Shape::Word("variable_ops".to_owned()),
            TermKind::Node { opcode, flags, .. } => match self.node(opcode) {
                node if node.properties.contains(Properties::LEAF) => Shape::Word(node.origin.name.clone()),
                node => {
                    Shape::Node(flags.names().fold(node.origin.name.clone(), |name, flag| name + "_" + &flag), operands)
                }
            },
            _ => Shape::Word("node".to_owned()),
        }
    }
}

impl Flags {
    /// The flags that rules can see, as rules and IR write them.
    pub fn names(self) -> impl Iterator<Item = String> {
        self.difference(Flags::POINTER | Flags::MAY_STRAY).iter_names().map(|(name, _)| name.to_ascii_lowercase())
    }
}
