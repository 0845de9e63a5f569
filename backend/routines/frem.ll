; The exact remainder, with the sign of the dividend. The significands are divided as integers, and the dividend's
; larger exponent is brought in as many bits at a time as their integer type has to spare.
define internal fN @NAME(fN %dividend, fN %divisor) nounwind willreturn memory(none) {
entry:
  %no_sign = lshr iN -1, 1
  %dividend_bits = bitcast fN %dividend to iN
  %divisor_bits = bitcast fN %divisor to iN
  %x = and iN %dividend_bits, %no_sign
  %y = and iN %divisor_bits, %no_sign
  %infinity = bitcast fN 0x7FF0000000000000 to iN
  %x.is_bad = icmp uge iN %x, %infinity
  %y.less = sub iN %y, 1
  %y.is_bad = icmp uge iN %y.less, %infinity
  %is_bad = or i1 %x.is_bad, %y.is_bad
  %is_small = icmp ult iN %x, %y
  %is_trivial = or i1 %is_bad, %is_small
  br i1 %is_trivial, label %trivial, label %split

trivial:
  %answer = select i1 %is_bad, fN 0x7FF8000000000000, fN %dividend
  ret fN %answer

; A scale is the biased exponent less 1, and 0 for a subnormal. Taking it off leaves the significand.
split:
  %x.exponent = lshr iN %x, FRACTION
  %y.exponent = lshr iN %y, FRACTION
  %x.scale = call iN @llvm.usub.sat(iN %x.exponent, iN 1)
  %y.scale = call iN @llvm.usub.sat(iN %y.exponent, iN 1)
  %x.high = shl iN %x.scale, FRACTION
  %y.high = shl iN %y.scale, FRACTION
  %x.significand = sub iN %x, %x.high
  %y.significand = sub iN %y, %y.high
  %distance = sub iN %x.scale, %y.scale
  %above = sub iN WIDTH, FRACTION
  %spare = sub iN %above, 1
  br label %step

step:
  %left = phi iN [ %distance, %split ], [ %left.next, %step ]
  %rest = phi iN [ %x.significand, %split ], [ %rest.next, %step ]
  %bits = call iN @llvm.umin(iN %left, iN %spare)
  %raised = shl iN %rest, %bits
  %rest.next = urem iN %raised, %y.significand
  %left.next = sub iN %left, %bits
  %again = icmp ne iN %left.next, 0
  br i1 %again, label %step, label %join, !llvm.loop !0

join:
  %zeros = call iN @llvm.ctlz(iN %rest.next, i1 false)
  %to_normal = sub iN %zeros, %spare
  %shift = call iN @llvm.umin(iN %to_normal, iN %y.scale)
  %normal = shl iN %rest.next, %shift
  %scale = sub iN %y.scale, %shift
  %high = shl iN %scale, FRACTION
  %sum = add iN %high, %normal
  %is_zero = icmp eq iN %rest.next, 0
  %magnitude = select i1 %is_zero, iN 0, iN %sum
  %sign = xor iN %dividend_bits, %x
  %signed = or disjoint iN %magnitude, %sign
  %result = bitcast iN %signed to fN
  ret fN %result
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
