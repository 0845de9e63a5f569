; What a kernel needs in order to run on the host.

@thread = global i32 0

declare i64 @write(i32, ptr, i64)

; Rounds to nearest even. A value that is already a bfloat keeps its bits, since the host also converts to move one.
define bfloat @__truncsfbf2(float %x) {
  %bits = bitcast float %x to i32
  %high = lshr i32 %bits, 16
  %odd = and i32 %high, 1
  %bias = add i32 %odd, 32767
  %sum = add i32 %bits, %bias
  %rounded = lshr i32 %sum, 16
  %low = and i32 %bits, 65535
  %inexact = icmp ne i32 %low, 0
  %nan = fcmp uno float %x, %x
  %loses.payload = and i1 %nan, %inexact
  %wide = select i1 %loses.payload, i32 32704, i32 %rounded
  %narrow = trunc i32 %wide to i16
  %result = bitcast i16 %narrow to bfloat
  ret bfloat %result
}

; Rounds to an odd float first, which makes the second rounding exact.
define bfloat @__truncdfbf2(double %x) {
  %near = fptrunc double %x to float
  %back = fpext float %near to double
  %inexact = fcmp one double %back, %x
  %back.bits = bitcast double %back to i64
  %x.bits = bitcast double %x to i64
  %larger = icmp ugt i64 %back.bits, %x.bits
  %step = zext i1 %larger to i32
  %bits = bitcast float %near to i32
  %toward.zero = sub i32 %bits, %step
  %sticky = or i32 %toward.zero, 1
  %odd.bits = select i1 %inexact, i32 %sticky, i32 %bits
  %odd = bitcast i32 %odd.bits to float
  %result = call bfloat @__truncsfbf2(float %odd)
  ret bfloat %result
}

