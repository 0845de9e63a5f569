; A pointer that has just left a known space needs no isspacep, and a block's shared memory is in its cluster's.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: zeros 5
; expect 0: 0001000001
; ptx lacks: isspacep

target triple = "nvptx64-nvidia-cuda"

@cell = internal addrspace(3) global i32 undef

define ptx_kernel void @test(ptr %out) {
  %p = addrspacecast ptr addrspace(3) @cell to ptr
  %global = call i1 @llvm.nvvm.isspacep.global(ptr %p)
  store i1 %global, ptr %out
  %shared = call i1 @llvm.nvvm.isspacep.shared(ptr %p)
  %out.1 = getelementptr i8, ptr %out, i32 1
  store i1 %shared, ptr %out.1
  %const = call i1 @llvm.nvvm.isspacep.const(ptr %p)
  %out.2 = getelementptr i8, ptr %out, i32 2
  store i1 %const, ptr %out.2
  %local = call i1 @llvm.nvvm.isspacep.local(ptr %p)
  %out.3 = getelementptr i8, ptr %out, i32 3
  store i1 %local, ptr %out.3
  %cluster = call i1 @llvm.nvvm.isspacep.shared.cluster(ptr %p)
  %out.4 = getelementptr i8, ptr %out, i32 4
  store i1 %cluster, ptr %out.4
  ret void
}
