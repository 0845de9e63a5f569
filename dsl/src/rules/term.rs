//! The typed trees of a rule.
//!
//! A rule's pattern, guards and results share one arena. Names are gone: a result that mentions `$x` has the very
//! term that the pattern binds to `$x` as its operand, and a pattern that repeats `$x` has one term in two places.

use smallvec::SmallVec;

use super::infer::{TypeVariable, Types};
use crate::meaning::Primitive;
use crate::source::Span;
use crate::table::{Opcode, Query};
use crate::types::{Flags, TypeSet};

/// A term in [`Terms`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TermId(u32);

impl TermId {
    /// A number below [`Terms::len`].
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a term is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TermKind {
    /// Any value.
    Any,
    /// The root's operands from this one on.
    Rest,
    /// An integer, cut to the type, in every lane.
    Integer(i64),
    /// The bits of an `f64`, rounded to the type, in every lane.
    Float(u64),
    /// A node. In a pattern `imm` is one with no operands, and `flags` are the ones that it needs.
    Node {
        opcode: Opcode,
        flags: Flags,
        same_flags: bool,
    },
    /// An instruction, on all its inputs. It is an index in [`Target::instructions`](super::Target).
    Instruction(usize),
    /// One result of its operand.
    ResultOf(usize),
    Setting(u16),
    /// The width of its operand's type. The operand is not computed.
    Width,
    /// A fact about its operand, which is part of the pattern.
    Query(Query),
    /// Whether this modifier, an index in [`Target::operands`](super::Target), has a spelling for the operand.
    HasSpelling(usize),
}

impl TermKind {
    /// What `imm` matches.
    pub const IMM: TermKind = TermKind::node(Primitive::Imm.opcode());

    /// A node with no flags.
    pub const fn node(opcode: Opcode) -> TermKind {
        TermKind::Node { opcode, flags: Flags::empty(), same_flags: false }
    }
}

/// A node of a pattern, a guard or a result.
#[derive(Clone, Debug)]
pub struct Term {
    pub kind: TermKind,
    pub operands: SmallVec<[TermId; 4]>,
    /// The type of each result.
    pub results: SmallVec<[TypeVariable; 4]>,
    /// Whether it is part of the pattern, and so stands for a node that exists.
    pub is_matched: bool,
    /// The first name that the rule gave it.
    pub name: Option<Box<str>>,
    pub span: Span,
}

impl Term {
    /// Whether it is, or can only match, a constant.
    pub fn is_literal_or_imm(&self) -> bool {
        matches!(self.kind, TermKind::Integer(_) | TermKind::Float(_) | TermKind::IMM)
    }

    /// Its opcode, if it is a node or can only match one kind.
    pub fn opcode(&self) -> Option<Opcode> {
        match self.kind {
            TermKind::Node { opcode, .. } => Some(opcode),
            TermKind::Integer(_) | TermKind::Float(_) => Some(Primitive::Imm.opcode()),
            _ => None,
        }
    }
}

/// The terms of one rule, and what is known of their types.
#[derive(Clone, Debug, Default)]
pub struct Terms {
    terms: Vec<Term>,
    pub types: Types,
}

impl Terms {
    pub(super) fn push(&mut self, term: Term) -> TermId {
        self.terms.push(term);
        TermId(self.terms.len() as u32 - 1)
    }

    /// The number of terms.
    pub fn len(&self) -> usize {
        self.terms.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.terms.is_empty()
    }

    /// Every term, those that nothing uses included.
    pub fn ids(&self) -> impl Iterator<Item = TermId> + Clone + use<> {
        (0..self.terms.len() as u32).map(TermId)
    }

    /// The types that a term's first result can have.
    pub fn type_set(&self, term: TermId) -> TypeSet {
        self[term].results.first().map_or(TypeSet::of(crate::types::Type::VOID), |&result| self.types.set(result))
    }

    /// The terms under `roots`, each once, operands first. Those for which `stops` holds are listed but not entered.
    pub fn reachable(&self, roots: &[TermId], stops: impl Fn(&Term) -> bool) -> Vec<TermId> {
        let mut is_seen = vec![false; self.len()];
        let mut order = Vec::new();
        let mut pending: Vec<_> = roots.iter().rev().map(|&root| (root, false)).collect();
        while let Some((term, is_finished)) = pending.pop() {
            if is_finished {
                order.push(term);
            } else if !std::mem::replace(&mut is_seen[term.index()], true) {
                pending.push((term, true));
                if !stops(&self[term]) {
                    pending.extend(self[term].operands.iter().rev().map(|&operand| (operand, false)));
                }
            }
        }
        order
    }

    /// The terms that running `roots` computes: not those of the pattern, nor those that give only a type.
    pub fn computed(&self, roots: &[TermId]) -> Vec<TermId> {
        let mut terms = self.reachable(roots, |term| term.is_matched || term.kind == TermKind::Width);
        terms.retain(|&term| !self[term].is_matched);
        terms
    }
}

impl std::ops::Index<TermId> for Terms {
    type Output = Term;

    fn index(&self, term: TermId) -> &Term {
        &self.terms[term.index()]
    }
}

impl std::ops::IndexMut<TermId> for Terms {
    fn index_mut(&mut self, term: TermId) -> &mut Term {
        &mut self.terms[term.index()]
    }
}
