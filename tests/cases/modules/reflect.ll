; `__nvvm_reflect` gives nvcc's defaults, module flags and flags. What only a dead branch calls is not declared.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; flags: -nvvm-reflect-add=MINE=12
; arg: zeros 20
; expect 0: 8403000001000000 010000000c000000 00000000
; ptx lacks: for_old_gpus|__nvvm_reflect|\.const

@arch = private addrspace(4) constant [12 x i8] c"__CUDA_ARCH\00"
@ftz = private constant [11 x i8] c"__CUDA_FTZ\00"
@sqrt = private constant [17 x i8] c"__CUDA_PREC_SQRT\00"
@mine = private constant [5 x i8] c"MINE\00"
@unknown = private constant [2 x i8] c"?\00"

declare i32 @__nvvm_reflect(ptr)
declare void @for_old_gpus()

define ptx_kernel void @test(ptr %out) {
  %a = call i32 @__nvvm_reflect(ptr addrspacecast (ptr addrspace(4) @arch to ptr))
  %is_old = icmp ult i32 %a, 700
  br i1 %is_old, label %old, label %new
old:
  call void @for_old_gpus()
  ret void
new:
  %b = call i32 @llvm.nvvm.reflect(ptr @ftz)
  %c = call i32 @__nvvm_reflect(ptr @sqrt)
  %d = call i32 @__nvvm_reflect(ptr @mine)
  %e = call i32 @__nvvm_reflect(ptr @unknown)
  %r0 = insertvalue [5 x i32] poison, i32 %a, 0
  %r1 = insertvalue [5 x i32] %r0, i32 %b, 1
  %r2 = insertvalue [5 x i32] %r1, i32 %c, 2
  %r3 = insertvalue [5 x i32] %r2, i32 %d, 3
  %r4 = insertvalue [5 x i32] %r3, i32 %e, 4
  store [5 x i32] %r4, ptr %out
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 4, !"nvvm-reflect-ftz", i32 1}
