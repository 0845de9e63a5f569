//! The exact code for small functions. `%x`, `%y`, `%u` and `%v` are `R0` to `R3`.

use dagsel::Chipset::{self, Gm107, Nvc0};

use crate::{assembly, limits, module, try_compile};

/// `body` has `;` between instructions and defines `%r`. It can use `%c` and `%d`, which are in the constant buffer.
#[track_caller]
fn assert_code(chipset: Chipset, ty: &str, body: &str, expected: &str) {
    let loads = "%c = load i32, ptr @table\n%p = getelementptr i32, ptr @table, i32 3\n%d = load i32, ptr %p";
    let ir = module(ty, &format!("{loads}\n{}\nret {ty} %r", body.replace(';', "\n")));
    for level in ["-O0", "-O3"] {
        let text = try_compile(&ir, chipset, level).unwrap_or_else(|error| panic!("{error}"));
        let code: Vec<_> = assembly::lines(&text).into_iter().filter(|line| !line.is_directive()).collect();
        assert_eq!(code.iter().map(|line| line.text).collect::<Vec<_>>().join(" "), expected, "{body} at {level}");
        assert!(code.iter().all(|line| limits::are_met(line, chipset)), "{text}");
    }
}

#[track_caller]
fn assert_on_both(ty: &str, body: &str, expected: &str) {
    assert_code(Nvc0, ty, body, expected);
    assert_code(Gm107, ty, body, expected);
}

fn fetch(immediate: u32, index: &str) -> String {
    format!("%r = call i32 @llvm.nouveau.pfetch(i32 {immediate}, i32 {index})")
}

#[test]
fn a_whole_module() {
    let ir = "@flag = constant i8 1\n@\"a b\" = constant [2 x float] zeroinitializer, align 16\n@other = global i32 0\n\
              define i32 @second(i32 %a, i32 %b) {\n ret i32 %b\n}\n\
              define void @\"new\\0Aline\"() {\n ret void\n}\n\
              define float @0() {\n %x = load float, ptr @\"a b\"\n ret float %x\n}";
    let expected = ".target gm107\n.constant flag c[0x0][0x0]\n.constant \"a b\" c[0x0][0x10]\n\n\
                    second:\n\t.parameter R0\n\t.parameter R1\n\t.result R1\n\n\
                    \"new\\nline\":\n\t.result\n\n\
                    $5:\n\tMOV R0, c[0x0][0x10];\n\t.result R0\n";
    assert_eq!(try_compile(ir, Gm107, "-O2").unwrap(), expected);
}

#[test]
fn pfetch_on_nvc0_is_one_instruction() {
    assert_code(Nvc0, "i32", &fetch(4, "%x"), "PFETCH R4, [R0+0x4];");
    assert_code(Nvc0, "i32", &fetch(0, "%x"), "PFETCH R4, [R0];");
    assert_code(Nvc0, "i32", &fetch(4, "3"), "PFETCH R4, [RZ+0x7];");
}

#[test]
fn pfetch_on_gm107_adds_an_immediate_to_a_register() {
    assert_code(Gm107, "i32", &fetch(4, "%x"), "IADD R4, R0, 0x4; ISBERD R5, [R4];");
    assert_code(Gm107, "i32", &fetch(0x80000, "%x"), "IADD32I R4, R0, 0x80000; ISBERD R5, [R4];");
}

#[test]
fn pfetch_on_gm107_moves_constants_once() {
    assert_code(Gm107, "i32", &fetch(4, "3"), "MOV R4, 0x7; ISBERD R5, [R4];");
    assert_code(Gm107, "i32", &fetch(0, "0"), "MOV R4, RZ; ISBERD R5, [R4];");
}

#[test]
fn pfetch_on_gm107_takes_a_lone_register_as_it_is() {
    assert_code(Gm107, "i32", &fetch(0, "%x"), "ISBERD R4, [R0];");
}

#[test]
fn gm107_overrides_multiplication() {
    assert_code(Nvc0, "i32", "%r = mul i32 %x, %y", "IMUL R4, R0, R1;");
    assert_code(Nvc0, "i32", "%m = mul i32 %x, %y; %r = add i32 %c, %m", "IMAD R4, R0, R1, c[0x0][0x0];");
    for (body, expected) in [
        ("%r = mul i32 %x, %y", "XMAD.MRG R4, R0, R1.H1, RZ; XMAD R5, R0, R1, RZ; XMAD.PSL.CBCC R6, R0.H1, R4.H1, R5;"),
        (
            "%r = mul i32 %c, %y",
            "XMAD.MRG R4, R1, c[0x0][0x0].H1, RZ; XMAD R5, R1, c[0x0][0x0], RZ; XMAD.PSL.CBCC R6, R1.H1, R4.H1, R5;",
        ),
        ("%m = mul i32 %x, 1000; %r = add i32 %m, %y", "XMAD R4, R0, 0x3e8, R1; XMAD.PSL R5, R0.H1, 0x3e8, R4;"),
    ] {
        assert_code(Gm107, "i32", body, expected);
    }
}

#[test]
fn the_instructions_of_one_rule_share_a_move() {
    let code = "MOV R4, 0x12345; XMAD.MRG R5, R0, R4.H1, RZ; XMAD R6, R0, R4, RZ; XMAD.PSL.CBCC R7, R0.H1, R5.H1, R6;";
    assert_code(Gm107, "i32", "%r = mul i32 %x, 74565", code);
}

#[test]
fn a_factor_near_a_power_of_two_is_a_shift() {
    assert_on_both("i32", "%r = mul i32 %x, 8", "SHL R4, R0, 0x3;");
    assert_on_both("i32", "%r = mul i32 %x, 9", "ISCADD R4, R0, R0, 0x3;");
    assert_on_both("i32", "%r = mul i32 %x, 7", "ISCADD R4, R0, -R0, 0x3;");
}

#[test]
fn gm107_inherits_the_legalisation_of_nvc0() {
    let reverse = "%t = call i32 @llvm.bitreverse.i32(i32 %x)";
    assert_on_both("i32", &reverse.replace("%t", "%r"), "BFE.U32.BREV R4, R0, 0x2000;");
    assert_on_both("i32", "%r = call i32 @llvm.bswap.i32(i32 %x)", "PRMT R4, R0, 0x123, RZ;");
    // An inherited rule and an overriding one in the same function.
    let both = format!("{reverse}; {}", fetch(1, "%t"));
    assert_code(Gm107, "i32", &both, "BFE.U32.BREV R4, R0, 0x2000; IADD R5, R4, 0x1; ISBERD R6, [R5];");
}

#[test]
fn late_combines_reach_nodes_that_legalising_left_alone() {
    assert_on_both("i32", "%s = lshr i32 %x, 8; %r = and i32 %s, 15", "BFE.U32 R4, R0, 0x408;");
    let insert = "%s = shl i32 %x, 8; %f = and i32 %s, 3840; %b = and i32 %y, -3841; %r = or i32 %b, %f";
    assert_on_both("i32", insert, "BFI R4, R0, 0x408, R1;");
}

#[test]
fn undefined_values_are_zero() {
    assert_on_both("i32", "%r = shl i32 undef, %x", "MOV R4, RZ; SHL R5, R4, R0;");
    let choice = "%r = select i1 undef, i32 %x, i32 %y";
    assert_on_both("i32", choice, "PSETP.AND.AND P0, PT, !PT, PT, PT; SEL R4, R0, R1, P0;");
}

#[test]
fn an_immediate_takes_the_short_form_the_long_one_or_a_move() {
    assert_on_both("i32", "%r = add i32 %x, 524287", "IADD R4, R0, 0x7ffff;");
    assert_on_both("i32", "%r = add i32 %x, 524288", "IADD32I R4, R0, 0x80000;");
    assert_on_both("i32", "%r = add i32 %x, -524288", "IADD R4, R0, -0x80000;");
    assert_on_both("i32", "%r = add i32 %x, -524289", "IADD32I R4, R0, 0xfff7ffff;");
    assert_on_both("float", "%r = fmul float %u, 1.5", "FMUL R4, R2, 0x3fc00000;");
    assert_on_both("float", "%r = fsub float %u, 1.000244140625", "FADD32I R4, R2, 0xbf800800;");
    let least = "%r = call i32 @llvm.umin.i32(i32 %x, i32 524288)";
    assert_on_both("i32", least, "MOV32I R4, 0x80000; IMNMX.U32 R5, R0, R4, PT;");
}

#[test]
fn sources_swap_and_their_modifiers_follow() {
    assert_on_both("i32", "%r = and i32 %d, %x", "LOP.AND R4, R0, c[0x0][0xc];");
    assert_on_both("i32", "%r = sub i32 %c, %x", "IADD R4, -R0, c[0x0][0x0];");
    assert_on_both("i32", "%r = sub i32 524288, %x", "IADD32I R4, -R0, 0x80000;");
    assert_on_both(
        "i32",
        "%t = icmp ult i32 %c, %x; %r = select i1 %t, i32 5, i32 %y",
        "ISETP.GT.U32.AND P0, PT, R0, c[0x0][0x0], PT; SEL R4, R1, 0x5, !P0;",
    );
    assert_on_both(
        "float",
        "%t = fcmp ule float 2.0, %u; %r = select i1 %t, float %u, float %v",
        "FSETP.GEU.AND P0, PT, R2, 0x40000000, PT; SEL R4, R2, R3, P0;",
    );
    assert_on_both(
        "i32",
        "%t = fcmp olt float %u, 0.0; %r = select i1 %t, i32 %c, i32 %y",
        "FCMP.GEU R4, R1, c[0x0][0x0], R2;",
    );
    assert_on_both("i32", "%r = shl i32 %c, %x", "MOV R4, c[0x0][0x0]; SHL R5, R4, R0;");
}

#[test]
fn one_source_at_most_is_not_a_register() {
    assert_on_both("i32", "%r = xor i32 %c, %d", "MOV R4, c[0x0][0x0]; LOP.XOR R5, R4, c[0x0][0xc];");
    let fused =
        "%s = load float, ptr addrspace(4) @scale; %r = call float @llvm.fma.f32(float %u, float 2.0, float %s)";
    assert_on_both("float", fused, "MOV R4, c[0x0][0x20]; FFMA R5, R2, 0x40000000, R4;");
}

#[test]
fn zero_and_a_shift_count_are_free() {
    assert_on_both("i32", "%r = sub i32 0, %c", "IADD R4, RZ, -c[0x0][0x0];");
    assert_on_both("i32", "%s = shl i32 %x, 4; %r = add i32 %s, %c", "ISCADD R4, R0, c[0x0][0x0], 0x4;");
    let fused = |addend| format!("%r = call float @llvm.fma.f32(float %u, float 2.0, float {addend})");
    assert_on_both("float", &fused("0.0"), "FFMA R4, R2, 0x40000000, RZ;");
    assert_on_both("float", &fused("-0.0"), "MOV32I R4, 0x80000000; FFMA R5, R2, 0x40000000, R4;");
}

#[test]
fn negation_keeps_the_bits_of_a_nan_that_can_be_seen() {
    assert_on_both("float", "%r = fneg float %u", "LOP32I.XOR R4, R2, 0x80000000;");
    assert_on_both("float", "%n = fneg float %u; %r = fmul float %n, %v", "F2F.F32.F32 R4, -R2; FMUL R5, R4, R3;");
}

#[test]
fn flags_allow_fusing_and_approximation() {
    let call = |name| format!("%r = call afn float @llvm.{name}.f32(float %u)");
    assert_on_both("float", "%m = fmul contract float %u, %v; %r = fadd contract float %m, %u", "FFMA R4, R2, R3, R2;");
    assert_on_both("float", "%m = fmul float %u, %v; %r = fadd float %m, %u", "FMUL R4, R2, R3; FADD R5, R4, R2;");
    assert_on_both("float", "%r = fdiv afn float 1.0, %u", "MUFU.RCP R4, R2;");
    assert_on_both("float", "%r = fdiv afn float %v, %u", "MUFU.RCP R4, R2; FMUL R5, R3, R4;");
    assert_on_both(
        "float",
        &format!("{}; %r = fdiv afn float 1.0, %s", call("sqrt").replace("%r", "%s")),
        "MUFU.RSQ R4, R2;",
    );
    assert_on_both("float", &call("sqrt"), "MUFU.RSQ R4, R2; MUFU.RCP R5, R4;");
    assert_on_both("float", &call("sin"), "RRO.SINCOS R4, R2; MUFU.SIN R5, R4;");
    assert_on_both("float", &call("cos"), "RRO.SINCOS R4, R2; MUFU.COS R5, R4;");
    assert_on_both("float", &call("exp2"), "RRO.EX2 R4, R2; MUFU.EX2 R5, R4;");
    assert_on_both("float", &call("log2"), "MUFU.LG2 R4, R2;");
}
