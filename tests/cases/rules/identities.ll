; Operations that do nothing, or whose constants gather, as unoptimised IR has them.
; launch: test grid=1,1,1 block=5,1,1 cpu=sm_90
; arg: buffer 00000000000000000000000000000000 ffffffff010000000000000000000000 78563412fefe80800000000000000000 00000080ffffff7f0000000000000000 80000000800000000000000000000000
; arg: zeros 720
; expect 1: 00000000000000000200000000000000faffffff000000000000000000000000000000000000000000000000ffffffff000000000000000000000000cc3300000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000101000101000100000000000000000000000000000000000000000000000000000000 ffffffff0000000001000000fefffffff9ffffff00000000fffffffff0ffffff00000000ffffffffffffffffffffffffffffffffffffffff300c000033ccffff0000000000f0ffff00000000ffff0f0000000000ffffffff00000000ffffffff01000000e0ffffff000000000000010001000100ffffffff01000000ffffffff01000000000000000000000000000000 78563412000000007a5634127a57b39161452301000000007856341280674523000000007856341278563412ffffffff785634127856341230040000b4653412000000000080674500000000452301000000000045230100ffffffff78563412fefe808000cf8a46f7070404010001000101000178563412fefe80807856341278563412000000000000000000000000 00000080000000000200008001000000fafffff7000000000000008000000000000000000000008000000080ffffffff000000800000008000000000cc33008000000000000000000000000000000800000000000000f8ff0000000000000080ffffff7f00000000ffffff03000001000100010000000080ffffff7f00000080ffffff7f000000000000000000000000 8000000000000000820000000000000002000000000000008000000000080000000000008000000080000000ffffffff8000000080000000000000004c3300000000000000000800000000000000000000000000000000000000000080000000800000000010000004000000010001000101000180000000800000008000000080000000000000000000000000000000
; ptx lacks: \bmul\.lo
; ptx lacks: \bshf\.

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %x.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 0
  %x = load i32, ptr %x.at, align 4
  %y.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 4
  %y = load i32, ptr %y.at, align 4
  %to = getelementptr [144 x i8], ptr %out, i32 %row

  ; Sums and products.
  %add = add i32 %x, 0
  %sub = sub i32 %x, %x
  %sub.1 = sub i32 %x, 5
  %add.1 = add i32 %sub.1, 7
  %sub.2 = sub i32 0, %y
  %add.2 = add i32 %x, %sub.2
  %to.0 = getelementptr i8, ptr %to, i32 0
  store i32 %add, ptr %to.0, align 4
  %to.4 = getelementptr i8, ptr %to, i32 4
  store i32 %sub, ptr %to.4, align 4
  %to.8 = getelementptr i8, ptr %to, i32 8
  store i32 %add.1, ptr %to.8, align 4
  %to.12 = getelementptr i8, ptr %to, i32 12
  store i32 %add.2, ptr %to.12, align 4
  %ashr = ashr i32 %x, 4
  %add.3 = add nsw i32 %ashr, 3
  %add.4 = add nsw i32 %add.3, -9
  %to.16 = getelementptr i8, ptr %to, i32 16
  store i32 %add.4, ptr %to.16, align 4
  %mul = mul i32 %x, 0
  %to.20 = getelementptr i8, ptr %to, i32 20
  store i32 %mul, ptr %to.20, align 4
  %mul.1 = mul i32 %x, 1
  %to.24 = getelementptr i8, ptr %to, i32 24
  store i32 %mul.1, ptr %to.24, align 4
  %mul.2 = mul i32 %x, 16
  %to.28 = getelementptr i8, ptr %to, i32 28
  store i32 %mul.2, ptr %to.28, align 4

  ; Logic and shifts.
  %and = and i32 %x, 0
  %to.32 = getelementptr i8, ptr %to, i32 32
  store i32 %and, ptr %to.32, align 4
  %and.1 = and i32 %x, -1
  %to.36 = getelementptr i8, ptr %to, i32 36
  store i32 %and.1, ptr %to.36, align 4
  %or = or i32 %x, 0
  %to.40 = getelementptr i8, ptr %to, i32 40
  store i32 %or, ptr %to.40, align 4
  %or.1 = or i32 %x, -1
  %to.44 = getelementptr i8, ptr %to, i32 44
  store i32 %or.1, ptr %to.44, align 4
  %xor = xor i32 %x, 0
  %to.48 = getelementptr i8, ptr %to, i32 48
  store i32 %xor, ptr %to.48, align 4
  %lshr = lshr i32 %x, 0
  %to.52 = getelementptr i8, ptr %to, i32 52
  store i32 %lshr, ptr %to.52, align 4
  %and.2 = and i32 %x, 4080
  %and.3 = and i32 %and.2, 15420
  %xor.1 = xor i32 %x, 4080
  %xor.2 = xor i32 %xor.1, 15420
  %and.4 = and i32 %y, 31
  %shl = shl i32 0, %and.4
  %to.56 = getelementptr i8, ptr %to, i32 56
  store i32 %and.3, ptr %to.56, align 4
  %to.60 = getelementptr i8, ptr %to, i32 60
  store i32 %xor.2, ptr %to.60, align 4
  %to.64 = getelementptr i8, ptr %to, i32 64
  store i32 %shl, ptr %to.64, align 4
  %shl.1 = shl i32 %x, 3
  %shl.2 = shl i32 %shl.1, 9
  %shl.3 = shl i32 %y, 16
  %shl.4 = shl i32 %shl.3, 16
  %to.68 = getelementptr i8, ptr %to, i32 68
  store i32 %shl.2, ptr %to.68, align 4
  %to.72 = getelementptr i8, ptr %to, i32 72
  store i32 %shl.4, ptr %to.72, align 4
  %lshr.1 = lshr i32 %x, 3
  %lshr.2 = lshr i32 %lshr.1, 9
  %lshr.3 = lshr i32 %y, 16
  %lshr.4 = lshr i32 %lshr.3, 16
  %to.76 = getelementptr i8, ptr %to, i32 76
  store i32 %lshr.2, ptr %to.76, align 4
  %to.80 = getelementptr i8, ptr %to, i32 80
  store i32 %lshr.4, ptr %to.80, align 4
  %ashr.1 = ashr i32 %x, 3
  %ashr.2 = ashr i32 %ashr.1, 9
  %ashr.3 = ashr i32 %y, 16
  %ashr.4 = ashr i32 %ashr.3, 16
  %to.84 = getelementptr i8, ptr %to, i32 84
  store i32 %ashr.2, ptr %to.84, align 4
  %to.88 = getelementptr i8, ptr %to, i32 88
  store i32 %ashr.4, ptr %to.88, align 4
  %fshl = call i32 @llvm.fshl.i32(i32 %x, i32 %y, i32 0)
  %fshr = call i32 @llvm.fshr.i32(i32 %x, i32 %y, i32 0)
  %fshl.1 = call i32 @llvm.fshl.i32(i32 %x, i32 0, i32 37)
  %fshr.1 = call i32 @llvm.fshr.i32(i32 0, i32 %y, i32 37)
  %to.92 = getelementptr i8, ptr %to, i32 92
  store i32 %fshl, ptr %to.92, align 4
  %to.96 = getelementptr i8, ptr %to, i32 96
  store i32 %fshr, ptr %to.96, align 4
  %to.100 = getelementptr i8, ptr %to, i32 100
  store i32 %fshl.1, ptr %to.100, align 4
  %to.104 = getelementptr i8, ptr %to, i32 104
  store i32 %fshr.1, ptr %to.104, align 4

  ; Comparisons and selects.
  %icmp = icmp slt i32 %x, %y
  %icmp.1 = icmp slt i32 7, %x
  %icmp.2 = icmp uge i32 7, %x
  %icmp.3 = icmp sle i32 %x, %x
  %icmp.4 = icmp ult i32 %x, 0
  %icmp.5 = icmp uge i32 %x, 0
  %icmp.6 = icmp ugt i32 %x, %y
  %xor.3 = xor i1 %icmp.6, true
  %zext = zext i1 %icmp.1 to i8
  %to.108 = getelementptr i8, ptr %to, i32 108
  store i8 %zext, ptr %to.108, align 1
  %zext.1 = zext i1 %icmp.2 to i8
  %to.109 = getelementptr i8, ptr %to, i32 109
  store i8 %zext.1, ptr %to.109, align 1
  %zext.2 = zext i1 %icmp.3 to i8
  %to.110 = getelementptr i8, ptr %to, i32 110
  store i8 %zext.2, ptr %to.110, align 1
  %zext.3 = zext i1 %icmp.4 to i8
  %to.111 = getelementptr i8, ptr %to, i32 111
  store i8 %zext.3, ptr %to.111, align 1
  %zext.4 = zext i1 %icmp.5 to i8
  %to.112 = getelementptr i8, ptr %to, i32 112
  store i8 %zext.4, ptr %to.112, align 1
  %zext.5 = zext i1 %xor.3 to i8
  %to.113 = getelementptr i8, ptr %to, i32 113
  store i8 %zext.5, ptr %to.113, align 1
  %zext.6 = zext i1 %icmp to i32
  %icmp.7 = icmp ne i32 %zext.6, 0
  %sext = sext i1 %icmp to i32
  %icmp.8 = icmp eq i32 %sext, 0
  %zext.7 = zext i1 %icmp.7 to i8
  %to.114 = getelementptr i8, ptr %to, i32 114
  store i8 %zext.7, ptr %to.114, align 1
  %zext.8 = zext i1 %icmp.8 to i8
  %to.115 = getelementptr i8, ptr %to, i32 115
  store i8 %zext.8, ptr %to.115, align 1
  %select = select i1 true, i32 %x, i32 %y
  %select.1 = select i1 false, i32 %x, i32 %y
  %select.2 = select i1 %icmp, i32 %x, i32 %x
  %xor.4 = xor i1 %icmp, true
  %select.3 = select i1 %xor.4, i32 %x, i32 %y
  %to.116 = getelementptr i8, ptr %to, i32 116
  store i32 %select, ptr %to.116, align 4
  %to.120 = getelementptr i8, ptr %to, i32 120
  store i32 %select.1, ptr %to.120, align 4
  %to.124 = getelementptr i8, ptr %to, i32 124
  store i32 %select.2, ptr %to.124, align 4
  %to.128 = getelementptr i8, ptr %to, i32 128
  store i32 %select.3, ptr %to.128, align 4
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @llvm.fshr.i32(i32, i32, i32)
