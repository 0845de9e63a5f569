; The nearest float to an unsigned integer. Its top 64 bits round as the whole does, if their last bit is set when any
; that is dropped is.
define internal fN @NAME(iN %value) nounwind willreturn memory(none) {
  %wide_zeros = call iN @llvm.ctlz(iN %value, i1 false)
  %zeros = trunc iN %wide_zeros to i32
  %length = sub i32 WIDTH, %zeros
  %dropped = call i32 @llvm.usub.sat(i32 %length, i32 64)
  %amount = zext i32 %dropped to iN
  %shifted = lshr iN %value, %amount
  %restored = shl iN %shifted, %amount
  %is_inexact = icmp ne iN %restored, %value
  %sticky = zext i1 %is_inexact to i64
  %top = trunc iN %shifted to i64
  %marked = or i64 %top, %sticky
  %rounded = uitofp i64 %marked to fN
  %result = call fN @llvm.ldexp(fN %rounded, i32 %dropped)
  ret fN %result
}
