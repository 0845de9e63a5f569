; Fixed-point products and quotients, three-way comparison and the carry-less product.
; launch: test grid=1,1,1 block=6,1,1 cpu=sm_90
; arg: buffer 64001800 9bff1800 ff7ffdff 0080ffff 2c01d08a 07000700
; arg: zeros 144
; expect 1: 2c012c012c012c0121002100000000000101600500000000 d1fed1fed1feffffdeff335500000000ff01680500000000 00d000b000d0ffff008004000000000001ffab2a00000000 001000f00010ffffff7f040000000000ffff008000000000 78d578550080ffffffff00000000000001ffc0f700000000 060006000600060008000800000000000000150000000000

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %rows, ptr %results) {
entry:
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %in = getelementptr [4 x i8], ptr %rows, i32 %row
  %out = getelementptr [24 x i8], ptr %results, i32 %row
  %a.at = getelementptr i8, ptr %in, i64 0
  %a = load i16, ptr %a.at
  %b.at = getelementptr i8, ptr %in, i64 2
  %b = load i16, ptr %b.at
  %smul.fix = call i16 @llvm.smul.fix.i16(i16 %a, i16 %b, i32 3)
  %to0 = getelementptr i8, ptr %out, i64 0
  store i16 %smul.fix, ptr %to0
  %umul.fix = call i16 @llvm.umul.fix.i16(i16 %a, i16 %b, i32 3)
  %to2 = getelementptr i8, ptr %out, i64 2
  store i16 %umul.fix, ptr %to2
  %smul.fix.sat = call i16 @llvm.smul.fix.sat.i16(i16 %a, i16 %b, i32 3)
  %to4 = getelementptr i8, ptr %out, i64 4
  store i16 %smul.fix.sat, ptr %to4
  %umul.fix.sat = call i16 @llvm.umul.fix.sat.i16(i16 %a, i16 %b, i32 3)
  %to6 = getelementptr i8, ptr %out, i64 6
  store i16 %umul.fix.sat, ptr %to6
  %sdiv.fix.sat = call i16 @llvm.sdiv.fix.sat.i16(i16 %a, i16 %b, i32 3)
  %to8 = getelementptr i8, ptr %out, i64 8
  store i16 %sdiv.fix.sat, ptr %to8
  %udiv.fix.sat = call i16 @llvm.udiv.fix.sat.i16(i16 %a, i16 %b, i32 3)
  %to10 = getelementptr i8, ptr %out, i64 10
  store i16 %udiv.fix.sat, ptr %to10
  %signed = call i8 @llvm.scmp.i8.i16(i16 %a, i16 %b)
  %to16 = getelementptr i8, ptr %out, i64 16
  store i8 %signed, ptr %to16
  %unsigned = call i8 @llvm.ucmp.i8.i16(i16 %a, i16 %b)
  %to17 = getelementptr i8, ptr %out, i64 17
  store i8 %unsigned, ptr %to17
  %carryless = call i16 @llvm.clmul.i16(i16 %a, i16 %b)
  %to18 = getelementptr i8, ptr %out, i64 18
  store i16 %carryless, ptr %to18
  ret void
}
