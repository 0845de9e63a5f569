; No PTX initialiser holds an address in shared memory or a distance between symbols, so these constants are copied.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: value 01000000
; arg: zeros 12
; expect 1: 160000000500000021000000

@first = internal addrspace(3) global i32 undef
@second = internal addrspace(3) global [2 x i32] undef
@near = addrspace(1) global i32 1
@far = addrspace(1) global i32 33

@cells = private unnamed_addr constant [2 x { ptr addrspace(3), i32 }] [
  { ptr addrspace(3), i32 } { ptr addrspace(3) @first, i32 4 },
  { ptr addrspace(3), i32 } { ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @second, i64 1), i32 5 }]
@distance = addrspace(4) constant i64 sub (i64 ptrtoint (ptr addrspace(1) @far to i64),
                                           i64 ptrtoint (ptr addrspace(1) @near to i64))

define ptx_kernel void @test(i32 %index, ptr %out) {
  store i32 11, ptr addrspace(3) @first
  store i32 22, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @second, i64 1)
  %at = getelementptr { ptr addrspace(3), i32 }, ptr @cells, i32 %index
  %entry = load { ptr addrspace(3), i32 }, ptr %at
  %cell = extractvalue { ptr addrspace(3), i32 } %entry, 0
  %tag = extractvalue { ptr addrspace(3), i32 } %entry, 1
  %value = load i32, ptr addrspace(3) %cell
  store i32 %value, ptr %out
  %out.4 = getelementptr i8, ptr %out, i64 4
  store i32 %tag, ptr %out.4

  %step = load i64, ptr addrspace(4) @distance
  %start = ptrtoint ptr addrspace(1) @near to i64
  %end = add i64 %start, %step
  %other = inttoptr i64 %end to ptr addrspace(1)
  %found = load i32, ptr addrspace(1) %other
  %out.8 = getelementptr i8, ptr %out, i64 8
  store i32 %found, ptr %out.8
  ret void
}
