; The unsigned quotient, or the remainder: by long division, one step for each bit that the quotient can have.
define internal iN @NAME(iN %dividend, iN %divisor, i32 %wants_remainder) nounwind willreturn memory(none) {
entry:
  %either = or iN %dividend, %divisor
  %high = lshr iN %either, 64
  %fits = icmp eq iN %high, 0
  br i1 %fits, label %narrow, label %wide

narrow:
  %a = trunc iN %dividend to i64
  %b = trunc iN %divisor to i64
  %q = udiv i64 %a, %b
  %product = mul i64 %q, %b
  %r = sub i64 %a, %product
  %narrow_quotient = zext i64 %q to iN
  %narrow_remainder = zext i64 %r to iN
  br label %done

wide:
  %is_small = icmp ult iN %dividend, %divisor
  br i1 %is_small, label %done, label %align

align:
  %divisor_zeros = call iN @llvm.ctlz(iN %divisor, i1 false)
  %dividend_zeros = call iN @llvm.ctlz(iN %dividend, i1 false)
  %from = trunc iN %divisor_zeros to i32
  %to = trunc iN %dividend_zeros to i32
  %distance = sub i32 %from, %to
  %amount = zext i32 %distance to iN
  %aligned = shl iN %divisor, %amount
  br label %step

step:
  %left = phi i32 [ %distance, %align ], [ %left.next, %step ]
  %rest = phi iN [ %dividend, %align ], [ %rest.next, %step ]
  %multiple = phi iN [ %aligned, %align ], [ %multiple.next, %step ]
  %bits = phi iN [ 0, %align ], [ %bits.next, %step ]
  %goes = icmp uge iN %rest, %multiple
  %less = sub iN %rest, %multiple
  %rest.next = select i1 %goes, iN %less, iN %rest
  %bit = zext i1 %goes to iN
  %doubled = shl iN %bits, 1
  %bits.next = or disjoint iN %doubled, %bit
  %multiple.next = lshr iN %multiple, 1
  %left.next = sub i32 %left, 1
  %again = icmp sgt i32 %left, 0
  br i1 %again, label %step, label %done, !llvm.loop !0

done:
  %quotient = phi iN [ %narrow_quotient, %narrow ], [ 0, %wide ], [ %bits.next, %step ]
  %remainder = phi iN [ %narrow_remainder, %narrow ], [ %dividend, %wide ], [ %rest.next, %step ]
  %is_quotient = icmp eq i32 %wants_remainder, 0
  %result = select i1 %is_quotient, iN %quotient, iN %remainder
  ret iN %result
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
