//! `dagsel explain`.

use crate::{Folder, assert_has, examples, function};

fn explain(ir: &str) -> String {
    Folder::with(&[("a.ll", ir)]).output("explain a.ll -mcpu=sm_90")
}

#[test]
fn an_instruction_has_its_line_its_rule_and_the_lines_that_it_took_in() {
    let text = examples().output("explain absdiff.ll -mcpu=sm_90 --patterns absdiff.td");
    let lines = [
        "@distance\n  the arguments\n      ld.param",
        "  absdiff.ll:7: %total = add i32 %sum, %gap\n      vabsdiff.u32.u32.u32.add %r",
        ";\n          pattern   ExampleAbsDiffAdd (absdiff.td:2)\n",
        "          takes in  absdiff.ll:4, absdiff.ll:5, absdiff.ll:6\n  absdiff.ll:8: ret i32 %total\n",
    ];
    assert_has(&text, &lines);
}

#[test]
fn the_chain_has_combines_and_legalising_rules_in_the_order_that_they_fired() {
    let text = explain(&function("i32", "%s = sub i32 %a, 5; %r = add i32 %s, 7"));
    assert_has(
        &text,
        &["a.ll:3: %r = add", ", 2;", "combine   SubConstant (", "combine   AddConstants (", "pattern  ", "a.ll:2"],
    );
    let text = explain(&function("i32", "%r = call i32 @llvm.bswap.i32(i32 %a)"));
    assert_has(&text, &["a.ll:2: %r = call", "prmt.b32", "legalise  ", "pattern   ", "a.ll:3"]);
}

#[test]
fn a_line_that_a_rule_removes_is_listed() {
    let text = explain(&function("i32", "%r = add i32 %a, 0"));
    assert_has(
        &text,
        &["a.ll:2: %r = add i32 %a, 0\n      (no instruction of its own)\n          combine   AddZero ("],
    );
}

#[test]
fn a_linked_routine_has_no_lines_of_the_input() {
    let text = explain(&function("i128", "%r = udiv i128 %a, %b"));
    let (own, linked) = text.split_once("(linked)").expect("wide division is a routine");
    assert!(own.contains("a.ll:2") && linked.contains("pattern") && !linked.contains("a.ll"), "{text}");
}

#[test]
fn a_module_that_fails_is_explained_as_far_as_it_got() {
    let ir = function("i32", "%s = mul i32 %a, 8; %r = call i32 @llvm.nvvm.redux.sync.add(i32 %s, i32 -1)");
    let ended = Folder::with(&[("a.ll", &ir)]).run("explain a.ll -mcpu=sm_70");
    assert_has(&ended.out, &["a.ll:2: %s = mul", "MulToShift"]);
    assert_has(&ended.errors, &["sm_80", "a.ll:3"]);
    assert_eq!(ended.code, 1);
}

#[test]
fn threads_and_line_ends_change_nothing() {
    let ir = include_str!("../../benches/corpus/cuda/reduce.ll");
    let folder = Folder::with(&[("a.ll", ir)]);
    let text = folder.output("explain a.ll -j 1");
    folder.write("a.ll", &format!("\u{feff}{}", ir.replace('\n', "\r\n")));
    assert!(folder.output("explain a.ll -j 4") == text);
}

#[test]
fn the_tools_serve_another_target() {
    let folder = Folder::with(&[("a.ll", &function("i32", "%r = mul i32 %a, 8"))]);
    let run = |words| folder.output(&format!("{words} -march=nouveau -mcpu=gm107"));
    assert_has(&run("explain a.ll"), &["a.ll:2: %r = mul", "SHL", "combine   MulToShift (", "pattern ", "(nouveau/"]);
    assert_has(
        &run("explain a.ll --why-not MulOne"),
        &["operand 2 of `mul` is the constant 8, which does not match 1"],
    );
    assert_has(&run("coverage a.ll"), &["        1  combine   MulToShift (", "never  pattern ", "(nouveau/"]);
    assert_has(&run("check"), &["no errors, 0 warnings"]);
    run("a.ll --dump-dag dags");
    assert_has(&folder.read("dags/f.0.7-select.dot"), &["= shl t"]);
}
