//! Conversions between any two types, and statements that move or combine the lanes of vectors.

use super::builder::Builder;
use super::types::{Type, Value, join};

impl Builder {
    /// Makes a value of type `ty` out of any other.
    pub fn convert(&mut self, value: Value, ty: Type) -> Value {
        let value = match (value.ty.lanes, ty.lanes) {
            (from, to) if from == to => value,
            _ if value.ty.width() == ty.width() => return self.reinterpret(value, ty),
            (Some(_), None) => self.extract_lane(&value),
            (Some(_), Some(lanes)) => self.shuffle(&value, &value.ty.splat("poison"), lanes),
            (None, _) => {
                let first = self.convert(value, ty.element());
                return self.build_vector(&first, ty);
            }
        };
        match (value.ty.format, ty.format) {
            (None, None) => self.resize(&value, ty.bits),
            (None, Some(_)) => self.integer_to_float(&value, ty),
            (Some(_), None) => self.float_to_integer(&value, ty.bits),
            (Some(_), Some(_)) => self.between_floats(&value, ty),
        }
    }

    fn reinterpret(&mut self, value: Value, ty: Type) -> Value {
        let value = if value.ty.format.is_some() { self.storable(&value) } else { value };
        self.cast("bitcast", &value, ty)
    }

    fn lane_index(&mut self, ty: Type) -> Value {
        let index_type = Type::int(self.rng.pick(&[32, 32, 64]));
        if self.rng.chance(80) {
            return index_type.number(self.rng.below(ty.count()));
        }
        let any = self.input(index_type);
        self.binary("and", &any, &index_type.number(ty.count() - 1))
    }

    fn extract_lane(&mut self, vector: &Value) -> Value {
        let index = self.lane_index(vector.ty);
        self.instruction(vector.ty.element(), format!("extractelement {vector}, {index}"))
    }

    /// Picks lanes from `a`, and from `b` unless that is poison.
    fn shuffle(&mut self, a: &Value, b: &Value, lanes: u32) -> Value {
        let is_single = b.text.contains("poison");
        let choices = a.ty.count() * if is_single { 1 } else { 2 };
        let (start, step) =
            (self.rng.below(choices), self.rng.pick(&[Some(0), Some(1), Some(2), Some(choices - 1), None, None]));
        let mut lane = |place| step.map_or_else(|| self.rng.below(choices), |step| (start + place * step) % choices);
        let mask = join((0..lanes).map(|place| format!("i32 {}", lane(place))));
        let b = if is_single { "poison" } else { &b.text };
        self.instruction(
            a.ty.with_lanes(Some(lanes)),
            format!("shufflevector {a}, {} {b}, <{lanes} x i32> <{mask}>", a.ty),
        )
    }

    pub fn build_vector(&mut self, first: &Value, ty: Type) -> Value {
        let mut vector = self.instruction(ty, format!("insertelement {ty} poison, {first}, i32 0"));
        if ty.count() > 4 || self.rng.chance(20) {
            let mask = format!("<{} x i32> zeroinitializer", ty.count());
            let (splat, offsets) = (
                self.instruction(ty, format!("shufflevector {vector}, {ty} poison, {mask}")),
                ty.constant(&mut self.rng),
            );
            return self.binary(if ty.format.is_some() { "fadd" } else { "xor" }, &splat, &offsets);
        }
        for lane in 1..ty.count() {
            let element = self.operand_or_constant(ty.element());
            vector = self.instruction(ty, format!("insertelement {vector}, {element}, i32 {lane}"));
        }
        vector
    }

    /// A vector type of the palette, or one made from a scalar of it.
    fn vector_type(&mut self) -> Type {
        let ty = self.any_type();
        match (ty.lanes, ty.bits) {
            (Some(_), _) => ty,
            (_, 8) => ty.with_lanes(Some(4)),
            (_, 0..=64) => ty.with_lanes(Some(2)),
            _ => Type::int(32).with_lanes(Some(4)),
        }
    }

    pub fn cast_statement(&mut self) {
        let (from, other) = (self.any_type(), self.any_type());
        let to =
            if other.bits <= 64 && other.bits * from.count() <= 512 { other.with_lanes(from.lanes) } else { other };
        let to = if to == from { from.ints(self.rng.pick(&[1, 8, 16, 32])) } else { to };
        let value = self.operand(from);
        let result = self.convert(value, to);
        self.keep(result);
    }

    pub fn lane_statement(&mut self) {
        let ty = self.vector_type();
        let vector = self.operand(ty);
        let result = match self.rng.below(5) {
            0 => self.extract_lane(&vector),
            1 => {
                let (element, index) = (self.operand_or_constant(ty.element()), self.lane_index(ty));
                self.instruction(ty, format!("insertelement {vector}, {element}, {index}"))
            }
            2 => {
                let fits = |bits: &u32| ty.width().is_multiple_of(*bits) && ty.width() / bits <= 16;
                let bits = Some(self.rng.pick(&[1, 8, 16, 32, 64])).filter(fits);
                let to = bits.map_or(Type::int(ty.width()), |bits| Type::int(bits).with_lanes(Some(ty.width() / bits)));
                if to.bits > 256 { vector } else { self.reinterpret(vector, to) }
            }
            _ => {
                let (other, lanes) =
                    (self.operand_or_constant(ty), self.rng.pick(&[ty.count(), ty.count(), ty.count(), 2, 4]));
                self.shuffle(&vector, &other, lanes)
            }
        };
        self.keep(result);
    }

    pub fn reduction(&mut self) {
        let ty = self.vector_type();
        let mut operands = vec![self.operand(ty)];
        let name = match ty.format {
            Some(_) => self.rng.pick(&["fadd", "fmul", "fminimum", "fmaximum"]),
            None => self.rng.pick(&["add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax"]),
        };
        if matches!(name, "fadd" | "fmul") {
            operands.insert(0, self.operand_or_constant(ty.element()));
        }
        let operands: Vec<&Value> = operands.iter().collect();
        let text = self.overloaded(ty.element(), &format!("vector.reduce.{name}"), &[ty], &operands);
        self.keep(Value { ty: ty.element(), text });
    }
}
