//! Records, dags and strings remember where they were written.

use crate::accepted;

/// The text under the dag in `X.d`, under its operator, and under each argument.
fn dag_texts(text: &str) -> Vec<String> {
    let evaluation = accepted(text);
    let dag = evaluation.records.get("X").unwrap().dag("d").unwrap();
    let spans = [dag.span(), dag.operator().span].into_iter().chain(dag.arguments().map(|argument| argument.span));
    spans.map(|span| evaluation.sources.snippet(span).to_owned()).collect()
}

#[test]
fn a_dag_keeps_its_spans_through_template_arguments() {
    let text =
        "def op; class A<dag p> { dag d = p; } foreach t = [op] in def X : A<(op t:$x /* why */ , $y , (op /**/ 1) )>;";
    assert_eq!(dag_texts(text)[1..], ["op", "t:$x", "$y", "(op /**/ 1)"]);
}

#[test]
fn arguments_keep_their_spans_through_operators() {
    let joined = dag_texts("def op; def X { dag d = !con((op 1:$a), !foreach(x, (op 2:$b), x)); }");
    assert_eq!(joined[2..], ["1:$a", "2:$b"]);
    let built = dag_texts(r#"def op; def X { dag d = !dag(op, [(op 1), ?], ["a", "b"]); }"#);
    assert_eq!(built[2..], ["(op 1)", r#""b""#]);
}

#[test]
fn records_know_their_def_their_defms_and_their_lets() {
    let evaluation = accepted(
        r#"multiclass Inner<string t> { def c { string s = t; int n = 1; } }
           multiclass Outer { defm b : Inner<"text">; }
           let n = 2 in defm a : Outer;"#,
    );
    let (record, text) = (evaluation.records.get("abc").unwrap(), |span| evaluation.sources.snippet(span));
    assert_eq!(text(record.span()), "c");
    assert_eq!(record.defm_spans().iter().copied().map(text).collect::<Vec<_>>(), ["b", "a"]);
    assert_eq!(record.field_span("n").map(text), Some("n = 2"));
    let Some(dagsel_dsl::tablegen::Value::String(string)) = record.field("s") else { panic!("`s` is a string") };
    assert_eq!(text(string.span), r#""text""#);
}
