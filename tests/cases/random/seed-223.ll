; Random kernel 223, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer 7f3b007f594601042e54b5019dad71a5 f32b000080ffd2990000000080ffffff 1c57a11d2e532e40d46f840992700b40 66981343e620173e5f4bff7bff3ee63d 32ab73756a28000086ab80f723700080 010046050100a495ffff7c7b0180fffb ffffffffffffdfbf540f49688f5c1c40 24eb05c000008080f4320ac8ff7fdcbf 8dfffe7f73ff85ce8243080001000100 010000ff05f50000abfc6af2bd6f8301 ffffffffffffdf3f3a36e74ecda45c40 ffffffbeffffff3eff3742375843db41 7f8bff00810f0eff00ff8198f90601ff 1bde6b7900ff0000ffffff00573c9303 00000000000004400000000000000440 0000c03f010000008e5576cd0f3e7f00
; arg: buffer daedbdf22e4c6c5c0000000000000080 0b00008001800f00fffbfffffffbffff ffffffffffffdfbf80aaaea446e4e33f 5c8ebc41c984d93e4555fdb0c03f2040 0100df39761628771500000000000000 daac1f42bf0a210500000000ff00ff00 0000000000000440d458f3b5f5dbe93f 74166743a56d44c06b4f9754204061c1 00c8f7ff0080efff0700000000000000 fe2b99c301000000e41773afe2dbce9f 876b36c9be5dc63f1629f247b421be3f d4ce1ec200000047ff37007800c7ffbe 01000000e3000000ff7f3d0601800180 818001d6ff80ff00f2dca7382064e731 00000000000004400100000000000000 ffff7f000000404074302cb19a422e3e
; arg: zeros 128
; expect 2: 80b00000000014430000000000000000 00000000000000008989000080ffd219 00b00000000000c00000000000000000 0100000000007f43898900000100a415 72b0000000000080000000007200f91f 000000000000e4428989000005f50000 00b00000000000400000000000000000 0100000000007f438989000000ff0000
; expect 1: 800f00000001042e54b5010000000080 0b00008001800f00fffbfdb0fffbffff ffffffffffffdfbf80aaaea446e4e33f 5c8ebc41c984d93e4555fdb0c03f2040 800f000000000086ab80f70000000000 daac1f42bf0a210500009754ff00ff00 0000000000000440d458f3b5f5dbe93f 74166743a56d44c06b4f9754204061c1 800f00000085ce824308000000000000 fe2b99c301000000e4170078e2dbce9f 876b36c9be5dc63f1629f247b421be3f d4ce1ec200000047ff37007800c7ffbe 800f0000000eff00ff81980601800180 818001d6ff80ff00f2dc2cb12064e731 00000000000004400100000000000000 ffff7f000000404074302cb19a422e3e

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [32 x i8], ptr %output, i32 %thread
  %v1 = load i32, ptr %inputs, align 64
  %v2 = trunc i32 %v1 to i29
  %v3 = icmp ne i29 %v2, %v2
  %v4 = getelementptr i8, ptr %inputs, i64 24
  %v5 = load i8, ptr %v4, align 8
  %v6 = icmp uge i8 %v5, -18
  %v7 = xor i1 %v3, %v6
  %v8 = select i1 %v7, i29 %v2, i29 -524289
  %v9 = call { i29, i1 } @llvm.ssub.with.overflow.i29(i29 %v8, i29 %v2)
  %v10 = extractvalue { i29, i1 } %v9, 0
  %v11 = extractvalue { i29, i1 } %v9, 1
  %v12 = trunc i29 %v10 to i8
  %v13 = insertelement <2 x i8> poison, i8 %v12, i32 0
  %v14 = insertelement <2 x i8> %v13, i8 -80, i32 1
  %v15 = select i1 %v11, <2 x i8> splat (i8 71), <2 x i8> %v14
  %v16 = shl i8 %v5, 1
  %v17 = lshr i8 %v16, 7
  %v18 = xor <2 x i8> %v15, %v15
  %v19 = icmp ule i29 %v2, %v2
  %v20 = getelementptr inbounds i8, ptr %inputs, i64 13
  %v21 = load i8, ptr %v20, align 1
  %v22 = and i8 %v21, 16
  %v23 = icmp eq i8 %v22, 0
  %v24 = and i1 %v19, %v23
  %v25 = select i1 %v24, <2 x i8> %v14, <2 x i8> %v18
  %v26 = getelementptr inbounds nuw i8, ptr %inputs, i64 12
  %v27 = load i32, ptr %v26, align 4
  %v28 = trunc i32 %v27 to i29
  %v29 = mul i29 %v2, %v28
  %v30 = getelementptr inbounds nuw i8, ptr %memory, i64 3
  %v31 = getelementptr inbounds nuw i8, ptr %inputs, i64 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %v30, ptr align 4 %v31, i64 8, i1 false) ; effect
  %v32 = trunc i29 %v29 to i8
  %v33 = insertelement <2 x i8> poison, i8 %v32, i32 0
  %v34 = insertelement <2 x i8> %v33, i8 %v21, i32 1
  %v35 = icmp sgt <2 x i8> %v34, %v15
  %v36 = select <2 x i1> %v35, <2 x i8> <i8 -46, i8 -128>, <2 x i8> %v15
  %v37 = call i29 @llvm.fshl.i29(i29 %v8, i29 %v2, i29 %v2)
  %v38 = getelementptr i8, ptr %inputs, i64 48
  %v39 = load float, ptr %v38, align 16
  %v40 = call float @llvm.ceil.f32(float %v39)
  %v41 = getelementptr inbounds i8, ptr %inputs, i64 31
  %v42 = load i8, ptr %v41, align 1
  %v43 = trunc i8 %v42 to i4
  %v44 = zext i4 %v43 to i8
  %v45 = icmp ult i8 %v44, 8
  %v46 = lshr i8 %v17, %v44
  %v47 = select i1 %v45, i8 %v46, i8 0
  %v48 = icmp sgt i29 %v37, %v37
  %v49 = select i1 %v48, i29 %v2, i29 %v10
  %v50 = trunc i29 %v49 to i8
  %v51 = insertelement <2 x i8> poison, i8 %v50, i32 0
  %v52 = insertelement <2 x i8> %v51, i8 -116, i32 1
  %v53 = call <2 x i8> @llvm.usub.sat.v2i8(<2 x i8> %v14, <2 x i8> %v52)
  %v54 = zext <2 x i8> %v18 to <2 x i16>
  %v55 = getelementptr i8, ptr %memory, i64 1
  store <2 x i16> %v54, ptr %v55, align 1 ; effect
  %v56 = or <2 x i8> %v53, %v53
  %v57 = zext <2 x i8> %v56 to <2 x i16>
  %v58 = bitcast <2 x i16> %v57 to <2 x bfloat>
  %v59 = call <2 x bfloat> @llvm.floor.v2bf16(<2 x bfloat> %v58)
  %v60 = icmp slt i29 %v28, %v28
  %v61 = select i1 %v60, i29 %v10, i29 %v49
  %v62 = call <2 x bfloat> @llvm.trunc.v2bf16(<2 x bfloat> %v59)
  %v63 = extractelement <2 x bfloat> %v62, i64 1
  %v64 = fcmp uno bfloat %v63, %v63
  %v65 = bitcast bfloat %v63 to i16
  %v66 = select i1 %v64, i16 -1, i16 %v65
  %v67 = trunc i16 %v66 to i8
  %v68 = add i8 %v67, 124
  %v69 = getelementptr inbounds i8, ptr %inputs, i64 16
  %v70 = load i8, ptr %v69, align 16
  %v71 = icmp ult i8 %v70, -127
  %v72 = zext i8 %v17 to i29
  %v73 = select i1 %v71, i29 %v61, i29 %v72
  %v74 = call <2 x i8> @llvm.smin.v2i8(<2 x i8> %v18, <2 x i8> %v25)
  %v75 = xor <2 x i8> %v36, %v74
  %v76 = getelementptr i8, ptr %inputs, i64 60
  %v77 = load bfloat, ptr %v76, align 4
  %v78 = fcmp uno bfloat %v77, %v77
  %v79 = select i1 %v78, bfloat 0xR7FFF, bfloat %v77
  %v80 = fcmp uno bfloat %v77, %v77
  %v81 = select i1 %v80, bfloat 0xR7FFF, bfloat %v77
  %v82 = call bfloat @llvm.maxnum.bf16(bfloat %v79, bfloat %v81)
  %v83 = fadd bfloat %v82, 0xR0000
  %v84 = getelementptr i8, ptr %inputs, i64 20
  %v85 = load i32, ptr %v84, align 2
  %v86 = trunc i32 %v85 to i29
  %v87 = sub i29 %v86, 0
  %v88 = and i8 %v68, 32
  %v89 = icmp ne i8 %v88, 0
  %v90 = and i8 %v67, 32
  %v91 = icmp eq i8 %v90, 0
  %v92 = and i1 %v89, %v91
  %v93 = select i1 %v92, i8 %v17, i8 %v5
  %v94 = fcmp uno bfloat %v83, %v83
  %v95 = select i1 %v94, bfloat 0xRC29A, bfloat %v83
  %v96 = call bfloat @llvm.copysign.bf16(bfloat %v83, bfloat %v95)
  %v97 = and <2 x i8> %v14, splat (i8 16)
  %v98 = icmp eq <2 x i8> %v97, splat (i8 0)
  %v99 = insertelement <2 x i8> poison, i8 %v5, i32 0
  %v100 = fcmp ogt bfloat %v96, 0xRBF80
  %v101 = fcmp olt bfloat %v96, 0xR4380
  %v102 = and i1 %v100, %v101
  %v103 = fptoui bfloat %v96 to i8
  %v104 = select i1 %v102, i8 %v103, i8 1
  %v105 = insertelement <2 x i8> %v99, i8 %v104, i32 1
  %v106 = select <2 x i1> %v98, <2 x i8> %v105, <2 x i8> %v75
  %v107 = getelementptr inbounds nuw i8, ptr %memory, i64 26
  %v108 = getelementptr inbounds i8, ptr %memory, i64 58
  call void @llvm.memmove.p0.p0.i32(ptr align 2 %v107, ptr align 2 %v108, i32 2, i1 false) ; effect
  %v109 = extractelement <2 x i8> %v106, i32 0
  %v110 = uitofp i8 %v109 to float
  %v111 = call float @llvm.trunc.f32(float %v110)
  %v112 = sext i29 3968 to i32
  store i32 %v112, ptr %memory, align 64 ; effect
  %v113 = getelementptr inbounds nuw i8, ptr %memory, i64 12
  %v114 = load i8, ptr %v113, align 4
  %v115 = icmp uge i8 %v70, %v114
  %v116 = insertvalue { <2 x i8>, i29 } poison, <2 x i8> splat (i8 -119), 0
  %v117 = insertvalue { <2 x i8>, i29 } %v116, i29 %v87, 1
  %v118 = insertvalue { <2 x i8>, i29 } poison, <2 x i8> %v14, 0
  %v119 = insertvalue { <2 x i8>, i29 } %v118, i29 87307667, 1
  %v120 = select i1 %v115, { <2 x i8>, i29 } %v117, { <2 x i8>, i29 } %v119
  %v121 = extractvalue { <2 x i8>, i29 } %v120, 0
  %v122 = extractvalue { <2 x i8>, i29 } %v120, 1
  %v123 = getelementptr i8, ptr %results, i64 0
  store <2 x i8> %v15, ptr %v123, align 2 ; result
  %v124 = fcmp uno float %v40, %v40
  %v125 = bitcast float %v40 to i32
  %v126 = select i1 %v124, i32 -1, i32 %v125
  %v127 = getelementptr i8, ptr %results, i64 4
  store i32 %v126, ptr %v127, align 4 ; result
  %v128 = getelementptr i8, ptr %results, i64 8
  store i8 %v47, ptr %v128, align 1 ; result
  %v129 = zext i29 %v73 to i32
  %v130 = getelementptr i8, ptr %results, i64 12
  store i32 %v129, ptr %v130, align 4 ; result
  %v131 = getelementptr i8, ptr %results, i64 16
  store i8 %v93, ptr %v131, align 1 ; result
  %v132 = fcmp uno float %v111, %v111
  %v133 = select i1 %v132, float 0xC053400000000000, float %v111
  %v134 = getelementptr i8, ptr %results, i64 20
  store float %v133, ptr %v134, align 4 ; result
  %v135 = getelementptr i8, ptr %results, i64 24
  store <2 x i8> %v121, ptr %v135, align 2 ; result
  %v136 = zext i29 %v122 to i32
  %v137 = getelementptr i8, ptr %results, i64 28
  store i32 %v136, ptr %v137, align 4 ; result
  ret void
}

declare <2 x bfloat> @llvm.floor.v2bf16(<2 x bfloat>)
declare <2 x bfloat> @llvm.trunc.v2bf16(<2 x bfloat>)
declare <2 x i8> @llvm.smin.v2i8(<2 x i8>, <2 x i8>)
declare <2 x i8> @llvm.usub.sat.v2i8(<2 x i8>, <2 x i8>)
declare bfloat @llvm.copysign.bf16(bfloat, bfloat)
declare bfloat @llvm.maxnum.bf16(bfloat, bfloat)
declare float @llvm.ceil.f32(float)
declare float @llvm.trunc.f32(float)
declare i29 @llvm.fshl.i29(i29, i29, i29)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)
declare { i29, i1 } @llvm.ssub.with.overflow.i29(i29, i29)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
