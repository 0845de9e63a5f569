; Each operation on an i80 carries between two limbs, and ignores the spare bits of the top one.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; arg: buffer 1b718045354ad964ed63ba8aca2209e6 bf0748b57de8e6dc448766f5992db96b 98f07b5ef5ba795db307658886a7ba66 edcced5f8ce15d0605b8d28cd02afcc2 26326dd708179ff3bd8c28fe218d2162
; arg: zeros 64
; expect 1: 1f05e13c7638a3ee7f48000000000000 329cfd6f34c038f2a425000000000000 acd787482cdbc767870b000000000000 bd69fb07290688b55b76000000000000

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %tid = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %a.at = getelementptr [16 x i8], ptr %in, i32 %tid
  %b.at = getelementptr i8, ptr %a.at, i32 16
  %a = load i80, ptr %a.at, align 16
  %b = load i80, ptr %b.at, align 16
  %amount = mul i32 %tid, 26
  %n = zext i32 %amount to i80
  %r0 = add i80 %a, %b
  %r1 = sub i80 %a, %b
  %m1 = mul i80 %r0, 31
  %s1 = xor i80 %m1, %r1
  %r2 = mul i80 %a, %b
  %m2 = mul i80 %s1, 31
  %s2 = xor i80 %m2, %r2
  %r3 = shl i80 %a, %n
  %m3 = mul i80 %s2, 31
  %s3 = xor i80 %m3, %r3
  %r4 = lshr i80 %a, %n
  %m4 = mul i80 %s3, 31
  %s4 = xor i80 %m4, %r4
  %r5 = ashr i80 %a, %n
  %m5 = mul i80 %s4, 31
  %s5 = xor i80 %m5, %r5
  %r6 = ashr i80 %a, 75
  %m6 = mul i80 %s5, 31
  %s6 = xor i80 %m6, %r6
  %r7 = shl i80 %a, 41
  %m7 = mul i80 %s6, 31
  %s7 = xor i80 %m7, %r7
  %r8 = call i80 @llvm.smin.i80(i80 %a, i80 %b)
  %m8 = mul i80 %s7, 31
  %s8 = xor i80 %m8, %r8
  %r9 = call i80 @llvm.umax.i80(i80 %a, i80 %b)
  %m9 = mul i80 %s8, 31
  %s9 = xor i80 %m9, %r9
  %r10 = call i80 @llvm.sadd.sat.i80(i80 %a, i80 %b)
  %m10 = mul i80 %s9, 31
  %s10 = xor i80 %m10, %r10
  %r11 = call i80 @llvm.ctlz.i80(i80 %r4, i1 false)
  %m11 = mul i80 %s10, 31
  %s11 = xor i80 %m11, %r11
  %r12 = call i80 @llvm.cttz.i80(i80 %r3, i1 false)
  %m12 = mul i80 %s11, 31
  %s12 = xor i80 %m12, %r12
  %r13 = call i80 @llvm.abs.i80(i80 %a, i1 false)
  %m13 = mul i80 %s12, 31
  %s13 = xor i80 %m13, %r13
  %r14 = call i80 @llvm.ctpop.i80(i80 %a)
  %m14 = mul i80 %s13, 31
  %s14 = xor i80 %m14, %r14
  %r15 = call i80 @llvm.bswap.i80(i80 %a)
  %m15 = mul i80 %s14, 31
  %s15 = xor i80 %m15, %r15
  %r16 = call i80 @llvm.bitreverse.i80(i80 %a)
  %m16 = mul i80 %s15, 31
  %s16 = xor i80 %m16, %r16
  %r17 = call i80 @llvm.fshl.i80(i80 %a, i80 %b, i80 %n)
  %m17 = mul i80 %s16, 31
  %s17 = xor i80 %m17, %r17
  %result = sext i80 %s17 to i128
  %to = getelementptr i128, ptr %out, i32 %tid
  store i128 %result, ptr %to, align 16
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
