; Loads and stores of different noalias parameters pass each other and merge. The read-only one is invariant.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: buffer f5b165224a58b791df6af1d8303e61cd
; arg: zeros 16
; expect 1: f6b165224c58b791e26af1d8343e61cd
; ptx has: ld\.global\.nc\.v4
; ptx has: st\.global\.v4

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr noalias readonly %in, ptr noalias %out) {
  %from0 = getelementptr i32, ptr %in, i64 0
  %v0 = load i32, ptr %from0, align 16
  %w0 = add i32 %v0, 1
  %to0 = getelementptr i32, ptr %out, i64 0
  store i32 %w0, ptr %to0, align 16
  %from1 = getelementptr i32, ptr %in, i64 1
  %v1 = load i32, ptr %from1, align 4
  %w1 = add i32 %v1, 2
  %to1 = getelementptr i32, ptr %out, i64 1
  store i32 %w1, ptr %to1, align 4
  %from2 = getelementptr i32, ptr %in, i64 2
  %v2 = load i32, ptr %from2, align 4
  %w2 = add i32 %v2, 3
  %to2 = getelementptr i32, ptr %out, i64 2
  store i32 %w2, ptr %to2, align 4
  %from3 = getelementptr i32, ptr %in, i64 3
  %v3 = load i32, ptr %from3, align 4
  %w3 = add i32 %v3, 4
  %to3 = getelementptr i32, ptr %out, i64 3
  store i32 %w3, ptr %to3, align 4
  ret void
}
