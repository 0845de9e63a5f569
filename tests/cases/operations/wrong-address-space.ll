; A target's intrinsic is given a generic pointer where it takes a shared one.
; expect error: takes (ptr addrspace(3), i32)

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %p, i32 %n, float %x) {
  call void @llvm.nvvm.mbarrier.init.shared(ptr %p, i32 %n)
  ret void
}
