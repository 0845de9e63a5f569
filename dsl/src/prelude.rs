//! The text of the prelude. It is embedded because a packaged crate cannot read a sibling's files.

macro_rules! embed {
    ($($name:literal,)*) => {
        &[$((concat!("prelude/", $name), include_str!(concat!("../prelude/", $name))),)*]
    };
}

/// The name and text of each file. The first includes the others.
pub const FILES: &[(&str, &str)] = embed![
    "prelude.td",
    "classes/instructions.td",
    "classes/nodes.td",
    "classes/rules.td",
    "classes/types.td",
    "combines/arithmetic.td",
    "combines/bits.td",
    "combines/casts.td",
    "combines/freeze.td",
    "combines/compare.td",
    "combines/division.td",
    "combines/vector.td",
    "expansions/boolean.td",
    "expansions/float.td",
    "expansions/integer.td",
    "nodes/float.td",
    "nodes/integer.td",
    "nodes/memory.td",
    "nodes/structure.td",
    "nodes/vector.td",
];
