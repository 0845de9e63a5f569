//! Compiles a module with the engine's trace on, and hands each function's to a tool.

use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock, PoisonError};

use dagsel_dsl::Trial;
use dagsel_isel::{Code, Dag, Trace};

use super::notation;
use crate::{Compiler, Error, Observer, Snapshot, Stage};

/// A function that has been selected, or that could not be.
pub(super) struct Traced<'a, 't> {
    snapshot: &'a Snapshot<'a, 't>,
    /// `None` for a function that was linked.
    input: Option<&'a Input<'a>>,
    pub dag: &'a Dag<'t>,
    /// `None` if a stage failed.
    pub code: Option<&'a Code>,
    pub trace: &'a Trace,
}

struct Input<'a> {
    name: &'a str,
    ir: &'a [u8],
    line_ends: OnceLock<Vec<usize>>,
}

impl Traced<'_, '_> {
    /// The function's name, with its `@`.
    pub fn name(&self) -> String {
        notation::function_name(self.snapshot) + if self.input.is_some() { "" } else { " (linked)" }
    }

    /// Where the IR instruction with this index is: `file:line` in the input's text, and else its number.
    pub fn place(&self, origin: u32) -> String {
        match self.input.zip(notation::offset(self.snapshot, origin)) {
            Some((input, offset)) => {
                let ends = input.line_ends.get_or_init(|| memchr::memchr_iter(b'\n', input.ir).collect());
                format!("{}:{}", input.name, ends.partition_point(|&end| end < offset) + 1)
            }
            None if origin as usize >= self.snapshot.body.instructions().len() => "the arguments".to_owned(),
            None => format!("instruction {}", origin + 1),
        }
    }

    /// The place of an IR instruction, and its text if it has any.
    pub fn quote(&self, origin: u32) -> String {
        let text = notation::ir_text(self.snapshot, origin);
        text.into_iter().fold(self.place(origin), |place, text| place + ": " + &text)
    }
}

/// What `digest` makes of each function, those of the input first and in their order.
pub(super) fn trace<T: Send>(
    compiler: &Compiler,
    name: &str,
    ir: &[u8],
    trials: &[Trial],
    digest: impl Fn(&Traced) -> T + Sync,
) -> (Vec<T>, Option<Error>) {
    let input = Input { name, ir, line_ends: OnceLock::new() };
    let tracer = Tracer { input, trials, digest, digests: Mutex::default() };
    let error = compiler.compile_observed(name, ir, &tracer).err();
    (tracer.digests.into_inner().unwrap_or_else(PoisonError::into_inner).into_values().collect(), error)
}

struct Tracer<'a, T, F> {
    input: Input<'a>,
    trials: &'a [Trial],
    digest: F,
    /// By whether the function was linked, its number and its name. One that starts again replaces its entry.
    digests: Mutex<BTreeMap<(bool, usize, String), T>>,
}

impl<T: Send, F: Fn(&Traced) -> T + Sync> Tracer<'_, T, F> {
    fn finish(&self, snapshot: Snapshot, is_selected: bool) {
        let Some(trace) = snapshot.engine.trace.take() else { return };
        let input = Some(&self.input).filter(|input| std::ptr::eq(input.ir, snapshot.module.input()));
        let code = is_selected.then_some(snapshot.code);
        let function = Traced { snapshot: &snapshot, input, dag: snapshot.dag, code, trace: &trace };
        let (key, digest) = ((input.is_none(), snapshot.function.index(), function.name()), (self.digest)(&function));
        self.digests.lock().unwrap_or_else(PoisonError::into_inner).insert(key, digest);
    }
}

impl<T: Send, F: Fn(&Traced) -> T + Sync> Observer for Tracer<'_, T, F> {
    fn inspect(&self, snapshot: Snapshot<'_, '_>) {
        match snapshot.stage {
            Stage::Build => {
                snapshot.engine.trace = Some(Box::new(Trace { trials: self.trials.into(), ..Trace::default() }))
            }
            Stage::Select => self.finish(snapshot, true),
            _ => {}
        }
    }

    fn failed(&self, snapshot: Snapshot<'_, '_>) {
        self.finish(snapshot, false);
    }
}
