; The fraction that `frexp` gives: from 0.5 up to 1 in magnitude, or the zero, infinity or NaN itself.
define internal fN @NAME(fN %value) nounwind willreturn memory(none) {
  %bits = bitcast fN %value to iN
  %no_sign = lshr iN -1, 1
  %magnitude = and iN %bits, %no_sign
  %infinity = bitcast fN 0x7FF0000000000000 to iN
  %is_finite = icmp ult iN %magnitude, %infinity
  %is_not_zero = icmp ne iN %magnitude, 0
  %is_ordinary = and i1 %is_finite, %is_not_zero

  ; A subnormal's leading 1 moves up to where a normal number's is implied.
  %zeros = call iN @llvm.ctlz(iN %magnitude, i1 false)
  %above = sub iN WIDTH, FRACTION
  %spare = sub iN %above, 1
  %shift = call iN @llvm.usub.sat(iN %zeros, iN %spare)
  %normal = shl iN %magnitude, %shift
  %mask = lshr iN -1, %above
  %fraction = and iN %normal, %mask
  %half = bitcast fN 0.5 to iN
  %sign = xor iN %bits, %magnitude
  %positive = or iN %fraction, %half
  %signed = or iN %positive, %sign
  %chosen = select i1 %is_ordinary, iN %signed, iN %bits
  %result = bitcast iN %chosen to fN
  ret fN %result
}
