//! Test support that shares no code with the compiler: a strict PTX interpreter, executable cases, and random kernels.
//!
//! ```no_run
//! use dagsel_testkit::{Interpreter, Level, check_folder, compile_with};
//!
//! let compile = |request: &dagsel_testkit::Request| compile_with("llc", request);
//! for (name, failure) in check_folder("tests/cases".as_ref(), Level::O3, compile, &mut Interpreter::default()) {
//!     println!("{name}: {failure}");
//! }
//! ```

mod case;
mod gpu;
mod launch;
mod ptx;
mod random;
mod rng;
mod runner;
pub mod shapes;

pub use case::{Case, Expectation, case_files};
pub use gpu::Gpu;
pub use launch::{Argument, Buffers, Executor, Launch};
pub use ptx::{Interpreter, Program};
pub use random::{Answer, Kernel, Oracle};
pub use rng::Rng;
pub use runner::{CompileError, Failure, Level, Request, check, check_folder, compile_with};
