//! What is said about a module that PTX cannot express.

mod support;

use dagsel::Style;
use support::{compile, try_compile};

#[track_caller]
fn assert_refused(ir: &str, flags: &str, expected: &str) {
    assert_eq!(try_compile(ir, flags).unwrap_err().to_string(), expected);
}

/// A function whose second line is `line`.
fn function(line: &str) -> String {
    format!("define void @f(i32 %x, ptr %p) {{\n{line}\nret void\n}}")
}

#[test]
fn a_version_that_is_too_low_is_shown_with_the_instruction() {
    let ir = function("  %slot = alloca i8, i32 %x\n  store ptr %slot, ptr %p");
    let expected = "\
error: in @f: `alloca` on i64 needs PTX ISA 7.3 or later
 --> test.ll:2:3
  |
2 |   %slot = alloca i8, i32 %x
  |   ^^^^^
  |
help: the flags ask for PTX ISA 7.0; pass -mattr=+ptx73, or no version";
    assert_eq!(try_compile(&ir, "-mattr=+ptx70").unwrap_err().render(Style::Plain), expected);
}

#[test]
fn line_ends_and_a_byte_order_mark_do_not_move_a_place() {
    let clean = "@t = thread_local global i32 0\n";
    let marked = format!("\u{FEFF}{}", clean.replace('\n', "\r\n"));
    let render = |ir: &str| try_compile(ir, "").unwrap_err().render(Style::Plain);
    assert_eq!(render(&marked), render(clean));
}

#[test]
fn subtargets() {
    assert_refused("", "-mcpu=sm_90 -mattr=+ptx70", "test.ll: sm_90 needs PTX ISA 7.8 or later");
    let foreign = r#"target triple = "x86_64-unknown-linux-gnu""#;
    assert_refused(foreign, "", "test.ll: the module is for `x86_64-unknown-linux-gnu`, and not for nvptx64");
    assert!(try_compile(foreign, "-mtriple=nvptx64-nvidia-cuda").is_ok());
    let wide = function(r#"call void asm sideeffect "", "q"(i128 0)"#);
    let expected = "test.ll:2:1: in @f: the constraint `q` needs sm_70 or later, and the GPU is sm_60";
    assert_refused(&wide, "-mcpu=sm_60", expected);
}

#[test]
fn one_function_cannot_raise_the_version_past_what_another_uses() {
    let shuffle =
        "define i32 @g(i32 %x) {\n%y = call i32 @llvm.nvvm.shfl.up.i32(i32 %x, i32 1, i32 0)\nret i32 %y\n}\n";
    assert!(try_compile(shuffle, "-mcpu=sm_75").is_ok());
    let both = shuffle.to_owned() + &function("%slot = alloca i8, i32 %x\nstore ptr %slot, ptr %p");
    assert_eq!(try_compile(&both, "-mcpu=sm_75").unwrap_err().global(), Some("g"));
}

#[test]
fn libdevice_that_cannot_be_read() {
    let ir = function("%y = call float @llvm.sin.f32(float 1.0)");
    let error = try_compile(&ir, "--libdevice no/such.bc").unwrap_err();
    assert!(
        error.message().starts_with("`__nv_sinf` needs NVIDIA's libdevice, but no/such.bc cannot be read"),
        "{error}"
    );
    assert!(error.help().unwrap().contains("CUDA_PATH"));
    assert!(try_compile(&function(""), "--libdevice no/such.bc").is_ok(), "it is read only when it is needed");
}

#[test]
fn variables() {
    let shared = "@s = addrspace(3) global i32 undef\n";
    for (ir, expected) in [
        ("@v = addrspace(3) global i32 1".into(), "1:1: in @v: a variable in shared memory cannot have an initialiser"),
        ("@v = addrspace(5) global i32 0".into(), "1:1: in @v: PTX has no variables of a whole module in address space 5"),
        ("@v = thread_local global i32 0".into(), "1:1: in @v: PTX has no thread-local variables"),
        ("@v = global i32 0\n@a = alias i32, ptr @v".into(), "2:1: in @a: PTX cannot export a variable under two names"),
        (
            format!("{shared}@v = global ptr addrspace(3) @s"),
            "2:1: in @v: a PTX initialiser cannot hold the address of `@s` in shared memory",
        ),
        (
            format!("{shared}@v = constant ptr addrspace(3) @s\ndefine ptr @f() {{\nret ptr @v\n}}"),
            "4:1: in @f: a PTX initialiser cannot hold the address of `@s` in shared memory, so `@v` is copied to the \
             stack; but its address is used for more than loads",
        ),
        (
            "@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @f, ptr null }]
             declare void @f()"
                .into(),
            "1:1: in @llvm.global_ctors: PTX cannot run constructors or destructors",
        ),
    ] {
        let ir: String = ir;
        assert_refused(&ir, "", &format!("test.ll:{expected}"));
    }
}

#[test]
fn kernels() {
    for (ir, expected) in [
        (
            "define ptx_kernel void @k([40000 x i8] %a) { ret void }",
            "1:1: in @k: the kernel's parameters take 40000 bytes, and PTX allows 32764",
        ),
        (
            r#"define ptx_kernel void @k() "nvvm.maxntid"="1;2" { ret void }"#,
            r#"1:1: in @k: `nvvm.maxntid` must be up to three numbers below 65536, not "1;2""#,
        ),
        (
            "define ptx_kernel void @k() {\ncall ptx_kernel void @k()\nret void\n}",
            "2:1: in @k: `@k` is a kernel, which can be launched but not called",
        ),
    ] {
        assert_refused(ir, "", &format!("test.ll:{expected}"));
    }
}

#[test]
fn inline_assembly() {
    for (call, expected) in [
        (r#"void asm "$1", "r"(i32 %x)"#, "`$1` in the inline assembly names no operand"),
        (r#"void asm "${0", "r"(i32 %x)"#, "`${0` in the inline assembly names no operand"),
        (r#"void asm "", "z"(i32 %x)"#, "`z` is not a constraint that PTX has"),
        (r#"void asm "", "{r1}"(i32 %x)"#, "`{r1}` is not a constraint that PTX has"),
        (r#"void asm "", "n"(i32 %x)"#, "the constraint `n` needs a constant"),
        (r#"void asm "", "3"(i32 %x)"#, "the constraint `3` names no output"),
        (r#"void asm "", "r,r"(i32 %x)"#, "the constraints of the inline assembly do not match its type"),
        (r#"void asm "", "r"({ i32 } undef)"#, "no register can hold an operand of type `{ i32 }`"),
    ] {
        assert_refused(&function(&format!("call {call}")), "", &format!("test.ll:2:1: in @f: {expected}"));
    }
}

#[test]
fn the_first_faulty_function_is_reported_on_any_number_of_threads() {
    let ir: String =
        (0..30).map(|n| format!("define void @f{n}() {{\ncall void @llvm.no.{n}()\nret void\n}}\n")).collect();
    assert_eq!(try_compile(&ir, "-j4").unwrap_err().global(), Some("f0"));
}

#[test]
fn a_wide_atomic_names_its_own_width_and_only_what_the_user_must_change() {
    let ir = function("%old = atomicrmw add ptr %p, i128 1 seq_cst");
    let needs = |what| format!("test.ll:2:1: in @f: this atomic operation on 128 bits needs {what} or later");
    assert_refused(&ir, "-mcpu=sm_75", &needs("sm_90"));
    assert_refused(&ir, "-mcpu=sm_90 -mattr=+ptx80", &needs("PTX ISA 8.4"));
    assert!(compile(&ir, "-mcpu=sm_90").contains(".version 8.4"));
    assert_refused(&function("store atomic i128 1, ptr %p release, align 16"), "-mcpu=sm_60", &needs("sm_70"));
}

#[test]
fn alignments_that_ptxas_refuses() {
    let expected = "test.ll:1:1: in @v: an alignment of 4294967296 bytes is asked for, and the limit is 8388608";
    assert_refused("@v = global i32 0, align 4294967296", "", expected);
    for count in ["1", "%x"] {
        let ir = function(&format!("%slot = alloca i8, i32 {count}, align 16777216\nstore ptr %slot, ptr %p"));
        assert_refused(&ir, "", "test.ll:2:1: in @f: an `alloca` can be aligned to at most 8388608 bytes");
    }
    let promise = "define ptx_kernel void @k(ptr align 4294967296 %p) { ret void }";
    assert!(compile(promise, "").contains(".ptr .align 8388608 "));
}

#[test]
fn a_few_lines_cannot_fill_the_memory() {
    let message = |body: &str| try_compile(&function(body), "").unwrap_err().message().to_owned();
    assert_eq!(message("%a = load <8192 x i8192>, ptr %p"), "a vector can have at most 1048576 bits");
    let expected = "a value of type `[2000 x i8192]` has more than 1048576 bytes";
    assert_eq!(message("%a = load [2000 x i8192], ptr %p"), expected);
    let product = "%a = load T, ptr %p\n%b = mul T %a, %a\nstore T %b, ptr %p".replace('T', "<128 x i8192>");
    assert!(message(&product).starts_with("splitting this function's wide integers takes more than"));
}
