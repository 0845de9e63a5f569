// Integer arithmetic.

defm IADD : WithLongForm<"IADD", "", add, S20>;
defm IMUL : WithLongForm<"IMUL", "", mul, S20>;

// To subtract is to add with one source negated. When the sources swap, the sign goes with its source.
def first_sign : Toggle<"-", 0>;
def second_sign : Toggle<"-", 1>;

multiclass Subtract<string mnemonic, SDNode operation, Slot second> {
  defvar sources = " $d, ${first_sign}$a, ${second_sign}$b";
  let isCommutable = 1 in {
    def _32I : Op<(ins R:$a, I32:$b), mnemonic # "32I" # sources>;
    let LongForm = !cast<Instruction>(NAME # "_32I") in
      def "" : Op<(ins R:$a, second:$b), mnemonic # sources, [(operation $a, $b)]>;
  }
}

defm ISUB : Subtract<"IADD", sub, S20>;

// A product with other users is computed anyway, so taking it in would save nothing.
def lone_mul : PatFrag<(ops node:$x, node:$y), (mul $x, $y), (has_one_use self)>;

let isCommutable = 1 in {
  def IMAD : Ternary<"IMAD", S20, [(add (lone_mul $a, $b), $c)]>;

  def IMUL_HI_S : Binary<"IMUL.HI", mulhs, S20>;
  def IMUL_HI_U : Binary<"IMUL.U32.U32.HI", mulhu, S20>;

  // The predicate chooses the minimum.
  def IMIN_S : Binary<"IMNMX", smin, S20, ", PT">;
  def IMAX_S : Binary<"IMNMX", smax, S20, ", !PT">;
  def IMIN_U : Binary<"IMNMX.U32", umin, S20, ", PT">;
  def IMAX_U : Binary<"IMNMX.U32", umax, S20, ", !PT">;
}

def IABS : Op<(ins RC:$a), "I2I.S32.S32 $d, |$a|", [(abs $a)]>;

def ShiftCount : Immediate<i32, (setult (sub self, 1), 31)>;

def ISCADD : Op<(ins R:$a, ShiftCount:$n, S20:$b), "ISCADD $d, $a, $b, $n", [(add (shl $a, imm:$n), $b)]>;
def ISCSUB : Op<(ins R:$a, ShiftCount:$n, RC:$b), "ISCADD $d, $a, -$b, $n", [(sub (shl $a, imm:$n), $b)]>;

// A factor next to a power of two is one shift-and-add. The prelude has made a power itself a shift.
def MulByPowerPlusOne : Combine<(mul i32:$x, imm:$c), (add (shl $x, (cttz (sub $c, 1))), $x),
                                (all (is_power_of_two (sub $c, 1)), (setugt $c, 2))>;
def MulByPowerMinusOne : Combine<(mul i32:$x, imm:$c), (sub (shl $x, (cttz (add $c, 1))), $x),
                                 (all (is_power_of_two (add $c, 1)), (setugt $c, 3))>;
