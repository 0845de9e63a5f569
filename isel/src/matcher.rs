//! The interpreter of matcher tables. Every kind of rule goes through it.

use dagsel_dsl::meaning::Constant;
use dagsel_dsl::table::{ANY_COUNT, Case, Run, SLOTS, Step, Test, TypeOf};
use dagsel_dsl::types::Type;

use crate::dag::{Dag, NodeId};
use crate::engine::{Engine, Predicate};
use crate::fold::doubled;
use crate::op;

/// The nodes that a match has reached.
pub(crate) struct Slots {
    nodes: Box<[NodeId; SLOTS]>,
    /// The slots that are not in use. The forms of an operand are matched while the result of a rule is being built,
    /// and so have their own.
    set_aside: Box<[NodeId; SLOTS]>,
    is_in_form: bool,
}

impl Default for Slots {
    fn default() -> Self {
        let empty = || Box::new([NodeId::NONE; SLOTS]);
        Slots { nodes: empty(), set_aside: empty(), is_in_form: false }
    }
}

impl Slots {
    #[inline(always)]
    pub fn get(&self, slot: u8) -> NodeId {
        self.nodes[usize::from(slot)]
    }

    #[inline(always)]
    pub fn run(&self, first: u8, count: u8) -> &[NodeId] {
        &self.nodes[usize::from(first)..usize::from(first) + usize::from(count)]
    }

    #[inline(always)]
    fn set(&mut self, slot: u8, node: NodeId) {
        self.nodes[usize::from(slot)] = node;
    }

    #[inline]
    pub fn is_in_form(&self) -> bool {
        self.is_in_form
    }

    /// Changes to the slots of forms or to those of rules, and tells whether it was in a form.
    #[inline]
    pub fn set_in_form(&mut self, is_in_form: bool) -> bool {
        if self.is_in_form != is_in_form {
            std::mem::swap(&mut self.nodes, &mut self.set_aside);
        }
        std::mem::replace(&mut self.is_in_form, is_in_form)
    }

    #[inline(always)]
    pub fn type_of(&self, dag: &Dag, place: TypeOf) -> Type {
        match place {
            TypeOf::Fixed { ty } => ty,
            TypeOf::Slot { slot } => dag[self.get(slot)].ty,
            TypeOf::Doubled { slot } => doubled(dag[self.get(slot)].ty),
            TypeOf::Result { index } => {
                dag.results(self.get(0)).nth(index.into()).map_or(Type::VOID, |result| dag[result].ty)
            }
        }
    }
}

/// A rule that matches. The slots hold its nodes until the next match.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Match {
    pub rule: u32,
    /// The first action of its result.
    pub code: u32,
    /// The step from which to look for the next best rule.
    pub otherwise: u32,
}

impl Engine<'_> {
    /// The best rule that matches at `root`, of those in the matcher that starts at step `program`.
    #[inline]
    pub(crate) fn find(&mut self, dag: &mut Dag, program: u32, root: NodeId) -> Option<Match> {
        if program == 0 {
            return None;
        }
        self.slots.set(0, root);
        self.search(dag, program)
    }

    pub(crate) fn search(&mut self, dag: &mut Dag, start: u32) -> Option<Match> {
        let steps = self.tables.steps;
        let mut position = start as usize;
        loop {
            let Step { test, otherwise } = steps.get(position);
            let slots = &self.slots;
            let holds = match test {
                Test::Fail => return None,
                Test::Accept { rule, code } => return Some(Match { rule, code, otherwise }),
                Test::SwitchOnOpcode { slot, cases } => {
                    let opcode = dag[slots.get(slot)].opcode;
                    position = self.switch(cases, |case| case.takes_opcode(opcode)).unwrap_or(otherwise) as usize;
                    continue;
                }
                Test::SwitchOnType { cases } => {
                    let ty = dag[slots.get(0)].ty;
                    position = self.switch(cases, |case| case.takes_type(ty)).unwrap_or(otherwise) as usize;
                    continue;
                }
                Test::Opcode { slot, opcode } => dag[slots.get(slot)].opcode == opcode,
                Test::Open { slot, opcode, count, first } => {
                    let node = slots.get(slot);
                    dag[node].opcode == opcode && self.open(dag, node, count, first)
                }
                Test::Type { slot, types } => types.contains(dag[slots.get(slot)].ty),
                Test::ResultType { index, types } => types.contains(slots.type_of(dag, TypeOf::Result { index })),
                Test::Related { relation, first, second } => {
                    relation.holds(slots.type_of(dag, first), slots.type_of(dag, second))
                }
                Test::Same { slot, other } => slots.get(slot) == slots.get(other),
                Test::Flags { slot, flags } => dag[slots.get(slot)].flags.contains(flags),
                Test::Integer { slot, value } => is_constant(dag, slots.get(slot), |ty| Constant::integer(ty, value)),
                Test::Float { slot, bits } => {
                    is_constant(dag, slots.get(slot), |ty| Constant::float(ty, f64::from_bits(bits)))
                }
                Test::SameLoop { slot } => dag.is_in_loop_of(slots.get(slot), slots.get(0)),
                Test::Predicate { predicate } => self.machine.unmet.is_some() || self.holds(Predicate(predicate)),
                Test::Stage { after_legalize } => self.is_legalizing == after_legalize,
                Test::Guard { code } => self.guard_holds(dag, code),
            };
            position = if holds { position + 1 } else { otherwise as usize };
        }
    }

    /// The step of the first case that is taken.
    #[inline(always)]
    fn switch(&self, cases: Run, is_taken: impl Fn(Case) -> bool) -> Option<u32> {
        self.tables.cases.run(cases).iter().find(|&case| is_taken(case)).map(|case| case.step)
    }

    #[inline(always)]
    fn open(&mut self, dag: &Dag, node: NodeId, count: u8, first: u8) -> bool {
        // Slots are filled in order, so the padding lands on some that are not in use yet.
        if let Some(operands) = dag.padded_operands(node, count)
            && let Some(slots) = self.slots.nodes[first.into()..].first_chunk_mut()
        {
            *slots = operands;
            return true;
        }
        let operands = dag.operands(node);
        if operands.len() != usize::from(count) && count != ANY_COUNT {
            return false;
        }
        for (slot, &operand) in (first..u8::MAX).zip(operands) {
            self.slots.set(slot, operand);
        }
        true
    }

    /// For each rule that would match at `root` on another subtarget, the predicates that stand in its way.
    pub(crate) fn unmet_needs(&mut self, dag: &mut Dag, program: u32, root: NodeId) -> Vec<Vec<Predicate>> {
        let mut needs = Vec::new();
        self.machine.unmet = Some(Vec::new());
        let mut found = self.find(dag, program, root);
        while let Some(Match { rule, otherwise, .. }) = found {
            let mut unmet = self.machine.unmet.clone().unwrap_or_default();
            unmet.extend(self.unmet(self.tables.rules.get(rule as usize).predicates));
            unmet.sort_unstable();
            unmet.dedup();
            needs.push(unmet);
            found = self.search(dag, otherwise);
        }
        self.machine.unmet = None;
        needs.sort_by_key(Vec::len);
        needs
    }
}

#[inline(always)]
fn is_constant(dag: &Dag, node: NodeId, of_type: impl FnOnce(Type) -> Constant) -> bool {
    dag[node].opcode == op::IMM && dag.constant_value(node) == Some(of_type(dag[node].ty))
}
