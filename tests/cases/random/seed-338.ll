; Random kernel 338, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer bfd8329c0400000000000080ffffefff 01000000fcffffffff0000ff000000ff 565dcdafeb24d73ff5a5a4bdd03cb33f 0cf1e93d0000807f254a01006c3f803f fcffffffffffffff027dab294539a8c0 030000004d070000000000ffffffffff 0000000000e06f40b23b804f25cc0f40 00004040ffffff3ec24e4951edc28d42 f3e2b32c010000ff0100000000000080 0600000000000000110000006c7481a6 50a1719dbe47ff3f827d823aa90c1940 4781b341000000c708d1008000c7803e 398100000900ffffffffff7f00ffffff 457f00011142300401000000ffff00ff 4d66ac85bbae0bc00000000000e06fc0 ffffff3effffff3e0100043a003fff7f
; arg: buffer ffffff000e0025a3ae000000e1ffffff 9950fffe0000e4000000000000e0ffff 433314eeabd2b13f453f360f1c800ec0 d960b7c07b147641ff7b003c57c2793f 00000000ffffff7f0300000000000000 ff7f6116dcbdfeff01000100a564e9ab ffffffffffffff7f00000000000008c0 e7f23cc30000803f2e4275547f43ff3e 92b23d40676eabd0fcffffff00ffff00 faffffffffffffff01e8008080190a81 2063402feb941640000000000000e040 ffffffff000080bf7c443035803fff3e bd0c51f206000000010001008ac50180 ffffff7f01ffffffab4a000098ca0000 1e5bcf6eee15e73f72adb4c9c76561c0 83208cbd3e1243439f369d54803e823d
; arg: zeros 256
; expect 2: d960b7c000000000de511dba00000000 0000000000000000d960000000000000 bfd8329c04000000c3a3ba0bffffffff 00000400000000000000000000000000 e7f23cc300000000de511dba00000000 000000005116453ae7f2000000000000 030000004d070000bca3ba0b00000000 0000ffff000000000000000000000000 ffffffff00000000de511dbaffffffff ffffffff00000000ffff000000000000 f3e2b32c010000ffb4a33a7400000000 00000100000000000000000000000000 83208cbd00000000de511dba00000000 000000007ea078fc8320000000000000 457f000111423004bca33a7421180200 00000900000000000000000000000000
; expect 1: ffffff000e0025a3ae000000e1ffffff 9950fffe0000e4000000000000e0ffff 43330020abd2b13f453f00f001000ec0 d960b7c07b147641ff7b003c57c2793f 00000000ffffff7f030000000000ffff ff7f6116dcbdfeff01000100a564e9ab ffff0020ffffff7f000000f0010008c0 e7f23cc30000803f2e4275547f43ff3e 92b23d40676eabd0fcffffff00ffffff faffffffffffffff01e8008080190a81 20630020eb941640000000f00100e040 ffffffff000080bf7c443035803fff3e bd0c51f206000000010001008ac5ffff ffffff7f01ffffffab4a000098ca0000 1e5b0020ee15e73f72ad00f0010061c0 83208cbd3e1243439f369d54803e823d

target triple = "nvptx64-nvidia-cuda"

define internal i32 @function11(ptr %inputs, ptr %results, { [1 x i64] } %p12, i32 %depth) noinline {
entry:
  %v13 = extractvalue { [1 x i64] } %p12, 0, 0
  %v14 = alloca [8 x i32], align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %v14, ptr align 64 %inputs, i64 32, i1 false)
  %v17 = icmp eq i32 %depth, 0
  br i1 %v17, label %done16, label %deeper15
deeper15:
  %v18 = sub i32 %depth, 1
  %v19 = insertvalue { [1 x i64] } poison, i64 -1, 0, 0
  %v20 = call i32 @function11(ptr %inputs, ptr %results, { [1 x i64] } %v19, i32 %v18)
  br label %done16
done16:
  %v21 = phi i32 [ -1172483618, %entry ], [ %v20, %deeper15 ]
  %v22 = getelementptr i8, ptr %results, i64 0
  store i64 %v13, ptr %v22, align 8 ; result
  %v23 = getelementptr i8, ptr %results, i64 8
  store i32 %v21, ptr %v23, align 4 ; result
  ret i32 %v21
}

define ptx_kernel void @test(ptr %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [64 x i8], ptr %output, i32 %thread
  %v1 = trunc i32 16777215 to i16
  %v2 = getelementptr inbounds nuw i8, ptr %memory, i64 14
  store i16 %v1, ptr %v2, align 2 ; effect
  %v3 = getelementptr i8, ptr %memory, i64 48
  %v4 = load i32, ptr %v3, align 16
  %v5 = zext i32 %v4 to i64
  %v6 = and i64 %v5, 1
  %v7 = getelementptr inbounds [8 x i8], ptr %inputs, i64 %v6
  %v8 = getelementptr inbounds i8, ptr %v7, i64 52
  %v9 = load i32, ptr %v8, align 4
  %v10 = add i32 %v9, %v4
  %v24 = insertvalue { [1 x i64] } poison, i64 %v5, 0, 0
  %v25 = call i32 @function11(ptr %inputs, ptr %results, { [1 x i64] } %v24, i32 2)
  %v26 = trunc i64 %v5 to i16
  %v27 = trunc i32 8192 to i16
  %v28 = getelementptr inbounds nuw i8, ptr %memory, i64 34
  store i16 %v27, ptr %v28, align 2 ; effect
  %v29 = shl i32 %v25, 1
  %v30 = getelementptr inbounds i8, ptr %inputs, i64 24
  %v31 = load i32, ptr %v30, align 8
  %v32 = lshr i32 %v31, 1
  %v33 = getelementptr inbounds [8 x i8], ptr %memory, i64 %v6
  %v34 = getelementptr inbounds i8, ptr %v33, i64 20
  %v35 = load i32, ptr %v34, align 4
  %v36 = getelementptr inbounds nuw i8, ptr %inputs, i64 16
  %v37 = load i32, ptr %v36, align 16
  %v38 = mul i32 %v4, %v37
  %v39 = sub i32 %v35, %v38
  %v43 = getelementptr inbounds i8, ptr %inputs, i64 16
  %v44 = load i64, ptr %v43, align 16
  %v45 = icmp sge i64 %v5, %v44
  br i1 %v45, label %arm41, label %arm42
arm41:
  %v46 = getelementptr inbounds i8, ptr %v2, i64 6
  %v47 = load i16, ptr %v46, align 2
  %v48 = sext i16 %v47 to i32
  %v49 = call i32 @llvm.fshr.i32(i32 %v48, i32 %v48, i32 2147483647)
  %v50 = load i64, ptr %inputs, align 64
  %v51 = getelementptr i8, ptr %results, i64 12
  store i32 %v48, ptr %v51, align 4 ; result
  %v52 = getelementptr i8, ptr %results, i64 16
  store i32 %v49, ptr %v52, align 4 ; result
  br label %join40
arm42:
  %v53 = and i32 %v39, 1
  %v54 = getelementptr inbounds [4 x i8], ptr %inputs, i32 %v53
  %v55 = mul nsw i64 %v6, 12
  %v56 = getelementptr inbounds i8, ptr %v54, i64 %v55
  %v57 = add i64 %v6, 4
  %v58 = getelementptr i8, ptr %v56, i64 -32
  %v59 = getelementptr [8 x i8], ptr %v58, i64 %v57
  %v60 = add i32 %v53, -2
  %v61 = sext i32 %v60 to i64
  %v62 = getelementptr i8, ptr %v59, i64 16
  %v63 = getelementptr [8 x i8], ptr %v62, i64 %v61
  %v64 = getelementptr inbounds i8, ptr %v63, i64 24
  %v65 = load i32, ptr %v64, align 4
  %v66 = sub i32 %v65, %v10
  %v67 = getelementptr i8, ptr %results, i64 20
  store i32 %v66, ptr %v67, align 4 ; result
  br label %join40
join40:
  %v68 = phi i64 [ %v50, %arm41 ], [ %v44, %arm42 ]
  %v70 = xor i32 %v32, %v29
  %v71 = getelementptr i8, ptr %inputs, i64 20
  %v72 = load i32, ptr %v71, align 4
  %v73 = and i32 %v39, 31
  %v74 = ashr i32 %v72, %v73
  %v75 = getelementptr i8, ptr %inputs, i64 4
  %v76 = load i32, ptr %v75, align 4
  %v77 = shl i32 %v76, 16
  %v78 = getelementptr inbounds i8, ptr %v2, i64 28
  store i32 126976, ptr %v78, align 2 ; effect
  %v79 = getelementptr i8, ptr %results, i64 24
  store i16 %v26, ptr %v79, align 2 ; result
  %v80 = getelementptr i8, ptr %results, i64 32
  store i64 %v68, ptr %v80, align 8 ; result
  %v81 = getelementptr i8, ptr %results, i64 40
  store i32 %v70, ptr %v81, align 4 ; result
  %v82 = getelementptr i8, ptr %results, i64 44
  store i32 %v74, ptr %v82, align 4 ; result
  %v83 = getelementptr i8, ptr %results, i64 48
  store i32 %v77, ptr %v83, align 4 ; result
  ret void
}

declare i32 @llvm.fshr.i32(i32, i32, i32)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
