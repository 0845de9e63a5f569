; A kernel stores through a pointer into the space of its parameters, which PTX can only read.
; expect error: a kernel cannot write to address space 101

define ptx_kernel void @test(ptr byval([2 x i32]) %pair, i32 %x) {
  %parameter = addrspacecast ptr %pair to ptr addrspace(101)
  %second = getelementptr i32, ptr addrspace(101) %parameter, i64 1
  store i32 %x, ptr addrspace(101) %second
  ret void
}
