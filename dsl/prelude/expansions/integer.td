// Integer nodes in terms of simpler ones, at any width. They serve a target that lacks an instruction, and the type
// legaliser where it has no way of its own.

// A node whose meaning can run as it is written.
class ExpandToMeaning<dag source, SDNode operation = !getdagop<SDNode>(source)> : Legalize<source, operation.Meaning>;

def ExpandAbs  : ExpandToMeaning<(abs $a)>;
def ExpandSMin : ExpandToMeaning<(smin $a, $b)>;
def ExpandSMax : ExpandToMeaning<(smax $a, $b)>;
def ExpandUMin : ExpandToMeaning<(umin $a, $b)>;
def ExpandUMax : ExpandToMeaning<(umax $a, $b)>;

def ExpandUAddO : ExpandToMeaning<(uaddo $a, $b)>;
def ExpandSAddO : ExpandToMeaning<(saddo $a, $b)>;
def ExpandUSubO : ExpandToMeaning<(usubo $a, $b)>;
def ExpandSSubO : ExpandToMeaning<(ssubo $a, $b)>;
def ExpandUMulO : ExpandToMeaning<(umulo $a, $b)>;
def ExpandSMulO : ExpandToMeaning<(smulo $a, $b)>;

// A minimum or a maximum is one instruction where a compare and a select are two.
def ExpandUAddSat : Legalize<(uaddsat $a, $b), (add (umin $a, (not $b)), $b)>;
def ExpandUSubSat : Legalize<(usubsat $a, $b), (sub (umax $a, $b), $b)>;
def ExpandSAddSat : ExpandToMeaning<(saddsat $a, $b)>;
def ExpandSSubSat : ExpandToMeaning<(ssubsat $a, $b)>;
def ExpandUShlSat : ExpandToMeaning<(ushlsat $a, $b)>;
def ExpandSShlSat : ExpandToMeaning<(sshlsat $a, $b)>;

def ExpandSExtInReg
    : Legalize<(sext_inreg $a, imm:$b), sext_inreg.Meaning, (setult (sub $b, 1), (width $a))>;

// The other operand moves in two steps, since one step would be by the whole width when the amount is 0.
def funnel_rest : PatFrag<(ops node:$x, node:$n), (sub (sub (width $x), 1), (funnel_amount $x, $n))>;

let When = (setugt (width $a), 1) in {
  def ExpandFunnelLeft
      : Legalize<(fshl $a, $b, $n), (or (shl $a, (funnel_amount $a, $n)), (srl (srl $b, 1), (funnel_rest $a, $n)))>;
  def ExpandFunnelRight
      : Legalize<(fshr $a, $b, $n), (or (srl $b, (funnel_amount $a, $n)), (shl (shl $a, 1), (funnel_rest $a, $n)))>;
}

def ExpandTrailingZeros : Legalize<(cttz $a), (ctlz (bitreverse $a)), (setuge (width $a), 32)>;

// Narrow values are counted in 32 bits.
def widened : PatFrag<(ops node:$x), (i32 (zext $x))>;
def spare_bits : PatFrag<(ops node:$x), (sub 32, (width $x))>;

def WidenPopulation    : Legalize<(ctpop $a), (trunc (ctpop (widened $a)))>;
def WidenLeadingZeros  : Legalize<(ctlz $a), (trunc (sub (ctlz (widened $a)), (spare_bits $a)))>;
def WidenTrailingZeros : Legalize<(cttz $a), (trunc (cttz (or (widened $a), (shl 1, (width $a)))))>;
def WidenBitReverse    : Legalize<(bitreverse $a), (trunc (srl (bitreverse (widened $a)), (spare_bits $a)))>;
