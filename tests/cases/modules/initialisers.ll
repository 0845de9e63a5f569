; Initialisers with an unaligned address, a negative offset, an alias, a generic variable, a cycle of internal
; variables, and scalars that PTX has no type for.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: zeros 32
; expect 0: 1e0000000a000000 140000002a000000 07000000003e???? 563412??ffffffff

@numbers = addrspace(1) global [3 x i32] [i32 10, i32 20, i32 30]
@middle = internal alias i32, getelementptr (i32, ptr addrspace(1) @numbers, i64 1)
@packed = addrspace(1) global <{ i8, ptr }> <{
  i8 1, ptr getelementptr (i8, ptr addrspacecast (ptr addrspace(1) @numbers to ptr), i64 8) }>
@before = addrspace(1) global ptr addrspace(1) getelementptr (i32, ptr addrspace(1) @middle, i64 -3)
@plain = global i32 42
@to_plain = addrspace(4) constant ptr @plain
@ring = internal addrspace(1) global { ptr addrspace(1), i32 } { ptr addrspace(1) @other, i32 6 }
@other = internal addrspace(1) global { ptr addrspace(1), i32 } { ptr addrspace(1) @ring, i32 7 }
@disguised = addrspace(1) global double bitcast (i64 ptrtoint (ptr @plain to i64) to double)
@half = addrspace(1) global half 1.5
@odd = addrspace(1) global i24 u0x123456
@wide = addrspace(1) global i128 -1

define ptx_kernel void @test(ptr %out) {
  %third = load volatile ptr, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @packed, i64 1), align 1
  %a = load i32, ptr %third
  %outside = load volatile ptr addrspace(1), ptr addrspace(1) @before
  %first = getelementptr i32, ptr addrspace(1) %outside, i64 2
  %b = load i32, ptr addrspace(1) %first
  %c = load i32, ptr addrspace(1) @middle
  %plain = load ptr, ptr addrspace(4) @to_plain
  %d = load i32, ptr %plain
  %next = load ptr addrspace(1), ptr addrspace(1) @ring
  %tag = getelementptr i8, ptr addrspace(1) %next, i64 8
  %e = load i32, ptr addrspace(1) %tag
  %f = load half, ptr addrspace(1) @half
  %g = load i24, ptr addrspace(1) @odd
  %h = load i32, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @wide, i64 12)

  %r0 = insertvalue { i32, i32, i32, i32, i32, half, i24, i32 } poison, i32 %a, 0
  %r1 = insertvalue { i32, i32, i32, i32, i32, half, i24, i32 } %r0, i32 %b, 1
  %r2 = insertvalue { i32, i32, i32, i32, i32, half, i24, i32 } %r1, i32 %c, 2
  %r3 = insertvalue { i32, i32, i32, i32, i32, half, i24, i32 } %r2, i32 %d, 3
  %r4 = insertvalue { i32, i32, i32, i32, i32, half, i24, i32 } %r3, i32 %e, 4
  %r5 = insertvalue { i32, i32, i32, i32, i32, half, i24, i32 } %r4, half %f, 5
  %r6 = insertvalue { i32, i32, i32, i32, i32, half, i24, i32 } %r5, i24 %g, 6
  %r7 = insertvalue { i32, i32, i32, i32, i32, half, i24, i32 } %r6, i32 %h, 7
  store { i32, i32, i32, i32, i32, half, i24, i32 } %r7, ptr %out
  ret void
}
