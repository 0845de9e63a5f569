//! Instructions in results, and the patterns that instructions carry.

use smallvec::SmallVec;

use super::{Elaborator, Group, Scope, whole, wrong_arity};
use crate::diagnostic::counted;
use crate::meaning::Primitive;
use crate::rules::instructions::{default_of, operator_name};
use crate::rules::{InstructionOperand, OperandClass, Outcome, TermId, TermKind, TypeVariable, fault};
use crate::source::Span;
use crate::table::{Opcode, Query};
use crate::tablegen::{Argument, Dag, Value};
use crate::types::{Flags, Type, TypeSet};

impl<'r> Elaborator<'_, 'r> {
    /// An instruction on its written inputs. What its operands demand of them joins the guard.
    pub(super) fn instruction(&mut self, id: usize, mut operands: Vec<(TermId, Span)>, span: Span) -> Outcome<TermId> {
        let target = &self.reader.target;
        let instruction = &target.instructions[id];
        let defaults = instruction.inputs.get(operands.len()..).unwrap_or_default();
        for input in defaults {
            let Some(default) = default_of(self.reader.operand_record(input.class)) else { break };
            operands.push((self.single(whole(default), &mut Scope::default())?, input.span));
        }
        if operands.len() != instruction.inputs.len() {
            return wrong_arity(&instruction.origin.name, instruction.written_inputs, operands.len(), span);
        }
        for (input, &(operand, span)) in instruction.inputs.iter().zip(&operands) {
            self.input(input.class, operand, span)?;
        }
        let outputs = instruction.outputs.iter();
        let results = outputs.map(|output| self.terms.types.fresh(target.operands[output.class].types)).collect();
        let operands: Group = operands.into_iter().map(|(operand, _)| operand).collect();
        Ok(self.push(TermKind::Instruction(id), &operands, results, span))
    }

    fn input(&mut self, id: usize, operand: TermId, span: Span) -> Outcome<()> {
        let class = &self.reader.target.operands[id];
        let record = self.reader.operand_record(id);
        if (self.terms[operand].kind == TermKind::Rest) != (record.name() == "variable_ops") {
            return fault(span, "`variable_ops` in a pattern goes with `variable_ops` in `ins`");
        }
        self.restrict(operand, class.types, span)?;
        let (false, &[leaf]) = (class.takes_register, &*class.leaves) else { return Ok(()) };
        if self.terms[operand].is_matched {
            self.refine(operand, TermKind::node(leaf), span)?;
        } else {
            self.check_computable(&[operand])?;
        }
        if let Some(fits) = record.dag("Fits") {
            self.guard(fits, &mut Scope { subject: Some(operand), ..Scope::default() })?;
        }
        if record.is_a("Modifier") && !self.is_always_spelled(class, operand) {
            self.check_constant(operand)?;
            let has_spelling = self.typed(TermKind::HasSpelling(id), &[operand], TypeSet::of(Type::I1), span);
            self.guards.push(has_spelling);
        }
        Ok(())
    }

    /// Whether a modifier has a spelling on every subtarget for all that `operand` can be.
    fn is_always_spelled(&self, modifier: &OperandClass, operand: TermId) -> bool {
        let values = match self.terms[operand].kind {
            TermKind::Integer(value) => value as usize..=value as usize,
            _ => 0..=self.possible_bits(operand, 4) as usize,
        };
        let spellings = modifier.spellings.get(values);
        spellings.is_some_and(|all| all.iter().all(|spelling| spelling.text.is_some() && spelling.needs.is_empty()))
    }

    /// The bits that can be set in the value of an expression, as far as its top `depth` levels show.
    fn possible_bits(&self, id: TermId, depth: u32) -> u64 {
        let (term, of) = (&self.terms[id], |operand| self.possible_bits(operand, depth - 1));
        match (term.kind, term.opcode().and_then(Primitive::of), &*term.operands) {
            _ if self.terms.type_set(id) == TypeSet::of(Type::I1) => 1,
            _ if term.is_matched || depth == 0 => u64::MAX,
            (TermKind::Integer(value), ..) => value as u64,
            (TermKind::Query(Query::Attribute { size, .. }), ..) => (1 << size) - 1,
            (_, Some(Primitive::Or | Primitive::Select), &[.., a, b]) => of(a) | of(b),
            (_, Some(Primitive::Shl), &[a, b]) if let TermKind::Integer(amount @ 0..32) = self.terms[b].kind => {
                of(a).saturating_mul(1 << amount)
            }
            _ => u64::MAX,
        }
    }

    /// Reads an instruction's own pattern, or makes the one of the intrinsic that it is. Gives the rule's results.
    pub fn own_pattern(&mut self, id: usize, pattern: OwnPattern<'r>, scope: &mut Scope<'r>) -> Outcome<Vec<TermId>> {
        let instruction = &self.reader.target.instructions[id];
        let record = pattern.record;
        let written = &instruction.inputs[..instruction.written_inputs];
        let inputs = self.declare_inputs(record.dag("InOperandList"), written, scope)?;
        let root = match pattern.source {
            Source::Written(dag) => self.written_pattern(dag, &instruction.outputs, scope)?,
            Source::Intrinsic(opcode) => {
                let root = self.node(opcode, Flags::empty(), &inputs, record.span())?;
                let typed: Vec<_> = inputs.iter().map(|&(input, _)| input).chain([root]).collect();
                for term in typed {
                    self.terms[term].is_matched = true;
                    for result in self.terms[term].results.clone() {
                        self.terms.types.annotate(result, self.terms.types.set(result), record.span())?;
                    }
                }
                *self.root.insert(root)
            }
        };
        let mut operands = Vec::new();
        for (input, (term, span)) in written.iter().zip(inputs) {
            operands.push(match default_of(self.reader.operand_record(input.class)) {
                _ if self.terms[term].is_matched => (term, span),
                Some(default) => {
                    self.restrict(term, TypeSet::of(Type::I32), span)?;
                    (self.single(whole(default), &mut Scope::default())?, span)
                }
                None => return fault(span, format!("the pattern does not bind `${}`", input.name)),
            });
        }
        let selected = self.instruction(id, operands, record.span())?;
        let (wanted, given) = (self.terms[root].results.clone(), self.terms[selected].results.clone());
        if wanted.len() != given.len() && !record.is_a("OperandForm") {
            let (wanted, given) = (counted(wanted.len(), "result"), counted(given.len(), "output"));
            return fault(self.terms[root].span, format!("the pattern has {wanted}, but the instruction has {given}"));
        }
        for ((wanted, given), output) in wanted.into_iter().zip(given).zip(&instruction.outputs) {
            self.terms.types.unify(wanted, given, output.span)?;
        }
        Ok(self.each_result(selected))
    }

    /// Makes a wildcard for each input, and names them.
    fn declare_inputs(
        &mut self,
        list: Option<Dag<'r>>,
        inputs: &[InstructionOperand],
        scope: &mut Scope<'r>,
    ) -> Outcome<Vec<(TermId, Span)>> {
        let mut terms = Vec::new();
        for input in inputs {
            let is_rest = self.reader.operand_record(input.class).name() == "variable_ops";
            let kind = if is_rest { TermKind::Rest } else { TermKind::Any };
            terms.push((self.typed(kind, &[], self.reader.target.operands[input.class].types, input.span), input.span));
        }
        for Argument { name, span, .. } in list.into_iter().flat_map(Dag::arguments) {
            let Some(name) = name else { continue };
            let named = inputs.iter().zip(&terms).filter(|(input, _)| input.name == name);
            self.bind(name, named.map(|(_, &(term, _))| term).collect(), span, scope)?;
        }
        Ok(terms)
    }

    fn written_pattern(
        &mut self,
        dag: Dag<'r>,
        outputs: &[InstructionOperand],
        scope: &mut Scope<'r>,
    ) -> Outcome<TermId> {
        let mut arguments = dag.arguments();
        let Some(pattern) = arguments.next_back().filter(|_| operator_name(dag) == "set") else {
            return self.pattern(whole(dag), scope);
        };
        let root = self.pattern(pattern, scope)?;
        let mut position = 0;
        for Argument { value, name, span } in arguments {
            let count = outputs[position..].iter().take_while(|output| Some(output.name.as_str()) == name).count();
            if count == 0 {
                let next = outputs.get(position).map_or("no more".to_owned(), |output| format!("`${}`", output.name));
                return fault(span, format!("`set` lists the outputs in order, and expected {next} here"));
            }
            if let Value::Record(operand) = value {
                let types = crate::rules::declarations::types_of(crate::rules::declarations::repetition(operand).0);
                let results: SmallVec<[_; 4]> =
                    self.terms[root].results.iter().copied().skip(position).take(count).collect();
                results.into_iter().try_for_each(|result| self.terms.types.annotate(result, types, span))?;
            }
            position += count;
        }
        Ok(root)
    }

    /// The types of the instructions among `terms`, and of their inputs.
    pub(super) fn variables_of_instructions(&self, terms: &[TermId]) -> Vec<TypeVariable> {
        let instructions = terms.iter().filter(|&&term| matches!(self.terms[term].kind, TermKind::Instruction(_)));
        let typed = instructions.flat_map(|term| std::iter::once(term).chain(&self.terms[*term].operands));
        typed.flat_map(|&term| self.terms[term].results.iter().copied()).collect()
    }

    /// Settles a type that only has to find a register class or spell a number.
    pub(super) fn choose_register_type(&mut self, variable: TypeVariable) -> Outcome<()> {
        let set = self.terms.types.set(variable);
        if let Some(ty) = [Type::I32, Type::I64].into_iter().chain(set.named()).find(|&ty| set.contains(ty)) {
            self.terms.types.restrict(variable, TypeSet::of(ty), Span::default())?;
        }
        self.terms.types.propagate()
    }
}

/// A pattern that selects one instruction by itself.
#[derive(Clone, Copy)]
pub struct OwnPattern<'r> {
    pub record: crate::tablegen::Record<'r>,
    pub source: Source<'r>,
}

#[derive(Clone, Copy)]
pub enum Source<'r> {
    Written(Dag<'r>),
    Intrinsic(Opcode),
}
