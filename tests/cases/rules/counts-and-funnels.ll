; Bit counts, reversals and funnel shifts at the widths that have no instruction.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; arg: buffer 0000000000000000000000000000000000000000000000000000000000000000 0100110000000000efcdab896745230120000000000000000000000000000000 0080f7ff0000000000000000000000807798badcfeffffff0000000000000000 3012050400000000000000000f00000041000000000000800000000000000000
; arg: zeros 256
; expect 1: 00001000100000004000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000 01000f00000000800000000000000000020008800000000000000000efcdab8900000000efcdab896f020000abf9ffffefcdab8920000000efcdab8900000000 010000000f0001003f000000000000007f00ff01000000004c5d6effffff7f00ff0100000000000000000000000000004c5d6e00b90100006e00000000000000 040003000400480c20000000000000000046208000000000010000001e0000002000000000000040000000000000000000000000200000000000000000000000

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %h.at = getelementptr [32 x i8], ptr %in, i32 %row, i32 0
  %h = load i16, ptr %h.at, align 2
  %g.at = getelementptr [32 x i8], ptr %in, i32 %row, i32 2
  %g = load i16, ptr %g.at, align 2
  %x.at = getelementptr [32 x i8], ptr %in, i32 %row, i32 8
  %x = load i64, ptr %x.at, align 8
  %y.at = getelementptr [32 x i8], ptr %in, i32 %row, i32 16
  %y = load i64, ptr %y.at, align 8
  %to = getelementptr [64 x i8], ptr %out, i32 %row
  %ctpop = call i16 @llvm.ctpop.i16(i16 %h)
  %ctlz = call i16 @llvm.ctlz.i16(i16 %h, i1 false)
  %cttz = call i16 @llvm.cttz.i16(i16 %h, i1 false)
  %bitreverse = call i16 @llvm.bitreverse.i16(i16 %h)
  %cttz.1 = call i64 @llvm.cttz.i64(i64 %x, i1 false)
  %to.0 = getelementptr i8, ptr %to, i32 0
  store i16 %ctpop, ptr %to.0, align 2
  %to.2 = getelementptr i8, ptr %to, i32 2
  store i16 %ctlz, ptr %to.2, align 2
  %to.4 = getelementptr i8, ptr %to, i32 4
  store i16 %cttz, ptr %to.4, align 2
  %to.6 = getelementptr i8, ptr %to, i32 6
  store i16 %bitreverse, ptr %to.6, align 2
  %to.8 = getelementptr i8, ptr %to, i32 8
  store i64 %cttz.1, ptr %to.8, align 8
  %fshl = call i16 @llvm.fshl.i16(i16 %h, i16 %g, i16 %g)
  %fshr = call i16 @llvm.fshr.i16(i16 %h, i16 %g, i16 %g)
  %to.16 = getelementptr i8, ptr %to, i32 16
  store i16 %fshl, ptr %to.16, align 2
  %to.18 = getelementptr i8, ptr %to, i32 18
  store i16 %fshr, ptr %to.18, align 2
  %fshl.1 = call i64 @llvm.fshl.i64(i64 %x, i64 %y, i64 %y)
  %fshr.1 = call i64 @llvm.fshr.i64(i64 %x, i64 %y, i64 %y)
  %to.24 = getelementptr i8, ptr %to, i32 24
  store i64 %fshl.1, ptr %to.24, align 8
  %to.32 = getelementptr i8, ptr %to, i32 32
  store i64 %fshr.1, ptr %to.32, align 8
  %trunc = trunc i64 %x to i32
  %lshr = lshr i32 %trunc, 5
  %and = and i32 %lshr, 1023
  %shl = shl i32 %trunc, 4
  %ashr = ashr i32 %shl, 20
  %to.40 = getelementptr i8, ptr %to, i32 40
  store i32 %and, ptr %to.40, align 4
  %to.44 = getelementptr i8, ptr %to, i32 44
  store i32 %ashr, ptr %to.44, align 4
  %trunc.1 = trunc i64 %y to i32
  %and.1 = and i32 %trunc.1, 31
  %fshl.2 = call i32 @llvm.fshl.i32(i32 %trunc, i32 %trunc.1, i32 %and.1)
  %and.2 = and i32 %trunc.1, 63
  %fshr.2 = call i32 @llvm.fshr.i32(i32 %trunc, i32 %trunc.1, i32 %and.2)
  %and.3 = and i32 %trunc.1, 15
  %fshl.3 = call i32 @llvm.fshl.i32(i32 %trunc, i32 %trunc.1, i32 %and.3)
  %to.48 = getelementptr i8, ptr %to, i32 48
  store i32 %fshl.2, ptr %to.48, align 4
  %to.52 = getelementptr i8, ptr %to, i32 52
  store i32 %fshr.2, ptr %to.52, align 4
  %to.56 = getelementptr i8, ptr %to, i32 56
  store i32 %fshl.3, ptr %to.56, align 4
  %icmp = icmp ult i32 %trunc.1, 32
  %shl.1 = shl i32 %trunc, %trunc.1
  %select = select i1 %icmp, i32 %shl.1, i32 0
  %to.60 = getelementptr i8, ptr %to, i32 60
  store i32 %select, ptr %to.60, align 4
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i16 @llvm.ctpop.i16(i16)
declare i16 @llvm.ctlz.i16(i16, i1)
declare i16 @llvm.cttz.i16(i16, i1)
declare i16 @llvm.bitreverse.i16(i16)
declare i64 @llvm.cttz.i64(i64, i1)
declare i16 @llvm.fshl.i16(i16, i16, i16)
declare i16 @llvm.fshr.i16(i16, i16, i16)
declare i64 @llvm.fshl.i64(i64, i64, i64)
declare i64 @llvm.fshr.i64(i64, i64, i64)
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @llvm.fshr.i32(i32, i32, i32)
