//! TableGen rules, checked, proved and compiled to matcher tables.
//!
//! | stage | module | gives |
//! | --- | --- | --- |
//! | evaluate | [`tablegen`] | records |
//! | elaborate | [`rules`] | typed rules |
//! | check | `check` | faults between rules |
//! | generate | `generate` | bytes in the format of [`table`] |
//!
//! [`RuleFiles::compile`] runs them all. With the feature `prove`, that module tests and proves the typed rules.

mod check;
mod compile;
pub mod diagnostic;
mod generate;
pub mod meaning;
mod prelude;
#[cfg(feature = "prove")]
pub mod prove;
pub mod rules;
pub mod source;
pub mod table;
pub mod tablegen;
pub mod types;

pub use compile::{Compiled, EmbeddedFiles, Faults, RuleFiles};
pub use generate::Trial;
