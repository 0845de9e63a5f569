; Casts that undo or continue each other, and masks or extensions of bits that are right already or never read.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; arg: buffer 00000000000000000000000000000000 ffffffffffffffffffff00000000c0bf f0debc9a7856341201800000caf24971 8000000000000000807f000000000080
; arg: zeros 512
; expect 1: 0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000 ffff000000000000ffffffffffffffffffff000000000000ffff0000ffff0000ffffffff00000000ffff000000000000ffffffffffffffffffffffffffffffffff00000000000000ff00000000000000ffffff00f0000000f0010000ffffff000000c0bf0000c0bf0000c0bfffffffffffffffff000000000000000000000000 01800000000000000180ffffffffffff0180000000000000f0de0000018000000180ffff00000000f0de0000000000003412000000000000682400000000000012000000000000002400000000000000f0def800e0000000f0010000f7e6fd00caf24971caf24971caf24971123456789abcdef0000000000000000000000000 807f000000000000807f000000000000807f00000000000080000000807f0000807f000000000000800000000000000000000000000000000000000000000000000000000000000000000000000000008000c0000000000080010000040000000000008000000080000000800000000000000080000000000000000000000000

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %x.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 0
  %x = load i64, ptr %x.at, align 8
  %h.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 8
  %h = load i16, ptr %h.at, align 2
  %f.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 12
  %f = load float, ptr %f.at, align 4
  %to = getelementptr [128 x i8], ptr %out, i32 %row
  %zext = zext i16 %h to i32
  %zext.1 = zext i32 %zext to i64
  %to.0 = getelementptr i8, ptr %to, i32 0
  store i64 %zext.1, ptr %to.0, align 8
  %sext = sext i16 %h to i32
  %sext.1 = sext i32 %sext to i64
  %to.8 = getelementptr i8, ptr %to, i32 8
  store i64 %sext.1, ptr %to.8, align 8
  %zext.2 = zext i16 %h to i32
  %sext.2 = sext i32 %zext.2 to i64
  %to.16 = getelementptr i8, ptr %to, i32 16
  store i64 %sext.2, ptr %to.16, align 8
  %trunc = trunc i64 %x to i32
  %trunc.1 = trunc i32 %trunc to i16
  %zext.3 = zext i16 %h to i64
  %trunc.2 = trunc i64 %zext.3 to i32
  %sext.3 = sext i16 %h to i64
  %trunc.3 = trunc i64 %sext.3 to i32
  %to.24 = getelementptr i8, ptr %to, i32 24
  store i16 %trunc.1, ptr %to.24, align 2
  %to.28 = getelementptr i8, ptr %to, i32 28
  store i32 %trunc.2, ptr %to.28, align 4
  %to.32 = getelementptr i8, ptr %to, i32 32
  store i32 %trunc.3, ptr %to.32, align 4
  %trunc.4 = trunc i64 %x to i16
  %zext.4 = zext i16 %trunc.4 to i64
  %ashr = ashr i64 %x, 48
  %trunc.5 = trunc i64 %ashr to i16
  %sext.4 = sext i16 %trunc.5 to i64
  %ashr.1 = ashr i64 %x, 47
  %trunc.6 = trunc i64 %ashr.1 to i16
  %sext.5 = sext i16 %trunc.6 to i64
  %to.40 = getelementptr i8, ptr %to, i32 40
  store i64 %zext.4, ptr %to.40, align 8
  %to.48 = getelementptr i8, ptr %to, i32 48
  store i64 %sext.4, ptr %to.48, align 8
  %to.56 = getelementptr i8, ptr %to, i32 56
  store i64 %sext.5, ptr %to.56, align 8
  %lshr = lshr i64 %x, 56
  %and = and i64 %lshr, 255
  %lshr.1 = lshr i64 %x, 55
  %and.1 = and i64 %lshr.1, 255
  %and.2 = and i64 %x, 131071
  %trunc.7 = trunc i64 %and.2 to i16
  %to.64 = getelementptr i8, ptr %to, i32 64
  store i64 %and, ptr %to.64, align 8
  %to.72 = getelementptr i8, ptr %to, i32 72
  store i64 %and.1, ptr %to.72, align 8
  %to.80 = getelementptr i8, ptr %to, i32 80
  store i16 %trunc.7, ptr %to.80, align 2
  %trunc.8 = trunc i64 %x to i8
  %ashr.2 = ashr i8 %trunc.8, 1
  %and.3 = and i8 %trunc.8, 3
  %ashr.3 = ashr i8 %ashr.2, %and.3
  %lshr.2 = lshr i64 %x, 4
  %trunc.9 = trunc i64 %lshr.2 to i8
  %sext.6 = sext i8 %trunc.9 to i32
  %and.4 = and i32 %sext.6, 240
  %sext.7 = sext i8 %trunc.8 to i32
  %and.5 = and i32 %sext.7, 496
  %to.82 = getelementptr i8, ptr %to, i32 82
  store i8 %ashr.3, ptr %to.82, align 1
  %to.84 = getelementptr i8, ptr %to, i32 84
  store i32 %and.4, ptr %to.84, align 4
  %to.88 = getelementptr i8, ptr %to, i32 88
  store i32 %and.5, ptr %to.88, align 4
  %trunc.10 = trunc i64 %x to i24
  %ashr.4 = ashr i24 %trunc.10, 5
  %to.92 = getelementptr i8, ptr %to, i32 92
  store i24 %ashr.4, ptr %to.92, align 4
  %fpext = fpext float %f to double
  %fptrunc = fptrunc double %fpext to float
  %bitcast = bitcast float %f to i32
  %bitcast.1 = bitcast i32 %bitcast to float
  %fmul = fmul float %f, 1.0
  %to.96 = getelementptr i8, ptr %to, i32 96
  store float %fptrunc, ptr %to.96, align 4
  %to.100 = getelementptr i8, ptr %to, i32 100
  store float %bitcast.1, ptr %to.100, align 4
  %to.104 = getelementptr i8, ptr %to, i32 104
  store float %fmul, ptr %to.104, align 4
  %bswap = call i64 @llvm.bswap.i64(i64 %x)
  %trunc.11 = trunc i64 %bswap to i32
  %lshr.3 = lshr i64 %bswap, 32
  %trunc.12 = trunc i64 %lshr.3 to i32
  %to.108 = getelementptr i8, ptr %to, i32 108
  store i32 %trunc.11, ptr %to.108, align 4
  %to.112 = getelementptr i8, ptr %to, i32 112
  store i32 %trunc.12, ptr %to.112, align 4
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i64 @llvm.bswap.i64(i64)
