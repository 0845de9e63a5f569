; A constant branch cuts off a cycle with two ways in, and leaves a phi with one value, which decides the next branch.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: value 05000000
; arg: zeros 4
; expect 1: 06000000
; ptx lacks: bra

define ptx_kernel void @test(i32 %x, ptr %out) {
entry:
  br i1 true, label %join, label %cut.off

cut.off:
  %is.small = icmp ult i32 %x, 9
  br i1 %is.small, label %left, label %right

left:
  %l = phi i32 [ %x, %cut.off ], [ %r.next, %right ]
  %l.next = add i32 %l, 1
  br label %right

right:
  %r = phi i32 [ 3, %cut.off ], [ %l.next, %left ]
  %r.next = add i32 %r, 2
  %again = icmp ult i32 %r.next, 100
  br i1 %again, label %left, label %join

join:
  %choice = phi i32 [ 2, %entry ], [ %r.next, %right ]
  switch i32 %choice, label %end [ i32 1, label %one
                                   i32 2, label %two ]

one:
  br label %end

two:
  %next = add i32 %x, 1
  br label %end

end:
  %result = phi i32 [ 0, %join ], [ 1, %one ], [ %next, %two ]
  store i32 %result, ptr %out
  ret void
}
