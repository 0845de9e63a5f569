//! What each kind of fault says, and where it points.

use dagsel_dsl::diagnostic::Style;

use crate::{assert_errors, evaluate, messages, summary};

#[test]
fn syntax() {
    assert_errors(&[
        ("def A { int x = 1 }", "}: expected `;`, found `}`"),
        ("def A { int x = ; }", ";: expected a value, found `;`"),
        ("def A { dag d = (A 1, 2; }", ";: expected `)`, found `;`"),
        ("def A :", ": expected a name, found the end of the file"),
        ("define A;", "define: expected a statement, found `define`"),
        ("foreach i = [1] def A;", "def: expected `in`, found `def`"),
        ("def é;", "é: expected `:`, `;`, `{` or a name, found `é`"),
        ("def A { string s = \"x; }", "\": this string does not end on its line"),
        (r#"defvar s = "a\qb";"#, r#"\q: the only escapes are \\, \', \", \t and \n"#),
        ("/* /* */", "/*: this comment has no `*/`"),
        ("defvar c = [{ x", "[{: this code block has no `}]`"),
        ("defvar n = 18446744073709551616;", "18446744073709551616: this number does not fit in 64 bits"),
        ("class list;", "list: `list` is a keyword, so it cannot be a name"),
    ]);
}

#[test]
fn names() {
    assert_errors(&[
        ("class Base; def A : Bsae;", "Bsae: no class is called `Bsae` [did you mean `Base`?]"),
        (
            "class A<int width> { int w = widht; }",
            "widht: no record or variable is called `widht` [did you mean `width`?]",
        ),
        ("def A { int size; let sise = 1; }", "sise = 1: this record has no field `sise` [did you mean `size`?]"),
        ("def A { int size; } defvar n = A.Size;", "Size: `A` has no field `Size` [did you mean `size`?]"),
        ("defvar n = !strconcta(1);", "!strconcta: no operator is called `!strconcta` [did you mean `strconcat`?]"),
        (
            r#"class C; def abc : C; defvar c = !cast<C>("abd");"#,
            r#"!cast<C>("abd"): no record is called `abd` [did you mean `abc`?]"#,
        ),
        ("multiclass M { def a; } def X : M;", "M: `M` is a multiclass, which only `defm` can use"),
        ("class C; defm X : C;", "C: `C` is a class, but a multiclass is needed here"),
        ("def A; def A;", "A: `A` is defined twice"),
        ("foreach i = 0...9 in def A;", "A: `A` is defined twice"),
        ("defvar a = 1; defvar a = 2;", "a: `a` is defined twice"),
        ("class A { int x; } class A;", "A: `A` is defined twice"),
        ("class A : A;", "A: `A` cannot inherit from itself"),
        ("class A; def X : A, A;", "A: `A` is already a superclass"),
        ("foreach i = [1] in class A;", "class: `class` cannot be inside `foreach`, `if` or `multiclass`"),
    ]);
}

#[test]
fn types_and_arguments() {
    assert_errors(&[
        (r#"class Unused { int x = "s"; }"#, r#""s": expected `int`, found `string`"#),
        (r#"defvar l = [1, "s"];"#, r#""s": expected `int`, found `string`"#),
        ("class A; class B; def b : B; def X { A a = b; }", "b: expected `A`, found `B`"),
        ("def X { bits<2> b = 0b101; }", "0b101: expected `bits<2>`, found `bits<3>`"),
        ("def X { bits<2> b = 4; }", "4: `4` does not fit the type `bits<2>`"),
        ("def X { bits<2> b; let b{2} = 1; }", "b{2} = 1: `b` is `bits<2>`, which has no bit 2"),
        ("def X { bits<2> b; let b{1, 1} = 0; }", "b{1, 1} = 0: bit 1 is set twice"),
        ("defvar n = !sub(1);", "!sub(1): `!sub` takes 2 operands, but has 1"),
        ("defvar n = !cast(1);", "!cast: `!cast` needs a type, as in `!cast<Type>(...)`"),
        ("defvar n = !foreach(1, [1], 1);", "1: expected the name of a new variable"),
        ("class A<int n>; def X : A;", "A: `A` needs an argument for `n`"),
        ("class A<int n>; def X : A<1, 2>;", "2: `A` takes at most 1 argument"),
        ("class A<int n>; def X : A<1, n = 2>;", "n: `n` is given twice"),
        ("class A<int m, int n>; def X : A<m = 1, 2>;", "2: an argument after a named one needs a name too"),
        ("class A; defset list<A> s = { def X; }", "X: `X` does not derive from `A`"),
    ]);
}

#[test]
fn evaluation() {
    assert_errors(&[
        ("defvar n = !div(1, 0);", "!div(1, 0): cannot divide 1 by 0"),
        ("defvar n = !shl(1, 64);", "!shl(1, 64): `!shl` needs a number from 0 to 63, but got `64`"),
        ("defvar n = !head([]<int>);", "!head([]<int>): `!head` needs a list that is not empty, but got `[]`"),
        ("def X { int n = !add([1][2], 1); }", "[1][2]: index 2 is outside a list of 1 element"),
        ("class F<int i> { int n = [1][i]; } defvar n = F<2>.n;", "[1][i]: index 2 is outside a list of 1 element"),
        ("defvar n = !cond(0: 1);", "!cond(0: 1): no condition of this `!cond` is true"),
        (
            "def a; def b; defvar d = !con((a), (b));",
            "!con((a), (b)): `!con` needs dags with the operator `a`, but got `(b)`",
        ),
        (r#"defvar s = !substr("é", 1);"#, r#"!substr("é", 1): `!substr` would cut a character in two"#),
        ("def X { int a; int b = !add(a, 1); }", "int b = !add(a, 1): `b` has no value: it needs `a`, which is unset"),
        ("def X { int a; int b = a; let a = b; }", "a = b: the value of `a` depends on itself"),
        (
            r#"class A<int n> { assert !lt(n, 2), n # " is big"; } def X : A<1>; def Y : A<2>;"#,
            "!lt(n, 2): assertion failed: 2 is big",
        ),
    ]);
}

#[test]
fn a_faulty_statement_hides_no_other_and_causes_no_other() {
    let evaluation = evaluate(
        "class Broken { int x = missing; }
def UsesBroken : Broken;
class ReadsBroken<Broken b> { int y = b.x; }
let x = 1 in {
def Typo { int x = 1 }
}
def UsesTypo { dag d = (Typo); }
foreach i = [1, 0, 2] in def Q#i { int q = !div(4, i); }
def Last;",
    );
    assert_eq!(
        messages(&evaluation),
        [
            "missing: no record or variable is called `missing`",
            "}: expected `;`, found `}`",
            "!div(4, i): cannot divide 4 by 0"
        ]
    );
    assert_eq!(summary(&evaluation), "Q1(q=4) Q2(q=2) Last");
}

#[test]
fn notes_lead_from_the_operator_to_the_defm() {
    let evaluation = evaluate("multiclass M<int n> {\n  def a { int x = !div(1, n); }\n}\ndefm X : M<0>;\n");
    let expected = "\
error: cannot divide 1 by 0
 --> test.td:2:19
  |
2 |   def a { int x = !div(1, n); }
  |                   ^^^^^^^^^^
  |
note: while defining `Xa`
 --> test.td:2:7
  |
2 |   def a { int x = !div(1, n); }
  |       ^
note: made by this `defm`
 --> test.td:4:6
  |
4 | defm X : M<0>;
  |      ^";
    assert_eq!(evaluation.render(Style::Plain), expected);
}
