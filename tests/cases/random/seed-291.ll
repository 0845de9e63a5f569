; Random kernel 291, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer 0101018180277fff000000ff00000000 0000008004663e93b8b638bd81ffffff c2bf7f4e302ce8bfffffffffffff0f80 5e2138bfffffff3edeb2ffb7a13fc03e 7f007f00deff010000ffff00ff00ff00 01000000f4cc7ad90100000000001000 000000000000e0bf000000000000f83f 00002040000080bfff3d0f48d93fff3e 00ffffffffff00003d0c806d800f8100 fcffffffb2172d5c0100000000000000 751d0dc6e9ad6340bb6a460189fdb0bf ffffffbeffffffbee23c0180ff3e3343 feffffff0a000000ff00ff00ffffffff baf87b0e81003334fcffffffff7f0080 4e05085dc91d08c0ffffffffffffdf3f 00007f435b3f4fc300400041f1416c3f
; arg: buffer ffffff0000ff0000ff7f0000142e64a2 01c0ffffffffffff712e860300000080 000000000000e041d87135d0a237d23f 64642dc30000004700b86a3dcebdd5bd 1000000001000000ffffffff08000000 0140000050521c3d7ffa019cb6020700 2e9cecb1d839064055bb29be7cbe4040 2a1d123e0000803f5d3e00417f431c40 0a000000feffffff76976807cdf9dcd5 0000000000000080a307cd86c2fe0a00 ffffffffffffdf3f2c6e56d2aef318c0 ffffff3e538f33c2007c0000a0be6a3f 010000000000000056ce26e9eccf0d42 ff00000000ff00ff81ffffffffffffff ffffffffffffdf3f0000000000000000 583f64c0fffffffff55b724c0bbfb33d
; arg: zeros 512
; arg: value 418f3c1700000000
; expect 2: 00000000000000000000000000000000 0a6728b996fcffffc21d61f613feffff 000080ff177abb3c11fa51bfffff5f3f c2c1e1010000807f0000807f00000080 5e21b8bf000000000000008004feffff b8b638bd81ffffffd000000000000000 0000804f0000804f0000804f0000804f be000000cebdd5bd0000000000000000 00000000000000000000000000000000 0b672839860300000b67283992feffff 0000807f1ff879b10000dc40000080bf de405e8189ff068020ffdf81df20df81 0000a0400000000001000000f4fcffff 0100000000000000be00000000000000 0000804f0000804f0000804f0000804f 070000007f431c400000000000000000 0000ff00000000000000000000000000 0667283945feffff0b67283992feffff 000080ff23f8f9bb000020bf000020bf fffffffffd7f03806a1560ee20db6181 ffff7fbf00000000fcffffffb2ffffff 0100000000000000d200000000000000 0000804f0000804f0000804f0000804f 07000000a0be6a3f0000000000000000 00000000000000000000000000000000 c45fa44713ffffff0667283992feffff 0000807f4f09a344007f0047c559a546 ffffffff23000080df20df81ffffffff 00009ac200000000baf87b0e81000000 fcffffffffffffff0000000000000000 00c0a2440000804f00a0a2442ec3a244 ad0000000bbfb33d0000000000000000
; expect 1: ffffff0000ff0000ff7f0000142e64a2 01c0ffffffffffff712e860300000080 000000000000e041d87135d0a237d23f 64642dc30000004700b86a3dcebdd501 1000000001000000ffffffff08000000 0140000050521c3d7ffa019cb6020700 2e9cecb1d839064000ff29be7cbe4040 2a1d123e0000803f5d3e00417f431c00 0a000000feffffff76976807cdf9dcd5 0000000000000080a307cd86c2fe0a00 0080ffffffffdf3f2c6e56d2aef318c0 ffffff3e538f33c2007c0000a0be6a01 010000000000000056ce26e9eccf0d42 ff00000000ff00ff81ffffffffffffff ffffffffffffdf3f0000000000000000 583f64c0fffffffff55b724c0bbfb301

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr noalias readonly %input, ptr %scratch, ptr %output, i64 %a0) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [128 x i8], ptr %output, i32 %thread
  %v1 = alloca [8 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %v1, ptr align 64 %inputs, i64 32, i1 false)
  %v2 = load <4 x float>, ptr %inputs, align 64
  %v3 = call <4 x i2> @llvm.fptoui.sat.v4i2.v4f32(<4 x float> %v2)
  %v4 = trunc <4 x i2> %v3 to <4 x i1>
  %v5 = getelementptr i8, ptr %inputs, i64 13
  %v6 = load i8, ptr %v5, align 1
  %v7 = getelementptr inbounds nuw i8, ptr %inputs, i64 27
  %v8 = load i8, ptr %v7, align 1
  %v9 = and i8 %v6, %v8
  %v10 = getelementptr inbounds i8, ptr %inputs, i64 16
  %v11 = load <2 x i64>, ptr %v10, align 16
  %v12 = trunc <2 x i64> %v11 to <2 x i43>
  %v13 = sub <2 x i43> %v12, splat (i43 1570999081206)
  %v14 = and i8 %v9, 1
  %v15 = zext i8 %v14 to i64
  %v16 = ptrtoint ptr %memory to i64
  %v17 = mul i64 %v15, 1
  %v18 = add i64 %v16, %v17
  %v19 = inttoptr i64 %v18 to ptr
  %v20 = getelementptr inbounds nuw i8, ptr %v19, i64 43
  %v21 = load i8, ptr %v20, align 1
  %v22 = and i8 %v21, 7
  %v23 = add i8 %v22, 2
  %v24 = sext i8 %v23 to i64
  %v25 = getelementptr i8, ptr %memory, i64 -4
  %v26 = getelementptr [2 x i8], ptr %v25, i64 %v24
  %v27 = getelementptr i8, ptr %v26, i64 28
  store i8 %v9, ptr %v27, align 2 ; effect
  %v28 = getelementptr i8, ptr %inputs, i64 12
  %v29 = load <2 x i16>, ptr %v28, align 4
  %v30 = sext <2 x i16> %v29 to <2 x i43>
  %v31 = getelementptr inbounds nuw i8, ptr %v27, i64 1
  %v32 = extractelement <2 x i43> %v30, i32 0
  %v33 = trunc i43 %v32 to i8
  store i8 %v33, ptr %v31, align 1 ; effect
  %v34 = getelementptr inbounds i8, ptr %inputs, i64 48
  %v35 = load <2 x float>, ptr %v34, align 16
  %v36 = fmul <2 x float> %v35, %v35
  %v37 = fsub <2 x float> %v36, %v35
  %v38 = fmul <2 x float> %v37, splat (float 0x3FDFFFFFE0000000)
  %v39 = getelementptr i8, ptr %inputs, i64 48
  %v40 = load <2 x float>, ptr %v39, align 16
  %v41 = fadd <2 x float> %v38, %v40
  %v42 = fdiv <2 x float> %v41, <float 0x0000000000000000, float 0x403062D200000000>
  %v43 = shufflevector <2 x float> %v42, <2 x float> poison, <4 x i32> <i32 1, i32 0, i32 1, i32 1>
  %v44 = call <4 x i32> @llvm.fptoui.sat.v4i32.v4f32(<4 x float> %v43)
  %v45 = lshr <4 x i32> %v44, <i32 16, i32 31, i32 31, i32 31>
  %v46 = fadd <2 x float> %v41, %v40
  %v47 = fmul <4 x float> %v2, splat (float 0xC004000000000000)
  %v48 = fsub <4 x float> %v47, %v2
  %v49 = fmul <4 x float> %v48, %v2
  %v50 = extractelement <4 x float> %v49, i32 3
  %v51 = fcmp ole float %v50, %v50
  %v52 = select i1 %v51, float %v50, float %v50
  %v53 = icmp ult <2 x i43> %v30, <i43 1, i43 -2147483648>
  %v54 = select <2 x i1> %v53, <2 x i43> splat (i43 6), <2 x i43> splat (i43 -1269233594191)
  %v55 = or <4 x i32> %v45, %v44
  %v56 = getelementptr i8, ptr %inputs, i64 48
  %v57 = load float, ptr %v56, align 4
  %v58 = fadd float %v57, %v52
  %v59 = fadd float %v58, %v57
  %v60 = getelementptr inbounds i8, ptr %v1, i64 16
  %v61 = load <2 x i64>, ptr %v60, align 4
  %v62 = trunc <2 x i64> %v61 to <2 x i43>
  %v63 = icmp ult i8 %v6, %v6
  %v64 = select i1 %v63, i8 %v33, i8 %v21
  %v65 = freeze i8 %v64
  %v66 = ashr i64 %a0, 32
  %v67 = shl i64 %v66, 1
  %v68 = ashr i64 %v67, 32
  %v69 = trunc i64 %v68 to i32
  %v70 = add <4 x i32> splat (i32 -2), %v55
  %v71 = uitofp <4 x i32> %v70 to <4 x float>
  %v72 = uitofp i32 %v69 to float
  %v73 = insertelement <4 x float> poison, float %v72, i32 0
  %v74 = shufflevector <4 x float> %v73, <4 x float> poison, <4 x i32> zeroinitializer
  %v75 = fadd <4 x float> %v74, <float 0x0000000000000000, float 0x3FDB84E620000000, float 0xBFF0000000000000, float 0x3FB97365A0000000>
  %v76 = fadd <4 x float> %v71, %v75
  %v77 = add <2 x i43> %v62, %v54
  %v78 = extractelement <2 x i43> %v77, i32 1
  %v79 = trunc i43 %v78 to i16
  %v80 = and i16 %v79, 255
  %v81 = shl i16 %v80, 8
  %v82 = ashr i16 %v81, 8
  %v83 = trunc i16 %v82 to i8
  %v84 = getelementptr i8, ptr %memory, i64 60
  %v85 = atomicrmw and ptr %v84, i32 33554431 acquire, align 4
  %v86 = sext <4 x i1> %v4 to <4 x i8>
  %v87 = getelementptr i8, ptr %results, i64 0
  store <4 x i8> %v86, ptr %v87, align 4 ; result
  %v88 = sext <2 x i43> %v13 to <2 x i64>
  %v89 = getelementptr i8, ptr %results, i64 16
  store <2 x i64> %v88, ptr %v89, align 16 ; result
  %v90 = fcmp uno <2 x float> %v42, %v42
  %v91 = bitcast <2 x float> %v42 to <2 x i32>
  %v92 = select <2 x i1> %v90, <2 x i32> splat (i32 -1), <2 x i32> %v91
  %v93 = getelementptr i8, ptr %results, i64 32
  store <2 x i32> %v92, ptr %v93, align 8 ; result
  %v94 = fcmp uno <2 x float> %v46, %v46
  %v95 = bitcast <2 x float> %v46 to <2 x i32>
  %v96 = select <2 x i1> %v94, <2 x i32> splat (i32 -1), <2 x i32> %v95
  %v97 = getelementptr i8, ptr %results, i64 40
  store <2 x i32> %v96, ptr %v97, align 8 ; result
  %v98 = fcmp uno <4 x float> %v48, %v48
  %v99 = bitcast <4 x float> %v48 to <4 x i32>
  %v100 = select <4 x i1> %v98, <4 x i32> splat (i32 -1), <4 x i32> %v99
  %v101 = getelementptr i8, ptr %results, i64 48
  store <4 x i32> %v100, ptr %v101, align 16 ; result
  %v102 = fcmp uno float %v59, %v59
  %v103 = select i1 %v102, float 0xC053400000000000, float %v59
  %v104 = getelementptr i8, ptr %results, i64 64
  store float %v103, ptr %v104, align 4 ; result
  %v105 = sext <2 x i43> %v62 to <2 x i64>
  %v106 = getelementptr i8, ptr %results, i64 72
  store <2 x i64> %v105, ptr %v106, align 8 ; result
  %v107 = getelementptr i8, ptr %results, i64 88
  store i8 %v65, ptr %v107, align 1 ; result
  %v108 = fcmp uno <4 x float> %v76, %v76
  %v109 = bitcast <4 x float> %v76 to <4 x i32>
  %v110 = select <4 x i1> %v108, <4 x i32> splat (i32 -1), <4 x i32> %v109
  %v111 = getelementptr i8, ptr %results, i64 96
  store <4 x i32> %v110, ptr %v111, align 16 ; result
  %v112 = getelementptr i8, ptr %results, i64 112
  store i8 %v83, ptr %v112, align 1 ; result
  %v113 = getelementptr i8, ptr %results, i64 116
  store i32 %v85, ptr %v113, align 4 ; result
  ret void
}

declare <4 x i2> @llvm.fptoui.sat.v4i2.v4f32(<4 x float>)
declare <4 x i32> @llvm.fptoui.sat.v4i32.v4f32(<4 x float>)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
