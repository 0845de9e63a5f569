//! Compiles LLVM IR to NVIDIA PTX.
