; Random kernel 504, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer 0080ffffffffffff010000e019f944fc fbffffffffffffff0100ffffff000000 0000000000e06fc0777be96cee181b40 ec5bd13d06ba9abd0000823580bfa640 81ffffff01000080047a1932adcd602c fb290f003b800080f7ff400003000000 5cd4fabc2eaddc3f1a69ddbd51271640 0000004fffff7f8000c00078ff3eff3e 0900000000000000e470eb4300000000 06000000567f080001000000fcffffff ffffffffffffdf3f0000000000e06fc0 0f8604404f6ece3d007c00009242b73f 0100000000000080092d580e4999e32c 00000080ff00ff000e0000007fffffff 7853157a41142940ffffffffffffdf3f 86ce5cc0ffffffbee94cc45b7f436e3e
; arg: buffer 6de681d6d5f4a444080000000100fcff a3d55f1900000000ffffff7f7f000000 05aa261962d00e40ffffffffffffdf3f 0000803f07211dc3000004d0807f0000 01002e8042596e6f010000806b3b6582 d6f571a6000000007271e7e61e4855e7 65045c83aef30140ed4a65d29601eb3f ffffff3ef664cfc2007cff7b00000080 07483c2266a6ff010100008001ffffff 4fc10f000c00fff70000008008000000 2d2b978dc2956240f8a3dacd2a8af3bf db1884bef2c09abfc72fff3743c200cf fffffeffffffffff0000000000000000 320069462d4a0180d3c2a7383b901117 000000000000e0410000000000e06f40 0000003f2f5f2dbff85b0042c0bfff7f
; arg: zeros 640
; arg: value d1
; arg: value 040000000000
; expect 2: ff7ffeffffffffff000000e019f944fc fbffffffffffffbf4d04456a1da2cece ffff0000000000000000000000000000 000000000000f07f0a62b1810c5f00c0 07498d380ffd67c00000000000306a40 000000000000f07f14c4620319bef0bf 1bc8b7953b86b73f0000000000506a40 000000000000f07f0a62b1810c5f00c0 07498d380ffd67c00000000000306a40 010100c0000000006de681d6d5000000 80fffeff01000000037a1932adcd602c fb290f003b8000c04304876a20a1cece 80000000000000000000000000000000 000000000000f07f14c4620319bef0bf 1bc8b7953b86b73f0000000000506a40 000000000000f07f14c4620319bef0bf 1bc8b7953b86b73f0000000000506a40 000000000000f07f14c4620319bef0bf 1bc8b7953b86b73f0000000000506a40 828282a2b600000001002e8042000000 0800ffffffffffffe370eb4300000000 06000000567f08c04d04466a19a1cece 00080000000000000000000000000000 000000000000f07f0000000000506a40 0000000000506a400000000000506a40 000000000000f07f0000000000506a40 0000000000506a400000000000506a40 000000000000f07f0000000000506a40 0000000000506a400000000000506a40 0a0af5c0c000000007483c2266000000 0000ffffffffffff082d580e4999e32c 00000080ff00ffc05a04466a9ca0cece 00ff0000000000000000000000000000 000000000000f07f0a62b1810c5f08c0 00000000000016400000000000106a40 000000000000f07f14c4620319bef0bf 0000000000506a400000000000506a40 000000000000f07f0a62b1810c5f08c0 00000000000016400000000000106a40 0202efcdcd000000fffffeffff000000
; expect 1: 6de681d6d5f4a444080000000100fcff a3d55f1900000000ffffff7f7f000000 7d22164545db00400000000000000040 00000000000000006bb5d3ba899cd03f 01002e8042596e6f010000806b3b6582 d6f571a6000000007271e7e61e4855e7 7d22164545db00400000000000000040 00000000000000006bb5d3ba899cd03f 07483c2266a6ff010100008001ffffff 4fc10f000c00fff70000008008000000 7d22164545db00400000000000000040 00000000000000006bb5d3ba899cd03f fffffeffffffffff0000000000000000 320069462d4a0180d3c2a7383b901117 7d22164545db00400000000000000040 00000000000000006bb5d3ba899cd03f

target triple = "nvptx64-nvidia-cuda"

@tile = internal addrspace(3) global [4 x [64 x i8]] undef, align 64

define ptx_kernel void @test(ptr %input, ptr %scratch, ptr %output, i8 %a0, ptr byval([3 x i16]) align 2 %a1) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [160 x i8], ptr %output, i32 %thread
  %v1 = getelementptr [4 x [64 x i8]], ptr addrspace(3) @tile, i32 0, i32 %thread
  call void @llvm.memcpy.p3.p0.i64(ptr addrspace(3) align 64 %v1, ptr align 64 %inputs, i64 64, i1 false)
  %v2 = alloca <4 x double>
  %v3 = uitofp i8 %a0 to double
  %v4 = insertelement <4 x double> poison, double %v3, i32 0
  %v5 = shufflevector <4 x double> %v4, <4 x double> poison, <4 x i32> zeroinitializer
  %v6 = fadd <4 x double> %v5, splat (double 0x3FF8000000000000)
  store <4 x double> %v6, ptr %v2
  %v7 = load <4 x i64>, ptr %inputs, align 64
  %v8 = sub <4 x i64> %v7, <i64 268435455, i64 -9223372036854775807, i64 17, i64 65>
  %v9 = shufflevector <4 x i64> %v8, <4 x i64> poison, <5 x i32> <i32 0, i32 2, i32 0, i32 2, i32 0>
  %v10 = trunc <5 x i64> %v9 to <5 x i8>
  %v11 = shufflevector <4 x i64> %v8, <4 x i64> poison, <5 x i32> <i32 0, i32 0, i32 2, i32 3, i32 3>
  %v12 = trunc <5 x i64> %v11 to <5 x i8>
  %v13 = and <5 x i8> %v10, %v12
  %v14 = call { <4 x i64>, <4 x i1> } @llvm.usub.with.overflow.v4i64(<4 x i64> %v8, <4 x i64> <i64 33554431, i64 1024, i64 2644609455103957064, i64 1040265233057152>)
  %v16 = extractvalue { <4 x i64>, <4 x i1> } %v14, 1
  %v17 = sub nuw <4 x i64> %v8, <i64 33554431, i64 1024, i64 2644609455103957064, i64 1040265233057152>
  %v18 = select <4 x i1> %v16, <4 x i64> <i64 -281474976710656, i64 -9223372036854775807, i64 2251799813423104, i64 -1>, <4 x i64> %v17
  %v19 = load <4 x i64>, ptr %inputs, align 64
  %v20 = trunc <4 x i64> %v19 to <4 x i63>
  %v21 = sext <4 x i63> %v20 to <4 x i64>
  %v22 = add nsw <4 x i64> %v21, <i64 -65537, i64 -1, i64 -4611686018427387904, i64 -3544718708984904628>
  %v23 = add <4 x i64> %v18, <i64 -9223372036854775807, i64 14, i64 -2016386007221337359, i64 0>
  %v24 = trunc <4 x i64> %v23 to <4 x i8>
  %v27 = and <4 x i8> %v24, splat (i8 64)
  %v28 = icmp ne <4 x i8> %v27, splat (i8 0)
  %v29 = select <4 x i1> %v28, <4 x double> %v6, <4 x double> <double 0x7FF0000000000000, double 0xBFF0BE190362C414, double 0x3FB7863B95B7C81B, double 0x000FFFFFFFFFFFFF>
  %v30 = load <5 x i8>, ptr %inputs, align 64
  %v31 = and <5 x i8> %v30, splat (i8 32)
  %v32 = icmp eq <5 x i8> %v31, splat (i8 0)
  %v33 = select <5 x i1> %v32, <5 x i8> %v12, <5 x i8> %v13
  %v34 = getelementptr inbounds i8, ptr addrspace(3) %v1, i64 22
  %v35 = getelementptr inbounds nuw i8, ptr addrspace(3) %v34, i64 1
  %v36 = load i8, ptr addrspace(3) %v35, align 1
  %v37 = getelementptr i8, ptr %memory, i64 32
  %v38 = fcmp uno <4 x double> <double 0x4000DB454516227D, double 0x4000000000000000, double 0x0000000000000000, double 0x3FD09C89BAD3B56B>, <double 0x4000DB454516227D, double 0x4000000000000000, double 0x0000000000000000, double 0x3FD09C89BAD3B56B>
  %v39 = bitcast <4 x double> <double 0x4000DB454516227D, double 0x4000000000000000, double 0x0000000000000000, double 0x3FD09C89BAD3B56B> to <4 x i64>
  %v40 = select <4 x i1> %v38, <4 x i64> splat (i64 -1), <4 x i64> %v39
  store <4 x i64> %v40, ptr %v37, align 32 ; effect
  %v41 = load i8, ptr addrspace(3) %v34, align 2
  %v42 = getelementptr inbounds i8, ptr %inputs, i64 8
  %v43 = load i16, ptr %v42, align 8
  %v44 = and i16 %v43, 3
  br label %loop45
loop45:
  %v47 = phi i16 [ %v44, %entry ], [ %v53, %loop45 ]
  %v48 = phi <4 x double> [ %v29, %entry ], [ %v52, %loop45 ]
  %v49 = phi <4 x double> [ %v29, %entry ], [ %v48, %loop45 ]
  %v50 = shufflevector <5 x i8> %v13, <5 x i8> poison, <4 x i32> <i32 2, i32 0, i32 3, i32 0>
  %v51 = uitofp <4 x i8> %v50 to <4 x double>
  %v52 = fsub <4 x double> %v49, %v51
  %v53 = add i16 %v47, -1
  %v54 = icmp sgt i16 %v47, 0
  br i1 %v54, label %loop45, label %exit46
exit46:
  %v55 = add <5 x i8> %v33, splat (i8 0)
  %v56 = mul nuw nsw i16 %v47, 16
  %v57 = sext i16 %v56 to i64
  %v58 = getelementptr inbounds i8, ptr %memory, i64 %v57
  %v59 = load <5 x i8>, ptr %v58, align 16
  %v60 = getelementptr i8, ptr %results, i64 0
  store <4 x i64> %v22, ptr %v60, align 32 ; result
  %v61 = getelementptr i8, ptr %results, i64 32
  store i8 %v36, ptr %v61, align 1 ; result
  %v62 = getelementptr i8, ptr %results, i64 33
  store i8 %v41, ptr %v62, align 1 ; result
  %v63 = fcmp uno <4 x double> %v48, %v48
  %v64 = bitcast <4 x double> %v48 to <4 x i64>
  %v65 = select <4 x i1> %v63, <4 x i64> splat (i64 -1), <4 x i64> %v64
  %v66 = getelementptr i8, ptr %results, i64 48
  store <4 x i64> %v65, ptr %v66, align 16 ; result
  %v67 = fcmp uno <4 x double> %v49, %v49
  %v68 = select <4 x i1> %v67, <4 x double> splat (double 0xC053400000000000), <4 x double> %v49
  %v69 = getelementptr i8, ptr %results, i64 80
  store <4 x double> %v68, ptr %v69, align 16 ; result
  %v70 = fcmp uno <4 x double> %v48, %v48
  %v71 = bitcast <4 x double> %v48 to <4 x i64>
  %v72 = select <4 x i1> %v70, <4 x i64> splat (i64 -1), <4 x i64> %v71
  %v73 = getelementptr i8, ptr %results, i64 112
  store <4 x i64> %v72, ptr %v73, align 16 ; result
  %v74 = getelementptr i8, ptr %results, i64 144
  store <5 x i8> %v55, ptr %v74, align 8 ; result
  %v75 = getelementptr i8, ptr %results, i64 152
  store <5 x i8> %v59, ptr %v75, align 8 ; result
  ret void
}

declare void @llvm.memcpy.p3.p0.i64(ptr addrspace(3), ptr, i64, i1)
declare { <4 x i64>, <4 x i1> } @llvm.usub.with.overflow.v4i64(<4 x i64>, <4 x i64>)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
