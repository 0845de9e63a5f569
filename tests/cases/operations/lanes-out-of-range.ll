; A part of a vector would end beyond it.
; expect error: `llvm.vector.extract.v2i32.v4i32` needs lengths, types and positions that agree

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %p, i32 %n, float %x) {
  %r = call <2 x i32> @llvm.vector.extract.v2i32.v4i32(<4 x i32> zeroinitializer, i64 3)
  ret void
}
