// Floating-point arithmetic that is fast and not exact. A node gets it by its flags, or by the function's settings.

def may_estimate_quotient : PatFrag<(ops node:$x), (any (afn $x), (seteq division_precision, 0))>;
def may_estimate_root : PatFrag<(ops node:$x), (any (afn $x), (seteq precise_sqrt, 0))>;

def fdiv_arcp : Flagged<fdiv, [arcp]>;
def fdiv_afn : Flagged<fdiv, [afn]>;
def fsqrt_afn : Flagged<fsqrt, [afn]>;

let Inexact = "the hardware approximates it" in {
  let When = (may_estimate_quotient root), AddedComplexity = 2 in {
    def DIV_APPROX : Binary<"div.approx${ftz}.f32", fdiv, f32>;
    def RCP_APPROX : Unary<"rcp.approx${ftz}.f32", inverse, f32>;
  }

  let AddedComplexity = 1 in
    def DIV_FULL : Binary<"div.full${ftz}.f32", fdiv, f32>,
                   Requires<[Predicate<(seteq division_precision, 1), "-nvptx-prec-divf32=1">]>;
  def InverseWithinTwoUlp : Pat<(f32 (inverse $a)), (RCP_APPROX $a), (seteq division_precision, 1)>;

  let When = (may_estimate_root root) in
    def SQRT_APPROX : Unary<"sqrt.approx${ftz}.f32", fsqrt, f32>;

  let When = (all (may_estimate_quotient root), (may_estimate_root $divisor)), AddedComplexity = 2 in
    def RSQRT_F32 : NVPTXInst<(outs f32:$d), (ins f32:$a), "rsqrt.approx${ftz}.f32 $d, $a;",
                              [(set f32:$d, (inverse (fsqrt:$divisor $a)))]>;
  def RSQRT_F64 : NVPTXInst<(outs f64:$d), (ins f64:$a), "rsqrt.approx.f64 $d, $a;",
                            [(set f64:$d, (fdiv_afn "1.0", (fsqrt_afn $a)))]>;

  def SIN  : Unary<"sin.approx${ftz}.f32", fsin, f32>;
  def COS  : Unary<"cos.approx${ftz}.f32", fcos, f32>;
  def EXP2 : Unary<"ex2.approx${ftz}.f32", fexp2, f32>;
  def LOG2 : Unary<"lg2.approx${ftz}.f32", flog2, f32>;
  def TANH : Unary<"tanh.approx.f32", ftanh, f32>, Requires<[hasSM<75>, hasPTX<70>]>;

  foreach f = [F16, F16X2] in
    def EXP2_#f : Unary<"ex2.approx" # f.Name, fexp2, f.Type>, Requires<[hasSM<75>, hasPTX<70>]>;

  def ExpThroughBaseTwo : Legalize<(fexp f32:$a), (fexp2 (fmul $a, "1.4426950408889634"))>;
  def LogThroughBaseTwo : Legalize<(flog f32:$a), (fmul (flog2 $a), "0.6931471805599453")>;

  foreach operation = [fsin, fcos, fexp, fexp2, flog, flog2] in
    def InSingle_#operation : UnaryInSingle<operation>;
  def InSingle_ftanh : UnaryInSingle<ftanh>, Requires<TANH.Predicates>;
  def InSingle_frem : BinaryInSingle<frem>;

  // An infinite divisor leaves the dividend as it is.
  def RemainderByQuotient
      : Legalize<(frem AnyOf<[f32, f64]>:$a, $b),
                 (select (setoeq (fabs $b), "inf"), $a, (fma (fneg (ftrunc (same_flags (fdiv $a, $b)))), $b, $a))>;
}

// An inverse is cheaper than a quotient, and serves every division by the same value. It does not take `arcp` on,
// so it is not divided again.
let Inexact = "`arcp` allows a product with the inverse" in {
  def ShareInverse : Combine<(fdiv_arcp AnyOf<[f32, f64]>:$a, $b), (same_flags (fmul $a, (inverse $b))),
                             (not (has_one_use $b))>;
  def ShareEstimatedInverse : Combine<(Flagged<fdiv, [arcp, afn]> AnyOf<[f32, f64]>:$a, $b),
                                      (same_flags (fmul $a, (fdiv_afn "1.0", $b))), (not (has_one_use $b))>;
  def DivideByRoot : Combine<(Flagged<fdiv, [arcp, afn]> AnyOf<[f32, f64]>:$a, (fsqrt_afn:$divisor $b)),
                             (same_flags (fmul $a, (fdiv_afn "1.0", $divisor)))>;
}
