// Memory. Every access is aligned to its size, which is a power of two: others are split before they reach the DAG.
// The address is the first operand of a load or an atomic, and the last of a store.

// A node that a rule builds takes these from the rule's root.
def address_space   : SDNodeAttribute<0, 8>;
// The log2 of the bytes that each result or stored value takes in memory. An integer may be wider in its register.
def element_log2    : SDNodeAttribute<8, 3>;
// Whether a load that is narrower than its register extends the sign. Otherwise it extends with zeros.
def is_sign_extending : SDNodeAttribute<11, 1>;
def alignment_log2  : SDNodeAttribute<12, 5>;
def is_volatile     : SDNodeAttribute<17, 1>;
// 0 not atomic, 1 relaxed, 2 acquire, 3 release, 4 both, 5 sequentially consistent.
def ordering        : SDNodeAttribute<18, 3>;
// 0 the system, 1 the device, 2 the cluster, 3 the block, 4 the thread.
def scope           : SDNodeAttribute<21, 3>;
// Whether the memory stays the same while the program runs.
def is_invariant    : SDNodeAttribute<24, 1>;
def is_nontemporal  : SDNodeAttribute<25, 1>;
// If not 0, the number of the one object that the access stays inside. Different objects do not overlap.
def memory_object   : SDNodeAttribute<32, 16>;

class SDTAccess<int results, int operands, int address, list<int> values>
    : SDTypeProfile<results, operands,
                    !listconcat([SDTCisPtrTy<address>], !foreach(n, !tail(values), SDTCisSameAs<!head(values), n>))>;

class LoadNode<int count>
    : SDNode<"load", SDTAccess<count, 1, count, !range(count)>, [SDNPMayLoad, SDNPMemOperand]>;
class StoreNode<int count>
    : SDNode<"store", SDTAccess<0, !add(count, 1), count, !range(count)>, [SDNPMayStore, SDNPMemOperand]>;

def load : LoadNode<1>;
def store : StoreNode<1>;

foreach count = [2, 4, 8] in {
  def LoadV#count : LoadNode<count>;
  def StoreV#count : StoreNode<count>;
}

let Properties = [SDNPMayLoad, SDNPMayStore, SDNPMemOperand] in {
  def atomic_swap : SDNode<"atomicrmw xchg", SDTAccess<1, 2, 1, [0, 2]>>;
  foreach operation = ["add", "sub", "and", "or", "xor", "min", "max", "umin", "umax", "uinc_wrap", "udec_wrap", "fadd",
                       "fsub"] in
    def atomic_load_#operation : SDNode<"atomicrmw " # operation, SDTAccess<1, 2, 1, [0, 2]>>;

  // The operands are the address, the expected value and the new one. The result is the old value.
  def atomic_cmp_swap : SDNode<"cmpxchg", SDTAccess<1, 3, 1, [0, 2, 3]>>;

  // The same at twice a register's width, with each value as its low and high halves.
  def atomic_load_parts     : SDNode<"load atomic", SDTAccess<2, 1, 2, [0, 1]>>;
  def atomic_store_parts    : SDNode<"store atomic", SDTAccess<0, 3, 2, [0, 1]>>;
  def atomic_swap_parts     : SDNode<"atomicrmw xchg", SDTAccess<2, 3, 2, [0, 1, 3, 4]>>;
  def atomic_cmp_swap_parts : SDNode<"cmpxchg", SDTAccess<2, 5, 2, [0, 1, 3, 4, 5, 6]>>;

  def atomic_fence : SDNode<"fence", SDTNone>;
}

// The operands are the pointer, its address space and that of the result. Space 0 is the generic one.
def addrspacecast : SDNode<"addrspacecast", SDTypeProfile<1, 3, [SDTCisPtrTy<0>, SDTCisPtrTy<1>, SDTCisVT<2, i32>,
                                                                 SDTCisVT<3, i32>]>>;

// These work on addresses in the stack's own space. The operands of the first are the size and a constant alignment.
let Properties = [SDNPSideEffect] in {
  def dynamic_stackalloc : SDNode<"alloca", SDTypeProfile<1, 2, [SDTCisPtrTy<0>, SDTCisSameAs<0, 1>, SDTCisVT<2, i32>]>>;
  def stacksave          : SDNode<"stacksave", SDTPtrLeaf>;
  def stackrestore       : SDNode<"stackrestore", SDTypeProfile<0, 1, [SDTCisPtrTy<0>]>>;
}
