; This GPU has no arithmetic on halves.
; launch: test grid=1,1,1 block=6,1,1 cpu=sm_50
; arg: buffer 003e00c1003400000000000000000000 00000080008000000000000000000000 007e0042003c00000000000000000000 00c7007e003c00000000000000000000 0038007c004000000000000000000000 485a543500c200000000000000000000
; arg: zeros 480
; expect 1: 00bc004480c3cdb800c200c000c000c200c000c30034003400c1003e0034003e0000010000000000000000000000f83f01000000000000000100000000000000feffffffffffffff0000000000000000 000000000080????008000800080008000800080000000800080000000800000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000 ????????????????00420042004200420042????003c003c????????003c003c0001010000000000????????????????????????00000000????????????????03000000000000000300000000000000 ????????????????????????????????????????003c003c????????00c7003c00010100000000000000000000001cc0f9ffffff00000000????????????????00000000000000000000000000000000 007c00fc007c0000007c007c007c007c007c007c004000400038007c003800400101010000000000000000000000e03f00000000000000000000000000000000ffffffffffffff7fffff000000000000 4b5a455a2f54b7600000003c000000000000fe53004200c25435485a00c2485a00000100000000000000000000206940c900000000000000c90000000000000000000000000000000000000000000000
; ptx lacks: \b(add|sub|mul|setp)\S*\.b?f16

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %a.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 0
  %a = load half, ptr %a.at, align 2
  %b.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 2
  %b = load half, ptr %b.at, align 2
  %c.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 4
  %c = load half, ptr %c.at, align 2
  %to = getelementptr [80 x i8], ptr %out, i32 %row
  %fadd = fadd half %a, %b
  %to.0 = getelementptr i8, ptr %to, i32 0
  store half %fadd, ptr %to.0, align 2
  %fsub = fsub half %a, %b
  %to.2 = getelementptr i8, ptr %to, i32 2
  store half %fsub, ptr %to.2, align 2
  %fmul = fmul half %a, %b
  %to.4 = getelementptr i8, ptr %to, i32 4
  store half %fmul, ptr %to.4, align 2
  %fdiv = fdiv half %a, %b
  %to.6 = getelementptr i8, ptr %to, i32 6
  store half %fdiv, ptr %to.6, align 2
  %floor = call half @llvm.floor.f16(half %b)
  %to.8 = getelementptr i8, ptr %to, i32 8
  store half %floor, ptr %to.8, align 2
  %ceil = call half @llvm.ceil.f16(half %b)
  %to.10 = getelementptr i8, ptr %to, i32 10
  store half %ceil, ptr %to.10, align 2
  %trunc = call half @llvm.trunc.f16(half %b)
  %to.12 = getelementptr i8, ptr %to, i32 12
  store half %trunc, ptr %to.12, align 2
  %round = call half @llvm.round.f16(half %b)
  %to.14 = getelementptr i8, ptr %to, i32 14
  store half %round, ptr %to.14, align 2
  %roundeven = call half @llvm.roundeven.f16(half %b)
  %to.16 = getelementptr i8, ptr %to, i32 16
  store half %roundeven, ptr %to.16, align 2
  %fma = call half @llvm.fma.f16(half %a, half %b, half %c)
  %fmul.1 = fmul half %c, %c
  %sqrt = call half @llvm.sqrt.f16(half %fmul.1)
  %canonicalize = call half @llvm.canonicalize.f16(half %c)
  %to.18 = getelementptr i8, ptr %to, i32 18
  store half %fma, ptr %to.18, align 2
  %to.20 = getelementptr i8, ptr %to, i32 20
  store half %sqrt, ptr %to.20, align 2
  %to.22 = getelementptr i8, ptr %to, i32 22
  store half %canonicalize, ptr %to.22, align 2
  %minimum = call half @llvm.minimum.f16(half %a, half %b)
  %to.24 = getelementptr i8, ptr %to, i32 24
  store half %minimum, ptr %to.24, align 2
  %maximum = call half @llvm.maximum.f16(half %a, half %b)
  %to.26 = getelementptr i8, ptr %to, i32 26
  store half %maximum, ptr %to.26, align 2
  %minnum = call half @llvm.minnum.f16(half %a, half %c)
  %to.28 = getelementptr i8, ptr %to, i32 28
  store half %minnum, ptr %to.28, align 2
  %maxnum = call half @llvm.maxnum.f16(half %a, half %c)
  %to.30 = getelementptr i8, ptr %to, i32 30
  store half %maxnum, ptr %to.30, align 2
  %fcmp = fcmp olt half %a, %b
  %fcmp.1 = fcmp oge half %a, %b
  %xor = xor i1 %fcmp.1, true
  %fcmp.2 = fcmp true half %a, %b
  %fpext = fpext half %a to double
  %zext = zext i1 %fcmp to i8
  %to.32 = getelementptr i8, ptr %to, i32 32
  store i8 %zext, ptr %to.32, align 1
  %zext.1 = zext i1 %xor to i8
  %to.33 = getelementptr i8, ptr %to, i32 33
  store i8 %zext.1, ptr %to.33, align 1
  %zext.2 = zext i1 %fcmp.2 to i8
  %to.34 = getelementptr i8, ptr %to, i32 34
  store i8 %zext.2, ptr %to.34, align 1
  %to.40 = getelementptr i8, ptr %to, i32 40
  store double %fpext, ptr %to.40, align 8
  %fptosi = fptosi half %a to i32
  %fptoui = fptoui half %a to i64
  %fptosi.1 = call i64 @llvm.fptosi.sat.i64.f16(half %b)
  %fptoui.1 = call i16 @llvm.fptoui.sat.i16.f16(half %b)
  %to.48 = getelementptr i8, ptr %to, i32 48
  store i32 %fptosi, ptr %to.48, align 4
  %to.56 = getelementptr i8, ptr %to, i32 56
  store i64 %fptoui, ptr %to.56, align 8
  %to.64 = getelementptr i8, ptr %to, i32 64
  store i64 %fptosi.1, ptr %to.64, align 8
  %to.72 = getelementptr i8, ptr %to, i32 72
  store i16 %fptoui.1, ptr %to.72, align 2
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare half @llvm.floor.f16(half)
declare half @llvm.ceil.f16(half)
declare half @llvm.trunc.f16(half)
declare half @llvm.round.f16(half)
declare half @llvm.roundeven.f16(half)
declare half @llvm.fma.f16(half, half, half)
declare half @llvm.sqrt.f16(half)
declare half @llvm.canonicalize.f16(half)
declare half @llvm.minimum.f16(half, half)
declare half @llvm.maximum.f16(half, half)
declare half @llvm.minnum.f16(half, half)
declare half @llvm.maxnum.f16(half, half)
declare i64 @llvm.fptosi.sat.i64.f16(half)
declare i16 @llvm.fptoui.sat.i16.f16(half)
