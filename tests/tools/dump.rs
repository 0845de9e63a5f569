//! `--dump-dag`.

use std::fs;
use std::process::Command;

use crate::{Folder, assert_has, function};

/// Two functions whose names are hostile, and the same once they are made safe.
const NAMES: &str = r#"
define void @"../a\22];\0A<b>&amp;\5C"(ptr %p) { store i32 1, ptr %p
  ret void }
define void @"..-a\22];\0A<b>&amp;\5C"() { ret void }"#;

fn listing(folder: &Folder, path: &str) -> Vec<String> {
    let entries = fs::read_dir(folder.0.path().join(path)).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn each_stage_is_drawn_and_the_code_stays_the_same() {
    let folder = Folder::with(&[("a.ll", &function("i32", "%r = mul nuw i32 %a, 8"))]);
    assert_eq!(folder.output("a.ll --dump-dag new/dags -o -"), folder.output("a.ll -o -"));
    let stages = ["1-build", "2-prepare", "3-combine", "4-legalise-types", "5-optimise", "6-legalise", "7-select"];
    assert_eq!(listing(&folder, "new/dags"), stages.map(|stage| format!("f.0.{stage}.dot")));
    let drawing = |stage| folder.read(&format!("new/dags/f.0.{stage}.dot"));
    assert_has(&drawing("1-build"), &["@f after build", "subgraph cluster0", ": i32 = mul nuw t", ", 8\\l", " -> "]);
    assert_has(&drawing("3-combine"), &[": i32 = shl nuw t", ", 3\\l"]);
    assert_has(&drawing("7-select"), &["= shl nuw t", "shl.b32 %r"]);
}

#[test]
fn names_stay_text_and_stay_in_the_folder() {
    let folder = Folder::with(&[("a.ll", NAMES)]);
    folder.output("a.ll --dump-dag dags -o -");
    assert_eq!(listing(&folder, "."), ["a.ll", "dags"]);
    let files = listing(&folder, "dags");
    assert_eq!(files.len(), 14);
    assert_has(
        &folder.read(&format!("dags/{}", files[0])),
        &[r#"label="@../a\\\"];\\n<b>&amp;amp;\\\\ after build\l";"#],
    );
}

#[test]
fn a_folder_that_cannot_be_made_is_an_error() {
    let ended = Folder::with(&[("a.ll", NAMES)]).run("a.ll --dump-dag a.ll/dags -o -");
    assert_has(&ended.errors, &["error: cannot write a.ll"]);
    assert_eq!((ended.code, &*ended.out), (1, ""));
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_reads_the_drawings() {
    let folder = Folder::with(&[("a.ll", NAMES), ("b.ll", include_str!("../../benches/corpus/cuda/saxpy.ll"))]);
    folder.output("a.ll --dump-dag dags");
    folder.output("b.ll --dump-dag dags");
    let mut dot = Command::new("dot");
    let output = dot.current_dir(folder.0.path().join("dags")).arg("-Tsvg").args(listing(&folder, "dags")).output();
    let output = output.expect("dot is on the PATH");
    assert!(output.status.success() && output.stderr.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
}
