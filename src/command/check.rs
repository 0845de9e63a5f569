//! `dagsel check`: reports every fault in the built-in rules, or in files on top of them.

use dagsel_dsl::diagnostic::{Severity, counted};

use crate::arguments::{Arguments, Word};
use crate::compile::CompilerFlags;
use crate::failure::Outcome;
use crate::files;

pub fn run(mut arguments: Arguments) -> Outcome {
    let mut flags = CompilerFlags::default();
    while let Some(word) = arguments.next()? {
        match word {
            Word::Path(path) => flags.add_rule_file(path)?,
            Word::Flag(flag) => flags.apply(&flag, &mut arguments)?,
        }
    }
    let rules = std::mem::ManuallyDrop::new(flags.rules()?);
    let compiled = rules.compiled();
    let asked = compiled.target.rules.iter().filter(|rule| rule.origin.is_extra || flags.patterns.is_empty());
    let warnings = compiled.diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Warning);
    let summary = format!("{}, no errors, {}\n", counted(asked.count(), "rule"), counted(warnings.count(), "warning"));
    files::print(summary.as_bytes())
}
