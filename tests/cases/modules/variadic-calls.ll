; Variadic arguments of several sizes lie at their own alignment, in a direct call, an indirect one and one with none.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: zeros 24
; expect 0: 4101000000000000 e110000000000000 0700000000000000

%Pair = type { i32, i32 }

@through = addrspace(1) global ptr @sum

; Adds `start`, and unless that is 7 an i32, an i64, a double and the second half of a pair.
define i64 @sum(i32 %start, ...) {
  %list = alloca ptr
  %first = zext i32 %start to i64
  %has_none = icmp eq i32 %start, 7
  br i1 %has_none, label %none, label %some
none:
  ret i64 %first
some:
  call void @llvm.va_start(ptr %list)
  %a = va_arg ptr %list, i32
  %b = va_arg ptr %list, i64
  %c = va_arg ptr %list, double
  %skipped = va_arg ptr %list, i32
  %d = va_arg ptr %list, i32
  call void @llvm.va_end(ptr %list)
  %narrow = add i32 %a, %d
  %wide = zext i32 %narrow to i64
  %whole = fptosi double %c to i64
  %ab = add i64 %wide, %b
  %abc = add i64 %ab, %whole
  %total = add i64 %abc, %first
  ret i64 %total
}

define ptx_kernel void @test(ptr %out) {
  %direct = call i64 (i32, ...) @sum(i32 0, i32 1, i64 20, double 300.0, %Pair { i32 9, i32 0 })
  store i64 %direct, ptr %out
  %pair = alloca %Pair
  store %Pair { i32 9, i32 4000 }, ptr %pair
  %callee = load volatile ptr, ptr addrspace(1) @through
  %indirect = call i64 (i32, ...) %callee(i32 0, i32 1, i64 20, double 300.0, ptr byval(%Pair) %pair)
  %out.8 = getelementptr i8, ptr %out, i64 8
  store i64 %indirect, ptr %out.8
  %bare = call i64 (i32, ...) @sum(i32 7)
  %out.16 = getelementptr i8, ptr %out, i64 16
  store i64 %bare, ptr %out.16
  ret void
}
