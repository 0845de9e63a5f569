//! The bounds on a TableGen program. Passing one is an error that names it.

/// How deep files may include each other.
pub const INCLUDE_DEPTH: usize = 100;
/// How many times files may be included in all.
pub const INCLUDES: usize = 100_000;
/// How deep statements, expressions, types and values may nest.
pub const NESTING: usize = 500;
/// How deep evaluation may recurse. A class that instantiates itself takes a few levels each time.
pub const RECURSION: usize = 10_000;
/// The template parameters of one class or multiclass.
pub const PARAMETERS: usize = 64;
/// The superclasses of one record, counting one that is inherited twice as two.
pub const SUPERCLASSES: usize = 4096;
/// The width of `bits`.
pub const BITS: usize = 1 << 16;
/// The elements in one value, counting those of the values inside it.
pub const ELEMENTS: usize = 1 << 22;
/// The bytes in one string.
pub const STRING_BYTES: usize = 1 << 24;
/// The bytes in all distinct strings, and in one root file with everything that it includes.
pub const TEXT_BYTES: usize = 1 << 28;
/// The records, with the anonymous ones.
pub const RECORDS: usize = 1 << 20;
/// The work in all, where a step is about one operator, field or element.
pub const STEPS: usize = 1 << 27;
/// The errors that are reported before evaluation stops.
pub const ERRORS: usize = 100;

/// The stack of the thread that evaluates, which holds the depths above even in a build without optimisation.
/// Only the pages that are touched cost memory.
pub(super) const STACK_BYTES: usize = 128 << 20;
