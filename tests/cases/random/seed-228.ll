; Random kernel 228, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_75
; flags: -mattr=+ptx83
; arg: buffer 0000008009000000fbffffff0b000000 0400000000000000ffffffffffffffff 2ea78e5359bac13f7e6d9343118b4d40 746c1940da110dbfbd57ff3720c0f8c1 9113801201000000ffffffffff7fffff 01113600fffffbff25d70c7962c90392 c2bbbd1050b64e40ffffffffffffdf3f 00000080ffff7f7f00380100c03fff3e fcffffff651a16000000000000000000 878fd901000000005517020000000000 1b78cc7dbce6e0bfee32db49ec4660c0 e2989b41ffffffbef85baa53ffbeff3e 03000000000000000000018001c00180 03000000000000000000000201000080 000000000000f0bf6ed37775fc222d40 00000000ffffffbef85bff3731c0ff3e
; arg: buffer 81ff2d0001117f944cb52a78feffffff 010092c4010037866502070001000180 a6c79407d69c3640b6d1fd0e043ab33f f925d442c6164242d831000021400000 c4df00f0ffffffff6875bafa33e12ab0 01000000770b030000fdeaefff810001 1a2ffafc544b6e400d3c8214b07e4ec0 10e3d63ef460e3409bacff7b7f0000c7 090000000000000081ffffffffffffff 074781ff10ff0c811f00000000000000 00000000000000000000000000000000 21053e3effff7f80c751474f8641bb41 e569d634090000003edeaaccffffffff 00000000000000807f0601faffffff07 000000000000e040ffffffffffffdf3f d2247b4000004040003e007c87424a3e
; arg: zeros 256
; arg: value 0000ffff07000a
; expect 2: 000000800900000000000000de42de42 ffff00000000000000009ac200000000 de42de4200000000332e73eb6a0000ff 80bf0000000000000000000000000000 c2bbbd1050b64e4000000000de42de42 ffff00000000000000009ac200009ac2 de42de4200000000361d3deb6b0004ff 80bf80bf000000000000000000000000 fcffffff651a160000000000de42de42 ffff0000000000000000000000000000 de42de4200000000b09e99e96a0000ff 00000000000000000000000000000000 000000000000f0bf00000000de42de42 ffff00000000000000009ac200000000 de42de4200000000342e73eb6a0000ff 80bf0000000000000000000000000000
; expect 1: 81ff2d0001117f944cb52a78feffffff 010092c4010037866502070001000180 a6c79407d69c3640b6d1fd0e043affff f925d442c6164242d831000021400000 c4df00f0ffffffff6875bafa33e12ab0 01000000770b030000fdeaefff810001 1a2ffafc544b6e400d3c8214b07effff 10e3d63ef460e3409bacff7b7f0000c7 090000000000000081ffffffffffffff 074781ff10ff0c811f00000000000000 0000000000000000000000000000ffff 21053e3effff7f80c751474f8641bb41 e569d634090000003edeaaccffffffff 00000000000000807f0601faffffff07 000000000000e040ffffffffffffffff d2247b4000004040003e007c87424a3e

target triple = "nvptx64-nvidia-cuda"

@table = addrspace(4) constant [8 x i32] [i32 -65536, i32 -2147483647, i32 8388576, i32 1848781643, i32 -1143243222, i32 33, i32 347318006, i32 -2086988686], align 16

define ptx_kernel void @test(ptr %input, ptr %scratch, ptr %output, ptr byval([7 x i8]) align 1 %a0) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [64 x i8], ptr %output, i32 %thread
  %v1 = alloca <2 x i1>
  %v2 = getelementptr inbounds i8, ptr %inputs, i64 12
  %v3 = load <2 x i8>, ptr %v2, align 4
  %v4 = trunc <2 x i8> %v3 to <2 x i1>
  store <2 x i1> %v4, ptr %v1
  %v5 = sext <2 x i1> %v4 to <2 x i8>
  %v6 = sext <2 x i8> %v5 to <2 x i32>
  %v7 = bitcast <2 x i32> %v6 to <2 x float>
  %v8 = call <2 x float> @llvm.fma.v2f32(<2 x float> %v7, <2 x float> %v7, <2 x float> %v7)
  %v9 = getelementptr i8, ptr %inputs, i64 16
  %v10 = load <2 x i32>, ptr %v9, align 16
  %v11 = sub <2 x i32> %v10, <i32 -513880949, i32 -16777216>
  %v12 = and <2 x i32> %v11, splat (i32 33554432)
  %v13 = icmp eq <2 x i32> %v12, splat (i32 0)
  %v14 = select <2 x i1> %v13, <2 x i32> splat (i32 936485226), <2 x i32> %v11
  %v15 = getelementptr inbounds i8, ptr %inputs, i64 8
  %v16 = load i32, ptr %v15, align 8
  %v17 = and i32 %v16, 3
  br label %loop18
loop18:
  %v20 = phi i32 [ %v17, %entry ], [ %v40, %loop18 ]
  %v21 = phi <2 x i1> [ zeroinitializer, %entry ], [ %v38, %loop18 ]
  %v23 = load i16, ptr %inputs, align 64
  %v24 = and i16 %v23, 1
  %v25 = getelementptr inbounds [8 x i8], ptr %inputs, i16 %v24
  %v26 = add nsw i32 %v20, 0
  %v27 = sext i32 %v26 to i64
  %v28 = getelementptr i8, ptr %v25, i64 0
  %v29 = getelementptr [8 x i8], ptr %v28, i64 %v27
  %v30 = add i16 %v24, 0
  %v31 = sext i16 %v30 to i64
  %v32 = getelementptr i8, ptr %v29, i64 0
  %v33 = getelementptr [24 x i8], ptr %v32, i64 %v31
  %v34 = load <2 x i32>, ptr %v33, align 8
  %v35 = trunc <2 x i32> splat (i32 32767) to <2 x i8>
  %v36 = getelementptr inbounds nuw i8, ptr %memory, i64 46
  store <2 x i8> %v35, ptr %v36, align 2 ; effect
  %v37 = getelementptr i8, ptr %results, i64 0
  store <2 x i32> %v34, ptr %v37, align 8 ; result
  %v38 = add <2 x i1> %v21, %v4
  %v40 = add i32 %v20, -1
  %v41 = icmp sgt i32 %v20, 0
  br i1 %v41, label %loop18, label %exit19
exit19:
  %v42 = sitofp <2 x i8> %v5 to <2 x bfloat>
  %v43 = call <2 x bfloat> @llvm.maximumnum.v2bf16(<2 x bfloat> %v42, <2 x bfloat> splat (bfloat 0xR42DE))
  %v44 = getelementptr i8, ptr %inputs, i64 16
  %v45 = load <2 x i32>, ptr %v44, align 16
  %v46 = icmp sgt <2 x i32> %v14, %v45
  %v47 = select <2 x i1> %v46, <2 x i32> %v11, <2 x i32> %v45
  %v48 = sub <2 x i32> %v47, %v11
  %v49 = icmp eq <2 x i1> %v38, %v4
  %v50 = select <2 x i1> %v49, <2 x i1> <i1 -1, i1 -1>, <2 x i1> splat (i1 0)
  %v51 = call <2 x i1> @llvm.fshr.v2i1(<2 x i1> %v50, <2 x i1> <i1 -1, i1 -1>, <2 x i1> %v50)
  %v52 = call <2 x bfloat> @llvm.ceil.v2bf16(<2 x bfloat> %v43)
  %v53 = xor <2 x i32> %v48, %v11
  %v54 = call <2 x bfloat> @llvm.ceil.v2bf16(<2 x bfloat> %v52)
  %v55 = call <2 x float> @llvm.fabs.v2f32(<2 x float> %v8)
  %v56 = sext <2 x i1> %v51 to <2 x i32>
  %v57 = call <2 x bfloat> @llvm.nearbyint.v2bf16(<2 x bfloat> %v54)
  %v58 = mul <2 x i32> %v56, %v53
  %v63 = and i32 %v16, 15
  %v64 = mul i32 %v63, 1
  %v65 = add i32 %v64, 0
  switch i32 %v65, label %arm60 [ i32 0, label %arm60 i32 1, label %arm61 i32 2, label %arm62 i32 3, label %arm62 i32 7, label %arm62 i32 8, label %arm60 i32 9, label %arm60 i32 13, label %arm61 ]
arm60:
  %v66 = call <2 x i24> @llvm.fptoui.sat.v2i24.v2bf16(<2 x bfloat> %v57)
  %v67 = zext <2 x i24> %v66 to <2 x i32>
  %v68 = add <2 x i32> %v58, %v67
  br label %join59
arm61:
  br label %join59
arm62:
  %v69 = call { <2 x i1>, <2 x i1> } @llvm.sadd.with.overflow.v2i1(<2 x i1> %v38, <2 x i1> %v4)
  %v70 = extractvalue { <2 x i1>, <2 x i1> } %v69, 0
  %v71 = extractvalue { <2 x i1>, <2 x i1> } %v69, 1
  %v72 = zext <2 x i1> %v71 to <2 x i8>
  %v73 = getelementptr i8, ptr %results, i64 8
  store <2 x i8> %v72, ptr %v73, align 2 ; result
  %v74 = sext <2 x i1> %v70 to <2 x i8>
  %v75 = getelementptr i8, ptr %results, i64 10
  store <2 x i8> %v74, ptr %v75, align 2 ; result
  br label %join59
join59:
  %v76 = phi <2 x i32> [ %v68, %arm60 ], [ <i32 -112794115, i32 2147483647>, %arm61 ], [ splat (i32 16711680), %arm62 ]
  %v77 = add <2 x i32> %v76, <i32 169107773, i32 -5>
  %v78 = fcmp uno <2 x bfloat> %v42, %v42
  %v79 = select <2 x i1> %v78, <2 x bfloat> splat (bfloat 0xRC29A), <2 x bfloat> %v42
  %v80 = call <2 x bfloat> @llvm.copysign.v2bf16(<2 x bfloat> %v42, <2 x bfloat> %v79)
  %v81 = fcmp uno <2 x bfloat> %v43, %v43
  %v82 = bitcast <2 x bfloat> %v43 to <2 x i16>
  %v83 = select <2 x i1> %v81, <2 x i16> splat (i16 -1), <2 x i16> %v82
  %v84 = getelementptr i8, ptr %results, i64 12
  store <2 x i16> %v83, ptr %v84, align 4 ; result
  %v85 = sext <2 x i1> %v51 to <2 x i8>
  %v86 = getelementptr i8, ptr %results, i64 16
  store <2 x i8> %v85, ptr %v86, align 2 ; result
  %v87 = fcmp uno <2 x float> %v55, %v55
  %v88 = select <2 x i1> %v87, <2 x float> splat (float 0xC053400000000000), <2 x float> %v55
  %v89 = getelementptr i8, ptr %results, i64 24
  store <2 x float> %v88, ptr %v89, align 8 ; result
  %v90 = fcmp uno <2 x bfloat> %v57, %v57
  %v91 = select <2 x i1> %v90, <2 x bfloat> splat (bfloat 0xRC29A), <2 x bfloat> %v57
  %v92 = getelementptr i8, ptr %results, i64 32
  store <2 x bfloat> %v91, ptr %v92, align 4 ; result
  %v93 = getelementptr i8, ptr %results, i64 40
  store <2 x i32> %v77, ptr %v93, align 8 ; result
  %v94 = fcmp uno <2 x bfloat> %v80, %v80
  %v95 = bitcast <2 x bfloat> %v80 to <2 x i16>
  %v96 = select <2 x i1> %v94, <2 x i16> splat (i16 -1), <2 x i16> %v95
  %v97 = getelementptr i8, ptr %results, i64 48
  store <2 x i16> %v96, ptr %v97, align 4 ; result
  ret void
}

declare <2 x bfloat> @llvm.ceil.v2bf16(<2 x bfloat>)
declare <2 x bfloat> @llvm.copysign.v2bf16(<2 x bfloat>, <2 x bfloat>)
declare <2 x bfloat> @llvm.maximumnum.v2bf16(<2 x bfloat>, <2 x bfloat>)
declare <2 x bfloat> @llvm.nearbyint.v2bf16(<2 x bfloat>)
declare <2 x float> @llvm.fabs.v2f32(<2 x float>)
declare <2 x float> @llvm.fma.v2f32(<2 x float>, <2 x float>, <2 x float>)
declare <2 x i1> @llvm.fshr.v2i1(<2 x i1>, <2 x i1>, <2 x i1>)
declare <2 x i24> @llvm.fptoui.sat.v2i24.v2bf16(<2 x bfloat>)
declare { <2 x i1>, <2 x i1> } @llvm.sadd.with.overflow.v2i1(<2 x i1>, <2 x i1>)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
