// Two values in one register: packing, unpacking, and the packed integer arithmetic.

class Pack<SDNode operation, ValueType lane, ValueType pair>
    : NVPTXInst<(outs pair:$d), (ins lane:$a, lane:$b), "mov.b" # pair.Size # " $d, {{$a, $b}};",
                [(set pair:$d, (operation lane:$a, lane:$b))]>;

// `mov` writes both halves, and older PTX has no way to discard one.
class Unpack<string halves, dag pattern, ValueType lane, ValueType pair>
    : NVPTXInst<(outs lane:$d), (ins pair:$a),
                "{{ .reg .b" # lane.Size # " %other; mov.b" # pair.Size # " {{" # halves # "}}, $a; }}",
                [(set lane:$d, pattern)]>;

multiclass Lanes<ValueType lane, ValueType pair> {
  def PACK_#pair : Pack<build_vector, lane, pair>;
  def LOW_#pair  : Unpack<"$d, %other", (extractelt pair:$a, 0), lane, pair>;
  def HIGH_#pair : Unpack<"%other, $d", (extractelt pair:$a, 1), lane, pair>;
}

defm "" : Lanes<i16, v2i16>;
defm "" : Lanes<f16, v2f16>;
defm "" : Lanes<bf16, v2bf16>;
defm "" : Lanes<f32, v2f32>;

multiclass Halves<ValueType half, ValueType whole> {
  def PACK_#whole : Pack<build_pair, half, whole>;
  def HIGH_#whole : Unpack<"%other, $d", (trunc (srl whole:$a, half.Size)), half, whole>;
}

defm "" : Halves<i16, i32>;
defm "" : Halves<i32, i64>;

let Predicates = [hasSM<90>, hasPTX<80>] in {
  def ADD_v2i16  : Binary<"add.s16x2", add, v2i16>;
  def SMIN_v2i16 : Binary<"min.s16x2", smin, v2i16>;
  def SMAX_v2i16 : Binary<"max.s16x2", smax, v2i16>;
  def UMIN_v2i16 : Binary<"min.u16x2", umin, v2i16>;
  def UMAX_v2i16 : Binary<"max.u16x2", umax, v2i16>;
}

// `ptxas` 13.0 sometimes splits `add.s16x2` into its lanes, and then takes a constant operand for 0.
def AddConstantByLane
    : Combine<(add v2i16:$a, imm:$c), (v2i16 (build_vector (add (i16 (extractelt $a, 0)), (extractelt $c, 0)),
                                                           (add (i16 (extractelt $a, 1)), (extractelt $c, 1))))>;
