//! Branches, switches and loops. Every loop ends within a few passes.

use super::builder::Builder;
use super::memory::Pointer;
use super::types::{Type, Value, join};

const DEEPEST: u32 = 2;
const I32: Type = Type::int(32);

/// What an edge brings to the phis of a join, and the block that it comes from.
type Edge = ((Vec<Value>, Option<Pointer>), String);

/// A phi whose inputs are not all written yet.
struct Phi {
    line: usize,
    value: Value,
}

impl Builder {
    /// Runs `write` one level deeper, unless that is too deep.
    pub fn nested(&mut self, write: impl FnOnce(&mut Builder)) {
        if self.depth < DEEPEST {
            self.depth += 1;
            write(self);
            self.depth -= 1;
        }
    }

    fn few_statements(&mut self) {
        let count = self.rng.below(3);
        self.statements(count);
    }

    fn open_phi(&mut self, ty: Type) -> Phi {
        let value = self.instruction(ty, format!("phi {ty} "));
        Phi { line: self.function.lines.len() - 1, value }
    }

    fn add_input(&mut self, line: usize, value: &str, block: &str) {
        let line = &mut self.function.lines[line];
        *line += &format!("{}[ {value}, %{block} ]", if line.ends_with(']') { ", " } else { "" });
    }

    /// A phi with the value that each block brings.
    fn phi(&mut self, inputs: &[(&Value, &str)]) -> Value {
        let phi = self.open_phi(inputs[0].0.ty);
        inputs.iter().for_each(|(value, block)| self.add_input(phi.line, &value.text, block));
        phi.value
    }

    /// An `if` or a `switch`, whose arms may be empty edges, with phis where they join.
    pub fn branch(&mut self) {
        self.nested(|builder| {
            let types: Vec<Type> = (0..1 + builder.rng.below(2)).map(|_| builder.any_type()).collect();
            let (join_label, has_pointer) = (builder.name("join"), builder.rng.chance(25));
            let results = |builder: &mut Builder| {
                let values: Vec<Value> = types.iter().map(|&ty| builder.operand_or_constant(ty)).collect();
                (values, has_pointer.then(|| builder.generic_pointer()))
            };
            let arm_count = builder.rng.pick(&[1, 2, 2, 3]);
            let arms: Vec<String> = (0..arm_count).map(|_| builder.name("arm")).collect();
            let direct = (arm_count == 1 || arm_count == 3 && builder.rng.chance(50)).then(|| results(builder));
            let mut targets: Vec<&str> = arms.iter().map(String::as_str).collect();
            targets.extend(direct.as_ref().map(|_| join_label.as_str()));
            let taken = builder.dispatch(&targets);
            let mut edges = Vec::new();
            if let Some(direct) = direct {
                let count = taken.iter().filter(|target| **target == join_label).count();
                edges.extend(vec![(direct, builder.function.block.clone()); count]);
            }
            for arm in &arms {
                builder.begin_block(arm);
                let brought = builder.scoped(|builder| {
                    builder.few_statements();
                    results(builder)
                });
                builder.line(format!("br label %{join_label}"));
                edges.push((brought, builder.function.block.clone()));
            }
            builder.begin_block(&join_label);
            builder.join_edges(&edges);
        });
    }

    fn join_edges(&mut self, edges: &[Edge]) {
        for index in 0..edges[0].0.0.len() {
            let inputs: Vec<_> = edges.iter().map(|((values, _), block)| (&values[index], block.as_str())).collect();
            let value = self.phi(&inputs);
            self.keep(value);
        }
        let pointers: Vec<_> =
            edges.iter().filter_map(|((_, pointer), block)| Some((pointer.as_ref()?, block))).collect();
        if let Some(&(first, _)) = pointers.first() {
            let inputs = join(pointers.iter().map(|(pointer, block)| format!("[ {}, %{block} ]", pointer.text)));
            let name = self.assign(format!("phi ptr {inputs}"));
            let merged = pointers.iter().fold(first.clone(), |all, (pointer, _)| all.merge(pointer, name.clone()));
            self.function.scope.pointers.push(merged);
        }
    }

    /// Ends the block with a jump to one of `targets`, and returns the target of each edge.
    fn dispatch<'t>(&mut self, targets: &[&'t str]) -> Vec<&'t str> {
        if let [first, second] = targets {
            let condition = self.condition(Type::int(1));
            self.line(format!("br {condition}, label %{first}, label %{second}"));
            return targets.into();
        }
        let ty = self.integer_type().element();
        let ty = if ty.bits < 8 { I32 } else { ty };
        let (any, low) = (self.operand(ty), self.rng.pick(&[0, 0, 1, -3, 120, -128]));
        let spread = self.rng.pick(&[1, 1, 1, 2, 5]);
        let small = self.binary("and", &any, &ty.number(15));
        let spread_out = self.binary("mul", &small, &ty.number(spread));
        let selector = self.binary("add", &spread_out, &ty.number(low));
        let mut edges = vec![self.rng.pick(targets)];
        let mut cases = String::new();
        for case in 0..14 {
            if case < targets.len() || self.rng.chance(60) {
                let target = targets.get(case).copied().unwrap_or_else(|| self.rng.pick(targets));
                cases += &format!(" {}, label %{target}", ty.number(low + spread * case as i32));
                edges.push(target);
            }
        }
        self.line(format!("switch {selector}, label %{} [{cases} ]", edges[0]));
        edges
    }

    /// Writes a loop of one to four passes. `body` is given the block before the loop, writes its own phis first, and
    /// returns the line of each with its next value.
    fn repeat(&mut self, body: impl FnOnce(&mut Builder, &str) -> Vec<(usize, String)>) {
        let ty = Type::int(self.rng.pick(&[16, 32, 32, 32, 64]));
        let any = self.operand(ty);
        let last = if self.rng.chance(25) { ty.number(3) } else { self.binary("and", &any, &ty.number(3)) };
        let (header, exit, before) = (self.name("loop"), self.name("exit"), self.function.block.clone());
        let counts_down = self.rng.chance(25);
        self.line(format!("br label %{header}"));
        self.begin_block(&header);
        let counter = self.open_phi(ty);
        self.add_input(counter.line, if counts_down { &last.text } else { "0" }, &before);
        self.function.scope.indices.push((counter.value.clone(), 3));
        let mut inputs = body(self, &before);
        let operation = self.rng.pick(&["add", "add nsw"]);
        let next = self.binary(operation, &counter.value, &ty.number(if counts_down { -1 } else { 1 }));
        let again = match self.rng.below(3) {
            _ if counts_down => self.compare("icmp sgt", &counter.value, &ty.number(0)),
            0 => self.compare("icmp ne", &counter.value, &last),
            1 => self.compare("icmp ult", &counter.value, &last),
            _ => self.compare("icmp sle", &next, &last),
        };
        inputs.push((counter.line, next.text));
        let latch = self.function.block.clone();
        inputs.iter().for_each(|(line, value)| self.add_input(*line, value, &latch));
        self.line(format!("br {again}, label %{header}, label %{exit}"));
        self.begin_block(&exit);
    }

    /// A loop whose phis swap, rotate and are used after it ends.
    pub fn counted_loop(&mut self) {
        self.nested(|builder| {
            let ty = builder.any_type();
            let initial: Vec<Value> = (0..2 + builder.rng.below(2)).map(|_| builder.operand_or_constant(ty)).collect();
            builder.repeat(|builder, before| {
                let phis: Vec<Phi> = initial.iter().map(|_| builder.open_phi(ty)).collect();
                for (phi, value) in phis.iter().zip(&initial) {
                    builder.add_input(phi.line, &value.text, before);
                    builder.keep(phi.value.clone());
                }
                builder.few_statements();
                let mut next: Vec<Value> = phis.iter().map(|phi| phi.value.clone()).collect();
                next.rotate_left(1);
                if builder.rng.chance(70) {
                    let other = builder.operand(ty);
                    next[0] = builder.binary(if ty.format.is_some() { "fsub" } else { "sub" }, &next[0], &other);
                }
                // Keeping a phi once more makes sure that it outlives the copy of its next value.
                builder.keep(phis[0].value.clone());
                phis.iter().zip(next).map(|(phi, value)| (phi.line, value.text)).collect()
            });
        });
    }

    /// A loop that walks through memory by its counter and by a pointer, and sums what it reads.
    pub fn array_loop(&mut self) {
        self.nested(|builder| {
            let (ty, start) = (builder.any_type(), builder.pointer(|pointer| pointer.size >= 16));
            let Some(start) = start else { return };
            let stride = builder.rng.pick(&[1, 2, 4, 4, 8, 12]).min(start.size / 4);
            builder.repeat(|builder, before| {
                let total = builder.open_phi(ty);
                builder.add_input(total.line, "zeroinitializer", before);
                let cursor = builder.assign(format!("phi {} [ {}, %{before} ]", start.ty(), start.text));
                let (cursor_line, cursor) =
                    (builder.function.lines.len() - 1, start.advanced(cursor, 3 * stride, stride));
                builder.function.scope.pointers.push(cursor.clone());
                let term = builder.scoped(|builder| {
                    for _ in 0..2 + builder.rng.below(2) {
                        let steps = [
                            Builder::load_statement,
                            Builder::load_statement,
                            Builder::store_statement,
                            Builder::array_loop,
                        ];
                        builder.rng.pick(&steps)(builder);
                    }
                    builder.operand(ty)
                });
                let sum = builder.binary(if ty.format.is_some() { "fadd" } else { "add" }, &total.value, &term);
                builder.keep(sum.clone());
                let advanced = builder.assign(format!("getelementptr inbounds i8, {cursor}, i64 {stride}"));
                vec![(total.line, sum.text), (cursor_line, advanced)]
            });
        });
    }

    /// Two blocks that jump to each other, either of which may be entered first and may leave.
    pub fn irreducible_loop(&mut self) {
        self.nested(|builder| {
            let ty = builder.any_type();
            let (any, initial) = (builder.operand(I32), builder.operand_or_constant(ty));
            let fuel = builder.binary("and", &any, &I32.number(3));
            let (labels, exit) = ([builder.name("left"), builder.name("right")], builder.name("exit"));
            builder.dispatch(&[&labels[0], &labels[1]]);
            let before = builder.function.block.clone();
            let sides = [0, 1].map(|side| {
                builder.begin_block(&labels[side]);
                let phis = [builder.open_phi(I32), builder.open_phi(ty)];
                let result = builder.scoped(|builder| {
                    builder.keep(phis[1].value.clone());
                    builder.few_statements();
                    builder.operand(ty)
                });
                let left = builder.binary("sub", &phis[0].value, &I32.number(1));
                let again = builder.compare("icmp sge", &left, &I32.number(0));
                builder.line(format!("br {again}, label %{}, label %{exit}", labels[1 - side]));
                (phis, [left, result], builder.function.block.clone())
            });
            for (side, (phis, ..)) in sides.iter().enumerate() {
                let (_, brought, other) = &sides[1 - side];
                for ((phi, first), later) in phis.iter().zip([&fuel, &initial]).zip(brought) {
                    builder.add_input(phi.line, &first.text, &before);
                    builder.add_input(phi.line, &later.text, other);
                }
            }
            builder.begin_block(&exit);
            let result = builder.phi(&sides.each_ref().map(|(_, [_, result], block)| (result, block.as_str())));
            builder.keep(result);
        });
    }
}
