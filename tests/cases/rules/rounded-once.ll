; Each exact result lies on a tie of the narrow format or just beside one, where rounding through a wider format first
; would go the wrong way.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_75
; arg: buffer 001000000010f03f01000000010100000080803f883f800d203c010000000000 00f0ffffff2ff03f01000000fdfeffff0080813f883f808d2050010000000000 9c7500883ce4377effffffffffffff7f0100807f883f00002052018000000000 59f3f8c21f6ea58101010000000000009ec97f7f00000080e051010000000000
; arg: zeros 64
; expect 1: 813f81538153803f913f413c00000000 813f81d3805f823f903f416400000000 807f005f005f????903fb06800000000 008080438043807f0000516800000000

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %d.at = getelementptr [32 x i8], ptr %in, i32 %row, i32 0
  %d = load double, ptr %d.at, align 8
  %n.at = getelementptr [32 x i8], ptr %in, i32 %row, i32 8
  %n = load i64, ptr %n.at, align 8
  %f.at = getelementptr [32 x i8], ptr %in, i32 %row, i32 16
  %f = load float, ptr %f.at, align 4
  %b.at = getelementptr [32 x i8], ptr %in, i32 %row, i32 20
  %b = load bfloat, ptr %b.at, align 2
  %bb.at = getelementptr [32 x i8], ptr %in, i32 %row, i32 22
  %bb = load bfloat, ptr %bb.at, align 2
  %h.at = getelementptr [32 x i8], ptr %in, i32 %row, i32 24
  %h = load half, ptr %h.at, align 2
  %hh.at = getelementptr [32 x i8], ptr %in, i32 %row, i32 26
  %hh = load half, ptr %hh.at, align 2
  %to = getelementptr [16 x i8], ptr %out, i32 %row
  %fptrunc = fptrunc double %d to bfloat
  %sitofp = sitofp i64 %n to bfloat
  %uitofp = uitofp i64 %n to bfloat
  %fptrunc.1 = fptrunc float %f to bfloat
  %fma = call bfloat @llvm.fma.bf16(bfloat %b, bfloat %b, bfloat %bb)
  %fma.1 = call half @llvm.fma.f16(half %h, half %h, half %hh)
  %to.0 = getelementptr i8, ptr %to, i32 0
  store bfloat %fptrunc, ptr %to.0, align 2
  %to.2 = getelementptr i8, ptr %to, i32 2
  store bfloat %sitofp, ptr %to.2, align 2
  %to.4 = getelementptr i8, ptr %to, i32 4
  store bfloat %uitofp, ptr %to.4, align 2
  %to.6 = getelementptr i8, ptr %to, i32 6
  store bfloat %fptrunc.1, ptr %to.6, align 2
  %to.8 = getelementptr i8, ptr %to, i32 8
  store bfloat %fma, ptr %to.8, align 2
  %to.10 = getelementptr i8, ptr %to, i32 10
  store half %fma.1, ptr %to.10, align 2
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare bfloat @llvm.fma.bf16(bfloat, bfloat, bfloat)
declare half @llvm.fma.f16(half, half, half)
