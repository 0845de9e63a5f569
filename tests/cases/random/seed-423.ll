; Random kernel 423, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer 0900000053fa10120e73bdee79f3e795 99ff0008ff764900be160565d03f12b9 ffffffffffffff7f55339aadf3b2eebf 0000c03fe971af3dfdc2003cc0bfffbe 6930d9b201000000ad730180a625138a 00ff00ffdbb868c7ffffffffffffffff 03fdc730a3736d402445d1e88f38b53f 00000080ffff7f80ff37f459ff3e2040 ff00a51968a500f80c8a0e0000000000 9fe49578b7b5f21825d474cb00000080 000000000000f83fa50e8c4f535be03f 00008080fdd9e0c0ffb70080dbbfedc1 98fc0cfefbed057f01000080d9aba281 28f80000faff55a37332484eff070000 4cd1916256613e40000000000000f83f 01000000000020400078262d6dbe993d
; arg: buffer 7dc6ffffb8ec0900010000000d000000 7f3cfffd3f01e107fe861a4ceaa5c388 000000000000f83f4ac6d479e025e63f c51a5b41377b3b4337494a47f03f7f00 00ffffffff00ff000f00000000000000 35685af3143c06d70100000000000000 8614a8a807adcf3f000000000000e03f ffffff3e98e444c1aa4c8539c841803e 0000ff00ffffffff0100000000000000 4080427f9280ff0165eb008014460100 ffffffffffffdf3f000000000000f0bf 0000003f00000080ff37007c00c00100 d6ee0908899a73c9fcffffffffffffff 47d836f9810387a4ff7f10000e000100 000000000000d03f846e9d4c6026c13f 0000807fffffffbe007c003cc53fda3d
; arg: zeros 512
; expect 2: e78d00ff0080e07f0000020000000000 0e73bdee79f3e7950000000000000000 00000000000000000000000000000000 be160565000000000000000000000000 00000000000000000000000000000000 be160565981600000000000100000000 be374565d43f563d0435440544054405 00000000000000000000000000000000 e78d00ff0080e07f0000020000000000 ad730180a625138a0000000000000000 00000000000000000000000000000000 ffffffff000000000000000000000000 00000000004000000040000000400000 ffffffff00ff00ff0000000100000000 ff7fff7fff7fff7f0100010001000100 00000000000000000000000000000000 e78d00ff0080e07f0000020000000000 0c8a0e00000000000000000000000000 00000000000000000000000000000000 25d474cb000000000000000000000000 00000000000000000000000000000000 25d474cb05c414480000000100000000 7d5d744b00000000594d000000000000 00000000000000000000000000000000 e78d00ff0080e07f0000020000000000 01000080d9aba2810000000000000000 00000000000000000000000000000000 7332484e000000000000000000000000 00000000000000000000000000000000 7332484e203000000000000100000000 fb3f484eff070000a91f000000000000 00000000000000000000000000000000
; expect 1: 0000ffffb8ec0900010000000d000000 7f3cfffd3f01e107fe861a4ceaa5c388 000000000000f83f4ac6d479e025e63f c51a5b41377b3b4337494a47f03f7f00 0000ffffff00ff000f00000000000000 35685af3143c06d70100000000000000 8614a8a807adcf3f000000000000e03f ffffff3e98e444c1aa4c8539c841803e 0000ff00ffffffff0100000000000000 4080427f9280ff0165eb008014460100 ffffffffffffdf3f000000000000f0bf 0000003f00000080ff37007c00c00100 00000908899a73c9fcffffffffffffff 47d836f9810387a4ff7f10000e000100 000000000000d03f846e9d4c6026c13f 0000807fffffffbe007c003cc53fda3d

target triple = "nvptx64-nvidia-cuda"

@tile = internal addrspace(3) global [4 x [64 x i8]] undef, align 64

@table = addrspace(4) constant [4 x i64] [i64 2147483647, i64 135057395386631, i64 570099757457177201, i64 -3], align 16

define internal i32 @function27(ptr %inputs, ptr %results, { <4 x i16> } %p28, i32 %p29, <4 x i16> %p30, ptr byval({ i32, i16, i8, i8, i32 }) align 4 %pointer) noinline {
entry:
  %v31 = extractvalue { <4 x i16> } %p28, 0
  %v32 = trunc <4 x i15> splat (i15 0) to <4 x i8>
  %v33 = getelementptr inbounds nuw i8, ptr %pointer, i64 8
  store <4 x i8> %v32, ptr %v33, align 4 ; effect
  %v34 = getelementptr i8, ptr %inputs, i64 12
  %v35 = load i32, ptr %v34, align 4
  %v36 = trunc i32 %v35 to i15
  %v37 = insertelement <4 x i15> poison, i15 %v36, i32 0
  %v38 = getelementptr inbounds nuw i8, ptr %inputs, i64 6
  %v39 = load i16, ptr %v38, align 2
  %v40 = trunc i16 %v39 to i15
  %v41 = insertelement <4 x i15> %v37, i15 %v40, i32 1
  %v42 = getelementptr inbounds i8, ptr %inputs, i64 22
  %v43 = load i16, ptr %v42, align 2
  %v44 = trunc i16 %v43 to i15
  %v45 = insertelement <4 x i15> %v41, i15 %v44, i32 2
  %v46 = insertelement <4 x i15> %v45, i15 16163, i32 3
  %v47 = call { <4 x i15>, <4 x i1> } @llvm.usub.with.overflow.v4i15(<4 x i15> %v46, <4 x i15> %v46)
  %v49 = extractvalue { <4 x i15>, <4 x i1> } %v47, 1
  %v50 = sub nuw <4 x i15> %v46, %v46
  %v51 = select <4 x i1> %v49, <4 x i15> %v46, <4 x i15> %v50
  %v52 = zext <4 x i15> %v51 to <4 x i30>
  %v53 = getelementptr i8, ptr %results, i64 0
  store <4 x i16> %v31, ptr %v53, align 8 ; result
  %v54 = getelementptr i8, ptr %results, i64 8
  store i32 %p29, ptr %v54, align 4 ; result
  %v55 = getelementptr i8, ptr %results, i64 16
  store <4 x i16> %p30, ptr %v55, align 8 ; result
  %v56 = zext <4 x i30> %v52 to <4 x i32>
  %v57 = getelementptr i8, ptr %results, i64 32
  store <4 x i32> %v56, ptr %v57, align 16 ; result
  ret i32 16777216
}

define ptx_kernel void @test(ptr noalias readonly %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [128 x i8], ptr %output, i32 %thread
  %v1 = getelementptr [4 x [64 x i8]], ptr addrspace(3) @tile, i32 0, i32 %thread
  call void @llvm.memcpy.p3.p0.i64(ptr addrspace(3) align 64 %v1, ptr align 64 %inputs, i64 64, i1 false)
  %v2 = alloca <4 x i16>
  store <4 x i16> splat (i16 -1024), ptr %v2
  %v3 = getelementptr i8, ptr %inputs, i64 24
  %v4 = load i32, ptr %v3, align 4
  %v5 = xor i32 %v4, %v4
  %v6 = trunc i32 %v5 to i15
  %v7 = insertelement <4 x i15> poison, i15 %v6, i32 0
  %v8 = getelementptr i8, ptr %inputs, i64 30
  %v9 = load i16, ptr %v8, align 2
  %v10 = trunc i16 %v9 to i15
  %v11 = insertelement <4 x i15> %v7, i15 %v10, i32 1
  %v12 = insertelement <4 x i15> %v11, i15 %v10, i32 2
  %v13 = insertelement <4 x i15> %v12, i15 %v10, i32 3
  %v14 = ashr <4 x i15> %v13, splat (i15 14)
  %v15 = shl nsw <4 x i15> %v14, splat (i15 14)
  %v16 = zext <4 x i15> %v15 to <4 x i30>
  %v17 = trunc i32 %v4 to i15
  %v18 = insertelement <4 x i15> poison, i15 %v17, i32 0
  %v19 = insertelement <4 x i15> %v18, i15 %v10, i32 1
  %v20 = insertelement <4 x i15> %v19, i15 %v10, i32 2
  %v21 = insertelement <4 x i15> %v20, i15 %v10, i32 3
  %v22 = mul <4 x i15> %v21, %v21
  %v23 = or i32 %v4, %v5
  %v24 = getelementptr i8, ptr %inputs, i64 16
  %v25 = load i32, ptr %v24, align 16
  %v26 = and i32 %v23, %v25
  %v58 = insertvalue { <4 x i16> } poison, <4 x i16> <i16 -29209, i16 -256, i16 -32768, i16 32736>, 0
  %v59 = getelementptr inbounds nuw i8, ptr %inputs, i64 8
  %v60 = load <4 x i16>, ptr %v59, align 8
  %v61 = call i32 @function27(ptr %inputs, ptr %results, { <4 x i16> } %v58, i32 131072, <4 x i16> %v60, ptr byval({ i32, i16, i8, i8, i32 }) align 4 %memory)
  %v62 = getelementptr inbounds nuw i8, ptr %inputs, i64 8
  %v63 = load <2 x i32>, ptr %v62, align 8
  %v64 = shufflevector <2 x i32> %v63, <2 x i32> %v63, <2 x i32> <i32 2, i32 3>
  %v65 = getelementptr inbounds nuw i8, ptr %inputs, i64 24
  %v66 = load <4 x i16>, ptr %v65, align 1
  %v67 = trunc <4 x i16> %v66 to <4 x i15>
  %v68 = xor <4 x i15> %v22, %v67
  %v69 = getelementptr inbounds nuw i8, ptr %inputs, i64 16
  %v70 = load <4 x i32>, ptr %v69, align 16
  %v71 = icmp ugt <4 x i32> %v70, splat (i32 0)
  %v72 = select <4 x i1> %v71, <4 x i15> %v68, <4 x i15> %v21
  %v73 = mul i32 %v61, -511
  %v74 = or <4 x i15> %v72, %v22
  %v75 = extractelement <2 x i32> %v64, i32 1
  %v76 = getelementptr inbounds i8, ptr %inputs, i64 24
  %v77 = load <4 x i16>, ptr %v76, align 8
  %v78 = trunc <4 x i16> %v77 to <4 x i15>
  %v79 = xor <4 x i15> %v78, %v72
  %v80 = mul i32 %v75, -16777216
  %v81 = trunc i32 %v80 to i16
  store i16 %v81, ptr %memory, align 64 ; effect
  %v82 = getelementptr i8, ptr %results, i64 48
  store i32 %v4, ptr %v82, align 4 ; result
  %v83 = sext <4 x i30> %v16 to <4 x i32>
  %v84 = getelementptr i8, ptr %results, i64 64
  store <4 x i32> %v83, ptr %v84, align 16 ; result
  %v85 = getelementptr i8, ptr %results, i64 80
  store i32 %v23, ptr %v85, align 4 ; result
  %v86 = getelementptr i8, ptr %results, i64 84
  store i32 %v26, ptr %v86, align 4 ; result
  %v87 = getelementptr i8, ptr %results, i64 88
  store i32 %v73, ptr %v87, align 4 ; result
  %v88 = zext <4 x i15> %v74 to <4 x i16>
  %v89 = getelementptr i8, ptr %results, i64 96
  store <4 x i16> %v88, ptr %v89, align 8 ; result
  %v90 = zext <4 x i15> %v79 to <4 x i16>
  %v91 = getelementptr i8, ptr %results, i64 104
  store <4 x i16> %v90, ptr %v91, align 8 ; result
  ret void
}

declare void @llvm.memcpy.p3.p0.i64(ptr addrspace(3), ptr, i64, i1)
declare { <4 x i15>, <4 x i1> } @llvm.usub.with.overflow.v4i15(<4 x i15>, <4 x i15>)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
