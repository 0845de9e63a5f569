//! The operators on strings.

use std::fmt::{self, Write};

use regex_lite::{Regex, RegexBuilder};

use super::Evaluator;
use crate::tablegen::fault::{Fault, Result, check_limit};
use crate::tablegen::limits;
use crate::tablegen::print::{Printed, PrintedRecord};
use crate::tablegen::records::Records;
use crate::tablegen::symbol::Symbol;
use crate::tablegen::term::{Call, Term};

/// The bytes that count as one step of work.
const BYTES_PER_STEP: usize = 16;

/// A string being built, which refuses to grow once it is over the limit.
struct Builder<'a>(&'a mut String);

impl Write for Builder<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.push_str(text);
        if self.0.len() <= limits::STRING_BYTES { Ok(()) } else { Err(fmt::Error) }
    }
}

fn is_code(term: &Term) -> bool {
    matches!(term, Term::String { is_code: true, .. })
}

/// Whether `!cast<string>` takes a value.
fn has_text(value: &Term) -> bool {
    matches!(value, Term::String { .. } | Term::Record(_)) || value.as_int().is_some()
}

fn write_text(records: &Records, value: &Term, out: &mut Builder<'_>) -> fmt::Result {
    match value {
        Term::String { text, .. } => out.write_str(&records.symbols[*text]),
        Term::Record(record) => out.write_str(records.record(*record).name()),
        _ => value.as_int().map_or(Ok(()), |int| write!(out, "{int}")),
    }
}

/// A key that sorts `r2` before `r10`: of two runs of digits, the longer is the greater.
fn natural_order(name: &str) -> impl Iterator<Item = (u8, usize, &[u8])> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { b'0' } else { run[0] }, run.len(), run))
}

impl Evaluator {
    pub(super) fn symbol(&self, call: Call, operand: &Term) -> Result<Symbol> {
        if let Term::String { text, .. } = operand { Ok(*text) } else { Err(self.wrong(call, operand, "a string")) }
    }

    pub(super) fn string(&self, call: Call, operand: &Term) -> Result<&str> {
        self.symbol(call, operand).map(|symbol| self.text(symbol))
    }

    fn build_string(
        &mut self,
        call: Call,
        is_code: bool,
        write: impl FnOnce(&Records, &mut Builder<'_>) -> fmt::Result,
    ) -> Result<Term> {
        self.buffer.clear();
        let written = write(&self.records, &mut Builder(&mut self.buffer));
        self.spend(self.buffer.len() / BYTES_PER_STEP, call.span)?;
        let length = written.map_or(usize::MAX, |()| self.buffer.len());
        check_limit(length, limits::STRING_BYTES, "bytes in one string", call.span)?;
        self.check_total(self.records.symbols.bytes(), limits::TEXT_BYTES, "bytes of strings", call.span)?;
        Ok(Term::String { text: self.records.symbols.intern(&self.buffer), span: call.span, is_code })
    }

    /// The texts of some values, with a separator between them.
    fn join(&mut self, call: Call, values: &[Term], separator: Option<Symbol>) -> Result<Term> {
        if let Some(value) = values.iter().find(|value| !has_text(value)) {
            return Err(Fault::at(call.span, format!("`{}` cannot be made into a string", self.show(value))));
        }
        self.spend(values.len(), call.span)?;
        self.build_string(call, separator.is_none() && values.iter().any(is_code), |records, out| {
            values.iter().enumerate().try_for_each(|(index, value)| {
                if let Some(separator) = separator.filter(|_| index > 0) {
                    out.write_str(&records.symbols[separator])?;
                }
                write_text(records, value, out)
            })
        })
    }

    pub(super) fn cast_to_string(&mut self, call: Call, value: &Term) -> Result<Term> {
        if *value == Term::Unset {
            Ok(Term::Unset)
        } else {
            self.concatenate_strings(call, std::slice::from_ref(value))
        }
    }

    /// `!strconcat`, and `#`, which also takes numbers and records.
    pub(super) fn concatenate_strings(&mut self, call: Call, operands: &[Term]) -> Result<Term> {
        self.join(call, operands, None)
    }

    pub(super) fn interleave(&mut self, call: Call, list: &Term, separator: &Term) -> Result<Term> {
        self.join(call, self.items(call, list)?, Some(self.symbol(call, separator)?))
    }

    pub(super) fn substitute(&mut self, call: Call, target: &Term, replacement: &Term, value: &Term) -> Result<Term> {
        let (&Term::String { text: old, .. }, &Term::String { text, .. }) = (target, value) else {
            return Ok(if value == target { replacement } else { value }.clone());
        };
        if self.text(old).is_empty() {
            return Err(self.wrong(call, target, "some text to replace"));
        }
        let new = self.symbol(call, replacement)?;
        self.spend(self.text(text).len() / BYTES_PER_STEP, call.span)?;
        self.build_string(call, false, |Records { symbols, .. }, out| {
            symbols[text].split(&symbols[old]).enumerate().try_for_each(|(index, kept)| {
                out.write_str(if index == 0 { "" } else { &symbols[new] })?;
                out.write_str(kept)
            })
        })
    }

    pub(super) fn substring(&mut self, call: Call, string: &Term, bounds: &[Term]) -> Result<Term> {
        let symbol = self.symbol(call, string)?;
        let text = self.text(symbol);
        let start = self.index(call, &bounds[0], text.len() + 1)?;
        let length = bounds.get(1).map_or(Ok(text.len()), |length| self.count(call, length))?;
        let range = start..start.saturating_add(length).min(text.len());
        if text.get(range.clone()).is_none() {
            return Err(Fault::at(call.span, "`!substr` would cut a character in two"));
        }
        self.build_string(call, is_code(string), |records, out| out.write_str(&records.symbols[symbol][range]))
    }

    pub(super) fn find(&mut self, call: Call, string: &Term, target: &Term, start: Option<&Term>) -> Result<Term> {
        self.spend(self.string(call, string)?.len() / BYTES_PER_STEP, call.span)?;
        let (text, target) = (self.string(call, string)?, self.string(call, target)?);
        let start = text.ceil_char_boundary(start.map_or(Ok(0), |start| self.index(call, start, text.len() + 1))?);
        Ok(Term::Int(text[start..].find(target).map_or(-1, |offset| (start + offset) as i64)))
    }

    pub(super) fn change_case(&mut self, call: Call, string: &Term, change: fn(&mut str)) -> Result<Term> {
        let symbol = self.symbol(call, string)?;
        self.build_string(call, false, |records, out| out.write_str(&records.symbols[symbol]).map(|()| change(out.0)))
    }

    pub(super) fn represent(&mut self, call: Call, value: &Term) -> Result<Term> {
        self.build_string(call, false, |records, out| match value {
            Term::Record(record) => write!(out, "{}", PrintedRecord(records, *record)),
            _ => write!(out, "{}", Printed(records, value)),
        })
    }

    fn regex(&mut self, call: Call, pattern: &Term) -> Result<Regex> {
        const STEPS_TO_COMPILE: usize = 100;
        self.spend(STEPS_TO_COMPILE, call.span)?;
        let compiled = RegexBuilder::new(self.string(call, pattern)?).dot_matches_new_line(true).build();
        compiled.map_err(|error| {
            Fault::at(call.span, format!("{} is not a regular expression: {error}", self.show(pattern)))
        })
    }

    pub(super) fn matches(&mut self, call: Call, string: &Term, pattern: &Term) -> Result<Term> {
        self.spend(self.string(call, string)?.len(), call.span)?;
        Ok(Term::Bit(self.regex(call, pattern)?.is_match(self.string(call, string)?)))
    }

    /// The records of a class whose names match a pattern, by name.
    pub(super) fn instances(&mut self, call: Call, pattern: Option<&Term>) -> Result<Term> {
        self.spend(self.records.finished.len(), call.span)?;
        let regex = pattern.map(|pattern| self.regex(call, pattern)).transpose()?;
        let class = self.result_element(call);
        let mut found: Vec<_> = self.records.iter().filter(|record| self.is_instance(record.id(), class)).collect();
        found.retain(|record| regex.as_ref().is_none_or(|regex| regex.is_match(record.name())));
        found.sort_by(|a, b| natural_order(a.name()).cmp(natural_order(b.name())));
        Ok(Term::list(found.iter().map(|record| Term::Record(record.id())).collect(), class))
    }
}
