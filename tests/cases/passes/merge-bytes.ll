; Eight neighbouring bytes move as two words.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: buffer f5b165224a58b791
; arg: zeros 8
; expect 1: f6b368264f5ebe99
; ptx lacks: (ld|st)\.global\S*\.[bsu]8

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr noalias readonly %in, ptr noalias %out) {
  %from0 = getelementptr i8, ptr %in, i64 0
  %v0 = load i8, ptr %from0, align 8
  %w0 = add i8 %v0, 1
  %to0 = getelementptr i8, ptr %out, i64 0
  store i8 %w0, ptr %to0, align 8
  %from1 = getelementptr i8, ptr %in, i64 1
  %v1 = load i8, ptr %from1, align 1
  %w1 = add i8 %v1, 2
  %to1 = getelementptr i8, ptr %out, i64 1
  store i8 %w1, ptr %to1, align 1
  %from2 = getelementptr i8, ptr %in, i64 2
  %v2 = load i8, ptr %from2, align 1
  %w2 = add i8 %v2, 3
  %to2 = getelementptr i8, ptr %out, i64 2
  store i8 %w2, ptr %to2, align 1
  %from3 = getelementptr i8, ptr %in, i64 3
  %v3 = load i8, ptr %from3, align 1
  %w3 = add i8 %v3, 4
  %to3 = getelementptr i8, ptr %out, i64 3
  store i8 %w3, ptr %to3, align 1
  %from4 = getelementptr i8, ptr %in, i64 4
  %v4 = load i8, ptr %from4, align 1
  %w4 = add i8 %v4, 5
  %to4 = getelementptr i8, ptr %out, i64 4
  store i8 %w4, ptr %to4, align 1
  %from5 = getelementptr i8, ptr %in, i64 5
  %v5 = load i8, ptr %from5, align 1
  %w5 = add i8 %v5, 6
  %to5 = getelementptr i8, ptr %out, i64 5
  store i8 %w5, ptr %to5, align 1
  %from6 = getelementptr i8, ptr %in, i64 6
  %v6 = load i8, ptr %from6, align 1
  %w6 = add i8 %v6, 7
  %to6 = getelementptr i8, ptr %out, i64 6
  store i8 %w6, ptr %to6, align 1
  %from7 = getelementptr i8, ptr %in, i64 7
  %v7 = load i8, ptr %from7, align 1
  %w7 = add i8 %v7, 8
  %to7 = getelementptr i8, ptr %out, i64 7
  store i8 %w7, ptr %to7, align 1
  ret void
}
