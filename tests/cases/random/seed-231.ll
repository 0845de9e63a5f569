; Random kernel 231, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_80
; flags: -mattr=+ptx83
; arg: buffer 12efd916000000000300000000ff00ff 01000000000000003c01ff00bc41fff4 0000000000000000236d3d54acf9ebbf 0000803e00007fc3c631d3d28000b13d ffff0000000000000100000000000000 01c0ffff00ff00ff0100000000000080 ffffffffffffdfbf0100000000000000 559bf3bf00000000cdc900bc807f00bf 5e32a30b8fff29190700000000000000 00ffff0000ffff0000dff4ff80f8ba01 0000000000000000ffffffffffffdf3f ffffff3e00000000c5c7d6d3ffbeffbe 0000000000000000ffffffff81ffffff 0000ff0000ff00ffffffff7fffffff7f 1abfbb95f8330cc0000000000000f07f be630bc1c79e03c3ffb7ff37c23e6b40
; arg: buffer 39102e1100ffffffffffffff00000000 00000000000000000100000000000080 d659f42ec88c58407a4855486d2439c0 46e6873f67a9acbfd3b30040e13dff3e 7ffd1bff13fbb661feff7611ff000000 0b0002ff01ff03d47f110110ff5c5615 000000000000e0c0000000000000e0bf e4110d3fe648203f00bec647ffbee6bd 0001000000000000ffffffffffffff7f 050010009759ac2edf16d2007f00b903 0000000000001000000000000000d0bf b4852843ffffffbe813500b8000043c2 00000000000000f0ffffffff0ccde644 14860cf4df35520998ffe9f9ee797102 00000000000004c0ffffffffffffdf3f 00007f4300000040dbdb3545a5401043
; arg: zeros 384
; expect 2: 12efd916000000000000000000000000 48bc675b46e6873f0300000000000000 03000000000000003f0000003f000000 000100000c00000012efd91600000000 0000803f00007fc33f00000000000000 ea1506a5697800000000000000000000 ffff0000000000000000000000000000 fcff03000b0002ff0100000000000000 01000000000000000500000005000000 010001000400ffffffff000000000000 ff007fdbfd007f1c0500000000000000 56550000697800000000000000000000 5e32a30b0f0000000000000000000000 78c98c2e000000000700000000000000 07000000000000000200000002000000 0001000000f7ff085e32a30b8f000000 00ff7f5bfefe7f9c0200000000000000 2ba8ca10697800000000000000000000 00000000000000000000000000000000 0000000014860cf4ffff000000000000 ffffffff010000000500000005000000 010100000000f8070000000000000000 00017fdbc79e03c30000000000000000 aaaaabaa697800000000000000000000
; expect 1: 39102e1100ffffffffffffff00000000 00000000000000000100000000000080 d659f42ec88c58407a4855486d2439c0 46e6873f67a9acbfd3b30040e13dff3e 7ffd1bff13fbb661feff7611ff000000 0b0002ff01ff03d47f110110ff5c5615 000000000000e0c0000000000000e0bf e4110d3fe648203f00bec647ffbee6bd 0001000000000000ffffffffffffff7f 050010009759ac2edf16d2007f00b903 0000000000001000000000000000d0bf b4852843ffffffbe813500b8000043c2 00000000000000f0ffffffff0ccde644 14860cf4df35520998ffe9f9ee797102 00000000000004c0ffffffffffffdf3f 00007f4300000040dbdb3545a5401043

target triple = "nvptx64-nvidia-cuda"

@tile = internal addrspace(3) global [4 x [64 x i8]] undef, align 64

define i128 @function104(ptr %inputs, ptr %results) noinline {
entry:
  %v105 = alloca [1 x i36]
  %v106 = getelementptr inbounds i8, ptr %inputs, i64 8
  %v107 = load i40, ptr %v106, align 8
  %v108 = trunc i40 %v107 to i36
  %v109 = insertvalue [1 x i36] poison, i36 %v108, 0
  store [1 x i36] %v109, ptr %v105
  %v110 = getelementptr inbounds i8, ptr %inputs, i64 16
  %v111 = load i128, ptr %v110, align 16
  %v112 = sext i36 %v108 to i40
  %v113 = getelementptr i8, ptr %results, i64 32
  store i40 %v112, ptr %v113, align 8 ; result
  ret i128 %v111
}

define ptx_kernel void @test(ptr %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [96 x i8], ptr %output, i32 %thread
  %v1 = getelementptr [4 x [64 x i8]], ptr addrspace(3) @tile, i32 0, i32 %thread
  call void @llvm.memcpy.p3.p0.i64(ptr addrspace(3) align 64 %v1, ptr align 64 %inputs, i64 64, i1 false)
  %v2 = alloca [4 x i32], align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %v2, ptr align 64 %inputs, i64 16, i1 false)
  %v3 = alloca i32
  store i32 1, ptr %v3
  %v4 = getelementptr inbounds i8, ptr %inputs, i64 28
  %v5 = load i32, ptr %v4, align 4
  %v6 = sub i32 %v5, 16776960
  %v7 = bitcast i32 %v6 to float
  %v8 = getelementptr i8, ptr %inputs, i64 52
  %v9 = load float, ptr %v8, align 4
  %v10 = fcmp uno float %v7, %v7
  %v11 = select i1 %v10, float 0x7FF8000000000000, float %v7
  %v12 = fcmp uno float %v9, %v9
  %v13 = select i1 %v12, float 0x7FF8000000000000, float %v9
  %v14 = call float @llvm.minnum.f32(float %v11, float %v13)
  %v15 = fadd float %v14, 0x0000000000000000
  %v16 = load i128, ptr %inputs, align 64
  %v17 = and i128 %v16, 127
  %v18 = shl i128 %v16, %v17
  %v19 = fcmp uno float %v15, %v15
  %v20 = select i1 %v19, float 0xC053400000000000, float %v15
  %v21 = call float @llvm.copysign.f32(float %v9, float %v20)
  %v22 = sub i128 %v18, %v16
  %v23 = load i40, ptr %inputs, align 64
  %v24 = trunc i40 %v23 to i36
  %v25 = mul i36 %v24, %v24
  %v26 = sext i32 %v5 to i40
  %v27 = insertelement <3 x i40> poison, i40 %v26, i32 0
  %v28 = load i40, ptr %inputs, align 64
  %v29 = insertelement <3 x i40> %v27, i40 %v28, i32 1
  %v30 = insertelement <3 x i40> %v29, i40 -476371588808, i32 2
  %v31 = sext i36 %v25 to i40
  %v32 = insertelement <3 x i40> poison, i40 %v31, i32 0
  %v33 = insertelement <3 x i40> %v32, i40 1, i32 1
  %v34 = insertelement <3 x i40> %v33, i40 %v28, i32 2
  %v35 = sub <3 x i40> %v30, %v34
  %v36 = extractelement <3 x i40> %v35, i64 2
  %v37 = trunc i40 %v36 to i32
  %v38 = lshr i32 %v37, 7
  %v39 = lshr i32 %v38, 19
  %v40 = and i32 %v39, 65535
  %v41 = trunc i32 %v40 to i16
  %v42 = trunc i128 %v22 to i32
  %v43 = trunc <3 x i40> %v35 to <3 x i1>
  %v44 = and i32 %v42, %v37
  %v45 = xor i32 %v44, %v6
  %v46 = add <3 x i40> <i40 1, i40 -65536, i40 2147483649>, %v30
  %v47 = and i32 %v45, 3
  br label %loop48
loop48:
  %v50 = phi i32 [ %v47, %entry ], [ %v101, %exit68 ]
  %v51 = phi i32 [ zeroinitializer, %entry ], [ %v99, %exit68 ]
  br label %loop53
loop53:
  %v55 = phi i32 [ 0, %loop48 ], [ %v64, %loop53 ]
  %v56 = phi i128 [ zeroinitializer, %loop48 ], [ %v62, %loop53 ]
  %v58 = load i40, ptr addrspace(3) %v1, align 64
  %v59 = trunc i40 %v58 to i36
  %v60 = zext i36 %v59 to i128
  %v61 = getelementptr i8, ptr %results, i64 0
  store i128 %v60, ptr %v61, align 16 ; result
  %v62 = add i128 %v56, %v60
  %v64 = add nsw i32 %v55, 1
  %v65 = icmp ne i32 %v55, 3
  br i1 %v65, label %loop53, label %exit54
exit54:
  %v66 = and i32 %v40, 3
  br label %loop67
loop67:
  %v69 = phi i32 [ 0, %exit54 ], [ %v95, %loop67 ]
  %v70 = phi <3 x i40> [ zeroinitializer, %exit54 ], [ %v93, %loop67 ]
  %v72 = getelementptr inbounds [4 x i8], ptr %memory, i32 %v69
  %v73 = trunc i128 %v62 to i32
  %v74 = and i32 %v73, 1
  %v75 = add i32 %v74, 4
  %v76 = sext i32 %v75 to i64
  %v77 = getelementptr i8, ptr %v72, i64 -48
  %v78 = getelementptr [12 x i8], ptr %v77, i64 %v76
  %v79 = getelementptr inbounds [12 x i8], ptr %v78, i32 %v69
  %v80 = load i32, ptr %v79, align 4
  %v81 = add i32 %v50, -4
  %v82 = sext i32 %v81 to i64
  %v83 = getelementptr i8, ptr %v2, i64 8
  %v84 = getelementptr [2 x i8], ptr %v83, i64 %v82
  %v85 = getelementptr i8, ptr %v84, i64 8
  %v86 = load i16, ptr %v85, align 2
  %v87 = zext i16 %v86 to i32
  %v88 = load <3 x i64>, ptr %inputs, align 64
  %v89 = trunc <3 x i64> %v88 to <3 x i40>
  %v90 = getelementptr i8, ptr %results, i64 16
  store i32 %v73, ptr %v90, align 4 ; result
  %v91 = getelementptr i8, ptr %results, i64 20
  store i32 %v80, ptr %v91, align 4 ; result
  %v92 = getelementptr i8, ptr %results, i64 24
  store i32 %v87, ptr %v92, align 4 ; result
  %v93 = add <3 x i40> %v70, %v89
  %v95 = add nsw i32 %v69, 1
  %v96 = icmp sle i32 %v95, %v66
  br i1 %v96, label %loop67, label %exit68
exit68:
  %v97 = extractelement <3 x i40> %v93, i32 2
  %v98 = trunc i40 %v97 to i32
  %v99 = add i32 %v51, %v98
  %v101 = add i32 %v50, -1
  %v102 = icmp sgt i32 %v50, 0
  br i1 %v102, label %loop48, label %exit49
exit49:
  %v103 = trunc i128 %v16 to i40
  %v114 = call i128 @function104(ptr %inputs, ptr %results)
  %v115 = trunc i128 %v114 to i64
  %v116 = sitofp i64 %v115 to float
  %v117 = call float @llvm.fma.f32(float %v116, float 0xB80FFFFFC0000000, float %v21)
  %v118 = sext i32 %v40 to i36
  %v119 = call { i36, i1 } @llvm.umul.with.overflow.i36(i36 %v25, i36 29394)
  %v121 = extractvalue { i36, i1 } %v119, 1
  %v122 = mul nuw i36 %v25, 29394
  %v123 = select i1 %v121, i36 %v118, i36 %v122
  %v124 = sdiv <3 x i40> %v46, splat (i40 3)
  %v125 = trunc <3 x i40> %v124 to <3 x i16>
  %v126 = getelementptr i8, ptr %results, i64 40
  store i32 %v40, ptr %v126, align 4 ; result
  %v127 = getelementptr i8, ptr %results, i64 44
  store i16 %v41, ptr %v127, align 2 ; result
  %v128 = zext <3 x i1> %v43 to <3 x i8>
  %v129 = getelementptr i8, ptr %results, i64 48
  store <3 x i8> %v128, ptr %v129, align 4 ; result
  %v130 = getelementptr i8, ptr %results, i64 52
  store i32 %v99, ptr %v130, align 4 ; result
  %v131 = getelementptr i8, ptr %results, i64 56
  store i40 %v103, ptr %v131, align 8 ; result
  %v132 = fcmp uno float %v116, %v116
  %v133 = select i1 %v132, float 0xC053400000000000, float %v116
  %v134 = getelementptr i8, ptr %results, i64 64
  store float %v133, ptr %v134, align 4 ; result
  %v135 = fcmp uno float %v117, %v117
  %v136 = select i1 %v135, float 0xC053400000000000, float %v117
  %v137 = getelementptr i8, ptr %results, i64 68
  store float %v136, ptr %v137, align 4 ; result
  %v138 = sext i36 %v123 to i40
  %v139 = getelementptr i8, ptr %results, i64 72
  store i40 %v138, ptr %v139, align 8 ; result
  %v140 = getelementptr i8, ptr %results, i64 80
  store <3 x i16> %v125, ptr %v140, align 8 ; result
  ret void
}

declare float @llvm.copysign.f32(float, float)
declare float @llvm.fma.f32(float, float, float)
declare float @llvm.minnum.f32(float, float)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memcpy.p3.p0.i64(ptr addrspace(3), ptr, i64, i1)
declare { i36, i1 } @llvm.umul.with.overflow.i36(i36, i36)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
