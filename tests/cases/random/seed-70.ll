; Random kernel 70, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_80
; flags: -mattr=+ptx83
; arg: buffer 4b140d000180ffff0100000000000080 ff7fffffffff00006b210080c133b72e 2a37af2944c32840000000000000f0bf 30bc03410000803e1e38ffb700400000 0000000000000000dfff000000806cba ffffff7fa9d1cdf11c00000001000000 01000000000000000000000000000000 d072ab4100004040d152bf580e437f7f fdffffffffffffff000001000000ff00 0000000001002000ffffff0001000000 fc495e10b03d4a400000000000000840 982a7abfffffff7f38c0ff37ffbe803f 0b000000000000000100000001000000 80ff6ddd5cff00fc018101014c810180 fd60e330a3fcf1bfffffffffffffdfbf 7dcd6f4300007f43a9b92950fbc2ff3e
; arg: buffer e61300000000000001000000ffff0000 0100ff00ffff0080473c49f4d001f74c a01ecc9f2fa903400a466b2a477d1ac0 902cc8c150d4924100410038ff3effbe fffffeffffffffff0000d9c301000120 01f8ffff00ff0000ff810a7964800000 e8a9fa41bb4c1f40000000000000e0c0 ed1717c10000003f003cf85bc2c1003f 704e4608d59fc97b006f7b10281f15d3 0000000000e0ffffff00ffffff00ff00 ffffffffffffdf3fffffffffffffdf3f 3922394004aacbc0007cffb766c157c2 010000ff05000000000006001a470300 1934a63e9bc2c531a0e8243000000010 e7880af15d29404050c4f126a0ce4340 0000c03f01000080e2d45a3320c0c8bf
; arg: zeros 256
; expect 2: 00400000000000400000000000000000 00ffff000000000095deff2f55ce4869 732100d0aa31b7961000000000000000 10000000000000000000000000000000 3d41000000000e430000000000000000 f1a9d1cd000000009c03e43fe7bf228c f2fc1bc01840dd731100000000000000 11000000000000000000000000000000 ffbe0000000000800000000000000000 00010020000000000000010000effd00 0000ffffff1002ff1100000000000000 11000000000000000000000000000000 fbc200000000fac20000000000000000 fc5cff0000000000ff7efe0ec3150d4f 0125e8973feaf2b01000000000000000 10000000000000000000000000000000
; expect 1: e61300000000000001000000ffff0000 0100ff00ffff0080473c49f4d001f74c a01ecc9f2fa903400a466b2a477d1ac0 902cc8c150d4924100410038ff3effbe fffffeffffffffff0000d9c301000120 01f8ffff00ff0000ff810a7964800000 e8a9fa41bb4c1f40000000000000e0c0 ed1717c10000003f003cf85bc2c1003f 704e4608d59fc97b006f7b10281f15d3 0000000000e0ffffff00ffffff00ff00 ffffffffffffdf3fffffffffffffdf3f 3922394004aacbc0007cffb766c157c2 010000ff05000000000006001a470300 1934a63e9bc2c531a0e8243000000010 e7880af15d29404050c4f126a0ce4340 0000c03f01000080e2d45a3320c0c8bf

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %results = getelementptr [64 x i8], ptr %output, i32 %thread
  %v1 = alloca [2 x i32], align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %v1, ptr align 64 %inputs, i64 8, i1 false)
  %v2 = getelementptr inbounds i8, ptr %inputs, i64 60
  %v3 = load bfloat, ptr %v2, align 4
  %v4 = call bfloat @llvm.minimumnum.bf16(bfloat %v3, bfloat 0xR413D)
  %v5 = fpext bfloat %v3 to float
  %v6 = call float @llvm.trunc.f32(float %v5)
  %v7 = fcmp uno float %v6, %v6
  %v8 = bitcast float %v6 to i32
  %v9 = select i1 %v7, i32 -1, i32 %v8
  %v10 = trunc i32 %v9 to i8
  %v11 = or i8 %v10, %v10
  %v12 = fcmp uno float %v6, %v6
  %v13 = bitcast float %v6 to i32
  %v14 = select i1 %v12, i32 -1, i32 %v13
  %v15 = sext i32 %v14 to i64
  %v16 = sext i8 %v10 to i32
  %v17 = trunc i64 %v15 to i32
  %v18 = sub i32 %v16, %v17
  store i64 40167, ptr %v1, align 8 ; effect
  %v19 = getelementptr inbounds nuw i8, ptr %v1, i64 4
  %v20 = load float, ptr %v19, align 4
  %v21 = fcmp uno float %v20, %v20
  %v22 = select i1 %v21, float 0x7FF8000000000000, float %v20
  %v23 = fcmp uno float %v6, %v6
  %v24 = select i1 %v23, float 0x7FF8000000000000, float %v6
  %v25 = call float @llvm.maxnum.f32(float %v22, float %v24)
  %v26 = fadd float %v25, 0x0000000000000000
  %v27 = getelementptr inbounds nuw i8, ptr %inputs, i64 20
  %v28 = load <4 x i8>, ptr %v27, align 4
  %v29 = shufflevector <4 x i8> %v28, <4 x i8> %v28, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  %v30 = getelementptr inbounds i8, ptr %inputs, i64 24
  %v31 = load i64, ptr %v30, align 1
  %v32 = mul i64 %v31, 268435455
  %v33 = mul i32 %v18, %v18
  %v34 = call i64 @llvm.fptosi.sat.i64.f32(float %v26)
  store i64 %v34, ptr %v1, align 8 ; effect
  %v35 = load i8, ptr %v1, align 8
  %v36 = getelementptr i8, ptr %inputs, i64 8
  %v37 = load i64, ptr %v36, align 8
  %v38 = mul i64 %v37, %v32
  %v39 = sext i8 %v35 to i32
  %v40 = getelementptr inbounds nuw i8, ptr %v1, i64 4
  store volatile i32 %v39, ptr %v40, align 4 ; effect
  %v41 = trunc i64 %v38 to i16
  %v42 = and i16 %v41, 3
  %v43 = mul i16 %v42, 12
  %v44 = zext i16 %v43 to i64
  %v45 = getelementptr inbounds i8, ptr %inputs, i64 %v44
  %v46 = add i16 %v42, -1
  %v47 = sext i16 %v46 to i64
  %v48 = getelementptr i8, ptr %v45, i64 4
  %v49 = getelementptr [4 x i8], ptr %v48, i64 %v47
  %v50 = and i64 %v37, 1
  %v51 = mul nuw nsw i64 %v50, 4
  %v52 = getelementptr inbounds i8, ptr %v49, i64 %v51
  %v53 = getelementptr inbounds [4 x i8], ptr %v52, i64 %v50
  %v54 = load float, ptr %v53, align 4
  %v55 = call float @llvm.maximumnum.f32(float %v5, float %v54)
  %v56 = getelementptr inbounds nuw i8, ptr %inputs, i64 48
  %v57 = load float, ptr %v56, align 2
  %v58 = call float @llvm.maximum.f32(float %v57, float %v55)
  %v59 = call i64 @llvm.fptoui.sat.i64.f32(float %v58)
  br label %loop60
loop60:
  %v62 = phi i16 [ 0, %entry ], [ %v67, %loop60 ]
  %v63 = phi i64 [ %v59, %entry ], [ %v66, %loop60 ]
  %v64 = phi i64 [ %v59, %entry ], [ %v65, %loop60 ]
  %v65 = phi i64 [ %v38, %entry ], [ %v63, %loop60 ]
  %v66 = sub i64 %v64, %v65
  %v67 = add nsw i16 %v62, 1
  %v68 = icmp ne i16 %v62, 3
  br i1 %v68, label %loop60, label %exit61
exit61:
  %v69 = bitcast i64 %v63 to double
  %v70 = call double @llvm.maximumnum.f64(double %v69, double 0xBFF8000000000000)
  %v71 = fcmp ogt double %v70, 0xC3E0000000000000
  %v72 = fcmp olt double %v70, 0x43E0000000000000
  %v73 = and i1 %v71, %v72
  %v74 = fptosi double %v70 to i64
  %v75 = select i1 %v73, i64 %v74, i64 1
  %v76 = insertelement <2 x i64> poison, i64 %v75, i32 0
  %v77 = shufflevector <2 x i64> %v76, <2 x i64> poison, <2 x i32> zeroinitializer
  %v78 = xor <2 x i64> %v77, splat (i64 17)
  %v79 = shufflevector <2 x i64> %v78, <2 x i64> %v78, <2 x i32> <i32 0, i32 3>
  %v80 = fcmp uno bfloat %v4, %v4
  %v81 = bitcast bfloat %v4 to i16
  %v82 = select i1 %v80, i16 -1, i16 %v81
  %v83 = getelementptr i8, ptr %results, i64 0
  store i16 %v82, ptr %v83, align 2 ; result
  %v84 = fcmp uno float %v6, %v6
  %v85 = select i1 %v84, float 0xC053400000000000, float %v6
  %v86 = getelementptr i8, ptr %results, i64 4
  store float %v85, ptr %v86, align 4 ; result
  %v87 = getelementptr i8, ptr %results, i64 8
  store i8 %v11, ptr %v87, align 1 ; result
  %v88 = fcmp uno float %v20, %v20
  %v89 = bitcast float %v20 to i32
  %v90 = select i1 %v88, i32 -1, i32 %v89
  %v91 = getelementptr i8, ptr %results, i64 12
  store i32 %v90, ptr %v91, align 4 ; result
  %v92 = getelementptr i8, ptr %results, i64 16
  store <4 x i8> %v29, ptr %v92, align 4 ; result
  %v93 = getelementptr i8, ptr %results, i64 20
  store i32 %v33, ptr %v93, align 4 ; result
  %v94 = getelementptr i8, ptr %results, i64 24
  store i64 %v63, ptr %v94, align 8 ; result
  %v95 = getelementptr i8, ptr %results, i64 32
  store i64 %v64, ptr %v95, align 8 ; result
  %v96 = getelementptr i8, ptr %results, i64 40
  store <2 x i64> %v79, ptr %v96, align 8 ; result
  ret void
}

declare bfloat @llvm.minimumnum.bf16(bfloat, bfloat)
declare double @llvm.maximumnum.f64(double, double)
declare float @llvm.maximum.f32(float, float)
declare float @llvm.maximumnum.f32(float, float)
declare float @llvm.maxnum.f32(float, float)
declare float @llvm.trunc.f32(float)
declare i64 @llvm.fptosi.sat.i64.f32(float)
declare i64 @llvm.fptoui.sat.i64.f32(float)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
