; Repeats of one statement with other registers, with other constants, with a label of their own, and in 128 bits.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; arg: value 05000000
; arg: zeros 24
; expect 1: 16000000 07000000 1600000000000000 0700000000000000

define ptx_kernel void @test(i32 %x, ptr %out) {
  %a = call i32 asm "add.s32 $0, $1, $2;", "=r,r,n"(i32 %x, i32 1)
  %b = call i32 asm "add.s32 $0, $1, $2;", "=r,r,n"(i32 %a, i32 1)
  %c = call i32 asm "add.s32 $0, $1, $2;", "=r,r,n"(i32 %b, i32 15)

  %d = call i32 asm sideeffect "mov.b32 $0, $1;\0A\09bra.uni over${:uid};\0A\09mov.b32 $0, 0;\0Aover${:uid}:", "=r,r"(i32 %c)
  %e = call i32 asm sideeffect "mov.b32 $0, $1;\0A\09bra.uni over${:uid};\0A\09mov.b32 $0, 0;\0Aover${:uid}:", "=r,r"(i32 %b)
  store i32 %d, ptr %out
  %out.4 = getelementptr i8, ptr %out, i64 4
  store i32 %e, ptr %out.4

  %d.128 = zext i32 %d to i128
  %e.128 = zext i32 %e to i128
  %f = call i128 asm "mov.b128 $0, $1;", "=q,q"(i128 %d.128)
  %g = call i128 asm "mov.b128 $0, $1;", "=q,q"(i128 %e.128)
  %f.64 = trunc i128 %f to i64
  %g.64 = trunc i128 %g to i64
  %out.8 = getelementptr i8, ptr %out, i64 8
  store i64 %f.64, ptr %out.8
  %out.16 = getelementptr i8, ptr %out, i64 16
  store i64 %g.64, ptr %out.16
  ret void
}
