// Logic, shifts, bit fields and bit counts.

// Logic does not care where the lanes are, so it serves the packed integers too.
foreach t = !listconcat(Integers, [v4i8, v2i16]) in {
  foreach operation = [and, or, xor] in
    def !toupper(operation.Spelling)#_#t : Binary<operation.Spelling # ".b" # t.Size, operation, t> {
      let InOperandList = (ins RI<[t]>:$a, RI<[t]>:$b);
    }
  def NOT_#t : Unary<"not.b" # t.Size, not, t>;
}

// `ptxas` can regroup a sum, and fold it into a product or an address. Two masks and an `or` it makes one instruction.
def DisjointAsSum : Pat<(i32 (or_disjoint $a, $b)), (ADD_i32 $a, $b)>;
def DisjointMasks : Pat<(i32 (or_disjoint (and:$a $_x, $_m), (and:$b $_y, $_n))), (OR_i32 $a, $b)>;

// PTX shifts by any amount, and beyond the width gives zeros or signs.
def shl_clamp : Derived<"shl", SDTIntShiftOp, (shl $a, $b)>;
def srl_clamp : Derived<"lshr", SDTIntShiftOp, (srl $a, $b)>;
def sra_clamp : Derived<"ashr", SDTIntShiftOp, (sra $a, $b)>;

multiclass Shift<string mnemonic, SDNode clamped, SDNode operation> {
  foreach t = Integers in
    def _#t : NVPTXInst<(outs t:$d), (ins Data<t>:$a, Data<i32>:$n), mnemonic # t.Size # " $d, $a, $n;",
                        [(set t:$d, (clamped $a, $n)), (set t:$d, (operation $a, $n))]>;
}

defm SHL : Shift<"shl.b", shl_clamp, shl>;
defm SRL : Shift<"shr.u", srl_clamp, srl>;
defm SRA : Shift<"shr.s", sra_clamp, sra>;

// So a select that guards a shift is free. It must test the very amount: a wider one may be out of range in bits
// that the shift never sees.
foreach t = [i32, i64] in {
  def GuardedLeft_#t : Pat<(select (setult $n, t.Size), (shl t:$a, $n), 0), (!cast<Instruction>("SHL_" # t) $a, $n)>;
  def GuardedRight_#t : Pat<(select (setult $n, t.Size), (srl t:$a, $n), 0), (!cast<Instruction>("SRL_" # t) $a, $n)>;
}

// Funnel shifts. The amount either wraps or stops at 32.
defvar Clamped = (umin $c, 32);

def fshl_clamp : Intrinsic<[i32], [i32, i32, i32], [IntrNoMem], "llvm.nvvm.fshl.clamp"> {
  let Meaning = (or (shl $a, Clamped), (srl $b, (sub 32, Clamped)));
}

def fshr_clamp : Intrinsic<[i32], [i32, i32, i32], [IntrNoMem], "llvm.nvvm.fshr.clamp"> {
  let Meaning = (or (srl $b, Clamped), (shl $a, (sub 32, Clamped)));
}

class Funnel<string mode, SDNode operation> : Ternary<"", operation, i32> {
  let AsmString = "shf" # mode # ".b32 $d, $b, $a, $c;";
}

def FSHL       : Funnel<".l.wrap", fshl>;
def FSHR       : Funnel<".r.wrap", fshr>;
def FSHL_CLAMP : Funnel<".l.clamp", fshl_clamp>;
def FSHR_CLAMP : Funnel<".r.clamp", fshr_clamp>;

def low_word : PatFrag<(ops node:$x), (i32 (trunc $x))>;
def high_word : PatFrag<(ops node:$x), (i32 (trunc (srl $x, 32)))>;

// In 64 bits, bit 5 of the amount chooses three of the four words, and the rest of it shifts them.
class FunnelWords<SDNode operation, dag takes_low_words>
    : Legalize<(operation i64:$a, $b, $n),
               (build_pair (operation (select takes_low_words, (high_word $b), (low_word $a)),
                                      (select takes_low_words, (low_word $b), (high_word $b)), $n),
                           (operation (select takes_low_words, (low_word $a), (high_word $a)),
                                      (select takes_low_words, (high_word $b), (low_word $a)), $n))> {
  let AddedComplexity = 2;
}

def FunnelLeftWords : FunnelWords<fshl, (setne (and $n, 32), 0)>;
def FunnelRightWords : FunnelWords<fshr, (seteq (and $n, 32), 0)>;

// Bit fields. The operands are the word, the position and the length, of which the last two count modulo 256.
defvar FieldLength = (and $c, 255);

def bfe_unsigned
    : Derived<"bfe", SDTIntFunnelOp, (and (srl $a, (and $b, 255)), (not (shl -1, FieldLength)))>;
def bfe_signed
    : Derived<"bfe", SDTIntFunnelOp,
              (select (seteq FieldLength, 0), 0, (sext_inreg (sra $a, (and $b, 255)), (umin FieldLength, 32)))>;

def UBFE : Ternary<"bfe.u32", bfe_unsigned, i32>;
def SBFE : Ternary<"bfe.s32", bfe_signed, i32>;

def UnsignedField : Pat<(and (srl:$shift i32:$a, imm:$position), imm:$mask), (UBFE $a, $position, (ctpop $mask)),
                        (all (seteq (and $mask, (add $mask, 1)), 0), (has_one_use $shift))>;
def SignedField : Pat<(sra (shl:$shift i32:$a, imm:$up), imm:$down), (SBFE $a, (sub $down, $up), (sub 32, $down)),
                      (all (setuge $down, $up), (has_one_use $shift))>;

def BREV_i32 : Unary<"brev.b32", bitreverse, i32>;
def BREV_i64 : Unary<"brev.b64", bitreverse, i64>;

// A count has 32 bits, whatever is counted.
multiclass Count<string mnemonic, SDNode operation> {
  def _i32 : Unary<mnemonic # ".b32", operation, i32>;
  def _i64 : NVPTXInst<(outs i32:$d), (ins i64:$a), mnemonic # ".b64 $d, $a;",
                       [(set i32:$d, (trunc (operation i64:$a)))]>;
  def _Extended : Pat<(operation i64:$a), (ZEXT_i32_i64 (!cast<Instruction>(NAME # "_i64") $a))>;
}

defm POPC : Count<"popc", ctpop>;
defm CLZ  : Count<"clz", ctlz>;
