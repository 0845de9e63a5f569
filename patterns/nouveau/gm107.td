// What Maxwell changes. Every rule in `nvc0/` that it does not override still applies.

// Maxwell has no PFETCH, and ISBERD takes one register. The prelude's combines fold the sum or drop a zero from it,
// and the selector moves a constant to a register.
def isberd : SDNode<"a vertex fetch", SDTExact<[i32], [i32]>>;

def FetchAtSum : Legalize<(pfetch imm:$a, $b), (isberd (add $b, $a))>, Requires<[IsMaxwell]>;
def ISBERD : Op<(ins GPR:$a), "ISBERD $d, [$a]", [(isberd $a)]>, Requires<[IsMaxwell]>;

// XMAD multiplies two 16-bit halves and adds a word. `.H1` takes the high half of a source, `.PSL` shifts the product
// up, `.MRG` puts the low half of the second source above the result's, and `.CBCC` adds that half to the top.
def low_half : PatFrag<(ops node:$x), (and $x, 0xffff)>;
def high_half : PatFrag<(ops node:$x), (srl $x, 16)>;
def raised : PatFrag<(ops node:$x), (shl $x, 16)>;

let Predicates = [IsMaxwell] in {
  def XMAD : Ternary<"XMAD", U16, [(add (mul (low_half $a), (low_half $b)), $c)]>;
  def XMAD_PSL : Op<(ins R:$a, U16:$b, R:$c), "XMAD.PSL $d, $a.H1, $b, $c",
                    [(add (raised (mul (high_half $a), (low_half $b))), $c)]>;
  def XMAD_MRG : Op<(ins R:$a, RC:$b, R:$c), "XMAD.MRG $d, $a, $b.H1, $c",
                    [(or (low_half (add (mul (low_half $a), (high_half $b)), $c)), (raised $b))]>;
  def XMAD_PSL_CBCC : Op<(ins R:$a, R:$b, R:$c), "XMAD.PSL.CBCC $d, $a.H1, $b.H1, $c",
                         [(add (raised (mul (high_half $a), (high_half $b))), (add $c, (raised $b)))]>;
}

// Maxwell still has IMUL and IMAD, but they are slow. These rules match the same nodes and cost more instructions, so
// they need the added complexity to override them.
class ThreeXMADs<dag source, dag addend>
    : Pat<source, (XMAD_PSL_CBCC $a, (XMAD_MRG $a, $b, 0), (XMAD $a, $b, addend))>;
// The factor has no high half.
class TwoXMADs<dag source, dag addend>
    : Pat<source, (XMAD_PSL $a, $b, (XMAD $a, $b, addend)), (setult $b, 0x10000)>;

let AddedComplexity = 1 in {
  def MulByXMAD : ThreeXMADs<(mul i32:$a, $b), (i32 0)>;
  def MadByXMAD : ThreeXMADs<(add (lone_mul i32:$a, $b), $c), (value $c)>;
  // Only the second source can be in the constant buffer. These find such a factor on either side.
  def MulBufferByXMAD : ThreeXMADs<(mul i32:$a, cbuf:$b), (i32 0)>;
  def MadBufferByXMAD : ThreeXMADs<(add (lone_mul i32:$a, cbuf:$b), $c), (value $c)>;

  def MulShortByXMAD : TwoXMADs<(mul i32:$a, imm:$b), (i32 0)>;
  def MadShortByXMAD : TwoXMADs<(add (lone_mul i32:$a, imm:$b), $c), (value $c)>;
}
