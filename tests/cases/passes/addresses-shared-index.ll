; An index into shared memory has no nsw, yet its constant becomes an offset of a 32-bit address.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: buffer 020000004d000000
; arg: zeros 4
; expect 1: 4d000000
; ptx has: st\.shared\S*\s+\[%r\d+\+128\]

target triple = "nvptx64-nvidia-cuda"

@tile = internal addrspace(3) global [64 x i32] undef, align 4

define ptx_kernel void @test(ptr %in, ptr %out) {
  %i = load i32, ptr %in
  %j = add i32 %i, 32
  %k = sub i32 36, %i
  %p = getelementptr i32, ptr addrspace(3) @tile, i32 %j
  %q = getelementptr i32, ptr addrspace(3) @tile, i32 %k
  store i32 77, ptr addrspace(3) %p
  %v = load i32, ptr addrspace(3) %q
  store i32 %v, ptr %out
  ret void
}
