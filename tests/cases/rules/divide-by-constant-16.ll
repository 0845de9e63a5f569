; Every kind of constant divisor becomes shifts and products. The dividends are the extremes, and values on either
; side of a large multiple.
; launch: test grid=1,1,1 block=8,1,1 cpu=sm_90
; arg: buffer 00000000000000000000000000000000 ffff0000000000000000000000000000 00800000000000000000000000000000 ff7f0000000000000000000000000000 efff0000000000000000000000000000 f0ff0000000000000000000000000000 f77f0000000000000000000000000000 08800000000000000000000000000000
; arg: zeros 384
; expect 1: 000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000 ff1f555592249919491201000f000f00ffff000000000000000000000000000000000000ffffffff4912920402000100 0010aa2a4912cc0c2409000000000800008000c000f056d567e6b7ed78f79919001001000000f8ff2409490201000000 ff0faa2a4912cc0c240900000f000700ff7fff3fff0faa2a99194912880867e601f000000f0007002409490201000000 fd1f4f558f249719471200000f001400effff8fffefffbfffdfffeffffff030002000000ffffefff4712910402000100 fe1f5055902498194812000000000000f0fff8fffefffbfffdfffeffffff0300020000000000f0ff4812920402000100 fe0fa72a4712cb0c2309000007001400f77ffb3ffe0fa72a97194712870869e602f00000070014002309480201000000 0110ad2a4a12cd0c2509000008001000088004c001f058d568e6b8ed78f79819ff0f0000f8ff00002509490201000000
; ptx lacks: \b(div|rem)\.

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %x.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 0
  %x = load i16, ptr %x.at, align 2
  %to = getelementptr [48 x i8], ptr %out, i32 %row
  %udiv = udiv i16 %x, 8
  %to.0 = getelementptr i8, ptr %to, i32 0
  store i16 %udiv, ptr %to.0, align 2
  %udiv.1 = udiv i16 %x, 3
  %to.2 = getelementptr i8, ptr %to, i32 2
  store i16 %udiv.1, ptr %to.2, align 2
  %udiv.2 = udiv i16 %x, 7
  %to.4 = getelementptr i8, ptr %to, i32 4
  store i16 %udiv.2, ptr %to.4, align 2
  %udiv.3 = udiv i16 %x, 10
  %to.6 = getelementptr i8, ptr %to, i32 6
  store i16 %udiv.3, ptr %to.6, align 2
  %udiv.4 = udiv i16 %x, 14
  %to.8 = getelementptr i8, ptr %to, i32 8
  store i16 %udiv.4, ptr %to.8, align 2
  %udiv.5 = udiv i16 %x, -5
  %to.10 = getelementptr i8, ptr %to, i32 10
  store i16 %udiv.5, ptr %to.10, align 2
  %urem = urem i16 %x, 16
  %to.12 = getelementptr i8, ptr %to, i32 12
  store i16 %urem, ptr %to.12, align 2
  %urem.1 = urem i16 %x, 21
  %to.14 = getelementptr i8, ptr %to, i32 14
  store i16 %urem.1, ptr %to.14, align 2
  %sdiv = sdiv i16 %x, 1
  %to.16 = getelementptr i8, ptr %to, i32 16
  store i16 %sdiv, ptr %to.16, align 2
  %sdiv.1 = sdiv i16 %x, 2
  %to.18 = getelementptr i8, ptr %to, i32 18
  store i16 %sdiv.1, ptr %to.18, align 2
  %sdiv.2 = sdiv i16 %x, 8
  %to.20 = getelementptr i8, ptr %to, i32 20
  store i16 %sdiv.2, ptr %to.20, align 2
  %sdiv.3 = sdiv i16 %x, 3
  %to.22 = getelementptr i8, ptr %to, i32 22
  store i16 %sdiv.3, ptr %to.22, align 2
  %sdiv.4 = sdiv i16 %x, 5
  %to.24 = getelementptr i8, ptr %to, i32 24
  store i16 %sdiv.4, ptr %to.24, align 2
  %sdiv.5 = sdiv i16 %x, 7
  %to.26 = getelementptr i8, ptr %to, i32 26
  store i16 %sdiv.5, ptr %to.26, align 2
  %sdiv.6 = sdiv i16 %x, 15
  %to.28 = getelementptr i8, ptr %to, i32 28
  store i16 %sdiv.6, ptr %to.28, align 2
  %sdiv.7 = sdiv i16 %x, -5
  %to.30 = getelementptr i8, ptr %to, i32 30
  store i16 %sdiv.7, ptr %to.30, align 2
  %sdiv.8 = sdiv i16 %x, -8
  %to.32 = getelementptr i8, ptr %to, i32 32
  store i16 %sdiv.8, ptr %to.32, align 2
  %sdiv.9 = sdiv i16 %x, -32768
  %to.34 = getelementptr i8, ptr %to, i32 34
  store i16 %sdiv.9, ptr %to.34, align 2
  %srem = srem i16 %x, 16
  %to.36 = getelementptr i8, ptr %to, i32 36
  store i16 %srem, ptr %to.36, align 2
  %srem.1 = srem i16 %x, -21
  %to.38 = getelementptr i8, ptr %to, i32 38
  store i16 %srem.1, ptr %to.38, align 2
  %lshr = lshr i16 %x, 1
  %udiv.6 = udiv i16 %lshr, 7
  %lshr.1 = lshr i16 %x, 3
  %udiv.7 = udiv i16 %lshr.1, 7
  %lshr.2 = lshr i16 %x, 7
  %udiv.8 = udiv i16 %lshr.2, 255
  %lshr.3 = lshr i16 %x, 8
  %udiv.9 = udiv i16 %lshr.3, 255
  %to.40 = getelementptr i8, ptr %to, i32 40
  store i16 %udiv.6, ptr %to.40, align 2
  %to.42 = getelementptr i8, ptr %to, i32 42
  store i16 %udiv.7, ptr %to.42, align 2
  %to.44 = getelementptr i8, ptr %to, i32 44
  store i16 %udiv.8, ptr %to.44, align 2
  %to.46 = getelementptr i8, ptr %to, i32 46
  store i16 %udiv.9, ptr %to.46, align 2
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
