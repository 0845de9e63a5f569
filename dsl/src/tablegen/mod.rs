//! TableGen text to records.
//!
//! | stage | modules | result |
//! | --- | --- | --- |
//! | preprocess | `loader`, `preprocess` | one text, with includes spliced in and comments removed |
//! | parse | `grammar.pest`, `syntax` | a parse tree for each top-level statement |
//! | read | `read` | typed terms with their names resolved, and prototypes of records |
//! | evaluate | `evaluate` | [`Records`] |
//!
//! The last three stages take turns, a statement at a time, because a name means a record only once that is defined.
//! No input overflows the stack or runs for ever: see [`limits`].
//!
//! ```
//! use dagsel_dsl::tablegen::Loader;
//!
//! let text = "class Width<int n> { int bytes = !div(n, 8); } foreach n = [16, 32] in def i#n : Width<n>;";
//! let evaluation = Loader::new().root_text("widths.td", text).evaluate();
//! assert_eq!(evaluation.records.get("i32").and_then(|record| record.int("bytes")), Some(4));
//! ```

mod evaluate;
mod fault;
#[cfg(feature = "json")]
mod json;
pub mod limits;
mod loader;
mod operator;
mod preprocess;
mod print;
mod read;
mod records;
mod symbol;
mod syntax;
mod term;
mod types;

#[cfg(feature = "json")]
pub use json::write_json;
pub use loader::{Evaluation, Loader};
pub use records::{Argument, Dag, List, Record, RecordId, Records, Text, Value};
