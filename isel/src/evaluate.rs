//! The stack machine that runs the guards and results of rules.

use dagsel_dsl::meaning::Constant;
use dagsel_dsl::table::{ANY_COUNT, Action, Opcode, Properties, Query, Run};
use dagsel_dsl::types::{Flags, Type};

use crate::code::Register;
use crate::dag::{Dag, NodeId, Operation};
use crate::engine::{Engine, Predicate};
use crate::error::{Error, Result};
use crate::fold::{Few, Meanings};
use crate::matcher::Match;
use crate::op;
use crate::select::Selection;

/// A value on the stack.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Item {
    Node(NodeId),
    /// A computed constant. It becomes a node only if a node uses it.
    Constant {
        ty: Type,
        bits: u128,
    },
    /// The result of an instruction.
    Register(Register, Type),
}

impl Item {
    #[inline]
    pub fn constant(self, dag: &Dag) -> Option<Constant> {
        match self {
            Item::Node(node) => dag.constant_value(node),
            Item::Constant { ty, bits } => Some(Constant { ty, bits }),
            Item::Register(..) => None,
        }
    }

    #[inline]
    pub fn into_node(self, dag: &mut Dag) -> NodeId {
        match self {
            Item::Node(node) => node,
            Item::Constant { ty, bits } => dag.constant(ty, bits),
            Item::Register(..) => unreachable!("no node is built on the result of an instruction"),
        }
    }
}

impl From<Constant> for Item {
    #[inline]
    fn from(Constant { ty, bits }: Constant) -> Item {
        Item::Constant { ty, bits }
    }
}

#[derive(Default)]
pub(crate) struct Machine {
    pub stack: Vec<Item>,
    pub kept: Vec<Item>,
    pub yields: Vec<Type>,
    nodes: Vec<NodeId>,
    /// While this is set every predicate counts as holding, and those of modifiers that do not are listed here.
    pub unmet: Option<Vec<Predicate>>,
}

impl Machine {
    #[inline(always)]
    fn push(&mut self, item: impl Into<Item>) {
        self.stack.push(item.into());
    }

    /// Drops what a failed function left behind.
    pub fn reset(&mut self) {
        self.stack.clear();
        self.kept.clear();
        self.yields.clear();
    }
}

/// What actions may do beside computing constants.
pub(crate) enum Effects<'a> {
    None,
    BuildNodes,
    Emit(&'a mut Selection),
}

impl Engine<'_> {
    #[inline]
    pub(crate) fn guard_holds(&mut self, dag: &mut Dag, code: u32) -> bool {
        self.simple_guard_holds(dag, code as usize).unwrap_or_else(|| self.general_guard_holds(dag, code))
    }

    /// Most guards ask one thing of one node, and need no stack.
    fn simple_guard_holds(&mut self, dag: &Dag, code: usize) -> Option<bool> {
        let actions = self.tables.actions;
        let fact = match actions.get(code) {
            Action::Query { query, slot } => answer(dag, query, self.slots.get(slot), self.slots.get(0)),
            Action::Slots { first, count: 1 } => dag.constant_value(self.slots.get(first))?,
            _ => return None,
        };
        let ends = || matches!(actions.get(code + 2), Action::Return);
        match actions.get(code + 1) {
            Action::Return => Some(fact.bits != 0),
            Action::CompareWith { condition, bits } if ends() => Some(compare_with(fact, condition, bits)),
            Action::HasSpelling { spellings } if ends() => Some(self.has_spelling(spellings, fact.bits)),
            _ => None,
        }
    }

    fn general_guard_holds(&mut self, dag: &mut Dag, code: u32) -> bool {
        let base = self.machine.stack.len();
        let is_computed = matches!(self.run(dag, code, &mut Effects::None), Ok(true));
        let holds = is_computed && self.machine.stack[base].constant(dag).is_some_and(|holds| holds.bits != 0);
        self.machine.stack.truncate(base);
        holds
    }

    /// Builds the result of a rule that has just matched, before its root, and gives the nodes for its results.
    pub(crate) fn build(&mut self, dag: &mut Dag, found: Match) -> Result<Few<NodeId>> {
        self.try_at_root(dag);
        let (root, first_new) = (self.slots.get(0), dag.len());
        dag.insert_before(root);
        let base = self.machine.stack.len();
        self.run(dag, found.code, &mut Effects::BuildNodes)?;
        let results = self.machine.stack.drain(base..).map(|item| item.into_node(dag)).collect();
        if let Some(trace) = &mut self.trace {
            trace.record(found.rule, root, dag[root].origin, first_new..dag.len());
        }
        Ok(results)
    }

    /// Runs actions, which leave their values on the stack. Gives false if one needs more than `effects` allows.
    pub(crate) fn run(&mut self, dag: &mut Dag, code: u32, effects: &mut Effects) -> Result<bool> {
        let (base, kept_base) = (self.machine.stack.len(), self.machine.kept.len());
        let mut position = code as usize;
        let is_complete = loop {
            let action = self.tables.actions.get(position);
            position += 1;
            let Engine { machine, slots, .. } = self;
            let first_of = |count| if count == ANY_COUNT { base } else { machine.stack.len() - usize::from(count) };
            match action {
                Action::Return => break true,
                Action::Slots { first, count } => {
                    slots.run(first, count).iter().for_each(|&node| machine.push(Item::Node(node)));
                }
                Action::Rest { first } => {
                    machine.stack.extend(dag.operands(slots.get(0)).iter().skip(first.into()).copied().map(Item::Node));
                }
                Action::Constant { ty, bits } => machine.push(Constant { ty, bits: bits.into() }),
                Action::Integer { ty, value } => machine.push(Constant::integer(slots.type_of(dag, ty), value)),
                Action::Float { ty, bits } => {
                    machine.push(Constant::float(slots.type_of(dag, ty), f64::from_bits(bits)))
                }
                Action::Width { ty } => machine.push(Constant::i32(slots.type_of(dag, ty).bits())),
                Action::Setting { setting } => machine.push(Constant::i32(self.settings[usize::from(setting)])),
                Action::Query { query, slot } => machine.push(answer(dag, query, slots.get(slot), slots.get(0))),
                Action::CompareWith { condition, bits } => {
                    let fact = machine.stack.pop().and_then(|fact| fact.constant(dag));
                    machine.push(Constant::bool(fact.is_some_and(|fact| compare_with(fact, condition, bits))));
                }
                Action::HasSpelling { spellings } => {
                    let choice = machine.stack.pop().and_then(|choice| choice.constant(dag));
                    let is_spelt = choice.is_some_and(|choice| self.has_spelling(spellings, choice.bits));
                    self.machine.push(Constant::bool(is_spelt));
                }
                Action::Keep => machine.kept.extend(machine.stack.last().copied()),
                Action::Kept { index } => machine.push(machine.kept[kept_base + usize::from(index)]),
                Action::Yields { ty } => machine.yields.push(slots.type_of(dag, ty)),
                Action::Apply { opcode, count, ty, flags, same_flags } => {
                    let inherited = if same_flags { dag[slots.get(0)].flags } else { Flags::empty() };
                    let (first, ty) = (first_of(count), slots.type_of(dag, ty));
                    let result = match effects {
                        Effects::BuildNodes => {
                            Some(self.build_one(dag, Operation::new(opcode, ty).with_flags(flags | inherited), first))
                        }
                        _ => self.compute(dag, opcode, ty, first),
                    };
                    self.machine.stack.truncate(first);
                    let Some(result) = result else { break false };
                    self.machine.push(result);
                }
                Action::ApplyMany { opcode, count } => {
                    let first = first_of(count);
                    let is_done = self.apply_many(dag, opcode, first, matches!(effects, Effects::BuildNodes));
                    self.machine.stack.truncate(first);
                    self.machine.yields.clear();
                    if !is_done {
                        break false;
                    }
                }
                Action::Emit { instruction, count } => {
                    let Effects::Emit(selection) = effects else { break false };
                    let first = first_of(count);
                    self.emit(dag, selection, instruction, first)?;
                }
                Action::EmitOne { instruction, count, ty } => {
                    let Effects::Emit(selection) = effects else { break false };
                    let (first, ty) = (first_of(count), slots.type_of(dag, ty));
                    let register = self.emit_one(dag, selection, instruction, ty, first)?;
                    self.machine.push(Item::Register(register, ty));
                }
            }
        };
        self.machine.kept.truncate(kept_base);
        Ok(is_complete)
    }

    /// Runs the result of a selection rule.
    #[inline(always)]
    pub(crate) fn run_selection(&mut self, dag: &mut Dag, selection: &mut Selection, found: Match) -> Result {
        self.try_at_root(dag);
        if let Some(trace) = &mut self.trace {
            trace.record(found.rule, selection.node, dag[selection.node].origin, 0..0);
        }
        if self.run(dag, found.code, &mut Effects::Emit(selection))? {
            return Ok(());
        }
        Err(self.cannot_compute(dag[selection.node].origin, found.rule))
    }

    #[cold]
    fn cannot_compute(&self, origin: u32, rule: u32) -> Box<Error> {
        let rule = self.tables.string(self.tables.rules.get(rule as usize).name);
        Error::new(origin, format!("the rule `{rule}` cannot compute one of its constants"))
    }

    /// The value of a node on the constants from `first` on the stack.
    #[inline(never)]
    fn compute(&self, dag: &Dag, opcode: Opcode, ty: Type, first: usize) -> Option<Item> {
        let meanings = Meanings::new(self.tables, &self.settings);
        let result = match self.machine.stack[first..] {
            [a] => meanings.result(opcode, ty, &[a.constant(dag)?]),
            [a, b] => meanings.result(opcode, ty, &[a.constant(dag)?, b.constant(dag)?]),
            [a, b, c] => meanings.result(opcode, ty, &[a.constant(dag)?, b.constant(dag)?, c.constant(dag)?]),
            _ => meanings.result(opcode, ty, &self.constants(dag, first)?),
        };
        result.map(Item::from)
    }

    fn constants(&self, dag: &Dag, first: usize) -> Option<Few<Constant>> {
        self.machine.stack[first..].iter().map(|item| item.constant(dag)).collect()
    }

    #[inline(never)]
    fn build_one(&mut self, dag: &mut Dag, operation: Operation, first: usize) -> Item {
        let Operation { opcode, ty, .. } = operation;
        let properties = self.tables.node(opcode).properties;
        if let [condition, if_set, if_clear] = self.machine.stack[first..]
            && let Some(condition) = condition.constant(dag).filter(|_| opcode == op::SELECT)
        {
            return if condition.bits == 0 { if_clear } else { if_set };
        }
        if properties.contains(Properties::FOLDS)
            && let Some(operands) = self.constants(dag, first)
            && let Some(results) = Meanings::new(self.tables, &self.settings).portable_results(opcode, &[ty], &operands)
        {
            return results[0].into();
        }
        if properties.contains(Properties::LEAF) {
            let number = self.machine.stack.get(first).and_then(|number| number.constant(dag));
            return Item::Node(dag.leaf(opcode, ty, number.map_or(0, |number| number.bits as u64)));
        }
        let operation = self.prepare_node(dag, operation, first);
        Item::Node(match dag.resolve_resize(opcode, ty, &self.machine.nodes) {
            Ok(opcode) => dag.add_node(Operation { opcode, ..operation }, &self.machine.nodes),
            Err(same) => same,
        })
    }

    #[inline(never)]
    fn apply_many(&mut self, dag: &mut Dag, opcode: Opcode, first: usize, may_build: bool) -> bool {
        if may_build {
            let operation = self.prepare_node(dag, Operation::new(opcode, Type::VOID), first);
            let node = dag.add_with_results(operation, &self.machine.yields, &self.machine.nodes);
            self.machine.kept.extend(dag.results(node).map(Item::Node));
            return true;
        }
        let meanings = Meanings::new(self.tables, &self.settings);
        let results =
            self.constants(dag, first).and_then(|operands| meanings.results(opcode, &self.machine.yields, &operands));
        results.map(|results| self.machine.kept.extend(results.into_iter().map(Item::from))).is_some()
    }

    /// Gathers the operands of a new node, and gives a memory access the attributes of the root.
    fn prepare_node(&mut self, dag: &mut Dag, operation: Operation, first: usize) -> Operation {
        let Machine { stack, nodes, .. } = &mut self.machine;
        nodes.clear();
        nodes.extend(stack[first..].iter().map(|item| item.into_node(dag)));
        let root = &dag[self.slots.get(0)];
        let both = self.tables.node(operation.opcode).properties & root.properties;
        if both.contains(Properties::MEM_OPERAND) { operation.with_payload(root.payload) } else { operation }
    }

    fn has_spelling(&mut self, spellings: Run, choice: u128) -> bool {
        if choice >= spellings.len.into() {
            return false;
        }
        let spelling = self.tables.spellings.run(spellings).get(choice as usize);
        if let Some(mut unmet) = self.machine.unmet.take() {
            unmet.extend(self.unmet(spelling.predicates));
            self.machine.unmet = Some(unmet);
            return spelling.exists;
        }
        spelling.exists && self.unmet(spelling.predicates).next().is_none()
    }
}

#[inline]
fn compare_with(fact: Constant, condition: u8, bits: u64) -> bool {
    fact.compares(condition, Constant { ty: fact.ty, bits: bits.into() })
}

/// Attributes, which every access is asked for several of, are read in line.
#[inline(always)]
fn answer(dag: &Dag, query: Query, node: NodeId, root: NodeId) -> Constant {
    match query {
        Query::Attribute { position, size } => attribute(dag, node, position, size),
        _ => work_out(dag, query, node, root),
    }
}

#[inline(always)]
fn attribute(dag: &Dag, node: NodeId, position: u8, size: u8) -> Constant {
    Constant::i32((dag[node].payload >> position & ((1 << size) - 1)) as u32)
}

fn work_out(dag: &Dag, query: Query, node: NodeId, root: NodeId) -> Constant {
    let held = &dag[node];
    match query {
        Query::KnownZero | Query::KnownOne if let Some(Constant { ty, bits }) = dag.constant_value(node) => {
            Constant::new(ty, if query == Query::KnownOne { bits } else { !bits })
        }
        Query::KnownZero => Constant::new(held.ty, dag.known_bits(node).zero.into()),
        Query::KnownOne => Constant::new(held.ty, dag.known_bits(node).one.into()),
        Query::SignBits => Constant::i32(dag.sign_bits(node)),
        Query::DemandedBits => Constant::new(held.ty, dag.demanded_bits(node)),
        Query::HasOneUse => Constant::bool(held.uses == 1 && dag.is_in_loop_of(node, root)),
        Query::NanBitsUnseen => Constant::bool(dag.are_nan_bits_unseen(node)),
        Query::HasFlags { flags } => Constant::bool(held.flags.contains(flags)),
        Query::Attribute { position, size } => attribute(dag, node, position, size),
        Query::HasSibling { opcode } => Constant::bool(dag.has_sibling(node, opcode)),
    }
}
