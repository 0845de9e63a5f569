; Globals may have the names that parameters, stack slots and reserved words have, and no name at all.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: zeros 4
; expect 0: 67120000
; ptx has: \.visible \.global \.align 4 \.u32 test_param_0 =

@test_param_0 = addrspace(1) global i32 4000
@WARP_SZ = addrspace(1) global i32 700
@0 = addrspace(1) global i32 10
@"1st" = addrspace(1) global i32 1

define i32 @param0(i32 %x) {
  %a = load i32, ptr addrspace(1) @WARP_SZ
  %b = load i32, ptr addrspace(1) @0
  %c = load i32, ptr addrspace(1) @"1st"
  %ab = add i32 %a, %b
  %abc = add i32 %ab, %c
  %sum = add i32 %abc, %x
  ret i32 %sum
}

define void @nvvm.helper() {
  ret void
}

define ptx_kernel void @test(ptr %out) {
  %x = load i32, ptr addrspace(1) @test_param_0
  %sum = call i32 @param0(i32 %x)
  store i32 %sum, ptr %out
  ret void
}
