//! TableGen through its public interface: the values that programs give, and the messages for those that give none.

mod errors;
mod files;
#[cfg(feature = "json")]
mod json;
mod limits;
mod spans;
mod statements;
mod values;

use dagsel_dsl::diagnostic::Style;
use dagsel_dsl::tablegen::{Evaluation, Loader};

fn evaluate(text: &str) -> Evaluation {
    Loader::new().root_text("test.td", text.to_owned()).evaluate()
}

/// Evaluates a program that must have no errors.
#[track_caller]
fn accepted(text: &str) -> Evaluation {
    let evaluation = evaluate(text);
    assert!(!evaluation.has_errors(), "{}", evaluation.render(Style::Plain));
    evaluation
}

/// Each named record as `Name(field=value, ...)`, in order.
fn summary(evaluation: &Evaluation) -> String {
    let records = evaluation.records.iter().filter(|record| !record.is_anonymous()).map(|record| {
        let fields: Vec<_> = record.fields().map(|(name, value)| format!("{name}={value}")).collect();
        if fields.is_empty() { record.to_string() } else { format!("{record}({})", fields.join(", ")) }
    });
    records.collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_defines(text: &str, expected: &str) {
    assert_eq!(summary(&accepted(text)), expected);
}

/// Each diagnostic as `text under it: message`, with its help in brackets.
fn messages(evaluation: &Evaluation) -> Vec<String> {
    let describe = |diagnostic: &dagsel_dsl::diagnostic::Diagnostic| {
        let text = evaluation.sources.snippet(diagnostic.span.unwrap_or_default());
        let help = diagnostic.help.as_ref().map_or(String::new(), |help| format!(" [{help}]"));
        format!("{text}: {}{help}", diagnostic.message)
    };
    evaluation.diagnostics.iter().map(describe).collect()
}

/// Checks that each program has exactly one diagnostic, and lists all that do not.
#[track_caller]
fn assert_errors(cases: &[(&str, &str)]) {
    let outcomes = cases.iter().map(|&(text, expected)| (text, expected, messages(&evaluate(text))));
    let wrong: Vec<_> = outcomes.filter(|(_, expected, found)| found != &[*expected]).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}
