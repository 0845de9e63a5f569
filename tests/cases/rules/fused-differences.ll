; A product fuses into a difference on either side. The products are exact, so the bytes are the same either way.
; launch: test grid=1,1,1 block=2,1,1 cpu=sm_90
; arg: buffer 000040400000000000000000000014c0 0000000000000000000000000000e03f
; arg: zeros 64
; expect 1: 0000c040000090c10000000000003e400000000000003e400000000000000000 0000000000000000000000000000d0bf00000000000008c00000000000000000
; ptx has: (?s)(fma\.rn\.f32.*){2}
; ptx has: (?s)(fma\.rn\.f64.*){2}

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %x.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 0
  %x = load float, ptr %x.at, align 4
  %d.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 8
  %d = load double, ptr %d.at, align 8
  %to = getelementptr [32 x i8], ptr %out, i32 %row
  %fmul = fmul contract float %x, %x
  %fsub = fsub contract float %fmul, %x
  %fmul.1 = fmul contract float %x, 7.0
  %fsub.1 = fsub contract float %x, %fmul.1
  %to.0 = getelementptr i8, ptr %to, i32 0
  store float %fsub, ptr %to.0, align 4
  %to.4 = getelementptr i8, ptr %to, i32 4
  store float %fsub.1, ptr %to.4, align 4
  %fmul.2 = fmul contract double %d, %d
  %fsub.2 = fsub contract double %fmul.2, %d
  %fmul.3 = fmul contract double %d, 7.0
  %fsub.3 = fsub contract double %d, %fmul.3
  %to.8 = getelementptr i8, ptr %to, i32 8
  store double %fsub.2, ptr %to.8, align 8
  %to.16 = getelementptr i8, ptr %to, i32 16
  store double %fsub.3, ptr %to.16, align 8
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
