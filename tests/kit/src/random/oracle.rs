//! Gets the right answers of kernels from `lli`, many kernels to a run, and keeps them in a folder.

use std::collections::BTreeSet;
use std::fs;
use std::hash::BuildHasher;
use std::path::PathBuf;

use rustc_hash::FxBuildHasher;

use super::{Kernel, THREAD_INDEX, THREADS};
use crate::runner::{first_lines, run_on_module};

/// What the scratch buffer and then the output hold after a kernel has run.
pub type Answer = Vec<u8>;

/// The host's code is not optimised, and avoids the processors whose bfloat conversion flushes subnormal numbers.
const LLI: &str = if cfg!(target_arch = "x86_64") { "lli -O0 -mcpu=x86-64-v3" } else { "lli -O0" };

/// What every host module needs: the index of the thread, and the conversions that older runtime libraries lack.
const RUNTIME: &str = include_str!("runtime.ll");

/// A source of answers.
#[derive(Default)]
pub struct Oracle {
    /// A folder that keeps the answers between runs. With all answers there, `lli` is not needed.
    pub cache: Option<PathBuf>,
}

impl Oracle {
    /// The answer of each kernel, or why `lli` gave none.
    pub fn answers(&self, kernels: &[Kernel]) -> Vec<Result<Answer, String>> {
        let files: Vec<Option<PathBuf>> = kernels.iter().map(|kernel| self.file(kernel)).collect();
        let kept = |(kernel, file): (&Kernel, &Option<PathBuf>)| {
            fs::read(file.as_ref()?).ok().filter(|answer| answer.len() == kernel.answer_size())
        };
        let kept: Vec<Option<Answer>> = kernels.iter().zip(&files).map(kept).collect();
        let missing: Vec<&Kernel> =
            kernels.iter().zip(&kept).filter(|(_, kept)| kept.is_none()).map(|it| it.0).collect();
        let mut computed = compute(&missing).into_iter();
        let mut compute_and_keep = |file: Option<PathBuf>| {
            let answer = computed.next().expect("each missing kernel has a result")?;
            if let (Some(folder), Some(file)) = (&self.cache, file) {
                let written = fs::create_dir_all(folder).and_then(|()| fs::write(&file, &answer));
                written.map_err(|error| format!("{}: {error}", file.display()))?;
            }
            Ok(answer)
        };
        kept.into_iter().zip(files).map(|(kept, file)| kept.map_or_else(|| compute_and_keep(file), Ok)).collect()
    }

    /// The name has a hash of all that `lli` sees, so a changed generator never meets a stale answer.
    fn file(&self, kernel: &Kernel) -> Option<PathBuf> {
        let folder = self.cache.as_ref()?;
        Some(folder.join(format!("{}-{:016x}", kernel.seed, FxBuildHasher.hash_one(host_module(&[kernel])))))
    }
}

impl Kernel {
    fn answer_size(&self) -> usize {
        self.scratch.len() + self.output_size
    }
}

/// Runs the kernels together. If that fails, halves find the kernels that are to blame.
fn compute(kernels: &[&Kernel]) -> Vec<Result<Answer, String>> {
    if kernels.is_empty() {
        return Vec::new();
    }
    let output = match run_on_module(LLI, &[], &host_module(kernels)) {
        Ok(output) => output,
        Err(error) => return vec![Err(error); kernels.len()],
    };
    if output.status.success() && output.stdout.len() == kernels.iter().map(|kernel| kernel.answer_size()).sum() {
        let mut bytes = output.stdout.into_iter();
        return kernels.iter().map(|kernel| Ok(bytes.by_ref().take(kernel.answer_size()).collect())).collect();
    }
    if kernels.len() == 1 {
        return vec![Err(format!(
            "lli: {} ({})",
            first_lines(&String::from_utf8_lossy(&output.stderr)),
            output.status
        ))];
    }
    kernels.chunks(kernels.len().div_ceil(2)).flat_map(compute).collect()
}

/// A program that runs the threads of each kernel one after another, and prints the answers.
fn host_module(kernels: &[&Kernel]) -> String {
    let (mut module, mut calls, mut prints) = (RUNTIME.to_string(), String::new(), String::new());
    let mut declarations = BTreeSet::new();
    for (index, kernel) in kernels.iter().enumerate() {
        let prefix = format!("@k{index}.");
        let own = kernel.definitions.replace('@', &prefix).replace(&format!("{prefix}llvm."), "@llvm.");
        module += &own.replace("ptx_kernel ", "").replace(THREAD_INDEX, "load i32, ptr @thread");
        declarations.extend(&kernel.declarations);
        let mut buffer = |name: &str, bytes: &[u8]| {
            let text: String = bytes.iter().map(|byte| format!("\\{byte:02x}")).collect();
            module += &format!("\n{prefix}{name} = global [{} x i8] c\"{text}\", align 256\n", bytes.len());
            format!("{prefix}{name}")
        };
        let output = vec![0; kernel.output_size];
        let buffers = [("input", &kernel.input), ("scratch", &kernel.scratch), ("output", &output)];
        let mut arguments = buffers.map(|(name, bytes)| format!("ptr {}", buffer(name, bytes))).to_vec();
        for (argument, (_, bytes)) in arguments.iter().zip(buffers).skip(1) {
            prints += &format!("  call i64 @write(i32 1, {argument}, i64 {})\n", bytes.len());
        }
        for (place, parameter) in kernel.parameters.iter().enumerate() {
            let value =
                parameter.constant.clone().unwrap_or_else(|| buffer(&format!("byval{place}"), &parameter.bytes));
            arguments.push(format!("{} {value}", parameter.ty));
        }
        calls += &format!("  call void {prefix}test({})\n", arguments.join(", "));
    }
    module.extend(declarations.into_iter().flat_map(|declaration| [declaration.as_str(), "\n"]));
    let threads: String =
        (0..THREADS).map(|thread| format!("  store i32 {thread}, ptr @thread\n  call void @run()\n")).collect();
    module
        + &format!(
            "define void @run() {{\n{calls}  ret void\n}}\ndefine i32 @main() {{\n{threads}{prints}  ret i32 0\n}}\n"
        )
}
