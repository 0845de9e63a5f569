; An unrolled walk down a column, with a negative stride and two equal counters, multiplies nothing in its loop.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: buffer fdffffff040000001e00000000000000 f5b165224a58b791df6af1d8303e61cd c4bb86c3d1c427103c344c4189eb2f1e 7bd5d47e446fcec2a3d811736110e578 1bcccea696762e6116c6e9c92d99bf35 8c2e0718822ce47ca8c74107e66cb0e4 b2b3f4d58d82ca6386d2c96e760e819b 85c924c3597164c4a6058a00581a22b2
; arg: zeros 16
; expect 1: a6058a00760e819bb2b3f4d5822ce47c
; ptx has: st\.global\S*\s+\[%rd\d+\+4\]
; ptx lacks: \bor\.b32

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
entry:
  %stride = load i32, ptr %in
  %count.at = getelementptr i32, ptr %in, i32 1
  %count = load i32, ptr %count.at
  %column.at = getelementptr i32, ptr %in, i32 2
  %column = load i32, ptr %column.at
  br label %loop
loop:
  %row = phi i32 [ 0, %entry ], [ %row2, %loop ]
  %done = phi i32 [ 0, %entry ], [ %done2, %loop ]
  %start0 = mul nsw i32 %row, %stride
  %index0 = add nsw i32 %start0, %column
  %from0 = getelementptr inbounds i32, ptr %in, i32 %index0
  %v0 = load i32, ptr %from0
  %to0 = getelementptr inbounds i32, ptr %out, i32 %row
  store i32 %v0, ptr %to0
  %row1 = or disjoint i32 %row, 1
  %start1 = mul nsw i32 %row1, %stride
  %index1 = add nsw i32 %start1, %column
  %from1 = getelementptr inbounds i32, ptr %in, i32 %index1
  %v1 = load i32, ptr %from1
  %to1 = getelementptr inbounds i32, ptr %out, i32 %row1
  store i32 %v1, ptr %to1
  %row2 = add nuw nsw i32 %row, 2
  %done2 = add i32 %done, 2
  %more = icmp ne i32 %done2, %count
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
