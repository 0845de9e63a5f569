//! The operators whose meaning is built in: keywords, queries, flags, attributes and settings.

use super::{Elaborator, Scope, arity};
use crate::meaning::Primitive;
use crate::rules::declarations::flag;
use crate::rules::{Outcome, TermId, TermKind, fault};
use crate::source::Span;
use crate::table::Query;
use crate::tablegen::{Dag, Record};
use crate::types::{Flags, Relation, Type, TypeSet};

impl<'r> Elaborator<'_, 'r> {
    pub(super) fn keyword(
        &mut self,
        operator: Record<'r>,
        operands: &[(TermId, Span)],
        span: Span,
        scope: &Scope<'r>,
    ) -> Outcome<TermId> {
        let name = operator.name();
        let only = || arity(name, operands, span).map(|[(operand, _)]| operand);
        let [i1, i32] = [Type::I1, Type::I32].map(TypeSet::of);
        match name {
            "value" => only(),
            "zext_double" => self.doubled(Primitive::ZExt, only()?, span),
            "sext_double" => self.doubled(Primitive::SExt, only()?, span),
            _ if self.is_in_pattern && operator.is_a("SDPatternOperator") => {
                fault(span, format!("`{name}` cannot be matched; it belongs in a guard or a result"))
            }
            "root" => self.root.map_or_else(|| fault(span, "there is no `root` here"), Ok),
            "self" => match (scope.subject, scope.operation) {
                (Some(subject), _) if operands.is_empty() => Ok(subject),
                (_, Some(opcode)) => self.node(opcode, Flags::empty(), operands, span),
                _ => fault(span, "there is no `self` here"),
            },
            "all" => self.connective(Primitive::And, operands, span),
            "any" => self.connective(Primitive::Or, operands, span),
            "same_flags" => self.same_flags(only()?, span),
            "result_of" => {
                let [(term, _), (index, index_span)] = arity(name, operands, span)?;
                match self.terms[index].kind {
                    TermKind::Integer(number) if (0..self.terms[term].results.len() as i64).contains(&number) => {
                        self.restrict(index, i32, index_span)?;
                        Ok(self.result_of(term, number as usize))
                    }
                    _ => fault(index_span, "expected the number of one of the results"),
                }
            }
            "width" => {
                self.type_of(only()?, span)?;
                Ok(self.typed(TermKind::Width, &[only()?], i32, span))
            }
            "known_zero" => self.bits_query(Query::KnownZero, only()?, span),
            "known_one" => self.bits_query(Query::KnownOne, only()?, span),
            "demanded_bits" => self.bits_query(Query::DemandedBits, only()?, span),
            "sign_bits" => self.query(Query::SignBits, only()?, i32, span),
            "has_one_use" => self.query(Query::HasOneUse, only()?, i1, span),
            "nan_bits_unseen" => self.query(Query::NanBitsUnseen, only()?, i1, span),
            _ if operator.is_a("SDNodeFlag") => {
                self.query(Query::HasFlags { flags: flag(operator) }, only()?, i1, span)
            }
            _ if operator.is_a("SDNodeAttribute") => {
                let field = |name, most| operator.int(name).unwrap_or(0).clamp(0, most) as u8;
                self.query(
                    Query::Attribute { position: field("Position", 63), size: field("Size", 32) },
                    only()?,
                    i32,
                    span,
                )
            }
            _ if let Some(&setting) = self.reader.ids.settings.get(&operator.id()) => {
                let [] = arity(name, operands, span)?;
                Ok(self.typed(TermKind::Setting(setting), &[], i32, span))
            }
            _ if operator.is_a("SDNode") || operator.is_a("Instruction") => {
                fault(span, format!("`{name}` cannot be used until its own fault is mended"))
            }
            _ => fault(span, format!("`{name}` cannot be used here")),
        }
    }

    pub(super) fn has_sibling(&mut self, dag: Option<Dag<'r>>, span: Span) -> Outcome<TermId> {
        let node = dag.filter(|dag| dag.arguments().len() == 1).and_then(|dag| dag.argument(0)?.value.as_record());
        match (node.and_then(|node| self.reader.ids.opcodes.get(&node.id())), self.root) {
            (Some(&opcode), Some(root)) => self.query(Query::HasSibling { opcode }, root, TypeSet::of(Type::I1), span),
            _ => fault(span, "`has_sibling` belongs in a guard, and takes the name of a node"),
        }
    }

    fn query(&mut self, query: Query, subject: TermId, types: TypeSet, span: Span) -> Outcome<TermId> {
        if !self.terms[subject].is_matched {
            return fault(span, "this can only be asked of a part of the pattern");
        }
        Ok(self.typed(TermKind::Query(query), &[subject], types, span))
    }

    /// A query that gives a mask in the type of its subject.
    fn bits_query(&mut self, query: Query, subject: TermId, span: Span) -> Outcome<TermId> {
        let mask = self.query(query, subject, TypeSet::INTS, span)?;
        self.terms.types.unify(self.type_of(mask, span)?, self.type_of(subject, span)?, span)?;
        Ok(mask)
    }

    fn doubled(&mut self, extension: Primitive, operand: TermId, span: Span) -> Outcome<TermId> {
        let doubled = self.typed(TermKind::node(extension.opcode()), &[operand], TypeSet::INTS, span);
        self.terms.types.relate(Relation::Half, self.type_of(operand, span)?, self.type_of(doubled, span)?, span);
        Ok(doubled)
    }

    fn connective(&mut self, operation: Primitive, operands: &[(TermId, Span)], span: Span) -> Outcome<TermId> {
        let i1 = TypeSet::of(Type::I1);
        operands.iter().try_for_each(|&(operand, span)| self.restrict(operand, i1, span))?;
        let join = |left, right| self.typed(TermKind::node(operation.opcode()), &[left, right], i1, span);
        let joined = operands.iter().map(|&(operand, _)| operand).reduce(join);
        Ok(joined.unwrap_or_else(|| self.typed(TermKind::Integer((operation == Primitive::And).into()), &[], i1, span)))
    }

    fn same_flags(&mut self, term: TermId, span: Span) -> Outcome<TermId> {
        let held = &mut self.terms[term];
        match &mut held.kind {
            TermKind::Node { same_flags, .. } if !held.is_matched => *same_flags = true,
            _ => return fault(span, "`same_flags` takes a node that the rule builds"),
        }
        Ok(term)
    }
}
