//! Reads register classes, operands and instructions.

use super::assembly::{self, Place};
use super::declarations::{is_immediate, repetition, types_of};
use super::{
    Condition, Instruction, InstructionOperand, OperandClass, Outcome, Reader, RegisterClass, Spelling, Text, fault,
    records_in,
};
use crate::diagnostic::Diagnostic;
use crate::meaning::Primitive;
use crate::source::Span;
use crate::table::{ANY_COUNT, NO_INSTRUCTION};
use crate::tablegen::{Dag, Record, Value};
use crate::types::TypeSet;

/// The expression that gives a modifier its value, if it has one.
pub(super) fn default_of(modifier: Record) -> Option<Dag> {
    modifier.dag("Default").filter(|default| operator_name(*default) != "ops")
}

/// The name of the record that is a dag's operator.
pub(super) fn operator_name(dag: Dag<'_>) -> &str {
    dag.operator().value.as_record().map_or("", Record::name)
}

/// A modifier's `Mirrored` list. The selector swaps without asking, so each spelling must lead to one that is as good.
fn read_mirrored(modifier: Record, spellings: &[Spelling]) -> Outcome<Vec<usize>> {
    let values = modifier.list("Mirrored").into_iter().flat_map(|list| list.iter());
    let mirrored: Vec<_> = values.map(|value| value.as_int().map_or(usize::MAX, |value| value as usize)).collect();
    let is_served = |(index, own): (usize, &Spelling)| {
        let twin = mirrored.get(index).and_then(|&twin| spellings.get(twin));
        own.text.is_none() || twin.is_some_and(|twin| twin.text.is_some() && twin.needs == own.needs)
    };
    if mirrored.is_empty() || spellings.iter().enumerate().all(is_served) {
        return Ok(mirrored);
    }
    let span = modifier.field_span("Mirrored").unwrap_or(modifier.span());
    fault(span, "`Mirrored` must lead from each spelling to one that is set and has the same `Needs`")
}

impl<'r> Reader<'r> {
    pub(super) fn read_instructions(&mut self) {
        for record in self.records.derived_from("RegisterClass") {
            let prefix = record.string("Prefix").unwrap_or_default().to_owned();
            let class = RegisterClass { origin: self.origin(record), prefix, types: types_of(record), copy: None };
            self.target.classes.push(class);
        }
        for record in self.records.derived_from("Instruction") {
            let instruction = self.read_instruction(record);
            if let Some(instruction) = self.report(record, instruction) {
                self.ids.instructions.insert(record.id(), self.target.instructions.len());
                self.target.instructions.push(instruction);
            }
        }
        for record in self.records.derived_from("Instruction") {
            let linked = self.link_instruction(record);
            self.report(record, linked);
        }
        for class in self.target.classes.iter().filter(|class| class.copy.is_none()) {
            let message = format!("no instruction copies into `{}`", class.origin.name);
            self.faults.push(Diagnostic::error(message).at(class.origin.span).help("set `isMoveReg` on its move"));
        }
    }

    fn read_instruction(&mut self, record: Record<'r>) -> Outcome<Instruction> {
        let outputs = self.read_operands(record, "OutOperandList")?;
        let mut inputs = self.read_operands(record, "InOperandList")?;
        let written_inputs = inputs.len();
        let variable_ops = inputs.iter().position(|input| self.operand_record(input.class).name() == "variable_ops");
        let text = self.read_text(record, &outputs, &mut inputs)?;
        if let Some(position) = variable_ops.filter(|position| position + 1 < inputs.len()) {
            return fault(inputs[position].span, "`variable_ops` must be the last operand, with no modifier after it");
        }
        if outputs.len() + inputs.len() >= usize::from(ANY_COUNT) || text.len() > usize::from(u8::MAX) {
            return fault(record.span(), format!("an instruction must have fewer than {ANY_COUNT} operands"));
        }
        if self.target.instructions.len() >= usize::from(NO_INSTRUCTION) {
            return fault(record.span(), format!("a target can have at most {NO_INSTRUCTION} instructions"));
        }
        Ok(Instruction {
            origin: self.origin(record),
            outputs,
            inputs,
            written_inputs,
            is_variadic: variable_ops.is_some(),
            text,
            cost: record.int("Cost").unwrap_or(1).clamp(0, u16::MAX.into()) as u32,
            predicates: self.predicates(records_in(record, "Predicates")),
            is_commutable: record.flag("isCommutable") && written_inputs >= 2,
            long_form: None,
            max_in_place: record.int("MaxInPlace").and_then(|most| most.try_into().ok()).unwrap_or(u8::MAX),
            defining_rules: Vec::new(),
        })
    }

    /// Fills in what refers to other instructions.
    fn link_instruction(&mut self, record: Record) -> Outcome<()> {
        let Some(&id) = self.ids.instructions.get(&record.id()) else { return Ok(()) };
        let shape = |id: usize| (self.target.instructions[id].outputs.len(), self.target.instructions[id].inputs.len());
        let long_form = record.record("LongForm").and_then(|long| self.ids.instructions.get(&long.id()).copied());
        if long_form.is_some_and(|long| shape(long) != shape(id)) {
            return fault(record.span(), format!("the long form of `{}` must have as many operands", record.name()));
        }
        if record.flag("isMoveReg") {
            if shape(id) != (1, 1) {
                return fault(record.span(), "a move has one output and one input");
            }
            let types = self.target.operands[self.target.instructions[id].outputs[0].class].types;
            for class in self.target.classes.iter_mut().filter(|class| class.types.is_subset(types)) {
                class.copy = Some(id);
            }
        }
        self.target.instructions[id].long_form = long_form;
        Ok(())
    }

    fn read_operands(&mut self, record: Record<'r>, field: &str) -> Outcome<Vec<InstructionOperand>> {
        let mut operands: Vec<InstructionOperand> = Vec::new();
        for argument in record.dag(field).into_iter().flat_map(Dag::arguments) {
            let Some(class) = argument.value.as_record().filter(|class| class.is_a("DAGOperand")) else {
                return fault(argument.span, "expected a type, a register class or an operand, and then `:$name`");
            };
            let name = argument.name.unwrap_or_default();
            if !name.is_empty() && operands.iter().any(|operand| operand.name == name) {
                return fault(argument.span, format!("two operands are named `${name}`"));
            }
            let (element, count) = repetition(class);
            let operand =
                InstructionOperand { name: name.to_owned(), class: self.operand_class(element)?, span: argument.span };
            operands.extend(std::iter::repeat_n(operand, count));
        }
        Ok(operands)
    }

    pub(super) fn operand_record(&self, class: usize) -> Record<'r> {
        self.records.record(self.target.operands[class].record)
    }

    fn operand_class(&mut self, record: Record<'r>) -> Outcome<usize> {
        if let Some(&class) = self.ids.operands.get(&record.id()) {
            return Ok(class);
        }
        let types = types_of(record);
        let leaves = match record.name() {
            _ if is_immediate(record) => vec![Primitive::Imm.opcode()],
            "variable_ops" => self.target.leaves().collect(),
            _ => records_in(record, "Leaves").filter_map(|leaf| self.ids.opcodes.get(&leaf.id()).copied()).collect(),
        };
        let spellings = self.read_spellings(record);
        let class = OperandClass {
            record: record.id(),
            types,
            takes_register: record.int("TakesRegister") != Some(0) && !record.is_a("Modifier"),
            leaves,
            fits: self.operand_condition(record, "Fits", "all", types)?,
            free: self.operand_condition(record, "Free", "any", types)?,
            mirrored: read_mirrored(record, &spellings)?,
            spellings,
            forms: records_in(record, "Forms")
                .filter_map(|form| self.ids.instructions.get(&form.id()).copied())
                .collect(),
        };
        self.ids.operands.insert(record.id(), self.target.operands.len());
        self.target.operands.push(class);
        Ok(self.target.operands.len() - 1)
    }

    /// A guard on an operand's constants, unless it is `(unset)` with nothing in it.
    fn operand_condition(
        &self,
        record: Record<'r>,
        field: &str,
        unset: &str,
        types: TypeSet,
    ) -> Outcome<Option<Condition>> {
        let guard = record.dag(field).filter(|&guard| operator_name(guard) != unset || guard.arguments().len() > 0);
        guard.map(|guard| self.condition(guard, Some(types))).transpose()
    }

    fn read_spellings(&self, modifier: Record) -> Vec<Spelling> {
        let needs = |index| modifier.list("Needs")?.get(index)?.as_list().map(|needs| self.predicates(needs.records()));
        let texts = modifier.list("Spellings").into_iter().flat_map(|texts| texts.iter()).take(u16::MAX.into());
        texts
            .enumerate()
            .map(|(index, text)| Spelling {
                text: text.as_str().map(str::to_owned),
                needs: needs(index).unwrap_or_default(),
            })
            .collect()
    }

    /// Parses the assembly text, and adds an input for each modifier that it names.
    fn read_text(
        &mut self,
        record: Record<'r>,
        outputs: &[InstructionOperand],
        inputs: &mut Vec<InstructionOperand>,
    ) -> Outcome<Vec<Text>> {
        let Some(Value::String(text)) = record.field("AsmString") else { return Ok(Vec::new()) };
        let is_literal = self.sources.snippet(text.span).get(1..).is_some_and(|written| written.starts_with(text.text));
        let span_of = |range: std::ops::Range<usize>| match is_literal {
            true => text.span.slice(range.start + 1..range.end + 1),
            false => text.span,
        };
        let pieces = assembly::parse(text.text, span_of, |name, span| self.place_of(name, span, outputs, inputs))?;
        for piece in &pieces {
            if let &Text::Unless { operand, .. } = piece
                && let Some(tested) = outputs.iter().chain(inputs.iter()).nth(operand)
                && !is_immediate(self.operand_record(tested.class))
            {
                return fault(text.span, format!("`${{{}?` tests an operand that need not be a constant", tested.name));
            }
        }
        Ok(pieces)
    }

    fn place_of(
        &mut self,
        name: &str,
        span: Span,
        outputs: &[InstructionOperand],
        inputs: &mut Vec<InstructionOperand>,
    ) -> Outcome<Place> {
        let operands = || outputs.iter().chain(inputs.iter());
        if let Some((first, operand)) = operands().enumerate().find(|(_, operand)| operand.name == name) {
            let count = operands().skip(first).take_while(|operand| operand.name == name).count();
            return Ok((first, (self.operand_record(operand.class).name() != "variable_ops").then_some(count)));
        }
        let Some(modifier) = self.records.get(name).filter(|&modifier| default_of(modifier).is_some()) else {
            let modifiers = self.records.derived_from("Modifier").filter(|&modifier| default_of(modifier).is_some());
            let names =
                operands().map(|operand| operand.name.as_str()).chain(modifiers.map(|modifier| modifier.name()));
            let error = Diagnostic::error(format!("the assembly text names `${name}`, which is not an operand"));
            return Err(Box::new(error.at(span).suggest(name, names)));
        };
        inputs.push(InstructionOperand { name: name.to_owned(), class: self.operand_class(modifier)?, span });
        Ok((outputs.len() + inputs.len() - 1, Some(1)))
    }
}

impl super::Target {
    fn leaves(&self) -> impl Iterator<Item = crate::table::Opcode> {
        let nodes = (0..).map(crate::table::Opcode).zip(&self.nodes);
        nodes.filter(|(_, node)| node.properties.contains(crate::table::Properties::LEAF)).map(|(opcode, _)| opcode)
    }
}
