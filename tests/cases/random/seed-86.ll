; Random kernel 86, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_100
; flags: -mattr=+ptx88
; arg: buffer 010000000000008078cfab90f2da51cd 92956a998bf63f3dffffff7f0000ffff 000000000000f83f427a343849254bc0 a0707dc200007f430034b64d80bff4bf 5b3224cd01010000f9eb5756ffff2f1c 01000080010000800100000000000080 000000000000e0c1000000000000e03f ffffff3e000080800034feb940400bbf ffffff7f00000000ffffffffffffff7f 9b2d0100ff7fffffb8c57e6601000080 f5f255503761c9bf00000000000004c0 577e60410000003fbb3600783440c0bf 02ef00b27301004d4815000000000000 6703d68b55020000ff7fffffd4190542 ffffffffffffdf3f21c8ed0021d71f40 8e4a553e4bcecc410080ffff23bf4143
; arg: buffer 3103ff0000da01ff020000002f3efbff 7fa68107db0bdd010100000001000000 000000000000e040ea3b2fcc163eeb3f 4ed2ff3d9dadf642d44dff379dbe00c7 a0f1aed2ffffff7f05810000974262ff 6eff00ff4b01007f954a02037f3bf707 76d4a7a91f904d40ffffffffffffdf3f 0000803f555ca340e3ca004280bf4040 dfffff2c000175810000000000000080 4ad0f3b3ad48873eff7f0000ffffffff 6995d8d668646640ffffffffffffdf3f 82fac73effff7f00e644ff3700cf2040 06000000e063499c0f000000a8bf0000 00010180df3209ffffffffffffffffff 010000000000000000000000000008c0 386f7341ffffff3e0000007c9e3e20c0
; arg: zeros 384
; expect 2: 0400190000000000c0bf0bc3a6c0a0a0 aa53a8e3feff00002043204300000000 000000000000eb150000000000000000 00c000000090000000d0000000000000 000000000000000000b6800000000000 1e001414000000000000000000000000 0100000000000000c0bf0bc3a6c0d39f aa53a8e3ffff000053431f4300000000 000000000000eb150000000000000000 00e000000050000000f0000000000000 000000000000000000fe400000000000 0f001a12000000000000000000000000 7900a90000000000c0bf0bc3a6c0c0a0 aa5350c7feff00004043204300000000 000000000000eb150000000000000000 00f0000000f0000000f0000000000000 0000000000000000bb00340000000000 a5001814000000000000000000000000 3100090000000000c0bf0bc3a6c0ee9f 54a7a8e3ffff00006e431f4300000000 000000000000eb150000000000000000 00100000000000000000000000000000 000000000000000000ff230000000000 69001d12000000000000000000000000
; expect 1: 3103ff0000da01ff020000002f3efbff 7fa68107db0bdd010100000001000000 000000000000e040ea3b2fcc163eeb3f 4ed2ff3d9dadf642d44dff379dbe00c7 a0f1aed2ffffff7f05810000974262ff 6eff00ff4b01007f954a02037f3bf707 76d4a7a91f904d40ffffffffffffdf3f 0000803f555ca340e3ca004280bf4040 dfffff2c000175810000000000000080 4ad0f3b3ad48873eff7f0000ffffffff 6995d8d668646640ffffffffffffdf3f 82fac73effff7f00e644ff3700cf2040 06000000e063499c0f000000a8bf0000 00010180df3209ffffffffffffffffff 010000000000000000000000000008c0 386f7341ffffff3e0000007c9e3e20c0

target triple = "nvptx64-nvidia-cuda"

@tile = internal addrspace(3) global [4 x [64 x i8]] undef, align 64

define ptx_kernel void @test(ptr %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %results = getelementptr [96 x i8], ptr %output, i32 %thread
  %v1 = getelementptr [4 x [64 x i8]], ptr addrspace(3) @tile, i32 0, i32 %thread
  call void @llvm.memcpy.p3.p0.i64(ptr addrspace(3) align 64 %v1, ptr align 64 %inputs, i64 64, i1 false)
  %v2 = getelementptr i8, ptr %inputs, i64 16
  %v3 = load <2 x i8>, ptr %v2, align 16
  %v4 = trunc <2 x i8> %v3 to <2 x i4>
  %v5 = zext <2 x i4> %v4 to <2 x i8>
  %v6 = zext <2 x i4> %v4 to <2 x i8>
  %v7 = mul nuw <2 x i8> %v5, %v6
  %v8 = zext <2 x i8> %v7 to <2 x i16>
  %v9 = load <3 x i16>, ptr %inputs, align 64
  %v10 = add <3 x i16> %v9, splat (i16 -8191)
  %v11 = icmp ne <3 x i16> %v10, %v9
  %v12 = zext <3 x i1> %v11 to <3 x i16>
  %v13 = sub <3 x i16> %v10, %v12
  %v14 = uitofp <3 x i16> %v13 to <3 x bfloat>
  %v15 = fcmp uno <3 x bfloat> %v14, %v14
  %v16 = bitcast <3 x bfloat> %v14 to <3 x i16>
  %v17 = select <3 x i1> %v15, <3 x i16> splat (i16 -1), <3 x i16> %v16
  %v18 = trunc <3 x i16> %v17 to <3 x i8>
  %v19 = shufflevector <3 x i8> %v18, <3 x i8> poison, <2 x i32> <i32 1, i32 2>
  %v20 = icmp sgt <2 x i8> %v19, splat (i8 0)
  %v21 = sub <2 x i8> %v19, splat (i8 0)
  %v22 = sub <2 x i8> splat (i8 0), %v19
  %v23 = select <2 x i1> %v20, <2 x i8> %v22, <2 x i8> %v21
  %v24 = getelementptr inbounds i8, ptr %inputs, i64 2
  %v25 = load <2 x i8>, ptr %v24, align 2
  %v26 = trunc <2 x i8> %v25 to <2 x i7>
  %v27 = sext <2 x i7> %v26 to <2 x i8>
  %v28 = sext <2 x i7> %v26 to <2 x i8>
  %v29 = sub nsw <2 x i8> %v27, %v28
  %v30 = add <3 x i16> %v9, <i16 -1, i16 -4, i16 1>
  %v31 = and <2 x i8> %v23, splat (i8 7)
  %v32 = ashr <2 x i8> %v29, %v31
  %v33 = sub <2 x i8> splat (i8 0), %v32
  %v34 = getelementptr inbounds nuw i8, ptr %inputs, i64 60
  %v35 = load bfloat, ptr %v34, align 4
  %v36 = fcmp ueq bfloat %v35, %v35
  %v37 = select i1 %v36, <3 x bfloat> <bfloat 0xRBFC0, bfloat 0xRC30B, bfloat 0xRC0A6>, <3 x bfloat> %v14
  %v38 = xor <2 x i8> %v23, %v33
  %v39 = lshr <2 x i8> splat (i8 64), splat (i8 4)
  %v40 = and <3 x i16> %v30, splat (i16 1)
  %v41 = trunc <3 x i16> %v40 to <3 x i9>
  %v42 = sext <3 x i9> %v41 to <3 x i16>
  %v43 = and <3 x i16> %v42, splat (i16 15)
  %v44 = shl <3 x i16> <i16 21418, i16 -7256, i16 -1>, %v43
  %v45 = uitofp <2 x i8> %v23 to <2 x bfloat>
  %v46 = lshr <3 x i16> %v42, splat (i16 3)
  %v47 = lshr <3 x i16> %v46, <i16 8, i16 0, i16 0>
  %v48 = shl <2 x i8> %v39, splat (i8 0)
  %v49 = xor <2 x i8> %v48, <i8 -17, i8 17>
  %v50 = getelementptr i8, ptr %inputs, i64 8
  %v51 = load <3 x i16>, ptr %v50, align 2
  %v52 = ashr <3 x i16> %v51, splat (i16 12)
  %v53 = shl nsw <3 x i16> %v52, splat (i16 12)
  %v54 = zext <3 x i16> %v53 to <3 x i32>
  %v55 = mul <3 x i16> %v44, %v47
  %v56 = add <2 x i8> %v23, %v29
  %v57 = ashr <2 x i8> %v56, splat (i8 7)
  %v58 = shl <2 x i8> %v57, <i8 0, i8 5>
  %v59 = getelementptr inbounds i8, ptr %inputs, i64 56
  %v60 = load <3 x bfloat>, ptr %v59, align 8
  %v61 = fcmp uno <3 x bfloat> %v60, %v60
  %v62 = bitcast <3 x bfloat> %v60 to <3 x i16>
  %v63 = select <3 x i1> %v61, <3 x i16> splat (i16 -1), <3 x i16> %v62
  %v64 = trunc <3 x i16> %v63 to <3 x i8>
  %v65 = uitofp <2 x i8> %v33 to <2 x bfloat>
  %v66 = zext <2 x i4> %v4 to <2 x i8>
  %v67 = and <2 x i8> %v58, splat (i8 15)
  %v68 = mul nuw <2 x i8> %v66, %v67
  %v69 = lshr <2 x i8> %v23, <i8 3, i8 4>
  %v70 = shl <2 x i8> %v69, <i8 0, i8 1>
  %v71 = getelementptr i8, ptr %results, i64 0
  store <2 x i16> %v8, ptr %v71, align 4 ; result
  %v72 = fcmp uno <3 x bfloat> %v37, %v37
  %v73 = select <3 x i1> %v72, <3 x bfloat> splat (bfloat 0xRC29A), <3 x bfloat> %v37
  %v74 = getelementptr i8, ptr %results, i64 8
  store <3 x bfloat> %v73, ptr %v74, align 8 ; result
  %v75 = getelementptr i8, ptr %results, i64 14
  store <2 x i8> %v38, ptr %v75, align 2 ; result
  %v76 = getelementptr i8, ptr %results, i64 16
  store <3 x i16> %v44, ptr %v76, align 8 ; result
  %v77 = fcmp uno <2 x bfloat> %v45, %v45
  %v78 = bitcast <2 x bfloat> %v45 to <2 x i16>
  %v79 = select <2 x i1> %v77, <2 x i16> splat (i16 -1), <2 x i16> %v78
  %v80 = getelementptr i8, ptr %results, i64 24
  store <2 x i16> %v79, ptr %v80, align 4 ; result
  %v81 = getelementptr i8, ptr %results, i64 32
  store <3 x i16> %v47, ptr %v81, align 8 ; result
  %v82 = getelementptr i8, ptr %results, i64 38
  store <2 x i8> %v49, ptr %v82, align 2 ; result
  %v83 = getelementptr i8, ptr %results, i64 48
  store <3 x i32> %v54, ptr %v83, align 16 ; result
  %v84 = getelementptr i8, ptr %results, i64 64
  store <3 x i16> %v55, ptr %v84, align 8 ; result
  %v85 = getelementptr i8, ptr %results, i64 72
  store <3 x i8> %v64, ptr %v85, align 4 ; result
  %v86 = fcmp uno <2 x bfloat> %v65, %v65
  %v87 = bitcast <2 x bfloat> %v65 to <2 x i16>
  %v88 = select <2 x i1> %v86, <2 x i16> splat (i16 -1), <2 x i16> %v87
  %v89 = getelementptr i8, ptr %results, i64 76
  store <2 x i16> %v88, ptr %v89, align 4 ; result
  %v90 = getelementptr i8, ptr %results, i64 80
  store <2 x i8> %v68, ptr %v90, align 2 ; result
  %v91 = getelementptr i8, ptr %results, i64 82
  store <2 x i8> %v70, ptr %v91, align 2 ; result
  ret void
}

declare void @llvm.memcpy.p3.p0.i64(ptr addrspace(3), ptr, i64, i1)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
