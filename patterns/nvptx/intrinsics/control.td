// What steers a thread, a warpgroup or a grid, and the markers that do nothing at run time.

def : Bare<"exit", "exit", Collective>;
def : NVVM<"nanosleep", (outs), (ins Int32:$time), "nanosleep.u32 $time;", Collective>,
      Requires<[hasSM<70>, hasPTX<63>]>;

// PTX reads the mask as unsigned, and a constant is spelled with its sign.
def TriggerEvents : Intrinsic<[], [Immediate<i16>], Volatile, "llvm.nvvm.pm.event.mask">;
def PMEVENT : NVPTXInst<(outs), (ins Immediate<i32>:$events), "pmevent.mask $events;">;
def SelectTriggerEvents : Pat<(TriggerEvents imm:$events), (PMEVENT (zext $events))>;

let Predicates = [hasSM<90>, hasPTX<78>] in {
  def : Bare<"griddepcontrol.launch.dependents", "griddepcontrol.launch_dependents">;
  def : Bare<"griddepcontrol.wait", "griddepcontrol.wait">;
}

def RegisterLimit : Immediate<i32, (all (setuge self, 24), (setule self, 256), (seteq (and self, 7), 0))> {
  let Limit = "a multiple of 8 from 24 to 256";
}

foreach change = ["inc", "dec"] in {
  defvar name = "setmaxnreg." # change # ".sync.aligned.u32";
  def : NVVM<name, (outs), (ins RegisterLimit:$limit), name # " $limit;", Collective>,
        Requires<[hasHopperFeatures, hasPTX<80>]>;
}

// The multiplications that these bracket have no intrinsic, and come as inline assembly.
let Predicates = [hasSM90a, hasPTX<80>] in {
  foreach name = ["wgmma.fence.sync.aligned", "wgmma.commit_group.sync.aligned"] in
    def : Bare<name, name, Collective>;
  def : NVVM<"wgmma.wait_group.sync.aligned", (outs), (ins Count64:$pending), "wgmma.wait_group.sync.aligned $pending;",
             Collective>;
}

foreach severity = ["warn", "error"] in
  def : NVVM<"compiler." # severity, (outs), (ins Pointer<-1>:$message), "// llvm.nvvm.compiler." # severity>;

// Copies.
foreach type = [i16, i32, i64] in
  defm NvvmMove_#type : Rewritten<"move." # type, [type], [type], (value $a)>;

defm NvvmMove_f32 : Rewritten<"move.float", [f32], [f32], (value $a)>;
defm NvvmMove_f64 : Rewritten<"move.double", [f64], [f64], (value $a)>;
defm NvvmMovePointer : Rewritten<"move.ptr", [Pointer<-1>], [Pointer<-1>], (zext_or_trunc $a)>;
defm NvvmWrapPointer : Rewritten<"internal.addrspace.wrap", [Pointer<-1>], [Pointer<-1>], (zext_or_trunc $a)>;
