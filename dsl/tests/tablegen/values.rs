//! Literals, conversions and operators.

use crate::accepted;

const CONTEXT: &str = "
    class Shape<int n> { int sides = n; }
    class Round;
    def tri : Shape<3>; def quad : Shape<4>; def r10 : Round; def r2 : Round; def op;
    defvar primes = [2, 3, 5, 7];
";

/// Checks each `type, expression, value`.
#[track_caller]
fn assert_values(cases: &[(&str, &str, &str)]) {
    let value = |ty: &str, expression: &str| {
        let evaluation = accepted(&format!("{CONTEXT} def Result {{ {ty} value = {expression}; }}"));
        evaluation.records.get("Result").unwrap().field("value").unwrap().to_string()
    };
    let outcomes = cases.iter().map(|&(ty, expression, expected)| (expression, expected, value(ty, expression)));
    let wrong: Vec<_> = outcomes.filter(|(_, expected, found)| found != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn literals_and_conversions() {
    assert_values(&[
        ("int", "0xffffffffffffffff", "-1"),
        ("int", "-9223372036854775808", "-9223372036854775808"),
        ("int", "+7", "7"),
        ("int", "0b101", "5"),
        ("bit", "true", "1"),
        ("bit", "{0}", "0"),
        ("bits<3>", "-2", "{ 1, 1, 0 }"),
        ("bits<2>", "?", "{ ?, ? }"),
        ("bits<5>", "{0b10, ?, 6{2-1}}", "{ 1, 0, ?, 1, 1 }"),
        ("bits<3>", "6{0...2}", "{ 0, 1, 1 }"),
        ("list<bits<2>>", "[1, 2,]", "[{ 0, 1 }, { 1, 0 }]"),
        ("list<int>", "[]<int>", "[]"),
        ("list<Shape>", "[tri, ?]", "[tri, ?]"),
        ("string", r#""a\t" "\"b""#, "\"a\t\"b\""),
        ("code", "[{ // \"x\" }]", "\" // \"x\" \""),
        ("dag", "(op:$o 1:$a, $b, [{c}], (op))", "(op:$o 1:$a, ?:$b, [{c}], (op))"),
    ]);
}

#[test]
fn pasting() {
    assert_values(&[
        ("string", r#""n" # 1 # 0b11 # tri # unknown #"#, r#""n13triunknown""#),
        ("string", r#"tri # "_" # primes"#, r#""tri_primes""#),
        ("list<int>", "[1] # primes # []", "[1, 2, 3, 5, 7]"),
    ]);
}

#[test]
fn numbers() {
    assert_values(&[
        ("list<int>", "[!add(1, 2, 3), !sub(1, 2), !mul(2, 3, 4), !div(-7, 2)]", "[6, -1, 24, -3]"),
        ("list<int>", "[!and(6, 3), !or(6, 3), !xor(6, 3), !not(6), !not(0)]", "[2, 7, 5, 0, 1]"),
        ("list<int>", "[!shl(3, 2), !sra(-8, 1), !srl(-8, 60), !logtwo(9)]", "[12, -4, 15, 3]"),
        ("int", "!add(0x7fffffffffffffff, 1)", "-9223372036854775808"),
        (
            "list<bit>",
            r#"[!eq(3, 0b11), !ne(tri, quad), !lt("a", "b"), !le(2, 1), !gt(2, 1), !ge(1, 1)]"#,
            "[1, 1, 1, 0, 1, 1]",
        ),
    ]);
}

#[test]
fn branches_that_are_not_taken_cannot_fail() {
    assert_values(&[
        ("int", "!if(!empty(primes), !div(1, 0), 5)", "5"),
        ("int", "!cond(false: !head([]<int>), 2: 6, true: primes[9])", "6"),
        ("int", "!and(0, !div(1, 0))", "0"),
        ("list<int>", "!foreach(n, [0, 2], !if(n, !div(8, n), -1))", "[-1, 4]"),
    ]);
}

#[test]
fn strings() {
    assert_values(&[
        ("string", r#"!strconcat("a", "b", "c")"#, r#""abc""#),
        ("string", r#"!interleave(primes, ", ")"#, r#""2, 3, 5, 7""#),
        ("string", r#"!subst("an", "o", "banana")"#, r#""booa""#),
        ("list<string>", r#"[!substr("abcd", 1), !substr("abcd", 1, 2), !substr("ab", 2, 9)]"#, r#"["bcd", "bc", ""]"#),
        ("list<int>", r#"[!find("abab", "b"), !find("abab", "b", 2), !find("a", "z"), !size("abc")]"#, "[1, 3, -1, 3]"),
        ("list<string>", r#"[!toupper("aB"), !tolower("aB"), !cast<string>(-4)]"#, r#"["AB", "ab", "-4"]"#),
        ("list<bit>", r#"[!match("r12", "^r[[:digit:]]+$"), !match("r", "x|y")]"#, "[1, 0]"),
        ("string", "!repr([tri])", r#""[tri]""#),
        ("string", "!repr(tri)", "\"tri {\t// Shape\n  int sides = 3;\n}\n\""),
    ]);
}

#[test]
fn lists() {
    assert_values(&[
        ("list<int>", "primes[3...2, 0, 1-2]", "[7, 5, 2, 3, 5]"),
        ("list<int>", "primes[!sub(2, 1),]", "[3]"),
        ("list<int>", "primes[!range(2)]", "[2, 3]"),
        ("list<int>", "[primes[2], !head(primes), !size(primes), !empty(primes)]", "[5, 2, 4, 0]"),
        ("list<int>", "!listconcat(!tail(primes), !listsplat(1, 2))", "[3, 5, 7, 1, 1]"),
        ("list<int>", "!listremove(primes, [3, 4])", "[2, 5, 7]"),
        ("list<int>", "!listflatten([[1], [], [2, 3]]) # !listflatten([4])", "[1, 2, 3, 4]"),
        (
            "list<list<int>>",
            "[!range(2), !range(2, 4), !range(5, 0, -2), !range(3, 1), !range([tri])]",
            "[[0, 1], [2, 3], [5, 3, 1], [], [0]]",
        ),
        ("list<int>", "!foreach(shape, [tri, quad], shape.sides)", "[3, 4]"),
        ("list<list<int>>", "!foreach(x, [1, 2], !foreach(x, [x, 5], !mul(x, 2)))", "[[2, 10], [4, 10]]"),
        ("list<int>", "!filter(n, primes, !gt(n, 3))", "[5, 7]"),
        ("list<int>", "!foldl([]<int>, primes, reversed, n, [n] # reversed)", "[7, 5, 3, 2]"),
    ]);
}

#[test]
fn dags() {
    assert_values(&[
        ("dag", "!con((op 1:$a), (?), (op:$o 2))", "(op:$o 1:$a, 2)"),
        ("dag", r#"!dag(op, [1, 2], ["a", ?])"#, "(op 1:$a, 2)"),
        ("dag", r#"!dag(op, ?, ["a"])"#, "(op ?:$a)"),
        ("dag", "!foreach(x, (tri op:$a, (op tri)), !subst(tri, quad, x))", "(quad op:$a, (op quad))"),
        ("Shape", "!getdagop<Shape>((tri 1))", "tri"),
        (
            "list<int>",
            r#"[!getdagarg<int>((op 1, 2:$b), "b"), !getdagarg<int>((op "s"), 0), !size((op 1))]"#,
            "[2, ?, 1]",
        ),
        (
            "list<string>",
            "[!getdagname((op $a), 0), !getdagname((op 1), 0), !getdagopname((op:$o))]",
            r#"["a", ?, "o"]"#,
        ),
        ("dag", r#"!setdagname(!setdagarg((op 1:$a), "a", tri), 0, "b")"#, "(op tri:$b)"),
        ("dag", r#"!setdagopname(!setdagop((op 1), tri), "t")"#, "(tri:$t 1)"),
    ]);
}

#[test]
fn records() {
    assert_values(&[
        ("int", r#"!cast<Shape>("qu" # "ad").sides"#, "4"),
        ("int", "Shape<n = 9>.sides", "9"),
        ("list<int>", "[!isa<Shape>(tri), !isa<Round>(tri), !isa<int>(1), !isa<string>(1)]", "[1, 0, 1, 0]"),
        ("list<int>", r#"[!exists<Shape>("tri"), !exists<Round>("tri"), !exists<Shape>("none")]"#, "[1, 0, 0]"),
        ("list<int>", "[!initialized(?), !initialized(0)]", "[0, 1]"),
        ("list<Round>", "!instances<Round>()", "[r2, r10]"),
        ("list<Shape>", r#"!instances<Shape>("^q")"#, "[quad]"),
    ]);
}
