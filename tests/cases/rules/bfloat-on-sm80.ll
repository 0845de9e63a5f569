; This GPU has only the fma, minimum and maximum of bfloats.
; launch: test grid=1,1,1 block=6,1,1 cpu=sm_80
; arg: buffer c03f20c0803e00000000000000000000 00000080008000000000000000000000 c07f4040803f00000000000000000000 e0c0c07f803f00000000000000000000 003f807f004000000000000000000000 4943aa3e40c000000000000000000000
; arg: zeros 576
; expect 1: 80bf804070c01abf40c000c000c040c000c000000100000060c0803e803e20c0c03f803ec03f00000100000000000000000000000000f83f01000000000000000100000000000000feffffffffffffff00000000000000000000000000000000 000000000080????00800080008000800080000001000000008000000080008000000080000000000100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000 ????????????????40404040404040404040000002000000????803f803f????????803f803f00010100000000000000????????????????????????00000000????????????????030000000000000003000000000000000000000000000000 ????????????????????????????????????000002000000????803f803f????????e0c0803f000101000000000000000000000000001cc0f9ffffff00000000????????????????000000000000000000000000000000000000000000000000 807f80ff807f0000807f807f807f807f807f000004000000807f00400040003f807f003f004001010100000000000000000000000000e03f00000000000000000000000000000000ffffffffffffff7fffff0000000000000000000000000000 49434943854217440000803f0000000000000000000000007f42404040c0aa3e494340c04943000001000000000000000000000000206940c900000000000000c900000000000000000000000000000000000000000000000000000000000000
; ptx lacks: \b(add|sub|mul|setp)\S*\.b?f16

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %a.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 0
  %a = load bfloat, ptr %a.at, align 2
  %b.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 2
  %b = load bfloat, ptr %b.at, align 2
  %c.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 4
  %c = load bfloat, ptr %c.at, align 2
  %to = getelementptr [96 x i8], ptr %out, i32 %row
  %fadd = fadd bfloat %a, %b
  %to.0 = getelementptr i8, ptr %to, i32 0
  store bfloat %fadd, ptr %to.0, align 2
  %fsub = fsub bfloat %a, %b
  %to.2 = getelementptr i8, ptr %to, i32 2
  store bfloat %fsub, ptr %to.2, align 2
  %fmul = fmul bfloat %a, %b
  %to.4 = getelementptr i8, ptr %to, i32 4
  store bfloat %fmul, ptr %to.4, align 2
  %fdiv = fdiv bfloat %a, %b
  %to.6 = getelementptr i8, ptr %to, i32 6
  store bfloat %fdiv, ptr %to.6, align 2
  %floor = call bfloat @llvm.floor.bf16(bfloat %b)
  %to.8 = getelementptr i8, ptr %to, i32 8
  store bfloat %floor, ptr %to.8, align 2
  %ceil = call bfloat @llvm.ceil.bf16(bfloat %b)
  %to.10 = getelementptr i8, ptr %to, i32 10
  store bfloat %ceil, ptr %to.10, align 2
  %trunc = call bfloat @llvm.trunc.bf16(bfloat %b)
  %to.12 = getelementptr i8, ptr %to, i32 12
  store bfloat %trunc, ptr %to.12, align 2
  %round = call bfloat @llvm.round.bf16(bfloat %b)
  %to.14 = getelementptr i8, ptr %to, i32 14
  store bfloat %round, ptr %to.14, align 2
  %roundeven = call bfloat @llvm.roundeven.bf16(bfloat %b)
  %to.16 = getelementptr i8, ptr %to, i32 16
  store bfloat %roundeven, ptr %to.16, align 2
  %minnum = call bfloat @llvm.minnum.bf16(bfloat %c, bfloat %c)
  %exp2 = call afn bfloat @llvm.exp2.bf16(bfloat %minnum)
  %round.1 = call bfloat @llvm.round.bf16(bfloat %exp2)
  %fptosi = fptosi bfloat %round.1 to i32
  %to.20 = getelementptr i8, ptr %to, i32 20
  store i32 %fptosi, ptr %to.20, align 4
  %fma = call bfloat @llvm.fma.bf16(bfloat %a, bfloat %b, bfloat %c)
  %fmul.1 = fmul bfloat %c, %c
  %sqrt = call bfloat @llvm.sqrt.bf16(bfloat %fmul.1)
  %canonicalize = call bfloat @llvm.canonicalize.bf16(bfloat %c)
  %to.24 = getelementptr i8, ptr %to, i32 24
  store bfloat %fma, ptr %to.24, align 2
  %to.26 = getelementptr i8, ptr %to, i32 26
  store bfloat %sqrt, ptr %to.26, align 2
  %to.28 = getelementptr i8, ptr %to, i32 28
  store bfloat %canonicalize, ptr %to.28, align 2
  %minimum = call bfloat @llvm.minimum.bf16(bfloat %a, bfloat %b)
  %to.30 = getelementptr i8, ptr %to, i32 30
  store bfloat %minimum, ptr %to.30, align 2
  %maximum = call bfloat @llvm.maximum.bf16(bfloat %a, bfloat %b)
  %to.32 = getelementptr i8, ptr %to, i32 32
  store bfloat %maximum, ptr %to.32, align 2
  %minnum.1 = call bfloat @llvm.minnum.bf16(bfloat %a, bfloat %c)
  %to.34 = getelementptr i8, ptr %to, i32 34
  store bfloat %minnum.1, ptr %to.34, align 2
  %maxnum = call bfloat @llvm.maxnum.bf16(bfloat %a, bfloat %c)
  %to.36 = getelementptr i8, ptr %to, i32 36
  store bfloat %maxnum, ptr %to.36, align 2
  %fcmp = fcmp olt bfloat %a, %b
  %fcmp.1 = fcmp oge bfloat %a, %b
  %xor = xor i1 %fcmp.1, true
  %fcmp.2 = fcmp true bfloat %a, %b
  %fpext = fpext bfloat %a to double
  %zext = zext i1 %fcmp to i8
  %to.38 = getelementptr i8, ptr %to, i32 38
  store i8 %zext, ptr %to.38, align 1
  %zext.1 = zext i1 %xor to i8
  %to.39 = getelementptr i8, ptr %to, i32 39
  store i8 %zext.1, ptr %to.39, align 1
  %zext.2 = zext i1 %fcmp.2 to i8
  %to.40 = getelementptr i8, ptr %to, i32 40
  store i8 %zext.2, ptr %to.40, align 1
  %to.48 = getelementptr i8, ptr %to, i32 48
  store double %fpext, ptr %to.48, align 8
  %fptosi.1 = fptosi bfloat %a to i32
  %fptoui = fptoui bfloat %a to i64
  %fptosi.2 = call i64 @llvm.fptosi.sat.i64.bf16(bfloat %b)
  %fptoui.1 = call i16 @llvm.fptoui.sat.i16.bf16(bfloat %b)
  %to.56 = getelementptr i8, ptr %to, i32 56
  store i32 %fptosi.1, ptr %to.56, align 4
  %to.64 = getelementptr i8, ptr %to, i32 64
  store i64 %fptoui, ptr %to.64, align 8
  %to.72 = getelementptr i8, ptr %to, i32 72
  store i64 %fptosi.2, ptr %to.72, align 8
  %to.80 = getelementptr i8, ptr %to, i32 80
  store i16 %fptoui.1, ptr %to.80, align 2
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare bfloat @llvm.floor.bf16(bfloat)
declare bfloat @llvm.ceil.bf16(bfloat)
declare bfloat @llvm.trunc.bf16(bfloat)
declare bfloat @llvm.round.bf16(bfloat)
declare bfloat @llvm.roundeven.bf16(bfloat)
declare bfloat @llvm.minnum.bf16(bfloat, bfloat)
declare bfloat @llvm.exp2.bf16(bfloat)
declare bfloat @llvm.fma.bf16(bfloat, bfloat, bfloat)
declare bfloat @llvm.sqrt.bf16(bfloat)
declare bfloat @llvm.canonicalize.bf16(bfloat)
declare bfloat @llvm.minimum.bf16(bfloat, bfloat)
declare bfloat @llvm.maximum.bf16(bfloat, bfloat)
declare bfloat @llvm.maxnum.bf16(bfloat, bfloat)
declare i64 @llvm.fptosi.sat.i64.bf16(bfloat)
declare i16 @llvm.fptoui.sat.i16.bf16(bfloat)
