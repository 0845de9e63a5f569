// `prmt`, and everything that moves bytes through it.
//
// It makes a word from the eight bytes of two others. Each nibble of the selector gives one byte: its low three bits
// say which, and its top bit replaces that byte by copies of its sign.

def nibble : PatFrag<(ops node:$selector, node:$n), (and (srl $selector, (shl $n, 2)), 15)>;

// `(part $x, $y, n)` for each n from 0 to 3, joined at `stride` bits from each other.
class FourParts<PatFrag part, int stride>
    : PatFrag<(ops node:$x, node:$y),
              !foldl((part $x, $y, 0), [1, 2, 3], joined, n, (or joined, (shl (part $x, $y, n), !mul(n, stride))))>;

def picked_byte : PatFrag<(ops node:$bytes, node:$selector, node:$n),
                          (i8 (trunc (srl $bytes, (shl (and (nibble $selector, $n), 7), 3))))>;
def permuted_byte : PatFrag<(ops node:$bytes, node:$selector, node:$n),
                            (i32 (zext (select (setuge (nibble $selector, $n), 8),
                                               (sra (picked_byte $bytes, $selector, $n), 7),
                                               (picked_byte $bytes, $selector, $n))))>;
def permuted : FourParts<permuted_byte, 8>;

def prmt : Intrinsic<[i32], [i32, i32, i32], [IntrNoMem], "llvm.nvvm.prmt"> {
  let Meaning = (permuted (i64 (build_pair $a, $b)), $c);
}

def PRMT : Ternary<"prmt.b32", prmt, i32>;

// A named mode is a table of four selectors, of which the last operand's low two bits choose one.
def selector_in
    : PatFrag<(ops node:$table, node:$row), (and (i32 (trunc (srl $table, (shl (and $row, 3), 4)))), 0xffff)>;

class ModeOfTwo<string mode, int table> : Intrinsic<[i32], [i32, i32, i32], [IntrNoMem], "llvm.nvvm.prmt." # mode> {
  string Mode = mode;
  let Meaning = (prmt $a, $b, (selector_in (i64 table), $c));
}

class ModeOfOne<string mode, int table> : Intrinsic<[i32], [i32, i32], [IntrNoMem], "llvm.nvvm.prmt." # mode> {
  string Mode = mode;
  let Meaning = (prmt $a, 0, (selector_in (i64 table), $b));
}

def prmt_f4e  : ModeOfTwo<"f4e", 0x6543543243213210>;   // forward extract
def prmt_b4e  : ModeOfTwo<"b4e", 0x0123701267015670>;   // backward extract
def prmt_rc8  : ModeOfOne<"rc8", 0x3333222211110000>;   // replicate a byte
def prmt_ecl  : ModeOfOne<"ecl", 0x3333322232113210>;   // clamp the left edge
def prmt_ecr  : ModeOfOne<"ecr", 0x3210221011100000>;   // clamp the right edge
def prmt_rc16 : ModeOfOne<"rc16", 0x3232101032321010>;  // replicate a half

foreach m = [prmt_f4e, prmt_b4e] in {
  def PRMT_#m.Mode : Ternary<"prmt.b32." # m.Mode, m, i32>;
  def ConstantRow_#m.Mode : Combine<(m $a, $b, imm:$c), m.Meaning>;
}

foreach m = [prmt_rc8, prmt_ecl, prmt_ecr, prmt_rc16] in {
  def PRMT_#m.Mode : Binary<"", m, i32> { let AsmString = "prmt.b32." # m.Mode # " $d, $a, 0, $b;"; }
  def ConstantRow_#m.Mode : Combine<(m $a, imm:$b), m.Meaning>;
}

// The bit of each nibble that chooses the second word.
defvar Second = 0x4444;

def PermuteNothing : Combine<(prmt $a, $b, 0x3210), (value $a)>;
def PermuteOneWord : Combine<(prmt $a, $a, imm:$s), (prmt $a, 0, (and $s, !xor(Second, -1)))>;

// A permutation of a permutation is one, if together they read no more than two words.
//
// `composed` is the selector for `outer` reading nothing but the result of `inner`.
def composed_nibble : PatFrag<(ops node:$inner, node:$outer, node:$n),
                              (or (nibble $inner, (and (nibble $outer, $n), 3)), (and (nibble $outer, $n), 8))>;
def composed : FourParts<composed_nibble, 4>;

// For each nibble of `$outer`, the one of `$x` if it reads the first word, and else the one of `$y`.
def by_word : PatFrag<(ops node:$outer, node:$x, node:$y),
                      (and (xor $x, (and (xor $x, $y), (mul (srl (and $outer, Second), 2), 15))), 0xffff)>;

// `outer` is the selector as it would be if the inner permutation were the first operand.
multiclass Nested<PatFrag around, dag outer> {
  defvar inner = (prmt $a, $b, imm:$s);
  defvar through = (composed $s, outer);
  defvar swapped = (xor through, Second);

  // The outer one reads only the inner one, or else one of that one's own words.
  let AddedComplexity = 1 in
    def Alone : Combine<(around inner, $other, imm:$t), (prmt $a, $b, through), (seteq (and outer, Second), 0)>;
  def BesideFirst : Combine<(around inner, $a, imm:$t), (prmt $a, $b, (by_word outer, through, (xor outer, Second)))>;
  def BesideSecond : Combine<(around inner, $b, imm:$t), (prmt $a, $b, (by_word outer, through, outer))>;

  // What it reads of the inner one comes from a single word.
  def FromFirst : Combine<(around inner, $other, imm:$t), (prmt $a, $other, (by_word outer, through, outer)),
                          (seteq (and (by_word outer, through, 0), Second), 0)>;
  def FromSecond : Combine<(around inner, $other, imm:$t), (prmt $b, $other, (by_word outer, swapped, outer)),
                           (seteq (and (by_word outer, swapped, 0), Second), 0)>;
}

def prmt_of_first : PatFrag<(ops node:$x, node:$y, node:$selector), (prmt $x, $y, $selector)>;
def prmt_of_second : PatFrag<(ops node:$x, node:$y, node:$selector), (prmt $y, $x, $selector)>;

defm NestedFirst : Nested<prmt_of_first, (value $t)>;
defm NestedSecond : Nested<prmt_of_second, (xor $t, Second)>;

def NestedBoth : Combine<(prmt (prmt $a, $b, imm:$r), (prmt $a, $b, imm:$s), imm:$t),
                         (prmt $a, $b, (by_word $t, (composed $r, $t), (composed $s, $t)))>;
def NestedBothSwapped : Combine<(prmt (prmt $a, $b, imm:$r), (prmt $b, $a, imm:$s), imm:$t),
                                (prmt $a, $b, (by_word $t, (composed $r, $t), (xor (composed $s, $t), Second)))>;

// A mask does nothing if the permutation gives the same for it as for all ones.
def PermuteMaskedFirst : Combine<(prmt (and $a, imm:$mask), $b, imm:$s), (prmt $a, $b, $s),
                                 (seteq (prmt $mask, -1, $s), -1)>;
def PermuteMaskedSecond : Combine<(prmt $a, (and $b, imm:$mask), imm:$s), (prmt $a, $b, $s),
                                  (seteq (prmt -1, $mask, $s), -1)>;

// The low byte stays, and the others become its sign.
def ExtendPermutedByte : Combine<(sext_inreg (prmt $a, $b, imm:$s), 8), (prmt $a, $b, (composed $s, 0x8880))>;

def SwapHalf   : Legalize<(bswap i16:$a), (trunc (prmt (zext $a), 0, 0x4401))>;
def SwapWord   : Legalize<(bswap i32:$a), (prmt $a, 0, 0x0123)>;
def SwapDouble : Legalize<(bswap i64:$a), (build_pair (bswap (high_word $a)), (bswap (low_word $a)))>;
def SwapPair   : Legalize<(bswap v2i16:$a), (bitcast (prmt (bitcast (freeze $a)), 0, 0x2301))>;

// Four bytes in a register. A shuffle is a vector built from extracted lanes, so the rules above make it one `prmt`.
// Each lane can be poison by itself and a word cannot, hence the freezes, which cost nothing.
def ExtractByte
    : Legalize<(i32 (extractelt v4i8:$v, imm:$lane)), (prmt (bitcast (freeze $v)), 0, (or (and $lane, 3), 0x4440))>;

def low_bytes : PatFrag<(ops node:$x, node:$y), (prmt (freeze $x), (freeze $y), 0x4040)>;

def BuildBytes : Legalize<(v4i8 (build_vector i32:$a, i32:$b, i32:$c, i32:$d)),
                          (bitcast (prmt (low_bytes $a, $b), (low_bytes $c, $d), 0x5410))>;
def FreezeOfPermute : Combine<(freeze (prmt $a, $b, imm:$s)), (prmt (freeze $a), (freeze $b), $s)>;
