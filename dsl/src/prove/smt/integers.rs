//! The graph in integers, where identities of products and quotients are algebra and not circuits.
//!
//! An expression has three views: its unsigned value, its signed value, and some integer that is congruent to both.
//! Sums and products use the last, so a polynomial wraps once, where it is compared. Whatever has no short form in
//! integers is any value of its type.

use super::{Problem, TRUTH, VALUE, logic, name};
use crate::meaning::{Constant, Primitive};
use crate::prove::graph::{EQUAL, Expr, Graph, LESS, Operator};
use crate::types::Type;

const SIGNED: char = 's';
const CONGRUENT: char = 'c';
/// The two unknowns of a division.
const QUOTIENT: char = 'q';
const REST: char = 'r';

/// The view in which a primitive is simplest. The others follow from it.
enum Form {
    Unsigned(String),
    Signed(String),
    Congruent(String),
}

pub(super) fn define(graph: &Graph, order: &[Expr], problem: &mut Problem) {
    let is_signed = |&expr: &Expr| matches!(graph[expr].operator, Operator::Apply(Primitive::SDiv | Primitive::SRem));
    let prefers_signed = order.iter().any(is_signed);
    let mut divisions = Vec::new();
    for &expr in order {
        let width = graph.ty(expr).bits();
        let (modulus, half) = (power(width), power(width - 1));
        let [value, truth, signed, congruent] = [VALUE, TRUTH, SIGNED, CONGRUENT].map(|view| name(view, expr));
        let condition = logic(graph, expr).or_else(|| comparison(graph, expr));
        condition.iter().for_each(|term| problem.define(TRUTH, expr, term));
        let bit = condition.as_ref().map(|_| Form::Unsigned(format!("(ite {truth} 1 0)")));
        let form = bit.or_else(|| division(graph, expr, &mut divisions, problem)).or_else(|| form(graph, expr));
        let signed_from_value = format!("(ite (< {value} {half}) {value} (- {value} {modulus}))");
        match &form {
            Some(Form::Signed(term)) => {
                problem.define(SIGNED, expr, term);
                problem.define(VALUE, expr, &format!("(ite (< {signed} 0) (+ {signed} {modulus}) {signed})"));
                problem.define(CONGRUENT, expr, &signed);
            }
            Some(Form::Congruent(term)) => {
                problem.define(CONGRUENT, expr, term);
                problem.define(VALUE, expr, &format!("(mod {congruent} {modulus})"));
                problem.define(SIGNED, expr, &format!("(- (mod (+ {congruent} {half}) {modulus}) {half})"));
            }
            Some(Form::Unsigned(term)) => {
                problem.define(VALUE, expr, term);
                problem.define(SIGNED, expr, &signed_from_value);
                problem.define(CONGRUENT, expr, &value);
            }
            None => {
                problem.declare(VALUE, expr, "Int");
                problem.assertions.push(format!("(<= 0 {value}) (< {value} {modulus})"));
                problem.assertions.extend(bounds(graph, expr));
                problem.define(SIGNED, expr, &signed_from_value);
                problem.define(CONGRUENT, expr, if prefers_signed { &signed } else { &value });
            }
        }
        if graph.ty(expr) == Type::I1 && condition.is_none() {
            problem.define(TRUTH, expr, &format!("(= {value} 1)"));
        }
    }
}

/// Two to a power.
fn power(exponent: u32) -> String {
    match 1u128.checked_shl(exponent) {
        Some(power) => power.to_string(),
        None => format!("(* {} {})", power(exponent / 2), power(exponent.div_ceil(2))),
    }
}

fn comparison(graph: &Graph, expr: Expr) -> Option<String> {
    let &[a, b, condition] = graph.operands_of(Primitive::SetCc, expr)? else { return None };
    let both = |view| format!("{} {}", name(view, a), name(view, b));
    Some(match graph.bits(condition)? {
        EQUAL if graph.bits(b).is_some() => format!("(= {})", both(VALUE)),
        EQUAL => format!("(= (mod (- {}) {}) 0)", both(CONGRUENT), power(graph.ty(a).bits())),
        LESS => format!("(< {})", both(VALUE)),
        _ => format!("(< {})", both(SIGNED)),
    })
}

/// A quotient or a remainder, as one of the two unknowns in `a = q * b + r`. `divisions` has the magnitudes of those
/// four for each earlier one. The solver is told that equal ones divide alike, which it would be slow to find.
fn division(graph: &Graph, expr: Expr, divisions: &mut Vec<[String; 4]>, problem: &mut Problem) -> Option<Form> {
    let (view, is_quotient) = match graph[expr].operator {
        Operator::Apply(Primitive::UDiv) => (VALUE, true),
        Operator::Apply(Primitive::URem) => (VALUE, false),
        Operator::Apply(Primitive::SDiv) => (SIGNED, true),
        Operator::Apply(Primitive::SRem) => (SIGNED, false),
        _ => return None,
    };
    let [a, b] = [0, 1].map(|index| name(view, graph[expr].operands[index]));
    let [q, r] = [QUOTIENT, REST].map(|view| name(view, expr));
    [QUOTIENT, REST].into_iter().for_each(|view| problem.declare(view, expr, "Int"));
    let ranges = match view {
        VALUE => format!("(<= 0 {q} {a}) (<= 0 {r}) (< {r} {b})"),
        _ => format!(
            "(<= (abs {q}) (abs {a})) (ite (= (< {a} 0) (< {b} 0)) (>= {q} 0) (<= {q} 0)) \
             (< (abs {r}) (abs {b})) (ite (< {a} 0) (<= {r} 0) (>= {r} 0))"
        ),
    };
    let by_zero = match view {
        VALUE => format!("(- {} 1)", power(graph.ty(expr).bits())),
        _ => format!("(ite (< {a} 0) 1 (- 1))"),
    };
    problem.assertions.push(format!("(= {a} (+ (* {q} {b}) {r})) (ite (= {b} 0) (= {q} {by_zero}) (and {ranges}))"));
    let magnitudes = [&a, &b, &q, &r].map(|term| if view == VALUE { term.clone() } else { format!("(abs {term})") });
    problem.assertions.extend(divisions.iter().map(|others| {
        let [same_a, same_b, same_q, same_r] =
            [0, 1, 2, 3].map(|index| format!("(= {} {})", magnitudes[index], others[index]));
        format!("(=> (and {same_a} {same_b} (distinct {b} 0)) (and {same_q} {same_r}))")
    }));
    divisions.push(magnitudes);
    Some(match (view, is_quotient) {
        (VALUE, _) => Form::Unsigned(if is_quotient { q } else { r }),
        // The most negative value over -1 wraps.
        (_, true) => Form::Congruent(q),
        (_, false) => Form::Signed(r),
    })
}

/// What is simple to say of logic on bits. It carries what known bits say about a value's size.
fn bounds(graph: &Graph, expr: Expr) -> Option<String> {
    let order = match graph[expr].operator {
        Operator::Apply(Primitive::And) => "<=",
        Operator::Apply(Primitive::Or) => ">=",
        _ => return None,
    };
    let [value, a, b] = [expr, graph[expr].operands[0], graph[expr].operands[1]].map(|expr| name(VALUE, expr));
    Some(format!("({order} {value} {a}) ({order} {value} {b})"))
}

fn form(graph: &Graph, expr: Expr) -> Option<Form> {
    let (ty, operands) = (graph.ty(expr), &graph[expr].operands);
    let primitive = match graph[expr].operator {
        Operator::Constant(bits) => return Some(Form::Unsigned(bits.to_string())),
        Operator::Unknown => return None,
        Operator::Apply(primitive) => primitive,
    };
    let (first, last) = (operands[0], operands[operands.len() - 1]);
    let [a, signed_a, x] = [VALUE, SIGNED, CONGRUENT].map(|view| name(view, first));
    let y = name(CONGRUENT, last);
    let ones = format!("(- {} 1)", power(ty.bits()));
    let scale = |amount: u128| power(amount.min(ty.bits().into()) as u32);
    Some(match (primitive, graph.bits(last)) {
        (Primitive::Select, _) => {
            Form::Congruent(format!("(ite {} {} {y})", name(TRUTH, first), name(CONGRUENT, operands[1])))
        }
        (Primitive::Add, _) => Form::Congruent(format!("(+ {x} {y})")),
        (Primitive::Sub, _) => Form::Congruent(format!("(- {x} {y})")),
        (Primitive::Mul, _) => Form::Congruent(format!("(* {x} {y})")),
        (Primitive::Trunc, _) => Form::Congruent(x),
        (Primitive::ZExt, _) => Form::Unsigned(a),
        (Primitive::SExt, _) => Form::Signed(signed_a),
        (Primitive::Shl, Some(amount)) => Form::Congruent(format!("(* {x} {})", scale(amount))),
        (Primitive::Srl, Some(amount)) => Form::Unsigned(format!("(div {a} {})", scale(amount))),
        (Primitive::Sra, Some(amount)) => Form::Signed(format!("(div {signed_a} {})", scale(amount))),
        (Primitive::Xor, Some(mask)) if mask == ty.mask() && ty.bits() <= Constant::MAX_BITS => {
            Form::Unsigned(format!("(- {ones} {a})"))
        }
        (Primitive::And, Some(mask)) if mask & mask.wrapping_add(1) == 0 => {
            Form::Unsigned(format!("(mod {x} {})", power(mask.count_ones())))
        }
        _ => return None,
    })
}
