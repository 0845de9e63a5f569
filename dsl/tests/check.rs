//! The checker's messages, on a toy target. Its nodes are its own, so that the prelude's rules stay out of the way.

use dagsel_dsl::RuleFiles;
use dagsel_dsl::diagnostic::{Style, render_all};

const TOY: &str = r#"
def R32 : RegisterClass<"r", [i32]>;
def R64 : RegisterClass<"q", [i64]>;
def model : Setting;
class hasModel<int number> : Predicate<(setuge model, number), "a later model">;
class Op<dag inputs, dag pattern, string text = "op"> : Instruction {
  let OutOperandList = (outs AnyOf<[i32, i64]>:$d);
  let InOperandList = inputs;
  let AsmString = text;
  let Pattern = [(set $d, pattern)];
}
class One<dag pattern> : Op<(ins R32:$a), pattern>;
class Two<dag pattern> : Op<(ins R32:$a, R32:$b), pattern>;
foreach class_ = [R32, R64] in
  def MOV#class_ : Instruction {
    let OutOperandList = (outs class_:$d);
    let InOperandList = (ins class_:$a);
    let isMoveReg = 1;
  }
def mix : SDNode<"mix", add.TypeProfile, [SDNPCommutative]>;
def cut : SDNode<"cut", add.TypeProfile>;
def WIDE_CUT : Op<(ins R64:$a, R64:$b), (cut $a, $b)>;
"#;

/// Everything that is said about `rules`, on top of the toy target.
fn messages(rules: &str) -> String {
    match RuleFiles::embedded(&[("toy.td", TOY)]).with_text("a.td", rules.trim_start()).compile() {
        Ok(compiled) => render_all(&compiled.diagnostics, &compiled.sources, Style::Plain),
        Err(faults) => faults.to_string(),
    }
}

/// The first line of each message.
fn titles(rules: &str) -> Vec<String> {
    let is_title = |line: &&str| line.starts_with("error") || line.starts_with("warning");
    messages(rules).lines().filter(is_title).map(str::to_owned).collect()
}

#[test]
fn a_rule_that_is_never_chosen_is_shown_beside_the_winner() {
    let rules = "
def Long : Two<(mix $a, $b)> { let AddedComplexity = 9; }
def Short : One<(mix $a, (cut $a, 7))>;";
    let expected = "\
error: `Short` can never be chosen
 --> a.td:2:5
  |
2 | def Short : One<(mix $a, (cut $a, 7))>;
  |     ^^^^^ matches (mix $a, (cut $a, 7))
  |
note: `Long` is tried first and accepts all of its inputs, such as (mix r0, (cut r0, 7)) on i32
 --> a.td:1:5
  |
1 | def Long : Two<(mix $a, $b)> { let AddedComplexity = 9; }
  |     ^^^^
help: `Long` has size 12 against 9; narrow it, or raise the `AddedComplexity` of this rule";
    assert_eq!(messages(rules), expected);
    assert_eq!(messages(&rules.replace("= 9", "= 5")), "");
}

#[test]
fn a_rule_is_covered_in_either_order_of_a_commutative_node() {
    let rules = |node| {
        format!(
            "def A : Combine<({node} (cut $x, $_y), $z), (cut $z, $x)> {{ let AddedComplexity = 9; }}
             def B : Combine<({node} $z, (cut $x, 1)), (cut $x, $z)>;"
        )
    };
    assert_eq!(titles(&rules("mix")), ["error: `B` can never be chosen"]);
    assert_eq!(messages(&rules("cut")), "");
}

#[test]
fn a_rule_that_has_any_input_left_can_be_chosen() {
    let loser = "def B : Combine<(cut $x, $y), (mix $x, $y)>;";
    for winner in [
        "Combine<(cut i32:$x, $y), (mix $y, $x)>",
        "Combine<(cut $x, $x), (value $x)>",
        "Combine<(cut $x, imm:$y), (mix $x, $y)>",
        "Combine<(Flagged<cut, [nsw]> $x, $y), (mix $x, $y)>",
        "Combine<(cut $x, $y), (mix $x, $y), (has_one_use $x)>",
        "Combine<(cut $x, $y), (mix $x, $y)>, Requires<[hasModel<2>]>",
        "Legalize<(cut $x, $y), (mix $x, $y)>",
    ] {
        assert_eq!(messages(&format!("let AddedComplexity = 9 in def A : {winner}; {loser}")), "", "{winner}");
    }
    let early = "let AddedComplexity = 9, Stage = BeforeLegalize in def A : Combine<(cut $x, $y), (mix $x, $y)>;";
    assert_eq!(messages(&format!("{early} {loser}")), "");
}

#[test]
fn equal_guards_tell_nothing_apart() {
    let rules = |bound| {
        format!(
            "def A : Combine<(cut $x, imm:$c), (mix $x, $c), (setult $c, 8)>;
             def B : Combine<(cut $y, imm:$k), (mix $y, (add $k, 1)), (setult $k, {bound})>;"
        )
    };
    assert_eq!(titles(&rules(8)), ["error: `A` ties with `B`"]);
    assert_eq!(messages(&rules(9)), "");
}

#[test]
fn a_second_copy_of_a_rule_is_never_chosen() {
    let text = messages("def A : Combine<(cut $x, $y), (mix $x, $y)>; def B : Combine<(cut $p, $q), (mix $q, $p)>;");
    assert!(text.starts_with("error: `B` can never be chosen"), "{text}");
    assert!(text.ends_with("help: the two rules do the same, so remove one"), "{text}");
}

#[test]
fn a_pattern_needs_types_that_registers_hold() {
    let text = messages("def Narrow : Pat<(i16 (cut $a, 0)), (value $a)>;");
    assert!(text.starts_with("error: `Narrow` can never be chosen"), "{text}");
    assert!(text.contains("note: no register holds i16, so this is gone before selection"), "{text}");
}

#[test]
fn an_added_rule_may_replace_a_built_in_one() {
    assert_eq!(messages("def Mine : Op<(ins R64:$a, R64:$b), (cut $a, $b)>;"), "");
}

#[test]
fn the_meaning_of_an_instruction_that_a_pat_gives_need_not_be_chosen() {
    let rules = "def FAST : Two<(cut $a, $b)>; def SLOW : Two<(cut $a, $b)> { let Cost = 2; }";
    assert_eq!(titles(rules), ["error: `SLOW` can never be chosen"]);
    assert_eq!(messages(&format!("{rules} def : Pat<(cut i32:$a, (mix $b, 0)), (SLOW $a, $b)>;")), "");
}

#[test]
fn ties_lead_with_the_rule_that_has_most() {
    let rules = "
multiclass Bump<ValueType t> { def _#t : Combine<(cut t:$x, 1), (mix $x, 1)>, Requires<[hasModel<2>]>; }
defm A : Bump<i32>;
def B : Combine<(cut i32:$x, 1), (mix $x, 2)>, Requires<[hasModel<2>]>;
def C : Combine<(cut i32:$x, 1), (mix $x, 1)>, Requires<[hasModel<3>]>;";
    let expected = "\
error: `A_i32` ties with `B`
 --> a.td:1:36
  |
1 | multiclass Bump<ValueType t> { def _#t : Combine<(cut t:$x, 1), (mix $x, 1)>, Requires<[hasModel<2>]>; }
  |                                    ^^^ matches (cut $x, 1)
  |
note: `A_i32` comes from this `defm`
 --> a.td:2:6
  |
2 | defm A : Bump<i32>;
  |      ^
note: `B` has the same rank and another result for (cut r0, 1) on i32
 --> a.td:3:5
  |
3 | def B : Combine<(cut i32:$x, 1), (mix $x, 2)>, Requires<[hasModel<2>]>;
  |     ^
help: tell them apart with a guard or `Requires`, or raise the `AddedComplexity` of the one that should win";
    assert_eq!(messages(rules), expected);

    let star = "def A : Combine<(cut AnyOf<[i8, i16]>:$x, 1), (mix $x, 1)>;
                def B : Combine<(cut AnyOf<[i32, i64]>:$x, 1), (mix $x, 2)>;
                def Hub : Combine<(cut AnyOf<[i16, i32]>:$x, 1), (mix $x, 3)>;";
    assert_eq!(titles(star), ["error: `Hub` ties with 2 other rules"]);
}

#[test]
fn a_tie_over_different_operands_is_a_warning() {
    let text = messages("def A : Two<(mix (cut $a, 1), $b)>; def B : Two<(mix (cut $a, 2), $b)>;");
    assert!(text.starts_with("warning: `A` ties with `B`"), "{text}");
    assert!(text.contains("for (mix (cut r0, 2), (cut r1, 1)) on i32"), "{text}");
}

#[test]
fn patterns_that_meet_only_on_impossible_nodes_do_not_tie() {
    let folded = "def A : Combine<(udiv $x, 77), (cut $x, 1)>; def B : Combine<(udiv 77, $x), (cut $x, 2)>;";
    assert!(!messages(folded).contains("ties"));
    let endless =
        "def A : Combine<(cut (cut $x, $y), $x), (value $y)>; def B : Combine<(cut $x, (cut $x, $y)), (value $y)>;";
    assert_eq!(messages(endless), "");
}

#[test]
fn patterns_that_meet_only_by_coincidence_do_not_tie() {
    let equal = "def A : Two<(cut (cut $a, $b), $a)>; def B : Two<(cut (cut $a, $b), $b)>;";
    assert_eq!(messages(equal), "");
    let inside =
        "def A : Two<(cut (cut $a, 1), (mix (cut $a, 2), $b))>; def B : Two<(cut (cut $a, 1), (mix (cut $a, 3), $b))>;";
    assert_eq!(messages(inside), "");
}

#[test]
fn a_name_that_is_dropped_for_no_reason_is_a_warning() {
    let expected = "\
warning: `$y` is never used in `Drop`
 --> a.td:1:34
  |
1 | def Drop : Combine<(mix (cut $x, $y), $z), (mix $x, $z)>;
  |                                  ^^
  |
help: if the result does not depend on it, call it `$_y`";
    assert_eq!(messages("def Drop : Combine<(mix (cut $x, $y), $z), (mix $x, $z)>;"), expected);
    assert_eq!(
        titles("def Slip : Combine<(mix (cut $x, $y), 1), (mix $x, $x)>;"),
        ["warning: `$y` is never used in `Slip`"]
    );
    assert_eq!(titles("def A : Combine<(mix (cut:$c $x, 2), 1), (value $x)>;"), ["warning: `$c` is never used in `A`"]);
}

#[test]
fn a_value_may_be_dropped_for_a_reason() {
    for rule in [
        "(cut $x, 0), (value 0)",
        "(cut $x, (mix $y, $y)), (value 0)",
        "(cut $x, $y), (value $x), (has_one_use $x)",
        "(cut $x, $_y), (value $x)",
        "(cut (mix:$kept $x, $y), $z), (mix $kept, $z)",
    ] {
        assert_eq!(messages(&format!("def A : Combine<{rule}>;")), "", "{rule}");
    }
}

#[test]
fn a_combine_that_hides_an_added_pattern_is_a_warning() {
    let rules = |constant| {
        format!(
            "def Shrink : Combine<(cut $x, imm:$c), (mix $x, $c), (seteq (ctpop (umax $c, 1)), 1)>;\n\
             def FUSED : Two<(mix (cut $a, {constant}), $b)>;"
        )
    };
    let expected = "\
warning: the combine `Shrink` hides `FUSED`
 --> a.td:2:5
  |
2 | def FUSED : Two<(mix (cut $a, 8), $b)>;
  |     ^^^^^ matches (mix (cut $a, 8), $b)
  |
note: it rewrites (cut $a, 8) before selection, as in (mix (cut r0, 8), r1) on i32
 --> a.td:1:5
  |
1 | def Shrink : Combine<(cut $x, imm:$c), (mix $x, $c), (seteq (ctpop (umax $c, 1)), 1)>;
  |     ^^^^^^
help: match what `Shrink` gives";
    assert_eq!(messages(&rules(8)), expected);
    assert_eq!(messages(&rules(9)), "");
}

#[test]
fn one_run_finds_faults_of_every_kind() {
    let rules = r#"
def Mixed : Combine<(cut i32:$x, i64:$y), (mix $x, $y)>;
def Unbound : Combine<(cut $left, $right), (mix $left, $rihgt)>;
def TEXT : Op<(ins R32:$source), (mix $source, 5), "op $d, $suorce">;
def A : One<(cut $a, 3)>;
def B : One<(cut $a, 3)>;"#;
    let expected = [
        "error: the types contradict each other",
        "error: `$rihgt` is not bound by the pattern",
        "error: the assembly text names `$suorce`, which is not an operand",
        "error: `A` ties with `B`",
    ];
    assert_eq!(titles(rules), expected);
    assert!(["`right`", "`source`"].iter().all(|name| messages(rules).contains(&format!("did you mean {name}?"))));
}

#[test]
fn shared_nodes_do_not_blow_up_a_message() {
    let pattern = (0..40).fold("$a".to_owned(), |inner, level| {
        format!("(cut:$n{level} {inner}, {})", if level == 0 { "$a".to_owned() } else { format!("$n{}", level - 1) })
    });
    let text = messages(&format!("def A : One<{pattern}>;\ndef B : One<{pattern}>;"));
    assert!(text.starts_with("error: `A` ties with `B`") && text.len() < 5000, "{text}");
}

#[test]
fn a_node_of_fixed_arity_has_no_variable_operands() {
    assert_eq!(
        titles("def Rest : Combine<(mix $a, variable_ops:$rest), (value $a)>;"),
        ["error: `mix` takes exactly 2 operands, so it has no `variable_ops`"]
    );
}

#[test]
fn the_greatest_added_complexity_does_not_overflow() {
    let rule = "let AddedComplexity = 0x7fffffffffffffff in def First : Combine<(mix $a, $a), (value $a)>;";
    assert_eq!(messages(rule), "");
}
