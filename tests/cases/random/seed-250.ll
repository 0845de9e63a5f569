; Random kernel 250, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer ff0700043f000700fd66af6800000000 01b47681f9080d000100008063d87131 c1684b48392e6fc000000000000000c0 0000003fef1aa23f0100ff377b3fc63f 496bbdb6ae6c00000800fe0001ff0000 d700000b808036a900ff493d001000c0 b2222c6b9c7a2840f00fd15aa303ec3f 0b3317c19ee01143b5d70078807f00c0 b8f50688ff000000daad10ffff6a0181 dfaecc12fffffffbad69324801000080 ffffffffffffdfbfe67bf4642c2bf8bf 21f597c08df91fc026590040ff3e807f ffffffff00ff00ff0f405904ff00ff00 0500000000000000ffff41000000ff7f 0000000000000040c2f9a8b667f61d40 00000000c4edc741e1b0f9b6c03fde42
; arg: buffer 0000008004000000ff00ff0069100000 313bd5d181000000ffffffff8ac991a3 ffffffffffffef7f000000000000f07f 9cfe034100000080ff37dd4ac24217c3 84b4c7beffffffff7f09000003000000 00000000000000000100008000000080 ffffffffffffdf3f25c1140920dcd73f 37e616c30000003f0040704bffbeff3e 0d000000fffffffff13d16e1f514e9a6 d97e8d0d00000000fff8a6eb8000091f 1cdc642b0d2c54c0ffffffffffffdfbf 8e9f123f8153f1c0ef517d47ff7fabbe 010000800100000008808181a1ff070a 0000000000000080f2743b8e01000000 000000000000f03f000000000000f8bf 34b1b13d0000803e003c0038803e2040
; arg: zeros 512
; expect 2: 01000000050000000100008000000000 0000003fef1aa23f0100ff3700000000 05000000000000009cfe034100000000 0000000000000000ffffffffffffffff 02000000000000000400000000000000 00000000000000000000000000000000 0408000403000000fc6eaf4c01000000 ff67ed06000000000000000000000000 910000009500000000ff493d00000000 0b3317c1e52b6041e52b604100000000 950000000000000037e616c300000000 25c1140900000000ffffffffffffffff 54c9e740000000000400000000000000 00000000000000000000000000000000 de6bbdb602000000516bbb5702000000 756cbdc8020000000000000000000000 feffffff675bca9aad69324800000000 21f597c08df91fc02659004000000000 faffffff000000008e9f123f01000000 ffffffffffffffff1cdc642b01000000 45c68548000000000400000000000000 00000000000000000000000000000000 b2f506880000000092a3176700000000 460a97ad030000000000000000000000 18000000faffffffffff410000000000 00000000c4edc741e1b0f9b600000000 1c0000000000000034b1b13d00000000 00000000000000000000000000000000 2f6d5602000000000400000000000000 00000000000000000000000000000000 1b000000010000000e40592402000000 ffffffff00000000ff00000000000080
; expect 1: 0000008004000000ff00ff0069100000 313bd5d181000000ffffffff8ac991a3 0000003fef1aa23f0100ff377b3fc63f 9cfe034100000080ff37dd4afd66afc3 84b4c7beffffffff7f09000003000000 00000000000000000100008000000080 0b3317c19ee01143b5d70078807f00c0 37e616c30000003f0040704bffbeff3e 0d000000fffffffff13d16e1f514e9a6 d97e8d0d00000000fff8a6eb8000091f 21f597c08df91fc026590040ff3e807f 8e9f123f8153f1c0ef517d47daad10be 010000800100000008808181a1ff070a 0000000000000080f2743b8e01000000 00000000c4edc741e1b0f9b6c03fde42 34b1b13d0000803e003c0038803e2040

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [128 x i8], ptr %output, i32 %thread
  %v1 = getelementptr inbounds nuw i8, ptr %inputs, i64 52
  %v2 = load float, ptr %v1, align 4
  %v3 = fcmp uno float %v2, %v2
  %v4 = bitcast float %v2 to i32
  %v5 = select i1 %v3, i32 -1, i32 %v4
  %v6 = trunc i32 %v5 to i1
  %v7 = zext i1 %v6 to i32
  %v8 = mul i32 %v7, 11
  %v9 = bitcast i32 %v8 to float
  %v10 = load <3 x i64>, ptr %inputs, align 2
  %v11 = trunc <3 x i64> %v10 to <3 x i34>
  %v12 = shufflevector <3 x i34> %v11, <3 x i34> <i34 3508167009, i34 4, i34 -7271134597>, <3 x i32> <i32 1, i32 4, i32 4>
  %v13 = addrspacecast ptr %inputs to ptr addrspace(1)
  %v14 = shufflevector <3 x i34> %v12, <3 x i34> %v11, <3 x i32> <i32 1, i32 3, i32 5>
  %v15 = getelementptr inbounds nuw i8, ptr %inputs, i64 52
  %v16 = load float, ptr %v15, align 4
  %v17 = call i32 @llvm.fptosi.sat.i32.f32(float %v16)
  %v18 = zext i32 %v17 to i34
  %v19 = insertelement <3 x i34> poison, i34 %v18, i32 0
  %v20 = insertelement <3 x i34> %v19, i34 -536870912, i32 1
  %v21 = load i40, ptr %inputs, align 64
  %v22 = trunc i40 %v21 to i34
  %v23 = insertelement <3 x i34> %v20, i34 %v22, i32 2
  %v24 = xor <3 x i34> %v23, %v14
  %v25 = getelementptr inbounds i8, ptr %inputs, i64 8
  %v26 = load i64, ptr %v25, align 2
  %v27 = and i64 %v26, 2
  %v28 = extractelement <3 x i34> %v24, i64 %v27
  %v29 = trunc i34 %v28 to i32
  %v30 = load i32, ptr %inputs, align 4
  %v31 = add i32 %v29, %v30
  %v32 = fcmp uno float %v9, %v9
  %v33 = bitcast float %v9 to i32
  %v34 = select i1 %v32, i32 -1, i32 %v33
  %v35 = sext i32 %v34 to i64
  %v36 = and i64 %v35, 3
  %v37 = getelementptr inbounds nuw i8, ptr %memory, i64 60
  %v38 = getelementptr inbounds nuw i8, ptr %inputs, i64 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %v37, ptr align 8 %v38, i64 %v36, i1 false) ; effect
  %v43 = getelementptr inbounds nuw i8, ptr addrspace(1) %v13, i64 24
  %v44 = load float, ptr addrspace(1) %v43, align 8
  %v46 = getelementptr i8, ptr %memory, i64 32
  %v47 = load <3 x i64>, ptr %v46, align 32
  %v48 = trunc <3 x i64> %v47 to <3 x i34>
  %v49 = or i32 %v29, %v7
  %v50 = add i32 %v49, %v29
  %v51 = bitcast i32 %v50 to float
  %v52 = insertelement <3 x float> poison, float %v51, i32 0
  %v53 = shufflevector <3 x float> %v52, <3 x float> poison, <3 x i32> zeroinitializer
  %v54 = fadd <3 x float> %v53, splat (float 0x402C057CA0000000)
  %v55 = getelementptr inbounds i8, ptr %inputs, i64 48
  %v56 = load <3 x float>, ptr %v55, align 16
  %v57 = fcmp uno <3 x float> %v54, %v54
  %v58 = select <3 x i1> %v57, <3 x float> splat (float 0x7FF8000000000000), <3 x float> %v54
  %v59 = fcmp uno <3 x float> %v56, %v56
  %v60 = select <3 x i1> %v59, <3 x float> splat (float 0x7FF8000000000000), <3 x float> %v56
  %v61 = call <3 x float> @llvm.minnum.v3f32(<3 x float> %v58, <3 x float> %v60)
  %v62 = fadd <3 x float> %v61, splat (float 0x0000000000000000)
  %v63 = shufflevector <3 x i34> %v24, <3 x i34> %v48, <4 x i32> <i32 0, i32 5, i32 4, i32 3>
  %v64 = getelementptr i8, ptr %inputs, i64 24
  %v65 = load float, ptr %v64, align 2
  %v66 = getelementptr i8, ptr %inputs, i64 52
  %v67 = load float, ptr %v66, align 4
  %v68 = call float @llvm.fma.f32(float %v67, float %v65, float %v65)
  %v69 = call float @llvm.fabs.f32(float %v68)
  %v70 = getelementptr i8, ptr %inputs, i64 16
  %v71 = getelementptr inbounds i8, ptr %inputs, i64 20
  %v72 = load i32, ptr %v71, align 4
  %v73 = call i32 @llvm.fshl.i32(i32 %v50, i32 %v31, i32 %v72)
  %v74 = call i34 @llvm.vector.reduce.umin.v3i34(<3 x i34> %v14)
  %v75 = getelementptr i8, ptr %memory, i64 32
  %v76 = getelementptr i8, ptr %v70, i64 32
  call void @llvm.memmove.p0.p0.i64(ptr align 32 %v75, ptr align 16 %v76, i64 16, i1 false) ; effect
  %v77 = load <3 x i64>, ptr %inputs, align 64
  %v78 = trunc <3 x i64> %v77 to <3 x i34>
  %v79 = add <3 x i34> %v24, %v78
  %v80 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v31, i32 %v73)
  %v81 = extractvalue { i32, i1 } %v80, 0
  %v82 = extractvalue { i32, i1 } %v80, 1
  %v83 = shl i32 %v81, 31
  %v84 = and i32 %v72, 31
  %v85 = ashr i32 %v83, %v84
  %v86 = getelementptr i8, ptr %results, i64 0
  store i32 %v17, ptr %v86, align 4 ; result
  %v87 = getelementptr i8, ptr %results, i64 4
  store i32 %v29, ptr %v87, align 4 ; result
  %v88 = fcmp uno float %v44, %v44
  %v89 = bitcast float %v44 to i32
  %v90 = select i1 %v88, i32 -1, i32 %v89
  %v91 = getelementptr i8, ptr %results, i64 8
  store i32 %v90, ptr %v91, align 4 ; result
  %v92 = fcmp uno <3 x float> %v62, %v62
  %v93 = select <3 x i1> %v92, <3 x float> splat (float 0xC053400000000000), <3 x float> %v62
  %v94 = getelementptr i8, ptr %results, i64 16
  store <3 x float> %v93, ptr %v94, align 16 ; result
  %v95 = sext <4 x i34> %v63 to <4 x i64>
  %v96 = getelementptr i8, ptr %results, i64 32
  store <4 x i64> %v95, ptr %v96, align 32 ; result
  %v97 = fcmp uno float %v69, %v69
  %v98 = select i1 %v97, float 0xC053400000000000, float %v69
  %v99 = getelementptr i8, ptr %results, i64 64
  store float %v98, ptr %v99, align 4 ; result
  %v100 = zext i34 %v74 to i40
  %v101 = getelementptr i8, ptr %results, i64 72
  store i40 %v100, ptr %v101, align 8 ; result
  %v102 = zext <3 x i34> %v79 to <3 x i64>
  %v103 = getelementptr i8, ptr %results, i64 96
  store <3 x i64> %v102, ptr %v103, align 32 ; result
  %v104 = sext i1 %v82 to i8
  %v105 = getelementptr i8, ptr %results, i64 120
  store i8 %v104, ptr %v105, align 1 ; result
  %v106 = getelementptr i8, ptr %results, i64 124
  store i32 %v85, ptr %v106, align 4 ; result
  ret void
}

declare <3 x float> @llvm.minnum.v3f32(<3 x float>, <3 x float>)
declare float @llvm.fabs.f32(float)
declare float @llvm.fma.f32(float, float, float)
declare i32 @llvm.fptosi.sat.i32.f32(float)
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i34 @llvm.vector.reduce.umin.v3i34(<3 x i34>)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
