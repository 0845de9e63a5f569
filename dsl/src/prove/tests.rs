//! A proof is worth what the simplifier and the encodings are, so random expressions hold each to [`Primitive::apply`].

use std::time::Duration;

use fastrand::Rng;

use super::evaluate::Evaluator;
use super::graph::{Assignment, Expr, Graph};
use super::sample::Dice;
use super::smt::{Answer, Problem, Solver, Theory};
use crate::meaning::{Constant, Primitive};
use crate::types::Type;

const INTEGERS: [Type; 7] = [Type::I1, Type::int(3), Type::I8, Type::int(24), Type::I32, Type::I64, Type::I128];
const FLOATS: [Type; 4] = [Type::F16, Type::BF16, Type::F32, Type::F64];

/// Expressions, each with the value that it must have.
struct Sample {
    graph: Graph,
    random: Rng,
    assignment: Assignment,
    known: Vec<(Expr, Constant)>,
    /// For each expression that was built, whether it has that value.
    checks: Vec<Expr>,
}

impl Sample {
    /// Applies `primitive` a few times, among some others.
    fn new(primitive: Primitive, seed: u64) -> Sample {
        let random = Rng::with_seed(seed << 8 | primitive as u64);
        let mut sample = Sample {
            graph: Graph::new(),
            random,
            assignment: Assignment::default(),
            known: Vec::new(),
            checks: Vec::new(),
        };
        for _ in 0..6 {
            let other = sample.random.choice(Primitive::ALL).unwrap().0;
            [other, primitive].into_iter().for_each(|primitive| sample.apply(primitive));
        }
        sample
    }

    fn apply(&mut self, primitive: Primitive) {
        let Some((ty, types)) = self.signature(primitive) else { return };
        let (operands, values): (Vec<_>, Vec<_>) = types.into_iter().map(|ty| self.operand(ty)).unzip();
        let (expr, value) = (self.graph.apply(primitive, ty, &operands), primitive.apply(ty, &values).unwrap());
        if primitive.is_float_arithmetic() && ty.is_float() && value.to_f64().is_nan() {
            return self.checks.push(self.graph.is_nan(expr));
        }
        self.checks.push(self.graph.has_bits(expr, value.bits));
        self.known.push((expr, value));
    }

    /// The types of a result and its operands, unless those that were drawn do not suit.
    fn signature(&mut self, primitive: Primitive) -> Option<(Type, Vec<Type>)> {
        use Primitive::*;
        let [int, other_int] = [(); 2].map(|()| self.random.choice(INTEGERS).unwrap());
        let [float, other_float] = [(); 2].map(|()| self.random.choice(FLOATS).unwrap());
        let any = if self.random.bool() { int } else { float };
        Some(match primitive {
            Imm | Freeze | BuildVector | ExtractElt => return None,
            Select => (any, vec![Type::I1, any, any]),
            Bitcast if self.random.bool() => (float, vec![Type::int(float.bits())]),
            Bitcast => (Type::int(float.bits()), vec![float]),
            SetCc => (Type::I1, vec![int, int, Type::I32]),
            FSetCc => (Type::I1, vec![float, float, Type::I32]),
            Add | Sub | Mul | UDiv | SDiv | URem | SRem | And | Or | Xor => (int, vec![int, int]),
            Shl | Srl | Sra => (int, vec![int, Type::I32]),
            CtPop | Ctlz | Cttz | BitReverse | BSwap => (int, vec![int]),
            Trunc => (int.bits() < other_int.bits()).then_some((int, vec![other_int]))?,
            ZExt | SExt => (int.bits() > other_int.bits()).then_some((int, vec![other_int]))?,
            ZExtOrTrunc | SExtOrTrunc => (int, vec![other_int]),
            FNeg | FAbs | FSqrt | FFloor | FCeil | FTrunc | FRound | FRoundEven => (float, vec![float]),
            FCopySign | FAdd | FSub | FMul | FDiv => (float, vec![float, float]),
            Fma => (float, vec![float; 3]),
            FpExtend => (float.bits() > other_float.bits()).then_some((float, vec![other_float]))?,
            FpRound => (float.bits() < other_float.bits()).then_some((float, vec![other_float]))?,
            SIntToFp | UIntToFp => (float, vec![int]),
            FpToSIntSat | FpToUIntSat => (int, vec![float]),
        })
    }

    /// An earlier expression, a constant or a new unknown.
    fn operand(&mut self, ty: Type) -> (Expr, Constant) {
        let earlier = self.known.iter().rfind(|(_, value)| value.ty == ty).filter(|_| self.random.u8(..3) == 0);
        if let Some(&earlier) = earlier {
            return earlier;
        }
        let unknown = self.graph.unknown(ty);
        Dice::new(&self.graph, &[unknown], self.random.u64(..)).change_all(&mut self.assignment);
        let value = Constant::new(ty, self.assignment[&unknown]);
        let expr = if self.random.u8(..3) == 0 { self.graph.constant(ty, value.bits) } else { unknown };
        self.known.push((expr, value));
        (expr, value)
    }

    /// The conditions that the unknowns have their values and that the checks all hold, or that they do not.
    fn conditions(&mut self, do_checks_hold: bool) -> Vec<Expr> {
        let all = self.graph.all(self.checks.iter().copied());
        let outcome = if do_checks_hold { all } else { self.graph.not(all) };
        self.assignment.iter().map(|(&unknown, &bits)| self.graph.has_bits(unknown, bits)).chain([outcome]).collect()
    }
}

fn samples(count: u64) -> impl Iterator<Item = (String, Sample)> {
    let of =
        move |&(primitive, name)| (0..count).map(move |seed| (format!("{name}, {seed}"), Sample::new(primitive, seed)));
    Primitive::ALL.iter().flat_map(of)
}

#[test]
fn simplifying_keeps_values() {
    for (name, sample) in samples(300) {
        let mut evaluator = Evaluator::new(&sample.graph, &sample.checks);
        evaluator.run(&sample.assignment);
        assert!(sample.checks.iter().all(|&check| evaluator.holds(check)), "{name}");
    }
}

#[test]
#[ignore = "needs z3"]
fn both_theories_agree_with_the_evaluator() {
    let mut solver = Solver::start("z3".as_ref(), Duration::from_secs(600)).unwrap();
    for (name, mut sample) in samples(10) {
        let mut solve = |do_checks_hold, theory| {
            let conditions = sample.conditions(do_checks_hold);
            solver.solve(&Problem::new(&sample.graph, &conditions, theory), 10_000_000).unwrap()
        };
        assert!(matches!(solve(false, Theory::BitVectors), Answer::Never), "{name}: bit-vectors allow another value");
        for theory in [Theory::BitVectors, Theory::Integers] {
            assert!(matches!(solve(true, theory), Answer::Sometimes(_)), "{name}: {theory:?} rule out the value");
        }
    }
}
