; The NVVM intrinsics that become generic nodes, on a negative and a positive number. Each result has 8 bytes.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: value ef8dab8967452381
; arg: value 051270000000f000
; arg: value 00000040
; arg: zeros 328
; expect 3: ef8d0000000000000512000000000000f8f70000000000000512000000000000ef8d000000000000fd09000000000000ef8d000000000000ef8dab89000000000512700000000000b932ccff000000000512700000000000ef8dab8900000000be443c0000000000ef8dab890000000011725476000000000900000000000000130000000000000091d5b1f700000000f1bd713500000000ef8dab8967452381051270000000f0005587d910111189ff051270000000f000ef8dab89674523815a99491111117900ef8dab89674523811172547698badc7e0800000000000000200000000000000081c4a2e691d5b1f7f0bd7135f1ac68246f5c4d3c2b1a097c67452381ef8dab8900e0bdb900000000ef8dab8900000000ef8dab8900000000ef8dab8900000000ef8dab8967452381ef8dab8967452381ef8dab8967452381f304b53f00000000

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(i64 %a64, i64 %b64, float %x, ptr %out) {
  %a16 = trunc i64 %a64 to i16
  %b16 = trunc i64 %b64 to i16
  %a32 = trunc i64 %a64 to i32
  %b32 = trunc i64 %b64 to i32
  %r0 = call i16 @llvm.nvvm.min.s(i16 %a16, i16 %b16)
  %p0 = getelementptr i64, ptr %out, i64 0
  store i16 %r0, ptr %p0
  %r1 = call i16 @llvm.nvvm.max.s(i16 %a16, i16 %b16)
  %p1 = getelementptr i64, ptr %out, i64 1
  store i16 %r1, ptr %p1
  %r2 = call i16 @llvm.nvvm.mulhi.s(i16 %a16, i16 %b16)
  %p2 = getelementptr i64, ptr %out, i64 2
  store i16 %r2, ptr %p2
  %r3 = call i16 @llvm.nvvm.min.us(i16 %a16, i16 %b16)
  %p3 = getelementptr i64, ptr %out, i64 3
  store i16 %r3, ptr %p3
  %r4 = call i16 @llvm.nvvm.max.us(i16 %a16, i16 %b16)
  %p4 = getelementptr i64, ptr %out, i64 4
  store i16 %r4, ptr %p4
  %r5 = call i16 @llvm.nvvm.mulhi.us(i16 %a16, i16 %b16)
  %p5 = getelementptr i64, ptr %out, i64 5
  store i16 %r5, ptr %p5
  %r6 = call i16 @llvm.nvvm.move.i16(i16 %a16)
  %p6 = getelementptr i64, ptr %out, i64 6
  store i16 %r6, ptr %p6
  %r7 = call i32 @llvm.nvvm.min.i(i32 %a32, i32 %b32)
  %p7 = getelementptr i64, ptr %out, i64 7
  store i32 %r7, ptr %p7
  %r8 = call i32 @llvm.nvvm.max.i(i32 %a32, i32 %b32)
  %p8 = getelementptr i64, ptr %out, i64 8
  store i32 %r8, ptr %p8
  %r9 = call i32 @llvm.nvvm.mulhi.i(i32 %a32, i32 %b32)
  %p9 = getelementptr i64, ptr %out, i64 9
  store i32 %r9, ptr %p9
  %r10 = call i32 @llvm.nvvm.min.ui(i32 %a32, i32 %b32)
  %p10 = getelementptr i64, ptr %out, i64 10
  store i32 %r10, ptr %p10
  %r11 = call i32 @llvm.nvvm.max.ui(i32 %a32, i32 %b32)
  %p11 = getelementptr i64, ptr %out, i64 11
  store i32 %r11, ptr %p11
  %r12 = call i32 @llvm.nvvm.mulhi.ui(i32 %a32, i32 %b32)
  %p12 = getelementptr i64, ptr %out, i64 12
  store i32 %r12, ptr %p12
  %r13 = call i32 @llvm.nvvm.move.i32(i32 %a32)
  %p13 = getelementptr i64, ptr %out, i64 13
  store i32 %r13, ptr %p13
  %r14 = call i32 @llvm.nvvm.abs.i(i32 %a32)
  %p14 = getelementptr i64, ptr %out, i64 14
  store i32 %r14, ptr %p14
  %r15 = call i32 @llvm.nvvm.clz.i(i32 %b32)
  %p15 = getelementptr i64, ptr %out, i64 15
  store i32 %r15, ptr %p15
  %r16 = call i32 @llvm.nvvm.popc.i(i32 %a32)
  %p16 = getelementptr i64, ptr %out, i64 16
  store i32 %r16, ptr %p16
  %r17 = call i32 @llvm.nvvm.brev32(i32 %a32)
  %p17 = getelementptr i64, ptr %out, i64 17
  store i32 %r17, ptr %p17
  %r18 = call i32 @llvm.nvvm.rotate.b32(i32 %a32, i32 %b32)
  %p18 = getelementptr i64, ptr %out, i64 18
  store i32 %r18, ptr %p18
  %r19 = call i64 @llvm.nvvm.min.ll(i64 %a64, i64 %b64)
  %p19 = getelementptr i64, ptr %out, i64 19
  store i64 %r19, ptr %p19
  %r20 = call i64 @llvm.nvvm.max.ll(i64 %a64, i64 %b64)
  %p20 = getelementptr i64, ptr %out, i64 20
  store i64 %r20, ptr %p20
  %r21 = call i64 @llvm.nvvm.mulhi.ll(i64 %a64, i64 %b64)
  %p21 = getelementptr i64, ptr %out, i64 21
  store i64 %r21, ptr %p21
  %r22 = call i64 @llvm.nvvm.min.ull(i64 %a64, i64 %b64)
  %p22 = getelementptr i64, ptr %out, i64 22
  store i64 %r22, ptr %p22
  %r23 = call i64 @llvm.nvvm.max.ull(i64 %a64, i64 %b64)
  %p23 = getelementptr i64, ptr %out, i64 23
  store i64 %r23, ptr %p23
  %r24 = call i64 @llvm.nvvm.mulhi.ull(i64 %a64, i64 %b64)
  %p24 = getelementptr i64, ptr %out, i64 24
  store i64 %r24, ptr %p24
  %r25 = call i64 @llvm.nvvm.move.i64(i64 %a64)
  %p25 = getelementptr i64, ptr %out, i64 25
  store i64 %r25, ptr %p25
  %r26 = call i64 @llvm.nvvm.abs.ll(i64 %a64)
  %p26 = getelementptr i64, ptr %out, i64 26
  store i64 %r26, ptr %p26
  %r27 = call i32 @llvm.nvvm.clz.ll(i64 %b64)
  %p27 = getelementptr i64, ptr %out, i64 27
  store i32 %r27, ptr %p27
  %r28 = call i32 @llvm.nvvm.popc.ll(i64 %a64)
  %p28 = getelementptr i64, ptr %out, i64 28
  store i32 %r28, ptr %p28
  %r29 = call i64 @llvm.nvvm.brev64(i64 %a64)
  %p29 = getelementptr i64, ptr %out, i64 29
  store i64 %r29, ptr %p29
  %r30 = call i64 @llvm.nvvm.rotate.b64(i64 %a64, i32 %b32)
  %p30 = getelementptr i64, ptr %out, i64 30
  store i64 %r30, ptr %p30
  %r31 = call i64 @llvm.nvvm.rotate.right.b64(i64 %a64, i32 %b32)
  %p31 = getelementptr i64, ptr %out, i64 31
  store i64 %r31, ptr %p31
  %r32 = call i64 @llvm.nvvm.swap.lo.hi.b64(i64 %a64)
  %p32 = getelementptr i64, ptr %out, i64 32
  store i64 %r32, ptr %p32
  %r33 = call float @llvm.nvvm.h2f(i16 %a16)
  %p33 = getelementptr i64, ptr %out, i64 33
  store float %r33, ptr %p33
  %r34 = call float @llvm.nvvm.bitcast.i2f(i32 %a32)
  %p34 = getelementptr i64, ptr %out, i64 34
  store float %r34, ptr %p34
  %r35 = call i32 @llvm.nvvm.bitcast.f2i(float %r34)
  %p35 = getelementptr i64, ptr %out, i64 35
  store i32 %r35, ptr %p35
  %r36 = call float @llvm.nvvm.move.float(float %r34)
  %p36 = getelementptr i64, ptr %out, i64 36
  store float %r36, ptr %p36
  %r37 = call double @llvm.nvvm.bitcast.ll2d(i64 %a64)
  %p37 = getelementptr i64, ptr %out, i64 37
  store double %r37, ptr %p37
  %r38 = call i64 @llvm.nvvm.bitcast.d2ll(double %r37)
  %p38 = getelementptr i64, ptr %out, i64 38
  store i64 %r38, ptr %p38
  %r39 = call double @llvm.nvvm.move.double(double %r37)
  %p39 = getelementptr i64, ptr %out, i64 39
  store double %r39, ptr %p39
  %r40 = call float @llvm.nvvm.sqrt.f(float %x)
  %p40 = getelementptr i64, ptr %out, i64 40
  store float %r40, ptr %p40
  ret void
}

declare double @llvm.nvvm.bitcast.ll2d(i64)
declare double @llvm.nvvm.move.double(double)
declare float @llvm.nvvm.bitcast.i2f(i32)
declare float @llvm.nvvm.h2f(i16)
declare float @llvm.nvvm.move.float(float)
declare float @llvm.nvvm.sqrt.f(float)
declare i16 @llvm.nvvm.max.s(i16, i16)
declare i16 @llvm.nvvm.max.us(i16, i16)
declare i16 @llvm.nvvm.min.s(i16, i16)
declare i16 @llvm.nvvm.min.us(i16, i16)
declare i16 @llvm.nvvm.move.i16(i16)
declare i16 @llvm.nvvm.mulhi.s(i16, i16)
declare i16 @llvm.nvvm.mulhi.us(i16, i16)
declare i32 @llvm.nvvm.abs.i(i32)
declare i32 @llvm.nvvm.bitcast.f2i(float)
declare i32 @llvm.nvvm.brev32(i32)
declare i32 @llvm.nvvm.clz.i(i32)
declare i32 @llvm.nvvm.clz.ll(i64)
declare i32 @llvm.nvvm.max.i(i32, i32)
declare i32 @llvm.nvvm.max.ui(i32, i32)
declare i32 @llvm.nvvm.min.i(i32, i32)
declare i32 @llvm.nvvm.min.ui(i32, i32)
declare i32 @llvm.nvvm.move.i32(i32)
declare i32 @llvm.nvvm.mulhi.i(i32, i32)
declare i32 @llvm.nvvm.mulhi.ui(i32, i32)
declare i32 @llvm.nvvm.popc.i(i32)
declare i32 @llvm.nvvm.popc.ll(i64)
declare i32 @llvm.nvvm.rotate.b32(i32, i32)
declare i64 @llvm.nvvm.abs.ll(i64)
declare i64 @llvm.nvvm.bitcast.d2ll(double)
declare i64 @llvm.nvvm.brev64(i64)
declare i64 @llvm.nvvm.max.ll(i64, i64)
declare i64 @llvm.nvvm.max.ull(i64, i64)
declare i64 @llvm.nvvm.min.ll(i64, i64)
declare i64 @llvm.nvvm.min.ull(i64, i64)
declare i64 @llvm.nvvm.move.i64(i64)
declare i64 @llvm.nvvm.mulhi.ll(i64, i64)
declare i64 @llvm.nvvm.mulhi.ull(i64, i64)
declare i64 @llvm.nvvm.rotate.b64(i64, i32)
declare i64 @llvm.nvvm.rotate.right.b64(i64, i32)
declare i64 @llvm.nvvm.swap.lo.hi.b64(i64)
