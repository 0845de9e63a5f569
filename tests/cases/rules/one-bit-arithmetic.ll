; Every integer operation on an i1, for every pair of bits.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; arg: buffer 00000100000000000000000000000000 000101000000403f0000000000000000 01000100000000bf0000000000000000 010101000000c03f0000000000000000
; arg: zeros 192
; expect 1: 000000000000010000010001000000000000000000010000000001010000000000000000000000000000000000000000 010100000000000101000001010000010100000001010000010101010000000000000000000000000000000000000000 01010001000100010001010001000001010101010000000001000000000080bf003c0000000000000000000000000000 00000101000101000001000101010101010001010100010101000101000080bf003c0101010100000000000000000000

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %a.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 0
  %a = load i1, ptr %a.at, align 1
  %b.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 1
  %b = load i1, ptr %b.at, align 1
  %one.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 2
  %one = load i1, ptr %one.at, align 1
  %f.at = getelementptr [16 x i8], ptr %in, i32 %row, i32 4
  %f = load float, ptr %f.at, align 4
  %to = getelementptr [48 x i8], ptr %out, i32 %row
  %add = add i1 %a, %b
  %zext = zext i1 %add to i8
  %to.0 = getelementptr i8, ptr %to, i32 0
  store i8 %zext, ptr %to.0, align 1
  %sub = sub i1 %a, %b
  %zext.1 = zext i1 %sub to i8
  %to.1 = getelementptr i8, ptr %to, i32 1
  store i8 %zext.1, ptr %to.1, align 1
  %mul = mul i1 %a, %b
  %zext.2 = zext i1 %mul to i8
  %to.2 = getelementptr i8, ptr %to, i32 2
  store i8 %zext.2, ptr %to.2, align 1
  %udiv = udiv i1 %a, %one
  %urem = urem i1 %a, %one
  %xor = xor i1 %one, true
  %shl = shl i1 %a, %xor
  %zext.3 = zext i1 %udiv to i8
  %to.3 = getelementptr i8, ptr %to, i32 3
  store i8 %zext.3, ptr %to.3, align 1
  %zext.4 = zext i1 %urem to i8
  %to.4 = getelementptr i8, ptr %to, i32 4
  store i8 %zext.4, ptr %to.4, align 1
  %zext.5 = zext i1 %shl to i8
  %to.5 = getelementptr i8, ptr %to, i32 5
  store i8 %zext.5, ptr %to.5, align 1
  %icmp = icmp eq i1 %a, %b
  %zext.6 = zext i1 %icmp to i8
  %to.6 = getelementptr i8, ptr %to, i32 6
  store i8 %zext.6, ptr %to.6, align 1
  %icmp.1 = icmp ne i1 %a, %b
  %zext.7 = zext i1 %icmp.1 to i8
  %to.7 = getelementptr i8, ptr %to, i32 7
  store i8 %zext.7, ptr %to.7, align 1
  %icmp.2 = icmp ult i1 %a, %b
  %zext.8 = zext i1 %icmp.2 to i8
  %to.8 = getelementptr i8, ptr %to, i32 8
  store i8 %zext.8, ptr %to.8, align 1
  %icmp.3 = icmp uge i1 %a, %b
  %zext.9 = zext i1 %icmp.3 to i8
  %to.9 = getelementptr i8, ptr %to, i32 9
  store i8 %zext.9, ptr %to.9, align 1
  %icmp.4 = icmp slt i1 %a, %b
  %zext.10 = zext i1 %icmp.4 to i8
  %to.10 = getelementptr i8, ptr %to, i32 10
  store i8 %zext.10, ptr %to.10, align 1
  %icmp.5 = icmp sge i1 %a, %b
  %zext.11 = zext i1 %icmp.5 to i8
  %to.11 = getelementptr i8, ptr %to, i32 11
  store i8 %zext.11, ptr %to.11, align 1
  %smin = call i1 @llvm.smin.i1(i1 %a, i1 %b)
  %zext.12 = zext i1 %smin to i8
  %to.12 = getelementptr i8, ptr %to, i32 12
  store i8 %zext.12, ptr %to.12, align 1
  %smax = call i1 @llvm.smax.i1(i1 %a, i1 %b)
  %zext.13 = zext i1 %smax to i8
  %to.13 = getelementptr i8, ptr %to, i32 13
  store i8 %zext.13, ptr %to.13, align 1
  %umin = call i1 @llvm.umin.i1(i1 %a, i1 %b)
  %zext.14 = zext i1 %umin to i8
  %to.14 = getelementptr i8, ptr %to, i32 14
  store i8 %zext.14, ptr %to.14, align 1
  %umax = call i1 @llvm.umax.i1(i1 %a, i1 %b)
  %zext.15 = zext i1 %umax to i8
  %to.15 = getelementptr i8, ptr %to, i32 15
  store i8 %zext.15, ptr %to.15, align 1
  %uadd = call i1 @llvm.uadd.sat.i1(i1 %a, i1 %b)
  %zext.16 = zext i1 %uadd to i8
  %to.16 = getelementptr i8, ptr %to, i32 16
  store i8 %zext.16, ptr %to.16, align 1
  %ssub = call i1 @llvm.ssub.sat.i1(i1 %a, i1 %b)
  %zext.17 = zext i1 %ssub to i8
  %to.17 = getelementptr i8, ptr %to, i32 17
  store i8 %zext.17, ptr %to.17, align 1
  %abs = call i1 @llvm.abs.i1(i1 %a, i1 false)
  %fshl = call i1 @llvm.fshl.i1(i1 %a, i1 %b, i1 %one)
  %fshr = call i1 @llvm.fshr.i1(i1 %a, i1 %b, i1 %one)
  %ctlz = call i1 @llvm.ctlz.i1(i1 %a, i1 false)
  %zext.18 = zext i1 %abs to i8
  %to.18 = getelementptr i8, ptr %to, i32 18
  store i8 %zext.18, ptr %to.18, align 1
  %zext.19 = zext i1 %fshl to i8
  %to.19 = getelementptr i8, ptr %to, i32 19
  store i8 %zext.19, ptr %to.19, align 1
  %zext.20 = zext i1 %fshr to i8
  %to.20 = getelementptr i8, ptr %to, i32 20
  store i8 %zext.20, ptr %to.20, align 1
  %zext.21 = zext i1 %ctlz to i8
  %to.21 = getelementptr i8, ptr %to, i32 21
  store i8 %zext.21, ptr %to.21, align 1
  %smul = call { i1, i1 } @llvm.smul.with.overflow.i1(i1 %a, i1 %b)
  %extractvalue = extractvalue { i1, i1 } %smul, 1
  %zext.22 = zext i1 %extractvalue to i8
  %to.22 = getelementptr i8, ptr %to, i32 22
  store i8 %zext.22, ptr %to.22, align 1
  %select = select i1 %a, i1 %b, i1 false
  %select.1 = select i1 %a, i1 true, i1 %b
  %select.2 = select i1 %a, i1 false, i1 %b
  %select.3 = select i1 %a, i1 %b, i1 true
  %select.4 = select i1 %a, i1 %b, i1 %one
  %zext.23 = zext i1 %select to i8
  %to.23 = getelementptr i8, ptr %to, i32 23
  store i8 %zext.23, ptr %to.23, align 1
  %zext.24 = zext i1 %select.1 to i8
  %to.24 = getelementptr i8, ptr %to, i32 24
  store i8 %zext.24, ptr %to.24, align 1
  %zext.25 = zext i1 %select.2 to i8
  %to.25 = getelementptr i8, ptr %to, i32 25
  store i8 %zext.25, ptr %to.25, align 1
  %zext.26 = zext i1 %select.3 to i8
  %to.26 = getelementptr i8, ptr %to, i32 26
  store i8 %zext.26, ptr %to.26, align 1
  %zext.27 = zext i1 %select.4 to i8
  %to.27 = getelementptr i8, ptr %to, i32 27
  store i8 %zext.27, ptr %to.27, align 1
  %sitofp = sitofp i1 %a to float
  %uitofp = uitofp i1 %a to half
  %fptoui = fptoui float %f to i1
  %fneg = fneg float %f
  %fptosi = fptosi float %fneg to i1
  %to.28 = getelementptr i8, ptr %to, i32 28
  store float %sitofp, ptr %to.28, align 4
  %to.32 = getelementptr i8, ptr %to, i32 32
  store half %uitofp, ptr %to.32, align 2
  %zext.28 = zext i1 %fptoui to i8
  %to.34 = getelementptr i8, ptr %to, i32 34
  store i8 %zext.28, ptr %to.34, align 1
  %zext.29 = zext i1 %fptosi to i8
  %to.35 = getelementptr i8, ptr %to, i32 35
  store i8 %zext.29, ptr %to.35, align 1
  %fneg.1 = fneg float %f
  %fptosi.1 = call i1 @llvm.fptosi.sat.i1.f32(float %fneg.1)
  %fptoui.1 = call i1 @llvm.fptoui.sat.i1.f32(float %f)
  %zext.30 = zext i1 %fptosi.1 to i8
  %to.36 = getelementptr i8, ptr %to, i32 36
  store i8 %zext.30, ptr %to.36, align 1
  %zext.31 = zext i1 %fptoui.1 to i8
  %to.37 = getelementptr i8, ptr %to, i32 37
  store i8 %zext.31, ptr %to.37, align 1
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i1 @llvm.smin.i1(i1, i1)
declare i1 @llvm.smax.i1(i1, i1)
declare i1 @llvm.umin.i1(i1, i1)
declare i1 @llvm.umax.i1(i1, i1)
declare i1 @llvm.uadd.sat.i1(i1, i1)
declare i1 @llvm.ssub.sat.i1(i1, i1)
declare i1 @llvm.abs.i1(i1, i1)
declare i1 @llvm.fshl.i1(i1, i1, i1)
declare i1 @llvm.fshr.i1(i1, i1, i1)
declare i1 @llvm.ctlz.i1(i1, i1)
declare { i1, i1 } @llvm.smul.with.overflow.i1(i1, i1)
declare i1 @llvm.fptosi.sat.i1.f32(float)
declare i1 @llvm.fptoui.sat.i1.f32(float)
