; Random kernel 337, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer 0100000000000080c1c4d19001f0ffff 52b28e6ff9cb06cf01000080d6a00bde f1e4317910ad51c047ea71d28a785540 ffffff3effffff7f26c8004200476541 000000ffffffffff1eedb4f21c940316 fdfffffffaffffff0100b84b0080ffff 464bbd4603940bc0b73e5543952b69c0 3a63783e000000002d345ed87542f3c1 ffff0000000000009fb073a02cde0000 fcffffff0000ff00fffffffffdffffff 8c7f52942ef4bdbfffffffffffffdf3f 1cb8b9c1000080bf00f87455dec05d3f db80b2a1d338809801a8579e2fc8b8f6 80ff1000ffffce850c00000001000000 0000000000000000ffffffffffffdf3f 000080be30d9f53f393d00404ebe9c40
; arg: buffer ffffffff00800000ffffffffffffff7f f100000000000000223d3547bc4b65e8 ffffffffffffdf3f034552adf0b237c0 cb826241000000bf0078f85b0040803f 00000100000000007f5802ffe1bffe00 1566898915237e00ffffdfffffff00ff 000000000000f8bf264a3d87f1c5bfbf 0000c03f3aed7b400100008016c084c1 552209ff9f017f80ff7f0d000100fdff 22f45e0f0100000070c287a54a2808e2 a00434ccd2acb23f4294e231a126dabf 00000080000020c0da38ff372d4175bf 0100cc5effff1000ffff0f0040d7836f f3339ad6ec4eec820000000000000000 ffffffffffffdf3f551fe65ae9a0e33f 000000bfb19da6bdf85b00f87d42ff3e
; arg: zeros 384
; arg: value 9b14f29650722240
; expect 2: 9b14f296507222402200000000000000 223d3547bc4b65e89ac2000000800040 0000000000000000876700406bd0056f 154e7e57364467440080000000000000 0000000000a02c400000000000000000 00000000000000000000000000000000 9b14f296507222402400000000000000 7f5802ffe1bffe003a630000b84bdc25 00000000000000000440dc2500c0ffff 98c161e931166744b84b000000000000 0000000000603ec00000000000000000 00000000000000000000000000000000 9b14f296507222402100000000000000 da38ff372d4175bf1cb80000ffffffff 000000000000000083400000ffffff7f dace471a0ad6c9bfffff000000000000 0000000000a0eb3f0000000000000000 00000000000000000000000000000000 9b14f296507222402000000000000000 f85b00f87d42ff3e0000000000000000 0000000000000000f142008000000000 2c1af2c03844e7420000000000000000 00000000008013400000000000000000 00000000000000000000000000000000
; expect 1: ffffffff00800000ffffffffffffff7f f100000000000000223d3547bc4b65e8 ffffffffffffdf3f034552adf0b237c0 cb826241000000bf0078f85b0040803f 00000100000000007f5802ffe1bffe00 1566898915237e00ffffdfffffff00ff 000000000000f8bf264a3d87f1c5bfbf 0000c03f3aed7b400100008016c084c1 552209ff9f017f80ff7f0d000100fdff 22f45e0f0100000070c287a54a2808e2 a00434ccd2acb23f4294e231a126dabf 00000080000020c0da38ff372d4175bf 0100cc5effff1000ffff0f0040d7836f f3339ad6ec4eec820000000000000000 ffffffffffffdf3f551fe65ae9a0e33f 000000bfb19da6bdf85b00f87d42ff3e

target triple = "nvptx64-nvidia-cuda"

@table = addrspace(4) global [16 x i16] [i16 -32768, i16 675, i16 -15301, i16 1020, i16 -32768, i16 -4811, i16 -9752, i16 24, i16 1, i16 0, i16 255, i16 -255, i16 4761, i16 1, i16 1, i16 1], align 8

define ptx_kernel void @test(ptr noalias readonly %input, ptr %scratch, ptr %output, double %a0) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [96 x i8], ptr %output, i32 %thread
  %v1 = getelementptr inbounds nuw i8, ptr %inputs, i64 22
  %v2 = load i16, ptr %v1, align 2
  %v3 = mul i16 %v2, -32767
  %v4 = getelementptr inbounds nuw i8, ptr %inputs, i64 24
  %v5 = load i64, ptr %v4, align 8
  %v6 = mul i64 %v5, 72056494526365695
  %v7 = call i64 @llvm.ctpop.i64(i64 %v6)
  %v8 = zext i16 %v3 to i64
  %v9 = call i64 @llvm.umin.i64(i64 %v7, i64 %v8)
  %v10 = getelementptr inbounds nuw i8, ptr %inputs, i64 10
  %v11 = load i8, ptr %v10, align 2
  %v12 = and i8 %v11, 3
  %v13 = getelementptr inbounds [16 x i8], ptr %memory, i8 %v12
  %v14 = getelementptr inbounds i8, ptr %v13, i64 8
  %v15 = load double, ptr %v14, align 8
  %v16 = getelementptr i8, ptr %inputs, i64 62
  %v17 = load bfloat, ptr %v16, align 2
  %v18 = getelementptr i8, ptr %inputs, i64 62
  %v19 = load bfloat, ptr %v18, align 2
  %v20 = fcmp uge bfloat %v17, %v19
  %v21 = select i1 %v20, ptr %memory, ptr %inputs
  %v22 = getelementptr inbounds i8, ptr %inputs, i64 48
  %v23 = load <2 x bfloat>, ptr %v22, align 16
  %v24 = call bfloat @llvm.vector.reduce.fmaximum.v2bf16(<2 x bfloat> %v23)
  %v25 = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %v5, i64 %v8)
  %v26 = extractvalue { i64, i1 } %v25, 0
  %v27 = extractvalue { i64, i1 } %v25, 1
  %v28 = getelementptr i8, ptr %inputs, i64 16
  %v29 = load i64, ptr %v28, align 16
  %v30 = call i64 @llvm.fshl.i64(i64 %v29, i64 %v26, i64 549755813887)
  %v31 = getelementptr inbounds nuw i8, ptr %v21, i64 42
  %v32 = load bfloat, ptr %v31, align 2
  %v33 = getelementptr inbounds i8, ptr %v21, i64 8
  %v34 = load double, ptr %v33, align 8
  %v36 = getelementptr inbounds nuw i8, ptr %inputs, i64 26
  %v37 = load i16, ptr %v36, align 2
  %v38 = call i16 @llvm.fshr.i16(i16 %v37, i16 %v37, i16 -6879)
  %v39 = fcmp uno double %v34, %v34
  %v40 = bitcast double %v34 to i64
  %v41 = select i1 %v39, i64 -1, i64 %v40
  %v42 = trunc i64 %v41 to i32
  %v43 = uitofp i32 %v42 to double
  %v44 = insertelement <2 x double> poison, double %v43, i32 0
  %v45 = shufflevector <2 x double> %v44, <2 x double> poison, <2 x i32> zeroinitializer
  %v46 = fadd <2 x double> %v45, <double 0x3FE1CDDD5231A9F7, double 0x4008D244C77F87D2>
  %v47 = call double @llvm.vector.reduce.fmul.v2f64(double 0x406744365757B46D, <2 x double> %v46)
  %v48 = getelementptr inbounds i8, ptr %inputs, i64 62
  %v49 = load bfloat, ptr %v48, align 2
  %v50 = fcmp uno bfloat %v49, %v32
  %v51 = select i1 %v50, double %v47, double 0x3FD0B3BE15EF69CF
  %v52 = freeze double %v51
  %v57 = fcmp ogt double %v52, 0xC000000000000000
  %v58 = fcmp olt double %v52, 0x4000000000000000
  %v59 = and i1 %v57, %v58
  %v60 = fptosi double %v52 to i2
  %v61 = select i1 %v59, i2 %v60, i2 1
  %v62 = trunc i2 %v61 to i1
  %v63 = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %v30, i64 4)
  %v64 = extractvalue { i64, i1 } %v63, 0
  %v65 = extractvalue { i64, i1 } %v63, 1
  %v66 = getelementptr inbounds i8, ptr %inputs, i64 8
  %v67 = load i32, ptr %v66, align 8
  %v68 = and i32 %v67, 1
  %v69 = extractelement <2 x bfloat> %v23, i32 %v68
  %v70 = fcmp ogt bfloat %v69, 0xRCB00
  %v71 = fcmp olt bfloat %v69, 0xR4B00
  %v72 = and i1 %v70, %v71
  %v73 = fptosi bfloat %v69 to i24
  %v74 = select i1 %v72, i24 %v73, i24 1
  %v75 = sext i24 %v74 to i64
  %v76 = icmp sgt i64 %v75, 0
  %v77 = sub i64 %v75, 0
  %v78 = select i1 %v76, i64 0, i64 %v77
  %v79 = trunc i64 %v78 to i16
  %v80 = bitcast i16 %v79 to bfloat
  %v81 = getelementptr inbounds i8, ptr %inputs, i64 62
  %v82 = load bfloat, ptr %v81, align 2
  %v83 = fcmp uno bfloat %v80, %v82
  %v84 = select i1 %v83, double 0xBFC9D60A1A47CEDA, double %v47
  %v86 = getelementptr inbounds [2 x i8], ptr addrspace(4) @table, i8 %v12
  %v87 = mul i8 %v12, 4
  %v88 = sext i8 %v87 to i64
  %v89 = getelementptr inbounds i8, ptr addrspace(4) %v86, i64 %v88
  %v90 = mul i8 %v12, 4
  %v91 = sext i8 %v90 to i64
  %v92 = getelementptr inbounds i8, ptr addrspace(4) %v89, i64 %v91
  %v93 = load bfloat, ptr addrspace(4) %v92, align 2
  %v94 = call i16 @llvm.fptosi.sat.i16.bf16(bfloat %v93)
  %v95 = call i16 @llvm.umax.i16(i16 %v37, i16 %v94)
  %v96 = fpext bfloat %v82 to double
  %v97 = fcmp uno double %a0, %a0
  %v98 = bitcast double %a0 to i64
  %v99 = select i1 %v97, i64 -1, i64 %v98
  %v100 = getelementptr i8, ptr %results, i64 0
  store i64 %v99, ptr %v100, align 8 ; result
  %v101 = getelementptr i8, ptr %results, i64 8
  store i64 %v9, ptr %v101, align 8 ; result
  %v102 = fcmp uno double %v15, %v15
  %v103 = bitcast double %v15 to i64
  %v104 = select i1 %v102, i64 -1, i64 %v103
  %v105 = getelementptr i8, ptr %results, i64 16
  store i64 %v104, ptr %v105, align 8 ; result
  %v106 = fcmp uno bfloat %v24, %v24
  %v107 = select i1 %v106, bfloat 0xRC29A, bfloat %v24
  %v108 = getelementptr i8, ptr %results, i64 24
  store bfloat %v107, ptr %v108, align 2 ; result
  %v109 = zext i1 %v27 to i8
  %v110 = getelementptr i8, ptr %results, i64 26
  store i8 %v109, ptr %v110, align 1 ; result
  %v111 = getelementptr i8, ptr %results, i64 28
  store i16 %v37, ptr %v111, align 2 ; result
  %v112 = getelementptr i8, ptr %results, i64 30
  store i16 %v38, ptr %v112, align 2 ; result
  %v113 = zext i1 %v62 to i8
  %v114 = getelementptr i8, ptr %results, i64 32
  store i8 %v113, ptr %v114, align 1 ; result
  %v115 = zext i1 %v65 to i8
  %v116 = getelementptr i8, ptr %results, i64 33
  store i8 %v115, ptr %v116, align 1 ; result
  %v117 = getelementptr i8, ptr %results, i64 40
  store i64 %v64, ptr %v117, align 8 ; result
  %v118 = fcmp uno double %v84, %v84
  %v119 = bitcast double %v84 to i64
  %v120 = select i1 %v118, i64 -1, i64 %v119
  %v121 = getelementptr i8, ptr %results, i64 48
  store i64 %v120, ptr %v121, align 8 ; result
  %v122 = getelementptr i8, ptr %results, i64 56
  store i16 %v95, ptr %v122, align 2 ; result
  %v123 = fcmp uno double %v96, %v96
  %v124 = select i1 %v123, double 0xC053400000000000, double %v96
  %v125 = getelementptr i8, ptr %results, i64 64
  store double %v124, ptr %v125, align 8 ; result
  ret void
}

declare bfloat @llvm.vector.reduce.fmaximum.v2bf16(<2 x bfloat>)
declare double @llvm.vector.reduce.fmul.v2f64(double, <2 x double>)
declare i16 @llvm.fptosi.sat.i16.bf16(bfloat)
declare i16 @llvm.fshr.i16(i16, i16, i16)
declare i16 @llvm.umax.i16(i16, i16)
declare i64 @llvm.ctpop.i64(i64)
declare i64 @llvm.fshl.i64(i64, i64, i64)
declare i64 @llvm.umin.i64(i64, i64)
declare { i64, i1 } @llvm.sadd.with.overflow.i64(i64, i64)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
