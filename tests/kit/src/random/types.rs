//! The IR types that kernels are made of, and constants that sit on their edges or invite a peephole.

use std::fmt;

use rustc_apfloat::Round;

use crate::ptx::Format;
use crate::rng::Rng;

/// A scalar, or a vector of scalars.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    /// `None` for an integer.
    pub format: Option<Format>,
    /// The width of one element.
    pub bits: u32,
    /// `None` for a scalar.
    pub lanes: Option<u32>,
}

impl Type {
    pub const fn int(bits: u32) -> Type {
        Type { format: None, bits, lanes: None }
    }

    pub fn float(format: Format) -> Type {
        Type { format: Some(format), bits: format.widths().0, lanes: None }
    }

    pub fn with_lanes(self, lanes: Option<u32>) -> Type {
        Type { lanes, ..self }
    }

    pub fn element(self) -> Type {
        self.with_lanes(None)
    }

    /// As many integers of `bits` bits as this has elements.
    pub fn ints(self, bits: u32) -> Type {
        Type::int(bits).with_lanes(self.lanes)
    }

    pub fn count(self) -> u32 {
        self.lanes.unwrap_or(1)
    }

    pub fn width(self) -> u32 {
        self.bits * self.count()
    }

    /// The nearest type that has no padding bits in memory, so that any bytes are a value of it.
    pub fn storable(self) -> Type {
        let bits = if self.lanes.is_some() { self.bits.next_power_of_two() } else { self.bits };
        Type { bits: bits.next_multiple_of(8), ..self }
    }

    /// The type as the name of an intrinsic spells it.
    pub fn mangled(self) -> String {
        let letters = match self.format {
            None => "i",
            Some(Format::Brain) => "bf",
            Some(_) => "f",
        };
        format!("{}{letters}{}", self.lanes.map_or(String::new(), |lanes| format!("v{lanes}")), self.bits)
    }

    /// The constant whose every element is `element`.
    pub fn splat(self, element: &str) -> Value {
        let text = if self.lanes.is_some() { format!("splat ({} {element})", self.element()) } else { element.into() };
        Value { ty: self, text }
    }

    /// The integer constant `number`, wrapped to the type.
    pub fn number(self, number: impl Into<i128>) -> Value {
        let unused = 128 - self.bits.min(128);
        self.splat(&(number.into() << unused >> unused).to_string())
    }

    /// The integer constant that has ones in bits `from..to`.
    pub fn ones(self, from: u32, to: u32) -> Value {
        let half = |base: u32| (from..to).filter(|bit| bit / 128 == base).map(|bit| 1 << (bit % 128)).sum::<u128>();
        if self.bits <= 128 {
            self.number(half(0) as i128)
        } else {
            self.splat(&format!("u0x{:x}{:032x}", half(1), half(0)))
        }
    }

    /// The floating-point constant nearest to `number`.
    pub fn real(self, number: f64) -> Value {
        let format = self.format.expect("a real constant has a floating-point type");
        self.with_bits(format.round(number, Round::NearestTiesToEven))
    }

    /// The constant of at most 64 bits whose elements have the given bits.
    pub fn with_bits(self, bits: u64) -> Value {
        match self.format {
            None => self.number(bits),
            Some(Format::Half) => self.splat(&format!("0xH{bits:04X}")),
            Some(Format::Brain) => self.splat(&format!("0xR{bits:04X}")),
            Some(format) if format.is_nan(bits) => self.splat("0x7FF8000000000000"),
            Some(format) => self.splat(&format!("0x{:016X}", format.value(bits).to_bits())),
        }
    }

    /// The constant whose elements are made one by one.
    pub fn elementwise(self, rng: &mut Rng, mut element: impl FnMut(Type, &mut Rng) -> Value) -> Value {
        if self.lanes.is_none() || rng.chance(50) {
            return self.splat(&element(self.element(), rng).text);
        }
        let elements: Vec<String> = (0..self.count()).map(|_| element(self.element(), rng).to_string()).collect();
        Value { ty: self, text: format!("<{}>", elements.join(", ")) }
    }

    pub fn constant(self, rng: &mut Rng) -> Value {
        self.elementwise(rng, |ty, rng| match ty.format {
            Some(format) => ty.with_bits(float_bits(format, rng)),
            None if rng.chance(25) => {
                let (a, b) = (rng.below(ty.bits), rng.below(ty.bits));
                let (from, to) = rng.pick(&[(a, a + 1), (0, a + 1), (a, ty.bits), (a.min(b), a.max(b) + 1)]);
                ty.ones(from, to)
            }
            None => ty.number(integer(ty.bits, rng)),
        })
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (self.lanes, self.format) {
            (Some(lanes), _) => write!(out, "<{lanes} x {}>", self.element()),
            (_, None) => write!(out, "i{}", self.bits),
            (_, Some(Format::Half)) => write!(out, "half"),
            (_, Some(Format::Brain)) => write!(out, "bfloat"),
            (_, Some(Format::Single)) => write!(out, "float"),
            (_, Some(Format::Double)) => write!(out, "double"),
        }
    }
}

/// A number that is interesting at a width of `bits`.
pub fn integer(bits: u32, rng: &mut Rng) -> i128 {
    let bits = bits.min(127);
    let near = i128::from(rng.below(3)) - 1;
    match rng.below(9) {
        0 => near,
        1 => i128::from(rng.below(24)) - 6,
        2 => (1 << (bits - 1)) + near,
        3 => rng.pick(&[1, -1]) * (1 << rng.below(bits)) + near,
        4 => rng.pick(&[1, -1]) * (1 << rng.pick(&[7, 8, 15, 16, 24, 31, 32, 63, 64])) + near,
        5 => (0..8).map(|byte| rng.pick(&[0, 0xff]) << (8 * byte)).sum(),
        6 => (rng.next() >> rng.below(64)).into(),
        _ => i128::from(rng.next()) << 64 | i128::from(rng.next()),
    }
}

/// The bits of a float that is an edge, a round number, or of moderate size with a full fraction.
pub fn float_bits(format: Format, rng: &mut Rng) -> u64 {
    let round = |number| format.round(number, Round::NearestTiesToEven);
    let smallest_normal = 1 << format.widths().1;
    let magnitude = match rng.below(8) {
        0 => rng.pick(&[
            0,
            0,
            1,
            smallest_normal - 1,
            smallest_normal,
            round(f64::INFINITY),
            round(f64::INFINITY) - 1,
            format.nan(),
        ]),
        1 | 2 => round(rng.pick(&[0.0, 1.0, 1.0, 2.0, 0.5, 1.5, 2.5, 3.0, 0.25, 255.0, 32768.0, 2147483648.0])),
        3 => round(0.5) - 1,
        _ => round((1.0 + rng.next() as f64 / u64::MAX as f64) * f64::from(1 << rng.below(12)) / 16.0),
    };
    magnitude | rng.pick(&[0, 0, format.sign()])
}

/// A constant or a named value. It prints with its type, as an operand does.
#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    pub ty: Type,
    pub text: String,
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.ty, self.text)
    }
}

/// A type that may be an aggregate.
#[derive(Clone)]
pub enum Shape {
    Leaf(Type),
    Struct(Vec<Shape>),
    Array(u32, Box<Shape>),
}

impl Shape {
    /// The type of each leaf, with the indices that lead to it.
    pub fn leaves(&self) -> Vec<(Vec<usize>, Type)> {
        let members: Vec<&Shape> = match self {
            Shape::Leaf(ty) => return vec![(Vec::new(), *ty)],
            Shape::Struct(fields) => fields.iter().collect(),
            Shape::Array(count, element) => vec![element; *count as usize],
        };
        let inside = |(index, member): (usize, &Shape)| {
            member.leaves().into_iter().map(move |(path, ty)| ([vec![index], path].concat(), ty))
        };
        members.into_iter().enumerate().flat_map(inside).collect()
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Shape::Leaf(ty) => ty.fmt(out),
            Shape::Struct(fields) => write!(out, "{{ {} }}", join(fields)),
            Shape::Array(count, element) => write!(out, "[{count} x {element}]"),
        }
    }
}

/// The items, between commas.
pub fn join(items: impl IntoIterator<Item: fmt::Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
