// Sums and products. Constants gather in one `add`, where an address can take them in.

def AddZero : Combine<(add $x, 0), (value $x)>;
def SubSelf : Combine<(sub $x, $x), (value 0)>;
def SubConstant : Combine<(sub $x, imm:$c), (add $x, (ineg $c))>;
def AddNegated : Combine<(add $x, (ineg $y)), (sub $x, $y)>;

def AddConstants : Combine<(add (add $x, imm:$c), imm:$d), (add $x, (add $c, $d))>;
// The promise is what lets an index be extended before its offset is added.
def AddSignedConstants
    : Combine<(add_nsw (add_nsw $x, imm:$c), imm:$d), (add_nsw $x, (add $c, $d)), (not (sadd_wraps $c, $d))>;

def floor_log2 : PatFrag<(ops node:$x), (sub (sub (width $x), 1), (zext_or_trunc (ctlz $x)))>;
def is_power_of_two : PatFrag<(ops node:$x), (seteq (ctpop $x), 1)>;

def MulZero : Combine<(mul $x, 0), (value 0)>;
def MulOne : Combine<(mul $x, 1), (value $x)>;
// The top bit is a negative factor, for which `nsw` promises something else.
def MulToShift
    : Combine<(mul $x, imm:$c), (same_flags (shl $x, (floor_log2 $c))), (all (is_power_of_two $c), (setgt $c, 0))>;

def FloatMulOne : Combine<(fmul $x, "1.0"), (value $x)>;
