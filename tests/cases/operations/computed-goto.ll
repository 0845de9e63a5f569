; indirectbr goes to the block whose address it is given.
; launch: test grid=1,1,1 block=3,1,1 cpu=sm_90
; arg: buffer 00 01 02
; arg: zeros 3
; expect 1: 0a 14 1e

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %rows, ptr %results) {
entry:
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %in = getelementptr [1 x i8], ptr %rows, i32 %row
  %out = getelementptr [1 x i8], ptr %results, i32 %row
  %x.at = getelementptr i8, ptr %in, i64 0
  %x = load i8, ptr %x.at
  %is_first = icmp eq i8 %x, 0
  %is_second = icmp eq i8 %x, 1
  %later = select i1 %is_second, ptr blockaddress(@test, %second), ptr blockaddress(@test, %done)
  %target = select i1 %is_first, ptr blockaddress(@test, %first), ptr %later
  indirectbr ptr %target, [label %first, label %second, label %done]
first:
  br label %done
second:
  br label %done
done:
  %which = phi i8 [ 10, %first ], [ 20, %second ], [ 30, %entry ]
  store i8 %which, ptr %out
  ret void
}
