; An i128 is divided by a small constant in place, with no call.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; arg: buffer ffffffffffffffffffffffffffffffff 00000000000000000000000000000080 f5b165224a58b791df6af1d8303e61cd c4bb86c3d1c427103c344c4189eb2f1e
; arg: zeros 256
; expect 1: 01000000010000000100000001000000 05000000000000000000000000000000 00000000000000000000000000000000 ffffffffffffffffffffffffffffffff 00000080000000800000008000000000 08000000000000000000000000000000 d4635b069ca5643909a52f849cf7ffff feffffffffffffffffffffffffffffff 5b010a3811a952a6313e61cd00000000 05000000000000000000000000000000 3026b70ea70152a9253322bcaefcffff fbffffffffffffffffffffffffffffff 97e4a36fc51f7c5f89eb2f1e00000000 04000000000000000000000000000000 93182276e16e89cce5effb74fa010000 02000000000000000000000000000000
; ptx lacks: \bcall\b
; ptx lacks: \bdiv\.

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %tid = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %from = getelementptr i128, ptr %in, i32 %tid
  %a = load i128, ptr %from, align 16
  %r0 = udiv i128 %a, 4294967295
  %r1 = urem i128 %a, 10
  %r2 = sdiv i128 %a, 1000000
  %r3 = srem i128 %a, 7
  %to0 = getelementptr [4 x i128], ptr %out, i32 %tid, i32 0
  store i128 %r0, ptr %to0, align 16
  %to1 = getelementptr [4 x i128], ptr %out, i32 %tid, i32 1
  store i128 %r1, ptr %to1, align 16
  %to2 = getelementptr [4 x i128], ptr %out, i32 %tid, i32 2
  store i128 %r2, ptr %to2, align 16
  %to3 = getelementptr [4 x i128], ptr %out, i32 %tid, i32 3
  store i128 %r3, ptr %to3, align 16
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
