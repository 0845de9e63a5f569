; The low half of the carry-less product.
define internal iN @NAME(iN %a, iN %b) nounwind willreturn memory(none) {
entry:
  br label %step

step:
  %sum = phi iN [ 0, %entry ], [ %sum.next, %step ]
  %term = phi iN [ %a, %entry ], [ %term.next, %step ]
  %rest = phi iN [ %b, %entry ], [ %rest.next, %step ]
  %counts = trunc iN %rest to i1
  %with = xor iN %sum, %term
  %sum.next = select i1 %counts, iN %with, iN %sum
  %term.next = shl iN %term, 1
  %rest.next = lshr iN %rest, 1
  %again = icmp ne iN %rest.next, 0
  br i1 %again, label %step, label %done

done:
  ret iN %sum.next
}
