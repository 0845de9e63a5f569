// Special registers. Those that never change are pure, so each is read once.

// `needed` is how many bits the value can need, or 0 for all.
class SpecialRegister<string name, int needed = 0, ValueType type = i32, string text = "%" # !subst(".", "_", name),
                      list<SDNodeProperty> properties = Pure>
    : NVVM<"read.ptx.sreg." # name, (outs type:$d), (ins), "mov.u" # type.Size # " $d, " # text # ";", properties> {
  let ResultBits = needed;
}

class ChangingRegister<string name, ValueType type = i32> : SpecialRegister<name, 0, type, properties = Volatile>;

// `needed` is for x, y and z. The fourth component is always 0.
multiclass VectorRegister<string name, list<int> needed> {
  defvar widths = !listconcat(needed, [1]);
  foreach n = 0...3 in {
    defvar component = "." # !substr("xyzw", n, 1);
    def : SpecialRegister<name # component, widths[n], i32, "%" # !subst(".", "_", name) # component>;
  }
}

// A block has at most 1024 by 1024 by 64 threads, and a grid 2^31 - 1 by 65535 by 65535 blocks.
defvar GridBits = [31, 16, 16];

defm : VectorRegister<"tid", [10, 10, 6]>;
defm : VectorRegister<"ntid", [11, 11, 7]>;
defm : VectorRegister<"ctaid", GridBits>;
defm : VectorRegister<"nctaid", GridBits>;

let Predicates = [hasSM<90>, hasPTX<78>] in {
  foreach name = ["clusterid", "nclusterid", "cluster.ctaid", "cluster.nctaid"] in
    defm : VectorRegister<name, GridBits>;
  def : SpecialRegister<"cluster.ctarank">;
  def : SpecialRegister<"cluster.nctarank">;
}

def : SpecialRegister<"laneid", 5>;
def : SpecialRegister<"warpsize", 6, i32, "WARP_SZ">;

foreach name = ["nwarpid", "nsmid", "gridid"] in
  def : SpecialRegister<name>;
foreach relation = ["eq", "le", "lt", "ge", "gt"] in
  def : SpecialRegister<"lanemask." # relation>;
foreach n = 0...31 in
  def : SpecialRegister<"envreg" # n>;

def : SpecialRegister<"total_smem_size">, Requires<[hasPTX<41>]>;
def : SpecialRegister<"dynamic_smem_size">, Requires<[hasPTX<41>]>;
def : SpecialRegister<"aggr_smem_size">, Requires<[hasSM<90>, hasPTX<81>]>;

// A warp that is preempted may go on in another slot, or on another multiprocessor.
foreach name = ["warpid", "smid", "clock", "pm0", "pm1", "pm2", "pm3"] in
  def : ChangingRegister<name>;

def : ChangingRegister<"clock64", i64>;
def : ChangingRegister<"globaltimer", i64>, Requires<[hasSM<30>]>;
def : ChangingRegister<"globaltimer.lo">, Requires<[hasSM<30>]>;
