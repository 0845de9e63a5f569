// `tcgen05`: tensor memory, and the tensor cores that multiply in it.

class Tcgen05<string name, dag outputs, dag inputs, string asm, list<Predicate> needs = SM100Needs>
    : NVVM<"tcgen05." # name, outputs, inputs, "tcgen05." # asm # ";", Collective>, Requires<needs>;

def hasSM100Architecture
    : Predicate<(all hasSM100Features.Condition, (seteq sm_suffix, 2)), "an `a` target from sm_100 to sm_110">;

// An operation is for one block, or for a pair.
foreach blocks = [1, 2] in {
  defvar name = ".cg" # blocks;
  defvar group = ".cta_group::" # blocks;

  foreach via = [ViaGeneric, SpaceVariant<".shared", ".shared::cta", SharedAddress>] in {
    def : Tcgen05<"alloc" # via.Name # name, (outs), (ins via.Address:$p, i32:$columns),
                  "alloc" # group # ".sync.aligned" # via.Text # ".b32 [$p], $columns">;

    defvar commit = "commit" # group # ".mbarrier::arrive::one.shared::cluster";
    def : Tcgen05<"commit" # via.Name # name, (outs), (ins via.Address:$barrier), commit # ".b64 [$barrier]">;
    def : Tcgen05<"commit.mc" # via.Name # name, (outs), (ins via.Address:$barrier, i16:$blocks),
                  commit # ".multicast::cluster.b64 [$barrier], $blocks">;
  }

  def : Tcgen05<"dealloc" # name, (outs), (ins Pointer<Tensor>:$p, i32:$columns),
                "dealloc" # group # ".sync.aligned.b32 $p, $columns">;
  def : Tcgen05<"relinq.alloc.permit" # name, (outs), (ins), "relinquish_alloc_permit" # group # ".sync.aligned">;
  def : Tcgen05<"shift.down" # name, (outs), (ins TensorAddress:$p), "shift" # group # ".down [$p]",
                [hasSM100Architecture, hasPTX<86>]>;

  // From shared memory, perhaps to several warps, and perhaps widening elements to bytes.
  foreach shape = ["4x256b", "128x128b", "128x256b", "32x128b.warpx4", "64x128b.warpx2::01_23",
                   "64x128b.warpx2::02_13"] in
    foreach packed = ["", ".b4x16_p64", ".b6x16_p32"] in
      def : Tcgen05<"cp." # !subst("::", "_", !subst(".", "_", shape)) # packed # name, (outs),
                    (ins TensorAddress:$to, i64:$from),
                    "cp" # group # "." # shape # !if(!empty(packed), "", ".b8x16") # packed # " [$to], $from">;
}

foreach side = ["before", "after"] in
  def : Tcgen05<"fence." # side # ".thread.sync", (outs), (ins), "fence::" # side # "_thread_sync">;
foreach direction = ["ld", "st"] in
  def : Tcgen05<"wait." # direction, (outs), (ins), "wait::" # direction # ".sync.aligned">;

// Loads and stores repeat a shape of `registers` for each thread. A shape in two parts takes the distance between them.
multiclass TensorMemoryAccesses<string shape, int registers, bit in_two_parts = false> {
  defvar place = !if(in_two_parts, (ins TensorAddress:$p, Count64:$distance), (ins TensorAddress:$p));
  defvar place_text = !if(in_two_parts, "[$p], $distance", "[$p]");

  foreach times = !filter(n, [1, 2, 4, 8, 16, 32, 64, 128], !le(!mul(n, registers), 128)) in {
    defvar form = "." # shape # ".x" # times;
    defvar values = Repeated<i32, !mul(times, registers)>;
    def : Tcgen05<"ld" # form, (outs values:$d), !con(place, (ins Switch:$pack)),
                  "ld.sync.aligned" # form # "${pack?.pack::16b}.b32 {{$d}}, " # place_text>;
    def : Tcgen05<"st" # form, (outs), !con(place, (ins values:$a, Switch:$unpack)),
                  "st.sync.aligned" # form # "${unpack?.unpack::16b}.b32 " # place_text # ", {{$a}}">;
  }
}

defm : TensorMemoryAccesses<"16x64b", 1>;
defm : TensorMemoryAccesses<"16x128b", 2>;
defm : TensorMemoryAccesses<"16x256b", 4>;
defm : TensorMemoryAccesses<"32x32b", 1>;
defm : TensorMemoryAccesses<"16x32bx2", 1, true>;

// Multiplication.
def hasTensorInt8
    : Predicate<(all hasSM100Architecture.Condition, (setne sm, 103)), "sm_100a, sm_101a or sm_110a">;

def ElementKind : Choice<[".kind::f16", ".kind::tf32", ".kind::f8f6f4", ".kind::i8"]> {
  let Needs = [[], [], [], [hasTensorInt8]];
}

def ScalableKind : Choice<[".kind::f16", ".kind::tf32"]>;
def BlockGroup : Choice<[".cta_group::1", ".cta_group::2"], 1>;

// What becomes of the buffer that keeps a factor between multiplications. A shifted A cannot stay in it.
def CollectorUse : Choice<["discard", "lastuse", "fill", "use"]>;
def LastCollectorUse : Choice<["discard", "lastuse"]>;

// The operands that every multiplication starts with. A is in tensor memory, or described in shared memory as B is.
class TensorFactors<bit sparse, bit in_tensor_memory> {
  string Sparsity = !if(sparse, ".sp", "");
  string Name = Sparsity # !if(in_tensor_memory, ".tensor", ".shared");
  dag Inputs = !con((ins TensorAddress:$d), !if(in_tensor_memory, (ins TensorAddress:$a), (ins i64:$a)),
                    (ins i64:$b, i32:$description, i1:$accumulate),
                    !if(sparse, (ins TensorAddress:$metadata), (ins)));
  string Text = " [$d], " # !if(in_tensor_memory, "[$a]", "$a") # ", $b" # !if(sparse, ", [$metadata]", "")
              # ", $description";
}

// `scaled` divides D by a power of two first. With a mask of the lanes to leave alone, `blocks` is the size of the
// group. Otherwise it is 0, and the group is an argument. PTX takes `shift` on either side of the collector, and it
// stands where llc puts it, so that the two outputs can be compared.
class TensorMultiply<TensorFactors factors, bit scaled, int blocks, string shift>
    : Tcgen05<"mma" # factors.Name # !if(scaled, ".scale_d", "")
                # !if(blocks, ".disable_output_lane.cg" # blocks, "") # shift, (outs),
              !con(factors.Inputs, !if(scaled, (ins Between<0, 15, i64>:$scale), (ins)),
                   !if(blocks, (ins Repeated<i32, !mul(blocks, 4)>:$disabled), (ins)),
                   (ins !if(scaled, ScalableKind, ElementKind):$kind), !if(blocks, (ins), (ins BlockGroup:$group)),
                   (ins !if(!empty(shift), CollectorUse, LastCollectorUse):$use)),
              "mma" # factors.Sparsity # !if(blocks, ".cta_group::" # blocks, "$group") # "$kind"
                # !if(blocks, shift # ".collector::a::$use", ".collector::a::$use" # shift) # factors.Text
                # !if(blocks, ", {{$disabled}}", "") # ", $accumulate" # !if(scaled, ", $scale", ""),
              !if(scaled, [hasSM100Family, hasPTX<86>], SM100Needs)>;

// Blocks of A and B have scales of their own, in tensor memory.
class BlockScaledMultiply<TensorFactors factors, string kind, string block, Predicate target>
    : Tcgen05<"mma" # factors.Name # "." # kind # ".block_scale" # block, (outs),
              !con(factors.Inputs,
                   (ins TensorAddress:$scale_a, TensorAddress:$scale_b, BlockGroup:$group, CollectorUse:$use)),
              "mma" # factors.Sparsity # "$group.kind::" # kind # ".block_scale" # block # ".collector::a::$use"
                # factors.Text # ", [$scale_a], [$scale_b], $accumulate",
              [target, hasPTX<88>]>;

// B stays in one of four buffers, and a mask may say which of its columns count as zero.
class StationaryMultiply<TensorFactors factors, bit masked>
    : Tcgen05<"mma.ws" # factors.Name # !if(masked, ".zero_col_mask", ""), (outs),
              !con(factors.Inputs, !if(masked, (ins i64:$zeros), (ins)),
                   (ins ElementKind:$kind, Between<0, 3>:$buffer, CollectorUse:$use)),
              "mma.ws" # factors.Sparsity # ".cta_group::1$kind.collector::b$buffer::$use" # factors.Text
                # ", $accumulate" # !if(masked, ", $zeros", "")>;

foreach sparse = [false, true] in
  foreach in_tensor_memory = [false, true] in {
    defvar factors = TensorFactors<sparse, in_tensor_memory>;

    foreach scaled = [false, true] in
      foreach blocks = 0...2 in
        foreach shift = !if(in_tensor_memory, ["", ".ashift"], [""]) in
          def : TensorMultiply<factors, scaled, blocks, shift>;

    defvar fp4_target = !if(sparse, hasSM100Architecture, hasSM100Features);
    foreach block = ["", ".block32"] in {
      def : BlockScaledMultiply<factors, "mxf8f6f4", block, hasSM100Features>;
      def : BlockScaledMultiply<factors, "mxf4", block, fp4_target>;
    }
    foreach block = [".block16", ".block32"] in
      def : BlockScaledMultiply<factors, "mxf4nvf4", block, fp4_target>;

    foreach masked = [false, true] in
      def : StationaryMultiply<factors, masked>;
  }
