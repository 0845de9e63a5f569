//! Floating-point statements whose results IEEE 754 fixes. The bits of a NaN never reach an integer or memory.

use super::builder::Builder;
use super::types::{Type, Value};
use crate::ptx::Format;

const RELATIONS: [&str; 14] =
    ["oeq", "one", "olt", "ole", "ogt", "oge", "ueq", "une", "ult", "ule", "ugt", "uge", "ord", "uno"];

impl Builder {
    pub fn compare_floats(&mut self, a: &Value, b: &Value) -> Value {
        let relation = self.rng.pick(&RELATIONS);
        self.compare(&format!("fcmp {relation}"), a, b)
    }

    /// The value, with a marker in place of a NaN.
    pub fn without_nan(&mut self, value: &Value) -> Value {
        let is_nan = self.compare("fcmp uno", value, value);
        self.select(&is_nan, &value.ty.real(-77.0), value)
    }

    /// The bits of the value, with all ones in place of a NaN.
    pub fn float_to_bits(&mut self, value: &Value) -> Value {
        let is_nan = self.compare("fcmp uno", value, value);
        let bits = self.cast("bitcast", value, value.ty.ints(value.ty.bits));
        self.select(&is_nan, &bits.ty.number(-1), &bits)
    }

    /// The widest integer that is converted to or from `float`.
    fn widest_partner(&self, float: Type) -> u32 {
        match float.format {
            // The host goes through a single, and would round twice.
            Some(Format::Brain) => 24,
            Some(Format::Single | Format::Double) if self.is_exotic => 128,
            _ => 64,
        }
    }

    pub fn float_to_integer(&mut self, value: &Value, bits: u32) -> Value {
        let narrowest = if self.is_exotic { 1 } else { 2 };
        let (from, to) = (value.ty, value.ty.ints(bits.clamp(narrowest, self.widest_partner(value.ty))));
        let is_signed = self.rng.chance(50);
        let operation = if is_signed { "fptosi" } else { "fptoui" };
        let result = match self.rng.below(3) {
            0 => self.float_to_bits(value),
            1 => Value { ty: to, text: self.overloaded(to, &format!("{operation}.sat"), &[to, from], &[value]) },
            _ => {
                let limit = 2_f64.powi((to.bits - u32::from(is_signed)) as i32);
                let above = self.compare("fcmp ogt", value, &from.real(if is_signed { -limit } else { -1.0 }));
                let below = self.compare("fcmp olt", value, &from.real(limit));
                let fits = self.binary("and", &above, &below);
                let maybe_poison = self.cast(operation, value, to);
                self.select(&fits, &maybe_poison, &to.number(1))
            }
        };
        self.resize(&result, bits)
    }

    pub fn integer_to_float(&mut self, value: &Value, ty: Type) -> Value {
        let operation = self.rng.pick(&["sitofp", "sitofp", "uitofp", "uitofp", "bitcast"]);
        let bits = if operation == "bitcast" { ty.bits } else { value.ty.bits.min(self.widest_partner(ty)) };
        let value = self.resize(value, bits);
        self.cast(operation, &value, ty)
    }

    pub fn between_floats(&mut self, value: &Value, ty: Type) -> Value {
        let mut value = value.clone();
        if value.ty != ty && value.ty.bits == ty.bits {
            value = self.cast("fpext", &value, Type::float(Format::Single).with_lanes(ty.lanes));
        }
        self.cast(if ty.bits < value.ty.bits { "fptrunc" } else { "fpext" }, &value, ty)
    }

    pub fn float_arithmetic(&mut self) {
        let ty = self.float_type();
        let mut operands = [self.operand(ty), self.operand_or_constant(ty)];
        operands.rotate_left(usize::from(self.rng.chance(20)));
        let [a, b] = &operands;
        let result = match self.rng.pick(&["fadd", "fsub", "fmul", "fdiv", "frem", "fneg", "product", "pick"]) {
            "frem" if !self.is_exotic => self.binary("fadd", a, b),
            "fneg" => self.instruction(ty, format!("fneg {a}")),
            // These two must not fuse.
            "product" => {
                let (product, c) = (self.binary("fmul", a, b), self.operand(ty));
                let operation = self.rng.pick(&["fadd", "fsub"]);
                self.binary(operation, &product, &c)
            }
            "pick" => {
                let condition = self.compare_floats(a, b);
                self.select(&condition, a, b)
            }
            operation => self.binary(operation, a, b),
        };
        self.keep(result);
    }

    pub fn float_intrinsic(&mut self) {
        let ty = self.float_type();
        let a = self.operand(ty);
        let result = match self.rng.below(9) {
            0 => {
                let b = self.operand_or_constant(ty);
                let sign = self.without_nan(&b);
                self.intrinsic("copysign", &[&a, &sign])
            }
            1 => {
                let (b, name) =
                    (self.operand_or_constant(ty), self.rng.pick(&["minimum", "maximum", "minimumnum", "maximumnum"]));
                self.intrinsic(name, &[&a, &b])
            }
            // Targets differ on signalling NaNs and on the order of the zeros, so neither is left to matter.
            2 => {
                let b = self.operand_or_constant(ty);
                let [a, b] = [a, b].map(|operand| self.quietened(&operand));
                let name = self.rng.pick(&["minnum", "maxnum"]);
                let result = self.intrinsic(name, &[&a, &b]);
                self.binary("fadd", &result, &ty.real(0.0))
            }
            // The host has no correctly rounded fused operation on bfloat.
            3 | 4 if ty.format != Some(Format::Brain) => {
                let (b, c) = (self.operand_or_constant(ty), self.operand_or_constant(ty));
                self.intrinsic("fma", &[&a, &b, &c])
            }
            5 if self.rng.chance(40) => {
                // The two lowest bits tell quiet NaNs from signalling ones, so they go together.
                let classes = Type::int(32).number(self.rng.below(256) * 4 + self.rng.pick(&[0, 3]));
                Value { ty: ty.ints(1), text: self.overloaded(ty.ints(1), "is.fpclass", &[ty], &[&a, &classes]) }
            }
            _ => {
                let names =
                    ["fabs", "fabs", "sqrt", "floor", "ceil", "trunc", "rint", "nearbyint", "round", "roundeven"];
                let name = self.rng.pick(&names);
                self.intrinsic(name, &[&a])
            }
        };
        self.keep(result);
    }

    fn quietened(&mut self, value: &Value) -> Value {
        let is_nan = self.compare("fcmp uno", value, value);
        self.select(&is_nan, &value.ty.real(f64::NAN), value)
    }
}
