// What the families of intrinsics share: effects, operands, number formats and the shapes of simple instructions.

// An intrinsic that is one instruction. `name` follows `llvm.nvvm.`, and by default it may do anything to memory.
class NVVM<string name, dag outputs, dag inputs, string asm, list<SDNodeProperty> properties = []>
    : IntrinsicInstruction<"llvm.nvvm." # name, outputs, inputs, asm, properties>;

// An instruction with no operands.
class Bare<string name, string mnemonic, list<SDNodeProperty> properties = []>
    : NVVM<name, (outs), (ins), mnemonic # ";", properties>;

// An intrinsic that other nodes express. In `meaning` its arguments are `$a`, `$b` and so on.
multiclass Rewritten<string name, list<DAGOperand> results, list<DAGOperand> parameters, dag meaning,
                     list<SDNodeProperty> properties = [IntrNoMem]> {
  def _call : Intrinsic<results, parameters, properties, "llvm.nvvm." # name>;
  def "" : Combine<!dag(!cast<SDNode>(NAME # "_call"), ?, !foreach(n, !range(parameters), !substr("abcdefgh", n, 1))),
                   meaning>;
}

// Effects.
defvar Pure = [IntrNoMem];
defvar PureOnFloats = [IntrNoMem, SDNPIgnoresNaNBits];
defvar Volatile = [IntrNoMem, IntrHasSideEffects];
defvar Reads = [IntrReadMem];
// The threads of a warp or a block run these together.
defvar Collective = [IntrConvergent];
defvar CollectiveReads = [IntrReadMem, IntrConvergent];
defvar CollectiveOnRegisters = [IntrNoMem, IntrConvergent];

// Features of a family are on its `f` and `a` targets, and those of an architecture on its `a` targets alone.
class InFamilies<int first, int last, string names>
    : Predicate<(all (setuge sm, first), (setule sm, last), (setuge sm_suffix, 1)), names>;

def hasSM90a : Predicate<(all (seteq sm, 90), (seteq sm_suffix, 2)), "sm_90a">;
def hasHopperFeatures : InFamilies<90, 129, "an `a` or `f` target from sm_90 on">;
def hasBlackwellFeatures : InFamilies<100, 129, "an `a` or `f` target from sm_100 on">;
def hasSM100Features : InFamilies<100, 119, "an `a` or `f` target from sm_100 to sm_110">;
def hasSM100Family
    : Predicate<(all (any (seteq sm, 100), (seteq sm, 103)), (setuge sm_suffix, 1)),
                "an `a` or `f` target of sm_100 or sm_103">;
def hasSM120Features : InFamilies<120, 129, "an `a` or `f` target of sm_120 or sm_121">;

defvar BlackwellNeeds = [hasBlackwellFeatures, hasPTX<86>];

class beforePTX<int version, string spelled> : Predicate<(setult ptx, version), "a PTX ISA before " # spelled>;

// A pointer between brackets.
class AddressIn<int space> : ComplexPattern<iPTR.Types, ADDR.Forms>, InAddressSpace<space>;

def GenericAddress : AddressIn<Generic>;
def GlobalAddress  : AddressIn<Global>;
def SharedAddress  : AddressIn<Shared>;
def LocalAddress   : AddressIn<Local>;
def TensorAddress  : AddressIn<Tensor>;
def ClusterAddress : AddressIn<SharedCluster>;

// The node takes its `address_space` from such a pointer. `spaces` names those that its instruction can spell.
class AddressAmong<string spaces> : AddressIn<-1> {
  let Limit = "in address space " # spaces;
}

def AnyAddress : AddressIn<-1>;

// For an instruction that has generic, global and shared forms.
def CommonAddress : AddressAmong<"0, 1 or 3">;
def common_space : Modifier<["", ".global", ?, ".shared"], (address_space root)>;

// A pointer in a register of a given width.
class SizedPointer<ValueType type, int space> : Operand<[type]>, InAddressSpace<space>;

// An intrinsic that comes with and without a word for its address space.
class SpaceVariant<string name, string text, AddressIn address> {
  string Name = name;
  string Text = text;
  AddressIn Address = address;
}

def ViaGeneric : SpaceVariant<"", "", GenericAddress>;
def ViaGlobal  : SpaceVariant<".global", ".global", GlobalAddress>;
def ViaShared  : SpaceVariant<".shared", ".shared", SharedAddress>;
def ViaLocal   : SpaceVariant<".local", ".local", LocalAddress>;

// Integers that may be constants, and those that must be.
def Int16 : RI<[i16]>;
def Int32 : RI<[i32]>;
def Int64 : RI<[i64]>;
def Switch : Immediate<i1>;

class Between<int low, int high, ValueType type = i32> : Immediate<type, (all (setge self, low), (setle self, high))> {
  let Limit = !if(!eq(low, high), !cast<string>(low), "from " # low # " to " # high);
}

class Exactly<int number, ValueType type = i32> : Between<number, number, type>;

def Count32 : Between<0, 0x7fffffff>;
def Count64 : Between<0, 0x7fffffff, i64>;

// A constant that chooses one of `spellings`, counting from `first`.
class Choice<list<string> spellings, int first = 0>
    : Modifier<!listconcat(!listflatten(!listsplat([?]<string>, first)), spellings)> {
  let Types = [i32];
  let Limit = "from " # first # " to " # !add(first, !size(spellings), -1);
}

// A kind of number: its word in the names of intrinsics, its PTX type, and how it is passed.
class Format<string name, string text, ValueType type, DAGOperand input = type> {
  string Name = name;
  string Text = text;
  ValueType Type = type;
  DAGOperand Input = input;
  list<SDNodeProperty> Effects = Pure;
}

def AsS16 : Format<"s", "s16", i16, Int16>;
def AsU16 : Format<"us", "u16", i16, Int16>;
def AsS32 : Format<"i", "s32", i32, Int32>;
def AsU32 : Format<"ui", "u32", i32, Int32>;
def AsS64 : Format<"ll", "s64", i64, Int64>;
def AsU64 : Format<"ull", "u64", i64, Int64>;

// Instructions on 16-bit floats take no constants.
let Effects = PureOnFloats in {
  def AsF16    : Format<"f16", "f16", f16>;
  def AsF16x2  : Format<"f16x2", "f16x2", v2f16>;
  def AsBF16   : Format<"bf16", "bf16", bf16>;
  def AsBF16x2 : Format<"bf16x2", "bf16x2", v2bf16>;
  def AsF32    : Format<"f", "f32", f32, RI<[f32]>>;
  def AsF64    : Format<"d", "f64", f64, RI<[f64]>>;
}

// Before LLVM 17, these travelled as integers.
def AsBF16Bits   : Format<"bf16", "bf16", i16>;
def AsBF16x2Bits : Format<"bf16x2", "bf16x2", i32>;

defvar BF16Formats = [AsBF16, AsBF16x2, AsBF16Bits, AsBF16x2Bits];

defvar Roundings = [".rn", ".rz", ".rm", ".rp"];

// `mnemonic` is followed by the format's type.
class UnaryOn<Format format, string name, string mnemonic>
    : NVVM<name, (outs format.Type:$d), (ins format.Input:$a), mnemonic # "." # format.Text # " $d, $a;",
           format.Effects>;

class BinaryOn<Format format, string name, string mnemonic>
    : NVVM<name, (outs format.Type:$d), (ins format.Input:$a, format.Input:$b),
           mnemonic # "." # format.Text # " $d, $a, $b;", format.Effects>;

class TernaryOn<Format format, string name, string mnemonic>
    : NVVM<name, (outs format.Type:$d), (ins format.Input:$a, format.Input:$b, format.Input:$c),
           mnemonic # "." # format.Text # " $d, $a, $b, $c;", format.Effects>;
