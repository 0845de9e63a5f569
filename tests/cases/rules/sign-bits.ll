; fneg, fabs and copysign change the sign bit alone, even of a NaN, in every format.
; launch: test grid=1,1,1 block=3,1,1 cpu=sm_90
; arg: buffer 003e000000c000000000008000000000000000000000f07f0000000000000000 01fe0000c17fc2ff2301c0ff00000000230100000000f8ff0000000000000000 557e0000c1ff01002301c07f00000000230100000000f87f0000000000000000
; arg: zeros 192
; expect 1: 00be003e00be0000004000800040000000400080000000000000000000000000000000000000f0ff000000000000f07f000000000000f0ff0000000000000000 017e017e017e0000c1ffc27fc17fc27fc1ffc27f2301c07f2301c07f2301c07f230100000000f87f230100000000f87f230100000000f87f0000000000000000 55fe557e55fe0000c17f0180c17f0100c17f01802301c0ff2301c07f2301c0ff230100000000f8ff230100000000f87f230100000000f8ff0000000000000000
; ptx lacks: \b(neg|abs)\.b?f

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %h.at = getelementptr [32 x i8], ptr %in, i32 %row, i32 0
  %h = load half, ptr %h.at, align 2
  %b.at = getelementptr [32 x i8], ptr %in, i32 %row, i32 4
  %b = load <2 x bfloat>, ptr %b.at, align 4
  %f.at = getelementptr [32 x i8], ptr %in, i32 %row, i32 8
  %f = load float, ptr %f.at, align 4
  %d.at = getelementptr [32 x i8], ptr %in, i32 %row, i32 16
  %d = load double, ptr %d.at, align 8
  %to = getelementptr [64 x i8], ptr %out, i32 %row
  %fneg = fneg half %h
  %fabs = call half @llvm.fabs.f16(half %h)
  %copysign = call half @llvm.copysign.f16(half %h, half %fneg)
  %to.0 = getelementptr i8, ptr %to, i32 0
  store half %fneg, ptr %to.0, align 2
  %to.2 = getelementptr i8, ptr %to, i32 2
  store half %fabs, ptr %to.2, align 2
  %to.4 = getelementptr i8, ptr %to, i32 4
  store half %copysign, ptr %to.4, align 2
  %fneg.1 = fneg <2 x bfloat> %b
  %fabs.1 = call <2 x bfloat> @llvm.fabs.v2bf16(<2 x bfloat> %b)
  %copysign.1 = call <2 x bfloat> @llvm.copysign.v2bf16(<2 x bfloat> %b, <2 x bfloat> %fneg.1)
  %to.8 = getelementptr i8, ptr %to, i32 8
  store <2 x bfloat> %fneg.1, ptr %to.8, align 4
  %to.12 = getelementptr i8, ptr %to, i32 12
  store <2 x bfloat> %fabs.1, ptr %to.12, align 4
  %to.16 = getelementptr i8, ptr %to, i32 16
  store <2 x bfloat> %copysign.1, ptr %to.16, align 4
  %fneg.2 = fneg float %f
  %fabs.2 = call float @llvm.fabs.f32(float %f)
  %copysign.2 = call float @llvm.copysign.f32(float %f, float %fneg.2)
  %to.20 = getelementptr i8, ptr %to, i32 20
  store float %fneg.2, ptr %to.20, align 4
  %to.24 = getelementptr i8, ptr %to, i32 24
  store float %fabs.2, ptr %to.24, align 4
  %to.28 = getelementptr i8, ptr %to, i32 28
  store float %copysign.2, ptr %to.28, align 4
  %fneg.3 = fneg double %d
  %fabs.3 = call double @llvm.fabs.f64(double %d)
  %copysign.3 = call double @llvm.copysign.f64(double %d, double %fneg.3)
  %to.32 = getelementptr i8, ptr %to, i32 32
  store double %fneg.3, ptr %to.32, align 8
  %to.40 = getelementptr i8, ptr %to, i32 40
  store double %fabs.3, ptr %to.40, align 8
  %to.48 = getelementptr i8, ptr %to, i32 48
  store double %copysign.3, ptr %to.48, align 8
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare half @llvm.fabs.f16(half)
declare half @llvm.copysign.f16(half, half)
declare <2 x bfloat> @llvm.fabs.v2bf16(<2 x bfloat>)
declare <2 x bfloat> @llvm.copysign.v2bf16(<2 x bfloat>, <2 x bfloat>)
declare float @llvm.fabs.f32(float)
declare float @llvm.copysign.f32(float, float)
declare double @llvm.fabs.f64(double)
declare double @llvm.copysign.f64(double, double)
