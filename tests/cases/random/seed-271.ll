; Random kernel 271, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer 811a6480fafe7f8185115691ffffff7f 00000000e9f129ad0300000000000000 000000000000d0bf11b2df217891d4bf eceaaa3ea6047641794bc6b07fffb640 9944e5d6005f403f0c0000001d4707df 01000080119712f6fffffffff8ffffff ffffffffffffdf3f0000000000000000 94d2fa3f00007f43004200411e42ebc0 a700f8810149664b00ffffff6b8c6a4b 080000000000000001000000c1b17ec4 2e9e0ff598b7cabfffffffffffffdf3f 00004040000080ff00410748803fd93e 01000000000004000100000000000080 0cf7a1ddb49c6af20100000000000000 0000000000000000000000000000d03f 8766b13effffff3eff37c2b2e6bd003f
; arg: buffer 00000000010000000000000000000001 00000080fdffffffffffff7f00000000 0100000000000080d233df8cfd8f4240 f0c986400c94864075370000ffbe2040 ff00000000000000925db2d0f9ffffff ffffbfff0a00000043b2826fffffffff 06867be590e80ec0000000000000f0ff 0000c03f8563aac2065b008001001e43 0100000000000080000000000100f8ff 7fff0100ffb8ff7fff010100ff000000 ffffffffffffdf3fffffffffffffdf3f 00002040d83f2e42b44eacc0db40e63e 3fe3d08b9f5b725eff008080ee009769 a3385cd4b992b72e0000000007000000 d8f746365cfeb43fdee12f72c4896ac0 c5186d410000003fffb7fc4220c0004f
; arg: zeros 384
; arg: value ff3e
; arg: value 0b0000000000
; arg: value ffffffff1f00
; expect 2: 17fa24fae0faed050000000000000000 c03f383f023e00009ac2593f9ac20000 a968cc85fafe00000000000000000000 0000c0bf0000383f000002be00000000 00e000c000e000000000000000000000 00000000000000000000000000000000 19feee02000079fe12fa000000000000 c03f383f023e00009ac2593f9ac20000 99dc655da07e00000000000000000000 0000c0bf0000383f000002be00000000 00e000c000e000000000000000000000 00000000000000000000000000000000 2afa7e039ac27e030000000000000000 c03f383f023e00009ac2593f9ac20000 0f6ad0ac415400000000000000000000 0000c0bf0000383f000002be00000000 000000e0006000000000000000000000 00000000000000000000000000000000 00000000000012fa69fe000000000000 c03f383f023e00009ac2593f9ac20000 010068c118c700000000000000000000 0000c0bf0000383f000002be00000000 00e000c000e000000000000000000000 00000000000000000000000000000000
; expect 1: 00000000010000008c2117faa53c24fa 9206e0fa2574ed050000000000000000 0100000000000080d233df8cfd8f4240 f0c986400c94864075370000ffbe2040 ff00000000000000e7ac18fec0dbed02 00000000fd1779fe008012faffffffff 06867be590e80ec0000000000000f0ff 0000c03f8563aac2065b008001001e43 010000000000008028d729fa42e27d03 00009ac2ae117e0300000000ff000000 ffffffffffffdf3fffffffffffffdf3f 00002040d83f2e42b44eacc0db40e63e 3fe3d08b9f5b725e000000006c2f0000 00000000008012fabb8368fe07000000 d8f746365cfeb43fdee12f72c4896ac0 c5186d410000003fffb7fc4220c0004f

target triple = "nvptx64-nvidia-cuda"

@tile = internal addrspace(3) global [4 x [64 x i8]] undef, align 64

define ptx_kernel void @test(ptr %input, ptr %scratch, ptr %output, bfloat %a0, ptr byval([3 x i16]) align 2 %a1, ptr byval([3 x i16]) align 2 %a2) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [96 x i8], ptr %output, i32 %thread
  %v1 = getelementptr [4 x [64 x i8]], ptr addrspace(3) @tile, i32 0, i32 %thread
  call void @llvm.memcpy.p3.p0.i64(ptr addrspace(3) align 64 %v1, ptr align 64 %inputs, i64 64, i1 false)
  %v2 = load <5 x i32>, ptr %inputs, align 64
  %v3 = ashr <5 x i32> %v2, splat (i32 16)
  %v4 = mul <5 x i32> %v3, splat (i32 3035)
  %v5 = bitcast <5 x i32> %v4 to <5 x float>
  %v9 = getelementptr i8, ptr %memory, i64 8
  %v10 = fcmp uno <5 x float> %v5, %v5
  %v11 = select <5 x i1> %v10, <5 x float> splat (float 0xC053400000000000), <5 x float> %v5
  store <5 x float> %v11, ptr %v9, align 8 ; effect
  %v12 = insertelement <3 x bfloat> poison, bfloat %a0, i32 0
  %v13 = shufflevector <3 x bfloat> %v12, <3 x bfloat> poison, <3 x i32> zeroinitializer
  %v14 = fadd <3 x bfloat> %v13, <bfloat 0xRC000, bfloat 0xR3E63, bfloat 0xRBF20>
  %v15 = fcmp uge <3 x bfloat> %v14, %v14
  %v16 = select <3 x i1> %v15, <3 x bfloat> %v14, <3 x bfloat> %v14
  %v17 = getelementptr i8, ptr %inputs, i64 8
  %v18 = load <3 x i16>, ptr %v17, align 8
  %v19 = ashr <3 x i16> %v18, splat (i16 1)
  %v20 = fcmp uno <3 x bfloat> %v16, %v16
  %v21 = bitcast <3 x bfloat> %v16 to <3 x i16>
  %v22 = select <3 x i1> %v20, <3 x i16> splat (i16 -1), <3 x i16> %v21
  %v23 = trunc <3 x i16> %v22 to <3 x i15>
  %v24 = sext <3 x i15> %v23 to <3 x i16>
  %v25 = sub nsw <3 x i16> %v19, %v24
  %v29 = fcmp ole bfloat %a0, 0xR3DD6
  br i1 %v29, label %arm27, label %arm28
arm27:
  br label %join26
arm28:
  %v30 = fptrunc <5 x float> %v5 to <5 x bfloat>
  %v31 = fcmp uno <5 x bfloat> %v30, %v30
  %v32 = select <5 x i1> %v31, <5 x bfloat> splat (bfloat 0xRC29A), <5 x bfloat> %v30
  %v33 = getelementptr i8, ptr %results, i64 0
  store <5 x bfloat> %v32, ptr %v33, align 8 ; result
  br label %join26
join26:
  %v34 = phi <3 x bfloat> [ %v16, %arm27 ], [ %v14, %arm28 ]
  %v35 = load <5 x i32>, ptr %inputs, align 64
  %v36 = load <5 x i32>, ptr %inputs, align 64
  %v37 = call { <5 x i32>, <5 x i1> } @llvm.usub.with.overflow.v5i32(<5 x i32> %v35, <5 x i32> <i32 -1295688055, i32 -2147483647, i32 -1, i32 -1, i32 59951037>)
  %v39 = extractvalue { <5 x i32>, <5 x i1> } %v37, 1
  %v40 = sub nuw <5 x i32> %v35, <i32 -1295688055, i32 -2147483647, i32 -1, i32 -1, i32 59951037>
  %v41 = select <5 x i1> %v39, <5 x i32> %v36, <5 x i32> %v40
  %v42 = shl <3 x i16> %v25, splat (i16 8)
  %v43 = xor <3 x i16> splat (i16 3840), splat (i16 -1)
  %v44 = and <3 x i16> %v42, splat (i16 3840)
  %v45 = and <3 x i16> %v18, %v43
  %v46 = add nuw nsw <3 x i16> %v44, %v45
  %v47 = call { <3 x i16>, <3 x i1> } @llvm.ssub.with.overflow.v3i16(<3 x i16> %v46, <3 x i16> splat (i16 -32768))
  %v49 = extractvalue { <3 x i16>, <3 x i1> } %v47, 1
  %v50 = sub nsw <3 x i16> %v46, splat (i16 -32768)
  %v51 = select <3 x i1> %v49, <3 x i16> <i16 127, i16 -6882, i16 -129>, <3 x i16> %v50
  %v52 = call <3 x bfloat> @llvm.sqrt.v3bf16(<3 x bfloat> %v34)
  %v53 = shufflevector <5 x i32> %v41, <5 x i32> poison, <3 x i32> <i32 1, i32 0, i32 4>
  %v54 = trunc <3 x i32> %v53 to <3 x i16>
  %v55 = load <3 x i16>, ptr %inputs, align 64
  %v56 = mul <3 x i16> %v54, splat (i16 -16024)
  %v57 = add <3 x i16> %v55, %v56
  %v58 = fpext <3 x bfloat> %v34 to <3 x float>
  %v59 = and <3 x i16> %v51, splat (i16 7)
  %v60 = shl nuw <3 x i16> %v59, splat (i16 13)
  %v61 = sext <3 x i15> %v23 to <3 x i16>
  %v62 = getelementptr i8, ptr %results, i64 16
  store <3 x i16> %v61, ptr %v62, align 8 ; result
  %v63 = fcmp uno <3 x bfloat> %v52, %v52
  %v64 = select <3 x i1> %v63, <3 x bfloat> splat (bfloat 0xRC29A), <3 x bfloat> %v52
  %v65 = getelementptr i8, ptr %results, i64 24
  store <3 x bfloat> %v64, ptr %v65, align 8 ; result
  %v66 = getelementptr i8, ptr %results, i64 32
  store <3 x i16> %v57, ptr %v66, align 8 ; result
  %v67 = fcmp uno <3 x float> %v58, %v58
  %v68 = select <3 x i1> %v67, <3 x float> splat (float 0xC053400000000000), <3 x float> %v58
  %v69 = getelementptr i8, ptr %results, i64 48
  store <3 x float> %v68, ptr %v69, align 16 ; result
  %v70 = getelementptr i8, ptr %results, i64 64
  store <3 x i16> %v60, ptr %v70, align 8 ; result
  ret void
}

declare <3 x bfloat> @llvm.sqrt.v3bf16(<3 x bfloat>)
declare void @llvm.memcpy.p3.p0.i64(ptr addrspace(3), ptr, i64, i1)
declare { <3 x i16>, <3 x i1> } @llvm.ssub.with.overflow.v3i16(<3 x i16>, <3 x i16>)
declare { <5 x i32>, <5 x i1> } @llvm.usub.with.overflow.v5i32(<5 x i32>, <5 x i32>)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
