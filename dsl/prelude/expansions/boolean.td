// Arithmetic on one bit, for targets whose predicates have only `and`, `or` and `xor`. Read as signed, the bit is
// 0 or -1.

def add_or_sub : PatFrags<(ops node:$x, node:$y), [(add $x, $y), (sub $x, $y)]>;
def division : PatFrags<(ops node:$x, node:$y), [(udiv $x, $y), (sdiv $x, $y)]>;
def remainder : PatFrags<(ops node:$x, node:$y), [(urem $x, $y), (srem $x, $y)]>;
def high_product : PatFrags<(ops node:$x, node:$y), [(mulhu $x, $y), (mulhs $x, $y)]>;
def any_shift : PatFrags<(ops node:$x, node:$n), [(shl $x, $n), (srl $x, $n), (sra $x, $n)]>;
def to_signed : PatFrags<(ops node:$x), [(fp_to_sint $x), (fp_to_sint_sat $x)]>;
def to_unsigned : PatFrags<(ops node:$x), [(fp_to_uint $x), (fp_to_uint_sat $x)]>;

def BitSum         : Legalize<(i1 (add_or_sub $a, $b)), (xor $a, $b)>;
def BitProduct     : Legalize<(i1 (mul $a, $b)), (and $a, $b)>;
def BitHighProduct : Legalize<(i1 (high_product $_a, $_b)), (i1 0)>;

// The only divisor is 1, and the only amount 0.
def BitQuotient    : Legalize<(i1 (division $a, $_b)), (value $a)>;
def BitRemainder   : Legalize<(i1 (remainder $_a, $_b)), (i1 0)>;
def BitShift       : Legalize<(i1 (any_shift $a, $_n)), (value $a)>;
def BitFunnelLeft  : Legalize<(i1 (fshl $a, $_b, $_n)), (value $a)>;
def BitFunnelRight : Legalize<(i1 (fshr $_a, $b, $_n)), (value $b)>;

def BitEqual   : Legalize<(seteq i1:$a, $b), (not (xor $a, $b))>;
def BitUnequal : Legalize<(setne i1:$a, $b), (xor $a, $b)>;

// A set bit is the greater one unsigned and the lesser one signed, so a signed comparison has its operands swapped.
defvar IsSignedOrder = (setne (and $condition, 8), 0);

def BitCompare : Legalize<(setcc i1:$a, $b, imm:$condition),
                          (setcc (i32 (zext (select IsSignedOrder, $b, $a))), (zext (select IsSignedOrder, $a, $b)),
                                 (and $condition, 7))>;

def TruncateToBit : Legalize<(i1 (trunc $a)), (setne (and $a, 1), 0)>;

def SignedBitToFloat   : Legalize<(sint_to_fp i1:$a), (select $a, "-1.0", "0.0")>;
def UnsignedBitToFloat : Legalize<(uint_to_fp i1:$a), (select $a, "1.0", "0.0")>;
def FloatToSignedBit   : Legalize<(i1 (to_signed $a)), (setole $a, "-1.0")>;
def FloatToUnsignedBit : Legalize<(i1 (to_unsigned $a)), (setoge $a, "1.0")>;
