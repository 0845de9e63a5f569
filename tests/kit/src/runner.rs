//! Checks a compiler on a case: its message, the text of its PTX, and the bytes that the PTX computes.

use std::fmt;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output};

use crate::case::{Case, Expectation, case_files, grouped_hex};
use crate::launch::Executor;

/// The optimisation level to compile at. `ptx has` and `ptx lacks` apply to `O3` alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Level {
    /// `-O0`
    O0,
    /// `-O3`
    O3,
}

/// What a compiler is asked to do.
pub struct Request<'a> {
    /// The module, as IR text.
    pub source: &'a str,
    /// The value of `-mcpu`.
    pub cpu: &'a str,
    /// The optimisation level.
    pub level: Level,
    /// The case's own flags.
    pub flags: &'a [String],
}

impl Request<'_> {
    /// The request as `llc`'s flags, without the input and output.
    pub fn arguments(&self) -> Vec<String> {
        let common = ["-march=nvptx64".into(), format!("-mcpu={}", self.cpu), format!("-{:?}", self.level)];
        common.into_iter().chain(self.flags.iter().cloned()).collect()
    }
}

/// Why a compiler gave no PTX.
#[derive(Clone, Debug)]
pub enum CompileError {
    /// It reported a fault in the input: exit 1.
    Refused(String),
    /// It ended in any other way.
    Crashed(String),
}

/// Why a case did not pass.
#[derive(Clone, Debug)]
pub enum Failure {
    /// The compiler gave no PTX, or not the expected error.
    Compile(String),
    /// The compiler accepted a module that it must refuse.
    Accepted,
    /// A `ptx has` or `ptx lacks` line does not hold. The bytes were right.
    Text(String),
    /// The executor refused the PTX, or the kernel faulted.
    Fault(String),
    /// A buffer holds the wrong bytes.
    Wrong {
        /// The buffer's place among the arguments.
        buffer: usize,
        /// The offsets of all its wrong bytes, in order.
        offsets: Vec<usize>,
        /// The bytes from the first wrong one on, as expected and as found.
        excerpt: String,
    },
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Failure::Compile(message) => write!(out, "does not compile: {message}"),
            Failure::Accepted => write!(out, "compiles, but an error is expected"),
            Failure::Text(message) => write!(out, "the PTX {message}"),
            Failure::Fault(message) => write!(out, "faults: {message}"),
            Failure::Wrong { buffer, offsets, excerpt } => {
                write!(out, "wrong bytes in buffer {buffer} from offset {}: {excerpt}", offsets[0])
            }
        }
    }
}

/// Compiles `case` at `level` and checks all that its header asks for.
pub fn check(
    case: &Case,
    level: Level,
    compile: impl FnOnce(&Request) -> Result<String, CompileError>,
    executor: &mut dyn Executor,
) -> Result<(), Failure> {
    let compiled = compile(&Request { source: &case.source, cpu: &case.cpu, level, flags: &case.flags });
    let ptx = match (compiled, &case.error) {
        (Ok(ptx), None) => ptx,
        (Ok(_), Some(_)) => return Err(Failure::Accepted),
        (Err(CompileError::Refused(message)), Some(expected)) if message.contains(expected) => return Ok(()),
        (Err(CompileError::Refused(message) | CompileError::Crashed(message)), _) => {
            return Err(Failure::Compile(message));
        }
    };
    if let Some(launch) = &case.launch {
        let buffers = executor.execute(&ptx, launch).map_err(Failure::Fault)?;
        case.expectations.iter().try_for_each(|expected| compare(expected, &buffers[expected.buffer]))?;
    }
    if level == Level::O3 { check_text(case, &ptx) } else { Ok(()) }
}

/// Checks every case in `folder` that the executor supports, and returns the failures by file stem.
///
/// # Panics
/// If the folder holds no case or a malformed one, so that a test cannot pass by checking nothing.
pub fn check_folder(
    folder: &Path,
    level: Level,
    compile: impl Fn(&Request) -> Result<String, CompileError>,
    executor: &mut dyn Executor,
) -> Vec<(String, Failure)> {
    let files = case_files(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    assert!(!files.is_empty(), "{} holds no cases", folder.display());
    let mut failures = Vec::new();
    for file in files {
        let case = Case::read(&file).unwrap_or_else(|error| panic!("{error}"));
        if executor.supports(&case.cpu)
            && let Err(failure) = check(&case, level, &compile, executor)
        {
            failures.push((file.file_stem().unwrap_or_default().to_string_lossy().into(), failure));
        }
    }
    failures
}

/// Compiles with a command that takes `llc`'s flags. `command` is the program and its first arguments, between spaces.
pub fn compile_with(command: &str, request: &Request) -> Result<String, CompileError> {
    let mut arguments = request.arguments();
    arguments.extend(["-o".into(), "-".into()]);
    let output = run_on_module(command, &arguments, request.source).map_err(CompileError::Crashed)?;
    let message = String::from_utf8_lossy(&output.stderr).trim().to_string();
    match output.status.code() {
        Some(0) => Ok(String::from_utf8_lossy(&output.stdout).into()),
        Some(1) => Err(CompileError::Refused(message)),
        _ => Err(CompileError::Crashed(format!("{} ({})", first_lines(&message), output.status))),
    }
}

/// Runs `command` with `arguments` and then the name of a file that holds `module`.
pub(crate) fn run_on_module(command: &str, arguments: &[String], module: &str) -> Result<Output, String> {
    let mut words = command.split_whitespace();
    let program = words.next().ok_or("the command is empty")?;
    let run = || {
        let mut file = tempfile::Builder::new().suffix(".ll").tempfile()?;
        file.write_all(module.as_bytes())?;
        // Symbolising a crash's stack takes LLVM far longer than compiling does.
        let mut command = Command::new(program);
        command.args(words).args(arguments).arg(file.path()).env("LLVM_DISABLE_SYMBOLIZATION", "1").output()
    };
    run().map_err(|error| format!("cannot run {program}: {error}"))
}

/// The start of a crash report, which has the cause.
pub(crate) fn first_lines(report: &str) -> String {
    report.lines().take_while(|line| !line.starts_with("PLEASE")).take(3).collect::<Vec<_>>().join(" ")
}

fn compare(expected: &Expectation, actual: &[u8]) -> Result<(), Failure> {
    let is_wrong = |&offset: &usize| expected.bytes[offset].is_some_and(|byte| byte != actual[offset]);
    let offsets: Vec<usize> = (0..actual.len()).filter(is_wrong).collect();
    let Some(&first) = offsets.first() else { return Ok(()) };
    let shown = first..actual.len().min(first + 8);
    let wanted: Vec<u8> = shown.clone().map(|offset| expected.bytes[offset].unwrap_or(actual[offset])).collect();
    let excerpt = format!("expected {}, found {}", grouped_hex(&wanted), grouped_hex(&actual[shown]));
    Err(Failure::Wrong { buffer: expected.buffer, offsets, excerpt })
}

fn check_text(case: &Case, ptx: &str) -> Result<(), Failure> {
    let code: Vec<&str> = ptx.lines().map(|line| line.split_once("//").map_or(line, |(code, _)| code)).collect();
    let code = code.join("\n");
    if let Some(pattern) = case.has.iter().find(|pattern| !pattern.is_match(&code)) {
        return Err(Failure::Text(format!("lacks `{pattern}`")));
    }
    match case.lacks.iter().find_map(|pattern| pattern.find(&code)) {
        Some(found) => Err(Failure::Text(format!("has `{}`", found.as_str()))),
        None => Ok(()),
    }
}
