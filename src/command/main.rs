//! The `dagsel` command. It compiles, unless its first word names one of [`SUBCOMMANDS`].

#![cfg_attr(all(target_os = "linux", target_env = "gnu", not(test)), no_main)]

mod arguments;
mod check;
mod compile;
mod coverage;
mod explain;
mod failure;
mod files;
mod records;
#[cfg(all(target_os = "linux", target_env = "gnu", not(test)))]
mod start;
mod verify;

use arguments::Arguments;
use failure::Outcome;

/// It takes the words after its name.
type Subcommand = fn(Arguments) -> Outcome;

const SUBCOMMANDS: &[(&str, Subcommand)] = &[
    ("check", check::run),
    ("coverage", coverage::run),
    ("explain", explain::run),
    ("records", records::run),
    ("verify", verify::run),
];

const HELP: &str = include_str!("help.txt");

// Build tools that drive `llc` look for the words "LLVM version".
const VERSION: &str = concat!(
    "dagsel ",
    env!("CARGO_PKG_VERSION"),
    "\nCompatible with llc of LLVM version 22.1.0, for the target nvptx64\n"
);

fn main() {
    let mut arguments = Arguments::of_process();
    let outcome = if arguments.has_flag(&["h", "help"]) {
        files::print(HELP.as_bytes())
    } else if arguments.has_flag(&["V", "version"]) {
        files::print(VERSION.as_bytes())
    } else {
        match SUBCOMMANDS.iter().find(|(name, _)| arguments.skip_word(name)) {
            Some((_, run)) => run(arguments),
            None => compile::run(arguments),
        }
    };
    if let Err(failure) = outcome {
        std::process::exit(failure.report());
    }
}
