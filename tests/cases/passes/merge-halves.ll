; Eight neighbouring 16-bit values move as four words.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: buffer f5b165224a58b791df6af1d8303e61cd
; arg: zeros 16
; expect 1: f6b167224d58bb91e46af7d8373e69cd
; ptx lacks: (ld|st)\.global\S*\.[bsu]16

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr noalias readonly %in, ptr noalias %out) {
  %from0 = getelementptr i16, ptr %in, i64 0
  %v0 = load i16, ptr %from0, align 16
  %w0 = add i16 %v0, 1
  %to0 = getelementptr i16, ptr %out, i64 0
  store i16 %w0, ptr %to0, align 16
  %from1 = getelementptr i16, ptr %in, i64 1
  %v1 = load i16, ptr %from1, align 2
  %w1 = add i16 %v1, 2
  %to1 = getelementptr i16, ptr %out, i64 1
  store i16 %w1, ptr %to1, align 2
  %from2 = getelementptr i16, ptr %in, i64 2
  %v2 = load i16, ptr %from2, align 2
  %w2 = add i16 %v2, 3
  %to2 = getelementptr i16, ptr %out, i64 2
  store i16 %w2, ptr %to2, align 2
  %from3 = getelementptr i16, ptr %in, i64 3
  %v3 = load i16, ptr %from3, align 2
  %w3 = add i16 %v3, 4
  %to3 = getelementptr i16, ptr %out, i64 3
  store i16 %w3, ptr %to3, align 2
  %from4 = getelementptr i16, ptr %in, i64 4
  %v4 = load i16, ptr %from4, align 2
  %w4 = add i16 %v4, 5
  %to4 = getelementptr i16, ptr %out, i64 4
  store i16 %w4, ptr %to4, align 2
  %from5 = getelementptr i16, ptr %in, i64 5
  %v5 = load i16, ptr %from5, align 2
  %w5 = add i16 %v5, 6
  %to5 = getelementptr i16, ptr %out, i64 5
  store i16 %w5, ptr %to5, align 2
  %from6 = getelementptr i16, ptr %in, i64 6
  %v6 = load i16, ptr %from6, align 2
  %w6 = add i16 %v6, 7
  %to6 = getelementptr i16, ptr %out, i64 6
  store i16 %w6, ptr %to6, align 2
  %from7 = getelementptr i16, ptr %in, i64 7
  %v7 = load i16, ptr %from7, align 2
  %w7 = add i16 %v7, 8
  %to7 = getelementptr i16, ptr %out, i64 7
  store i16 %w7, ptr %to7, align 2
  ret void
}
