; Random kernel 354, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer faffffffffffffff9445345f09000000 0080ff7f0400ff7fff7f800000000000 000000000000e0bf881b95692c9a6ac0 32e28d3e0000c03f8c403c460000803f ffffffff000000001ace529701000180 0100000005000000ffff80ffde91375b 129a1542caafdd3f000000000000f07f c346a54000004040af490034443eff3e 0800000080000000ffffffffffffff7f 10000000000000000000ffff0000ffff 000000000000f07f4cca6941cff46840 ffffffbe0000004f00bca557dac28840 000000fcfffffffffffffffbc224a83d 44efa5fc00ffff00000000000080ffff ffffffffffffdfbf3086f44b91796e40 cc30903dffffffbe0000c041003f0e3e
; arg: buffer 947201a044ff347ff253ddbb4b30956e 340400800000010101000000ffdfffff ffffffffffffffffb4cbb5debea23b40 0000803f00002040dbbd5c3e23403a3e 00000000ff00ff00077f0080d7000000 ff000a000b64f97880ffffff01000080 e1912e97d23512c038ec48c128623b40 00000040cf2a3a41414c00b44b41413e 08000080ffff70c60000000000000000 fffffda00100a6883b3282f600000000 2ae0e6589173e73fdd52bf2bcd4930c0 ce061640ce6254bf007cf75a803e2040 0100000000000080ffffffffff000000 72f86c1501000000d24f272999ceaeea 00000000000000000000000000001000 0c586b420000807fff37003ec03f8080
; arg: zeros 384
; arg: value a6c401000a2fa2
; expect 2: fb7fff7f04f80000792738cb93a07641 01000000000000000000000000000000 3ec00000000000003ec0000000000000 00001000000000000080ff7f04f80080 000000000000e0bf0000000000000000 00000000000000000000000000000000 0100000006f8ffff30608d669ea0e641 01000000000000000000000000000000 00000000000000000000000000000000 00001000000000000100000005f8ffff 129a1542caafdd3f0000000000000000 00000000000000000000000000000000 1900000080f8ff7fcd3b7f669ea0c641 00010000000000000000000000000000 00000000000000000000000000000000 ffffff7f000000000000ffff0000ffff 000000000000f07f0000000000000000 00000000000000000000000000000000 45efa5f80007007fe1c7879e3da7d741 00010000000000000000000000000000 00000000000000000000000000000000 c224a83d00000000000000000080ffff ffffffffffffdfbf0000000000000000 00000000000000000000000000000000
; expect 1: 947201a044ff347ff253ddbb4b30956e 020000000000000001000000ffdfffff ffffffffffffffffb4cbb5debea23b40 0000803f00002040dbbd5c3e23403a3e 0500000000000000077f0080d7000000 ff000a000b64f97880ffffff01000080 e1912e97d23512c038ec48c128623b40 00000040cf2a3a41414c00b44b41413e 01000000000000000000000000000000 fffffda00100a6883b3282f600000000 2ae0e6589173e73fdd52bf2bcd4930c0 ce061640ce6254bf007cf75a803e2040 0000000000000000ffffffffff000000 72f86c1501000000d24f272999ceaeea 00000000000000000000000000001000 0c586b420000807fff37003ec03f8080

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr noalias readonly %input, ptr %scratch, ptr %output, ptr byval([7 x i8]) align 1 %a0) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [96 x i8], ptr %output, i32 %thread
  %v1 = alloca i64
  store i64 6632512307937306321, ptr %v1
  %v2 = getelementptr inbounds nuw i8, ptr %inputs, i64 16
  %v3 = load i64, ptr %v2, align 16
  %v4 = call i64 @llvm.bitreverse.i64(i64 %v3)
  %v5 = getelementptr i8, ptr %memory, i64 32
  %v6 = load i64, ptr %v5, align 32
  %v7 = getelementptr inbounds nuw i8, ptr %inputs, i64 12
  %v8 = load i32, ptr %v7, align 4
  %v9 = zext i32 %v8 to i64
  %v10 = sdiv i64 %v9, 3
  %v11 = srem i64 %v9, 3
  %v12 = and i64 %v4, 255
  %v13 = xor i64 %v12, 71777218572779520
  %v14 = shl i64 %v13, 20
  %v15 = and i64 %v14, %v11
  %v16 = or i64 %v15, %v11
  %v17 = uitofp i64 %v4 to double
  %v18 = call double @llvm.sqrt.f64(double %v17)
  %v19 = trunc i64 %v16 to i32
  store i32 %v19, ptr %a0, align 1 ; effect
  %v20 = getelementptr i8, ptr %inputs, i64 16
  %v21 = load i128, ptr %v20, align 16
  %v22 = xor i128 %v21, -8796093022208
  %v23 = and i128 %v22, 10141204801825835211973625643007
  %v24 = trunc i128 %v23 to i74
  %v25 = sext i74 %v24 to i128
  %v26 = getelementptr inbounds nuw i8, ptr %inputs, i64 15
  %v27 = load i8, ptr %v26, align 1
  %v28 = sext i8 %v27 to i64
  %v29 = add i64 -1, 1
  %v30 = and i64 %v10, 1152921504606846976
  %v31 = icmp ne i64 %v30, 0
  %v32 = select i1 %v31, i64 1, i64 %v29
  %v33 = mul i64 %v28, %v32
  %v34 = add i64 -9223372036854775807, %v33
  %v35 = trunc i128 %v25 to i64
  %v36 = load i64, ptr %inputs, align 64
  %v37 = add i64 %v35, 1
  %v38 = mul i64 %v34, %v37
  %v39 = add i64 %v36, %v38
  store i64 %v39, ptr %v1 ; effect
  %v40 = fcmp uno double %v18, %v18
  %v41 = bitcast double %v18 to i64
  %v42 = select i1 %v40, i64 -1, i64 %v41
  store i64 %v42, ptr %v1 ; effect
  %v43 = lshr i128 %v21, 73
  %v44 = xor i128 %v43, 162259276829213363391578010288129
  %v45 = trunc i64 %v6 to i1
  %v46 = getelementptr inbounds i8, ptr %inputs, i64 8
  %v47 = load i64, ptr %v46, align 8
  %v48 = sub i64 -9223372036854775808, %v47
  %v49 = call i128 @llvm.usub.sat.i128(i128 %v44, i128 %v21)
  %v50 = zext i32 %v8 to i64
  %v51 = srem i64 %v50, -7
  store i64 130069115872513592, ptr %v1 ; effect
  %v52 = trunc i128 %v49 to i16
  %v53 = and i16 %v52, 3
  %v54 = add nsw i16 %v53, -3
  %v55 = sext i16 %v54 to i64
  %v56 = getelementptr i8, ptr %memory, i64 24
  %v57 = getelementptr [8 x i8], ptr %v56, i64 %v55
  store i64 %v51, ptr %v57, align 8 ; effect
  %v58 = trunc i64 %v48 to i1
  %v59 = zext i16 %v52 to i128
  %v60 = shl i128 %v59, 64
  %v61 = and i128 %v59, 18446744073709551615
  %v62 = add nuw nsw i128 %v60, %v61
  %v63 = sext i32 %v8 to i64
  %v64 = mul i64 %v63, 7046
  %v65 = and i64 127, %v64
  store i64 %v39, ptr %v1 ; effect
  %v66 = trunc i64 %v65 to i32
  %v67 = insertelement <4 x i32> poison, i32 %v66, i32 0
  %v68 = insertelement <4 x i32> %v67, i32 %v8, i32 1
  %v69 = trunc i64 %v16 to i32
  %v70 = insertelement <4 x i32> %v68, i32 %v69, i32 2
  %v71 = insertelement <4 x i32> %v70, i32 1048576, i32 3
  %v72 = call i32 @llvm.vector.reduce.smax.v4i32(<4 x i32> %v71)
  %v73 = icmp sgt i64 %v65, 117
  %v74 = select i1 %v73, i64 0, i64 1
  %v75 = getelementptr i8, ptr %inputs, i64 16
  %v76 = load i128, ptr %v75, align 16
  %v77 = call i128 @llvm.umin.i128(i128 %v76, i128 %v25)
  store i64 %v74, ptr %v1 ; effect
  %v78 = addrspacecast ptr %inputs to ptr addrspace(1)
  %v79 = bitcast i128 %v77 to <2 x i64>
  %v80 = call i64 @llvm.vector.reduce.umax.v2i64(<2 x i64> %v79)
  %v81 = trunc i128 %v77 to i32
  store i32 %v81, ptr %a0, align 1 ; effect
  %v82 = getelementptr inbounds i8, ptr addrspace(1) %v78, i64 32
  %v83 = load i64, ptr addrspace(1) %v82, align 1
  %v84 = getelementptr i8, ptr %results, i64 0
  store i64 %v39, ptr %v84, align 8 ; result
  %v85 = getelementptr i8, ptr %results, i64 8
  store i64 %v42, ptr %v85, align 8 ; result
  %v86 = zext i1 %v45 to i8
  %v87 = getelementptr i8, ptr %results, i64 16
  store i8 %v86, ptr %v87, align 1 ; result
  %v88 = zext i1 %v58 to i8
  %v89 = getelementptr i8, ptr %results, i64 17
  store i8 %v88, ptr %v89, align 1 ; result
  %v90 = getelementptr i8, ptr %results, i64 32
  store i128 %v62, ptr %v90, align 16 ; result
  %v91 = getelementptr i8, ptr %results, i64 48
  store i32 %v72, ptr %v91, align 4 ; result
  %v92 = getelementptr i8, ptr %results, i64 56
  store i64 %v80, ptr %v92, align 8 ; result
  %v93 = getelementptr i8, ptr %results, i64 64
  store i64 %v83, ptr %v93, align 8 ; result
  ret void
}

declare double @llvm.sqrt.f64(double)
declare i128 @llvm.umin.i128(i128, i128)
declare i128 @llvm.usub.sat.i128(i128, i128)
declare i32 @llvm.vector.reduce.smax.v4i32(<4 x i32>)
declare i64 @llvm.bitreverse.i64(i64)
declare i64 @llvm.vector.reduce.umax.v2i64(<2 x i64>)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
