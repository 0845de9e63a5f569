; Random kernel 405, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer 00ff00ffcb747899ffff0700bbc87cf7 fd3299033907bb57423a51dbe31919bc ffffffffffffdfbfb8d7eda35e3e3640 ffffff3e80eecc41003cd7c4173fffbe f8e18e92c03e27304b7371e177fa9ed9 d79377c838e3f2870000000000000000 ffffffffffffdfbf2216570f56b60040 b6b9a8be0000803f003800fcbb3f2040 7e86ecf0de1b00000100000000000080 fffffeffffffffff00ff0000ff0000ff 9e642eeffd38f33f627e7dc2a2565840 ffffff3ec6b37140008000427f7f83c2 b423a5246af302140100000001000000 000000001b1315680200688fb7a4fdff 0000000000e06f4000000000000000c0 140d713f95db4c420041293fff3e003f
; arg: buffer 49859e729f0a9ca675054e359a1bd2d4 ffa30195e5ff03818d440b5e01000000 741269495040bf3f00000000000008c0 000020405d56df41ff373a2e60c20047 00000000d7799796309ad9f40f00ff7f 0180ff0100030ecc7c9cd069e0d09269 43258a57f8b901400000000000001000 43f6944009a8ac3dff37007cff3e3b41 e36bf8ffffff0900e50000000000ff00 ffef0000ff7f000000010fff0bed0177 0000000000000080ffffffffffffffff 36f45e3f6371e93f00b8d22effbeff7f fc15f48203000000ff2d0121060fa10d a8bc3c74fffeffff0000000000000080 0000000000000000ffffffffffffdf3f 962b7340a8b208400000643cecbe1bc2
; arg: zeros 384
; expect 2: ffffff3e00008e4600ff00ffcb740000 0047000000000000004601ffcb740000 ffff0700000000000000000000000080 09000000000000000700000000000001 00000000000000000000000000000000 00000000000000000000000000000000 b6b9a8be00768246f8e18e92c03e0300 3b4100000000000033238f92c03e0300 4b7371e1000000000000000000000080 09000000000000000700000000000000 00000000000000000000000000000000 00000000000000000000000000000000 ffffff3e00feff467e86ecf0de1b0000 ff7f0000000000007d06edf0de1b0000 0100000000000000000000000000f03f 09000000000000000700000000000001 00000000000000000000000000000000 00000000000000000000000000000000 140d713f009477c6b423a5246af30200 1bc2ffffffff0300cfe5a4246af30200 01000000000000000000000000e06f40 09000000000000000700000000000001 00000000000000000000000000000000 00000000000000000000000000000000
; expect 1: 49859e729f0a9ca675054e359a1bd2d4 ffa30195e5ff03818d440b5e01000000 74126949ffffff3efd320000000008c0 000020405d56df41ff373a2e60c20047 00000000d7799796309ad9f40f00ff7f 0180ff0100030ecc7c9cd069e0d09269 43258a57b6b9a8bed793000000001000 43f6944009a8ac3dff37007cff3e3b41 e36bf8ffffff0900e50000000000ff00 ffef0000ff7f000000010fff0bed0177 00000000ffffff3effffffffffffffff 36f45e3f6371e93f00b8d22effbeff7f fc15f48203000000ff2d0121060fa10d a8bc3c74fffeffff0000000000000080 00000000140d713f0000ffffffffdf3f 962b7340a8b208400000643cecbe1bc2

target triple = "nvptx64-nvidia-cuda"

@tile = internal addrspace(3) global [4 x [64 x i8]] undef, align 64

define ptx_kernel void @test(ptr noalias readonly %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [96 x i8], ptr %output, i32 %thread
  %v1 = getelementptr [4 x [64 x i8]], ptr addrspace(3) @tile, i32 0, i32 %thread
  call void @llvm.memcpy.p3.p0.i64(ptr addrspace(3) align 64 %v1, ptr align 64 %inputs, i64 64, i1 false)
  %v2 = alloca [4 x i32], align 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %v2, ptr align 64 %inputs, i64 16, i1 false)
  %v3 = getelementptr inbounds i8, ptr %inputs, i64 48
  %v4 = load float, ptr %v3, align 16
  %v5 = getelementptr inbounds i8, ptr %memory, i64 36
  %v6 = fcmp uno float %v4, %v4
  %v7 = select i1 %v6, float 0xC053400000000000, float %v4
  store float %v7, ptr %v5, align 4 ; effect
  %v8 = fcmp ogt float %v4, 0xBFF0000000000000
  %v9 = fcmp olt float %v4, 0x4010000000000000
  %v10 = and i1 %v8, %v9
  %v11 = fptoui float %v4 to i2
  %v12 = select i1 %v10, i2 %v11, i2 1
  %v13 = trunc i2 %v12 to i1
  %v14 = insertvalue { float } poison, float %v4, 0
  %v15 = insertvalue { float } poison, float %v4, 0
  %v16 = select i1 %v13, { float } %v14, { float } %v15
  %v17 = extractvalue { float } %v16, 0
  %v18 = getelementptr i8, ptr %inputs, i64 16
  %v19 = load i56, ptr %v18, align 16
  %v20 = trunc i56 %v19 to i50
  %v21 = uitofp i50 %v20 to float
  %v22 = fcmp une float %v21, %v17
  %v23 = select i1 %v22, float %v17, float %v4
  %v24 = getelementptr i8, ptr %inputs, i64 8
  %v25 = load i56, ptr %v24, align 8
  %v26 = trunc i56 %v25 to i50
  %v27 = getelementptr inbounds nuw i8, ptr addrspace(3) %v1, i64 40
  %v28 = zext i50 %v26 to i56
  store i56 %v28, ptr addrspace(3) %v27, align 8 ; effect
  %v29 = getelementptr inbounds nuw i8, ptr %memory, i64 62
  %v30 = load i16, ptr %v29, align 2
  %v31 = sext i16 %v30 to i50
  %v32 = sitofp i50 %v31 to float
  %v33 = getelementptr inbounds i8, ptr %inputs, i64 58
  %v34 = load half, ptr %v33, align 2
  %v35 = fcmp ord half %v34, %v34
  %v36 = select i1 %v35, i1 %v13, i1 %v13
  %v37 = zext i1 %v36 to i50
  %v38 = load i56, ptr %inputs, align 64
  %v39 = trunc i56 %v38 to i50
  %v40 = add i50 %v37, %v39
  %v41 = add i50 %v31, %v40
  %v42 = getelementptr inbounds i8, ptr addrspace(3) %v1, i64 40
  %v43 = load float, ptr addrspace(3) %v42, align 8
  %v44 = fcmp uno float %v43, %v43
  %v45 = bitcast float %v43 to i32
  %v46 = select i1 %v44, i32 -1, i32 %v45
  %v47 = zext i32 %v46 to i50
  %v48 = trunc i50 %v47 to i32
  %v49 = bitcast i32 %v48 to float
  %v50 = getelementptr inbounds i8, ptr %inputs, i64 32
  %v51 = load double, ptr %v50, align 32
  %v52 = call double @llvm.rint.f64(double %v51)
  %v53 = getelementptr inbounds i8, ptr %inputs, i64 56
  %v54 = load half, ptr %v53, align 8
  %v55 = fcmp one half %v54, 0xHCBF4
  %v56 = sitofp i50 %v37 to half
  %v57 = insertelement <3 x half> poison, half %v56, i32 0
  %v58 = insertelement <3 x half> %v57, half 0xHB800, i32 1
  %v59 = insertelement <3 x half> %v58, half 0xHB400, i32 2
  %v60 = select i1 %v55, <3 x half> %v59, <3 x half> <half 0xH2FC7, half 0xH4896, half 0xH4455>
  %v61 = load float, ptr %memory, align 64
  %v62 = call half @llvm.vector.reduce.fadd.v3f16(half 0xH4940, <3 x half> %v60)
  %v63 = icmp slt i1 %v13, -1
  %v64 = fcmp ogt half %v62, 0xHBC00
  %v65 = fcmp olt half %v62, 0xH7C00
  %v66 = and i1 %v64, %v65
  %v67 = fptoui half %v62 to i50
  %v68 = select i1 %v66, i50 %v67, i50 1
  %v69 = select i1 %v63, i50 2147483648, i50 %v68
  %v70 = fcmp une float %v61, %v17
  %v71 = insertvalue [1 x i50] poison, i50 7, 0
  %v72 = insertvalue [1 x i50] poison, i50 281474959933695, 0
  %v73 = select i1 %v70, [1 x i50] %v71, [1 x i50] %v72
  %v74 = extractvalue [1 x i50] %v73, 0
  %v75 = getelementptr i8, ptr %inputs, i64 4
  %v76 = load <2 x i8>, ptr %v75, align 4
  %v77 = trunc <2 x i8> %v76 to <2 x i1>
  %v78 = call i1 @llvm.vector.reduce.umax.v2i1(<2 x i1> %v77)
  %v79 = call <3 x i50> @llvm.fptoui.sat.v3i50.v3f16(<3 x half> %v60)
  %v80 = getelementptr inbounds nuw i8, ptr %memory, i64 40
  %v81 = getelementptr i8, ptr %inputs, i64 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %v80, ptr align 16 %v81, i64 2, i1 false) ; effect
  %v82 = fcmp uno float %v23, %v23
  %v83 = select i1 %v82, float 0xC053400000000000, float %v23
  %v84 = getelementptr i8, ptr %results, i64 0
  store float %v83, ptr %v84, align 4 ; result
  %v85 = fcmp uno float %v32, %v32
  %v86 = select i1 %v85, float 0xC053400000000000, float %v32
  %v87 = getelementptr i8, ptr %results, i64 4
  store float %v86, ptr %v87, align 4 ; result
  %v88 = zext i50 %v39 to i56
  %v89 = getelementptr i8, ptr %results, i64 8
  store i56 %v88, ptr %v89, align 8 ; result
  %v90 = zext i50 %v31 to i56
  %v91 = getelementptr i8, ptr %results, i64 16
  store i56 %v90, ptr %v91, align 8 ; result
  %v92 = zext i50 %v41 to i56
  %v93 = getelementptr i8, ptr %results, i64 24
  store i56 %v92, ptr %v93, align 8 ; result
  %v94 = fcmp uno float %v49, %v49
  %v95 = bitcast float %v49 to i32
  %v96 = select i1 %v94, i32 -1, i32 %v95
  %v97 = getelementptr i8, ptr %results, i64 32
  store i32 %v96, ptr %v97, align 4 ; result
  %v98 = fcmp uno double %v52, %v52
  %v99 = select i1 %v98, double 0xC053400000000000, double %v52
  %v100 = getelementptr i8, ptr %results, i64 40
  store double %v99, ptr %v100, align 8 ; result
  %v101 = sext i50 %v69 to i56
  %v102 = getelementptr i8, ptr %results, i64 48
  store i56 %v101, ptr %v102, align 8 ; result
  %v103 = sext i50 %v74 to i56
  %v104 = getelementptr i8, ptr %results, i64 56
  store i56 %v103, ptr %v104, align 8 ; result
  %v105 = zext i1 %v78 to i8
  %v106 = getelementptr i8, ptr %results, i64 63
  store i8 %v105, ptr %v106, align 1 ; result
  %v107 = zext <3 x i50> %v79 to <3 x i64>
  %v108 = getelementptr i8, ptr %results, i64 64
  store <3 x i64> %v107, ptr %v108, align 16 ; result
  ret void
}

declare <3 x i50> @llvm.fptoui.sat.v3i50.v3f16(<3 x half>)
declare double @llvm.rint.f64(double)
declare half @llvm.vector.reduce.fadd.v3f16(half, <3 x half>)
declare i1 @llvm.vector.reduce.umax.v2i1(<2 x i1>)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memcpy.p3.p0.i64(ptr addrspace(3), ptr, i64, i1)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
