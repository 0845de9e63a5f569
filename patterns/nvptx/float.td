// Floating-point arithmetic that is exact. Where a GPU lacks a format, the prelude's `float.td` computes in f32.

def FusesContracted : Predicate<(setuge fusion, 1), "-fp-contract=on or -fp-contract=fast">;
def FusesAll : Predicate<(seteq fusion, 2), "-fp-contract=fast">;

// ptxas fuses a product into a sum unless one of them names its rounding.
multiclass Fusable<string mnemonic, SDNode operation, Flagged contracted, FloatFormat f> {
  def "" : Binary<mnemonic # ".rn" # f.Suffix, operation, f.Type>, Requires<f.Needs>;
  def _FUSABLE : Binary<mnemonic # f.Suffix, contracted, f.Type>, Requires<!listconcat(f.Needs, [FusesContracted])>;
  def _Always : Pat<(operation f.Type:$a, $b), (!cast<Instruction>(NAME # "_FUSABLE") $a, $b)>, Requires<[FusesAll]>;
}

foreach f = [F16, F16X2, BF16, BF16X2, F32, F32X2, F64] in {
  defm ADD_#f : Fusable<"add", fadd, fadd_contract, f>;
  defm SUB_#f : Fusable<"sub", fsub, fsub_contract, f>;
  defm MUL_#f : Fusable<"mul", fmul, fmul_contract, f>;

  def Canonicalize_#f : Pat<(fcanonicalize f.Type:$a), (!cast<Instruction>("MUL_" # f) $a, "1.0")>;
}

defvar RoundsOnce = "it rounds once where the source rounds twice";

multiclass MulAdd<FloatFormat f, list<Predicate> needs = f.Needs> {
  def "" : Ternary<"fma.rn" # f.Suffix, fma, f.Type>, Requires<needs>;

  defvar fused = (!cast<Instruction>(NAME) $a, $b, $c);
  def _Free : Pat<(fmuladd f.Type:$a, $b, $c), fused>, Requires<[FusesContracted]>;

  // ptxas decides for a product that has several uses.
  let When = (has_one_use $product), Inexact = RoundsOnce in {
    def _Contracted : Pat<(fadd_contract (fmul_contract:$product f.Type:$a, $b), $c), fused>,
                      Requires<[FusesContracted]>;
    def _Always : Pat<(fadd (fmul:$product f.Type:$a, $b), $c), fused>, Requires<[FusesAll]>;
  }
}

foreach f = [F16, F16X2, F32, F32X2, F64] in
  defm FMA_#f : MulAdd<f>;
foreach f = [BF16, BF16X2] in
  defm FMA_#f : MulAdd<f, Ampere>;

// `neg` and `abs` cost nothing as operands of arithmetic, but need not keep the bits of a NaN. Where those can be
// seen, the prelude changes the sign bit with logic.
multiclass Signs<FloatFormat f, list<Predicate> needs> {
  let Predicates = needs, When = (any (nnan root), (nan_bits_unseen root)) in {
    def NEG_#f : Unary<"neg" # f.Name, fneg, f.Type>;
    def ABS_#f : Unary<"abs" # f.Name, fabs, f.Type>;
  }
}

foreach f = [F32, F64] in
  defm "" : Signs<f, []>;
foreach f = [F16, F16X2] in
  defm "" : Signs<f, [hasSM<53>, hasPTX<65>]>;
foreach f = [BF16, BF16X2] in
  defm "" : Signs<f, Ampere>;

// A difference fuses with one operand negated. Of two products it takes the first.
multiclass MulSub<SDPatternOperator difference, SDPatternOperator product> {
  let When = (has_one_use $product), Inexact = RoundsOnce in
    foreach f = [F32, F64] in {
      defvar fused = !cast<Instruction>("FMA_" # f);
      defvar negated = !cast<Instruction>("NEG_" # f);
      let AddedComplexity = 1 in
        def First_#f : Pat<(difference (product:$product f.Type:$a, $b), $c), (fused $a, $b, (negated $c))>;
      def Second_#f : Pat<(difference $c, (product:$product f.Type:$a, $b)), (fused (negated $a), $b, $c)>;
    }
}

defm FuseContracted : MulSub<fsub_contract, fmul_contract>, Requires<[FusesContracted]>;
defm FuseAny : MulSub<fsub, fmul>, Requires<[FusesAll]>;

// Minima and maxima. Plain ones skip a NaN, and those with `.NaN` give it.
multiclass Extreme<string mnemonic, SDNode skips_nan, SDNode keeps_nan> {
  def _F32 : Binary<mnemonic # "${ftz}.f32", skips_nan, f32>;
  def _F64 : Binary<mnemonic # ".f64", skips_nan, f64>;

  let Predicates = Ampere in {
    def _NAN_F32 : Binary<mnemonic # "${ftz}.NaN.f32", keeps_nan, f32>;
    foreach f = [F16, F16X2, BF16, BF16X2] in {
      def _#f : Binary<mnemonic # f.Name, skips_nan, f.Type>;
      def _NAN_#f : Binary<mnemonic # ".NaN" # f.Name, keeps_nan, f.Type>;
    }
  }

  let Predicates = [hasSM<100>, hasPTX<88>], When = (has_one_use $inner) in {
    def _OF_THREE : Ternary<mnemonic # "${ftz}.f32", skips_nan, f32> {
      let Pattern = [(set f32:$d, (skips_nan (skips_nan:$inner $a, $b), $c))];
    }
    def _NAN_OF_THREE : Ternary<mnemonic # "${ftz}.NaN.f32", keeps_nan, f32> {
      let Pattern = [(set f32:$d, (keeps_nan (keeps_nan:$inner $a, $b), $c))];
    }
  }
}

defm MIN : Extreme<"min", fminnum, fminimum>;
defm MAX : Extreme<"max", fmaxnum, fmaximum>;

// `${divide_ftz}` is `${ftz}`, except at the highest precision.
def divide_ftz : Modifier<["", ".ftz"], (select (seteq division_precision, 3), 0, flush_f32)>;

def inverse : PatFrag<(ops node:$x), (fdiv "1.0", $x)>;

def DIV_F32  : Binary<"div.rn${divide_ftz}.f32", fdiv, f32>;
def DIV_F64  : Binary<"div.rn.f64", fdiv, f64>;
def RCP_F32  : Unary<"rcp.rn${divide_ftz}.f32", inverse, f32>;
def RCP_F64  : Unary<"rcp.rn.f64", inverse, f64>;
def SQRT_F32 : Unary<"sqrt.rn${ftz}.f32", fsqrt, f32>;
def SQRT_F64 : Unary<"sqrt.rn.f64", fsqrt, f64>;

foreach f = [F16, BF16, F32, F64] in
  let Predicates = f.Needs in {
    def FLOOR_#f   : Conversion<"cvt.rmi" # f.Suffix # f.Name, ffloor, f.Type, f.Type>;
    def CEIL_#f    : Conversion<"cvt.rpi" # f.Suffix # f.Name, fceil, f.Type, f.Type>;
    def TRUNC_#f   : Conversion<"cvt.rzi" # f.Suffix # f.Name, ftrunc, f.Type, f.Type>;
    def NEAREST_#f : Conversion<"cvt.rni" # f.Suffix # f.Name, froundeven, f.Type, f.Type>;
  }
