//! A damaged module is an error with its place and its cause.

use crate::error_of;

#[test]
fn faults_outside_bodies() {
    for (text, expected) in [
        ("hello", "1:1: expected a top-level entity, found `hello`"),
        ("\u{FEFF}@a = global i8 0\r\n@a = global i8 1", "2:1: @a is defined twice"),
        ("@\"é\" = global i8 0 junk", "1:20: expected a top-level entity, found `junk`"),
        ("@a = global ptr @b", "1:17: @b is not defined"),
        ("@a = global ptr @b\n@b = addrspace(1) global i8 0", "1:17: @b is a `ptr addrspace(1)`, not a `ptr`"),
        ("@a = global [2 x i8] [i8 1]", "1:22: `[2 x i8]` has 2 members, not 1"),
        ("@a = global { i8 } { i16 1 }", "1:20: member 0 of `{ i8 }` cannot be a `i16`"),
        ("@a = global i8 ptrtoint (ptr @a to i16)", "1:16: the expression is a `i16`, not a `i8`"),
        ("@a = global i8 0, align 3", "1:25: an alignment must be a power of two, up to 4294967296"),
        ("@a = global [1 x i8] c\"a", "1:23: this string is never closed"),
        ("@a = alias i8, ptr @a", "1:1: the alias @a leads to a cycle of aliases"),
        ("@a = external global %T", "1:22: the type %T is not defined"),
        ("@a = external global i8193", "1:22: an integer must have 1 to 8192 bits"),
        ("@a = external global <8193 x i8>", "1:22: a vector must have 1 to 8192 elements"),
        ("@a = external global <vscale x 1 x i8>", "1:23: scalable vectors are not supported"),
        ("@a = external global [9999999999999999999 x i64]", "1:22: the type is larger than 1152921504606846976 bytes"),
        ("%T = type { %T }", "1:11: types or constants nest more than 128 deep"),
        ("declare internal void @f()", "1:1: @f: a declaration must be `external` or `extern_weak`"),
        ("declare void @f(i8 byval(i8))", "1:1: @f: `byval` and `sret` need a pointer and a sized type"),
        ("declare void @f(token)", "1:1: @f: only an intrinsic can have the type `void (token)`"),
        ("define void @f() {\n  ret void\n", "1:18: this `{` is never closed"),
        ("target datalayout = \"E\"", "1:21: big-endian data layouts are not supported"),
        ("target datalayout = \"i64:7\"", "1:21: `i64:7` is not valid in a data layout"),
        ("!0 = !{}\n!0 = !{}", "2:6: !0 is defined twice"),
        ("!nvvm.annotations = !{!0}", "1:23: !0 is not defined"),
    ] {
        assert_eq!(error_of(text), expected, "{text}");
    }
}

#[test]
fn faults_in_bodies() {
    for (line, column, expected) in [
        ("%x = add i32 %i, %y", 18, "%y is not defined"),
        ("%x = add i32 %i, %p", 18, "%p has the type `ptr`, not `i32`"),
        ("%x = add i32 %i, %y  %y = add i8 0, 0", 18, "%y has the type `i8`, not `i32`"),
        ("%x = add i32 %i, 1.0", 18, "expected a value of type `i32`, found `1.0`"),
        ("%i = add i32 0, 0", 1, "%i is defined twice"),
        ("%0 = add i32 0, 0", 1, "%0 is out of order: the next free number is %1"),
        ("%x = fadd i32 %i, %i", 1, "`fadd` cannot take (i32, i32)"),
        ("%x = and nsw i32 %i, %i", 1, "`and` cannot be `nsw`"),
        ("%x = zext i32 %i to i8", 1, "`zext` cannot convert `i32` to `i8`"),
        ("%x = bitcast ptr %p to i64", 1, "`bitcast` cannot convert `ptr` to `i64`"),
        ("%x = icmp oeq i32 %i, 0", 11, "expected a condition, found `oeq`"),
        ("%x = select i32 %i, i8 0, i8 1", 1, "`select` cannot take (i32, i8, i8)"),
        (
            "%x = getelementptr { i8 }, ptr %p, i32 0, i32 %i",
            1,
            "`getelementptr` of `{ i8 }` cannot take (ptr, i32, i32)",
        ),
        ("%x = extractvalue { i8 } undef, 1", 1, "`extractvalue` cannot take ({ i8 }) with these indices"),
        (
            "%x = shufflevector <1 x i8> undef, <1 x i8> undef, <1 x i32> <i32 2>",
            1,
            "`shufflevector` cannot take (<1 x i8>, <1 x i8>) with these indices",
        ),
        ("%x = load [70000 x i8], ptr %p", 1, "a value of type `[70000 x i8]` has more than 65536 members"),
        ("%x = load atomic i32, ptr %p release, align 4", 1, "`load` cannot be `release`"),
        ("%x = atomicrmw fadd ptr %p, i32 1 monotonic", 1, "`atomicrmw fadd` cannot take (ptr, i32)"),
        (
            "fence syncscope(\"agent\") acquire",
            1,
            "syncscope(\"agent\") is not supported; the scopes are singlethread, block, cluster and device",
        ),
        ("%x = store i32 %i, ptr %p", 1, "an instruction without a result cannot have a name"),
        ("call void (i8) %p(i32 %i)", 1, "a `void (i8)` cannot be called with (i32)"),
        ("call void %p(metadata !{})", 1, "only an intrinsic can have the type `void (metadata)`"),
        ("store i8 0, ptr %p, !7 !{}", 21, "expected a metadata attachment, found `!7`"),
        ("call void @g()", 11, "@g is not defined"),
        ("store i8 0, ptr %p, !dbg !7", 26, "!7 is not defined"),
        ("invoke void %p() to label %a unwind label %a", 1, "exception handling (`invoke`) is not supported"),
        ("%x = frob i32 %i", 6, "expected an instruction, found `frob`"),
        ("ret i32 0", 1, "the function returns `void`, not `i32`"),
        ("%x = add i32 0, 0  a:", 20, "the block before this does not end with a terminator"),
        ("br label %0", 1, "a branch must lead to a block other than the entry"),
        ("br label %i", 10, "%i has the type `i32`, not `label`"),
        ("switch i32 %i, label %a [i32 1, label %a i32 1, label %a] a:", 1, "the `switch` has the same case twice"),
        ("switch i32 %i, label %a [i32 %i, label %a] a:", 1, "the cases of a `switch` must be integer constants"),
        ("%x = add i32 %x, 1", 1, "an operand is used where its definition does not dominate"),
        (
            "br i1 0, label %a, label %b a: %x = add i8 0, 0 br label %b b: store i8 %x, ptr %p",
            64,
            "an operand is used where its definition does not dominate",
        ),
        ("br label %a a: %x = phi i8 [%x, %0]", 16, "an operand is used where its definition does not dominate"),
        ("br label %a a: %x = phi i8 [0, %a]", 16, "the `phi` names a block that does not branch to it"),
        (
            "br label %a a: %x = phi i8 [0, %0], [0, %0]",
            16,
            "the `phi` has 2 incoming values, but 1 branches lead to its block",
        ),
        ("br i1 0, label %a, label %a a: phi i8 [0, %0], [1, %0]", 32, "the `phi` has different values for one block"),
        (
            "br i1 0, label %a, label %b a: br label %b b: phi i8 [0, %a], [0, %a]",
            47,
            "the `phi` names a block more often than it branches here",
        ),
        (
            "br label %a a: fence acquire phi i8 [0, %0]",
            30,
            "a `phi` must come before the other instructions of its block",
        ),
    ] {
        let text = format!("define void @f(i32 %i, ptr %p) {{\n{line}\nret void\n}}");
        assert_eq!(error_of(text), format!("2:{column}: in @f: {expected}"), "{line}");
    }
}

#[test]
fn deep_nesting_is_an_error_and_not_an_overflow() {
    let deep = |open: &str, close: &str, core: &str| format!("{}{core}{}", open.repeat(50_000), close.repeat(50_000));
    let chain: String = (0..50_000).map(|n| format!("%t{n} = type %t{}\n", n + 1)).collect();
    for text in [
        format!("@g = external global {}", deep("{", "}", "i8")),
        format!("@g = external global {}", deep("[1 x ", "]", "i8")),
        format!("@g = external global {}", deep("i8 (", ")*", "i8")),
        format!("@g = global {}", deep("i8 add (i8 1, ", ")", "i8 1")),
        chain,
    ] {
        assert!(error_of(text).ends_with("nest more than 128 deep"));
    }
}
