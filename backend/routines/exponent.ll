; The exponent that `frexp` gives: 0 for a zero, an infinity or a NaN.
define internal i32 @NAME(fN %value) nounwind willreturn memory(none) {
  %bits = bitcast fN %value to iN
  %no_sign = lshr iN -1, 1
  %magnitude = and iN %bits, %no_sign
  %infinity = bitcast fN 0x7FF0000000000000 to iN
  %is_finite = icmp ult iN %magnitude, %infinity
  %is_not_zero = icmp ne iN %magnitude, 0
  %is_ordinary = and i1 %is_finite, %is_not_zero

  ; A subnormal's exponent field is 0, and each zero at the top of its fraction lowers the exponent further.
  %zeros = call iN @llvm.ctlz(iN %magnitude, i1 false)
  %above = sub iN WIDTH, FRACTION
  %lower = call iN @llvm.usub.sat(iN %zeros, iN %above)
  %field = lshr iN %magnitude, FRACTION
  %biased = sub iN %field, %lower
  %short = trunc iN %biased to i16
  %narrow = sext i16 %short to i32
  %unbiased = sub i32 %narrow, BIAS
  %exponent = add i32 %unbiased, 1
  %result = select i1 %is_ordinary, i32 %exponent, i32 0
  ret i32 %result
}
