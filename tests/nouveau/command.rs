//! The tools that work on rules reach this target through `-march`.

use crate::module;
use crate::support::folder::Folder;

/// Runs the command beside `mul.ll` and `extra.td`, and gives its exit code and all that it printed.
fn dagsel(arguments: &str, extra_rules: &str) -> (i32, String) {
    let ir = module("i32", "%r = mul i32 %x, %y\nret i32 %r");
    let folder = Folder::with(&[("mul.ll", &ir), ("extra.td", extra_rules)]);
    let ended = folder.run(&format!("{arguments} -march=nouveau"));
    (ended.code, ended.out + &ended.errors)
}

#[track_caller]
fn assert_prints(arguments: &str, extra_rules: &str, code: i32, expected: &str) {
    let (status, text) = dagsel(arguments, extra_rules);
    assert!(status == code && text.contains(expected), "{status}\n{text}");
}

#[test]
fn compiles_for_nvc0_unless_told_otherwise() {
    assert_prints("mul.ll -o -", "", 0, "\tIMUL R4, R0, R1;\n\t.result R4\n");
    assert_prints("mul.ll -o - -mcpu=gm107", "", 0, "XMAD.PSL.CBCC");
    assert_prints("mul.ll -o - -mcpu=sm_90", "", 2, "`-mcpu=sm_90` needs `-march=nvptx64`");
}

#[test]
fn patterns_override_the_built_in_rules() {
    let rules = "def KeepIMUL : Pat<(mul i32:$a, $b), (IMUL $a, $b)> { let AddedComplexity = 1; }";
    assert_prints("mul.ll -o - -mcpu=gm107 --patterns extra.td", rules, 0, "\tIMUL R4, R0, R1;\n");
}

#[test]
fn check_finds_no_fault_in_the_built_in_rules() {
    assert_prints("check", "", 0, "no errors, 0 warnings");
}

#[test]
fn check_finds_faults_in_mirrors_and_numbered_leaves() {
    let mirror = r#"def lopsided : Modifier<["", ?], (i32 0)> { let Mirrored = [1, 0]; }
                    def ODD : Op<(ins R:$a, R:$b), "ODD${lopsided} $d, $a, $b">;"#;
    assert_prints("check extra.td", mirror, 1, "`Mirrored` must lead from each spelling to one that is set");
    let leaf = "def Indexed : Combine<(i32 (load (add (ConstantBank), $index))), (cbuf $index)>;";
    assert_prints("check extra.td", leaf, 1, "`$index`, which need not be a constant");
}

#[test]
fn explain_and_coverage_name_its_rules() {
    assert_prints("explain mul.ll -mcpu=gm107", "", 0, "MulByXMAD");
    assert_prints("coverage mul.ll -mcpu=gm107", "", 0, "FetchAtSum");
}

#[test]
#[ignore = "needs z3"]
fn verify_proves_every_multiplication_by_xmad() {
    assert_prints("verify --rule ByXMAD", "", 0, "6 proved, 0 refuted, 0 timed out, 0 unspecified");
}

#[test]
#[ignore = "needs z3"]
fn verify_proves_no_multiplication_that_is_wrong_for_one_value() {
    let rules = "def Rare : Combine<(mul i32:$a, $b),
                     (add (mul (low_half $a), $b),
                          (raised (mul (high_half $a), (select (seteq (add $b, 12345), 0x77665544), 0, $b))))>;";
    let (_, text) = dagsel("verify extra.td", rules);
    assert!(text.contains("0 proved"), "{text}");
}
