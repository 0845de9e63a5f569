; memmove up and down by a run-time length, in aligned chunks with odd bytes at the end, and memset.
; launch: test grid=1,1,1 block=6,1,1 cpu=sm_90
; arg: buffer 00000000040000001b000000000000000b30557a9fc4e90e33587da2c7ec11365b80a5caef14395e83a8cdf2173c6186abd0f51a3f6489aed3f81d42678cb1d6 080000000000000027000000000000000b30557a9fc4e90e33587da2c7ec11365b80a5caef14395e83a8cdf2173c6186abd0f51a3f6489aed3f81d42678cb1d6 040000000400000009000000000000000b30557a9fc4e90e33587da2c7ec11365b80a5caef14395e83a8cdf2173c6186abd0f51a3f6489aed3f81d42678cb1d6 0c0000000800000003000000000000000b30557a9fc4e90e33587da2c7ec11365b80a5caef14395e83a8cdf2173c6186abd0f51a3f6489aed3f81d42678cb1d6 000000000800000000000000000000000b30557a9fc4e90e33587da2c7ec11365b80a5caef14395e83a8cdf2173c6186abd0f51a3f6489aed3f81d42678cb1d6 040000000000000020000000000000000b30557a9fc4e90e33587da2c7ec11365b80a5caef14395e83a8cdf2173c6186abd0f51a3f6489aed3f81d42678cb1d6
; arg: zeros 480
; expect 1: 9f9fc4e90e3358a2c7ec11365b80a5caef14395e83a8cdf2173c61f2173c6186abd0f51a3f6489aed3f81d42678cb1001b1b1b1b1b1b1b1b1b1b1b1b1b0000000000000000000000aaaaaaaaaaaaaa00 0b0b30557a9fc40e0b30557a9fc4e90e33587da2c7ec11365b80a5caef14395e83a8cdf2173c6186abd0f51a3f648900272727272727272727272727272727272727270000000000aaaaaaaaaaaaaa00 0b0b30557a9fc40e33587da2c7ec11365b80a5caef14395e83a8cdf2173c6186abd0f51a3f6489aed3f81d42678cb100090909090000000000000000000000000000000000000000aaaaaaaaaaaaaa00 0b0b30557a9fc40e33587da233587d365b80a5caef14395e83a8cdf2173c6186abd0f51a3f6489aed3f81d42678cb100030000000000000000000000000000000000000000000000aaaaaaaaaaaaaa00 0b0b30557a9fc40e33587da2c7ec11365b80a5caef14395e83a8cdf2173c6186abd0f51a3f6489aed3f81d42678cb100000000000000000000000000000000000000000000000000aaaaaaaaaaaaaa00 0b0b30557a0b307a9fc4e90e33587da2c7ec11365b80a5caef14395e83a8cdf2173c61863f6489aed3f81d42678cb100202020202020202020202020202020200000000000000000aaaaaaaaaaaaaa00

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %rows, ptr %results) {
entry:
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %in = getelementptr [64 x i8], ptr %rows, i32 %row
  %out = getelementptr [80 x i8], ptr %results, i32 %row
  %target.at = getelementptr i8, ptr %in, i64 0
  %target = load i32, ptr %target.at
  %source.at = getelementptr i8, ptr %in, i64 4
  %source = load i32, ptr %source.at
  %length.at = getelementptr i8, ptr %in, i64 8
  %length = load i32, ptr %length.at
  %bytes = getelementptr i8, ptr %in, i64 16
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %out, ptr align 16 %bytes, i64 47, i1 false)
  %to = getelementptr i8, ptr %out, i32 %target
  %from = getelementptr i8, ptr %out, i32 %source
  call void @llvm.memmove.p0.p0.i32(ptr align 4 %to, ptr align 4 %from, i32 %length, i1 false)
  %next = getelementptr i8, ptr %out, i64 1
  call void @llvm.memmove.p0.p0.i64(ptr %next, ptr %out, i64 6, i1 false)
  %filled = getelementptr i8, ptr %out, i64 48
  %byte = trunc i32 %length to i8
  %half = lshr i32 %length, 1
  call void @llvm.memset.p0.i32(ptr align 8 %filled, i8 %byte, i32 %half, i1 false)
  %tail = getelementptr i8, ptr %out, i64 72
  call void @llvm.memset.p0.i64(ptr align 8 %tail, i8 -86, i64 7, i1 false)
  ret void
}
