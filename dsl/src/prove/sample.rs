//! Tries a claim on corner values and seeded random ones.
//!
//! Most guards hold for few inputs, so the values take a walk: each step changes some of them, and is kept if no more
//! premises fail than before.

use fastrand::Rng;

use super::Counterexample;
use super::claim::Claim;
use super::evaluate::Evaluator;
use super::graph::{Assignment, Expr, Graph, Operator};
use crate::meaning::Constant;
use crate::types::Type;

const SEED: u64 = 0x6461_6773_656c;

/// A walk starts afresh after this many steps, so that one corner does not keep it.
const STEPS_IN_A_WALK: usize = 256;

/// Takes `steps` steps. Gives how many of them met the premises with no poison in the source.
pub(super) fn sample(claim: &Claim, steps: usize) -> Result<usize, Counterexample> {
    let goals: Vec<_> = claim.premises.iter().copied().chain([claim.is_source_clean]).collect();
    let violations: Vec<_> = claim.violations.iter().map(|violation| violation.is_certain).collect();
    let mut evaluator = Evaluator::new(&claim.graph, &[&*goals, &*violations].concat());
    let mut dice = Dice::new(&claim.graph, evaluator.expressions(), SEED);
    let (mut kept, mut fewest_unmet, mut met) = (Assignment::default(), usize::MAX, 0);
    for step in 0..steps {
        let mut values = kept.clone();
        if step % STEPS_IN_A_WALK == 0 {
            dice.change_all(&mut values);
            fewest_unmet = usize::MAX;
        } else {
            dice.change_some(&mut values);
        }
        evaluator.run(&values);
        let holds = |&expr: &Expr| evaluator.holds(expr);
        if claim.premises.iter().all(holds) && violations.iter().any(holds) {
            claim.counterexample(&values).map_or(Ok(()), Err)?;
        }
        let unmet = goals.iter().filter(|goal| !holds(goal)).count();
        met += usize::from(unmet == 0);
        if unmet <= fewest_unmet {
            (kept, fewest_unmet) = (values, unmet);
        }
    }
    Ok(met)
}

/// Draws values for the unknowns of some expressions.
pub(super) struct Dice {
    random: Rng,
    unknowns: Vec<(Expr, Type)>,
    constants: Vec<u128>,
}

impl Dice {
    pub fn new(graph: &Graph, expressions: &[Expr], seed: u64) -> Dice {
        let unknowns = expressions.iter().filter(|&&expr| graph[expr].operator == Operator::Unknown);
        Dice {
            random: Rng::with_seed(seed),
            unknowns: unknowns.map(|&unknown| (unknown, graph.ty(unknown))).collect(),
            constants: expressions.iter().filter_map(|&expr| graph.bits(expr)).collect(),
        }
    }

    pub fn change_all(&mut self, values: &mut Assignment) {
        (0..self.unknowns.len()).for_each(|index| self.change(index, values));
    }

    fn change_some(&mut self, values: &mut Assignment) {
        for _ in 0..self.random.usize(1..=3).min(self.unknowns.len()) {
            let index = self.random.usize(..self.unknowns.len());
            self.change(index, values);
        }
    }

    fn change(&mut self, index: usize, values: &mut Assignment) {
        let (unknown, ty) = self.unknowns[index];
        let peers: Vec<_> = self.unknowns.iter().filter(|peer| peer.1 == ty).collect();
        let peer = self.random.choice(peers).and_then(|(peer, _)| values.get(peer)).copied().unwrap_or(0);
        let bits = match ty {
            Type::I1 => u128::from(self.random.u8(..3) == 0),
            _ if ty.is_float() => self.float(ty, peer),
            _ => self.integer(ty, peer),
        };
        values.insert(unknown, bits & ty.mask());
    }

    /// A corner, a neighbour of one, or random bits. `peer` is the value of some unknown of the same type.
    fn integer(&mut self, ty: Type, peer: u128) -> u128 {
        let random = &mut self.random;
        let width = ty.bits().min(Constant::MAX_BITS);
        let (any, place) = (random.u128(..) & ty.mask(), random.u32(..width));
        let limit = ty.mask() >> random.u32(..2);
        let corner = match random.u8(..12) {
            0 => 0,
            1 => limit,
            2 => 1 << place,
            3 => u128::MAX << place,
            4 => random.choice(&self.constants).copied().unwrap_or(0),
            5 => random.u128(..=u128::from(width)),
            6 => random.u128(..16),
            7 => [peer, !peer, peer.wrapping_neg(), peer ^ 1 << place][random.usize(..4)],
            // Division by a constant goes wrong first beside its last multiple.
            8 => limit - limit % peer.max(1),
            9 => any >> place,
            10 => !(any >> place),
            _ => any,
        };
        self.near(corner)
    }

    fn float(&mut self, ty: Type, peer: u128) -> u128 {
        let random = &mut self.random;
        let magnitude = match random.u8(..8) {
            0 => 0.0,
            1 => f64::INFINITY,
            2 => f64::NAN,
            3 => f64::from(random.u8(..8)) / 2.0,
            4 => 2f64.powi(random.i32(-25..=65)),
            5 => random.f64() * 4.0,
            _ => return self.integer(ty, peer),
        };
        let value = if random.bool() { -magnitude } else { magnitude };
        self.near(Constant::float(ty, value).bits)
    }

    fn near(&mut self, bits: u128) -> u128 {
        bits.wrapping_add_signed([0, 0, 1, -1][self.random.usize(..4)])
    }
}
