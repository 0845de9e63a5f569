//! Integer statements. A flag appears only where the operands make it true, or where a select hides the poison.

use super::builder::Builder;
use super::types::{Type, Value, integer};

const RELATIONS: [&str; 10] = ["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"];

impl Builder {
    /// Truncates or extends an integer.
    pub fn resize(&mut self, value: &Value, bits: u32) -> Value {
        let operation = if bits < value.ty.bits { "trunc" } else { self.rng.pick(&["zext", "sext"]) };
        self.cast(operation, value, value.ty.ints(bits))
    }

    /// A value of type `ty` that fits in `bits` bits, in one of the ways that a compiler can see.
    fn narrow(&mut self, ty: Type, bits: u32, is_signed: bool) -> Value {
        if self.rng.chance(50) {
            let small = self.operand(ty.ints(bits));
            return self.cast(if is_signed { "sext" } else { "zext" }, &small, ty);
        }
        let value = self.operand(ty);
        if !is_signed && self.rng.chance(50) {
            return self.binary("and", &value, &ty.ones(0, bits));
        }
        self.binary(if is_signed { "ashr" } else { "lshr" }, &value, &ty.number(ty.bits - bits))
    }

    fn narrow_or_constant(&mut self, ty: Type, bits: u32, is_signed: bool) -> Value {
        if self.rng.chance(65) {
            return self.narrow(ty, bits, is_signed);
        }
        let unused = 128 - bits.min(127);
        ty.elementwise(&mut self.rng, |ty, rng| {
            let high = integer(bits, rng) << unused;
            ty.number(if is_signed { high >> unused } else { (high as u128 >> unused) as i128 })
        })
    }

    fn constant_amount(&mut self, ty: Type) -> Value {
        ty.elementwise(&mut self.rng, |ty, rng| {
            let any = rng.below(ty.bits);
            ty.number(rng.pick(&[any, any, any, any / 8 * 8, any / 8 * 8, 1 % ty.bits, ty.bits / 2, ty.bits - 1]))
        })
    }

    /// A number below the width of `ty`.
    fn amount(&mut self, ty: Type) -> Value {
        if ty.bits == 1 || self.rng.chance(55) {
            return self.constant_amount(ty);
        }
        let value = self.operand(ty);
        match self.rng.below(4) {
            0 => self.intrinsic("umin", &[&value, &ty.number(ty.bits - 1)]),
            1 => self.binary("urem", &value, &ty.number(ty.bits)),
            _ => self.binary("and", &value, &ty.number(ty.bits - 1)),
        }
    }

    /// A condition with the lanes of `ty`.
    pub fn condition(&mut self, ty: Type) -> Value {
        if self.rng.chance(20)
            && let Some(known) = self.existing(|other| other == ty.ints(1))
        {
            return known;
        }
        let compared = self.any_type();
        let compared =
            if compared.lanes == ty.lanes || compared.bits <= 64 { compared.with_lanes(ty.lanes) } else { ty };
        let (mut a, mut b) = (self.operand(compared), self.operand_or_constant(compared));
        if compared.format.is_some() {
            return self.compare_floats(&a, &b);
        }
        if self.rng.chance(25) {
            let bit = self.rng.below(compared.bits);
            (a, b) = (self.binary("and", &a, &compared.ones(bit, bit + 1)), compared.number(0));
            let relation = self.rng.pick(&["icmp eq", "icmp ne"]);
            return self.compare(relation, &a, &b);
        }
        let relation = self.rng.pick(&RELATIONS);
        self.compare(&format!("icmp {relation}"), &a, &b)
    }

    pub fn integer_arithmetic(&mut self) {
        let ty = self.integer_type();
        let mut operands = [self.operand(ty), self.operand_or_constant(ty)];
        if self.rng.chance(15) {
            operands.reverse();
        }
        let operation = self.rng.pick(&["add", "add", "sub", "sub", "mul", "mul", "and", "or", "xor", "xor"]);
        let result = self.binary(operation, &operands[0], &operands[1]);
        self.keep(result);
    }

    pub fn flagged_arithmetic(&mut self) {
        let ty = self.integer_type();
        let (operation, is_signed) = (self.rng.pick(&["add", "sub", "mul", "shl"]), self.rng.chance(50));
        let flagged = format!("{operation} {}", if is_signed { "nsw" } else { "nuw" });
        let result = match operation {
            _ if ty.bits < 4 => return,
            "shl" => {
                let amount = 1 + self.rng.below(ty.bits - 1);
                let value = self.narrow(ty, ty.bits - amount, is_signed);
                self.binary(&flagged, &value, &ty.number(amount))
            }
            _ if self.rng.chance(35) || flagged == "sub nuw" => {
                let (a, b, otherwise) = (self.operand(ty), self.operand_or_constant(ty), self.operand_or_constant(ty));
                let [_, overflows] = self.with_overflow(if is_signed { "s" } else { "u" }, operation, &a, &b);
                let maybe_poison = self.binary(&flagged, &a, &b);
                self.select(&overflows, &otherwise, &maybe_poison)
            }
            _ => {
                let bits = if operation == "mul" { ty.bits / 2 } else { ty.bits - 1 };
                let (a, b) = (self.narrow(ty, bits, is_signed), self.narrow_or_constant(ty, bits, is_signed));
                self.binary(&flagged, &a, &b)
            }
        };
        // An extension of either kind is what makes a compiler look at the flag.
        let result = if ty.bits <= 32 && self.rng.chance(50) { self.resize(&result, 2 * ty.bits) } else { result };
        self.keep(result);
    }

    fn with_overflow(&mut self, sign: &str, operation: &str, a: &Value, b: &Value) -> [Value; 2] {
        let pair_type = format!("{{ {}, {} }}", a.ty, a.ty.ints(1));
        let pair = self.overloaded(&pair_type, &format!("{sign}{operation}.with.overflow"), &[a.ty], &[a, b]);
        [(a.ty, 0), (a.ty.ints(1), 1)]
            .map(|(ty, at)| self.instruction(ty, format!("extractvalue {pair_type} {pair}, {at}")))
    }

    pub fn shift_statement(&mut self) {
        let ty = self.integer_type();
        let operation = self.rng.pick(&["shl", "lshr", "ashr"]);
        let value = if self.rng.chance(85) { self.operand(ty) } else { ty.constant(&mut self.rng) };
        let result = if ty.bits >= 8 && self.rng.chance(15) {
            let amount = if self.is_exotic { self.operand(ty) } else { self.narrow(ty, ty.bits.ilog2() + 1, false) };
            let in_range = self.compare("icmp ult", &amount, &ty.number(ty.bits));
            let maybe_poison = self.binary(operation, &value, &amount);
            self.select(&in_range, &maybe_poison, &ty.number(0))
        } else {
            let amount = self.amount(ty);
            self.binary(operation, &value, &amount)
        };
        self.keep(result);
    }

    pub fn division(&mut self) {
        let (ty, is_signed) = (self.integer_type(), self.rng.chance(50));
        if ty.bits < 3 {
            return;
        }
        let mut operand = |builder: &mut Builder| match builder.rng.pick(&[None, None, Some(true), Some(false)]) {
            Some(is_signed) => builder.narrow(ty, ty.bits / 2, is_signed),
            None => builder.operand(ty),
        };
        let dividend = operand(self);
        let divisor =
            if self.rng.chance(60) { self.constant_divisor(ty) } else { self.safe_divisor(&mut operand, is_signed) };
        let sign = if is_signed { "s" } else { "u" };
        for &operation in self.rng.pick(&[&["div"][..], &["div"], &["rem"], &["div", "rem"], &["rem", "div exact"]]) {
            let mut dividend = dividend.clone();
            if operation == "div exact" {
                let remainder = self.binary(&format!("{sign}rem"), &dividend, &divisor);
                dividend = self.binary("sub", &dividend, &remainder);
            }
            let result = self.binary(&format!("{sign}{operation}"), &dividend, &divisor);
            self.keep(result);
        }
    }

    /// A constant that is neither 0 nor -1.
    fn constant_divisor(&mut self, ty: Type) -> Value {
        ty.elementwise(&mut self.rng, |ty, rng| {
            let any = integer(ty.bits, rng);
            let divisor = ty.number(rng.pick(&[any, any, any, any, any, 2, 3, 6, 7, -7, 10, 14, 641, 1000]));
            if divisor == ty.number(0) || divisor == ty.number(-1) { ty.number(3) } else { divisor }
        })
    }

    fn safe_divisor(&mut self, operand: &mut impl FnMut(&mut Builder) -> Value, is_signed: bool) -> Value {
        let divisor = operand(self);
        let ty = divisor.ty;
        let shifted = if is_signed { self.binary("add", &divisor, &ty.number(1)) } else { divisor.clone() };
        let is_unsafe = self.compare("icmp ule", &shifted, &ty.number(is_signed));
        self.select(&is_unsafe, &ty.number(3), &divisor)
    }

    pub fn integer_intrinsic(&mut self) {
        let ty = self.integer_type();
        let a = self.operand(ty);
        let result = match self.rng.below(10) {
            0..=2 => {
                let name =
                    self.rng.pick(&["smin", "smax", "umin", "umax", "sadd.sat", "ssub.sat", "uadd.sat", "usub.sat"]);
                let b = self.operand_or_constant(ty);
                self.intrinsic(name, &[&a, &b])
            }
            3 => {
                let name = self.rng.pick(&["abs", "ctlz", "cttz"]);
                self.intrinsic(name, &[&a, &Type::int(1).splat("false")])
            }
            4 => {
                let name =
                    self.rng.pick(&["ctpop", "bitreverse", if ty.bits.is_multiple_of(16) { "bswap" } else { "ctpop" }]);
                self.intrinsic(name, &[&a])
            }
            5 | 6 => {
                let b = if self.rng.chance(40) { a.clone() } else { self.operand_or_constant(ty) };
                // The host cannot reduce a variable amount by a width above 128 that is no power of two.
                let may_vary = ty.bits <= 128 || ty.bits.is_power_of_two();
                let amount = if may_vary { self.operand_or_constant(ty) } else { ty.constant(&mut self.rng) };
                let name = self.rng.pick(&["fshl", "fshr"]);
                self.intrinsic(name, &[&a, &b, &amount])
            }
            7 | 8 => {
                let (b, sign) = (self.operand_or_constant(ty), self.rng.pick(&["s", "u"]));
                let operation = self.rng.pick(&["add", "sub", "mul"]);
                let [result, overflows] = self.with_overflow(sign, operation, &a, &b);
                self.keep(overflows);
                result
            }
            _ if self.rng.chance(50) => {
                let (amount, name) = (self.amount(ty), self.rng.pick(&["sshl.sat", "ushl.sat"]));
                self.intrinsic(name, &[&a, &amount])
            }
            _ => {
                let (b, name) = (self.operand_or_constant(ty), self.rng.pick(&["scmp", "ucmp"]));
                let result = ty.ints(self.rng.pick(&[8, 32]));
                Value { ty: result, text: self.overloaded(result, name, &[result, ty], &[&a, &b]) }
            }
        };
        self.keep(result);
    }

    /// A few instructions that together are one instruction on some target, or nearly so.
    pub fn integer_idiom(&mut self) {
        let idioms = [
            Builder::widening_product,
            Builder::widening_product,
            Builder::multiply_add,
            Builder::shift_chain,
            Builder::shift_chain,
            Builder::merge_fields,
            Builder::compare_and_pick,
            Builder::cancelling_pair,
        ];
        let ty = self.integer_type();
        if ty.bits >= 4 {
            let result = self.rng.pick(&idioms)(self, ty);
            self.keep(result);
        }
    }

    fn widening_product(&mut self, ty: Type) -> Value {
        let takes_high_half = ty.bits <= 64 && self.rng.chance(35);
        let wide = if takes_high_half { ty.ints(2 * ty.bits) } else { ty };
        let (is_signed, mixes_signs) = (self.rng.chance(50), self.rng.chance(15));
        let a = self.narrow(wide, wide.bits / 2, is_signed);
        let product = if self.rng.chance(20) {
            let amount = self.constant_amount(wide);
            self.binary("shl", &a, &amount)
        } else {
            let bits = wide.bits / 2 + u32::from(self.rng.chance(15));
            let b = self.narrow_or_constant(wide, bits, is_signed != mixes_signs);
            self.binary("mul", &a, &b)
        };
        if !takes_high_half {
            return product;
        }
        let shift = self.rng.pick(&["lshr", "ashr"]);
        let high = self.binary(shift, &product, &wide.number(ty.bits));
        self.cast("trunc", &high, ty)
    }

    fn multiply_add(&mut self, ty: Type) -> Value {
        let (a, mut b, c) = (self.operand(ty), self.operand_or_constant(ty), self.operand_or_constant(ty));
        if self.rng.chance(35) {
            b = self.binary("add", &b, &ty.number(1));
        }
        if self.rng.chance(20) {
            let condition = self.condition(ty);
            b = self.select(&condition, &ty.number(1), &b);
        }
        let product = self.binary("mul", &a, &b);
        let operation = self.rng.pick(&["add", "add", "sub"]);
        self.binary(operation, &c, &product)
    }

    /// Shifts, masks and extensions by constants, one after another.
    fn shift_chain(&mut self, ty: Type) -> Value {
        let mut value = self.operand(ty);
        for _ in 0..2 + self.rng.below(2) {
            let length = 1 + self.rng.below(ty.bits - 1);
            let length = self.rng.pick(&[length, length, 8, 16, 32]).min(ty.bits - 1);
            value = match self.rng.pick(&["shl", "lshr", "lshr", "ashr", "ashr", "and", "mask", "trunc", "xor"]) {
                "mask" => self.binary("and", &value, &ty.ones(0, length)),
                "trunc" => {
                    let short = self.resize(&value, length);
                    self.resize(&short, ty.bits)
                }
                operation => {
                    let is_shift = operation.contains("sh");
                    let constant = if is_shift { self.constant_amount(ty) } else { ty.constant(&mut self.rng) };
                    self.binary(operation, &value, &constant)
                }
            };
        }
        value
    }

    /// Rotations, funnel shifts and the insertion of a field.
    fn merge_fields(&mut self, ty: Type) -> Value {
        let a = self.operand(ty);
        let b = if self.rng.chance(35) { a.clone() } else { self.operand(ty) };
        let any = 1 + self.rng.below(ty.bits - 1);
        let split = self.rng.pick(&[any, any.next_multiple_of(8).min(ty.bits - 1), ty.bits / 2]);
        let high = self.binary("shl", &a, &ty.number(split));
        let (high, low) = match self.rng.below(3) {
            0 => (high, self.binary("lshr", &b, &ty.number(ty.bits - split))),
            1 => (high, self.binary("and", &b, &ty.ones(0, split))),
            _ => {
                let field = ty.ones(split, (split + self.rng.pick(&[any, 8])).min(ty.bits));
                let rest = self.binary("xor", &field, &ty.number(-1));
                (self.binary("and", &high, &field), self.binary("and", &b, &rest))
            }
        };
        let operation = self.rng.pick(&["or", "or disjoint", "add nuw nsw", "xor"]);
        self.binary(operation, &high, &low)
    }

    /// Minimum, maximum, absolute value or difference, saturation and carry, and their near misses.
    fn compare_and_pick(&mut self, ty: Type) -> Value {
        let (a, relation) = (self.operand(ty), format!("icmp {}", self.rng.pick(&RELATIONS)));
        let b = if self.rng.chance(25) { ty.number(0) } else { self.operand_or_constant(ty) };
        if self.rng.chance(20) {
            let sum = self.binary("add", &a, &b);
            let carry = self.compare(&relation, &sum, &a);
            let (carry, operation) = (self.resize(&carry, ty.bits), self.rng.pick(&["add", "sub", "or"]));
            return self.binary(operation, &sum, &carry);
        }
        let condition = self.compare(&relation, &a, &b);
        let mut arms = match self.rng.below(4) {
            0 => [self.binary("sub", &a, &b), self.binary("sub", &b, &a)],
            1 => [self.binary("sub", &a, &b), ty.number(0)],
            2 => [ty.number(self.rng.pick(&[1, -1, 4])), ty.number(0)],
            _ => [a, b],
        };
        arms.rotate_left(self.rng.below(2) as usize);
        self.select(&condition, &arms[0], &arms[1])
    }

    /// Two operations that share an operand.
    fn cancelling_pair(&mut self, ty: Type) -> Value {
        let (a, b) = (self.operand(ty), self.operand_or_constant(ty));
        let operations = ["add", "sub", "xor", "and", "or", "mul"];
        let (first, second) = (self.rng.pick(&operations), self.rng.pick(&operations));
        let inner = self.binary(first, &a, &b);
        let mut operands = [inner, self.rng.pick(&[a, b, ty.number(-1), ty.number(0)])];
        operands.rotate_left(self.rng.below(2) as usize);
        self.binary(second, &operands[0], &operands[1])
    }

    pub fn select_statement(&mut self) {
        let ty = self.any_type();
        let per_lane = self.rng.chance(70);
        let mut condition = self.condition(if per_lane { ty } else { ty.element() });
        if self.rng.chance(25) {
            let (other, operation) = (self.condition(condition.ty), self.rng.pick(&["and", "or", "xor"]));
            condition = self.binary(operation, &condition, &other);
        }
        let (a, b) = (self.operand_or_constant(ty), self.operand_or_constant(ty));
        let result = self.select(&condition, &a, &b);
        let result = if self.rng.chance(10) { self.instruction(ty, format!("freeze {result}")) } else { result };
        self.keep(result);
    }
}
