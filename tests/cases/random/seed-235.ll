; Random kernel 235, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_75
; flags: -mattr=+ptx83
; arg: buffer cd9a8cb3d4888246ffffffff01000080 7f00000053869990f7e01580c60dff41 88b3d3d19c1cc63f0000000000001080 194c1243ffffff3e0100008400800000 ffffff001042010057ac116491d50096 0100000000000000bfffffffe95b45e6 df3f1d9b3a2ae2bf52f38178a2376a40 767797bddd79f53e0042f159ffbe4ebf ffffffffffffff7f8bf668c403000000 05000000ffffff00cb6597cc28aa83ab b03d3b55a359e93f00000000000004c0 e067a73f651a393f0004be3b6cc145bf 0000ffff8697c602c187ff7f0000ffff affe05819dfc0101ffffff7f4459293e 000000000000e03f0000000000000080 0000204040aaf442e44efbae164000bf
; arg: buffer 0100008000ff00ff81a1ff1ffa80f01f ffffffffff00ffff41a0ff00000900d7 937e9a46fdbad63fc21f98eafba2f3bf 00000080fafaa84100841aac2b3fffbe ff7f0000feffffff000000809a0c765c c50fc40affffff00ff00af0a00ffffff 00000000000008c0000000000000e0bf ffffffbeffff7f000040b0cf7742c9be ff7fffffffffffff0bfbe0040abbfffd f6e98fa0d235f2cfffffffffffffff7f ffffffffffffdf3fa4b9cb9308e8ff3f 04224a3f2951dcc0d050008040c0fec1 2008000000000000fcffffff59000000 db96ffff050000800100ffff01000080 ae65d950175132c0f45aee64399b3140 5584d04100000040007800422f3f803f
; arg: zeros 512
; arg: value 7f00
; arg: value 0100000000000000
; arg: value ffffff0000000000e3ffff80d6ffbf89
; arg: value ffffffffffffffff
; expect 2: 7f000000000000000100000000000000 00000000000000800000000053861990 00000000000000000000000000000000 fafffffffffffffffbffffffffffffff 771f0a80958b66d188e01580956b61d1 f7e01580c60dff41ffffffffffffff7f f7e01580c60dff410000000000000000 00000000000000000000000000000000 7f000000000000000100000000000000 00000000000000800000000000000000 00000000000000000000000000000000 fafffffffffffffffbffffffffffffff 4100e0ffe95b45e6beffffffe9bb42e6 0100000000000000ffffffffffffff7f c0ffffffe95b45e60000000000000000 00000000000000000000000000000000 7f000000000000000100000000000000 000000000000008000000000ffff7f00 00000000000000000000000000000000 fafffffffffffffffbffffffffffffff 319a88ccd7557cabce6597ccd7b57bab 05000000ffffff00ffffffffffffff7f cc6597cc28aa83ab0000000000000000 00000000000000000000000000000000 7f000000000000000100000000000000 0000000000000080000000009dfc8100 e8000000000000000000000000000000 fafffffffffffffffbffffffffffffff affee5fed9a5283f5001fafed9452f3f affe05819dfc0101ffffffffffffff7f ffffff7f4459293e0000000000000000 00000000000000000000000000000000
; expect 1: 0100008000ff00ff81a1ff1ffa80f01f ffffffffff00ffff41a0ff00000900d7 937e9a46fdbad63fc21f98eafba2f3bf 00000080fafaa84100841aac2b3fffbe ff7f0000feffffff000000809a0c765c c50fc40affffff00ff00af0a00ffffff 00000000000008c0000000000000e0bf ffffffbeffff7f000040b0cf7742c9be ff7fffffffffffff0bfbe0040abbfffd f6e98fa0d235f2cfffffffffffffff7f ffffffffffffdf3fa4b9cb9308e8ff3f 04224a3f2951dcc0d050008040c0fec1 2008000000000000fcffffff59000000 db96ffff050000800100ffff01000080 ae65d950175132c0f45aee64399b3140 5584d04100000040007800422f3f803f

target triple = "nvptx64-nvidia-cuda"

@table = addrspace(1) global [16 x i16] [i16 16383, i16 32362, i16 -20361, i16 10, i16 -32767, i16 96, i16 -6, i16 4, i16 -32768, i16 -3758, i16 32629, i16 -512, i16 -8192, i16 -32768, i16 256, i16 19767], align 16

define ptx_kernel void @test(ptr %input, ptr %scratch, ptr %output, i16 %a0, i64 %a1, ptr byval({ i64, [2 x i32] }) align 8 %a2, i64 %a3) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %results = getelementptr [128 x i8], ptr %output, i32 %thread
  %v1 = alloca [2 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %v1, ptr align 64 %inputs, i64 8, i1 false)
  %v2 = alloca i64
  store i64 %a1, ptr %v2
  %v3 = getelementptr inbounds i8, ptr %inputs, i64 16
  %v4 = load i16, ptr %v3, align 1
  %v5 = trunc i16 %v4 to i12
  %v6 = lshr i12 %v5, 7
  %v7 = call i64 @llvm.umin.i64(i64 %a3, i64 63)
  %v8 = shl i64 %a3, %v7
  %v9 = getelementptr inbounds i8, ptr %inputs, i64 20
  %v10 = load i32, ptr %v9, align 4
  %v11 = zext i32 %v10 to i64
  %v12 = shl nuw i64 %v11, 32
  %v13 = call i64 @llvm.usub.sat.i64(i64 %v12, i64 36028797018963968)
  %v14 = getelementptr inbounds i8, ptr %inputs, i64 16
  %v15 = load <2 x i16>, ptr %v14, align 16
  %v16 = trunc <2 x i16> %v15 to <2 x i12>
  %v17 = extractelement <2 x i12> %v16, i64 1
  %v18 = call { i12, i1 } @llvm.usub.with.overflow.i12(i12 %v17, i12 %v6)
  %v20 = extractvalue { i12, i1 } %v18, 1
  %v21 = sub nuw i12 %v17, %v6
  %v22 = select i1 %v20, i12 32, i12 %v21
  %v23 = sext i12 %v22 to i24
  %v24 = getelementptr inbounds i8, ptr %inputs, i64 16
  %v25 = load <2 x i64>, ptr %v24, align 16
  %v26 = call i64 @llvm.vector.reduce.xor.v2i64(<2 x i64> %v25)
  %v27 = insertelement <2 x i64> poison, i64 %v26, i32 0
  %v28 = shufflevector <2 x i64> %v27, <2 x i64> poison, <2 x i32> zeroinitializer
  %v29 = xor <2 x i64> %v28, <i64 2097151, i64 2216615441596416>
  %v30 = shufflevector <2 x i64> %v29, <2 x i64> <i64 -6, i64 -5>, <4 x i32> <i32 2, i32 3, i32 0, i32 1>
  %v31 = call i64 @llvm.vector.reduce.umin.v2i64(<2 x i64> %v25)
  %v32 = load i64, ptr %v1, align 4
  %v33 = lshr i64 %a3, 1
  %v34 = call i64 @llvm.fshl.i64(i64 %v33, i64 %v33, i64 %v32)
  %v35 = getelementptr inbounds i8, ptr %inputs, i64 24
  %v36 = load i64, ptr %v35, align 8
  %v37 = urem i64 %v34, 64
  %v38 = ashr i64 %v36, %v37
  %v39 = sub i64 %v36, %v38
  %v40 = getelementptr i8, ptr %results, i64 0
  store i16 %a0, ptr %v40, align 2 ; result
  %v41 = getelementptr i8, ptr %results, i64 8
  store i64 %a1, ptr %v41, align 8 ; result
  %v42 = getelementptr i8, ptr %results, i64 16
  store i64 %v8, ptr %v42, align 8 ; result
  %v43 = getelementptr i8, ptr %results, i64 24
  store i64 %v13, ptr %v43, align 8 ; result
  %v44 = getelementptr i8, ptr %results, i64 32
  store i24 %v23, ptr %v44, align 4 ; result
  %v45 = getelementptr i8, ptr %results, i64 48
  store <4 x i64> %v30, ptr %v45, align 16 ; result
  %v46 = getelementptr i8, ptr %results, i64 80
  store i64 %v31, ptr %v46, align 8 ; result
  %v47 = getelementptr i8, ptr %results, i64 88
  store i64 %v33, ptr %v47, align 8 ; result
  %v48 = getelementptr i8, ptr %results, i64 96
  store i64 %v39, ptr %v48, align 8 ; result
  ret void
}

declare i64 @llvm.fshl.i64(i64, i64, i64)
declare i64 @llvm.umin.i64(i64, i64)
declare i64 @llvm.usub.sat.i64(i64, i64)
declare i64 @llvm.vector.reduce.umin.v2i64(<2 x i64>)
declare i64 @llvm.vector.reduce.xor.v2i64(<2 x i64>)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare { i12, i1 } @llvm.usub.with.overflow.i12(i12, i12)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
