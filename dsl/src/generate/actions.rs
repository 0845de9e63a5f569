//! Terms to the actions of the stack machine.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Generator;
use crate::diagnostic::Diagnostic;
use crate::meaning::{Constant, Primitive};
use crate::rules::{TermId, TermKind, Terms, TypeVariable};
use crate::table::{ANY_COUNT, Action, Run, TypeOf};
use crate::types::Type;

/// Which slot holds each matched term.
pub(super) struct Frame<'a> {
    pub terms: &'a Terms,
    /// The term in each slot. A term that the pattern repeats is in several, and is read from the first.
    pub slots: Vec<TermId>,
}

impl<'a> Frame<'a> {
    pub fn new(terms: &'a Terms, slots: impl Iterator<Item = TermId>) -> Self {
        Frame { terms, slots: slots.collect() }
    }

    pub fn slot(&self, term: TermId) -> Option<u8> {
        self.slots.iter().position(|&held| held == term).map(|slot| slot as u8)
    }

    /// The first slot, or result of the root, whose type is this variable.
    pub fn place_of(&self, variable: TypeVariable) -> Option<TypeOf> {
        let types = &self.terms.types;
        let is_it = |result: &TypeVariable| types.class(*result) == types.class(variable);
        let slot = self.slots.iter().position(|&term| self.terms[term].results.first().is_some_and(is_it));
        let result = || self.terms[*self.slots.first()?].results.iter().position(is_it);
        slot.map(|slot| TypeOf::Slot { slot: slot as u8 }).or_else(|| Some(TypeOf::Result { index: result()? as u8 }))
    }

    /// Where a type is found when the rule runs. Inference has made sure that there is a place.
    pub fn type_of(&self, variable: TypeVariable) -> TypeOf {
        let doubled = || {
            self.terms.types.halves(variable).find_map(|half| match self.place_of(half)? {
                TypeOf::Slot { slot } => Some(TypeOf::Doubled { slot }),
                _ => None,
            })
        };
        let fixed = self.terms.types.set(variable).single().map(|ty| TypeOf::Fixed { ty });
        fixed.or_else(|| self.place_of(variable)).or_else(doubled).unwrap_or(TypeOf::Fixed { ty: Type::VOID })
    }
}

impl Generator<'_> {
    /// The first of the actions that leave the values of `roots` on the stack.
    pub(super) fn code(&mut self, frame: &Frame, roots: &[TermId]) -> u32 {
        let mut compiler = Compiler::new(frame, &self.spellings, roots);
        roots.iter().for_each(|&root| compiler.push(root));
        if compiler.kept_count > usize::from(u8::MAX) || compiler.actions.len() >= usize::from(u16::MAX) {
            let error = Diagnostic::error(format!("this shares over {} values, or is otherwise too large", u8::MAX));
            self.faults.push(error.at(frame.terms[roots[0]].span));
            return 0;
        }
        compiler.actions.push(Action::Return);
        self.actions.add(&compiler.actions).start
    }
}

struct Compiler<'a> {
    frame: &'a Frame<'a>,
    spellings: &'a [Run],
    actions: Vec<Action>,
    /// For each term, the first that computes the same.
    twins: Vec<TermId>,
    uses: Vec<u32>,
    /// Where a term's first result is among the kept values, once it has been computed.
    kept: Vec<Option<usize>>,
    kept_count: usize,
}

impl<'a> Compiler<'a> {
    fn new(frame: &'a Frame<'a>, spellings: &'a [Run], roots: &[TermId]) -> Self {
        let terms = frame.terms;
        let mut twins: Vec<_> = terms.ids().collect();
        let mut uses = vec![0; terms.len()];
        let mut shapes = FxHashMap::default();
        for id in terms.computed(roots) {
            let term = &terms[id];
            let operands: SmallVec<[_; 4]> = term.operands.iter().map(|operand| twins[operand.index()]).collect();
            let types: SmallVec<[_; 2]> = term.results.iter().map(|&result| frame.type_of(result)).collect();
            let twin = *shapes.entry((term.kind, operands.clone(), types)).or_insert(id);
            if twin == id || term.results.is_empty() {
                operands.iter().for_each(|operand| uses[operand.index()] += 1);
            } else {
                twins[id.index()] = twin;
            }
        }
        roots.iter().for_each(|root| uses[twins[root.index()].index()] += 1);
        Compiler { frame, spellings, actions: Vec::new(), twins, uses, kept: vec![None; terms.len()], kept_count: 0 }
    }

    /// Leaves a term's value on the stack, or nothing if it has none.
    fn push(&mut self, id: TermId) {
        let id = self.twins[id.index()];
        let terms = self.frame.terms;
        let term = &terms[id];
        let ty = || self.frame.type_of(term.results[0]);
        let action = match term.kind {
            TermKind::Rest => Action::Rest { first: terms[self.frame.slots[0]].operands.len() as u8 - 1 },
            _ if let Some(slot) = self.frame.slot(id) => return self.push_slot(slot),
            _ if let Some(index) = self.kept[id.index()] => Action::Kept { index: index as u8 },
            TermKind::Any => unreachable!("a wildcard is in a slot"),
            TermKind::Integer(_) if let Some((ty, bits)) = self.fixed_literal(id) => Action::Constant { ty, bits },
            TermKind::Integer(value) => Action::Integer { ty: ty(), value },
            TermKind::Float(bits) => Action::Float { ty: ty(), bits },
            TermKind::Setting(setting) => Action::Setting { setting },
            TermKind::Width => Action::Width { ty: self.frame.type_of(terms[term.operands[0]].results[0]) },
            TermKind::Query(query) => Action::Query { query, slot: self.frame.slot(term.operands[0]).unwrap_or(0) },
            TermKind::HasSpelling(modifier) => {
                self.push(term.operands[0]);
                Action::HasSpelling { spellings: self.spellings[modifier] }
            }
            TermKind::ResultOf(_) if terms[term.operands[0]].results.len() == 1 => return self.push(term.operands[0]),
            TermKind::ResultOf(index) => Action::Kept { index: (self.keep_results(term.operands[0]) + index) as u8 },
            TermKind::Node { .. } if let Some(comparison) = self.comparison(id) => {
                self.push(term.operands[0]);
                comparison
            }
            TermKind::Node { opcode, flags, same_flags } if term.results.len() == 1 => {
                let (ty, count) = (ty(), self.push_operands(id));
                return self.push_shared(id, Action::Apply { opcode, count, ty, flags, same_flags });
            }
            TermKind::Instruction(instruction) if term.results.len() == 1 => {
                let (ty, count) = (ty(), self.push_operands(id));
                return self.push_shared(id, Action::EmitOne { instruction: instruction as u16, count, ty });
            }
            TermKind::Node { .. } | TermKind::Instruction(_) => match self.keep_results(id) {
                _ if term.results.is_empty() => return,
                index => Action::Kept { index: index as u8 },
            },
        };
        self.actions.push(action);
    }

    /// Adds the action that computes a term, and keeps the value if it is needed again.
    fn push_shared(&mut self, id: TermId, action: Action) {
        self.actions.push(action);
        if self.uses[id.index()] > 1 {
            self.actions.push(Action::Keep);
            self.reserve(id);
        }
    }

    /// The type and bits of an integer literal that is the same in every instance of the rule.
    fn fixed_literal(&self, id: TermId) -> Option<(Type, u64)> {
        let (TermKind::Integer(value), Some(ty)) = (self.frame.terms[id].kind, self.frame.terms.type_set(id).single())
        else {
            return None;
        };
        (ty.bits() <= u64::BITS).then(|| (ty, Constant::integer(ty, value).bits as u64))
    }

    /// One action for a comparison of a setting, a fact or a matched constant with such a literal.
    fn comparison(&self, id: TermId) -> Option<Action> {
        let terms = self.frame.terms;
        let &[left, right, condition] = &*terms[id].operands else { return None };
        let is_fact =
            matches!(terms[left].kind, TermKind::Setting(_) | TermKind::Query(_) | TermKind::Width | TermKind::IMM);
        (is_fact && terms[id].opcode() == Some(Primitive::SetCc.opcode())).then_some(())?;
        Some(Action::CompareWith {
            condition: self.fixed_literal(condition)?.1 as u8,
            bits: self.fixed_literal(right)?.1,
        })
    }

    fn push_slot(&mut self, slot: u8) {
        match self.actions.last_mut() {
            Some(Action::Slots { first, count }) if first.checked_add(*count) == Some(slot) => *count += 1,
            _ => self.actions.push(Action::Slots { first: slot, count: 1 }),
        }
    }

    /// Gives the count for the action that pops them. With [`ANY_COUNT`] it pops the whole stack.
    fn push_operands(&mut self, id: TermId) -> u8 {
        let terms = self.frame.terms;
        terms[id].operands.iter().for_each(|&operand| self.push(operand));
        let is_variadic = terms[id].operands.last().is_some_and(|&last| terms[last].kind == TermKind::Rest);
        if is_variadic { ANY_COUNT } else { terms[id].operands.len() as u8 }
    }

    /// Builds an instruction, or a node that does not have one result, and gives where its results are kept.
    fn keep_results(&mut self, id: TermId) -> usize {
        let id = self.twins[id.index()];
        if let Some(first) = self.kept[id.index()] {
            return first;
        }
        let term = &self.frame.terms[id];
        let count = self.push_operands(id);
        self.actions.extend(term.results.iter().map(|&result| Action::Yields { ty: self.frame.type_of(result) }));
        self.actions.push(match term.kind {
            TermKind::Instruction(instruction) => Action::Emit { instruction: instruction as u16, count },
            TermKind::Node { opcode, .. } => Action::ApplyMany { opcode, count },
            _ => unreachable!("only nodes and instructions have several results"),
        });
        self.reserve(id)
    }

    fn reserve(&mut self, id: TermId) -> usize {
        let first = *self.kept[id.index()].insert(self.kept_count);
        self.kept_count += self.frame.terms[id].results.len();
        first
    }
}
