//! `--patterns` and `check`, on the examples of `tests/rules/README.md` and on rules that go wrong.

use crate::{Folder, assert_has, examples, function};

#[test]
fn an_added_pattern_changes_the_code_where_its_predicate_holds() {
    let count = |flags| examples().output(&format!("absdiff.ll {flags} -o -")).matches("vabsdiff").count();
    assert_eq!(count("-mcpu=sm_90"), 0);
    assert_eq!(count("-mcpu=sm_90 --patterns absdiff.td"), 1);
    assert_eq!(count("-mcpu=sm_70 --patterns absdiff.td"), 0);
}

#[test]
fn the_built_in_rules_and_the_sound_examples_are_clean() {
    assert_has(&examples().output("check"), &["rules, no errors, 0 warnings\n"]);
    assert_eq!(examples().output("check right.td absdiff.td"), "5 rules, no errors, 0 warnings\n");
}

#[test]
fn check_reports_all_four_faults_each_at_its_line() {
    let ended = examples().run("check broken.td");
    let heads: Vec<_> = ended.errors.lines().map(str::trim).filter(|line| line.starts_with(['e', '-'])).collect();
    let expected = [
        "error: the types contradict each other",
        "--> broken.td:2:41",
        "error: `$z` is not bound by the pattern",
        "--> broken.td:5:61",
        "error: `add` takes 2 operands, but is given 1",
        "--> broken.td:8:28",
        "error: the assembly text names `$b`, which is not an operand",
        "--> broken.td:11:75",
    ];
    assert_eq!((ended.code, &*ended.out, heads), (1, "", expected.to_vec()));
}

#[test]
fn a_pattern_that_a_built_in_combine_hides_is_a_warning_when_compiling() {
    let rule = r#"def TIMES4 : NVPTXInst<(outs B32:$d), (ins B32:$a), "x4 $d, $a;", [(set i32:$d, (mul $a, 4))]>;"#;
    let folder = Folder::with(&[("a.td", rule), ("a.ll", &function("i32", "%r = mul i32 %a, 4"))]);
    let ended = folder.run("a.ll --patterns a.td -o -");
    assert_has(&ended.errors, &["warning: the combine `MulToShift` hides `TIMES4`", "a.td:1:5"]);
    assert!(ended.code == 0 && ended.out.contains("shl.b32"));
}

#[test]
fn rules_that_rewrite_each_other_for_ever_are_named() {
    let rules = "def There : Combine<(smin i32:$x, 77), (smax $x, 77)>;\n\
                 def Back : Combine<(smax i32:$x, 77), (smin $x, 77)>;";
    let ir = function("i32", "%r = call i32 @llvm.smin.i32(i32 %a, i32 77)");
    let ended = Folder::with(&[("a.td", rules), ("a.ll", &ir)]).run("a.ll --patterns a.td -o -");
    assert_has(&ended.errors, &["these rules rewrite for ever: `There` (a.td:1), `Back` (a.td:2)", "a.ll:2:"]);
    assert_eq!((ended.code, &*ended.out), (1, ""));
}

#[test]
fn a_rule_that_builds_an_illegal_type_too_late_is_blamed() {
    let rules = r#"def N : Intrinsic<[i32], [i32], [IntrNoMem], "llvm.n">;
                   def Wide : Legalize<(N $a), (trunc (ctpop (i128 (sext $a))))>;"#;
    let ir = function("i32", "%r = call i32 @llvm.n(i32 %a)");
    let ended = Folder::with(&[("a.td", rules), ("a.ll", &ir)]).run("a.ll --patterns a.td -o -");
    assert_has(&ended.errors, &["a rule built `trunc` from i128 to i32 after types were legalised", "a.ll:2:"]);
}

#[test]
fn rules_cannot_break_the_shape_of_a_function() {
    let rules = "def A : Combine<(xor i32:$a, $a), (add $a, (globaladdr))>;
                 def B : Combine<(xor i32:$a, $b), (phi $a, $b)>;
                 def C : Combine<(xor i64:$a, $a), (load $a)>;
                 def D : Combine<(i32 (phi i32:$a, bb:$b)), (value $a)>;
                 def E : Combine<(unreachable), (trap)>;
                 def F : Combine<(trap), (unreachable)>;";
    let expected = [
        "a rule can match `globaladdr`, but cannot build it",
        "a rule can match `phi`, but cannot build it",
        "`load` takes the attributes of the root, which is not a memory node",
        "`phi` belongs to the engine",
        "`unreachable` ends a block, so only a `Pat` can replace it",
        "a rule can match `unreachable`, but cannot build it",
    ];
    assert_has(&Folder::with(&[("a.td", rules)]).run("check a.td").errors, &expected);
}

#[test]
fn a_comment_ends_at_any_kind_of_line_end() {
    for end in ["\n", "\r\n", "\r"] {
        let folder = Folder::with(&[("a.td", &include_str!("../rules/absdiff.td").replace('\n', end))]);
        assert_eq!(folder.output("check a.td"), examples().output("check absdiff.td"));
    }
}
