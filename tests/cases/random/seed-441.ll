; Random kernel 441, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer 96138d8e97c44db76f687b180d000000 216ada61407c5cb7ffff00ffc5030000 ffffffffffffdf3f0000000000e06fc0 1030823d000000470041bec7ff3eff3e 000045dd71d258ab2c0430f4e6feff80 d60d4e2affffffff7f000e006cceffff 000000000000e0410000000000000840 8cd32e40d3459b40004207b200c06cc0 00000000000000000080810000fff0ff 10431701000000001318636f0000ff00 0000000000e06f40fa5e2410fc620c40 0d9928beeaff4f41cb3000bcaf40003f 00000000000000800100000000000000 7fffffffffffffffffffff7fffffffff 0000000000001080eedf8036b7bfc83f 0000803e53e02bbe003c00346cc00ac2
; arg: buffer ffffff000000000003000000ffffffff 00ffff00000000000000000000000000 9580d0029d32f8bff8e02b2ea7114f40 01000080ffffff3ec753d7bfff3e213e 740b00000306378d93f68bdc0000ff00 cf43fdffca710180ca3b0d5b29b31a07 ffffffffffffdf3f0000000000000040 000000803c726c4300fc924d334395c0 d82100ffffff84f2cfd358e03f3c3800 050000000000000090245db33332b8c9 0000000000000000621cf75bf765ec3f ffffffbeffffff3e00c2a85420c01443 fde801fcab0f0000ba41929b1fa4ea18 83410100e1ff1efe3d2668ff4d000000 e02f2d1a51c63c40000000000000f83f 000000c70000807f2748e1d97f7f003f
; arg: zeros 384
; expect 2: 00c00000000000000000000000000000 0000000000000000010000004de10000 807f808080000000000080bf00c00000 fe000000ff0000000000000000000000 40000000000000005c0000000000fe00 81030000000000000000000000000000 80bf0000000000000000000000000000 0000000000000000ffffffff4de10000 00007f807f0000000000000080bf0000 ff000000000000000000000000000000 ff00000000000000000000000000ff00 36030000000000000000000000000000 00000000000000000000000000000000 0000000000000000ffffffff4de10000 00000000000000000000000000000000 00000000000000000000000000000000 00000000000000000000000000000000 70000000000000000000000000000000 00000000000000000000000000000000 0000000000000000010000004de10000 00000000000000000000000000000000 00000000000000000000000000000000 00000000000000000000000000000000 df000000000000000000000000000000
; expect 1: ffffff000000000003000000ffffffff 00ffff00000000000000000000000000 9580d0029d32f8bff8e02b2ea7114f40 01000080ffffff3ec753d7bfff3e213e 740b00000306378d93f68bdc0000ff00 cf43fdffca710180ca3b0d5b29b31a07 ffffffffffffdf3f0000000000000040 000000803c726c4300fc924d334395c0 d82100ffffff84f2cfd358e03f3c3800 050000000000000090245db33332b8c9 0000000000000000621cf75bf765ec3f ffffffbeffffff3e00c2a85420c01443 fde801fcab0f0000ba41929b1fa4ea18 83410100e1ff1efe3d2668ff4d000000 e02f2d1a51c63c40000000000000f83f 000000c70000807f2748e1d97f7f003f

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %results = getelementptr [96 x i8], ptr %output, i32 %thread
  %v1 = load <5 x i8>, ptr %inputs, align 64
  %v2 = call i8 @llvm.vector.reduce.and.v5i8(<5 x i8> %v1)
  %v3 = zext i8 %v2 to i10
  %v4 = getelementptr inbounds nuw i8, ptr %inputs, i64 24
  %v5 = load i16, ptr %v4, align 8
  %v6 = trunc i16 %v5 to i10
  %v7 = call i32 @llvm.scmp.i32.i10(i10 %v3, i10 %v6)
  %v8 = call i10 @llvm.smin.i10(i10 %v3, i10 511)
  %v9 = getelementptr i8, ptr %inputs, i64 16
  %v10 = load <5 x i8>, ptr %v9, align 16
  %v11 = shufflevector <5 x i8> %v10, <5 x i8> <i8 95, i8 -127, i8 77, i8 0, i8 -31>, <2 x i32> <i32 7, i32 9>
  %v12 = call <5 x i8> @llvm.sshl.sat.v5i8(<5 x i8> %v1, <5 x i8> <i8 1, i8 7, i8 2, i8 7, i8 2>)
  %v13 = getelementptr i8, ptr %inputs, i64 16
  %v14 = load i16, ptr %v13, align 16
  %v15 = trunc i16 %v14 to i10
  %v16 = add i10 %v15, 352
  %v17 = getelementptr inbounds nuw i8, ptr %inputs, i64 20
  %v18 = load <3 x i8>, ptr %v17, align 4
  %v19 = zext <3 x i8> %v18 to <3 x i16>
  %v20 = udiv <3 x i16> %v19, <i16 -7, i16 -32767, i16 -32768>
  %v21 = urem <3 x i16> %v19, <i16 -7, i16 -32767, i16 -32768>
  %v22 = load <5 x i8>, ptr %inputs, align 64
  %v23 = trunc <5 x i8> %v22 to <5 x i4>
  %v24 = zext <5 x i4> %v23 to <5 x i8>
  %v25 = srem <5 x i8> %v24, splat (i8 -7)
  %v26 = srem <5 x i8> %v24, splat (i8 -7)
  %v27 = sub <5 x i8> %v24, %v26
  %v28 = sdiv exact <5 x i8> %v27, splat (i8 -7)
  %v32 = getelementptr inbounds i8, ptr %inputs, i64 60
  %v33 = load bfloat, ptr %v32, align 4
  %v34 = fcmp one bfloat %v33, 0xR4040
  br i1 %v34, label %arm30, label %arm31
arm30:
  %v35 = shufflevector <5 x i8> %v28, <5 x i8> poison, <3 x i32> <i32 0, i32 4, i32 3>
  %v36 = sitofp <3 x i8> %v35 to <3 x bfloat>
  %v37 = call bfloat @llvm.vector.reduce.fminimum.v3bf16(<3 x bfloat> %v36)
  %v38 = fcmp uno bfloat %v37, %v37
  %v39 = bitcast bfloat %v37 to i16
  %v40 = select i1 %v38, i16 -1, i16 %v39
  %v41 = getelementptr i8, ptr %results, i64 0
  store i16 %v40, ptr %v41, align 2 ; result
  br label %join29
arm31:
  %v42 = getelementptr inbounds nuw i8, ptr %inputs, i64 24
  %v43 = load <2 x i16>, ptr %v42, align 8
  %v44 = trunc <2 x i16> %v43 to <2 x i10>
  %v45 = extractelement <2 x i10> %v44, i64 1
  %v46 = uitofp i10 %v45 to bfloat
  %v47 = insertelement <3 x bfloat> poison, bfloat %v46, i32 0
  %v48 = getelementptr i8, ptr %inputs, i64 60
  %v49 = load bfloat, ptr %v48, align 4
  %v50 = insertelement <3 x bfloat> %v47, bfloat %v49, i32 1
  %v51 = insertelement <3 x bfloat> %v50, bfloat 0xR0000, i32 2
  %v52 = fcmp uno bfloat %v49, %v49
  %v53 = bitcast bfloat %v49 to i16
  %v54 = select i1 %v52, i16 -1, i16 %v53
  %v55 = getelementptr i8, ptr %results, i64 2
  store i16 %v54, ptr %v55, align 2 ; result
  br label %join29
join29:
  %v56 = phi <3 x bfloat> [ %v36, %arm30 ], [ %v51, %arm31 ]
  %v58 = shufflevector <3 x bfloat> %v56, <3 x bfloat> poison, <5 x i32> <i32 2, i32 2, i32 2, i32 2, i32 2>
  %v59 = call <5 x i8> @llvm.fptoui.sat.v5i8.v5bf16(<5 x bfloat> %v58)
  %v60 = sub <5 x i8> %v28, %v59
  %v61 = shufflevector <5 x i8> %v60, <5 x i8> poison, <3 x i32> <i32 3, i32 0, i32 4>
  %v62 = zext <3 x i8> %v61 to <3 x i16>
  %v63 = call { <3 x i16>, <3 x i1> } @llvm.umul.with.overflow.v3i16(<3 x i16> %v62, <3 x i16> splat (i16 4080))
  %v65 = extractvalue { <3 x i16>, <3 x i1> } %v63, 1
  %v66 = mul nuw <3 x i16> %v62, splat (i16 4080)
  %v67 = select <3 x i1> %v65, <3 x i16> %v21, <3 x i16> %v66
  %v68 = zext <3 x i16> %v67 to <3 x i32>
  %v69 = add i10 %v15, 1
  %v70 = icmp ule i10 %v69, 1
  %v71 = select i1 %v70, i10 3, i10 %v15
  %v72 = sdiv i10 %v8, %v71
  %v73 = uitofp i10 %v72 to half
  %v74 = fadd half %v73, %v73
  %v75 = call <3 x i16> @llvm.smax.v3i16(<3 x i16> %v62, <3 x i16> %v20)
  %v78 = extractelement <3 x i16> %v75, i64 0
  %v79 = trunc i16 %v78 to i10
  %v80 = fcmp ogt half %v74, 0xHBC00
  %v81 = fcmp olt half %v74, 0xH6400
  %v82 = and i1 %v80, %v81
  %v83 = fptoui half %v74 to i10
  %v84 = select i1 %v82, i10 %v83, i10 1
  %v85 = icmp ugt i10 %v84, %v72
  br i1 %v85, label %arm77, label %join76
arm77:
  %v86 = getelementptr i8, ptr %inputs, i64 24
  %v87 = load <5 x i8>, ptr %v86, align 8
  %v88 = add <5 x i8> %v87, %v25
  %v89 = getelementptr i8, ptr %results, i64 8
  store <5 x i8> %v87, ptr %v89, align 8 ; result
  %v90 = getelementptr i8, ptr %results, i64 16
  store <5 x i8> %v88, ptr %v90, align 8 ; result
  br label %join76
join76:
  %v91 = phi i10 [ %v79, %join29 ], [ %v72, %arm77 ]
  %v92 = phi i10 [ %v16, %join29 ], [ %v6, %arm77 ]
  %v93 = getelementptr i8, ptr %results, i64 24
  store i32 %v7, ptr %v93, align 4 ; result
  %v94 = getelementptr i8, ptr %results, i64 28
  store <2 x i8> %v11, ptr %v94, align 2 ; result
  %v95 = getelementptr i8, ptr %results, i64 32
  store <5 x i8> %v12, ptr %v95, align 8 ; result
  %v96 = fcmp uno <3 x bfloat> %v56, %v56
  %v97 = bitcast <3 x bfloat> %v56 to <3 x i16>
  %v98 = select <3 x i1> %v96, <3 x i16> splat (i16 -1), <3 x i16> %v97
  %v99 = getelementptr i8, ptr %results, i64 40
  store <3 x i16> %v98, ptr %v99, align 8 ; result
  %v100 = getelementptr i8, ptr %results, i64 48
  store <3 x i16> %v62, ptr %v100, align 8 ; result
  %v101 = getelementptr i8, ptr %results, i64 64
  store <3 x i32> %v68, ptr %v101, align 16 ; result
  %v102 = fcmp uno half %v74, %v74
  %v103 = bitcast half %v74 to i16
  %v104 = select i1 %v102, i16 -1, i16 %v103
  %v105 = getelementptr i8, ptr %results, i64 76
  store i16 %v104, ptr %v105, align 2 ; result
  %v106 = sext i10 %v91 to i16
  %v107 = getelementptr i8, ptr %results, i64 78
  store i16 %v106, ptr %v107, align 2 ; result
  %v108 = zext i10 %v92 to i16
  %v109 = getelementptr i8, ptr %results, i64 80
  store i16 %v108, ptr %v109, align 2 ; result
  ret void
}

declare <3 x i16> @llvm.smax.v3i16(<3 x i16>, <3 x i16>)
declare <5 x i8> @llvm.fptoui.sat.v5i8.v5bf16(<5 x bfloat>)
declare <5 x i8> @llvm.sshl.sat.v5i8(<5 x i8>, <5 x i8>)
declare bfloat @llvm.vector.reduce.fminimum.v3bf16(<3 x bfloat>)
declare i10 @llvm.smin.i10(i10, i10)
declare i32 @llvm.scmp.i32.i10(i10, i10)
declare i8 @llvm.vector.reduce.and.v5i8(<5 x i8>)
declare { <3 x i16>, <3 x i1> } @llvm.umul.with.overflow.v3i16(<3 x i16>, <3 x i16>)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
