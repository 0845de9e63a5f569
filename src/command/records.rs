//! `dagsel records`: evaluates TableGen, and prints what `llvm-tblgen --dump-json` does.

use dagsel_dsl::tablegen::{Loader, write_json};

use crate::arguments::{self, Arguments, Word};
use crate::failure::{self, Failure, Outcome};
use crate::files;

pub fn run(mut arguments: Arguments) -> Outcome {
    let (mut loader, mut input) = (Loader::new(), None);
    while let Some(word) = arguments.next()? {
        match word {
            Word::Path(path) => arguments::set_input(&mut input, path)?,
            Word::Flag(flag) if flag.name() == "I" => loader = loader.include_folder(arguments.value(&flag)?),
            Word::Flag(flag) => {
                loader = loader.include_folder(flag.0.strip_prefix("-I").ok_or_else(|| flag.unknown())?)
            }
        }
    }
    let input = input.ok_or_else(|| Failure::usage("`dagsel records` needs a .td file"))?;
    let loader = if input == *files::STREAM {
        loader.root_text(&files::name(&input), String::from_utf8_lossy(&files::read(&input)?).into_owned())
    } else {
        loader.root_file(input)
    };

    // The process ends with the dump, and freeing a large one takes time.
    let evaluation = std::mem::ManuallyDrop::new(loader.evaluate());
    let messages = evaluation.render(failure::style());
    if evaluation.has_errors() {
        return Err(Failure::Input(messages));
    }
    if !messages.is_empty() {
        failure::note(&messages);
    }
    write_json(&evaluation.records, &evaluation.sources, std::io::stdout().lock())
        .map_err(|error| Failure::io("write to standard output", &error))
}
