; Sequential consistency is a fence and then the access. A cluster becomes the device on a GPU that has none, and one
; thread needs no ordering against itself.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_80
; arg: buffer 01000000 02000000 03000000 04000000
; expect 0: 01000000 01000000 05000000 03000000
; ptx has: fence\.sc\.sys;\s*ld\.acquire\.sys
; ptx has: fence\.sc\.cta;\s*st\.relaxed\.cta
; ptx has: fence\.sc\.gpu;\s*atom\.acquire\.gpu
; ptx has: st\.relaxed\.gpu[^;]*;\s*fence\.acq_rel\.cta
; ptx lacks: (?s)(fence\..*){5}|ld\.acquire.*ld\.acquire|\.cluster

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
