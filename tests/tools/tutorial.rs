//! Follows `docs/tutorial.md`.
//!
//! A block of code starts with a comment that names its file, and is added to the file if that ends in
//! ", continued". In a `console` block each command is run, and must print the lines below it in that order.

use crate::{Folder, assert_has};

/// Gives the number of commands that it ran.
fn follow(is_wanted: impl Fn(&str) -> bool) -> usize {
    let (folder, mut commands) = (Folder::with(&[]), 0);
    let tutorial = include_str!("../../docs/tutorial.md").replace("\r\n", "\n");
    for block in tutorial.split("```").skip(1).step_by(2) {
        let (language, text) = block.split_once('\n').unwrap();
        if language != "console" {
            let name = text.lines().next().unwrap().trim_start_matches(['/', ';', ' ']);
            match name.strip_suffix(", continued") {
                Some(name) => folder.write(name, &(folder.read(name) + text)),
                None => folder.write(name, text),
            }
            continue;
        }
        for session in text.split("$ dagsel ").skip(1).filter(|session| is_wanted(session)) {
            let (words, expected) = session.split_once('\n').unwrap();
            let mut command = folder.command(words);
            let output = command.envs(std::env::var_os("PATH").map(|path| ("PATH", path))).output().unwrap();
            let printed = String::from_utf8([output.stderr, output.stdout].concat()).unwrap().replace('\t', " ");
            assert_has(&printed, &expected.lines().map(str::trim).filter(|&line| line != "...").collect::<Vec<_>>());
            assert_eq!(output.status.success(), !expected.contains("error:"), "dagsel {words}\n{printed}");
            commands += 1;
        }
    }
    commands
}

#[test]
fn the_tutorial_works_as_written() {
    assert!(follow(|command| !command.starts_with("verify")) >= 5);
}

#[test]
#[ignore = "needs z3"]
fn its_proofs_come_out_as_written() {
    assert_eq!(follow(|command| command.starts_with("verify")), 2);
}
