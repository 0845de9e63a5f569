; Values that only a phi uses go straight to its register, while the old values are still read by each other and after
; the loop. One is a bitcast, and two are results of one load.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: value 05000000
; arg: buffer 0a000000 14000000 00000000 00000000
; expect 1: 0b000000 04000000 14000000 0a000000
; ptx lacks: ld\.global\.v2[^;]*;\s*mov

define ptx_kernel void @test(i32 %x, ptr %out) {
entry:
  br label %loop

loop:
  %a = phi i32 [ %x, %entry ], [ %a.next, %loop ]
  %b = phi i32 [ 1, %entry ], [ %b.next, %loop ]
  %b.float = phi float [ 0.0, %entry ], [ %same, %loop ]
  %n = phi i32 [ 0, %entry ], [ %n.next, %loop ]
  %a.next = add i32 %b, 1
  %b.next = shl i32 %a, 1
  %doubled = add i32 %a, %a
  %same = bitcast i32 %doubled to float
  %n.next = add i32 %n, 1
  %again = icmp ult i32 %n.next, 3
  br i1 %again, label %loop, label %after

after:
  %is.odd = trunc i32 %x to i1
  br i1 %is.odd, label %read, label %join

read:
  %pair = load <2 x i32>, ptr %out, align 8
  %low = extractelement <2 x i32> %pair, i32 0
  %high = extractelement <2 x i32> %pair, i32 1
  br label %join

join:
  %first = phi i32 [ %high, %read ], [ %b, %after ]
  %second = phi i32 [ %low, %read ], [ %a, %after ]
  store i32 %a, ptr %out
  %out.4 = getelementptr i8, ptr %out, i64 4
  store float %b.float, ptr %out.4
  %out.8 = getelementptr i8, ptr %out, i64 8
  store i32 %first, ptr %out.8
  %out.12 = getelementptr i8, ptr %out, i64 12
  store i32 %second, ptr %out.12
  ret void
}
