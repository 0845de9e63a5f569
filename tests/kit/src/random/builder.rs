//! Writes IR text and keeps track of the values in scope.
//!
//! Every value in scope is free of poison and undef, and the same on any correct target but for the bits of a NaN.
//! Most values are used once, so that combines fire. Those that end up unused are stored to the output.

use std::collections::BTreeSet;
use std::fmt::Display;

use super::memory::Pointer;
use super::types::{Shape, Type, Value, join};
use super::{EFFECT, Observation, RESULT};
use crate::ptx::Format;
use crate::rng::Rng;

type Statement = fn(&mut Builder);

/// Each kind of statement with its weight, and the percentage of kernels that have it.
const STATEMENTS: [(Statement, u32, u32); 24] = [
    (Builder::integer_arithmetic, 8, 100),
    (Builder::flagged_arithmetic, 3, 50),
    (Builder::shift_statement, 4, 60),
    (Builder::division, 2, 40),
    (Builder::integer_intrinsic, 5, 60),
    (Builder::integer_idiom, 7, 60),
    (Builder::select_statement, 4, 70),
    (Builder::cast_statement, 4, 70),
    (Builder::float_arithmetic, 6, 35),
    (Builder::float_intrinsic, 4, 30),
    (Builder::lane_statement, 5, 35),
    (Builder::reduction, 2, 25),
    (Builder::load_statement, 4, 60),
    (Builder::store_statement, 4, 60),
    (Builder::neighbouring_accesses, 2, 35),
    (Builder::block_operation, 2, 25),
    (Builder::atomic, 2, 15),
    (Builder::derive_pointer, 2, 35),
    (Builder::variable_access, 3, 30),
    (Builder::branch, 2, 45),
    (Builder::counted_loop, 2, 35),
    (Builder::array_loop, 2, 25),
    (Builder::irreducible_loop, 1, 20),
    (Builder::call, 2, 35),
];

/// What can be used at the current place in a function.
#[derive(Default)]
pub struct Scope {
    /// Each value, and whether anything uses it.
    pub values: Vec<(Value, bool)>,
    pub pointers: Vec<Pointer>,
    /// Integers that are known to lie between zero and a bound.
    pub indices: Vec<(Value, u32)>,
    /// Allocas that are accessed only as their own type.
    pub variables: Vec<(String, Shape)>,
}

/// A function that is being written.
#[derive(Default)]
pub struct Function {
    pub lines: Vec<String>,
    /// The label of the current block.
    pub block: String,
    pub scope: Scope,
}

pub struct Builder {
    pub rng: Rng,
    pub function: Function,
    /// Finished globals and functions.
    pub definitions: Vec<String>,
    pub declarations: BTreeSet<String>,
    pub observations: Vec<Observation>,
    /// How deep in branches, loops and calls the current place is.
    pub depth: u32,
    /// Whether the kernel may use the operations that `llc` 22 is known to get wrong or to refuse.
    pub is_exotic: bool,
    /// The few types that this kernel mostly uses, so that its values meet.
    palette: Vec<Type>,
    statements: Vec<Statement>,
    names: u32,
}

impl Builder {
    pub fn new(seed: u64) -> Builder {
        let mut rng = Rng(Rng(seed).next());
        let mut statements = Vec::new();
        for (statement, weight, percent) in STATEMENTS {
            if rng.chance(percent) {
                statements.extend((0..weight * (1 + rng.below(3))).map(|_| statement));
            }
        }
        let palette = (0..2 + rng.below(3)).map(|_| random_type(&mut rng)).collect();
        let is_exotic = rng.chance(10);
        let (function, definitions, declarations, observations) = Default::default();
        Builder {
            rng,
            function,
            definitions,
            declarations,
            observations,
            depth: 0,
            is_exotic,
            palette,
            statements,
            names: 0,
        }
    }

    pub fn statements(&mut self, count: u32) {
        for _ in 0..count {
            self.rng.pick(&self.statements)(self);
        }
    }

    /// A name that the module does not have yet.
    pub fn name(&mut self, prefix: &str) -> String {
        self.names += 1;
        format!("{prefix}{}", self.names)
    }

    pub fn line(&mut self, text: impl Display) {
        self.function.lines.push(format!("  {text}"));
    }

    /// Writes an instruction that the kernel is well defined without.
    pub fn effect(&mut self, text: impl Display) {
        self.line(format!("{text}{EFFECT}"));
    }

    pub fn begin_block(&mut self, label: &str) {
        self.function.lines.push(format!("{label}:"));
        self.function.block = label.into();
    }

    /// Writes an instruction and returns the name of its result.
    pub fn assign(&mut self, text: impl Display) -> String {
        let name = self.name("%v");
        self.line(format!("{name} = {text}"));
        name
    }

    pub fn instruction(&mut self, ty: Type, text: impl Display) -> Value {
        Value { ty, text: self.assign(text) }
    }

    pub fn binary(&mut self, operation: &str, a: &Value, b: &Value) -> Value {
        self.instruction(a.ty, format!("{operation} {a}, {}", b.text))
    }

    /// `relation` is the instruction with its predicate, such as `icmp ult`.
    pub fn compare(&mut self, relation: &str, a: &Value, b: &Value) -> Value {
        Value { ty: a.ty.ints(1), ..self.binary(relation, a, b) }
    }

    pub fn select(&mut self, condition: &Value, a: &Value, b: &Value) -> Value {
        self.instruction(a.ty, format!("select {condition}, {a}, {b}"))
    }

    pub fn cast(&mut self, operation: &str, value: &Value, ty: Type) -> Value {
        if value.ty == ty { value.clone() } else { self.instruction(ty, format!("{operation} {value} to {ty}")) }
    }

    /// Calls and declares `llvm.NAME`. Each argument is a type and a value.
    pub fn call_intrinsic(&mut self, result: impl Display, name: &str, arguments: &[(String, &str)]) -> String {
        let types = join(arguments.iter().map(|(ty, _)| ty));
        self.declarations.insert(format!("declare {result} @llvm.{name}({types})"));
        format!("call {result} @llvm.{name}({})", join(arguments.iter().map(|(ty, text)| format!("{ty} {text}"))))
    }

    /// Calls an intrinsic whose name ends with the types in `overloads`.
    pub fn overloaded(&mut self, result: impl Display, name: &str, overloads: &[Type], operands: &[&Value]) -> String {
        let name = overloads.iter().fold(name.to_string(), |name, ty| format!("{name}.{}", ty.mangled()));
        let arguments: Vec<_> = operands.iter().map(|value| (value.ty.to_string(), value.text.as_str())).collect();
        let call = self.call_intrinsic(result, &name, &arguments);
        self.assign(call)
    }

    /// Calls an intrinsic whose result has the type of its first operand.
    pub fn intrinsic(&mut self, name: &str, operands: &[&Value]) -> Value {
        let ty = operands[0].ty;
        Value { ty, text: self.overloaded(ty, name, &[ty], operands) }
    }

    pub fn any_type(&mut self) -> Type {
        self.rng.pick(&self.palette)
    }

    pub fn integer_type(&mut self) -> Type {
        let ty = self.any_type();
        ty.ints(ty.bits)
    }

    pub fn float_type(&mut self) -> Type {
        let ty = self.any_type();
        let format = ty.format.unwrap_or(match ty.bits {
            0..=8 => Format::Brain,
            9..=16 => Format::Half,
            17..=48 => Format::Single,
            _ => Format::Double,
        });
        Type::float(format).with_lanes(ty.lanes)
    }

    /// Brings a value into scope.
    pub fn keep(&mut self, value: Value) {
        let is_constant = !value.text.starts_with('%');
        self.function.scope.values.push((value, is_constant));
    }

    /// Uses a value in scope that passes `test`, most likely a recent one.
    pub fn existing(&mut self, test: impl Fn(Type) -> bool) -> Option<Value> {
        let values = &mut self.function.scope.values;
        let mut candidates: Vec<_> = values.iter_mut().rev().filter(|(value, _)| test(value.ty)).collect();
        candidates.sort_by_key(|(_, is_used)| *is_used);
        let has_unused = !candidates.first()?.1;
        let index = if has_unused && self.rng.chance(70) { 0 } else { self.rng.below(candidates.len() as u32) };
        let (value, is_used) = &mut candidates[index as usize];
        *is_used = true;
        Some(value.clone())
    }

    /// A value that is not a constant.
    pub fn operand(&mut self, ty: Type) -> Value {
        if self.rng.chance(75)
            && let Some(value) = self.existing(|other| other == ty)
        {
            return value;
        }
        let value = match self.rng.chance(45).then(|| self.existing(|_| true)).flatten() {
            Some(other) => self.convert(other, ty),
            None => self.input(ty),
        };
        self.function.scope.values.push((value.clone(), true));
        value
    }

    pub fn operand_or_constant(&mut self, ty: Type) -> Value {
        if self.rng.chance(40) { ty.constant(&mut self.rng) } else { self.operand(ty) }
    }

    /// Runs `write` in a scope of its own, and observes what it leaves unused.
    pub fn scoped<T>(&mut self, write: impl FnOnce(&mut Builder) -> T) -> T {
        let Scope { values, pointers, indices, .. } = &self.function.scope;
        let (values, pointers, indices) = (values.len(), pointers.len(), indices.len());
        let result = write(self);
        for (value, is_used) in self.function.scope.values.split_off(values) {
            if !is_used || self.rng.chance(10) {
                self.observe(&value);
            }
        }
        self.function.scope.pointers.truncate(pointers);
        self.function.scope.indices.truncate(indices);
        result
    }

    /// Stores a value to a place of its own in the thread's row of the output, `%results`.
    pub fn observe(&mut self, value: &Value) {
        let stored = self.storable(value);
        let size = stored.ty.width() / 8;
        let align = size.next_power_of_two().min(self.rng.pick(&[8, 16, 16, 32]));
        let offset = self.output_size().next_multiple_of(align);
        let address = self.assign(format!("getelementptr i8, ptr %results, i64 {offset}"));
        self.line(format!("store {stored}, ptr {address}, align {align}{RESULT}"));
        self.observations.push(Observation { bytes: offset..offset + size, name: value.text.clone() });
    }

    pub fn output_size(&self) -> u32 {
        self.observations.last().map_or(0, |last| last.bytes.end)
    }

    /// The value in a form whose every bit in memory is defined.
    pub fn storable(&mut self, value: &Value) -> Value {
        match value.ty.format {
            Some(_) if self.rng.chance(50) => self.without_nan(value),
            Some(_) => self.float_to_bits(value),
            None => self.resize(value, value.ty.storable().bits),
        }
    }
}

fn random_type(rng: &mut Rng) -> Type {
    let formats = [Format::Half, Format::Brain, Format::Single, Format::Single, Format::Double];
    let is_vector = rng.chance(27);
    let element = match rng.below(20) {
        0..=9 if is_vector => Type::int(rng.pick(&[8, 8, 16, 16, 32, 32, 64])),
        0..=9 => Type::int(rng.pick(&[8, 16, 32, 32, 32, 64, 64])),
        10 => Type::int(1),
        11 | 12 => Type::int(2 + rng.below(62)),
        13 if !is_vector => Type::int(rng.pick(&[128, 128, 128, 96, 256])),
        14 if !is_vector => Type::int(65 + rng.below(192)),
        _ => Type::float(rng.pick(&formats)),
    };
    let lanes =
        rng.pick(&[2, 2, 2, 2, 4, 4, 4, 4, 8, 8, 3, 3, 1, 5, 16]).min(256 / element.bits.next_power_of_two().max(8));
    element.with_lanes(is_vector.then_some(lanes))
}
