//! Terms to values: the pattern's unknowns, the facts that guards ask for, and instructions.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::graph::{Expr, Graph, LESS};
use super::nodes::{Call, Side};
use super::typing::Typing;
use super::value::{Lane, Value};
use crate::meaning::Primitive;
use crate::rules::{Rule, Target, TermId, TermKind, Terms};
use crate::table::{Opcode, Properties, Query};
use crate::types::{Flags, Type};

/// Limits on one instance, far above real use. They stop meanings that expand for ever.
const MAX_DEPTH: usize = 32;
const MAX_EXPRESSIONS: usize = 200_000;

/// Why an instance makes no claim that could be proved.
#[derive(Clone, Debug)]
pub(super) struct Unspecified(pub String);

/// What the terms of a frame are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// The rule to prove.
    Rule,
    /// The pattern that defines an instruction. Its guard is told either all about the operands' bits or nothing.
    Definition { knows_bits: bool },
    /// A meaning or a predicate.
    Expression,
}

/// One reading of some terms.
pub(super) struct Frame<'t> {
    terms: &'t Terms,
    typing: Typing,
    role: Role,
    values: FxHashMap<TermId, Vec<Value>>,
    /// The terms that are computed when the rule runs.
    constants: FxHashSet<TermId>,
}

impl<'t> Frame<'t> {
    pub fn new(terms: &'t Terms, typing: Typing, role: Role) -> Self {
        Frame { terms, typing, role, values: FxHashMap::default(), constants: FxHashSet::default() }
    }

    pub fn bind(&mut self, term: TermId, results: Vec<Value>) {
        self.values.insert(term, results);
    }

    /// The results of a term that has been read.
    pub fn results(&self, term: TermId) -> &[Value] {
        &self.values[&term]
    }
}

/// Builds the graph of one instance.
pub(super) struct Translator<'t> {
    pub target: &'t Target,
    rule: &'t Rule,
    pub graph: Graph,
    /// What a counterexample shows: the pattern's unknowns, and the facts and settings that were read.
    pub inputs: Vec<(String, Value)>,
    /// The flags that a matched node may or may not have.
    pub open_flags: Vec<(String, Expr)>,
    /// What is true of the facts.
    pub premises: Vec<Expr>,
    /// The guards of the instructions that the result uses.
    pub obligations: Vec<Expr>,
    pub source_undefined: Expr,
    pub result_undefined: Expr,
    /// The `i1` unknowns that the source may choose.
    pub liberties: Vec<Expr>,
    pub copied_choices: VecDeque<Expr>,
    pub stand_ins: FxHashMap<(Expr, Expr), Expr>,
    pub facts: FxHashMap<(Query, TermId), Expr>,
    settings: FxHashMap<u16, Expr>,
    /// The matched nodes whose unwritten flags can matter. On any other, a flag only excuses the rule from more.
    watched: Vec<TermId>,
    depth: usize,
}

impl<'t> Translator<'t> {
    pub fn new(target: &'t Target, rule: &'t Rule) -> Self {
        Translator {
            target,
            rule,
            graph: Graph::new(),
            inputs: Vec::new(),
            open_flags: Vec::new(),
            premises: Vec::new(),
            obligations: Vec::new(),
            source_undefined: Expr::FALSE,
            result_undefined: Expr::FALSE,
            liberties: Vec::new(),
            copied_choices: VecDeque::new(),
            stand_ins: FxHashMap::default(),
            facts: FxHashMap::default(),
            settings: FxHashMap::default(),
            watched: watched_terms(rule),
            depth: 0,
        }
    }

    /// The results of all of `roots`, one after another.
    pub fn values(&mut self, frame: &mut Frame<'t>, roots: &[TermId]) -> Result<Vec<Value>, Unspecified> {
        if self.depth >= MAX_DEPTH || self.graph.len() >= MAX_EXPRESSIONS {
            return Err(Unspecified(format!("its meaning nests {MAX_DEPTH} deep or has {MAX_EXPRESSIONS} terms")));
        }
        self.depth += 1;
        for term in frame.terms.reachable(roots, |term| term.kind == TermKind::Width) {
            if !frame.values.contains_key(&term) {
                let results = self.term(frame, term)?;
                frame.bind(term, results);
            }
        }
        self.depth -= 1;
        Ok(roots.iter().flat_map(|&root| frame.results(root)).cloned().collect())
    }

    /// The bits of a scalar term.
    pub fn bits(&mut self, frame: &mut Frame<'t>, term: TermId) -> Result<Expr, Unspecified> {
        Ok(self.values(frame, &[term])?[0].bits())
    }

    /// Whether each of some terms holds.
    pub fn guards(&mut self, frame: &mut Frame<'t>, guards: &[TermId]) -> Result<Expr, Unspecified> {
        let guards = self.values(frame, guards)?;
        Ok(self.graph.all(guards.iter().map(Value::bits)))
    }

    /// Whether the settings meet each of some predicates.
    pub fn predicates(&mut self, predicates: &[usize]) -> Result<Expr, Unspecified> {
        predicates.iter().try_fold(Expr::TRUE, |all, &predicate| {
            let condition = &self.target.predicates[predicate].condition;
            let typing = Typing::of(&condition.terms, std::iter::empty()).unwrap_or_default();
            let holds = self.bits(&mut Frame::new(&condition.terms, typing, Role::Expression), condition.holds)?;
            Ok(self.graph.and(all, holds))
        })
    }

    fn term(&mut self, frame: &mut Frame<'t>, id: TermId) -> Result<Vec<Value>, Unspecified> {
        let term = &frame.terms[id];
        let (types, ty) = (frame.typing.results(frame.terms, id), frame.typing.first(frame.terms, id));
        if types.contains(&Type::VOID) {
            return Err(Unspecified("it has a value with no type".to_owned()));
        }
        let is_constant = match term.kind {
            _ if term.is_matched => term.is_literal_or_imm(),
            TermKind::Node { .. } | TermKind::ResultOf(_) => {
                term.operands.iter().all(|term| frame.constants.contains(term))
            }
            kind => !matches!(kind, TermKind::Instruction(_)),
        };
        frame.constants.extend(is_constant.then_some(id));
        let operands = || term.operands.iter().flat_map(|&operand| frame.results(operand)).cloned().collect::<Vec<_>>();
        let bits = match term.kind {
            TermKind::Any | TermKind::IMM => return Ok(vec![self.input(frame, id, ty)]),
            TermKind::Node { opcode, .. } if term.is_matched && self.is_fixed_leaf(opcode) => {
                return Ok(vec![self.input(frame, id, ty)]);
            }
            TermKind::Rest => return Err(Unspecified("it has any number of operands".to_owned())),
            TermKind::ResultOf(index) => return Ok(vec![frame.results(term.operands[0])[index].clone()]),
            TermKind::Instruction(instruction) => return self.instruction(instruction, &types, &operands()),
            TermKind::Node { opcode, flags, same_flags } => {
                let side = match frame.role {
                    Role::Rule if term.is_matched => Side::Source,
                    Role::Rule if !is_constant => Side::Result,
                    Role::Definition { .. } if term.is_matched => Side::Result,
                    _ => Side::Expression,
                };
                let flags_of = match (frame.role, side) {
                    (Role::Rule, Side::Source) => self.watched.contains(&id).then_some(id),
                    (Role::Rule, Side::Result) => same_flags.then_some(self.rule.source),
                    _ => None,
                };
                let flags = if side == Side::Expression { Flags::empty() } else { flags };
                return self.node(&Call { opcode, side, flags, flags_of, types, operands: operands() });
            }
            TermKind::Integer(value) => self.graph.integer(ty.lane(), value.into()),
            TermKind::Float(bits) => self.graph.float(ty.lane(), f64::from_bits(bits)),
            TermKind::Width => self.graph.constant(ty, frame.typing.first(frame.terms, term.operands[0]).bits().into()),
            TermKind::Setting(setting) => self.setting(setting),
            TermKind::HasSpelling(modifier) => self.has_spelling(modifier, operands()[0].bits())?,
            TermKind::Query(query) => {
                let (subject, value) = (term.operands[0], &operands()[0]);
                match frame.role {
                    Role::Rule => self.fact(query, subject, value, ty),
                    Role::Definition { knows_bits } => {
                        self.kindest_fact(query, written_flags(frame.terms, subject), value, ty, knows_bits)
                    }
                    Role::Expression => return Err(Unspecified("a meaning in it asks about a node".to_owned())),
                }
            }
        };
        Ok(vec![Value::splat(ty, bits)])
    }

    /// Whether a node is a leaf that has some one value, as a symbol does and `undef` does not.
    fn is_fixed_leaf(&self, opcode: Opcode) -> bool {
        let node = self.target.node(opcode);
        node.properties.contains(Properties::LEAF) && node.origin.name != "undef"
    }

    fn input(&mut self, frame: &Frame, term: TermId, ty: Type) -> Value {
        let may_be_poison = frame.terms[term].kind == TermKind::Any;
        let mut lane = |_| {
            let is_poison = if may_be_poison { self.graph.unknown(Type::I1) } else { Expr::FALSE };
            let bits = self.graph.unknown(ty.lane());
            // Under poison these bits are arbitrary already.
            self.stand_ins.insert((bits, is_poison), bits);
            Lane::new(bits, is_poison)
        };
        let value = Value { ty, lanes: (0..ty.lanes()).map(&mut lane).collect() };
        if frame.role == Role::Rule {
            self.inputs.push((self.name(term), value.clone()));
        }
        value
    }

    /// What a counterexample calls a matched term.
    pub fn name(&self, term: TermId) -> String {
        match (&self.rule.terms[term].name, self.rule.terms[term].opcode()) {
            (Some(name), _) => format!("${name}"),
            _ if term == self.rule.source => "root".to_owned(),
            (None, Some(opcode)) => format!("the {}", self.target.node(opcode).origin.name),
            (None, None) => "an unnamed operand".to_owned(),
        }
    }

    fn setting(&mut self, setting: u16) -> Expr {
        *self.settings.entry(setting).or_insert_with(|| {
            let value = self.graph.unknown(Type::I32);
            self.inputs.push((self.target.settings[usize::from(setting)].clone(), Value::splat(Type::I32, value)));
            value
        })
    }

    fn has_spelling(&mut self, modifier: usize, operand: Expr) -> Result<Expr, Unspecified> {
        let operand = self.graph.reinterpret(operand, Type::I128);
        let spellings = (0..).zip(&self.target.operands[modifier].spellings);
        spellings.filter(|(_, spelling)| spelling.text.is_some()).try_fold(Expr::FALSE, |any, (index, spelling)| {
            let (is_it, is_available) = (self.graph.has_bits(operand, index), self.predicates(&spelling.needs)?);
            let is_spelled = self.graph.and(is_it, is_available);
            Ok(self.graph.or(any, is_spelled))
        })
    }

    /// Whether a node has all of `wanted`, given those that are written on it and the matched node whose others it has.
    pub fn has_flags(&mut self, written: Flags, flags_of: Option<TermId>, wanted: Flags) -> Expr {
        let written = written | flags_of.map_or(Flags::empty(), |term| written_flags(&self.rule.terms, term));
        wanted.difference(written).iter_names().fold(Expr::TRUE, |all, (name, flags)| {
            let Some(term) = flags_of else { return Expr::FALSE };
            let label = format!("({} {})", name.to_lowercase(), self.name(term));
            let has_it = *self.facts.entry((Query::HasFlags { flags }, term)).or_insert_with(|| {
                let has_it = self.graph.unknown(Type::I1);
                self.open_flags.push((label, has_it));
                has_it
            });
            self.graph.and(all, has_it)
        })
    }

    /// Any answer to a query that is true of its subject. Of poison, anything is.
    fn fact(&mut self, query: Query, subject: TermId, value: &Value, ty: Type) -> Expr {
        if let Query::HasFlags { flags } = query {
            return self.has_flags(Flags::empty(), Some(subject), flags);
        }
        if let Some(&known) = self.facts.get(&(query, subject)) {
            return known;
        }
        let graph = &mut self.graph;
        let (lane, free) = (value.bitcast(graph, Type::int(value.ty.bits())).lane(0), graph.unknown(ty));
        let (name, fact) = match query {
            Query::KnownZero | Query::KnownOne => {
                let is_zero = query == Query::KnownZero;
                let most = if is_zero { graph.not(lane.bits) } else { lane.bits };
                let some = graph.and(free, most);
                (if is_zero { "known_zero" } else { "known_one" }, graph.select(lane.is_poison, free, some))
            }
            Query::SignBits => {
                let [one, width] = [1, value.ty.bits()].map(|number| graph.constant(ty, number.into()));
                let copies = graph.binary(Primitive::Sub, free, one);
                let raised = graph.binary(Primitive::Shl, lane.bits, copies);
                let restored = graph.binary(Primitive::Sra, raised, copies);
                let is_true = graph.same_bits(restored, lane.bits);
                self.premises.extend([graph.compare(copies, LESS, width), graph.or(lane.is_poison, is_true)]);
                ("sign_bits", free)
            }
            Query::DemandedBits => ("demanded_bits", free),
            Query::NanBitsUnseen => ("nan_bits_unseen", free),
            Query::HasOneUse => ("has_one_use", free),
            Query::HasSibling { .. } => ("has_sibling", free),
            _ => ("attribute", free),
        };
        self.inputs.push((format!("({name} {})", self.name(subject)), Value::splat(ty, fact)));
        self.facts.insert((query, subject), fact);
        fact
    }

    /// The answer to a query in an instruction's own guard. The instruction is its pattern wherever some true answers
    /// meet that guard, so a guard on cost asks nothing of a `Pat`.
    fn kindest_fact(&mut self, query: Query, flags: Flags, value: &Value, ty: Type, knows_bits: bool) -> Expr {
        let graph = &mut self.graph;
        let bits = value.bitcast(graph, Type::int(value.ty.bits())).bits();
        match query {
            Query::KnownZero if knows_bits => graph.not(bits),
            Query::KnownOne if knows_bits => bits,
            Query::SignBits if knows_bits => {
                let signs = graph.shift(Primitive::Sra, bits, value.ty.bits() - 1);
                let others = graph.binary(Primitive::Xor, bits, signs);
                let count = graph.apply(Primitive::Ctlz, graph.ty(others), &[others]);
                graph.reinterpret(count, ty)
            }
            Query::KnownZero | Query::KnownOne => graph.constant(ty, 0),
            Query::SignBits => graph.constant(ty, 1),
            Query::HasFlags { flags: wanted } => self.has_flags(flags, None, wanted),
            Query::Attribute { .. } => self.fact(query, self.rule.source, value, ty),
            _ => graph.integer(ty, -1),
        }
    }

    /// The outputs of an instruction. Hardware has no poison: it is arbitrary bits, in an input as in an output.
    fn instruction(&mut self, id: usize, types: &[Type], inputs: &[Value]) -> Result<Vec<Value>, Unspecified> {
        let inputs: Vec<_> = inputs.iter().map(|input| input.map(|lane| self.freeze(lane))).collect();
        let is_move = self.target.classes.iter().any(|class| class.copy == Some(id));
        let outputs = match (&*inputs, types) {
            ([input], [ty]) if is_move && input.ty.bits() == ty.bits() => inputs,
            _ => self.defined_outputs(id, types, &inputs)?,
        };
        let frozen: Vec<_> = outputs.iter().map(|output| output.map(|lane| self.freeze(lane))).collect();
        Ok(frozen.iter().zip(types).map(|(output, &ty)| output.bitcast(&mut self.graph, ty)).collect())
    }

    fn defined_outputs(&mut self, id: usize, types: &[Type], inputs: &[Value]) -> Result<Vec<Value>, Unspecified> {
        let name = &self.target.instructions[id].origin.name;
        let wanted: Vec<_> = types.iter().copied().chain(inputs.iter().map(|input| input.ty)).collect();
        let (rule, operands, typing) =
            definition(self.target, id, &wanted).ok_or_else(|| Unspecified(format!("`{name}` has no pattern")))?;
        if let Some(reason) = &rule.inexact {
            return Err(Unspecified(format!("`{name}` is inexact: {reason}")));
        }
        let mut frame = Frame::new(&rule.terms, typing, Role::Definition { knows_bits: true });
        let inputs = operands.iter().zip(inputs);
        let inputs: Vec<_> = inputs
            .map(|(&term, input)| (term, input.bitcast(&mut self.graph, frame.typing.first(&rule.terms, term))))
            .collect();
        let (bound, defaults): (Vec<_>, Vec<_>) =
            inputs.into_iter().partition(|(term, _)| rule.terms[*term].is_matched);
        bound.into_iter().for_each(|(term, input)| frame.bind(term, vec![input]));
        let outputs = self.values(&mut frame, &[rule.source])?;

        let role = Role::Definition { knows_bits: false };
        let mut ignorant =
            Frame { values: frame.values.clone(), ..Frame::new(&rule.terms, frame.typing.clone(), role) };
        let either = [self.guards(&mut frame, &rule.guards)?, self.guards(&mut ignorant, &rule.guards)?];
        self.obligations.push(self.graph.any(either));
        for (term, input) in defaults {
            let default = self.bits(&mut frame, term)?;
            self.obligations.push(self.graph.same_bits(default, input.bits()));
        }
        let asked = rule.terms.computed(&rule.guards);
        let loses_nan_bits = asked.iter().any(|&term| rule.terms[term].kind == TermKind::Query(Query::NanBitsUnseen));
        Ok(outputs
            .iter()
            .map(|output| output.map(|lane| if loses_nan_bits { self.with_any_nan(lane) } else { lane }))
            .collect())
    }
}

/// The defining pattern of an instruction whose outputs and inputs have the sizes of `wanted`, and most of its types.
/// It comes with the term of each input.
fn definition<'t>(target: &'t Target, id: usize, wanted: &[Type]) -> Option<(&'t Rule, &'t [TermId], Typing)> {
    let mut candidates = Vec::new();
    for rule in target.instructions[id].defining_rules.iter().map(|&rule| &target.rules[rule]) {
        let terms = &rule.terms;
        let operands = &*terms[terms.ids().find(|&term| terms[term].kind == TermKind::Instruction(id))?].operands;
        for typing in Typing::all(terms, rule.source)? {
            let mut types = typing.results(terms, rule.source);
            types.extend(operands.iter().map(|&operand| typing.first(terms, operand)));
            if types.iter().map(|ty| ty.bits()).eq(wanted.iter().map(|ty| ty.bits())) {
                let changed = types.iter().zip(wanted).filter(|(ty, wanted)| ty != wanted).count();
                candidates.push((changed, (rule, operands, typing)));
            }
        }
    }
    candidates.into_iter().min_by_key(|&(changed, _)| changed).map(|(_, definition)| definition)
}

fn written_flags(terms: &Terms, term: TermId) -> Flags {
    if let TermKind::Node { flags, .. } = terms[term].kind { flags } else { Flags::empty() }
}

/// The matched terms whose flags the rule tests or copies, and those that its result keeps.
fn watched_terms(rule: &Rule) -> Vec<TermId> {
    let terms = &rule.terms;
    let mut watched = terms.reachable(&rule.results, |term| matches!(term.kind, TermKind::Width | TermKind::Query(_)));
    watched.extend(terms.ids().filter_map(|term| match terms[term].kind {
        TermKind::Query(Query::HasFlags { .. }) => Some(terms[term].operands[0]),
        TermKind::Node { same_flags: true, .. } => Some(rule.source),
        _ => None,
    }));
    watched
}
