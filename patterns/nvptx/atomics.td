// Atomic operations that the hardware has. The others reach the DAG as loops around `atomic_cmp_swap`.

class AtomText<string operation, string operands, string reach = "${atom_scope}">
    : Fenced<"atom${atom_order}" # reach # "${space}" # operation # " " # operands # ";">;

let When = IsSharedMemory in {
  class Atom<string mnemonic, SDNode operation, DAGOperand type, DAGOperand operand>
      : NVPTXInst<(outs type:$d), (ins ADDR:$p, operand:$a), AtomText<mnemonic, "$d, [$p], $a">.Text,
                  [(set type:$d, (operation ADDR:$p, $a))]>;

  class CompareAndSwap<ValueType type>
      : NVPTXInst<(outs type:$d), (ins ADDR:$p, Data<type>:$expected, Data<type>:$new),
                  AtomText<".cas.b" # type.Size, "$d, [$p], $expected, $new">.Text,
                  [(set type:$d, (atomic_cmp_swap ADDR:$p, $expected, $new))]>;
}

multiclass IntAtom<string mnemonic, SDNode operation> {
  foreach t = [i32, i64] in
    def _#t : Atom<mnemonic # t.Size, operation, t, Data<t>>;
}

defm ATOM_ADD  : IntAtom<".add.u", atomic_load_add>;
defm ATOM_AND  : IntAtom<".and.b", atomic_load_and>;
defm ATOM_OR   : IntAtom<".or.b", atomic_load_or>;
defm ATOM_XOR  : IntAtom<".xor.b", atomic_load_xor>;
defm ATOM_SMIN : IntAtom<".min.s", atomic_load_min>;
defm ATOM_SMAX : IntAtom<".max.s", atomic_load_max>;
defm ATOM_UMIN : IntAtom<".min.u", atomic_load_umin>;
defm ATOM_UMAX : IntAtom<".max.u", atomic_load_umax>;

def ATOM_INC : Atom<".inc.u32", atomic_load_uinc_wrap, i32, Data<i32>>;
def ATOM_DEC : Atom<".dec.u32", atomic_load_udec_wrap, i32, Data<i32>>;

def ATOM_SWAP_B32 : Atom<".exch.b32", atomic_swap, B32, RI32>;
def ATOM_SWAP_B64 : Atom<".exch.b64", atomic_swap, B64, RI64>;

def ATOM_CAS_i16 : CompareAndSwap<i16>, Requires<[hasSM<70>, hasPTX<63>]>;
def ATOM_CAS_i32 : CompareAndSwap<i32>;
def ATOM_CAS_i64 : CompareAndSwap<i64>;

def AtomicSub : Legalize<(atomic_load_sub $p, AnyOf<[i32, i64]>:$a), (atomic_load_add $p, (ineg $a))>;

multiclass FloatAtom<FloatFormat f, string flush, list<Predicate> needs> {
  let Predicates = needs in {
    def ATOM_ADD_#f : Atom<".add" # flush # f.Name, atomic_load_fadd, f.Type, Data<f.Type>>;
    def AtomicSub_#f : Legalize<(atomic_load_fsub $p, f.Type:$a), (atomic_load_fadd $p, (fneg $a))>;
  }
}

defm "" : FloatAtom<F16, ".noftz", [hasSM<70>, hasPTX<63>]>;
defm "" : FloatAtom<F16X2, ".noftz", [hasSM<60>, hasPTX<62>]>;
defm "" : FloatAtom<BF16, ".noftz", BF16.Needs>;
defm "" : FloatAtom<BF16X2, ".noftz", BF16.Needs>;
defm "" : FloatAtom<F32, "", []>;
defm "" : FloatAtom<F64, "", [hasSM<60>]>;

// At 128 bits the system scope came one version after the others.
def wide_scope : ByScope<Scopes, (all)> {
  let Needs = [[], [hasPTX<84>]];
}

// The values pass through registers of the instruction's own.
class WideAtomic<dag outputs, dag inputs, list<string> lines, dag pattern, int first_sm>
    : NVPTXInst<outputs, inputs, Scoped<!listconcat([".reg .b128 %old, %expected, %new;"], lines)>.Text, [pattern]>,
      Requires<[hasSM<first_sm>, hasPTX<83>]> {
  let When = IsSharedMemory;
}

defvar PackNew = "mov.b128 %new, {{$new_low, $new_high}};";
defvar UnpackOld = "mov.b128 {{$low, $high}}, %old;";

def LD_B128 : WideAtomic<(outs i64:$low, i64:$high), (ins ADDR:$p),
                         [Fenced<"ld${load_order}${wide_scope}${space}.b128 %old, [$p];">.Text, UnpackOld],
                         (set i64:$low, i64:$high, (atomic_load_parts ADDR:$p)), 70>;

def ST_B128 : WideAtomic<(outs), (ins i64:$new_low, i64:$new_high, ADDR:$p),
                         [PackNew, Fenced<"st${store_order}${wide_scope}${space}.b128 [$p], %new;">.Text],
                         (atomic_store_parts i64:$new_low, $new_high, ADDR:$p), 70>;

def ATOM_SWAP_B128 : WideAtomic<(outs i64:$low, i64:$high), (ins ADDR:$p, i64:$new_low, i64:$new_high),
                                [PackNew, AtomText<".exch.b128", "%old, [$p], %new", "${wide_scope}">.Text,
                                 UnpackOld],
                                (set i64:$low, i64:$high, (atomic_swap_parts ADDR:$p, $new_low, $new_high)), 90>;

def ATOM_CAS_B128
    : WideAtomic<(outs i64:$low, i64:$high),
                 (ins ADDR:$p, i64:$expected_low, i64:$expected_high, i64:$new_low, i64:$new_high),
                 ["mov.b128 %expected, {{$expected_low, $expected_high}};", PackNew,
                  AtomText<".cas.b128", "%old, [$p], %expected, %new", "${wide_scope}">.Text, UnpackOld],
                 (set i64:$low, i64:$high,
                      (atomic_cmp_swap_parts ADDR:$p, $expected_low, $expected_high, $new_low, $new_high)), 90>;
