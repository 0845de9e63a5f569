; ldexp rounds once, into the subnormals too; frexp normalises them; frem is exact among them.
; launch: test grid=1,1,1 block=10,1,1 cpu=sm_90
; arg: buffer 000000000000f83f0000c03f03000000 010000000000000001000000c8000000 000000000000fc3f0000e03fcefbffff 000000000000fcbf0000e0bf6bffffff a0c8eb85f3cce17fe6b1617f00000080 81b252a239370000519f0700ffffff7f 00000000000000800000000009000000 9c7500883ce4377ecaf24971ecfaffff 010000000000f03f0100803f6affffff c413000000000000ca02000020080000
; arg: zeros 480
; expect 1: 00000000000028400000404100000000000000000000e83f01000000000000000000403f010000007365000000000000 00000000000050090000005901000000000000000000e03fcffbffff000000000000003f6cffffff0100000000000000 02000000000000000000000000800000000000000000ec3f01000000000000000000603f01000000e7a6000000000000 000000000000acb60200008000800080000000000000ecbf0100000000000000000060bf01000000e7a6000000000080 00000000000000000000000000000100a0c8eb85f3cce13f0004000000000000e6b1613f800000004d39000000000000 000000000000f07f0000807f511f000080405929d19ceb3ffcfbffff0000000020ea733f7effffff2aba000000000000 000000000000008000000000000000000000000000000080000000000000000000000000000000000000000000000080 9c7500883ce4f72c00000000000000009c7500883ce4e73fe503000000000000caf2493f640000004f0a010000000000 01000000000090360100000000000000010000000000e03f01000000000000000100003f01000000a247000000000000 0000000000c4937f0000807fca0200000000000000c4e33fdbfbffff000000000080323f75ffffffc413000000000000

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(ptr %rows, ptr %results) {
entry:
  %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %in = getelementptr [16 x i8], ptr %rows, i32 %row
  %out = getelementptr [48 x i8], ptr %results, i32 %row
  %d.at = getelementptr i8, ptr %in, i64 0
  %d = load double, ptr %d.at
  %f.at = getelementptr i8, ptr %in, i64 8
  %f = load float, ptr %f.at
  %n.at = getelementptr i8, ptr %in, i64 12
  %n = load i32, ptr %n.at
  %scaled.d = call double @llvm.ldexp.f64.i32(double %d, i32 %n)
  %to0 = getelementptr i8, ptr %out, i64 0
  store double %scaled.d, ptr %to0
  %scaled.f = call float @llvm.ldexp.f32.i32(float %f, i32 %n)
  %to8 = getelementptr i8, ptr %out, i64 8
  store float %scaled.f, ptr %to8
  %rest.f = frem float %f, 0x37A8000000000000
  %to12 = getelementptr i8, ptr %out, i64 12
  store float %rest.f, ptr %to12
  %parts.d = call { double, i32 } @llvm.frexp.f64.i32(double %d)
  %to16 = getelementptr i8, ptr %out, i64 16
  store { double, i32 } %parts.d, ptr %to16
  %parts.f = call { float, i32 } @llvm.frexp.f32.i32(float %f)
  %to32 = getelementptr i8, ptr %out, i64 32
  store { float, i32 } %parts.f, ptr %to32
  %rest.d = frem double %d, 0x0000000000012345
  %to40 = getelementptr i8, ptr %out, i64 40
  store double %rest.d, ptr %to40
  ret void
}
