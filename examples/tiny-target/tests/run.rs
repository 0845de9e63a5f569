//! The example builds, runs, and meets the limits of its operands.

use std::process::Command;

/// The code that adds the constant and gives the result.
fn ending(version: u32, constant: u32) -> String {
    let arguments = [version, constant].map(|number| number.to_string());
    let output = Command::new(env!("CARGO_BIN_EXE_tiny-target")).args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let text = String::from_utf8(output.stdout).unwrap();
    let start = "input r0\ninput r1\nshift r2, r0, #3\ninvert r3, r2\nadd r4, r3, r1\ninvert r5, r4\n";
    text.strip_prefix(start).unwrap_or_else(|| panic!("{text}")).to_owned()
}

#[test]
fn a_byte_is_spelled_in_place() {
    assert_eq!(ending(2, 255), "add r6, r5, #255\noutput r6\n");
}

#[test]
fn the_long_form_is_used_where_the_subtarget_has_it() {
    assert_eq!(ending(2, 256), "add.wide r6, r5, #256\noutput r6\n");
    assert_eq!(ending(1, 256), "move r6, #256\nadd r7, r5, r6\noutput r7\n");
}

#[test]
fn a_constant_too_large_for_the_long_form_is_moved() {
    assert_eq!(ending(2, 65536), "move r6, #65536\nadd r7, r5, r6\noutput r7\n");
}
