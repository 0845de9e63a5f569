; Every kind of register, constants, a tied operand that stays live, a symbol, memory, and an indirect output.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: value 05000000
; arg: zeros 48
; expect 1: 0c00000005000000 feff0100 00004040 0200000000000000 0100000000000000 09000000 4d000000 02000000 01000000

@cells = addrspace(1) global [2 x i32] [i32 1, i32 77]

define ptx_kernel void @test(i32 %x, ptr %out) {
  %tied = call i32 asm "add.s32 $0, $0, ${2:n};", "=r,0,n"(i32 %x, i32 -7)
  store i32 %tied, ptr %out
  %out.4 = getelementptr i8, ptr %out, i64 4
  store i32 %x, ptr %out.4

  %two = call { i16, i1 } asm "neg.s16 $0, $2;\0A\09not.pred $1, $3;", "=h,=b,h,b"(i16 2, i1 false)
  %half = extractvalue { i16, i1 } %two, 0
  %flag = extractvalue { i16, i1 } %two, 1
  %flag.16 = zext i1 %flag to i16
  %out.8 = getelementptr i8, ptr %out, i64 8
  store i16 %half, ptr %out.8
  %out.10 = getelementptr i8, ptr %out, i64 10
  store i16 %flag.16, ptr %out.10

  %float = call float asm "cvt.rn.f32.f64 $0, $1;", "=f,d"(double 3.0)
  %out.12 = getelementptr i8, ptr %out, i64 12
  store float %float, ptr %out.12

  %swapped = call i128 asm "{ .reg .b64 a, b; mov.b128 {a, b}, $1; mov.b128 $0, {b, a}; }", "=q,q"(i128 u0x20000000000000001)
  %out.16 = getelementptr i8, ptr %out, i64 16
  store i128 %swapped, ptr %out.16

  %out.32 = getelementptr i8, ptr %out, i64 32
  call void asm sideeffect "st.u32 $0, $1;", "=*m,r"(ptr elementtype(i32) %out.32, i32 9)
  %out.36 = getelementptr i8, ptr %out, i64 36
  call void asm sideeffect "ld.global.u32 $0, [$1];", "=*r,i"(ptr elementtype(i32) %out.36,
      ptr addrspace(1) getelementptr (i32, ptr addrspace(1) @cells, i64 1))

  %pair = call <2 x i32> asm "{ .reg .b32 a, b; mov.b64 {a, b}, $1; mov.b64 $0, {b, a}; }", "=l,l"(<2 x i32> <i32 1, i32 2>)
  %out.40 = getelementptr i8, ptr %out, i64 40
  store <2 x i32> %pair, ptr %out.40
  ret void
}
