//! The tools for those who write rules, through the command.

#![cfg(feature = "command")]

mod coverage;
mod dump;
mod explain;
mod patterns;
#[path = "../support/mod.rs"]
mod support;
mod tutorial;
mod why_not;

use support::folder::Folder;

/// A folder with the files of `tests/rules`.
fn examples() -> Folder {
    Folder::with(&[
        ("absdiff.ll", include_str!("../rules/absdiff.ll")),
        ("absdiff.td", include_str!("../rules/absdiff.td")),
        ("broken.td", include_str!("../rules/broken.td")),
        ("right.td", include_str!("../rules/right.td")),
    ])
}

/// A function of `%a` and `%b` that returns `%r`. Its body starts on line 2.
fn function(ty: &str, body: &str) -> String {
    format!("define {ty} @f({ty} %a, {ty} %b) {{\n{}\nret {ty} %r\n}}\n", body.replace("; ", "\n"))
}

/// Asserts that the parts are in the text, in order.
#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("`{part}` is missing or out of order in:\n{text}")).1;
    }
}
