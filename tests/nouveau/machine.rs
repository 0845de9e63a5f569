//! Runs printed code. It shares nothing with the compiler.

use std::cmp::Ordering;
use std::collections::HashMap;

use crate::assembly::{Line, Place};

/// Stands for the address that the hardware would find. It differs for every vertex.
pub fn vertex_base(vertex: u32) -> u32 {
    vertex.wrapping_mul(0x9e37_79b9) ^ 0x5a5a
}

/// The result of a function, which must write each register once and before any use.
pub fn run(code: &[Line], arguments: &[u32], buffer: &[u32]) -> u32 {
    let mut registers = HashMap::from([("RZ", 0), ("PT", 1)]);
    let mut arguments = arguments.iter();
    for line in code {
        let mut sources = [0; 3];
        for (bits, source) in sources.iter_mut().zip(&line.sources) {
            *bits = match source.place {
                Place::Register(name) => registers[name],
                Place::Immediate(bits) => bits,
                Place::Buffer(offset) => buffer[offset as usize / 4],
            };
        }
        let value = match line.name {
            ".result" => return registers[line.destination],
            ".parameter" => *arguments.next().expect("an argument for each parameter"),
            "XMAD" => multiply_halves(line, sources),
            _ => execute(line, marked(line, sources)),
        };
        assert!(registers.insert(line.destination, value).is_none(), "`{}` writes a register again", line.text);
    }
    panic!("the code has no result")
}

/// Applies `-`, `!` and `|x|`.
fn marked(line: &Line, mut sources: [u32; 3]) -> [u32; 3] {
    let is_float = line.name.starts_with('F');
    for (bits, source) in sources.iter_mut().zip(&line.sources) {
        if source.is_absolute {
            *bits = if is_float { *bits & 0x7fff_ffff } else { (*bits as i32).unsigned_abs() };
        }
        *bits = match source.place {
            _ if !source.is_negated => *bits,
            Place::Register(name) if name.starts_with('P') => *bits ^ 1,
            _ if is_float => *bits ^ 0x8000_0000,
            _ => bits.wrapping_neg(),
        };
    }
    sources
}

fn multiply_halves(line: &Line, [a, b, mut c]: [u32; 3]) -> u32 {
    let half = |index: usize, bits: u32| if line.sources[index].is_high_half { bits >> 16 } else { bits & 0xffff };
    let product = (half(0, a) * half(1, b)) << if line.has("PSL") { 16 } else { 0 };
    if line.has("CBCC") {
        c = c.wrapping_add(b << 16);
    }
    let sum = product.wrapping_add(c);
    if line.has("MRG") { sum & 0xffff | b << 16 } else { sum }
}

fn execute(line: &Line, [a, b, c]: [u32; 3]) -> u32 {
    let [x, y, z] = [a, b, c].map(f32::from_bits);
    let is_unsigned = line.has("U32");
    let widened = |bits: u32| if is_unsigned { i64::from(bits) } else { i64::from(bits as i32) };
    let choose = |first: bool| if first { a } else { b };
    let field = || ((1u64 << (b >> 8 & 0xff).min(32)) - 1) as u32;
    match line.name.trim_end_matches("32I") {
        "MOV" | "I2I" => a,
        "IADD" => a.wrapping_add(b),
        "IMUL" if line.has("HI") => (widened(a).wrapping_mul(widened(b)) >> 32) as u32,
        "IMUL" | "IMAD" => a.wrapping_mul(b).wrapping_add(c),
        "ISCADD" => (a << c).wrapping_add(b),
        "IMNMX" => choose((widened(a) < widened(b)) == (c == 1)),
        "LOP" => logic(line.modifiers[0], a, b),
        "PSETP" => logic(line.modifiers[1], logic(line.modifiers[0], a, b), c),
        "SHL" => a.checked_shl(b).unwrap_or(0),
        "SHR" => (widened(a) >> b.min(32)) as u32,
        "POPC" => a.count_ones(),
        "FLO" => a.checked_ilog2().unwrap_or(u32::MAX),
        "BFE" => (if line.has("BREV") { a.reverse_bits() } else { a }) >> (b & 0xff) & field(),
        "BFI" => (a & field()) << (b & 0xff) | c & !(field() << (b & 0xff)),
        "PRMT" => {
            let bytes = (u64::from(c) << 32 | u64::from(a)).to_le_bytes();
            u32::from_le_bytes([0, 4, 8, 12].map(|shift| bytes[(b >> shift & 15) as usize]))
        }
        "ISETP" => u32::from(passes(line, Some(widened(a).cmp(&widened(b))))) & c,
        "FSETP" => u32::from(passes(line, x.partial_cmp(&y))) & c,
        "SEL" => choose(c == 1),
        "ICMP" => choose(passes(line, Some(widened(c).cmp(&0)))),
        "FCMP" => choose(passes(line, z.partial_cmp(&0.0))),
        "FADD" => (x + y).to_bits(),
        "FMUL" => (x * y).to_bits(),
        "FFMA" => x.mul_add(y, z).to_bits(),
        "FMNMX" => choose(y.is_nan() || !x.is_nan() && x.total_cmp(&y).is_lt() == (c == 1)),
        "F2F" => convert(line, x).to_bits(),
        "I2F" => (widened(a) as f32).to_bits(),
        "F2I" if is_unsigned => x as u32,
        "F2I" => x as i32 as u32,
        "PFETCH" | "ISBERD" => vertex_base(a.wrapping_add(b)),
        _ => panic!("cannot run `{}`", line.text),
    }
}

fn logic(operation: &str, a: u32, b: u32) -> u32 {
    match operation {
        "AND" => a & b,
        "OR" => a | b,
        "XOR" => a ^ b,
        _ => panic!("no such logic as {operation}"),
    }
}

fn convert(line: &Line, x: f32) -> f32 {
    match line.modifiers.get(2).copied() {
        _ if x.is_nan() => f32::from_bits(0x7fff_ffff),
        None => x,
        Some("FLOOR") => x.floor(),
        Some("CEIL") => x.ceil(),
        Some("TRUNC") => x.trunc(),
        Some("ROUND") => x.round_ties_even(),
        Some(mode) => panic!("no such rounding as {mode}"),
    }
}

/// Whether the line's test holds of two values in this order, where `None` is unordered.
fn passes(line: &Line, order: Option<Ordering>) -> bool {
    let test = line.modifiers[0];
    let Some(order) = order else { return test == "NAN" || test.ends_with('U') };
    match test.trim_end_matches('U') {
        "EQ" => order.is_eq(),
        "NE" => order.is_ne(),
        "LT" => order.is_lt(),
        "LE" => order.is_le(),
        "GT" => order.is_gt(),
        "GE" => order.is_ge(),
        "NUM" => true,
        "NAN" => false,
        _ => panic!("no such test as {test}"),
    }
}
