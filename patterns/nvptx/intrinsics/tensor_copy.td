// Bulk copies of a box of a tensor, and changes to the tensor maps that describe them.

// How a box is addressed: its word in names and in PTX, and how many coordinates and offsets it takes.
class TensorMode<string name, string text, int dimensions, int offsets = 0, int coordinates = dimensions> {
  string Name = name # "." # dimensions # "d";
  string Text = text;
  string Dimensions = "." # dimensions # "d";
  dag Box = (ins Pointer<Generic>:$map, Repeated<i32, coordinates>:$at);
  dag Offsets = !if(offsets, (ins Repeated<i16, offsets>:$offsets), (ins));
  string OffsetsText = !if(offsets, ", {{$offsets}}", "");
}

defvar TileModes = !foreach(n, [1, 2, 3, 4, 5], TensorMode<".tile", ".tile", n>);
defvar ColumnModes = !foreach(n, [3, 4, 5], TensorMode<".im2col", ".im2col", n, !sub(n, 2)>);
defvar ColumnStoreModes = !foreach(n, [3, 4, 5], TensorMode<".im2col", ".im2col_no_offs", n>);

defvar TensorCopyNeeds = [hasSM<90>, hasPTX<80>];
defvar SM100Needs = [hasSM100Features, hasPTX<86>];

// Which blocks' barriers a load may signal: this one's, or either of a pair's.
def SignalledGroup : Choice<["", ".cta_group::1", ".cta_group::2"]> {
  let Needs = [[], SM100Needs, SM100Needs];
}

class TensorLoadToCluster<TensorMode mode, list<Predicate> needs, AddressIn to = ClusterAddress, bit has_group = true>
    : BulkCopy<"tensor.g2s" # mode.Name,
               !con((ins to:$to, SharedAddress:$barrier), mode.Box, mode.Offsets, MaskAndPolicy,
                    !if(has_group, (ins SignalledGroup:$group), (ins))),
               WithPolicy<"cp.async.bulk.tensor" # mode.Dimensions # ".shared::cluster.global" # mode.Text
                            # ".mbarrier::complete_tx::bytes${has_blocks?.multicast::cluster}",
                          "[$to], [$map, {{$at}}], [$barrier]" # mode.OffsetsText # "${has_blocks?, $blocks}",
                          !if(has_group, "$group", "")>.Text, needs>;

// `near_needs` is for a load to this block alone.
multiclass TensorLoads<TensorMode mode, list<Predicate> needs, list<Predicate> near_needs> {
  def : TensorLoadToCluster<mode, needs>;
  def : BulkCopy<"tensor.g2s.cta" # mode.Name,
                 !con((ins SharedAddress:$to, SharedAddress:$barrier), mode.Box, mode.Offsets, Policy),
                 WithPolicy<"cp.async.bulk.tensor" # mode.Dimensions # ".shared::cta.global" # mode.Text
                              # ".mbarrier::complete_tx::bytes",
                            "[$to], [$map, {{$at}}], [$barrier]" # mode.OffsetsText>.Text, near_needs>;
  def : BulkCopy<"tensor.prefetch" # mode.Name, !con(mode.Box, mode.Offsets, Policy),
                 WithPolicy<"cp.async.bulk.prefetch.tensor" # mode.Dimensions # ".L2.global" # mode.Text,
                            "[$map, {{$at}}]" # mode.OffsetsText>.Text, needs>;
}

foreach mode = !listconcat(TileModes, ColumnModes) in
  defm : TensorLoads<mode, TensorCopyNeeds, [hasSM<90>, hasPTX<86>]>;

// A column and four rows.
defm : TensorLoads<TensorMode<".tile.gather4", ".tile::gather4", 2, 0, 5>, SM100Needs, [hasSM<100>, hasPTX<86>]>;

foreach n = 3...5 in {
  defm : TensorLoads<TensorMode<".im2col.w", ".im2col::w", n, 2>, SM100Needs, [hasSM<100>, hasPTX<86>]>;
  defm : TensorLoads<TensorMode<".im2col.w.128", ".im2col::w::128", n, 2>, SM100Needs, SM100Needs>;
}

// With a `reduction`, the store combines its values with what is there.
class TensorStore<TensorMode mode, string reduction = "", list<Predicate> needs = TensorCopyNeeds>
    : BulkCopy<!if(!empty(reduction), "tensor.s2g", "tensor.reduce" # reduction) # mode.Name,
               !con((ins SharedAddress:$from), mode.Box, Policy),
               WithPolicy<!if(!empty(reduction), "cp", "cp.reduce") # ".async.bulk.tensor" # mode.Dimensions
                            # ".global.shared::cta" # reduction # mode.Text # ".bulk_group",
                          "[$map, {{$at}}], [$from]">.Text, needs>;

foreach mode = !listconcat(TileModes, ColumnStoreModes) in
  foreach reduction = ["", ".add", ".min", ".max", ".inc", ".dec", ".and", ".or", ".xor"] in
    def : TensorStore<mode, reduction>;

def : TensorStore<TensorMode<".tile.scatter4", ".tile::scatter4", 2, 0, 5>, "", SM100Needs>;

// Tensor maps.
def TensorMapAddress : AddressAmong<"1 or 3">;
def tensor_map_space : Modifier<[?, ".global", ?, ".shared::cta"], (address_space root)>;

class ReplaceInMap<string part, int size, dag inputs, string operands,
                   list<Predicate> needs = [hasHopperFeatures, hasPTX<83>]>
    : NVVM<"tensormap.replace." # !subst("_", ".", part), (outs), !con((ins TensorMapAddress:$map), inputs),
           "tensormap.replace.tile." # part # "${tensor_map_space}.b1024.b" # size # " [$map], " # operands # ";">,
      Requires<needs>;

// One of `count` numbers. Those from `common` on have `needs` of their own.
class MapSetting<int count, int common = count, list<Predicate> needs = []>
    : Choice<!foreach(n, !range(count), !cast<string>(n))> {
  let Needs = !foreach(n, !range(count), !if(!lt(n, common), []<Predicate>, needs));
}

class ReplaceSetting<string part, MapSetting setting> : ReplaceInMap<part, 32, (ins setting:$new), "$new">;

def hasSM103a : Predicate<(all (seteq sm, 103), (seteq sm_suffix, 2)), "sm_103a">;

def : ReplaceInMap<"global_address", 64, (ins i64:$new), "$new">;
def : ReplaceInMap<"rank", 32, (ins i32:$new), "$new">;
def : ReplaceInMap<"global_stride", 64, (ins Between<0, 4>:$dimension, i64:$new), "$dimension, $new">;

foreach part = ["box_dim", "global_dim", "element_stride"] in
  def : ReplaceInMap<part, 32, (ins Between<0, 4>:$dimension, i32:$new), "$dimension, $new">;

def : ReplaceSetting<"elemtype", MapSetting<16, 13, [hasBlackwellFeatures, hasPTX<87>]>>;
def : ReplaceSetting<"interleave_layout", MapSetting<3>>;
def : ReplaceSetting<"fill_mode", MapSetting<2>>;
def : ReplaceSetting<"swizzle_mode", MapSetting<5, 4, [hasSM103a, hasPTX<88>]>>;

let Predicates = BlackwellNeeds in
  def : ReplaceSetting<"swizzle_atomicity", MapSetting<4>>;
