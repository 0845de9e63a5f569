//! The meaning of single instructions, on values worked out from the PTX ISA.

use dagsel_testkit::{Argument, Executor, Gpu, Interpreter, Launch};

/// Each line is instructions that leave a result in `%h`, `%r` or `%d`, and that result. `%a` holds 1.0.
const TABLE: &[(&str, u64)] = &[
    // Shifts clamp their amount.
    ("shl.b32 %r, 1, 32;", 0),
    ("shr.s32 %r, -8, 200;", 0xffff_ffff),
    ("shr.u16 %h, 0x8000, 15;", 1),
    ("shf.l.wrap.b32 %r, 0x80000000, 1, 33;", 3),
    ("shf.r.clamp.b32 %r, 5, 7, 40;", 7),
    // Fields, bits and bytes.
    ("bfe.s32 %r, 0xf00, 8, 4;", 0xffff_ffff),
    ("bfe.s32 %r, 0x80000000, 28, 8;", 0xffff_fff8),
    ("bfe.u64 %d, -1, 60, 20;", 15),
    ("bfe.s32 %r, -1, 4, 0;", 0),
    ("bfi.b32 %r, 0xff, 0, 28, 8;", 0xf000_0000),
    ("bfind.s32 %r, -3;", 1),
    ("bfind.shiftamt.u32 %r, 0;", 0xffff_ffff),
    ("bmsk.clamp.b32 %r, 4, 8;", 0xff0),
    ("szext.wrap.s32 %r, 0x80, 40;", 0xffff_ff80),
    ("lop3.b32 %r, 0xf0, 0xcc, 0xaa, 0x1e;", 0x1e),
    ("prmt.b32 %r, 0x33221180, 0x77665544, 0x8471;", 0xff44_7711),
    ("prmt.b32.f4e %r, 0x33221100, 0x77665544, 1;", 0x4433_2211),
    ("prmt.b32.b4e %r, 0x33221100, 0x77665544, 1;", 0x6677_0011),
    ("prmt.b32.ecl %r, 0x33221100, 0x77665544, 2;", 0x3322_2222),
    ("prmt.b32.ecr %r, 0x33221100, 0x77665544, 1;", 0x1111_1100),
    ("prmt.b32.rc16 %r, 0x33221100, 0x77665544, 1;", 0x3322_3322),
    // Integer arithmetic.
    ("mul.hi.u64 %d, -1, -1;", u64::MAX - 1),
    ("mul.wide.s16 %r, -2, 3;", 0xffff_fffa),
    ("mad.wide.u32 %d, -1, 2, 2;", 1 << 33),
    ("mul24.hi.u32 %r, 0xff800000, 4;", 0x200),
    ("add.sat.s32 %r, 0x7fffffff, 1;", 0x7fff_ffff),
    ("add.cc.u32 %r, -1, 1; addc.u32 %r, 5, 0;", 6),
    ("sub.cc.u64 %d, 0, 1; subc.u64 %d, 5, 0;", 4),
    ("mad.lo.cc.u32 %r, -1, 1, 1; madc.hi.u32 %r, -1, 2, 0;", 2),
    ("rem.s32 %r, -7, 2;", 0xffff_ffff),
    ("mov.b32 %r, 0x1ffff; add.s16x2 %r, %r, %r;", 0x2_fffe),
    ("min.relu.s32 %r, -4, 3;", 0),
    ("dp4a.s32.u32 %r, 0x01ff0002, 0x03ff0004, 300;", 56),
    ("dp2a.hi.u32.u32 %r, 0x00020003, 0x05040000, 1;", 23),
    ("vabsdiff.s32.s32.s32.add %r, -3, 4, 10;", 17),
    ("mov.b32 %r, 0x01ff0005; vabsdiff4.u32.u32.u32 %r, %r, %a, %r;", 0x3e7f_0005),
    // Comparison.
    ("set.lt.u32.s32 %r, -1, 0;", 0xffff_ffff),
    ("set.lo.f32.u32 %r, 1, -1;", 0x3f80_0000),
    ("setp.lt.s32 %p|%q, 2, 1; selp.b32 %r, 1, 0, %q;", 1),
    ("setp.ne.f32 %p, 0f7fc00000, %a; selp.b32 %r, 1, 0, %p;", 0),
    ("setp.eq.ftz.f32 %p, 0f00000001, 0f80000000; selp.b32 %r, 1, 0, %p;", 1),
    ("testp.subnormal.f32 %p, 0f00000001; selp.b32 %r, 1, 0, %p;", 1),
    // Rounding.
    ("add.rn.f32 %r, %a, 0f33800000;", 0x3f80_0000),
    ("add.rp.f32 %r, %a, 0f00000001;", 0x3f80_0001),
    ("sub.rm.f32 %r, %a, %a;", 0x8000_0000),
    ("mul.rz.f32 %r, 0f7f7fffff, 0f40000000;", 0x7f7f_ffff),
    ("mul.rn.ftz.f32 %r, 0f80800000, 0f3f000000;", 0x8000_0000),
    ("add.rn.sat.f32 %r, %a, %a;", 0x3f80_0000),
    ("div.rz.f32 %r, %a, 0f40400000;", 0x3eaa_aaaa),
    ("sqrt.rp.f32 %r, 0f40000000;", 0x3fb5_04f4),
    ("sqrt.rm.f64 %d, 0d4000000000000000;", 0x3ff6_a09e_667f_3bcc),
    ("mul.rn.f32 %r, 0f3f800001, 0f3f800001; sub.rn.f32 %r, %r, 0f3f800002;", 0),
    ("min.f32 %r, 0f00000000, 0f80000000;", 0x8000_0000),
    ("max.f32 %r, 0f7fc00000, %a;", 0x3f80_0000),
    ("max.NaN.f32 %r, 0f7fc00000, %a;", 0x7fff_ffff),
    ("copysign.f32 %r, 0f80000000, %a;", 0xbf80_0000),
    ("mov.b32 %r, 0x3c00c000; fma.rn.relu.f16x2 %r, %r, %r, %r;", 0x4000_4000),
    // Conversion.
    ("cvt.s8.s32 %r, 0x180;", 0xffff_ff80),
    ("cvt.sat.u8.s32 %r, -5;", 0),
    ("cvt.rni.s32.f32 %r, 0f40200000;", 2),
    ("cvt.rzi.u32.f32 %r, 0f7f800000;", 0xffff_ffff),
    ("cvt.rzi.s32.f32 %r, 0f7fc00000;", 0),
    ("cvt.rzi.s64.f32 %d, 0f7fc00000;", 1 << 63),
    ("cvt.rp.f32.u32 %r, 0x1000001;", 0x4b80_0001),
    ("cvt.rn.f16x2.f32 %r, %a, 0f477ff000;", 0x3c00_7c00),
    ("cvt.rn.satfinite.f16.f32 %h, 0f7f800000;", 0x7bff),
    ("cvt.rz.bf16.f32 %h, 0f3f80ffff;", 0x3f80),
    ("mov.b64 {%r, _}, 0x500000007; mov.b64 %d, {%r, %r};", 0x7_0000_0007),
];

/// Results that the ISA leaves open, where the interpreter picks the one that is most likely to expose a fault.
const CHOICES: &[(&str, u64)] = &[
    ("mul.f32 %r, 0f3f800001, 0f3f800001; sub.f32 %r, %r, 0f3f800002;", 0x2880_0000),
    ("neg.f32 %r, 0f7fc01234;", 0x7fff_ffff),
    ("div.full.f32 %r, %a, 0f40400000;", 0x3eaa_aaaa),
    ("div.approx.f32 %r, 0f7f000000, 0f7f000000;", 0),
];

fn check(table: &[(&str, u64)], executor: &mut dyn Executor) {
    for (code, expected) in table {
        let last = code.trim_end_matches(';').rsplit("; ").next().unwrap();
        let result = &last[last.find('%').unwrap()..][..2];
        let bits = [("%h", 16), ("%r", 32), ("%d", 64)].iter().find(|(name, _)| *name == result).unwrap().1;
        let ptx = format!(
            ".version 8.3\n.target sm_90\n.address_size 64\n.visible .entry test(.param .u64 out) {{
                .reg .pred %p, %q; .reg .b16 %h; .reg .b32 %r, %a; .reg .b64 %d, %out;
                ld.param.u64 %out, [out]; mov.f32 %a, 1.0; {code} st.b{bits} [%out], {result}; }}"
        );
        let buffers = executor.execute(&ptx, &Launch::single(vec![Argument::Buffer(vec![0; 8])]));
        let found =
            u64::from_le_bytes(buffers.unwrap_or_else(|fault| panic!("{code}: {fault}"))[0][..].try_into().unwrap());
        assert_eq!(found, *expected, "{code} gives {found:#x}, not {expected:#x}");
    }
}

#[test]
fn instructions_mean_what_the_isa_says() {
    check(TABLE, &mut Interpreter::default());
}

#[test]
fn open_results_are_the_inconvenient_ones() {
    check(CHOICES, &mut Interpreter::default());
}

#[test]
#[ignore = "needs a GPU with compute capability 9.0 or later"]
fn a_gpu_agrees_with_the_table() {
    check(TABLE, &mut Gpu::open().unwrap());
}
