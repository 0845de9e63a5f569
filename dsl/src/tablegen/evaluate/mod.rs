//! Evaluation by substitution.
//!
//! A class is kept flat: the fields of its parents are copied in with the arguments substituted and folded as far as
//! they go. So a record costs one pass over the fields that mention a variable, and a last one over those that mention
//! other fields; everything else is shared.

mod convert;
mod dags;
mod define;
mod fold;
mod lists;
mod prototype;
mod resolve;
mod strings;

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use self::define::Instance;
pub(super) use self::prototype::{Assignment, Check, Class, Entry, Parameter, Prototype};
pub(super) use self::resolve::{Binding, Pass};
use super::fault::{Fault, Result, check_limit};
use super::limits;
use super::print::Printed;
use super::records::{RecordId, Records};
use super::symbol::Symbol;
use super::term::{Term, Variable};

use crate::diagnostic::Diagnostic;
use crate::source::Span;

pub(super) struct Evaluator {
    pub records: Records,
    /// By `ClassId`; `None` while a class is being read, or if that failed.
    pub classes: Vec<Option<Arc<Class>>>,
    /// `NAME` in every class: it stays in place until there is a record to name.
    pub record_name: Variable,
    /// Names whose definitions had errors. Using one is not reported again.
    pub faulty: FxHashSet<Symbol>,
    /// The records that `def` and `defm` have made, for `defset` to collect.
    pub defined: Vec<RecordId>,
    instances: FxHashMap<Instance, RecordId>,
    /// The fields being resolved, as record and slot.
    resolving: FxHashSet<(RecordId, usize)>,
    diagnostics: Vec<Diagnostic>,
    /// Where errors were reported: one in a loop or a multiclass is shown once.
    reported: FxHashSet<(Option<Span>, Option<Span>)>,
    anonymous_names: usize,
    depth: usize,
    steps: usize,
    is_stopped: bool,
    /// Where strings are put together.
    buffer: String,
}

impl Evaluator {
    pub fn new() -> Self {
        let mut records = Records::default();
        Evaluator {
            record_name: Variable { number: 0, name: records.symbols.intern("NAME") },
            records,
            classes: Vec::new(),
            faulty: FxHashSet::default(),
            defined: Vec::new(),
            instances: FxHashMap::default(),
            resolving: FxHashSet::default(),
            diagnostics: Vec::new(),
            reported: FxHashSet::default(),
            anonymous_names: 0,
            depth: 0,
            steps: 0,
            is_stopped: false,
            buffer: String::new(),
        }
    }

    pub fn into_results(self) -> (Records, Vec<Diagnostic>) {
        (self.records, self.diagnostics)
    }

    /// Whether a limit on the whole run has been passed.
    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// Keeps the error of a statement that failed, so that the next can go on.
    pub fn report(&mut self, outcome: Result<()>) {
        let Err(Fault::New(diagnostic)) = outcome else { return };
        let outermost = diagnostic.notes.last().and_then(|note| note.span);
        if self.is_stopped || !self.reported.insert((diagnostic.span, outermost)) {
            return;
        }
        self.diagnostics.push(*diagnostic);
        if self.reported.len() == limits::ERRORS {
            self.diagnostics.push(Diagnostic::error(format!("stopped after {} errors", limits::ERRORS)));
            self.is_stopped = true;
        }
    }

    /// Counts work against [`limits::STEPS`].
    #[inline]
    pub fn spend(&mut self, steps: usize, span: Span) -> Result<()> {
        self.steps += steps;
        self.check_total(self.steps, limits::STEPS, "steps of evaluation", span)
    }

    /// Checks a limit on the whole run, and stops the run if it is passed.
    #[inline]
    fn check_total(&mut self, count: usize, limit: usize, what: &str, span: Span) -> Result<()> {
        check_limit(count, limit, what, span).map_err(|fault| {
            self.report(Err(fault));
            self.is_stopped = true;
            Fault::Reported
        })
    }

    /// Passes on a term that is within the limits on one value.
    pub fn bounded(&self, term: Term, span: Span) -> Result<Term> {
        let summary = term.summary();
        check_limit(summary.depth as usize, limits::NESTING, "levels of nesting in a value", span)?;
        if term.is_value() {
            check_elements(summary.size as usize - 1, span)?;
        }
        Ok(term)
    }

    /// The error for a name that means nothing.
    pub fn undefined<'a>(
        &self,
        what: &str,
        name: Symbol,
        known: impl Iterator<Item = &'a Symbol>,
        span: Span,
    ) -> Fault {
        if self.faulty.contains(&name) {
            return Fault::Reported;
        }
        let symbols = &self.records.symbols;
        let error = Diagnostic::error(format!("no {what} is called `{}`", &symbols[name])).at(span);
        error.suggest(&symbols[name], known.map(|&candidate| &symbols[candidate])).into()
    }

    fn show(&self, term: &Term) -> String {
        Printed(&self.records, term).brief()
    }

    fn text(&self, symbol: Symbol) -> &str {
        &self.records.symbols[symbol]
    }
}

fn check_elements(count: usize, span: Span) -> Result<()> {
    check_limit(count, limits::ELEMENTS, "elements in one value", span)
}
