//! The address spaces of NVIDIA's GPUs, as the IR numbers them.

pub const GENERIC: u32 = 0;
pub const GLOBAL: u32 = 1;
pub const SHARED: u32 = 3;
/// CUDA's `__constant__` variables, which the host may write and a function cannot.
pub const CONSTANT: u32 = 4;
pub const LOCAL: u32 = 5;
pub const SHARED_CLUSTER: u32 = 7;
pub const PARAM: u32 = 101;
