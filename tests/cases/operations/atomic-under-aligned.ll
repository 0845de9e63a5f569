; No processor makes an under-aligned access atomic.
; expect error: an atomic access of 4 bytes needs `align 4`

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %p, i32 %n, float %x) {
  %r = atomicrmw add ptr %p, i32 %n monotonic, align 2
  ret void
}
