//! A view of a compilation as it runs: how long each stage takes, and what it leaves.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use dagsel_ir::{Body, GlobalId, Module};
use dagsel_isel::{Code, Dag, Engine};

/// A step of compiling. The first and the last are for the whole module, and the others for each function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// Reading the module, without its function bodies.
    Index,
    /// Reading and verifying a body.
    Read,
    /// Building its DAG.
    Build,
    /// Promoting stack slots, lowering arguments and inferring address spaces.
    Prepare,
    /// Combining, before types are legal.
    Combine,
    /// Promoting and splitting the types that no register holds.
    LegalizeTypes,
    /// The passes that `-O0` leaves out.
    Optimise,
    /// Replacing the operations that no pattern selects.
    Legalize,
    /// Selecting and ordering instructions.
    Select,
    /// Printing them.
    Print,
    /// Printing the variables and declarations, and joining the functions.
    Assemble,
}

impl Stage {
    /// Every stage, in the order of running.
    pub const ALL: [Stage; 11] = {
        use Stage::*;
        [Index, Read, Build, Prepare, Combine, LegalizeTypes, Optimise, Legalize, Select, Print, Assemble]
    };

    /// A word for reports and file names.
    pub fn name(self) -> &'static str {
        match self {
            Stage::Index => "index",
            Stage::Read => "read",
            Stage::Build => "build",
            Stage::Prepare => "prepare",
            Stage::Combine => "combine",
            Stage::LegalizeTypes => "legalise-types",
            Stage::Optimise => "optimise",
            Stage::Legalize => "legalise",
            Stage::Select => "select",
            Stage::Print => "print",
            Stage::Assemble => "assemble",
        }
    }
}

/// One function at the end of a stage.
#[non_exhaustive]
pub struct Snapshot<'a, 't> {
    /// The stage that has ended.
    pub stage: Stage,
    /// The function's module, which is not the input if the function was linked.
    pub module: &'a Module<'a>,
    /// The function.
    pub function: GlobalId,
    /// Its IR. A node's origin is the index of an instruction here.
    pub body: &'a Body,
    /// Its DAG, from [`Stage::Build`] on.
    pub dag: &'a Dag<'t>,
    /// The engine, whose trace may be set or taken.
    pub engine: &'a mut Engine<'t>,
    /// Its instructions, from [`Stage::Select`] on.
    pub code: &'a Code,
}

/// Watches a compilation, on the threads that do the work.
///
/// A function starts again from [`Stage::Build`] if it needs a later version of PTX than was tried, and from
/// [`Stage::Read`] if another function proves an assumption about its callers wrong.
pub trait Observer: Sync {
    /// A stage has ended, and took so long.
    fn timed(&self, _stage: Stage, _elapsed: Duration) {}

    /// A stage of a function has ended. The time spent here is not counted.
    fn inspect(&self, _snapshot: Snapshot<'_, '_>) {}

    /// The stage after the snapshot's has failed on a function, and has left the DAG as it then was.
    fn failed(&self, _snapshot: Snapshot<'_, '_>) {}
}

/// Runs a stage of the whole module.
pub(crate) fn timed<T>(stage: Stage, observer: Option<&dyn Observer>, work: impl FnOnce() -> T) -> T {
    let Some(observer) = observer else { return work() };
    let start = Instant::now();
    let outcome = work();
    observer.timed(stage, start.elapsed());
    outcome
}

/// Adds up the time of each stage, over all functions and threads. It is displayed as a table.
#[derive(Debug, Default)]
pub struct Timings([AtomicU64; Stage::ALL.len()]);

impl Timings {
    /// The time that a stage has taken so far.
    pub fn of(&self, stage: Stage) -> Duration {
        Duration::from_nanos(self.0[stage as usize].load(Ordering::Relaxed))
    }
}

impl Observer for Timings {
    fn timed(&self, stage: Stage, elapsed: Duration) {
        self.0[stage as usize].fetch_add(elapsed.as_nanos() as u64, Ordering::Relaxed);
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total: Duration = Stage::ALL.into_iter().map(|stage| self.of(stage)).sum();
        for (name, time) in Stage::ALL.into_iter().map(|stage| (stage.name(), self.of(stage))).chain([("total", total)])
        {
            let share = 100.0 * time.div_duration_f64(total.max(Duration::from_nanos(1)));
            writeln!(out, "{name:<15}{:>10.3} ms{share:>7.1}%", 1e3 * time.as_secs_f64())?;
        }
        Ok(())
    }
}
