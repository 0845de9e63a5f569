// Rules for the prover's tests, mostly a wrong one beside its right twin. The first word of a name says what must
// become of it. `AddedComplexity` keeps twins from tying.

def doubled : Intrinsic<[i32], [i32], [IntrNoMem], "llvm.nvvm.doubled">;

let AddedComplexity = 10 in {
  // Flags.
  def DiffersWithoutPromise : Combine<(setgt (add i32:$x, 1), $x), (i1 1)>;
  def RightWithPromise : Combine<(setgt (add_nsw i32:$x, 1), $x), (i1 1)>;
  def PoisonsByNewPromise : Combine<(sub i32:$x, (ineg $y)), (add_nsw $x, $y)>;
  def PoisonsByCopiedPromise : Combine<(sub i16:$x, imm:$c), (same_flags (add $x, (ineg $c)))>;
  def RightByTestedPromise : Combine<(srl (shl:$up i32:$x, $n), $n), (value $x), (nuw $up)>;

  // Poison and undefined behaviour.
  def PoisonsThroughSelect : Combine<(select i1:$p, $q, 0), (and $p, $q)>;
  def RightThroughFreeze : Combine<(select i1:$p, 1, $q), (or $p, (freeze $q))>;
  def PoisonsWithoutFreeze : Combine<(freeze i32:$x), (value $x)>;
  def PoisonsByShifting : Combine<(fshl i32:$x, $x, $n), (or (shl $x, $n), (srl $x, (sub 32, $n)))>;
  def PoisonsTheOtherLane : Combine<(and v2i16:$x, $y), (bitcast (and (i32 (bitcast $x)), (bitcast $y)))>;
  def TrapsOnZero : Combine<(mul i32:$x, (and $x, 0)), (urem $x, $x)>;
  def TrapsOnPoison : Combine<(and i32:$x, (xor $x, -1)), (udiv 0, (or $x, 1))>;

  // Facts.
  def DiffersOnUnknownSign : Combine<(sra i32:$x, 1), (srl $x, 1), (setlt (known_one $x), 0)>;
  def RightOnKnownSign : Combine<(sra i32:$x, 2), (srl $x, 2), (setlt (known_zero $x), 0)>;
  def DiffersBySignBits : Combine<(sext_inreg i32:$x, 8), (value $x), (setuge (sign_bits $x), 24)>;
  def DiffersInDemandedBit : Combine<(xor i32:$x, 256), (value $x), (setule (demanded_bits root), 256)>;
  def RightInDemandedBits : Combine<(xor i32:$x, 512), (value $x), (setult (demanded_bits root), 512)>;
  def RightOnlyWhenWide : Combine<(ctpop (ctpop (and $x, 1))), (and $x, 1), (setuge (width $x), 64)>;

  // Floats.
  def DiffersOnNegativeZero : Combine<(fadd f32:$x, "0.0"), (value $x)>;
  def RightWithoutSignedZeros : Combine<(Flagged<fadd, [nsz]> f32:$x, "0.0"), (value $x)>;
  def DiffersByNewLiberty : Combine<(fmul f32:$x, "2.0"), (Flagged<fadd, [nsz]> $x, $x)>;
  def DiffersInNaNBits : Combine<(fneg f32:$x), (fsub "-0.0", $x)>;
  def RightWithNaNBitsUnseen : Combine<(fneg f16:$x), (fsub "-0.0", $x), (nan_bits_unseen root)>;
  def RightWithAnyNaN : Combine<(fsub "-0.0", f32:$x), (fneg $x)>;
  def DiffersOnInfinity : Combine<(fsub f32:$x, $x), (f32 "0.0")>;
  def RightWithoutNaNs : Combine<(Flagged<fsub, [nnan]> f32:$x, $x), (f32 "0.0")>;
  def DiffersUnlessFused : Combine<(fma f32:$x, $y, $z), (fmuladd $x, $y, $z)>;

  // Instructions.
  def UncountedShortAdd : NVPTXInst<(outs i32:$d), (ins i32:$a, Immediate<i32>:$c), "add.s32 $d, $a, $c;",
                                    [(set i32:$d, (add $a, imm:$c))]> {
    let When = (setult $c, 256);
  }
  def MisusesShortAdd : Pat<(sub i32:$a, imm:$c), (UncountedShortAdd $a, (ineg $c))>;
  def RightShortAdd : Pat<(sub i32:$a, imm:$c), (UncountedShortAdd $a, (ineg $c)), (setugt $c, -256)>;
  def DiffersBySwappedOperands : Pat<(sub i64:$a, $b), (SUB_i64 $b, $a)>;
  def RightOnOtherBits : Pat<(f32 (bitcast (not (not i32:$a)))), (value $a)>;
  def UncountedDefinition : Combine<(doubled $x), (add $x, $x)>;
  def UncountedLoad : Combine<(i32 (load (add $p, 0))), (load $p)>;

  // As a signed factor, 1 << 31 is negative.
  def RarelyShiftAsWideProduct : Pat<(i64 (sext (shl_nsw i32:$x, imm:$k))), (MUL_WIDE_S32 $x, (shl 1, $k))>;
  let AddedComplexity = 11 in
    def RightShiftAsWideProduct
        : Pat<(i64 (sext (shl_nsw i32:$x, imm:$k))), (MUL_WIDE_S32 $x, (shl 1, $k)), (setne $k, 31)>;

  // Only a solver finds these.
  def RarelyEqual : Combine<(seteq (xor i64:$x, (srl $x, 7)), 0x123456789abcdef), (i1 0)>;
  def RarelyThisFloat : Combine<(setoeq (fadd f32:$x, "1.0"), "1234.5"), (i1 0)>;

  def MYSTERY : NVPTXInst<(outs i32:$d), (ins i32:$a), "brev.b32 $d, $a;">;
  def UnspecifiedInstruction : Pat<(ctpop (bitreverse i32:$a)), (MYSTERY $a)>;
  def UnspecifiedNode : Combine<(fsin (fneg f32:$x)), (fneg (fsin $x))>;
  let Inexact = "it rounds twice" in
    def UnspecifiedRounding : Combine<(fma f64:$x, $y, $z), (fadd (fmul $x, $y), $z)>;
}
