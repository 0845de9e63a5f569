//! `dagsel coverage`, and the coverage of the built-in rules.

use std::fs;
use std::path::{Path, PathBuf};

use dagsel::tools::{Coverage, options_for};
use dagsel::{Compiler, Options};

use crate::{Folder, assert_has, examples, function};

#[test]
fn firings_are_added_up_over_files() {
    let ir = function("i32", "%s = mul i32 %a, 8; %r = mul i32 %s, 1");
    let text = Folder::with(&[("a.ll", &ir), ("b.ll", &ir)]).output("coverage a.ll b.ll");
    assert_has(&text, &["        2  combine   MulOne (", "    never  combine   AddZero (", "\ncombine   2 of "]);
}

#[test]
fn a_file_is_compiled_with_the_flags_in_its_comments() {
    let folder = examples();
    let ir = folder.read("absdiff.ll");
    folder.write("flags.ll", &format!("; flags: -O0 -mcpu sm_90\n{ir}"));
    folder.write("launch.ll", &format!("; A case.\n; launch: test grid=1,1,1 cpu=sm_80\n{ir}"));
    let text = folder.output("coverage absdiff.ll flags.ll launch.ll -mcpu=sm_70 --patterns absdiff.td");
    assert_has(&text, &["        2  pattern   ExampleAbsDiffAdd (absdiff.td:2)"]);
}

#[test]
fn a_file_that_fails_is_reported_after_the_others_are_counted() {
    let files = [("bad.ll", "define"), ("meant.ll", "; expect error: x\ndefine"), ("flag.ll", "; flags: -nonsense")];
    let folder = Folder::with(&files);
    folder.write("a.ll", &function("i32", "%r = mul i32 %a, 1"));
    let ended = folder.run("coverage bad.ll meant.ll flag.ll a.ll");
    assert_has(&ended.out, &["        1  combine   MulOne ("]);
    assert_has(&ended.errors, &["bad.ll:1", "flag.ll: unknown flag"]);
    assert!(ended.code == 1 && !ended.errors.contains("meant.ll"));
}

fn modules_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.flat_map(|path| if path.is_dir() { modules_under(&path) } else { vec![path] });
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "ll")).collect()
}

/// For PTX only the cases count, since they say what must come out.
#[test]
fn every_combine_and_legalising_rule_fires_in_some_case() {
    let mut coverage = Coverage::default();
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    for path in modules_under(&tests.join("cases")).into_iter().chain([tests.join("tools/nouveau.ll")]) {
        let ir = fs::read(&path).unwrap();
        let compiler = Compiler::new(options_for(&ir, &Options::from_flags(["-mcpu=sm_90"]).unwrap()).unwrap());
        if let Err(error) = coverage.add(&compiler, &path.to_string_lossy(), &ir) {
            assert!(format!("{error} {:?}", error.help()).contains("libdevice"), "{error}");
        }
    }
    let idle = coverage.rules().filter(|rule| rule.firings == 0 && matches!(rule.kind, "combine" | "legalise"));
    let idle: Vec<_> = idle.map(|rule| rule.to_string()).collect();
    assert!(idle.is_empty(), "these rules need a case, or can go:\n{}", idle.join("\n"));
}
