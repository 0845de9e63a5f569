// Packing that follows unpacking, and the reverse.

multiclass PairOf<ValueType lane, ValueType pair> {
  def LowLane : Combine<(lane (extractelt (pair (build_vector lane:$x, lane:$y)), 0)), (value $x)>;
  def HighLane : Combine<(lane (extractelt (pair (build_vector lane:$x, lane:$y)), 1)), (value $y)>;
  def Repacked : Combine<(pair (build_vector (lane (extractelt pair:$v, 0)), (lane (extractelt $v, 1)))), (value $v)>;
}

defm I16 : PairOf<i16, v2i16>;
defm F16 : PairOf<f16, v2f16>;
defm BF16 : PairOf<bf16, v2bf16>;
defm F32 : PairOf<f32, v2f32>;
