//! What several test files share.

// Each test file is a crate of its own, and uses only some of this.
#![allow(dead_code)]

#[cfg(feature = "command")]
pub mod folder;

use std::process::Command;

use dagsel::{Compiler, Error, Options};
use dagsel_testkit::{CompileError, Request};

/// Compiles IR, which messages call `test.ll`, with flags between spaces.
pub fn try_compile(ir: &str, flags: &str) -> Result<String, Error> {
    Compiler::new(Options::from_flags(flags.split_whitespace()).unwrap()).compile("test.ll", ir)
}

#[track_caller]
pub fn compile(ir: &str, flags: &str) -> String {
    try_compile(ir, flags).unwrap_or_else(|error| panic!("{error}"))
}

/// Compiles what the test kit asks for.
pub fn answer(request: &Request) -> Result<String, CompileError> {
    try_compile(request.source, &request.arguments().join(" "))
        .map_err(|error| CompileError::Refused(error.to_string()))
}

/// Runs `ptxas` for the GPU that the PTX names, and gives its complaint.
pub fn assemble(ptx: &str) -> Result<(), String> {
    let target = ptx.lines().find_map(|line| line.strip_prefix(".target ")).expect("the PTX names a GPU");
    // `ptxas` 13 reads PTX for older GPUs, but generates code only from sm_75 on.
    let gpu = target.split(',').next().unwrap_or(target);
    let gpu = if gpu.len() == "sm_75".len() { gpu.max("sm_75") } else { gpu };
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("test.ptx"), ptx).unwrap();
    let output = (Command::new("ptxas").current_dir(&folder))
        .args(["test.ptx", "-O0", "--compile-only", "-arch", gpu])
        .output()
        .expect("ptxas is on the PATH");
    if output.status.success() { Ok(()) } else { Err(String::from_utf8_lossy(&output.stderr).into()) }
}
