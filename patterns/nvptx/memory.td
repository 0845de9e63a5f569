// Loads and stores, of one value or several. The type in the text is the one in memory: an integer register may be
// wider, and is then extended or cut.

// `element_log2` and `is_sign_extending` together.
def element_and_sign : SDNodeAttribute<8, 4>;

def element : Modifier<[".b8", ".b16", ".b32", ".b64", ?, ?, ?, ?, ".s8", ".s16", ".s32", ".b64"],
                       (element_and_sign root)>;

defvar Stored = !listconcat(B16.Types, B32.Types, B64.Types);
defvar Loaded = AnyOf<Stored>;
defvar Written = RI<Stored>;

// `is_volatile` and `ordering` together, so that one test sends a plain access on its way.
def synchronisation : SDNodeAttribute<17, 4>;

defvar IsSynchronised = (setne (synchronisation root), 0);

// A volatile access is relaxed at the widest scope already.
defvar IsOrdered = (all (setne (scope root), ThreadScope), (setugt (ordering root), (is_volatile root)));

// An access in its three strengths. `rest` follows the state space.
multiclass Access<string verb, string order, string rest, dag outputs, dag inputs, dag pattern, dag allowed = (all)> {
  let When = allowed in
    def "" : NVPTXInst<outputs, inputs, verb # "${space}" # rest, [pattern]>;

  let AddedComplexity = 1 in {
    let When = (all IsSynchronised, IsSharedMemory, (setne (is_volatile root), 0), (not IsOrdered)) in
      def _VOLATILE : NVPTXInst<outputs, inputs, verb # ".volatile${space}" # rest, [pattern]>;
    let When = (all IsSynchronised, IsSharedMemory, IsOrdered) in
      def _ATOMIC : NVPTXInst<outputs, inputs, Fenced<verb # order # "${access_scope}${space}" # rest>.Text, [pattern]>;
  }
}

multiclass Load<string shape, string registers, dag outputs, dag pattern> {
  defvar rest = shape # "${element} " # registers # ", [$p];";
  defm "" : Access<"ld", "${load_order}", rest, outputs, (ins ADDR:$p), pattern>;

  // What no thread writes can come through the cache that is not coherent.
  let When = (all (setne (is_invariant root), 0), (seteq (address_space root), Global), (not IsSynchronised)) in
    def _READ_ONLY : NVPTXInst<outputs, (ins ADDR:$p), "ld.global.nc" # rest, [pattern]>;
}

multiclass Store<string shape, string registers, dag inputs, dag pattern> {
  defm "" : Access<"st", "${store_order}", shape # "${element} [$p], " # registers # ";", (outs),
                   !con(inputs, (ins ADDR:$p)), pattern, (setne (address_space root), Constant)>;
}

defm LD : Load<"", "$a", (outs Loaded:$a), (set Loaded:$a, (load ADDR:$p))>;
defm ST : Store<"", "$a", (ins Written:$a), (store Loaded:$a, ADDR:$p)>;

multiclass Vector<int count> {
  defvar names = !foreach(n, !range(count), "v" # n);
  defvar registers = "{{$" # !interleave(names, ", $") # "}}";
  defvar loaded = !listsplat(Loaded, count);
  defvar load_node = !cast<SDNode>("LoadV" # count);
  defvar store_node = !cast<SDNode>("StoreV" # count);

  defm LD_V#count : Load<".v" # count, registers, !dag(outs, loaded, names),
                         !con(!dag(set, loaded, names), (set (load_node ADDR:$p)))>;
  defm ST_V#count : Store<".v" # count, registers, !dag(ins, !listsplat(Written, count), names),
                          !con(!dag(store_node, loaded, names), (store_node ADDR:$p))>;
}

defm "" : Vector<2>;
defm "" : Vector<4>;
// This brings accesses of 256 bits to global memory, in four registers as well as eight.
let Predicates = [hasSM<100>, hasPTX<88>] in
  defm "" : Vector<8>;
