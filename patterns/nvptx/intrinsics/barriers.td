// Barriers, which make threads wait for each other, and fences, which order one thread's accesses.

def : NVVM<"bar.warp.sync", (outs), (ins Int32:$mask), "bar.warp.sync $mask;", Collective>,
      Requires<MaskedWarpNeeds>;

// ptxas refuses a constant that is out of range here, so such a one goes through a register.
def BarrierNumber : RI<[i32]> {
  let Fits = (setult self, 16);
}

def ThreadCount : RI<[i32]> {
  let Fits = (all (seteq (and self, 31), 0), (setult (sub self, 1), 1024));
}

// `bar` is the older word for an aligned `barrier`, and every PTX version has it.
multiclass BlockBarriers<string aligned, string keyword> {
  foreach counted = [false, true] in {
    defvar suffix = aligned # !if(counted, ".count", ".all");
    defvar inputs = !if(counted, (ins BarrierNumber:$barrier, ThreadCount:$threads), (ins BarrierNumber:$barrier));
    defvar operands = !if(counted, "$barrier, $threads", "$barrier");

    def _sync#!if(counted, "_count", "")
        : NVVM<"barrier.cta.sync" # suffix, (outs), inputs, keyword # ".sync " # operands # ";", Collective>;
    if counted then
      def _arrive : NVVM<"barrier.cta.arrive" # suffix, (outs), inputs, keyword # ".arrive " # operands # ";",
                         Collective>;

    foreach operation = ["popc", "and", "or"] in {
      defvar counts = !eq(operation, "popc");
      def _#operation#!if(counted, "_count", "")
          : NVVM<"barrier.cta.red." # operation # suffix, (outs !if(counts, i32, i1):$d), !con(inputs, (ins i1:$a)),
                 keyword # ".red." # operation # !if(counts, ".u32", ".pred") # " $d, " # operands # ", $a;",
                 Collective>;
    }
  }
}

defm AlignedBarrier : BlockBarriers<".aligned", "bar">;

let Predicates = MaskedWarpNeeds in
  defm UnalignedBarrier : BlockBarriers<"", "barrier">;

foreach aligned = ["", ".aligned"] in
  foreach step = ["arrive", "arrive.relaxed", "wait"] in {
    defvar name = "barrier.cluster." # step # aligned;
    def : Bare<name, name, Collective>, Requires<[hasSM<90>, hasPTX<!if(!eq(step, "arrive.relaxed"), 80, 78)>]>;
  }

foreach level = ["cta", "gl", "sys"] in
  def : Bare<"membar." # level, "membar." # level>;

class FenceSince<int sm, int ptx, string name, string text = name>
    : Bare<"fence." # name, "fence." # text>, Requires<[hasSM<sm>, hasPTX<ptx>]>;

def : FenceSince<90, 78, "sc.cluster">;
def : FenceSince<90, 80, "mbarrier_init.release.cluster">;

// Proxy fences order accesses that reach the same memory in different ways.
def : FenceSince<70, 75, "proxy.alias">;

foreach space = ["", ".global", ".shared_cta", ".shared_cluster"] in
  def : FenceSince<90, 80, "proxy.async" # space, "proxy.async" # !subst("_", "::", space)>;

// These order shared memory alone.
foreach proxy = ["", "proxy.async_generic."] in
  foreach side = [["acquire", "cluster"], ["release", "cta"]] in
    def : FenceSince<90, 86, proxy # side[0] # ".sync_restrict.space." # side[1] # ".scope.cluster",
                     !subst("_", "::", proxy) # side[0] # ".sync_restrict::shared::" # side[1] # ".cluster">;

foreach scope = ["cta", "cluster", "gpu", "sys"] in {
  def : FenceSince<90, 83, "proxy.tensormap_generic.release." # scope, "proxy.tensormap::generic.release." # scope>;
  def : NVVM<"fence.proxy.tensormap_generic.acquire." # scope, (outs), (ins GenericAddress:$map, Exactly<128>:$size),
             "fence.proxy.tensormap::generic.acquire." # scope # " [$map], $size;">, Requires<[hasSM<90>, hasPTX<83>]>;
}
