; Wide arithmetic with an operand whose low or high limb is zero.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; arg: buffer 0000000000000000000000000000000000000000000000000000000000000000 ffffffffffffffffffffffffffffffffffffffffffffffff0000000000000000 ffffffffffffffff000000000000000001000000000000000000000000000000 3930000000000000000000000000008000000000000000800000000000000000
; arg: zeros 384
; expect 1: 000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000 fffffffffffffffffeffffffffffffffffffffffffffffff0000000000000000feffffffffffffff00000000000000000000000000000000ffffffffffffffff0100000000000000ffffffffffffffff00000000000000000100000000000000 ffffffffffffffff0100000000000000ffffffffffffffffffffffffffffffff00000000000000000100000000000000feffffffffffffff0000000000000000ffffffffffffffff00000000000000000000000000000000ffffffffffffffff 3930000000000000000000000000000039300000000000000000000000000000393000000000008000000000000000803930000000000080ffffffffffffff7f00000000000000801c1800000000000000000000000000000000000000000080

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %x.at = getelementptr [32 x i8], ptr %in, i32 %row, i32 0
  %x = load i128, ptr %x.at, align 16
  %y.at = getelementptr [32 x i8], ptr %in, i32 %row, i32 16
  %y = load i64, ptr %y.at, align 8
  %to = getelementptr [96 x i8], ptr %out, i32 %row
  %zext = zext i64 %y to i128
  %shl = shl i128 %zext, 64
  %add = add i128 %x, %shl
  %sub = sub i128 %x, %shl
  %add.1 = add i128 %x, %zext
  %sub.1 = sub i128 %x, %zext
  %mul = mul i128 %x, %zext
  %mul.1 = mul i128 %x, %shl
  %to.0 = getelementptr i8, ptr %to, i32 0
  store i128 %add, ptr %to.0, align 16
  %to.16 = getelementptr i8, ptr %to, i32 16
  store i128 %sub, ptr %to.16, align 16
  %to.32 = getelementptr i8, ptr %to, i32 32
  store i128 %add.1, ptr %to.32, align 16
  %to.48 = getelementptr i8, ptr %to, i32 48
  store i128 %sub.1, ptr %to.48, align 16
  %to.64 = getelementptr i8, ptr %to, i32 64
  store i128 %mul, ptr %to.64, align 16
  %to.80 = getelementptr i8, ptr %to, i32 80
  store i128 %mul.1, ptr %to.80, align 16
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
