//! Compiles LLVM IR, as text or bitcode, to NVIDIA's PTX.
//!
//! ```
//! let ir = r#"
//!     define ptx_kernel void @fill(ptr %out, i32 %value) {
//!       store i32 %value, ptr %out
//!       ret void
//!     }"#;
//! let options = dagsel::Options::from_flags(["-mcpu=sm_90"])?;
//! let ptx = dagsel::compile(ir, &options)?;
//! assert!(ptx.contains(".visible .entry fill("));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The library has no global state, prints nothing and never exits. A [`Compiler`] serves many modules and threads,
//! [`Rules`] adds instruction patterns at run time, and an [`Error`] says where the input is at fault. [`tools`] shows
//! what the rules did.

#![warn(missing_docs)]

mod compiler;
mod error;
mod rules;
pub mod tools;

pub use compiler::{Compiler, compile};
pub use dagsel_backend::nouveau::Chipset;
pub use dagsel_backend::nvptx::{Gpu, PtxVersion};
pub use dagsel_backend::observe::{Observer, Snapshot, Stage, Timings};
pub use dagsel_backend::{Architecture, Assembly, Division, Fusion, OptionError, Options};
pub use dagsel_dsl::diagnostic::Style;
pub use error::{Error, Place};
pub use rules::{RuleFile, Rules, RulesError};
