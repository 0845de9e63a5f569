; A double as an unsigned integer: towards zero, to the nearest limit if out of range, and 0 for a NaN.
define internal iN @NAME(double %value) nounwind willreturn memory(none) {
entry:
  %is_large = fcmp oge double %value, 0x43F0000000000000
  br i1 %is_large, label %large, label %small

small:
  %narrow = call i64 @llvm.fptoui.sat(double %value)
  %extended = zext i64 %narrow to iN
  ret iN %extended

large:
  %bits = bitcast double %value to i64
  %biased = lshr i64 %bits, 52
  %exponent = sub i64 %biased, 1023
  %limit = call i64 @llvm.umin(i64 WIDTH, i64 1024)
  %fits = icmp ult i64 %exponent, %limit
  %fraction = and i64 %bits, u0xFFFFFFFFFFFFF
  %significand = or i64 %fraction, u0x10000000000000
  %wide = zext i64 %significand to iN
  %distance = sub i64 %exponent, 52
  %amount = zext i64 %distance to iN
  %shifted = shl iN %wide, %amount
  %result = select i1 %fits, iN %shifted, iN -1
  ret iN %result
}
