; Random kernel 177, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer 0b00000005000000a4d8240215c9155f 99ef00000000000097ffaa225b8e0101 ffffffffffffdfbf3ce78f4ea4dfe33f 000080bf0000004f000000be20407f00 2a1dff7f4adbfafffcffffffffffffff 05000000000000007668487ce82033a0 ffffffffffffdfbf000000000000e0c1 11b16b40000040c0000000b48000d641 3f00000000000000d5b685f580578064 01000000827dde54ff00010001800d29 bce0673abaa01a40ffffffffffffdfbf 79c909404c6802c17bd9a4d21abe6640 2998ca9c2d084edcffffffff000000ff bf120a14ff7ffeff7f8024ff88a61001 ffffffffffffdf3f89667df918cc1440 0000004700008080aec6ff7bff3e2040
; arg: buffer 0000000000000080ffffffffffffffff ff1910c0fa8115e11881fffe1600ffff 000000000000f0bfe394e4666021b03f 000000cf586e614295570004c04000c7 bfd8b4aa307c753500004101b1808093 ffffff7f6968bdbf0b000000776725b3 ffffffffffffdf3f96673e5ecc9f3b40 647dd8c1000020c00000000000c7583e b2ffff82ff8b02030100010000000102 51704b08fcfc7c000200000000000000 2cdf7228df8f4d40ffffffffffffdfbf ffffffbe01000080003400bcb03f4040 0003f831fffbfc7f0300000026877353 00000000000000f8ffffff7fd9000000 0000000000000000d81a71347febe63f 000080be00000000283af85b803f863f
; arg: zeros 128
; expect 2: 03000000000000000000000000000080 204000000000002c10007f0100000000 0e5faa2a00000000bfd8b4aa307c7535 800000000000000010007f0100000000 1500000000000000b2ffff82ff8b0203 1abe00000000000010007f0100000000 0d884334000000000003f831fffbfc7f ff3e00002998ca9c3100970000000000
; expect 1: 0000000000000080ffffffffffffffff ff1910c0fa8115e11881fffe1600ffff 000000000000f0bfe394e4666021b03f 000000cf586e614295570004c04000c7 bfd8b4aa307c753500004101b1808093 ffffff7f6968bdbf0b000000776725b3 ffffffffffffdf3f96673e5ecc9f3b40 647dd8c1000020c00000000000c7583e b2ffff82ff8b02030100010000000102 51704b08fcfc7c000200000000000000 2cdf7228df8f4d40ffffffffffffdfbf ffffffbe01000080003400bcb03f4040 0003f831fffbfc7f0300000026877353 00000000000000f8ffffff7fd9000000 0000000000000000d81a71347febe63f 000080be00000000283af85b803f863f

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [32 x i8], ptr %output, i32 %thread
  %v1 = alloca [4 x i32], align 32
  call void @llvm.memcpy.p0.p0.i64(ptr align 32 %v1, ptr align 64 %inputs, i64 16, i1 false)
  %v2 = alloca bfloat
  store bfloat 0xR0080, ptr %v2
  %v3 = load i32, ptr %inputs, align 64
  %v4 = udiv i32 %v3, 3
  %v5 = urem i32 %v3, 3
  %v6 = getelementptr inbounds i8, ptr %inputs, i64 16
  %v7 = load i32, ptr %v6, align 16
  %v8 = call i32 @llvm.fshl.i32(i32 %v5, i32 %v5, i32 %v7)
  %v9 = getelementptr inbounds nuw i8, ptr %inputs, i64 18
  %v10 = load i16, ptr %v9, align 2
  %v11 = call i16 @llvm.fshl.i16(i16 %v10, i16 -3, i16 14)
  %v12 = sext i32 %v7 to i64
  %v13 = cmpxchg ptr %memory, i64 %v12, i64 %v12 monotonic monotonic, align 8
  %v14 = extractvalue { i64, i1 } %v13, 1
  %v15 = extractvalue { i64, i1 } %v13, 0
  %v16 = getelementptr i8, ptr %inputs, i64 60
  %v17 = load bfloat, ptr %v16, align 4
  %v20 = mul i32 %v3, %v8
  %v21 = udiv i16 %v11, 1000
  %v22 = urem i16 %v11, 1000
  %v23 = getelementptr i8, ptr %results, i64 0
  store i32 %v4, ptr %v23, align 4 ; result
  %v24 = sext i1 %v14 to i8
  %v25 = getelementptr i8, ptr %results, i64 4
  store i8 %v24, ptr %v25, align 1 ; result
  %v26 = getelementptr i8, ptr %results, i64 8
  store i64 %v15, ptr %v26, align 8 ; result
  %v27 = fcmp uno bfloat %v17, %v17
  %v28 = bitcast bfloat %v17 to i16
  %v29 = select i1 %v27, i16 -1, i16 %v28
  %v30 = getelementptr i8, ptr %results, i64 16
  store i16 %v29, ptr %v30, align 2 ; result
  %v31 = getelementptr i8, ptr %results, i64 20
  store i32 %v20, ptr %v31, align 4 ; result
  %v32 = getelementptr i8, ptr %results, i64 24
  store i16 %v21, ptr %v32, align 2 ; result
  %v33 = getelementptr i8, ptr %results, i64 26
  store i16 %v22, ptr %v33, align 2 ; result
  ret void
}

declare i16 @llvm.fshl.i16(i16, i16, i16)
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
