//! PTX's fundamental types and state spaces, and which registers may stand for which type.

/// How the bits of a value are read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    Predicate,
    Bits,
    Unsigned,
    Signed,
    Float(Format),
}

/// A floating-point format.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Half,
    Brain,
    Single,
    Double,
}

/// The type of an instruction or a register. A packed type such as `f16x2` has two lanes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    pub class: Class,
    /// The width of one lane.
    pub bits: u32,
    pub lanes: u32,
}

impl Type {
    pub const PREDICATE: Type = Type::new(Class::Predicate, 1);
    pub const B32: Type = Type::new(Class::Bits, 32);
    pub const U32: Type = Type::new(Class::Unsigned, 32);

    pub const fn new(class: Class, bits: u32) -> Type {
        Type { class, bits, lanes: 1 }
    }

    /// The type called `name`, which has no leading dot.
    pub fn named(name: &str) -> Option<Type> {
        let (lane, lanes) = name.strip_suffix("x2").map_or((name, 1), |lane| (lane, 2));
        let (class, bits) = match lane {
            "pred" => (Class::Predicate, 1),
            "f16" => (Class::Float(Format::Half), 16),
            "bf16" => (Class::Float(Format::Brain), 16),
            "f32" => (Class::Float(Format::Single), 32),
            "f64" => (Class::Float(Format::Double), 64),
            "b8" | "b16" | "b32" | "b64" | "b128" => (Class::Bits, lane[1..].parse().ok()?),
            "u8" | "u16" | "u32" | "u64" => (Class::Unsigned, lane[1..].parse().ok()?),
            "s8" | "s16" | "s32" | "s64" => (Class::Signed, lane[1..].parse().ok()?),
            _ => return None,
        };
        Some(Type { class, bits, lanes })
    }

    /// The first PTX version and architecture that have the type.
    pub fn introduced(self) -> (u32, u32) {
        match (self.class, self.bits, self.lanes) {
            (_, 128, _) => (83, 70),
            (_, 32, 2) => (86, 100),
            (Class::Signed | Class::Unsigned, _, 2) => (80, 90),
            (Class::Float(Format::Brain), ..) => (70, 80),
            _ => (0, 0),
        }
    }

    /// The width of all lanes together.
    pub fn width(self) -> u32 {
        self.bits * self.lanes
    }

    pub fn bytes(self) -> usize {
        self.width() as usize / 8
    }

    pub fn format(self) -> Option<Format> {
        if let Class::Float(format) = self.class { Some(format) } else { None }
    }

    pub fn is_signed(self) -> bool {
        self.class == Class::Signed
    }

    /// The number that an integer lane stands for.
    pub fn value(self, lane: u64) -> i128 {
        if self.is_signed() { sign_extend(lane, self.bits).into() } else { (lane & mask(self.bits)).into() }
    }

    /// The nearest number that an integer lane can hold.
    pub fn saturate(self, value: i128) -> i128 {
        let top = 1 << (self.bits - u32::from(self.is_signed()));
        value.clamp(if self.is_signed() { -top } else { 0 }, top - 1)
    }

    /// Applies `function` to each lane of the operands and packs the results.
    pub fn map_lanes<const N: usize>(self, operands: [u64; N], function: impl Fn([u64; N]) -> u64) -> u64 {
        let lane = |shift| (function(operands.map(|all| all >> shift & mask(self.bits))) & mask(self.bits)) << shift;
        (0..self.lanes).fold(0, |packed, index| packed | lane(index * self.bits))
    }

    /// Whether a register of type `register` may be an operand of this type. Loads, stores and conversions are
    /// `relaxed`: their register may be wider.
    pub fn accepts(self, register: Type, relaxed: bool) -> bool {
        let fits = register.width() == self.width() || relaxed && (self.width()..=64).contains(&register.width());
        match (self.class, register.class) {
            (Class::Predicate, _) | (_, Class::Predicate) => self == register,
            (Class::Bits, _) | (_, Class::Bits) => fits,
            (Class::Float(_), _) | (_, Class::Float(_)) => self == register,
            _ => fits,
        }
    }
}

/// Ones in the low `bits` bits.
pub fn mask(bits: u32) -> u64 {
    u64::MAX.checked_shl(bits).map_or(u64::MAX, |high| !high)
}

pub fn sign_extend(value: u64, bits: u32) -> i64 {
    (value as i64) << (64 - bits) >> (64 - bits)
}

/// A state space. `Param` holds the parameters of the kernel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Space {
    Global,
    Shared,
    Local,
    Const,
    Param,
}

impl Space {
    pub const ALL: [Space; 5] = [Space::Global, Space::Shared, Space::Local, Space::Const, Space::Param];

    /// The space called `name`, which has no leading dot.
    pub fn named(name: &str) -> Option<Space> {
        Some(match name {
            "global" => Space::Global,
            "shared" | "shared::cta" | "shared::cluster" => Space::Shared,
            "local" => Space::Local,
            "const" => Space::Const,
            "param" | "param::entry" | "param::func" => Space::Param,
            _ => return None,
        })
    }

    /// What `cvta` adds to an address in this space. Global addresses are generic ones, as on a GPU.
    pub fn window(self) -> u64 {
        (self as u64) << 44
    }

    /// The space whose window holds a generic address.
    pub fn of_generic(address: u64) -> Space {
        *Space::ALL.get((address >> 44) as usize).unwrap_or(&Space::Global)
    }
}
