; Random kernel 419, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_100
; flags: -mattr=+ptx88
; arg: buffer 00ffffffb7ee768f0000000000000000 03020f01ff00ff00bf8400fe5a8100ff c02f3608d80fbd3fffffffffffffdf3f 000020c0afac56414cb6c85480beffbe 0d0000ff0180050080dd00f00080cc56 0000ffffff00ffffffff0000e1781e5e 0100000000000000ffffffffffffdf3f 000080bf7c6d37bfffb75ecf1a4369c1 18f215e82a45b89e0100000000001000 3f3759339f8b794100ff7f01f8080000 0000000000e06f40cd8e0df7e4b260c0 5382483f0000803f9c55003c80bf69bf 0000000002000000200068a58d020180 010000000000008002000000ffffffff 000000000000f0bf00962a87036659c0 cf2faa41ffffffbe003c00407c40adbe
; arg: buffer 0101ff81ff36ff0142201da705000000 0300ffffffff49fd0180ffff5ecf39e6 3c8bd21199f95d40ffffffffffffff7f 00000040ed530542003c00c20047004f aa7fc6cfff0000ff0100000000200000 0c44870c000106ff0000871cffdfffff 972ba15fd023f43f8c93aea799e36a40 77cbdbc2000080000000ffb7a13f803f 0101000c4f01e1000000000103000000 00000080f8ffffffc3c9f244ffefffff ffffffffffff0f8098a8d2755c85e23f 088c92420000004fe759303f4541c43f 7f0c0101fffe8100ff0000ff0000ffff 0080018004005b73d1ff7f80005481f4 00000000000004c0ffffffffffffdfbf ffffff3e00000080007cffb78bbd00bf
; arg: zeros 640
; arg: value ff00000000ff0000813ffa06ac27c1ea 0f00000000000000010000000b000000
; expect 2: 00ffffffb7ee768f0000000000000000 03020f01ff00ff00bf8400fe5a8100ff aebfaa2c0000008001000300e0ff8000 ffff0e0099b300c0000000803e6301fe fc027e57ffff000001ff00bf00000000 00000000000000000000000000000000 46756647467566474675664746756647 46756647467566474675664746756647 01000000000000000000000000000000 00000000000000000000000000000000 0d0000ff0180050080dd00f00080cc56 0000ffffff00ffffffff0000e1781e5e aebfaa2c0000008001000300e0ff8000 ffff0e0099b300c0000000803e6301fe 00f27e47ffff000001ff80bf00000000 00000000000000000000000000000000 126d5d47126d5d47126d5d47126d5d47 126d5d47126d5d47126d5d47126d5d47 00000000000000000000000000000000 00000000000000000000000000000000 18f215e82a45b89e0100000000001000 3f3759339f8b794100ff7f01f8080000 aebfaa2c0000008001000300e0ff8000 ffff0e0099b300c0000000803e6301fe 94f7855d00ff0000617406fe00000000 00000000000000000000000000000000 6a8a5d476a8a5d476a8a5d476a8a5d47 6a8a5d476a8a5d476a8a5d476a8a5d47 01000000000000000000000000000000 00000000000000000000000000000000 0000000002000000200068a58d020180 010000000000008002000000ffffffff aebfaa2c0000008001000300e0ff8000 ffff0e0099b300c0000000803e6301fe cf2f2ad1000000000000b0c101000000 00000000000000000000000000000000 30ad014730ad014730ad014730ad0147 30ad014730ad014731ad014730ad0147 01000000000000000000000000000000 00000000000000000000000000000000
; expect 1: 0101ff81ff36ff0142201da705000000 0300ffffffffb7b70180ffff5ecf39e6 3c8bd21199f95d40ffffffffffffff7f 00000040ed530542003c00c20047004f aa7fc6cfff0000ff0100000000200000 0c44870c000101010000871cffdfffff 972ba15fd023f43f8c93aea799e36a40 77cbdbc2000080000000ffb7a13f803f 0101000c4f01e1000000000103000000 00000080f8ff2a2ac3c9f244ffefffff ffffffffffff0f8098a8d2755c85e23f 088c92420000004fe759303f4541c43f 7f0c0101fffe8100ff0000ff0000ffff 0080018004000202d1ff7f80005481f4 00000000000004c0ffffffffffffdfbf ffffff3e00000080007cffb78bbd00bf

target triple = "nvptx64-nvidia-cuda"

@table = addrspace(4) constant [16 x i16] [i16 -16466, i16 11434, i16 0, i16 -32768, i16 1, i16 3, i16 -32, i16 128, i16 -1, i16 14, i16 -19559, i16 -16384, i16 0, i16 -32768, i16 25406, i16 -511], align 8

define ptx_kernel void @test(ptr noalias readonly %input, ptr %scratch, ptr %output, ptr byval({ [2 x i64], { i32, [2 x i16] }, i64 }) align 8 %a0) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [160 x i8], ptr %output, i32 %thread
  %v1 = alloca <8 x i32>
  %v2 = load <8 x i32>, ptr %inputs, align 64
  store <8 x i32> %v2, ptr %v1
  %v3 = shufflevector <8 x i32> %v2, <8 x i32> poison, <2 x i32> <i32 4, i32 5>
  %v4 = getelementptr inbounds i8, ptr %inputs, i64 24
  %v5 = load i64, ptr %v4, align 8
  %v6 = and i64 %v5, 1
  %v7 = extractelement <2 x i32> %v3, i64 %v6
  %v8 = and <8 x i32> %v2, %v2
  %v9 = getelementptr i8, ptr %inputs, i64 48
  %v10 = load float, ptr %v9, align 16
  %v11 = extractelement <8 x i32> %v8, i64 5
  %v12 = sitofp i32 %v11 to float
  %v13 = call float @llvm.maximumnum.f32(float %v10, float %v12)
  %v14 = load <8 x i32>, ptr addrspace(4) @table, align 8
  %v15 = getelementptr inbounds i8, ptr %inputs, i64 32
  %v16 = load <8 x float>, ptr %v15, align 32
  %v17 = call <8 x float> @llvm.ceil.v8f32(<8 x float> %v16)
  %v18 = extractelement <8 x float> %v17, i32 4
  %v19 = fcmp uno float %v18, %v18
  %v20 = bitcast float %v18 to i32
  %v21 = select i1 %v19, i32 -1, i32 %v20
  %v22 = getelementptr inbounds nuw i8, ptr %inputs, i64 4
  %v23 = load i32, ptr %v22, align 4
  %v24 = or i32 %v23, %v21
  %v25 = insertelement <8 x i32> poison, i32 %v21, i32 0
  %v26 = shufflevector <8 x i32> %v25, <8 x i32> poison, <8 x i32> zeroinitializer
  %v27 = xor <8 x i32> %v26, <i32 0, i32 -745896099, i32 -32768, i32 1904114083, i32 1, i32 8128, i32 62265133, i32 120579>
  %v28 = fcmp ogt <8 x float> %v16, splat (float 0xBFF0000000000000)
  %v29 = fcmp olt <8 x float> %v16, splat (float 0x41F0000000000000)
  %v30 = and <8 x i1> %v28, %v29
  %v31 = fptoui <8 x float> %v16 to <8 x i32>
  %v32 = select <8 x i1> %v30, <8 x i32> %v31, <8 x i32> splat (i32 1)
  %v33 = mul <8 x i32> %v27, %v32
  %v34 = extractelement <8 x float> %v16, i32 4
  %v35 = fcmp uno float %v34, %v34
  %v36 = bitcast float %v34 to i32
  %v37 = select i1 %v35, i32 -1, i32 %v36
  %v38 = trunc i32 %v37 to i1
  %v39 = mul i1 %v38, %v38
  %v40 = getelementptr i8, ptr %inputs, i64 32
  %v41 = load <8 x i32>, ptr %v40, align 32
  %v42 = getelementptr inbounds nuw i8, ptr %inputs, i64 62
  %v43 = load bfloat, ptr %v42, align 2
  %v44 = call bfloat @llvm.floor.bf16(bfloat %v43)
  %v45 = fmul float %v13, %v12
  %v46 = fpext bfloat %v44 to float
  %v47 = fadd float %v45, %v46
  %v48 = getelementptr inbounds nuw i8, ptr %inputs, i64 24
  %v49 = load <2 x i8>, ptr %v48, align 8
  %v50 = trunc <2 x i8> %v49 to <2 x i1>
  %v51 = getelementptr inbounds i8, ptr %inputs, i64 18
  %v52 = load i8, ptr %v51, align 2
  %v53 = trunc i8 %v52 to i1
  %v54 = insertelement <2 x i1> %v50, i1 %v53, i32 1
  %v55 = getelementptr inbounds i8, ptr %inputs, i64 20
  %v56 = load i32, ptr %v55, align 4
  %v57 = sub i32 %v21, %v56
  %v58 = extractelement <8 x i32> %v41, i32 5
  %v59 = trunc i32 %v58 to i1
  %v60 = call { i1, i1 } @llvm.sadd.with.overflow.i1(i1 %v39, i1 %v59)
  %v61 = extractvalue { i1, i1 } %v60, 0
  %v62 = extractvalue { i1, i1 } %v60, 1
  %v63 = and i1 %v61, %v61
  %v64 = extractelement <8 x i32> %v33, i64 7
  %v65 = or i32 %v64, %v7
  %v66 = and i32 %v65, 0
  %v67 = getelementptr i8, ptr %memory, i64 22
  %v68 = trunc i32 %v24 to i8
  call void @llvm.memset.p0.i64(ptr align 2 %v67, i8 %v68, i64 2, i1 false) ; effect
  %v69 = uitofp i32 %v24 to float
  %v70 = insertelement <8 x float> poison, float %v69, i32 0
  %v71 = shufflevector <8 x float> %v70, <8 x float> poison, <8 x i32> zeroinitializer
  %v72 = fadd <8 x float> %v71, <float 0x4047245120000000, float 0xBFDFFFFFE0000000, float 0xB6A0000000000000, float 0xBFF6C4B980000000, float 0xC01DADB480000000, float 0x40371DCF60000000, float 0x4053A2A8C0000000, float 0x4004000000000000>
  %v73 = call <8 x float> @llvm.sqrt.v8f32(<8 x float> %v72)
  %v74 = and i32 %v66, 1
  %v75 = zext i32 %v74 to i64
  %v76 = add nsw i32 %v74, -3
  %v77 = sext i32 %v76 to i64
  %v78 = getelementptr i8, ptr %memory, i64 3
  %v79 = getelementptr [1 x i8], ptr %v78, i64 %v77
  %v80 = getelementptr i8, ptr %v79, i64 33
  %v81 = getelementptr i8, ptr %inputs, i64 32
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %v80, ptr align 32 %v81, i64 %v75, i1 false) ; effect
  %v82 = or i1 %v63, %v38
  %v88 = getelementptr i8, ptr %results, i64 0
  store <8 x i32> %v8, ptr %v88, align 16 ; result
  %v89 = getelementptr i8, ptr %results, i64 32
  store <8 x i32> %v14, ptr %v89, align 8 ; result
  %v90 = fcmp uno float %v47, %v47
  %v91 = select i1 %v90, float 0xC053400000000000, float %v47
  %v92 = getelementptr i8, ptr %results, i64 64
  store float %v91, ptr %v92, align 4 ; result
  %v93 = sext <2 x i1> %v54 to <2 x i8>
  %v94 = getelementptr i8, ptr %results, i64 68
  store <2 x i8> %v93, ptr %v94, align 2 ; result
  %v95 = getelementptr i8, ptr %results, i64 72
  store i32 %v57, ptr %v95, align 4 ; result
  %v96 = zext i1 %v62 to i8
  %v97 = getelementptr i8, ptr %results, i64 76
  store i8 %v96, ptr %v97, align 1 ; result
  %v98 = fcmp uno <8 x float> %v73, %v73
  %v99 = bitcast <8 x float> %v73 to <8 x i32>
  %v100 = select <8 x i1> %v98, <8 x i32> splat (i32 -1), <8 x i32> %v99
  %v101 = getelementptr i8, ptr %results, i64 96
  store <8 x i32> %v100, ptr %v101, align 32 ; result
  %v102 = zext i1 %v82 to i8
  %v103 = getelementptr i8, ptr %results, i64 128
  store i8 %v102, ptr %v103, align 1 ; result
  ret void
}

declare <8 x float> @llvm.ceil.v8f32(<8 x float>)
declare <8 x float> @llvm.sqrt.v8f32(<8 x float>)
declare bfloat @llvm.floor.bf16(bfloat)
declare float @llvm.maximumnum.f32(float, float)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare { i1, i1 } @llvm.sadd.with.overflow.i1(i1, i1)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
