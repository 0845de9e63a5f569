; The value to an integer power, by repeated squaring.
define internal fN @NAME(fN %value, i32 %power) nounwind willreturn memory(none) {
entry:
  %magnitude = call i32 @llvm.abs(i32 %power, i1 false)
  br label %step

step:
  %product = phi fN [ 1.0, %entry ], [ %product.next, %step ]
  %square = phi fN [ %value, %entry ], [ %square.next, %step ]
  %rest = phi i32 [ %magnitude, %entry ], [ %rest.next, %step ]
  %counts = trunc i32 %rest to i1
  %with = fmul fN %product, %square
  %product.next = select i1 %counts, fN %with, fN %product
  %square.next = fmul fN %square, %square
  %rest.next = lshr i32 %rest, 1
  %again = icmp ne i32 %rest.next, 0
  br i1 %again, label %step, label %done

done:
  %is_negative = icmp slt i32 %power, 0
  br i1 %is_negative, label %invert, label %keep

invert:
  %reciprocal = fdiv fN 1.0, %product.next
  ret fN %reciprocal

keep:
  ret fN %product.next
}
