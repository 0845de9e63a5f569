//! Each flag, function attribute and default changes the PTX as it does in `llc`.

mod support;

use dagsel::Options;
use support::compile;

/// A function of two floats, with `body` computing `%r`.
fn floats(body: &str, attributes: &str) -> String {
    format!("define float @f(float %a, float %b) {attributes} {{\n {body}\n ret float %r\n}}")
}

#[track_caller]
fn assert_has(ir: &str, flags: &str, expected: &str) {
    let ptx = compile(ir, flags);
    assert!(ptx.contains(expected), "no `{expected}` with `{flags}` in\n{ptx}");
}

#[test]
fn the_gpu_comes_from_the_flag_then_the_module_then_the_default() {
    let named = r#"define void @f() "target-cpu"="sm_86" { ret void }"#;
    assert_has(named, "-mcpu=sm_90a", ".version 8.0\n.target sm_90a\n");
    assert_has(named, "--mcpu sm_121f -march=nvptx64 -filetype=asm", ".version 8.8\n.target sm_121f\n");
    assert_has(named, "", ".version 7.1\n.target sm_86\n");
    assert_has("", "", ".version 6.3\n.target sm_75\n");
    assert_has("", "-mattr=+ptx87,+sm_80,+ptx70", ".version 8.7\n.target sm_80\n");
}

#[test]
fn the_version_rises_to_what_any_function_needs() {
    let plain = "define void @plain() { ret void }\n";
    let dynamic = "define ptr @f(i32 %n) {\n %p = alloca i8, i32 %n\n ret ptr %p\n}";
    assert_has(&format!("{plain}{dynamic}"), "", ".version 7.3\n");
    assert_has("define ptx_kernel void @k([5000 x i8] %big) { ret void }", "", ".version 8.1\n");
    assert_has("@a = global i8 0\n@b = global <{ i8, ptr }> <{ i8 0, ptr @a }>", "", ".version 7.1\n");
}

#[test]
fn fusion() {
    let sum = |flag| floats(&format!("%p = fmul {flag} float %a, %b\n %r = fadd {flag} float %p, %a"), "");
    assert_has(&sum(""), "", "mul.rn.f32");
    assert_has(&sum("contract"), "", "fma.rn.f32");
    assert_has(&sum("contract"), "-fp-contract=off", "mul.rn.f32");
    assert_has(&sum("contract"), "-nvptx-fma-level=0", "mul.rn.f32");
    assert_has(&sum(""), "-fp-contract=fast", "fma.rn.f32");
    assert_has(&sum(""), "-nvptx-fma-level=1", "fma.rn.f32");
}

#[test]
fn precision() {
    let quotient = |attributes| floats("%r = fdiv float %a, %b", attributes);
    assert_has(&quotient(""), "", "div.rn.f32");
    assert_has(&quotient(""), "-nvptx-prec-divf32=0", "div.approx.f32");
    assert_has(&quotient(""), "-nvptx-prec-divf32=1", "div.full.f32");
    assert_has(&quotient(""), "-nvptx-prec-divf32=3 -denormal-fp-math=preserve-sign", "div.rn.f32");
    assert_has(&quotient(r#""unsafe-fp-math"="true""#), "", "div.approx.f32");

    let root = floats("%r = call float @llvm.sqrt.f32(float %a)", "");
    assert_has(&root, "", "sqrt.rn.f32");
    assert_has(&root, "-nvptx-prec-sqrtf32=0", "sqrt.approx.f32");
    assert_has(&floats("%r = call float @llvm.log2.f32(float %a)", ""), "-nvptx-approx-log2f32", "lg2.approx.f32");
}

#[test]
fn subnormal_numbers() {
    let sum = |attributes| floats("%r = fadd float %a, %b", attributes);
    assert_has(&sum(""), "", "add.rn.f32");
    assert_has(&sum(""), "-denormal-fp-math=preserve-sign", "add.rn.ftz.f32");
    assert_has(&sum(""), "-denormal-fp-math=preserve-sign -denormal-fp-math-f32=ieee", "add.rn.f32");
    assert_has(&sum(r#""denormal-fp-math-f32"="preserve-sign,preserve-sign""#), "", "add.rn.ftz.f32");
    assert_has(&sum(r#""denormal-fp-math-f32"="ieee""#), "-denormal-fp-math-f32=preserve-sign", "add.rn.f32");
}

#[test]
fn parameters() {
    let by_value = "define void @f(ptr byval(i8) %p, ptr addrspace(3) %q) { ret void }";
    assert_has(by_value, "", ".param .align 1 .b8 f_param_0[1],\n\t.param .b64 f_param_1");
    assert_has(by_value, "-nvptx-force-min-byval-param-align", ".param .align 4 .b8 f_param_0[1]");
    assert_has(by_value, "--nvptx-short-ptr", ".param .b32 f_param_1");
    assert_has("define void @f({ i8 } alignstack(8) %s) { ret void }", "", ".param .align 8 .b8 f_param_0[1]");

    let kernel = "define ptx_kernel void @k(i1 %a, float %b, ptr addrspace(1) align 16 %c, half %d) { ret void }";
    let expected = ".param .u8 k_param_0,\n\t.param .f32 k_param_1,\n\t.param .u64 .ptr .global .align 16 k_param_2,\n\t\
                    .param .align 2 .b8 k_param_3[2]\n";
    assert_has(kernel, "", expected);
}

#[test]
fn wide_multiply_add() {
    let ir = "define i64 @f(i32 %a, i64 %c) {
                %wide = sext i32 %a to i64
                %product = mul i64 %wide, 12
                %sum = add i64 %product, %c
                ret i64 %sum
              }";
    assert_has(ir, "", "mul.wide.s32");
    assert_has(ir, "-nvptx-mad-wide-opt -nvptx-sched4reg", "mad.wide.s32");
}

#[test]
fn unreachable_ends_the_thread() {
    let ir = "define void @f() { unreachable }";
    assert_has(ir, "", "{\n\n\texit;\n}");
    assert_has(ir, "-trap-unreachable", "trap;\n\texit;");
}

#[test]
fn the_output_is_the_same_for_any_number_of_threads() {
    let function = |n: usize| {
        let body = format!("%r = call i128 @f{}(i128 %x)\n %q = udiv i128 %r, %x\n ret i128 %q", (n * 7 + 3) % 40);
        format!("define i128 @f{n}(i128 %x) {{\n {body}\n}}\n")
    };
    let ir: String = (0..40).map(function).collect();
    for threads in ["-j2", "-j 5"] {
        assert_eq!(compile(&ir, threads), compile(&ir, "-j1"));
    }
}

#[test]
fn bad_flags_are_named() {
    for (flags, expected) in [
        ("-mcpu=sm_42", "`-mcpu`: `sm_42` is not a known GPU; those are sm_50, sm_52"),
        ("-mcpu=sm90", "`-mcpu`: `sm90` is not a known GPU; did you mean `sm_90`?"),
        ("-mattr=+ptx99", "`-mattr`: `ptx99` is not a known version of PTX; those run from ptx40 to ptx90"),
        ("-march=nvptx", "`-march`: expected `nvptx64` or `nouveau`, not `nvptx`"),
        ("-filetype=obj", "`-filetype`: expected `asm`, not `obj`"),
        ("-O4", "`-O`: expected `0` or `1` or `2` or `3`, not `4`"),
        ("-j0", "`-j`: `0` is not a positive number"),
        ("-nvvm-reflect-add=A", "`-nvvm-reflect-add`: `A` is not of the form NAME=NUMBER"),
        ("--nvptx-short-pointer", "unknown flag `-nvptx-short-pointer`"),
        ("-fp-contrat=on", "unknown flag `-fp-contrat`; did you mean `-fp-contract`?"),
        ("-mcpu", "`-mcpu` needs a value"),
    ] {
        let message = Options::from_flags([flags]).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{flags}: {message}");
    }
}
