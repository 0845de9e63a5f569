; Random kernel 31, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer 3a8342b401000010e52407f0eadf693a 01000080ffffff7f0000ffff0b5b2bee 83c72d86a8791c40ddc664cf6416c03f 000020c0ffffffbe5836fd486cbe4843 0864010000000100fffffffb01000080 ffff00ffff00fffffaff710200ff0080 cc0b0ab860f82bc0047a340eaf0dd9bf 0000803f0000004000800080bd3fff3e b24a28f61d2f912f1104d3657f26002a fcffffffffffffff7f00000001000000 ffffffffffffefff780b6d29a964fe3f 0000803e22725ebeff37ff37c0bf3743 fffffaff162c1888a87cfb0100da0081 7f812a0711e693ec44b0de8d936cded1 ffffffffffffef7f5c30051e5680d5bf 320b31c00000003f0034f74da53f20c0
; arg: buffer 0000000000000000ffff6ff000800000 010001000000014000000000f8ffffff 0000000000e06f400a2f7da5cbf55940 d5eb7e4155ddcbbe00fc2a5b80bfa841 e7ae8ba8ff00fff70000000000000080 40eb8190030da02901000000f31a4276 ffffffffffffdf3f000000000000f03f 000000000d9e6e410a2f00b85c41803f ffffffffffffffffffffff7f48239aa9 01000080080000000c0020d0ffff167a ffffffffffffffff29cfde033a3b5ec0 000080bf9f3627430040f85b0ec3803f 0000000000000080f704b8b20b000000 ca80150000000000df4f08cd461a4ead 000000000000f07f98fa38a354fa6740 05db44be000080bee7540000303e807f
; arg: zeros 384
; arg: value 060000ffff7f82ad40811107
; expect 2: 04511ca724dd538860650de100000000 0000000000e06f400000000000e06f40 3983423402000090e42408f0de843e4c c1e31643d43c10400000000000000000 00000000000000000000000000000000 00000000000000000000000000000000 01000000020000000100000000000000 000000000000f03f000000000000f03f 0964000100ff010004008ef90101ffff cc0b0ab860f819c00000000000000000 00000000000000000000000000000000 00000000000000000000000000000000 0031f6d90392ec43252f802800000000 0000000000e06f400000000000e06f40 b64a28f61d2f912f9103d3657e26002a ffffffffffffdfff0000000000000000 00000000000000000000000000000000 00000000000000000000000000000000 31e411fc46ecfb031700f6ff00000000 000000000000f03f000000000000f03f 807ed0f80546849b63cc1c746c6d22af ffffffffffffdf7f0000000000000000 00000000000000000000000000000000 00000000000000000000000000000000
; expect 1: 00000000000000000000c0ffffffffff 00000000000000000000040000000000 00000000000000000000000000100000 01000080ffffff7f0000ffff0b5b2bee 00000000000000000000c0ffffffffff 00000000000000000000040000000000 00000000000000000000000000100000 ffff00ffff00fffffaff710200ff0080 00000000000000000000c0ffffffffff 00000000000000000000040000000000 00000000000000000000000000100000 fcffffffffffffff7f00000001000000 00000000000000000000c0ffffffffff 00000000000000000000040000000000 6c000000000000000000000000100000 7f812a0711e693ec44b0de8d936cded1

target triple = "nvptx64-nvidia-cuda"

@table = addrspace(4) global [4 x i64] [i64 -2907575450553303051, i64 5156755518796, i64 1460627456822639210, i64 0], align 16

define ptx_kernel void @test(ptr %input, ptr %scratch, ptr %output, ptr byval({ i32, i16, i8, i8, i32 }) align 4 %a0) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [96 x i8], ptr %output, i32 %thread
  %v1 = load i96, ptr %inputs, align 64
  %v2 = call { i96, i1 } @llvm.smul.with.overflow.i96(i96 %v1, i96 %v1)
  %v4 = extractvalue { i96, i1 } %v2, 1
  %v5 = mul nsw i96 %v1, %v1
  %v6 = select i1 %v4, i96 %v1, i96 %v5
  %v7 = zext i96 %v6 to i128
  %v8 = trunc i128 %v7 to i96
  %v9 = call i128 @llvm.fshr.i128(i128 %v7, i128 %v7, i128 %v7)
  %v10 = trunc i128 %v9 to i96
  %v11 = xor i96 %v10, 4835703278458516698824704
  %v12 = call i96 @llvm.fshl.i96(i96 %v11, i96 %v11, i96 %v8)
  %v13 = lshr i96 %v12, 48
  %v14 = lshr i96 %v12, 48
  %v15 = mul nuw i96 %v13, %v14
  %v16 = getelementptr inbounds nuw i8, ptr %inputs, i64 16
  %v17 = load i128, ptr %v16, align 16
  %v18 = getelementptr i8, ptr %a0, i64 5
  %v19 = getelementptr inbounds i8, ptr addrspace(4) @table, i64 24
  call void @llvm.memmove.p0.p4.i32(ptr align 1 %v18, ptr addrspace(4) align 8 %v19, i32 1, i1 false) ; effect
  %v20 = load i128, ptr %inputs, align 64
  %v21 = call i8 @llvm.scmp.i8.i128(i128 %v17, i128 %v20)
  store i128 -77371252455336267181195264, ptr %memory, align 2 ; effect
  %v22 = getelementptr inbounds i8, ptr %memory, i64 16
  store i128 4835703278458516698824704, ptr %v22, align 1 ; effect
  %v23 = getelementptr inbounds i8, ptr %memory, i64 32
  store i128 324518553658426726783156020576256, ptr %v23, align 32 ; effect
  %v24 = getelementptr i8, ptr %memory, i64 48
  store i128 %v17, ptr %v24, align 16 ; effect
  %v25 = uitofp i8 %v21 to double
  %v26 = call double @llvm.roundeven.f64(double %v25)
  %v27 = load i128, ptr %inputs, align 64
  %v28 = call i128 @llvm.ssub.sat.i128(i128 %v27, i128 %v17)
  %v29 = trunc i128 %v20 to i8
  %v30 = getelementptr inbounds nuw i8, ptr %inputs, i64 32
  %v31 = load double, ptr %v30, align 32
  %v32 = call double @llvm.fma.f64(double %v31, double 0x3FE0000000000000, double 0x3FDFFFFFFFFFFFFF)
  %v33 = and i8 %v29, 1
  %v34 = zext i8 %v33 to i64
  %v35 = and i8 %v29, 7
  %v36 = add i8 %v35, -1
  %v37 = sext i8 %v36 to i64
  %v38 = getelementptr i8, ptr %memory, i64 1
  %v39 = getelementptr [1 x i8], ptr %v38, i64 %v37
  %v40 = getelementptr inbounds [3 x i8], ptr %v39, i8 %v33
  %v41 = getelementptr i8, ptr %v40, i64 22
  call void @llvm.memset.p0.i64(ptr align 1 %v41, i8 108, i64 %v34, i1 false) ; effect
  %v42 = getelementptr inbounds i8, ptr addrspace(4) @table, i64 14
  %v43 = load i8, ptr addrspace(4) %v42, align 2
  %v44 = zext i8 %v43 to i128
  %v45 = call { i128, i1 } @llvm.uadd.with.overflow.i128(i128 %v44, i128 %v44)
  %v46 = extractvalue { i128, i1 } %v45, 0
  %v47 = extractvalue { i128, i1 } %v45, 1
  %v48 = getelementptr i8, ptr %results, i64 0
  store i96 %v15, ptr %v48, align 16 ; result
  %v49 = fcmp uno double %v25, %v25
  %v50 = bitcast double %v25 to i64
  %v51 = select i1 %v49, i64 -1, i64 %v50
  %v52 = getelementptr i8, ptr %results, i64 16
  store i64 %v51, ptr %v52, align 8 ; result
  %v53 = fcmp uno double %v26, %v26
  %v54 = select i1 %v53, double 0xC053400000000000, double %v26
  %v55 = getelementptr i8, ptr %results, i64 24
  store double %v54, ptr %v55, align 8 ; result
  %v56 = getelementptr i8, ptr %results, i64 32
  store i128 %v28, ptr %v56, align 16 ; result
  %v57 = fcmp uno double %v32, %v32
  %v58 = bitcast double %v32 to i64
  %v59 = select i1 %v57, i64 -1, i64 %v58
  %v60 = getelementptr i8, ptr %results, i64 48
  store i64 %v59, ptr %v60, align 8 ; result
  %v61 = sext i1 %v47 to i8
  %v62 = getelementptr i8, ptr %results, i64 56
  store i8 %v61, ptr %v62, align 1 ; result
  %v63 = getelementptr i8, ptr %results, i64 64
  store i128 %v46, ptr %v63, align 16 ; result
  ret void
}

declare double @llvm.fma.f64(double, double, double)
declare double @llvm.roundeven.f64(double)
declare i128 @llvm.fshr.i128(i128, i128, i128)
declare i128 @llvm.ssub.sat.i128(i128, i128)
declare i8 @llvm.scmp.i8.i128(i128, i128)
declare i96 @llvm.fshl.i96(i96, i96, i96)
declare void @llvm.memmove.p0.p4.i32(ptr, ptr addrspace(4), i32, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare { i128, i1 } @llvm.uadd.with.overflow.i128(i128, i128)
declare { i96, i1 } @llvm.smul.with.overflow.i96(i96, i96)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
