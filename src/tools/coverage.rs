//! Counts the firings of each rule over any number of modules.

use std::collections::BTreeMap;
use std::fmt;

use super::notation::kind_name;
use super::tracing::{Traced, trace};
use crate::{Compiler, Error, OptionError, Options};

/// How often each rule has fired. It is displayed as a report.
#[derive(Clone, Debug, Default)]
pub struct Coverage<'r> {
    /// By kind, file, line and name. The rules that the fragments of one record make count as one.
    counts: BTreeMap<(&'static str, &'r str, u32, &'r str), u64>,
}

/// One rule of a [`Coverage`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleCount<'r> {
    /// `combine`, `legalise`, `operand` or `pattern`.
    pub kind: &'static str,
    /// The rule's name.
    pub name: &'r str,
    /// The file that defines it.
    pub file: &'r str,
    /// Its line there.
    pub line: u32,
    /// How often it has fired.
    pub firings: u64,
}

impl<'r> Coverage<'r> {
    /// Compiles a module and counts what fires, even if it then fails. A module whose comments say
    /// `; expect error:` may fail.
    pub fn add(&mut self, compiler: &Compiler<'r>, name: &str, ir: &[u8]) -> Result<(), Error> {
        let fired = |function: &Traced| function.trace.firings.iter().map(|firing| firing.rule).collect();
        let (functions, error): (Vec<Vec<u32>>, _) = trace(compiler, name, ir, &[], fired);
        let tables = compiler.tables;
        let mut counts = vec![0; tables.rules.len()];
        functions.iter().flatten().for_each(|&rule| counts[rule as usize] += 1);
        for (rule, count) in tables.rules.iter().zip(counts) {
            let key = (kind_name(rule.kind), tables.string(rule.file), rule.line, tables.string(rule.name));
            *self.counts.entry(key).or_default() += count;
        }
        error.filter(|_| headers(ir, "expect error").next().is_none()).map_or(Ok(()), Err)
    }

    /// Every rule, by kind and then by place.
    pub fn rules(&self) -> impl Iterator<Item = RuleCount<'r>> {
        self.counts.iter().map(|(&(kind, file, line, name), &firings)| RuleCount { kind, name, file, line, firings })
    }
}

impl fmt::Display for RuleCount<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:<9} {} ({}:{})", self.kind, self.name, self.file, self.line)
    }
}

impl fmt::Display for Coverage<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules: Vec<_> = self.rules().collect();
        let (mut fired, idle): (Vec<RuleCount>, Vec<_>) = rules.iter().partition(|rule| rule.firings > 0);
        fired.sort_by_key(|rule| std::cmp::Reverse(rule.firings));
        fired.iter().try_for_each(|rule| writeln!(out, "{:>9}  {rule}", rule.firings))?;
        idle.iter().try_for_each(|rule| writeln!(out, "{:>9}  {rule}", "never"))?;
        writeln!(out)?;
        rules.chunk_by(|a, b| a.kind == b.kind).try_for_each(|rules| {
            let fired = rules.iter().filter(|rule| rule.firings > 0).count();
            writeln!(out, "{:<9} {fired} of {} fired", rules[0].kind, rules.len())
        })
    }
}

/// `options`, changed by what a module's comments ask for: `; flags: ...`, and the `cpu=` of `; launch: ...`.
pub fn options_for(ir: &[u8], options: &Options) -> Result<Options, OptionError> {
    let words = |key| headers(ir, key).flat_map(str::split_whitespace);
    let cpus = words("launch").filter_map(|word| word.strip_prefix("cpu=")).flat_map(|cpu| ["-mcpu", cpu]);
    let (mut options, mut flags) = (options.clone(), cpus.chain(words("flags")));
    while let Some(flag) = flags.next() {
        options.apply_flag(flag, || flags.next().map(str::to_owned))?;
    }
    Ok(options)
}

/// What follows `; key:` in the comments that a module starts with.
fn headers<'a>(ir: &'a [u8], key: &'a str) -> impl Iterator<Item = &'a str> {
    let text = ir.utf8_chunks().next().map_or("", |chunk| chunk.valid()).trim_start_matches('\u{feff}');
    let comments = text.lines().map(str::trim).filter(|line| !line.is_empty()).map_while(|line| line.strip_prefix(';'));
    comments.filter_map(move |comment| comment.trim_start().strip_prefix(key)?.strip_prefix(':'))
}
