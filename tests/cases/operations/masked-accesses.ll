; Masked, expanding and compressing accesses, and a masked store of lanes that share bytes.
; launch: test grid=1,1,1 block=6,1,1 cpu=sm_90
; arg: buffer 000000000000000000000000000000000b30557a9fc4e90e33587da2c7ec1136 0f0000000000000000000000000000000b30557a9fc4e90e33587da2c7ec1136 050000000000000000000000000000000b30557a9fc4e90e33587da2c7ec1136 0a0000000000000000000000000000000b30557a9fc4e90e33587da2c7ec1136 080000000000000000000000000000000b30557a9fc4e90e33587da2c7ec1136 030000000000000000000000000000000b30557a9fc4e90e33587da2c7ec1136
; arg: zeros 384
; expect 1: fffffffffffffffffefffefffefffeffffffffffffffffff00000000000000000900090009000900fefffeff0000feff0000000000000000ffff000000000000 0b30557a9fc4e90e0b30557a9fc4e90e11360b30e90ee90e11360b30e90ee90e11360b30e90ee90e0b30557a0000e90e0b30e90ee90e11365b9f000000000000 0b30ffff9fc4ffff0b30feff557afeff1136ffffe90effff1136e90e000000001136e90e090009000b30feff0000feff00000000e90e1136fbf5000000000000 ffff557affffe90efeff0b30feff557affff0b30ffffe90e0b30e90e000000000b30e90e09000900feff0b300000557a0b30e90e00000000bf5f000000000000 ffffffffffffe90efefffefffeff0b30ffffffffffffe90ee90e000000000000e90e090009000900fefffeff00000b300000e90e00000000ffbf000000000000 0b30557affffffff0b30557afefffeff11360b30ffffffff11360b300000000011360b30090009000b30557a0000feff0b300000000011365bff000000000000

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %rows, ptr %results) {
entry:
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %in = getelementptr [32 x i8], ptr %rows, i32 %row
  %out = getelementptr [64 x i8], ptr %results, i32 %row
  %bits.at = getelementptr i8, ptr %in, i64 0
  %bits = load i8, ptr %bits.at
  %low = trunc i8 %bits to i4
  %mask = bitcast i4 %low to <4 x i1>
  %data = getelementptr i8, ptr %in, i64 16
  %loaded = call <4 x i16> @llvm.masked.load.v4i16.p0(ptr align 8 %data, <4 x i1> %mask, <4 x i16> splat (i16 -1))
  %to0 = getelementptr i8, ptr %out, i64 0
  store <4 x i16> %loaded, ptr %to0
  %expanded = call <4 x i16> @llvm.masked.expandload.v4i16(ptr %data, <4 x i1> %mask, <4 x i16> splat (i16 -2))
  %to8 = getelementptr i8, ptr %out, i64 8
  store <4 x i16> %expanded, ptr %to8
  %lanes = getelementptr i16, ptr %data, <4 x i32> <i32 7, i32 0, i32 3, i32 3>
  %gathered = call <4 x i16> @llvm.masked.gather.v4i16.v4p0(<4 x ptr> align 2 %lanes, <4 x i1> %mask, <4 x i16> %loaded)
  %to16 = getelementptr i8, ptr %out, i64 16
  store <4 x i16> %gathered, ptr %to16
  %packed = getelementptr i8, ptr %out, i64 24
  call void @llvm.masked.compressstore.v4i16(<4 x i16> %gathered, ptr %packed, <4 x i1> %mask)
  %compressed = call <4 x i16> @llvm.experimental.vector.compress.v4i16(<4 x i16> %gathered, <4 x i1> %mask, <4 x i16> splat (i16 9))
  %to32 = getelementptr i8, ptr %out, i64 32
  store <4 x i16> %compressed, ptr %to32
  %fixed = getelementptr i8, ptr %out, i64 40
  call void @llvm.masked.store.v4i16.p0(<4 x i16> %expanded, ptr align 8 %fixed, <4 x i1> <i1 1, i1 1, i1 0, i1 1>)
  %spread = getelementptr i16, ptr %out, <4 x i32> <i32 27, i32 24, i32 26, i32 25>
  call void @llvm.masked.scatter.v4i16.v4p0(<4 x i16> %gathered, <4 x ptr> align 2 %spread, <4 x i1> %mask)
  %nibbles = trunc <4 x i16> %expanded to <4 x i4>
  %shared = getelementptr i8, ptr %out, i64 56
  store i16 -1, ptr %shared
  call void @llvm.masked.store.v4i4.p0(<4 x i4> %nibbles, ptr %shared, <4 x i1> %mask)
  ret void
}
