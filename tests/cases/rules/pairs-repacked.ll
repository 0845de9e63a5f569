; Lanes that are packed for one operation and unpacked again, or unpacked and put back. Phis and selects hide that
; until they are combined away.
; launch: test grid=1,1,1 block=2,1,1 cpu=sm_100
; flags: -mattr=+ptx88
; arg: buffer 0100feff003e00c04040003f000000000000803e000000c10000000000000000 ff7f00804056003080bf804200000000f9021550000040400000000000000000
; arg: zeros 96
; expect 1: 0300fafffcff0200804400c600c400421041c03f803fc0400000403f0000c0c1000080c10000003f0000000000000000 fd7f00800000feffb05c00360034405a40c04043004300c07684df50000010410000c040f90295500000000000000000
; ptx has: add\.s16x2
; ptx has: add\.rn\.f16x2
; ptx has: add\.rn\.bf16x2
; ptx has: add\.rn\.f32x2

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %in, ptr %out) {
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %s.at = getelementptr [32 x i8], ptr %in, i32 %row, i32 0
  %s = load <2 x i16>, ptr %s.at, align 4
  %h.at = getelementptr [32 x i8], ptr %in, i32 %row, i32 4
  %h = load <2 x half>, ptr %h.at, align 4
  %b.at = getelementptr [32 x i8], ptr %in, i32 %row, i32 8
  %b = load <2 x bfloat>, ptr %b.at, align 4
  %f.at = getelementptr [32 x i8], ptr %in, i32 %row, i32 16
  %f = load <2 x float>, ptr %f.at, align 8
  %to = getelementptr [48 x i8], ptr %out, i32 %row
  %add = add <2 x i16> %s, %s
  %lane = extractelement <2 x i16> %add, i32 0
  %lane.1 = extractelement <2 x i16> %add, i32 1
  br label %next
next:
  %phi = phi i16 [ %lane, %0 ]
  %low = insertelement <2 x i16> poison, i16 %phi, i32 0
  %pair = insertelement <2 x i16> %low, i16 %lane.1, i32 1
  %add.1 = add <2 x i16> %pair, %s
  %to.0 = getelementptr i8, ptr %to, i32 0
  store <2 x i16> %add.1, ptr %to.0, align 4
  %low.1 = insertelement <2 x i16> poison, i16 %lane.1, i32 0
  %pair.1 = insertelement <2 x i16> %low.1, i16 %lane, i32 1
  %select = select i1 true, <2 x i16> %pair.1, <2 x i16> %s
  %lane.2 = extractelement <2 x i16> %select, i32 0
  %lane.3 = extractelement <2 x i16> %select, i32 1
  %to.4 = getelementptr i8, ptr %to, i32 4
  store i16 %lane.2, ptr %to.4, align 2
  %to.6 = getelementptr i8, ptr %to, i32 6
  store i16 %lane.3, ptr %to.6, align 2
  %fadd = fadd <2 x half> %h, %h
  %lane.4 = extractelement <2 x half> %fadd, i32 0
  %lane.5 = extractelement <2 x half> %fadd, i32 1
  br label %next.1
next.1:
  %phi.1 = phi half [ %lane.4, %next ]
  %low.2 = insertelement <2 x half> poison, half %phi.1, i32 0
  %pair.2 = insertelement <2 x half> %low.2, half %lane.5, i32 1
  %fadd.1 = fadd <2 x half> %pair.2, %h
  %to.8 = getelementptr i8, ptr %to, i32 8
  store <2 x half> %fadd.1, ptr %to.8, align 4
  %low.3 = insertelement <2 x half> poison, half %lane.5, i32 0
  %pair.3 = insertelement <2 x half> %low.3, half %lane.4, i32 1
  %select.1 = select i1 true, <2 x half> %pair.3, <2 x half> %h
  %lane.6 = extractelement <2 x half> %select.1, i32 0
  %lane.7 = extractelement <2 x half> %select.1, i32 1
  %to.12 = getelementptr i8, ptr %to, i32 12
  store half %lane.6, ptr %to.12, align 2
  %to.14 = getelementptr i8, ptr %to, i32 14
  store half %lane.7, ptr %to.14, align 2
  %fadd.2 = fadd <2 x bfloat> %b, %b
  %lane.8 = extractelement <2 x bfloat> %fadd.2, i32 0
  %lane.9 = extractelement <2 x bfloat> %fadd.2, i32 1
  br label %next.2
next.2:
  %phi.2 = phi bfloat [ %lane.8, %next.1 ]
  %low.4 = insertelement <2 x bfloat> poison, bfloat %phi.2, i32 0
  %pair.4 = insertelement <2 x bfloat> %low.4, bfloat %lane.9, i32 1
  %fadd.3 = fadd <2 x bfloat> %pair.4, %b
  %to.16 = getelementptr i8, ptr %to, i32 16
  store <2 x bfloat> %fadd.3, ptr %to.16, align 4
  %low.5 = insertelement <2 x bfloat> poison, bfloat %lane.9, i32 0
  %pair.5 = insertelement <2 x bfloat> %low.5, bfloat %lane.8, i32 1
  %select.2 = select i1 true, <2 x bfloat> %pair.5, <2 x bfloat> %b
  %lane.10 = extractelement <2 x bfloat> %select.2, i32 0
  %lane.11 = extractelement <2 x bfloat> %select.2, i32 1
  %to.20 = getelementptr i8, ptr %to, i32 20
  store bfloat %lane.10, ptr %to.20, align 2
  %to.22 = getelementptr i8, ptr %to, i32 22
  store bfloat %lane.11, ptr %to.22, align 2
  %fadd.4 = fadd <2 x float> %f, %f
  %lane.12 = extractelement <2 x float> %fadd.4, i32 0
  %lane.13 = extractelement <2 x float> %fadd.4, i32 1
  br label %next.3
next.3:
  %phi.3 = phi float [ %lane.12, %next.2 ]
  %low.6 = insertelement <2 x float> poison, float %phi.3, i32 0
  %pair.6 = insertelement <2 x float> %low.6, float %lane.13, i32 1
  %fadd.5 = fadd <2 x float> %pair.6, %f
  %to.24 = getelementptr i8, ptr %to, i32 24
  store <2 x float> %fadd.5, ptr %to.24, align 8
  %low.7 = insertelement <2 x float> poison, float %lane.13, i32 0
  %pair.7 = insertelement <2 x float> %low.7, float %lane.12, i32 1
  %select.3 = select i1 true, <2 x float> %pair.7, <2 x float> %f
  %lane.14 = extractelement <2 x float> %select.3, i32 0
  %lane.15 = extractelement <2 x float> %select.3, i32 1
  %to.32 = getelementptr i8, ptr %to, i32 32
  store float %lane.14, ptr %to.32, align 4
  %to.36 = getelementptr i8, ptr %to, i32 36
  store float %lane.15, ptr %to.36, align 4
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
