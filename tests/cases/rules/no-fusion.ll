; With contraction off, fmuladd rounds twice and every operation names its rounding.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; flags: -fp-contract=off
; arg: buffer 0008803f000080bf0000000000000000
; arg: zeros 16
; expect 1: 0000003a000000000000000000000000
; ptx has: mul\.rn\.f32
; ptx lacks: \bfma\.

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %x.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 0
  %x = load float, ptr %x.at, align 4
  %y.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 4
  %y = load float, ptr %y.at, align 4
  %to = getelementptr [16 x i8], ptr %out, i32 %row
  %fmul = fmul contract float %x, %x
  %fadd = fadd contract float %fmul, %y
  %fmuladd = call float @llvm.fmuladd.f32(float %y, float %x, float %x)
  %to.0 = getelementptr i8, ptr %to, i32 0
  store float %fadd, ptr %to.0, align 4
  %to.4 = getelementptr i8, ptr %to, i32 4
  store float %fmuladd, ptr %to.4, align 4
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare float @llvm.fmuladd.f32(float, float, float)
