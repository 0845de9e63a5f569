; A pointer starts in global memory and comes round the loop in shared memory, so it stays generic.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: buffer 030000000b000000
; arg: zeros 4
; expect 1: d3000000

target triple = "nvptx64-nvidia-cuda"

@cell = internal addrspace(3) global [2 x i32] undef, align 4

define ptx_kernel void @test(ptr %in, ptr %out) {
entry:
  %count = load i32, ptr %in
  %shared = addrspacecast ptr addrspace(3) @cell to ptr
  %shared.4 = getelementptr i32, ptr %shared, i32 1
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i1, %loop ]
  %p = phi ptr [ %in, %entry ], [ %q, %loop ]
  %q = phi ptr [ %in, %entry ], [ %shared, %loop ]
  %p.4 = getelementptr i32, ptr %p, i32 1
  %v = load i32, ptr %p.4
  %w = add i32 %v, 100
  store i32 %w, ptr %shared.4
  %i1 = add i32 %i, 1
  %more = icmp slt i32 %i1, %count
  br i1 %more, label %loop, label %exit
exit:
  store i32 %w, ptr %out
  ret void
}
