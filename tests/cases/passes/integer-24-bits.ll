; Each operation on an i24 ignores the bits above it in its register.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; arg: buffer 281c5cb6012803629b1dfdd6d9fc3095 9457be2e7b6ce0375c738fff541dd62a d53db0318b135c2b843bbfab7ab080ae c2537f1766e5b4b4f70cfbc162a0adff 189dbb261a296fce746ce1b4ac098b48
; arg: zeros 64
; expect 1: 64c5ddffffffffffffffffffffffffff bd4cdfffffffffffffffffffffffffff b05f94ffffffffffffffffffffffffff e22ff9ffffffffffffffffffffffffff

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %tid = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %a.at = getelementptr [16 x i8], ptr %in, i32 %tid
  %b.at = getelementptr i8, ptr %a.at, i32 16
  %a = load i24, ptr %a.at, align 16
  %b = load i24, ptr %b.at, align 16
  %amount = mul i32 %tid, 7
  %n = trunc i32 %amount to i24
  %r0 = add i24 %a, %b
  %r1 = sub i24 %a, %b
  %m1 = mul i24 %r0, 31
  %s1 = xor i24 %m1, %r1
  %r2 = mul i24 %a, %b
  %m2 = mul i24 %s1, 31
  %s2 = xor i24 %m2, %r2
  %r3 = shl i24 %a, %n
  %m3 = mul i24 %s2, 31
  %s3 = xor i24 %m3, %r3
  %r4 = lshr i24 %a, %n
  %m4 = mul i24 %s3, 31
  %s4 = xor i24 %m4, %r4
  %r5 = ashr i24 %a, %n
  %m5 = mul i24 %s4, 31
  %s5 = xor i24 %m5, %r5
  %r6 = ashr i24 %a, 19
  %m6 = mul i24 %s5, 31
  %s6 = xor i24 %m6, %r6
  %r7 = shl i24 %a, 13
  %m7 = mul i24 %s6, 31
  %s7 = xor i24 %m7, %r7
  %r8 = call i24 @llvm.smin.i24(i24 %a, i24 %b)
  %m8 = mul i24 %s7, 31
  %s8 = xor i24 %m8, %r8
  %r9 = call i24 @llvm.umax.i24(i24 %a, i24 %b)
  %m9 = mul i24 %s8, 31
  %s9 = xor i24 %m9, %r9
  %r10 = call i24 @llvm.sadd.sat.i24(i24 %a, i24 %b)
  %m10 = mul i24 %s9, 31
  %s10 = xor i24 %m10, %r10
  %r11 = call i24 @llvm.ctlz.i24(i24 %r4, i1 false)
  %m11 = mul i24 %s10, 31
  %s11 = xor i24 %m11, %r11
  %r12 = call i24 @llvm.cttz.i24(i24 %r3, i1 false)
  %m12 = mul i24 %s11, 31
  %s12 = xor i24 %m12, %r12
  %r13 = call i24 @llvm.abs.i24(i24 %a, i1 false)
  %m13 = mul i24 %s12, 31
  %s13 = xor i24 %m13, %r13
  %r14 = call i24 @llvm.ctpop.i24(i24 %a)
  %m14 = mul i24 %s13, 31
  %s14 = xor i24 %m14, %r14
  %r15 = call i24 @llvm.bitreverse.i24(i24 %a)
  %m15 = mul i24 %s14, 31
  %s15 = xor i24 %m15, %r15
  %r16 = call i24 @llvm.fshl.i24(i24 %a, i24 %b, i24 %n)
  %m16 = mul i24 %s15, 31
  %s16 = xor i24 %m16, %r16
  %result = sext i24 %s16 to i128
  %to = getelementptr i128, ptr %out, i32 %tid
  store i128 %result, ptr %to, align 16
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
