//! `dagsel FILE`: compiles one module.

use std::io::IsTerminal;
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

use dagsel::{Compiler, Options, RuleFile, Rules, Timings};

use crate::arguments::{self, Arguments, Flag, Word};
use crate::failure::{self, Failure, Outcome};
use crate::files;

/// The flags that say how to compile, for every subcommand that does.
#[derive(Default)]
pub struct CompilerFlags {
    options: Options,
    patterns: Vec<RuleFile>,
}

impl CompilerFlags {
    /// Applies a flag that the subcommand does not know itself.
    pub fn apply(&mut self, flag: &Flag, arguments: &mut Arguments) -> Outcome {
        match flag.name() {
            "patterns" => self.patterns.push(RuleFile::Path(arguments.value(flag)?.into())),
            "libdevice" => self.options.libdevice = Some(arguments.value(flag)?.into()),
            _ => {
                let next_word = || arguments.next_value().map(|word| word.to_string_lossy().into_owned());
                self.options.apply_flag(&flag.0, next_word).map_err(Failure::usage)?;
            }
        }
        Ok(())
    }

    /// The compiler and its rules are never freed, since the process ends with their work.
    pub fn compiler(self) -> Outcome<ManuallyDrop<Compiler<'static>>> {
        Ok(ManuallyDrop::new(if self.patterns.is_empty() {
            Compiler::new(self.options)
        } else {
            Compiler::with_rules(self.options, Box::leak(Box::new(Rules::load(self.patterns)?)))
        }))
    }
}

pub fn run(mut arguments: Arguments) -> Outcome {
    let mut flags = CompilerFlags::default();
    let (mut input, mut output, mut timings) = (None, None, None);
    while let Some(word) = arguments.next()? {
        match word {
            Word::Path(path) => arguments::set_input(&mut input, path)?,
            Word::Flag(flag) => match flag.name() {
                "o" => output = Some(PathBuf::from(arguments.value(&flag)?)),
                "time-passes" => timings = Some(Timings::default()),
                _ => flags.apply(&flag, &mut arguments)?,
            },
        }
    }
    let piped = || (!std::io::stdin().is_terminal()).then(|| PathBuf::from(files::STREAM));
    let input = input.or_else(piped).ok_or_else(|| Failure::usage("there is no input file"))?;
    let output = output.unwrap_or_else(|| default_output(&input));

    let compiler = flags.compiler()?;
    let (name, ir) = (files::name(&input), files::read(&input)?.leak());
    let ptx = match &timings {
        Some(timings) => compiler.compile_observed(&name, ir, timings)?,
        None => compiler.compile(&name, ir)?,
    };
    files::write(&output, ptx.leak().as_bytes())?;
    if let Some(timings) = timings {
        failure::note(&timings.to_string());
    }
    Ok(())
}

/// As in `llc`, `kernel.ll` gives `kernel.s`, and standard input gives standard output.
fn default_output(input: &Path) -> PathBuf {
    if input == files::STREAM {
        input.to_owned()
    } else if input.extension().is_some_and(|extension| extension == "ll" || extension == "bc") {
        input.with_extension("s")
    } else {
        input.with_added_extension("s")
    }
}
