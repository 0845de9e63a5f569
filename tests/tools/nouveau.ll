; flags: -march=nouveau -mcpu=gm107
; Something for each rewrite of the nouveau target. tests/nouveau checks what they give.

@table = external constant [8 x i32]

define i32 @inputs(i32 %x) {
  %first = load i32, ptr @table
  %second = load i32, ptr getelementptr (i32, ptr @table, i32 1)
  %fixed = call i32 @llvm.nouveau.pfetch(i32 1, i32 2)
  %moving = call i32 @llvm.nouveau.pfetch(i32 1, i32 %x)
  %a = xor i32 %first, %second
  %b = xor i32 %fixed, %moving
  %r = add i32 %a, %b
  ret i32 %r
}

define i32 @bits(i32 %x, i32 %y) {
  %reversed = call i32 @llvm.bitreverse.i32(i32 %x)
  %swapped = call i32 @llvm.bswap.i32(i32 %reversed)
  %shifted = lshr i32 %swapped, 4
  %field = and i32 %shifted, 255
  %five = mul i32 %field, 5
  %seven = mul i32 %five, 7
  %zeros = call i32 @llvm.ctlz.i32(i32 %seven, i1 false)
  %sum = add i32 %zeros, %x
  %raised = shl i32 %sum, 8
  %inner = and i32 %raised, 65280
  %outer = and i32 %y, -65281
  %r = or i32 %inner, %outer
  ret i32 %r
}

define i32 @truth(i32 %x, i32 %y) {
  %less = icmp slt i32 %x, %y
  %one = zext i1 %less to i32
  %ones = sext i1 %less to i32
  %r = xor i32 %one, %ones
  ret i32 %r
}

define float @floats(float %u, float %v) {
  %less = fsub float %u, 1.5
  %r = call float @llvm.copysign.f32(float %less, float %v)
  ret float %r
}
