//! Links the command statically on GNU/Linux, since loading glibc takes a sixth of a small compilation.
//!
//! `-C target-feature=+crt-static` does the same, but cargo cannot give it to the binary alone, and procedural macros
//! do not build with it. So the linker is shown the archives under the names of the shared libraries.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

/// The libraries that `std` asks for, and the archives that stand for each.
const ARCHIVES: [(&str, &str); 7] = [
    ("gcc_s", "-l:libgcc_eh.a"),
    ("util", "-l:libutil.a"),
    ("rt", "-l:librt.a"),
    ("pthread", "-l:libpthread.a"),
    ("m", "-l:libm.a"),
    ("dl", "-l:libdl.a"),
    ("c", "-l:libc.a -l:libgcc_eh.a -l:libgcc.a"),
];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let (target, flags) = (variable("TARGET"), variable("CARGO_ENCODED_RUSTFLAGS"));
    let is_native_command = env::var_os("CARGO_FEATURE_COMMAND").is_some() && target == variable("HOST");
    // Whoever names the feature, to turn it on or off, has chosen for themselves.
    if !is_native_command || !target.ends_with("-linux-gnu") || flags.contains("crt-static") {
        return Ok(());
    }
    let folder = variable("OUT_DIR");
    for (library, archives) in ARCHIVES {
        fs::write(format!("{folder}/lib{library}.so"), format!("GROUP({archives})\n"))?;
    }
    let arguments = [format!("-L{folder}"), "-static-pie".to_owned()];
    if makes_a_working_program(Path::new(&folder), &flags, &arguments)? {
        arguments.iter().for_each(|argument| println!("cargo::rustc-link-arg-bins={argument}"));
    }
    Ok(())
}

/// Some systems do not install glibc's archives. There the command is linked as usual.
fn makes_a_working_program(folder: &Path, flags: &str, arguments: &[String]) -> io::Result<bool> {
    let (source, program) = (folder.join("trial.rs"), folder.join("trial"));
    fs::write(&source, "fn main() { std::thread::spawn(|| {}).join().unwrap() }")?;
    let mut rustc = Command::new(variable("RUSTC"));
    rustc.arg(source).arg("-o").arg(&program).args(flags.split_terminator('\x1F'));
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    rustc.args(arguments.iter().map(|argument| format!("-Clink-arg={argument}")));
    Ok(rustc.output()?.status.success() && Command::new(program).output().is_ok_and(|trial| trial.status.success()))
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_else(|error| panic!("cargo sets {name}: {error}"))
}
