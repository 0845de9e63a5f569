; Sums, products and shifts that report an overflow or stop at the limit, on both sides of each limit.
; launch: test grid=1,1,1 block=8,1,1 cpu=sm_90
; arg: buffer 00000000000000000000000000000000 ffffff00010000000000000000000000 ffff7f00010000000000000000000000 00008000ffffff000000000000000000 00008000010000000000000000000000 00004000020000000000000000000000 00100000001000000000000000000000 fdffff00050000000000000000000000
; arg: zeros 384
; expect 1: 000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000 0000000100000000feffff00feffff00ffffff00ffffff00ffffff0000000000feffff00feffff00ffffff00feffff00 0000800000008001feff7f00feff7f00ffff7f00ffff7f0000008000ffff7f00feff7f00feff7f00feffff00ffff7f00 ffff7f01ffff7f0101008001010080000000800100008001ffffff00000080000000000001008000ffffff0000008000 0100800001008000ffff7f00ffff7f0100008000000080000100800001008000ffff7f0000008000ffffff0000008000 0200400002004000feff3f00feff3f0000008000000080010200400002004000feff3f00feff3f00ffffff00ffff7f00 002000000020000000000000000000000000000100000001002000000020000000000000000000000010000000100000 0200000102000000f8ffff00f8ffff00f1ffff01f1ffff00ffffff0002000000f8ffff00f8ffff00ffffff00a0ffff00

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %x.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 0
  %x = load i24, ptr %x.at, align 4
  %y.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 4
  %y = load i24, ptr %y.at, align 4
  %to = getelementptr [48 x i8], ptr %out, i32 %row
  %uadd = call { i24, i1 } @llvm.uadd.with.overflow.i24(i24 %x, i24 %y)
  %value = extractvalue { i24, i1 } %uadd, 0
  %wraps = extractvalue { i24, i1 } %uadd, 1
  %to.0 = getelementptr i8, ptr %to, i32 0
  store i24 %value, ptr %to.0, align 4
  %zext = zext i1 %wraps to i8
  %to.3 = getelementptr i8, ptr %to, i32 3
  store i8 %zext, ptr %to.3, align 1
  %sadd = call { i24, i1 } @llvm.sadd.with.overflow.i24(i24 %x, i24 %y)
  %value.1 = extractvalue { i24, i1 } %sadd, 0
  %wraps.1 = extractvalue { i24, i1 } %sadd, 1
  %to.4 = getelementptr i8, ptr %to, i32 4
  store i24 %value.1, ptr %to.4, align 4
  %zext.1 = zext i1 %wraps.1 to i8
  %to.7 = getelementptr i8, ptr %to, i32 7
  store i8 %zext.1, ptr %to.7, align 1
  %usub = call { i24, i1 } @llvm.usub.with.overflow.i24(i24 %x, i24 %y)
  %value.2 = extractvalue { i24, i1 } %usub, 0
  %wraps.2 = extractvalue { i24, i1 } %usub, 1
  %to.8 = getelementptr i8, ptr %to, i32 8
  store i24 %value.2, ptr %to.8, align 4
  %zext.2 = zext i1 %wraps.2 to i8
  %to.11 = getelementptr i8, ptr %to, i32 11
  store i8 %zext.2, ptr %to.11, align 1
  %ssub = call { i24, i1 } @llvm.ssub.with.overflow.i24(i24 %x, i24 %y)
  %value.3 = extractvalue { i24, i1 } %ssub, 0
  %wraps.3 = extractvalue { i24, i1 } %ssub, 1
  %to.12 = getelementptr i8, ptr %to, i32 12
  store i24 %value.3, ptr %to.12, align 4
  %zext.3 = zext i1 %wraps.3 to i8
  %to.15 = getelementptr i8, ptr %to, i32 15
  store i8 %zext.3, ptr %to.15, align 1
  %umul = call { i24, i1 } @llvm.umul.with.overflow.i24(i24 %x, i24 %y)
  %value.4 = extractvalue { i24, i1 } %umul, 0
  %wraps.4 = extractvalue { i24, i1 } %umul, 1
  %to.16 = getelementptr i8, ptr %to, i32 16
  store i24 %value.4, ptr %to.16, align 4
  %zext.4 = zext i1 %wraps.4 to i8
  %to.19 = getelementptr i8, ptr %to, i32 19
  store i8 %zext.4, ptr %to.19, align 1
  %smul = call { i24, i1 } @llvm.smul.with.overflow.i24(i24 %x, i24 %y)
  %value.5 = extractvalue { i24, i1 } %smul, 0
  %wraps.5 = extractvalue { i24, i1 } %smul, 1
  %to.20 = getelementptr i8, ptr %to, i32 20
  store i24 %value.5, ptr %to.20, align 4
  %zext.5 = zext i1 %wraps.5 to i8
  %to.23 = getelementptr i8, ptr %to, i32 23
  store i8 %zext.5, ptr %to.23, align 1
  %uadd.1 = call i24 @llvm.uadd.sat.i24(i24 %x, i24 %y)
  %to.24 = getelementptr i8, ptr %to, i32 24
  store i24 %uadd.1, ptr %to.24, align 4
  %sadd.1 = call i24 @llvm.sadd.sat.i24(i24 %x, i24 %y)
  %to.28 = getelementptr i8, ptr %to, i32 28
  store i24 %sadd.1, ptr %to.28, align 4
  %usub.1 = call i24 @llvm.usub.sat.i24(i24 %x, i24 %y)
  %to.32 = getelementptr i8, ptr %to, i32 32
  store i24 %usub.1, ptr %to.32, align 4
  %ssub.1 = call i24 @llvm.ssub.sat.i24(i24 %x, i24 %y)
  %to.36 = getelementptr i8, ptr %to, i32 36
  store i24 %ssub.1, ptr %to.36, align 4
  %and = and i24 %y, 15
  %ushl = call i24 @llvm.ushl.sat.i24(i24 %x, i24 %and)
  %sshl = call i24 @llvm.sshl.sat.i24(i24 %x, i24 %and)
  %to.40 = getelementptr i8, ptr %to, i32 40
  store i24 %ushl, ptr %to.40, align 4
  %to.44 = getelementptr i8, ptr %to, i32 44
  store i24 %sshl, ptr %to.44, align 4
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare { i24, i1 } @llvm.uadd.with.overflow.i24(i24, i24)
declare { i24, i1 } @llvm.sadd.with.overflow.i24(i24, i24)
declare { i24, i1 } @llvm.usub.with.overflow.i24(i24, i24)
declare { i24, i1 } @llvm.ssub.with.overflow.i24(i24, i24)
declare { i24, i1 } @llvm.umul.with.overflow.i24(i24, i24)
declare { i24, i1 } @llvm.smul.with.overflow.i24(i24, i24)
declare i24 @llvm.uadd.sat.i24(i24, i24)
declare i24 @llvm.sadd.sat.i24(i24, i24)
declare i24 @llvm.usub.sat.i24(i24, i24)
declare i24 @llvm.ssub.sat.i24(i24, i24)
declare i24 @llvm.ushl.sat.i24(i24, i24)
declare i24 @llvm.sshl.sat.i24(i24, i24)
