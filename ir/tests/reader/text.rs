//! The many spellings of IR text.

use crate::{MODULES, dump_of, error_of};

/// How the dump writes an initialiser, after its type.
#[track_caller]
fn constant(ty: &str, text: &str) -> String {
    dump_of(format!("@g = global {ty} {text}")).trim_end().split_once(&format!("= {ty} ")).unwrap().1.to_owned()
}

#[test]
fn line_ends_tabs_and_a_byte_order_mark_change_nothing() {
    for (text, _, expected) in MODULES {
        assert_eq!(dump_of(format!("\u{FEFF}{}", text.replace('\n', "\r\n").replace("  ", "\t").trim_end())), expected);
    }
}

#[test]
fn space_and_comments_may_go_between_any_tokens() {
    let tokens = "%T = type { i32 , <2 x i8> } @g = global [ 1 x i8 ] [ i8 -1 ] , align 2 \
        define i32 @f ( ptr addrspace ( 1 ) align 4 %p ) #0 { a: %0 = load %T , ptr addrspace ( 1 ) %p , !x !0 \
        %1 = extractvalue %T %0 , 0 %2 = add nuw i32 %1 , 1 br label %b b: %x = phi i32 [ %2 , %a ] \
        %y = call i32 @f ( ptr addrspace ( 1 ) %p ) nounwind ret i32 %x } attributes #0 = { \"a\" = \"b\" } \
        !0 = !{ i32 1 } !1 = !{ }";
    let expected = dump_of(tokens);
    assert!(expected.contains("%2 = i32 add nuw %1, i32 1") && expected.contains(" a=b"));
    for space in ["\n", "\t \t", " ; \" } ) @llvm.x {\n", " /* \" } ) ; */ ", "\n  "] {
        assert_eq!(dump_of(tokens.replace(' ', space)), expected, "{space:?}");
    }
    let tight = "[]{}(),=".chars().fold(tokens.to_owned(), |text, mark| {
        text.replace(&format!(" {mark}"), &mark.to_string()).replace(&format!("{mark} "), &mark.to_string())
    });
    assert_eq!(dump_of(tight), expected);
}

#[test]
fn float_literals_of_every_version() {
    for (ty, text, bits) in [
        ("float", "1.000000e-01", "0x3dcccccd"),
        ("float", "0x3FB99999A0000000", "0x3dcccccd"),
        ("float", "f0x3DCCCCCD", "0x3dcccccd"),
        ("float", "0x36A0000000000000", "0x1"),
        ("float", "0xFFF0000020000000", "0xff800001"),
        ("float", "-0.0", "0x80000000"),
        ("float", "+1.5E+1", "0x41700000"),
        ("float", "-0x1.8p+1", "0xc0400000"),
        ("float", "+inf", "0x7f800000"),
        ("float", "-qnan", "0xffc00000"),
        ("float", "+nan(0x12)", "0x7fc00012"),
        ("double", "-snan(0x1)", "0xfff0000000000001"),
        ("double", "0x1", "0x1"),
        ("double", "4.940660e-324", "0x1"),
        ("half", "1.000000e-01", "0x2e66"),
        // Just above a tie, which a detour through `double` would round down to even.
        ("half", "1.00048828125000000000001", "0x3c01"),
        ("half", "0x3FF0000000000000", "0x3c00"),
        ("half", "0xH7E01", "0x7e01"),
        ("bfloat", "-inf", "0xff80"),
        ("fp128", "1.000000e-01", "Wide([999999999999999a, 3ffb999999999999])"),
        ("fp128", "f0x3FFF0000000000000000000000000001", "Wide([1, 3fff000000000000])"),
    ] {
        assert_eq!(constant(ty, text), bits, "{ty} {text}");
    }
    for bad in
        ["float 1", "float 0x3FB999999999999A", "float 1.0e99", "half f0x10000", "float 0xH1", "float +snan(0x0)"]
    {
        assert!(error_of(format!("@g = global {bad}")).contains("expected a constant that a"), "{bad}");
    }
}

#[test]
fn integer_literals() {
    for (ty, text, value) in [
        ("i1", "true", "1"),
        ("i8", "-128", "128"),
        ("i64", "18446744073709551615", "18446744073709551615"),
        ("i64", "-9223372036854775808", "9223372036854775808"),
        ("i16", "u0x8001", "32769"),
        ("i16", "s0x0005", "65533"),
        ("i65", "-1", "Wide([ffffffffffffffff, 1])"),
        ("i128", "-18446744073709551616", "Wide([0, ffffffffffffffff])"),
        ("i128", "u0x10000000000000002", "Wide([2, 1])"),
        ("i32", "zeroinitializer", "0"),
    ] {
        assert_eq!(constant(ty, text), value, "{ty} {text}");
    }
}

#[test]
fn aggregates_have_one_form() {
    assert_eq!(constant("<2 x i8>", "<i8 7, i8 7>"), "splat(i8 7)");
    assert_eq!(constant("<2 x i8>", "splat (i8 0)"), "Zero");
    assert_eq!(constant("<2 x ptr>", "splat (ptr @g)"), "(ptr @g, ptr @g)");
    assert_eq!(constant("[2 x i8]", "[i8 1, i8 2]"), constant("[2 x i8]", r#"c"\01\02""#));
    assert_eq!(constant("{ i8, [1 x float] }", "{ i8 0, [1 x float] [float 0.0] }"), "Zero");
    assert_eq!(constant("[0 x i8]", "[]"), "Zero");
}

#[test]
fn an_intrinsic_needs_no_declaration() {
    let dump = dump_of("define i32 @f() { %a = call i32 @llvm.b(i8 1)  call void @\"llvm.a\"()  ret i32 %a }");
    assert!(dump.contains("%0 = i32 call i8 1, ptr @llvm.b as i32 (i8)"));
    assert!(
        dump.ends_with(
            "@llvm.b: void (...) in 0 External Default cc0\n@llvm.a: void (...) in 0 External Default cc0\n"
        )
    );
}

#[test]
fn names_may_be_quoted_and_numbers_may_have_gaps() {
    let dump = dump_of(
        r#"define i32 @"a;}"(i32 %3, i32 %"x y", i32) { br label %"b" b: %900000000 = add i32 %3, %4
           %z = add i32 %"x y", %900000000 ret i32 %"z" }"#,
    );
    assert!(dump.contains("%1 = i32 add a0, a2\n  %2 = i32 add a1, %1\n  %3 = void ret %2"), "{dump}");
}

#[test]
fn denormal_modes_in_both_spellings() {
    let modes =
        |attributes| dump_of(format!("declare void @f() {attributes}")).split_once("cc0 ").unwrap().1.to_owned();
    let expected = "denormal PositiveZero/Dynamic f32 PreserveSign/PreserveSign\n";
    assert_eq!(modes("denormal_fpenv(positivezero|dynamic, float: preservesign)"), expected);
    assert_eq!(modes(r#""denormal-fp-math"="positive-zero,dynamic" "denormal-fp-math-f32"="preserve-sign""#), expected);
}

#[test]
fn unreachable_blocks_need_not_obey_dominance() {
    let dump = dump_of("define void @f() { ret void  dead: %a = add i8 %a, %b  %b = add i8 %a, 1  br label %dead }");
    assert!(dump.contains("%1 = i8 add %1, %2"));
}

#[test]
fn only_a_count_of_one_or_disable_forbids_unrolling() {
    let forbids = |property: &str| {
        dump_of(format!(
            "define void @f() {{ br label %l l: br label %l, !llvm.loop !0 }} !0 = distinct !{{!0, !{{{property}}}}}"
        ))
        .contains("no_unroll")
    };
    assert!(forbids(r#"!"llvm.loop.unroll.disable""#));
    assert!(!forbids(r#"!"llvm.loop.unroll.count", i32 2"#));
    assert!(!forbids(r#"!"llvm.loop.mustprogress""#));
}
