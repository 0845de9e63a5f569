; A comparison of pairs needs no negation of the tie.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; arg: buffer 01000000050000000100000007000000 01000000050000000000000009000000 0200000000000000
; arg: zeros 4
; expect 1: 01000001
; ptx lacks: not\.pred

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %tid = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %from = getelementptr [2 x i32], ptr %in, i32 %tid
  %from0 = getelementptr i32, ptr %from, i32 0
  %v0 = load i32, ptr %from0
  %from1 = getelementptr i32, ptr %from, i32 1
  %v1 = load i32, ptr %from1
  %from2 = getelementptr i32, ptr %from, i32 2
  %v2 = load i32, ptr %from2
  %from3 = getelementptr i32, ptr %from, i32 3
  %v3 = load i32, ptr %from3
  %tie = icmp eq i32 %v0, %v2
  %first = icmp slt i32 %v0, %v2
  %second = icmp slt i32 %v1, %v3
  %before = select i1 %tie, i1 %second, i1 %first
  %byte = zext i1 %before to i8
  %to = getelementptr i8, ptr %out, i32 %tid
  store i8 %byte, ptr %to
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
