//! `dagsel coverage`: how often each rule fires on some modules, and which never do.

use dagsel::tools::{Coverage, options_for};

use crate::arguments::{Arguments, Word};
use crate::compile::{CompilerFlags, compiler_with};
use crate::failure::{self, Failure, Outcome};
use crate::files;

/// A module that does not compile still counts as far as it got, and its error follows the report.
pub fn run(mut arguments: Arguments) -> Outcome {
    let (mut flags, mut inputs) = (CompilerFlags::default(), Vec::new());
    while let Some(word) = arguments.next()? {
        match word {
            Word::Path(path) => inputs.push(path),
            Word::Flag(flag) => flags.apply(&flag, &mut arguments)?,
        }
    }
    if inputs.is_empty() {
        return Err(Failure::usage("`dagsel coverage` needs some input files"));
    }
    let rules = flags.added_rules()?;
    let (mut coverage, mut errors) = (Coverage::default(), Vec::new());
    for input in inputs {
        let (name, ir) = (files::name(&input), files::read(&input)?);
        match options_for(&ir, &flags.options) {
            Ok(options) => {
                let outcome = coverage.add(&compiler_with(options, rules), &name, &ir);
                errors.extend(outcome.err().map(|error| error.render(failure::style())));
            }
            Err(error) => errors.push(format!("error: {name}: {error}")),
        }
    }
    files::print(coverage.to_string().as_bytes())?;
    if errors.is_empty() { Ok(()) } else { Err(Failure::Input(errors.join("\n\n"))) }
}
