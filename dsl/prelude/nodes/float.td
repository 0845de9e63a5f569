// Floating-point nodes. Arithmetic rounds to nearest, and the bits of a NaN that it gives are not specified.
//
// A string in a pattern is a floating-point constant: "0.5", "-0.0", "inf".

def SDTFPExtendOp
    : SDTypeProfile<1, 1, [SDTCisFP<0>, SDTCisFP<1>, SDTCisOpSmallerThanOp<1, 0>, SDTCisSameNumEltsAs<0, 1>]>;
def SDTFPRoundOp
    : SDTypeProfile<1, 1, [SDTCisFP<0>, SDTCisFP<1>, SDTCisOpSmallerThanOp<0, 1>, SDTCisSameNumEltsAs<0, 1>]>;
def SDTIntToFPOp : SDTypeProfile<1, 1, [SDTCisAnyOf<0, fAny.Types>, SDTCisScalarInt<1>]>;
def SDTFPToIntOp : SDTypeProfile<1, 1, [SDTCisScalarInt<0>, SDTCisAnyOf<1, fAny.Types>]>;

// Only the sign bit changes, even of a NaN.
def fneg      : SDNode<"fneg", SDTFPUnaryOp>;
def fabs      : SDNode<"llvm.fabs", SDTFPUnaryOp>;
def fcopysign : SDNode<"llvm.copysign", SDTFPBinOp>;

def sint_to_fp : SDNode<"sitofp", SDTIntToFPOp>;
def uint_to_fp : SDNode<"uitofp", SDTIntToFPOp>;

let Properties = [SDNPIgnoresNaNBits, SDNPCommutative] in {
  def fadd : SDNode<"fadd", SDTFPBinOp>;
  def fmul : SDNode<"fmul", SDTFPBinOp>;
  def fma  : SDNode<"llvm.fma", SDTFPTernaryOp>;
}

let Properties = [SDNPIgnoresNaNBits] in {
  def fsub  : SDNode<"fsub", SDTFPBinOp>;
  def fdiv  : SDNode<"fdiv", SDTFPBinOp>;
  def fsqrt : SDNode<"llvm.sqrt", SDTFPUnaryOp>;

  def ffloor     : SDNode<"llvm.floor", SDTFPUnaryOp>;
  def fceil      : SDNode<"llvm.ceil", SDTFPUnaryOp>;
  def ftrunc     : SDNode<"llvm.trunc", SDTFPUnaryOp>;
  def fround     : SDNode<"llvm.round", SDTFPUnaryOp>;
  def froundeven : SDNode<"llvm.roundeven", SDTFPUnaryOp>;

  def fpextend : SDNode<"fpext", SDTFPExtendOp>;
  def fpround  : SDNode<"fptrunc", SDTFPRoundOp>;

  // Towards zero, to the nearest limit if out of range, and 0 for a NaN.
  def fp_to_sint_sat : SDNode<"llvm.fptosi.sat", SDTFPToIntOp>;
  def fp_to_uint_sat : SDNode<"llvm.fptoui.sat", SDTFPToIntOp>;

  // The condition is a set of bits: 1 holds on equal, 2 on greater, 4 on less, and 8 on unordered.
  // So `xor 15` negates a condition.
  def fsetcc : SDNode<"fcmp", SDTypeProfile<1, 3, [SDTCisVT<0, i1>, SDTCisAnyOf<1, fAny.Types>, SDTCisSameAs<1, 2>,
                                                   SDTCisVT<3, i32>]>>;
}

class FloatCompare<int condition> : PatFrag<(ops node:$x, node:$y), (fsetcc $x, $y, condition)>;

def setoeq  : FloatCompare<1>;
def setogt  : FloatCompare<2>;
def setoge  : FloatCompare<3>;
def setolt  : FloatCompare<4>;
def setole  : FloatCompare<5>;
def setone  : FloatCompare<6>;
def seto    : FloatCompare<7>;
def setuo   : FloatCompare<8>;
def setueq  : FloatCompare<9>;
def fsetugt : FloatCompare<10>;
def fsetuge : FloatCompare<11>;
def fsetult : FloatCompare<12>;
def fsetule : FloatCompare<13>;
def setune  : FloatCompare<14>;

def is_nan : PatFrag<(ops node:$x), (setuo $x, $x)>;
def is_sign_set : PatFrag<(ops node:$x), (setolt (fcopysign "1.0", $x), "0.0")>;

// Whether `$x` comes before `$y`, with -0 before +0.
def float_before : PatFrag<(ops node:$x, node:$y), (any (setolt $x, $y), (all (setoeq $x, $y), (is_sign_set $x)))>;

let Properties = [SDNPIgnoresNaNBits, SDNPCommutative] in {
  // A NaN loses to a number.
  def fminnum : Derived<"llvm.minnum", SDTFPBinOp, (select (any (is_nan $b), (float_before $a, $b)), $a, $b)>;
  def fmaxnum : Derived<"llvm.maxnum", SDTFPBinOp, (select (any (is_nan $b), (float_before $b, $a)), $a, $b)>;
  // A NaN wins.
  def fminimum : Derived<"llvm.minimum", SDTFPBinOp, (select (any (is_nan $a), (float_before $a, $b)), $a, $b)>;
  def fmaximum : Derived<"llvm.maximum", SDTFPBinOp, (select (any (is_nan $a), (float_before $b, $a)), $a, $b)>;

  // Fused or not, as the target likes.
  def fmuladd : SDNode<"llvm.fmuladd", SDTFPTernaryOp> {
    let Choices = [(fma $a, $b, $c), (fadd (fmul $a, $b), $c)];
  }
}

let Properties = [SDNPIgnoresNaNBits] in {
  // Out of range is what a result of twice the width would tell apart.
  def fp_to_sint : Derived<"fptosi", SDTFPToIntOp, (fp_to_sint_sat $a)> {
    let Poison = (any (is_nan $a), (setne (sext_double root), (fp_to_sint_sat $a)));
  }
  def fp_to_uint : Derived<"fptoui", SDTFPToIntOp, (fp_to_uint_sat $a)> {
    let Poison = (any (fsetule $a, "-1.0"), (setne (zext_double root), (fp_to_uint_sat $a)));
  }

  def fcanonicalize : Derived<"llvm.canonicalize", SDTFPUnaryOp, (fmul $a, "1.0")>;

  // The second operand is how to round: 0 towards zero, 1 to nearest, 2 up and 3 down.
  def fpround_directed : SDNode<"llvm.fptrunc.round", SDTypeProfile<1, 2, [SDTCisFP<0>, SDTCisFP<1>,
                                SDTCisOpSmallerThanOp<0, 1>, SDTCisSameNumEltsAs<0, 1>, SDTCisVT<2, i32>]>>;

  // These are in the DAG only where they may be approximate. Otherwise they are calls of a library.
  def frem  : SDNode<"frem", SDTFPBinOp>;
  def fsin  : SDNode<"llvm.sin", SDTFPUnaryOp>;
  def fcos  : SDNode<"llvm.cos", SDTFPUnaryOp>;
  def ftanh : SDNode<"llvm.tanh", SDTFPUnaryOp>;
  def fexp  : SDNode<"llvm.exp", SDTFPUnaryOp>;
  def fexp2 : SDNode<"llvm.exp2", SDTFPUnaryOp>;
  def flog  : SDNode<"llvm.log", SDTFPUnaryOp>;
  def flog2 : SDNode<"llvm.log2", SDTFPUnaryOp>;
}

def fadd_contract : Flagged<fadd, [contract]>;
def fsub_contract : Flagged<fsub, [contract]>;
def fmul_contract : Flagged<fmul, [contract]>;
