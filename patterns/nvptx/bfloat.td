// The bfloat on GPUs that have only some of its instructions, or none.

// sm_80 has its `fma` and no other arithmetic. Adding -0 changes no product, even in its sign.
defvar BFloats = AnyOf<[bf16, v2bf16]>;

let Predicates = Ampere in {
  def BFloatAdd : Legalize<(fadd BFloats:$a, $b), (fma $a, "1.0", $b)>;
  def BFloatSub : Legalize<(fsub BFloats:$a, $b), (fma $b, "-1.0", $a)>;
  def BFloatMul : Legalize<(fmul BFloats:$a, $b), (fma $a, $b, "-0.0")>;
}

// A bfloat is the high half of an f32.
def BFloatToSingle : Legalize<(f32 (fpextend bf16:$a)), (bitcast (i32 (shl (zext (i16 (bitcast $a))), 16)))>;
def BFloatToDouble : Legalize<(f64 (fpextend bf16:$a)), (fpextend (single $a))>;

// The low half carries into the high one if it is more than half, or is half and the high one is odd.
defvar SingleBits = (i32 (bitcast $a));
defvar RoundedBits = (add (add SingleBits, (and (srl SingleBits, 16), 1)), 0x7fff);

def SingleToBFloat : Legalize<(bf16 (fpround f32:$a)),
                              (select (is_nan $a), "nan", (bitcast (i16 (trunc (srl RoundedBits, 16)))))>;

let AddedComplexity = 2 in
  foreach operation = [fp_to_sint, fp_to_uint, fp_to_sint_sat, fp_to_uint_sat] in
    def InSingle_#operation : Legalize<(iWord (operation bf16:$a)), (operation (single $a))>;

// A result that is rounded to f32 first could land on a tie that it was only near. So it is rounded to the neighbour
// that is odd, which is never a tie: down if that is odd, and else up.
def rounded_to_odd : PatFrag<(ops node:$down, node:$up), (f32 (select (trunc (i32 (bitcast $down))), $down, $up))>;

defvar Up = 2;
defvar Down = 3;

def DoubleToBFloat : Legalize<(bf16 (fpround f64:$a)),
                              (fpround (rounded_to_odd (fpround_directed $a, Down), (fpround_directed $a, Up)))>;

def fma_directed : SDNode<"fma", SDTExact<[f32], [f32, f32, f32, i32]>, [SDNPIgnoresNaNBits]>;

def FMA_DIRECTED
    : NVPTXInst<(outs f32:$d), (ins f32:$a, f32:$b, f32:$c, Rounding:$mode), "fma${mode}.f32 $d, $a, $b, $c;",
                [(set f32:$d, (fma_directed $a, $b, $c, imm:$mode))]>;

def BFloatFMA : Legalize<(fma bf16:$a, $b, $c),
                         (fpround (rounded_to_odd (fma_directed (single $a), (single $b), (single $c), Down),
                                                  (fma_directed (single $a), (single $b), (single $c), Up)))>;

def SDTDirectedIntToFP : SDTypeProfile<1, 2, [SDTCisVT<0, f32>, SDTCisScalarInt<1>, SDTCisVT<2, i32>]>;

def sint_to_fp_directed : SDNode<"sitofp", SDTDirectedIntToFP>;
def uint_to_fp_directed : SDNode<"uitofp", SDTDirectedIntToFP>;

multiclass IntegerToBFloat<string sign, SDNode operation, SDNode directed> {
  foreach t = Integers in
    def _#t : NVPTXInst<(outs f32:$d), (ins t:$a, Rounding:$mode), "cvt${mode}.f32." # sign # t.Size # " $d, $a;",
                        [(set f32:$d, (directed t:$a, imm:$mode))]>;
  def _ToBFloat
      : Legalize<(bf16 (operation iWord:$a)), (fpround (rounded_to_odd (directed $a, Down), (directed $a, Up)))>;
}

defm SCVT_DIRECTED : IntegerToBFloat<"s", sint_to_fp, sint_to_fp_directed>;
defm UCVT_DIRECTED : IntegerToBFloat<"u", uint_to_fp, uint_to_fp_directed>;
