//! Reading any text, and then all that the module offers, gives a result or an error and never a panic.

#![no_main]

#[path = "../../ir/tests/reader/dump.rs"]
mod dump;

use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|input: &[u8]| -> Corpus {
    if input.starts_with(b"BC\xC0\xDE") {
        return Corpus::Reject;
    }
    _ = dump::dump(input);
    Corpus::Keep
});
