//! Checks any compiler that takes `llc`'s flags, on case files or on random kernels.

use std::error::Error;
use std::fs;
use std::mem::discriminant;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use dagsel_testkit::{
    Case, Executor, Failure, Gpu, Interpreter, Kernel, Level, Oracle, case_files, check, compile_with,
};
use lexopt::prelude::*;

const USAGE: &str = "\
usage: dagsel-testkit cases PATH... --compiler CMD [-O0] [--gpu]
       dagsel-testkit random --seeds A..B --compiler CMD [-O0] [--gpu] [--cache DIR] [--keep DIR] [--reduce]
       dagsel-testkit generate --seeds A..B [--cache DIR] [--keep DIR]

  --compiler CMD  a program that takes llc's flags, with any first arguments
  -O0             compile at -O0 in place of -O3
  --gpu           run on a GPU in place of the interpreter
  --seeds A..B    the kernels from A up to but not including B; a single number is one kernel
  --cache DIR     keep lli's answers in DIR
  --keep DIR      write case files to DIR: the failures of `random`, or all kernels of `generate`
  --reduce        shrink each failing kernel first (needs lli)

The exit status is 0 if all passed, 1 if not, and 2 if the run could not be made.";

/// Enough kernels for one run of `lli` that starting it costs little.
const BATCH: usize = 32;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

#[derive(Default)]
struct Options {
    paths: Vec<PathBuf>,
    compiler: Option<String>,
    is_unoptimised: bool,
    uses_gpu: bool,
    seeds: Range<u64>,
    oracle: Oracle,
    keep: Option<PathBuf>,
    reduces: bool,
}

/// A compiler and an executor, with a count of how they fared.
struct Checker {
    compiler: String,
    level: Level,
    executor: Box<dyn Executor>,
    passed: usize,
    failed: usize,
    /// Cases for a newer GPU, and kernels that `lli` could not run.
    skipped: usize,
}

fn main() -> ExitCode {
    match run() {
        Ok(all_passed) => ExitCode::from(u8::from(!all_passed)),
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn run() -> Result<bool> {
    let mut parser = lexopt::Parser::from_env();
    let command = parser.value().map_err(|_| USAGE)?.string()?;
    let options = read_options(parser)?;
    let has_seeds = !options.seeds.is_empty() && options.paths.is_empty();
    match command.as_str() {
        "cases" if !options.paths.is_empty() => Checker::new(&options)?.cases(&options.paths),
        "random" if has_seeds => Checker::new(&options)?.random(&options),
        "generate" if has_seeds => generate(&options),
        "-h" | "--help" => {
            println!("{USAGE}");
            Ok(true)
        }
        _ => Err(USAGE.into()),
    }
}

fn read_options(mut parser: lexopt::Parser) -> Result<Options> {
    let mut options = Options::default();
    while let Some(argument) = parser.next()? {
        match argument {
            Long("compiler") => options.compiler = Some(parser.value()?.string()?),
            Short('O') => {
                options.is_unoptimised = match parser.value()?.to_str() {
                    Some(level @ ("0" | "3")) => level == "0",
                    _ => return Err("the level is -O0 or -O3".into()),
                }
            }
            Long("gpu") => options.uses_gpu = true,
            Long("seeds") => options.seeds = parser.value()?.parse_with(read_seeds)?,
            Long("cache") => options.oracle.cache = Some(parser.value()?.into()),
            Long("keep") => options.keep = Some(parser.value()?.into()),
            Long("reduce") => options.reduces = true,
            Value(path) => options.paths.push(path.into()),
            _ => return Err(argument.unexpected().into()),
        }
    }
    Ok(options)
}

fn read_seeds(text: &str) -> std::result::Result<Range<u64>, std::num::ParseIntError> {
    match text.split_once("..") {
        Some((first, end)) => Ok(first.parse()?..end.parse()?),
        None => text.parse().map(|seed: u64| seed..seed.saturating_add(1)),
    }
}

/// Each kernel with its case, or with the reason why it has no answer.
fn random_cases(options: &Options) -> impl Iterator<Item = (Kernel, std::result::Result<Case, String>)> {
    options.seeds.clone().step_by(BATCH).flat_map(|first| {
        let kernels: Vec<Kernel> = (first..options.seeds.end).take(BATCH).map(Kernel::generate).collect();
        let answers = options.oracle.answers(&kernels);
        kernels.into_iter().zip(answers).map(|(kernel, answer)| {
            let case = answer.map(|answer| kernel.case(&answer));
            (kernel, case)
        })
    })
}

fn keep(folder: Option<&Path>, kernel: &Kernel, case: &Case) -> Result {
    let Some(folder) = folder else { return Ok(()) };
    let file = folder.join(format!("seed-{}.ll", kernel.seed()));
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(&file, &case.source));
    written.map_err(|error| format!("{}: {error}", file.display()).into())
}

fn generate(options: &Options) -> Result<bool> {
    let mut answered = 0;
    for (kernel, case) in random_cases(options) {
        match case {
            Ok(case) => {
                keep(options.keep.as_deref(), &kernel, &case)?;
                answered += 1;
            }
            Err(reason) => println!("seed {}: no answer: {reason}", kernel.seed()),
        }
    }
    println!("{answered} of {} kernels have an answer", options.seeds.end - options.seeds.start);
    Ok(answered > 0)
}

impl Checker {
    fn new(options: &Options) -> Result<Checker> {
        let compiler = options.compiler.clone().ok_or("--compiler is missing")?;
        let level = if options.is_unoptimised { Level::O0 } else { Level::O3 };
        let executor: Box<dyn Executor> =
            if options.uses_gpu { Box::new(Gpu::open()?) } else { Box::new(Interpreter::default()) };
        Ok(Checker { compiler, level, executor, passed: 0, failed: 0, skipped: 0 })
    }

    fn failure(&mut self, case: &Case) -> Option<Failure> {
        check(case, self.level, |request| compile_with(&self.compiler, request), &mut *self.executor).err()
    }

    fn count(&mut self, case: &Case) -> Option<Failure> {
        if !self.executor.supports(&case.cpu) {
            self.skipped += 1;
            return None;
        }
        let failure = self.failure(case);
        *(if failure.is_some() { &mut self.failed } else { &mut self.passed }) += 1;
        failure
    }

    fn summarise(&self) -> Result<bool> {
        println!("{} passed, {} failed, {} skipped", self.passed, self.failed, self.skipped);
        if self.passed + self.failed == 0 { Err("nothing was checked".into()) } else { Ok(self.failed == 0) }
    }

    fn cases(mut self, paths: &[PathBuf]) -> Result<bool> {
        for path in paths {
            for file in case_files(path).map_err(|error| format!("{}: {error}", path.display()))? {
                if let Some(failure) = self.count(&Case::read(&file)?) {
                    println!("{}: {failure}", file.display());
                }
            }
        }
        self.summarise()
    }

    fn random(mut self, options: &Options) -> Result<bool> {
        for (kernel, case) in random_cases(options) {
            match case {
                Ok(case) => self.count(&case).map_or(Ok(()), |failure| self.report(kernel, case, failure, options))?,
                Err(reason) => {
                    println!("seed {}: no answer: {reason}", kernel.seed());
                    self.skipped += 1;
                }
            }
        }
        self.summarise()
    }

    fn report(&mut self, mut kernel: Kernel, mut case: Case, mut failure: Failure, options: &Options) -> Result {
        if options.reduces {
            kernel = kernel.reduce(|candidate| {
                let answer = Oracle::default().answers(std::slice::from_ref(candidate)).remove(0);
                let Ok(smaller) = answer.map(|answer| candidate.case(&answer)) else { return false };
                let found = self.failure(&smaller).filter(|found| discriminant(found) == discriminant(&failure));
                found.map(|found| (case, failure) = (smaller, found)).is_some()
            });
        }
        let place = kernel
            .first_wrong_value(&failure)
            .map_or(String::new(), |value| format!("; first wrong value, in {value}"));
        println!("seed {}: {failure}{place}", kernel.seed());
        keep(options.keep.as_deref(), &kernel, &case)
    }
}
