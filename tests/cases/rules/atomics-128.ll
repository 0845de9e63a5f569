; Atomic accesses of 128 bits. The first exchange succeeds and the second, which differs in the high half alone, fails.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: buffer 01000000000000000200000000000000 03000000000000000400000000000000 05000000000000000600000000000000
; expect 0: 03000000000000000400000000000000 01000000000000000200000000000000 03000000000000000400000000000000
; ptx has: atom\S*\.cas\.b128
; ptx has: atom\S*\.exch\.b128

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %p) {
  %p.1 = getelementptr i128, ptr %p, i32 1
  %p.2 = getelementptr i128, ptr %p, i32 2
  %first = load atomic i128, ptr %p acquire, align 16
  %second = atomicrmw xchg ptr %p.1, i128 %first seq_cst, align 16
  %hit = cmpxchg ptr %p, i128 %first, i128 %second acq_rel monotonic, align 16
  %miss = cmpxchg ptr %p, i128 3, i128 0 monotonic monotonic, align 16
  %seen = extractvalue { i128, i1 } %miss, 0
  store atomic i128 %seen, ptr %p.2 release, align 16
  ret void
}
