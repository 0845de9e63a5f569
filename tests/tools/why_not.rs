//! `dagsel explain --why-not`: each way for a rule to miss.

use crate::{Folder, assert_has, examples, function};

/// Why `R` does not fire on one function.
fn why_not(rules: &str, ty: &str, body: &str) -> String {
    let folder = Folder::with(&[("a.td", rules), ("a.ll", &function(ty, body))]);
    let ended = folder.run("explain a.ll -mcpu=sm_90 --patterns a.td --why-not R");
    assert_eq!(ended.code, 0, "{}", ended.errors);
    ended.out
}

fn instruction(name: &str, pattern: &str) -> String {
    format!("def {name} : NVPTXInst<(outs B32:$d), (ins B32:$a, B32:$b), \"op\", [(set i32:$d, {pattern})]>;\n")
}

#[test]
fn a_failed_predicate_is_named_as_it_was_written() {
    let expected = "\
`ExampleAbsDiffAdd` did not fire.

note: in @distance, absdiff.ll:7: %total = add i32 %sum, %gap
      `hasSM<75>` does not hold: the rule needs sm_75 or later
 --> absdiff.td:2:5
  |
2 | def ExampleAbsDiffAdd
  |     ^^^^^^^^^^^^^^^^^
";
    let ask = |cpu| {
        examples().output(&format!("explain absdiff.ll -mcpu={cpu} --patterns absdiff.td --why-not ExampleAbsDiffAdd"))
    };
    assert_eq!(ask("sm_70"), expected);
    assert_eq!(
        ask("sm_90"),
        "`ExampleAbsDiffAdd` fired 1 time:\n  in @distance, absdiff.ll:7: %total = add i32 %sum, %gap\n"
    );
}

#[test]
fn the_nearest_miss_is_shown_at_the_operand_that_differs() {
    let body = "%x = xor i32 %a, %b; %y = or i32 %x, %a; %z = and i32 %y, %b; %r = xor i32 %z, %x";
    let text = why_not("def R : Combine<(xor (and (sub $x, $y), $y), $z), (xor $x, $z)>;", "i32", body);
    assert_has(
        &text,
        &[
            "a.ll:5: %r = xor",
            "operand 1 of `and` is the `or` of a.ll:3, which does not match (sub $x, $y)",
            "a.td:1:27",
        ],
    );
    assert!(!text.contains("a.ll:2"), "{text}");
}

#[test]
fn a_type_a_repeated_name_and_a_flag_can_each_fail() {
    let rule = "def R : Combine<(sub_nsw (xor i32:$x, $y), $x), (sub $y, $x)>;";
    let ask = |ty, last: &str| why_not(rule, ty, &format!("%x = xor {ty} %a, %b; %r = {last}"));
    assert_has(&ask("i64", "sub nsw i64 %x, %a"), &["the root has the type i64, not i32"]);
    assert_has(&ask("i32", "sub nsw i32 %x, %x"), &["but `$x` is already another value, the `xor` of a.ll:2"]);
    assert_has(&ask("i32", "sub i32 %x, %b"), &["the root lacks `nsw`"]);
}

#[test]
fn the_condition_of_a_guard_that_failed_is_shown_with_its_constants() {
    let rule = "def R : Combine<(xor $x, imm:$c), (or $x, $c), (all (setugt $c, 4), (setult $c, 9))>;";
    let text = why_not(rule, "i32", "%r = xor i32 %a, 12");
    assert_has(&text, &["this condition of the guard does not hold", "a.td:1:69", "`$c` is the constant 12"]);
}

#[test]
fn a_rule_that_matched_is_told_who_got_there_first() {
    let body = "%x = xor i32 %a, %b; %r = sub i32 %x, %b";
    let larger = instruction("W", "(sub (xor $a, $b), $b)");
    let text = why_not(&(instruction("R", "(sub $a, $b)") + &larger), "i32", body);
    assert_has(&text, &["the rule matched, but `W` won: it has size 7 against 3", "a.td:2:5"]);
    let text = why_not(&(instruction("R", "(xor $a, $b)") + &larger), "i32", body);
    assert_has(&text, &["`W` took the node in as part of the `sub` of a.ll:3"]);
    let text = why_not(&instruction("R", "(xor (mul $a, 8), $b)"), "i32", "%x = mul i32 %a, 8; %r = xor i32 %b, %x");
    assert_has(&text, &["`MulToShift` rewrote the `mul` of a.ll:2 first"]);
    let text = why_not("def R : Legalize<(xor i32:$a, $b), (sub (or $a, $b), (and $a, $b))>;", "i32", body);
    assert_has(&text, &["selects the node, so it is not legalised"]);
}

#[test]
fn a_form_of_an_operand_is_asked_about_where_an_instruction_wants_one() {
    let body = "%p = inttoptr i64 %a to ptr; %q = getelementptr i8, ptr %p, i64 8; %r = load i64, ptr %q";
    let folder = Folder::with(&[("a.ll", &function("i64", body))]);
    let text = folder.output("explain a.ll --why-not AddressOffset");
    assert_eq!(text, "`AddressOffset` fired 1 time:\n  in @f, a.ll:4: %r = load i64, ptr %q\n");
    assert_has(&folder.output("explain a.ll --why-not AddressPlain"), &["a.ll:3: %q", "`AddressOffset` won"]);
}

#[test]
fn a_rule_whose_root_never_occurs_says_so() {
    let text = why_not(&instruction("R", "(umin $a, (sub $b, $a))"), "i32", "%r = add i32 %a, %b");
    assert_eq!(text, "`R` did not fire.\nNo node ever had the operation at the root of (umin $a, (sub $b, $a)).\n");
}

#[test]
fn an_unknown_rule_is_a_fault_of_the_command_line() {
    let ended = examples().run("explain absdiff.ll --why-not MulToShfit");
    assert_has(&ended.errors, &["no rule is called `MulToShfit`; did you mean `MulToShift`?"]);
    assert_eq!(ended.code, 2);
}
