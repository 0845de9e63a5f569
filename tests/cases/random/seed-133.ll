; Random kernel 133, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer 060000000000ffffff0000ffffffff00 87015effe7047f7f81fc335d872fcb97 0100000000000080ffffffffffffdf3f 30ea8442c3065d42ac5400380040ff3e 800ff7078129ff80ff8000460f0afff5 0000ff00000000ffffffffffffffffff 00000000000008c00000000000000000 6ff5b6420000803e543b8a3a00bf7fc3 705a000000000000fbffffff6e2dffff ff7ffffffbffe9d1fdffffff80000000 000000000000e041a0403edf62552840 513dca3dcda23a3f654c4f37b642ff3e 017ffffcffd5550eff00ff0000000080 05000000ffffffffd5a895dc19a5d62e e3a2f43a046e0f40000000000000e040 000000cf000080be4b54d1beff3e4040
; arg: buffer ffffff7f11000000e0604c27ffffffff 00ff0100000001100100000000000080 c0ecd2bd0492c73f22ad3031943c6b40 68b38442b50c16c1003cff377f7fff3e b093a4dc78bb157701000ef501800180 43c994cdcd591a000000000000000080 ffffffffffffffff98fd8f9bf12ad2bf ffffff3ee6c11341ea57003457400100 acae3c04ffffff7f0100000000000080 bc7dcd926d3900000100000000000080 000000000000d03f000000000000f0ff 0000803e0000807facc68a507ac38c42 01f000000d0000800400000000000000 0100000000000080ffffff00a59a162b 000000000000f07fffffffffffffdf3f 0000004771a83b416b5b003476c1e6c2
; arg: zeros 128
; expect 2: 000000ff000000000000000000000000 92cb83e307bb0200000000ffff3e0000 9ac20000000000000000000000000000 00000000000000000000ff007f430000 00000055000000000000000000000000 92cb83e307bb0200000f0000ff3e0000 00000000000000000000000000000000 92cb83e307bb0200000f00ff40400000
; expect 1: ffffff7f11000000e0604c27ffffffff 00ff0100000001100100000000008701 5effe7047f7f00000100000000006b40 68b38442b50c16c1003cff377f7fff3e b093a4dc78bb157701000ef501800180 43c994cdcd591a000000000000000000 ff00000000ff0000010000000000d2bf ffffff3ee6c11341ea57003457400100 acae3c04ffffff7f0100000000000080 bc7dcd926d390000010000000000ff7f fffffbffe9d10000010000000000f0ff 0000803e0000807facc68a507ac38c42 01f000000d0000800400000000000000 0100000000000080ffffff00a59a0500 0000ffffffff0000010000000000df3f 0000004771a83b416b5b003476c1e6c2

target triple = "nvptx64-nvidia-cuda"

@table = addrspace(1) global [8 x i32] [i32 32769, i32 -512, i32 1, i32 -2147483648, i32 -536870912, i32 2053795547, i32 814877516, i32 10], align 8

define ptx_kernel void @test(ptr noalias readonly %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [32 x i8], ptr %output, i32 %thread
  %v1 = getelementptr inbounds i8, ptr %inputs, i64 45
  %v2 = load i8, ptr %v1, align 1
  %v3 = getelementptr inbounds nuw i8, ptr %v1, i64 1
  %v4 = load i8, ptr %v3, align 1
  %v5 = getelementptr inbounds nuw i8, ptr %inputs, i64 4
  %v6 = load i32, ptr %v5, align 1
  %v7 = and i32 %v6, 3
  %v8 = add i32 %v7, 1
  %v9 = sext i32 %v8 to i64
  %v10 = getelementptr i8, ptr %memory, i64 -1
  %v11 = getelementptr [1 x i8], ptr %v10, i64 %v9
  %v12 = getelementptr inbounds [3 x i8], ptr %v11, i32 %v7
  %v13 = getelementptr inbounds [1 x i8], ptr %v12, i32 %v7
  %v14 = getelementptr inbounds i8, ptr %v13, i64 44
  %v15 = load i8, ptr %v14, align 1
  %v16 = trunc i8 %v15 to i1
  %v17 = sext i8 %v4 to i58
  %v18 = insertelement <1 x i58> poison, i58 %v17, i32 0
  %v19 = shufflevector <1 x i58> %v18, <1 x i58> poison, <1 x i32> zeroinitializer
  %v20 = xor <1 x i58> %v19, <i58 8388609>
  %v21 = add <1 x i58> %v20, splat (i58 1)
  %v22 = icmp ule <1 x i58> %v21, splat (i58 1)
  %v23 = select <1 x i1> %v22, <1 x i58> splat (i58 3), <1 x i58> %v20
  %v24 = srem <1 x i58> %v20, %v23
  %v25 = zext i1 %v16 to i8
  %v26 = getelementptr i8, ptr %memory, i64 30
  %v27 = getelementptr inbounds i8, ptr %v26, i64 8
  store i64 65536, ptr %v27, align 2 ; effect
  %v28 = getelementptr inbounds i8, ptr %inputs, i64 16
  %v29 = load i64, ptr %v28, align 16
  store i64 %v29, ptr %v26, align 2 ; effect
  %v30 = zext i8 %v25 to i58
  %v31 = insertelement <1 x i58> poison, i58 %v30, i32 0
  %v32 = mul <1 x i58> %v31, <i58 768592509651858>
  %v33 = xor <1 x i58> <i58 768592509651858>, %v32
  %v34 = trunc <1 x i58> %v33 to <1 x i1>
  %v35 = getelementptr inbounds nuw i8, ptr %inputs, i64 40
  %v36 = load <1 x double>, ptr %v35, align 8
  %v37 = call <1 x double> @llvm.fma.v1f64(<1 x double> %v36, <1 x double> %v36, <1 x double> %v36)
  %v38 = extractelement <1 x double> %v37, i32 0
  %v39 = call i8 @llvm.fptosi.sat.i8.f64(double %v38)
  %v40 = sext i8 %v39 to i16
  %v41 = mul i16 %v40, 31
  %v42 = lshr i16 %v41, 8
  %v43 = trunc i16 %v42 to i8
  %v44 = sext i1 %v16 to i8
  br i1 %v16, label %arm46, label %arm47
arm46:
  %v48 = getelementptr inbounds i8, ptr %inputs, i64 62
  %v49 = load bfloat, ptr %v48, align 2
  %v50 = call bfloat @llvm.sqrt.bf16(bfloat %v49)
  %v51 = fcmp uno bfloat %v50, %v50
  %v52 = select i1 %v51, bfloat 0xRC29A, bfloat %v50
  %v53 = getelementptr i8, ptr %results, i64 0
  store bfloat %v52, ptr %v53, align 2 ; result
  br label %join45
arm47:
  %v54 = getelementptr inbounds i8, ptr %inputs, i64 11
  %v55 = load i8, ptr %v54, align 1
  %v56 = icmp eq i8 %v55, 0
  %v57 = select i1 %v56, i8 %v55, i8 0
  %v58 = getelementptr i8, ptr %inputs, i64 6
  %v59 = load i8, ptr %v58, align 2
  %v60 = trunc i8 %v59 to i1
  %v61 = getelementptr i8, ptr %results, i64 2
  store i8 %v57, ptr %v61, align 1 ; result
  br label %join45
join45:
  %v62 = phi i1 [ 0, %arm46 ], [ %v60, %arm47 ]
  %v63 = phi i1 [ 0, %arm46 ], [ %v60, %arm47 ]
  %v64 = getelementptr inbounds nuw i8, ptr %inputs, i64 62
  %v65 = load bfloat, ptr %v64, align 2
  %v66 = uitofp i1 %v63 to bfloat
  %v67 = fcmp uno bfloat %v66, %v66
  %v68 = select i1 %v67, bfloat 0xRC29A, bfloat %v66
  %v69 = call bfloat @llvm.copysign.bf16(bfloat %v65, bfloat %v68)
  %v70 = getelementptr i8, ptr %results, i64 3
  store i8 %v2, ptr %v70, align 1 ; result
  %v71 = sext <1 x i58> %v24 to <1 x i64>
  %v72 = getelementptr i8, ptr %results, i64 8
  store <1 x i64> %v71, ptr %v72, align 8 ; result
  %v73 = zext <1 x i58> %v33 to <1 x i64>
  %v74 = getelementptr i8, ptr %results, i64 16
  store <1 x i64> %v73, ptr %v74, align 8 ; result
  %v75 = zext <1 x i1> %v34 to <1 x i8>
  %v76 = getelementptr i8, ptr %results, i64 24
  store <1 x i8> %v75, ptr %v76, align 1 ; result
  %v77 = getelementptr i8, ptr %results, i64 25
  store i8 %v43, ptr %v77, align 1 ; result
  %v78 = getelementptr i8, ptr %results, i64 26
  store i8 %v44, ptr %v78, align 1 ; result
  %v79 = sext i1 %v62 to i8
  %v80 = getelementptr i8, ptr %results, i64 27
  store i8 %v79, ptr %v80, align 1 ; result
  %v81 = fcmp uno bfloat %v69, %v69
  %v82 = bitcast bfloat %v69 to i16
  %v83 = select i1 %v81, i16 -1, i16 %v82
  %v84 = getelementptr i8, ptr %results, i64 28
  store i16 %v83, ptr %v84, align 2 ; result
  ret void
}

declare <1 x double> @llvm.fma.v1f64(<1 x double>, <1 x double>, <1 x double>)
declare bfloat @llvm.copysign.bf16(bfloat, bfloat)
declare bfloat @llvm.sqrt.bf16(bfloat)
declare i8 @llvm.fptosi.sat.i8.f64(double)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
