; Assembly that updates a register in place, in a loop. One value is carried with no copy in the loop. Others are still
; needed after the update, change places, or are given twice, so their copies must stay.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: value 03000000
; arg: zeros 24
; expect 1: 21000000 0b000000 0c000000 d3000000 69000000 0f000000
; ptx has: add\.s32 %r\d+, %r\d+, 1;\s+add\.s32 %r\d+, %r\d+, 10;

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(i32 %n, ptr %out) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %carried = phi i32 [ 0, %entry ], [ %second, %loop ]
  %before = phi i32 [ 9, %entry ], [ %after, %loop ]
  %a = phi i32 [ 5, %entry ], [ %b.more, %loop ]
  %b = phi i32 [ 11, %entry ], [ %a, %loop ]
  %first = call i32 asm sideeffect "add.s32 $0, $0, 1;", "=r,0"(i32 %carried)
  %second = call i32 asm sideeffect "add.s32 $0, $0, 10;", "=r,0"(i32 %first)
  %after = call i32 asm sideeffect "add.s32 $0, $0, 1;", "=r,0"(i32 %before)
  %b.more = call i32 asm sideeffect "add.s32 $0, $0, 100;", "=r,0"(i32 %b)
  %next = add i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %done

done:
  %tripled = call i32 asm sideeffect "add.s32 $0, $0, $2; add.s32 $0, $0, $2;", "=r,0,r"(i32 5, i32 5)
  %at.1 = getelementptr i32, ptr %out, i32 1
  %at.2 = getelementptr i32, ptr %out, i32 2
  %at.3 = getelementptr i32, ptr %out, i32 3
  %at.4 = getelementptr i32, ptr %out, i32 4
  %at.5 = getelementptr i32, ptr %out, i32 5
  store i32 %second, ptr %out
  store i32 %before, ptr %at.1
  store i32 %after, ptr %at.2
  store i32 %b.more, ptr %at.3
  store i32 %a, ptr %at.4
  store i32 %tripled, ptr %at.5
  ret void
}
