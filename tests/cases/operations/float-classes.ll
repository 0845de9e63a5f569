; is.fpclass on each class of each sign, with masks that are symmetric in the sign and masks that are not.
; launch: test grid=1,1,1 block=14,1,1 cpu=sm_90
; arg: buffer 00000000000000000000000000000000 01000000000000000100000000000000 ffffffffffff0f00ffff7f0000000000 00000000000010000000800000000000 000000000000f07f0000807f00000000 010000000000f07f0100807f00000000 000000000000f87f0000c07f00000000 00000000000000800000008000000000 01000000000000800100008000000000 ffffffffffff0f80ffff7f8000000000 00000000000010800000808000000000 000000000000f0ff000080ff00000000 010000000000f0ff010080ff00000000 000000000000f8ff0000c0ff00000000
; arg: zeros 224
; expect 1: 00000100010001000000000000000001 00000101000001000000000001010001 00000101000001000000000001010001 00000100000001010000000000000000 00000001000001000000000000000101 01010001000000010000000000000001 00010000000000010100000000000001 00000101010101000000000100000001 00000100000101000000010001000001 00000100000101000000010001000001 00000101000101000000000000000001 00000000000101000001000000000101 01010001000000010000000000000001 00010000000000010100000000000001

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %rows, ptr %results) {
entry:
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %in = getelementptr [16 x i8], ptr %rows, i32 %row
  %out = getelementptr [16 x i8], ptr %results, i32 %row
  %d.at = getelementptr i8, ptr %in, i64 0
  %d = load double, ptr %d.at
  %f.at = getelementptr i8, ptr %in, i64 8
  %f = load float, ptr %f.at
  %d1 = call i1 @llvm.is.fpclass.f64(double %d, i32 1)
  %to0 = getelementptr i8, ptr %out, i64 0
  store i1 %d1, ptr %to0
  %d3 = call i1 @llvm.is.fpclass.f64(double %d, i32 3)
  %to1 = getelementptr i8, ptr %out, i64 1
  store i1 %d3, ptr %to1
  %d504 = call i1 @llvm.is.fpclass.f64(double %d, i32 504)
  %to2 = getelementptr i8, ptr %out, i64 2
  store i1 %d504, ptr %to2
  %d681 = call i1 @llvm.is.fpclass.f64(double %d, i32 681)
  %to3 = getelementptr i8, ptr %out, i64 3
  store i1 %d681, ptr %to3
  %d96 = call i1 @llvm.is.fpclass.f64(double %d, i32 96)
  %to4 = getelementptr i8, ptr %out, i64 4
  store i1 %d96, ptr %to4
  %d60 = call i1 @llvm.is.fpclass.f64(double %d, i32 60)
  %to5 = getelementptr i8, ptr %out, i64 5
  store i1 %d60, ptr %to5
  %d1020 = call i1 @llvm.is.fpclass.f64(double %d, i32 1020)
  %to6 = getelementptr i8, ptr %out, i64 6
  store i1 %d1020, ptr %to6
  %d259 = call i1 @llvm.is.fpclass.f64(double %d, i32 259)
  %to7 = getelementptr i8, ptr %out, i64 7
  store i1 %d259, ptr %to7
  %f2 = call i1 @llvm.is.fpclass.f32(float %f, i32 2)
  %to8 = getelementptr i8, ptr %out, i64 8
  store i1 %f2, ptr %to8
  %f4 = call i1 @llvm.is.fpclass.f32(float %f, i32 4)
  %to9 = getelementptr i8, ptr %out, i64 9
  store i1 %f4, ptr %to9
  %f16 = call i1 @llvm.is.fpclass.f32(float %f, i32 16)
  %to10 = getelementptr i8, ptr %out, i64 10
  store i1 %f16, ptr %to10
  %f32 = call i1 @llvm.is.fpclass.f32(float %f, i32 32)
  %to11 = getelementptr i8, ptr %out, i64 11
  store i1 %f32, ptr %to11
  %f144 = call i1 @llvm.is.fpclass.f32(float %f, i32 144)
  %to12 = getelementptr i8, ptr %out, i64 12
  store i1 %f144, ptr %to12
  %f128 = call i1 @llvm.is.fpclass.f32(float %f, i32 128)
  %to13 = getelementptr i8, ptr %out, i64 13
  store i1 %f128, ptr %to13
  %f516 = call i1 @llvm.is.fpclass.f32(float %f, i32 516)
  %to14 = getelementptr i8, ptr %out, i64 14
  store i1 %f516, ptr %to14
  %f767 = call i1 @llvm.is.fpclass.f32(float %f, i32 767)
  %to15 = getelementptr i8, ptr %out, i64 15
  store i1 %f767, ptr %to15
  ret void
}
