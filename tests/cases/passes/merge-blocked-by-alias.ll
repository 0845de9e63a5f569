; Neighbouring accesses stay apart when one between them may touch the same bytes.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: buffer 0100000002000000
; arg: zeros 24
; expect 1: 00000000050000000500000000000000 0000000005000000

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %one = load i32, ptr %in
  %second = getelementptr i32, ptr %out, i32 1
  %alias = getelementptr i32, ptr %out, i32 %one
  %a = load i32, ptr %out, align 8
  store i32 5, ptr %alias
  %b = load i32, ptr %second
  %third = getelementptr i32, ptr %out, i32 2
  %fourth = getelementptr i32, ptr %out, i32 3
  store i32 %b, ptr %third, align 8
  %third.alias = getelementptr i32, ptr %alias, i32 1
  %c = load i32, ptr %third.alias
  store i32 %a, ptr %fourth
  %last = getelementptr i32, ptr %out, i32 5
  store i32 %c, ptr %last
  ret void
}
