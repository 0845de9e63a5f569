; A switch with a dense part around 0, runs, sparse cases and both limits. A phi takes a value from it along many
; edges, and another switch is on 128 bits.
; launch: test grid=1,1,1 block=20,1,1 cpu=sm_90
; arg: buffer 80 fd fe ff 00 01 02 03 05 28 29 2a 2b 5a 7e 7f 04 2c 81 59
; arg: zeros 160
; expect 1: 0700070000000000 0100020000000000 0300040000000000 0700070001000000 0100020000000000 0300040000000000 0700070000000000 0100020000000000 0300040000000000 0100020000000000 0100020000000000 0100020000000000 0700070000000000 0300040001000000 0700070000000000 0700070000000000 0500060000000000 0500060000000000 0500060000000000 0500060000000000

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %rows, ptr %results) {
entry:
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %in = getelementptr [1 x i8], ptr %rows, i32 %row
  %out = getelementptr [8 x i8], ptr %results, i32 %row
  %x.at = getelementptr i8, ptr %in, i64 0
  %x = load i8, ptr %x.at
  switch i8 %x, label %other [
    i8 -128, label %join  i8 -3, label %a  i8 -2, label %b  i8 -1, label %join  i8 0, label %a  i8 1, label %b
    i8 2, label %join  i8 3, label %a  i8 5, label %b  i8 40, label %a  i8 41, label %a  i8 42, label %a
    i8 43, label %join  i8 90, label %b  i8 126, label %join  i8 127, label %join
  ]
a:
  br label %join
b:
  br label %join
other:
  br label %join
join:
  %which = phi <2 x i16> [ <i16 1, i16 2>, %a ], [ <i16 3, i16 4>, %b ], [ <i16 5, i16 6>, %other ],
      [ splat (i16 7), %entry ], [ splat (i16 7), %entry ], [ splat (i16 7), %entry ],
      [ splat (i16 7), %entry ], [ splat (i16 7), %entry ], [ splat (i16 7), %entry ]
  %to0 = getelementptr i8, ptr %out, i64 0
  store <2 x i16> %which, ptr %to0
  %wide = sext i8 %x to i128
  switch i128 %wide, label %done [ i128 -1, label %found  i128 90, label %found  i128 18446744073709551617, label %found ]
found:
  %to4 = getelementptr i8, ptr %out, i64 4
  store i8 1, ptr %to4
  br label %done
done:
  ret void
}
