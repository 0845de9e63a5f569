; Random kernel 136, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer 0300000000000000008000ff00000000 ff80fc11f7000920ff7f000011000080 ffffffffffffff7fe63e9fd4d36007c0 000040c02bfe0040fd2d2fb900c0004f 07ffd900000afe057c979b63534cba10 ff7fffffffffffff33f815f246296957 624472af9c9eec3f0000000000000840 7dadc1c2cfdd9c41d2b97e56ff3e0000 ffffffffffffffff4880fe4aa579b178 00000000070000008000000000000000 ffffffffffffdf3f83be1fcdbefd45c0 ffffff3eea573a3e0042b9477f438080 1bed83a6ee45ffff0000008000ffffff 16009c5dd34907608a280eca0000ff00 000000000000e0403d4e82d9e47b2dc0 00000047514cf3bf695af64701000000
; arg: buffer 9f8c244f010000800100fffffbc0daaf 0000000080000000bf8c01cc00000080 dc63097c9174c93fa9eaa24b27d4cf3f bd4e913e000000800041ff370000de41 22ebda6a080000000000ffffff0000ff 01000080000000000000000000000000 ffffffffffffdf3fec9aee2e1b9c6fc0 8d9e694300000000ff7fdd3ba7c24ec0 f4c7fdff862f0100017f0e0db6ff0181 b601ee2d00ff00ff0900000000000000 04651d14a8e25a40000000000000e03f 109e6ac1cf48ecbe00400084ff3e2743 0100000000000080fff7ffff85ec2019 0080fe0007ff7f010100ea3787750900 000000000000f03f000000000000f83f 000040c0d333b03f6d4ec12d9242e13f
; arg: zeros 384
; arg: value ad3aa44e693bfd42
; arg: value 00
; expect 2: ad3aa44e693bfd420001020100000401 00000000000000000000000000000000 ffffffffffffffffffffffffffffffff 00c00000000000000000000000000000 00000000000000000000004000ff01fe 00000715426e72880000000000000000 ad3aa44e693bfd420001020100000401 00000000000000000000000000000000 ffffffffffffffffffffffffffffffff ff3e0000000000000000000000000000 0000ec57a245d15f0000cbb12290c7bf 00000140000000000000000000000000 ad3aa44e693bfd420001020100000401 00000000000000000000000000000000 ffffffffffffffffffffffffffffffff 733f0000010000000000000000000000 00000000000000000000286ffc8bdd3a 00000000000000000000000000000000 ad3aa44e693bfd420001020100000401 00000000000000000000000000000000 ffffffffffffffffffffffffffffffff 01000000010000000000000000000000 00003d89afc7364d0000000000000040 0000d0166467a3ea0000000000000000
; expect 1: 9f8c244f010000800100fffffbc0daaf 0000000080000000bf8c01cc00000080 dc63097c9174c93fa9eaa24b27d4cf3f bd4e913e000000800041ff370000de41 22ebda6a080000000000ffffff0000ff 01000080000000000000000000000000 ffffffffffffdf3fec9aee2e1b9c6fc0 8d9e694300000000ff7fdd3ba7c24ec0 f4c7fdff862f0100017f0e0db6ff0181 b601ee2d00ff00ff0900000000000000 04651d14a8e25a40000000000000e03f 109e6ac1cf48ecbe00400084ff3e2743 0100000000000080fff7ffff85ec2019 0080fe0007ff7f010100ea3787750900 000000000000f03f000000000000f83f 000040c0d333b03f6d4ec12d9242e13f

target triple = "nvptx64-nvidia-cuda"

@tile = internal addrspace(3) global [4 x [64 x i8]] undef, align 64

define ptx_kernel void @test(ptr noalias readonly %input, ptr %scratch, ptr %output, i64 %a0, i8 %a1) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %results = getelementptr [96 x i8], ptr %output, i32 %thread
  %v1 = getelementptr [4 x [64 x i8]], ptr addrspace(3) @tile, i32 0, i32 %thread
  call void @llvm.memcpy.p3.p0.i64(ptr addrspace(3) align 64 %v1, ptr align 64 %inputs, i64 64, i1 false)
  %v2 = shl i8 %a1, 7
  %v3 = and i8 %a1, 127
  %v4 = add nuw nsw i8 %v2, %v3
  %v5 = trunc i8 %v4 to i4
  %v6 = insertelement <4 x i4> poison, i4 %v5, i32 0
  %v7 = shufflevector <4 x i4> %v6, <4 x i4> poison, <4 x i32> zeroinitializer
  %v8 = xor <4 x i4> %v7, <i4 0, i4 -1, i4 -1, i4 -8>
  %v9 = sext <4 x i4> %v8 to <4 x i8>
  %v10 = udiv <4 x i8> %v9, <i8 -7, i8 -14, i8 94, i8 -24>
  %v11 = urem <4 x i8> %v9, <i8 -7, i8 -14, i8 94, i8 -24>
  %v12 = lshr <4 x i8> %v11, splat (i8 4)
  %v13 = urem <4 x i8> %v12, <i8 -24, i8 3, i8 8, i8 6>
  %v14 = urem <4 x i8> %v12, <i8 -24, i8 3, i8 8, i8 6>
  %v15 = sub <4 x i8> %v12, %v14
  %v16 = udiv exact <4 x i8> %v15, <i8 -24, i8 3, i8 8, i8 6>
  %v17 = load <3 x double>, ptr %inputs, align 64
  %v18 = call <3 x double> @llvm.rint.v3f64(<3 x double> %v17)
  %v19 = fcmp ogt <3 x double> %v18, splat (double 0xBFF0000000000000)
  %v20 = fcmp olt <3 x double> %v18, splat (double 0x43F0000000000000)
  %v21 = and <3 x i1> %v19, %v20
  %v22 = fptoui <3 x double> %v18 to <3 x i64>
  %v23 = select <3 x i1> %v21, <3 x i64> %v22, <3 x i64> splat (i64 1)
  %v24 = load <3 x i64>, ptr %inputs, align 64
  %v25 = call <3 x i64> @llvm.fshl.v3i64(<3 x i64> %v23, <3 x i64> %v23, <3 x i64> %v24)
  %v26 = shufflevector <3 x i64> %v25, <3 x i64> poison, <4 x i32> <i32 1, i32 2, i32 0, i32 1>
  %v27 = trunc <4 x i64> %v26 to <4 x i8>
  %v28 = sext <4 x i8> %v27 to <4 x i16>
  %v29 = shl <4 x i16> %v28, <i16 15, i16 0, i16 0, i16 1>
  %v30 = ashr <4 x i16> %v29, splat (i16 8)
  %v31 = trunc <4 x i16> %v30 to <4 x i8>
  %v32 = mul <3 x i64> %v24, %v24
  %v33 = shufflevector <3 x i64> %v32, <3 x i64> poison, <4 x i32> <i32 0, i32 2, i32 1, i32 0>
  %v34 = trunc <4 x i64> %v33 to <4 x i8>
  %v35 = sub <4 x i8> <i8 -18, i8 -128, i8 0, i8 58>, %v34
  %v36 = extractelement <4 x i8> %v35, i64 3
  %v37 = and i8 %a1, 64
  %v38 = icmp eq i8 %v37, 0
  %v39 = select i1 %v38, i8 0, i8 %v36
  %v40 = call i8 @llvm.fshl.i8(i8 %v39, i8 120, i8 %v4)
  %v41 = call <4 x i32> @llvm.ucmp.v4i32.v4i8(<4 x i8> %v31, <4 x i8> splat (i8 -51))
  %v42 = getelementptr i8, ptr %inputs, i64 60
  %v43 = load bfloat, ptr %v42, align 4
  %v44 = fcmp uno bfloat %v43, %v43
  %v45 = select i1 %v44, bfloat 0xR7FFF, bfloat %v43
  %v46 = fcmp uno bfloat 0xR3F73, 0xR3F73
  %v47 = select i1 %v46, bfloat 0xR7FFF, bfloat 0xR3F73
  %v48 = call bfloat @llvm.minnum.bf16(bfloat %v45, bfloat %v47)
  %v49 = fadd bfloat %v48, 0xR0000
  %v50 = sext i8 %v40 to i16
  %v51 = extractelement <3 x double> %v17, i64 1
  %v52 = fcmp ogt double %v51, 0xC020000000000000
  %v53 = fcmp olt double %v51, 0x4020000000000000
  %v54 = and i1 %v52, %v53
  %v55 = fptosi double %v51 to i4
  %v56 = select i1 %v54, i4 %v55, i4 1
  %v57 = sext i4 %v56 to i8
  %v58 = ashr i8 %v40, 4
  %v59 = add i8 %v58, 1
  %v60 = icmp ule i8 %v59, 1
  %v61 = select i1 %v60, i8 3, i8 %v58
  %v62 = srem i8 %v57, %v61
  %v63 = srem i8 %v57, %v61
  %v64 = sub i8 %v57, %v63
  %v65 = sdiv exact i8 %v64, %v61
  %v66 = call <3 x i1> @llvm.is.fpclass.v3f64(<3 x double> %v17, i32 628)
  %v67 = shufflevector <3 x i1> %v66, <3 x i1> poison, <4 x i32> <i32 0, i32 2, i32 1, i32 0>
  %v68 = zext <4 x i1> %v67 to <4 x i8>
  %v69 = add <4 x i8> %v16, %v68
  %v70 = ashr <3 x i64> %v32, splat (i64 16)
  %v71 = shl nsw <3 x i64> %v70, splat (i64 16)
  %v72 = sext i8 %v65 to i64
  %v73 = getelementptr i8, ptr %results, i64 0
  store i64 %a0, ptr %v73, align 8 ; result
  %v74 = getelementptr i8, ptr %results, i64 8
  store <4 x i8> %v10, ptr %v74, align 4 ; result
  %v75 = getelementptr i8, ptr %results, i64 12
  store <4 x i8> %v13, ptr %v75, align 4 ; result
  %v76 = getelementptr i8, ptr %results, i64 16
  store <4 x i8> %v16, ptr %v76, align 4 ; result
  %v77 = getelementptr i8, ptr %results, i64 20
  store i8 %v40, ptr %v77, align 1 ; result
  %v78 = getelementptr i8, ptr %results, i64 32
  store <4 x i32> %v41, ptr %v78, align 16 ; result
  %v79 = fcmp uno bfloat %v49, %v49
  %v80 = select i1 %v79, bfloat 0xRC29A, bfloat %v49
  %v81 = getelementptr i8, ptr %results, i64 48
  store bfloat %v80, ptr %v81, align 2 ; result
  %v82 = getelementptr i8, ptr %results, i64 50
  store i16 %v50, ptr %v82, align 2 ; result
  %v83 = getelementptr i8, ptr %results, i64 52
  store i8 %v62, ptr %v83, align 1 ; result
  %v84 = getelementptr i8, ptr %results, i64 56
  store <4 x i8> %v69, ptr %v84, align 4 ; result
  %v85 = getelementptr i8, ptr %results, i64 64
  store <3 x i64> %v71, ptr %v85, align 8 ; result
  %v86 = getelementptr i8, ptr %results, i64 88
  store i64 %v72, ptr %v86, align 8 ; result
  ret void
}

declare <3 x double> @llvm.rint.v3f64(<3 x double>)
declare <3 x i1> @llvm.is.fpclass.v3f64(<3 x double>, i32)
declare <3 x i64> @llvm.fshl.v3i64(<3 x i64>, <3 x i64>, <3 x i64>)
declare <4 x i32> @llvm.ucmp.v4i32.v4i8(<4 x i8>, <4 x i8>)
declare bfloat @llvm.minnum.bf16(bfloat, bfloat)
declare i8 @llvm.fshl.i8(i8, i8, i8)
declare void @llvm.memcpy.p3.p0.i64(ptr addrspace(3), ptr, i64, i1)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
