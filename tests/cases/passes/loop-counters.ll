; A loop of eight copies is not unrolled again. Its counter counts down, and the limit gives the counters after the
; loop.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: buffer 15000000
; arg: zeros 8
; expect 1: 0900000050010000
; ptx has: nounroll
; ptx has: setp\.ne\S*\s+%p\d+, %r\d+, 0;
; ptx lacks: @!
; ptx lacks: add\.s32\s+%r\d+, %r\d+, 8;

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
entry:
  %count = load i32, ptr %in
  %limit = and i32 %count, -8
  br label %loop
loop:
  %done = phi i32 [ 0, %entry ], [ %next, %loop ]
  %power = phi i32 [ 1, %entry ], [ %tripled, %loop ]
  %other = phi i32 [ 5, %entry ], [ %other.next, %loop ]
  %other.next = add i32 %other, 8
  %tripled = mul i32 %power, 3
  %next = add i32 %done, 8
  %finished = icmp eq i32 %next, %limit
  br i1 %finished, label %exit, label %loop
exit:
  store i32 %tripled, ptr %out
  %out.4 = getelementptr i8, ptr %out, i64 4
  %both = mul i32 %next, %other.next
  store i32 %both, ptr %out.4
  ret void
}
