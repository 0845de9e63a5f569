//! The case format and the runner, with a stand-in compiler that returns fixed PTX.

use std::path::Path;

use dagsel_testkit::{Answer, Case, CompileError, Failure, Interpreter, Kernel, Level, case_files, check};

/// Copies the second half of its parameter to where the first half points.
const PTX: &str = ".version 7.8\n.target sm_90\n.address_size 64
.entry test(.param .align 8 .b8 view[12]) { // a remark
    .reg .b64 %d; .reg .b32 %r;
    ld.param.u64 %d, [view]; ld.param.u32 %r, [view+8]; st.global.u32 [%d], %r;
}";

const LAUNCH: &str =
    "; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90\r\n; arg: value @1 0102 0304\r\n; mem: zeros 4\r\n";

fn outcome(header: &str, level: Level, compiled: Result<&str, CompileError>) -> Result<(), String> {
    let case = Case::parse(header)?;
    check(&case, level, |_| compiled.map(String::from), &mut Interpreter::default())
        .map_err(|failure| failure.to_string())
}

#[test]
fn every_line_of_a_header_is_checked() {
    let with = |line: &str, level| outcome(&format!("{LAUNCH}; {line}"), level, Ok(PTX));
    assert_eq!(with("expect 1: 01??0304", Level::O3), Ok(()));
    assert!(with("expect 1: 01??0305", Level::O0).unwrap_err().contains("offset 3: expected 05, found 04"));
    assert_eq!(with("ptx has: (?s)ld\\.param.*st\\.global", Level::O3), Ok(()));
    assert_eq!(with("ptx has: remark", Level::O3), Err("the PTX lacks `remark`".into()));
    assert_eq!(with("ptx lacks: st\\.\\w+", Level::O3), Err("the PTX has `st.global`".into()));
    assert_eq!(with("ptx lacks: st\\.\\w+", Level::O0), Ok(()));
}

#[test]
fn an_expected_error_is_a_refusal_with_its_text() {
    let with = |compiled| outcome("; expect error: no such", Level::O3, compiled).is_ok();
    assert!(with(Err(CompileError::Refused("error: no such thing".into()))));
    assert!(!with(Err(CompileError::Refused("error: something else".into()))));
    assert!(!with(Err(CompileError::Crashed("no such thing".into()))));
    assert!(!with(Ok(PTX)));
}

#[test]
fn a_malformed_case_is_refused() {
    let malformed = [
        ("", "expects nothing"),
        ("; expect 1: 00", "has 4 bytes, but 1 are expected"),
        ("; expect 0: 00", "argument 0 is not a buffer"),
        ("; expect 1: 0g", "line 4: bad bytes"),
        ("; arg: blob 00", "line 4: unknown kind"),
    ];
    for (line, expected) in malformed {
        let error = Case::parse(&format!("{LAUNCH}{line}")).unwrap_err();
        assert!(error.contains(expected), "{line}: {error}");
    }
}

/// The answer that a generated case records.
fn recorded_answer(case: &Case) -> Answer {
    case.expectations.iter().rev().flat_map(|expected| expected.bytes.iter().flatten().copied()).collect()
}

/// A change to the generator changes what a seed means, and then `tests/cases/random` must be generated again.
#[test]
fn a_seed_always_names_the_same_kernel() {
    let files = case_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../cases/random")).unwrap();
    assert!(!files.is_empty());
    for file in files {
        let seed = file.file_stem().unwrap().to_str().unwrap().trim_start_matches("seed-").parse().unwrap();
        let case = Case::read(&file).unwrap();
        assert!(
            Kernel::generate(seed).case(&recorded_answer(&case)).source.lines().eq(case.source.lines()),
            "seed {seed}"
        );
    }
}

#[test]
fn a_kernel_reduces_to_the_value_that_is_wrong() {
    let kernel = Kernel::generate(1);
    let failure = Failure::Wrong { buffer: 2, offsets: vec![0], excerpt: String::new() };
    let has_result = |kernel: &Kernel| kernel.module().contains("; result");
    let reduced = kernel.reduce(has_result).module();
    assert!(kernel.module().matches("; result").count() > 1);
    assert_eq!(reduced.matches("; result").count(), 1);
    assert!(kernel.first_wrong_value(&failure).unwrap().starts_with("thread 0: %"));
}
