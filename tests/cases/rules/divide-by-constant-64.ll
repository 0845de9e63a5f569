; Every kind of constant divisor becomes shifts and products. The dividends are the extremes, and values on either
; side of a large multiple.
; launch: test grid=1,1,1 block=8,1,1 cpu=sm_90
; arg: buffer 00000000000000000000000000000000 ffffffffffffffff0000000000000000 00000000000000800000000000000000 ffffffffffffff7f0000000000000000 efffffffffffffff0000000000000000 f0ffffffffffffff0000000000000000 f7ffffffffffff7f0000000000000000 08000000000000800000000000000000
; arg: zeros 1536
; expect 1: 000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000 ffffffffffffff1f555555555555555592244992244992249999999999999919499224499224491201000000000000000f000000000000000f00000000000000ffffffffffffffff000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000ffffffffffffffffffffffffffffffff4992244992244912922449922449920402020202020202000101010101010100 0000000000000010aaaaaaaaaaaaaa2a4992244992244912cccccccccccccc0c2449922449922409000000000000000000000000000000000800000000000000000000000000008000000000000000c000000000000000f056555555555555d567666666666666e6b76ddbb66ddbb6ed78777777777777f79999999999999919000000000000001001000000000000000000000000000000f8ffffffffffffff2449922449922409499224499224490201010101010101008080808080800000 ffffffffffffff0faaaaaaaaaaaaaa2a4992244992244912cccccccccccccc0c244992244992240900000000000000000f000000000000000700000000000000ffffffffffffff7fffffffffffffff3fffffffffffffff0faaaaaaaaaaaaaa2a99999999999999194992244992244912888888888888880867666666666666e601000000000000f000000000000000000f0000000000000007000000000000002449922449922409499224499224490201010101010101008080808080800000 fdffffffffffff1f4f555555555555558f244992244992249799999999999919479224499224491200000000000000000f000000000000001400000000000000effffffffffffffff8fffffffffffffffefffffffffffffffbfffffffffffffffdfffffffffffffffeffffffffffffffffffffffffffffff030000000000000002000000000000000000000000000000ffffffffffffffffefffffffffffffff4792244992244912912449922449920402020202020202000101010101010100 feffffffffffff1f5055555555555555902449922449922498999999999999194892244992244912000000000000000000000000000000000000000000000000f0fffffffffffffff8fffffffffffffffefffffffffffffffbfffffffffffffffdfffffffffffffffeffffffffffffffffffffffffffffff0300000000000000020000000000000000000000000000000000000000000000f0ffffffffffffff4892244992244912922449922449920402020202020202000101010101010100 feffffffffffff0fa7aaaaaaaaaaaa2a4792244992244912cbcccccccccccc0c2349922449922409000000000000000007000000000000001400000000000000f7ffffffffffff7ffbffffffffffff3ffeffffffffffff0fa7aaaaaaaaaaaa2a97999999999999194792244992244912878888888888880869666666666666e602000000000000f00000000000000000070000000000000014000000000000002349922449922409489224499224490201010101010101008080808080800000 0100000000000010adaaaaaaaaaaaa2a4a92244992244912cdcccccccccccc0c2549922449922409000000000000000008000000000000001000000000000000080000000000008004000000000000c001000000000000f058555555555555d568666666666666e6b86ddbb66ddbb6ed78777777777777f79899999999999919ffffffffffffff0f0000000000000000f8ffffffffffffff00000000000000002549922449922409499224499224490201010101010101008080808080800000
; ptx lacks: \b(div|rem)\.

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %x.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 0
  %x = load i64, ptr %x.at, align 8
  %to = getelementptr [192 x i8], ptr %out, i32 %row
  %udiv = udiv i64 %x, 8
  %to.0 = getelementptr i8, ptr %to, i32 0
  store i64 %udiv, ptr %to.0, align 8
  %udiv.1 = udiv i64 %x, 3
  %to.8 = getelementptr i8, ptr %to, i32 8
  store i64 %udiv.1, ptr %to.8, align 8
  %udiv.2 = udiv i64 %x, 7
  %to.16 = getelementptr i8, ptr %to, i32 16
  store i64 %udiv.2, ptr %to.16, align 8
  %udiv.3 = udiv i64 %x, 10
  %to.24 = getelementptr i8, ptr %to, i32 24
  store i64 %udiv.3, ptr %to.24, align 8
  %udiv.4 = udiv i64 %x, 14
  %to.32 = getelementptr i8, ptr %to, i32 32
  store i64 %udiv.4, ptr %to.32, align 8
  %udiv.5 = udiv i64 %x, -5
  %to.40 = getelementptr i8, ptr %to, i32 40
  store i64 %udiv.5, ptr %to.40, align 8
  %urem = urem i64 %x, 16
  %to.48 = getelementptr i8, ptr %to, i32 48
  store i64 %urem, ptr %to.48, align 8
  %urem.1 = urem i64 %x, 21
  %to.56 = getelementptr i8, ptr %to, i32 56
  store i64 %urem.1, ptr %to.56, align 8
  %sdiv = sdiv i64 %x, 1
  %to.64 = getelementptr i8, ptr %to, i32 64
  store i64 %sdiv, ptr %to.64, align 8
  %sdiv.1 = sdiv i64 %x, 2
  %to.72 = getelementptr i8, ptr %to, i32 72
  store i64 %sdiv.1, ptr %to.72, align 8
  %sdiv.2 = sdiv i64 %x, 8
  %to.80 = getelementptr i8, ptr %to, i32 80
  store i64 %sdiv.2, ptr %to.80, align 8
  %sdiv.3 = sdiv i64 %x, 3
  %to.88 = getelementptr i8, ptr %to, i32 88
  store i64 %sdiv.3, ptr %to.88, align 8
  %sdiv.4 = sdiv i64 %x, 5
  %to.96 = getelementptr i8, ptr %to, i32 96
  store i64 %sdiv.4, ptr %to.96, align 8
  %sdiv.5 = sdiv i64 %x, 7
  %to.104 = getelementptr i8, ptr %to, i32 104
  store i64 %sdiv.5, ptr %to.104, align 8
  %sdiv.6 = sdiv i64 %x, 15
  %to.112 = getelementptr i8, ptr %to, i32 112
  store i64 %sdiv.6, ptr %to.112, align 8
  %sdiv.7 = sdiv i64 %x, -5
  %to.120 = getelementptr i8, ptr %to, i32 120
  store i64 %sdiv.7, ptr %to.120, align 8
  %sdiv.8 = sdiv i64 %x, -8
  %to.128 = getelementptr i8, ptr %to, i32 128
  store i64 %sdiv.8, ptr %to.128, align 8
  %sdiv.9 = sdiv i64 %x, -9223372036854775808
  %to.136 = getelementptr i8, ptr %to, i32 136
  store i64 %sdiv.9, ptr %to.136, align 8
  %srem = srem i64 %x, 16
  %to.144 = getelementptr i8, ptr %to, i32 144
  store i64 %srem, ptr %to.144, align 8
  %srem.1 = srem i64 %x, -21
  %to.152 = getelementptr i8, ptr %to, i32 152
  store i64 %srem.1, ptr %to.152, align 8
  %lshr = lshr i64 %x, 1
  %udiv.6 = udiv i64 %lshr, 7
  %lshr.1 = lshr i64 %x, 3
  %udiv.7 = udiv i64 %lshr.1, 7
  %lshr.2 = lshr i64 %x, 7
  %udiv.8 = udiv i64 %lshr.2, 255
  %lshr.3 = lshr i64 %x, 8
  %udiv.9 = udiv i64 %lshr.3, 255
  %to.160 = getelementptr i8, ptr %to, i32 160
  store i64 %udiv.6, ptr %to.160, align 8
  %to.168 = getelementptr i8, ptr %to, i32 168
  store i64 %udiv.7, ptr %to.168, align 8
  %to.176 = getelementptr i8, ptr %to, i32 176
  store i64 %udiv.8, ptr %to.176, align 8
  %to.184 = getelementptr i8, ptr %to, i32 184
  store i64 %udiv.9, ptr %to.184, align 8
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
