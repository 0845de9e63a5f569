// Logic, shifts and bit fields.

defm LOP_AND : WithLongForm<"LOP", ".AND", and, S20>;
defm LOP_OR : WithLongForm<"LOP", ".OR", or, S20>;
defm LOP_XOR : WithLongForm<"LOP", ".XOR", xor, S20>;

def SHL : Binary<"SHL", shl, S20>;
def SHR_S : Binary<"SHR", sra, S20>;
def SHR_U : Binary<"SHR.U32", srl, S20>;

def POPC : Unary<"POPC", ctpop, S20>;

// A field is described by one word, whose low byte is its position and whose next is its length.
def field : PatFrag<(ops node:$position, node:$length), (or $position, (shl $length, 8))>;
def field_position : PatFrag<(ops node:$f), (and $f, 0xff)>;
def field_ones : PatFrag<(ops node:$f), (not (shl -1, (and (srl $f, 8), 0xff)))>;
def field_mask : PatFrag<(ops node:$f), (shl (field_ones $f), (field_position $f))>;

// The byte of `$low` and `$high` that a selector's low three bits number. Its fourth bit asks for the sign alone.
def numbered_byte : PatFrag<(ops node:$low, node:$high, node:$s),
                            (srl (select (seteq (and $s, 4), 0), $low, $high), (shl (and $s, 3), 3))>;
def selected_byte
    : PatFrag<(ops node:$low, node:$high, node:$s),
              (and (sra (shl (numbered_byte $low, $high, $s), 24), (select (seteq (and $s, 8), 0), 24, 31)), 0xff)>;

class WordNode<string spelling, int operands, dag meaning>
    : Derived<spelling, SDTUniform<1, operands, SDTCisVT<0, i32>>, meaning>;

def bfe : WordNode<"a bit field", 2, (and (srl $a, (field_position $b)), (field_ones $b))>;
def bfe_reversed : WordNode<"a reversed bit field", 2, (bfe (bitreverse $a), $b)>;
def bfi : WordNode<"a bit field's insertion", 3,
                   (or (and (shl $a, (field_position $b)), (field_mask $b)), (and $c, (not (field_mask $b))))>;
def prmt : WordNode<"a permutation", 3,
                    !foldl((selected_byte $a, $c, $b), [1, 2, 3], lower, n,
                           (or lower, (shl (selected_byte $a, $c, (srl $b, !mul(n, 4))), !mul(n, 8))))>;
// The position of the highest set bit, or -1.
def flo : WordNode<"a search for a set bit", 1, (sub 31, (ctlz $a))>;

def BFE : Binary<"BFE.U32", bfe, S20>;
def BFE_BREV : Binary<"BFE.U32.BREV", bfe_reversed, S20>;
def BFI : Ternary<"BFI", S20, [(bfi $a, $b, $c)]>;
def PRMT : Ternary<"PRMT", S20, [(prmt $a, $b, $c)]>;
def FLO : Unary<"FLO.U32", flo, S20>;

def BitReverseAsField : Legalize<(bitreverse i32:$a), (bfe_reversed $a, (field 0, 32))>;
def ByteSwapAsPermutation : Legalize<(bswap i32:$a), (prmt $a, 0x0123, 0)>;
def LeadingZerosFromTopBit : Legalize<(ctlz i32:$a), (sub 31, (flo $a))>;

def is_low_mask : PatFrag<(ops node:$mask), (is_power_of_two (add $mask, 1))>;

// These wait, so that the prelude's combines see the shifts and masks first.
let Stage = AfterLegalize in {
  def ExtractField : Combine<(and (srl i32:$x, imm:$n), imm:$mask), (bfe $x, (field $n, (ctpop $mask))),
                             (all (is_low_mask $mask), (setult $n, 32))>;

  defvar Inserted = (field $n, (ctpop $mask));
  def InsertField : Combine<(or (and (shl i32:$x, imm:$n), imm:$mask), (and $base, imm:$rest)),
                            (bfi $x, Inserted, $base),
                            (all (setult $n, 32), (seteq $mask, (field_mask Inserted)), (seteq $rest, (not $mask)))>;
}
