; Random kernel 518, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_75
; flags: -mattr=+ptx83
; arg: buffer 01ffffff78f4a94b00ff00ff07000000 fcff018048ddffff0000ff000180ffff 000000000000e0406c9c4e642b5a5c40 b84673420000003f00420000b2412040 ff7ffaff000080000c000000ffffff00 717c01ffff00040000a6240067f0ff7f 364fd3ef9d5fbb3f000000000000f03f a4569ec0ffffff3e26b30040ffbebf3d 00000000d1d7cbf60100000000000000 050000000000000076817a0000fffb01 367850853f820640ffffffffffffdf3f 000020c000000000ff370f310000ff3e ff00f3a99c7c852a00111fff0001ff0d 0e00ff00ff009f26c8449b0000000000 4aa0b7f137083c40000000000000f83f ded6563e00fabac20080064769c00100
; arg: buffer ff00ff000000ff00010000005723e443 df85c0beffffffff00ff00ff00ff00ff 4f87b0e83bb426400000000000001000 ced49a3d0d2a3d43ff37ea42003f313f d438ed4c8e0d2ad93d87d5a37152758b 0900000018f9701500000000f8ffffff ffffffffffffdf3f0000000000000040 0000004f00007fc3003f1dbe80007040 0100000081ffffffff7ff75bffffc2c1 577b5df3010000000480001301217f9b 000000000000f0bfa89954383591fd3f 000000bf0000c03fe637007c7f809bc1 5d7e361f66770af30100ffff01003be9 96b10c11000000e0ed92697b30c90034 c73087868d2109c00000000000000840 1fe8e13df6a66e420100f85bff3e2040
; arg: zeros 256
; expect 2: 01000000000000000000000000000000 000000800000ff000000000000000000 fdff0100fdff0100fdff0100fdff0100 00000000000000000000000000000000 01000000000000000000000000000000 0000008000a624000000000000000000 00c0fc7f00c0fc7f00c0fc7f00c0fc7f 00000000000000000000000000000000 01000000000000000000000000000000 0000008076817a000000000000000000 feff0100feff0100feff0100feff0100 00000000000000000000000000000000 01000000000000000000000000000000 00000080c8449b000000000000000000 807ff854807ff854807ff854807ff854 00000000000000000000000000000000
; expect 1: ff00ff000000ff00010000005723e443 df85c0beffffffff00ff00ff00ff00ff fcff018048ddffff0000ff000180ffff ced49a3d0d2a3d43ff37ea42003f313f d438ed4c8e0d2ad93d87d5a37152758b 0900000018f9701500000000f8ffffff 717c01ffff00040000a6240067f0ff7f 0000004f00007fc3003f1dbe80007040 0100000081ffffffff7ff75bffffc2c1 577b5df3010000000480001301217f9b 050000000000000076817a0000fffb01 000000bf0000c03fe637007c7f809bc1 5d7e361f66770af30100ffff01003be9 96b10c11000000e0ed92697b30c90034 0e00ff00ff009f26c8449b0000000000 1fe8e13df6a66e420100f85bff3e2040

target triple = "nvptx64-nvidia-cuda"

define internal i128 @function1(ptr %inputs, ptr %results, { i128, i32 } %p2, i32 %p3, ptr %pointer, i32 %depth) noinline {
entry:
  %v4 = extractvalue { i128, i32 } %p2, 0
  %v5 = extractvalue { i128, i32 } %p2, 1
  %v6 = alloca [8 x i32], align 32
  call void @llvm.memcpy.p0.p0.i64(ptr align 32 %v6, ptr align 64 %inputs, i64 32, i1 false)
  %v7 = alloca [2 x i32]
  %v8 = insertvalue [2 x i32] poison, i32 %p3, 0
  %v9 = insertvalue [2 x i32] %v8, i32 %v5, 1
  store [2 x i32] %v9, ptr %v7
  %v10 = getelementptr i8, ptr %v6, i64 4
  store i32 %p3, ptr %v10, align 4 ; effect
  %v11 = load i32, ptr %pointer, align 64
  %v14 = icmp eq i32 %depth, 0
  br i1 %v14, label %done13, label %deeper12
deeper12:
  %v15 = sub i32 %depth, 1
  %v16 = insertvalue { i128, i32 } poison, i128 %v4, 0
  %v17 = insertvalue { i128, i32 } %v16, i32 %v11, 1
  %v18 = call i128 @function1(ptr %inputs, ptr %results, { i128, i32 } %v17, i32 -134217728, ptr %pointer, i32 %v15)
  br label %done13
done13:
  %v19 = phi i128 [ %v4, %entry ], [ %v18, %deeper12 ]
  call void @llvm.memmove.p0.p0.i32(ptr align 32 %v6, ptr align 32 %v6, i32 32, i1 false) ; effect
  %v20 = call i32 @llvm.uadd.sat.i32(i32 %v5, i32 0)
  %v21 = getelementptr i8, ptr %results, i64 0
  store i128 %v19, ptr %v21, align 8 ; result
  %v22 = getelementptr i8, ptr %results, i64 16
  store i32 %v20, ptr %v22, align 4 ; result
  ret i128 1
}

define ptx_kernel void @test(ptr %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [64 x i8], ptr %output, i32 %thread
  %v23 = load i128, ptr %inputs, align 64
  %v24 = insertvalue { i128, i32 } poison, i128 %v23, 0
  %v25 = insertvalue { i128, i32 } %v24, i32 -32768, 1
  %v26 = call i128 @function1(ptr %inputs, ptr %results, { i128, i32 } %v25, i32 65535, ptr %inputs, i32 2)
  %v27 = insertvalue { i128, i32 } poison, i128 %v26, 0
  %v28 = insertvalue { i128, i32 } %v27, i32 -2147483648, 1
  %v29 = getelementptr inbounds nuw i8, ptr %inputs, i64 24
  %v30 = load i32, ptr %v29, align 8
  %v31 = call i128 @function1(ptr %inputs, ptr %results, { i128, i32 } %v28, i32 %v30, ptr %inputs, i32 2)
  %v32 = trunc i128 %v31 to i1
  %v33 = getelementptr inbounds nuw i8, ptr %memory, i64 32
  %v34 = zext i1 %v32 to i64
  %v35 = and i64 %v34, 3
  %v36 = ptrtoint ptr %inputs to i64
  %v37 = mul i64 %v35, 16
  %v38 = add i64 %v36, %v37
  %v39 = inttoptr i64 %v38 to ptr
  call void @llvm.memcpy.p0.p0.i64(ptr align 32 %v33, ptr align 16 %v39, i64 16, i1 false) ; effect
  %v40 = trunc i64 %v34 to i32
  %v41 = and i32 %v30, %v40
  %v42 = load i128, ptr %inputs, align 1
  %v43 = call i128 @llvm.fshl.i128(i128 %v26, i128 %v42, i128 %v23)
  %v44 = trunc i128 %v43 to i32
  %v45 = insertelement <2 x i32> poison, i32 %v44, i32 0
  %v46 = shufflevector <2 x i32> %v45, <2 x i32> poison, <2 x i32> zeroinitializer
  %v47 = xor <2 x i32> %v46, <i32 131071, i32 -1>
  %v48 = shufflevector <2 x i32> %v47, <2 x i32> %v47, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  %v49 = getelementptr i8, ptr %results, i64 20
  store i32 %v30, ptr %v49, align 4 ; result
  %v50 = getelementptr i8, ptr %results, i64 24
  store i32 %v41, ptr %v50, align 4 ; result
  %v51 = getelementptr i8, ptr %results, i64 32
  store <4 x i32> %v48, ptr %v51, align 16 ; result
  ret void
}

declare i128 @llvm.fshl.i128(i128, i128, i128)
declare i32 @llvm.uadd.sat.i32(i32, i32)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
