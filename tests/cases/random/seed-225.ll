; Random kernel 225, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_100
; flags: -mattr=+ptx88
; arg: buffer 97ff8d3ae084ffff50a8792178315dc3 007111000001e280ffffffff7b3498d0 0000000000000080ffffffffffffdf3f 7b287843cb4037430038d04c00c07f80 ffffffff6751ff3e00000080553ffe63 0500ffffffff01001da6d10000000800 67f5520312b34540a9b8e30126a44540 285f6043ffffff3effb759c12442ff7f 00000080e6effd240900000000000000 0100008000020000ef42090000001b7f daa77ba15fa33240ead9b122429545c0 00002040363f0743ff83ff37e4be0241 80807b9f7f00ab4598ed81001ce90000 faff0000ff7f000059ff5c7c00fc0100 ffffffffffffdf3fc0205c1fe054f6bf 89669e400100008000c101d065428341
; arg: buffer 22c12085ffff00000000000000f0ffff 01ffffffa7f599350600000000000000 ffffffffffffdfbf0b6365219f6dfe3f 68e5333eb680123e56b90078ffbee43d 00000200104f00000001000000ffff00 770b00000100008049ce7d98975f2e7f ffffffffffffdfbf0100000000000000 00007fc3ffffff3e00003d333f3e0000 b0fdffb081ffff800100ffffffffffff 01ffffffffffffff40ff017f02fd005e 000000000000f8bf142f1e37126501c0 a85e5342ffff7fff59c11a3300008f40 0180ffffffffffff01100000b88811c5 501ec85fff000000a900fb1301000080 000000000000f03fffffffffffffdfbf 000000cf5934663edbb0b454b541c340
; arg: zeros 256
; arg: value 0200000000000000
; arg: value ff
; expect 2: fe19ec1e000000000000000000000000 ffffffffa7f599357b287843cb403703 0000000000000000000000080400003f 02000000000122000000000000000000 fe19ec1e000000000000000000000000 770b000001000080285f6043fffffffe 0000000000000000000000080400003f 0000000027113f3e0000000000000000 fe19ec1e000000000000000000000000 ffffffffffffffff00002040363f0703 0000000000000000000000080400003f 01000000000000000000000000000000 fe19ec1e000000000000000000000000 501ec85fff00000089669e4001000000 0000000000000000000000080400003f 000000003f002b050000f20100000000
; expect 1: 22c12085ffff00000000000000f0ffff 01ffffffa7f599350600000000000000 ffffffffffffdfbf0b6365219f6dfe3f 68e5333eb680123e56b90078ffbee43d 00000200104f00000001000000ffff00 770b00000100008049ce7d98975f2e7f ffffffffffffdfbf0100000000000000 00007fc3ffffff3e00003d333f3e0000 b0fdffb081ffff800100ffffffffffff 01ffffffffffffff40ff017f02fd005e 000000000000f8bf142f1e37126501c0 a85e5342ffff7fff59c11a3300008f40 0180ffffffffffff01100000b88811c5 501ec85fff000000a900fb1301000080 000000000000f03fffffffffffffdfbf 000000cf5934663edbb0b454b541c340

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr noalias readonly %input, ptr %scratch, ptr %output, i64 %a0, i8 %a1) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [64 x i8], ptr %output, i32 %thread
  %v1 = sext i8 %a1 to i16
  %v2 = bitcast i16 %v1 to half
  %v3 = insertelement <4 x half> poison, half %v2, i32 0
  %v4 = sitofp i64 %a0 to half
  %v5 = insertelement <4 x half> %v3, half %v4, i32 1
  %v6 = insertelement <4 x half> %v5, half %v4, i32 2
  %v7 = insertelement <4 x half> %v6, half 0xHCBD9, i32 3
  %v8 = call half @llvm.vector.reduce.fmaximum.v4f16(<4 x half> %v7)
  %v9 = fcmp ogt half %v8, 0xHD000
  %v10 = fcmp olt half %v8, 0xH5000
  %v11 = and i1 %v9, %v10
  %v12 = fptosi half %v8 to i6
  %v13 = select i1 %v11, i6 %v12, i6 1
  %v14 = insertelement <4 x i6> poison, i6 %v13, i32 0
  %v15 = shufflevector <4 x i6> %v14, <4 x i6> poison, <4 x i32> zeroinitializer
  %v16 = xor <4 x i6> %v15, <i6 -1, i6 24, i6 -19, i6 31>
  %v17 = or <4 x i6> %v16, splat (i6 -31)
  %v18 = call i6 @llvm.vector.reduce.smax.v4i6(<4 x i6> %v17)
  %v19 = sext i6 %v18 to i62
  %v20 = sub i62 %v19, %v19
  %v21 = getelementptr inbounds nuw i8, ptr %memory, i64 16
  %v22 = load <4 x half>, ptr %v21, align 4
  %v23 = call <4 x i16> @llvm.fptoui.sat.v4i16.v4f16(<4 x half> %v22)
  %v24 = call { <4 x i16>, <4 x i1> } @llvm.uadd.with.overflow.v4i16(<4 x i16> %v23, <4 x i16> %v23)
  %v25 = extractvalue { <4 x i16>, <4 x i1> } %v24, 0
  %v26 = extractvalue { <4 x i16>, <4 x i1> } %v24, 1
  %v27 = getelementptr inbounds nuw i8, ptr %inputs, i64 48
  %v28 = load i64, ptr %v27, align 16
  %v29 = trunc i64 %v28 to i62
  %v30 = icmp sge i6 %v18, 0
  %v31 = select i1 %v30, i62 2305843009213693951, i62 134217728
  %v32 = call { i62, i1 } @llvm.ssub.with.overflow.i62(i62 %v31, i62 72057576858058752)
  %v33 = extractvalue { i62, i1 } %v32, 0
  %v34 = extractvalue { i62, i1 } %v32, 1
  %v35 = getelementptr i8, ptr %inputs, i64 56
  %v36 = load <4 x half>, ptr %v35, align 8
  %v37 = getelementptr inbounds i8, ptr %inputs, i64 48
  %v38 = load <4 x half>, ptr %v37, align 16
  %v39 = select <4 x i1> %v26, <4 x half> %v36, <4 x half> %v38
  %v40 = extractelement <4 x half> %v39, i32 2
  %v41 = call i32 @llvm.fptosi.sat.i32.f16(half %v40)
  %v42 = and i32 %v41, 7
  %v43 = mul nsw i32 %v42, 8
  %v44 = sext i32 %v43 to i64
  %v45 = getelementptr inbounds i8, ptr %inputs, i64 %v44
  %v46 = getelementptr i8, ptr %v45, i64 4
  %v47 = load <4 x i8>, ptr %v46, align 4
  %v48 = trunc <4 x i8> %v47 to <4 x i6>
  %v49 = call <4 x i16> @llvm.umin.v4i16(<4 x i16> %v25, <4 x i16> %v23)
  %v50 = sext <4 x i6> %v16 to <4 x i8>
  %v51 = getelementptr i8, ptr %results, i64 0
  store <4 x i8> %v50, ptr %v51, align 4 ; result
  %v52 = sext i62 %v20 to i64
  %v53 = getelementptr i8, ptr %results, i64 8
  store i64 %v52, ptr %v53, align 8 ; result
  %v54 = fcmp uno <4 x half> %v22, %v22
  %v55 = bitcast <4 x half> %v22 to <4 x i16>
  %v56 = select <4 x i1> %v54, <4 x i16> splat (i16 -1), <4 x i16> %v55
  %v57 = getelementptr i8, ptr %results, i64 16
  store <4 x i16> %v56, ptr %v57, align 8 ; result
  %v58 = sext i62 %v29 to i64
  %v59 = getelementptr i8, ptr %results, i64 24
  store i64 %v58, ptr %v59, align 8 ; result
  %v60 = sext i1 %v34 to i8
  %v61 = getelementptr i8, ptr %results, i64 32
  store i8 %v60, ptr %v61, align 1 ; result
  %v62 = zext i62 %v33 to i64
  %v63 = getelementptr i8, ptr %results, i64 40
  store i64 %v62, ptr %v63, align 8 ; result
  %v64 = getelementptr i8, ptr %results, i64 48
  store i32 %v41, ptr %v64, align 4 ; result
  %v65 = zext <4 x i6> %v48 to <4 x i8>
  %v66 = getelementptr i8, ptr %results, i64 52
  store <4 x i8> %v65, ptr %v66, align 4 ; result
  %v67 = getelementptr i8, ptr %results, i64 56
  store <4 x i16> %v49, ptr %v67, align 8 ; result
  ret void
}

declare <4 x i16> @llvm.fptoui.sat.v4i16.v4f16(<4 x half>)
declare <4 x i16> @llvm.umin.v4i16(<4 x i16>, <4 x i16>)
declare half @llvm.vector.reduce.fmaximum.v4f16(<4 x half>)
declare i32 @llvm.fptosi.sat.i32.f16(half)
declare i6 @llvm.vector.reduce.smax.v4i6(<4 x i6>)
declare { <4 x i16>, <4 x i1> } @llvm.uadd.with.overflow.v4i16(<4 x i16>, <4 x i16>)
declare { i62, i1 } @llvm.ssub.with.overflow.i62(i62, i62)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
