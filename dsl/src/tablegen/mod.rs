//! TableGen text to records.

mod operator;
mod print;
mod records;
mod symbol;
mod term;
mod types;

pub use records::{Argument, Dag, List, Record, RecordId, Records, Text, Value};
