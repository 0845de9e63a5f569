//! Dags to typed terms.
//!
//! Patterns and expressions share their syntax, so one walk reads both. Where they differ it asks which side of the
//! rule it is on.

mod keywords;
mod selection;

use smallvec::{SmallVec, smallvec};

pub(super) use selection::{OwnPattern, Source};

use super::declarations::{flag, is_immediate, repetition, types_of};
use super::instructions::operator_name;
use super::{Outcome, Reader, Term, TermId, TermKind, Terms, TypeVariable, fault, records_in};
use crate::diagnostic::{Diagnostic, counted};
use crate::source::Span;
use crate::table::{Opcode, Properties};
use crate::tablegen::{Argument, Dag, Record, Value};
use crate::types::{Flags, Relation, Type, TypeSet};

/// Limits on one rule, far above real use. They stop fragments that expand for ever.
const MAX_DEPTH: usize = 100;
const MAX_TERMS: usize = 20_000;

/// What one argument of a dag stands for: a term, or several if it is `Repeated`.
type Group = SmallVec<[TermId; 4]>;

/// The names in sight. A fragment has a scope of its own.
#[derive(Clone, Default)]
pub(super) struct Scope<'r> {
    pub names: Vec<(&'r str, Group)>,
    /// What `self` is as a value.
    pub subject: Option<TermId>,
    /// What `self` is as an operator.
    pub operation: Option<Opcode>,
}

impl Scope<'_> {
    pub fn get(&self, name: &str) -> Option<&Group> {
        self.names.iter().find(|(known, _)| *known == name).map(|(_, group)| group)
    }
}

/// Builds the terms of one rule.
pub(super) struct Elaborator<'a, 'r> {
    reader: &'a Reader<'r>,
    pub terms: Terms,
    pub root: Option<TermId>,
    pub guards: Vec<TermId>,
    /// For each fragment with alternatives, in the order that they are met: the one to take, and how many there are.
    pub choices: Vec<(usize, usize)>,
    choices_made: usize,
    /// Guards that wait for the end of the pattern, since they may mention its root.
    waiting_guards: Vec<(Dag<'r>, Scope<'r>)>,
    is_in_pattern: bool,
    depth: usize,
}

impl<'a, 'r> Elaborator<'a, 'r> {
    pub fn new(reader: &'a Reader<'r>) -> Self {
        Elaborator {
            reader,
            terms: Terms::default(),
            root: None,
            guards: Vec::new(),
            choices: Vec::new(),
            choices_made: 0,
            waiting_guards: Vec::new(),
            is_in_pattern: false,
            depth: 0,
        }
    }

    /// Reads the pattern, which becomes the root.
    pub fn pattern(&mut self, pattern: Argument<'r>, scope: &mut Scope<'r>) -> Outcome<TermId> {
        self.is_in_pattern = true;
        let root = self.single(pattern, scope)?;
        self.is_in_pattern = false;
        self.root = Some(root);
        for term in self.terms.reachable(&[root], |_| false) {
            self.terms[term].is_matched = true;
            if let Some(node) = self.terms[term].opcode().map(|opcode| self.reader.target.node(opcode))
                && term != root
                && (node.properties.intersects(Properties::CHAINED) || self.terms[term].results.len() != 1)
            {
                let what = "has side effects, reads memory or has several results, so it can only be the root";
                return fault(self.terms[term].span, format!("`{}` {what}", node.origin.name));
            }
        }
        for (guard, mut scope) in std::mem::take(&mut self.waiting_guards) {
            self.guard(guard, &mut scope)?;
        }
        Ok(root)
    }

    /// Reads a guard, and keeps each condition of an `all` by itself.
    pub fn guard(&mut self, guard: Dag<'r>, scope: &mut Scope<'r>) -> Outcome<()> {
        if operator_name(guard) != "all" {
            let holds = self.condition(guard, scope)?;
            self.guards.push(holds);
            return Ok(());
        }
        guard.arguments().try_for_each(|condition| match condition.value {
            Value::Dag(inner) => self.guard(inner, scope),
            _ => self.boolean(condition, scope).map(|holds| self.guards.push(holds)),
        })
    }

    /// Reads an `i1` expression that needs nothing but constants and facts.
    pub fn condition(&mut self, condition: Dag<'r>, scope: &mut Scope<'r>) -> Outcome<TermId> {
        self.boolean(whole(condition), scope)
    }

    fn boolean(&mut self, condition: Argument<'r>, scope: &mut Scope<'r>) -> Outcome<TermId> {
        let holds = self.single(condition, scope)?;
        self.restrict(holds, TypeSet::of(Type::I1), condition.span)?;
        self.check_computable(&[holds])?;
        if scope.operation.is_none() {
            self.check_constant(holds)?;
        }
        Ok(holds)
    }

    /// Reads what replaces the root: a term for each of its results, whose type stands in `relation` to theirs.
    pub fn replacement(&mut self, dag: Dag<'r>, scope: &mut Scope<'r>, relation: Relation) -> Outcome<Vec<TermId>> {
        let wanted = self.root.map(|root| self.terms[root].results.clone()).unwrap_or_default();
        let terms = match operator_name(dag) {
            "results" => self.operands(dag, scope)?.into_iter().map(|(term, _)| term).collect(),
            _ => {
                let term = self.single(whole(dag), scope)?;
                self.each_result(term)
            }
        };
        let given: Vec<_> = terms.iter().filter(|&&term| !self.terms[term].results.is_empty()).copied().collect();
        if given.len() != wanted.len() {
            let (given, wanted) = (counted(given.len(), "result"), wanted.len());
            return fault(dag.span(), format!("this gives {given}, but the pattern has {wanted}"));
        }
        for (term, wanted) in given.into_iter().zip(wanted) {
            let span = if self.terms[term].is_matched { dag.span() } else { self.terms[term].span };
            let given = self.type_of(term, span)?;
            match self.terms[term].is_matched && relation != Relation::Same {
                true => self.terms.types.relate(relation, given, wanted, span),
                false => self.terms.types.unify(wanted, given, span)?,
            }
        }
        Ok(terms)
    }

    /// The term itself, or a `result_of` for each result if it has several.
    pub fn each_result(&mut self, term: TermId) -> Vec<TermId> {
        match self.terms[term].results.len() {
            0 | 1 => vec![term],
            count => (0..count).map(|index| self.result_of(term, index)).collect(),
        }
    }

    fn result_of(&mut self, term: TermId, index: usize) -> TermId {
        self.push(TermKind::ResultOf(index), &[term], smallvec![self.terms[term].results[index]], self.terms[term].span)
    }

    /// A value that comes from outside.
    pub fn unknown(&mut self, kind: TermKind, types: TypeSet, span: Span) -> TermId {
        let term = self.typed(kind, &[], types, span);
        self.terms[term].is_matched = true;
        term
    }

    /// A root with this opcode, on an unknown for each name.
    pub fn unknown_node(
        &mut self,
        opcode: Opcode,
        names: &[&'r str],
        span: Span,
        scope: &mut Scope<'r>,
    ) -> Outcome<TermId> {
        let mut operands = Vec::new();
        for &name in names {
            let operand = self.unknown(TermKind::Any, TypeSet::ALL, span);
            self.bind(name, smallvec![operand], span, scope)?;
            operands.push((operand, span));
        }
        let root = self.node(opcode, Flags::empty(), &operands, span)?;
        self.terms[root].is_matched = true;
        self.root = Some(root);
        Ok(root)
    }

    /// Infers the types, and gives the terms.
    pub fn finish(mut self) -> Outcome<Terms> {
        self.terms.types.propagate()?;
        let (matched, built): (Vec<_>, Vec<_>) = self.terms.ids().partition(|&term| self.terms[term].is_matched);
        let variables_of = |terms: &Terms, ids: &[TermId]| -> Vec<TypeVariable> {
            ids.iter().flat_map(|&term| terms[term].results.iter().map(|&result| terms.types.class(result))).collect()
        };
        let mut known = variables_of(&self.terms, &matched);
        known.iter().for_each(|&variable| self.terms.types.close(variable));
        self.terms.types.propagate()?;
        known.sort_unstable();
        let is_open = |terms: &Terms, variable: TypeVariable| {
            let is_known = |variable| known.binary_search(&terms.types.class(variable)).is_ok();
            terms.types.set(variable).single().is_none()
                && !is_known(variable)
                && !terms.types.halves(variable).any(is_known)
        };
        for variable in self.variables_of_instructions(&built) {
            if is_open(&self.terms, variable) {
                self.choose_register_type(variable)?;
            }
        }
        match built
            .into_iter()
            .find(|&term| self.terms[term].results.iter().any(|&result| is_open(&self.terms, result)))
        {
            None => Ok(self.terms),
            Some(term) => Err(Box::new(
                Diagnostic::error("nothing decides the type of this")
                    .at(self.terms[term].span)
                    .label(format!("it could be {}", self.terms.type_set(term)))
                    .help("name the type, as in `(i32 ...)`"),
            )),
        }
    }

    /// Checks that nothing but nodes that fold is computed for `roots`.
    pub fn check_computable(&self, roots: &[TermId]) -> Outcome<()> {
        for term in self.terms.computed(roots) {
            let name = match self.terms[term].kind {
                TermKind::Instruction(id) => &self.reader.target.instructions[id].origin.name,
                TermKind::Node { opcode, .. }
                    if !self.reader.target.node(opcode).properties.contains(Properties::FOLDS) =>
                {
                    &self.reader.target.node(opcode).origin.name
                }
                _ => continue,
            };
            return fault(self.terms[term].span, format!("`{name}` has no meaning, so it cannot be computed here"));
        }
        Ok(())
    }

    /// Checks that a term reads nothing of the pattern but its constants, and facts about the rest.
    pub fn check_constant(&self, term: TermId) -> Outcome<()> {
        let is_fact = |term: &Term| matches!(term.kind, TermKind::Width | TermKind::Query(_));
        let read = self.terms.reachable(&[term], |term| term.is_matched || is_fact(term));
        match read.into_iter().map(|read| &self.terms[read]).find(|read| read.is_matched && !read.is_literal_or_imm()) {
            None => Ok(()),
            Some(variable) => {
                let name = variable.name.as_deref().unwrap_or("name");
                let error = Diagnostic::error(format!("this computes with `${name}`, which need not be a constant"));
                let span = self.terms[term].span;
                Err(Box::new(error.at(span).note_at(variable.span, format!("match it as `imm:${name}`"))))
            }
        }
    }

    fn push(
        &mut self,
        kind: TermKind,
        operands: &[TermId],
        results: SmallVec<[TypeVariable; 4]>,
        span: Span,
    ) -> TermId {
        self.terms.push(Term { kind, operands: operands.into(), results, is_matched: false, name: None, span })
    }

    fn typed(&mut self, kind: TermKind, operands: &[TermId], types: TypeSet, span: Span) -> TermId {
        let result = self.terms.types.fresh(types);
        self.push(kind, operands, smallvec![result], span)
    }

    fn type_of(&self, term: TermId, span: Span) -> Outcome<TypeVariable> {
        match *self.terms[term].results {
            [result] => Ok(result),
            ref results => {
                fault(span, format!("expected one value, but this has {}", counted(results.len(), "result")))
            }
        }
    }

    fn restrict(&mut self, term: TermId, types: TypeSet, span: Span) -> Outcome<()> {
        self.terms.types.restrict(self.type_of(term, span)?, types, span)
    }

    /// Holds a term to the operand or type that is written on it.
    fn annotate(&mut self, term: TermId, operand: Record<'r>, span: Span) -> Outcome<()> {
        if let Some(&result) = self.terms[term].results.first() {
            self.terms.types.annotate(result, types_of(operand), span)?;
        }
        if self.is_in_pattern && is_immediate(operand) {
            self.refine(term, TermKind::IMM, span)?;
            let scope = Scope { subject: Some(term), ..Scope::default() };
            self.waiting_guards.extend(operand.dag("Fits").map(|fits| (fits, scope)));
        }
        Ok(())
    }

    /// Narrows a wildcard to a leaf.
    fn refine(&mut self, term: TermId, leaf: TermKind, span: Span) -> Outcome<()> {
        let held = &mut self.terms[term];
        if held.kind == TermKind::Any {
            held.kind = leaf;
        } else if held.kind != leaf && !(leaf == TermKind::IMM && held.is_literal_or_imm()) {
            return fault(span, "this cannot be both of the things that the rule says it is");
        }
        Ok(())
    }

    fn single(&mut self, argument: Argument<'r>, scope: &mut Scope<'r>) -> Outcome<TermId> {
        match *self.group(argument, scope)? {
            [term] => Ok(term),
            ref terms => fault(argument.span, format!("expected one value, but this stands for {}", terms.len())),
        }
    }

    /// The arguments of a dag, each with the place where it is written.
    fn operands(&mut self, dag: Dag<'r>, scope: &mut Scope<'r>) -> Outcome<Vec<(TermId, Span)>> {
        let mut operands = Vec::new();
        for argument in dag.arguments() {
            operands.extend(self.group(argument, scope)?.into_iter().map(|term| (term, argument.span)));
        }
        Ok(operands)
    }

    fn group(&mut self, argument: Argument<'r>, scope: &mut Scope<'r>) -> Outcome<Group> {
        let Argument { value, name, span } = argument;
        if self.depth >= MAX_DEPTH || self.terms.len() >= MAX_TERMS {
            return fault(
                span,
                format!("a rule can nest {MAX_DEPTH} deep and have {MAX_TERMS} terms, fragments included"),
            );
        }
        let ints = TypeSet::INTS | TypeSet::of(Type::V4I8) | TypeSet::of(Type::V2I16);
        self.depth += 1;
        let term = match value {
            Value::Unset => return self.leave(|this| this.variable(argument, None, scope)),
            Value::Record(record) if record.is_a("DAGOperand") || record.name() == "node" => {
                return self.leave(|this| this.variable(argument, Some(record), scope));
            }
            Value::Record(_) if name.is_some_and(|name| !self.is_in_pattern && scope.get(name).is_some()) => {
                return self.leave(|this| this.variable(argument, None, scope));
            }
            Value::Record(operator) => self.application(operator, None, span, scope)?,
            Value::Dag(dag) => self.dag(dag, scope)?,
            Value::String(text) => match text.text.parse::<f64>() {
                Ok(value) => self.typed(TermKind::Float(value.to_bits()), &[], TypeSet::ALL.without(ints), span),
                Err(_) => return fault(span, format!("a string in a rule is a float, and {value} is not one")),
            },
            _ => match value.as_int() {
                Some(value) => self.typed(TermKind::Integer(value), &[], ints, span),
                None => return fault(span, format!("`{value}` cannot be part of a rule")),
            },
        };
        self.leave(|this| match name {
            Some(name) => this.bind(name, smallvec![term], span, scope),
            None => Ok(smallvec![term]),
        })
    }

    fn leave<T>(&mut self, last: impl FnOnce(&mut Self) -> T) -> T {
        self.depth -= 1;
        last(self)
    }

    fn variable(
        &mut self,
        argument: Argument<'r>,
        operand: Option<Record<'r>>,
        scope: &mut Scope<'r>,
    ) -> Outcome<Group> {
        let Argument { name, span, .. } = argument;
        let (element, count) = operand.map(repetition).map_or((None, 1), |(element, count)| (Some(element), count));
        let is_rest = element.is_some_and(|element| element.name() == "variable_ops");
        let group = match name.and_then(|name| scope.get(name)) {
            Some(group) => group.clone(),
            None if self.is_in_pattern => {
                let kind = if is_rest { TermKind::Rest } else { TermKind::Any };
                let group = (0..count).map(|_| self.typed(kind, &[], TypeSet::ALL, span)).collect();
                match name {
                    Some(name) => self.bind(name, group, span, scope)?,
                    None => group,
                }
            }
            None => {
                let Some(name) = name else { return fault(span, "expected a value") };
                let error = Diagnostic::error(format!("`${name}` is not bound by the pattern")).at(span);
                return Err(Box::new(error.suggest(name, scope.names.iter().map(|&(name, _)| name))));
            }
        };
        if let Some(element) = element.filter(|element| element.name() != "node" && !is_rest) {
            group.iter().try_for_each(|&term| self.annotate(term, element, span))?;
        }
        Ok(group)
    }

    /// Names terms. If the name is taken, the two must be one wildcard or leaf, and that is what is given back.
    pub fn bind(&mut self, name: &'r str, group: Group, span: Span, scope: &mut Scope<'r>) -> Outcome<Group> {
        let Some(earlier) = scope.get(name).cloned() else {
            for &term in &group {
                self.terms[term].name.get_or_insert_with(|| name.into());
            }
            scope.names.push((name, group.clone()));
            return Ok(group);
        };
        let (&[old], &[new], true) = (&*earlier, &*group, self.is_in_pattern) else {
            return fault(span, format!("`${name}` already names something else"));
        };
        if old != new {
            self.merge(old, new, span)?;
        }
        Ok(earlier)
    }

    /// Makes `old` all that `new` is too, for a name that the pattern uses in two places.
    fn merge(&mut self, old: TermId, new: TermId, span: Span) -> Outcome<()> {
        if self.terms.reachable(&[new], |_| false).contains(&old) {
            return fault(span, "a node cannot be its own operand");
        }
        self.terms.types.unify(self.type_of(old, span)?, self.type_of(new, span)?, span)?;
        let Term { kind, operands, .. } = self.terms[new].clone();
        if kind != TermKind::Any {
            if !self.terms[old].operands.is_empty() {
                return fault(span, "this name already has a pattern; write the name alone");
            }
            self.refine(old, kind, span)?;
            self.terms[old].operands = operands;
        }
        for (_, scope) in &mut self.waiting_guards {
            let named = scope.names.iter_mut().flat_map(|(_, group)| group.iter_mut());
            named.chain(&mut scope.subject).filter(|term| **term == new).for_each(|term| *term = old);
        }
        Ok(())
    }

    fn dag(&mut self, dag: Dag<'r>, scope: &mut Scope<'r>) -> Outcome<TermId> {
        let Argument { value, name, span } = dag.operator();
        let Some(operator) = value.as_record() else { return fault(span, "expected an operator") };
        let term = self.application(operator, Some(dag), dag.span(), scope)?;
        match name {
            Some(name) => Ok(self.bind(name, smallvec![term], span, scope)?[0]),
            None => Ok(term),
        }
    }

    /// An operator on the arguments of `dag`, or by itself.
    fn application(
        &mut self,
        operator: Record<'r>,
        dag: Option<Dag<'r>>,
        span: Span,
        scope: &mut Scope<'r>,
    ) -> Outcome<TermId> {
        if operator.name() == "has_sibling" {
            return self.has_sibling(dag, span);
        }
        let operands = dag.map(|dag| self.operands(dag, scope)).transpose()?.unwrap_or_default();
        let ids = &self.reader.ids;
        let (node, flags) = match operator.record("Node") {
            Some(node) => (node, records_in(operator, "Flags").map(flag).collect()),
            None => (operator, Flags::empty()),
        };
        let opcode = ids.opcodes.get(&node.id()).copied();
        let instruction = ids.instructions.get(&operator.id()).copied();
        match (opcode, instruction) {
            (None, Some(_)) if self.is_in_pattern => {
                fault(span, format!("`{}` is an instruction, and a pattern matches nodes", operator.name()))
            }
            (None, Some(instruction)) => self.instruction(instruction, operands, span),
            (Some(opcode), _) if node.is_a("NumberedLeaf") && !self.is_in_pattern => {
                let [(number, span)] = arity(node.name(), &operands, span)?;
                self.numbered_leaf(opcode, number, span)
            }
            (Some(opcode), _) => self.node(opcode, flags, &operands, span),
            _ if operator.is_a("PatFrags") => self.fragment(operator, &operands, span),
            _ if operator.is_a("DAGOperand") => {
                let [(term, _)] = arity(operator.name(), &operands, span)?;
                self.annotate(term, operator, span).map(|()| term)
            }
            _ => self.keyword(operator, &operands, span, scope),
        }
    }

    fn node(&mut self, opcode: Opcode, flags: Flags, operands: &[(TermId, Span)], span: Span) -> Outcome<TermId> {
        let node = self.reader.target.node(opcode);
        if let Some(wanted) = node.profile.operands.filter(|&wanted| wanted != operands.len()) {
            return wrong_arity(&node.origin.name, wanted, operands.len(), span);
        }
        let rest = operands.iter().find(|&&(operand, _)| self.terms[operand].kind == TermKind::Rest);
        if let (Some(&(_, span)), Some(count)) = (rest, node.profile.operands) {
            let takes = counted(count, "operand");
            return fault(span, format!("`{}` takes exactly {takes}, so it has no `variable_ops`", node.origin.name));
        }
        let results: SmallVec<_> =
            (0..node.profile.results.unwrap_or(1)).map(|_| self.terms.types.fresh(TypeSet::ALL)).collect();
        let mut positions: Vec<_> = results.iter().map(|&result| (result, span)).collect();
        for &(operand, span) in operands.iter().filter(|&&(operand, _)| self.terms[operand].kind != TermKind::Rest) {
            positions.push((self.type_of(operand, span)?, span));
        }
        self.terms.types.apply(&node.profile, &positions)?;
        let operands: Group = operands.iter().map(|&(operand, _)| operand).collect();
        Ok(self.push(TermKind::Node { opcode, flags, same_flags: false }, &operands, results, span))
    }

    /// A leaf to be built. The term's one operand is not the node's: it is the number that the leaf carries.
    fn numbered_leaf(&mut self, opcode: Opcode, number: TermId, span: Span) -> Outcome<TermId> {
        self.restrict(number, TypeSet::of(Type::I32) | TypeSet::of(Type::I64), span)?;
        self.check_computable(&[number])?;
        self.check_constant(number)?;
        let leaf = self.node(opcode, Flags::empty(), &[], span)?;
        self.terms[leaf].operands.push(number);
        Ok(leaf)
    }

    fn fragment(&mut self, fragment: Record<'r>, operands: &[(TermId, Span)], span: Span) -> Outcome<TermId> {
        let parameters: Vec<_> = fragment.dag("Operands").into_iter().flat_map(Dag::arguments).collect();
        if parameters.len() != operands.len() {
            return wrong_arity(fragment.name(), parameters.len(), operands.len(), span);
        }
        let names = parameters.iter().zip(operands);
        let names = names.map(|(parameter, &(operand, _))| (parameter.name.unwrap_or_default(), smallvec![operand]));
        let mut scope = Scope { names: names.collect(), ..Scope::default() };
        let alternatives = fragment.list("Fragments");
        let choice = self.choose(alternatives.map_or(0, |alternatives| alternatives.len()));
        let Some(body) = alternatives.and_then(|alternatives| alternatives.get(choice)?.as_dag()) else {
            return fault(span, format!("`{}` has no alternatives", fragment.name()));
        };
        let first_new = self.terms.len();
        let term = self.single(whole(body), &mut scope).map_err(|error| match error.notes.is_empty() {
            true => Box::new(error.note_at(span, format!("in this use of `{}`", fragment.name()))),
            false => error,
        })?;
        if term.index() >= first_new {
            self.terms[term].span = span;
        }
        if self.is_in_pattern {
            scope.subject = Some(term);
            self.waiting_guards.extend(fragment.dag("When").map(|guard| (guard, scope)));
        }
        Ok(term)
    }

    /// Which of a fragment's alternatives to take this time.
    fn choose(&mut self, alternatives: usize) -> usize {
        if !self.is_in_pattern || alternatives < 2 {
            return 0;
        }
        if self.choices_made == self.choices.len() {
            self.choices.push((0, alternatives));
        }
        self.choices_made += 1;
        self.choices[self.choices_made - 1].0
    }
}

/// A dag as an argument with no name.
pub(super) fn whole(dag: Dag<'_>) -> Argument<'_> {
    Argument { value: Value::Dag(dag), name: None, span: dag.span() }
}

fn arity<const N: usize>(operator: &str, operands: &[(TermId, Span)], span: Span) -> Outcome<[(TermId, Span); N]> {
    operands.try_into().or_else(|_| wrong_arity(operator, N, operands.len(), span))
}

fn wrong_arity<T>(operator: &str, wanted: usize, given: usize, span: Span) -> Outcome<T> {
    fault(span, format!("`{operator}` takes {}, but is given {given}", counted(wanted, "operand")))
}
