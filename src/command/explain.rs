//! `dagsel explain`: which rules made each instruction, or where one rule stopped matching.

use dagsel::tools::{self, Explanation, WhyNot};

use crate::arguments::{self, Arguments, Word};
use crate::compile::CompilerFlags;
use crate::failure::{Failure, Outcome};
use crate::files;

pub fn run(mut arguments: Arguments) -> Outcome {
    let (mut flags, mut input, mut rule) = (CompilerFlags::default(), None, None);
    while let Some(word) = arguments.next()? {
        match word {
            Word::Path(path) => arguments::set_input(&mut input, path)?,
            Word::Flag(flag) if flag.name() == "why-not" => rule = Some(arguments.value(&flag)?),
            Word::Flag(flag) => flags.apply(&flag, &mut arguments)?,
        }
    }
    let input = input.ok_or_else(|| Failure::usage("`dagsel explain` needs an input file"))?;
    let (name, ir) = (files::name(&input), files::read(&input)?);
    let Explanation { text, error } = match rule {
        None => tools::explain(&*flags.compiler()?, &name, &ir),
        Some(rule) => {
            let question = WhyNot::new(flags.rules()?, &rule.to_string_lossy()).map_err(Failure::usage)?;
            question.answer(flags.options, &name, &ir)
        }
    };
    files::print(text.as_bytes())?;
    error.map_or(Ok(()), |error| Err(error.into()))
}
