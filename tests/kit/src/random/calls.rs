//! Aggregates, and the functions that a kernel calls: directly, through a pointer, or recursively.

use super::builder::{Builder, Function};
use super::memory::Pointer;
use super::types::{Shape, Type, Value, join};

/// Types without padding, whose bytes can be read in any way, with their size and least alignment.
pub const BYVAL_TYPES: [(&str, u32, u32); 5] = [
    ("[7 x i8]", 7, 1),
    ("[3 x i16]", 6, 2),
    ("{ i32, i16, i8, i8, i32 }", 12, 4),
    ("{ i64, [2 x i32] }", 16, 8),
    ("{ [2 x i64], { i32, [2 x i16] }, i64 }", 32, 8),
];

/// What a callee takes after the rows of the input and the output.
struct Signature {
    result: Shape,
    /// Each with its attribute.
    parameters: Vec<(Shape, &'static str)>,
    /// A pointer argument, and its `byval` attribute if it has one.
    pointer: Option<(Pointer, String)>,
    is_recursive: bool,
}

impl Signature {
    /// The parameter or argument list, given the text of the values, the pointer and the depth.
    fn list(&self, values: &[String], pointer: &str, depth: &str) -> String {
        let mut items = vec!["ptr %inputs".to_string(), "ptr %results".to_string()];
        items.extend(
            self.parameters.iter().zip(values).map(|((shape, attribute), text)| format!("{shape} {attribute}{text}")),
        );
        items.extend(self.pointer.as_ref().map(|(known, attribute)| format!("{} {attribute}{pointer}", known.ty())));
        items.extend(self.is_recursive.then(|| format!("i32 {depth}")));
        join(items)
    }
}

impl Builder {
    /// A type with at most `depth` levels of aggregate.
    pub fn shape(&mut self, depth: u32) -> Shape {
        match self.rng.below(if depth == 0 { 1 } else { 6 }) {
            4 => Shape::Struct((0..1 + self.rng.below(3)).map(|_| self.shape(depth - 1)).collect()),
            5 => Shape::Array(1 + self.rng.below(2), Box::new(self.shape(depth - 1))),
            _ => {
                let ty = self.any_type();
                Shape::Leaf(if ty.lanes.is_some() && !self.is_exotic { ty.storable() } else { ty })
            }
        }
    }

    /// Builds a value of a shape and returns its text.
    pub fn pack(&mut self, shape: &Shape) -> String {
        shape.leaves().into_iter().fold("poison".into(), |whole, (path, ty)| {
            let leaf = self.operand_or_constant(ty);
            if path.is_empty() {
                leaf.text
            } else {
                self.assign(format!("insertvalue {shape} {whole}, {leaf}, {}", join(path)))
            }
        })
    }

    /// Brings the leaves of a value into scope.
    pub fn unpack(&mut self, shape: &Shape, whole: &str) {
        for (path, ty) in shape.leaves() {
            let text = if path.is_empty() {
                whole.into()
            } else {
                self.assign(format!("extractvalue {shape} {whole}, {}", join(path)))
            };
            self.keep(Value { ty, text });
        }
    }

    pub fn choose_aggregate(&mut self) {
        let shape = self.shape(1);
        let (condition, a, b) = (self.condition(Type::int(1)), self.pack(&shape), self.pack(&shape));
        let chosen = self.assign(format!("select {condition}, {shape} {a}, {shape} {b}"));
        self.unpack(&shape, &chosen);
    }

    fn signature(&mut self) -> Signature {
        let mut parameters = Vec::new();
        for _ in 0..self.rng.below(4) {
            let shape = self.shape(2);
            let is_small = matches!(shape, Shape::Leaf(Type { format: None, lanes: None, bits: 0..32 }));
            parameters.push((shape, if is_small { self.rng.pick(&["", "signext ", "zeroext "]) } else { "" }));
        }
        let (ty, size, align) = self.rng.pick(&BYVAL_TYPES);
        let pointer = match self.rng.below(3) {
            0 => self.pointer(|_| true).map(|pointer| (pointer, String::new())),
            1 => self.pointer(|pointer| pointer.size >= size && pointer.align >= align).map(|pointer| {
                let text = self.in_space(&pointer, 0).text;
                (
                    Pointer { text, space: 0, home: None, size, align, is_writable: true },
                    format!("byval({ty}) align {align} "),
                )
            }),
            _ => None,
        };
        Signature { result: self.shape(2), parameters, pointer, is_recursive: self.rng.chance(15) }
    }

    pub fn call(&mut self) {
        self.nested(|builder| {
            let signature = builder.signature();
            let mut callee = builder.define(&signature);
            if builder.rng.chance(20) {
                let (other, condition) = (builder.define(&signature), builder.condition(Type::int(1)));
                callee = builder.assign(format!("select {condition}, ptr {callee}, ptr {other}"));
            }
            for _ in 0..builder.rng.pick(&[1, 1, 1, 2]) {
                let pointer = signature.pointer.as_ref().map_or("", |(pointer, _)| &pointer.text);
                let result = builder.invoke(&signature, &callee, pointer, "2");
                builder.unpack(&signature.result, &result);
            }
        });
    }

    fn invoke(&mut self, signature: &Signature, callee: &str, pointer: &str, depth: &str) -> String {
        let values: Vec<String> = signature.parameters.iter().map(|(shape, _)| self.pack(shape)).collect();
        self.assign(format!("call {} {callee}({})", signature.result, signature.list(&values, pointer, depth)))
    }

    /// Writes a function and returns its name.
    fn define(&mut self, signature: &Signature) -> String {
        let (name, caller) = (self.name("@function"), std::mem::take(&mut self.function));
        let parameters: Vec<String> = signature.parameters.iter().map(|_| self.name("%p")).collect();
        self.begin_block("entry");
        let result = self.scoped(|builder| {
            let pointers = &mut builder.function.scope.pointers;
            pointers.push(Pointer::row("%inputs", false));
            pointers.extend(
                signature.pointer.iter().map(|(known, _)| Pointer { text: "%pointer".into(), ..known.clone() }),
            );
            signature.parameters.iter().zip(&parameters).for_each(|((shape, _), name)| builder.unpack(shape, name));
            builder.add_allocas();
            if signature.pointer.is_some() {
                builder.rng.pick(&[Builder::load_statement, Builder::store_statement])(builder);
            }
            if signature.is_recursive {
                builder.recurse(signature, &name);
            }
            let count = builder.rng.below(4);
            builder.statements(count);
            builder.pack(&signature.result)
        });
        self.line(format!("ret {} {result}", signature.result));
        let Function { lines, .. } = std::mem::replace(&mut self.function, caller);
        let (linkage, list) = (self.rng.pick(&["", "internal "]), signature.list(&parameters, "%pointer", "%depth"));
        self.definitions.push(format!(
            "define {linkage}{} {name}({list}) noinline {{\n{}\n}}",
            signature.result,
            lines.join("\n")
        ));
        name
    }

    fn recurse(&mut self, signature: &Signature, name: &str) {
        let (shape, deeper, done) = (&signature.result, self.name("deeper"), self.name("done"));
        let base = self.pack(shape);
        let (is_last, before) = (self.assign("icmp eq i32 %depth, 0"), self.function.block.clone());
        self.line(format!("br i1 {is_last}, label %{done}, label %{deeper}"));
        self.begin_block(&deeper);
        let depth = self.assign("sub i32 %depth, 1");
        let result = self.scoped(|builder| builder.invoke(signature, name, "%pointer", &depth));
        self.line(format!("br label %{done}"));
        self.begin_block(&done);
        let merged = self.assign(format!("phi {shape} [ {base}, %{before} ], [ {result}, %{deeper} ]"));
        self.unpack(shape, &merged);
    }
}
