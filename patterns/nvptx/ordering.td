// How an ordering and a scope are spelled, and the fences that go with them.
//
// From sm_70 an access names its own ordering, and only sequential consistency needs a fence before it. Older GPUs
// have volatile accesses, relaxed atomics and `membar`: one before a release, and one after an acquire.

// The values of `ordering` and `scope`.
defvar Relaxed = 1;
defvar Acquire = 2;
defvar Release = 3;
defvar Sequential = 5;

defvar SystemScope = 0;
defvar DeviceScope = 1;
defvar ClusterScope = 2;
defvar BlockScope = 3;
defvar ThreadScope = 4;

defvar HasMemoryModel = (setuge sm, 70);

// A scope that the GPU lacks becomes the next larger one.
defvar Reach = (select (all (seteq (scope root), ClusterScope), (any (setult sm, 90), (setult ptx, 78))),
                       DeviceScope, (umin (scope root), BlockScope));

defvar Scopes = [".sys", ".gpu", ".cluster", ".cta"];
defvar Barriers = ["membar.sys;", "membar.gl;", "membar.gl;", "membar.cta;"];

// The spelling for the root's scope if `condition` holds, and else nothing.
class ByScope<list<string> spellings, dag condition>
    : Modifier<!listconcat([""], spellings), (select condition, (add Reach, 1), 0)>;

def access_scope : ByScope<Scopes, HasMemoryModel>;
def atom_scope : ByScope<Scopes, (setuge sm, 60)>;

// The spelling for the root's ordering. The first one serves older GPUs.
class ByOrdering<list<string> spellings> : Modifier<spellings, (select HasMemoryModel, (ordering root), 0)>;

def load_order  : ByOrdering<[".volatile", ".relaxed", ".acquire", ?, ?, ".acquire"]>;
def store_order : ByOrdering<[".volatile", ".relaxed", ?, ".release", ?, ".relaxed"]>;
def atom_order  : ByOrdering<["", ".relaxed", ".acquire", ".release", ".acq_rel", ".acquire"]>;

def fence_before : ByScope<!foreach(s, Scopes, "fence.sc" # s # ";\n\t"),
                           (all HasMemoryModel, (seteq (ordering root), Sequential))>;
def membar_before : ByScope<!foreach(b, Barriers, b # "\n\t"),
                            (all (not HasMemoryModel), (setuge (ordering root), Release))>;
def membar_after : ByScope<!foreach(b, Barriers, "\n\t" # b),
                           (all (not HasMemoryModel), (setuge (ordering root), Acquire),
                                (setne (ordering root), Release))>;

// The text of an atomic access with its fences.
class Fenced<string access> {
  string Text = "${fence_before}${membar_before}" # access # "${membar_after}";
}

// Other threads cannot write the remaining spaces, and PTX allows no ordering there.
defvar IsSharedMemory = (any (setule (address_space root), Shared), (seteq (address_space root), SharedCluster));

// A fence that only acquires or only releases is new. Elsewhere it does both.
def fence_order : Modifier<[".acq_rel", ?, ".acquire", ".release", ".acq_rel", ".sc"],
                           (select (any (all (setuge sm, 90), (setuge ptx, 86)), (seteq (ordering root), Sequential)),
                                   (ordering root), 0)>;
def membar : ByScope<Barriers, (all)>;

let When = (setne (scope root), ThreadScope) in {
  def FENCE : NVPTXInst<(outs), (ins), "fence${fence_order}${access_scope};", [(atomic_fence)]>, Requires<[hasSM<70>]>;
  def MEMBAR : NVPTXInst<(outs), (ins), "${membar}", [(atomic_fence)]>;
}

def THREAD_FENCE : NVPTXInst<(outs), (ins), "// A thread sees its own accesses in order.", [(atomic_fence)]>;
