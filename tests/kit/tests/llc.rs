//! Checks the interpreter against a compiler that it knows nothing of. `llc` 22 passes every case but those listed.

use std::path::Path;

use dagsel_testkit::{Interpreter, Level, check_folder, compile_with};

/// Asserts that exactly the cases in `known` fail, each with a message that contains its text.
fn assert_failures(folder: &str, known: &[(&str, &str)]) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../cases").join(folder);
    let failures =
        check_folder(&folder, Level::O3, |request| compile_with("llc", request), &mut Interpreter::default());
    let report: String = failures.iter().map(|(name, failure)| format!("{name}: {failure}\n")).collect();
    assert_eq!(failures.len(), known.len(), "\n{report}");
    for ((name, failure), (known_name, reason)) in failures.iter().zip(known) {
        assert!(name == known_name && failure.to_string().contains(reason), "expected {known_name}\n{report}");
    }
}

#[test]
#[ignore = "needs llc"]
fn lowering() {
    assert_failures(
        "lowering",
        &[
            // The masked load drops the value for lanes that are off.
            ("masked-load-store-v8", "wrong bytes"),
            // `atomicrmw` loses its ordering and scope.
            ("memory-order", "the PTX lacks `atom"),
            // A shift into the top bit becomes `mul.wide` by a constant that is then negative.
            ("mul-wide-shl-top-bit", "wrong bytes"),
        ],
    );
}

#[test]
#[ignore = "needs llc"]
fn random() {
    assert_failures("random", &[]);
}

#[test]
#[ignore = "needs llc"]
fn hard() {
    assert_failures(
        "hard",
        &[
            // An i96 result is declared `.b128` in a version of PTX that has no such type.
            ("call-odd-width-integers", "needs PTX 8.3"),
            ("empty-type-params", "Empty parameter types are not supported"),
            // `frem` becomes `x - trunc(x / y) * y`, which rounds.
            ("frem-exact", "wrong bytes"),
            ("global-initializer-cycle", "Circular dependency"),
            // The initialiser gives each element a byte of its own.
            ("global-sub-byte-vectors", "wrong bytes"),
            // The guard is dropped, but the amount is cut to 32 bits before the shift clamps it.
            ("guarded-shift-i64-amount", "wrong bytes"),
            ("i128-to-float", "unsupported library call"),
            ("kernel-alias", "aliasee must be a non-kernel function"),
            ("kernel-parameter-i24", "`.u24` is not a type"),
            ("math-intrinsics", "no libcall available"),
            // The call is deleted.
            ("memmove-between-address-spaces", "wrong bytes"),
            // `neg.f32` and `abs.f32` do not keep the bits of a NaN.
            ("nan-sign-bit", "wrong bytes"),
            ("short-pointer-return", "does not match the parameters and results"),
            ("symbol-names", "is not an identifier"),
            ("unknown-intrinsic", "an error is expected"),
        ],
    );
}
