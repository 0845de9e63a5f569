// `mbarrier`: barriers in shared memory, which count arrivals and the bytes of asynchronous copies.

// `operation` is PTX's spelling. The name has dots for its underscores.
class MBarrier<string operation, string suffix, string modifiers, dag outputs, dag inputs, string operands>
    : NVVM<"mbarrier." # !subst("_", ".", operation) # suffix, outputs, inputs,
           "mbarrier." # operation # modifiers # ".b64 " # operands # ";", Collective>;

let Predicates = [hasSM<80>, hasPTX<70>] in {
  foreach via = [ViaGeneric, ViaShared] in {
    defvar barrier = (ins via.Address:$barrier);
    defvar counted = (ins via.Address:$barrier, i32:$count);
    def : MBarrier<"init", via.Name, via.Text, (outs), counted, "[$barrier], $count">;
    def : MBarrier<"inval", via.Name, via.Text, (outs), barrier, "[$barrier]">;
    def : MBarrier<"test_wait", via.Name, via.Text, (outs i1:$done), !con(barrier, (ins i64:$state)),
                   "$done, [$barrier], $state">;
    foreach arrive = ["arrive", "arrive_drop"] in {
      def : MBarrier<arrive, via.Name, via.Text, (outs i64:$state), barrier, "$state, [$barrier]">;
      def : MBarrier<arrive # ".noComplete", via.Name, via.Text, (outs i64:$state), counted,
                     "$state, [$barrier], $count">;
    }
  }

  def : NVVM<"mbarrier.pending.count", (outs i32:$d), (ins i64:$state), "mbarrier.pending_count.b64 $d, $state;", Pure>;
}

// The ordering and scope of an operation, and the oldest PTX that can spell them. `strong` is the ordering that the
// operation has unless it is relaxed, and goes without saying in a block.
class BarrierOrder<string strong, bit relaxed, string scope> {
  bit IsDefault = !and(!not(relaxed), !eq(scope, ".cta"));
  string Name = !if(relaxed, ".relaxed", "") # ".scope" # scope;
  string Text = !if(IsDefault, "", !if(relaxed, ".relaxed", strong) # scope);
  int Version = !cond(relaxed: 86, IsDefault: 0, true: 80);
}

class Later<int first, int second> {
  int Version = !if(!gt(first, second), first, second);
}

// Waits for the phase that a state or a parity names.
multiclass BarrierWaits<BarrierOrder order, string parity, DAGOperand phase> {
  defvar suffix = order.Name # ".space.cta";
  defvar modifiers = order.Text # ".shared";
  defvar inputs = (ins SharedAddress:$barrier, phase:$phase);

  def : MBarrier<"test_wait" # parity, suffix, modifiers, (outs i1:$done), inputs, "$done, [$barrier], $phase">,
        Requires<[hasSM<!if(order.IsDefault, 80, 90)>,
                  hasPTX<Later<order.Version, !if(!empty(parity), 70, 71)>.Version>]>;

  let Predicates = [hasSM<90>, hasPTX<Later<order.Version, 78>.Version>] in {
    def : MBarrier<"try_wait" # parity, suffix, modifiers, (outs i1:$done), inputs, "$done, [$barrier], $phase">;
    def : MBarrier<"try_wait" # parity, ".tl" # suffix, modifiers, (outs i1:$done), !con(inputs, (ins Int32:$time)),
                   "$done, [$barrier], $phase, $time">;
  }
}

// A barrier may be in another block of the cluster, and then gives back no state.
defvar NearBarrier = (ins SharedAddress:$barrier, i32:$count);
defvar FarBarrier = (ins ClusterAddress:$barrier, i32:$count);

foreach scope = [".cta", ".cluster"] in {
  let Predicates = [hasSM<90>, hasPTX<80>] in
    foreach operation = ["expect_tx", "complete_tx"] in {
      def : MBarrier<operation, ".scope" # scope # ".space.cta", ".relaxed" # scope # ".shared", (outs), NearBarrier,
                     "[$barrier], $count">;
      def : MBarrier<operation, ".scope" # scope # ".space.cluster", ".relaxed" # scope # ".shared::cluster", (outs),
                     FarBarrier, "[$barrier], $count">;
    }

  foreach relaxed = [false, true] in {
    defvar release = BarrierOrder<".release", relaxed, scope>;
    foreach arrive = ["arrive", "arrive_drop"] in
      foreach expect = ["", ".expect_tx"] in {
        def : MBarrier<arrive # expect, release.Name # ".space.cta", release.Text # ".shared", (outs i64:$state),
                       NearBarrier, "$state, [$barrier], $count">,
              Requires<[hasSM<90>, hasPTX<Later<release.Version, !if(!empty(expect), 78, 80)>.Version>]>;
        def : MBarrier<arrive # expect, release.Name # ".space.cluster", release.Text # ".shared::cluster", (outs),
                       FarBarrier, "_, [$barrier], $count">,
              Requires<[hasSM<90>, hasPTX<Later<release.Version, 80>.Version>]>;
      }

    defm : BarrierWaits<BarrierOrder<".acquire", relaxed, scope>, "", i64>;
    defm : BarrierWaits<BarrierOrder<".acquire", relaxed, scope>, ".parity", i32>;
  }
}
