//! Random functions break no operand limit, and their code gives the value of their IR.
//!
//! The generator works out each value as it writes the instruction, and drops one that would be poison or unspecified.

use std::collections::BTreeSet;

use dagsel::Chipset;
use dagsel_testkit::Rng;

use crate::{assembly, limits, machine, module, try_compile};

const SEEDS: u64 = 500;
/// How many sets of arguments each function runs on.
const RUNS: usize = 4;

/// Values at the edges of each immediate's range, and factors near powers of two.
const INTEGERS: [i32; 22] = [
    0,
    0,
    1,
    -1,
    2,
    3,
    7,
    9,
    16,
    31,
    255,
    1000,
    0xffff,
    0x1_0000,
    0x7_ffff,
    0x8_0000,
    -0x8_0000,
    -0x8_0001,
    0x1234_5678,
    -0x1_0000,
    i32::MAX,
    i32::MIN,
];
const FLOATS: [f32; 13] =
    [0.0, 0.0, -0.0, 1.0, -1.5, 2.5, 0.1, 1.000_244_1, 1.000_488_3, 3e9, 1e-40, f32::INFINITY, f32::NAN];

#[derive(Clone, Copy, PartialEq)]
enum Type {
    Bit,
    Int,
    Float,
}

use Type::{Bit, Float, Int};

#[derive(Clone)]
struct Value {
    name: String,
    ty: Type,
    bits: [u32; RUNS],
    is_used: bool,
}

struct Function {
    rng: Rng,
    body: String,
    values: Vec<Value>,
    /// `@table` and then `@scale`.
    buffer: [u32; 9],
}

type Meaning = fn([u32; 3]) -> Option<u32>;

fn float(bits: u32) -> f32 {
    f32::from_bits(bits)
}

fn number(bits: u32) -> Option<u32> {
    (!float(bits).is_nan()).then_some(bits)
}

fn extreme(a: u32, b: u32, is_least: bool) -> u32 {
    match (number(a), number(b)) {
        (Some(_), Some(_)) if float(a).total_cmp(&float(b)).is_lt() == is_least => a,
        (_, Some(_)) => b,
        _ => a,
    }
}

/// The text, with `A`, `B` and `C` for the operands; their types; the result's; and its value.
#[rustfmt::skip]
const OPERATIONS: &[(&str, &[Type], Type, Meaning)] = &[
    ("add i32 A, B", &[Int, Int], Int, |[a, b, _]| Some(a.wrapping_add(b))),
    ("sub i32 A, B", &[Int, Int], Int, |[a, b, _]| Some(a.wrapping_sub(b))),
    ("mul i32 A, B", &[Int, Int], Int, |[a, b, _]| Some(a.wrapping_mul(b))),
    ("shl i32 A, B", &[Int, Int], Int, |[a, b, _]| a.checked_shl(b)),
    ("lshr i32 A, B", &[Int, Int], Int, |[a, b, _]| a.checked_shr(b)),
    ("and i32 A, B", &[Int, Int], Int, |[a, b, _]| Some(a & b)),
    ("or i32 A, B", &[Int, Int], Int, |[a, b, _]| Some(a | b)),
    ("xor i32 A, B", &[Int, Int], Int, |[a, b, _]| Some(a ^ b)),
    ("ashr i32 A, B", &[Int, Int], Int, |[a, b, _]| (a as i32).checked_shr(b).map(|n| n as u32)),
    ("udiv i32 A, 7", &[Int], Int, |[a, ..]| Some(a / 7)),
    ("srem i32 A, 1000", &[Int], Int, |[a, ..]| Some((a as i32 % 1000) as u32)),
    ("call i32 @llvm.smin.i32(i32 A, i32 B)", &[Int, Int], Int, |[a, b, _]| Some((a as i32).min(b as i32) as u32)),
    ("call i32 @llvm.smax.i32(i32 A, i32 B)", &[Int, Int], Int, |[a, b, _]| Some((a as i32).max(b as i32) as u32)),
    ("call i32 @llvm.umin.i32(i32 A, i32 B)", &[Int, Int], Int, |[a, b, _]| Some(a.min(b))),
    ("call i32 @llvm.umax.i32(i32 A, i32 B)", &[Int, Int], Int, |[a, b, _]| Some(a.max(b))),
    ("call i32 @llvm.abs.i32(i32 A, i1 false)", &[Int], Int, |[a, ..]| Some((a as i32).unsigned_abs())),
    ("call i32 @llvm.ctpop.i32(i32 A)", &[Int], Int, |[a, ..]| Some(a.count_ones())),
    ("call i32 @llvm.ctlz.i32(i32 A, i1 false)", &[Int], Int, |[a, ..]| Some(a.leading_zeros())),
    ("call i32 @llvm.cttz.i32(i32 A, i1 false)", &[Int], Int, |[a, ..]| Some(a.trailing_zeros())),
    ("call i32 @llvm.bswap.i32(i32 A)", &[Int], Int, |[a, ..]| Some(a.swap_bytes())),
    ("call i32 @llvm.bitreverse.i32(i32 A)", &[Int], Int, |[a, ..]| Some(a.reverse_bits())),
    ("call i32 @llvm.fshl.i32(i32 A, i32 B, i32 C)", &[Int, Int, Int], Int,
     |[a, b, c]| Some(((u64::from(a) << 32 | u64::from(b)) << (c % 32) >> 32) as u32)),
    ("call i32 @llvm.nouveau.pfetch(i32 0, i32 A)", &[Int], Int, |[a, ..]| Some(machine::vertex_base(a))),
    ("call i32 @llvm.nouveau.pfetch(i32 5, i32 A)", &[Int], Int,
     |[a, ..]| Some(machine::vertex_base(a.wrapping_add(5)))),
    ("freeze i32 A", &[Int], Int, |[a, ..]| Some(a)),

    ("fadd float A, B", &[Float, Float], Float, |[a, b, _]| Some((float(a) + float(b)).to_bits())),
    ("fsub float A, B", &[Float, Float], Float, |[a, b, _]| Some((float(a) - float(b)).to_bits())),
    ("fmul float A, B", &[Float, Float], Float, |[a, b, _]| Some((float(a) * float(b)).to_bits())),
    ("call float @llvm.fma.f32(float A, float B, float C)", &[Float, Float, Float], Float,
     |[a, b, c]| Some(float(a).mul_add(float(b), float(c)).to_bits())),
    ("call float @llvm.minnum.f32(float A, float B)", &[Float, Float], Float, |[a, b, _]| Some(extreme(a, b, true))),
    ("call float @llvm.maxnum.f32(float A, float B)", &[Float, Float], Float, |[a, b, _]| Some(extreme(a, b, false))),
    ("fneg float A", &[Float], Float, |[a, ..]| Some((-float(a)).to_bits())),
    ("call float @llvm.fabs.f32(float A)", &[Float], Float, |[a, ..]| Some(float(a).abs().to_bits())),
    ("call float @llvm.copysign.f32(float A, float B)", &[Float, Float], Float,
     |[a, b, _]| Some(float(a).copysign(float(number(b)?)).to_bits())),
    ("call float @llvm.floor.f32(float A)", &[Float], Float, |[a, ..]| Some(float(a).floor().to_bits())),
    ("call float @llvm.ceil.f32(float A)", &[Float], Float, |[a, ..]| Some(float(a).ceil().to_bits())),
    ("call float @llvm.trunc.f32(float A)", &[Float], Float, |[a, ..]| Some(float(a).trunc().to_bits())),
    ("call float @llvm.roundeven.f32(float A)", &[Float], Float, |[a, ..]| Some(float(a).round_ties_even().to_bits())),

    ("sitofp i32 A to float", &[Int], Float, |[a, ..]| Some((a as i32 as f32).to_bits())),
    ("uitofp i32 A to float", &[Int], Float, |[a, ..]| Some((a as f32).to_bits())),
    ("fptosi float A to i32", &[Float], Int, |[a, ..]| (float(a).abs() < 2e9).then(|| float(a) as i32 as u32)),
    ("fptoui float A to i32", &[Float], Int, |[a, ..]| (0.0..4e9).contains(&float(a)).then(|| float(a) as u32)),
    ("bitcast float A to i32", &[Float], Int, |[a, ..]| number(a)),
    ("bitcast i32 A to float", &[Int], Float, |[a, ..]| number(a)),

    ("select i1 A, i32 B, i32 C", &[Bit, Int, Int], Int, |[a, b, c]| Some(if a == 1 { b } else { c })),
    ("select i1 A, float B, float C", &[Bit, Float, Float], Float, |[a, b, c]| Some(if a == 1 { b } else { c })),
    ("select i1 A, i1 B, i1 C", &[Bit, Bit, Bit], Bit, |[a, b, c]| Some(if a == 1 { b } else { c })),
    ("and i1 A, B", &[Bit, Bit], Bit, |[a, b, _]| Some(a & b)),
    ("or i1 A, B", &[Bit, Bit], Bit, |[a, b, _]| Some(a | b)),
    ("xor i1 A, B", &[Bit, Bit], Bit, |[a, b, _]| Some(a ^ b)),
    ("sext i1 A to i32", &[Bit], Int, |[a, ..]| Some(a.wrapping_neg())),
    ("trunc i32 A to i1", &[Int], Bit, |[a, ..]| Some(a & 1)),
];

/// The first few operations are the ones that patterns join, so they are chosen more often.
const COMMON: usize = 6;

impl Function {
    fn new(seed: u64) -> Function {
        let mut function = Function { rng: Rng(seed), body: String::new(), values: Vec::new(), buffer: [0; 9] };
        function.buffer = std::array::from_fn(|index| function.bits(if index < 4 { Int } else { Float }));
        for (name, ty) in [("%x", Int), ("%y", Int), ("%u", Float), ("%v", Float)] {
            let bits = std::array::from_fn(|_| function.bits(ty));
            function.values.push(Value { name: name.into(), ty, bits, is_used: false });
        }
        for _ in 0..4 + function.rng.below(24) {
            function.add_instruction();
        }
        function
    }

    fn bits(&mut self, ty: Type) -> u32 {
        match ty {
            Bit => self.rng.below(2),
            Int if self.rng.chance(25) => self.rng.next() as u32,
            Int => self.rng.pick(&INTEGERS) as u32,
            Float if self.rng.chance(25) => (self.rng.next() as i32 as f32 / 4096.0).to_bits(),
            Float => self.rng.pick(&FLOATS).to_bits(),
        }
    }

    fn operand(&mut self, ty: Type) -> Value {
        let known: Vec<_> = (0..self.values.len()).filter(|&index| self.values[index].ty == ty).collect();
        match (self.rng.below(10), known.last()) {
            (0..3, Some(&last)) => self.values[last].clone(),
            (3..6, Some(_)) => self.values[self.rng.pick(&known)].clone(),
            (6..8, _) if ty != Bit => self.load(ty),
            (..9, _) if ty == Bit => self.compare(),
            _ => constant(ty, self.bits(ty)),
        }
    }

    fn load(&mut self, ty: Type) -> Value {
        let index = if ty == Int { self.rng.below(4) } else { 4 + self.rng.below(5) };
        let address = match index {
            8 => "ptr addrspace(4) @scale".to_owned(),
            _ => format!("ptr getelementptr ([8 x i32], ptr @table, i64 0, i64 {index})"),
        };
        let bits = self.buffer[index as usize];
        let text = format!("load {}, {address}", if ty == Int { "i32" } else { "float" });
        self.define(&text, &[], ty, |_| Some(bits)).expect("a load has a value")
    }

    fn compare(&mut self) -> Value {
        // A predicate's position says when it holds: bit 0 on equal, 1 on greater, 2 on less and 3 on unordered.
        const ORDERS: [&str; 8] = ["false", "eq", "gt", "ge", "lt", "le", "ne", "ord"];
        let (ty, order, is_other) = (self.rng.pick(&[Int, Float]), 1 + self.rng.below(6), self.rng.chance(50));
        let order = if ty == Float && self.rng.chance(10) { 7 * u32::from(!is_other) } else { order };
        let text = match (ty, ORDERS[order as usize]) {
            (Int, name @ ("eq" | "ne")) => format!("icmp {name} i32 A, B"),
            (Int, name) => format!("icmp {}{name} i32 A, B", if is_other { 'u' } else { 's' }),
            (_, "false") => "fcmp uno float A, B".to_owned(),
            (_, "ord") => "fcmp ord float A, B".to_owned(),
            (_, name) => format!("fcmp {}{name} float A, B", if is_other { 'u' } else { 'o' }),
        };
        let operands = [self.operand(ty), self.operand(ty)];
        let holds = |[a, b, _]: [u32; 3]| {
            let found = match ty {
                Int if is_other => Some(a.cmp(&b)),
                Int => Some((a as i32).cmp(&(b as i32))),
                _ => float(a).partial_cmp(&float(b)),
            };
            Some(found.map_or(is_other.into(), |found| order >> [2, 0, 1][(found as i32 + 1) as usize] & 1))
        };
        self.define(&text, &operands, Bit, holds).expect("a comparison has a value")
    }

    fn add_instruction(&mut self) {
        if self.rng.chance(2) {
            return self.insert_field();
        }
        let choices = if self.rng.chance(35) { &OPERATIONS[..COMMON] } else { OPERATIONS };
        let (text, types, ty, meaning) = self.rng.pick(choices);
        let operands: Vec<_> = types.iter().map(|&ty| self.operand(ty)).collect();
        self.define(text, &operands, ty, meaning);
    }

    /// Chance alone would never write masks that go together.
    fn insert_field(&mut self) {
        let position = self.rng.below(32);
        let mask = u32::MAX >> self.rng.below(32) << position;
        let [field, base] = [self.operand(Int), self.operand(Int)];
        let shifted = self.apply("shl i32 A, B", &[field, constant(Int, position)]);
        let masked = self.apply("and i32 A, B", &[shifted, constant(Int, mask)]);
        let rest = self.apply("and i32 A, B", &[base, constant(Int, !mask)]);
        self.apply("or i32 A, B", &[masked, rest]);
    }

    fn apply(&mut self, text: &str, operands: &[Value]) -> Value {
        let &(_, _, ty, meaning) = OPERATIONS.iter().find(|operation| operation.0 == text).expect("it is listed");
        self.define(text, operands, ty, meaning).expect("it has a value")
    }

    fn define(
        &mut self,
        text: &str,
        operands: &[Value],
        ty: Type,
        meaning: impl Fn([u32; 3]) -> Option<u32>,
    ) -> Option<Value> {
        let mut value = Value { name: format!("%t{}", self.values.len()), ty, bits: [0; RUNS], is_used: false };
        for (run, bits) in value.bits.iter_mut().enumerate() {
            *bits = meaning(std::array::from_fn(|index| operands.get(index).map_or(0, |operand| operand.bits[run])))?;
        }
        let mut text = text.to_owned();
        for (letter, operand) in ['A', 'B', 'C'].into_iter().zip(operands) {
            text = text.replace(letter, &operand.name);
            self.values.iter_mut().filter(|known| known.name == operand.name).for_each(|known| known.is_used = true);
        }
        self.body += &format!("  {} = {text}\n", value.name);
        self.values.push(value.clone());
        Some(value)
    }

    /// Returns a mix of every value that has no user, and gives it.
    fn finish(&mut self) -> Value {
        let unused: Vec<_> = self.values.iter().filter(|value| !value.is_used).cloned().collect();
        let mut result = self.values[0].clone();
        for value in unused {
            let word = match value.ty {
                Int => value,
                Bit => self.apply("sext i1 A to i32", &[value]),
                Float => {
                    let is_nan = |[a, ..]: [u32; 3]| Some(float(a).is_nan().into());
                    let is_nan = self.define("fcmp uno float A, A", std::slice::from_ref(&value), Bit, is_nan).unwrap();
                    let number = self.apply("select i1 A, float B, float C", &[is_nan, constant(Float, 1), value]);
                    self.apply("bitcast float A to i32", &[number])
                }
            };
            let mix = self.rng.pick(&["add i32 A, B", "sub i32 A, B", "xor i32 A, B"]);
            result = self.apply(mix, &[result, word]);
        }
        self.body += &format!("  ret i32 {}", result.name);
        result
    }
}

fn constant(ty: Type, bits: u32) -> Value {
    let name = match ty {
        Bit => (bits == 1).to_string(),
        Int => (bits as i32).to_string(),
        Float => format!("0x{:016x}", f64::from(float(bits)).to_bits()),
    };
    Value { name, ty, bits: [bits; RUNS], is_used: true }
}

/// Gives the names of the instructions that were met.
fn check_seeds(chipset: Chipset) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for seed in 0..SEEDS {
        let mut function = Function::new(seed);
        let result = function.finish();
        let level = if seed % 4 == 0 { "-O0" } else { "-O2" };
        let body = &function.body;
        let text = try_compile(&module("i32", body), chipset, level)
            .unwrap_or_else(|error| panic!("seed {seed}: {error}\n{body}"));
        let code = assembly::lines(&text);
        for line in code.iter().filter(|line| !line.is_directive()) {
            assert!(limits::are_met(line, chipset), "seed {seed}: `{}` cannot be encoded\n{body}", line.text);
            names.insert(line.name.to_owned());
        }
        for run in 0..RUNS {
            let arguments: Vec<_> = function.values[..4].iter().map(|argument| argument.bits[run]).collect();
            let (given, buffer) = (machine::run(&code, &arguments, &function.buffer), function.buffer);
            assert_eq!(given, result.bits[run], "seed {seed} on {arguments:x?} and {buffer:x?}\n{body}\n{text}");
        }
    }
    names
}

const ON_BOTH: &str = "BFE BFI F2F F2I FADD FADD32I FCMP FFMA FLO FMNMX FMUL FMUL32I FSETP I2F I2I IADD IADD32I ICMP \
                       IMNMX IMUL ISCADD ISETP LOP LOP32I MOV MOV32I POPC PRMT PSETP SEL SHL SHR";

fn names_with(own: &str) -> BTreeSet<String> {
    ON_BOTH.split(' ').chain(own.split(' ')).map(String::from).collect()
}

#[test]
fn on_nvc0() {
    assert_eq!(check_seeds(Chipset::Nvc0), names_with("IMAD IMUL32I PFETCH"));
}

#[test]
fn on_gm107() {
    assert_eq!(check_seeds(Chipset::Gm107), names_with("ISBERD XMAD"));
}
