; Every kind of constant divisor becomes shifts and products. The dividends are the extremes, and values on either
; side of a large multiple.
; launch: test grid=1,1,1 block=8,1,1 cpu=sm_90
; arg: buffer 00000000000000000000000000000000 ffffffff000000000000000000000000 00000080000000000000000000000000 ffffff7f000000000000000000000000 d1ffffff000000000000000000000000 d2ffffff000000000000000000000000 7fffff7f000000000000000000000000 80000080000000000000000000000000
; arg: zeros 768
; expect 1: 000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000 ffffff1f55555555244992249999991992244912010000000f00000003000000ffffffff000000000000000000000000000000000000000000000000000000000000000000000000ffffffffffffffff92244912244992040202020001010100 00000010aaaaaa2a92244912cccccc0c4992240900000000000000000200000000000080000000c0000000f0565555d5676666e66edbb6ed787777f799999919000000100100000000000000feffffff49922409922449020101010080800000 ffffff0faaaaaa2a92244912cccccc0c49922409000000000f00000001000000ffffff7fffffff3fffffff0faaaaaa2a999999199224491288888808676666e6010000f0000000000f0000000100000049922409922449020101010080800000 faffff1f455555551d499224949999198e244912000000000100000014000000d1ffffffe9fffffffbfffffff1fffffff7fffffffafffffffdffffff090000000500000000000000f1fffffffbffffff8e244912234992040202020001010100 faffff1f465555551e499224959999198f244912000000000200000000000000d2ffffffe9fffffffbfffffff1fffffff7fffffffafffffffdffffff090000000500000000000000f2fffffffcffffff8f244912234992040202020001010100 efffff0f7faaaa2a7f244912bfcccc0c3f922409000000000f000000140000007fffff7fbfffff3fefffff0f7faaaa2a7f9999197f2449127f888808816666e6110000f0000000000f000000140000003f9224098f2449020001010080800000 10000010d5aaaa2aa4244912d9cccc0c5292240900000000000000000400000080000080400000c0100000f0805555d5806666e680dbb6ed807777f780999919f0ffff0f00000000000000000000000052922409942449020101010080800000
; ptx lacks: \b(div|rem)\.

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %x.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 0
  %x = load i32, ptr %x.at, align 4
  %to = getelementptr [96 x i8], ptr %out, i32 %row
  %udiv = udiv i32 %x, 8
  %to.0 = getelementptr i8, ptr %to, i32 0
  store i32 %udiv, ptr %to.0, align 4
  %udiv.1 = udiv i32 %x, 3
  %to.4 = getelementptr i8, ptr %to, i32 4
  store i32 %udiv.1, ptr %to.4, align 4
  %udiv.2 = udiv i32 %x, 7
  %to.8 = getelementptr i8, ptr %to, i32 8
  store i32 %udiv.2, ptr %to.8, align 4
  %udiv.3 = udiv i32 %x, 10
  %to.12 = getelementptr i8, ptr %to, i32 12
  store i32 %udiv.3, ptr %to.12, align 4
  %udiv.4 = udiv i32 %x, 14
  %to.16 = getelementptr i8, ptr %to, i32 16
  store i32 %udiv.4, ptr %to.16, align 4
  %udiv.5 = udiv i32 %x, -5
  %to.20 = getelementptr i8, ptr %to, i32 20
  store i32 %udiv.5, ptr %to.20, align 4
  %urem = urem i32 %x, 16
  %to.24 = getelementptr i8, ptr %to, i32 24
  store i32 %urem, ptr %to.24, align 4
  %urem.1 = urem i32 %x, 21
  %to.28 = getelementptr i8, ptr %to, i32 28
  store i32 %urem.1, ptr %to.28, align 4
  %sdiv = sdiv i32 %x, 1
  %to.32 = getelementptr i8, ptr %to, i32 32
  store i32 %sdiv, ptr %to.32, align 4
  %sdiv.1 = sdiv i32 %x, 2
  %to.36 = getelementptr i8, ptr %to, i32 36
  store i32 %sdiv.1, ptr %to.36, align 4
  %sdiv.2 = sdiv i32 %x, 8
  %to.40 = getelementptr i8, ptr %to, i32 40
  store i32 %sdiv.2, ptr %to.40, align 4
  %sdiv.3 = sdiv i32 %x, 3
  %to.44 = getelementptr i8, ptr %to, i32 44
  store i32 %sdiv.3, ptr %to.44, align 4
  %sdiv.4 = sdiv i32 %x, 5
  %to.48 = getelementptr i8, ptr %to, i32 48
  store i32 %sdiv.4, ptr %to.48, align 4
  %sdiv.5 = sdiv i32 %x, 7
  %to.52 = getelementptr i8, ptr %to, i32 52
  store i32 %sdiv.5, ptr %to.52, align 4
  %sdiv.6 = sdiv i32 %x, 15
  %to.56 = getelementptr i8, ptr %to, i32 56
  store i32 %sdiv.6, ptr %to.56, align 4
  %sdiv.7 = sdiv i32 %x, -5
  %to.60 = getelementptr i8, ptr %to, i32 60
  store i32 %sdiv.7, ptr %to.60, align 4
  %sdiv.8 = sdiv i32 %x, -8
  %to.64 = getelementptr i8, ptr %to, i32 64
  store i32 %sdiv.8, ptr %to.64, align 4
  %sdiv.9 = sdiv i32 %x, -2147483648
  %to.68 = getelementptr i8, ptr %to, i32 68
  store i32 %sdiv.9, ptr %to.68, align 4
  %srem = srem i32 %x, 16
  %to.72 = getelementptr i8, ptr %to, i32 72
  store i32 %srem, ptr %to.72, align 4
  %srem.1 = srem i32 %x, -21
  %to.76 = getelementptr i8, ptr %to, i32 76
  store i32 %srem.1, ptr %to.76, align 4
  %lshr = lshr i32 %x, 1
  %udiv.6 = udiv i32 %lshr, 7
  %lshr.1 = lshr i32 %x, 3
  %udiv.7 = udiv i32 %lshr.1, 7
  %lshr.2 = lshr i32 %x, 7
  %udiv.8 = udiv i32 %lshr.2, 255
  %lshr.3 = lshr i32 %x, 8
  %udiv.9 = udiv i32 %lshr.3, 255
  %to.80 = getelementptr i8, ptr %to, i32 80
  store i32 %udiv.6, ptr %to.80, align 4
  %to.84 = getelementptr i8, ptr %to, i32 84
  store i32 %udiv.7, ptr %to.84, align 4
  %to.88 = getelementptr i8, ptr %to, i32 88
  store i32 %udiv.8, ptr %to.88, align 4
  %to.92 = getelementptr i8, ptr %to, i32 92
  store i32 %udiv.9, ptr %to.92, align 4
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
