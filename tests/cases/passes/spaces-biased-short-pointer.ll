; A generic pointer may leave a stack slot and come back in another function, which a short pointer cannot.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; flags: -nvptx-short-ptr
; arg: zeros 4
; arg: value 00000020
; expect 0: 07000000

target triple = "nvptx64-nvidia-cuda"

define i32 @element(ptr %array, i32 %index) noinline {
  %at = getelementptr i32, ptr %array, i32 %index
  %value = load i32, ptr %at
  ret i32 %value
}

define ptx_kernel void @test(ptr %out, i32 %lowest) {
  %first = alloca [4 x i32]
  %bias = sub i32 0, %lowest
  %biased = getelementptr i32, ptr %first, i32 %bias
  %at = getelementptr i32, ptr %biased, i32 %lowest
  store i32 7, ptr %at
  %value = call i32 @element(ptr %biased, i32 %lowest)
  store i32 %value, ptr %out
  ret void
}
