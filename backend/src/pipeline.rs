//! The stages that take one function from IR to selected code, for any target.

use std::time::Instant;

use dagsel_ir::{Body, GlobalId, Module};
use dagsel_isel::{Code, Dag, Engine, Tables, Type};

use crate::build::{self, Buffers, Target};
use crate::error::{Error, Result};
use crate::observe::{Observer, Snapshot, Stage};
use crate::passes::{self, Parameter, Passes, Variable};

/// What the stages after the builder ask of a target, about the function that it has helped to build.
pub(crate) trait Lowered {
    /// Makes the changes that had to wait for the whole DAG.
    fn complete(&self, dag: &mut Dag) -> dagsel_isel::Result;

    fn is_kernel(&self) -> bool;

    /// The parameters that lead to memory.
    fn parameters(&self) -> &[Parameter];

    /// What is known of the `globaladdr` with this payload.
    fn variable(&self, payload: u64) -> Variable;
}

/// All that one thread needs to compile functions. It keeps its memory from one to the next.
pub(crate) struct Pipeline<'t> {
    pub body: Body,
    pub dag: Dag<'t>,
    pub engine: Engine<'t>,
    pub code: Code,
    buffers: Buffers,
    passes: Passes,
}

/// One function on its way through a [`Pipeline`].
pub(crate) struct Task<'a> {
    module: &'a Module<'a>,
    function: GlobalId,
    optimise: bool,
    /// The last stage that has ended.
    stage: Stage,
    /// With the time when the present stage started.
    observer: Option<(&'a dyn Observer, Instant)>,
}

impl<'a> Task<'a> {
    pub fn new(module: &'a Module<'a>, function: GlobalId, optimise: bool, observer: Option<&'a dyn Observer>) -> Self {
        Task {
            module,
            function,
            optimise,
            stage: Stage::Index,
            observer: observer.map(|observer| (observer, Instant::now())),
        }
    }
}

impl<'t> Pipeline<'t> {
    pub fn new(tables: &'t Tables<'t>) -> Self {
        let (body, code, buffers, passes) = Default::default();
        Pipeline { body, dag: Dag::new(tables), engine: Engine::new(tables), code, buffers, passes }
    }

    /// Reads and verifies the function's body.
    pub fn read(&mut self, task: &mut Task) -> Result {
        task.module.read_body(task.function, &mut self.body)?;
        self.finished(Stage::Read, task);
        Ok(())
    }

    /// Selects code for the body that was read, under the engine's settings. It can run again under others.
    pub fn select(&mut self, target: &mut (impl Target + Lowered), task: &mut Task) -> dagsel_isel::Result {
        let outcome = self.run_stages(target, task);
        if let (Err(_), Some((observer, _))) = (&outcome, task.observer) {
            observer.failed(self.snapshot(task));
        }
        outcome
    }

    fn run_stages(&mut self, target: &mut (impl Target + Lowered), task: &mut Task) -> dagsel_isel::Result {
        task.stage = Stage::Read;
        build::build(target, task.module, &self.body, &self.engine, &mut self.dag, &mut self.buffers)?;
        target.complete(&mut self.dag)?;
        self.dag.seal();
        self.finished(Stage::Build, task);

        self.lower_pointers(target, task);
        self.finished(Stage::Prepare, task);

        self.engine.combine(&mut self.dag)?;
        self.finished(Stage::Combine, task);

        self.engine.legalize_types(&mut self.dag)?;
        self.finished(Stage::LegalizeTypes, task);

        if task.optimise {
            self.passes.improve_accesses(&mut self.engine, &mut self.dag)?;
            self.finished(Stage::Optimise, task);
        }

        self.engine.legalize(&mut self.dag)?;
        self.finished(Stage::Legalize, task);

        self.engine.select(&mut self.dag, &mut self.code)?;
        self.finished(Stage::Select, task);
        Ok(())
    }

    fn lower_pointers(&mut self, target: &impl Lowered, task: &Task) {
        let function = passes::Function {
            is_kernel: target.is_kernel(),
            parameters: target.parameters(),
            variable: &|payload| target.variable(payload),
            pointer_type: &|space| Type::int(task.module.types().layout().pointer_bits(space)),
        };
        self.passes.lower_pointers(&mut self.dag, &function, task.optimise);
    }

    /// Tells the task's observer, if it has one, that a stage has ended.
    pub fn finished(&mut self, stage: Stage, task: &mut Task) {
        let Some((observer, start)) = task.observer else { return };
        observer.timed(stage, start.elapsed());
        task.stage = stage;
        observer.inspect(self.snapshot(task));
        task.observer = Some((observer, Instant::now()));
    }

    fn snapshot<'a>(&'a mut self, task: &Task<'a>) -> Snapshot<'a, 't> {
        let Pipeline { body, dag, engine, code, .. } = self;
        Snapshot { stage: task.stage, module: task.module, function: task.function, body, dag, engine, code }
    }

    /// Places a fault of [`Pipeline::select`] at its instruction.
    pub fn locate(&self, fault: &dagsel_isel::Error, task: &Task) -> Box<Error> {
        let mut error = Error::new(fault.message.clone());
        let instruction = self.body.instructions().get(fault.origin as usize);
        error.position = instruction.and_then(|instruction| task.module.position(instruction.offset));
        error.in_global(task.module, task.function)
    }
}
