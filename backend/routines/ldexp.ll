; The value times a power of two, rounded once. The fraction takes the whole exponent in two halves, and the first
; product is always a normal number.
define internal fN @NAME(fN %value, i32 %power) nounwind willreturn memory(none) {
  %parts = call { fN, i32 } @llvm.frexp(fN %value)
  %fraction = extractvalue { fN, i32 } %parts, 0
  %own = extractvalue { fN, i32 } %parts, 1
  %sum = call i32 @llvm.sadd.sat(i32 %own, i32 %power)
  %limit = add i32 BIAS, 64
  %negative_limit = sub i32 0, %limit
  %not_above = call i32 @llvm.smin(i32 %sum, i32 %limit)
  %exponent = call i32 @llvm.smax(i32 %not_above, i32 %negative_limit)
  %biased_twice = add i32 %exponent, add (i32 BIAS, i32 BIAS)
  %both = trunc i32 %biased_twice to i16
  %wide = zext i16 %both to iN
  %first = lshr iN %wide, 1
  %second = sub iN %wide, %first
  %first.bits = shl iN %first, FRACTION
  %second.bits = shl iN %second, FRACTION
  %first.power = bitcast iN %first.bits to fN
  %second.power = bitcast iN %second.bits to fN
  %exact = fmul fN %fraction, %first.power
  %result = fmul fN %exact, %second.power
  ret fN %result
}
