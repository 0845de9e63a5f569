; Random kernel 34, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_75
; flags: -mattr=+ptx83
; arg: buffer 00ff00ffffff0000326f7f38ffffff7f 0100000000ffff00d3f26b2428d31c00 ffffffffffffdf3f9ce0a6ff92d66640 0000c0bf0000c03ff85bc72cb740ff3e b9fd7f810005e5070200000008e8c8a3 46a08021be180d07129238de04000000 000000000000f03fffffffffffffefff 00000000ffff7f00ffb700380c4222c3 0000ff0000ffffffffffff1f80ffffff bfff48fbc86b2a82ff00000003ed0600 ffffffffffffdf3f0cf9dc0c5d30d0bf bcca8d40ba2c35bf3ebb00fcffbe49c1 00fffdffe07efdffffffffff92b1238b 05225db2a991000000ff00ffffffffff 12237b1248b2dd3f0100000000000000 7f405441572c0bc3a255bed264c2803f
; arg: buffer ffffffff07000000fcff0000547c0400 0100000047522a2622cc465a04000000 443c968db2fc584024945384fa33b8bf 000000c70000c03fef517632f34166c0 010000ffffffffff01003326719fa841 0100eb980000ffff000000ff000000ff d6b4411ee0580fc02f14875449d8e03f ffffffbe0000c03f0034c82eff3ec23d 9641d1811f0101fa3ae6db79ffffffff 08000100000000ffffffff7fb7ae5eaa ffffffffffffdf3f448e6bc3c2fa0540 0000807f1b800f407a2f7c45ff3ec0bf fffff8ffffffc0ffffff7fffd5aca634 ff3f0000000000001100000002000000 8c51bb2b95641340ffffffffffff0f80 415ed64000000000d0549c56803fff3e
; arg: zeros 640
; expect 2: 00000000000000000000000000000000 00ff00ff9ac20000326f7f389ac29ac2 0100000000ffff00d3f26b2428d31c00 00ff00fe6cbe000030463e51565bd354 0600000000ffff00a6e5d6b328d3503d 00000000946b00006009c21eaa552dd3 06000000000001ffd2b572ee4006c008 00ff00ff9ac20000326f7f389ac29ac2 0100000000ffff00d3f26b2428d31c00 00000000000000000000000000000000 00000000000000000000000000000000 b9fd7f810005e5070200000008e8c8a3 46a08021be180d07129238de04000000 b9fdfe8200e4af17b095000050352862 a4c10056bed60d07242470f404000000 b1cc02ff00008bb760ff00008002401f d8e6000004cfa9008802801810000000 b9fd7f810005e5070200000008e8c8a3 46a08021be180d07129238de04000000 00000000000000000000000000000000 00000000000000000000000000000000 0000ff0000ff9ac29ac2ff1f80ff9ac2 9ac248fbc86b2a82ff00000003ed0600 0000fe81006cfdff28353e4000abd354 faff2094c8332a82fe01000003ed4856 000002fe000003fdd827c23d00002dd3 06fa000940d4e40602fe00000900b001 0000ff0000ff9ac29ac2ff1f80ff9ac2 9ac248fbc86b2a82ff00000003ed0600 00000000000000000000000000000000 00000000000000000000000000000000 00ff9ac2e07e9ac29ac29ac292b1238b 05225db2a991000000ff00ff9ac29ac2 00fffe7f8039fdff28353e00f47227d6 1eccd4a7a93a000000fe00fefffff446 000002fe009003fdd827c23d28f95505 960004f091c600000000000001ff0cf4 00ff9ac2e07e9ac29ac29ac292b1238b 05225db2a991000000ff00ff9ac29ac2 00000000000000000000000000000000
; expect 1: ffffffff07000000fcff0000547c0400 0100000047522a2622cc465a04000000 443c968db2fc584024945384fa33b8bf 000000c70000c03fef517632f34166c0 010000ffffffffff01003326719fa841 0100eb980000ffff000000ff000000ff d6b4411ee0580fc02f14875449d8e03f ffffffbe0000c03f0034c82eff3ec23d 9641d1811f0101fa3ae6db79ffffffff 08000100000000ffffffff7fb7ae5eaa ffffffffffffdf3f448e6bc3c2fa0540 0000807f1b800f407a2f7c45ff3ec0bf fffff8ffffffc0ffffff7fffd5aca634 ff3f0000000000001100000002000000 8c51bb2b95641340ffffffffffff0f80 415ed64000000000d0549c56803fff3e

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr noalias readonly %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %results = getelementptr [160 x i8], ptr %output, i32 %thread
  %v1 = alloca <16 x bfloat>
  %v2 = load <16 x bfloat>, ptr %inputs, align 64
  store <16 x bfloat> %v2, ptr %v1
  %v3 = load i64, ptr %inputs, align 64
  %v4 = icmp ule i64 %v3, 0
  %v5 = select i1 %v4, i64 3, i64 %v3
  %v6 = urem i64 %v3, %v5
  %v7 = load <16 x bfloat>, ptr %v1
  %v8 = load <16 x bfloat>, ptr %v1
  %v9 = fcmp uno <16 x bfloat> %v7, %v7
  %v10 = bitcast <16 x bfloat> %v7 to <16 x i16>
  %v11 = select <16 x i1> %v9, <16 x i16> splat (i16 -1), <16 x i16> %v10
  %v12 = add <16 x i16> <i16 -1, i16 -32768, i16 16786, i16 1, i16 -13610, i16 -64, i16 -23384, i16 -21717, i16 4, i16 12770, i16 255, i16 -1, i16 0, i16 256, i16 -1, i16 -18166>, splat (i16 1)
  %v13 = mul <16 x i16> %v11, %v12
  %v14 = add <16 x i16> %v11, %v13
  %v15 = trunc <16 x i16> %v14 to <16 x i8>
  %v16 = sext <16 x i8> %v15 to <16 x i16>
  %v17 = and <16 x i16> %v11, splat (i16 255)
  %v18 = mul <16 x i16> %v16, %v17
  %v19 = getelementptr i8, ptr %inputs, i64 24
  %v20 = load i64, ptr %v19, align 8
  %v21 = insertelement <16 x i64> poison, i64 %v20, i32 0
  %v22 = shufflevector <16 x i64> %v21, <16 x i64> poison, <16 x i32> zeroinitializer
  %v23 = xor <16 x i64> %v22, splat (i64 -280379760049921)
  %v24 = icmp ugt <16 x i64> %v23, %v23
  %v25 = select <16 x i1> %v24, <16 x bfloat> splat (bfloat 0xRC37F), <16 x bfloat> %v2
  %v26 = getelementptr i8, ptr %results, i64 0
  store i64 %v6, ptr %v26, align 8 ; result
  %v27 = fcmp uno <16 x bfloat> %v8, %v8
  %v28 = select <16 x i1> %v27, <16 x bfloat> splat (bfloat 0xRC29A), <16 x bfloat> %v8
  %v29 = getelementptr i8, ptr %results, i64 16
  store <16 x bfloat> %v28, ptr %v29, align 16 ; result
  %v30 = getelementptr i8, ptr %results, i64 48
  store <16 x i16> %v14, ptr %v30, align 8 ; result
  %v31 = getelementptr i8, ptr %results, i64 80
  store <16 x i16> %v18, ptr %v31, align 8 ; result
  %v32 = fcmp uno <16 x bfloat> %v25, %v25
  %v33 = select <16 x i1> %v32, <16 x bfloat> splat (bfloat 0xRC29A), <16 x bfloat> %v25
  %v34 = getelementptr i8, ptr %results, i64 112
  store <16 x bfloat> %v33, ptr %v34, align 8 ; result
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
