//! Random kernels that have exactly one right answer. A seed names a kernel.
//!
//! Every kernel is `@test(ptr %input, ptr %scratch, ptr %output, ...)`. Each thread reads its own row of the input, reads
//! and writes its own row of the scratch buffer, and stores the values that it computes to its own row of the output.

mod builder;
mod calls;
mod float;
mod flow;
mod integer;
mod memory;
mod oracle;
mod reduce;
mod types;
mod vector;

use std::collections::BTreeSet;
use std::ops::Range;

pub use oracle::{Answer, Oracle};

use crate::case::{Case, grouped_hex};
use crate::ptx::Format;
use crate::rng::Rng;
use crate::runner::Failure;
use builder::Builder;
use memory::Pointer;
use types::{Type, Value, float_bits, integer};

const THREADS: u32 = 4;

/// The size and alignment of a thread's row of the input, the scratch buffer and shared memory.
const REGION: u32 = 64;

/// Where a row of the input holds floats. The bytes before them are integers.
const FLOAT_INPUTS: [(Format, Range<u32>); 4] =
    [(Format::Double, 32..48), (Format::Single, 48..56), (Format::Half, 56..60), (Format::Brain, 60..64)];

/// The place of the output among the arguments. The scratch buffer comes just before it.
const OUTPUT: usize = 2;

/// These comments end the lines that a kernel is well defined without.
const RESULT: &str = " ; result";
const EFFECT: &str = " ; effect";

const THREAD_INDEX: &str = "call i32 @llvm.nvvm.read.ptx.sreg.tid.x()";

/// Where in a row of the output a value is stored.
#[derive(Clone)]
struct Observation {
    bytes: Range<u32>,
    name: String,
}

/// A parameter after the three buffers.
#[derive(Clone)]
struct Parameter {
    /// The type, with its attributes.
    ty: String,
    bytes: Vec<u8>,
    /// The bytes as an IR constant. A `byval` parameter has none.
    constant: Option<String>,
}

/// A generated module, with its inputs.
#[derive(Clone)]
pub struct Kernel {
    seed: u64,
    /// The lines of the header that say what to compile for.
    target: String,
    definitions: String,
    declarations: BTreeSet<String>,
    input: Vec<u8>,
    scratch: Vec<u8>,
    output_size: usize,
    parameters: Vec<Parameter>,
    observations: Vec<Observation>,
}

impl Kernel {
    /// The kernel that `seed` names.
    pub fn generate(seed: u64) -> Kernel {
        let mut builder = Builder::new(seed);
        let target = random_target(&mut builder.rng);
        let (input, scratch) = (random_rows(&mut builder.rng), random_rows(&mut builder.rng));
        let (parameters, row_size) = builder.kernel();
        let Builder { definitions, declarations, observations, .. } = builder;
        let (definitions, output_size) = (definitions.join("\n\n"), (THREADS * row_size) as usize);
        let mut kernel =
            Kernel { seed, target, definitions, declarations, input, scratch, output_size, parameters, observations };
        kernel.remove_dead_code();
        kernel
    }

    /// The seed that the kernel was generated from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The IR.
    pub fn module(&self) -> String {
        let mut lines = vec!["target triple = \"nvptx64-nvidia-cuda\"\n", &self.definitions, ""];
        lines.extend(self.declarations.iter().map(String::as_str));
        lines.push("declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()\n");
        lines.join("\n")
    }

    /// The kernel with its answer, as a case. The case's source can be saved as a case file.
    pub fn case(&self, answer: &Answer) -> Case {
        let mut lines = vec![
            format!("; Random kernel {}, with the answer of lli.", self.seed),
            format!("; launch: test grid=1,1,1 block={THREADS},1,1 {}", self.target),
            format!("; arg: buffer {}", grouped_hex(&self.input)),
            format!("; arg: buffer {}", grouped_hex(&self.scratch)),
            format!("; arg: zeros {}", self.output_size),
        ];
        lines.extend(self.parameters.iter().map(|parameter| format!("; arg: value {}", grouped_hex(&parameter.bytes))));
        let (scratch, output) = answer.split_at(self.scratch.len());
        lines.push(format!("; expect {OUTPUT}: {}", grouped_hex(output)));
        lines.push(format!("; expect {}: {}", OUTPUT - 1, grouped_hex(scratch)));
        lines.push(format!("\n{}", self.module()));
        Case::parse(&lines.join("\n")).expect("the header is well formed")
    }

    /// The instruction that makes the first of the wrong values in a failure, and the thread that has it.
    pub fn first_wrong_value(&self, failure: &Failure) -> Option<String> {
        let Failure::Wrong { buffer: OUTPUT, offsets, .. } = failure else { return None };
        let row_size = self.output_size / THREADS as usize;
        let offset = offsets.iter().min_by_key(|offset| *offset % row_size)?;
        let observation = self.observations.iter().find(|it| it.bytes.contains(&((offset % row_size) as u32)))?;
        let start = format!("  {} = ", observation.name);
        let instruction = self.definitions.lines().find(|line| line.starts_with(&start)).unwrap_or(&observation.name);
        Some(format!("thread {}: {}", offset / row_size, instruction.trim()))
    }
}

impl Builder {
    /// Writes the kernel and all that it calls. Returns its parameters and the size of a row of the output.
    fn kernel(&mut self) -> (Vec<Parameter>, u32) {
        let mut parameters = Vec::new();
        self.begin_block("entry");
        self.scoped(|builder| {
            builder.function.scope.pointers = vec![Pointer::row("%inputs", false), Pointer::row("%memory", true)];
            while builder.rng.chance(35) {
                parameters.push(builder.kernel_parameter(format!("%a{}", parameters.len())));
            }
            builder.add_kernel_regions();
            builder.add_allocas();
            let count = 5 + builder.rng.below(28);
            builder.statements(count);
        });
        let row_size = self.output_size().max(1).next_multiple_of(32);
        let mut start = vec![format!("  %thread = {THREAD_INDEX}")];
        for (row, buffer, size) in
            [("inputs", "input", REGION), ("memory", "scratch", REGION), ("results", "output", row_size)]
        {
            start.push(format!("  %{row} = getelementptr [{size} x i8], ptr %{buffer}, i32 %thread"));
        }
        self.function.lines.splice(1..1, start);
        let input = self.rng.pick(&["ptr", "ptr", "ptr noalias readonly"]);
        let rest: String = parameters.iter().enumerate().map(|(index, it)| format!(", {} %a{index}", it.ty)).collect();
        let body = self.function.lines.join("\n");
        self.definitions.push(format!(
            "define ptx_kernel void @test({input} %input, ptr %scratch, ptr %output{rest}) {{\n{body}\n  ret void\n}}"
        ));
        (parameters, row_size)
    }

    fn kernel_parameter(&mut self, text: String) -> Parameter {
        if self.rng.chance(35) {
            let (ty, size, align) = self.rng.pick(&calls::BYVAL_TYPES);
            let is_writable = self.rng.chance(30);
            self.function.scope.pointers.push(Pointer { text, space: 0, home: None, size, align, is_writable });
            let bytes = random_rows(&mut self.rng)[..size as usize].to_vec();
            return Parameter { ty: format!("ptr byval({ty}) align {align}"), bytes, constant: None };
        }
        let ty = self.any_type().element();
        let ty = Type { bits: ty.bits.next_power_of_two().clamp(8, 64), ..ty };
        let bits = ty.format.map_or(integer(ty.bits, &mut self.rng) as u64, |format| float_bits(format, &mut self.rng));
        self.keep(Value { ty, text });
        let bytes = bits.to_le_bytes()[..ty.bits as usize / 8].to_vec();
        Parameter { ty: ty.to_string(), bytes, constant: Some(ty.with_bits(bits).text) }
    }
}

fn random_target(rng: &mut Rng) -> String {
    let (cpu, version) = rng.pick(&[(75, 83), (80, 83), (90, 83), (90, 83), (90, 83), (100, 88)]);
    let short_pointers = if rng.chance(8) { " --nvptx-short-ptr" } else { "" };
    format!("cpu=sm_{cpu}\n; flags: -mattr=+ptx{version}{short_pointers}")
}

/// A row for each thread: integers of mixed widths, and then floats of each format.
fn random_rows(rng: &mut Rng) -> Vec<u8> {
    let mut bytes = Vec::new();
    for _ in 0..THREADS {
        for _ in 0..FLOAT_INPUTS[0].1.start / 8 {
            let size = rng.pick(&[1, 2, 4, 4, 8, 8]);
            (0..8 / size).for_each(|_| bytes.extend(&integer(8 * size as u32, rng).to_le_bytes()[..size]));
        }
        for (format, part) in FLOAT_INPUTS {
            let size = format.widths().0 as usize / 8;
            part.step_by(size).for_each(|_| bytes.extend(&float_bits(format, rng).to_le_bytes()[..size]));
        }
    }
    bytes
}
