//! The parts of dagsel's back ends that cannot be rules.
//!
//! `build` turns a function's IR into a DAG, `passes` works on the whole of it, and `pipeline` runs those and the
//! engine's stages in order. None of them knows a target. [`nvptx`] adds PTX's calling convention and its modules,
//! and [`nouveau`] is a second, small target. [`Backend`] runs either.

mod architecture;
mod assembly;
mod build;
mod error;
pub mod nouveau;
pub mod nvptx;
pub mod observe;
mod options;
mod passes;
mod pipeline;
mod space;
mod text;
mod workers;

pub use architecture::{Architecture, Backend};
pub use assembly::Assembly;
pub use error::{Error, Result};
pub use options::{Division, Fusion, OptionError, Options};
