; Under afn the hardware approximates. Results are rounded to sixteenths and lie far from a tie, so any sound
; approximation gives these bytes.
; launch: test grid=1,1,1 block=2,1,1 cpu=sm_90
; arg: buffer 0000003f000000400000000000000000 000040400000003f0000000000000000
; arg: zeros 96
; expect 1: 080000000e000000070000007600000017000000f5fffffff0ffffff0800000004000000040000002d00000000000000 02000000f0ffffff100000001a0000008000000012000000190000001400000060000000600000000500000000000000
; ptx has: sin\.approx
; ptx has: lg2\.approx
; ptx has: tanh\.approx
; ptx lacks: \bcall\b

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %x.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 0
  %x = load float, ptr %x.at, align 4
  %y.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 4
  %y = load float, ptr %y.at, align 4
  %to = getelementptr [48 x i8], ptr %out, i32 %row
  %sin = call afn float @llvm.sin.f32(float %x)
  %fmul = fmul float %sin, 16.0
  %roundeven = call float @llvm.roundeven.f32(float %fmul)
  %fptosi = fptosi float %roundeven to i32
  %to.0 = getelementptr i8, ptr %to, i32 0
  store i32 %fptosi, ptr %to.0, align 4
  %cos = call afn float @llvm.cos.f32(float %x)
  %fmul.1 = fmul float %cos, 16.0
  %roundeven.1 = call float @llvm.roundeven.f32(float %fmul.1)
  %fptosi.1 = fptosi float %roundeven.1 to i32
  %to.4 = getelementptr i8, ptr %to, i32 4
  store i32 %fptosi.1, ptr %to.4, align 4
  %tanh = call afn float @llvm.tanh.f32(float %x)
  %fmul.2 = fmul float %tanh, 16.0
  %roundeven.2 = call float @llvm.roundeven.f32(float %fmul.2)
  %fptosi.2 = fptosi float %roundeven.2 to i32
  %to.8 = getelementptr i8, ptr %to, i32 8
  store i32 %fptosi.2, ptr %to.8, align 4
  %exp = call afn float @llvm.exp.f32(float %y)
  %fmul.3 = fmul float %exp, 16.0
  %roundeven.3 = call float @llvm.roundeven.f32(float %fmul.3)
  %fptosi.3 = fptosi float %roundeven.3 to i32
  %to.12 = getelementptr i8, ptr %to, i32 12
  store i32 %fptosi.3, ptr %to.12, align 4
  %exp2 = call afn float @llvm.exp2.f32(float %x)
  %fmul.4 = fmul float %exp2, 16.0
  %roundeven.4 = call float @llvm.roundeven.f32(float %fmul.4)
  %fptosi.4 = fptosi float %roundeven.4 to i32
  %to.16 = getelementptr i8, ptr %to, i32 16
  store i32 %fptosi.4, ptr %to.16, align 4
  %log = call afn float @llvm.log.f32(float %x)
  %fmul.5 = fmul float %log, 16.0
  %roundeven.5 = call float @llvm.roundeven.f32(float %fmul.5)
  %fptosi.5 = fptosi float %roundeven.5 to i32
  %to.20 = getelementptr i8, ptr %to, i32 20
  store i32 %fptosi.5, ptr %to.20, align 4
  %log2 = call afn float @llvm.log2.f32(float %x)
  %fmul.6 = fmul float %log2, 16.0
  %roundeven.6 = call float @llvm.roundeven.f32(float %fmul.6)
  %fptosi.6 = fptosi float %roundeven.6 to i32
  %to.24 = getelementptr i8, ptr %to, i32 24
  store i32 %fptosi.6, ptr %to.24, align 4
  %frem = frem afn float %x, 1.75
  %fmul.7 = fmul float %frem, 16.0
  %roundeven.7 = call float @llvm.roundeven.f32(float %fmul.7)
  %fptosi.7 = fptosi float %roundeven.7 to i32
  %to.28 = getelementptr i8, ptr %to, i32 28
  store i32 %fptosi.7, ptr %to.28, align 4
  %fdiv = fdiv arcp float %x, %y
  %fmul.8 = fmul float %fdiv, 16.0
  %roundeven.8 = call float @llvm.roundeven.f32(float %fmul.8)
  %fptosi.8 = fptosi float %roundeven.8 to i32
  %to.32 = getelementptr i8, ptr %to, i32 32
  store i32 %fptosi.8, ptr %to.32, align 4
  %fdiv.1 = fdiv arcp afn float %x, %y
  %fmul.9 = fmul float %fdiv.1, 16.0
  %roundeven.9 = call float @llvm.roundeven.f32(float %fmul.9)
  %fptosi.9 = fptosi float %roundeven.9 to i32
  %to.36 = getelementptr i8, ptr %to, i32 36
  store i32 %fptosi.9, ptr %to.36, align 4
  %sqrt = call afn float @llvm.sqrt.f32(float %x)
  %fdiv.2 = fdiv arcp afn float %y, %sqrt
  %fmul.10 = fmul float %fdiv.2, 16.0
  %roundeven.10 = call float @llvm.roundeven.f32(float %fmul.10)
  %fptosi.10 = fptosi float %roundeven.10 to i32
  %to.40 = getelementptr i8, ptr %to, i32 40
  store i32 %fptosi.10, ptr %to.40, align 4
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare float @llvm.sin.f32(float)
declare float @llvm.roundeven.f32(float)
declare float @llvm.cos.f32(float)
declare float @llvm.tanh.f32(float)
declare float @llvm.exp.f32(float)
declare float @llvm.exp2.f32(float)
declare float @llvm.log.f32(float)
declare float @llvm.log2.f32(float)
declare float @llvm.sqrt.f32(float)
