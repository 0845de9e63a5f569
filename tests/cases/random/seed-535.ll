; Random kernel 535, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_80
; flags: -mattr=+ptx83
; arg: buffer ffffffffffffffff0000008001e0ffff 9f9626891ed1d73a0100000000000000 1330f31166c117407a867ad20e5540c0 00000040362404c3eb44ff37613fc0bf 8868994c4c7ee50a0dff00e3fe01a380 37509df296ec104e01000080ffffff7f 32c58c1771cd27c00100000000000000 2bc40141d0c72dc00100ffb7010051c0 0100001018cfb33b809481717fffd509 ffffffffffffffffa381a401ff4fdc11 c917e689beac26405e5e1dae9efdc63f 00000000000080bff8326edae3412dc0 ff01000021ffffff113fff3f4e5d31ef ffffffffffffff7fff000dab000000ff ffffffffffffdf3f0000000000000000 0000003fffffff3e018001005143d63e
; arg: buffer ffff0000000000000500000000ffffff 08000000235cbcdd0cdd609600000108 ffffffffffffdfbfb2922ee16f3b0bc0 2dbb703f0000807f23493db12442ff3e edaed92cffffff00f1c4e26bff0000ff 0000000000000080ff000000ffff0000 4ae8a752aa513ec0ffffffffffffdf3f 000080bfb8d43e42f74ac2c700008ebe ac50a8cb74001a890e00ffc5ff0341f0 215c1c686d36ad01ffffff7fffff0000 b41d5a7aaac6c8bfcd3f8ca99d51f53f 0b8964419761c53e0042ff37003ff93d ffffffff000000800000000000000100 0000000018244a37ffffffff11000000 16ca772d373e214076a9e8bc50995740 0000803e0000003fffff7a339bbeb7c0
; arg: zeros 640
; expect 2: 0100000001e060691ed1d73a00000000 014000000000000000e0ff7ffe1f0000 06878f19e0694b560000000000000000 fe9fffffffff0f000030000003c00f00 ffffffffffffffff0000008001e0ffff 9f9626891ed1d73a0100000000000000 00000000000000000000000000000000 00000000000000001f00008000e0ff7f fe9fffffffff0f000130000003c00f00 00000000000000000000000000000000 0eff00e3fe016c3096ec104e00000000 78d766b3b381fafff3e0fe1c01fefcff ee6a1c3d0017b0fa0000000000000000 1071329998fc0a001a2e02c6fd030600 8868994c4c7ee50a0dff00e3fe01a380 37509df296ec104e01000080ffffff7f 00000000000000000000000000000000 00000000000000002cff00e3fd01a300 10713299ffff0f001b2e02c6fd030e00 00000000000000000000000000000000 231626f37fffd609ffffffff00000000 ff3f00f0e730fcff804b7e8e8000faff fa783247084c96090000000000000000 02a0ff1f309e0700005903e3fefe0b00 0100001018cfb33b809481717fffd509 ffffffffffffffffa381a401ff4fdc11 24210100000000002421010000000000 24210100000000009f9481717effd589 02a0ff1fffff0f00015903e3fefe0b00 00000000000000000000000000000000 10400c6b4e5d32efffffff7f00000000 013e0000df000000efa000c0b1a2feff 5efd73f100459ced0000000000000000 fea3ffff41fe0f0022aefe7f9cba0200 ff01000021ffffff113fff3f4e5d31ef ffffffffffffff7fff000dab000000ff f03f000000000000f03f000000000000 f03f000000000000303fff3f4d5d316f fea3ffffffff0f0023aefe7f9cba0a00 00000000000000000000000000000000
; expect 1: ffff0000000000000500000000ffffff 08000000235cbcdd0cdd609600000108 1ed1d73a1ed1d73ab2922ee16f3b0bc0 2dbb703f0000807f23493db12442ff3e edaed92cffffff00f1c4e26bff0000ff 0000000000000080ff000000ffff0000 96ec104e96ec104effffffffffffdf3f 000080bfb8d43e42f74ac2c700008ebe ac50a8cb74001a890e00ffc5ff0341f0 215c1c686d36ad01ffffff7fffff0000 ffffffffffffffffcd3f8ca99d51f53f 0b8964419761c53e0042ff37003ff93d ffffffff000000800000000000000100 0000000018244a37ffffffff11000000 ffffff7fffffff7f76a9e8bc50995740 0000803e0000003fffff7a339bbeb7c0

target triple = "nvptx64-nvidia-cuda"

@table = addrspace(4) constant [8 x i32] [i32 -536870912, i32 -2147483648, i32 4194304, i32 -16711936, i32 291798632, i32 -64, i32 4128768, i32 1], align 16

define ptx_kernel void @test(ptr %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [160 x i8], ptr %output, i32 %thread
  %v1 = getelementptr inbounds nuw i8, ptr %inputs, i64 16
  %v2 = load <2 x i64>, ptr %v1, align 16
  %v3 = trunc <2 x i64> %v2 to <2 x i52>
  %v4 = load <2 x i64>, ptr %inputs, align 64
  %v5 = trunc <2 x i64> %v4 to <2 x i52>
  %v6 = xor <2 x i52> %v3, %v5
  %v8 = shufflevector <2 x i52> %v6, <2 x i52> poison, <3 x i32> <i32 1, i32 1, i32 1>
  %v9 = trunc <3 x i52> %v8 to <3 x i21>
  %v10 = sext <3 x i21> %v9 to <3 x i42>
  %v11 = udiv <3 x i42> %v10, splat (i42 3)
  %v12 = shufflevector <2 x i52> %v3, <2 x i52> poison, <8 x i32> <i32 0, i32 1, i32 0, i32 1, i32 0, i32 1, i32 0, i32 1>
  %v13 = trunc <8 x i52> %v12 to <8 x i32>
  %v14 = mul <8 x i32> %v13, <i32 131071, i32 3, i32 -65536, i32 56999, i32 -883346071, i32 -2147483647, i32 13, i32 1431928299>
  %v15 = shufflevector <8 x i32> %v14, <8 x i32> poison, <2 x i32> <i32 5, i32 2>
  %v16 = getelementptr inbounds nuw i8, ptr %inputs, i64 8
  %v17 = load <2 x i32>, ptr %v16, align 8
  %v18 = add <2 x i32> %v15, %v17
  %v19 = getelementptr inbounds i8, ptr %memory, i64 32
  %v20 = getelementptr inbounds i8, ptr %inputs, i64 20
  %v21 = load i32, ptr %v20, align 4
  store i32 %v21, ptr %v19, align 32 ; effect
  %v22 = getelementptr inbounds i8, ptr %memory, i64 46
  %v23 = load <2 x i32>, ptr %v22, align 2
  %v24 = getelementptr inbounds nuw i8, ptr %v19, i64 4
  store i32 %v21, ptr %v24, align 4 ; effect
  %v25 = extractelement <3 x i21> %v9, i64 1
  %v26 = sext i21 %v25 to i32
  %v27 = and i32 %v26, 3
  br label %loop28
loop28:
  %v30 = phi i32 [ 0, %entry ], [ %v34, %loop28 ]
  %v31 = phi <8 x i32> [ <i32 1, i32 4194303, i32 8176, i32 134217727, i32 -1073741824, i32 16, i32 -5, i32 2147483647>, %entry ], [ %v33, %loop28 ]
  %v32 = phi <8 x i32> [ splat (i32 -366945188), %entry ], [ %v31, %loop28 ]
  %v33 = sub <8 x i32> %v32, %v32
  %v34 = add nsw i32 %v30, 1
  %v35 = icmp ne i32 %v30, %v27
  br i1 %v35, label %loop28, label %exit29
exit29:
  %v36 = xor <8 x i32> %v31, %v31
  br label %loop41
loop41:
  %v43 = phi i64 [ 0, %exit29 ], [ %v49, %loop41 ]
  %v44 = phi <2 x i52> [ <i52 8192, i52 -4096>, %exit29 ], [ %v48, %loop41 ]
  %v45 = phi <2 x i52> [ %v5, %exit29 ], [ %v44, %loop41 ]
  %v46 = add <3 x i42> %v11, %v11
  %v47 = mul <2 x i32> %v23, splat (i32 -1048528174)
  %v48 = sub <2 x i52> %v45, %v44
  %v49 = add i64 %v43, 1
  %v50 = icmp ult i64 %v43, 3
  br i1 %v50, label %loop41, label %exit42
exit42:
  %v51 = load <8 x i32>, ptr %inputs, align 64
  %v52 = or <8 x i32> %v51, %v36
  %v53 = and <3 x i42> %v11, %v46
  %v54 = getelementptr inbounds nuw i8, ptr %inputs, i64 8
  %v55 = load <2 x i32>, ptr %v54, align 8
  %v56 = sub <2 x i32> %v55, <i32 -31, i32 -2147483647>
  %v57 = or <2 x i52> %v44, <i52 -4294967296, i52 -2251799813685247>
  %v58 = getelementptr i8, ptr %results, i64 0
  store <2 x i32> %v18, ptr %v58, align 8 ; result
  %v59 = getelementptr i8, ptr %results, i64 8
  store i32 %v21, ptr %v59, align 4 ; result
  %v60 = sext <2 x i52> %v45 to <2 x i64>
  %v61 = getelementptr i8, ptr %results, i64 16
  store <2 x i64> %v60, ptr %v61, align 16 ; result
  %v62 = getelementptr i8, ptr %results, i64 32
  store <2 x i32> %v47, ptr %v62, align 8 ; result
  %v63 = zext <2 x i52> %v44 to <2 x i64>
  %v64 = getelementptr i8, ptr %results, i64 48
  store <2 x i64> %v63, ptr %v64, align 16 ; result
  %v65 = getelementptr i8, ptr %results, i64 64
  store <8 x i32> %v52, ptr %v65, align 16 ; result
  %v66 = zext <3 x i42> %v53 to <3 x i64>
  %v67 = getelementptr i8, ptr %results, i64 96
  store <3 x i64> %v66, ptr %v67, align 16 ; result
  %v68 = getelementptr i8, ptr %results, i64 120
  store <2 x i32> %v56, ptr %v68, align 8 ; result
  %v69 = zext <2 x i52> %v57 to <2 x i64>
  %v70 = getelementptr i8, ptr %results, i64 128
  store <2 x i64> %v69, ptr %v70, align 16 ; result
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
