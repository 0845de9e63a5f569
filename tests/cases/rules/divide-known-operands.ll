; Operands that are known to be small or not negative divide as unsigned words.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; arg: buffer ffffffff030000000000000000000000 64000000ffffffff0000000000000000 00000080070000000000000000000000 05000000090000000000000000000000
; arg: zeros 128
; expect 1: 55555555000000000300000000000000ffffff7f010000000000000000000000 00000000000000005f00000000000000000000002f0000000000000000000000 9224491200000000070000000000000055555515030000000000000000000000 0000000000000000040000000000000000000000000000000000000000000000
; ptx lacks: \b(div|rem)\.(s|u64)

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %x.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 0
  %x = load i32, ptr %x.at, align 4
  %y.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 4
  %y = load i32, ptr %y.at, align 4
  %to = getelementptr [32 x i8], ptr %out, i32 %row
  %zext = zext i32 %x to i64
  %zext.1 = zext i32 %y to i64
  %udiv = udiv i64 %zext, %zext.1
  %urem = urem i64 %zext.1, %zext
  %to.0 = getelementptr i8, ptr %to, i32 0
  store i64 %udiv, ptr %to.0, align 8
  %to.8 = getelementptr i8, ptr %to, i32 8
  store i64 %urem, ptr %to.8, align 8
  %lshr = lshr i32 %x, 1
  %lshr.1 = lshr i32 %y, 1
  %sdiv = sdiv i32 %lshr, %lshr.1
  %srem = srem i32 %lshr.1, %lshr
  %to.16 = getelementptr i8, ptr %to, i32 16
  store i32 %sdiv, ptr %to.16, align 4
  %to.20 = getelementptr i8, ptr %to, i32 20
  store i32 %srem, ptr %to.20, align 4
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
