// Clusters of blocks, which see each other's shared memory, and taking over a cluster that has not started.

// The same place in the shared memory of the block with another rank.
class MapAddress<string name, string text, ValueType type, int from, int to>
    : NVVM<"mapa" # name, (outs SizedPointer<type, to>:$d), (ins SizedPointer<type, from>:$p, Int32:$rank),
           "mapa" # text # ".u" # type.Size # " $d, $p, $rank;", Pure>, Requires<[hasSM<90>, hasPTX<78>]>;

class RankOfAddress<string name, string text, ValueType type, int space>
    : NVVM<"getctarank" # name, (outs i32:$d), (ins SizedPointer<type, space>:$p),
           "getctarank" # text # ".u" # type.Size # " $d, $p;", Pure>, Requires<[hasSM<90>, hasPTX<78>]>;

foreach type = iPTR.Types in {
  def : MapAddress<"", "", type, Generic, Generic>;
  def : MapAddress<".shared.cluster", ".shared::cluster", type, Shared, SharedCluster>;
  def : RankOfAddress<"", "", type, Generic>;
  def : RankOfAddress<".shared.cluster", ".shared::cluster", type, Shared>;
}

def : NVVM<"is_explicit_cluster", (outs i1:$d), (ins), "mov.pred $d, %is_explicit_cluster;", Pure>,
      Requires<[hasSM<90>, hasPTX<78>]>;

class TryCancel<string name, string text, Predicate target>
    : NVVM<"clusterlaunchcontrol.try_cancel.async" # name # ".shared", (outs),
           (ins SharedAddress:$response, SharedAddress:$barrier),
           "clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes" # text
             # ".b128 [$response], [$barrier];">, Requires<[target, hasPTX<86>]>;

def : TryCancel<"", "", hasSM<100>>;
def : TryCancel<".multicast", ".multicast::cluster::all", hasBlackwellFeatures>;

// The response is an i128, and the instruction wants it in one register.
class QueryCancel<string name, string text, ValueType type>
    : NVVM<"clusterlaunchcontrol.query_cancel." # name, (outs type:$d), (ins i64:$low, i64:$high),
           "{{\n.reg .b128 %response;\nmov.b128 %response, {{$low, $high}};\n"
           "clusterlaunchcontrol.query_cancel." # text # ".b128 $d, %response;\n}}", Pure>,
      Requires<[hasSM<100>, hasPTX<86>]>;

def : QueryCancel<"is_canceled", "is_canceled.pred", i1>;

foreach axis = ["x", "y", "z"] in
  def : QueryCancel<"get_first_ctaid." # axis, "get_first_ctaid::" # axis # ".b32", i32>;
