//! The graph in bit-vectors and IEEE floats.
//!
//! Every expression has its bits. An `i1` is also a Boolean and a float also a number, so that a chain of arithmetic
//! never goes through bits, where a NaN would need a payload.

use super::{Problem, TRUTH, VALUE, logic, name};
use crate::meaning::{Constant, Primitive};
use crate::prove::graph::{EQUAL, Expr, Graph, LESS, Operator};
use crate::types::Type;

/// The view of a float as a number.
const NUMBER: char = 'f';

pub(super) fn define(graph: &Graph, order: &[Expr], problem: &mut Problem) {
    for &expr in order {
        let ty = graph.ty(expr);
        let [value, truth, number] = [VALUE, TRUTH, NUMBER].map(|view| name(view, expr));
        if let Some(term) = logic(graph, expr).or_else(|| comparison(graph, expr)) {
            problem.define(TRUTH, expr, &term);
            problem.define(VALUE, expr, &format!("(ite {truth} #b1 #b0)"));
            continue;
        }
        let arithmetic = float_arithmetic(graph, expr);
        arithmetic.iter().for_each(|term| problem.define(NUMBER, expr, term));
        match graph[expr].operator {
            Operator::Unknown => problem.declare(VALUE, expr, &format!("(_ BitVec {})", ty.bits())),
            Operator::Constant(bits) => problem.define(VALUE, expr, &literal(bits, ty.bits())),
            Operator::Apply(primitive) => {
                let term = bits(graph, primitive, expr).unwrap_or_else(|| {
                    let nan = literal(Constant::float(ty, f64::NAN).bits, ty.bits());
                    format!("(ite (fp.isNaN {number}) {nan} (fp.to_ieee_bv {number}))")
                });
                problem.define(VALUE, expr, &term);
            }
        }
        if ty == Type::I1 {
            problem.define(TRUTH, expr, &format!("(= {value} #b1)"));
        } else if ty.is_float() && arithmetic.is_none() {
            problem.define(NUMBER, expr, &format!("({} {value})", to_float(ty)));
        }
    }
}

fn literal(bits: u128, width: u32) -> String {
    format!("(_ bv{bits} {width})")
}

fn exponent_bits(ty: Type) -> u32 {
    match ty {
        Type::F16 => 5,
        Type::BF16 | Type::F32 => 8,
        _ => 11,
    }
}

/// The hidden bit counts.
fn significand_bits(ty: Type) -> u32 {
    ty.bits() - exponent_bits(ty)
}

fn to_float(ty: Type) -> String {
    format!("(_ to_fp {} {})", exponent_bits(ty), significand_bits(ty))
}

/// One view of each of three operands. Those that it lacks are empty.
fn operands(graph: &Graph, view: char, expr: Expr) -> [String; 3] {
    [0, 1, 2].map(|index| graph[expr].operands.get(index).map_or_else(String::new, |&operand| name(view, operand)))
}

fn comparison(graph: &Graph, expr: Expr) -> Option<String> {
    let condition = graph.bits(*graph[expr].operands.get(2)?)?;
    let ([a, b, _], [x, y, _]) = (operands(graph, VALUE, expr), operands(graph, NUMBER, expr));
    Some(match (graph[expr].operator, condition) {
        (Operator::Apply(Primitive::SetCc), EQUAL) => format!("(= {a} {b})"),
        (Operator::Apply(Primitive::SetCc), LESS) => format!("(bvult {a} {b})"),
        (Operator::Apply(Primitive::SetCc), _) => format!("(bvslt {a} {b})"),
        (Operator::Apply(Primitive::FSetCc), EQUAL) => format!("(fp.eq {x} {y})"),
        (Operator::Apply(Primitive::FSetCc), LESS) => format!("(fp.lt {x} {y})"),
        (Operator::Apply(Primitive::FSetCc), _) => format!("(or (fp.isNaN {x}) (fp.isNaN {y}))"),
        _ => return None,
    })
}

/// The number that a float is, where it does not come from its bits.
fn float_arithmetic(graph: &Graph, expr: Expr) -> Option<String> {
    let ty = graph.ty(expr);
    let (Operator::Apply(primitive), true) = (graph[expr].operator, ty.is_float()) else { return None };
    let ([a, b, c], first, convert) = (operands(graph, NUMBER, expr), graph[expr].operands[0], to_float(ty));
    Some(match primitive {
        Primitive::Select => format!("(ite {} {b} {c})", name(TRUTH, first)),
        Primitive::FNeg => format!("(fp.neg {a})"),
        Primitive::FAbs => format!("(fp.abs {a})"),
        Primitive::FAdd => format!("(fp.add RNE {a} {b})"),
        Primitive::FSub => format!("(fp.sub RNE {a} {b})"),
        Primitive::FMul => format!("(fp.mul RNE {a} {b})"),
        Primitive::FDiv => format!("(fp.div RNE {a} {b})"),
        Primitive::Fma => format!("(fp.fma RNE {a} {b} {c})"),
        Primitive::FSqrt => format!("(fp.sqrt RNE {a})"),
        Primitive::FFloor => format!("(fp.roundToIntegral RTN {a})"),
        Primitive::FCeil => format!("(fp.roundToIntegral RTP {a})"),
        Primitive::FTrunc => format!("(fp.roundToIntegral RTZ {a})"),
        Primitive::FRound => format!("(fp.roundToIntegral RNA {a})"),
        Primitive::FRoundEven => format!("(fp.roundToIntegral RNE {a})"),
        Primitive::FpExtend | Primitive::FpRound => format!("({convert} RNE {a})"),
        Primitive::SIntToFp => format!("({convert} RNE ((_ sign_extend 1) {}))", name(VALUE, first)),
        Primitive::UIntToFp => format!("({convert} RNE ((_ zero_extend 1) {}))", name(VALUE, first)),
        _ => return None,
    })
}

/// The bits of an expression, unless it is float arithmetic.
fn bits(graph: &Graph, primitive: Primitive, expr: Expr) -> Option<String> {
    let ([a, b, c], first) = (operands(graph, VALUE, expr), graph[expr].operands[0]);
    let (width, from) = (graph.ty(expr).bits(), graph.ty(first).bits());
    let binary = |function: &str| format!("({function} {a} {b})");
    let sign = || literal(1 << (width - 1), width);
    let bit = |index: u32| format!("((_ extract {index} {index}) {a})");
    Some(match primitive {
        Primitive::Select => format!("(ite {} {b} {c})", name(TRUTH, first)),
        Primitive::Bitcast => a,
        Primitive::Add => binary("bvadd"),
        Primitive::Sub => binary("bvsub"),
        Primitive::Mul => binary("bvmul"),
        Primitive::UDiv => binary("bvudiv"),
        Primitive::SDiv => binary("bvsdiv"),
        Primitive::URem => binary("bvurem"),
        Primitive::SRem => binary("bvsrem"),
        Primitive::And => binary("bvand"),
        Primitive::Or => binary("bvor"),
        Primitive::Xor => binary("bvxor"),
        Primitive::Shl => format!("(bvshl {a} {})", amount(&b, width)),
        Primitive::Srl => format!("(bvlshr {a} {})", amount(&b, width)),
        Primitive::Sra => format!("(bvashr {a} {})", amount(&b, width)),
        Primitive::Trunc | Primitive::ZExt => resize(&a, from, width),
        Primitive::SExt => format!("((_ sign_extend {}) {a})", width - from),
        Primitive::CtPop => {
            let (sum, count_bits) = population(&(0..width).map(bit).collect::<Vec<_>>());
            resize(&sum, count_bits, width)
        }
        Primitive::Ctlz => first_set((0..width).rev().map(bit), width),
        Primitive::Cttz => first_set((0..width).map(bit), width),
        Primitive::BitReverse => concatenate((0..width).map(bit)),
        Primitive::BSwap => {
            let padded = width.next_multiple_of(8);
            let byte = |index| format!("((_ extract {} {}) {})", 8 * index + 7, 8 * index, resize(&a, width, padded));
            format!("((_ extract {} {}) {})", padded - 1, padded - width, concatenate((0..padded / 8).map(byte)))
        }
        Primitive::FNeg => format!("(bvxor {a} {})", sign()),
        Primitive::FAbs => format!("(bvand {a} (bvnot {}))", sign()),
        Primitive::FCopySign => format!("(bvor (bvand {a} (bvnot {0})) (bvand {b} {0}))", sign()),
        Primitive::FpToSIntSat => saturate(graph, first, width, true),
        Primitive::FpToUIntSat => saturate(graph, first, width, false),
        _ => return None,
    })
}

fn resize(term: &str, from: u32, to: u32) -> String {
    if to < from {
        format!("((_ extract {} 0) {term})", to - 1)
    } else {
        format!("((_ zero_extend {}) {term})", to - from)
    }
}

/// An `i32` amount in the width of what it shifts. Cutting it must not bring it back into range.
fn amount(term: &str, width: u32) -> String {
    let resized = resize(term, 32, width);
    if width >= 32 {
        return resized;
    }
    format!("(ite (bvult {term} {}) {resized} {})", literal(width.into(), 32), literal(width.into(), width))
}

/// The first part is the highest.
fn concatenate(parts: impl Iterator<Item = String>) -> String {
    parts.reduce(|high, low| format!("(concat {high} {low})")).unwrap_or_default()
}

/// The position of the first of some bits that is set, or their number.
fn first_set(bits: impl Iterator<Item = String>, width: u32) -> String {
    let tests: String =
        (0..).zip(bits).map(|(index, bit)| format!("(ite (= {bit} #b1) {} ", literal(index, width))).collect();
    format!("{tests}{}{}", literal(width.into(), width), ")".repeat(width as usize))
}

/// The sum of some bits and its width, as a tree of adders that are no wider than they need be.
fn population(bits: &[String]) -> (String, u32) {
    if let [bit] = bits {
        return (bit.clone(), 1);
    }
    let width = bits.len().ilog2() + 1;
    let (low, high) = bits.split_at(bits.len() / 2);
    let [low, high] = [low, high].map(population).map(|(sum, from)| resize(&sum, from, width));
    (format!("(bvadd {low} {high})"), width)
}

/// A float as an integer, by shifting its significand: z3's own conversion is a far larger circuit. A limit that is
/// too large for the float is its infinity, and so still right.
fn saturate(graph: &Graph, operand: Expr, width: u32, is_signed: bool) -> String {
    let (ty, bits, number) = (graph.ty(operand), name(VALUE, operand), name(NUMBER, operand));
    let float = |value| format!("({} {})", to_float(ty), literal(Constant::float(ty, value).bits, ty.bits()));
    let fraction_bits = significand_bits(ty) - 1;
    let wide = width + ty.bits();
    let exponent = resize(&format!("((_ extract {} {fraction_bits}) {bits})", ty.bits() - 2), exponent_bits(ty), wide);
    let power = format!("(bvsub {exponent} {})", literal((1 << (exponent_bits(ty) - 1)) - 1, wide));
    let significand =
        resize(&format!("(concat #b1 {})", resize(&bits, ty.bits(), fraction_bits)), fraction_bits + 1, wide);
    // A negative power reads as a huge amount, which leaves 0.
    let magnitude =
        format!("((_ extract {} {fraction_bits}) (bvshl {significand} {power}))", fraction_bits + width - 1);

    let above = 2f64.powi((width - u32::from(is_signed)) as i32);
    let zero = literal(0, width);
    let top_bit = format!("(bvshl {} {})", literal(1, width), literal((width - 1).into(), width));
    let (least, below) = if is_signed { (&top_bit, -above) } else { (&zero, 0.0) };
    format!(
        "(ite (fp.isNaN {number}) {zero} (ite (fp.geq {number} {}) (bvnot {least}) (ite (fp.leq {number} {}) {least} \
         (ite (fp.isNegative {number}) (bvneg {magnitude}) {magnitude}))))",
        float(above),
        float(below)
    )
}
