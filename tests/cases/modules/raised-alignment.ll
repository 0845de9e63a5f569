; The parameters of an internal function are aligned for vector accesses, unless some function takes its address.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: buffer 01000000020000000300000004000000
; arg: zeros 12
; expect 1: 050000000400000004000000
; ptx has: \.align 16 \.b8 hidden_param_0
; ptx has: \.align 4 \.b8 exposed_param_0
; ptx lacks: \.align 16 \.b8 exposed_param_0

define internal i32 @hidden([4 x i32] %four) {
  %a = extractvalue [4 x i32] %four, 0
  %d = extractvalue [4 x i32] %four, 3
  %sum = add i32 %a, %d
  ret i32 %sum
}

define internal i32 @exposed([4 x i32] %four) {
  %d = extractvalue [4 x i32] %four, 3
  ret i32 %d
}

define ptx_kernel void @test(ptr %in, ptr %out) {
  %four = load [4 x i32], ptr %in
  %a = call i32 @hidden([4 x i32] %four)
  %b = call i32 @exposed([4 x i32] %four)
  %callee = call ptr @choose()
  %c = call i32 %callee([4 x i32] %four)
  store i32 %a, ptr %out
  %out.4 = getelementptr i8, ptr %out, i64 4
  store i32 %b, ptr %out.4
  %out.8 = getelementptr i8, ptr %out, i64 8
  store i32 %c, ptr %out.8
  ret void
}

define ptr @choose() {
  ret ptr @exposed
}
