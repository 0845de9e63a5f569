; Lanes that are no whole bytes or no power of two, at addresses with no alignment. Nothing beside them changes.
; launch: test grid=1,1,1 block=2,1,1 cpu=sm_90
; arg: buffer 01366ba0d50a3f74a9de13487db2e71c5186bbf0255a8fc4f92e6398cd02376ca1d60b4075aadf14497eb3e81d5287bc 82b7ec21568bc0f52a5f94c9fe33689dd2073c71a6db10457aafe4194e83b8ed22578cc1f62b6095caff34699ed3083d
; arg: zeros 128
; expect 1: 00006cd640aa157ee852bd0000000000b56865f3a7a231e5e100000000000000006c8093a6b8cbdef114283b4e61748699bcd0e2f5081c2f4175000000000000 00006ed943ac1681ea55be0000000000b76b64f5a8a533e8e20000000000000000ed0114273a4d5f7295a9bccee1f4071b3d5164778a9cafc2f6000000000000

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %rows, ptr %results) {
entry:
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %in = getelementptr [48 x i8], ptr %rows, i32 %row
  %out = getelementptr [64 x i8], ptr %results, i32 %row
  %at1 = getelementptr i8, ptr %in, i64 1
  %triples = load <3 x i24>, ptr %at1, align 1
  %doubled = add <3 x i24> %triples, %triples
  %to1 = getelementptr i8, ptr %out, i64 2
  store <3 x i24> %doubled, ptr %to1, align 2
  %sixes = bitcast <3 x i24> %doubled to <12 x i6>
  %raised = add <12 x i6> %sixes, splat (i6 9)
  %to16 = getelementptr i8, ptr %out, i64 16
  store <12 x i6> %raised, ptr %to16
  %at2 = getelementptr i8, ptr %in, i64 12
  %wide = load i200, ptr %at2, align 4
  %sum = add i200 %wide, u0x123456789ABCDEF0123456789ABCDEF0123456789ABCDEF
  %to2 = getelementptr i8, ptr %out, i64 33
  store i200 %sum, ptr %to2, align 1
  ret void
}
