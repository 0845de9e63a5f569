// Arithmetic on f32, and conversions. Subnormal numbers are kept.

defm FADD : WithLongForm<"FADD", "", fadd, F20>;
defm FMUL : WithLongForm<"FMUL", "", fmul, F20>;
defm FSUB : Subtract<"FADD", fsub, F20>;

// An immediate has no bit that negates it.
def FloatSubConstant : Combine<(fsub f32:$x, imm:$c), (same_flags (fadd $x, (fneg $c)))>;

let isCommutable = 1 in {
  def FFMA : Ternary<"FFMA", F20, [(fma $a, $b, $c), (fmuladd $a, $b, $c)]>;
  def FMIN : Binary<"FMNMX", fminnum, F20, ", PT">;
  def FMAX : Binary<"FMNMX", fmaxnum, F20, ", !PT">;
}

def FuseMulAdd : Pat<(fadd_contract (fmul_contract:$product f32:$a, $b), $c), (FFMA $a, $b, $c),
                     (has_one_use $product)> {
  let Inexact = "it rounds once, which `contract` allows";
}

// A conversion need not keep the bits of a NaN. Where those matter, the prelude changes the sign bit with logic.
let When = (nan_bits_unseen root) in {
  def FNEG : Op<(ins RC:$a), "F2F.F32.F32 $d, -$a", [(fneg $a)]>;
  def FABS : Op<(ins RC:$a), "F2F.F32.F32 $d, |$a|", [(fabs $a)]>;
}

def FFLOOR : Unary<"F2F.F32.F32.FLOOR", ffloor, RC>;
def FCEIL : Unary<"F2F.F32.F32.CEIL", fceil, RC>;
def FTRUNC : Unary<"F2F.F32.F32.TRUNC", ftrunc, RC>;
def FROUND : Unary<"F2F.F32.F32.ROUND", froundeven, RC>;

def I2F_S : Unary<"I2F.F32.S32", sint_to_fp, RC>;
def I2F_U : Unary<"I2F.F32.U32", uint_to_fp, RC>;
def F2I_S : Op<(ins RC:$a), "F2I.S32.F32.TRUNC $d, $a", [(fp_to_sint_sat $a), (fp_to_sint $a)]>;
def F2I_U : Op<(ins RC:$a), "F2I.U32.F32.TRUNC $d, $a", [(fp_to_uint_sat $a), (fp_to_uint $a)]>;

def fdiv_afn : Flagged<fdiv, [afn]>;
def fsqrt_afn : Flagged<fsqrt, [afn]>;

class Special<string mnemonic, list<dag> patterns = []> : Op<(ins R:$a), mnemonic # " $d, $a", patterns>;

// Sines and powers take an argument whose range has been reduced.
def RRO_SINCOS : Special<"RRO.SINCOS">;
def RRO_EX2 : Special<"RRO.EX2">;
def MUFU_SIN : Special<"MUFU.SIN">;
def MUFU_COS : Special<"MUFU.COS">;
def MUFU_EX2 : Special<"MUFU.EX2">;

let Inexact = "the special function unit approximates, which `afn` allows" in {
  def MUFU_RCP : Special<"MUFU.RCP", [(fdiv_afn "1.0", $a)]>;
  def MUFU_RSQ : Special<"MUFU.RSQ", [(fdiv_afn "1.0", (fsqrt_afn $a))]>;
  def MUFU_LG2 : Special<"MUFU.LG2", [(flog2 $a)]>;

  def Quotient : Pat<(fdiv_afn f32:$a, $b), (FMUL $a, (MUFU_RCP $b))>;
  def SquareRoot : Pat<(fsqrt_afn f32:$a), (MUFU_RCP (MUFU_RSQ $a))>;
  def Sine : Pat<(fsin f32:$a), (MUFU_SIN (RRO_SINCOS $a))>;
  def Cosine : Pat<(fcos f32:$a), (MUFU_COS (RRO_SINCOS $a))>;
  def PowerOfTwo : Pat<(fexp2 f32:$a), (MUFU_EX2 (RRO_EX2 $a))>;
}
