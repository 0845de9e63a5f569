; Random kernel 227, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer 80ff00000022ff7cfffffffd00000008 0100feffffffff7f7700ff007ffe6b9a 8b74135f9b3f56c094a287dfc0b22840 000040c000007f43febb523575c0ff3e c2d0cdabeeb019a70000ff0003000000 01000080ffff00000000000000000000 0000000000000040b6d38c3b56a62b40 010000000000004f6b2d8ed200bfe8c2 ce00130b3cf5f0140000000100000000 010000000000f0ff0000feff0180ffff 9a6f8ca21fa53040e8abbdf14801ddbf 0555393f000020c00e47007c373fd3c1 01000000af0c4325000000fffdff299e 24e0b87a56ecf80220f881eeffdfff05 ffffffffffffff7f0000000000000080 0100008037f2f5c100b43b3a80bfde42
; arg: buffer 1000000000000000436dffffcc540100 fdffffff0000000084e48754fdd3d75c 40664e12037fecbf0000000000001000 00004040ffffff3ed859c030fa429fc1 01000400ffff000000810083fb7f00c5 0100000000000001800c00002000c403 f75c49342dcdf03f4222946e0168d1bf da43b03dffff7f800078834300c075c2 ffffff000080378bfffffffffcffffff ffffff7ffffffeffff000000d2c18c24 000000000000f0bf0100000000000000 ffffffbece586f3e61d11c2eff3e7c40 8d413e30b299981cffff00fffcffffff 010000800809c46d0000000000000080 96f049300b2dc7bfffffffffffffdf3f 0000004f0000c03f893800c10000c83f
; arg: zeros 512
; arg: value 7f
; expect 2: 00000000000000000000000000000000 fdfffffffffffffffdffffffffffffff 010000000000008080ff00000022ff7c ffffffffffffff1f00e0ffffffffffff 81000000000000000000000000000000 00000000000000000000000000000000 2f0000000000000000db000000000000 0000000000e0ef400000000000000000 0000000000000000cd00000000000000 fdfffffffffffffffdffffffffffffff 0100000000000080c2d0cdabeeb019a7 ffffffffffffff1f00e0ffffffffffff 81000000000000000000000000000000 00000000000000000000000000000000 210000000000000080db000000000000 000000000020d0400000000000000000 00000000000000000000000000000000 fdfffffffffffffffdffffffffffffff 0100000000000080ce00130b3cf5f014 ffffffffffffff1f00e0ffffffffffff 8100000000000000ff00000000000000 000002fefd8180ff0000000000000000 0d0000000000000003db000000000000 00000000000000000000000000000000 00000000000000002d00000000000000 fdfffffffffffffffdffffffffffffff 010000000000008001000000af0c4325 ffffffffffffff1f00e0ffffffffffff 8100000000000000ee00000000000000 c0add4bcef3fe2930000000000000000 0f0000000000000078db000000000000 00000000004fcd400000000000000000
; expect 1: 1000000000000000436dffffcc540100 fdffffff0000000084e48754fdd3d75c 40664e12037fecbf0000000000001000 00004040ffffff3ed859c030fa429fc1 01000400ffff000000810083fb7f00c5 0100000000000001800c00002000c403 f75c49342dcdf03f4222946e0168d1bf da43b03dffff7f800078834300c075c2 ffffff000080378bfffffffffcffffff ffffff7ffffffeffff000000d2c18c24 000000000000f0bf0100000000000000 ffffffbece586f3e61d11c2eff3e7c40 8d413e30b299981cffff00fffcffffff 010000800809c46d0000000000000080 96f049300b2dc7bfffffffffffffdf3f 0000004f0000c03f893800c10000c83f

target triple = "nvptx64-nvidia-cuda"

define [2 x i8] @function1(ptr %inputs, ptr %results) noinline {
entry:
  %v2 = load i64, ptr %inputs, align 64
  %v3 = xor i64 %v2, %v2
  %v4 = insertvalue [2 x i8] poison, i8 -23, 0
  %v5 = getelementptr inbounds nuw i8, ptr %inputs, i64 27
  %v6 = load i8, ptr %v5, align 1
  %v7 = insertvalue [2 x i8] %v4, i8 %v6, 1
  %v8 = getelementptr i8, ptr %results, i64 0
  store i64 %v3, ptr %v8, align 8 ; result
  ret [2 x i8] %v7
}

define i8 @function44(ptr %inputs, ptr %results, i8 zeroext %p45, [1 x [2 x i64]] %p46, { i64, i8 } %p47) noinline {
entry:
  %v48 = extractvalue [1 x [2 x i64]] %p46, 0, 0
  %v49 = extractvalue [1 x [2 x i64]] %p46, 0, 1
  %v50 = extractvalue { i64, i8 } %p47, 0
  %v51 = extractvalue { i64, i8 } %p47, 1
  %v52 = getelementptr i8, ptr %results, i64 8
  store i8 %p45, ptr %v52, align 1 ; result
  %v53 = getelementptr i8, ptr %results, i64 16
  store i64 %v48, ptr %v53, align 8 ; result
  %v54 = getelementptr i8, ptr %results, i64 24
  store i64 %v49, ptr %v54, align 8 ; result
  %v55 = getelementptr i8, ptr %results, i64 32
  store i64 %v50, ptr %v55, align 8 ; result
  ret i8 %v51
}

define i8 @function94(ptr %inputs, ptr %results, [1 x { i64, i64 }] %p95, i64 %p96, i8 zeroext %p97) noinline {
entry:
  %v98 = extractvalue [1 x { i64, i64 }] %p95, 0, 0
  %v99 = extractvalue [1 x { i64, i64 }] %p95, 0, 1
  %v100 = getelementptr i8, ptr %results, i64 40
  store i64 %v98, ptr %v100, align 8 ; result
  %v101 = getelementptr i8, ptr %results, i64 48
  store i64 %v99, ptr %v101, align 8 ; result
  %v102 = getelementptr i8, ptr %results, i64 56
  store i64 %p96, ptr %v102, align 8 ; result
  %v103 = getelementptr i8, ptr %results, i64 64
  store i8 %p97, ptr %v103, align 1 ; result
  ret i8 -37
}

define ptx_kernel void @test(ptr %input, ptr %scratch, ptr %output, i8 %a0) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [128 x i8], ptr %output, i32 %thread
  %v9 = call [2 x i8] @function1(ptr %inputs, ptr %results)
  %v10 = extractvalue [2 x i8] %v9, 0
  %v11 = extractvalue [2 x i8] %v9, 1
  %v12 = load i64, ptr %inputs, align 64
  %v13 = zext i8 %v11 to i64
  %v14 = xor i64 %v12, %v13
  %v15 = add i8 %v10, %a0
  %v16 = sub i8 %v15, %a0
  %v17 = call i64 @llvm.ssub.sat.i64(i64 %v14, i64 %v14)
  %v18 = mul i8 %v16, %v10
  %v19 = getelementptr inbounds nuw i8, ptr %inputs, i64 5
  %v20 = load i8, ptr %v19, align 1
  %v21 = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %v17, i64 549755813887)
  %v22 = extractvalue { i64, i1 } %v21, 0
  %v23 = extractvalue { i64, i1 } %v21, 1
  %v24 = and i64 %v13, %v22
  %v25 = call i8 @llvm.cttz.i8(i8 %v20, i1 false)
  %v26 = sext i8 %v16 to i64
  %v27 = insertelement <2 x i64> poison, i64 %v26, i32 0
  %v28 = insertelement <2 x i64> %v27, i64 213, i32 1
  %v29 = call i64 @llvm.vector.reduce.or.v2i64(<2 x i64> %v28)
  %v30 = ashr i64 %v22, 32
  %v31 = getelementptr i8, ptr %memory, i64 37
  %v32 = load i8, ptr %v31, align 1
  %v33 = getelementptr inbounds i8, ptr %inputs, i64 9
  %v34 = load i8, ptr %v33, align 1
  %v35 = trunc i8 %v34 to i4
  %v36 = zext i4 %v35 to i8
  %v37 = icmp ult i8 %v36, 8
  %v38 = lshr i8 %v32, %v36
  %v39 = select i1 %v37, i8 %v38, i8 0
  %v40 = icmp ule i64 %v30, 5
  %v41 = getelementptr inbounds i8, ptr %inputs, i64 16
  %v42 = load i64, ptr %v41, align 16
  %v43 = select i1 %v40, i64 %v42, i64 %v29
  %v56 = insertvalue [1 x [2 x i64]] poison, i64 %v43, 0, 0
  %v57 = insertvalue [1 x [2 x i64]] %v56, i64 %v29, 0, 1
  %v58 = insertvalue { i64, i8 } poison, i64 -9223372036854775807, 0
  %v59 = getelementptr inbounds nuw i8, ptr %inputs, i64 19
  %v60 = load i8, ptr %v59, align 1
  %v61 = insertvalue { i64, i8 } %v58, i8 %v60, 1
  %v62 = call i8 @function44(ptr %inputs, ptr %results, i8 zeroext %v39, [1 x [2 x i64]] %v57, { i64, i8 } %v61)
  %v63 = getelementptr inbounds nuw i8, ptr %inputs, i64 24
  %v64 = load i64, ptr %v63, align 8
  %v65 = icmp sle i8 %v16, %v62
  %v66 = select i1 %v65, i8 %v25, i8 %v10
  %v67 = freeze i8 %v66
  %v68 = mul i64 %v13, %v64
  %v69 = sub i8 %v67, 26
  %v70 = lshr i8 %v69, 4
  %v71 = icmp ult i8 %v70, 8
  %v72 = lshr i8 %v18, %v70
  %v73 = select i1 %v71, i8 %v72, i8 0
  %v74 = load i64, ptr %inputs, align 64
  %v75 = call i64 @llvm.umax.i64(i64 %v74, i64 17)
  %v76 = icmp sle i8 %a0, 9
  %v77 = or i1 %v23, %v76
  %v78 = select i1 %v77, i8 114, i8 %v62
  %v79 = getelementptr i8, ptr %inputs, i64 11
  %v80 = load i8, ptr %v79, align 1
  %v81 = add i8 %v80, 127
  %v82 = call i8 @llvm.fshr.i8(i8 %v80, i8 %v81, i8 63)
  %v83 = getelementptr i8, ptr %inputs, i64 16
  %v84 = load i64, ptr %v83, align 16
  %v85 = call i64 @llvm.umax.i64(i64 %v84, i64 %v75)
  %v86 = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %v82, i8 %v78)
  %v87 = extractvalue { i8, i1 } %v86, 0
  %v88 = extractvalue { i8, i1 } %v86, 1
  %v89 = call i64 @llvm.ctpop.i64(i64 %v85)
  %v90 = zext i4 %v35 to i8
  %v91 = icmp ult i8 %v90, 8
  %v92 = lshr i8 %v87, %v90
  %v93 = select i1 %v91, i8 %v92, i8 0
  %v104 = load i64, ptr %inputs, align 64
  %v105 = insertvalue [1 x { i64, i64 }] poison, i64 %v104, 0, 0
  %v106 = insertvalue [1 x { i64, i64 }] %v105, i64 2305843009213693951, 0, 1
  %v107 = call i8 @function94(ptr %inputs, ptr %results, [1 x { i64, i64 }] %v106, i64 -8192, i8 zeroext -127)
  %v108 = uitofp i8 %v62 to double
  %v109 = call double @llvm.fma.f64(double %v108, double %v108, double %v108)
  %v110 = getelementptr i8, ptr %results, i64 72
  store i64 %v24, ptr %v110, align 8 ; result
  %v111 = getelementptr i8, ptr %results, i64 80
  store i64 %v68, ptr %v111, align 8 ; result
  %v112 = getelementptr i8, ptr %results, i64 88
  store i8 %v73, ptr %v112, align 1 ; result
  %v113 = zext i1 %v88 to i8
  %v114 = getelementptr i8, ptr %results, i64 89
  store i8 %v113, ptr %v114, align 1 ; result
  %v115 = getelementptr i8, ptr %results, i64 96
  store i64 %v89, ptr %v115, align 8 ; result
  %v116 = getelementptr i8, ptr %results, i64 104
  store i8 %v93, ptr %v116, align 1 ; result
  %v117 = getelementptr i8, ptr %results, i64 105
  store i8 %v107, ptr %v117, align 1 ; result
  %v118 = fcmp uno double %v109, %v109
  %v119 = bitcast double %v109 to i64
  %v120 = select i1 %v118, i64 -1, i64 %v119
  %v121 = getelementptr i8, ptr %results, i64 112
  store i64 %v120, ptr %v121, align 8 ; result
  ret void
}

declare double @llvm.fma.f64(double, double, double)
declare i64 @llvm.ctpop.i64(i64)
declare i64 @llvm.ssub.sat.i64(i64, i64)
declare i64 @llvm.umax.i64(i64, i64)
declare i64 @llvm.vector.reduce.or.v2i64(<2 x i64>)
declare i8 @llvm.cttz.i8(i8, i1)
declare i8 @llvm.fshr.i8(i8, i8, i8)
declare { i64, i1 } @llvm.uadd.with.overflow.i64(i64, i64)
declare { i8, i1 } @llvm.sadd.with.overflow.i8(i8, i8)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
