//! The command: its streams, files, messages and exit codes.

#![cfg(feature = "command")]

mod support;

use std::fs;
use std::io::Write;

use support::folder::Folder;

const KERNEL: &str =
    "define ptx_kernel void @k(ptr %p, i32 %x) {\n %y = mul i32 %x, 3\n store i32 %y, ptr %p\n ret void\n}\n";
const FAULTY: &str = "define void @f() {\n  ret i32 1\n}\n";

fn folder() -> Folder {
    Folder::with(&[("good.ll", KERNEL), ("bad.ll", FAULTY)])
}

#[test]
fn files_and_streams_give_the_same_ptx() {
    let folder = folder();
    let ptx = folder.output("good.ll -mcpu=sm_90 -O3 -o -");
    assert!(ptx.contains(".target sm_90\n") && ptx.contains(".visible .entry k("));
    assert_eq!(folder.output("--mcpu sm_90 --o=out.ptx -- good.ll"), "");
    assert_eq!(folder.read("out.ptx"), ptx);
    assert_eq!(folder.output("good.ll -mcpu=sm_90"), "");
    assert_eq!(folder.read("good.s"), ptx);
    assert_eq!(folder.run_with_input("- -mcpu=sm_90", KERNEL).out, ptx);
    assert_eq!(folder.run_with_input("-mcpu=sm_90", KERNEL).out, ptx);
}

#[test]
fn a_fault_in_the_input_is_exit_1_and_leaves_the_output_alone() {
    let folder = folder();
    folder.write("out.ptx", "old");
    let ended = folder.run("bad.ll -o out.ptx");
    assert_eq!((ended.code, &*folder.read("out.ptx")), (1, "old"));
    assert!(ended.errors.starts_with("error: in @f: ") && ended.errors.contains("--> bad.ll:2:"), "{}", ended.errors);
    assert!(ended.errors.contains("2 |   ret i32 1") && !ended.errors.contains('\x1b'));
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 3, "nothing is left behind");

    for (words, expected) in
        [("absent.ll", "cannot read absent.ll"), ("good.ll -o no/out.ptx", "cannot write no/out.ptx")]
    {
        let ended = folder.run(words);
        assert!(ended.code == 1 && ended.errors.contains(expected), "{}", ended.errors);
    }
}

#[test]
fn a_fault_in_the_command_line_is_exit_2() {
    for (words, expected) in [
        ("good.ll -frobnicate", "unknown flag `-frobnicate`"),
        ("good.ll -mcpu=sm_1", "`sm_1` is not a known GPU"),
        ("good.ll -o", "`-o` needs a value"),
        ("good.ll bad.ll", "there are two input files"),
        ("records", "needs a .td file"),
        ("records -x a.td", "unknown flag `-x`"),
    ] {
        let ended = folder().run(words);
        assert!(
            ended.code == 2 && ended.errors.contains(expected) && ended.out.is_empty(),
            "{words}: {}",
            ended.errors
        );
    }
}

#[test]
fn help_fits_a_screen_and_the_version_names_llvm() {
    let folder = folder();
    let help = folder.output("--help");
    assert!(help.lines().count() <= 24 && help.lines().all(|line| line.len() <= 80));
    assert!(folder.output("-version").contains("LLVM version 22"));
}

#[test]
fn time_passes_reports_on_standard_error() {
    let ended = folder().run("good.ll -o - --time-passes");
    assert!(ended.out.contains(".entry k"));
    assert!(
        ended.errors.starts_with("index ") && ended.errors.contains("\nselect ") && ended.errors.ends_with("100.0%\n")
    );
}

#[test]
fn missing_libdevice_is_explained() {
    let ir = "define float @f(float %x) {\n %y = call float @__nv_sinf(float %x)\n ret float %y\n}\ndeclare float @__nv_sinf(float)";
    let ended = folder().run_with_input("-", ir);
    assert_eq!(ended.code, 1);
    assert!(ended.errors.contains("`__nv_sinf` needs NVIDIA's libdevice, which was not found"), "{}", ended.errors);
    assert!(ended.errors.contains("<stdin>:2:") && ended.errors.contains("help: pass --libdevice FILE"));
}

#[test]
fn a_pattern_in_a_file_changes_the_selected_code() {
    let folder = folder();
    let rule = r#"def TRIPLE : NVPTXInst<(outs B32:$d), (ins B32:$a), "mad.lo.s32 $d, $a, 2, $a;",
                                         [(set i32:$d, (mul $a, 3))]>;"#;
    folder.write("triple.td", rule);
    assert!(!folder.output("good.ll -o -").contains("mad.lo.s32"));
    assert!(folder.output("good.ll -o - --patterns triple.td").contains("mad.lo.s32"));

    folder.write("triple.td", &rule.replace("mul", "mull"));
    let ended = folder.run("good.ll -o - --patterns triple.td");
    assert!(ended.code == 1 && ended.errors.contains("triple.td:2:"), "{}", ended.errors);
}

#[test]
fn records_prints_json() {
    let folder = folder();
    fs::create_dir(folder.0.path().join("lib")).unwrap();
    folder.write("lib/base.td", "class Base { int answer = 42; }");
    folder.write("main.td", "include \"base.td\"\ndef One : Base;");
    for words in ["records -I lib main.td", "records main.td -Ilib"] {
        assert!(folder.output(words).contains("\"answer\":42"));
    }
    assert_eq!(folder.run("records main.td").code, 1);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let folder = folder();
    let mut child = folder.command("-").spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(KERNEL.as_bytes()).unwrap();
    assert_eq!(child.wait_with_output().unwrap().stderr, b"");
}

#[cfg(unix)]
#[test]
fn the_output_may_be_a_link_a_device_or_a_pipe() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = folder();
    let path = |name: &str| folder.0.path().join(name);
    let ptx = folder.output("good.ll -o -");
    assert_eq!(folder.output("good.ll -o /dev/null"), "");
    assert_eq!(folder.output("good.ll -o /dev/stdout"), ptx);

    symlink("target.ptx", path("link.ptx")).unwrap();
    folder.output("good.ll -o link.ptx");
    assert_eq!(folder.read("target.ptx"), ptx);

    folder.write("target.ptx", "old");
    fs::set_permissions(path("target.ptx"), fs::Permissions::from_mode(0o640)).unwrap();
    folder.output("good.ll -o link.ptx");
    assert!(path("link.ptx").is_symlink());
    assert_eq!(folder.read("target.ptx"), ptx);
    assert_eq!(path("target.ptx").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}
