; Intrinsics that move lanes, a matrix product, and lanes chosen at run time.
; launch: test grid=1,1,1 block=3,1,1 cpu=sm_90
; arg: buffer 03203d5a7794b1ceeb08254200000000 c8e5021f3c597693b0cdea0705000000 4d6a87a4c1defb1835526f8c02000000
; arg: zeros 192
; expect 1: 035a20773d940000eb420825250842eb0825424242422508035a20773d94000091189fa34ef9000003420825250842eb030000007f0100000000000000000000 c81fe53c02590000b007cdeaeacd07b0cdea07070707eacdc81fe53c02590000537ca5a9f6430000b007cdeaea5907b05900000003b800000000000000000000 4da46ac187de0000358c526f6f528c35526f8c8c8c8c6f524da46ac187de000079c40f1382f10000358c876f6f528c356a0000001fc200000000000000000000

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %rows, ptr %results) {
entry:
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %in = getelementptr [16 x i8], ptr %rows, i32 %row
  %out = getelementptr [64 x i8], ptr %results, i32 %row
  %a.at = getelementptr i8, ptr %in, i64 0
  %a = load <6 x i8>, ptr %a.at
  %b.at = getelementptr i8, ptr %in, i64 8
  %b = load <4 x i8>, ptr %b.at
  %index.at = getelementptr i8, ptr %in, i64 12
  %index = load i32, ptr %index.at
  %parts = call { <2 x i8>, <2 x i8>, <2 x i8> } @llvm.vector.deinterleave3.v6i8(<6 x i8> %a)
  %to0 = getelementptr i8, ptr %out, i64 0
  store { <2 x i8>, <2 x i8>, <2 x i8> } %parts, ptr %to0
  %reversed = call <4 x i8> @llvm.vector.reverse.v4i8(<4 x i8> %b)
  %woven = call <8 x i8> @llvm.vector.interleave2.v8i8(<4 x i8> %b, <4 x i8> %reversed)
  %to8 = getelementptr i8, ptr %out, i64 8
  store <8 x i8> %woven, ptr %to8
  %left = call <4 x i8> @llvm.vector.splice.left.v4i8(<4 x i8> %b, <4 x i8> %reversed, i32 1)
  %to16 = getelementptr i8, ptr %out, i64 16
  store <4 x i8> %left, ptr %to16
  %right = call <4 x i8> @llvm.vector.splice.right.v4i8(<4 x i8> %b, <4 x i8> %reversed, i32 1)
  %to20 = getelementptr i8, ptr %out, i64 20
  store <4 x i8> %right, ptr %to20
  %turned = call <6 x i8> @llvm.matrix.transpose.v6i8(<6 x i8> %a, i32 3, i32 2)
  %to24 = getelementptr i8, ptr %out, i64 24
  store <6 x i8> %turned, ptr %to24
  %product = call <6 x i8> @llvm.matrix.multiply.v6i8.v6i8.v4i8(<6 x i8> %a, <4 x i8> %b, i32 3, i32 2, i32 2)
  %to32 = getelementptr i8, ptr %out, i64 32
  store <6 x i8> %product, ptr %to32
  %byte = extractelement <6 x i8> %a, i32 %index
  %replaced = insertelement <8 x i8> %woven, i8 %byte, i32 %index
  %to40 = getelementptr i8, ptr %out, i64 40
  store <8 x i8> %replaced, ptr %to40
  %words = zext <6 x i8> %turned to <6 x i32>
  %word = extractelement <6 x i32> %words, i32 %index
  %to48 = getelementptr i8, ptr %out, i64 48
  store i32 %word, ptr %to48
  %below = call <8 x i1> @llvm.get.active.lane.mask.v8i1.i32(i32 %index, i32 7)
  %to52 = getelementptr i8, ptr %out, i64 52
  store <8 x i1> %below, ptr %to52
  %sum = call i8 @llvm.vp.reduce.add.v8i8(i8 1, <8 x i8> %woven, <8 x i1> %below, i32 %index)
  %to53 = getelementptr i8, ptr %out, i64 53
  store i8 %sum, ptr %to53
  ret void
}
