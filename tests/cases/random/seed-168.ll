; Random kernel 168, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer b700f18001fdc18101000000ffffffff 017f8101750400ef0080ffffffff0000 66a9b3965f7f6840d33a07ff79b6b8bf ffff7f7fa155d43fff378155f3bf243e 80d18180c10101370489759a35537924 4bd73000a9296d000100400000000000 e8b1a6464bee2040ffffffffffffdfbf 2900574223b62f41ee45c05220400000 c74e9000654580d4d593b9c6a8bec47a 000100005011b366ffffff000b00ff00 cb283bf154bc4d40a0520fe0d1dd19c0 000080800000008019330078093e4bbe 3f160b00018001000100000000000000 00000000ffffff7f0000000000ff0000 ffffffffffff0f00ffffffffffffdf3f 0000807fffff7f00007c4249c4bd3dc3
; arg: buffer 0000000093686bc90300000000000000 9b800a9f81000e4160c505dab0050000 f8121ac58473cbbf000000000000f03f 0f649042ffffffbe0042ff3780807843 80feff9eff69ff000500007f0081ff2e 0000ff00ffff00ff8c62b10d88040000 00000000000004c045f5e16a080b2240 3ca581bff2753a3ff0c000bc0100807f 017fff410f2fff92ff783ff9190005ff ffffff7fffffffff97f82c3e0a23d645 a00b5f91a5e2c4bf9c75224d8db9cabf ff5a22c00000803f52d7ff37803fd1c1 5f0602f101ed3880ffffffffffffff7f ffffffff00ff00ffffffffffffffff7f e043dfd8a8075c400000000000000040 e9d87943bd4a0742ff37ff37c03f2141
; arg: zeros 768
; expect 2: 00000000000000000000000000000000 00000000000000000000000000000000 a0faa6a2401578c08a7eda8b74e85f40 088000000000ffffffffffffffff0f80 e6000000000000000000000000000000 0c0b4a494337310f320c430b0b3c0e0c 017f8101750400efffffffffffffff5f 00000000000000000000000000000000 ffffffffffffffffffffffffffffffff ffffffffffffffffffffffffffffffff a07aa6a2401579c00000000000000000 00000000000000000000000000000000 00000000000000000000000000000000 2900574223362f416e45405220400000 e8b1a6464bee20408a7eda8b74e85f40 0700c0ffffffffff15bb6f1793f4d4bf d2000000000000000000000000000000 be7e7e7e7e7e7ebebebe7e7e7ebebebe 4bd73000a9296d00ffffffffffffff07 00000000000000000000000000000000 803fffff803fffffffff803f803fffff ffff803f803fffff803fffff803fffff e9b1e6464bee20400000000000000000 00000000000000000000000000000000 00000000000000000000000000000000 000000000000000019330078093e4b3e b56d0821d9135cc08a7eda8b74e85f40 090000fff4ff00ff15bb6f1793f4d4bf 82000000000000000000000000000000 8180bfbeb8aca684a781b88080b18381 000100005011b366ffffffffffffffff 00000000000000000000000000000000 ffffffffffffffffffffffffffffffff ffffffffffffffffffffffffffffffff b46d0822e4135bc10000000000000000 00000000000000000000000000000000 00000000000000000000000000000000 0000007f7f7f7f00007c4249443d3d43 ffffffffffff0f008a7eda8b74e85f40 080000000001ffff15bb6f1793f4d4bf 7b000000000000000000000000000000 be7e7e7e7e7e7ebebebe7e7e7ebebebe 00000000ffffff7fffffffffffffffff 00000000000000000000000000000000 803fffff803fffffffff803f803fffff ffff803f803fffff803fffff803fffff fffffffffffe10000000000000000000 00000000000000000000000000000000
; expect 1: 0000000093686bc90300000000000000 9b800a9f81000e4160c505dab0050000 f8121ac58473cbbf000000000000f03f 0f649042ffffffbe0042ff3780807843 80feff9eff69ff00e8b1a6464bee2040 0000ff00ffff00ff8c62b10d88040000 00000000000004c045f5e16a080b2240 3ca581bff2753a3ff0c000bc0100807f 017fff410f2fff92ff783ff9190005ff ffffff7fffffffff97f82c3e0a23d645 b56d0821d9135cc09c75224d8db9cabf ff5a22c00000803f52d7ff37803fd1c1 5f0602f101ed3880ffffffffffff0f00 ffffffff00ff00ffffffffffffffff7f e043dfd8a8075c400000000000000040 e9d87943bd4a0742ff37ff37c03f2141

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr noalias readonly %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [192 x i8], ptr %output, i32 %thread
  %v1 = getelementptr inbounds i8, ptr %inputs, i64 32
  %v2 = load double, ptr %v1, align 32
  %v3 = fcmp ogt double %v2, 0xC1E0000000000000
  %v4 = fcmp olt double %v2, 0x41E0000000000000
  %v5 = and i1 %v3, %v4
  %v6 = fptosi double %v2 to i32
  %v7 = select i1 %v5, i32 %v6, i32 1
  %v8 = and i32 %v7, 3
  br label %loop9
loop9:
  %v11 = phi i32 [ 0, %entry ], [ %v15, %loop9 ]
  %v12 = phi double [ %v2, %entry ], [ %v14, %loop9 ]
  %v13 = phi double [ 0x401A87BD032BB15E, %entry ], [ %v12, %loop9 ]
  %v14 = fsub double %v13, %v2
  %v15 = add i32 %v11, 1
  %v16 = icmp ult i32 %v11, %v8
  br i1 %v16, label %loop9, label %exit10
exit10:
  %v17 = fcmp uno double %v12, %v12
  %v18 = bitcast double %v12 to i64
  %v19 = select i1 %v17, i64 -1, i64 %v18
  %v20 = shl i64 %v19, 56
  %v21 = fmul double %v13, 0x7FEFFFFFFFFFFFFF
  %v22 = call i8 @llvm.fptosi.sat.i8.f64(double %v21)
  %v23 = insertelement <16 x i8> poison, i8 %v22, i32 0
  %v24 = shufflevector <16 x i8> %v23, <16 x i8> poison, <16 x i32> zeroinitializer
  %v25 = xor <16 x i8> %v24, splat (i8 -64)
  %v26 = sub <16 x i8> %v25, <i8 -1, i8 -128, i8 1, i8 2, i8 8, i8 20, i8 26, i8 -4, i8 -39, i8 -1, i8 8, i8 -128, i8 0, i8 -49, i8 -3, i8 -1>
  %v27 = or <16 x i8> %v26, %v25
  %v32 = extractelement <16 x i8> %v27, i64 8
  %v33 = and i8 %v32, 15
  %v34 = mul i8 %v33, 1
  %v35 = add i8 %v34, 120
  switch i8 %v35, label %join28 [ i8 120, label %arm29 i8 121, label %arm30 i8 122, label %arm31 i8 123, label %join28 i8 124, label %arm31 i8 126, label %arm30 i8 127, label %join28 i8 -125, label %join28 ]
arm29:
  %v36 = getelementptr i8, ptr %inputs, i64 32
  %v37 = load double, ptr %v36, align 32
  br label %join28
arm30:
  %v38 = add <16 x i8> <i8 1, i8 -1, i8 -67, i8 1, i8 1, i8 -128, i8 -58, i8 1, i8 16, i8 -1, i8 0, i8 0, i8 -4, i8 -40, i8 1, i8 -90>, splat (i8 1)
  %v39 = mul <16 x i8> %v25, %v38
  %v40 = add <16 x i8> <i8 -128, i8 -32, i8 -82, i8 1, i8 -64, i8 -63, i8 -17, i8 0, i8 73, i8 -127, i8 126, i8 0, i8 127, i8 -94, i8 -128, i8 1>, %v39
  %v41 = getelementptr i8, ptr %results, i64 0
  store <16 x i8> %v40, ptr %v41, align 16 ; result
  br label %join28
arm31:
  %v42 = getelementptr inbounds i8, ptr %inputs, i64 48
  %v43 = load double, ptr %v42, align 16
  br label %join28
join28:
  %v44 = phi double [ 0x405FE8748BDA7E8A, %exit10 ], [ 0x405FE8748BDA7E8A, %exit10 ], [ 0x405FE8748BDA7E8A, %exit10 ], [ 0x405FE8748BDA7E8A, %exit10 ], [ %v37, %arm29 ], [ %v12, %arm30 ], [ %v43, %arm31 ]
  %v46 = icmp ult i8 %v32, %v32
  %v47 = icmp uge i8 %v32, %v32
  %v48 = or i1 %v46, %v47
  %v49 = select i1 %v48, double %v44, double 0x3FE8D43CBE1C7176
  %v50 = getelementptr i8, ptr %inputs, i64 24
  %v51 = load i64, ptr %v50, align 1
  %v52 = sub i64 8, %v51
  %v56 = getelementptr inbounds i8, ptr %inputs, i64 25
  %v57 = load i8, ptr %v56, align 1
  %v58 = icmp sge i8 %v32, %v57
  br i1 %v58, label %arm54, label %arm55
arm54:
  br label %join53
arm55:
  %v59 = getelementptr inbounds [8 x i8], ptr %memory, i32 %v11
  %v60 = getelementptr inbounds nuw i8, ptr %v59, i64 8
  %v61 = fcmp uno double %v12, %v12
  %v62 = select i1 %v61, double 0xC053400000000000, double %v12
  store double %v62, ptr %v60, align 8 ; effect
  %v63 = getelementptr inbounds i8, ptr %inputs, i64 48
  %v64 = load <16 x i8>, ptr %v63, align 16
  %v65 = and <16 x i8> %v64, splat (i8 127)
  %v66 = ashr <16 x i8> %v65, splat (i8 0)
  %v67 = getelementptr i8, ptr %results, i64 16
  store <16 x i8> %v66, ptr %v67, align 8 ; result
  br label %join53
join53:
  %v68 = phi double [ 0x800FFFFFFFFFFFFF, %arm54 ], [ 0xBFD4F493176FBB15, %arm55 ]
  %v69 = phi <16 x i8> [ splat (i8 75), %arm54 ], [ %v25, %arm55 ]
  %v70 = getelementptr i8, ptr %inputs, i64 16
  %v71 = load <16 x i8>, ptr %v70, align 16
  %v72 = call i8 @llvm.vector.reduce.add.v16i8(<16 x i8> %v71)
  %v73 = add <16 x i8> %v27, %v69
  %v74 = and <16 x i8> %v25, splat (i8 15)
  %v75 = shl <16 x i8> %v74, <i8 0, i8 5, i8 1, i8 4, i8 5, i8 3, i8 0, i8 7, i8 4, i8 1, i8 0, i8 4, i8 1, i8 6, i8 0, i8 6>
  %v76 = getelementptr i8, ptr %inputs, i64 16
  %v77 = load i64, ptr %v76, align 16
  %v78 = mul i64 %v77, %v20
  %v79 = xor i64 -1, %v78
  %v80 = sext <16 x i8> %v75 to <16 x i16>
  %v81 = bitcast <16 x i16> %v80 to <16 x bfloat>
  %v82 = fdiv <16 x bfloat> %v81, %v81
  %v83 = add i64 %v51, %v19
  %v84 = fcmp uno double %v12, %v12
  %v85 = bitcast double %v12 to i64
  %v86 = select i1 %v84, i64 -1, i64 %v85
  %v87 = getelementptr i8, ptr %results, i64 32
  store i64 %v86, ptr %v87, align 8 ; result
  %v88 = fcmp uno double %v49, %v49
  %v89 = bitcast double %v49 to i64
  %v90 = select i1 %v88, i64 -1, i64 %v89
  %v91 = getelementptr i8, ptr %results, i64 40
  store i64 %v90, ptr %v91, align 8 ; result
  %v92 = getelementptr i8, ptr %results, i64 48
  store i64 %v52, ptr %v92, align 8 ; result
  %v93 = fcmp uno double %v68, %v68
  %v94 = bitcast double %v68 to i64
  %v95 = select i1 %v93, i64 -1, i64 %v94
  %v96 = getelementptr i8, ptr %results, i64 56
  store i64 %v95, ptr %v96, align 8 ; result
  %v97 = getelementptr i8, ptr %results, i64 64
  store i8 %v72, ptr %v97, align 1 ; result
  %v98 = getelementptr i8, ptr %results, i64 80
  store <16 x i8> %v73, ptr %v98, align 16 ; result
  %v99 = getelementptr i8, ptr %results, i64 96
  store i64 %v77, ptr %v99, align 8 ; result
  %v100 = getelementptr i8, ptr %results, i64 104
  store i64 %v79, ptr %v100, align 8 ; result
  %v101 = fcmp uno <16 x bfloat> %v82, %v82
  %v102 = bitcast <16 x bfloat> %v82 to <16 x i16>
  %v103 = select <16 x i1> %v101, <16 x i16> splat (i16 -1), <16 x i16> %v102
  %v104 = getelementptr i8, ptr %results, i64 128
  store <16 x i16> %v103, ptr %v104, align 32 ; result
  %v105 = getelementptr i8, ptr %results, i64 160
  store i64 %v83, ptr %v105, align 8 ; result
  ret void
}

declare i8 @llvm.fptosi.sat.i8.f64(double)
declare i8 @llvm.vector.reduce.add.v16i8(<16 x i8>)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
