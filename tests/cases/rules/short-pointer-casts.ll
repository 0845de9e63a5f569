; A 32-bit shared pointer goes to the generic space in one function and comes back in another.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; flags: --nvptx-short-ptr
; arg: zeros 4
; expect 0: 2a000000

target triple = "nvptx64-nvidia-cuda"

@cells = internal addrspace(3) global [2 x i32] undef

define ptr addrspace(3) @back(ptr %p) noinline {
  %short = addrspacecast ptr %p to ptr addrspace(3)
  ret ptr addrspace(3) %short
}

define ptx_kernel void @test(ptr %out) {
  %cell = getelementptr i32, ptr addrspace(3) @cells, i32 1
  store i32 42, ptr addrspace(3) %cell
  %generic = addrspacecast ptr addrspace(3) %cell to ptr
  %short = call ptr addrspace(3) @back(ptr %generic)
  %value = load i32, ptr addrspace(3) %short
  store i32 %value, ptr %out
  ret void
}
