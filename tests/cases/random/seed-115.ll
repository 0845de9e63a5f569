; Random kernel 115, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_75
; flags: -mattr=+ptx83
; arg: buffer 0100000000000080ffff000001000000 0a0100569ed70170ffffffff53057319 ffffffffffff0f80ffffffffffffdf3f 1ecfb041ffffff3effb7007cff3e4040 9f7b7fff790e0e31a2000000ff0000ff 7f0037980bf87fc0ffffb13c403e0467 0100000000000000000000000000e041 bf0c5542000040c02232ff3780000000 5a9f40fa00000e767f1eff5bff00002e 040000004a64c3eb000000fcffffffff 0000000000e06fc0c93e7812606bd8bf ffffffbe000000c00038ffb7c0bfffbe 000000000000e0ffffffffffffffff7f d36fa06f010000807633ff7f265d0080 d24fe2ea096301c0ca196cf6013739c0 a9ae333fdd3d3b4100bc003c40400080
; arg: buffer 8f6f8049aeace05c9d7482f8dc589f57 01000000000000000900038100c18181 422827d3600109c033ef825e002af5bf ffffffbe8a458cbe61d000c15cbe3241 ffffffff00ffff000f00000000000000 ff7f810001f8fbb901000080ff0000ff ffffffffffffdf3f28bf1ce73e61f03f 164efa3dabe159437bdb0100c0bf813f 0306067f7b9cf4000900000000000000 ffffffffffffff7fbe2d9a0081000000 e4dc2ef78974ddbf0000000000000000 ffffff3effffff3e0180bec6ffbe6440 0000000050721f3ffffeb300001c044a f501010080522001feffffff00000001 ffffffffffffdf3f0000000000000040 ffff7f00c1941a41a4d79ab26bc10000
; arg: zeros 640
; expect 2: 01000100000000000000000000000000 000000000000000000000000ff00ff00 0600000000000080fcff0000ffff0700 617b06066ec99818fcffffff13f02ef5 11a91a948e7f000080ffffff00000000 8000000000000000ffff3f5530970100 0000000000000000ff3e404000000000 18982210ea1174c3000000000000e043 ffffffffffff0f00000000000000d03f 00000000000000000000000000000000 00000001000000000000000000000000 000000000000000000000000000000ff 9ce14ca13ed4b3aeb9670200770e0577 7c80f3076806602cfcff712a48bd0f78 11a91a948e7f000080ffffff00000000 807f00807f0000001fcb03e443700600 00000000000000008000000000000000 5050e080080070c3bebfbf3c0787c8c3 0100000000000080000000000000d03f 00000000000000000000000000000000 01000000000000000000000000000000 000000000000000000000000ff000000 b11e8cb029e218567c96333c002a1d30 630000002a3242e8fffffffbffffdfff 11a91a948e7f000080ffffff00000000 ad7f00001700000000c0ffffffff0f00 0100000000000000c0bfffbe00000000 58d8e29088a075c328903e008083ddc3 0000000000e06f40000000000000d03f 00000000000000000000000000000000 00010101000000000000000000000000 00000000000000000000000000ff00ff ffffffffffffdffffcffffffffffff7f b0c648e3458cc4196d79215ea4c5cd86 11a91a948e7f000080ffffff00000000 ffffffff3f000000f3ff67d205000800 01000000000000004040008000000000 4c81040ca8123bc3e19e0d0000004043 d24fe2ea09630140000000000000d03f 00000000000000000000000000000000
; expect 1: cdd425be65700100003e00001dffc88f e0ff00000000ffffffffffffffffff01 cf950080040009c033ef825e002af5bf ffffffbe8a458cbe141414c15cbe3241 cdd425be0100003e00001dffc88fe0ff 00000000ffffffffffffffffff01cf95 00800400ffffdf3f28bf1ce73e61f03f 164efa3dfefefe437bdb0100c0bf813f cdd425be65700100003e00001dffc88f e0ff00000000ffffffffffffffffff01 cf9500800400ddbf0000000000000000 ffffff3effffff3e080808c6ffbe6440 cdd425be0100003e00001dffc88fe0ff 00000000ffffffffffffffffff01cf95 00800400ffffdf3f0000000000000040 ffff7f00a6a6a641a4d79ab26bc10000

target triple = "nvptx64-nvidia-cuda"

@table = addrspace(4) global [16 x i16] [i16 1, i16 15872, i16 0, i16 -227, i16 -28728, i16 -32, i16 0, i16 0, i16 8498, i16 24219, i16 14, i16 -1, i16 511, i16 -27185, i16 -32768, i16 4], align 8

define ptx_kernel void @test(ptr noalias readonly %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [160 x i8], ptr %output, i32 %thread
  %v1 = alloca <4 x double>
  %v2 = getelementptr i8, ptr %inputs, i64 32
  %v3 = load <4 x double>, ptr %v2, align 32
  store <4 x double> %v3, ptr %v1
  %v4 = fneg <4 x double> %v3
  %v5 = load <4 x i64>, ptr %inputs, align 64
  %v6 = load <4 x i64>, ptr %inputs, align 64
  %v7 = call { <4 x i64>, <4 x i1> } @llvm.sadd.with.overflow.v4i64(<4 x i64> %v5, <4 x i64> %v6)
  %v8 = extractvalue { <4 x i64>, <4 x i1> } %v7, 0
  %v9 = extractvalue { <4 x i64>, <4 x i1> } %v7, 1
  %v10 = load i96, ptr %inputs, align 64
  %v11 = sub i96 %v10, %v10
  %v12 = add i96 %v11, %v11
  %v13 = sub i96 %v12, 0
  %v14 = xor <4 x i64> %v8, %v6
  %v15 = add <4 x i64> %v14, splat (i64 1)
  %v16 = mul <4 x i64> %v8, %v15
  %v17 = add <4 x i64> splat (i64 -1), %v16
  %v18 = extractelement <4 x i64> %v17, i64 2
  %v19 = sext i64 %v18 to i96
  %v20 = or i96 %v19, -20569778106033174474287580621
  %v21 = sub i96 -1, %v20
  %v22 = trunc i96 %v10 to i64
  %v23 = sitofp i64 %v22 to double
  %v24 = call double @llvm.vector.reduce.fadd.v4f64(double %v23, <4 x double> %v4)
  %v25 = fcmp uno <4 x double> <double 0x40047065BE25D4CD, double 0x406E5A933C1BC9AE, double 0x3FDFFFFFFFFFFFFF, double 0x402916483B2F256B>, <double 0x40047065BE25D4CD, double 0x406E5A933C1BC9AE, double 0x3FDFFFFFFFFFFFFF, double 0x402916483B2F256B>
  %v26 = bitcast <4 x double> <double 0x40047065BE25D4CD, double 0x406E5A933C1BC9AE, double 0x3FDFFFFFFFFFFFFF, double 0x402916483B2F256B> to <4 x i64>
  %v27 = select <4 x i1> %v25, <4 x i64> splat (i64 -1), <4 x i64> %v26
  store <4 x i64> %v27, ptr %memory, align 64 ; effect
  %v28 = getelementptr i8, ptr %memory, i64 32
  %v29 = extractelement <4 x i64> %v8, i32 2
  %v30 = trunc i64 %v29 to i8
  call void @llvm.memset.p0.i64(ptr align 32 %v28, i8 %v30, i64 3, i1 false) ; effect
  %v31 = load <4 x i64>, ptr %inputs, align 64
  %v32 = call { <4 x i64>, <4 x i1> } @llvm.ssub.with.overflow.v4i64(<4 x i64> %v17, <4 x i64> %v31)
  %v33 = extractvalue { <4 x i64>, <4 x i1> } %v32, 0
  %v34 = extractvalue { <4 x i64>, <4 x i1> } %v32, 1
  %v35 = fcmp one double %v24, 0xC0543FD3AD4089B0
  %v36 = select i1 %v35, i96 72057589759672320, i96 -37831462828513445006779031425
  %v37 = mul i96 %v36, -32768
  %v38 = add i96 60466833681, %v37
  %v39 = call i96 @llvm.fshl.i96(i96 %v38, i96 %v21, i96 %v13)
  %v40 = getelementptr inbounds i8, ptr %inputs, i64 28
  %v41 = load i32, ptr %v40, align 4
  %v42 = and i32 %v41, 1
  %v43 = getelementptr inbounds [4 x i8], ptr %memory, i32 %v42
  %v44 = getelementptr inbounds nuw i8, ptr %v43, i64 52
  call void @llvm.memset.p0.i32(ptr align 4 %v44, i8 %v30, i32 3, i1 false) ; effect
  %v45 = load <4 x i128>, ptr %inputs, align 64
  %v46 = lshr <4 x i128> %v45, splat (i128 64)
  %v47 = shl <4 x i128> %v46, <i128 39, i128 52, i128 1, i128 32>
  %v48 = ashr <4 x i128> %v47, splat (i128 64)
  %v49 = trunc <4 x i128> %v48 to <4 x i64>
  %v58 = trunc i96 9444732965739290427392 to i16
  %v59 = add nsw i32 %v42, -3
  %v60 = sext i32 %v59 to i64
  %v61 = getelementptr i8, ptr %memory, i64 6
  %v62 = getelementptr [2 x i8], ptr %v61, i64 %v60
  %v63 = getelementptr inbounds i8, ptr %v62, i64 4
  store i16 %v58, ptr %v63, align 1 ; effect
  %v64 = load <4 x double>, ptr addrspace(4) @table, align 8
  %v65 = extractelement <4 x double> %v64, i32 2
  %v66 = fcmp ogt double %v65, 0xBFF0000000000000
  %v67 = fcmp olt double %v65, 0x43F0000000000000
  %v68 = and i1 %v66, %v67
  %v69 = fptoui double %v65 to i64
  %v70 = select i1 %v68, i64 %v69, i64 1
  %v71 = sext i64 %v70 to i96
  %v72 = getelementptr i8, ptr %v63, i64 16
  store volatile i96 %v71, ptr %v72, align 2 ; effect
  %v73 = fcmp uno <4 x double> %v64, %v64
  %v74 = bitcast <4 x double> %v64 to <4 x i64>
  %v75 = select <4 x i1> %v73, <4 x i64> splat (i64 -1), <4 x i64> %v74
  store <4 x i64> %v75, ptr %v63, align 2 ; effect
  %v76 = trunc i96 %v21 to i64
  %v77 = sitofp i64 %v76 to double
  %v78 = insertelement <4 x double> poison, double %v77, i32 0
  %v79 = insertelement <4 x double> %v78, double %v24, i32 1
  %v80 = extractelement <4 x double> %v3, i32 0
  %v81 = insertelement <4 x double> %v79, double %v80, i32 2
  %v82 = insertelement <4 x double> %v81, double 0xBFD0000000000000, i32 3
  %v91 = fneg <4 x double> %v82
  %v92 = zext <4 x i1> %v9 to <4 x i8>
  %v93 = getelementptr i8, ptr %results, i64 0
  store <4 x i8> %v92, ptr %v93, align 4 ; result
  %v94 = getelementptr i8, ptr %results, i64 16
  store i96 %v11, ptr %v94, align 16 ; result
  %v95 = sext <4 x i1> %v34 to <4 x i8>
  %v96 = getelementptr i8, ptr %results, i64 28
  store <4 x i8> %v95, ptr %v96, align 4 ; result
  %v97 = getelementptr i8, ptr %results, i64 32
  store <4 x i64> %v33, ptr %v97, align 32 ; result
  %v98 = getelementptr i8, ptr %results, i64 64
  store i96 %v39, ptr %v98, align 16 ; result
  %v99 = getelementptr i8, ptr %results, i64 80
  store <4 x i64> %v49, ptr %v99, align 16 ; result
  %v100 = fcmp uno <4 x double> %v91, %v91
  %v101 = bitcast <4 x double> %v91 to <4 x i64>
  %v102 = select <4 x i1> %v100, <4 x i64> splat (i64 -1), <4 x i64> %v101
  %v103 = getelementptr i8, ptr %results, i64 112
  store <4 x i64> %v102, ptr %v103, align 16 ; result
  ret void
}

declare double @llvm.vector.reduce.fadd.v4f64(double, <4 x double>)
declare i96 @llvm.fshl.i96(i96, i96, i96)
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare { <4 x i64>, <4 x i1> } @llvm.sadd.with.overflow.v4i64(<4 x i64>, <4 x i64>)
declare { <4 x i64>, <4 x i1> } @llvm.ssub.with.overflow.v4i64(<4 x i64>, <4 x i64>)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
