; The lanes of a packed counter advance apart: no carry passes from one to the next when its steps are summed.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; flags: -mattr=+ptx80
; arg: zeros 8
; arg: value 03000000
; arg: value 01000200
; expect 0: 0300 0f00 0c00 1200

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %out, i32 %count, <2 x i16> %stride) {
entry:
  br label %loop
loop:
  %pass = phi i32 [ 0, %entry ], [ %pass.next, %loop ]
  %a = phi <2 x i16> [ zeroinitializer, %entry ], [ %a.next, %loop ]
  %b = phi <2 x i16> [ zeroinitializer, %entry ], [ %b.next, %loop ]
  %a.half = add <2 x i16> %a, <i16 -1, i16 2>
  %a.next = add <2 x i16> %a.half, <i16 2, i16 3>
  %b.half = add <2 x i16> %b, %stride
  %b.next = add <2 x i16> %b.half, <i16 3, i16 4>
  %pass.next = add i32 %pass, 1
  %done = icmp eq i32 %pass.next, %count
  br i1 %done, label %exit, label %loop
exit:
  store <2 x i16> %a.next, ptr %out
  %second = getelementptr i8, ptr %out, i64 4
  store <2 x i16> %b.next, ptr %second
  ret void
}
