; ptxas 13.0 can lose the constant of a packed 16-bit sum, and compares a selected -1 with 0 as signed even where the
; comparison is unsigned. Neither form may be in the PTX.
; launch: test grid=1,1,1 block=1,1,1 cpu=sm_90
; flags: -mattr=+ptx83
; arg: value ffff0200
; arg: value 01
; arg: value 00
; arg: zeros 6
; expect 3: 0200 1200 00 01
; ptx lacks: add\.s16x2
; ptx lacks: selp\.b32 [^,]+, -1

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @test(<2 x i16> %pair, i1 %set, i1 %clear, ptr %out) {
  %sum = add <2 x i16> %pair, <i16 3, i16 16>
  store <2 x i16> %sum, ptr %out
  %below = icmp ult i1 %set, %clear
  %at.4 = getelementptr i8, ptr %out, i64 4
  store i1 %below, ptr %at.4
  %less = icmp slt i1 %set, %clear
  %at.5 = getelementptr i8, ptr %out, i64 5
  store i1 %less, ptr %at.5
  ret void
}
