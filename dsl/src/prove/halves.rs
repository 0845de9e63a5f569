//! Restates conditions on the halves of their unknowns, so that long multiplication becomes an identity of polynomials.
//!
//! The solver cannot see through a quotient or a remainder that is a factor. Here each is an unknown of its own.

use rustc_hash::FxHashMap;

use super::graph::{Expr, Graph, Operator};
use crate::meaning::{Constant, Primitive};
use crate::types::Type;

/// Conditions that can hold exactly if these can, or `None` if they multiply no two unknowns.
pub(super) fn restate(graph: &mut Graph, conditions: &[Expr]) -> Option<Vec<Expr>> {
    let is_product_of_unknowns = |&expr: &Expr| {
        let factors = graph.operands_of(Primitive::Mul, expr);
        factors.is_some_and(|factors| factors.iter().all(|&factor| graph[factor].operator == Operator::Unknown))
    };
    let whole = graph.ty(graph.reachable(conditions).into_iter().find(is_product_of_unknowns)?);
    if !whole.bits().is_multiple_of(2) || whole.bits() > Constant::MAX_BITS {
        return None;
    }
    let mut halves = Halves { whole, half: Type::int(whole.bits() / 2), known: FxHashMap::default() };
    Some(
        graph.rebuild(conditions, |graph, _, expr| {
            halves.split(graph, expr).map_or(expr, |two| halves.join(graph, two))
        }),
    )
}

struct Halves {
    whole: Type,
    half: Type,
    /// The low and the high half of each expression that was joined from them.
    known: FxHashMap<Expr, [Expr; 2]>,
}

impl Halves {
    /// The halves of an expression that only moves halves about.
    fn split(&self, graph: &mut Graph, expr: Expr) -> Option<[Expr; 2]> {
        let node = Some(graph[expr].clone()).filter(|node| node.ty == self.whole)?;
        let (Operator::Apply(primitive), &[a, b]) = (node.operator, &*node.operands) else {
            return (node.operator == Operator::Unknown).then(|| [(); 2].map(|()| graph.unknown(self.half)));
        };
        let zero = graph.constant(self.half, 0);
        let is_half_width = graph.bits(b) == Some(self.half.bits().into());
        match primitive {
            Primitive::And if graph.bits(b) == Some(self.half.mask()) => Some([self.low(graph, a), zero]),
            Primitive::Shl if is_half_width => Some([zero, self.low(graph, a)]),
            Primitive::Srl if is_half_width => Some([self.known.get(&a)?[1], zero]),
            Primitive::Or => {
                let (a, b) = (self.known.get(&a)?, self.known.get(&b)?);
                Some([0, 1].map(|index| graph.or(a[index], b[index])))
            }
            _ => None,
        }
    }

    fn low(&self, graph: &mut Graph, expr: Expr) -> Expr {
        self.known.get(&expr).map_or_else(|| graph.apply(Primitive::Trunc, self.half, &[expr]), |&[low, _]| low)
    }

    fn join(&mut self, graph: &mut Graph, halves: [Expr; 2]) -> Expr {
        let [low, high] = halves.map(|half| graph.apply(Primitive::ZExt, self.whole, &[half]));
        let raised = graph.shift(Primitive::Shl, high, self.half.bits());
        let sum = graph.binary(Primitive::Add, low, raised);
        self.known.insert(sum, halves);
        sum
    }
}
