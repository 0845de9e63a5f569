; Random kernel 56, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer 1100000000000000010000002c75bafc ffffffffffffffff220eac880c000000 ffffffffffffdf3f35e08c80e17f1d40 16836641c92ee53f9fda4f2e40402343 000020802500ff000100000000000000 0100000000040080fbffffffffffffff c0498ec5dfd1ed3f70f964dbcbf31140 000020400000c03f003e92c0d8416cc0 010000000000000009000000f41746f6 1a00b09c840300800000ffffffff0000 000000000000f03f9510337625885c40 ffff7f000000803f9dd300fcff3e7fc3 000000ffffffffffffff00000180ff7f 8101ff7fceffd1e11b67725157b5d62a 00000000000008404664c2e6e9edf03f 30e4d43fac5754c200840000e93e7f43
; arg: buffer ff0000ff00ffff009d06000011000000 0004217f00010000dd14bfe027dda95a 9592a115bdeddabf222c360a6ce6e73f b2af19bf31c826c16ec0ff37ff3ebb3e 0100000000000000ffff0000daafdcce 097f01a480070081dd24ef674f4d9801 319000b7ece50740fca45ed558dcbfbf 01000000d0ad483ef85bbd30403fffbe 4826df1cffffffffffb3ffff149a2aec a2048657361d01001300000000000100 e27f9af3ba896a405d3445e1e5802940 cfbc92bd000000bfff7b00c0ff3e353e 00ff00000000ff000100010000000000 6e17000000000000df21fffd0e0000ff ea6b5eda0c72fa3fffffffffffffdf3f 46a1e93d0000c03fac54d1ceff3e7fc3
; arg: zeros 640
; expect 2: 01000000ff7f01000800e2ffd8c928f2 0600e2ff382900000000000000000000 000604100001007f40000000007f007c ffff0000ffff00001100000000000000 010000002c75ba7c0800e2ffd8c928f2 0600e2ff382900000000000000000000 00060410000100ff4000000000ff00fc 1100000000000000010000002c75ba7c 90ffff0000006041ffff000000000000 00000000000000000000000000000000 010000000100fffff4ff1e002436d40d faff1e00c4d6fcff0000000000000000 202a00405012b01d00140000b06d0040 0100000001000000000020002500ff00 0100000000000000f4ff1e002436d40d faff1e00c4d6fcff0000000000000000 202a00c05012b01d00140000b0ed00c0 000020002500ff000100000000000000 7fffff00000000400100000000000000 00000000000000000000000000000000 a40200001a00e6ffc6ff2c001636e60d c8ff2c00f6d6ceff0000000000000000 806100104000c03f00010000c07f0000 1a0000001a0000000100000000000000 09000000f4174676c6ff2c001636e60d c8ff2c00f6d6ceff0000000000000000 80e100104000c03f00010000c0ff0000 010000000000000009000000f4174676 80ffff00000000001a00000000000000 00000000000000000000000000000000 0143000081017ffef4fc1e032435d40e fafc1e03c4d5fcfc0000000000000000 e05800409060706f00240000701f0000 8101000081010000e05800409060706f 00240000701f0000000000ffffffffff ffff00000100ffff0000000000000000 f4fc1e032435d40efafc1e03c4d5fcfc e05800409060706f00240000701f0000 7fffff000000803f8101000000000000 00000000000000000000000000000000
; expect 1: ff0000ff00ffff009d06000011000000 0004217f00010000dd14bfe027dda95a 9592a115bdeddabf222c360a6ce6e73f b2af19bf31c826c16ec0ff37ff3ebb3e 0100000000000000ffff0000daafdcce 097f01a480070081dd24ef674f4d9801 319000b7ece50740fca45ed558dcbfbf 01000000d0ad483ef85bbd30403fffbe 4826df1cffffffffffb3ffff149a2aec a2048657361d01001300000000000100 e27f9af3ba896a405d3445e1e5802940 cfbc92bd000000bfff7b00c0ff3e353e 00ff00000000ff000100010000000000 6e17000000000000df21fffd0e0000ff ea6b5eda0c72fa3fffffffffffffdf3f 46a1e93d0000c03fac54d1ceff3e7fc3

target triple = "nvptx64-nvidia-cuda"

@tile = internal addrspace(3) global [4 x [64 x i8]] undef, align 64

define ptx_kernel void @test(ptr noalias readonly %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %results = getelementptr [160 x i8], ptr %output, i32 %thread
  %v1 = getelementptr [4 x [64 x i8]], ptr addrspace(3) @tile, i32 0, i32 %thread
  call void @llvm.memcpy.p3.p0.i64(ptr addrspace(3) align 64 %v1, ptr align 64 %inputs, i64 64, i1 false)
  %v2 = alloca [8 x i32], align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %v2, ptr align 64 %inputs, i64 32, i1 false)
  %v5 = getelementptr inbounds i8, ptr %inputs, i64 16
  %v6 = load i24, ptr %v5, align 16
  %v7 = trunc i24 %v6 to i17
  %v8 = mul i17 %v7, %v7
  %v9 = load <8 x i16>, ptr %inputs, align 64
  %v10 = trunc <8 x i16> %v9 to <8 x i15>
  %v11 = xor <8 x i15> %v10, %v10
  %v12 = extractelement <8 x i15> %v11, i32 0
  %v13 = sext i15 %v12 to i17
  %v14 = or i17 %v13, %v7
  %v15 = getelementptr inbounds nuw i8, ptr %inputs, i64 10
  %v16 = load i16, ptr %v15, align 2
  %v17 = call { i16, i1 } @llvm.usub.with.overflow.i16(i16 %v16, i16 %v16)
  %v18 = extractvalue { i16, i1 } %v17, 0
  %v19 = extractvalue { i16, i1 } %v17, 1
  %v20 = trunc i17 %v14 to i15
  %v21 = add i16 %v18, %v16
  %v22 = getelementptr i8, ptr %inputs, i64 16
  %v23 = load i16, ptr %v22, align 16
  %v24 = sub i16 0, %v23
  %v25 = trunc i16 %v24 to i15
  %v26 = insertelement <8 x i15> poison, i15 %v25, i32 0
  %v27 = shufflevector <8 x i15> %v26, <8 x i15> poison, <8 x i32> zeroinitializer
  %v28 = xor <8 x i15> %v27, <i15 5, i15 -16, i15 9453, i15 14613, i15 2, i15 -16, i15 5277, i15 -16383>
  %v29 = add <8 x i15> %v28, %v28
  %v30 = ashr <8 x i15> %v29, <i15 7, i15 14, i15 2, i15 1, i15 0, i15 8, i15 14, i15 1>
  %v31 = getelementptr inbounds i8, ptr %inputs, i64 58
  %v32 = load half, ptr %v31, align 2
  %v33 = extractelement <8 x i15> %v30, i64 7
  %v34 = sitofp i15 %v33 to half
  %v35 = call half @llvm.fma.f16(half %v32, half %v34, half %v34)
  %v36 = fcmp uno half %v35, %v35
  %v37 = bitcast half %v35 to i16
  %v38 = select i1 %v36, i16 -1, i16 %v37
  %v39 = trunc i16 %v38 to i15
  %v40 = insertelement <8 x i15> poison, i15 %v39, i32 0
  %v41 = shufflevector <8 x i15> %v40, <8 x i15> poison, <8 x i32> zeroinitializer
  %v42 = xor <8 x i15> %v41, <i15 -13434, i15 9217, i15 1, i15 255, i15 -8191, i15 -16384, i15 -1, i15 -1024>
  %v43 = and <8 x i15> %v29, splat (i15 14)
  %v44 = shl <8 x i15> %v42, %v43
  %v45 = call i16 @llvm.uadd.sat.i16(i16 %v21, i16 %v23)
  %v46 = zext i16 %v45 to i17
  %v47 = call i17 @llvm.abs.i17(i17 %v46, i1 false)
  %v48 = load <8 x i16>, ptr %inputs, align 64
  %v49 = trunc <8 x i16> %v48 to <8 x i15>
  %v50 = getelementptr i8, ptr %inputs, i64 8
  %v51 = load i64, ptr %v50, align 8
  %v52 = and i64 %v51, 3
  br label %loop53
loop53:
  %v55 = phi i64 [ 0, %entry ], [ %v59, %loop53 ]
  %v56 = phi <8 x i15> [ %v44, %entry ], [ %v57, %loop53 ]
  %v57 = phi <8 x i15> [ %v49, %entry ], [ %v58, %loop53 ]
  %v58 = phi <8 x i15> [ %v29, %entry ], [ %v56, %loop53 ]
  %v59 = add i64 %v55, 1
  %v60 = icmp ult i64 %v55, %v52
  br i1 %v60, label %loop53, label %exit54
exit54:
  %v61 = load i24, ptr %inputs, align 64
  %v62 = trunc i24 %v61 to i17
  %v63 = add i17 %v62, -129
  %v64 = call i16 @llvm.sadd.sat.i16(i16 %v21, i16 %v23)
  %v65 = add i16 %v64, %v16
  %v66 = getelementptr inbounds i8, ptr %inputs, i64 48
  %v67 = load float, ptr %v66, align 16
  %v68 = call float @llvm.floor.f32(float %v67)
  %v69 = getelementptr i8, ptr %inputs, i64 10
  %v70 = load i16, ptr %v69, align 2
  %v71 = call i16 @llvm.fshr.i16(i16 %v65, i16 %v65, i16 %v70)
  %v72 = zext i17 %v8 to i24
  %v73 = getelementptr i8, ptr %results, i64 0
  store i24 %v72, ptr %v73, align 4 ; result
  %v74 = zext i1 %v19 to i8
  %v75 = getelementptr i8, ptr %results, i64 3
  store i8 %v74, ptr %v75, align 1 ; result
  %v76 = zext i15 %v20 to i16
  %v77 = getelementptr i8, ptr %results, i64 4
  store i16 %v76, ptr %v77, align 2 ; result
  %v78 = getelementptr i8, ptr %results, i64 6
  store i16 %v24, ptr %v78, align 2 ; result
  %v79 = sext <8 x i15> %v29 to <8 x i16>
  %v80 = getelementptr i8, ptr %results, i64 8
  store <8 x i16> %v79, ptr %v80, align 8 ; result
  %v81 = zext <8 x i15> %v44 to <8 x i16>
  %v82 = getelementptr i8, ptr %results, i64 32
  store <8 x i16> %v81, ptr %v82, align 16 ; result
  %v83 = getelementptr i8, ptr %results, i64 48
  store i16 %v45, ptr %v83, align 2 ; result
  %v84 = sext i17 %v47 to i24
  %v85 = getelementptr i8, ptr %results, i64 52
  store i24 %v84, ptr %v85, align 4 ; result
  %v86 = zext <8 x i15> %v56 to <8 x i16>
  %v87 = getelementptr i8, ptr %results, i64 56
  store <8 x i16> %v86, ptr %v87, align 8 ; result
  %v88 = sext <8 x i15> %v57 to <8 x i16>
  %v89 = getelementptr i8, ptr %results, i64 72
  store <8 x i16> %v88, ptr %v89, align 8 ; result
  %v90 = sext <8 x i15> %v58 to <8 x i16>
  %v91 = getelementptr i8, ptr %results, i64 96
  store <8 x i16> %v90, ptr %v91, align 16 ; result
  %v92 = zext <8 x i15> %v56 to <8 x i16>
  %v93 = getelementptr i8, ptr %results, i64 112
  store <8 x i16> %v92, ptr %v93, align 16 ; result
  %v94 = sext i17 %v63 to i24
  %v95 = getelementptr i8, ptr %results, i64 128
  store i24 %v94, ptr %v95, align 4 ; result
  %v96 = fcmp uno float %v68, %v68
  %v97 = bitcast float %v68 to i32
  %v98 = select i1 %v96, i32 -1, i32 %v97
  %v99 = getelementptr i8, ptr %results, i64 132
  store i32 %v98, ptr %v99, align 4 ; result
  %v100 = getelementptr i8, ptr %results, i64 136
  store i16 %v71, ptr %v100, align 2 ; result
  ret void
}

declare float @llvm.floor.f32(float)
declare half @llvm.fma.f16(half, half, half)
declare i16 @llvm.fshr.i16(i16, i16, i16)
declare i16 @llvm.sadd.sat.i16(i16, i16)
declare i16 @llvm.uadd.sat.i16(i16, i16)
declare i17 @llvm.abs.i17(i17, i1)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memcpy.p3.p0.i64(ptr addrspace(3), ptr, i64, i1)
declare { i16, i1 } @llvm.usub.with.overflow.i16(i16, i16)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
