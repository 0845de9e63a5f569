//! A fast reader for LLVM IR text and bitcode.
