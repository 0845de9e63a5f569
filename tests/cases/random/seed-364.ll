; Random kernel 364, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer 0180ffffffffffff0080ffff00800180 8065c3cbf5cfd9e2080000008c010000 9718ca7392f453407fd4c1db9848e53f 77c858413932b03effb7bc2fcc3f96c1 00000000c01069a4db3e060000000000 000000000000000023c4000000000000 ffffffffffffdf3f000000000000f07f 55c4f73f00002040007c41422b4145c2 a577fb6f000000ff0200000000000000 018001000180bd0effffffffefffffff ffffffffffffef7fffffffffffff0f00 ffffff3e5882373e1ed84d5bffbe3e42 0b8100c0ff0fff1af2ea923600000000 f08e0600838a8c0fffffffffffffffff ffffffffffffdf3f83acac9bf9aa5340 32bc4c4039d9d1bf00c100b8e43dbb3d
; arg: buffer 0c00000000000000aedf700900fc00ff e23e091224323a11ffffffffffffff7f 0000000000000040000000000000f0bf f6b81c3effffff3e0180007cff3e6c41 8624f0fff9ff110080fdfe03ff010e01 0047ff815eff9b920801fffb00ec0179 0448a98dfb5348c09b396fcececa0840 46c1733f000000bf5a34ff37ff3e5bc1 ffff6b4f0c00feff000000f8ffffffff ffff00ffffff0000ffff010000000080 d119488608aed43f2643d2a1f5592840 62081d3f00000000144a00c0803f80bf b968676f1d10ed22b0dd7abbffffffff 01006d3e1300ffff0100000000000080 b3d1b61825a8de3f000000000000f03f 4687913e00000000ff370034004f6f42
; arg: zeros 640
; expect 2: 00000000000000000000000000000000 00000000000000000000000000000000 00000000000000000000000000000000 00000000000000000000000000000000 0000000000000000b2c5ffffff7f0000 feffffffff7f00000000000000000000 000000000000000000fc000000000000 40040000000000000080418000000000 03000000000000000000000000000000 00000000000000000000000000000000 00000000000000000000000000000000 00000000000000000000000000000000 00000000000000000000000000000000 00000000000000000000000000000000 00000000000000000000000000000000 feffffffff7f00000000000000000000 000000000000000000fc000000000000 44000080000000000000400000000000 00000000000000000000000000000000 00000000000000000000000000000000 00000000000000000000000000000000 00000000000000000000000000000000 a577fb6f000000000200000000000000 0180010001000000ffffffffefffffff bd0e0000000000007a1d000000000000 feffffffff7f00000000000000000000 000000000000000000bc000000000000 40000000040000000000400000000000 03000000000000000000000000000000 00000000000000000000000000000000 00000000000000000000000000000000 00000000000000000000000000000000 0b8100c0ff0f0000f2ea923600000000 f08e0600830a0000ffffffffffffffff 8c0f000000000000181f000000000000 feffffffff7f00000000000000000000 000000000000000000bc000000000000 40000000040000000000400000000000 03000000000000000000000000000000 00000000000000000000000000000000
; expect 1: 0c00000000000000aedf700900fc00ff e23e091224323a11ffffffffffffff7f 0000000000000040000000000000f0bf f6b81c3effffff3e0180007cff3e6c41 8624f0fff9ff110080fdfe03ff010e01 0047ff815eff9b920801fffb00ec0179 0448a98dfb5348c09b396fcececa0840 46c1733f000000bf5a34ff37ff3e5bc1 ffff6b4f0c00feff000000f8ffffffff ffff00ffffff0000ffff010000000080 d119488608aed43f2643d2a1f5592840 62081d3f00000000144a00c0803f80bf b968676f1d10ed22b0dd7abbffffffff 01006d3e1300ffff0100000000000080 b3d1b61825a8de3f000000000000f03f 4687913e00000000ff370034004f6f42

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %results = getelementptr [160 x i8], ptr %output, i32 %thread
  %v5 = getelementptr i8, ptr %inputs, i64 22
  %v6 = load i16, ptr %v5, align 2
  %v7 = and i16 %v6, 15
  %v8 = mul i16 %v7, 1
  %v9 = add i16 %v8, -128
  switch i16 %v9, label %arm4 [ i16 -128, label %arm2 i16 -127, label %arm3 i16 -126, label %arm4 i16 -125, label %arm2 i16 -124, label %arm2 i16 -123, label %arm4 i16 -122, label %arm2 i16 -121, label %arm2 i16 -119, label %arm2 i16 -117, label %arm3 ]
arm2:
  br label %join1
arm3:
  %v10 = load <4 x i64>, ptr %inputs, align 1
  %v11 = trunc <4 x i64> %v10 to <4 x i47>
  %v12 = zext <4 x i47> %v11 to <4 x i64>
  %v13 = getelementptr i8, ptr %results, i64 0
  store <4 x i64> %v12, ptr %v13, align 16 ; result
  br label %join1
arm4:
  %v14 = getelementptr i8, ptr %inputs, i64 40
  %v15 = load <4 x half>, ptr %v14, align 1
  %v16 = fcmp une <4 x half> %v15, splat (half 0xH48BD)
  %v17 = load <4 x i64>, ptr %inputs, align 64
  %v18 = trunc <4 x i64> %v17 to <4 x i47>
  %v19 = select <4 x i1> %v16, <4 x i47> %v18, <4 x i47> %v18
  %v20 = or i16 %v6, %v6
  %v21 = sext <4 x i47> %v19 to <4 x i64>
  %v22 = getelementptr i8, ptr %results, i64 32
  store <4 x i64> %v21, ptr %v22, align 8 ; result
  %v23 = getelementptr i8, ptr %results, i64 64
  store i16 %v20, ptr %v23, align 2 ; result
  br label %join1
join1:
  %v24 = phi <4 x i47> [ <i47 536870912, i47 4194304, i47 -131072, i47 255>, %arm2 ], [ %v11, %arm3 ], [ splat (i47 -1), %arm4 ]
  %v26 = trunc <4 x i47> %v24 to <4 x i32>
  %v27 = getelementptr i8, ptr %inputs, i64 4
  %v28 = load i32, ptr %v27, align 4
  %v29 = and i32 %v28, 3
  %v30 = extractelement <4 x i32> %v26, i32 %v29
  %v31 = zext i32 %v30 to i64
  %v32 = mul i64 %v31, -280379743272961
  %v33 = mul <4 x i47> %v24, %v24
  %v34 = getelementptr i8, ptr %inputs, i64 12
  %v35 = load i32, ptr %v34, align 4
  %v36 = zext i32 %v35 to i47
  %v37 = sext i47 %v36 to i64
  %v38 = add i64 %v37, 1095216660480
  %v39 = icmp sle i64 %v38, %v32
  %v40 = select i1 %v39, i32 %v35, i32 8
  %v41 = sdiv i16 %v6, 21636
  %v42 = srem i16 %v6, 21636
  %v43 = sext i16 %v42 to i46
  %v44 = insertelement <4 x i46> poison, i46 %v43, i32 0
  %v45 = insertelement <4 x i46> %v44, i46 -1, i32 1
  %v46 = sext i16 %v41 to i46
  %v47 = insertelement <4 x i46> %v45, i46 %v46, i32 2
  %v48 = insertelement <4 x i46> %v47, i46 %v46, i32 3
  %v49 = zext <4 x i46> %v48 to <4 x i47>
  %v50 = zext <4 x i46> %v48 to <4 x i47>
  %v51 = add nuw <4 x i47> %v49, %v50
  %v52 = call <4 x i47> @llvm.fshl.v4i47(<4 x i47> %v24, <4 x i47> %v33, <4 x i47> %v51)
  %v53 = icmp sgt i32 %v40, -1699652911
  %v54 = icmp ugt i32 %v35, %v35
  %v55 = or i1 %v53, %v54
  %v56 = extractelement <4 x i47> %v52, i64 2
  %v57 = sitofp i47 %v56 to half
  %v58 = select i1 %v55, half %v57, half 0xH0000
  %v59 = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %v31, i64 17)
  %v61 = extractvalue { i64, i1 } %v59, 1
  %v62 = add nuw i64 %v31, 17
  %v63 = select i1 %v61, i64 %v32, i64 %v62
  %v64 = xor i16 %v6, %v42
  %v65 = call i64 @llvm.fshr.i64(i64 %v63, i64 %v31, i64 210582233662)
  %v67 = xor i32 %v35, 4194304
  %v68 = urem i64 %v65, 7
  %v69 = zext <4 x i47> %v51 to <4 x i64>
  %v70 = getelementptr i8, ptr %results, i64 72
  store <4 x i64> %v69, ptr %v70, align 8 ; result
  %v71 = fcmp uno half %v58, %v58
  %v72 = select i1 %v71, half 0xHD4D0, half %v58
  %v73 = getelementptr i8, ptr %results, i64 104
  store half %v72, ptr %v73, align 2 ; result
  %v74 = getelementptr i8, ptr %results, i64 106
  store i16 %v64, ptr %v74, align 2 ; result
  %v75 = getelementptr i8, ptr %results, i64 112
  store i64 %v65, ptr %v75, align 8 ; result
  %v76 = getelementptr i8, ptr %results, i64 120
  store i32 %v67, ptr %v76, align 4 ; result
  %v77 = getelementptr i8, ptr %results, i64 128
  store i64 %v68, ptr %v77, align 8 ; result
  ret void
}

declare <4 x i47> @llvm.fshl.v4i47(<4 x i47>, <4 x i47>, <4 x i47>)
declare i64 @llvm.fshr.i64(i64, i64, i64)
declare { i64, i1 } @llvm.uadd.with.overflow.i64(i64, i64)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
