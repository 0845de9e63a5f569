; Sums, products and shifts that report an overflow or stop at the limit, on both sides of each limit.
; launch: test grid=1,1,1 block=8,1,1 cpu=sm_90
; arg: buffer 00000000000000000000000000000000 ffffffff010000000000000000000000 ffffff7f010000000000000000000000 00000080ffffffff0000000000000000 00000080010000000000000000000000 00000040020000000000000000000000 00000100000001000000000000000000 fdffffff050000000000000000000000
; arg: zeros 640
; expect 1: 0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000 00000000010000000000000000000000feffffff00000000feffffff00000000ffffffff00000000ffffffff00000000ffffffff00000000fefffffffefffffffffffffffeffffff0000000000000000 00000080000000000000008001000000feffff7f00000000feffff7f00000000ffffff7f00000000ffffff7f0000000000000080ffffff7ffeffff7ffeffff7ffeffffffffffff7f0000000000000000 ffffff7f01000000ffffff7f010000000100008001000000010000800000000000000080010000000000008001000000ffffffff000000800000000001000080ffffffff000000800000000000000000 01000080000000000100008000000000ffffff7f00000000ffffff7f01000000000000800000000000000080000000000100008001000080ffffff7f00000080ffffffff000000800000000000000000 02000040000000000200004000000000feffff3f00000000feffff3f00000000000000800000000000000080010000000200004002000040feffff3ffeffff3fffffffffffffff7f0000000000000000 0000020000000000000002000000000000000000000000000000000000000000000000000100000000000000010000000000020000000200000000000000000000000100000001000000000000000000 02000000010000000200000000000000f8ffffff00000000f8ffffff00000000f1ffffff01000000f1ffffff00000000ffffffff02000000f8fffffff8ffffffffffffffa0ffffff0000000000000000

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %x.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 0
  %x = load i32, ptr %x.at, align 4
  %y.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 4
  %y = load i32, ptr %y.at, align 4
  %to = getelementptr [80 x i8], ptr %out, i32 %row
  %uadd = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %x, i32 %y)
  %value = extractvalue { i32, i1 } %uadd, 0
  %wraps = extractvalue { i32, i1 } %uadd, 1
  %to.0 = getelementptr i8, ptr %to, i32 0
  store i32 %value, ptr %to.0, align 4
  %zext = zext i1 %wraps to i8
  %to.4 = getelementptr i8, ptr %to, i32 4
  store i8 %zext, ptr %to.4, align 1
  %sadd = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %x, i32 %y)
  %value.1 = extractvalue { i32, i1 } %sadd, 0
  %wraps.1 = extractvalue { i32, i1 } %sadd, 1
  %to.8 = getelementptr i8, ptr %to, i32 8
  store i32 %value.1, ptr %to.8, align 4
  %zext.1 = zext i1 %wraps.1 to i8
  %to.12 = getelementptr i8, ptr %to, i32 12
  store i8 %zext.1, ptr %to.12, align 1
  %usub = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %x, i32 %y)
  %value.2 = extractvalue { i32, i1 } %usub, 0
  %wraps.2 = extractvalue { i32, i1 } %usub, 1
  %to.16 = getelementptr i8, ptr %to, i32 16
  store i32 %value.2, ptr %to.16, align 4
  %zext.2 = zext i1 %wraps.2 to i8
  %to.20 = getelementptr i8, ptr %to, i32 20
  store i8 %zext.2, ptr %to.20, align 1
  %ssub = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %x, i32 %y)
  %value.3 = extractvalue { i32, i1 } %ssub, 0
  %wraps.3 = extractvalue { i32, i1 } %ssub, 1
  %to.24 = getelementptr i8, ptr %to, i32 24
  store i32 %value.3, ptr %to.24, align 4
  %zext.3 = zext i1 %wraps.3 to i8
  %to.28 = getelementptr i8, ptr %to, i32 28
  store i8 %zext.3, ptr %to.28, align 1
  %umul = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %x, i32 %y)
  %value.4 = extractvalue { i32, i1 } %umul, 0
  %wraps.4 = extractvalue { i32, i1 } %umul, 1
  %to.32 = getelementptr i8, ptr %to, i32 32
  store i32 %value.4, ptr %to.32, align 4
  %zext.4 = zext i1 %wraps.4 to i8
  %to.36 = getelementptr i8, ptr %to, i32 36
  store i8 %zext.4, ptr %to.36, align 1
  %smul = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %x, i32 %y)
  %value.5 = extractvalue { i32, i1 } %smul, 0
  %wraps.5 = extractvalue { i32, i1 } %smul, 1
  %to.40 = getelementptr i8, ptr %to, i32 40
  store i32 %value.5, ptr %to.40, align 4
  %zext.5 = zext i1 %wraps.5 to i8
  %to.44 = getelementptr i8, ptr %to, i32 44
  store i8 %zext.5, ptr %to.44, align 1
  %uadd.1 = call i32 @llvm.uadd.sat.i32(i32 %x, i32 %y)
  %to.48 = getelementptr i8, ptr %to, i32 48
  store i32 %uadd.1, ptr %to.48, align 4
  %sadd.1 = call i32 @llvm.sadd.sat.i32(i32 %x, i32 %y)
  %to.52 = getelementptr i8, ptr %to, i32 52
  store i32 %sadd.1, ptr %to.52, align 4
  %usub.1 = call i32 @llvm.usub.sat.i32(i32 %x, i32 %y)
  %to.56 = getelementptr i8, ptr %to, i32 56
  store i32 %usub.1, ptr %to.56, align 4
  %ssub.1 = call i32 @llvm.ssub.sat.i32(i32 %x, i32 %y)
  %to.60 = getelementptr i8, ptr %to, i32 60
  store i32 %ssub.1, ptr %to.60, align 4
  %and = and i32 %y, 15
  %ushl = call i32 @llvm.ushl.sat.i32(i32 %x, i32 %and)
  %sshl = call i32 @llvm.sshl.sat.i32(i32 %x, i32 %and)
  %to.64 = getelementptr i8, ptr %to, i32 64
  store i32 %ushl, ptr %to.64, align 4
  %to.68 = getelementptr i8, ptr %to, i32 68
  store i32 %sshl, ptr %to.68, align 4
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.usub.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.ssub.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.umul.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.smul.with.overflow.i32(i32, i32)
declare i32 @llvm.uadd.sat.i32(i32, i32)
declare i32 @llvm.sadd.sat.i32(i32, i32)
declare i32 @llvm.usub.sat.i32(i32, i32)
declare i32 @llvm.ssub.sat.i32(i32, i32)
declare i32 @llvm.ushl.sat.i32(i32, i32)
declare i32 @llvm.sshl.sat.i32(i32, i32)
