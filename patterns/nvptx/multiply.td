// Integer products: low and high halves, multiply-add, and the widening forms.

defm MUL     : IntBinary<"mul.lo.s", mul>;
defm MULHI_S : IntBinary<"mul.hi.s", mulhs>;
defm MULHI_U : IntBinary<"mul.hi.u", mulhu>;

// A 64-bit product is three or four machine instructions, and a widening one is one. So these rules look for every
// way to know that both factors are narrow. Both must be narrow with the same signedness.
class MulWide<string sign, SDNode extend, ValueType narrow, ValueType wide>
    : NVPTXInst<(outs wide:$d), (ins Data<narrow>:$a, Data<narrow>:$b),
                "mul.wide." # sign # narrow.Size # " $d, $a, $b;",
                [(set wide:$d, (mul (extend narrow:$a), (extend narrow:$b)))]>;

def MUL_WIDE_S16 : MulWide<"s", sext, i16, i32>;
def MUL_WIDE_U16 : MulWide<"u", zext, i16, i32>;
def MUL_WIDE_S32 : MulWide<"s", sext, i32, i64>;
def MUL_WIDE_U32 : MulWide<"u", zext, i32, i64>;

// `exact_mul` and `exact_shl` promise not to wrap. A shift is a product up to `largest_shift`.
multiclass Widening<Instruction wide, SDNode extend, PatFrag fits, Flagged exact_mul, Flagged exact_shl,
                    int largest_shift> {
  defvar is_factor = (setule $n, largest_shift);

  def ByConstant : Pat<(i64 (mul (extend i32:$a), imm:$c)), (wide $a, (trunc $c)), (fits $c)>;
  def ByKnown    : Pat<(i64 (mul (extend i32:$a), $b)), (wide $a, (TRUNC_i64_i32 $b)), (fits $b)>;
  def Shift      : Pat<(i64 (shl (extend i32:$a), imm:$n)), (wide $a, (shl 1, $n)), is_factor>;

  def KnownByConstant : Pat<(mul i64:$a, imm:$c), (wide (TRUNC_i64_i32 $a), (trunc $c)), (all (fits $c), (fits $a))>;
  def KnownByKnown    : Pat<(mul i64:$a, $b), (wide (TRUNC_i64_i32 $a), (TRUNC_i64_i32 $b)),
                            (all (fits $b), (fits $a))>;
  def KnownShift      : Pat<(shl i64:$a, imm:$n), (wide (TRUNC_i64_i32 $a), (shl 1, $n)), (all is_factor, (fits $a))>;

  def ExactProduct : Pat<(i64 (extend (exact_mul:$product i32:$a, $b))), (wide $a, $b), (has_one_use $product)>;
  def ExactShift   : Pat<(i64 (extend (exact_shl:$product i32:$a, imm:$n))), (wide $a, (shl 1, $n)),
                         (all is_factor, (has_one_use $product))>;
}

// As a signed factor, 1 << 31 is negative.
defm SignedWide : Widening<MUL_WIDE_S32, sext, fits_signed_half, mul_nsw, shl_nsw, 30>;
defm UnsignedWide : Widening<MUL_WIDE_U32, zext, fits_unsigned_half, mul_nuw, shl_nuw, 31>;

// An extension of a value that is not negative has either signedness.
def WideOfNatural : Pat<(i64 (mul (sext i32:$a), (zext_nneg i32:$b))), (MUL_WIDE_S32 $a, $b)>;

// How the optimiser writes the low word, extended and scaled.
def WideOfLowWord : Pat<(sra (shl i64:$a, 32), imm:$n), (MUL_WIDE_S32 (TRUNC_i64_i32 $a), (shl 1, (sub 32, $n))),
                        (all (setuge $n, 2), (setult $n, 32))>;

def WantsWideMad : Predicate<(setne wide_mad, 0), "-nvptx-mad-wide-opt">;

multiclass MadWide<string sign, SDNode extend, PatFrag fits, int largest_shift> {
  def "" : NVPTXInst<(outs i64:$d), (ins Data<i32>:$a, Data<i32>:$b, Data<i64>:$c),
                     "mad.wide." # sign # "32 $d, $a, $b, $c;",
                     [(set i64:$d, (add (mul (extend i32:$a), (extend i32:$b)), $c))]>;

  defvar mad = !cast<Instruction>(NAME);
  def _ByConstant : Pat<(add (mul (extend i32:$a), imm:$b), i64:$c), (mad $a, (trunc $b), $c), (fits $b)>;
  def _Shift : Pat<(add (shl (extend i32:$a), imm:$n), i64:$c), (mad $a, (shl 1, $n), $c), (setule $n, largest_shift)>;
}

let Predicates = [WantsWideMad] in {
  // Of a signed and an unsigned product, either could be taken in.
  let AddedComplexity = 1 in
    defm MAD_WIDE_S32 : MadWide<"s", sext, fits_signed_half, 30>;
  defm MAD_WIDE_U32 : MadWide<"u", zext, fits_unsigned_half, 31>;
}

// A widening product and a sum are cheaper than a 64-bit `mad`.
def can_widen : PatFrag<(ops node:$x, node:$y), (any (all (fits_signed_half $x), (fits_signed_half $y)),
                                                     (all (fits_unsigned_half $x), (fits_unsigned_half $y)))>;

foreach t = Integers in {
  defvar is_plain = !if(!eq(t, i64), (not (can_widen $a, $b)), (all));

  def MAD_#t : NVPTXInst<(outs t:$d), (ins Data<t>:$a, Data<t>:$b, Data<t>:$c),
                         "mad.lo.s" # t.Size # " $d, $a, $b, $c;", [(set t:$d, (add (mul:$product $a, $b), $c))]> {
    let When = (all (has_one_use $product), is_plain);
  }

  def MulBySuccessor_#t : Pat<(mul t:$a, (add:$next $b, 1)), (!cast<Instruction>("MAD_" # t) $a, $b, $a),
                              (all (has_one_use $next), !if(!eq(t, i64), (not (can_widen $a, $next)), (all)))>;
}

// A select of the operation's identity hides a `mad`. Moving the select outwards shows it.
let When = (all (has_one_use $choice), (has_one_use $inner)) in {
  def MulBySuccessorOrOne
      : Combine<(mul iWord:$x, (select:$choice $c, (add:$inner $y, 1), 1)), (select $c, (mul $x, (add $y, 1)), $x)>;
  def MulByOneOrSuccessor
      : Combine<(mul iWord:$x, (select:$choice $c, 1, (add:$inner $y, 1))), (select $c, $x, (mul $x, (add $y, 1)))>;
  def AddProductOrZero
      : Combine<(add iWord:$x, (select:$choice $c, (mul:$inner $y, $z), 0)), (select $c, (add $inner, $x), $x)>;
  def AddZeroOrProduct
      : Combine<(add iWord:$x, (select:$choice $c, 0, (mul:$inner $y, $z))), (select $c, $x, (add $inner, $x))>;
}
