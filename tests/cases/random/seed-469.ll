; Random kernel 469, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: buffer 000000000000008001000080ffffff00 00ff0000b36354b3ff00ffff19ec550e ffffffffffffdf3fffffffffffffdf3f ffffff3ea0f91543192e6eda513fd63e ff3f00000000000081cf068100ff7f04 ffffff7f00000000010000005cd940c3 000000000000f83f0100000000000000 010000000000803effb7d04a65c2fd42 7f0000000000000001000000ffffffff 7f002dd70080fff7f500727fff7ffa06 a0da0533c89e2940000000000000f8bf 36b6c6c27023ecc1b2b24834903e0000 80ff8a008101ff0e7afe44a680ffffff 0100000000000010388b29447fd00c00 ffffffffffffff7f47b5535b1c4506c0 18ff433f02020f400040695bff3ea540
; arg: buffer 0000000000000080ff0215ac080100e3 fffe11000e0000ff0100002000000000 20e9682e3940ed3f0000000000000000 9ec480be6e0cb7c2ff37b13d7fff003f 1191082211000000dcf1011b68d24c8a c11da959ffffffff00fffffffcffffff 0100000000000000000000000000f07f e462b042000080bf444a003eff3e4c41 10000000010000808f00851ef8ffffff 323dfb7cf26350d13065daf5ff7fffff 20a70f04236231c06df1cac5ee55c3bf 65d9b14040772e3efddbffb714c38000 ffffffffffffff7f00000000ffffffff 40000a800eadff090000080000000000 ffffffffffffdfbf0100000000000000 bc9c263f0000803f00be28c80047debf
; arg: zeros 256
; arg: value 1d000000fbbd21ca549bc7c391eef464 0100000000000000ff0000000000ff00
; arg: value fbffffff6591
; expect 2: 00000000000000000000000000000000 000000f01f000000ffffffff1f000000 00000000000000000000000000000000 00000000000000000000000000000000 00000000000000000000000000000000 000000f01f000000ffffffff1f000000 00000000000000000000000000000000 00000000000000000000000000000000 00000000000000000000000000000000 000000f01f000000ffffffff1f000000 00000000000100000000000000000000 00000000000000000000000000000000 0000000000000000fffeffffff000000 000000f01f000000ffffffff1f000000 ff0e0000004400000000000000000000 00000000000000000000000000000000
; expect 1: 0000000000000080ff0215ac080100e3 fffe11000e0000ff0100002000000000 20e9682e3940ed3f0000000000000000 9ec480be6e0cb7c2ff37b13d7fff003f 1191082211000000dcf1011b68d24c8a c11da959ffffffff00fffffffcffffff 0100000000000000000000000000f07f e462b042000080bf444a003eff3e4c41 10000000010000808f00851ef8ffffff 323dfb7cf26350d13065daf5ff7fffff 20a70f04236231c06df1cac5ee55c3bf 65d9b14040772e3efddbffb714c38000 ffffffffffffff7f00000000ffffffff 40000a800eadff090000080000000000 ffffffffffffdfbf0100000000000000 bc9c263f0000803f00be28c80047debf

target triple = "nvptx64-nvidia-cuda"

@table = addrspace(4) global [4 x i64] [i64 562949953404928, i64 -268435456, i64 2, i64 -4294967297], align 8

define ptx_kernel void @test(ptr noalias readonly %input, ptr %scratch, ptr %output, ptr byval({ [2 x i64], { i32, [2 x i16] }, i64 }) align 8 %a0, ptr byval([3 x i16]) align 2 %a1) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %results = getelementptr [64 x i8], ptr %output, i32 %thread
  %v1 = getelementptr inbounds nuw i8, ptr %inputs, i64 6
  %v2 = load i16, ptr %v1, align 2
  %v3 = trunc i16 %v2 to i12
  %v4 = sext i12 %v3 to i37
  %v5 = getelementptr inbounds nuw i8, ptr %inputs, i64 16
  %v6 = load i40, ptr %v5, align 16
  %v7 = trunc i40 %v6 to i38
  %v8 = trunc i38 %v7 to i8
  %v9 = icmp ne i8 %v8, 38
  %v10 = select i1 %v9, i38 -16711681, i38 %v7
  %v12 = mul i38 %v10, %v10
  %v13 = trunc i38 %v12 to i8
  %v14 = getelementptr i8, ptr %inputs, i64 27
  %v15 = load i8, ptr %v14, align 1
  %v20 = xor i38 %v12, -137438953471
  %v21 = trunc i38 %v20 to i32
  %v22 = and i32 %v21, 3
  %v26 = and i38 %v10, 4096
  %v27 = icmp ne i38 %v26, 0
  br i1 %v27, label %left23, label %right24
left23:
  %v28 = phi i32 [ %v22, %entry ], [ %v42, %right24 ]
  %v29 = phi i12 [ %v3, %entry ], [ %v33, %right24 ]
  %v30 = sub i32 %v28, 1
  %v31 = icmp sge i32 %v30, 0
  br i1 %v31, label %right24, label %exit25
right24:
  %v32 = phi i32 [ %v22, %entry ], [ %v30, %left23 ]
  %v33 = phi i12 [ %v3, %entry ], [ %v29, %left23 ]
  %v34 = getelementptr inbounds nuw i8, ptr %inputs, i64 8
  %v35 = load i40, ptr %v34, align 8
  %v36 = trunc i40 %v35 to i38
  %v37 = sub i38 %v36, -4294967296
  %v38 = trunc i12 %v33 to i8
  %v39 = zext i38 %v37 to i40
  %v40 = getelementptr i8, ptr %results, i64 0
  store i40 %v39, ptr %v40, align 8 ; result
  %v41 = getelementptr i8, ptr %results, i64 5
  store i8 %v38, ptr %v41, align 1 ; result
  %v42 = sub i32 %v32, 1
  %v43 = icmp sge i32 %v42, 0
  br i1 %v43, label %left23, label %exit25
exit25:
  %v44 = phi i12 [ %v29, %left23 ], [ %v33, %right24 ]
  %v45 = icmp ule i38 %v12, %v20
  %v46 = select i1 %v45, i37 %v4, i37 32769
  %v47 = getelementptr inbounds i8, ptr addrspace(4) @table, i64 8
  %v48 = load i40, ptr addrspace(4) %v47, align 8
  %v49 = trunc i40 %v48 to i37
  %v54 = icmp eq i38 %v20, %v20
  %v56 = and i12 %v44, 8
  %v57 = icmp ne i12 %v56, 0
  %v58 = or i1 %v54, %v57
  %v59 = select i1 %v58, i38 137438953471, i38 21932704
  %v60 = mul i8 %v8, %v15
  %v61 = zext i12 %v44 to i37
  %v62 = mul i8 %v60, %v13
  %v63 = sext i37 %v46 to i40
  %v64 = getelementptr i8, ptr %results, i64 8
  store i40 %v63, ptr %v64, align 8 ; result
  %v65 = zext i37 %v49 to i40
  %v66 = getelementptr i8, ptr %results, i64 16
  store i40 %v65, ptr %v66, align 8 ; result
  %v67 = zext i38 %v59 to i40
  %v68 = getelementptr i8, ptr %results, i64 24
  store i40 %v67, ptr %v68, align 8 ; result
  %v69 = sext i37 %v61 to i40
  %v70 = getelementptr i8, ptr %results, i64 32
  store i40 %v69, ptr %v70, align 8 ; result
  %v71 = getelementptr i8, ptr %results, i64 37
  store i8 %v62, ptr %v71, align 1 ; result
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
