; A kernel's parameter that names its space is no generic pointer, and takes no cast on its way to an intrinsic.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; flags: -nvptx-short-ptr
; arg: buffer 00000000 07000000
; arg: value 01000000
; expect 0: 07000000 07000000
; ptx lacks: cvta

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr addrspace(1) %data, i32 %index) {
  %at = getelementptr i32, ptr addrspace(1) %data, i32 %index
  %value = call i32 @llvm.nvvm.ldu.global.i.i32.p1(ptr addrspace(1) %at, i32 4)
  store i32 %value, ptr addrspace(1) %data
  ret void
}

define ptx_kernel void @short(ptr addrspace(3) noalias %tile, i32 %index) {
  %at = getelementptr i32, ptr addrspace(3) %tile, i32 %index
  call i32 @llvm.nvvm.atomic.add.gen.i.cta.i32.p3(ptr addrspace(3) %at, i32 1)
  ret void
}
