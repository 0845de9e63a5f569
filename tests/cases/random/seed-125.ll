; Random kernel 125, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer 4bfcae12010000000000000001000000 757038c7b02901000000fffffcff7456 b2caa84a7da71d40000000000000d0bf 00007f430000803e00bcd6c40000e6c1 000000800100000000ffffff0000ff00 c307000000000000e51178464716a7e7 0100000000000080fefa10da11225b40 ac85114300007f430038ff377f000100 0000ffffff00ffff4c8e1241534f72a1 00000010000000007088960000000000 ffffffffffffef7f000000000000e0bf cde7cd4281b11e3e007cff37a83d8342 871cde5cf27cdf2701000000ff00ffff 01000000000000007ff90100ffffffff ffffffffffffdfbf370d9e5ea1ebed3f ffffff3effffffbeff7b3b426bc3ed41
; arg: buffer bbf14174ebcc0010fbffffff00000080 e13e5b1c2e9f9c9900cf00807d318d61 ffffffffffffdf3fbfeca82b8eeb5f40 0000003f0000004fd1cf007ca5bfff3e 0100ffff50647fffe4db8870fb8e3d43 01000080ffffffffc1ff014080ac5c0e 9c5cd8221e332f40000000000000f0bf ffffffbe72374e420004ffb70080ff3e ffffffff0e0000000000ffffff0000ff 060000000100000077c10a0000007f00 000000000000e041000000000000e041 3462fbc24543eac045303150803f0040 c8c6e02116ca57d50180ffff69d40b0c b217c3ff0b0089a814fbb28b6b00a490 ffffffffffffdf3fe9e5ecaf3b79d23f c9e1e8beffffffbe942eff3778bed4bf
; arg: zeros 384
; expect 2: ffff000000000000ffff000000000000 00010101000000000000000000000000 b2caa242fbbd00bfffbe000001000000 0000803f000000000000000000000000 f7c2f7c2f7c2f7c2f7c2000000000000 b2caa84a7da71d400000000100000000 0000000000000000ffff000000000000 01010101000000000000000000000000 01000000fbbd00bffefa000001000000 803f803f0000803f803f000000000000 f7c2f7c2f7c2f7c2f7c2000000000000 01000000000000800001000000000000 00000000ffffffffffff000000000000 01010000000000000000000000000000 9ac29ac29ac29ac2ffbe000001000000 0000803f803f00000000000000000000 f7c2f7c2f7c2f7c2f7c2000000000000 ffffffffffffffff0000000100000000 ffff0000000000000000000000000000 00010101010000000000000000000000 9ac29ac29ac2dfbfffbe000001000000 00000000000000000000000000000000 f7c2f7c2f7c2f7c2f7c2000000000000 ffffffffffffdfbf0100010101000000
; expect 1: 023e023e023e023e0000000000000080 e13e5b1c2e9f9c9900cf00807d318d61 ffffffffffffdf3fbfeca82b8eeb5f40 0000003f0000004f2c3f2c3f2c3f2c3f 023e9ac2023e023e00000000008e3d43 01000080ffffffffc1ff014080ac5c0e 9c5cd8221e332f40000000000000f0bf ffffffbe72374e422c3f2c3f2c3f2c3f 023e023e023e023e00000000000000ff 060000000100000077c10a0000007f00 000000000000e041000000000000e041 3412fbc24543eac02c3f2c3f2c3f2c3f 023e023e023e9ac20000000000d40b0c b217c3ff0b0089a814fbb28b6b00a490 ffffffffffffdf3fe9e5ecaf3b79d23f c900e8beffffffbe2c3f2c3f2c3f2c3f

target triple = "nvptx64-nvidia-cuda"

@table = addrspace(1) global [8 x i32] [i32 -1, i32 -1, i32 5, i32 -509818393, i32 -497839453, i32 -262947777, i32 -268435456, i32 1], align 16

define ptx_kernel void @test(ptr %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [96 x i8], ptr %output, i32 %thread
  %v1 = load <5 x i8>, ptr %inputs, align 64
  %v2 = trunc <5 x i8> %v1 to <5 x i1>
  %v3 = call <5 x i1> @llvm.ushl.sat.v5i1(<5 x i1> %v2, <5 x i1> <i1 0, i1 0, i1 0, i1 0, i1 0>)
  %v4 = sext <5 x i1> %v3 to <5 x i16>
  %v5 = bitcast <5 x i16> %v4 to <5 x bfloat>
  %v6 = call <5 x bfloat> @llvm.round.v5bf16(<5 x bfloat> %v5)
  %v7 = getelementptr inbounds nuw i8, ptr %memory, i64 56
  %v8 = fcmp uno <4 x bfloat> splat (bfloat 0xR3F2C), splat (bfloat 0xR3F2C)
  %v9 = bitcast <4 x bfloat> splat (bfloat 0xR3F2C) to <4 x i16>
  %v10 = select <4 x i1> %v8, <4 x i16> splat (i16 -1), <4 x i16> %v9
  store <4 x i16> %v10, ptr %v7, align 8 ; effect
  %v11 = call <5 x i1> @llvm.fshl.v5i1(<5 x i1> %v2, <5 x i1> %v2, <5 x i1> %v2)
  %v12 = shufflevector <5 x i1> %v11, <5 x i1> poison, <4 x i32> <i32 1, i32 3, i32 1, i32 3>
  %v13 = zext <4 x i1> %v12 to <4 x i16>
  %v14 = xor <4 x i16> %v13, <i16 -32, i16 -11928, i16 -32768, i16 -13495>
  %v15 = getelementptr inbounds nuw i8, ptr %inputs, i64 16
  %v16 = load <5 x i8>, ptr %v15, align 16
  %v17 = trunc <5 x i8> %v16 to <5 x i1>
  %v18 = xor <5 x i1> %v17, %v3
  %v19 = shufflevector <5 x i1> %v18, <5 x i1> poison, <4 x i32> <i32 4, i32 0, i32 1, i32 2>
  %v20 = zext <4 x i1> %v19 to <4 x i16>
  %v21 = call <4 x i16> @llvm.smax.v4i16(<4 x i16> %v14, <4 x i16> %v20)
  %v22 = sub <5 x i1> %v11, splat (i1 -1)
  %v23 = getelementptr inbounds nuw i8, ptr %inputs, i64 5
  %v24 = load i8, ptr %v23, align 1
  %v25 = trunc i8 %v24 to i1
  %v26 = and i1 %v25, -1
  %v27 = icmp ne i1 %v26, 0
  %v28 = select i1 %v27, <5 x i1> <i1 -1, i1 -1, i1 -1, i1 0, i1 -1>, <5 x i1> splat (i1 0)
  %v29 = getelementptr inbounds i8, ptr %inputs, i64 32
  %v30 = load <5 x bfloat>, ptr %v29, align 32
  %v31 = call <5 x bfloat> @llvm.minimum.v5bf16(<5 x bfloat> %v30, <5 x bfloat> <bfloat 0xR3EFF, bfloat 0xR42A2, bfloat 0xRBDFB, bfloat 0xRBF00, bfloat 0xRBEFF>)
  %v32 = getelementptr inbounds nuw i8, ptr addrspace(1) @table, i64 8
  %v33 = load <5 x i8>, ptr addrspace(1) %v32, align 8
  %v34 = trunc <5 x i8> %v33 to <5 x i1>
  %v35 = getelementptr inbounds nuw i8, ptr %inputs, i64 8
  %v36 = load i32, ptr %v35, align 8
  %v37 = and i32 %v36, 4
  %v38 = extractelement <5 x i1> %v34, i32 %v37
  %v39 = zext i1 %v38 to i32
  %v40 = and i32 %v39, 1
  %v41 = sext i32 %v40 to i64
  %v42 = getelementptr i8, ptr %memory, i64 49
  %v43 = getelementptr i8, ptr %inputs, i64 10
  %v44 = load i8, ptr %v43, align 2
  call void @llvm.memset.p0.i64(ptr align 1 %v42, i8 %v44, i64 %v41, i1 false) ; effect
  %v45 = mul <4 x i16> %v21, %v21
  %v46 = getelementptr inbounds nuw i8, ptr %inputs, i64 8
  %v47 = load <4 x bfloat>, ptr %v46, align 8
  %v48 = fcmp ugt <4 x bfloat> %v47, %v47
  %v49 = select <4 x i1> %v48, <4 x bfloat> %v47, <4 x bfloat> splat (bfloat 0xR3E02)
  %v50 = fcmp uno <4 x bfloat> %v49, %v49
  %v51 = select <4 x i1> %v50, <4 x bfloat> splat (bfloat 0xRC29A), <4 x bfloat> %v49
  store <4 x bfloat> %v51, ptr %memory, align 64 ; effect
  %v52 = shufflevector <4 x i16> %v45, <4 x i16> poison, <5 x i32> <i32 1, i32 0, i32 3, i32 2, i32 1>
  %v53 = sitofp <5 x i16> %v52 to <5 x bfloat>
  %v54 = call <5 x bfloat> @llvm.minimumnum.v5bf16(<5 x bfloat> %v53, <5 x bfloat> splat (bfloat 0xRC2F7))
  %v55 = getelementptr inbounds nuw i8, ptr %memory, i64 8
  %v56 = zext <5 x i1> %v28 to <5 x i8>
  store <5 x i8> %v56, ptr %v55, align 8 ; effect
  %v57 = fcmp uno <5 x bfloat> %v53, %v53
  %v58 = bitcast <5 x bfloat> %v53 to <5 x i16>
  %v59 = select <5 x i1> %v57, <5 x i16> splat (i16 -1), <5 x i16> %v58
  %v60 = trunc <5 x i16> %v59 to <5 x i1>
  %v61 = call i1 @llvm.vector.reduce.add.v5i1(<5 x i1> %v60)
  %v62 = getelementptr inbounds i8, ptr %inputs, i64 32
  %v63 = load <4 x bfloat>, ptr %v62, align 32
  %v64 = shufflevector <5 x bfloat> %v53, <5 x bfloat> poison, <4 x i32> <i32 0, i32 2, i32 1, i32 4>
  %v65 = call <4 x bfloat> @llvm.maximumnum.v4bf16(<4 x bfloat> %v64, <4 x bfloat> %v64)
  %v66 = shufflevector <4 x bfloat> %v65, <4 x bfloat> poison, <5 x i32> <i32 2, i32 0, i32 2, i32 0, i32 2>
  %v67 = call <5 x i2> @llvm.fptoui.sat.v5i2.v5bf16(<5 x bfloat> %v66)
  %v68 = trunc <5 x i2> %v67 to <5 x i1>
  %v69 = xor <5 x i1> %v68, <i1 -1, i1 0, i1 -1, i1 -1, i1 -1>
  %v70 = fcmp uno <5 x bfloat> %v6, %v6
  %v71 = bitcast <5 x bfloat> %v6 to <5 x i16>
  %v72 = select <5 x i1> %v70, <5 x i16> splat (i16 -1), <5 x i16> %v71
  %v73 = getelementptr i8, ptr %results, i64 0
  store <5 x i16> %v72, ptr %v73, align 16 ; result
  %v74 = zext <5 x i1> %v22 to <5 x i8>
  %v75 = getelementptr i8, ptr %results, i64 16
  store <5 x i8> %v74, ptr %v75, align 8 ; result
  %v76 = fcmp uno <5 x bfloat> %v31, %v31
  %v77 = select <5 x i1> %v76, <5 x bfloat> splat (bfloat 0xRC29A), <5 x bfloat> %v31
  %v78 = getelementptr i8, ptr %results, i64 32
  store <5 x bfloat> %v77, ptr %v78, align 16 ; result
  %v79 = getelementptr i8, ptr %results, i64 44
  store i32 %v39, ptr %v79, align 4 ; result
  %v80 = fcmp uno <5 x bfloat> %v53, %v53
  %v81 = select <5 x i1> %v80, <5 x bfloat> splat (bfloat 0xRC29A), <5 x bfloat> %v53
  %v82 = getelementptr i8, ptr %results, i64 48
  store <5 x bfloat> %v81, ptr %v82, align 8 ; result
  %v83 = fcmp uno <5 x bfloat> %v54, %v54
  %v84 = select <5 x i1> %v83, <5 x bfloat> splat (bfloat 0xRC29A), <5 x bfloat> %v54
  %v85 = getelementptr i8, ptr %results, i64 64
  store <5 x bfloat> %v84, ptr %v85, align 16 ; result
  %v86 = zext i1 %v61 to i8
  %v87 = getelementptr i8, ptr %results, i64 74
  store i8 %v86, ptr %v87, align 1 ; result
  %v88 = fcmp uno <4 x bfloat> %v63, %v63
  %v89 = bitcast <4 x bfloat> %v63 to <4 x i16>
  %v90 = select <4 x i1> %v88, <4 x i16> splat (i16 -1), <4 x i16> %v89
  %v91 = getelementptr i8, ptr %results, i64 80
  store <4 x i16> %v90, ptr %v91, align 8 ; result
  %v92 = zext <5 x i1> %v69 to <5 x i8>
  %v93 = getelementptr i8, ptr %results, i64 88
  store <5 x i8> %v92, ptr %v93, align 8 ; result
  ret void
}

declare <4 x bfloat> @llvm.maximumnum.v4bf16(<4 x bfloat>, <4 x bfloat>)
declare <4 x i16> @llvm.smax.v4i16(<4 x i16>, <4 x i16>)
declare <5 x bfloat> @llvm.minimum.v5bf16(<5 x bfloat>, <5 x bfloat>)
declare <5 x bfloat> @llvm.minimumnum.v5bf16(<5 x bfloat>, <5 x bfloat>)
declare <5 x bfloat> @llvm.round.v5bf16(<5 x bfloat>)
declare <5 x i1> @llvm.fshl.v5i1(<5 x i1>, <5 x i1>, <5 x i1>)
declare <5 x i1> @llvm.ushl.sat.v5i1(<5 x i1>, <5 x i1>)
declare <5 x i2> @llvm.fptoui.sat.v5i2.v5bf16(<5 x bfloat>)
declare i1 @llvm.vector.reduce.add.v5i1(<5 x i1>)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
