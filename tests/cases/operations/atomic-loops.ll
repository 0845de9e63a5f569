; Atomics that have no instruction, on parts of a word and on 128 bits. Each result is the old value.
; launch: test grid=1,1,1 block=3,1,1 cpu=sm_90
; arg: buffer 0b30557a9fc4e90e33587da20000803f0b30557a9fc4e90e33587da2c7ec11360560bb1671cc2782dd3893ee0000004005162738495a6b7c8d9eafc0d1e2f304 000000000000000000000000000080bf00000000000000000000000000000000c8237ed9348fea45a0fb56b1000040c0c8d9eafb0c1d2e3f5061728394a5b6c7 fac38c551ee7b079420bd49d0000003ffac38c551ee7b079420bd49d662ff8c1005bb6116cc7227dd8338ee90000803e00112233445566778899aabbccddeeff
; arg: zeros 240
; expect 1: 63df5412a0c4e90e00000000000000400b30557a9fc4e90e33587da2c7ec11360030557a9fc4e90e33587da20000803f0b30557a9fc4e90e33587da2c7ec11360b010000000000000000000000000000 00ff7e000100000000000000000080bf00000000000000000000000000000000000000000000000000000000000080bf0000000000000000000000000000000000000000000000000000000000000000 fabc8b110000b079000000000000003f00112233445566778899aabbccddeeff00c38c551ee7b079420bd49d0000003ffac38c551ee7b079420bd49d662ff8c1fa000000000000000000000000000000

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %rows, ptr %results) {
entry:
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %in = getelementptr [64 x i8], ptr %rows, i32 %row
  %out = getelementptr [80 x i8], ptr %results, i32 %row
  call void @llvm.memcpy.p0.p0.i64(ptr align 16 %out, ptr align 16 %in, i64 32, i1 false)
  %nand.value.at = getelementptr i8, ptr %in, i64 33
  %nand.value = load i8, ptr %nand.value.at
  %nand.place = getelementptr i8, ptr %out, i64 1
  %nand = atomicrmw nand ptr %nand.place, i8 %nand.value syncscope("device") monotonic
  %to33 = getelementptr i8, ptr %out, i64 33
  store i8 %nand, ptr %to33
  %udec_wrap.value.at = getelementptr i8, ptr %in, i64 34
  %udec_wrap.value = load i8, ptr %udec_wrap.value.at
  %udec_wrap.place = getelementptr i8, ptr %out, i64 2
  %udec_wrap = atomicrmw udec_wrap ptr %udec_wrap.place, i8 %udec_wrap.value syncscope("device") monotonic
  %to34 = getelementptr i8, ptr %out, i64 34
  store i8 %udec_wrap, ptr %to34
  %uinc_wrap.value.at = getelementptr i8, ptr %in, i64 36
  %uinc_wrap.value = load i16, ptr %uinc_wrap.value.at
  %uinc_wrap.place = getelementptr i8, ptr %out, i64 4
  %uinc_wrap = atomicrmw uinc_wrap ptr %uinc_wrap.place, i16 %uinc_wrap.value syncscope("device") monotonic
  %to36 = getelementptr i8, ptr %out, i64 36
  store i16 %uinc_wrap, ptr %to36
  %usub_cond.value.at = getelementptr i8, ptr %in, i64 38
  %usub_cond.value = load i16, ptr %usub_cond.value.at
  %usub_cond.place = getelementptr i8, ptr %out, i64 6
  %usub_cond = atomicrmw usub_cond ptr %usub_cond.place, i16 %usub_cond.value syncscope("device") monotonic
  %to38 = getelementptr i8, ptr %out, i64 38
  store i16 %usub_cond, ptr %to38
  %and.value.at = getelementptr i8, ptr %in, i64 35
  %and.value = load i8, ptr %and.value.at
  %and.place = getelementptr i8, ptr %out, i64 3
  %and = atomicrmw and ptr %and.place, i8 %and.value syncscope("device") monotonic
  %to35 = getelementptr i8, ptr %out, i64 35
  store i8 %and, ptr %to35
  %usub_sat.value.at = getelementptr i8, ptr %in, i64 40
  %usub_sat.value = load i32, ptr %usub_sat.value.at
  %usub_sat.place = getelementptr i8, ptr %out, i64 8
  %usub_sat = atomicrmw usub_sat ptr %usub_sat.place, i32 %usub_sat.value syncscope("device") monotonic
  %to40 = getelementptr i8, ptr %out, i64 40
  store i32 %usub_sat, ptr %to40
  %fmax.value.at = getelementptr i8, ptr %in, i64 44
  %fmax.value = load float, ptr %fmax.value.at
  %fmax.place = getelementptr i8, ptr %out, i64 12
  %fmax = atomicrmw fmax ptr %fmax.place, float %fmax.value syncscope("device") monotonic
  %to44 = getelementptr i8, ptr %out, i64 44
  store float %fmax, ptr %to44
  %max.value.at = getelementptr i8, ptr %in, i64 48
  %max.value = load i128, ptr %max.value.at
  %max.place = getelementptr i8, ptr %out, i64 16
  %max = atomicrmw max ptr %max.place, i128 %max.value syncscope("device") monotonic
  %to48 = getelementptr i8, ptr %out, i64 48
  store i128 %max, ptr %to48
  %exchanged = cmpxchg ptr %out, i8 11, i8 99 acq_rel acquire
  %to64 = getelementptr i8, ptr %out, i64 64
  store { i8, i1 } %exchanged, ptr %to64
  ret void
}
