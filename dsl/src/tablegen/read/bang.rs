//! The types of the `!` operators: what each takes and what it gives.

use super::Reader;
use crate::diagnostic::{Diagnostic, counted};
use crate::source::Span;
use crate::tablegen::fault::{Fault, Result};
use crate::tablegen::operator::{Bang, MANY, Operator};
use crate::tablegen::syntax::{self, Children, Node, Rule};
use crate::tablegen::term::{Term, Typed};
use crate::tablegen::types::{Kind, Type};

/// The types of the operands, where the last one repeats, and of the result.
type Signature = (&'static [Type], Type);

/// The signature of an operator whose types do not depend on each other.
fn fixed_signature(bang: Bang) -> Option<Signature> {
    use Bang::*;
    Some(match bang {
        Add | Sub | Mul | Div | And | Or | Xor | Not | Shl | Sra | Srl | LogTwo => (&[Type::INT], Type::INT),
        StrConcat | ToLower | ToUpper => (&[Type::STRING], Type::STRING),
        Substr => (&[Type::STRING, Type::INT], Type::STRING),
        Find => (&[Type::STRING, Type::STRING, Type::INT], Type::INT),
        Match => (&[Type::STRING], Type::BIT),
        Repr => (&[Type::ANY], Type::STRING),
        Initialized => (&[Type::ANY], Type::INT),
        Con => (&[Type::DAG], Type::DAG),
        GetDagName => (&[Type::DAG, Type::INT], Type::STRING),
        GetDagOpName => (&[Type::DAG], Type::STRING),
        SetDagArg => (&[Type::DAG, Type::ANY], Type::DAG),
        SetDagName => (&[Type::DAG, Type::ANY, Type::STRING], Type::DAG),
        SetDagOp => (&[Type::DAG, Type::RECORD], Type::DAG),
        SetDagOpName => (&[Type::DAG, Type::STRING], Type::DAG),
        _ => return None,
    })
}

fn check_arity(bang: Bang, count: usize, span: Span) -> Result<()> {
    let wanted = match bang.arity() {
        (least, most) if (least..=most).contains(&count) => return Ok(()),
        (least, MANY) => format!("at least {}", counted(least, "operand")),
        (least, most) if least == most => counted(least, "operand"),
        (least, most) => format!("{least} to {}", counted(most, "operand")),
    };
    Err(Fault::at(span, format!("`!{}` takes {wanted}, but has {count}", bang.name())))
}

impl Reader<'_> {
    pub(super) fn bang(&mut self, node: Node<'_>, span: Span) -> Result<Typed> {
        use Bang::*;
        let mut children = Children::of(node);
        let name = &children.required().as_str()[1..];
        let name_span = span.slice(0..name.len() + 1);
        let Some(bang) = Bang::from_name(name) else {
            let error = Diagnostic::error(format!("no operator is called `!{name}`")).at(name_span);
            return Err(error.suggest(name, Bang::NAMES.iter().copied()).into());
        };
        let written = children.optional(Rule::type_name).map(|ty| self.type_name(ty)).transpose()?;
        let nodes: Vec<_> = children.collect();
        check_arity(bang, nodes.len(), span)?;
        match (bang, written) {
            (Cond, _) => Err(Fault::at(span, "`!cond` takes pairs, as in `!cond(a: 1, b: 2)`")),
            (Cast | IsA | Exists | Instances | GetDagArg | GetDagOp, Some(ty)) => {
                self.values(nodes).and_then(|operands| self.with_type(bang, ty, operands, span))
            }
            (GetDagOp, None) => {
                self.values(nodes).and_then(|operands| self.with_type(bang, Type::RECORD, operands, span))
            }
            (Cast | IsA | Exists | Instances | GetDagArg, None) => {
                Err(Fault::at(name_span, format!("`!{name}` needs a type, as in `!{name}<Type>(...)`")))
            }
            (_, Some(_)) => Err(Fault::at(name_span, format!("`!{name}` takes no type"))),
            (Foreach | Filter, None) => self.scoped(|reader| reader.mapping(bang, &nodes, span)),
            (Foldl, None) => self.scoped(|reader| reader.foldl(&nodes, span)),
            (_, None) => self.values(nodes).and_then(|operands| self.without_type(bang, operands, span)),
        }
    }

    fn values<'a>(&mut self, nodes: impl IntoIterator<Item = Node<'a>>) -> Result<Vec<Typed>> {
        nodes.into_iter().map(|node| self.value(node)).collect()
    }

    /// Applies an operator to operands that must have the types `wanted`, of which the last one repeats.
    fn call(
        &mut self,
        operator: Operator,
        operands: Vec<Typed>,
        wanted: &[Type],
        result: Type,
        span: Span,
    ) -> Result<Typed> {
        let wanted = wanted.iter().chain(wanted.last().into_iter().cycle());
        let operands = operands.into_iter().zip(wanted).map(|(operand, &ty)| self.evaluator.coerce(operand, ty));
        let operands = operands.collect::<Result<Vec<_>>>()?;
        self.apply(operator, operands, result, span)
    }

    fn with_type(&mut self, bang: Bang, ty: Type, operands: Vec<Typed>, span: Span) -> Result<Typed> {
        let operator = Operator::Bang(bang);
        match bang {
            Bang::Cast => self.cast(ty, operands, span),
            Bang::IsA => self.call(Operator::IsA(ty), operands, &[Type::ANY], Type::INT, span),
            Bang::GetDagArg => self.call(operator, operands, &[Type::DAG, Type::ANY], ty, span),
            _ if !self.types().is_record(ty) => {
                Err(Fault::at(span, format!("the type of `!{}` must be a class", bang.name())))
            }
            Bang::GetDagOp => self.call(operator, operands, &[Type::DAG], ty, span),
            Bang::Exists => self.call(Operator::Exists(ty), operands, &[Type::STRING], Type::INT, span),
            _ => {
                let list = self.types().list_of(ty);
                self.call(operator, operands, &[Type::STRING], list, span)
            }
        }
    }

    fn cast(&mut self, to: Type, operands: Vec<Typed>, span: Span) -> Result<Typed> {
        let (records, from) = (&self.evaluator.records, operands[0].ty);
        let is_possible = match (records.types.kind(from), records.types.kind(to)) {
            (Kind::String | Kind::Record(_), Kind::Record(_)) | (Kind::List(_), Kind::List(_)) => true,
            (Kind::Bit | Kind::Bits(_) | Kind::Int | Kind::Record(_), Kind::String) => true,
            _ => records.types.converts(from, to),
        };
        if !is_possible {
            return Err(Fault::at(
                span,
                format!("cannot cast `{}` to `{}`", records.type_name(from), records.type_name(to)),
            ));
        }
        self.call(Operator::Bang(Bang::Cast), operands, &[Type::ANY], to, span)
    }

    fn without_type(&mut self, bang: Bang, operands: Vec<Typed>, span: Span) -> Result<Typed> {
        use Bang::*;
        let operator = Operator::Bang(bang);
        if let Some((wanted, result)) = fixed_signature(bang) {
            return self.call(operator, operands, wanted, result, span);
        }
        let (first, list) = (&operands[0], self.types().list_of(Type::ANY));
        let (wanted, result): (&[Type], _) = match bang {
            If => {
                let ty = self.common_type(&operands[1..])?;
                (&[self.condition_type(first), ty], ty)
            }
            Eq | Ne | Lt | Le | Gt | Ge => (&[self.comparable_type(bang, first)?], Type::BIT),
            Size | Empty => match self.types().kind(first.ty) {
                Kind::Any | Kind::String | Kind::List(_) | Kind::Dag => (&[Type::ANY], Type::INT),
                _ => return Err(self.evaluator.mismatch(first, "a string, a list or a dag")),
            },
            Subst => (&[Type::ANY], operands[2].ty),
            Head => (&[list], self.element_type(first)?),
            Tail => (&[list], first.ty),
            ListConcat => return self.concatenate_lists(operands, span),
            ListSplat => (&[Type::ANY, Type::INT], self.types().list_of(first.ty)),
            ListRemove => {
                self.element_type(first)?;
                let common = self.common_type(&operands)?;
                (&[common], if self.types().is_subtype(first.ty, common) { first.ty } else { common })
            }
            ListFlatten => match self.element_type(first)? {
                element if self.types().element(element).is_none() => return Ok(first.clone()),
                element => (&[list], if element == Type::ANY { list } else { element }),
            },
            Interleave => {
                let element = self.element_type(first)?;
                if element != Type::STRING && !self.types().converts(element, Type::INT) {
                    return Err(self.evaluator.mismatch(first, "a list of strings or numbers"));
                }
                (&[list, Type::STRING], Type::STRING)
            }
            Range => {
                let is_list = operands.len() == 1 && self.types().element(first.ty).is_some();
                (&[if is_list { list } else { Type::INT }], self.types().list_of(Type::INT))
            }
            Dag => (&[Type::ANY, list, self.types().list_of(Type::STRING)], Type::DAG),
            _ => unreachable!("`!{}` has been read elsewhere", bang.name()),
        };
        self.call(operator, operands, wanted, result, span)
    }

    fn comparable_type(&mut self, bang: Bang, first: &Typed) -> Result<Type> {
        let is_equality = matches!(bang, Bang::Eq | Bang::Ne);
        match self.types().kind(first.ty) {
            Kind::Bit | Kind::Bits(_) | Kind::Int => Ok(Type::INT),
            Kind::Any | Kind::String => Ok(first.ty),
            Kind::Record(_) if is_equality => Ok(Type::RECORD),
            _ if is_equality => Err(self.evaluator.mismatch(first, "a number, a string or a record")),
            _ => Err(self.evaluator.mismatch(first, "a number or a string")),
        }
    }

    /// A `bit` needs no conversion to be a condition.
    fn condition_type(&self, condition: &Typed) -> Type {
        if condition.ty == Type::BIT { Type::BIT } else { Type::INT }
    }

    pub(super) fn condition(&mut self, condition: Typed) -> Result<Term> {
        let ty = self.condition_type(&condition);
        self.evaluator.coerce(condition, ty)
    }

    pub(super) fn concatenate_lists(&mut self, lists: Vec<Typed>, span: Span) -> Result<Typed> {
        self.element_type(&lists[0])?;
        let ty = self.common_type(&lists)?;
        self.call(Operator::Bang(Bang::ListConcat), lists, &[ty], ty, span)
    }

    pub(super) fn cond(&mut self, node: Node<'_>, span: Span) -> Result<Typed> {
        let operands = self.values(Children::of(node))?;
        let values: Vec<_> = operands.iter().skip(1).step_by(2).cloned().collect();
        let ty = self.common_type(&values)?;
        let wanted: Vec<_> =
            operands.iter().step_by(2).flat_map(|condition| [self.condition_type(condition), ty]).collect();
        self.call(Operator::Bang(Bang::Cond), operands, &wanted, ty, span)
    }

    /// Declares the variable that an operand names.
    fn binder(&mut self, node: &Node<'_>, ty: Type) -> Result<Term> {
        let (text, span) = (node.as_str().trim_ascii_end(), self.span(node));
        let name = Children::of(node.clone()).optional(Rule::identifier).filter(|_| syntax::leading_word(text) == text);
        let name = self.new_name(&name.ok_or_else(|| Fault::at(span, "expected the name of a new variable"))?)?;
        self.new_variable(name, ty, span).map(Term::Variable)
    }

    /// `!foreach` and `!filter`.
    fn mapping(&mut self, bang: Bang, nodes: &[Node<'_>], span: Span) -> Result<Typed> {
        let sequence = self.value(nodes[1].clone())?;
        let is_dag = bang == Bang::Foreach && sequence.ty == Type::DAG;
        let element = if is_dag { Type::ANY } else { self.element_type(&sequence)? };
        let variable = self.binder(&nodes[0], element)?;
        let body = self.value(nodes[2].clone())?;
        let ty = if is_dag || bang == Bang::Filter { sequence.ty } else { self.types().list_of(body.ty) };
        let body = if bang == Bang::Filter { self.condition(body)? } else { body.term };
        self.apply(Operator::Bang(bang), [variable, sequence.term, body], ty, span)
    }

    fn foldl(&mut self, nodes: &[Node<'_>], span: Span) -> Result<Typed> {
        let (start, list) = (self.value(nodes[0].clone())?, self.value(nodes[1].clone())?);
        let element = self.element_type(&list)?;
        let (total, variable) = (self.binder(&nodes[2], start.ty)?, self.binder(&nodes[3], element)?);
        let body = self.value(nodes[4].clone())?;
        // `[]` and `?` take their type from the body.
        let joined = self.types().join(start.ty, body.ty);
        let ty = joined.filter(|&joined| self.types().is_subtype(start.ty, joined)).unwrap_or(start.ty);
        let body = self.evaluator.coerce(body, ty)?;
        self.apply(Operator::Bang(Bang::Foldl), [start.term, list.term, total, variable, body], ty, span)
    }
}
