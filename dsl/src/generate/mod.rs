//! Typed rules to tables.

mod actions;
mod pieces;
mod pool;
mod sequence;
mod tree;
mod trial;

use std::path::Path;

use rustc_hash::FxHashMap;

use crate::diagnostic::Diagnostic;
use crate::meaning::Primitive;
use crate::rules::{Condition, Instruction, Node, OperandClass, Origin, Rule, Target, TermKind};
use crate::source::Sources;
use crate::table::{
    Action, CallableEntry, ClassEntry, InstructionEntry, NO_INSTRUCTION, NodeEntry, Opcode, OperandEntry,
    PredicateEntry, Properties, RuleEntry, RuleKind, Run, SpellingEntry, Step, SupportEntry, TEXT_PADDING, TableWriter,
    Test, hash_of_name,
};
use crate::types::TypeSet;
use actions::Frame;
use pool::Pool;
pub use trial::Trial;

/// The bytes that [`Tables::new`](crate::table::Tables::new) reads. A rule's number there is its index in `target`,
/// and its file is named as seen from `folder`. They hold the trials of the rules that are `tried`. Fails on a rule
/// that is too large for the format.
pub fn generate(
    target: &Target,
    sources: &Sources,
    folder: Option<&Path>,
    tried: &[usize],
) -> Result<(Vec<u8>, Vec<Trial>), Vec<Diagnostic>> {
    let mut generator = Generator {
        target,
        out: TableWriter::default(),
        text: Pool::default(),
        indices: Pool::default(),
        actions: Pool::default(),
        spellings: Vec::new(),
        faults: Vec::new(),
    };
    generator.out.steps.push(Step { test: Test::Fail, otherwise: 0 });
    generator.actions.add(&[Action::Return]);
    generator.subtarget();
    generator.spellings();
    let rules = RulesByRoot::new(target);
    generator.operands(&rules);
    target.instructions.iter().for_each(|instruction| generator.instruction(instruction));
    generator.nodes(&rules);
    target.rules.iter().for_each(|rule| generator.rule(rule, sources, folder));
    let trials = tried.iter().flat_map(|&rule| generator.trials(rule)).collect();

    let Generator { mut out, text, indices, actions, faults, .. } = generator;
    (out.text, out.indices, out.actions) = (text.finish(), indices.finish(), actions.finish());
    out.text.extend([0; TEXT_PADDING]);
    if faults.is_empty() { Ok((out.finish(), trials)) } else { Err(faults) }
}

/// The numbers of the rules, best first, under the opcode of their root or the form that they select.
struct RulesByRoot {
    nodes: FxHashMap<Opcode, Vec<usize>>,
    forms: Vec<usize>,
}

impl RulesByRoot {
    fn new(target: &Target) -> Self {
        let mut rules = RulesByRoot { nodes: FxHashMap::default(), forms: Vec::new() };
        for id in target.rules_best_first() {
            let rule = &target.rules[id];
            match rule.terms[rule.source].opcode() {
                Some(opcode) if rule.kind != RuleKind::Form => rules.nodes.entry(opcode).or_default().push(id),
                _ => rules.forms.push(id),
            }
        }
        rules
    }
}

struct Generator<'a> {
    target: &'a Target,
    out: TableWriter,
    text: Pool<u8>,
    indices: Pool<u16>,
    actions: Pool<Action>,
    /// The spellings of each operand class.
    spellings: Vec<Run>,
    faults: Vec<Diagnostic>,
}

impl Generator<'_> {
    fn text(&mut self, text: &str) -> Run {
        self.text.add(&text.as_bytes()[..text.floor_char_boundary(u16::MAX.into())])
    }

    fn indices(&mut self, indices: impl IntoIterator<Item = usize>) -> Run {
        self.indices.add(&indices.into_iter().map(|index| index as u16).collect::<Vec<_>>())
    }

    fn condition(&mut self, condition: &Condition) -> u32 {
        let frame = Frame::new(&condition.terms, condition.subject.into_iter());
        self.code(&frame, &[condition.holds])
    }

    fn subtarget(&mut self) {
        let target = self.target;
        self.out.settings = target.settings.iter().map(|name| self.text(name)).collect();
        for predicate in &target.predicates {
            let (name, description) = (self.text(&predicate.origin.name), self.text(&predicate.description));
            let condition = self.condition(&predicate.condition);
            self.out.predicates.push(PredicateEntry { condition, name, description });
        }
        for class in &target.classes {
            let (prefix, name) = (self.text(&class.prefix), self.text(&class.origin.name));
            let prefix_start = class.prefix.bytes().take(4).rfold(0, |later, byte| later << 8 | u32::from(byte));
            let copy = instruction_id(class.copy);
            self.out.classes.push(ClassEntry { types: class.types, copy, prefix, prefix_start, name });
        }
    }

    fn spellings(&mut self) {
        for class in &self.target.operands {
            let entries = class.spellings.iter().map(|spelling| SpellingEntry {
                text: self.text(spelling.text.as_deref().unwrap_or_default()),
                exists: spelling.text.is_some(),
                predicates: self.indices(spelling.needs.iter().copied()),
            });
            let entries: Vec<_> = entries.collect();
            self.spellings.push(pool::append(&mut self.out.spellings, entries));
        }
    }

    fn operands(&mut self, rules: &RulesByRoot) {
        let target = self.target;
        for class in &target.operands {
            let is_form =
                |&rule: &usize| target.rules[rule].instruction.is_some_and(|form| class.forms.contains(&form));
            let entry = OperandEntry {
                takes_register: class.takes_register,
                takes_constant: class.leaves.contains(&Primitive::Imm.opcode()),
                leaves: self.indices(class.leaves.iter().map(|leaf| leaf.0.into())),
                fits: class.fits.as_ref().map_or(0, |fits| self.condition(fits)),
                free: class.free.as_ref().map_or(0, |free| self.condition(free)),
                mirrored: self.indices(class.mirrored.iter().copied()),
                forms: self.matcher(rules.forms.iter().copied().filter(is_form), None),
            };
            self.out.operands.push(entry);
        }
    }

    fn instruction(&mut self, instruction: &Instruction) {
        let (pieces, classes) = (self.pieces(instruction), &self.target.operands);
        let inputs_that = |takes: &dyn Fn(&OperandClass) -> bool| {
            let first = instruction.inputs.iter().take(u16::BITS as usize).map(|input| &classes[input.class]);
            first.rfold(0, |later, class| later << 1 | u16::from(class.forms.is_empty() && takes(class)))
        };
        let entry = InstructionEntry {
            pieces: pool::append(&mut self.out.pieces, pieces),
            inputs: self.indices(instruction.inputs.iter().map(|input| input.class)),
            predicates: self.indices(instruction.predicates.iter().copied()),
            long_form: instruction_id(instruction.long_form),
            max_in_place: instruction.max_in_place,
            is_commutable: instruction.is_commutable,
            takes_any_register: inputs_that(&|class| class.takes_register),
            takes_any_constant: inputs_that(&|class| {
                // An operand that takes nothing else has had its condition tested by the rule.
                let is_unlimited = !class.takes_register || class.fits.is_none() && instruction.max_in_place == u8::MAX;
                class.leaves.contains(&Primitive::Imm.opcode()) && is_unlimited
            }),
            is_one_statement: pieces::is_one_statement(instruction),
            name: self.text(&instruction.origin.name),
        };
        self.out.instructions.push(entry);
    }

    fn nodes(&mut self, rules: &RulesByRoot) {
        let target = self.target;
        for (opcode, node) in (0..).map(Opcode).zip(&target.nodes) {
            let entry = self.node(node, rules.nodes.get(&opcode).map_or(&[], Vec::as_slice));
            self.out.nodes.push(entry);
            if node.spelling.starts_with("llvm.") || node.signature.is_some() {
                self.out.callable.push(CallableEntry { hash: hash_of_name(&node.spelling), opcode });
            }
        }
        // An extra intrinsic comes before a built-in one of the same name, so that it is the one that is called.
        self.out.callable.sort_by_key(|entry| (entry.hash, !target.node(entry.opcode).origin.is_extra));
    }

    fn node(&mut self, node: &Node, rules: &[usize]) -> NodeEntry {
        let target = self.target;
        let of_kind =
            |wanted: fn(RuleKind) -> bool| rules.iter().copied().filter(move |&rule| wanted(target.rules[rule].kind));
        let mut properties = node.properties;
        let mut late = of_kind(|kind| matches!(kind, RuleKind::Combine { before_legalize: false, .. }));
        properties.set(Properties::COMBINES_LATE, late.next().is_some());
        let meaning =
            node.semantics.as_ref().filter(|semantics| !semantics.meaning.is_empty()).map_or(0, |semantics| {
                let terms = &semantics.terms;
                properties.set(Properties::FOLDS_BY_LANE, !terms.type_set(semantics.root).intersects(TypeSet::PACKED));
                let slots = std::iter::once(semantics.root).chain(terms[semantics.root].operands.iter().copied());
                self.code(&Frame::new(terms, slots), &semantics.meaning)
            });
        let signature = node.signature.as_deref().unwrap_or_default();
        let (results, parameters) = signature.split_at(node.profile.results.unwrap_or(0).min(signature.len()));
        let supports: Vec<_> = of_kind(|kind| matches!(kind, RuleKind::Legalize | RuleKind::Select))
            .filter_map(|rule| self.support(&target.rules[rule]))
            .collect();
        let legalized = |types: fn(&Rule) -> TypeSet| {
            of_kind(|kind| kind == RuleKind::Legalize)
                .fold(TypeSet::EMPTY, |all, rule| all | types(&target.rules[rule]))
        };
        let arity = node.profile.operands;
        NodeEntry {
            properties,
            combine: self.matcher(of_kind(|kind| matches!(kind, RuleKind::Combine { .. })), arity),
            legalize: self.matcher(of_kind(|kind| kind == RuleKind::Legalize), arity),
            select: self.matcher(of_kind(|kind| kind == RuleKind::Select), arity),
            legalized_results: legalized(result_types),
            legalized_operands: legalized(first_operand_types),
            meaning,
            result_bits: node.result_bits,
            name: self.text(&node.origin.name),
            spelling: self.text(&node.spelling),
            is_intrinsic: node.signature.is_some(),
            results: pool::append(&mut self.out.signatures, results.iter().copied()),
            parameters: pool::append(&mut self.out.signatures, parameters.iter().copied()),
            limits: self.text(&node.limits),
            supports: pool::append(&mut self.out.supports, supports),
        }
    }

    /// What a rule takes, if it asks nothing of its root's flags and operands but that some be leaves.
    fn support(&mut self, rule: &Rule) -> Option<SupportEntry> {
        let (terms, root) = (&rule.terms, &rule.terms[rule.source]);
        let is_plain = root.opcode().map(TermKind::node) == Some(root.kind)
            && root.operands.iter().all(|&operand| match terms[operand].kind {
                TermKind::Node { opcode, .. } => self.target.node(opcode).properties.contains(Properties::LEAF),
                kind => matches!(kind, TermKind::Any | TermKind::Rest),
            });
        is_plain.then(|| SupportEntry {
            result: result_types(rule),
            first_operand: first_operand_types(rule),
            predicates: self.indices(rule.predicates.iter().copied()),
        })
    }

    fn rule(&mut self, rule: &Rule, sources: &Sources, folder: Option<&Path>) {
        // A multiclass of another file says less about a rule than the `defm` that used it.
        let Origin { span, defms, .. } = &rule.origin;
        let defm = defms.last().filter(|&&defm| sources.file(defm) != sources.file(*span));
        let location = sources.location(*defm.unwrap_or(span));
        let file = folder.and_then(|folder| Path::new(location.file).strip_prefix(folder).ok()?.to_str());
        let entry = RuleEntry {
            name: self.text(&rule.origin.name),
            file: self.text(file.unwrap_or(location.file)),
            line: location.line as u32,
            kind: rule.kind,
            predicates: self.indices(rule.predicates.iter().copied()),
        };
        self.out.rules.push(entry);
    }

    /// The first step of a matcher for rules that are listed best first. `arity` is that of their common root.
    fn matcher(&mut self, rules: impl Iterator<Item = usize>, arity: Option<usize>) -> u32 {
        let sequences: Vec<_> = rules.flat_map(|rule| self.sequences(rule)).map(|(_, tests)| tests).collect();
        tree::factor(&sequences, arity, &mut self.out)
    }
}

fn result_types(rule: &Rule) -> TypeSet {
    rule.terms.type_set(rule.source)
}

/// The operands of a commutative root have one type, so this holds in either order.
fn first_operand_types(rule: &Rule) -> TypeSet {
    let first = rule.terms[rule.source].operands.first().filter(|&&first| rule.terms[first].kind != TermKind::Rest);
    first.map_or(TypeSet::ALL, |&first| rule.terms.type_set(first))
}

fn instruction_id(instruction: Option<usize>) -> u16 {
    instruction.map_or(NO_INSTRUCTION, |id| id as u16)
}
