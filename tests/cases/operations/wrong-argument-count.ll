; An intrinsic is called with too few arguments.
; expect error: `llvm.fshl.i32` needs 3 arguments, not 1

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %p, i32 %n, float %x) {
  %r = call i32 @llvm.fshl.i32(i32 %n)
  ret void
}
