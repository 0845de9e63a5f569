//! Compiles one function to text, at the lowest version of PTX that will do.

use dagsel_ir::{FileId, GlobalId};
use dagsel_isel::Tables;

use super::gpu::PtxVersion;
use super::lower::Lowering;
use super::print;
use super::program::{Program, Source, Symbol, Unit};
use crate::build::routine_source;
use crate::error::{Error, Result};
use crate::observe::{Observer, Stage};
use crate::options::Options;
use crate::pipeline::{Pipeline, Task};

/// A function to compile.
pub(super) struct Job {
    /// What the result is called.
    pub symbol: Symbol,
    /// Whose body it has, which is another function's only for an alias.
    pub body: Symbol,
}

impl Job {
    pub fn new(symbol: Symbol) -> Job {
        Job { body: symbol.clone(), symbol }
    }

    /// Roughly the bytes of IR text.
    pub fn size(&self, program: &Program) -> usize {
        program.locate(&self.body).map_or(0, |(unit, id)| unit.module.body_size(id))
    }
}

/// A function as text.
pub(super) struct Compiled {
    pub symbol: Symbol,
    /// The text up to the first instruction.
    pub head: Vec<u8>,
    /// How much of that a semicolon turns into a declaration.
    pub signature_length: usize,
    /// The rest of the text.
    pub code: Vec<u8>,
    /// The places in the code where the number of a source file goes.
    pub files: Vec<(usize, FileId)>,
    /// The symbols that the text names.
    pub uses: Vec<Symbol>,
    /// The input's functions whose address it takes.
    pub exposes: Vec<GlobalId>,
    /// The input's functions whose address must not be taken, if the text is to be right.
    pub assumes_hidden: Vec<GlobalId>,
    pub ptx: PtxVersion,
}

/// One thread's memory.
pub(super) struct Worker<'t> {
    /// It is boxed because workers change hands for each function.
    pipeline: Box<Pipeline<'t>>,
}

impl<'t> Worker<'t> {
    pub fn new(tables: &'t Tables<'t>) -> Self {
        Worker { pipeline: Box::new(Pipeline::new(tables)) }
    }

    pub fn compile(&mut self, program: &Program, job: &Job, observer: Option<&dyn Observer>) -> Result<Compiled> {
        let outcome = match program.locate(&job.body) {
            Some((unit, id)) => self.compile_body(program, unit, id, job, observer),
            None => self.compile_routine(program, job, observer),
        };
        outcome.map_err(|mut error| {
            if !matches!(job.body, Symbol::Input(_)) {
                // The place is not in the user's file.
                error.position = None;
            }
            error
        })
    }

    fn compile_routine(&mut self, program: &Program, job: &Job, observer: Option<&dyn Observer>) -> Result<Compiled> {
        let Symbol::Routine(name) = &job.body else { unreachable!("every other symbol has a module") };
        let missing = || Error::new(format!("there is no routine called `{name}`"));
        let text = routine_source(name).ok_or_else(missing)?;
        let module = super::read_module(text.as_bytes(), program.options)?;
        let id = module.find(name).ok_or_else(missing)?;
        self.compile_body(program, Unit { module: &module, source: Source::Routine }, id, job, observer)
    }

    fn compile_body(
        &mut self,
        program: &Program,
        unit: Unit,
        id: GlobalId,
        job: &Job,
        observer: Option<&dyn Observer>,
    ) -> Result<Compiled> {
        let in_function = |error: Box<Error>| error.in_global(unit.module, id);
        let pipeline = &mut *self.pipeline;
        let mut task = Task::new(unit.module, id, program.options.optimise, observer);
        pipeline.read(&mut task)?;

        // Routines are exact, whatever the flags allow the user's own arithmetic.
        let exact = Options::default();
        let arithmetic = if unit.source == Source::Routine { &exact } else { program.options };
        let mut subtarget = program.subtarget;
        let mut lowering = loop {
            let mut lowering = Lowering::new(program, unit, id, &job.symbol, subtarget).map_err(in_function)?;
            subtarget.configure(&mut pipeline.engine, arithmetic, &lowering.function.attributes);
            let Err(fault) = pipeline.select(&mut lowering, &mut task) else { break lowering };
            let mut error = pipeline.locate(&fault, &task);
            error.help = lowering.help;
            subtarget.overcome(&fault, error, &mut pipeline.engine)?;
        };

        let compiled = print::function(&mut lowering, pipeline).map_err(in_function)?;
        pipeline.finished(Stage::Print, &mut task);
        Ok(compiled)
    }
}
