//! Statements on memory. Each thread has its own initialised bytes in every space, so accesses alias but never race.

use std::fmt;

use super::builder::Builder;
use super::types::{Shape, Type, Value, join};
use super::{FLOAT_INPUTS, REGION, THREADS};

const GLOBAL: u32 = 1;
const SHARED: u32 = 3;
const CONSTANT: u32 = 4;
const LOCAL: u32 = 5;

/// A pointer to bytes that all have a defined value. It prints with its type.
#[derive(Clone)]
pub struct Pointer {
    pub text: String,
    /// The address space of the pointer's type.
    pub space: u32,
    /// The space that it is known to point into.
    pub home: Option<u32>,
    pub size: u32,
    pub align: u32,
    pub is_writable: bool,
}

impl Pointer {
    /// A generic pointer to a thread's row of a global buffer.
    pub fn row(text: &str, is_writable: bool) -> Pointer {
        Pointer { text: text.into(), space: 0, home: Some(GLOBAL), size: REGION, align: REGION, is_writable }
    }

    pub fn ty(&self) -> String {
        if self.space == 0 { "ptr".into() } else { format!("ptr addrspace({})", self.space) }
    }

    /// What is known of a pointer that is either this or `other`.
    pub fn merge(&self, other: &Pointer, text: String) -> Pointer {
        Pointer {
            text,
            space: self.space,
            home: self.home.filter(|_| self.home == other.home),
            size: self.size.min(other.size),
            align: self.align.min(other.align),
            is_writable: self.is_writable && other.is_writable,
        }
    }

    /// The pointer `text`, which is at most `reach` bytes further on, at a multiple of the low bit of `steps`.
    pub fn advanced(&self, text: String, reach: u32, steps: u32) -> Pointer {
        Pointer { text, size: self.size - reach, align: 1 << (self.align | steps).trailing_zeros(), ..self.clone() }
    }
}

impl fmt::Display for Pointer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.ty(), self.text)
    }
}

impl Builder {
    fn add_pointer(&mut self, pointer: Pointer) {
        self.function.scope.pointers.push(pointer);
    }

    /// Sets up memory in the other spaces, at the start of the kernel.
    pub fn add_kernel_regions(&mut self) {
        if self.rng.chance(30) {
            let ty = format!("[{THREADS} x [{REGION} x i8]]");
            self.definitions.push(format!("@tile = internal addrspace({SHARED}) global {ty} undef, align {REGION}"));
            let text = self.assign(format!("getelementptr {ty}, ptr addrspace({SHARED}) @tile, i32 0, i32 %thread"));
            self.add_initialised(Pointer { space: SHARED, home: Some(SHARED), ..Pointer::row(&text, true) });
        }
        if self.rng.chance(25) {
            let (space, ty) = (self.rng.pick(&[GLOBAL, CONSTANT]), Type::int(self.rng.pick(&[16, 32, 64])));
            let (count, align) = (256 / ty.bits, self.rng.pick(&[8, 16]));
            let elements = join((0..count).map(|_| ty.constant(&mut self.rng)));
            let kind = self.rng.pick(&["global", "constant"]);
            self.definitions
                .push(format!("@table = addrspace({space}) {kind} [{count} x {ty}] [{elements}], align {align}"));
            self.add_pointer(Pointer { space, home: Some(space), size: 32, align, ..Pointer::row("@table", false) });
        }
    }

    /// Sets up allocas, at the start of a function.
    pub fn add_allocas(&mut self) {
        if self.rng.chance(30) {
            let (size, align) = (self.rng.pick(&[8, 16, 32, 32]), self.rng.pick(&[4, 8, 16, 32]));
            let text = self.assign(format!("alloca [{} x i32], align {align}", size / 4));
            self.add_initialised(Pointer { home: Some(LOCAL), size, align, ..Pointer::row(&text, true) });
        }
        while self.rng.chance(20) {
            let shape = self.shape(2);
            let variable = self.assign(format!("alloca {shape}"));
            let initial = self.pack(&shape);
            self.line(format!("store {shape} {initial}, ptr {variable}"));
            self.function.scope.variables.push((variable, shape));
        }
    }

    fn add_initialised(&mut self, pointer: Pointer) {
        let copy =
            self.transfer("memcpy", &pointer, &Pointer::row("%inputs", false), &Type::int(64).number(pointer.size));
        self.line(copy);
        self.add_pointer(pointer);
    }

    /// A fresh value from the thread's row of the input.
    pub fn input(&mut self, ty: Type) -> Value {
        let row = Pointer::row("%inputs", false);
        let part = match FLOAT_INPUTS.iter().find(|(format, _)| Some(*format) == ty.format) {
            Some((_, bytes)) if ty.width() / 8 <= bytes.len() as u32 && self.rng.chance(85) => bytes.clone(),
            _ if ty.format.is_none() && ty.storable().width() <= 256 => 0..32,
            _ => 0..REGION,
        };
        if ty.storable().width() > 8 * REGION {
            let first = self.input(ty.element());
            return self.build_vector(&first, ty);
        }
        let size = (ty.storable().width() / 8).next_power_of_two();
        let offset = part.start + size * self.rng.below((part.len() as u32 / size).max(1));
        let address = self.displace(&row, offset);
        self.load(ty, &address)
    }

    fn load(&mut self, ty: Type, address: &Pointer) -> Value {
        let (flag, align) = self.access_options(address);
        let stored = self.instruction(ty.storable(), format!("load {flag}{}, {address}, align {align}", ty.storable()));
        self.cast("trunc", &stored, ty)
    }

    fn store(&mut self, value: &Value, address: &Pointer) {
        let (stored, (flag, align)) = (self.storable(value), self.access_options(address));
        self.effect(format!("store {flag}{stored}, {address}, align {align}"));
    }

    /// Whether an access is volatile, and the alignment that it claims.
    fn access_options(&mut self, address: &Pointer) -> (&'static str, u32) {
        let align = if self.rng.chance(10) { address.align.min(1 << self.rng.below(3)) } else { address.align };
        (if address.is_writable && self.rng.chance(4) { "volatile " } else { "" }, align)
    }

    fn displace(&mut self, pointer: &Pointer, offset: u32) -> Pointer {
        if offset == 0 {
            return pointer.clone();
        }
        let flags = self.rng.pick(&["", "inbounds ", "inbounds nuw "]);
        let text = self.assign(format!("getelementptr {flags}i8, {pointer}, i64 {offset}"));
        pointer.advanced(text, offset, offset)
    }

    /// A pointer in scope that passes `test`.
    pub fn pointer(&mut self, test: impl Fn(&Pointer) -> bool) -> Option<Pointer> {
        let candidates: Vec<&Pointer> = self.function.scope.pointers.iter().filter(|pointer| test(pointer)).collect();
        (!candidates.is_empty()).then(|| self.rng.pick(&candidates).clone())
    }

    /// A small number that is not a constant, and its upper bound.
    pub fn index(&mut self) -> (Value, u32) {
        if !self.function.scope.indices.is_empty() && self.rng.chance(80) {
            return self.rng.pick(&self.function.scope.indices);
        }
        let (ty, bound) = (Type::int(self.rng.pick(&[8, 16, 32, 32, 32, 64, 64])), self.rng.pick(&[1, 3, 3, 7]));
        let any = self.operand(ty);
        let index = (self.binary("and", &any, &ty.number(bound)), bound);
        self.function.scope.indices.push(index.clone());
        index
    }

    /// An address with room for `size` bytes, at a multiple of `unit` from `pointer`.
    fn address(&mut self, pointer: &Pointer, size: u32, unit: u32) -> Pointer {
        let mut address = pointer.clone();
        let in_loop = self.depth > 0 && !self.function.scope.indices.is_empty();
        while address.size >= size + unit && self.rng.chance(if in_loop { 60 } else { 25 }) {
            let ((index, bound), stride) = (self.index(), unit * self.rng.pick(&[1, 1, 1, 2, 3]));
            if size + bound * stride > address.size {
                break;
            }
            let text = self.scale(&address, &index, stride);
            address = address.advanced(text, bound * stride, stride);
        }
        let offset = unit * self.rng.below((address.size - size) / unit + 1);
        self.displace(&address, offset)
    }

    /// `pointer + index * stride`, in one of the ways that front ends write it.
    fn scale(&mut self, pointer: &Pointer, index: &Value, stride: u32) -> String {
        match self.rng.below(7) {
            0 | 1 => {
                let operation = self.rng.pick(&["mul", "mul nsw", "mul nuw nsw"]);
                let bytes = self.binary(operation, index, &index.ty.number(stride));
                let bytes = self.resize(&bytes, 64);
                self.assign(format!("getelementptr inbounds i8, {pointer}, {bytes}"))
            }
            // The index may be negative, and the base outside the object.
            2 | 3 => {
                let (bias, operation) = (i64::from(self.rng.below(9)) - 4, self.rng.pick(&["add", "add nsw"]));
                let biased = self.binary(operation, index, &index.ty.number(bias));
                let biased = self.cast("sext", &biased, Type::int(64));
                let base = self.assign(format!("getelementptr i8, {pointer}, i64 {}", -bias * i64::from(stride)));
                self.assign(format!("getelementptr [{stride} x i8], {} {base}, {biased}", pointer.ty()))
            }
            4 if pointer.space == 0 && self.rng.chance(40) => {
                let (ty, index) = (Type::int(64), self.resize(index, 64));
                let (base, bytes) = (
                    self.instruction(ty, format!("ptrtoint {pointer} to i64")),
                    self.binary("mul", &index, &ty.number(stride)),
                );
                let sum = self.binary("add", &base, &bytes);
                self.assign(format!("inttoptr {sum} to ptr"))
            }
            _ => self.assign(format!("getelementptr inbounds [{stride} x i8], {pointer}, {index}")),
        }
    }

    /// An address for `count` values of type `ty`, mostly at their natural alignment.
    fn place(&mut self, ty: Type, count: u32, for_writing: bool) -> Option<Pointer> {
        let size = count * ty.storable().width() / 8;
        let pointer = self.pointer(|pointer| pointer.size >= size && (pointer.is_writable || !for_writing))?;
        let natural = size.next_power_of_two();
        let unit = if self.rng.chance(75) { natural } else { natural.min(1 << self.rng.below(4)) };
        Some(self.address(&pointer, size, unit))
    }

    pub fn load_statement(&mut self) {
        let ty = self.any_type();
        // A narrower load and an extension make an extending load.
        let loaded = if ty.format.is_none() && self.rng.chance(30) { ty.ints(self.rng.pick(&[8, 16, 32])) } else { ty };
        if let Some(address) = self.place(loaded, 1, false) {
            let value = self.load(loaded, &address);
            let value = self.convert(value, ty);
            self.keep(value);
        }
    }

    pub fn store_statement(&mut self) {
        let ty = self.any_type();
        let mut value = self.operand_or_constant(ty);
        if ty.format.is_none() && self.rng.chance(30) {
            let bits = self.rng.pick(&[8, 16, 32]);
            value = self.resize(&value, bits);
        }
        if let Some(address) = self.place(value.ty, 1, true) {
            self.store(&value, &address);
            if self.rng.chance(40) {
                self.function.scope.pointers.push(address);
                self.load_statement();
            }
        }
    }

    /// Accesses that could be merged into one, unless something in between overlaps them.
    pub fn neighbouring_accesses(&mut self) {
        let (ty, count, writes) =
            (self.any_type().element().storable(), self.rng.pick(&[2, 2, 3, 4, 4]), self.rng.chance(50));
        let Some(base) = self.place(ty, count, writes) else { return };
        let start = self.rng.below(count);
        for index in 0..count {
            let address = self.displace(&base, (start + index) % count * ty.bits / 8);
            if writes {
                let value = self.operand_or_constant(ty);
                self.store(&value, &address);
            } else {
                let value = self.load(ty, &address);
                self.keep(value);
            }
            if self.rng.chance(15) {
                self.rng.pick(&[Builder::load_statement, Builder::store_statement])(self);
            }
        }
    }

    fn transfer(&mut self, name: &str, to: &Pointer, from: &Pointer, length: &Value) -> String {
        let name = format!("{name}.p{}.p{}.{}", to.space, from.space, length.ty);
        let [target, source] = [to, from].map(|pointer| format!("align {} {}", pointer.align, pointer.text));
        let arguments =
            [(to.ty(), &*target), (from.ty(), &source), (length.ty.to_string(), &length.text), ("i1".into(), "false")];
        self.call_intrinsic("void", &name, &arguments)
    }

    pub fn block_operation(&mut self) {
        let ty = Type::int(self.rng.pick(&[32, 64, 64]));
        let (length, size) = if self.rng.chance(30) {
            let (index, bound) = self.index();
            (self.resize(&index, ty.bits), bound)
        } else {
            let size = self.rng.pick(&[1, 2, 3, 4, 7, 8, 12, 16, 16, 21, 32]);
            (ty.number(size), size)
        };
        let bytes = Type::int(8 * size);
        let Some(to) = self.place(bytes, 1, true) else { return };
        let call = match self.rng.below(3) {
            0 => {
                let (byte, target) =
                    (self.operand_or_constant(Type::int(8)), format!("align {} {}", to.align, to.text));
                let arguments = [
                    (to.ty(), &*target),
                    ("i8".into(), &byte.text),
                    (ty.to_string(), &length.text),
                    ("i1".into(), "false"),
                ];
                self.call_intrinsic("void", &format!("memset.p{}.{ty}", to.space), &arguments)
            }
            1 => {
                let from = self.address(&Pointer::row("%inputs", false), size, to.align.min(8));
                self.transfer("memcpy", &to, &from, &length)
            }
            _ => match self.place(bytes, 1, false) {
                Some(from) if from.space == to.space || self.is_exotic => self.transfer("memmove", &to, &from, &length),
                _ => return,
            },
        };
        self.effect(call);
    }

    pub fn atomic(&mut self) {
        let ty = Type::int(self.rng.pick(&[8, 16, 32, 32, 32, 64, 64]));
        let size = ty.bits / 8;
        let allows =
            |it: &Pointer| it.is_writable && matches!(it.home, Some(GLOBAL | SHARED)) && it.size.min(it.align) >= size;
        let Some(pointer) = self.pointer(allows) else { return };
        let (address, operand) = (self.address(&pointer, size, size), self.operand_or_constant(ty));
        let ordering = self.rng.pick(&["monotonic", "monotonic", "acquire", "seq_cst"]);
        let operations =
            ["add", "sub", "and", "or", "xor", "nand", "xchg", "min", "max", "umin", "umax", "uinc_wrap", "udec_wrap"];
        let old = if self.rng.chance(20) {
            let expected = if self.rng.chance(50) { self.load(ty, &address) } else { self.operand(ty) };
            let pair =
                self.assign(format!("cmpxchg {address}, {expected}, {operand} {ordering} monotonic, align {size}"));
            let succeeded = self.instruction(Type::int(1), format!("extractvalue {{ {ty}, i1 }} {pair}, 1"));
            self.keep(succeeded);
            self.instruction(ty, format!("extractvalue {{ {ty}, i1 }} {pair}, 0"))
        } else {
            let operation = self.rng.pick(&operations);
            self.instruction(ty, format!("atomicrmw {operation} {address}, {operand} {ordering}, align {size}"))
        };
        self.keep(old);
    }

    pub fn in_space(&mut self, pointer: &Pointer, space: u32) -> Pointer {
        let mut cast = Pointer { space, ..pointer.clone() };
        if space != pointer.space {
            cast.text = self.assign(format!("addrspacecast {pointer} to {}", cast.ty()));
        }
        cast
    }

    /// Any pointer in scope, as a generic one.
    pub fn generic_pointer(&mut self) -> Pointer {
        let pointer = self.pointer(|_| true).expect("the input is always in scope");
        self.in_space(&pointer, 0)
    }

    pub fn derive_pointer(&mut self) {
        let pointer = self.generic_pointer();
        let derived = match (self.rng.below(3), pointer.home) {
            (0, Some(home)) => self.in_space(&pointer, home),
            (1, _) => self.address(&pointer, pointer.size.div_ceil(2), 4),
            _ => {
                let (other, condition) = (self.generic_pointer(), self.condition(Type::int(1)));
                pointer.merge(&other, self.assign(format!("select {condition}, {pointer}, {other}")))
            }
        };
        self.add_pointer(derived);
    }

    /// Reads or writes an alloca that can be promoted to registers, whole or by a field.
    pub fn variable_access(&mut self) {
        if self.function.scope.variables.is_empty() {
            return self.choose_aggregate();
        }
        let (mut address, mut shape) = self.rng.pick(&self.function.scope.variables);
        let (path, ty) = self.rng.pick(&shape.leaves());
        if !path.is_empty() && self.rng.chance(60) {
            let indices = join(path.iter().map(|index| format!("i32 {index}")));
            address = self.assign(format!("getelementptr inbounds {shape}, ptr {address}, i32 0, {indices}"));
            shape = Shape::Leaf(ty);
        }
        if self.rng.chance(50) {
            let value = self.pack(&shape);
            self.effect(format!("store {shape} {value}, ptr {address}"));
        } else {
            let value = self.assign(format!("load {shape}, ptr {address}"));
            self.unpack(&shape, &value);
        }
    }
}
