//! Programs that would run for ever or overflow the stack end in an error.

use dagsel_dsl::tablegen::limits;

use crate::{assert_defines, evaluate};

#[track_caller]
fn assert_over(text: &str, limit: usize, what: &str) {
    let messages: Vec<_> = evaluate(text).diagnostics.into_iter().map(|diagnostic| diagnostic.message).collect();
    assert_eq!(messages, [format!("more than the limit of {limit} {what}")]);
}

#[test]
fn recursion() {
    let endless = "class F<int n> { int v = F<!add(n, 1)>.v; } defvar v = F<0>.v;";
    assert_over(endless, limits::RECURSION, "levels of recursion");
    assert_over("class F<int n> { F again = F<n>; } def X : F<0>;", limits::RECURSION, "levels of recursion");
    assert_over("def X { bits<1> b; let b{0} = b{0}; }", limits::RECURSION, "levels of recursion");
    assert_defines("class F<int n> { int v = !if(n, !add(n, F<!sub(n, 1)>.v), 0); } def X : F<1000>;", "X(v=500500)");
}

#[test]
fn nesting() {
    let nested = |open: &str, inner: &str, close: &str| format!("{}{inner}{}", open.repeat(600), close.repeat(600));
    assert_over(&format!("defvar v = {};", nested("!not(", "1", ")")), limits::NESTING, "levels of nesting");
    assert_over(&format!("deftype T = {};", nested("list<", "int", ">")), limits::NESTING, "levels of nesting");
    assert_over(&nested("if 1 then ", "def X;", ""), limits::NESTING, "levels of nesting");
    let tower = "def op; defvar d = !foldl((op), !range(9999), all, n, (op all));";
    assert_over(tower, limits::NESTING, "levels of nesting in a value");
}

#[test]
fn text_too_deep_for_the_parser() {
    let diagnostics = evaluate(&format!("defvar v = {}", "[".repeat(2_000_000))).diagnostics;
    assert_eq!(diagnostics[0].message, "this statement nests too deeply to parse");
}

#[test]
fn sizes() {
    assert_over("foreach i = 0...9223372036854775807 in def;", limits::ELEMENTS, "elements in one value");
    assert_over("defvar l = !listsplat(!range(9999), 9999);", limits::ELEMENTS, "elements in one value");
    assert_over(
        "def op; defvar d = !foldl((op), !range(99), d, n, (op d, d));",
        limits::ELEMENTS,
        "elements in one value",
    );
    assert_over(r#"defvar s = !foldl("x", !range(99), s, n, s # s);"#, limits::STRING_BYTES, "bytes in one string");
    assert_over("class A { bits<99999999> b; }", limits::BITS, "bits");
}

#[test]
fn total_work() {
    let busy = "defvar l = !range(1000000); foreach i = l in foreach j = l in if !empty(!tail(l)) then def;";
    assert_over(busy, limits::STEPS, "steps of evaluation");
}

#[test]
fn shared_expressions_are_evaluated_once() {
    let doublings: String = (0..60).map(|n| format!("defvar v{} = !add(v{n}, v{n});", n + 1)).collect();
    assert_defines(&format!("class A<int v0> {{ {doublings} int v = !logtwo(v60); }} def X : A<1>;"), "X(v=60)");
}

#[test]
fn errors() {
    let diagnostics = evaluate(&"def : Missing;\n".repeat(500)).diagnostics;
    assert_eq!(diagnostics.len(), limits::ERRORS + 1);
    assert_eq!(diagnostics[limits::ERRORS].message, "stopped after 100 errors");
}
