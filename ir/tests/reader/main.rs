//! Tests of the readers, through the crate's public interface.

mod damage;
mod dominators;
mod dump;
mod errors;
mod formats;
mod layout;
mod scale;
mod text;

/// Each module in `tests/modules`: its text, its bitcode and its dump.
const MODULES: [(&str, &[u8], &str); 2] = [
    (
        include_str!("../modules/everything.ll"),
        include_bytes!("../modules/everything.bc"),
        include_str!("../modules/everything.dump"),
    ),
    (
        include_str!("../modules/typed_pointers.ll"),
        include_bytes!("../modules/typed_pointers.bc"),
        include_str!("../modules/typed_pointers.dump"),
    ),
];

#[track_caller]
fn dump_of(input: impl AsRef<[u8]>) -> String {
    match dump::dump(input.as_ref()) {
        Ok(dump) => dump,
        Err(error) => panic!("{error}"),
    }
}

#[track_caller]
fn error_of(input: impl AsRef<[u8]>) -> String {
    dump::dump(input.as_ref()).expect_err("the input was accepted").to_string()
}
