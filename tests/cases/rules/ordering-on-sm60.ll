; Before sm_70 an ordering is a volatile access or a relaxed atomic, with membar before a release and after an acquire.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_60
; arg: buffer 01000000 02000000 03000000 04000000
; expect 0: 01000000 01000000 05000000 03000000
; ptx has: membar\.sys;\s*ld\.volatile[^;]*;\s*membar\.sys;
; ptx has: membar\.cta;\s*st\.volatile
; ptx has: membar\.gl;\s*atom\.gpu[^;]*;\s*membar\.gl;
; ptx lacks: \bfence\.|\.(relaxed|acquire|release|cluster)

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %p) {
  %p.1 = getelementptr i32, ptr %p, i32 1
  %p.2 = getelementptr i32, ptr %p, i32 2
  %p.3 = getelementptr i32, ptr %p, i32 3
  %a = load atomic i32, ptr %p seq_cst, align 4
  %b = load atomic i32, ptr %p.1 syncscope("singlethread") acquire, align 4
  store atomic i32 %a, ptr %p.1 syncscope("block") seq_cst, align 4
  %c = atomicrmw add ptr %p.2, i32 %b syncscope("cluster") seq_cst
  fence syncscope("singlethread") seq_cst
  store atomic i32 %c, ptr %p.3 syncscope("device") monotonic, align 4
  fence syncscope("block") release
  ret void
}
