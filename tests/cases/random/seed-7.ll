; Random kernel 7, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer 72669d9016eb442b0dc8315201000080 fffffbffffff00001a00000000000000 44a0b8058e424ac0b6ddf467a2350740 ffffff3e9e3410c102b200f8fa3fffbe 01000000fffffbff01000000da3c2c4d 01000000ffffffffdba0d2de433cacc9 48932749f1c36a40ffffffffffffef7f 0000004076842ebfff37af48103e41c0 891c07006b01eea5013c79709b4e3e75 0100000007916827ffffffff00000080 7d95ef84743f23c035df80320aaa37c0 ffff7f0000000047443e0034e0c2ffff 2fe71fe26e0100000100000000000000 617d7c21b7ae2b9c01000080ffffffff 0000000000e06fc00100000000000080 ffffff3effffffbe075900b41abf7042
; arg: buffer fb228bba6fe1cc008100000000000000 810a900184ff00017f809aca817f6efb 2e8306d536391940e599c74bb08ec53f 00000000595958410034a03affbeff3e 01000080c6be698afdff7ee7cd410000 0101000000000000ff00ffff0000ff00 000000000000f03f00000000000004c0 ffffff3e00002040cab1243ac241573f 0180ffff01000000ffe40ebbfe1fff0c fb5a64ad807d706f3ae04c77addc8bf1 ffffffffffffdf3fffffffffffffdf3f 0000803effffff3ea7c5ac4b263fb942 0000c0fff1881056a45e8ef4ef2cd844 85f1cc0e9e12b449e4f30000ff000000 eb57c7e1f65dd6bfa60198b2c95cfb3f ffffffffffffff3e6c490051ffbe913d
; arg: zeros 384
; expect 2: 7b000000000000000000010001000000 fd524f2d0d0000000000000000000000 9d907266442b16eb31520dc800800100 fbffffff0000ffff00001a0000000000 817f0000000000000000000000000000 00000000000000000000000000000000 7b000000000000000001000100010101 77512980010000000000000000000000 00000100fbffffff000001002c4dda3c 00000100ffffffffd2dedba0acc9433c 00000000000000000000000000000000 00000000000000000000000000000000 03000000000000000000010100000100 77f90650010000000000000000000000 0700891ceea56b017970013c3e759b4e 0000010068270791ffffffff00800000 addc0000000000000000000000000000 00000000000000000000000000000000 33000000000000000100000000000001 d7cea5a1010000000000000000000000 1fe22fe700006e010000010000000000 7c21617d2b9cb7ae00800100ffffffff ff000000000000000000000000000000 00000000000000000000000000000000
; expect 1: fb228bba6fe1cc008100000000000000 810a900184ff00017f809aca817f6efb 2e8306d536391940e599c74bb08ec53f 00000000595958410034a03affbeff3e 01000080c6be698afdff7ee7cd410000 0101000000000000ff00ffff0000ff00 000000000000f03f00000000000004c0 ffffff3e00002040cab1243ac241573f 0180ffff01000000ffe40ebbfe1fff0c fb5a64ad807d706f3ae04c77addc8bf1 ffffffffffffdf3fffffffffffffdf3f 0000803effffff3ea7c5ac4b263fb942 0000c0fff1881056a45e8ef4ef2cd844 85f1cc0e9e12b449e4f30000ff000000 eb57c7e1f65dd6bfa60198b2c95cfb3f ffffffffffffff3e6c490051ffbe913d

target triple = "nvptx64-nvidia-cuda"

@tile = internal addrspace(3) global [4 x [64 x i8]] undef, align 64

define ptx_kernel void @test(ptr %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [96 x i8], ptr %output, i32 %thread
  %v1 = getelementptr [4 x [64 x i8]], ptr addrspace(3) @tile, i32 0, i32 %thread
  call void @llvm.memcpy.p3.p0.i64(ptr addrspace(3) align 64 %v1, ptr align 64 %inputs, i64 64, i1 false)
  %v2 = addrspacecast ptr %memory to ptr addrspace(1)
  %v3 = getelementptr i8, ptr %inputs, i64 48
  %v4 = load float, ptr %v3, align 2
  %v5 = fcmp ule float %v4, %v4
  %v6 = getelementptr i8, ptr %inputs, i64 16
  %v7 = load i32, ptr %v6, align 16
  %v8 = select i1 %v5, i32 %v7, i32 %v7
  %v9 = xor i32 %v8, -16777216
  %v10 = getelementptr inbounds i8, ptr %inputs, i64 8
  %v11 = load i32, ptr %v10, align 1
  %v12 = trunc i32 %v11 to i8
  %v13 = getelementptr inbounds nuw i8, ptr %inputs, i64 20
  %v14 = load i16, ptr %v13, align 4
  %v15 = and i16 %v14, 18171
  %v16 = and i16 %v15, 127
  %v17 = load i32, ptr %inputs, align 64
  %v18 = sext i16 %v16 to i32
  %v19 = mul i32 %v17, %v18
  %v20 = sitofp i32 %v18 to half
  %v21 = call half @llvm.minimum.f16(half %v20, half 0xH0000)
  %v22 = load <8 x i32>, ptr %inputs, align 64
  %v23 = ashr <8 x i32> %v22, splat (i32 16)
  %v24 = mul <8 x i32> %v23, splat (i32 31066)
  %v25 = fcmp ult float %v4, 0x40116E14A0000000
  %v26 = extractelement <8 x i32> %v24, i32 6
  %v27 = trunc i32 %v26 to i16
  %v28 = icmp uge i16 %v27, -1
  %v29 = or i1 %v25, %v28
  %v30 = select i1 %v29, i32 1420638846, i32 %v19
  %v31 = load <8 x float>, ptr %inputs, align 64
  %v32 = fcmp ogt <8 x float> %v31, splat (float 0xBFF0000000000000)
  %v33 = fcmp olt <8 x float> %v31, splat (float 0x4010000000000000)
  %v34 = and <8 x i1> %v32, %v33
  %v35 = fptoui <8 x float> %v31 to <8 x i2>
  %v36 = select <8 x i1> %v34, <8 x i2> %v35, <8 x i2> splat (i2 1)
  %v37 = trunc <8 x i2> %v36 to <8 x i1>
  %v38 = call i32 @llvm.smax.i32(i32 %v30, i32 %v18)
  %v39 = getelementptr inbounds i8, ptr %inputs, i64 24
  %v40 = load i16, ptr %v39, align 8
  %v41 = sub i16 %v40, 1
  %v42 = and i16 %v41, 0
  %v43 = icmp sgt i32 %v38, %v9
  %v44 = select i1 %v43, i32 %v9, i32 131072
  %v45 = getelementptr inbounds i8, ptr %inputs, i64 20
  %v46 = load i32, ptr %v45, align 2
  %v47 = ashr i32 %v46, 16
  %v48 = ashr i32 %v44, 16
  %v49 = mul nsw i32 %v47, %v48
  %v50 = zext i32 %v49 to i64
  %v51 = zext i8 %v12 to i16
  %v52 = add i16 %v51, %v42
  %v53 = mul i32 %v11, -2144775818
  %v54 = add i32 %v7, %v53
  %v55 = zext i16 %v52 to i32
  %v56 = bitcast i32 %v55 to float
  %v57 = shl <8 x i32> %v22, splat (i32 16)
  %v58 = lshr <8 x i32> %v22, splat (i32 16)
  %v59 = add nuw nsw <8 x i32> %v57, %v58
  %v60 = and i64 %v50, 3
  %v61 = mul nuw nsw i64 %v60, 2
  %v62 = getelementptr inbounds i8, ptr addrspace(1) %v2, i64 %v61
  %v63 = getelementptr inbounds nuw i8, ptr addrspace(1) %v62, i64 28
  %v64 = load i16, ptr addrspace(1) %v63, align 2
  %v65 = getelementptr i8, ptr %results, i64 0
  store i32 %v18, ptr %v65, align 4 ; result
  %v66 = fcmp uno half %v21, %v21
  %v67 = bitcast half %v21 to i16
  %v68 = select i1 %v66, i16 -1, i16 %v67
  %v69 = getelementptr i8, ptr %results, i64 4
  store i16 %v68, ptr %v69, align 2 ; result
  %v70 = zext <8 x i1> %v37 to <8 x i8>
  %v71 = getelementptr i8, ptr %results, i64 8
  store <8 x i8> %v70, ptr %v71, align 8 ; result
  %v72 = getelementptr i8, ptr %results, i64 16
  store i32 %v54, ptr %v72, align 4 ; result
  %v73 = fcmp uno float %v56, %v56
  %v74 = select i1 %v73, float 0xC053400000000000, float %v56
  %v75 = getelementptr i8, ptr %results, i64 20
  store float %v74, ptr %v75, align 4 ; result
  %v76 = getelementptr i8, ptr %results, i64 32
  store <8 x i32> %v59, ptr %v76, align 16 ; result
  %v77 = getelementptr i8, ptr %results, i64 64
  store i16 %v64, ptr %v77, align 2 ; result
  ret void
}

declare half @llvm.minimum.f16(half, half)
declare i32 @llvm.smax.i32(i32, i32)
declare void @llvm.memcpy.p3.p0.i64(ptr addrspace(3), ptr, i64, i1)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
