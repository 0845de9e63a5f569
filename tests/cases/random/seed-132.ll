; Random kernel 132, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer fffffffe1d386c270000008014153e3f 7fffff7f010186ff7f507fff01000f1d 2460c86a6cf34d40b85e24c8c6a25b40 0100000000007f43985300f8ff3e0080 ffff2f7b01e241000edf4d57bddb5058 836bb690a0fbf300ecc3000000000000 00000000000004c02a3d1783d781d63f ad1dae4101000080003401b5ffbe6241 01000000000000807c4e7cca5077fc00 ff00ffff01000010870100000000017f 74bb9e6ec541e0bfffffffffffffdfbf 00004040eaae6b3fa34c9746ffbe85c0 150000000000000036008100a7fffc00 c19405ff00028c0200000000ffffff7f 105aeec6ba0406c0ffffffffffffef7f 0000803f369ec13fae2ca9d2ffbe1740
; arg: buffer 1d704161364642a2fdffffffffffffff 4b7491c600ffffffbd3d00e0f925ffff 5eec02fe2799debf0000000000000000 f1e49a3e000040405fd100be80003ac3 01fe029dfe00ff010000000100000000 b30c01fcfdff0000df7f9cea01000000 dea90474924a6bc06caaaf7a16983740 64b608424056cd4200384632f6c02543 00ffffff0000ffff00ff0b0001000010 0000000000803cd46a720745d5f1799e 9ee864925dcd4b409dbdd7765f3fddbf 0000008002e9b740007c00007f43ff3e ffffffffffffffff00ffff000000ff00 8889692c000000800080008000000000 000000000000e041000000000000e041 0000003f0000803e154876bb67c10942
; arg: zeros 128
; arg: value c5
; expect 2: c580000000000000807e0f0f00000000 00000000000000000000000000000000 c580000000000000807e0f0fc3000000 00000000000000000000000000000000 c580000000000000807e0f0f00000000 00000000000000000000000000000000 c580000000000000807e0f0f00000000 00000000000000000000000000000000
; expect 1: 1d704161364642a2fdffffffffffffff 4b7491c600ffffffbd3d00e01d3cffff 5eec02fe2799debf0000000000000000 f1e49a3e000040405fd100be80003ac3 01fe029dfe00ff010000000100000000 b30c01fcfdff0000df7f9cea01e60000 dea90474924a6bc06caaaf7a16983740 64b608424056cd4200384632f6c02543 00ffffff0000ffff00ff0b0001000010 0000000000803cd46a7207450000799e 9ee864925dcd4b409dbdd7765f3fddbf 0000008002e9b740007c00007f43ff3e ffffffffffffffff00ffff000000ff00 8889692c000000800080008000000000 000000000000e041000000000000e041 0000003f0000803e154876bb67c10942

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %input, ptr %scratch, ptr %output, i8 %a0) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [32 x i8], ptr %output, i32 %thread
  %v1 = getelementptr i8, ptr %inputs, i64 4
  %v2 = load half, ptr %v1, align 4
  %v3 = fsub half %v2, %v2
  %v4 = call i8 @llvm.fptoui.sat.i8.f16(half %v3)
  %v5 = insertelement <4 x i8> poison, i8 %v4, i32 0
  %v6 = insertelement <4 x i8> %v5, i8 -128, i32 1
  %v7 = insertelement <4 x i8> %v6, i8 -3, i32 2
  %v8 = insertelement <4 x i8> %v7, i8 0, i32 3
  %v9 = call i8 @llvm.vector.reduce.smin.v4i8(<4 x i8> %v8)
  %v10 = getelementptr inbounds nuw i8, ptr %inputs, i64 24
  %v11 = load i32, ptr %v10, align 8
  %v12 = and i32 %v11, 3
  %v13 = extractelement <4 x i8> %v8, i32 %v12
  %v14 = sub i8 %v13, -64
  %v15 = getelementptr inbounds i8, ptr %inputs, i64 30
  %v16 = load i16, ptr %v15, align 2
  %v17 = urem i16 %v16, 16
  %v18 = ashr i16 %v16, %v17
  %v19 = getelementptr inbounds nuw i8, ptr %inputs, i64 10
  %v20 = load i16, ptr %v19, align 2
  %v21 = call i16 @llvm.ctlz.i16(i16 %v20, i1 false)
  %v22 = shufflevector <4 x i8> %v8, <4 x i8> <i8 127, i8 127, i8 61, i8 126>, <4 x i32> <i32 3, i32 5, i32 7, i32 1>
  %v23 = lshr i8 %v14, 3
  %v24 = ashr i16 %v21, 10
  %v25 = shl i16 %v24, 8
  %v26 = fadd half %v2, %v2
  %v27 = call i16 @llvm.bswap.i16(i16 %v18)
  %v28 = trunc i16 %v25 to i8
  %v29 = insertelement <4 x i8> poison, i8 %v28, i32 0
  %v30 = shufflevector <4 x i8> %v29, <4 x i8> poison, <4 x i32> zeroinitializer
  %v31 = xor <4 x i8> %v30, splat (i8 49)
  %v32 = extractelement <4 x i8> %v31, i32 1
  %v33 = getelementptr inbounds i8, ptr %inputs, i64 30
  %v34 = load i16, ptr %v33, align 2
  %v35 = and i16 %v27, %v34
  %v36 = zext i8 %v32 to i16
  %v37 = call i16 @llvm.umin.i16(i16 %v36, i16 15)
  %v38 = ashr i16 %v35, %v37
  %v39 = and i16 %v38, 20761
  %v40 = shl i8 %v23, 4
  %v41 = getelementptr inbounds nuw i8, ptr %memory, i64 28
  %v42 = fcmp uno half %v26, %v26
  %v43 = select i1 %v42, half 0xHD4D0, half %v26
  store half %v43, ptr %v41, align 4 ; effect
  %v44 = sext i8 %v40 to i16
  %v45 = ashr i16 %v44, 8
  %v46 = mul i16 %v45, 0
  %v47 = bitcast i16 %v24 to bfloat
  %v48 = fneg bfloat %v47
  %v49 = fcmp ogt bfloat %v48, 0xRBF80
  %v50 = fcmp olt bfloat %v48, 0xR4780
  %v51 = and i1 %v49, %v50
  %v52 = fptoui bfloat %v48 to i16
  %v53 = select i1 %v51, i16 %v52, i16 1
  %v54 = call i16 @llvm.umin.i16(i16 %v25, i16 %v53)
  %v55 = uitofp i16 %v54 to half
  %v56 = fcmp ugt half %v55, %v55
  %v57 = select i1 %v56, half %v55, half %v55
  %v58 = shufflevector <4 x i8> %v22, <4 x i8> splat (i8 15), <4 x i32> <i32 3, i32 2, i32 6, i32 6>
  %v59 = lshr i16 %v46, 7
  %v60 = getelementptr inbounds i8, ptr %inputs, i64 25
  %v61 = load i8, ptr %v60, align 1
  %v62 = getelementptr i8, ptr %inputs, i64 14
  %v63 = load i8, ptr %v62, align 1
  %v64 = trunc i8 %v63 to i4
  %v65 = zext i4 %v64 to i8
  %v66 = icmp ult i8 %v65, 8
  %v67 = ashr i8 %v61, %v65
  %v68 = select i1 %v66, i8 %v67, i8 0
  %v69 = mul i16 %v59, 0
  %v70 = add i16 0, %v69
  %v71 = getelementptr i8, ptr %results, i64 0
  store i8 %a0, ptr %v71, align 1 ; result
  %v72 = getelementptr i8, ptr %results, i64 1
  store i8 %v9, ptr %v72, align 1 ; result
  %v73 = getelementptr i8, ptr %results, i64 2
  store i16 %v39, ptr %v73, align 2 ; result
  %v74 = fcmp uno half %v57, %v57
  %v75 = select i1 %v74, half 0xHD4D0, half %v57
  %v76 = getelementptr i8, ptr %results, i64 4
  store half %v75, ptr %v76, align 2 ; result
  %v77 = getelementptr i8, ptr %results, i64 8
  store <4 x i8> %v58, ptr %v77, align 4 ; result
  %v78 = getelementptr i8, ptr %results, i64 12
  store i8 %v68, ptr %v78, align 1 ; result
  %v79 = getelementptr i8, ptr %results, i64 14
  store i16 %v70, ptr %v79, align 2 ; result
  ret void
}

declare i16 @llvm.bswap.i16(i16)
declare i16 @llvm.ctlz.i16(i16, i1)
declare i16 @llvm.umin.i16(i16, i16)
declare i8 @llvm.fptoui.sat.i8.f16(half)
declare i8 @llvm.vector.reduce.smin.v4i8(<4 x i8>)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
