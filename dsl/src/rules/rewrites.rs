//! Reads combines, legalising rules and selection patterns, and ranks them.

use std::cmp::Reverse;

use super::elaborate::{Elaborator, OwnPattern, Scope, Source, whole};
use super::{Outcome, Rank, Reader, Rule, TermId, TermKind, Terms, fault, records_in};
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::table::{Opcode, Properties, RuleKind, SLOTS};
use crate::tablegen::{Record, Value};
use crate::types::Relation;

/// How many rules the fragments of one record may expand to.
const MAX_CHOICES: usize = 1024;

/// The nodes that carry more than a rule can give them.
const UNBUILDABLE: [&str; 8] = ["imm", "globaladdr", "externalsym", "frameindex", "bb", "argument", "result", "phi"];

impl<'r> Reader<'r> {
    pub(super) fn read_rules(&mut self) {
        for record in self.records.derived_from("Rule") {
            let Some(&id) = self.ids.instructions.get(&record.id()) else {
                if record.is_a("Rewrite") {
                    self.add_rules(record, None);
                }
                continue;
            };
            let intrinsic = self.ids.opcodes.get(&record.id()).map(|&opcode| Source::Intrinsic(opcode));
            let written = record.list("Pattern").into_iter().flat_map(|list| list.iter().filter_map(Value::as_dag));
            for (index, source) in written.map(Source::Written).chain(intrinsic).enumerate() {
                let first = self.target.rules.len();
                self.add_rules(record, Some((id, OwnPattern { record, source })));
                if index == 0 {
                    self.target.instructions[id].defining_rules = (first..self.target.rules.len()).collect();
                }
            }
        }
        self.check_forms();
    }

    /// Adds a rule for each choice among the alternatives of the record's fragments.
    fn add_rules(&mut self, record: Record<'r>, own: Option<(usize, OwnPattern<'r>)>) {
        let mut choices = Vec::new();
        for _ in 0..MAX_CHOICES {
            let rule = self.read_rule(record, own, &mut choices);
            let Some(rule) = self.report(record, rule) else { return };
            self.target.rules.push(rule);
            while choices.pop_if(|&mut (choice, count)| choice + 1 == count).is_some() {}
            match choices.last_mut() {
                Some((choice, _)) => *choice += 1,
                None => return,
            }
        }
        self.report::<()>(record, fault(record.span(), format!("the fragments here make over {MAX_CHOICES} rules")));
    }

    fn read_rule(
        &self,
        record: Record<'r>,
        own: Option<(usize, OwnPattern<'r>)>,
        choices: &mut Vec<(usize, usize)>,
    ) -> Outcome<Rule> {
        let kind = kind_of(record);
        let mut elaborator = Elaborator::new(self);
        elaborator.choices = std::mem::take(choices);
        let mut scope = Scope::default();
        let results = match (own, record.dag("Source").zip(record.dag("Result"))) {
            (Some((id, pattern)), _) => elaborator.own_pattern(id, pattern, &mut scope)?,
            (None, Some((source, result))) => {
                elaborator.pattern(whole(source), &mut scope)?;
                let relation = if kind == RuleKind::Select { Relation::SameSize } else { Relation::Same };
                elaborator.replacement(result, &mut scope, relation)?
            }
            (None, None) => return fault(record.span(), "a rule needs a source and a result"),
        };
        // The rule's own guard comes first, since it may be what makes the operands' conditions worth testing.
        let implied = elaborator.guards.len();
        record.dag("When").map(|guard| elaborator.guard(guard, &mut scope)).transpose()?;
        elaborator.guards.rotate_left(implied);
        let source = elaborator.root.expect("a pattern was read");
        self.check_source(&elaborator.terms, source, kind)?;
        self.check_results(&elaborator, &results, kind)?;
        *choices = std::mem::take(&mut elaborator.choices);
        let guards = std::mem::take(&mut elaborator.guards);
        let terms = elaborator.finish()?;

        let built = terms.computed(&results);
        let mut predicates = self.predicates(records_in(record, "Predicates"));
        predicates.extend(instructions_in(&terms, &built).flat_map(|id| &self.target.instructions[id].predicates));
        predicates.sort_unstable();
        predicates.dedup();
        let origin = self.origin(record);
        let conditions = guards.iter().filter(|&&guard| !matches!(terms[guard].kind, TermKind::HasSpelling(_))).count();
        let matched = terms.reachable(&[source], |_| false);
        let rank = Rank {
            size: (self.size(&terms, &matched) + i64::from(conditions > 0))
                .saturating_add(record.int("AddedComplexity").unwrap_or(0)),
            cost: Reverse(self.cost(&terms, &built)),
            is_extra: origin.is_extra,
            conditions: conditions + predicates.len(),
            types: Reverse(matched.iter().map(|&term| terms.type_set(term).len()).sum()),
        };
        let inexact = record.string("Inexact").filter(|reason| !reason.is_empty()).map(str::to_owned);
        Ok(Rule {
            origin,
            kind,
            terms,
            source,
            guards,
            results,
            predicates,
            instruction: own.map(|(id, _)| id),
            inexact,
            rank,
        })
    }

    fn check_source(&self, terms: &Terms, source: TermId, kind: RuleKind) -> Outcome<()> {
        let root = &terms[source];
        let is_inner =
            root.opcode().is_some_and(|opcode| !self.target.node(opcode).properties.contains(Properties::LEAF));
        if !is_inner && kind != RuleKind::Form {
            return fault(root.span, "the root of a pattern must be a node, and not a leaf");
        }
        if let Some(node) = root.opcode().map(|opcode| self.target.node(opcode)) {
            let name = &node.origin.name;
            if name == "phi" || name == "result" {
                return fault(
                    root.span,
                    format!("`{name}` belongs to the engine, so it cannot be the root of a pattern"),
                );
            }
            if node.properties.contains(Properties::TERMINATOR) && kind != RuleKind::Select {
                return fault(root.span, format!("`{name}` ends a block, so only a `Pat` can replace it"));
            }
        }
        let matched = terms.reachable(&[source], |_| false);
        if matched.iter().map(|&term| terms[term].operands.len()).sum::<usize>() >= SLOTS - 1 {
            return fault(root.span, format!("a pattern must have fewer than {} operands in all", SLOTS - 1));
        }
        let is_misplaced = |&&term: &&TermId| terms[term].kind == TermKind::Rest && root.operands.last() != Some(&term);
        match matched.iter().find(is_misplaced) {
            Some(&rest) => fault(terms[rest].span, "`variable_ops` can only be the last operand of the root"),
            None => Ok(()),
        }
    }

    fn check_results(&self, elaborator: &Elaborator, results: &[TermId], kind: RuleKind) -> Outcome<()> {
        let terms = &elaborator.terms;
        let selects = matches!(kind, RuleKind::Select | RuleKind::Form);
        for term in terms.computed(results) {
            match terms[term].kind {
                TermKind::Instruction(_) if !selects => {
                    return fault(terms[term].span, "only a `Pat` can give instructions; this rule must give nodes");
                }
                TermKind::Node { .. } if selects => {
                    elaborator.check_computable(&[term])?;
                    elaborator.check_constant(term)?;
                }
                TermKind::Node { opcode, .. } => self.check_built(elaborator, opcode, terms[term].span)?,
                _ => {}
            }
        }
        let is_fact = |kind| matches!(kind, TermKind::Width | TermKind::Query(_));
        let used = terms.reachable(results, |term| term.is_matched || is_fact(term.kind));
        match elaborator.root.filter(|root| kind != RuleKind::Form && used.contains(root)) {
            Some(root) => fault(terms[root].span, "the result uses the very node that it replaces"),
            None => Ok(()),
        }
    }

    /// Checks that the engine can put such a node in the place of the root.
    fn check_built(&self, elaborator: &Elaborator, opcode: Opcode, span: Span) -> Outcome<()> {
        let is_access = |opcode| self.target.node(opcode).properties.contains(Properties::MEM_OPERAND);
        let node = self.target.node(opcode);
        let name = node.origin.name.as_str();
        if UNBUILDABLE.contains(&name) || node.properties.contains(Properties::TERMINATOR) {
            return fault(span, format!("a rule can match `{name}`, but cannot build it"));
        }
        if is_access(opcode) && !elaborator.root.and_then(|root| elaborator.terms[root].opcode()).is_some_and(is_access)
        {
            return fault(span, format!("`{name}` takes the attributes of the root, which is not a memory node"));
        }
        Ok(())
    }

    /// Each `ComplexPattern` needs a form that cannot fail.
    fn check_forms(&mut self) {
        let takes_anything = |form: &usize| {
            let rules = self.target.instructions[*form].defining_rules.iter().map(|&rule| &self.target.rules[rule]);
            { rules }.any(|rule| rule.terms[rule.source].kind == TermKind::Any && rule.rank.conditions == 0)
        };
        for class in &self.target.operands {
            let record = self.records.record(class.record);
            if record.is_a("ComplexPattern") && !class.forms.iter().any(takes_anything) {
                let error = Diagnostic::error(format!("no form of `{}` matches every value", record.name()));
                self.faults.push(error.at(record.span()).help("add a form whose pattern is `(value $x)`"));
            }
        }
    }

    fn size(&self, terms: &Terms, matched: &[TermId]) -> i64 {
        let own = |&term: &TermId| match terms[term].kind {
            TermKind::Node { opcode, .. } if self.target.node(opcode).properties.contains(Properties::LEAF) => 1,
            TermKind::Node { flags, .. } => 3 + i64::from(flags.bits().count_ones()),
            TermKind::Integer(_) | TermKind::Float(_) => 2,
            _ => 0,
        };
        let repeats = 1 + matched.iter().map(|&term| terms[term].operands.len()).sum::<usize>() - matched.len();
        matched.iter().map(own).sum::<i64>() + repeats as i64
    }

    /// The cost of the instructions in a result, or the number of its nodes that do not fold away.
    fn cost(&self, terms: &Terms, built: &[TermId]) -> u32 {
        let mut is_variable = vec![false; terms.len()];
        let mut distinct = Vec::new();
        let mut twins: Vec<_> = terms.ids().collect();
        let mut cost = 0;
        for &id in built {
            let term = &terms[id];
            let varies = |operand: &TermId| match terms[*operand].is_matched {
                true => !terms[*operand].is_literal_or_imm(),
                false => is_variable[operand.index()],
            };
            is_variable[id.index()] = match term.kind {
                TermKind::Instruction(_) => true,
                TermKind::Node { .. } | TermKind::ResultOf(_) => term.operands.iter().any(varies),
                _ => false,
            };
            let shape = (term.kind, term.operands.iter().map(|operand| twins[operand.index()]).collect::<Vec<_>>());
            if let Some((twin, _)) = distinct.iter().find(|(_, known)| *known == shape) {
                twins[id.index()] = *twin;
                continue;
            }
            distinct.push((id, shape));
            cost += match term.kind {
                TermKind::Instruction(instruction) => self.target.instructions[instruction].cost,
                TermKind::Node { .. } => u32::from(is_variable[id.index()]),
                _ => 0,
            };
        }
        cost
    }
}

fn instructions_in(terms: &Terms, built: &[TermId]) -> impl Iterator<Item = usize> {
    built.iter().filter_map(|&term| if let TermKind::Instruction(id) = terms[term].kind { Some(id) } else { None })
}

fn kind_of(record: Record) -> RuleKind {
    match record.record("Stage").map(Record::name) {
        Some(stage) => {
            RuleKind::Combine { before_legalize: stage != "AfterLegalize", after_legalize: stage != "BeforeLegalize" }
        }
        None if record.is_a("Legalize") => RuleKind::Legalize,
        None if record.is_a("OperandForm") => RuleKind::Form,
        None => RuleKind::Select,
    }
}
