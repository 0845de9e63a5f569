// Floating-point nodes in terms of simpler ones. Each gives the exact result.

// The sign is a bit like any other. `integer` has the size of `type`, and `signs` the top bit of each lane. A packed
// type is read `through` a freeze, or poison in one lane would spread to the whole integer.
multiclass SignBits<DAGOperand type, ValueType integer, int signs, SDPatternOperator through = value> {
  defvar a = (integer (bitcast (through $a)));
  defvar b = (integer (bitcast (through $b)));
  def Negate   : Legalize<(fneg type:$a), (bitcast (xor a, signs))>;
  def Absolute : Legalize<(fabs type:$a), (bitcast (and a, !xor(signs, -1)))>;
  // With one mask, a GPU does this in one instruction.
  def CopySign : Legalize<(fcopysign type:$a, $b), (bitcast (xor a, (and (xor a, b), signs)))>;
}

def fHalf : AnyOf<[f16, bf16]>;

defm Half : SignBits<fHalf, i16, 0x8000>;
defm HalfPair : SignBits<AnyOf<[v2f16, v2bf16]>, i32, 0x80008000, freeze>;
defm Single : SignBits<f32, i32, 0x80000000>;
defm Double : SignBits<f64, i64, 0x8000000000000000>;

def ExpandMinimum : Legalize<(fminimum $a, $b), (select (setuo $a, $b), "nan", (fminnum $a, $b))>;
def ExpandMaximum : Legalize<(fmaximum $a, $b), (select (setuo $a, $b), "nan", (fmaxnum $a, $b))>;

// Adding a whole half would carry the largest number below it up to 1, so the addend is that number itself.
def RoundSingle : Legalize<(fround f32:$a), (ftrunc (fadd $a, (fcopysign "0.4999999701976776", $a)))>;
def RoundDouble : Legalize<(fround f64:$a), (ftrunc (fadd $a, (fcopysign "0.49999999999999994", $a)))>;

def ExpandMulAdd : Legalize<(fmuladd $a, $b, $c), (fadd (fmul $a, $b), $c)>;

// Halves work in f32. It has more than twice their precision, so rounding a second time changes nothing.
def single : PatFrag<(ops node:$x), (f32 (fpextend $x))>;

class UnaryInSingle<SDNode operation, DAGOperand type = fHalf>
    : Legalize<(operation type:$a), (fpround (same_flags (operation (single $a))))>;
class BinaryInSingle<SDNode operation>
    : Legalize<(operation fHalf:$a, $b), (fpround (same_flags (operation (single $a), (single $b))))>;

foreach operation = [fsqrt, ffloor, fceil, ftrunc, fround, froundeven, fcanonicalize] in
  def InSingle_#operation : UnaryInSingle<operation>;
foreach operation = [fadd, fsub, fmul, fdiv, fminnum, fmaxnum] in
  def InSingle_#operation : BinaryInSingle<operation>;

def InSingle_fsetcc : Legalize<(fsetcc fHalf:$a, $b, imm:$condition), (fsetcc (single $a), (single $b), $condition)>;

// An f32 would round the sum too early. In an f64 it is exact wherever it is near a tie.
def HalfFMAInDouble : Legalize<(fma f16:$a, $b, $c), (fpround (fma (f64 (fpextend $a)), (fpextend $b), (fpextend $c)))>;
