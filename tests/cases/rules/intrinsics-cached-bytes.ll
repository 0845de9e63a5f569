; Cached loads of bytes go through a 16-bit register, and the intrinsics that only pass a pointer on cost nothing.
; ptx has: (?s)ldu\.global\.[bu]8.*ldu\.global\.[bu]16.*ld\.global\.nc\.[bu]8.*ld\.global\.nc\.[bu]16
; ptx has: tanh\.approx\.f32
; ptx lacks: mov\.b64

target triple = "nvptx64-nvidia-cuda"

define void @test(ptr addrspace(1) %in, ptr %to, float %x) {
  %moved = call ptr @llvm.nvvm.move.ptr.p0(ptr %to)
  %out = call ptr @llvm.nvvm.internal.addrspace.wrap.p0.p0(ptr %moved)
  %a = call i8 @llvm.nvvm.ldu.global.i.i8.p1(ptr addrspace(1) %in, i32 1)
  store volatile i8 %a, ptr %out
  %b = call <2 x i8> @llvm.nvvm.ldu.global.i.v2i8.p1(ptr addrspace(1) %in, i32 2)
  store volatile <2 x i8> %b, ptr %out
  %c = call i8 @llvm.nvvm.ldg.global.i.i8.p1(ptr addrspace(1) %in, i32 1)
  store volatile i8 %c, ptr %out
  %d = call <2 x i8> @llvm.nvvm.ldg.global.i.v2i8.p1(ptr addrspace(1) %in, i32 2)
  store volatile <2 x i8> %d, ptr %out
  %e = call float @llvm.nvvm.tanh.approx.f32(float %x)
  store volatile float %e, ptr %out
  ret void
}
