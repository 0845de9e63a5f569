; Random kernel 558, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer ff80ee0f010001fffb7f0121ff00547f 87967d508222a600ccbd1a932cea8b36 000000000000f83fffffffffffffdfbf e56bac3f000080bf0100544a3342803f fffffffd01000000ffff0100fcfffdff ffffff7ffffffffffeffffff08000000 519de7a792f0d83fffffffffffffffff d0c83a420000c03fb6b500f88342c53d ffffffffffffff7f0100000000000000 00ff00ffffff00ff01ff010000ff86ab 5605ef75a9936f40feb3b8d1e7fa4dc0 00000000df2b4b4200fc00b457c32040 ff00ff0000ff00ffff00ffff34c565af 01000000000000000000000000000000 ffffffffffffdf3f0f2b3718c5395bc0 78e6e23e8a58cebd00c000c0a8c11f41
; arg: buffer 01007f00fc00ff7fffffff7f01000080 00000000000000000100008005000000 1af0815392ce3ac0aaf165f8c572e8bf b2de37c2a7fee7405434ff375742003f abafe6f86d000000ffffff7fdb7ff9ba 0ea7da426103000016f7fabffcfd8101 ffffffffffffeffff4470490a446e73f ce6e03bf0000803f003c903900804643 110000009bff3137010000fc0c9b867c ff7fffffffffffffcbd702681c34077f 7232b0e15cfe6a40aa61ebb935905f40 1b3c6dbfe8cedcbea1c946ccff3ec03f 01000080c42acf65a509314f0100f0ff 0100ffffffffffffb9e5a80100000000 c8e2946d306a6b40abe7808fc283df3f 4bcc2f432996e6bfff7b233e40c0ff3e
; arg: zeros 256
; expect 2: 00000000000000400101803f00000000 2cea8b36000000000001000000000000 040000000000000071ff0000ffffffff 00000000000000000000000000000000 00000000000000000101000000000000 08000000519de7a7ff01000000000000 05000000000000007200000000000000 00000000000000000000000000000000 0000000000a06f400101803f00000000 00ff86ab5605ef750001000000000000 0400000000000000f17f00007f000000 00000000000000000000000000000000 00000000000000000100000000000000 00000000ffffffff0000000000000000 04006b000000000071ff0000ffffffff 00000000000000000000000000000000
; expect 1: 54ff8281fc00ff7fffffff7f01000080 0000000001010100ff80ee0f010001ff ab9efffaab66ee57aaf165f8c572e8bf 21ff00547f87967d508222a60d0d0d0d fdfffffb6d000000ffffff7fdb7ff9ba 0ea7da4200000000fffffffd01000000 ffffff7ffffffffff4470490a446e73f 00fcfffdffffffff7fffffff0d0d0d0d 00ffff019bff3137010000fc0c9b867c ff7fffffffffffffffffffffffffff7f ffff01ffffff01ffaa61ebb935905f40 000000000000ff00ffffff000d0d0d0d 65ff0000c42acf65a509314f0100f0ff 0100ffff000000ffff00ff0000ff00ff 0000000000000000abe7808fc283df3f ff34c565af010000000000000d0d0d0d

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [64 x i8], ptr %output, i32 %thread
  %v1 = alloca { i64, [1 x i64], i64 }
  %v2 = insertvalue { i64, [1 x i64], i64 } poison, i64 1, 0
  %v3 = getelementptr inbounds nuw i8, ptr %inputs, i64 24
  %v4 = load i64, ptr %v3, align 8
  %v5 = insertvalue { i64, [1 x i64], i64 } %v2, i64 %v4, 1, 0
  %v6 = insertvalue { i64, [1 x i64], i64 } %v5, i64 5593736702837711332, 2
  store { i64, [1 x i64], i64 } %v6, ptr %v1
  %v7 = getelementptr inbounds nuw i8, ptr %inputs, i64 16
  %v8 = load i64, ptr %v7, align 16
  %v9 = mul i64 %v8, %v4
  %v10 = getelementptr i8, ptr %inputs, i64 32
  %v11 = load double, ptr %v10, align 32
  %v12 = call double @llvm.round.f64(double %v11)
  %v13 = getelementptr inbounds nuw i8, ptr %inputs, i64 6
  %v14 = load i8, ptr %v13, align 2
  %v15 = add i8 %v14, 12
  %v16 = or i64 %v9, %v8
  %v17 = getelementptr inbounds nuw i8, ptr %memory, i64 32
  %v18 = load i64, ptr %v17, align 32
  %v19 = cmpxchg ptr %v17, i64 %v18, i64 %v16 monotonic monotonic, align 8
  %v20 = extractvalue { i64, i1 } %v19, 1
  %v21 = extractvalue { i64, i1 } %v19, 0
  %v22 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %v21, i64 %v8)
  %v23 = extractvalue { i64, i1 } %v22, 0
  %v24 = extractvalue { i64, i1 } %v22, 1
  %v25 = trunc i8 %v15 to i1
  %v26 = load i32, ptr %inputs, align 64
  %v27 = and i32 %v26, 3
  %v28 = getelementptr inbounds [16 x i8], ptr %memory, i32 %v27
  call void @llvm.memset.p0.i64(ptr align 16 %v28, i8 13, i64 16, i1 false) ; effect
  %v29 = ashr i64 %v16, 32
  %v30 = mul nsw i64 %v29, 16777217
  %v31 = getelementptr i8, ptr %memory, i64 32
  %v32 = trunc i64 %v30 to i8
  call void @llvm.memset.p0.i32(ptr align 32 %v31, i8 %v32, i32 1, i1 false) ; effect
  %v33 = uitofp i1 %v25 to bfloat
  %v34 = trunc i64 %v23 to i24
  %v35 = sitofp i24 %v34 to bfloat
  %v36 = fmul bfloat %v33, %v35
  %v37 = fsub bfloat %v36, %v35
  %v38 = sext i32 %v27 to i64
  %v39 = and i32 %v26, 3
  %v40 = sext i32 %v39 to i64
  %v41 = ptrtoint ptr %memory to i64
  %v42 = mul i64 %v40, 12
  %v43 = add i64 %v41, %v42
  %v44 = inttoptr i64 %v43 to ptr
  %v45 = mul i32 %v27, 4
  %v46 = sext i32 %v45 to i64
  %v47 = getelementptr inbounds i8, ptr %v44, i64 %v46
  %v48 = getelementptr inbounds i8, ptr %v47, i64 4
  %v49 = getelementptr inbounds nuw i8, ptr %memory, i64 46
  call void @llvm.memmove.p0.p0.i64(ptr align 4 %v48, ptr align 2 %v49, i64 %v38, i1 false) ; effect
  %v50 = zext i32 %v39 to i64
  %v51 = getelementptr inbounds nuw i8, ptr %memory, i64 20
  call void @llvm.memset.p0.i64(ptr align 4 %v51, i8 %v14, i64 %v50, i1 false) ; effect
  %v52 = getelementptr inbounds nuw i8, ptr %inputs, i64 4
  %v53 = getelementptr i8, ptr %v52, i64 24
  %v54 = load i64, ptr %v53, align 4
  %v55 = load i64, ptr %v52, align 4
  %v56 = getelementptr i8, ptr %v52, i64 8
  %v57 = load i64, ptr %v56, align 4
  %v58 = getelementptr inbounds nuw i8, ptr %v52, i64 16
  %v59 = load i64, ptr %v58, align 1
  %v60 = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %v59, i64 %v57)
  %v61 = extractvalue { i64, i1 } %v60, 0
  %v62 = extractvalue { i64, i1 } %v60, 1
  %v63 = getelementptr inbounds nuw i8, ptr %memory, i64 24
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %v63, ptr align 64 %inputs, i64 8, i1 false) ; effect
  %v64 = mul i64 %v61, %v55
  %v65 = trunc i64 %v64 to i8
  %v66 = trunc i8 %v65 to i1
  %v67 = getelementptr inbounds [16 x i8], ptr %memory, i32 %v39
  %v68 = getelementptr inbounds i8, ptr %inputs, i64 11
  call void @llvm.memmove.p0.p0.i32(ptr align 16 %v67, ptr align 1 %v68, i32 12, i1 false) ; effect
  %v69 = call bfloat @llvm.roundeven.bf16(bfloat %v37)
  %v70 = getelementptr inbounds i8, ptr %memory, i64 3
  store i8 %v65, ptr %v70, align 1 ; effect
  %v71 = getelementptr i8, ptr %inputs, i64 14
  %v72 = load i8, ptr %v71, align 2
  store i8 %v72, ptr %memory, align 64 ; effect
  %v73 = getelementptr i8, ptr %memory, i64 1
  store i8 -1, ptr %v73, align 1 ; effect
  %v74 = getelementptr inbounds nuw i8, ptr %memory, i64 2
  %v75 = getelementptr i8, ptr %inputs, i64 20
  %v76 = load i8, ptr %v75, align 4
  store i8 %v76, ptr %v74, align 2 ; effect
  %v77 = call bfloat @llvm.fabs.bf16(bfloat %v69)
  %v78 = fcmp ogt bfloat %v77, 0xRBF80
  %v79 = fcmp olt bfloat %v77, 0xR4B80
  %v80 = and i1 %v78, %v79
  %v81 = fptoui bfloat %v77 to i24
  %v82 = select i1 %v80, i24 %v81, i24 1
  %v83 = zext i24 %v82 to i64
  %v84 = xor i64 %v83, 4
  %v85 = getelementptr i8, ptr %inputs, i64 7
  %v86 = load i8, ptr %v85, align 1
  %v87 = add i8 %v86, 114
  %v88 = getelementptr inbounds i8, ptr %inputs, i64 7
  %v89 = load i8, ptr %v88, align 1
  %v90 = sext i8 %v89 to i32
  %v91 = fcmp uno double %v12, %v12
  %v92 = select i1 %v91, double 0xC053400000000000, double %v12
  %v93 = getelementptr i8, ptr %results, i64 0
  store double %v92, ptr %v93, align 8 ; result
  %v94 = zext i1 %v20 to i8
  %v95 = getelementptr i8, ptr %results, i64 8
  store i8 %v94, ptr %v95, align 1 ; result
  %v96 = zext i1 %v24 to i8
  %v97 = getelementptr i8, ptr %results, i64 9
  store i8 %v96, ptr %v97, align 1 ; result
  %v98 = fcmp uno bfloat %v33, %v33
  %v99 = bitcast bfloat %v33 to i16
  %v100 = select i1 %v98, i16 -1, i16 %v99
  %v101 = getelementptr i8, ptr %results, i64 10
  store i16 %v100, ptr %v101, align 2 ; result
  %v102 = getelementptr i8, ptr %results, i64 16
  store i64 %v54, ptr %v102, align 8 ; result
  %v103 = sext i1 %v62 to i8
  %v104 = getelementptr i8, ptr %results, i64 24
  store i8 %v103, ptr %v104, align 1 ; result
  %v105 = zext i1 %v66 to i8
  %v106 = getelementptr i8, ptr %results, i64 25
  store i8 %v105, ptr %v106, align 1 ; result
  %v107 = getelementptr i8, ptr %results, i64 32
  store i64 %v84, ptr %v107, align 8 ; result
  %v108 = getelementptr i8, ptr %results, i64 40
  store i8 %v87, ptr %v108, align 1 ; result
  %v109 = getelementptr i8, ptr %results, i64 41
  store i8 %v89, ptr %v109, align 1 ; result
  %v110 = getelementptr i8, ptr %results, i64 44
  store i32 %v90, ptr %v110, align 4 ; result
  ret void
}

declare bfloat @llvm.fabs.bf16(bfloat)
declare bfloat @llvm.roundeven.bf16(bfloat)
declare double @llvm.round.f64(double)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare { i64, i1 } @llvm.uadd.with.overflow.i64(i64, i64)
declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
