//! A PTX interpreter, written from the PTX ISA, that is at least as strict as a GPU.
//!
//! Whatever the ISA leaves undefined either faults or gives garbage, so PTX that works only by luck fails here. The
//! garbage and the order of threads are the same on every run.

mod body;
mod decode;
mod lexer;
mod machine;
mod memory;
mod module;
mod operand;
mod program;
mod rounding;
mod scheduler;
mod types;

pub use program::Program;
pub(crate) use types::Format;

use crate::launch::{Buffers, Executor, Launch};

type Result<T = ()> = std::result::Result<T, String>;

/// Runs PTX on the host.
pub struct Interpreter {
    /// A launch faults once its threads have executed this many instructions in all.
    pub step_limit: u64,
    /// Further PTX modules that every module is linked with.
    pub libraries: Vec<String>,
}

impl Default for Interpreter {
    fn default() -> Self {
        Interpreter { step_limit: 20_000_000, libraries: Vec::new() }
    }
}

impl Interpreter {
    /// Runs a kernel of a program that is already linked.
    pub fn run(&self, program: &Program, launch: &Launch) -> Result<Buffers> {
        scheduler::run(program, launch, self.step_limit)
    }
}

impl Executor for Interpreter {
    fn execute(&mut self, ptx: &str, launch: &Launch) -> Result<Buffers> {
        let modules: Vec<&str> = [ptx].into_iter().chain(self.libraries.iter().map(String::as_str)).collect();
        self.run(&Program::link(&modules)?, launch)
    }
}
