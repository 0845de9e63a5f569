//! The graph as SMT-LIB, in two theories, and the solver that reads it.
//!
//! Every name in a query is a letter and the number of an expression. Nothing that a rule's author wrote gets there.

mod bit_vectors;
mod integers;
mod solver;

use std::fmt::Write;

pub use solver::SolverError;
pub(super) use solver::{Answer, Solver};

use super::graph::{Expr, Graph, Operator};

/// How values are put to the solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Theory {
    /// Bit-vectors and IEEE floats. It is exact.
    BitVectors,
    /// Integers, in which products and quotients are easy. What it cannot say is left free, so only `unsat` is final.
    Integers,
}

/// The question whether some conditions can all hold.
pub(super) struct Problem {
    theory: Theory,
    has_floats: bool,
    unknowns: Vec<Expr>,
    declarations: String,
    /// A chain of `let`s that are still open.
    definitions: String,
    open: usize,
    /// What is asserted inside them.
    assertions: Vec<String>,
}

impl Problem {
    pub fn new(graph: &Graph, conditions: &[Expr], theory: Theory) -> Problem {
        let order = graph.reachable(conditions);
        let mut problem = Problem {
            theory,
            has_floats: order.iter().any(|&expr| graph.ty(expr).is_float()),
            unknowns: order.iter().copied().filter(|&expr| graph[expr].operator == Operator::Unknown).collect(),
            declarations: String::new(),
            definitions: String::new(),
            open: 0,
            assertions: conditions.iter().map(|&condition| name(TRUTH, condition)).collect(),
        };
        match theory {
            Theory::BitVectors => bit_vectors::define(graph, &order, &mut problem),
            Theory::Integers => integers::define(graph, &order, &mut problem),
        }
        problem
    }

    /// The commands that state it.
    fn script(&self) -> String {
        let Problem { declarations, definitions, .. } = self;
        format!("{declarations}(assert {definitions}(and true {}){})", self.assertions.join(" "), ")".repeat(self.open))
    }

    fn declare(&mut self, view: char, expr: Expr, sort: &str) {
        let _ = writeln!(self.declarations, "(declare-const {} {sort})", name(view, expr));
    }

    fn define(&mut self, view: char, expr: Expr, term: &str) {
        let _ = writeln!(self.definitions, "(let (({} {term}))", name(view, expr));
        self.open += 1;
    }
}

/// The view of an expression that a model gives: its bits, or the natural number that they spell.
const VALUE: char = 'v';
/// The view of an `i1` as a Boolean.
const TRUTH: char = 'b';

fn name(view: char, expr: Expr) -> String {
    format!("{view}{}", expr.index())
}

/// The Boolean term for logic on `i1`s, which is the same in both theories.
fn logic(graph: &Graph, expr: Expr) -> Option<String> {
    use crate::meaning::Primitive::{And, Or, Select, Xor};
    let function = match graph[expr].operator {
        _ if graph.ty(expr).bits() != 1 => return None,
        Operator::Apply(And) => "and",
        Operator::Apply(Or) => "or",
        Operator::Apply(Xor) => "xor",
        Operator::Apply(Select) => "ite",
        _ => return None,
    };
    let operands: Vec<_> = graph[expr].operands.iter().map(|&operand| name(TRUTH, operand)).collect();
    Some(format!("({function} {})", operands.join(" ")))
}
