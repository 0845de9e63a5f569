; Random kernel 140, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer 7fffffff75d2487000800180ff00ff00 ffffffffff00000000ff0000ffffffff 701c60c497a806c0ffffffffffffdfbf b15c8d3e0000803e494668d78000ff3e ffff000000ffff0001000080ff000000 e3e1e38db06aaa000100008024a5b0f2 08fd233ea04e50c0df2688b56a53f43f c6d0e4bf01926d3f0000d94197c00dbf ff00ffff4f0f0eee0100000000000080 008000000000000000000080feac3133 62e53215b9a26b40ffffffffffffef7f 00000000b0b3e941003eff37ffff00cf faaaaa7f11fb09c0ffff00fffffeffff 00000000000000800000000000008000 2579dcdb45bb3040000000000000e041 03ab523e36904abe007c00f8113f3e3e
; arg: buffer 12b00000800000808000b41e0501812c 5d01ff71f90110002705228e80ae0289 76e398cffaf51fc03ab72e47ae500840 000080bf8a8822411737c6ac323f0047 0000000000000080ff7ffffffeffffff b582fa2e4780dea00100000000000000 ffffffffffffef7f0100000000000080 ffffff3e00000080fe4c13319141803e 5a9b8e870100008001fbbe3001000000 5f14235a0600000037b281a9770a0000 f26e17dd6f9d2440c73f2f96fd41e0bf ffffff3eb9f15e3f0078ffb7d13d76c3 0000ff00e2d1a41bbf210c0000000000 f49a36662a0000000000010000000000 66ef13c7ea6045c0000000000000e0bf ffffffbeffffff7f00b4003e7f00ff3e
; arg: zeros 512
; expect 2: 7b3fffdf00000000404000007e43b841 dac280bf80c300c03f00000000000000 7fffffff75d2487047f0000000000000 00000000c00f00000000000000000000 c00f0000c00f0000c00f0000c00f0000 0000ffff7e010b00c9feffff7efffeff 00402c008000b41e8ba289d800000000 45e261ea480b20400000000000000000 99c0248500000000f44307c42c444143 144380bf77c42c4423e2000000000000 ffff000000ffff00e500000000000000 40000000000000000000000000000000 0009000040090000000c0000800c0000 d602d5fc07040a014b00ffff36fb0704 c674c400ff7fffff0050950500000000 b4b4eadcc29eb0400000000000000000 fffffe8c00000000a040000000c0b041 124300c080c44c444080000000000000 ff00ffff4f0f0eee0dee000000000000 00000000000000000000000000000000 800f0000000b0000400c0000c00c0000 02000000ffff0b004900fffffdfac804 0000000001fbbe300000000000000000 9203ebc9d3dde7400000000000000000 9e3f00e0000000008040803f80bfb841 134380bf80c3fe424000000000000000 faaaaa7f11fb09c0efbf000000000000 00000000000000000000000000000000 00000000000000000000000000000000 02000000ffff0b004900ffff80ffbf00 00c00000bf210c000000008000000000 f537dda91b7f71400000000000000000
; expect 1: 12b00000800000808000b41e0501812c 5d01ff71f90110002705228e80ae0289 76e398cffaf51fc03ab72e47ae500840 000080bf8a8822411737c6ac323f0047 0000000000000080ff7ffffffeffffff b582fa2e4780dea00100000000000000 ffffffffffffef7f0100000000000080 ffffff3e00000080fe4c13319141803e 5a9b8e870100008001fbbe3001000000 5f14235a0600000037b281a9770a0000 f26e17dd6f9d2440c73f2f96fd41e0bf ffffff3eb9f15e3f0078ffb7d13d76c3 0000ff00e2d1a41bbf210c0000000000 f49a36662a0000000000010000000000 66ef13c7ea6045c0000000000000e0bf ffffffbeffffff7f00b4003e7f00ff3e

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr noalias readonly %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [128 x i8], ptr %output, i32 %thread
  %v1 = getelementptr inbounds i8, ptr %inputs, i64 62
  %v2 = load bfloat, ptr %v1, align 2
  %v3 = fadd bfloat %v2, 0xR3EF7
  %v4 = getelementptr inbounds nuw i8, ptr %inputs, i64 16
  %v5 = load <8 x i16>, ptr %v4, align 16
  %v6 = trunc <8 x i16> %v5 to <8 x i11>
  %v7 = sext <8 x i11> %v6 to <8 x i12>
  %v8 = fcmp ogt bfloat %v3, 0xRC480
  %v9 = fcmp olt bfloat %v3, 0xR4480
  %v10 = and i1 %v8, %v9
  %v11 = fptosi bfloat %v3 to i11
  %v12 = select i1 %v10, i11 %v11, i11 1
  %v13 = insertelement <8 x i11> poison, i11 %v12, i32 0
  %v14 = shufflevector <8 x i11> %v13, <8 x i11> poison, <8 x i32> zeroinitializer
  %v15 = xor <8 x i11> %v14, <i11 4, i11 1, i11 -1, i11 23, i11 147, i11 -1, i11 -256, i11 -1>
  %v16 = sext <8 x i11> %v15 to <8 x i12>
  %v17 = add nsw <8 x i12> %v7, %v16
  %v18 = getelementptr inbounds i8, ptr %inputs, i64 60
  %v19 = load bfloat, ptr %v18, align 2
  %v20 = fadd bfloat %v19, %v3
  %v21 = sext <8 x i11> %v6 to <8 x i12>
  %v22 = sext <8 x i11> %v6 to <8 x i12>
  %v23 = add nsw <8 x i12> %v21, %v22
  %v24 = zext <8 x i12> %v23 to <8 x i24>
  %v25 = trunc <8 x i24> %v24 to <8 x i12>
  %v26 = trunc <8 x i12> %v25 to <8 x i8>
  %v27 = getelementptr i8, ptr %inputs, i64 16
  %v28 = load i64, ptr %v27, align 16
  %v29 = and i64 %v28, 7
  %v30 = extractelement <8 x i8> %v26, i64 %v29
  %v31 = sext i8 %v30 to i32
  %v32 = trunc i32 %v31 to i16
  %v33 = bitcast i16 %v32 to bfloat
  %v34 = fmul bfloat %v33, 0xR0000
  %v35 = getelementptr i8, ptr %inputs, i64 62
  %v36 = load bfloat, ptr %v35, align 2
  %v37 = fsub bfloat %v34, %v36
  %v38 = getelementptr inbounds i8, ptr %inputs, i64 28
  %v39 = load i16, ptr %v38, align 4
  %v40 = add i16 %v39, -8192
  %v42 = getelementptr i8, ptr %inputs, i64 12
  %v43 = load i32, ptr %v42, align 4
  %v44 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %v43, i32 %v43)
  %v46 = extractvalue { i32, i1 } %v44, 1
  %v47 = mul nuw i32 %v43, %v43
  %v48 = select i1 %v46, i32 16384, i32 %v47
  %v49 = getelementptr i8, ptr %inputs, i64 16
  %v50 = load i64, ptr %v49, align 16
  %v51 = trunc i64 %v50 to i16
  %v57 = sitofp <8 x i12> %v17 to <8 x bfloat>
  %v58 = getelementptr inbounds nuw i8, ptr %inputs, i64 48
  %v59 = load i8, ptr %v58, align 16
  %v60 = zext i8 %v59 to i32
  %v61 = add i16 %v51, 64
  %v64 = load i64, ptr %inputs, align 64
  %v65 = load i64, ptr %inputs, align 64
  %v66 = fsub bfloat %v37, 0xRC1D3
  %v67 = getelementptr inbounds nuw i8, ptr %inputs, i64 6
  %v68 = load i16, ptr %v67, align 2
  %v69 = trunc i16 %v68 to i15
  %v70 = sext i15 %v69 to i16
  %v71 = fcmp ogt bfloat %v66, 0xRBF80
  %v72 = fcmp olt bfloat %v66, 0xR4700
  %v73 = and i1 %v71, %v72
  %v74 = fptoui bfloat %v66 to i15
  %v75 = select i1 %v73, i15 %v74, i15 1
  %v76 = sext i15 %v75 to i16
  %v77 = sub nsw i16 %v70, %v76
  %v78 = ashr i64 %v50, 32
  %v79 = ashr i64 %v65, 32
  %v80 = mul nsw i64 %v78, %v79
  %v81 = getelementptr i8, ptr %inputs, i64 24
  %v82 = load <8 x i8>, ptr %v81, align 8
  %v83 = trunc <8 x i8> %v82 to <8 x i6>
  %v84 = zext <8 x i6> %v83 to <8 x i12>
  %v85 = shl nuw <8 x i12> %v84, splat (i12 6)
  %v86 = zext <8 x i12> %v85 to <8 x i24>
  %v87 = ashr <8 x i12> %v17, splat (i12 1)
  %v88 = getelementptr inbounds nuw i8, ptr %inputs, i64 16
  %v89 = load <8 x i16>, ptr %v88, align 16
  %v90 = trunc <8 x i16> %v89 to <8 x i11>
  %v91 = sext <8 x i11> %v90 to <8 x i12>
  %v92 = add nsw <8 x i12> %v87, %v91
  %v93 = mul i32 %v60, %v48
  %v94 = getelementptr i8, ptr %memory, i64 8
  %v95 = load i32, ptr %v94, align 8
  %v96 = trunc i64 %v80 to i32
  %v97 = getelementptr i8, ptr %inputs, i64 32
  %v98 = load double, ptr %v97, align 32
  %v99 = fmul double %v98, %v98
  %v100 = zext i32 %v96 to i64
  %v101 = bitcast i64 %v100 to double
  %v102 = fsub double %v99, %v101
  %v103 = fcmp uno bfloat %v20, %v20
  %v104 = bitcast bfloat %v20 to i16
  %v105 = select i1 %v103, i16 -1, i16 %v104
  %v106 = getelementptr i8, ptr %results, i64 0
  store i16 %v105, ptr %v106, align 2 ; result
  %v107 = getelementptr i8, ptr %results, i64 2
  store i16 %v40, ptr %v107, align 2 ; result
  %v108 = fcmp uno <8 x bfloat> %v57, %v57
  %v109 = select <8 x i1> %v108, <8 x bfloat> splat (bfloat 0xRC29A), <8 x bfloat> %v57
  %v110 = getelementptr i8, ptr %results, i64 8
  store <8 x bfloat> %v109, ptr %v110, align 8 ; result
  %v111 = getelementptr i8, ptr %results, i64 24
  store i16 %v61, ptr %v111, align 2 ; result
  %v112 = getelementptr i8, ptr %results, i64 32
  store i64 %v64, ptr %v112, align 8 ; result
  %v113 = getelementptr i8, ptr %results, i64 40
  store i16 %v77, ptr %v113, align 2 ; result
  %v114 = sext <8 x i24> %v86 to <8 x i32>
  %v115 = getelementptr i8, ptr %results, i64 48
  store <8 x i32> %v114, ptr %v115, align 8 ; result
  %v116 = sext <8 x i12> %v92 to <8 x i16>
  %v117 = getelementptr i8, ptr %results, i64 80
  store <8 x i16> %v116, ptr %v117, align 16 ; result
  %v118 = getelementptr i8, ptr %results, i64 96
  store i32 %v93, ptr %v118, align 4 ; result
  %v119 = getelementptr i8, ptr %results, i64 100
  store i32 %v95, ptr %v119, align 4 ; result
  %v120 = fcmp uno double %v101, %v101
  %v121 = bitcast double %v101 to i64
  %v122 = select i1 %v120, i64 -1, i64 %v121
  %v123 = getelementptr i8, ptr %results, i64 104
  store i64 %v122, ptr %v123, align 8 ; result
  %v124 = fcmp uno double %v102, %v102
  %v125 = select i1 %v124, double 0xC053400000000000, double %v102
  %v126 = getelementptr i8, ptr %results, i64 112
  store double %v125, ptr %v126, align 8 ; result
  ret void
}

declare { i32, i1 } @llvm.umul.with.overflow.i32(i32, i32)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
