//! Runs a graph on concrete values, with the code that folds constants in the compiler.

use smallvec::SmallVec;

use super::graph::{Assignment, Expr, Graph, Operator};
use crate::meaning::{Constant, Primitive};
use crate::types::Type;

pub(super) struct Evaluator<'g> {
    graph: &'g Graph,
    order: Vec<Expr>,
    /// `None` for what needs more bits than a [`Constant`] has.
    values: Vec<Option<u128>>,
}

impl<'g> Evaluator<'g> {
    /// An evaluator of `roots` and all that is under them.
    pub fn new(graph: &'g Graph, roots: &[Expr]) -> Self {
        Evaluator { graph, order: graph.reachable(roots), values: vec![None; graph.len()] }
    }

    /// What it computes, operands first.
    pub fn expressions(&self) -> &[Expr] {
        &self.order
    }

    pub fn run(&mut self, assignment: &Assignment) {
        for &expr in &self.order {
            let node = &self.graph[expr];
            self.values[expr.index()] = match node.operator {
                Operator::Constant(bits) => Some(bits),
                Operator::Unknown => Some(assignment.get(&expr).map_or(0, |bits| bits & node.ty.mask())),
                Operator::Apply(primitive) => self.apply(primitive, node.ty, &node.operands),
            };
        }
    }

    pub fn get(&self, expr: Expr) -> Option<u128> {
        self.values[expr.index()]
    }

    /// Whether an `i1` is known to be set.
    pub fn holds(&self, expr: Expr) -> bool {
        self.get(expr) == Some(1)
    }

    fn apply(&self, primitive: Primitive, ty: Type, operands: &[Expr]) -> Option<u128> {
        let has = |bits| operands.iter().any(|&operand| self.get(operand) == Some(bits));
        match primitive {
            // An operand that is too wide to compute need not matter.
            Primitive::Select => self.get(operands[if self.get(operands[0])? == 1 { 1 } else { 2 }]),
            Primitive::And if has(0) => Some(0),
            Primitive::Or if ty == Type::I1 && has(1) => Some(1),
            _ => {
                let constant =
                    |&operand: &Expr| Some(Constant { ty: self.graph.ty(operand), bits: self.get(operand)? });
                let operands: SmallVec<[_; 3]> = operands.iter().map(constant).collect::<Option<_>>()?;
                Some(primitive.apply(ty, &operands)?.bits)
            }
        }
    }
}
