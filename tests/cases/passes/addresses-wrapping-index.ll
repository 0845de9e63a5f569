; An index without nsw or nuw may wrap, so its constant stays inside the extension, in a loop too.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: buffer 7f0000000a000000140000001e000000 6465666768696a6b6c6d6e6f70717273 7475767778797a7b7c7d7e7f80818283 8485868788898a8b8c8d8e8f90919293 9495969798999a9b9c9d9e9fa0a1a2a3 a4a5a6a7a8a9aaabacadaeafb0b1b2b3 b4b5b6b7b8b9babbbcbdbebfc0c1c2c3 c4c5c6c7c8c9cacbcccdcecfd0d1d2d3 d4d5d6d7d8d9dadbdcdddedfe0e1e2e3 000102030405060708090a0b0c0d0e0f 101112131415161718191a1b1c1d1e1f 202122232425262728292a2b2c2d2e2f 303132333435363738393a3b3c3d3e3f 404142434445464748494a4b4c4d4e4f 505152535455565758595a5b5c5d5e5f 606162636465666768696a6b6c6d6e6f
; arg: zeros 12
; expect 1: 6f7f00007f00000000000000

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
entry:
  %start = load i8, ptr %in
  %table = getelementptr i8, ptr %in, i64 128
  br label %loop
loop:
  %i = phi i8 [ %start, %entry ], [ %next, %loop ]
  %k = phi i32 [ 0, %entry ], [ %k1, %loop ]
  %next = add i8 %i, 1
  %p = getelementptr i8, ptr %table, i8 %i
  %q = getelementptr i8, ptr %table, i8 %next
  %a = load i8, ptr %p
  %b = load i8, ptr %q
  %to = getelementptr i32, ptr %out, i32 %k
  %to.1 = getelementptr i8, ptr %to, i32 1
  store i8 %a, ptr %to
  store i8 %b, ptr %to.1
  %k1 = add nsw i32 %k, 1
  %more = icmp slt i32 %k1, 3
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
