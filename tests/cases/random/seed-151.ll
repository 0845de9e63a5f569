; Random kernel 151, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_75
; flags: -mattr=+ptx83
; arg: buffer ef20fc0e16ff43fb000000f0ffffffff 04e2a301a63b01f40100000105000000 ffffffffffffef7f5bf4f0aa535ed9bf 0000003f521b0241003c51b94bbe14bf ff000000ffff00000100b882c6eaffff 77f29d2648c947de0000000001000080 0000000000000000000000000000f83f ffffff3e7ef842400000ff034d3f2f42 0000008001000000faffffffffffffff 00ff097f2401ff98cca70e00987cf613 0100000000000000d0d4e6b530281640 00000000019df33d54532844fb3f803f ffffff7f01000000fcffffff01000080 b49d9bc34135ab079d4a66d00adb567f c879a271ac08cd3f38da58b6b80e4040 ffffff3e00000000ff7b784e1443003f
; arg: buffer 0009804c00ff38812000ff00baff010f fff86b2dffe1140000ffffff00ff0000 00000000000008c0ffffffffffffdf3f a2a0da40ae684bbf00beff7f00007f43 73ff000a01c600e28f3df041ffffffff a0cc0080ffff0080ffff28e20000ffff 00000000000008400000000000000080 40820542435d4243f8db4d51803f0100 000000000000ffffcde4000000008a36 ffffff7f0c00000000000080fcffffff 000000000000e04023073a28d33e66c0 c99508408c322040ab583641553f273f f0ffffffffff00ff01000080ffffff7f 0000000000000080f7ffffff00f8ffff 00000000000000000cab8ab0a3975940 c3e8b23e0000803ed0bede2e7341d9c0
; arg: zeros 256
; expect 2: 00000000000000003f88cc5d4288cc5d 05000000050000000000000000000000 05000000bbcce932000000403f000000 2000ff00baff010f0009804c270fc77e 00000000000000003f88cc5d4288cc5d 01000080010000800000000000000000 01000080bbcce932000000403f000000 8f3df041ffffffff73ff000a00000000 00000000000000003f88cc5d4288cc5d 987cf613987cf613987cf613987cf613 13000000bbcce932000000403f000000 cde4000000008a3600000000ffff0000 3f88cc5d9d4a66d00000000000000000 0adb567f0adb567f0000000000000000 0adb567fbbcce932000000409d4a66d0 01000080ffffff7ff0ffffff0000ff00
; expect 1: 0009804c00ff38812000ff00baff010f fff86b2dffe1140000ffffff00ff0000 00000000000008c0ffffffffffffdf3f a2a0da40ae684bbf00beff7f00007f43 73ff000a01c600e28f3df041ffffffff a0cc0080ffff0080ffff28e20000ffff 00000000000008400000000000000080 40820542435d4243f8db4d51803f0100 000000000000ffffcde4000000008a36 ffffff7f0c00000000000080fcffffff 000000000000e04023073a28d33e66c0 c99508408c322040ab583641553f273f f0ffffffffff00ff01000080ffffff7f 0000000000000080f7ffffff00f8ffff 00000000000000000cab8ab0a3975940 c3e8b23e0000803ed0bede2e7341d9c0

target triple = "nvptx64-nvidia-cuda"

@tile = internal addrspace(3) global [4 x [64 x i8]] undef, align 64

@table = addrspace(1) global [8 x i32] [i32 512, i32 8, i32 134217712, i32 65535, i32 854183099, i32 -947655806, i32 -1706073155, i32 1073741824], align 8

define i32 @function30(ptr %inputs, ptr %results, i32 %p31, ptr addrspace(3) %pointer) noinline {
entry:
  %v32 = getelementptr inbounds nuw i8, ptr addrspace(3) %pointer, i64 24
  %v33 = load i32, ptr addrspace(3) %v32, align 8
  %v34 = getelementptr i8, ptr %inputs, i64 18
  %v35 = load i16, ptr %v34, align 2
  %v36 = and i16 %v35, 3
  %v37 = mul nuw nsw i16 %v36, 12
  %v38 = sext i16 %v37 to i64
  %v39 = getelementptr inbounds i8, ptr addrspace(3) %pointer, i64 %v38
  %v40 = getelementptr inbounds nuw i8, ptr addrspace(3) %v39, i64 16
  store i32 %v33, ptr addrspace(3) %v40, align 4 ; effect
  %v41 = getelementptr i8, ptr %results, i64 0
  store i32 %p31, ptr %v41, align 4 ; result
  %v42 = getelementptr i8, ptr %results, i64 4
  store i32 %v33, ptr %v42, align 4 ; result
  ret i32 %v33
}

define i32 @function43(ptr %inputs, ptr %results, i32 %p44, ptr addrspace(3) %pointer) noinline {
entry:
  %v45 = alloca [2 x i32], align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %v45, ptr align 64 %inputs, i64 8, i1 false)
  %v46 = and i32 %p44, 7
  %v47 = mul i32 %v46, 8
  %v48 = zext i32 %v47 to i64
  %v49 = getelementptr inbounds i8, ptr addrspace(3) %pointer, i64 %v48
  %v53 = getelementptr i8, ptr addrspace(3) %v49, i64 4
  store i32 %p44, ptr addrspace(3) %v53, align 4 ; effect
  %v54 = load float, ptr addrspace(3) %v53, align 4
  %v55 = getelementptr inbounds i8, ptr %v45, i64 1
  %v56 = getelementptr inbounds nuw i8, ptr %inputs, i64 10
  %v57 = load i8, ptr %v56, align 2
  call void @llvm.memset.p0.i64(ptr align 1 %v55, i8 %v57, i64 7, i1 false) ; effect
  %v58 = add i32 %p44, 3
  %v59 = fcmp uno float %v54, %v54
  %v60 = select i1 %v59, float 0xC053400000000000, float %v54
  %v61 = getelementptr i8, ptr %results, i64 8
  store float %v60, ptr %v61, align 4 ; result
  %v62 = getelementptr i8, ptr %results, i64 12
  store i32 %v58, ptr %v62, align 4 ; result
  ret i32 63
}

define ptx_kernel void @test(ptr %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [64 x i8], ptr %output, i32 %thread
  %v1 = getelementptr [4 x [64 x i8]], ptr addrspace(3) @tile, i32 0, i32 %thread
  call void @llvm.memcpy.p3.p0.i64(ptr addrspace(3) align 64 %v1, ptr align 64 %inputs, i64 64, i1 false)
  %v2 = getelementptr inbounds nuw i8, ptr %inputs, i64 28
  %v3 = load i32, ptr %v2, align 4
  %v4 = getelementptr inbounds i8, ptr addrspace(3) %v1, i64 56
  store i32 %v3, ptr addrspace(3) %v4, align 8 ; effect
  %v5 = getelementptr inbounds i8, ptr %inputs, i64 28
  %v6 = load i32, ptr %v5, align 4
  %v7 = load i16, ptr %inputs, align 64
  %v8 = and i16 %v7, 3
  br label %loop9
loop9:
  %v11 = phi i16 [ 0, %entry ], [ %v16, %loop9 ]
  %v12 = phi i32 [ %v3, %entry ], [ %v15, %loop9 ]
  %v13 = phi i32 [ %v3, %entry ], [ %v14, %loop9 ]
  %v14 = phi i32 [ %v6, %entry ], [ %v12, %loop9 ]
  %v15 = sub i32 %v13, %v14
  %v16 = add nsw i16 %v11, 1
  %v17 = icmp ult i16 %v11, %v8
  br i1 %v17, label %loop9, label %exit10
exit10:
  %v18 = and i32 %v13, 31
  %v19 = lshr i32 %v12, %v18
  %v20 = getelementptr inbounds nuw i8, ptr addrspace(1) @table, i64 16
  %v21 = getelementptr inbounds i8, ptr addrspace(1) %v20, i64 12
  %v22 = load i32, ptr addrspace(1) %v21, align 4
  %v23 = load i32, ptr addrspace(1) %v20, align 8
  %v24 = getelementptr inbounds i8, ptr addrspace(1) %v20, i64 4
  %v25 = load i32, ptr addrspace(1) %v24, align 4
  %v26 = getelementptr inbounds i8, ptr addrspace(1) %v20, i64 8
  %v27 = load i32, ptr addrspace(1) %v26, align 8
  %v28 = xor i32 %v25, %v27
  %v29 = add i32 %v19, 13
  %v63 = icmp slt i32 %v22, %v29
  %v64 = select i1 %v63, ptr @function30, ptr @function43
  %v65 = call i32 %v64(ptr %inputs, ptr %results, i32 %v28, ptr addrspace(3) %v1)
  %v66 = getelementptr inbounds nuw i8, ptr %memory, i64 8
  %v67 = load i32, ptr %v66, align 8
  %v68 = getelementptr inbounds nuw i8, ptr %memory, i64 12
  %v69 = load i32, ptr %v68, align 4
  %v70 = load i32, ptr %memory, align 64
  %v71 = getelementptr i8, ptr %memory, i64 4
  %v72 = load i32, ptr %v71, align 4
  %v73 = getelementptr inbounds i8, ptr addrspace(3) %v1, i64 24
  store i32 %v72, ptr addrspace(3) %v73, align 8 ; effect
  %v74 = getelementptr inbounds i8, ptr addrspace(3) %v73, i64 20
  %v75 = load i32, ptr addrspace(3) %v74, align 4
  %v76 = urem i32 %v75, 32
  %v77 = ashr i32 %v72, %v76
  %v78 = xor i32 %v77, %v72
  %v79 = getelementptr i8, ptr %results, i64 16
  store i32 %v3, ptr %v79, align 4 ; result
  %v80 = getelementptr i8, ptr %results, i64 20
  store i32 %v12, ptr %v80, align 4 ; result
  %v81 = getelementptr i8, ptr %results, i64 24
  store i32 %v13, ptr %v81, align 4 ; result
  %v82 = getelementptr i8, ptr %results, i64 28
  store i32 %v14, ptr %v82, align 4 ; result
  %v83 = getelementptr i8, ptr %results, i64 32
  store i32 %v19, ptr %v83, align 4 ; result
  %v84 = getelementptr i8, ptr %results, i64 36
  store i32 %v23, ptr %v84, align 4 ; result
  %v85 = getelementptr i8, ptr %results, i64 40
  store i32 %v22, ptr %v85, align 4 ; result
  %v86 = getelementptr i8, ptr %results, i64 44
  store i32 %v65, ptr %v86, align 4 ; result
  %v87 = getelementptr i8, ptr %results, i64 48
  store i32 %v67, ptr %v87, align 4 ; result
  %v88 = getelementptr i8, ptr %results, i64 52
  store i32 %v69, ptr %v88, align 4 ; result
  %v89 = getelementptr i8, ptr %results, i64 56
  store i32 %v70, ptr %v89, align 4 ; result
  %v90 = getelementptr i8, ptr %results, i64 60
  store i32 %v78, ptr %v90, align 4 ; result
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memcpy.p3.p0.i64(ptr addrspace(3), ptr, i64, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
