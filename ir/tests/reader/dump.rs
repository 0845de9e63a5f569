//! Writes out all that the public interface says about a module, in a form that does not depend on its format.

use std::fmt::Write;

use dagsel_ir::{
    Body, Callee, Constant, ConstantId, Constants, Global, GlobalKind, Instruction, InstructionId, Module, Opcode,
    Options, Ordering, ParameterAttributes, Result, Value, ValueKind,
};

/// The layout of 64-bit NVPTX.
pub const OPTIONS: Options<'_> = Options {
    default_layout: "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64",
    replace_layout: false,
    pointer_bits: &[],
};

/// Reads a module and all its bodies, and writes them out.
pub fn dump(input: &[u8]) -> Result<String> {
    let module = Module::read(input, &OPTIONS)?;
    let mut dump = Dump { module: &module, out: String::new() };
    if !module.triple().is_empty() || !module.asm().is_empty() {
        _ = writeln!(dump.out, "triple {:?} asm {:?}", module.triple(), module.asm());
    }
    let mut body = Body::default();
    for (id, global) in module.entries() {
        dump.global(global);
        if global.as_function().is_some() && !global.is_declaration() {
            module.read_body(id, &mut body)?;
            dump.body(&body);
        }
    }
    Ok(dump.out)
}

struct Dump<'m> {
    module: &'m Module<'m>,
    out: String,
}

macro_rules! put {
    ($dump:ident, $($argument:tt)*) => { _ = write!($dump.out, $($argument)*) };
}

/// The names of the flags that are set, from their `Debug` form.
fn flag_names(flags: impl std::fmt::Debug) -> String {
    let text = format!("{flags:?}");
    let names = text[text.find('(').map_or(0, |open| open + 1)..text.len() - 1].split(" | ");
    names.filter(|&name| name != "0x0").map(|name| format!(" {}", name.to_lowercase())).collect()
}

impl Dump<'_> {
    fn global(&mut self, global: &Global<'_>) {
        let (module, Global { name, linkage, visibility, address_space, .. }) = (self.module, global);
        let ty = module.types().display(global.value_type);
        put!(self, "@{name}: {ty} in {address_space} {linkage:?} {visibility:?}");
        global.align.inspect(|align| put!(self, " align {}", align.bytes()));
        match &global.kind {
            GlobalKind::Alias(target) => {
                put!(self, " alias ");
                self.constant(module.constants(), *target);
            }
            GlobalKind::Variable(variable) => {
                put!(self, "{}", flag_names(variable.flags));
                if !variable.section.is_empty() {
                    put!(self, " section {}", variable.section);
                }
                if let Some(initialiser) = variable.initialiser {
                    put!(self, " = ");
                    self.constant(module.constants(), initialiser);
                }
            }
            GlobalKind::Function(function) => {
                let attributes = &function.attributes;
                put!(self, " cc{}{}", function.convention.0, flag_names(attributes.flags));
                self.memory(attributes.memory);
                attributes.denormal.inspect(|mode| put!(self, " denormal {:?}/{:?}", mode.output, mode.input));
                attributes.denormal_f32.inspect(|mode| put!(self, " f32 {:?}/{:?}", mode.output, mode.input));
                let mut strings = attributes.strings.clone();
                strings.sort();
                strings.iter().for_each(|(key, value)| put!(self, " {key}={value}"));
                self.attributes("result", function.result_attributes());
                for index in 0..module.types().signature(global.value_type).parameters.len() {
                    self.attributes(index, function.parameter_attributes(index));
                }
            }
        }
        put!(self, "\n");
    }

    fn memory(&mut self, memory: dagsel_ir::MemoryEffects) {
        if memory != Default::default() {
            put!(self, " memory {}{}{}", memory.arguments.bits(), memory.inaccessible.bits(), memory.other.bits());
        }
    }

    fn attributes(&mut self, place: impl std::fmt::Display, attributes: &ParameterAttributes) {
        if *attributes == ParameterAttributes::NONE {
            return;
        }
        put!(self, " [{place}:{}", flag_names(attributes.flags));
        if attributes.pointee != dagsel_ir::Type::VOID {
            put!(self, " of {}", self.module.types().display(attributes.pointee));
        }
        attributes.align.inspect(|align| put!(self, " align {}", align.bytes()));
        attributes.stack_align.inspect(|align| put!(self, " alignstack {}", align.bytes()));
        attributes.range.inspect(|range| put!(self, " range {}..{}", range.start, range.end));
        put!(self, "]");
    }

    fn constant(&mut self, pool: &Constants, id: ConstantId) {
        let types = self.module.types();
        put!(self, "{} ", types.display(pool.type_of(id)));
        let parts = match pool.get(id) {
            Constant::Aggregate(members) => members,
            Constant::Splat(element) => {
                put!(self, "splat");
                &[element]
            }
            Constant::Expression(expression) => {
                put!(self, "{}{}", expression.opcode.name(), flag_names(expression.flags));
                match expression.opcode {
                    Opcode::GetElementPtr => put!(self, " {}", types.display(expression.source_type)),
                    Opcode::ICmp | Opcode::FCmp => put!(self, " {}", expression.predicate.name()),
                    _ => {}
                }
                expression.operands
            }
            Constant::Integer(value) => return put!(self, "{value}"),
            Constant::Float(bits) => return put!(self, "{bits:#x}"),
            Constant::Global(global) => return put!(self, "@{}", self.module.global(global).name),
            Constant::InlineAsm(asm) => {
                return put!(self, "asm {:?} {:?} {}", asm.text, asm.constraints, asm.side_effects);
            }
            other => return put!(self, "{other:x?}"),
        };
        put!(self, "(");
        for (index, &part) in parts.iter().enumerate() {
            put!(self, "{}", if index == 0 { "" } else { ", " });
            self.constant(pool, part);
        }
        put!(self, ")");
    }

    fn body(&mut self, body: &Body) {
        if body.function_location() != 0 {
            self.location(body, body.function_location());
            put!(self, "\n");
        }
        for block in body.blocks() {
            put!(self, "b{}:\n", block.0);
            for (id, instruction) in body.block(block) {
                self.instruction(body, id, instruction);
            }
        }
    }

    fn instruction(&mut self, body: &Body, id: InstructionId, instruction: &Instruction) {
        use Opcode::*;
        let (types, opcode) = (self.module.types(), instruction.opcode);
        put!(self, "  %{} = {} {}", id.0, types.display(instruction.ty), opcode.name());
        put!(self, "{}", flag_names(instruction.flags));
        for (index, &operand) in body.operands(instruction).iter().enumerate() {
            put!(self, "{}", if index == 0 { " " } else { ", " });
            self.operand(body, operand);
        }
        match opcode {
            ICmp | FCmp => put!(self, " {}", instruction.predicate.name()),
            AtomicRmw => put!(self, " {}", instruction.operation.name()),
            CmpXchg => put!(self, " else {}", instruction.failure_ordering.name()),
            GetElementPtr | Alloca => put!(self, " of {}", types.display(instruction.source_type)),
            ShuffleVector | ExtractValue | InsertValue => put!(self, " {:?}", body.indices(instruction)),
            Call => {
                let call = body.call(instruction);
                let how = if matches!(call.callee, Callee::Indirect(_)) { " indirect" } else { "" };
                put!(self, "{how} as {} cc{}", types.display(call.function_type), call.convention.0);
                put!(self, "{}", flag_names(call.flags));
                self.memory(call.memory);
                self.attributes("result", call.result_attributes());
                (0..call.arguments.len()).for_each(|index| self.attributes(index, call.argument_attributes(index)));
            }
            _ => {}
        }
        if matches!(opcode, Load | Store | Alloca | CmpXchg | AtomicRmw) {
            put!(self, " align {}", instruction.align.bytes());
        }
        if instruction.ordering != Ordering::NotAtomic {
            put!(self, " {} {}", instruction.ordering.name(), instruction.scope.name());
        }
        body.range(id).inspect(|range| put!(self, " range {}..{}", range.start, range.end));
        body.accuracy(id).inspect(|ulps| put!(self, " within {ulps}"));
        self.location(body, instruction.location);
        put!(self, "\n");
    }

    fn operand(&mut self, body: &Body, operand: Value) {
        match operand.kind() {
            ValueKind::Instruction(id) => put!(self, "%{}", id.0),
            ValueKind::Argument(index) => put!(self, "a{index}"),
            ValueKind::Block(block) => put!(self, "b{}", block.0),
            ValueKind::Constant(id) => self.constant(body.constants(), id),
        }
    }

    fn location(&mut self, body: &Body, location: u32) {
        if let Some(location) = self.module.location(body, location) {
            let file = self.module.source_file(location.file);
            put!(self, " at {}/{}:{}:{}", file.directory, file.name, location.line, location.column);
        }
    }
}
