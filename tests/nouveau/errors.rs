//! Whatever is beyond the subset is refused, at its line.

use dagsel::{Architecture, Chipset, Compiler, Options, Rules};

use crate::{module, try_compile};

#[track_caller]
fn assert_refused(ir: &str, line: u32, cause: &str) {
    for (chipset, level) in [(Chipset::Nvc0, "-O0"), (Chipset::Gm107, "-O2")] {
        let error = try_compile(ir, chipset, level).expect_err(cause);
        assert!(error.to_string().starts_with(&format!("test.ll:{line}:")), "{error}");
        assert!(error.message().contains(cause), "{error}");
    }
}

#[test]
fn instructions() {
    for (body, cause) in [
        ("br label %next\nnext:\n%r = add i32 %x, 1", "`br` is beyond"),
        ("%w = zext i32 %x to i64\n%r = trunc i64 %w to i32", "`zext` giving i64 is beyond"),
        ("%w = bitcast i32 %x to <2 x i16>\n%r = bitcast <2 x i16> %w to i32", "`bitcast` giving <2 x i16> is beyond"),
        ("%p = alloca i32\n%r = load i32, ptr %p", "`alloca` is beyond"),
        ("%p = inttoptr i32 %x to ptr\n%r = load i32, ptr %p", "`inttoptr` giving ptr is beyond"),
        ("store i32 %x, ptr @table\n%r = add i32 %x, 1", "`store` is beyond"),
        ("%r = atomicrmw add ptr @table, i32 1 monotonic", "`atomicrmw` is beyond"),
        ("%r = call i32 @f(i32 %x, i32 %y, float %u, float %v)", "a call is beyond"),
        ("%r = call i32 asm \"\", \"=r\"()", "inline assembly is beyond"),
        ("%r = sdiv i32 %x, %y", "`sdiv` on i32 has no instruction"),
        ("%q = fdiv float %u, %v\n%r = bitcast float %q to i32", "`fdiv` on f32 has no instruction"),
        ("%q = call float @llvm.sin.f32(float %u)\n%r = bitcast float %q to i32", "needs the library function"),
        ("%r = call i32 @llvm.nouveau.pfetch(i32 %x, i32 %y)", "no form of `llvm.nouveau.pfetch` takes"),
        ("%r = ptrtoint ptr @table to i32", "the address of a constant global"),
        ("%r = load i32, ptr @f", "@f, which is not a constant variable, is beyond"),
    ] {
        assert_refused(&module("i32", &format!("{body}\nret i32 %r")), 3, cause);
    }
}

#[test]
fn loads_that_are_no_operand() {
    for (offset, load) in [
        ("%x", "load i32, ptr %p"),
        ("2", "load i32, ptr %p"),
        ("-4", "load i32, ptr %p"),
        ("65536", "load i32, ptr %p"),
        ("4", "load i32, ptr %p, align 1"),
        ("4", "load volatile i32, ptr %p"),
    ] {
        let body = format!("%p = getelementptr i8, ptr @table, i32 {offset}\n%r = {load}\nret i32 %r");
        assert_refused(&module("i32", &body), 4, "`load` on i32");
    }
}

#[test]
fn signatures_and_globals() {
    assert_refused("\ndefine void @f(ptr %p) {\nret void\n}", 2, "a parameter or result of type ptr is beyond");
    assert_refused("define double @f() {\nret double 0.0\n}", 1, "a parameter or result of type double is beyond");
    assert_refused("define void @f(...) {\nret void\n}", 1, "a variadic function is beyond");
    assert_refused("@a = constant i8 0\n@b = external constant [16384 x i32]", 2, "take over 65536 bytes");
    let mutable = "@g = global i32 0\ndefine i32 @f() {\n%r = load i32, ptr @g\nret i32 %r\n}";
    assert_refused(mutable, 3, "@g, which is not a constant variable, is beyond");
}

#[test]
fn processors_and_rules_belong_to_one_architecture() {
    let refusal = |flags: &[&str]| Options::from_flags(flags).unwrap_err().to_string();
    assert_eq!(refusal(&["-mcpu=gm107"]), "`-mcpu=gm107` needs `-march=nouveau`");
    assert_eq!(refusal(&["-mcpu=sm_90", "-march=nouveau"]), "`-mcpu=sm_90` needs `-march=nvptx64`");
    assert_eq!(refusal(&["-march=nouveau", "-mcpu=gk110"]), "`-mcpu`: expected `nvc0` or `gm107`, not `gk110`");

    let rules = Rules::load(Architecture::Nouveau, []).unwrap();
    let error = Compiler::with_rules(Options::default(), &rules).compile("test.ll", "").unwrap_err();
    assert_eq!(error.message(), "the rules were loaded for nouveau, and the options are for nvptx64");
}
