// Conversions between number formats.

class Convert<string name, string modifiers, Format to, Format from>
    : NVVM<name, (outs to.Type:$d), (ins from.Input:$a),
           "cvt" # modifiers # "." # to.Text # "." # from.Text # " $d, $a;", from.Effects>;

// Packs two f32s, the first into the upper half.
class ConvertPair<string name, string modifiers, Format to>
    : NVVM<name, (outs to.Type:$d), (ins f32:$a, f32:$b), "cvt" # modifiers # "." # to.Text # ".f32 $d, $a, $b;",
           PureOnFloats>;

foreach rounding = Roundings in {
  foreach integer = [AsS32, AsU32, AsS64, AsU64] in {
    foreach float = [AsF32, AsF64] in
      def : Convert<integer.Name # "2" # float.Name # rounding, rounding, float, integer>;
    foreach from = Precisions in
      def : Convert<from.Number.Name # "2" # integer.Name # rounding # from.Flush, rounding # "i" # from.Flush,
                    integer, from.Number>;
  }
  foreach flush = ["", ".ftz"] in
    def : Convert<"d2f" # rounding # flush, rounding # flush, AsF32, AsF64>;
}

// The halves of a double.
defm NvvmLowWord : Rewritten<"d2i.lo", [i32], [f64], (trunc (i64 (bitcast $a)))>;
defm NvvmHighWord : Rewritten<"d2i.hi", [i32], [f64], (trunc (srl (i64 (bitcast $a)), 32))>;
defm NvvmJoinWords : Rewritten<"lohi.i2d", [f64], [i32, i32], (bitcast (i64 (build_pair $a, $b)))>;

// 16-bit floats. These two give the bits of a half.
def AsHalfBits : Format<"h", "f16", i16>;

foreach flush = ["", ".ftz"] in
  def : Convert<"f2h.rn" # flush, ".rn" # flush, AsHalfBits, AsF32>;
def : Convert<"bf2h.rn", ".rn", AsHalfBits, AsBF16>, Requires<[hasSM<90>, hasPTX<78>]>;

def hasStochasticRounding
    : Predicate<(all (any (seteq sm, 100), (seteq sm, 103)), (seteq sm_suffix, 2)), "sm_100a or sm_103a">;

defvar StochasticNeeds = [hasStochasticRounding, hasPTX<87>];

foreach relu = ["", ".relu"] in
  foreach finite = ["", ".satfinite"] in {
    foreach rounding = [".rn", ".rz"] in {
      defvar modifiers = rounding # relu # finite;
      defvar needs = [hasSM<80>, hasPTX<!if(!empty(finite), 70, 81)>];
      def : Convert<"f2f16" # modifiers, modifiers, AsF16, AsF32>,
            Requires<!if(!empty(relu # finite), []<Predicate>, needs)>;
      foreach to = [AsBF16, AsBF16Bits] in
        def : Convert<"f2bf16" # modifiers, modifiers, to, AsF32>, Requires<needs>;
      foreach to = [AsF16x2, AsBF16x2, AsBF16x2Bits] in
        def : ConvertPair<"ff2" # to.Name # modifiers, modifiers, to>, Requires<needs>;
    }

    defvar modifiers = ".rs" # relu # finite;
    foreach to = [AsF16x2, AsBF16x2] in
      def : NVVM<"ff2" # to.Name # modifiers, (outs to.Type:$d), (ins f32:$a, f32:$b, i32:$random),
                 "cvt" # modifiers # "." # to.Text # ".f32 $d, $a, $b, $random;", Pure>, Requires<StochasticNeeds>;
  }

// tf32 is an f32 with ten bits of fraction, and travels as an integer.
def AsTF32 : Format<"tf32", "tf32", i32>;

class ToTF32<string modifiers, int sm, int ptx>
    : Convert<"f2tf32" # modifiers, modifiers, AsTF32, AsF32>, Requires<[hasSM<sm>, hasPTX<ptx>]> {
  // The rounding adds to the bits, so a NaN's payload shows.
  let Properties = Pure;
}

def : ToTF32<".rna", 80, 70>;
def : ToTF32<".rna.satfinite", 80, 81>;

foreach rounding = [".rn", ".rz"] in
  foreach relu = ["", ".relu"] in {
    def : ToTF32<rounding # relu, 90, 78>;
    def : ToTF32<rounding # relu # ".satfinite", 100, 86>;
  }

// Floats of 8 bits and fewer travel in pairs, as an i16.
class NarrowPair<string name> : Format<name # "x2", name # "x2", i16>;

def hasFP8 : Predicate<(any (setuge sm, 90), (all (seteq sm, 89), (setuge ptx, 81))),
                       "sm_90 or later, or sm_89 with PTX ISA 8.1">;

foreach relu = ["", ".relu"] in {
  defvar narrowing = ".rn.satfinite" # relu;
  defvar widening = ".rn" # relu;

  let Predicates = [hasFP8, hasPTX<78>] in
    foreach pair = [NarrowPair<"e4m3">, NarrowPair<"e5m2">] in {
      def : ConvertPair<"ff.to." # pair.Name # widening, narrowing, pair>;
      def : Convert<"f16x2.to." # pair.Name # widening, narrowing, pair, AsF16x2>;
      def : Convert<pair.Name # ".to.f16x2" # widening, widening, AsF16x2, pair>;
    }

  let Predicates = BlackwellNeeds in {
    // With no NaN in these formats, one becomes the largest number.
    foreach pair = [NarrowPair<"e2m3">, NarrowPair<"e3m2">] in {
      def : ConvertPair<"ff.to." # pair.Name # widening # ".satfinite", narrowing, pair>;
      def : Convert<pair.Name # ".to.f16x2" # widening, widening, AsF16x2, pair>;
    }

    // A pair of these is a byte, and `cvt` insists on a register of that size.
    def : NVVM<"ff.to.e2m1x2" # widening # ".satfinite", (outs i16:$d), (ins f32:$a, f32:$b),
               "{{\n.reg .b8 %pair;\ncvt" # narrowing # ".e2m1x2.f32 %pair, $a, $b;\ncvt.u16.u8 $d, %pair;\n}}", Pure>;
    def : NVVM<"e2m1x2.to.f16x2" # widening, (outs v2f16:$d), (ins i16:$a),
               "{{\n.reg .b8 %pair;\ncvt.u8.u16 %pair, $a;\ncvt" # widening # ".f16x2.e2m1x2 $d, %pair;\n}}", Pure>;
  }

  foreach element = ["e4m3", "e5m2", "e2m3", "e3m2", "e2m1"] in {
    defvar modifiers = ".rs" # relu # ".satfinite";
    def : NVVM<"f32x4.to." # element # "x4" # modifiers, (outs !if(!eq(element, "e2m1"), i16, v4i8):$d),
               (ins Repeated<f32, 4>:$a, i32:$random),
               "cvt" # modifiers # "." # element # "x4.f32 $d, {{$a}}, $random;", Pure>, Requires<StochasticNeeds>;
  }
}

// The powers of two that scale blocks of narrow floats.
def AsScalePair : NarrowPair<"ue8m0">;

let Predicates = BlackwellNeeds in {
  foreach modifiers = [".rz", ".rp", ".rz.satfinite", ".rp.satfinite"] in {
    def : ConvertPair<"ff.to.ue8m0x2" # modifiers, modifiers, AsScalePair>;
    def : Convert<"bf16x2.to.ue8m0x2" # modifiers, modifiers, AsScalePair, AsBF16x2>;
  }
  def : Convert<"ue8m0x2.to.bf16x2", ".rn", AsBF16x2, AsScalePair>;
}
