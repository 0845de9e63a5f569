// Packing that follows unpacking, and the reverse.

class Repack<ValueType lane, ValueType pair>
    : Combine<(pair (build_vector (lane (extractelt pair:$v, 0)), (lane (extractelt $v, 1)))), (value $v)>;

multiclass PairOf<ValueType lane, ValueType pair> {
  def LowLane_#pair  : Combine<(lane (extractelt (pair (build_vector lane:$x, lane:$_y)), 0)), (value $x)>;
  def HighLane_#pair : Combine<(lane (extractelt (pair (build_vector lane:$_x, lane:$y)), 1)), (value $y)>;
  def Repack_#pair   : Repack<lane, pair>;
}

defm "" : PairOf<i16, v2i16>;
defm "" : PairOf<f16, v2f16>;
defm "" : PairOf<bf16, v2bf16>;

// The lanes of an f32 pair stay apart until arithmetic needs them packed, so this is the only way back.
def Repack_v2f32 : Repack<f32, v2f32>;
