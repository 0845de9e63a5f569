// Comparisons and selects. A constant goes on the right, and a negation goes into the condition.

// The condition for the operands in the other order: its bits for greater and less change places.
def mirrored : PatFrag<(ops node:$condition),
                       (or (and $condition, 9), (or (shl (and $condition, 2), 1), (srl (and $condition, 4), 1)))>;

def CompareConstantFirst : Combine<(setcc imm:$c, $x, imm:$condition), (setcc $x, $c, (mirrored $condition))>;
def CompareSelf : Combine<(setcc $x, $x, imm:$condition), (trunc $condition)>;
def BelowZero : Combine<(setult $x, 0), (i1 0)>;
def NotBelowZero : Combine<(setuge $x, 0), (i1 1)>;

def NotOfCompare : Combine<(not (setcc:$test $x, $y, imm:$condition)), (setcc $x, $y, (xor $condition, 7)),
                           (has_one_use $test)>;
def NotOfFloatCompare : Combine<(not (fsetcc:$test $x, $y, imm:$condition)), (fsetcc $x, $y, (xor $condition, 15)),
                                (has_one_use $test)>;

def extension : PatFrags<(ops node:$x), [(zext $x), (sext $x)]>;

def ExtendedBitIsSet : Combine<(setne (extension i1:$bit), 0), (value $bit)>;
def ExtendedBitIsClear : Combine<(seteq (extension i1:$bit), 0), (not $bit)>;

def SelectOnTrue : Combine<(select 1, AnyValue:$x, $y), (value $x)>;
def SelectOnFalse : Combine<(select 0, AnyValue:$x, $y), (value $y)>;
def SelectOfSame : Combine<(select $c, AnyValue:$x, $x), (value $x)>;
def SelectOnNot : Combine<(select (not $c), AnyValue:$x, $y), (select $c, $y, $x)>;
