// Integer sums, minima and maxima, and changes of width.

multiclass IntUnary<string mnemonic, SDPatternOperator operation> {
  foreach t = Integers in
    def _#t : Unary<mnemonic # t.Size, operation, t>;
}

multiclass IntBinary<string mnemonic, SDPatternOperator operation> {
  foreach t = Integers in
    def _#t : Binary<mnemonic # t.Size, operation, t>;
}

defm ADD  : IntBinary<"add.s", add>;
defm SUB  : IntBinary<"sub.s", sub>;
defm NEG  : IntUnary<"neg.s", ineg>;
defm ABS  : IntUnary<"abs.s", abs>;
defm SMIN : IntBinary<"min.s", smin>;
defm SMAX : IntBinary<"max.s", smax>;
defm UMIN : IntBinary<"min.u", umin>;
defm UMAX : IntBinary<"max.u", umax>;

// The carry flag is no register, so both halves are one record and nothing can come between them.
class WithCarry<string mnemonic, SDNode operation>
    : NVPTXInst<(outs i64:$low, i64:$high), (ins Data<i64>:$a, Data<i64>:$b, Data<i64>:$c, Data<i64>:$d),
                mnemonic # ".cc.s64 $low, $a, $c;\n" # mnemonic # "c.s64 $high, $b, $d;",
                [(set i64:$low, i64:$high, (operation $a, $b, $c, $d))]>;

def ADD_PARTS : WithCarry<"add", add_parts>;
def SUB_PARTS : WithCarry<"sub", sub_parts>;

multiclass Resize<ValueType narrow, ValueType wide> {
  def ZEXT_#narrow#_#wide  : Conversion<"cvt.u" # wide.Size # ".u" # narrow.Size, zext, wide, narrow>;
  def SEXT_#narrow#_#wide  : Conversion<"cvt.s" # wide.Size # ".s" # narrow.Size, sext, wide, narrow>;
  def TRUNC_#wide#_#narrow : Conversion<"cvt.u" # narrow.Size # ".u" # wide.Size, trunc, narrow, wide>;
}

defm "" : Resize<i16, i32>;
defm "" : Resize<i16, i64>;
defm "" : Resize<i32, i64>;

// `cvt` reads only the low bits of a register that is wider than its source type.
foreach t = Integers in
  foreach size = !filter(n, [8, 16, 32], !lt(n, t.Size)) in
    def SEXT_LOW#size#_#t : NVPTXInst<(outs t:$d), (ins t:$a), "cvt.s" # t.Size # ".s" # size # " $d, $a;",
                                      [(set t:$d, (sext_inreg $a, size))]>;
