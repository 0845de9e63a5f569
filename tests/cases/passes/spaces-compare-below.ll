; A generic pointer that steps below a shared array is less than the array, though its shared address would wrap.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_80
; arg: zeros 4
; arg: value 00000020
; expect 0: 01000000

target triple = "nvptx64-nvidia-cuda"

@tile = internal addrspace(3) global [4 x i32] undef, align 4

define ptx_kernel void @test(ptr %out, i32 %stride) {
entry:
  %first = addrspacecast ptr addrspace(3) @tile to ptr
  %last = getelementptr i32, ptr %first, i64 3
  %back = sub i32 0, %stride
  br label %loop
loop:
  %at = phi ptr [ %last, %entry ], [ %next, %loop ]
  %passes = phi i32 [ 0, %entry ], [ %passes.next, %loop ]
  store i32 %passes, ptr %at
  %passes.next = add i32 %passes, 1
  %next = getelementptr i32, ptr %at, i32 %back
  %more = icmp uge ptr %next, %first
  br i1 %more, label %loop, label %exit
exit:
  store i32 %passes.next, ptr %out
  ret void
}
