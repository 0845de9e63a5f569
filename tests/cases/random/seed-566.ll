; Random kernel 566, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer 0100000000000080010111f6b08100eb 08000000d110e1eeabb54d057b533d3e 000000000000f07f95261e1cd70662c0 ffffffbe2b4016425555003e01804040 0100000000000000de8f02efb03b9b00 01000000000000013460fb6401000080 000000000000d0bfffffffffffff0f80 ffffff3e010000808e575c5ae1c0ffff 81800017012b71ff09b85acdffffffff 0000fffffffff702851b5b1f099f1700 ffffffffffffdfbf6a6ee4f26fca1740 ffff7f7fffffff3ee33e6d35cd3f63c0 000000800100008011000000fffeffff 0101206103ad1f08408781fe01c9ffef ac2cb7e81994f53f000000000000f83f f0a09042ffffff3e18c8003c79409142
; arg: buffer 9e63dd962190b4a9c0ffffff04000000 670141f9fe35b3b0ffff05000100bf2f 000000000000d03f0000000000000000 0000803f5b2925c0f85b4d3d00c758c3 ffff0e00ffffffffffffffff01000000 faffffff4bd9079a00ff0000ffff7f00 12dca2bcf8c4d8bfffffffffffffdfbf 0000c0bf0000803e8dca8e44807fff3e f6fe2f9ae220ec76d03e91487b691700 ff0000ff000000ff3280cd1dffffffff 000000000000e03fb29eeacb93996840 000040c06d6bf7bfff37c8d9fbbd3a3e 1b818a006043ff004100000000000000 1b5c08bbbab07236f7ffff7fc29400ff aee8d3639e7d2840ffffffffffff0f00 38a1193f206065c05c5400be74c3d1c0
; arg: zeros 384
; expect 2: 00000000000000d9ab000000feffff01 d97afbb9dbb90303dbb9030300000000 95261e1cd7066240000000f0ffffffff 00000000000000000000000000000000 00000000000000000000000000000000 00000000000000000000000000000000 00000000000000d934000000feffff01 d97afbb9dbb90303dbb9030300000000 ffffffffffff0f00000000f0ffffffff 00000000000000000000000000000000 00000000000000000000000000000000 00000000000000000000000000000000 0000000000007fd985000000feffff01 d97afbb9dab90303dab9030300000000 6a6ee4f26fca1740000000f0ffffffff 00000000000000000000000000000000 00000000000000000000000000000000 00000000000000000000000000000000 00000000000030d940000000feffff01 d97afbb95bba93335bba933300000000 000000000000f83f000000f0ffffffff 00000000000000000000000000000000 00000000000000000000000000000000 00000000000000000000000000000000
; expect 1: 9e63dd962190b4a9c0ffffff04000000 670141f9fe35b3b0ffff05000100bf2f 000000000000d03f0000000000000000 0000803f5b2925c0f85b4d3d00c758c3 ffff0e00ffffffffffffffff01000000 faffffff4bd9079a00ff0000ffff7f00 12dca2bcf8c4d8bfffffffffffffdfbf 0000c0bf0000803e8dca8e44807fff3e f6fe2f9ae220ec76d03e91487b691700 ff0000ff000000ff3280cd1dffffffff 000000000000e03fb29eeacb93996840 000040c06d6bf7bfff37c8d9fbbd3a3e 1b818a006043ff004100000000000000 1b5c08bbbab07236f7ffff7fc29400ff aee8d3639e7d2840ffffffffffff0f00 38a1193f206065c05c5400be74c3d1c0

target triple = "nvptx64-nvidia-cuda"

define { i8, i32, { i8 } } @function4(ptr %inputs, ptr %results, [1 x i32] %p5, ptr %pointer) noinline {
entry:
  %v6 = extractvalue [1 x i32] %p5, 0
  %v7 = alloca [2 x i32], align 32
  call void @llvm.memcpy.p0.p0.i64(ptr align 32 %v7, ptr align 64 %inputs, i64 8, i1 false)
  %v9 = getelementptr inbounds i8, ptr %inputs, i64 20
  %v10 = load i16, ptr %v9, align 4
  %v11 = call i16 @llvm.ctpop.i16(i16 %v10)
  %v12 = insertvalue { i8, i32, { i8 } } poison, i8 -127, 0
  %v13 = insertvalue { i8, i32, { i8 } } %v12, i32 8388608, 1
  %v14 = trunc i16 %v11 to i8
  %v15 = insertvalue { i8, i32, { i8 } } %v13, i8 %v14, 2, 0
  %v16 = getelementptr i8, ptr %results, i64 0
  store i32 %v6, ptr %v16, align 4 ; result
  %v17 = getelementptr i8, ptr %results, i64 4
  store i16 %v10, ptr %v17, align 2 ; result
  ret { i8, i32, { i8 } } %v15
}

define { i8, i32, { i8 } } @function18(ptr %inputs, ptr %results, [1 x i32] %p19, ptr %pointer) noinline {
entry:
  %v20 = extractvalue [1 x i32] %p19, 0
  %v22 = trunc i32 %v20 to i8
  %v23 = insertvalue { i8, i32, { i8 } } poison, i8 %v22, 0
  %v24 = insertvalue { i8, i32, { i8 } } %v23, i32 %v20, 1
  %v25 = getelementptr i8, ptr %inputs, i64 24
  %v26 = load i8, ptr %v25, align 1
  %v27 = insertvalue { i8, i32, { i8 } } %v24, i8 %v26, 2, 0
  ret { i8, i32, { i8 } } %v27
}

define i32 @function42(ptr %inputs, ptr %results, bfloat %p43, i32 %depth) noinline {
entry:
  %v44 = alloca i168
  %v45 = fcmp uno bfloat %p43, %p43
  %v46 = bitcast bfloat %p43 to i16
  %v47 = select i1 %v45, i16 -1, i16 %v46
  %v48 = zext i16 %v47 to i168
  store i168 %v48, ptr %v44
  %v51 = icmp eq i32 %depth, 0
  br i1 %v51, label %done50, label %deeper49
deeper49:
  %v52 = sub i32 %depth, 1
  %v53 = call i32 @function42(ptr %inputs, ptr %results, bfloat 0xR4020, i32 %v52)
  br label %done50
done50:
  %v54 = phi i32 [ 0, %entry ], [ %v53, %deeper49 ]
  %v55 = getelementptr i8, ptr %inputs, i64 19
  %v56 = load i8, ptr %v55, align 1
  %v57 = lshr i8 %v56, 1
  %v58 = getelementptr inbounds i8, ptr %inputs, i64 2
  %v59 = load i8, ptr %v58, align 2
  %v60 = trunc i8 %v59 to i7
  %v61 = zext i7 %v60 to i8
  %v62 = add nuw i8 %v57, %v61
  %v63 = getelementptr inbounds i8, ptr %inputs, i64 16
  %v64 = load i32, ptr %v63, align 16
  %v65 = urem i32 %v54, 32
  %v66 = ashr i32 %v64, %v65
  %v67 = sub i32 %v66, -50575835
  %v68 = getelementptr i8, ptr %results, i64 6
  store i8 %v62, ptr %v68, align 1 ; result
  ret i32 %v67
}

define ptx_kernel void @test(ptr noalias readonly %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %results = getelementptr [96 x i8], ptr %output, i32 %thread
  %v1 = getelementptr i8, ptr %inputs, i64 20
  %v2 = load i32, ptr %v1, align 4
  %v3 = trunc i32 %v2 to i8
  %v28 = icmp ugt i8 %v3, -1
  %v29 = select i1 %v28, ptr @function4, ptr @function18
  %v30 = insertvalue [1 x i32] poison, i32 -1174701351, 0
  %v31 = call { i8, i32, { i8 } } %v29(ptr %inputs, ptr %results, [1 x i32] %v30, ptr %inputs)
  %v32 = extractvalue { i8, i32, { i8 } } %v31, 0
  %v33 = extractvalue { i8, i32, { i8 } } %v31, 1
  %v34 = extractvalue { i8, i32, { i8 } } %v31, 2, 0
  br label %loop37
loop37:
  %v39 = phi i32 [ 0, %entry ], [ %v74, %loop37 ]
  %v40 = phi i32 [ %v33, %entry ], [ %v41, %loop37 ]
  %v41 = phi i32 [ 33554430, %entry ], [ %v40, %loop37 ]
  %v69 = call i32 @function42(ptr %inputs, ptr %results, bfloat 0xRC1F9, i32 2)
  %v70 = call i32 @function42(ptr %inputs, ptr %results, bfloat 0xRBEFF, i32 2)
  %v71 = getelementptr i8, ptr %inputs, i64 40
  %v72 = load double, ptr %v71, align 8
  %v73 = call double @llvm.fabs.f64(double %v72)
  %v74 = add nsw i32 %v39, 1
  %v75 = icmp ne i32 %v39, 3
  br i1 %v75, label %loop37, label %exit38
exit38:
  %v76 = and i32 %v40, 31
  %v77 = shl nuw i32 %v76, 27
  %v78 = sext i32 %v77 to i64
  %v79 = call double @llvm.minimumnum.f64(double %v72, double 0xBFDFFFFFFFFFFFFF)
  %v80 = call i64 @llvm.fptoui.sat.i64.f64(double %v79)
  %v81 = sext i64 %v80 to i168
  %v82 = lshr i168 %v81, 54
  %v83 = and i168 %v82, -1
  %v84 = shl i168 %v83, 120
  %v85 = getelementptr i8, ptr %results, i64 7
  store i8 %v32, ptr %v85, align 1 ; result
  %v86 = getelementptr i8, ptr %results, i64 8
  store i8 %v34, ptr %v86, align 1 ; result
  %v87 = getelementptr i8, ptr %results, i64 12
  store i32 %v40, ptr %v87, align 4 ; result
  %v88 = getelementptr i8, ptr %results, i64 16
  store i32 %v41, ptr %v88, align 4 ; result
  %v89 = getelementptr i8, ptr %results, i64 20
  store i32 %v69, ptr %v89, align 4 ; result
  %v90 = getelementptr i8, ptr %results, i64 24
  store i32 %v70, ptr %v90, align 4 ; result
  %v91 = fcmp uno double %v73, %v73
  %v92 = select i1 %v91, double 0xC053400000000000, double %v73
  %v93 = getelementptr i8, ptr %results, i64 32
  store double %v92, ptr %v93, align 8 ; result
  %v94 = getelementptr i8, ptr %results, i64 40
  store i64 %v78, ptr %v94, align 8 ; result
  %v95 = getelementptr i8, ptr %results, i64 48
  store i168 %v84, ptr %v95, align 8 ; result
  ret void
}

declare double @llvm.fabs.f64(double)
declare double @llvm.minimumnum.f64(double, double)
declare i16 @llvm.ctpop.i16(i16)
declare i64 @llvm.fptoui.sat.i64.f64(double)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
