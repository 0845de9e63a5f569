// Copies that go on while the thread does: small ones, and bulk ones of any length.

let Predicates = [hasSM<80>, hasPTX<70>] in {
  foreach form = [["ca", "4"], ["ca", "8"], ["ca", "16"], ["cg", "16"]] in {
    defvar copy = "cp.async." # form[0] # ".shared.global";
    defvar name = copy # "." # form[1];
    defvar text = copy # " [$to], [$from], " # form[1];
    def : NVVM<name, (outs), (ins SharedAddress:$to, GlobalAddress:$from), text # ";">;
    // Reads only `$size` bytes, and fills the rest with zeros.
    def : NVVM<name # ".s", (outs), (ins SharedAddress:$to, GlobalAddress:$from, i32:$size), text # ", $size;">;
  }

  def : Bare<"cp.async.commit.group", "cp.async.commit_group">;
  def : Bare<"cp.async.wait.all", "cp.async.wait_all">;
  def : NVVM<"cp.async.wait.group", (outs), (ins Count32:$pending), "cp.async.wait_group $pending;">;

  foreach increment = ["", ".noinc"] in
    foreach via = [ViaGeneric, ViaShared] in {
      defvar name = "cp.async.mbarrier.arrive" # increment # via.Name;
      def : NVVM<name, (outs), (ins via.Address:$barrier), name # ".b64 [$barrier];">;
    }
}

// A bulk copy always has an argument for its cache policy and its multicast mask, and a flag says if each is meant.
class BulkCopy<string name, dag inputs, string asm, list<Predicate> needs = [hasSM<90>, hasPTX<80>]>
    : NVVM<"cp.async.bulk." # name, (outs), inputs, asm, Collective>, Requires<needs>;

// Ends the modifiers and the operands of an instruction that can take a cache policy.
class WithPolicy<string mnemonic, string operands, string last_modifier = "", string last_operand = ""> {
  string Text = mnemonic # "${has_policy?.L2::cache_hint}" # last_modifier # " " # operands
              # "${has_policy?, $policy}" # last_operand # ";";
}

defvar Policy = (ins Int64:$policy, Switch:$has_policy);
defvar MaskAndPolicy = (ins Int16:$blocks, Int64:$policy, Switch:$has_blocks, Switch:$has_policy);

class BulkLoadToCluster<AddressIn to>
    : BulkCopy<"global.to.shared.cluster",
               !con((ins to:$to, SharedAddress:$barrier, GlobalAddress:$from, i32:$size), MaskAndPolicy),
               WithPolicy<"cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes"
                          "${has_blocks?.multicast::cluster}",
                          "[$to], [$from], $size, [$barrier]${has_blocks?, $blocks}">.Text>;

def : BulkLoadToCluster<ClusterAddress>;

def : BulkCopy<"global.to.shared.cta",
               !con((ins SharedAddress:$to, SharedAddress:$barrier, GlobalAddress:$from, i32:$size), Policy),
               WithPolicy<"cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes",
                          "[$to], [$from], $size, [$barrier]">.Text, [hasSM<90>, hasPTX<86>]>;

def : BulkCopy<"shared.cta.to.cluster",
               (ins ClusterAddress:$to, SharedAddress:$barrier, SharedAddress:$from, i32:$size),
               "cp.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes "
               "[$to], [$from], $size, [$barrier];">;

defvar BulkStoreInputs = !con((ins GlobalAddress:$to, SharedAddress:$from, i32:$size), Policy);
defvar BulkStore = "cp.async.bulk.global.shared::cta.bulk_group";

def : BulkCopy<"shared.cta.to.global", BulkStoreInputs, WithPolicy<BulkStore, "[$to], [$from], $size">.Text>;
def : BulkCopy<"shared.cta.to.global.bytemask", !con(BulkStoreInputs, (ins i16:$bytes)),
               WithPolicy<BulkStore, "[$to], [$from], $size", ".cp_mask", ", $bytes">.Text, [hasSM<100>, hasPTX<86>]>;

def : BulkCopy<"prefetch.L2", !con((ins GlobalAddress:$from, i32:$size), Policy),
               WithPolicy<"cp.async.bulk.prefetch.L2.global", "[$from], $size">.Text>;

def : BulkCopy<"commit.group", (ins), "cp.async.bulk.commit_group;">;

foreach read = ["", ".read"] in
  def : BulkCopy<"wait.group" # read, (ins Count32:$pending), "cp.async.bulk.wait_group" # read # " $pending;">;
