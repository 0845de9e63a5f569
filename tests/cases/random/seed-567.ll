; Random kernel 567, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_80
; flags: -mattr=+ptx83
; arg: buffer 0000000000000000fbff01000080ff7f e87fb5ff002fff0025bf76b709000b00 ffffffffffff0f802c7091345633b5bf e486aac2000000800034ff837fc3ff3e 00ffffffff0000ff00feffff00000000 00000100fe710100010000ff00808ab3 ffffffffffffdf3f0000000000000000 00000000000020400004ff031c4200bf 93630c000100118783ba805f0e04562a fe77d801010000000001018031b6ffff ffffffffffffdfbf1b7defe9c2371f40 550fb73e3eea793ef8db003814beff3e 755d0e0fe22bbfffdcc701000900f6c5 01000000000000805e1235919543f2ce 000000000000f8bfffffffffffffdf3f 000020408b93d93d00005d3c20c00000
; arg: buffer ffffffffffff000000002cb21100ffff 008000000000000081ffff00ff97678d ffffffffffffdfbf6e471446f9da5fc0 3e5c4b3f747a8cbd3556ca4fa140a542 a5d669ed30b382ef00ffff0084ac1200 3b8da77904000000ffff00ff00ff00ff 00000000000008400000000000000440 3e5733c2be03d1c200342aaf073f00c7 a2ce37f432fbe21743b0ff00b6ca0000 fffff16781a300005f9e5233ff02c800 c6679ba87b465b40ddc914af6636b93f 5c36324300008000ffb7ff37003fb0bd 0100010000000000f54b9d79450ab93f c5c853cdffffff0fffff0f00b97c0000 0000000000000000ffffffffffffef7f 00007f43ffffff3eda57ffb7d7bd2441
; arg: zeros 512
; arg: value ffffffffcf8992fd198b070000000080
; expect 2: f0e3ffffffffffffffffffffffffffff ffffffffffffffff000000000088e0c5 07000000000000005f5289ffff3ff9c1 00000000000000000000000000000000 f0e3fffffffffffff5ff03000000ffff d0ff6aff015efe019cfffcff00000000 6b00030000000000ca4f000000000000 00000000000000000000000000000000 00000000000000000000000000000000 00000000000000000000000000000080 000000000000000006e5812168ab1d40 00000000000000000000000000000000 00feffffff0100fe01fcffff01000000 00000200fce30200f0ff020000000000 1000fdffffffffff2aaf000000000000 00000000000000000000000000000000 00000000000000000000000000000000 00000000000000000000000000000080 0300000000000000063d7f2168ab1b40 00000000000000000000000000000000 26c718000200220e077501bf1c08ac54 fcefb00302000000f3ff020000000000 1000fdffffffffff003f000000000000 00000000000000000000000000000000 f8ffffffffffffffffffffffffffffff ffffffffffffffff00400000000010c1 0000000000000000063d7f1970ab1d40 00000000000000000000000000000000 e2ba1c1ec4577effb98f03001200ec8b 03000000000000000400030000000000 fcfffcffffffffffffb7000000000000 00000000000000000000000000000000
; expect 1: ffffffffffff000000002cb21100f0e3 ffff00000000000081ffff00ff97678d ffffffffffffdfbf6e471446f9da5fc0 3e5c4b3f747a8cbd3556ca4fa140a542 a5d669ed30b382ef00ffff0084ac0000 0000a77904000000ffff00ff00ff00ff 00000000000008400000000000000440 3e5733c2be03d1c200342aaf073f00c7 a2ce37f432fbe21743b0ff00b6ca0000 0000f16781a300005f9e5233ff02c800 c6679ba87b465b40ddc914af6636b93f 5c36324300008000ffb7ff37003fb0bd 0100010000000000f54b9d79450af8ff ffff53cdffffff0fffff0f00b97c0000 0000000000000000ffffffffffffef7f 00007f43ffffff3eda57ffb7d7bd2441

target triple = "nvptx64-nvidia-cuda"

@tile = internal addrspace(3) global [4 x [64 x i8]] undef, align 64

define ptx_kernel void @test(ptr noalias readonly %input, ptr %scratch, ptr %output, ptr byval({ i64, [2 x i32] }) align 8 %a0) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [128 x i8], ptr %output, i32 %thread
  %v1 = getelementptr [4 x [64 x i8]], ptr addrspace(3) @tile, i32 0, i32 %thread
  call void @llvm.memcpy.p3.p0.i64(ptr addrspace(3) align 64 %v1, ptr align 64 %inputs, i64 64, i1 false)
  %v2 = getelementptr i8, ptr %inputs, i64 48
  %v3 = load float, ptr %v2, align 16
  %v4 = fmul float %v3, %v3
  %v5 = fadd float %v4, %v3
  %v6 = fneg float %v5
  %v7 = fcmp ogt float %v6, 0xC3E0000000000000
  %v8 = fcmp olt float %v6, 0x43E0000000000000
  %v9 = and i1 %v7, %v8
  %v10 = fptosi float %v6 to i64
  %v11 = select i1 %v9, i64 %v10, i64 1
  %v12 = sext i64 %v11 to i192
  %v13 = trunc i192 %v12 to i32
  %v14 = getelementptr inbounds nuw i8, ptr %memory, i64 14
  store i32 %v13, ptr %v14, align 2 ; effect
  %v15 = and i192 %v12, u0x000002000000000000000000000000000
  %v16 = icmp eq i192 %v15, 0
  %v17 = call i32 @llvm.fptosi.sat.i32.f32(float %v3)
  %v18 = and i32 %v17, 8
  %v19 = icmp ne i32 %v18, 0
  %v20 = xor i1 %v16, %v19
  %v21 = select i1 %v20, i32 -16, i32 %v17
  %v22 = getelementptr inbounds i8, ptr %inputs, i64 32
  %v23 = load double, ptr %v22, align 32
  %v24 = zext i32 %v21 to i64
  %v25 = bitcast i64 %v24 to double
  %v26 = fadd double %v23, %v25
  %v27 = fptrunc double %v26 to bfloat
  %v28 = fcmp ogt bfloat %v27, %v27
  %v29 = load i32, ptr %inputs, align 1
  %v30 = icmp ne i32 %v29, %v17
  %v31 = or i1 %v28, %v30
  %v32 = call i32 @llvm.fptosi.sat.i32.f32(float %v3)
  %v33 = select i1 %v31, i32 %v21, i32 %v32
  %v34 = load i192, ptr %inputs, align 64
  %v35 = call i192 @llvm.bswap.i192(i192 %v34)
  %v36 = trunc i192 %v35 to i16
  %v37 = mul i16 %v36, %v36
  %v38 = getelementptr i8, ptr addrspace(3) %v1, i64 52
  %v39 = fcmp uno bfloat 0xR4020, 0xR4020
  %v40 = bitcast bfloat 0xR4020 to i16
  %v41 = select i1 %v39, i16 -1, i16 %v40
  store i16 %v41, ptr addrspace(3) %v38, align 4 ; effect
  %v42 = getelementptr inbounds nuw i8, ptr %memory, i64 36
  %v43 = load i32, ptr %v42, align 4
  %v44 = call float @llvm.roundeven.f32(float %v6)
  %v45 = and i32 7, %v43
  %v46 = getelementptr inbounds nuw i8, ptr %inputs, i64 20
  %v47 = load i8, ptr %v46, align 4
  %v48 = and i8 %v47, 1
  %v49 = getelementptr inbounds [4 x i8], ptr addrspace(3) %v1, i8 %v48
  %v50 = add nsw i8 %v48, -2
  %v51 = sext i8 %v50 to i64
  %v52 = getelementptr i8, ptr addrspace(3) %v49, i64 8
  %v53 = getelementptr [4 x i8], ptr addrspace(3) %v52, i64 %v51
  %v54 = getelementptr i8, ptr addrspace(3) %v53, i64 12
  store i32 4194304, ptr addrspace(3) %v54, align 4 ; effect
  %v55 = add i8 %v48, 0
  %v56 = sext i8 %v55 to i64
  %v57 = getelementptr i8, ptr %memory, i64 0
  %v58 = getelementptr [2 x i8], ptr %v57, i64 %v56
  %v59 = getelementptr i8, ptr %v58, i64 58
  %v60 = load bfloat, ptr %v59, align 2
  %v61 = fpext bfloat %v60 to double
  %v62 = fsub double 0x401DAB68217F3D06, %v61
  %v63 = add i192 %v12, %v34
  %v64 = getelementptr inbounds nuw i8, ptr %inputs, i64 46
  %v65 = load bfloat, ptr %v64, align 2
  %v66 = fdiv bfloat %v65, %v27
  %v67 = xor i32 %v17, 196608
  %v68 = xor i32 %v67, %v45
  %v69 = load i192, ptr %inputs, align 64
  %v70 = add i192 %v69, %v63
  %v71 = add i32 %v68, %v33
  %v72 = urem i32 %v29, 32
  %v73 = shl i32 %v71, %v72
  %v74 = shl i32 %v73, 16
  %v75 = add i32 %v43, %v74
  %v76 = trunc i32 %v75 to i16
  %v77 = bitcast i16 %v76 to bfloat
  %v78 = call bfloat @llvm.maximumnum.bf16(bfloat %v77, bfloat %v66)
  %v79 = and i192 %v70, u0x000000000000000000000010000000000
  %v80 = icmp eq i192 %v79, 0
  %v81 = select i1 %v80, i192 %v35, i192 11286770
  %v82 = lshr i192 %v81, 96
  %v83 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %v45, i32 %v71)
  %v85 = extractvalue { i32, i1 } %v83, 1
  %v86 = sub nsw i32 %v45, %v71
  %v87 = select i1 %v85, i32 16711680, i32 %v86
  %v88 = sext i32 %v87 to i64
  %v89 = icmp ugt i192 %v82, u0xfffffffffffffffffffc0000000000000000000000000000
  %v90 = icmp sge i192 %v12, 85070591730234615865843651857942052863
  %v91 = xor i1 %v89, %v90
  %v92 = select i1 %v91, bfloat %v78, bfloat %v60
  %v93 = getelementptr i8, ptr %results, i64 0
  store i192 %v12, ptr %v93, align 16 ; result
  %v94 = getelementptr i8, ptr %results, i64 24
  store i16 %v37, ptr %v94, align 2 ; result
  %v95 = fcmp uno float %v44, %v44
  %v96 = select i1 %v95, float 0xC053400000000000, float %v44
  %v97 = getelementptr i8, ptr %results, i64 28
  store float %v96, ptr %v97, align 4 ; result
  %v98 = getelementptr i8, ptr %results, i64 32
  store i32 %v45, ptr %v98, align 4 ; result
  %v99 = fcmp uno double %v62, %v62
  %v100 = bitcast double %v62 to i64
  %v101 = select i1 %v99, i64 -1, i64 %v100
  %v102 = getelementptr i8, ptr %results, i64 40
  store i64 %v101, ptr %v102, align 8 ; result
  %v103 = getelementptr i8, ptr %results, i64 64
  store i192 %v70, ptr %v103, align 32 ; result
  %v104 = getelementptr i8, ptr %results, i64 88
  store i32 %v71, ptr %v104, align 4 ; result
  %v105 = getelementptr i8, ptr %results, i64 96
  store i64 %v88, ptr %v105, align 8 ; result
  %v106 = fcmp uno bfloat %v92, %v92
  %v107 = select i1 %v106, bfloat 0xRC29A, bfloat %v92
  %v108 = getelementptr i8, ptr %results, i64 104
  store bfloat %v107, ptr %v108, align 2 ; result
  ret void
}

declare bfloat @llvm.maximumnum.bf16(bfloat, bfloat)
declare float @llvm.roundeven.f32(float)
declare i192 @llvm.bswap.i192(i192)
declare i32 @llvm.fptosi.sat.i32.f32(float)
declare void @llvm.memcpy.p3.p0.i64(ptr addrspace(3), ptr, i64, i1)
declare { i32, i1 } @llvm.ssub.with.overflow.i32(i32, i32)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
