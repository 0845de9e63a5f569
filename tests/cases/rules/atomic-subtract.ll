; PTX has no atomic subtraction, so each is the addition of a negation. Two threads take 1.5 or 3 from 8.
; launch: test grid=1,1,1 block=2,1,1 cpu=sm_90
; arg: buffer 0000000000002040 08000000 00000041 00480048 00410041 0048 0041
; expect 0: 0000000000001440 02000000 0000a040 00450045 a040a040 0045 a040
; ptx lacks: \.cas\.

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %p) {
  %double = atomicrmw fsub ptr %p, double 1.5 monotonic
  %p.8 = getelementptr i8, ptr %p, i32 8
  %integer = atomicrmw sub ptr %p.8, i32 3 monotonic
  %p.12 = getelementptr i8, ptr %p, i32 12
  %float = atomicrmw fsub ptr %p.12, float 1.5 monotonic
  %p.16 = getelementptr i8, ptr %p, i32 16
  %halves = atomicrmw fsub ptr %p.16, <2 x half> splat (half 1.5) monotonic
  %p.20 = getelementptr i8, ptr %p, i32 20
  %bfloats = atomicrmw fsub ptr %p.20, <2 x bfloat> splat (bfloat 1.5) monotonic
  %p.24 = getelementptr i8, ptr %p, i32 24
  %half = atomicrmw fsub ptr %p.24, half 1.5 monotonic
  %p.26 = getelementptr i8, ptr %p, i32 26
  %bfloat = atomicrmw fsub ptr %p.26, bfloat 1.5 monotonic
  ret void
}
