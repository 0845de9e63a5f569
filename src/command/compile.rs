//! `dagsel FILE`: compiles one module.

use std::io::IsTerminal;
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::time::Duration;

use dagsel::tools::DagDump;
use dagsel::{Compiler, Observer, Options, RuleFile, Rules, Snapshot, Stage, Timings};

use crate::arguments::{self, Arguments, Flag, Word};
use crate::failure::{self, Failure, Outcome};
use crate::files;

/// The flags that say how to compile, for every subcommand that does.
#[derive(Default)]
pub struct CompilerFlags {
    pub options: Options,
    pub patterns: Vec<RuleFile>,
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

    /// Adds the rules of a file, or of standard input.
    pub fn add_rule_file(&mut self, path: PathBuf) -> Outcome {
        self.patterns.push(if path == *files::STREAM {
            let text = String::from_utf8_lossy(&files::read(&path)?).into_owned();
            RuleFile::Text { name: files::name(&path), text }
        } else {
            RuleFile::Path(path)
        });
        Ok(())
    }

    /// Loads the target's rules and those of `--patterns`, and prints any warnings.
    pub fn rules(&self) -> Outcome<Rules> {
        let rules = Rules::load(self.options.architecture, self.patterns.iter().cloned())?;
        let warnings = rules.warnings(failure::style());
        if !warnings.is_empty() {
            failure::note(&warnings);
        }
        Ok(rules)
    }

    /// The same, unless the built-in tables will do. They are never freed, since the process ends with their work.
    pub fn added_rules(&self) -> Outcome<Option<&'static Rules>> {
        self.options.check().map_err(Failure::usage)?;
        (!self.patterns.is_empty()).then(|| Ok(&*Box::leak(Box::new(self.rules()?)))).transpose()
    }

    /// The compiler is never freed either.
    pub fn compiler(self) -> Outcome<ManuallyDrop<Compiler<'static>>> {
        let rules = self.added_rules()?;
        Ok(ManuallyDrop::new(compiler_with(self.options, rules)))
    }
}

pub fn compiler_with(options: Options, rules: Option<&Rules>) -> Compiler<'_> {
    match rules {
        Some(rules) => Compiler::with_rules(options, rules),
        None => Compiler::new(options),
    }
}

/// What `--time-passes` and `--dump-dag` ask for.
#[derive(Default)]
struct Observers {
    timings: Option<Timings>,
    dump: Option<DagDump>,
}

impl Observer for Observers {
    fn timed(&self, stage: Stage, elapsed: Duration) {
        self.timings.iter().for_each(|timings| timings.timed(stage, elapsed));
    }

    fn inspect(&self, snapshot: Snapshot<'_, '_>) {
        if let Some(dump) = &self.dump {
            dump.inspect(snapshot);
        }
    }
}

pub fn run(mut arguments: Arguments) -> Outcome {
    let mut flags = CompilerFlags::default();
    let (mut input, mut output, mut observers) = (None, None, Observers::default());
    while let Some(word) = arguments.next()? {
        match word {
            Word::Path(path) => arguments::set_input(&mut input, path)?,
            Word::Flag(flag) => match flag.name() {
                "o" => output = Some(PathBuf::from(arguments.value(&flag)?)),
                "time-passes" => observers.timings = Some(Timings::default()),
                "dump-dag" => observers.dump = Some(DagDump::new(arguments.value(&flag)?)),
                _ => flags.apply(&flag, &mut arguments)?,
            },
        }
    }
    let piped = || (!std::io::stdin().is_terminal()).then(|| PathBuf::from(files::STREAM));
    let input = input.or_else(piped).ok_or_else(|| Failure::usage("there is no input file"))?;
    let output = output.unwrap_or_else(|| default_output(&input));

    let compiler = flags.compiler()?;
    let (name, ir) = (files::name(&input), files::map(&input)?);
    let is_observed = observers.timings.is_some() || observers.dump.is_some();
    let assembly = ManuallyDrop::new(compiler.compile_to_pieces(&name, ir, is_observed.then_some(&observers))?);
    if let Some(Err((path, error))) = observers.dump.map(DagDump::finish) {
        return Err(Failure::io(format_args!("write {}", path.display()), &error));
    }
    files::write(&output, &assembly)?;
    if let Some(timings) = observers.timings {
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
