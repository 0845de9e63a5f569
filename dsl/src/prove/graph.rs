//! The expression graph that the evaluator and both encodings for the solver read.
//!
//! An expression is a scalar: a constant, an unknown, or a [`Primitive`] on earlier expressions. Equal expressions are
//! one, so two sides of a rule that compute the same thing need no solver.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::meaning::{Constant, Primitive};
use crate::types::Type;

/// The conditions of `setcc` and `fsetcc`. The graph holds no others: the rest are logic on these.
pub(super) const EQUAL: u128 = 1;
pub(super) const LESS: u128 = 4;
pub(super) const SIGNED_LESS: u128 = 12;
pub(super) const UNORDERED: u128 = 8;

/// An expression in a [`Graph`]. Its operands come before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Expr(u32);

impl Expr {
    pub const FALSE: Expr = Expr(0);
    pub const TRUE: Expr = Expr(1);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Operator {
    /// In a type of over 128 bits, the rest are zeros.
    Constant(u128),
    Unknown,
    Apply(Primitive),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Node {
    pub operator: Operator,
    pub ty: Type,
    pub operands: SmallVec<[Expr; 3]>,
}

/// Values for unknowns. One that is left out is 0.
pub(super) type Assignment = FxHashMap<Expr, u128>;

pub(super) struct Graph {
    nodes: Vec<Node>,
    interned: FxHashMap<Node, Expr>,
}

impl Graph {
    pub fn new() -> Graph {
        let mut graph = Graph { nodes: Vec::new(), interned: FxHashMap::default() };
        graph.constant(Type::I1, 0);
        graph.constant(Type::I1, 1);
        graph
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn ty(&self, expr: Expr) -> Type {
        self[expr].ty
    }

    /// The bits of an expression that is a constant.
    pub fn bits(&self, expr: Expr) -> Option<u128> {
        if let Operator::Constant(bits) = self[expr].operator { Some(bits) } else { None }
    }

    /// The operands of an expression that applies `primitive`.
    pub fn operands_of(&self, primitive: Primitive, expr: Expr) -> Option<&[Expr]> {
        (self[expr].operator == Operator::Apply(primitive)).then_some(&self[expr].operands)
    }

    pub fn unknown(&mut self, ty: Type) -> Expr {
        self.nodes.push(Node { operator: Operator::Unknown, ty, operands: SmallVec::new() });
        Expr(self.nodes.len() as u32 - 1)
    }

    pub fn constant(&mut self, ty: Type, bits: u128) -> Expr {
        self.intern(Operator::Constant(bits & ty.mask()), ty, &[])
    }

    /// An integer, cut or extended to the type.
    pub fn integer(&mut self, ty: Type, value: i128) -> Expr {
        if value < 0 && ty.bits() > Constant::MAX_BITS {
            let narrow = self.constant(Type::I128, value as u128);
            return self.apply(Primitive::SExt, ty, &[narrow]);
        }
        self.constant(ty, value as u128)
    }

    pub fn float(&mut self, ty: Type, value: f64) -> Expr {
        self.constant(ty, Constant::float(ty, value).bits)
    }

    /// The expression exactly as it is given. [`Graph::apply`] simplifies it first.
    pub fn intern(&mut self, operator: Operator, ty: Type, operands: &[Expr]) -> Expr {
        *self.interned.entry(Node { operator, ty, operands: operands.into() }).or_insert_with_key(|node| {
            self.nodes.push(node.clone());
            Expr(self.nodes.len() as u32 - 1)
        })
    }

    /// A primitive whose result has the type of its first operand.
    pub fn binary(&mut self, primitive: Primitive, a: Expr, b: Expr) -> Expr {
        self.apply(primitive, self.ty(a), &[a, b])
    }

    pub fn and(&mut self, a: Expr, b: Expr) -> Expr {
        self.binary(Primitive::And, a, b)
    }

    pub fn or(&mut self, a: Expr, b: Expr) -> Expr {
        self.binary(Primitive::Or, a, b)
    }

    pub fn not(&mut self, a: Expr) -> Expr {
        let ones = self.integer(self.ty(a), -1);
        self.binary(Primitive::Xor, a, ones)
    }

    pub fn all(&mut self, conditions: impl IntoIterator<Item = Expr>) -> Expr {
        conditions.into_iter().fold(Expr::TRUE, |all, condition| self.and(all, condition))
    }

    pub fn any(&mut self, conditions: impl IntoIterator<Item = Expr>) -> Expr {
        conditions.into_iter().fold(Expr::FALSE, |any, condition| self.or(any, condition))
    }

    pub fn select(&mut self, condition: Expr, if_set: Expr, if_clear: Expr) -> Expr {
        self.apply(Primitive::Select, self.ty(if_set), &[condition, if_set, if_clear])
    }

    pub fn shift(&mut self, primitive: Primitive, a: Expr, amount: u32) -> Expr {
        let amount = self.constant(Type::I32, amount.into());
        self.binary(primitive, a, amount)
    }

    /// The low bits of an expression of any type, or all of them and zeros, as another type.
    pub fn reinterpret(&mut self, a: Expr, ty: Type) -> Expr {
        let bits = self.apply(Primitive::Bitcast, Type::int(self.ty(a).bits()), &[a]);
        let resized = self.apply(Primitive::ZExtOrTrunc, Type::int(ty.bits()), &[bits]);
        self.apply(Primitive::Bitcast, ty, &[resized])
    }

    /// Compares two integers or two floats.
    pub fn compare(&mut self, a: Expr, condition: u128, b: Expr) -> Expr {
        let primitive = if self.ty(a).is_float() { Primitive::FSetCc } else { Primitive::SetCc };
        let condition = self.constant(Type::I32, condition);
        self.apply(primitive, Type::I1, &[a, b, condition])
    }

    /// Whether two expressions of one size have the same bits.
    pub fn same_bits(&mut self, a: Expr, b: Expr) -> Expr {
        let [a, b] = [a, b].map(|side| self.reinterpret(side, Type::int(self.ty(side).bits())));
        self.compare(a, EQUAL, b)
    }

    pub fn has_bits(&mut self, a: Expr, bits: u128) -> Expr {
        let constant = self.constant(self.ty(a), bits);
        self.same_bits(a, constant)
    }

    pub fn is_nan(&mut self, a: Expr) -> Expr {
        self.compare(a, UNORDERED, a)
    }

    /// The operand of an `i1` that is a negation.
    pub fn negated(&self, expr: Expr) -> Option<Expr> {
        if let Some(&[operand, Expr::TRUE]) = self.operands_of(Primitive::Xor, expr) { Some(operand) } else { None }
    }

    /// The conditions that must all hold for `conditions` to, each once.
    pub fn conjuncts(&mut self, conditions: &[Expr]) -> Vec<Expr> {
        let mut pending = conditions.to_vec();
        let mut seen = FxHashSet::from_iter([Expr::TRUE]);
        let mut conjuncts = Vec::new();
        while let Some(condition) = pending.pop() {
            if !seen.insert(condition) {
                continue;
            }
            if let Some(both) = self.operands_of(Primitive::And, condition) {
                pending.extend(both);
            } else if let Some(&[a, b]) = self.negated(condition).and_then(|or| self.operands_of(Primitive::Or, or)) {
                pending.extend([self.not(a), self.not(b)]);
            } else {
                conjuncts.push(condition);
            }
        }
        conjuncts.sort_unstable();
        conjuncts
    }

    /// The expressions under `roots`, operands first.
    pub fn reachable(&self, roots: &[Expr]) -> Vec<Expr> {
        let mut seen = FxHashSet::default();
        let mut pending = roots.to_vec();
        while let Some(expr) = pending.pop() {
            if seen.insert(expr) {
                pending.extend(&self[expr].operands);
            }
        }
        let mut order = Vec::from_iter(seen);
        order.sort_unstable();
        order
    }

    /// Builds `roots` again, operands first. `replace` sees each expression with its new form, and gives what its
    /// users get.
    pub fn rebuild(&mut self, roots: &[Expr], mut replace: impl FnMut(&mut Graph, Expr, Expr) -> Expr) -> Vec<Expr> {
        let mut new = FxHashMap::default();
        for old in self.reachable(roots) {
            let operands: SmallVec<[Expr; 3]> = self[old].operands.iter().map(|operand| new[operand]).collect();
            let rebuilt = match self[old].operator {
                Operator::Apply(primitive) if operands != self[old].operands => {
                    self.apply(primitive, self.ty(old), &operands)
                }
                _ => old,
            };
            new.insert(old, replace(self, old, rebuilt));
        }
        roots.iter().map(|root| new[root]).collect()
    }
}

impl std::ops::Index<Expr> for Graph {
    type Output = Node;

    fn index(&self, expr: Expr) -> &Node {
        &self.nodes[expr.index()]
    }
}
