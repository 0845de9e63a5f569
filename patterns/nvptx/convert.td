// Conversions between floats, and between floats and integers.

// Indexed as in `fpround_directed`.
def Rounding : Modifier<[".rz", ".rn", ".rp", ".rm"]>;

multiclass BetweenFloats<FloatFormat narrow, FloatFormat wide, list<Predicate> needs = [], string flush = ""> {
  let Predicates = needs in {
    def ROUND_#wide#_#narrow : Conversion<"cvt.rn" # flush # narrow.Name # wide.Name, fpround, narrow.Type, wide.Type>;
    def EXTEND_#narrow#_#wide : Conversion<"cvt" # flush # wide.Name # narrow.Name, fpextend, wide.Type, narrow.Type>;
  }
}

defm "" : BetweenFloats<F16, F32>;
defm "" : BetweenFloats<F16, F64>;
defm "" : BetweenFloats<F32, F64, [], "${ftz}">;
defm "" : BetweenFloats<BF16, F32, [hasSM<80>, hasPTX<71>]>;
defm "" : BetweenFloats<BF16, F64, BF16.Needs>;

class RoundDirected<FloatFormat narrow, FloatFormat wide>
    : NVPTXInst<(outs narrow.Type:$d), (ins wide.Type:$a, Rounding:$mode),
                "cvt${mode}" # narrow.Name # wide.Name # " $d, $a;",
                [(set narrow.Type:$d, (fpround_directed wide.Type:$a, imm:$mode))]>;

def DIRECT_F64_F32 : RoundDirected<F32, F64>;
foreach wide = [F32, F64] in {
  def DIRECT_#wide#_F16 : RoundDirected<F16, wide>;
  def DIRECT_#wide#_BF16 : RoundDirected<BF16, wide>, Requires<BF16.Needs>;
}

// Two lanes round and pack at once. The high one comes first.
class RoundPair<FloatFormat pair, ValueType lane>
    : NVPTXInst<(outs pair.Type:$d), (ins f32:$a, f32:$b), "cvt.rn" # pair.Name # ".f32 $d, $b, $a;",
                [(set pair.Type:$d, (build_vector (lane (fpround f32:$a)), (lane (fpround f32:$b))))]>,
      Requires<Ampere>;

def ROUND_F16X2 : RoundPair<F16X2, f16>;
def ROUND_BF16X2 : RoundPair<BF16X2, bf16>;

// `cvt` to an integer saturates. A NaN gives 0, unless either type has 64 bits: then it gives the top bit.
class Saturating<SDNode saturate>
    : Derived<saturate.Spelling # ".cvt", SDTFPToIntOp,
              (select (all (is_nan $a), (any (seteq (width $a), 64), (seteq (width root), 64))),
                      (sign_mask root), (saturate $a)), [SDNPIgnoresNaNBits]>;

def cvt_to_sint : Saturating<fp_to_sint_sat>;
def cvt_to_uint : Saturating<fp_to_uint_sat>;

multiclass WithIntegers<string sign, SDNode to_float, SDNode in_hardware, SDNode in_range, SDNode saturate> {
  foreach f = [F16, BF16, F32, F64] in
    foreach t = Integers in
      let Predicates = !if(!eq(f, BF16), f.Needs, []<Predicate>) in {
        defvar integer = "." # sign # t.Size;
        defvar nan_is_zero = !and(!ne(f, F64), !ne(t, i64));
        defvar agreeing = !if(nan_is_zero, [in_hardware, in_range, saturate], [in_hardware, in_range]);

        def _#t#_#f : Conversion<"cvt.rn" # f.Name # integer, to_float, f.Type, t>;
        def _#f#_#t : Conversion<"cvt.rzi" # integer # f.Name, in_hardware, t, f.Type> {
          let Pattern = !foreach(operation, agreeing, (set t:$d, (operation f.Type:$a)));
        }
      }

  def _NaNToZero : Legalize<(iWord (saturate AnyOf<[f16, f32, f64]>:$a)), (select (is_nan $a), 0, (in_hardware $a))> {
    let AddedComplexity = 2;
  }
}

defm SCVT : WithIntegers<"s", sint_to_fp, cvt_to_sint, fp_to_sint, fp_to_sint_sat>;
defm UCVT : WithIntegers<"u", uint_to_fp, cvt_to_uint, fp_to_uint, fp_to_uint_sat>;

// Registers have no type, and hardware has no poison.
def Register : AnyOf<!listconcat(B1.Types, B16.Types, B32.Types, B64.Types)>;

def FreeBitcast : Pat<(Register (bitcast Register:$a)), (value $a)>;
def FreeFreeze : Pat<(freeze Register:$a), (value $a)>;

foreach register = [B1, B16, B32, B64] in
  def Opaque_#register : Pat<(opaque register:$a), (value $a)>;
