; Each operation on an i208 carries through four limbs, and shifts move whole limbs.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; arg: buffer e8a17047def88d860e06d4c7d5da3832 2d094c0eea218792f1ef28ccc3933190 44962541a25e84da83cacb90ad57529f 967523d41e4a227582f5c141e0ce31d1 ae5503aee1494fbd1f0cc6f7915abbf9 9a51eda1de489e7555512b5836d9836b 85f1792d40359022defd2effe8eb203a fc4dd24cb64773aa095f3cdc927c27f3 ca3bbb8d873fd2eb8ec0aa2660f748f0 fbe99b64fa4fe74d8701b260b6bc9c42
; arg: zeros 128
; expect 1: f2c04bffc33f234333b2f1f4f9c9cca3 505cce9b28eb675ebcdcffffffffffff 6041b409604c6134499505b542c6344d 9e630bfdb86e03630451000000000000 460399eaeac85a6de567fd2c6d82a2fd b53740437068c110ff0a000000000000 72fb7a2db984f80354fbe22843b8f028 57b39eebfbcfe6ad166b000000000000

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %tid = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %a.at = getelementptr [32 x i8], ptr %in, i32 %tid
  %b.at = getelementptr i8, ptr %a.at, i32 32
  %a = load i208, ptr %a.at, align 16
  %b = load i208, ptr %b.at, align 16
  %amount = mul i32 %tid, 69
  %n = zext i32 %amount to i208
  %r0 = add i208 %a, %b
  %r1 = sub i208 %a, %b
  %m1 = mul i208 %r0, 31
  %s1 = xor i208 %m1, %r1
  %r2 = mul i208 %a, %b
  %m2 = mul i208 %s1, 31
  %s2 = xor i208 %m2, %r2
  %r3 = shl i208 %a, %n
  %m3 = mul i208 %s2, 31
  %s3 = xor i208 %m3, %r3
  %r4 = lshr i208 %a, %n
  %m4 = mul i208 %s3, 31
  %s4 = xor i208 %m4, %r4
  %r5 = ashr i208 %a, %n
  %m5 = mul i208 %s4, 31
  %s5 = xor i208 %m5, %r5
  %r6 = ashr i208 %a, 203
  %m6 = mul i208 %s5, 31
  %s6 = xor i208 %m6, %r6
  %r7 = shl i208 %a, 105
  %m7 = mul i208 %s6, 31
  %s7 = xor i208 %m7, %r7
  %r8 = call i208 @llvm.smin.i208(i208 %a, i208 %b)
  %m8 = mul i208 %s7, 31
  %s8 = xor i208 %m8, %r8
  %r9 = call i208 @llvm.umax.i208(i208 %a, i208 %b)
  %m9 = mul i208 %s8, 31
  %s9 = xor i208 %m9, %r9
  %r10 = call i208 @llvm.sadd.sat.i208(i208 %a, i208 %b)
  %m10 = mul i208 %s9, 31
  %s10 = xor i208 %m10, %r10
  %r11 = call i208 @llvm.ctlz.i208(i208 %r4, i1 false)
  %m11 = mul i208 %s10, 31
  %s11 = xor i208 %m11, %r11
  %r12 = call i208 @llvm.cttz.i208(i208 %r3, i1 false)
  %m12 = mul i208 %s11, 31
  %s12 = xor i208 %m12, %r12
  %r13 = call i208 @llvm.abs.i208(i208 %a, i1 false)
  %m13 = mul i208 %s12, 31
  %s13 = xor i208 %m13, %r13
  %r14 = call i208 @llvm.ctpop.i208(i208 %a)
  %m14 = mul i208 %s13, 31
  %s14 = xor i208 %m14, %r14
  %r15 = call i208 @llvm.bswap.i208(i208 %a)
  %m15 = mul i208 %s14, 31
  %s15 = xor i208 %m15, %r15
  %r16 = call i208 @llvm.bitreverse.i208(i208 %a)
  %m16 = mul i208 %s15, 31
  %s16 = xor i208 %m16, %r16
  %r17 = call i208 @llvm.fshl.i208(i208 %a, i208 %b, i208 77)
  %m17 = mul i208 %s16, 31
  %s17 = xor i208 %m17, %r17
  %result = sext i208 %s17 to i256
  %to = getelementptr i256, ptr %out, i32 %tid
  store i256 %result, ptr %to, align 16
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
