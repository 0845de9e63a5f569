//! `dagsel verify`: proves the built-in rules, or those of files on top of them, and says what it could not prove.

use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::str::FromStr;
use std::time::Duration;

use dagsel::Style;
use dagsel_dsl::diagnostic::Diagnostic;
use dagsel_dsl::prove::{self, Instance, Verdict};
use dagsel_dsl::rules::Rule;
use dagsel_dsl::source::Sources;

use crate::arguments::{Arguments, Flag, Word};
use crate::compile::CompilerFlags;
use crate::failure::{self, Failure, Outcome};
use crate::files;

/// What each kind of verdict is called, in the order of the last line.
const KINDS: [&str; 4] = ["proved", "refuted", "timed out", "unspecified"];

/// An instance, and what became of it.
type Case<'a> = (&'a Instance<'a>, &'a Verdict);

pub fn run(mut arguments: Arguments) -> Outcome {
    let (mut flags, mut options) = (CompilerFlags::default(), prove::Options::default());
    let (mut names, mut lists_proved) = (Vec::new(), false);
    while let Some(word) = arguments.next()? {
        match word {
            Word::Path(path) => flags.add_rule_file(path)?,
            Word::Flag(flag) => match flag.name() {
                "rule" => names.push(arguments.value(&flag)?.to_string_lossy().into_owned()),
                "list" => lists_proved = true,
                "solver" => options.solver = arguments.value(&flag)?.into(),
                "effort" => options.effort = positive(&flag, &mut arguments)?,
                "timeout" => {
                    options.timeout = Duration::from_secs(positive::<NonZero<u64>>(&flag, &mut arguments)?.get())
                }
                _ => flags.apply(&flag, &mut arguments)?,
            },
        }
    }
    options.jobs = flags.options.threads.unwrap_or(options.jobs);

    let rules = std::mem::ManuallyDrop::new(flags.rules()?);
    let compiled = rules.compiled();
    let is_asked = |rule: &Rule| rule.origin.is_extra || flags.patterns.is_empty();
    let is_named = |rule: &Rule, name: &String| rule.origin.name.contains(name.as_str());
    let asked = compiled.target.rules.iter().filter(|rule| is_asked(rule));
    if let Some(name) = names.iter().find(|name| !asked.clone().any(|rule| is_named(rule, name))) {
        let error = Diagnostic::error(format!("no rule has `{name}` in its name"));
        return Err(Failure::Usage(failure::render(error.suggest(name, asked.map(|rule| &*rule.origin.name)))));
    }
    let is_wanted = |rule: &Rule| is_asked(rule) && (names.is_empty() || names.iter().any(|name| is_named(rule, name)));
    let instances = prove::instances(&compiled.target, is_wanted);
    let verdicts = verdicts(&instances, &options)?;

    let cases: Vec<Case> = instances.iter().zip(&verdicts).collect();
    files::print(report(&cases, &compiled.sources, lists_proved).as_bytes())?;
    if verdicts.iter().any(|verdict| matches!(verdict, Verdict::Refuted(_))) { Err(Failure::Reported) } else { Ok(()) }
}

fn positive<Number: FromStr>(flag: &Flag, arguments: &mut Arguments) -> Outcome<Number> {
    let value = arguments.value(flag)?;
    let wrong =
        || Failure::usage(format!("`-{}` takes a positive whole number, not `{}`", flag.name(), value.display()));
    value.to_str().and_then(|value| value.parse().ok()).ok_or_else(wrong)
}

/// Runs the prover, with a count of its progress if someone is watching.
fn verdicts(instances: &[Instance], options: &prove::Options) -> Outcome<Vec<Verdict>> {
    let is_watched = io::stderr().is_terminal();
    let show = |text: &str| {
        if is_watched {
            _ = write!(io::stderr(), "\r\x1b[K{text}");
        }
    };
    let verdicts = prove::verify(instances, options, |done| show(&format!("{done} of {}", instances.len())));
    show("");
    verdicts.map_err(|error| {
        let help = "install z3 (`apt install z3`, or `pip install z3-solver`), or give its path with `--solver`";
        Failure::Input(failure::render(Diagnostic::error(error.to_string()).help(help)))
    })
}

/// A line for each rule and verdict, then the refutations, and last the counts.
fn report(cases: &[Case], sources: &Sources, lists_proved: bool) -> String {
    let (mut lines, mut refutations) = (String::new(), String::new());
    for rule in cases.chunk_by(|(a, _), (b, _)| a.rule.origin.name == b.rule.origin.name) {
        for kind in KINDS {
            let alike: Vec<_> = rule.iter().copied().filter(|(_, verdict)| kind_of(verdict) == kind).collect();
            let Some(&(instance, verdict)) = alike.first() else { continue };
            let name = &instance.rule.origin.name;
            let types = if alike.len() < rule.len() { types(&alike) } else { String::new() };
            match verdict {
                Verdict::Proved if !lists_proved => {}
                Verdict::Proved | Verdict::TimedOut => lines += &format!("{kind:12}{name}{types}\n"),
                Verdict::Unspecified(reason) => lines += &format!("{kind:12}{name}{types}: {reason}\n"),
                Verdict::Refuted(found) => {
                    let error = Diagnostic::error(format!("`{name}` is refuted{}", self::types(&alike)));
                    let error = error.at(instance.rule.origin.span).label(found.failure.to_string());
                    let error = instance.rule.origin.explain(error).render(sources, Style::Plain);
                    refutations += &format!("{}\n{found}\n", error.trim_end());
                }
            }
        }
    }
    let count = |kind| cases.iter().filter(|(_, verdict)| kind_of(verdict) == kind).count();
    format!("{lines}{refutations}{}\n", KINDS.map(|kind| format!("{} {kind}", count(kind))).join(", "))
}

fn kind_of(verdict: &Verdict) -> &'static str {
    KINDS[match verdict {
        Verdict::Proved => 0,
        Verdict::Refuted(_) => 1,
        Verdict::TimedOut => 2,
        Verdict::Unspecified(_) => 3,
    }]
}

/// The types of some instances of one rule, as in ` for i32 and 5 more`.
fn types(cases: &[Case]) -> String {
    const MOST_SHOWN: usize = 4;
    let mut types: Vec<_> =
        cases.iter().map(|(instance, _)| instance.types()).filter(|types| !types.is_empty()).collect();
    types.dedup();
    match types.len() {
        0 => String::new(),
        1..=MOST_SHOWN => format!(" for {}", types.join("; ")),
        count => format!(" for {} and {} more", types[..MOST_SHOWN].join("; "), count - MOST_SHOWN),
    }
}
