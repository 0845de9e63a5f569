; An intrinsic is called with an integer where it takes a float.
; expect error: `llvm.maxnum.f32` needs half, bfloat, float or double of the call's one type as argument 2, which is i32

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %p, i32 %n, float %x) {
  %r = call float @llvm.maxnum.f32(float %x, i32 %n)
  ret void
}
