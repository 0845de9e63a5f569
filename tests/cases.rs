//! Runs every case in `tests/cases`, with and without optimisation.

mod support;

use std::path::Path;

use dagsel_testkit::{Case, Executor, Gpu, Interpreter, Level, Request, case_files, check};

/// The cases that link functions of libdevice.
const NEED_LIBDEVICE: [&str; 1] = ["math-intrinsics"];

/// Asserts that `run` passes each case whose name is `wanted`.
fn for_each_case(wanted: impl Fn(&str) -> bool, mut run: impl FnMut(&Case) -> Result<(), String>) {
    let files = case_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases")).unwrap();
    let (mut count, mut report) = (0, String::new());
    for file in files {
        let name = file.file_stem().unwrap().to_string_lossy();
        if wanted(&name) {
            count += 1;
            if let Err(failure) = run(&Case::read(&file).unwrap()) {
                report += &format!("{name}: {failure}\n");
            }
        }
    }
    assert!(count > 0, "no case was run");
    assert!(report.is_empty(), "\n{report}");
}

fn execute(level: Level, executor: &mut dyn Executor, wanted: impl Fn(&str) -> bool) {
    for_each_case(wanted, |case| {
        if !executor.supports(&case.cpu) {
            return Ok(());
        }
        check(case, level, support::answer, executor).map_err(|failure| failure.to_string())
    });
}

#[test]
fn unoptimised() {
    execute(Level::O0, &mut Interpreter::default(), |name| !NEED_LIBDEVICE.contains(&name));
}

#[test]
fn optimised() {
    execute(Level::O3, &mut Interpreter::default(), |name| !NEED_LIBDEVICE.contains(&name));
}

#[test]
#[ignore = "needs libdevice"]
fn with_libdevice() {
    for level in [Level::O0, Level::O3] {
        execute(level, &mut Interpreter::default(), |name| NEED_LIBDEVICE.contains(&name));
    }
}

#[test]
#[ignore = "needs ptxas and libdevice"]
fn ptxas_accepts_them() {
    for level in [Level::O0, Level::O3] {
        for_each_case(
            |_| true,
            |case| match support::answer(&Request { source: &case.source, cpu: &case.cpu, level, flags: &case.flags }) {
                Ok(ptx) => support::assemble(&ptx),
                Err(_) if case.error.is_some() => Ok(()),
                Err(_) => Err("does not compile".into()),
            },
        );
    }
}

/// Cases for a later GPU than the one at hand are left out.
#[test]
#[ignore = "needs a GPU and libdevice"]
fn on_a_gpu() {
    let mut gpu = Gpu::open().unwrap();
    for level in [Level::O0, Level::O3] {
        execute(level, &mut gpu, |_| true);
    }
}
