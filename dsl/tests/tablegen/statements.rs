//! Classes, multiclasses, loops and scopes.

use crate::{accepted, assert_defines, messages};

#[test]
fn fields_are_resolved_after_every_let() {
    assert_defines(
        "class A<int n> { int x = n; int twice = !mul(x, 2); }
         def Plain : A<1>;
         let x = 5 in { def Outer : A<1>; let x = 6 in def Inner : A<1>; def Body : A<1> { let x = 7; } }",
        "Plain(x=1, twice=2) Outer(x=5, twice=10) Inner(x=6, twice=12) Body(x=7, twice=14)",
    );
}

#[test]
fn arguments_are_positional_named_or_default() {
    assert_defines(
        r#"class A<int a, int b = !add(a, 1), string c = NAME> { list<int> v = [a, b]; string s = c; }
           def X : A<1>; def Y : A<1, c = "c">; def Z : A<b = 5, a = 4>;"#,
        r#"X(v=[1, 2], s="X") Y(v=[1, 2], s="c") Z(v=[4, 5], s="Z")"#,
    );
}

#[test]
fn later_parents_win_and_can_read_the_fields_of_earlier_ones() {
    let evaluation =
        accepted("class A { int x = 1; } class B<int n> { int x = 2; int y = n; } class C : A; def X : C, B<x>;");
    let record = evaluation.records.get("X").unwrap();
    assert_eq!((record.int("x"), record.int("y")), (Some(2), Some(2)));
    assert_eq!(record.superclasses().collect::<Vec<_>>(), ["A", "C", "B"]);
    assert!(record.is_a("A") && !record.is_a("X"));
    assert_eq!(evaluation.records.derived_from("A").collect::<Vec<_>>(), [record]);
}

#[test]
fn bits_are_set_in_parts_and_may_refer_to_unset_operands() {
    assert_defines(
        "class I { bits<2> rd; bits<6> word; let word{5-4} = rd; let word{0, 1} = 0b10; let word{3...2} = word{1-0}; }
         def Open : I;
         let rd<1> = 1, rd{0} = 0 in def Fixed : I;",
        "Open(rd={ ?, ? }, word={ rd{1}, rd{0}, 0, 1, 0, 1 }) Fixed(rd={ 1, 0 }, word={ 1, 0, 0, 1, 0, 1 })",
    );
}

#[test]
fn multiclasses_nest_inherit_and_name_their_records() {
    assert_defines(
        r#"class V<int n> { int v = n; } class Tag { bit tagged = 1; }
           multiclass Pair<int n> { def _a : V<n>; def b_#NAME : V<!add(!cast<V>(NAME # "_a").v, 1)>; }
           multiclass More<int n> : Pair<n> { if !gt(n, 1) then defm _in : Pair<10>; else def "" : V<0>; }
           defm X : More<1>;
           let tagged = 0 in defm Y : More<2>, Tag;"#,
        "X_a(v=1) b_X(v=2) X(v=0) Y_a(v=2, tagged=0) b_Y(v=3, tagged=0) Y_in_a(v=10, tagged=0) b_Y_in(v=11, tagged=0)",
    );
}

#[test]
fn a_defm_without_a_name_gets_a_new_one_each_time() {
    assert_defines(
        "multiclass M { def a; def b; } foreach i = 0...1 in defm : M;",
        "anonymous_0a anonymous_0b anonymous_1a anonymous_1b",
    );
}

#[test]
fn loops_take_ranges_and_lists() {
    assert_defines("foreach i = {3-2, 7} in foreach j = !range(i, 4) in def R#i#_#j;", "R3_3 R2_2 R2_3");
    assert_defines(
        "foreach i = 0-2 in if !eq(i, 0) then def A; else if !eq(i, 1) then { def B; } else def C;",
        "A B C",
    );
    assert_defines("def t; def op; foreach x = [t] in def N_#x { dag d = (op x:$x); }", "t op N_t(d=(op t:$x))");
}

#[test]
fn inner_names_hide_outer_ones() {
    assert_defines(
        "defvar x = 1; class F { int x = 2; }
         def Global { int y = x; } def Field : F { int y = x; } def Local : F { defvar x = 3; int y = x; }
         foreach x = [4] in def Loop : F { int y = x; }",
        "Global(y=1) Field(x=2, y=2) Local(x=2, y=3) Loop(x=2, y=4)",
    );
}

#[test]
fn defsets_nest_and_types_have_aliases() {
    assert_defines(
        "class A; deftype Several = list<A>;
         defset Several all = { def X : A; defset list<A> some = { foreach i = [1] in def Y#i : A; } }
         def Z { Several a = all; Several s = some; }",
        "X Y1 Z(a=[X, Y1], s=[Y1])",
    );
}

#[test]
fn equal_instances_are_one_record() {
    let evaluation =
        accepted("def op; class F<dag d> { dag v = d; } def X { F a = F<(op 1)>; F b = F<(op 1)>; F c = F<(op 2)>; }");
    let field = |name| evaluation.records.get("X").unwrap().record(name).unwrap();
    assert_eq!(field("a"), field("b"));
    assert_ne!(field("a"), field("c"));
    assert_eq!(evaluation.records.derived_from("F").count(), 2);
}

#[test]
fn classes_and_records_can_refer_to_themselves() {
    assert_defines(
        "class Factorial<int n> { int of = !if(n, !mul(n, Factorial<!sub(n, 1)>.of), 1); }
         class Node; class Edge { Node to; } class Node { int n = Factorial<5>.of; }
         def Loop : Node, Edge { let to = Loop; }",
        "Loop(n=120, to=Loop)",
    );
}

#[test]
fn a_class_used_as_a_function_may_have_fields_that_are_never_needed() {
    assert_defines(
        "class At<int i> { int raw = [7][i]; int safe = !if(i, 0, raw); } def X { int v = At<3>.safe; }",
        "X(v=0)",
    );
}

#[test]
fn dump_is_a_note() {
    let evaluation = accepted(r#"foreach i = [1, 2] in dump "i is " # i; def X { int n = 3; dump [n]; }"#);
    assert_eq!(messages(&evaluation), [r#""i is " # i: i is 1"#, r#""i is " # i: i is 2"#, "[n]: [3]"]);
}
