; lround, lrint, modf, a constrained trunc, and powi by constants and at run time.
; launch: test grid=1,1,1 block=5,1,1 cpu=sm_90
; arg: buffer 0000204003000000 000020c000000000 0000003ffcffffff 000040c005000000 0000a03f02000000
; arg: zeros 200
; expect 1: 030000000000000002000000000000000000003f0000004000007a410050c3420ad7233e00000040 fdfffffffffffffffeffffffffffffff000000bf000000c00000803f0050c3c20ad7233e000000c0 010000000000000000000000000000000000003f00000000000080410000003d0000804000000000 fdfffffffffffffffdffffffffffffff00000080000040c0000073c3000073c3398ee33d000040c0 010000000000000001000000000000000000803e0000803f0000c83f005043400ad7233f0000803f

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %rows, ptr %results) {
entry:
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %in = getelementptr [8 x i8], ptr %rows, i32 %row
  %out = getelementptr [40 x i8], ptr %results, i32 %row
  %x.at = getelementptr i8, ptr %in, i64 0
  %x = load float, ptr %x.at
  %n.at = getelementptr i8, ptr %in, i64 4
  %n = load i32, ptr %n.at
  %away = call i64 @llvm.lround.i64.f32(float %x)
  %to0 = getelementptr i8, ptr %out, i64 0
  store i64 %away, ptr %to0
  %even = call i64 @llvm.lrint.i64.f32(float %x)
  %to8 = getelementptr i8, ptr %out, i64 8
  store i64 %even, ptr %to8
  %parts = call { float, float } @llvm.modf.f32(float %x)
  %to16 = getelementptr i8, ptr %out, i64 16
  store { float, float } %parts, ptr %to16
  %power = call float @llvm.powi.f32.i32(float %x, i32 %n)
  %to24 = getelementptr i8, ptr %out, i64 24
  store float %power, ptr %to24
  %fifth = call float @llvm.powi.f32.i32(float %x, i32 5)
  %to28 = getelementptr i8, ptr %out, i64 28
  store float %fifth, ptr %to28
  %cut = call float @llvm.experimental.constrained.trunc.f32(float %x, metadata !"fpexcept.ignore")
  %to36 = getelementptr i8, ptr %out, i64 36
  store float %cut, ptr %to36
  %inverse = call float @llvm.powi.f32.i32(float %x, i32 -2)
  %to32 = getelementptr i8, ptr %out, i64 32
  store float %inverse, ptr %to32
  ret void
}
