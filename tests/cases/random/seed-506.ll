; Random kernel 506, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_75
; flags: -mattr=+ptx83 --nvptx-short-ptr
; arg: buffer 8f1ead4afed854a1000000ff00000000 7f66dadd23adbe000e00000001000100 17bc58c138a0634028fbbb44c3b200c0 58b06cbf00007f43f8db22c27f00ff7f 00000000829f0e31010000f8ffffffff 010000000000000000ffffff687c787e be99ace4884dea3f000000000000f03f f5872dc188a554402d320078ffbe0047 eab354db77f2744c10e9000000008eaa 644c9e5a5ca568ba5cb2be0785bb8a0a ffffffffffffdf3f2c4be0714accdabf 000000cfbf95afbe2ebcffb724c2823d 01f37fdf81800281e3ff6fc6eb7000ab 8d556d02ffffffff0100000000000000 0000000000001000000000000000e03f 14f7e73f99551d3fff37ea501a41ff3e
; arg: buffer ffffffffffffff7f0a000000ec1e40f5 0b008535bfff01807f8001ff8aff852a 00000000000000800000000000001080 910f723f73d1b24200804f46003fd93e 010000012e4f64f3000000ffffff00ff 819bdca7590001800100000000000000 00000000000000002a792822f968e2bf 00000000ffff7f00003c4e407f00ff3e 800006008165d3800100000000000080 46e6ee0dfeff0180897a6965959350f9 e64ea2581e4522c00000000000000440 9d66cbbee5e38e3f007c02cafe3e0000 000000ff00ff00ffffffffffffffff7f dadcd81aa4860dd07d8e895100000080 aeb1221451593940e2a242673d3e0340 ffffffff8fa129be00b4623f803fff3e
; arg: zeros 128
; expect 2: ff0100ffb0000000ce6aed3fbb00803f 00000000000000000000000000000000 ff0100ffb000000042bbf9460000f946 00000000000000000000000000000000 ff0100ffb00000000000805ee0003c47 00000000000000000000000000000000 ff0100ffb0000000d52f524000000000 00000000000000000000000000000000
; expect 1: ffffffffffffff7f0a000000ec1e40f5 0b008535bfff01807f8001ff8aff852a 00000000000000800000000000001080 070000008f1ead4a6c370600ffffffff 010000012e4f64f3000000ffffff00ff 819bdca7590001800100000000000000 00000000000000002a792822f968e2bf 07000000000000006c370600ffffffff 800006008165d3800100000000000080 46e6ee0dfeff0180897a6965959350f9 e64ea2581e4522c00000000000000440 07000000eab354db6c370600ffffffff 000000ff00ff00ffffffffffffffff7f dadcd81aa4860dd07d8e895100000080 aeb1221451593940e2a242673d3e0340 0700000001f37fdf6c370600ffffffff

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr noalias readonly %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [32 x i8], ptr %output, i32 %thread
  %v1 = getelementptr inbounds i8, ptr %inputs, i64 28
  %v2 = load i32, ptr %v1, align 4
  %v3 = and i32 %v2, 3
  %v7 = trunc i32 %v2 to i16
  %v8 = icmp eq i16 %v7, %v7
  br i1 %v8, label %left4, label %right5
left4:
  %v9 = phi i32 [ %v3, %entry ], [ %v30, %right5 ]
  %v10 = phi i8 [ -80, %entry ], [ %v29, %right5 ]
  %v11 = sitofp i8 %v10 to float
  %v12 = call float @llvm.maximum.f32(float %v11, float 0x3FDFFFFFE0000000)
  %v13 = fcmp uno float %v12, %v12
  %v14 = select i1 %v13, float 0xC053400000000000, float %v12
  %v15 = bitcast float %v14 to <2 x i16>
  %v16 = shufflevector <2 x i16> %v15, <2 x i16> <i16 511, i16 -256>, <2 x i32> <i32 2, i32 3>
  %v17 = getelementptr i8, ptr %results, i64 0
  store <2 x i16> %v16, ptr %v17, align 4 ; result
  %v18 = sub i32 %v9, 1
  %v19 = icmp sge i32 %v18, 0
  br i1 %v19, label %right5, label %exit6
right5:
  %v20 = phi i32 [ %v3, %entry ], [ %v18, %left4 ]
  %v21 = phi i8 [ -80, %entry ], [ %v10, %left4 ]
  %v22 = insertelement <4 x i8> poison, i8 %v21, i32 0
  %v23 = insertelement <4 x i8> %v22, i8 -127, i32 1
  %v24 = insertelement <4 x i8> %v23, i8 0, i32 2
  %v25 = insertelement <4 x i8> %v24, i8 4, i32 3
  %v26 = getelementptr i8, ptr %inputs, i64 12
  %v27 = load i32, ptr %v26, align 4
  %v28 = and i32 %v27, 3
  %v29 = extractelement <4 x i8> %v25, i32 %v28
  %v30 = sub i32 %v20, 1
  %v31 = icmp sge i32 %v30, 0
  br i1 %v31, label %left4, label %exit6
exit6:
  %v32 = phi i8 [ %v10, %left4 ], [ %v29, %right5 ]
  %v33 = getelementptr i8, ptr %inputs, i64 48
  %v34 = load float, ptr %v33, align 16
  %v35 = uitofp i16 %v7 to float
  %v36 = call float @llvm.fma.f32(float %v34, float %v34, float %v35)
  %v37 = sext i32 %v2 to i64
  %v38 = and i64 %v37, 1
  %v39 = getelementptr inbounds [1 x i8], ptr %inputs, i64 %v38
  %v40 = getelementptr inbounds nuw i8, ptr %v39, i64 41
  %v41 = load i8, ptr %v40, align 1
  %v42 = getelementptr i8, ptr %memory, i64 48
  store i32 7, ptr %v42, align 16 ; effect
  %v43 = getelementptr inbounds i8, ptr %v42, i64 4
  %v44 = load i32, ptr %inputs, align 64
  store i32 %v44, ptr %v43, align 4 ; effect
  %v45 = getelementptr inbounds nuw i8, ptr %v42, i64 8
  store i32 407404, ptr %v45, align 8 ; effect
  %v46 = getelementptr inbounds i8, ptr %v42, i64 12
  store i32 -1, ptr %v46, align 4 ; effect
  %v47 = fptrunc float %v35 to bfloat
  %v48 = call bfloat @llvm.round.bf16(bfloat %v47)
  %v49 = getelementptr i8, ptr %results, i64 4
  store i8 %v32, ptr %v49, align 1 ; result
  %v50 = fcmp uno float %v36, %v36
  %v51 = select i1 %v50, float 0xC053400000000000, float %v36
  %v52 = getelementptr i8, ptr %results, i64 8
  store float %v51, ptr %v52, align 4 ; result
  %v53 = getelementptr i8, ptr %results, i64 12
  store i8 %v41, ptr %v53, align 1 ; result
  %v54 = fcmp uno bfloat %v48, %v48
  %v55 = select i1 %v54, bfloat 0xRC29A, bfloat %v48
  %v56 = getelementptr i8, ptr %results, i64 14
  store bfloat %v55, ptr %v56, align 2 ; result
  ret void
}

declare bfloat @llvm.round.bf16(bfloat)
declare float @llvm.fma.f32(float, float, float)
declare float @llvm.maximum.f32(float, float)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
