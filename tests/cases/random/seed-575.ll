; Random kernel 575, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_100
; flags: -mattr=+ptx88
; arg: buffer 43b90ebcbd91ddf70000008025a8c307 010000000000000016ef018000000000 6747a38a51d32140000000000000e041 000000bf032f3540bb4032544bc27f7f ff000d000180aa320200000001000080 ffff0f0074db0100ff000000ffffffff a8c4b1824044ccbfffffffffffffdfbf 6902504100000040802c0180d142f342 ffffffffffffff7fda7917fa0080ff1f 018000ff067e3afe0100000000000080 0000000000000840ffffffffffffdf3f 00000000000040c0007c9056ff3e0000 0100000000000080ff01000cff50fffd 0c9c7ffd0511ffff008060fb0100ff7f 000000000000e040ffffffffffffdf3f ffffff3e000000cf0000093a004766c1
; arg: buffer dd7f0987e30100fff1efff01fd08cd96 42cb97f90000000242be4bca175b0afe ffffffffffffdfbf7bbbcf22a81202c0 0000000064f1bb3d104f18bd0000e83e 00ff018034bae9b600200000ffffff7f 3eaf0000ffff80003367d0a400ffffff c978e90c0d563f40ffffffffffffdf3f ffffff3e000000000038007c7f43ffbe 221c7b72f23e6c7cffffffffffffff7f 1000000000000000fffdbf9a0000e81f ef65d3faf6bcc6bf088de79443e62cc0 f98962430000803f0000b63b803f7f00 76528508ff0000ff0000000000ffffff 018092c0050085ba99ff8000957b0000 4b1c3cff496362c0000000000000e0bf a25779c1cebbe3be1131f85b8b416a43
; arg: zeros 256
; expect 2: 0000000000000000000000000057cec0 ffffffffff7fff7f000000008057cec0 010000000000000016ef018000000000 00000000000000000000000000000000 0000000000000000000000000057ce40 ffffffffff7fff7f0000008009467a41 ffff0f0074db0100ff000000ffffff0f 00000000000000000000000000000000 0000000000000000000000000057ce40 ffffffffff7fff7f00000000f38e65c1 018000ff067e3a0e0100000000000000 00000000000000000000000000000000 0100000000000000000000000057ce40 ffffffffff7fff7f000000002a3d6dc1 0c9c7ffd0511ff0f008060fb0100ff0f 00000000000000000000000000000000
; expect 1: dd7f0987e30100fff1efff01fd08cd96 42cb97f90000000242be4bca175b0afe ffffffffffffdfbf7bbbcf22a81202c0 0000000064f1bb3d104f18bd0000e83e 00ff018034bae9b600200000ffffff7f 3eaf0000ffff80003367d0a400ffffff c978e90c0d563f40ffffffffffffdf3f ffffff3e000000000038007c7f43ffbe 221c7b72f23e6c7cffffffffffffff7f 1000000000000000fffdbf9a0000e81f ef65d3faf6bcc6bf088de79443e62cc0 f98962430000803f0000b63b803f7f00 76528508ff0000ff0000000000ffffff 018092c0050085ba99ff8000957b0000 4b1c3cff496362c0000000000000e0bf a25779c1cebbe3be1131f85b8b416a43

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %results = getelementptr [64 x i8], ptr %output, i32 %thread
  %v1 = alloca i16
  store i16 255, ptr %v1
  %v2 = getelementptr inbounds i8, ptr %inputs, i64 32
  %v3 = load <2 x double>, ptr %v2, align 32
  %v4 = fadd <2 x double> splat (double 0x406F43BDD94E5858), %v3
  %v5 = extractelement <2 x double> %v3, i32 1
  %v6 = fcmp ogt double %v5, 0xC1E0000000000000
  %v7 = fcmp olt double %v5, 0x41E0000000000000
  %v8 = and i1 %v6, %v7
  %v9 = fptosi double %v5 to i32
  %v10 = select i1 %v8, i32 %v9, i32 1
  %v11 = and i32 %v10, 3
  br label %loop12
loop12:
  %v14 = phi i32 [ 0, %entry ], [ %v35, %loop12 ]
  %v15 = phi i16 [ 15534, %entry ], [ %v34, %loop12 ]
  %v16 = phi i16 [ 0, %entry ], [ %v15, %loop12 ]
  %v17 = zext i16 %v16 to i60
  %v18 = icmp sle i60 %v17, %v17
  %v19 = icmp sge i16 %v15, -512
  %v20 = xor i1 %v18, %v19
  %v21 = getelementptr inbounds nuw i8, ptr %inputs, i64 12
  %v22 = load i32, ptr %v21, align 4
  %v23 = and i32 %v22, 1
  %v24 = extractelement <2 x double> %v4, i32 %v23
  %v25 = fcmp ogt double %v24, 0xBFF0000000000000
  %v26 = fcmp olt double %v24, 0x4190000000000000
  %v27 = and i1 %v25, %v26
  %v28 = fptoui double %v24 to i26
  %v29 = select i1 %v27, i26 %v28, i26 1
  %v30 = select i1 %v20, i26 %v29, i26 -28047255
  %v31 = getelementptr i8, ptr %inputs, i64 8
  %v32 = load <1 x i64>, ptr %v31, align 8
  %v33 = and <1 x i64> %v32, <i64 1>
  %v34 = sub i16 %v16, %v15
  %v35 = add i32 %v14, 1
  %v36 = icmp sle i32 %v35, %v11
  br i1 %v36, label %loop12, label %exit13
exit13:
  %v37 = getelementptr inbounds i8, ptr %inputs, i64 16
  %v38 = load <2 x i64>, ptr %v37, align 16
  %v39 = trunc <2 x i64> %v38 to <2 x i60>
  %v40 = trunc <2 x i60> %v39 to <2 x i26>
  %v41 = getelementptr inbounds i8, ptr %inputs, i64 6
  %v42 = load <1 x i16>, ptr %v41, align 2
  %v43 = and <1 x i16> %v42, splat (i16 8192)
  %v44 = icmp ne <1 x i16> %v43, splat (i16 0)
  %v45 = shufflevector <2 x i26> %v40, <2 x i26> poison, <1 x i32> <i32 0>
  %v46 = sitofp <1 x i26> %v45 to <1 x double>
  %v47 = sitofp i16 %v15 to double
  %v48 = insertelement <1 x double> poison, double %v47, i32 0
  %v49 = select <1 x i1> %v44, <1 x double> %v46, <1 x double> %v48
  %v50 = extractelement <2 x i26> %v40, i32 1
  %v51 = trunc i26 %v50 to i16
  %v52 = icmp uge i16 %v51, %v15
  %v53 = select i1 %v52, i16 %v15, i16 %v51
  %v54 = sext i16 %v53 to i26
  %v55 = mul i26 %v54, %v30
  %v56 = sitofp i26 %v55 to double
  %v57 = insertelement <1 x double> poison, double %v56, i32 0
  %v58 = fcmp ogt <1 x double> %v57, splat (double 0xBFF0000000000000)
  %v59 = fcmp olt <1 x double> %v57, splat (double 0x4010000000000000)
  %v60 = and <1 x i1> %v58, %v59
  %v61 = fptoui <1 x double> %v57 to <1 x i2>
  %v62 = select <1 x i1> %v60, <1 x i2> %v61, <1 x i2> splat (i2 1)
  %v63 = trunc <1 x i2> %v62 to <1 x i1>
  %v64 = extractelement <1 x i1> %v63, i64 0
  %v65 = sext i1 %v64 to i26
  %v66 = or i26 %v65, %v29
  %v67 = shufflevector <1 x double> %v49, <1 x double> poison, <2 x i32> <i32 0, i32 0>
  %v68 = fcmp uno <2 x double> %v67, %v67
  %v69 = bitcast <2 x double> %v67 to <2 x i64>
  %v70 = select <2 x i1> %v68, <2 x i64> splat (i64 -1), <2 x i64> %v69
  %v71 = trunc <2 x i64> %v70 to <2 x i16>
  %v72 = shufflevector <2 x i16> %v71, <2 x i16> splat (i16 32767), <2 x i32> <i32 2, i32 2>
  %v73 = fsub <1 x double> %v57, %v49
  %v74 = icmp ult <2 x i60> %v39, splat (i60 -3)
  %v75 = select <2 x i1> %v74, <2 x i60> %v39, <2 x i60> %v39
  %v76 = freeze <2 x i60> %v75
  %v77 = getelementptr i8, ptr %results, i64 0
  store <1 x i64> %v33, ptr %v77, align 8 ; result
  %v78 = fcmp uno <1 x double> %v48, %v48
  %v79 = select <1 x i1> %v78, <1 x double> splat (double 0xC053400000000000), <1 x double> %v48
  %v80 = getelementptr i8, ptr %results, i64 8
  store <1 x double> %v79, ptr %v80, align 8 ; result
  %v81 = sext i26 %v66 to i32
  %v82 = getelementptr i8, ptr %results, i64 16
  store i32 %v81, ptr %v82, align 4 ; result
  %v83 = getelementptr i8, ptr %results, i64 20
  store <2 x i16> %v72, ptr %v83, align 4 ; result
  %v84 = fcmp uno <1 x double> %v73, %v73
  %v85 = select <1 x i1> %v84, <1 x double> splat (double 0xC053400000000000), <1 x double> %v73
  %v86 = getelementptr i8, ptr %results, i64 24
  store <1 x double> %v85, ptr %v86, align 8 ; result
  %v87 = zext <2 x i60> %v76 to <2 x i64>
  %v88 = getelementptr i8, ptr %results, i64 32
  store <2 x i64> %v87, ptr %v88, align 16 ; result
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
