; Saturating conversions give 0 for a NaN at every width, and round goes away from zero only from a whole half.
; launch: test grid=1,1,1 block=6,1,1 cpu=sm_90
; arg: buffer 0000c07f00000000000000000000f87f 0000807f00000000000000000000f0ff 008001c30000000000008079efd38542 ffffff3e00000000ffffffffffffdf3f 000020c000000000000000000000e03f 0100004b000000000100000000003043
; arg: zeros 768
; expect 1: 000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000????????0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000????????????????????????????????????????????????0000000000000000 7fff0000ffffff7fffffffff00000000ffffffff7f000000ffffffffff000000ffffffffffffff7fffffffffffffffff0000807f8000000000000080000000000000000080000000000000000000000000000000000000800000000000000000000000000000f0ff000000000000f0ff00000000000000800000000000000000 800000007fffffff00000000000000007fffffffff00000000000000000000007fffffffffffffff0000000000000000000002c37fff0000ffffff7fffffffffffffffff7f000000ffffffffff0000000030ef7dba0200000030ef7dba02000000008079efd38542000000000000000000008079efd385420000000000000000 00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000ffffffffffffdf3f0000000000000000 fe000000feffffff0000000000000000feffffffff0000000000000000000000feffffffffffffff0000000000000000000040c00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000f03f0000000000000000000000000000e03f0000000000000000 7fff000001008000010080000000000001008000000000000100800000000000010080000000000001008000000000000100004b7fff0000ffffff7fffffffffffffffff7f000000ffffffffff000000010000000000100001000000000010000100000000003043000000000000000001000000000030430000000000000000

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %f.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 0
  %f = load float, ptr %f.at, align 4
  %d.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 8
  %d = load double, ptr %d.at, align 8
  %to = getelementptr [128 x i8], ptr %out, i32 %row
  %fptosi = call i8 @llvm.fptosi.sat.i8.f32(float %f)
  %to.0 = getelementptr i8, ptr %to, i32 0
  store i8 %fptosi, ptr %to.0, align 1
  %fptoui = call i8 @llvm.fptoui.sat.i8.f32(float %f)
  %to.1 = getelementptr i8, ptr %to, i32 1
  store i8 %fptoui, ptr %to.1, align 1
  %fptosi.1 = call i32 @llvm.fptosi.sat.i32.f32(float %f)
  %to.4 = getelementptr i8, ptr %to, i32 4
  store i32 %fptosi.1, ptr %to.4, align 4
  %fptoui.1 = call i32 @llvm.fptoui.sat.i32.f32(float %f)
  %to.8 = getelementptr i8, ptr %to, i32 8
  store i32 %fptoui.1, ptr %to.8, align 4
  %fptosi.2 = call i40 @llvm.fptosi.sat.i40.f32(float %f)
  %to.16 = getelementptr i8, ptr %to, i32 16
  store i40 %fptosi.2, ptr %to.16, align 8
  %fptoui.2 = call i40 @llvm.fptoui.sat.i40.f32(float %f)
  %to.24 = getelementptr i8, ptr %to, i32 24
  store i40 %fptoui.2, ptr %to.24, align 8
  %fptosi.3 = call i64 @llvm.fptosi.sat.i64.f32(float %f)
  %to.32 = getelementptr i8, ptr %to, i32 32
  store i64 %fptosi.3, ptr %to.32, align 8
  %fptoui.3 = call i64 @llvm.fptoui.sat.i64.f32(float %f)
  %to.40 = getelementptr i8, ptr %to, i32 40
  store i64 %fptoui.3, ptr %to.40, align 8
  %round = call float @llvm.round.f32(float %f)
  %to.48 = getelementptr i8, ptr %to, i32 48
  store float %round, ptr %to.48, align 4
  %fptosi.4 = call i8 @llvm.fptosi.sat.i8.f64(double %d)
  %to.52 = getelementptr i8, ptr %to, i32 52
  store i8 %fptosi.4, ptr %to.52, align 1
  %fptoui.4 = call i8 @llvm.fptoui.sat.i8.f64(double %d)
  %to.53 = getelementptr i8, ptr %to, i32 53
  store i8 %fptoui.4, ptr %to.53, align 1
  %fptosi.5 = call i32 @llvm.fptosi.sat.i32.f64(double %d)
  %to.56 = getelementptr i8, ptr %to, i32 56
  store i32 %fptosi.5, ptr %to.56, align 4
  %fptoui.5 = call i32 @llvm.fptoui.sat.i32.f64(double %d)
  %to.60 = getelementptr i8, ptr %to, i32 60
  store i32 %fptoui.5, ptr %to.60, align 4
  %fptosi.6 = call i40 @llvm.fptosi.sat.i40.f64(double %d)
  %to.64 = getelementptr i8, ptr %to, i32 64
  store i40 %fptosi.6, ptr %to.64, align 8
  %fptoui.6 = call i40 @llvm.fptoui.sat.i40.f64(double %d)
  %to.72 = getelementptr i8, ptr %to, i32 72
  store i40 %fptoui.6, ptr %to.72, align 8
  %fptosi.7 = call i64 @llvm.fptosi.sat.i64.f64(double %d)
  %to.80 = getelementptr i8, ptr %to, i32 80
  store i64 %fptosi.7, ptr %to.80, align 8
  %fptoui.7 = call i64 @llvm.fptoui.sat.i64.f64(double %d)
  %to.88 = getelementptr i8, ptr %to, i32 88
  store i64 %fptoui.7, ptr %to.88, align 8
  %round.1 = call double @llvm.round.f64(double %d)
  %to.96 = getelementptr i8, ptr %to, i32 96
  store double %round.1, ptr %to.96, align 8
  %minimum = call double @llvm.minimum.f64(double %d, double 0.0)
  %maximum = call double @llvm.maximum.f64(double %d, double -0.0)
  %to.104 = getelementptr i8, ptr %to, i32 104
  store double %minimum, ptr %to.104, align 8
  %to.112 = getelementptr i8, ptr %to, i32 112
  store double %maximum, ptr %to.112, align 8
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i8 @llvm.fptosi.sat.i8.f32(float)
declare i8 @llvm.fptoui.sat.i8.f32(float)
declare i32 @llvm.fptosi.sat.i32.f32(float)
declare i32 @llvm.fptoui.sat.i32.f32(float)
declare i40 @llvm.fptosi.sat.i40.f32(float)
declare i40 @llvm.fptoui.sat.i40.f32(float)
declare i64 @llvm.fptosi.sat.i64.f32(float)
declare i64 @llvm.fptoui.sat.i64.f32(float)
declare float @llvm.round.f32(float)
declare i8 @llvm.fptosi.sat.i8.f64(double)
declare i8 @llvm.fptoui.sat.i8.f64(double)
declare i32 @llvm.fptosi.sat.i32.f64(double)
declare i32 @llvm.fptoui.sat.i32.f64(double)
declare i40 @llvm.fptosi.sat.i40.f64(double)
declare i40 @llvm.fptoui.sat.i40.f64(double)
declare i64 @llvm.fptosi.sat.i64.f64(double)
declare i64 @llvm.fptoui.sat.i64.f64(double)
declare double @llvm.round.f64(double)
declare double @llvm.minimum.f64(double, double)
declare double @llvm.maximum.f64(double, double)
