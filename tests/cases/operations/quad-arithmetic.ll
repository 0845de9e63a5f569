; An fp128 can be moved, but nothing computes with one.
; expect error: `fpext` on fp128 is not supported

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %p, i32 %n, float %x) {
  %r = fpext float %x to fp128
  ret void
}
