// Division is slow everywhere, so it becomes a shift, a multiplication or a narrower division wherever it can.

// Other widths come here once they have been promoted.
def iWord : AnyOf<[i16, i32, i64]>;

def known_leading_zeros : PatFrag<(ops node:$x), (i32 (zext_or_trunc (ctlz (not (known_zero $x)))))>;
def is_known_non_negative : PatFrag<(ops node:$x), (setlt (known_zero $x), 0)>;

// Unsigned division needs no correction for the sign, so these come before the rules for constants.
let AddedComplexity = 2, When = (all (is_known_non_negative $y), (is_known_non_negative $x)) in {
  def SDivOfNaturals : Combine<(sdiv iWord:$x, $y), (udiv $x, $y)>;
  def SRemOfNaturals : Combine<(srem iWord:$x, $y), (urem $x, $y)>;
}

// Whether an i64 is known to be the extension of its low half.
def fits_unsigned_half : PatFrag<(ops node:$x), (setuge (known_zero $x), (i64 0xffffffff00000000))>;
def fits_signed_half : PatFrag<(ops node:$x), (setugt (sign_bits $x), 32)>;

let AddedComplexity = 2, When = (all (fits_unsigned_half $x), (fits_unsigned_half $y)) in {
  def NarrowUDiv : Combine<(udiv i64:$x, $y), (zext (udiv (i32 (trunc $x)), (trunc $y)))>;
  def NarrowURem : Combine<(urem i64:$x, $y), (zext (urem (i32 (trunc $x)), (trunc $y)))>;
}

// A remainder comes from the quotient if that is at hand or cheap.
defvar UnsignedRest = (sub $x, (mul (udiv $x, $y), $y));
defvar SignedRest = (sub $x, (mul (sdiv $x, $y), $y));

def URemFromDiv : Combine<(urem iWord:$x, $y), UnsignedRest, (has_sibling udiv)>;
def SRemFromDiv : Combine<(srem iWord:$x, $y), SignedRest, (has_sibling sdiv)>;
def URemByConstant : Combine<(urem iWord:$x, imm:$y), UnsignedRest, (setugt (ctpop $y), 1)>;
def SRemByConstant : Combine<(srem iWord:$x, imm:$y), SignedRest, (setne $y, 0)>;

def URemByPowerOfTwo : Combine<(urem iWord:$x, imm:$d), (and $x, (sub $d, 1)), (is_power_of_two $d)>;
def UDivByPowerOfTwo : Combine<(udiv iWord:$x, imm:$d), (srl $x, (floor_log2 $d)), (is_power_of_two $d)>;

// To divide by d, multiply by 2^(width + shift) / d, rounded up, and keep the bits above that power.
def reciprocal : PatFrag<(ops node:$d, node:$shift),
                         (add (trunc (udiv (shl 1, (add (width $d), $shift)), (zext_double $d))), 1)>;

// Rounding up adds this much to `d * reciprocal`. The quotient is right while `x * excess` is below the power.
def excess : PatFrag<(ops node:$d, node:$shift), (mul (reciprocal $d, $shift), $d)>;

def is_plain_divisor : PatFrag<(ops node:$d), (all (setgt $d, 0), (setugt (ctpop $d), 1))>;
def is_odd : PatFrag<(ops node:$d), (setne (and $d, 1), 0)>;

def is_precise : PatFrag<(ops node:$x, node:$d, node:$shift),
                         (setult (srl (excess $d, $shift), (known_leading_zeros $x)), (shl 1, $shift))>;

// A small dividend needs no shift at all.
let AddedComplexity = 1 in
  def UDivOfSmallByConstant : Combine<(udiv iWord:$x, imm:$d), (mulhu $x, (reciprocal $d, 0)),
                                      (all (is_plain_divisor $d), (is_precise $x, $d, 0))>;

// The largest shift whose reciprocal still fits in a word.
def word_divides : PatFrag<(ops node:$x, node:$d), (is_precise $x, $d, (floor_log2 $d))>;

def UDivByConstant
    : Combine<(udiv iWord:$x, imm:$d), (srl (mulhu $x, (reciprocal $d, (floor_log2 $d))), (floor_log2 $d)),
              (all (is_plain_divisor $d), (word_divides $x, $d))>;

// A dividend with a leading zero never needs more than a word.
defvar Twos = (i32 (zext_or_trunc (cttz $d)));

def UDivByEvenConstant
    : Combine<(udiv iWord:$x, imm:$d), (udiv (srl $x, Twos), (srl $d, Twos)),
              (all (is_plain_divisor $d), (not (is_odd $d)), (not (word_divides $x, $d)))>;

// One more bit of reciprocal, whose top bit is added as x itself. Halving first keeps that sum in a word.
defvar LowProduct = (mulhu $x, (reciprocal $d, (add (floor_log2 $d), 1)));

def UDivByOddConstant
    : Combine<(udiv iWord:$x, imm:$d), (srl (add (srl (sub $x, LowProduct), 1), LowProduct), (floor_log2 $d)),
              (all (is_plain_divisor $d), (is_odd $d), (not (word_divides $x, $d)))>;

def UDivByHugeConstant
    : Combine<(udiv iWord:$x, imm:$d), (zext (setuge $x, $d)), (all (setlt $d, 0), (setugt (ctpop $d), 1))>;

// A signed shift rounds down, where the quotient rounds towards zero.
def sign_bit : PatFrag<(ops node:$x), (srl $x, (sub (width $x), 1))>;
def sign_fill : PatFrag<(ops node:$x), (sra $x, (sub (width $x), 1))>;

def SDivByOne : Combine<(sdiv $x, 1), (value $x)>;
def SDivByPowerOfTwo
    : Combine<(sdiv iWord:$x, imm:$d),
              (sra (add $x, (srl (sign_fill $x), (sub (width $x), (floor_log2 $d)))), (floor_log2 $d)),
              (all (setgt $d, 1), (is_power_of_two $d))>;

defvar ShortShift = (sub (floor_log2 $d), 1);
defvar ShortDivides = (setule (excess $d, ShortShift), (shl 1, (floor_log2 $d)));

def SDivByConstant
    : Combine<(sdiv iWord:$x, imm:$d), (add (sra (mulhs $x, (reciprocal $d, ShortShift)), ShortShift), (sign_bit $x)),
              (all (is_plain_divisor $d), ShortDivides)>;

// With one more bit the reciprocal reads as negative, and adding x puts that right.
def SDivByLongConstant
    : Combine<(sdiv iWord:$x, imm:$d),
              (add (sra (add (mulhs $x, (reciprocal $d, (floor_log2 $d))), $x), (floor_log2 $d)), (sign_bit $x)),
              (all (is_plain_divisor $d), (not ShortDivides))>;

def SDivByNegative : Combine<(sdiv iWord:$x, imm:$d), (ineg (sdiv $x, (ineg $d))), (setgt (ineg $d), 0)>;
def SDivByMostNegative : Combine<(sdiv iWord:$x, imm:$d), (zext (seteq $x, $d)), (seteq $d, (sign_mask $d))>;
