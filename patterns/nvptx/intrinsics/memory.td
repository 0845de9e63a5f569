// Loads through other caches, hints to the caches, and atomics with a scope.

// The last argument is the alignment, which has to be the natural one.
class CachedLoad<string name, string mnemonic, DAGOperand element, int size, int count = 1>
    : NVVM<name, (outs Repeated<element, count>:$d), (ins AnyAddress:$p, Int32:$alignment),
           mnemonic # !if(!eq(count, 1), ".b" # size # " $d", ".v" # count # ".b" # size # " {{$d}}") # ", [$p];",
           Reads>;

multiclass CachedVectors<string name, string mnemonic, list<ValueType> types> {
  foreach type = types in
    // Lanes of 16 bits come in pairs, and an access has at most 128 bits.
    foreach count = !cond(!eq(type.Size, 16): [1], !eq(type.Size, 64): [1, 2], true: [1, 2, 4]) in
      def : CachedLoad<name, mnemonic, type, type.Size, count>;
}

// Loads of global memory that does not change. The pointer is taken as a global address, whatever its type says.
multiclass CachedLoads<string name, string mnemonic, list<Predicate> needs = []> {
  let Predicates = needs in {
    defm : CachedVectors<name # ".i", mnemonic, [i16, i32, i64, v4i8, v2i16]>;
    defm : CachedVectors<name # ".f", mnemonic, [f16, bf16, f32, f64, v2f16, v2bf16]>;
    foreach type = iPTR.Types in
      def : CachedLoad<name # ".p", mnemonic, SizedPointer<type, -1>, type.Size>;

    // No register is a byte wide, so one or two bytes are cut from what these load.
    def _byte : IntrinsicInstruction<name, (outs i32:$d), (ins ADDR:$p), mnemonic # ".u8 $d, [$p];", Reads>;
    def _bytes : IntrinsicInstruction<name, (outs i16:$d), (ins ADDR:$p), mnemonic # ".b16 $d, [$p];", Reads>;
  }

  defvar pair = (!cast<SDNode>(NAME # "_bytes") $a);
  defm _i8 : Rewritten<name # ".i", [i8], [Pointer<-1>, i32], (trunc (!cast<SDNode>(NAME # "_byte") $a)), Reads>;
  defm _v2i8 : Rewritten<name # ".i", [i8, i8], [Pointer<-1>, i32],
                         (results (trunc pair), (trunc (srl pair, 8))), Reads>;
}

defm UniformLoad : CachedLoads<"ldu.global", "ldu.global">;

// Prefetches and the like.
class AtAddress<string name, string mnemonic, AddressIn address>
    : NVVM<name, (outs), (ins address:$p), mnemonic # " [$p];", Volatile>;

foreach via = [ViaGeneric, ViaGlobal, ViaLocal] in
  foreach level = [".L1", ".L2"] in
    def : AtAddress<"prefetch" # via.Name # level, "prefetch" # via.Text # level, via.Address>;

def : AtAddress<"prefetchu.L1", "prefetchu.L1", GenericAddress>;

foreach space = [Generic, Constant, Param] in
  def : AtAddress<"prefetch.tensormap",
                  "prefetch" # !cond(!eq(space, Constant): ".const", !eq(space, Param): ".param", true: "")
                    # ".tensormap", AddressIn<space>>, Requires<[hasSM<90>, hasPTX<80>]>;

let Predicates = [hasSM<80>, hasPTX<74>] in {
  foreach priority = ["last", "normal"] in
    def : AtAddress<"prefetch.global.L2.evict." # priority, "prefetch.global.L2::evict_" # priority, GlobalAddress>;

  foreach via = [ViaGeneric, ViaGlobal] in {
    defvar line = (ins via.Address:$p, Exactly<128, i64>:$size);
    def : NVVM<"applypriority" # via.Name # ".L2.evict.normal", (outs), line,
               "applypriority" # via.Text # ".L2::evict_normal [$p], $size;">;
    def : NVVM<"discard" # via.Name # ".L2", (outs), line, "discard" # via.Text # ".L2 [$p], $size;">;
  }
}

// Fills shared memory with zeros.
foreach via = [ViaGeneric, SpaceVariant<".shared.cta", ".shared::cta", SharedAddress>] in
  def : NVVM<"st.bulk" # via.Name, (outs), (ins via.Address:$p, i64:$size, Exactly<0, i64>:$fill),
             "st.bulk" # via.Text # " [$p], $size, $fill;">, Requires<[hasSM<100>, hasPTX<86>]>;

// `gen` in these names means that the pointer is taken as a generic address, whatever its type says.
class ScopedAtomic<string operation, string scope, string text, ValueType type, string kind = ".i",
                   bit compares = !eq(operation, "cas")>
    : NVVM<"atomic." # operation # ".gen" # kind # scope, (outs type:$d),
           !con((ins AnyAddress:$p, RI<[type]>:$a), !if(compares, (ins RI<[type]>:$b), (ins))),
           "atom" # scope # "." # operation # text # type.Size # " $d, [$p], $a" # !if(compares, ", $b;", ";")>,
      Requires<!if(!eq(type, i16), [hasSM<70>, hasPTX<63>], [hasSM<60>, hasPTX<50>])>;

foreach scope = [".cta", ".sys"] in {
  foreach type = [i32, i64] in {
    foreach operation = ["and", "or", "xor", "exch", "cas"] in
      def : ScopedAtomic<operation, scope, ".b", type>;
    foreach operation = ["min", "max"] in
      def : ScopedAtomic<operation, scope, ".s", type>;
  }

  def : ScopedAtomic<"cas", scope, ".b", i16>;
  def : ScopedAtomic<"add", scope, ".s", i32>;
  def : ScopedAtomic<"add", scope, ".u", i64>;
  foreach operation = ["inc", "dec"] in
    def : ScopedAtomic<operation, scope, ".u", i32>;
  foreach type = [f32, f64] in
    def : ScopedAtomic<"add", scope, ".f", type, ".f">;
}
