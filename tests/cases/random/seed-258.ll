; Random kernel 258, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer 4100a1f84a0b0700010040000100e0ff 0080ffffffffffff0100000101000080 3b8c8af62738274000000000000004c0 0000803f01000000003e9850c5409842 0100000000000100fa27e56adbc2cf17 0000000000000000ffa9862362260000 0000000000000080b451faf0ddc3d73f 039b8b4100000047ffb7a2c1ffbeffbe fa7fff05017f21350d00000000000000 2d974b0700fffdfd0200bb91ff7f0180 f3b108e15a98cfbfffffffffffffdf3f 7f46cd3fcb6af13dffb7ff373d420000 000000f8010001005f8170040000fc14 00000080ab600f044455ef49a61c4f00 a7c5366e68a4ea3f0000000000000000 000000009a69da4000c0ff370000ffbe
; arg: buffer b418ff7f0180f3460000000001000000 0100000000000080e17f2af20000ff00 efd9d6259eee6ac00100000000000000 9d340840ffffff3e0080ff376cc34842 ff7f99cf0101da9cffffffffffffff7f 050000005185bd22807f037f0010df45 5632ad3095e2f8bfffffffffffffff7f 000080bf000080ffffb7003ea23d0d43 d501ff81ff08c5ff0cff7f00ff13217e 00000080e886f3327fffffff42a149ff 000000000000000033588ffa3b164340 b2fadc42ffffff3e89c32dc3c73d2141 ff00000062f909813778b08188103a9f ffffffffffff3f0039c5bac602000000 00000000000000403202c9d8bcbf1d40 0c56763e09fb8642c8320034c03f3ebf
; arg: zeros 512
; arg: value 4900
; expect 2: 00000000000000000000000000ff0000 0000fe01fe01fe010200000002000000 00000000c0ff0300c0ff0300c0ff0300 0000000000ff03000000000000000000 b652cc407f02e53f0000fe00fe00fe00 0201000102010000ff00000000000000 00000000000000000000000000000000 00000000000000000000000000000000 00000000000000000000000000000000 0000000000000000fe010c01c4000000 00000000000000000000000000000000 c0ff030080ff03004000000000000000 4f2ed5c161ae11c00000000000000000 fe000c01c4000000e701000000000000 00000000000000000000000000000000 00000000000000000000000000000000 0000000000000000ffffff0000000000 5a0096000000fa0104007601fe010200 00ff030040ff030000ff0300c0ff0300 0000000080ff0300c0ff030000000000 6467ff101f430ac05a0196010001fa00 04007600fe00020132015a2e00000000 00000000000000000000000000000000 00000000000000000000000000000000 00000000000000000000ff00ff00ff00 0000000056011e008800de014c019e00 00000000000000008000000000000000 40ff0300c0ff03008000000040000000 00000000004053c00000000056001e01 0001de00ff009e01e200000000000000 00000000000000000000000000000000 00000000000000000000000000000000
; expect 1: b418ff7f0180f3460000000001000000 008049000080fe00e17f2af20000ff00 01000080ffffffff503bfcd03f0215e2 0000000000000c000080ff376cc34842 ff7f99cf0101da9cffffffffffffff7f ffb74900ffb70000807f037f0010df45 01000080ffffffff503bfcd03f0215e2 0180000000000000ffb7003ea23d0d43 01000080ffffffff503bfcd03f0215e2 0000000000000c004f827b7b5fa34c80 000000000000000033588ffa3b164340 b2fadc42ffffff3e89c32dc3c73d2141 01000080ffffffff503bfcd03f0215e2 0180000000000000f5530582c2b67cb6 00000000000000403202c9d8bcbf1d40 0c56763e09fb8642c8320034c03f3ebf

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr noalias readonly %input, ptr %scratch, ptr %output, i16 %a0) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [128 x i8], ptr %output, i32 %thread
  %v1 = alloca i64
  %v2 = getelementptr i8, ptr %inputs, i64 24
  %v3 = load i64, ptr %v2, align 8
  store i64 %v3, ptr %v1
  %v4 = getelementptr inbounds i8, ptr %memory, i64 56
  %v5 = cmpxchg ptr %v4, i16 %a0, i16 0 monotonic monotonic, align 2
  %v6 = extractvalue { i16, i1 } %v5, 1
  %v7 = extractvalue { i16, i1 } %v5, 0
  %v8 = getelementptr inbounds i8, ptr %inputs, i64 16
  %v9 = load <8 x i16>, ptr %v8, align 16
  %v10 = trunc <8 x i16> %v9 to <8 x i9>
  %v11 = getelementptr inbounds nuw i8, ptr %inputs, i64 16
  %v12 = load <8 x i16>, ptr %v11, align 16
  %v13 = trunc <8 x i16> %v12 to <8 x i9>
  %v14 = call { <8 x i9>, <8 x i1> } @llvm.sadd.with.overflow.v8i9(<8 x i9> %v10, <8 x i9> %v13)
  %v15 = extractvalue { <8 x i9>, <8 x i1> } %v14, 0
  %v16 = extractvalue { <8 x i9>, <8 x i1> } %v14, 1
  %v17 = getelementptr inbounds i8, ptr %inputs, i64 16
  %v18 = load i64, ptr %v17, align 16
  %v19 = add i64 %v18, %v18
  %v20 = getelementptr inbounds i8, ptr %inputs, i64 16
  %v21 = load <8 x i16>, ptr %v20, align 16
  %v22 = trunc <8 x i16> %v21 to <8 x i9>
  %v27 = getelementptr inbounds i8, ptr %inputs, i64 2
  %v28 = load i16, ptr %v27, align 2
  %v29 = trunc i16 %v28 to i9
  %v30 = and i9 %v29, 32
  %v31 = icmp eq i9 %v30, 0
  %v32 = select i1 %v31, i64 32769, i64 3377699720527872
  %v33 = getelementptr i8, ptr %inputs, i64 40
  %v34 = load double, ptr %v33, align 8
  %v35 = getelementptr inbounds nuw i8, ptr %inputs, i64 40
  %v36 = load double, ptr %v35, align 4
  %v37 = fdiv double %v36, %v34
  %v38 = ashr <8 x i9> %v10, splat (i9 6)
  %v39 = shl nsw <8 x i9> %v38, splat (i9 6)
  %v40 = sext <8 x i9> %v39 to <8 x i18>
  %v41 = getelementptr inbounds i8, ptr %inputs, i64 16
  %v42 = load <2 x i64>, ptr %v41, align 16
  %v43 = call i64 @llvm.vector.reduce.mul.v2i64(<2 x i64> %v42)
  %v44 = add i64 %v43, 6895459306012234741
  %v45 = fdiv double %v37, %v34
  %v46 = mul <8 x i9> %v22, splat (i9 -255)
  %v47 = fdiv double %v45, 0xBFE37EE69D5D9B1D
  %v48 = call <8 x i9> @llvm.sadd.sat.v8i9(<8 x i9> %v46, <8 x i9> %v10)
  %v49 = getelementptr inbounds nuw i8, ptr %memory, i64 16
  %v50 = getelementptr inbounds nuw i8, ptr %v49, i64 6
  %v51 = extractelement <8 x i9> %v48, i64 1
  %v52 = sext i9 %v51 to i16
  store i16 %v52, ptr %v50, align 2 ; effect
  store i16 %v7, ptr %v49, align 16 ; effect
  %v53 = getelementptr inbounds i8, ptr %v49, i64 2
  store i16 %a0, ptr %v53, align 2 ; effect
  %v54 = getelementptr inbounds nuw i8, ptr %v49, i64 4
  store i16 %v7, ptr %v54, align 4 ; effect
  %v55 = call i9 @llvm.vector.reduce.add.v8i9(<8 x i9> %v13)
  %v56 = load i32, ptr %inputs, align 64
  %v57 = and i32 %v56, 1
  %v58 = mul nuw nsw i32 %v57, 32
  %v59 = sext i32 %v58 to i64
  %v60 = getelementptr inbounds i8, ptr %memory, i64 %v59
  store i64 -2147483647, ptr %v60, align 32 ; effect
  %v61 = getelementptr inbounds nuw i8, ptr %v60, i64 8
  store i64 -2155814373514527920, ptr %v61, align 8 ; effect
  %v62 = and i32 %v56, 1
  %v63 = add nsw i32 %v62, 0
  %v64 = sext i32 %v63 to i64
  %v65 = getelementptr i8, ptr %memory, i64 0
  %v66 = getelementptr [24 x i8], ptr %v65, i64 %v64
  %v67 = getelementptr i8, ptr %v66, i64 24
  store i64 %v44, ptr %v67, align 8 ; effect
  %v68 = getelementptr inbounds nuw i8, ptr %v60, i64 16
  store i64 %v32, ptr %v68, align 16 ; effect
  %v69 = trunc i64 %v19 to i16
  %v70 = call i64 @llvm.vector.reduce.xor.v2i64(<2 x i64> %v42)
  %v71 = trunc i64 %v70 to i1
  %v72 = zext i1 %v71 to i8
  %v73 = insertelement <8 x i8> poison, i8 %v72, i32 0
  %v74 = shufflevector <8 x i8> %v73, <8 x i8> poison, <8 x i32> zeroinitializer
  %v75 = xor <8 x i8> %v74, splat (i8 0)
  %v76 = sext <8 x i8> %v75 to <8 x i9>
  %v77 = sext <8 x i8> %v75 to <8 x i9>
  %v78 = sub nsw <8 x i9> %v76, %v77
  %v79 = sext i1 %v6 to i8
  %v80 = getelementptr i8, ptr %results, i64 0
  store i8 %v79, ptr %v80, align 1 ; result
  %v81 = sext <8 x i1> %v16 to <8 x i8>
  %v82 = getelementptr i8, ptr %results, i64 8
  store <8 x i8> %v81, ptr %v82, align 8 ; result
  %v83 = zext <8 x i9> %v15 to <8 x i16>
  %v84 = getelementptr i8, ptr %results, i64 16
  store <8 x i16> %v83, ptr %v84, align 16 ; result
  %v85 = zext <8 x i18> %v40 to <8 x i32>
  %v86 = getelementptr i8, ptr %results, i64 32
  store <8 x i32> %v85, ptr %v86, align 8 ; result
  %v87 = fcmp uno double %v47, %v47
  %v88 = select i1 %v87, double 0xC053400000000000, double %v47
  %v89 = getelementptr i8, ptr %results, i64 64
  store double %v88, ptr %v89, align 8 ; result
  %v90 = zext <8 x i9> %v48 to <8 x i16>
  %v91 = getelementptr i8, ptr %results, i64 72
  store <8 x i16> %v90, ptr %v91, align 8 ; result
  %v92 = zext i9 %v55 to i16
  %v93 = getelementptr i8, ptr %results, i64 88
  store i16 %v92, ptr %v93, align 2 ; result
  %v94 = getelementptr i8, ptr %results, i64 90
  store i16 %v69, ptr %v94, align 2 ; result
  %v95 = zext <8 x i9> %v78 to <8 x i16>
  %v96 = getelementptr i8, ptr %results, i64 96
  store <8 x i16> %v95, ptr %v96, align 8 ; result
  ret void
}

declare <8 x i9> @llvm.sadd.sat.v8i9(<8 x i9>, <8 x i9>)
declare i64 @llvm.vector.reduce.mul.v2i64(<2 x i64>)
declare i64 @llvm.vector.reduce.xor.v2i64(<2 x i64>)
declare i9 @llvm.vector.reduce.add.v8i9(<8 x i9>)
declare { <8 x i9>, <8 x i1> } @llvm.sadd.with.overflow.v8i9(<8 x i9>, <8 x i9>)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
