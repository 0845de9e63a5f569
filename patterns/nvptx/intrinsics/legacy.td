// Intrinsics that LLVM 22 no longer has, and that older compilers and NVIDIA's libdevice still call. Old names of
// floating-point instructions are in float.td, beside the new ones.

// Barriers.
defm OldBarrier0 : Rewritten<"barrier0", [], [], (AlignedBarrier_sync 0), Collective>;
defm OldBarrierN : Rewritten<"barrier.n", [], [i32], (AlignedBarrier_sync $a), Collective>;
defm OldBarSync : Rewritten<"bar.sync", [], [i32], (AlignedBarrier_sync $a), Collective>;
defm OldBarrier : Rewritten<"barrier", [], [i32, i32], (AlignedBarrier_sync_count $a, $b), Collective>;
defm OldBarrierSync : Rewritten<"barrier.sync", [], [i32], (UnalignedBarrier_sync $a), Collective>;
defm OldBarrierSyncCount
    : Rewritten<"barrier.sync.cnt", [], [i32, i32], (UnalignedBarrier_sync_count $a, $b), Collective>;

defm OldBarrierCount : Rewritten<"barrier0.popc", [i32], [i32], (AlignedBarrier_popc 0, (setne $a, 0)), Collective>;
defm OldBarrierAnd : Rewritten<"barrier0.and", [i32], [i32], (zext (AlignedBarrier_and 0, (setne $a, 0))), Collective>;
defm OldBarrierOr : Rewritten<"barrier0.or", [i32], [i32], (zext (AlignedBarrier_or 0, (setne $a, 0))), Collective>;

// Integers.
multiclass OldExtremes<Format format, SDNode least, SDNode greatest> {
  defvar type = format.Type;
  defm Min_#NAME : Rewritten<"min." # format.Name, [type], [type, type], (least $a, $b)>;
  defm Max_#NAME : Rewritten<"max." # format.Name, [type], [type, type], (greatest $a, $b)>;
}

foreach format = [AsS16, AsS32, AsS64] in
  defm Old_#format.Text : OldExtremes<format, smin, smax>;
foreach format = [AsU16, AsU32, AsU64] in
  defm Old_#format.Text : OldExtremes<format, umin, umax>;

foreach format = [AsS32, AsS64] in {
  defvar type = format.Type;
  defm OldAbs_#type : Rewritten<"abs." # format.Name, [type], [type], (abs $a)>;
  defm OldLeadingZeros_#type : Rewritten<"clz." # format.Name, [i32], [type], (zext_or_trunc (ctlz $a))>;
  defm OldPopulation_#type : Rewritten<"popc." # format.Name, [i32], [type], (zext_or_trunc (ctpop $a))>;
  defm OldReverse_#type : Rewritten<"brev" # type.Size, [type], [type], (bitreverse $a)>;
  defm OldRotate_#type : Rewritten<"rotate.b" # type.Size, [type], [type, i32], (rotl $a, $b)>;
}

defm OldRotateRight : Rewritten<"rotate.right.b64", [i64], [i64, i32], (rotr $a, $b)>;
defm OldSwapWords : Rewritten<"swap.lo.hi.b64", [i64], [i64], (rotl $a, 32)>;

// Floats.
defm OldApproximateTanh : Rewritten<"tanh.approx", [f32], [f32], (Flagged<ftanh, [afn]> $a)>;
defm OldHalfToFloat : Rewritten<"h2f", [f32], [i16], (fpextend (f16 (bitcast $a)))>;

multiclass OldBitcast<Format from, Format to>
    : Rewritten<"bitcast." # from.Name # "2" # to.Name, [to.Type], [from.Type], (bitcast $a)>;

defm OldFloatBits : OldBitcast<AsF32, AsS32>;
defm OldDoubleBits : OldBitcast<AsF64, AsS64>;
defm OldFloatOfBits : OldBitcast<AsS32, AsF32>;
defm OldDoubleOfBits : OldBitcast<AsS64, AsF64>;

// Memory.
multiclass OldSpaceCasts<string name, int space> {
  defm _to_generic : Rewritten<"ptr." # name # ".to.gen", [Pointer<Generic>], [Pointer<space>],
                               (addrspacecast $a, space, Generic)>;
  defm _from_generic : Rewritten<"ptr.gen.to." # name, [Pointer<space>], [Pointer<Generic>],
                                 (addrspacecast $a, Generic, space)>;
}

defm OldGlobal : OldSpaceCasts<"global", Global>;
defm OldShared : OldSpaceCasts<"shared", Shared>;
defm OldConstant : OldSpaceCasts<"constant", Constant>;
defm OldLocal : OldSpaceCasts<"local", Local>;
defm OldParam : OldSpaceCasts<"param", Param>;

defm OldReadOnlyLoad : CachedLoads<"ldg.global", "ld.global.nc", [hasSM<32>]>;

class OldAtomic<string name, string text, ValueType type>
    : NVVM<"atomic.load." # name, (outs type:$d), (ins CommonAddress:$p, RI<[type]>:$a),
           "atom${common_space}." # text # " $d, [$p], $a;">;

def : OldAtomic<"add.f32", "add.f32", f32>;
def : OldAtomic<"add.f64", "add.f64", f64>, Requires<[hasSM<60>, hasPTX<50>]>;
def : OldAtomic<"inc.32", "inc.u32", i32>;
def : OldAtomic<"dec.32", "dec.u32", i32>;

// Before LLVM 21, a cluster's shared memory had no address space of its own, and a tensor load no group.
foreach type = iPTR.Types in
  def : MapAddress<".shared.cluster", ".shared::cluster", type, Shared, Shared>;

def : BulkLoadToCluster<SharedAddress>;

foreach mode = !listconcat(TileModes, ColumnModes) in
  foreach to = [SharedAddress, ClusterAddress] in
    def : TensorLoadToCluster<mode, TensorCopyNeeds, to, has_group = false>;
