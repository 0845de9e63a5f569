; Random kernel 100, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer a18c8a6700000000ff7f030013004b26 bfffffff8d8047c700ffbf538001ffce 6845db02a26cd73fffffffffffffdfbf c61611c0739386c1ffb713ad4e420000 ff663b370b43338f81ffffffffffffff 61767c770000000000ffffffff00ffff 0000000000000440000000000000f03f 11a8114001000000063f56ac2040d142 00000001000000000000ff0001800000 01000000249475870180ffffffffffff 000000000000f8bf000000000000e040 ffff7f0000000000d3bf007c8000ff3e 00ae010928887f00ad7ec402d3539af7 80000008fffc05c2ffffffffff00ffff d27005088be33140ade65853739b6540 ffff7f801003aa3efd47007c2d3fffbe
; arg: buffer 1701ef00cadd003ef87e1f8228820fe0 0e0000000000000013a101801d0cff7f ffffffffffffdf3f01135d6f3df64840 0000803fffffff3ea94b33400bc32443 7b33cef7010080ff15548f5b9f670801 51f2e3bddbbcec720a000100ffff0100 000000000000f0bf0f8f65d7a8dfe5bf 00004040ffffff3e96c5c140ff3e4143 ae001181110f81ffc3860e1701000000 00ff0000ffffff003e723f912a8fb7a5 000000000000f03fffffffffffffdf3f de57b3bf3e09563eab3a323d4343e642 0000008000000000020001ffffff0000 520eafcdffed8191439190fea935f8c9 68297bf9744304409b5dcea54d1de73f 000080bfeb6bea3f733c000064422641
; arg: zeros 384
; expect 2: 000000000000000012ff0100feff0600 5ff3a80000000000f9002500fa00d100 bfffffff8d8047c7fe00000000000000 ff7f030013004b000a15000000000000 0200000000000000ff00000000000000 00000000000000000000000000000000 000000000000000000ff550302ffffff 7fe787ff0000000004003d002d00d100 61767c7700000000ff00000000000000 81ffffffffffffff6a40555500000000 0100000000000000ff00000000000000 00000000000000000000000000000000 0000000000000000000055000000feff 0000000000000000f9003900fa00d100 0100000024947587fe00000000000000 0000ff00018000005940555500000000 0100000000000000ff00000000000000 00000000000000000000000000000000 000000000000000012fe01005afd88ff 0096c6ff00000000210061007900d100 80000008fffc05c2ff00000000000000 ad7ec400d3539aff8140555500000000 0000000000000000ff00000000000000 00000000000000000000000000000000
; expect 1: b8b8b8b8b8b8b8b8b8b8b8b8b8b8b8b8 b8b8b8b8b800000013a101801d0cff7f b8b8b8b8b8b8b8b8b8b8b8b8b8b8b8b8 b8b8b8b8b8ffff3ea94b33400bc32443 60606060606060606060606060606060 6060606060bcec720a000100ffff0100 60606060606060606060606060606060 6060606060ffff3e96c5c140ff3e4143 00000000000000000000000000000000 0000000000ffff003e723f912a8fb7a5 00000000000000000000000000000000 000000000009563eab3a323d4343e642 80808080808080808080808080808080 8080808080ed8191439190fea935f8c9 80808080808080808080808080808080 80808080806bea3f733c000064422641

target triple = "nvptx64-nvidia-cuda"

@table = addrspace(1) constant [4 x i64] [i64 1, i64 13702684222507602, i64 -281470681808641, i64 -72057589742960641], align 16

define ptx_kernel void @test(ptr noalias readonly %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [96 x i8], ptr %output, i32 %thread
  %v1 = load i64, ptr %inputs, align 64
  %v2 = call i64 @llvm.smax.i64(i64 %v1, i64 %v1)
  %v3 = getelementptr inbounds nuw i8, ptr %inputs, i64 16
  %v4 = load i64, ptr %v3, align 16
  %v5 = and i64 %v4, -8
  %v6 = getelementptr i8, ptr %inputs, i64 8
  %v7 = load <4 x i8>, ptr %v6, align 8
  %v8 = trunc <4 x i8> %v7 to <4 x i4>
  %v9 = sext <4 x i4> %v8 to <4 x i8>
  %v10 = udiv <4 x i8> %v9, <i8 14, i8 1, i8 3, i8 67>
  %v11 = urem <4 x i8> %v9, <i8 14, i8 1, i8 3, i8 67>
  %v12 = getelementptr inbounds nuw i8, ptr %inputs, i64 4
  %v13 = load i32, ptr %v12, align 4
  %v14 = and i32 %v13, 3
  %v15 = extractelement <4 x i8> %v11, i32 %v14
  %v16 = getelementptr inbounds i8, ptr %inputs, i64 4
  %v17 = load <4 x i8>, ptr %v16, align 4
  %v18 = getelementptr inbounds i8, ptr %inputs, i64 8
  %v19 = load i32, ptr %v18, align 1
  %v20 = trunc i32 %v19 to i25
  %v21 = add i25 %v20, %v20
  %v22 = mul <4 x i8> %v17, <i8 -1, i8 -8, i8 -1, i8 0>
  %v26 = icmp eq i64 %v5, %v2
  br i1 %v26, label %arm24, label %arm25
arm24:
  %v27 = load i64, ptr %inputs, align 1
  %v28 = and i64 %v27, 3
  %v29 = extractelement <4 x i8> %v22, i64 %v28
  %v30 = sext i8 %v29 to i64
  %v31 = bitcast i64 %v30 to double
  %v32 = fdiv double %v31, %v31
  %v33 = fcmp uno double %v32, %v32
  %v34 = select i1 %v33, double 0xC053400000000000, double %v32
  %v35 = getelementptr i8, ptr %results, i64 0
  store double %v34, ptr %v35, align 8 ; result
  br label %join23
arm25:
  br label %join23
join23:
  %v36 = phi i64 [ 1073741824, %arm24 ], [ 9223372036854775807, %arm25 ]
  %v37 = phi i25 [ 10897167, %arm24 ], [ -16777215, %arm25 ]
  %v38 = trunc i25 %v37 to i1
  %v39 = sext i1 %v38 to i25
  %v40 = trunc i25 %v39 to i7
  %v41 = insertelement <4 x i7> poison, i7 %v40, i32 0
  %v42 = getelementptr i8, ptr %inputs, i64 21
  %v43 = load i8, ptr %v42, align 1
  %v44 = trunc i8 %v43 to i7
  %v45 = insertelement <4 x i7> %v41, i7 %v44, i32 1
  %v46 = insertelement <4 x i7> %v45, i7 -5, i32 2
  %v47 = insertelement <4 x i7> %v46, i7 -1, i32 3
  %v48 = sext <4 x i7> %v47 to <4 x i8>
  %v49 = add nsw <4 x i8> %v48, <i8 -6, i8 37, i8 -1, i8 -46>
  %v50 = load i32, ptr %inputs, align 2
  %v51 = trunc i32 %v50 to i25
  %v52 = mul i25 %v20, %v51
  %v53 = getelementptr i8, ptr %inputs, i64 40
  %v54 = load <4 x bfloat>, ptr %v53, align 8
  %v55 = fadd <4 x bfloat> %v54, splat (bfloat 0xRC104)
  %v56 = getelementptr i8, ptr %memory, i64 40
  %v57 = getelementptr i8, ptr %v56, i64 3
  store i8 %v15, ptr %v57, align 1 ; effect
  store i8 %v15, ptr %v56, align 8 ; effect
  %v58 = getelementptr inbounds i8, ptr %v56, i64 1
  store i8 %v15, ptr %v58, align 1 ; effect
  %v59 = getelementptr inbounds i8, ptr %v56, i64 2
  %v60 = trunc i64 %v5 to i8
  store i8 %v60, ptr %v59, align 2 ; effect
  %v61 = call { <4 x i8>, <4 x i1> } @llvm.ssub.with.overflow.v4i8(<4 x i8> %v49, <4 x i8> %v22)
  %v63 = extractvalue { <4 x i8>, <4 x i1> } %v61, 1
  %v64 = sub nsw <4 x i8> %v49, %v22
  %v65 = select <4 x i1> %v63, <4 x i8> splat (i8 -1), <4 x i8> %v64
  %v66 = zext <4 x i8> %v65 to <4 x i16>
  %v67 = getelementptr i8, ptr %inputs, i64 16
  %v68 = load i64, ptr %v67, align 16
  %v69 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %v36, i64 %v68)
  %v71 = extractvalue { i64, i1 } %v69, 1
  %v72 = mul nuw i64 %v36, %v68
  %v73 = select i1 %v71, i64 9223372036854775807, i64 %v72
  %v74 = getelementptr inbounds i8, ptr %inputs, i64 2
  %v75 = load <2 x i8>, ptr %v74, align 2
  %v76 = trunc <2 x i8> %v75 to <2 x i1>
  %v77 = bitcast <2 x i1> %v76 to i2
  %v78 = getelementptr inbounds nuw i8, ptr %memory, i64 32
  call void @llvm.memset.p0.i64(ptr align 32 %v78, i8 %v60, i64 21, i1 false) ; effect
  %v79 = getelementptr i8, ptr %inputs, i64 8
  %v80 = load <2 x i32>, ptr %v79, align 8
  %v81 = trunc <2 x i32> %v80 to <2 x i25>
  %v82 = shufflevector <2 x i25> %v81, <2 x i25> %v81, <2 x i32> <i32 0, i32 3>
  %v83 = call i64 @llvm.umin.i64(i64 %v5, i64 63)
  %v84 = ashr i64 %v73, %v83
  %v85 = getelementptr i8, ptr %inputs, i64 40
  %v86 = load <4 x bfloat>, ptr %v85, align 8
  %v87 = fmul <4 x bfloat> %v86, %v55
  %v88 = getelementptr i8, ptr %inputs, i64 48
  %v89 = load <4 x bfloat>, ptr %v88, align 16
  %v90 = fadd <4 x bfloat> %v87, %v89
  %v91 = extractelement <4 x bfloat> %v90, i64 3
  %v92 = fcmp uno bfloat %v91, %v91
  %v93 = bitcast bfloat %v91 to i16
  %v94 = select i1 %v92, i16 -1, i16 %v93
  %v95 = sext i16 %v94 to i32
  %v96 = zext i32 %v95 to i64
  %v97 = lshr i64 %v84, 32
  %v98 = icmp ule i64 %v97, 0
  %v99 = select i1 %v98, i64 3, i64 %v97
  %v100 = udiv i64 %v96, %v99
  %v101 = urem i64 %v96, %v99
  call void @llvm.memset.p0.i64(ptr align 64 %memory, i8 %v60, i64 21, i1 false) ; effect
  %v102 = getelementptr i8, ptr %inputs, i64 11
  %v103 = load i8, ptr %v102, align 1
  %v104 = trunc i8 %v103 to i1
  %v105 = call i1 @llvm.fshr.i1(i1 %v38, i1 %v38, i1 %v104)
  %v106 = getelementptr i8, ptr %results, i64 8
  store <4 x i8> %v10, ptr %v106, align 4 ; result
  %v107 = sext i25 %v21 to i32
  %v108 = getelementptr i8, ptr %results, i64 12
  store i32 %v107, ptr %v108, align 4 ; result
  %v109 = sext i25 %v52 to i32
  %v110 = getelementptr i8, ptr %results, i64 16
  store i32 %v109, ptr %v110, align 4 ; result
  %v111 = getelementptr i8, ptr %results, i64 24
  store <4 x i16> %v66, ptr %v111, align 8 ; result
  %v112 = getelementptr i8, ptr %results, i64 32
  store i64 %v68, ptr %v112, align 8 ; result
  %v113 = sext i2 %v77 to i8
  %v114 = getelementptr i8, ptr %results, i64 40
  store i8 %v113, ptr %v114, align 1 ; result
  %v115 = sext <2 x i25> %v82 to <2 x i32>
  %v116 = getelementptr i8, ptr %results, i64 48
  store <2 x i32> %v115, ptr %v116, align 8 ; result
  %v117 = getelementptr i8, ptr %results, i64 56
  store i64 %v100, ptr %v117, align 8 ; result
  %v118 = getelementptr i8, ptr %results, i64 64
  store i64 %v101, ptr %v118, align 8 ; result
  %v119 = sext i1 %v105 to i8
  %v120 = getelementptr i8, ptr %results, i64 72
  store i8 %v119, ptr %v120, align 1 ; result
  ret void
}

declare i1 @llvm.fshr.i1(i1, i1, i1)
declare i64 @llvm.smax.i64(i64, i64)
declare i64 @llvm.umin.i64(i64, i64)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare { <4 x i8>, <4 x i1> } @llvm.ssub.with.overflow.v4i8(<4 x i8>, <4 x i8>)
declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
