; Random kernel 130, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_80
; flags: -mattr=+ptx83
; arg: buffer 0c008a4f00fc02000001000000000100 0000fc42ff0fff7fff01053b0f000308 a0e44d905501d63f62ac8d2c31c9d43f 3c506b41adc9c1c0fcd0f840b0c0ff42 c2715a7b321367feff7f01800000ff7f 00ffffff010020000000000000000000 d8de5f6bf10cd43fffffffffffffffff 9a3ef23e6770b54076330034ff3e0040 0000ff7fff00b118ffffffffffffff7f 0100000000ff000000000001ff7ffbff d651e377b1411d401fd851ba302dc63f f1d457c039f8643f99c0ff7b6cbe79c0 830180ffff088134ffffff7f04000000 dea90080f79100800080ffffffffffff a0dd80af65e66740000000000000e0c1 0000003f0000803fff3700be00bf003f
; arg: buffer ffffffff0100f8ff36676a7b1a973aca ffffffff00ffffffedd6d284b4be3262 227c69085db5d03f0000000000000840 00000047ffffff3e8f5000786943ad3e 00ffffffffff00ff1616307420000000 0100000000000000ff01000001000000 5cc9a332c1a3d03f849f952156c52840 8448213f0000004f000400b80dc044bf 01000800ffffff7f01100000feffffff ddc7278e010001000100008000000000 00000000000000005d51ed69a6ffda3f 134f933f97a19742ff37a8c94040ff3e 01020180f0236285ffff0700000000fe 0000000001adbe8a0c00000000010000 e265f1527635f53f0000000000e06f40 676481c0f5e9c942ff7b0080c0bfff3e
; arg: zeros 256
; arg: value 91010000000000000100000000000000
; expect 2: 0000fc00ff0fff01ff01050100000000 00000000000000000000000000000000 00000000000000000000000000000000 ffff0f00ffff0f00ffff0f0000000000 00ffff01010020000000000000000000 00000000000000000000000000000000 fdffffff000000000000000000000000 ffff0f00ffff0f00ffff0f0000000000 0100000000ff00000000000100000000 00000000000000000000000000000000 01fcffff01fcffff01fcffff00000000 ffff0f00ffff0f00ffff0f0000000000 dea90000f79100000080ff0100000000 00000000000000000000000000000000 fdffffff030000000100000000000000 ffff0f00ffff0f00ffff0f0000000000
; expect 1: ffffffff0100f8ff36676a7b1a973aca ffffffff00ffffffedd6d284b4be3262 227c69085db5d03f0000000000000840 00000047ffffff3e8f5000786943ad3e 00ffffffffff00ff1616307420000000 0100000000000000ff01000001000000 5cc9a332c1a3d03f849f952156c52840 8448213f0000004f000400b80dc044bf 01000800ffffff7f01100000feffffff ddc7278e010001000100008000000000 00000000000000005d51ed69a6ffda3f 134f933f97a19742ff37a8c94040ff3e 01020180f0236285ffff0700000000fe 0000000001adbe8a0c00000000010000 e265f1527635f53f0000000000e06f40 676481c0f5e9c942ff7b0080c0bfff3e

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr noalias readonly %input, ptr %scratch, ptr %output, ptr byval({ i64, [2 x i32] }) align 8 %a0) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %results = getelementptr [64 x i8], ptr %output, i32 %thread
  %v1 = getelementptr inbounds nuw i8, ptr %inputs, i64 28
  %v2 = load i32, ptr %v1, align 4
  %v3 = trunc i32 %v2 to i25
  %v4 = icmp sle i25 %v3, 16777215
  %v5 = getelementptr inbounds i8, ptr %inputs, i64 16
  %v6 = load <3 x i32>, ptr %v5, align 16
  %v7 = trunc <3 x i32> %v6 to <3 x i25>
  %v8 = select i1 %v4, <3 x i25> %v7, <3 x i25> %v7
  %v9 = getelementptr i8, ptr %inputs, i64 16
  %v10 = load <3 x i32>, ptr %v9, align 16
  %v11 = trunc <3 x i32> %v10 to <3 x i25>
  %v12 = sub <3 x i25> %v11, %v7
  %v13 = load i32, ptr %inputs, align 64
  %v14 = trunc i32 %v13 to i25
  %v18 = and i25 %v14, 65536
  %v19 = icmp eq i25 %v18, 0
  %v20 = extractelement <3 x i25> %v12, i32 2
  %v21 = icmp sle i25 %v20, -1
  %v22 = xor i1 %v19, %v21
  %v23 = load <3 x i32>, ptr %inputs, align 64
  %v24 = trunc <3 x i32> %v23 to <3 x i25>
  %v25 = select i1 %v22, <3 x i25> %v24, <3 x i25> splat (i25 -32767)
  %v26 = getelementptr inbounds nuw i8, ptr %inputs, i64 8
  %v27 = load <3 x i16>, ptr %v26, align 2
  %v28 = trunc <3 x i16> %v27 to <3 x i12>
  %v29 = zext <3 x i12> %v28 to <3 x i25>
  %v30 = ashr <3 x i25> %v25, splat (i25 13)
  %v31 = add <3 x i25> %v30, splat (i25 1)
  %v32 = icmp ule <3 x i25> %v31, splat (i25 1)
  %v33 = select <3 x i1> %v32, <3 x i25> splat (i25 3), <3 x i25> %v30
  %v34 = sdiv <3 x i25> %v29, %v33
  %v35 = srem <3 x i25> %v29, %v33
  %v36 = and <3 x i25> %v35, splat (i25 -2097152)
  %v37 = add <3 x i25> %v36, splat (i25 1048575)
  %v38 = zext <3 x i25> %v8 to <3 x i32>
  %v39 = getelementptr i8, ptr %results, i64 0
  store <3 x i32> %v38, ptr %v39, align 16 ; result
  %v40 = zext <3 x i25> %v12 to <3 x i32>
  %v41 = getelementptr i8, ptr %results, i64 16
  store <3 x i32> %v40, ptr %v41, align 8 ; result
  %v42 = sext <3 x i25> %v34 to <3 x i32>
  %v43 = getelementptr i8, ptr %results, i64 32
  store <3 x i32> %v42, ptr %v43, align 16 ; result
  %v44 = sext <3 x i25> %v37 to <3 x i32>
  %v45 = getelementptr i8, ptr %results, i64 48
  store <3 x i32> %v44, ptr %v45, align 16 ; result
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
