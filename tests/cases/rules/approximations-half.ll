; Under afn the hardware approximates. Results are rounded to sixteenths and lie far from a tie, so any sound
; approximation gives these bytes.
; launch: test grid=1,1,1 block=2,1,1 cpu=sm_90
; arg: buffer 00380040000000000000000000000000 00420038000000000000000000000000
; arg: zeros 64
; expect 1: 080000000e000000070000007600000017000000f5fffffff0ffffff08000000 02000000f0ffffff100000001a00000080000000120000001900000014000000
; ptx has: sin\.approx
; ptx has: lg2\.approx
; ptx has: tanh\.approx
; ptx lacks: \bcall\b

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %x.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 0
  %x = load half, ptr %x.at, align 2
  %y.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 2
  %y = load half, ptr %y.at, align 2
  %to = getelementptr [32 x i8], ptr %out, i32 %row
  %sin = call afn half @llvm.sin.f16(half %x)
  %fpext = fpext half %sin to float
  %fmul = fmul float %fpext, 16.0
  %roundeven = call float @llvm.roundeven.f32(float %fmul)
  %fptosi = fptosi float %roundeven to i32
  %to.0 = getelementptr i8, ptr %to, i32 0
  store i32 %fptosi, ptr %to.0, align 4
  %cos = call afn half @llvm.cos.f16(half %x)
  %fpext.1 = fpext half %cos to float
  %fmul.1 = fmul float %fpext.1, 16.0
  %roundeven.1 = call float @llvm.roundeven.f32(float %fmul.1)
  %fptosi.1 = fptosi float %roundeven.1 to i32
  %to.4 = getelementptr i8, ptr %to, i32 4
  store i32 %fptosi.1, ptr %to.4, align 4
  %tanh = call afn half @llvm.tanh.f16(half %x)
  %fpext.2 = fpext half %tanh to float
  %fmul.2 = fmul float %fpext.2, 16.0
  %roundeven.2 = call float @llvm.roundeven.f32(float %fmul.2)
  %fptosi.2 = fptosi float %roundeven.2 to i32
  %to.8 = getelementptr i8, ptr %to, i32 8
  store i32 %fptosi.2, ptr %to.8, align 4
  %exp = call afn half @llvm.exp.f16(half %y)
  %fpext.3 = fpext half %exp to float
  %fmul.3 = fmul float %fpext.3, 16.0
  %roundeven.3 = call float @llvm.roundeven.f32(float %fmul.3)
  %fptosi.3 = fptosi float %roundeven.3 to i32
  %to.12 = getelementptr i8, ptr %to, i32 12
  store i32 %fptosi.3, ptr %to.12, align 4
  %exp2 = call afn half @llvm.exp2.f16(half %x)
  %fpext.4 = fpext half %exp2 to float
  %fmul.4 = fmul float %fpext.4, 16.0
  %roundeven.4 = call float @llvm.roundeven.f32(float %fmul.4)
  %fptosi.4 = fptosi float %roundeven.4 to i32
  %to.16 = getelementptr i8, ptr %to, i32 16
  store i32 %fptosi.4, ptr %to.16, align 4
  %log = call afn half @llvm.log.f16(half %x)
  %fpext.5 = fpext half %log to float
  %fmul.5 = fmul float %fpext.5, 16.0
  %roundeven.5 = call float @llvm.roundeven.f32(float %fmul.5)
  %fptosi.5 = fptosi float %roundeven.5 to i32
  %to.20 = getelementptr i8, ptr %to, i32 20
  store i32 %fptosi.5, ptr %to.20, align 4
  %log2 = call afn half @llvm.log2.f16(half %x)
  %fpext.6 = fpext half %log2 to float
  %fmul.6 = fmul float %fpext.6, 16.0
  %roundeven.6 = call float @llvm.roundeven.f32(float %fmul.6)
  %fptosi.6 = fptosi float %roundeven.6 to i32
  %to.24 = getelementptr i8, ptr %to, i32 24
  store i32 %fptosi.6, ptr %to.24, align 4
  %frem = frem afn half %x, 0xH3F00
  %fpext.7 = fpext half %frem to float
  %fmul.7 = fmul float %fpext.7, 16.0
  %roundeven.7 = call float @llvm.roundeven.f32(float %fmul.7)
  %fptosi.7 = fptosi float %roundeven.7 to i32
  %to.28 = getelementptr i8, ptr %to, i32 28
  store i32 %fptosi.7, ptr %to.28, align 4
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare half @llvm.sin.f16(half)
declare float @llvm.roundeven.f32(float)
declare half @llvm.cos.f16(half)
declare half @llvm.tanh.f16(half)
declare half @llvm.exp.f16(half)
declare half @llvm.exp2.f16(half)
declare half @llvm.log.f16(half)
declare half @llvm.log2.f16(half)
