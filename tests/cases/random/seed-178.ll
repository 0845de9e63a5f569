; Random kernel 178, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer 00000000000000800e00000000000000 8000000000000000f113c87f3a000000 09662554ddd307c0dc2d0f5b1ce74540 000000c0ffffff3e15c80040803eff3e 0d000100ff0000f88c79584e2b083800 ffffffffffffffff8c06649c00ff0000 0100000000000080f071e51f913e1940 00008000ffffffbe30c775b35fbff3c1 3c00000e00d301ff0a00000000000000 dfffffffffffffff01025201a75efe7f 00000000000008c0ffffffffffffdf3f 000000c7b297fcc2c9bf003c7c42c141 000093b838300e0008000100ee760000 ffffffffffffffff0000ff0001010000 00000000000008400000000000000440 00008080492460420078003c38c3ce3d
; arg: buffer 376d4892c24e6ab0ff00ff00ff000000 010000000000008000800180ffff0180 ffffffffffffdf3f0d19ab6d94193040 d3a7d6c2aca275c100428b5997c00100 ffffff7f000000006725eecca8420aad 81ffffffffffffffffff00ff00ff00ff 000000000000e0410000000000001000 0000803fffffff3e010057ce4040bebe c96d0108c7ed03006138ff0000000000 3d4e35f177b21c886a00fb018011013b ffffffffffffdfbfffffffffffffdf3f 7812c23e000000c000401e4b32c245c2 c97b09cfc93a616a0141ff0101ff0180 ffffff00ffffff00ffffff0000000000 000000000000e0bf000000000000f0bf 39d64140940f2dc0ad2f613c80800040
; arg: zeros 256
; expect 2: 000000000000000000000000ffffff3e 01c1ffdf3f0d19ab0000000000000000 0000f11300009ac200003a0000000000 00f9000000c0f1890000000000000000 000000000000000000000000ffffffbe 01c100e0410000000aad1f0000000000 00008c060000649c000000ff00000000 67040d0000c060000000000000000000 0000000000d301ff000001003c00000e 01c1ffdf9ac29ac200001f0000000000 00000102000052010000a75e00009ac2 00fb3c0000c060000000000000000000 0000000038300e0000000000000093b8 01c100e0bf00000001801f0000000000 000000000000ff000000010100000000 fffe000000c060000000000000000000
; expect 1: 376d4892c24e6ab0ff00ff00ff000000 010000000000008000800180ff01c101 c101c101c1ffdf3f0d19ab6d94193040 d3a7d6c2aca275c100428b5997c00100 ffffff7f000000006725eecca8420aad 81ffffffffffffffffff00ff0001c101 c101c101c100e0410000000000001000 0000803fffffff3e010057ce4040bebe c96d0108c7ed03006138ff0000000000 3d4e35f177b21c886a00fb018001c101 c101c101c1ffdfbfffffffffffffdf3f 7812c23e000000c000401e4b32c245c2 c97b09cfc93a616a0141ff0101ff0180 ffffff00ffffff00ffffff000001c101 c101c101c100e0bf000000000000f0bf 39d64140940f2dc0ad2f613c80800040

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr noalias readonly %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [64 x i8], ptr %output, i32 %thread
  %v1 = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %v1, ptr align 64 %inputs, i64 32, i1 false)
  %v2 = getelementptr i8, ptr %inputs, i64 52
  %v3 = load float, ptr %v2, align 4
  %v4 = fadd float %v3, 0x3FF0000000000000
  %v5 = getelementptr inbounds i8, ptr %memory, i64 29
  %v6 = fcmp uno <4 x bfloat> splat (bfloat 0xRC101), splat (bfloat 0xRC101)
  %v7 = select <4 x i1> %v6, <4 x bfloat> splat (bfloat 0xRC29A), <4 x bfloat> splat (bfloat 0xRC101)
  store <4 x bfloat> %v7, ptr %v5, align 1 ; effect
  %v8 = getelementptr inbounds i8, ptr %inputs, i64 8
  %v9 = load i32, ptr %v8, align 8
  %v10 = mul i32 %v9, 524160
  %v11 = fcmp uno float %v4, %v4
  %v12 = bitcast float %v4 to i32
  %v13 = select i1 %v11, i32 -1, i32 %v12
  %v14 = sub i32 %v10, %v13
  %v15 = getelementptr i8, ptr %inputs, i64 24
  %v16 = load <4 x bfloat>, ptr %v15, align 8
  %v17 = call <4 x i2> @llvm.fptoui.sat.v4i2.v4bf16(<4 x bfloat> %v16)
  %v18 = trunc <4 x i2> %v17 to <4 x i1>
  %v19 = and i32 %v14, 3
  %v23 = fcmp uge float %v4, 0xBFF0000000000000
  br i1 %v23, label %left20, label %right21
left20:
  %v24 = phi i32 [ %v19, %entry ], [ %v39, %right21 ]
  %v25 = phi float [ %v3, %entry ], [ %v34, %right21 ]
  %v26 = sub i32 %v24, 1
  %v27 = icmp sge i32 %v26, 0
  br i1 %v27, label %right21, label %exit22
right21:
  %v28 = phi i32 [ %v19, %entry ], [ %v26, %left20 ]
  %v29 = phi float [ %v3, %entry ], [ %v25, %left20 ]
  %v30 = call i8 @llvm.fptosi.sat.i8.f32(float %v29)
  %v32 = getelementptr inbounds nuw i8, ptr %inputs, i64 4
  %v33 = load float, ptr %v32, align 4
  %v34 = load float, ptr %inputs, align 64
  %v35 = getelementptr i8, ptr %results, i64 0
  store i8 %v30, ptr %v35, align 1 ; result
  %v36 = fcmp uno float %v33, %v33
  %v37 = select i1 %v36, float 0xC053400000000000, float %v33
  %v38 = getelementptr i8, ptr %results, i64 4
  store float %v37, ptr %v38, align 4 ; result
  %v39 = sub i32 %v28, 1
  %v40 = icmp sge i32 %v39, 0
  br i1 %v40, label %left20, label %exit22
exit22:
  %v41 = phi float [ %v25, %left20 ], [ %v34, %right21 ]
  %v42 = getelementptr i8, ptr %memory, i64 12
  %v43 = load bfloat, ptr %v42, align 4
  %v44 = getelementptr inbounds nuw i8, ptr %v1, i64 19
  %v45 = fcmp uno <4 x bfloat> %v16, %v16
  %v46 = bitcast <4 x bfloat> %v16 to <4 x i16>
  %v47 = select <4 x i1> %v45, <4 x i16> splat (i16 -1), <4 x i16> %v46
  store <4 x i16> %v47, ptr %v44, align 1 ; effect
  %v48 = getelementptr inbounds nuw i8, ptr %memory, i64 35
  %v49 = load <4 x bfloat>, ptr %v48, align 1
  %v50 = getelementptr i8, ptr %v42, i64 2
  %v51 = load bfloat, ptr %v50, align 2
  %v52 = xor i32 %v10, %v10
  %v53 = trunc i32 %v52 to i16
  %v54 = insertelement <4 x i16> poison, i16 %v53, i32 0
  %v55 = load i16, ptr %inputs, align 64
  %v56 = insertelement <4 x i16> %v54, i16 %v55, i32 1
  %v57 = insertelement <4 x i16> %v56, i16 %v55, i32 2
  %v58 = insertelement <4 x i16> %v57, i16 -30319, i32 3
  %v59 = fcmp uno bfloat %v43, %v43
  %v60 = bitcast bfloat %v43 to i16
  %v61 = select i1 %v59, i16 -1, i16 %v60
  %v62 = trunc i16 %v61 to i5
  %v63 = insertelement <4 x i5> poison, i5 %v62, i32 0
  %v64 = getelementptr inbounds i8, ptr %inputs, i64 19
  %v65 = load i8, ptr %v64, align 1
  %v66 = trunc i8 %v65 to i5
  %v67 = insertelement <4 x i5> %v63, i5 %v66, i32 1
  %v68 = insertelement <4 x i5> %v67, i5 %v66, i32 2
  %v69 = insertelement <4 x i5> %v68, i5 %v66, i32 3
  %v70 = zext <4 x i5> %v69 to <4 x i16>
  %v71 = icmp ult <4 x i16> %v70, splat (i16 16)
  %v72 = shl <4 x i16> %v58, %v70
  %v73 = select <4 x i1> %v71, <4 x i16> %v72, <4 x i16> splat (i16 0)
  %v74 = fpext <4 x bfloat> %v16 to <4 x float>
  %v75 = getelementptr i8, ptr %inputs, i64 12
  %v76 = load i32, ptr %v75, align 4
  %v77 = and i32 %v76, 31
  %v78 = ashr i32 %v10, %v77
  %v79 = trunc i32 %v78 to i16
  %v80 = insertelement <4 x i16> poison, i16 %v79, i32 0
  %v81 = insertelement <4 x i16> %v80, i16 %v55, i32 1
  %v82 = insertelement <4 x i16> %v81, i16 -16384, i32 2
  %v83 = insertelement <4 x i16> %v82, i16 96, i32 3
  %v84 = call <4 x i16> @llvm.uadd.sat.v4i16(<4 x i16> %v73, <4 x i16> %v83)
  %v85 = zext <4 x i1> %v18 to <4 x i8>
  %v86 = getelementptr i8, ptr %results, i64 8
  store <4 x i8> %v85, ptr %v86, align 4 ; result
  %v87 = fcmp uno float %v41, %v41
  %v88 = bitcast float %v41 to i32
  %v89 = select i1 %v87, i32 -1, i32 %v88
  %v90 = getelementptr i8, ptr %results, i64 12
  store i32 %v89, ptr %v90, align 4 ; result
  %v91 = fcmp uno <4 x bfloat> %v49, %v49
  %v92 = select <4 x i1> %v91, <4 x bfloat> splat (bfloat 0xRC29A), <4 x bfloat> %v49
  %v93 = getelementptr i8, ptr %results, i64 16
  store <4 x bfloat> %v92, ptr %v93, align 8 ; result
  %v94 = fcmp uno bfloat %v51, %v51
  %v95 = select i1 %v94, bfloat 0xRC29A, bfloat %v51
  %v96 = getelementptr i8, ptr %results, i64 24
  store bfloat %v95, ptr %v96, align 2 ; result
  %v97 = zext i5 %v66 to i8
  %v98 = getelementptr i8, ptr %results, i64 26
  store i8 %v97, ptr %v98, align 1 ; result
  %v99 = fcmp uno <4 x float> %v74, %v74
  %v100 = select <4 x i1> %v99, <4 x float> splat (float 0xC053400000000000), <4 x float> %v74
  %v101 = getelementptr i8, ptr %results, i64 32
  store <4 x float> %v100, ptr %v101, align 16 ; result
  %v102 = getelementptr i8, ptr %results, i64 48
  store <4 x i16> %v84, ptr %v102, align 8 ; result
  ret void
}

declare <4 x i16> @llvm.uadd.sat.v4i16(<4 x i16>, <4 x i16>)
declare <4 x i2> @llvm.fptoui.sat.v4i2.v4bf16(<4 x bfloat>)
declare i8 @llvm.fptosi.sat.i8.f32(float)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
