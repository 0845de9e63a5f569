//! TableGen rules, checked, proved and compiled to matcher tables.
pub mod diagnostic;
pub mod source;
pub mod tablegen;
pub mod meaning;
pub mod table;
pub mod types;
