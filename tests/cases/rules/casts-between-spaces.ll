; A cast there and back folds even if a select hides it at first, and a cast between two spaces passes through the
; generic one.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: zeros 8
; expect 0: 2a000000 00000000

target triple = "nvptx64-nvidia-cuda"

@cell = internal addrspace(3) global i32 undef

define ptx_kernel void @test(ptr addrspace(1) %out) {
  %unknown = load ptr, ptr addrspace(1) %out
  %generic = addrspacecast ptr addrspace(3) @cell to ptr
  %chosen = select i1 true, ptr %generic, ptr %unknown
  %shared = addrspacecast ptr %chosen to ptr addrspace(3)
  store i32 42, ptr addrspace(3) %shared
  %cluster = addrspacecast ptr addrspace(3) @cell to ptr addrspace(7)
  %value = load i32, ptr addrspace(7) %cluster
  store i32 %value, ptr addrspace(1) %out
  ret void
}
