//! Compiles the kernel whenever it changes, and leaves the PTX where `main.rs` includes it.

use std::path::Path;
use std::{env, fs};

use dagsel::{Compiler, Options};

const KERNEL: &str = "../saxpy.ll";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={KERNEL}");
    let compiler = Compiler::new(Options::from_flags(["-mcpu=sm_80"])?);
    let ptx = compiler.compile(KERNEL, fs::read(KERNEL)?).map_err(|error| error.to_string())?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("saxpy.ptx"), ptx)?)
}
