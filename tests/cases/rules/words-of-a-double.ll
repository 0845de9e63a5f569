; The intrinsics that take a double apart into its words and join them again, here the other way round.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: value 0102030405060708
; arg: zeros 8
; expect 1: 0506070801020304

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(double %x, ptr %out) {
  %low = call i32 @llvm.nvvm.d2i.lo(double %x)
  %high = call i32 @llvm.nvvm.d2i.hi(double %x)
  %swapped = call double @llvm.nvvm.lohi.i2d(i32 %high, i32 %low)
  store double %swapped, ptr %out
  ret void
}
