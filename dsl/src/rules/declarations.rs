//! Reads what rules refer to: nodes with their meanings, settings and predicates.

use super::elaborate::{Elaborator, Scope};
use super::{Condition, Node, Outcome, Predicate, Profile, Reader, Semantics, TermKind, fault, records_in};
use crate::meaning::Primitive;
use crate::source::Span;
use crate::table::{Opcode, PointerKind, Properties, SignatureEntry};
use crate::tablegen::{Dag, Record, Value};
use crate::types::{Flags, Relation, Type, TypeSet};

/// The types that a `ValueType` or an `AnyOf` stands for.
pub(super) fn types_of(record: Record) -> TypeSet {
    let of_value_type = |ty: Record| TypeSet::of(Type(ty.int("Code").unwrap_or(0) as u16));
    match record.list("Types") {
        Some(types) => types.records().fold(TypeSet::EMPTY, |set, ty| set | of_value_type(ty)),
        None if record.is_a("ValueType") => of_value_type(record),
        None => TypeSet::ALL,
    }
}

/// The operand that a record stands for, and how many times.
pub(super) fn repetition(record: Record) -> (Record, usize) {
    match record.record("Element") {
        Some(element) => (element, record.int("Count").unwrap_or(0).clamp(0, crate::table::SLOTS as i64) as usize),
        None => (record, 1),
    }
}

pub(super) fn flag(record: Record) -> Flags {
    Flags::from_bits_truncate(1u16.unbounded_shl(record.int("Position").unwrap_or(0) as u32))
}

/// Whether an operand is a constant and nothing else.
pub(super) fn is_immediate(operand: Record) -> bool {
    let only_imm = || records_in(operand, "Leaves").map(Record::name).eq(["imm"]);
    operand.is_a("Modifier") || operand.int("TakesRegister") == Some(0) && only_imm()
}

impl<'r> Reader<'r> {
    pub(super) fn read_nodes(&mut self) {
        let primitives: Vec<_> = Primitive::ALL.iter().filter_map(|(_, name)| self.records.get(name)).collect();
        let others = self.records.derived_from("SDNode").filter(|node| !primitives.contains(node));
        for record in primitives.iter().copied().chain(others) {
            let node = self.read_node(record);
            if let Some(node) = self.report(record, node) {
                self.ids.opcodes.insert(record.id(), Opcode(self.target.nodes.len() as u16));
                self.target.nodes.push(node);
            }
        }
    }

    fn read_node(&self, record: Record) -> Outcome<Node> {
        if self.target.nodes.len() >= usize::from(u16::MAX) {
            return fault(record.span(), format!("a target can have at most {} nodes", u16::MAX));
        }
        let (profile, signature) = match record.record("TypeProfile") {
            Some(profile) => (read_profile(profile)?, None),
            None if record.is_a("Intrinsic") => read_signature(record),
            None => return fault(record.span(), format!("`{}` has no type profile", record.name())),
        };
        let mut properties = read_properties(record);
        let is_primitive = self.target.nodes.len() < Primitive::ALL.len();
        let has_value = is_primitive || record.dag("Meaning").is_some();
        properties.set(Properties::FOLDS, has_value && !properties.intersects(Properties::CHAINED | Properties::LEAF));
        Ok(Node {
            origin: self.origin(record),
            spelling: record.string("Spelling").unwrap_or_default().to_owned(),
            properties,
            profile,
            signature,
            limits: read_limits(record),
            result_bits: record.int("ResultBits").unwrap_or(0).clamp(0, 128) as u8,
            semantics: None,
        })
    }

    pub(super) fn read_semantics(&mut self) {
        for record in self.records.derived_from("SDNode") {
            let has_any = ["Meaning", "Poison", "Undefined"].iter().any(|field| record.dag(field).is_some())
                || ["Promises", "Choices"].iter().any(|field| record.list(field).is_some_and(|list| !list.is_empty()));
            if let Some(&opcode) = self.ids.opcodes.get(&record.id()).filter(|_| has_any) {
                let semantics = self.semantics(record, opcode);
                self.target.nodes[usize::from(opcode.0)].semantics = self.report(record, semantics);
            }
        }
    }

    fn semantics(&self, record: Record<'r>, opcode: Opcode) -> Outcome<Semantics> {
        const NAMES: [&str; 12] = ["a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l"];
        let Some(names) = self.target.node(opcode).profile.operands.and_then(|count| NAMES.get(..count)) else {
            return fault(record.span(), format!("a node with a meaning takes at most {} operands", NAMES.len()));
        };
        let mut elaborator = Elaborator::new(self);
        let mut scope = Scope { operation: Some(opcode), ..Scope::default() };
        let root = elaborator.unknown_node(opcode, names, record.span(), &mut scope)?;
        let meaning = match record.dag("Meaning") {
            Some(meaning) => elaborator.replacement(meaning, &mut scope, Relation::Same)?,
            None => Vec::new(),
        };
        let mut choices = Vec::new();
        for choice in record.list("Choices").into_iter().flat_map(|list| list.iter().filter_map(Value::as_dag)) {
            let [result] = *elaborator.replacement(choice, &mut scope, Relation::Same)? else {
                return fault(choice.span(), "only a node with one result can have `Choices`");
            };
            choices.push(result);
        }
        let mut condition = |dag: Option<Dag<'r>>| dag.map(|dag| elaborator.condition(dag, &mut scope)).transpose();
        let (poison, undefined) = (condition(record.dag("Poison"))?, condition(record.dag("Undefined"))?);
        let mut promises = Vec::new();
        for promise in records_in(record, "Promises") {
            promises.extend(promise.record("Flag").map(flag).zip(condition(promise.dag("Holds"))?));
        }
        let values = [&*meaning, &*choices].concat();
        elaborator.check_computable(&values)?;
        if elaborator.terms.reachable(&values, |term| term.is_matched || term.kind == TermKind::Width).contains(&root) {
            return fault(record.span(), format!("the meaning of `{}` cannot mention its own result", record.name()));
        }
        Ok(Semantics { terms: elaborator.finish()?, root, meaning, choices, poison, undefined, promises })
    }

    pub(super) fn read_settings_and_predicates(&mut self) {
        for record in self.records.derived_from("Setting") {
            self.ids.settings.insert(record.id(), self.target.settings.len() as u16);
            self.target.settings.push(record.name().to_owned());
        }
        for record in self.records.derived_from("Predicate") {
            let condition = match record.dag("Condition") {
                Some(condition) => self.condition(condition, None),
                None => fault(record.span(), "a predicate needs a condition"),
            };
            if let Some(condition) = self.report(record, condition) {
                let description = record.string("Description").unwrap_or_default().to_owned();
                self.ids.predicates.insert(record.id(), self.target.predicates.len());
                let mut origin = self.origin(record);
                origin.name = record.instance().unwrap_or(origin.name);
                self.target.predicates.push(Predicate { origin, description, condition });
            }
        }
    }

    /// An expression over settings and, if it is given types, a constant `self`.
    pub(super) fn condition(&self, dag: Dag<'r>, subject: Option<TypeSet>) -> Outcome<Condition> {
        let mut elaborator = Elaborator::new(self);
        let subject = subject.map(|types| elaborator.unknown(TermKind::IMM, types, dag.span()));
        let holds = elaborator.condition(dag, &mut Scope { subject, ..Scope::default() })?;
        Ok(Condition { terms: elaborator.finish()?, subject, holds })
    }
}

fn read_properties(node: Record) -> Properties {
    let listed = records_in(node, "Properties");
    let mut properties = Properties::empty();
    for property in listed.clone() {
        properties |= match property.name() {
            "SDNPCommutative" => Properties::COMMUTATIVE,
            "SDNPMayLoad" | "IntrReadMem" => Properties::MAY_LOAD,
            "SDNPMayStore" => Properties::MAY_STORE,
            "SDNPSideEffect" => Properties::SIDE_EFFECT,
            "SDNPConvergent" => Properties::CONVERGENT,
            "SDNPMemOperand" => Properties::MEM_OPERAND,
            "SDNPTerminator" => Properties::TERMINATOR,
            "SDNPLeaf" => Properties::LEAF,
            "SDNPVerbatim" => Properties::VERBATIM,
            "SDNPIgnoresNaNBits" => Properties::IGNORES_NAN_BITS,
            _ => Properties::empty(),
        };
    }
    if node.is_a("Intrinsic") && !listed.map(Record::name).any(|name| matches!(name, "IntrNoMem" | "IntrReadMem")) {
        properties |= Properties::MAY_LOAD | Properties::MAY_STORE | Properties::SIDE_EFFECT;
    }
    properties
}

fn read_profile(record: Record) -> Outcome<Profile> {
    let count = |record: Record, field| record.int(field).and_then(|count| usize::try_from(count).ok());
    let mut profile =
        Profile { results: count(record, "NumResults"), operands: count(record, "NumOperands"), ..Profile::default() };
    for constraint in records_in(record, "Constraints") {
        let position = count(constraint, "Position").unwrap_or(usize::MAX);
        match constraint.string("Relation") {
            None => profile.sets.push((position, types_of(constraint))),
            Some(name) => {
                let other = count(constraint, "Other").unwrap_or(usize::MAX);
                profile.relations.push((relation(name, constraint.span())?, position, other));
            }
        }
    }
    Ok(profile)
}

fn relation(name: &str, span: Span) -> Outcome<Relation> {
    Ok(match name {
        "same" => Relation::Same,
        "same size" => Relation::SameSize,
        "same lanes" => Relation::SameLanes,
        "smaller" => Relation::Smaller,
        "element" => Relation::Element,
        "half" => Relation::Half,
        _ => return fault(span, format!("`{name}` is not a relation between types")),
    })
}

fn read_signature(intrinsic: Record) -> (Profile, Option<Vec<SignatureEntry>>) {
    let entries = |operand_list, type_list| -> Vec<SignatureEntry> {
        let written = intrinsic.dag(operand_list).into_iter().flat_map(|list| list.arguments());
        let operands = records_in(intrinsic, type_list).chain(written.filter_map(|operand| operand.value.as_record()));
        operands
            .map(repetition)
            .flat_map(|(operand, count)| std::iter::repeat_n(signature_entry(operand), count))
            .collect()
    };
    let (mut signature, parameters) = (entries("OutOperandList", "RetTypes"), entries("InOperandList", "ParamTypes"));
    let (results, operands) = (Some(signature.len()), Some(parameters.len()));
    signature.extend(parameters);
    let sets = signature.iter().map(|entry| entry.types).enumerate().collect();
    (Profile { results, operands, sets, relations: Vec::new() }, Some(signature))
}

fn read_limits(intrinsic: Record) -> String {
    let inputs = intrinsic.dag("InOperandList").into_iter().flat_map(Dag::arguments);
    let limits = inputs.filter_map(|input| {
        let limit = input.value.as_record()?.string("Limit").filter(|limit| !limit.is_empty())?;
        Some(format!("`{}` must be {limit}", input.name?))
    });
    limits.collect::<Vec<_>>().join(", and ")
}

fn signature_entry(operand: Record) -> SignatureEntry {
    let pointer = match operand.int("AddressSpace").map(u8::try_from) {
        None => PointerKind::None,
        Some(Ok(space)) => PointerKind::In { space },
        Some(Err(_)) => PointerKind::Any,
    };
    SignatureEntry { types: types_of(operand), pointer, is_immediate: is_immediate(operand) }
}
