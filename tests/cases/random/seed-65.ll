; Random kernel 65, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer 0a00000000000000635e6faf01000080 fffffffffffffffff12f0930615e1d7b 1d15f2b3f5ca4f4037db5afbce603240 00008000ffffff3e785b7ad67f7fffff ffffffff000000ff01000000ffffffff 0d643700d100e1250100000000000080 216dfd8f4e93c0bfffffffffffffdfbf b91f5ac1ffffff3effb7ff7fa93d5a3e 0000ffff0000f391ffffb1d47fffff00 cd2505f381ff43008ea066b1c1e41c85 ffffffffffffdf3ffa0f6ed91c7f0dc0 ffff7fff00007f43ff3783d7c4c2807f 0000f0ffffffffff0180000000000000 00800100ffff5ecdcce57091773acf91 639618d4a1ae6e40ffffffffffffdf3f ffffffffffffff3ee54b00f84040803f
; arg: buffer ffffffffffffff7f0000000100000000 010000e0ffffffffc180df0c01ff01fa 008255bf1983fd3fdbcae4224edf5f40 9c21364300000047ffb780506342223f 00000080fbffffff0f00000000000000 0000f8fb0a00ff7401000080ffffff00 0000000000e06fc0000000000000e040 ffffff3e2a5b5a3fff37003c0047cc42 00000100000000808a375c3a0a50306c ff0000800080ffffff00ffff03000000 8489533e7a165940fc6fc0c5964ecc3f ffff7f7fffffff3e0040ffb71b400000 556e00ffff7fa4120100802000070a0d 9a3b7f9900ff01803f9d64aefffffffd 7f5f22d2085011c054a70bd7d5396ac0 ffffff3e95be083e004195d00d43c442
; arg: zeros 512
; expect 2: 01000000000000000000000000000000 fffffffffffffffff12f0930611e0000 fdfffffffffffffffdffffffffffffff feff7f3e00000000fdfffffffdffffff f79e00001b0020001b00200000000000 001e00000000000030afb7d700100000 f12f0900ff877f4900000080fdffffff 7f000000000000001000000000000000 ffff0000000000000000000000000000 0d643700d10000000100000000000000 fdfffffffffffffffdffffffffffffff feff7f3e00000000fdfffffffdffffff 02fc00001b0020001b00200000000000 00e4ffffff070000fffffffd7fffffff 01000000ff07000000000080fdffffff 00000000000000007f00000000000000 7fff0000000000000000000000000000 cd2505f381ffffff8ea066b1c1e4ffff fdfffffffffffffffdffffffffffffff 00017e4700000000fdfffffffdffffff fd0200001b0020001b00200000000000 ff0f00f6fffbffff63a9ff7efeffffff 8ea00600ff6f043500000000fdffffff 00000000000000004e00000000000000 00000000000000000000000000000000 00800100ffffffffcce5709177faffff fdfffffffffffffffdffffffffffffff feff7f3e00000000fdfffffffdffffff fdfc00001b0000001b00000000000000 fffffbffff1f00000000fdff00000000 cce5f000ff9fd17800000000fdffffff 0f000000000000007f00000000000000
; expect 1: ffffffffffffff7f0000000100000000 010000e0ffffffffc180df0c01ff01fa 008255bf1983fd3fdbcae4224edf5f40 9c21364300000047ffb780506342223f 00000080fbffffff0f00000000000000 0000f8fb0a00ff7401000080ffffff00 0000000000e06fc0000000000000e040 ffffff3e2a5b5a3fff37003c0047cc42 00000100000000808a375c3a0a50306c ff0000800080ffffff00ffff03000000 8489533e7a165940fc6fc0c5964ecc3f ffff7f7fffffff3e0040ffb71b400000 556e00ffff7fa4120100802000070a0d 9a3b7f9900ff01803f9d64aefffffffd 7f5f22d2085011c054a70bd7d5396ac0 ffffff3e95be083e004195d00d43c442

target triple = "nvptx64-nvidia-cuda"

@table = addrspace(4) global [16 x i16] [i16 2047, i16 64, i16 -19056, i16 1023, i16 17044, i16 256, i16 1680, i16 2, i16 32, i16 -1, i16 -32768, i16 1, i16 -32768, i16 0, i16 -1, i16 -1], align 8

define ptx_kernel void @test(ptr %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %results = getelementptr [128 x i8], ptr %output, i32 %thread
  %v1 = getelementptr inbounds i8, ptr %inputs, i64 12
  %v2 = load i32, ptr %v1, align 4
  %v3 = zext i32 %v2 to i46
  %v4 = trunc i46 %v3 to i16
  %v5 = zext i16 %v4 to i32
  %v6 = mul i32 %v5, 1
  %v7 = getelementptr i8, ptr %inputs, i64 16
  %v8 = load <2 x i64>, ptr %v7, align 16
  %v9 = trunc <2 x i64> %v8 to <2 x i46>
  %v10 = add <2 x i46> %v9, splat (i46 3)
  %v11 = sub <2 x i46> %v9, %v10
  %v12 = getelementptr inbounds i8, ptr %inputs, i64 52
  %v13 = load float, ptr %v12, align 4
  %v14 = call float @llvm.fma.f32(float %v13, float %v13, float 0x0000000000000000)
  %v15 = trunc <2 x i46> %v11 to <2 x i32>
  %v16 = load <2 x i64>, ptr %inputs, align 64
  %v17 = trunc <2 x i64> %v16 to <2 x i46>
  %v18 = xor <2 x i46> %v11, %v17
  %v19 = and <2 x i46> %v18, splat (i46 8388607)
  %v20 = mul nuw <2 x i46> %v19, splat (i46 1)
  %v21 = shl i32 8, 18
  %v22 = trunc <2 x i46> %v20 to <2 x i8>
  %v23 = getelementptr i8, ptr %inputs, i64 24
  %v24 = load i32, ptr %v23, align 8
  %v25 = mul i32 %v24, %v24
  %v26 = getelementptr inbounds i8, ptr %inputs, i64 4
  %v27 = load i32, ptr %v26, align 4
  %v28 = add i32 %v27, 1
  %v29 = mul i32 %v21, %v28
  %v30 = add i32 27, %v29
  %v31 = load <2 x i64>, ptr %inputs, align 2
  %v32 = trunc <2 x i64> %v31 to <2 x i45>
  %v33 = zext <2 x i45> %v32 to <2 x i46>
  %v34 = and <2 x i46> %v11, splat (i46 35184372088831)
  %v35 = add nuw <2 x i46> %v33, %v34
  %v36 = icmp ne i32 %v30, %v25
  %v37 = select i1 %v36, i32 %v30, i32 %v25
  %v38 = call <2 x i46> @llvm.fshl.v2i46(<2 x i46> %v35, <2 x i46> %v35, <2 x i46> %v17)
  %v39 = getelementptr inbounds i8, ptr %inputs, i64 24
  %v40 = load i24, ptr %v39, align 8
  %v41 = trunc i24 %v40 to i21
  %v42 = zext i21 %v41 to i32
  %v43 = shl nuw i32 %v42, 11
  %v44 = zext i32 %v43 to i64
  %v45 = trunc i64 %v44 to i32
  %v46 = call i32 @llvm.abs.i32(i32 %v45, i1 false)
  %v47 = sub i32 %v46, 1
  %v48 = shl i32 %v24, 31
  %v49 = or i32 %v48, -3
  %v50 = ashr <2 x i46> %v20, splat (i46 16)
  %v51 = getelementptr i8, ptr %results, i64 0
  store i32 %v6, ptr %v51, align 4 ; result
  %v52 = sext <2 x i46> %v9 to <2 x i64>
  %v53 = getelementptr i8, ptr %results, i64 16
  store <2 x i64> %v52, ptr %v53, align 16 ; result
  %v54 = sext <2 x i46> %v11 to <2 x i64>
  %v55 = getelementptr i8, ptr %results, i64 32
  store <2 x i64> %v54, ptr %v55, align 8 ; result
  %v56 = fcmp uno float %v14, %v14
  %v57 = bitcast float %v14 to i32
  %v58 = select i1 %v56, i32 -1, i32 %v57
  %v59 = getelementptr i8, ptr %results, i64 48
  store i32 %v58, ptr %v59, align 4 ; result
  %v60 = getelementptr i8, ptr %results, i64 56
  store <2 x i32> %v15, ptr %v60, align 8 ; result
  %v61 = getelementptr i8, ptr %results, i64 64
  store <2 x i8> %v22, ptr %v61, align 2 ; result
  %v62 = getelementptr i8, ptr %results, i64 68
  store i32 %v30, ptr %v62, align 4 ; result
  %v63 = getelementptr i8, ptr %results, i64 72
  store i32 %v37, ptr %v63, align 4 ; result
  %v64 = sext <2 x i46> %v38 to <2 x i64>
  %v65 = getelementptr i8, ptr %results, i64 80
  store <2 x i64> %v64, ptr %v65, align 16 ; result
  %v66 = sext i21 %v41 to i24
  %v67 = getelementptr i8, ptr %results, i64 96
  store i24 %v66, ptr %v67, align 4 ; result
  %v68 = getelementptr i8, ptr %results, i64 100
  store i32 %v47, ptr %v68, align 4 ; result
  %v69 = getelementptr i8, ptr %results, i64 104
  store i32 %v48, ptr %v69, align 4 ; result
  %v70 = getelementptr i8, ptr %results, i64 108
  store i32 %v49, ptr %v70, align 4 ; result
  %v71 = sext <2 x i46> %v50 to <2 x i64>
  %v72 = getelementptr i8, ptr %results, i64 112
  store <2 x i64> %v71, ptr %v72, align 16 ; result
  ret void
}

declare <2 x i46> @llvm.fshl.v2i46(<2 x i46>, <2 x i46>, <2 x i46>)
declare float @llvm.fma.f32(float, float, float)
declare i32 @llvm.abs.i32(i32, i1)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
