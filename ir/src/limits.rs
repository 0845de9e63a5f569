//! What the readers refuse, so that no input exhausts the stack or the memory of their callers.

/// The largest input in bytes, which lets an offset fit in 32 bits.
pub const INPUT_BYTES: usize = u32::MAX as usize;
/// How deeply types may nest, and likewise constants. Code may recurse over either.
pub const NESTING: u32 = 128;
/// The widest integer type, in bits.
pub const INTEGER_BITS: u32 = 8192;
/// The most elements in a vector.
pub const VECTOR_LENGTH: u32 = 8192;
/// The most bits in a vector.
pub const VECTOR_BITS: u32 = 1 << 20;
/// The highest address space.
pub const ADDRESS_SPACE: u32 = 16383;
/// The most members, counted at every depth, in a value that a function computes with. Objects in memory may have
/// more.
pub const VALUE_MEMBERS: u32 = 1 << 16;
/// The most bytes in such a value.
pub const VALUE_BYTES: u64 = 1 << 20;
/// The largest type, in bytes.
pub const TYPE_BYTES: u64 = 1 << 60;
/// The most instructions, blocks or constants in one function.
pub const VALUES: u32 = 1 << 28;
