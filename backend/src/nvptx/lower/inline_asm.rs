//! Inline assembly: its constraints become the operands and results of one node, and its text a template for printing.

use std::fmt::Write;
use std::ops::Range;

use dagsel_ir::{self as ir, Call, FunctionFlags, InlineAsm, TypeKind, Value};
use dagsel_isel::{NodeId, Operation, Type, op};
use dagsel_patterns::nvptx::op as nvptx;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Builder, Result, here};
use crate::build::{Lanes, Place};
use crate::space;

/// A part of what is printed for a node of inline assembly.
#[derive(Clone, Debug)]
pub enum Segment {
    /// A range of [`Templates::text`].
    Text(Range<usize>),
    /// One of the node's results, or of its operands after those.
    Operand(usize),
}

/// The templates of a function. A node's payload is the range of its segments, with the start in the high half.
#[derive(Default)]
pub struct Templates {
    pub text: String,
    segments: Vec<Segment>,
    /// How many 128-bit registers they name, from `%rq0` on. No rule has a use for those, so they have no class.
    pub wide_registers: u32,
    /// Where the text that no segment covers yet starts.
    covered: usize,
    /// The last template of each statement, by the address of its text, with the bindings that it was made for.
    latest: FxHashMap<usize, (Bindings, u64)>,
}

impl Templates {
    pub fn segments(&self, payload: u64) -> &[Segment] {
        &self.segments[(payload >> 32) as usize..payload as u32 as usize]
    }

    fn add_text(&mut self, text: impl std::fmt::Display) {
        write!(self.text, "{text}").expect("a string takes any text");
    }

    fn add_operand(&mut self, index: usize) {
        self.cover_text();
        self.segments.push(Segment::Operand(index));
    }

    fn cover_text(&mut self) {
        let start = std::mem::replace(&mut self.covered, self.text.len());
        if start < self.text.len() {
            self.segments.push(Segment::Text(start..self.text.len()));
        }
    }

    /// Adds `{low, high}`, for the two halves of a wide register.
    fn add_pair(&mut self, low: usize) {
        self.text.push('{');
        self.add_operand(low);
        self.text.push_str(", ");
        self.add_operand(low + 1);
        self.text.push('}');
    }
}

/// What `$N` stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Binding {
    /// The register of this result or operand of the node.
    Register(usize),
    /// The 128-bit register with this number.
    Wide(u32),
    /// The memory that this operand points to.
    Memory(usize),
    Integer(i64),
    /// One of the function's references, and an offset from it.
    Symbol(u64, i64),
}

type Bindings = SmallVec<[Binding; 8]>;

/// Something that the assembly writes to a register.
struct Output {
    /// Its type in the IR.
    ty: ir::Type,
    /// Its type in the register.
    held: Type,
    /// Its first result of the node.
    result: usize,
    binding: Binding,
    /// Where it is stored, if it is not returned.
    pointer: Option<Value>,
}

/// One entry of the list of constraints, other than a clobber.
#[derive(Clone, Copy)]
struct Constraint<'c> {
    is_output: bool,
    /// Whether its argument points to the value.
    is_indirect: bool,
    /// The kinds of operand that will do, or the number of the output whose register it shares.
    letters: &'c str,
}

impl<'c> Constraint<'c> {
    fn parse(text: &'c str) -> Self {
        let letters = text.trim_start_matches(['=', '*', '&', '%']);
        Constraint {
            is_output: text.starts_with('='),
            is_indirect: text[..text.len() - letters.len()].bytes().any(|mark| mark == b'*'),
            letters,
        }
    }

    /// The bits of the first kind of register that it allows, for a value of `bits`.
    fn register_bits(self, bits: u64) -> Option<u32> {
        self.letters.bytes().find_map(|letter| match letter {
            _ if self.letters.starts_with('{') => None,
            b'b' => Some(1),
            b'c' | b'h' => Some(16),
            b'r' | b'f' => Some(32),
            b'l' | b'N' | b'd' => Some(64),
            b'q' => Some(128),
            b'X' => [1, 16, 32, 64, 128].into_iter().find(|&size| u64::from(size) >= bits),
            _ => None,
        })
    }

    fn is_memory(self) -> bool {
        self.letters.bytes().any(|letter| letter == b'm') && self.register_bits(0).is_none()
    }
}

/// One statement while it is lowered.
struct Statement<'s, 'a, 't, 'p> {
    builder: &'s mut Builder<'a, 't, 'p>,
    outputs: SmallVec<[Output; 4]>,
    result_types: SmallVec<[Type; 8]>,
    operands: Lanes,
    bindings: Bindings,
}

pub fn lower(builder: &mut Builder, asm: InlineAsm, call: &Call, result: ir::Type) -> Result<Lanes> {
    let entries = asm.constraints.split([',']).filter(|entry| !entry.is_empty() && !entry.starts_with('~'));
    let constraints: SmallVec<[Constraint; 16]> = entries.map(Constraint::parse).collect();
    let first_segment = builder.target.templates.segments.len();
    let (outputs, result_types, operands, bindings) = Default::default();
    let mut statement = Statement { builder, outputs, result_types, operands, bindings };
    statement.bind(&constraints, call, result)?;
    let payload = statement.template(asm.text, first_segment)?;

    let Statement { builder, outputs, result_types, operands, .. } = statement;
    let is_pure = !asm.side_effects
        && !result_types.is_empty()
        && call.memory.any().is_empty()
        && !call.flags.contains(FunctionFlags::CONVERGENT)
        && !asm.constraints.contains("~{memory}")
        && !constraints.iter().any(|constraint| constraint.is_memory());
    let operation = Operation::new(if is_pure { nvptx::PURE_INLINE_ASM } else { nvptx::INLINE_ASM }, Type::VOID);
    let node = builder.dag.add_with_results(operation.with_payload(payload), &result_types, &operands);
    deliver(builder, &outputs, &builder.dag.results(node).collect::<Lanes>())
}

impl Statement<'_, '_, '_, '_> {
    /// Gives each constraint its binding. Every result is known before the first operand, which is counted after them.
    fn bind(&mut self, constraints: &[Constraint], call: &Call, result: ir::Type) -> Result {
        let types = self.builder.module.types();
        let is_returned = |constraint: &Constraint| constraint.is_output && !constraint.is_indirect;
        let returned = constraints.iter().filter(|constraint| is_returned(constraint)).count();
        let returned_types = match result.kind() {
            TypeKind::Void => &[],
            TypeKind::Struct if returned != 1 => types.fields(result),
            _ => std::slice::from_ref(&result),
        };
        if (returned, constraints.len() - returned) != (returned_types.len(), call.arguments.len()) {
            return Err(self.builder.error("the constraints of the inline assembly do not match its type"));
        }
        let (mut returned_types, mut arguments) = (returned_types.iter(), call.arguments.iter().enumerate());
        let mut inputs = SmallVec::<[_; 16]>::new();
        for (position, &constraint) in constraints.iter().enumerate() {
            let argument = if is_returned(&constraint) { None } else { arguments.next() };
            let pointee = argument.map(|(index, _)| call.argument_attributes(index).pointee);
            let binding = match argument {
                Some((_, &value)) if !constraint.is_output || constraint.is_memory() => {
                    inputs.push((position, constraint, value, pointee.unwrap_or_default()));
                    Binding::Integer(0)
                }
                _ => {
                    let ty = pointee.or_else(|| returned_types.next().copied()).unwrap_or_default();
                    self.output(constraint, ty, argument.map(|(_, &pointer)| pointer))?
                }
            };
            self.bindings.push(binding);
        }
        // A result's register starts with no value, unless an input is tied to it.
        self.operands.extend(self.result_types.iter().map(|&ty| self.builder.dag.undef(ty)));
        for (position, constraint, value, pointee) in inputs {
            self.bindings[position] = self.input(constraint, value, pointee, constraints)?;
        }
        Ok(())
    }

    fn output(&mut self, constraint: Constraint, ty: ir::Type, pointer: Option<Value>) -> Result<Binding> {
        let (held, result) = (self.held_type(constraint, ty)?, self.result_types.len());
        let binding = if held == Type::I128 {
            self.result_types.extend([Type::I64; 2]);
            self.wide_register()?
        } else {
            self.result_types.push(held);
            Binding::Register(result)
        };
        self.outputs.push(Output { ty, held, result, binding, pointer });
        Ok(binding)
    }

    fn input(
        &mut self,
        constraint: Constraint,
        value: Value,
        pointee: ir::Type,
        all: &[Constraint],
    ) -> Result<Binding> {
        if constraint.is_memory() {
            return self.memory(constraint, value);
        }
        if constraint.letters.contains(['i', 'n', 's', 'X']) {
            match self.immediate(value)? {
                Some(binding) => return Ok(binding),
                None if constraint.register_bits(0).is_none() => {
                    return Err(self
                        .builder
                        .error(format!("the constraint `{}` needs a constant", constraint.letters)));
                }
                None => {}
            }
        }
        let tied = constraint.letters.parse::<usize>().ok();
        let register = match tied.map(|position| all.get(position)) {
            None => constraint,
            Some(Some(&output)) if output.is_output && !output.is_memory() => output,
            Some(_) => {
                return Err(self.builder.error(format!("the constraint `{}` names no output", constraint.letters)));
            }
        };
        let ty = if constraint.is_indirect { pointee } else { self.builder.body.type_of(value) };
        let held = self.held_type(register, ty)?;
        let lanes = if constraint.is_indirect {
            let place = pointed_to(self.builder, value, ty)?;
            self.builder.load(ty, place)
        } else {
            self.builder.lanes(value)?
        };
        let node = to_register(self.builder, &lanes, held);
        match tied.map(|position| self.bindings[position]) {
            Some(Binding::Register(result)) => {
                self.operands[result] = node;
                Ok(Binding::Register(result))
            }
            Some(wide) => Ok(self.fill_wide(wide, node)),
            None if held == Type::I128 => self.wide_register().map(|wide| self.fill_wide(wide, node)),
            None => Ok(Binding::Register(self.operand(node))),
        }
    }

    /// A value that is not in memory already is put in the frame.
    fn memory(&mut self, constraint: Constraint, value: Value) -> Result<Binding> {
        let (ty, builder) = (self.builder.body.type_of(value), &mut *self.builder);
        let address = if constraint.is_indirect {
            pointed_to(builder, value, ir::Type::I8)?.address
        } else {
            let types = builder.module.types();
            let (lanes, place) = (builder.lanes(value)?, builder.stack_slot(types.size(ty), types.align(ty)));
            builder.store(ty, &lanes, place);
            builder.cast_address(place.address, place.access.address_space, space::GENERIC)
        };
        Ok(Binding::Memory(self.operand(address)))
    }

    /// A constant number, or a symbol in its own address space plus a number.
    fn immediate(&mut self, value: Value) -> Result<Option<Binding>> {
        if value.as_constant().is_none() || !self.builder.body.type_of(value).is_scalar() {
            return Ok(None);
        }
        let (mut node, mut offset) = (self.builder.scalar(value)?, 0i64);
        let dag = &*self.builder.dag;
        let number = |node: NodeId| {
            let constant = dag.constant_value(node)?;
            let spare =
                if constant.ty.is_int() && constant.ty != Type::I1 { u128::BITS - constant.ty.bits() } else { 0 };
            Some(((constant.bits << spare) as i128 >> spare) as i64)
        };
        loop {
            match dag[node].opcode {
                op::IMM => return Ok(number(node).map(|number| Binding::Integer(number.wrapping_add(offset)))),
                op::UNDEF => return Ok(Some(Binding::Integer(0))),
                op::GLOBALADDR => return Ok(Some(Binding::Symbol(dag[node].payload, offset))),
                op::ADD if let Some(addend) = number(dag.operand(node, 1)) => offset = offset.wrapping_add(addend),
                op::ADDRSPACECAST | nvptx::HANDLE => {}
                _ => return Ok(None),
            }
            node = dag.operand(node, 0);
        }
    }

    /// The type that a value has in a constraint's register: its own if that fits, and else an integer.
    fn held_type(&self, constraint: Constraint, ty: ir::Type) -> Result<Type> {
        let builder = &*self.builder;
        let bits = builder.module.types().size_in_bits(ty);
        if !ty.is_scalar_or_vector() || bits > u128::BITS.into() {
            let ty = builder.module.types().display(ty);
            return Err(builder.error(format!("no register can hold an operand of type `{ty}`")));
        }
        let Some(register) = constraint.register_bits(bits) else {
            return Err(builder.error(format!("`{}` is not a constraint that PTX has", constraint.letters)));
        };
        let own = if ty.is_vector() { builder.lane_type(ty).packed() } else { Some(builder.lane_type(ty)) };
        Ok(own.filter(|own| own.bits() == register && bits == u64::from(register)).unwrap_or(Type::int(register)))
    }

    fn wide_register(&mut self) -> Result<Binding> {
        self.builder
            .target
            .subtarget
            .require("the constraint `q`", 70, 83)
            .map_err(|error| here(self.builder, *error))?;
        self.builder.target.templates.wide_registers += 1;
        Ok(Binding::Wide(self.builder.target.templates.wide_registers - 1))
    }

    /// Adds an operand to the node, and gives its index among the results and operands.
    fn operand(&mut self, node: NodeId) -> usize {
        self.operands.push(node);
        self.result_types.len() + self.operands.len() - 1
    }

    /// Starts the template with a copy of `node` to a wide register.
    fn fill_wide(&mut self, register: Binding, node: NodeId) -> Binding {
        let mut halves = Lanes::new();
        self.builder.unpack(node, Type::I64, &mut halves);
        let low = self.operand(halves[0]);
        self.operand(halves[1]);

        self.builder.target.templates.text.push_str("mov.b128 ");
        self.spell(register, false);
        let templates = &mut self.builder.target.templates;
        templates.text.push_str(", ");
        templates.add_pair(low);
        templates.text.push_str(";\n\t");
        register
    }

    fn unpack_wide_outputs(&mut self) {
        let templates = &mut self.builder.target.templates;
        for output in &self.outputs {
            if let Binding::Wide(number) = output.binding {
                templates.text.push_str("\n\tmov.b128 ");
                templates.add_pair(output.result);
                templates.add_text(format_args!(", %rq{number};"));
            }
        }
    }

    /// Completes the template that starts at `first_segment`, and gives the payload for it. Repeats of a statement
    /// share one, unless it holds a number that is theirs alone. That of a wide register is in the bindings.
    fn template(&mut self, text: &str, first_segment: usize) -> Result<u64> {
        let latest = self.builder.target.templates.latest.get(&text.as_ptr().addr());
        if let Some(&(_, payload)) = latest.filter(|(bindings, _)| *bindings == self.bindings && !text.is_empty()) {
            return Ok(payload);
        }
        let is_unique = self.expand(text, first_segment)?;
        self.unpack_wide_outputs();
        let templates = &mut self.builder.target.templates;
        templates.cover_text();
        let payload = (first_segment as u64) << 32 | templates.segments.len() as u64;
        if !is_unique && !text.is_empty() {
            templates.latest.insert(text.as_ptr().addr(), (std::mem::take(&mut self.bindings), payload));
        }
        Ok(payload)
    }

    /// Adds the statement's own text, in which `unique` stands for `${:uid}`. Of `$(a$|b$)` the first choice is taken.
    /// Tells whether it used `unique`.
    fn expand(&mut self, mut text: &str, unique: usize) -> Result<bool> {
        let mut is_unique = false;
        while let Some((plain, escape)) = text.split_once(['$']) {
            let templates = &mut self.builder.target.templates;
            templates.text.push_str(plain);
            let digits = escape.bytes().take_while(u8::is_ascii_digit).count();
            let (name, rest) = match escape.as_bytes().first() {
                Some(b'{') => escape[1..].split_once('}').unwrap_or((escape, "")),
                Some(b'|') => (")", escape.split_once("$)").map_or("", |(_, rest)| rest)),
                _ => escape.split_at(escape.ceil_char_boundary(digits.max(1))),
            };
            match name {
                "$" => templates.text.push('$'),
                "(" | ")" => {}
                ":uid" => {
                    templates.add_text(unique);
                    is_unique = true;
                }
                ":comment" => templates.text.push_str("//"),
                ":private" => templates.text.push_str("$L__"),
                _ => self.substitute(name)?,
            }
            text = rest;
        }
        self.builder.target.templates.text.push_str(text);
        Ok(is_unique)
    }

    /// Adds the operand that `N` or `N:modifier` names.
    fn substitute(&mut self, name: &str) -> Result {
        let (number, modifier) = name.split_once(':').unwrap_or((name, ""));
        let binding = number.parse().ok().and_then(|position: usize| self.bindings.get(position));
        match (binding.copied(), modifier) {
            (Some(binding), "" | "r" | "c" | "a") | (Some(binding @ Binding::Integer(_)), "n") => {
                self.spell(binding, modifier == "n");
                Ok(())
            }
            _ => Err(self.builder.error(format!("`${name}` in the inline assembly names no operand"))),
        }
    }

    fn spell(&mut self, binding: Binding, is_negated: bool) {
        let lowering = &mut *self.builder.target;
        let templates = &mut lowering.templates;
        match binding {
            Binding::Register(index) => templates.add_operand(index),
            Binding::Wide(number) => templates.add_text(format_args!("%rq{number}")),
            Binding::Memory(index) => {
                templates.text.push('[');
                templates.add_operand(index);
                templates.text.push(']');
            }
            Binding::Integer(value) => templates.add_text(if is_negated { value.wrapping_neg() } else { value }),
            Binding::Symbol(reference, offset) => {
                let reference = &lowering.references[reference as usize];
                reference.is_printed.set(true);
                templates.text.push_str(&reference.name);
                if offset != 0 {
                    templates.add_text(format_args!("+{offset}"));
                }
            }
        }
    }
}

fn pointed_to(builder: &mut Builder, pointer: Value, pointee: ir::Type) -> Result<Place> {
    let ty = builder.body.type_of(pointer);
    if !ty.is_pointer() {
        return Err(builder.error("an indirect constraint needs a pointer"));
    }
    Ok(Place::new(builder.scalar(pointer)?, ty.address_space(), builder.module.types().align(pointee)))
}

/// A value that is narrower than its register is extended with zeros, and a wider one is cut.
fn to_register(builder: &mut Builder, lanes: &[NodeId], held: Type) -> NodeId {
    let bits = builder.dag[lanes[0]].ty.bits() * lanes.len() as u32;
    let packed = builder.pack(lanes, if bits == held.bits() { held } else { Type::int(bits) });
    if bits == held.bits() { packed } else { builder.zext_or_trunc(packed, held) }
}

/// Stores the indirect outputs, and gives the lanes of the others.
fn deliver(builder: &mut Builder, outputs: &[Output], results: &[NodeId]) -> Result<Lanes> {
    let mut returned = Lanes::new();
    for &Output { ty, held, result, pointer, .. } in outputs {
        let mut node = if held == Type::I128 { builder.pack(&results[result..][..2], held) } else { results[result] };
        let bits = builder.module.types().size_in_bits(ty) as u32;
        if bits != held.bits() {
            node = builder.zext_or_trunc(node, Type::int(bits));
        }
        let mut lanes = Lanes::new();
        builder.unpack(node, builder.lane_type(ty), &mut lanes);
        match pointer {
            Some(pointer) => {
                let place = pointed_to(builder, pointer, ty)?;
                builder.store(ty, &lanes, place);
            }
            None => returned.extend(lanes),
        }
    }
    Ok(returned)
}
