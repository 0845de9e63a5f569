; Random kernel 343, with the answer of lli.
; launch: test grid=1,1,1 block=4,1,1 cpu=sm_100
; flags: -mattr=+ptx88
; arg: buffer 0473557ffffeffffa251000001ff0000 d0424e03dd224e19000023f30180ffff a2ae9db7d8c0ff3f0000000000000080 854e9ec200000080ff7f0000d741643e 01ff4467800081ffffff0000ff0000ff 00fc11fc008100800000000000000000 8d6f9ddc896cf33fffffffffffffdf3f 08c9ac3d000000c090b4f85b663e7f7f 01ab217bf467c029fcffffff0000f8ff ffffffff0000fdb1b78b858ba4d6e20d 000000000000004095b4b1dbb1a13740 471969427fe9b5be010000841b3e1240 e6d64872f405aac5d218cb51ff000000 bb2aa94100000000f1ffffffaa674c66 ffffffffffffdf3feda8ff23b0dbd73f 000000bf683d79c0c52d55437f7f24c3
; arg: buffer 00000000000000000002000082b18387 0e010000768101a0fcffffff01000080 ffffffffffffdf3f9ac99875e940b7bf ffffffbe0ff104406acde04affbec6c2 f13700000101ff7f22e904ba01000080 00000000000000007f00000012957a9a 5eb97976c0f13240000000000000f83f 000000cf000000cf282ef8db38400000 ffffffff410000000500000000000000 01000600e09bfffffffd795f0300fb7b 2f01d41f6db51c4012fca4c91d52eb3f 01000000ffff7f7fff3708d0fcc25dbe 14efbf0a010011073e7003fcffffff7f 01000000a5b7068600005db900ffff7f b9e231646ada0e40ffffffffffffdf3f 00000000ffff7fff00bc007c5d410040
; arg: zeros 768
; expect 2: 0473557ffffeffffac33553ffffdfeff d042fe01dd22fe01000003000180ff01 d042feffdd22feff000003000180ffff 01ff0000000000000000000000000000 04730500fffeffffa251000001ff0000 d042feffdd22feff000003000180ffff ffff0f00a25100000000000000000000 00000000000000000000000000000000 0180ffff0100ffff0100ffffb01e928b b200000001000080ffff000000000000 c241feff67a1fcff040003000080ffff cca0ffffffffffff66d0fffffaffffff 01ff4467800081ff02fea729000002ff 00fc0100008100000000000000000000 00fc0100008100000000000000000000 ff0000ff000000000000000000000000 01ff040080000100ffff0000ff000000 00fc0100008100000000000000000000 ffff0500ffff00000000000000000000 00000000000000000000000000000000 cb850300cb850300cb850300cb850300 cb850300cb850300cb850300cb850300 00fc01000081000081ffffffee6a85ff 05c4ffffffffffff66d0fffffaffffff 01ab217bf467c0293a72383b362acf06 ffffff010000fd01b78b0500a4d60200 ffffffff0000fdffb78b0500a4d60200 0000f8ff000000000000000000000000 01ab0100f4670000fcffffff0000f8ff ffffffff0000fdffb78b0500a4d60200 ffff0f00fcff0f000000000000000000 00000000000000000000000000000000 cb850300cb850300cb850300cb850300 cb850300cb850300cb850300cb850300 fefff9ff2064fdffb88d8b00a1d60700 05c4ffffffffffff02e2fffffaffffff e6d64872f405aac565b4043323009f98 bb2af90100000000f1ffff01aa67fc01 bb2af9ff00000000f1ffffffaa67fcff ff000000000000000000000000000000 e6d6f8fff405faffd218fbffff000000 bb2af9ff00000000f1ffffffaa67fcff ffff0f00d2180b000000000000000000 00000000000000000000000000000000 cb850300cb850300cb850300cb850300 cb850300cb850300cb850300cb850300 ba2af9ff5b48f9fff1ffa200aa68fcff 05c4ffffffffffff02e2fffffaffffff
; expect 1: 00000000000000000002000082b18387 0e010000768101a0fcffffff01000080 ffffffffffffdf3f9ac99875e940b7bf ffffffbe0ff104406acde04affbec6c2 f13700000101ff7f22e904ba01000080 00000000000000007f00000012957a9a 5eb97976c0f13240000000000000f83f 000000cf000000cf282ef8db38400000 ffffffff410000000500000000000000 01000600e09bfffffffd795f0300fb7b 2f01d41f6db51c4012fca4c91d52eb3f 01000000ffff7f7fff3708d0fcc25dbe 14efbf0a010011073e7003fcffffff7f 01000000a5b7068600005db900ffff7f b9e231646ada0e40ffffffffffffdf3f 00000000ffff7fff00bc007c5d410040

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %input, ptr %scratch, ptr %output) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %inputs = getelementptr [64 x i8], ptr %input, i32 %thread
  %memory = getelementptr [64 x i8], ptr %scratch, i32 %thread
  %results = getelementptr [192 x i8], ptr %output, i32 %thread
  %v1 = load <4 x i16>, ptr %inputs, align 64
  %v2 = zext <4 x i16> %v1 to <4 x i32>
  %v3 = zext <4 x i16> %v1 to <4 x i32>
  %v4 = mul <4 x i32> %v2, %v3
  %v5 = lshr <4 x i32> %v4, splat (i32 16)
  %v6 = trunc <4 x i32> %v5 to <4 x i16>
  %v7 = getelementptr i8, ptr %inputs, i64 16
  %v8 = load <4 x i32>, ptr %v7, align 16
  %v9 = trunc <4 x i32> %v8 to <4 x i20>
  %v10 = and <4 x i20> %v9, splat (i20 2048)
  %v11 = icmp eq <4 x i20> %v10, splat (i20 0)
  %v12 = select <4 x i1> %v11, <4 x half> splat (half 0xH5B36), <4 x half> splat (half 0xH37FF)
  %v13 = sext <4 x i20> %v9 to <4 x i25>
  %v14 = and <4 x i25> %v13, %v13
  %v15 = or <4 x i25> splat (i25 0), %v14
  %v23 = getelementptr inbounds i8, ptr %inputs, i64 12
  %v24 = load i32, ptr %v23, align 4
  %v25 = load <8 x i32>, ptr %inputs, align 4
  %v26 = trunc <8 x i32> %v25 to <8 x i20>
  %v27 = call i20 @llvm.vector.reduce.or.v8i20(<8 x i20> %v26)
  %v31 = getelementptr i8, ptr %inputs, i64 8
  %v32 = load i24, ptr %v31, align 8
  %v33 = trunc i24 %v32 to i20
  %v35 = and i20 %v33, 64
  %v36 = icmp ne i20 %v35, 0
  %v37 = select i1 %v36, <8 x i32> splat (i32 230859), <8 x i32> <i32 -32767, i32 -65535, i32 -65535, i32 -1953358160, i32 178, i32 -2147483647, i32 65535, i32 0>
  %v39 = getelementptr i8, ptr %memory, i64 16
  %v40 = load <4 x i32>, ptr %v39, align 16
  %v41 = trunc <4 x i32> %v40 to <4 x i25>
  %v42 = sub <4 x i25> %v13, %v41
  %v43 = fadd <4 x half> %v12, %v12
  %v44 = fcmp uno <4 x half> %v43, %v43
  %v45 = bitcast <4 x half> %v43 to <4 x i16>
  %v46 = select <4 x i1> %v44, <4 x i16> splat (i16 -1), <4 x i16> %v45
  %v47 = zext <4 x i16> %v46 to <4 x i25>
  %v48 = xor <4 x i25> %v47, splat (i25 -6)
  %v49 = ashr <4 x i25> %v48, <i25 0, i25 24, i25 1, i25 12>
  %v50 = getelementptr i8, ptr %results, i64 0
  store <4 x i16> %v1, ptr %v50, align 8 ; result
  %v51 = getelementptr i8, ptr %results, i64 8
  store <4 x i16> %v6, ptr %v51, align 8 ; result
  %v52 = zext <4 x i25> %v13 to <4 x i32>
  %v53 = getelementptr i8, ptr %results, i64 16
  store <4 x i32> %v52, ptr %v53, align 16 ; result
  %v54 = sext <4 x i25> %v15 to <4 x i32>
  %v55 = getelementptr i8, ptr %results, i64 32
  store <4 x i32> %v54, ptr %v55, align 16 ; result
  %v56 = getelementptr i8, ptr %results, i64 48
  store i32 %v24, ptr %v56, align 4 ; result
  %v57 = sext <8 x i20> %v26 to <8 x i32>
  %v58 = getelementptr i8, ptr %results, i64 64
  store <8 x i32> %v57, ptr %v58, align 16 ; result
  %v59 = zext i20 %v27 to i24
  %v60 = getelementptr i8, ptr %results, i64 96
  store i24 %v59, ptr %v60, align 4 ; result
  %v61 = zext i20 %v33 to i24
  %v62 = getelementptr i8, ptr %results, i64 100
  store i24 %v61, ptr %v62, align 4 ; result
  %v63 = getelementptr i8, ptr %results, i64 128
  store <8 x i32> %v37, ptr %v63, align 32 ; result
  %v64 = sext <4 x i25> %v42 to <4 x i32>
  %v65 = getelementptr i8, ptr %results, i64 160
  store <4 x i32> %v64, ptr %v65, align 16 ; result
  %v66 = sext <4 x i25> %v49 to <4 x i32>
  %v67 = getelementptr i8, ptr %results, i64 176
  store <4 x i32> %v66, ptr %v67, align 16 ; result
  ret void
}

declare i20 @llvm.vector.reduce.or.v8i20(<8 x i20>)
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
