; Slots become values: two that a loop swaps, one that is written whole and read in pieces, and one whose address is
; kept in another.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: buffer 03000000050000000700000004030201
; arg: zeros 24
; expect 1: 0700000004ff02010b00000003000000 00000080e05f2038
; ptx lacks: \.local

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
entry:
  %x = alloca i32
  %y = alloca i32
  %i = alloca i32
  %pair = alloca i64, align 8
  %where = alloca ptr
  store ptr %y, ptr %where
  %count = load i32, ptr %in
  store i32 1, ptr %x
  store i32 10, ptr %y
  store i32 0, ptr %i
  %pair.from = getelementptr i8, ptr %in, i64 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %pair, ptr align 8 %pair.from, i64 8, i1 false)
  br label %test
test:
  %done = load i32, ptr %i
  %more = icmp slt i32 %done, %count
  br i1 %more, label %swap, label %exit
swap:
  %other = load ptr, ptr %where
  %old.x = load i32, ptr %x
  %old.y = load i32, ptr %other
  %sum = add i32 %old.x, %done
  store i32 %old.y, ptr %x
  store i32 %sum, ptr %other
  %next = add i32 %done, 1
  store i32 %next, ptr %i
  %is.second = icmp eq i32 %done, 1
  br i1 %is.second, label %poke, label %test
poke:
  %byte = getelementptr i8, ptr %pair, i64 5
  store i8 -1, ptr %byte
  br label %test
exit:
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %out, ptr align 8 %pair, i64 8, i1 false)
  %out.8 = getelementptr i8, ptr %out, i64 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %out.8, ptr align 4 %x, i64 4, i1 false)
  %out.12 = getelementptr i8, ptr %out, i64 12
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %out.12, ptr align 4 %y, i64 4, i1 false)
  %high = getelementptr i8, ptr %pair, i64 4
  %float = load float, ptr %high
  %wide = fpext float %float to double
  %out.16 = getelementptr i8, ptr %out, i64 16
  store double %wide, ptr %out.16
  ret void
}
