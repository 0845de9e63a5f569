// Chipsets, registers, what each kind of source slot can hold, and the moves that bring anything else to a register.

// 0xc0 for nvc0, and 0x117 for gm107.
def chipset : Setting;

def IsMaxwell : Predicate<(setuge chipset, 0x117), "gm107">;
def IsBeforeMaxwell : Predicate<(setult chipset, 0x117), "nvc0">;

def GPR : RegisterClass<"R", [i32, f32]>;
def PR : RegisterClass<"P", [i1]>;

// The word at an offset in the constant buffer.
def cbuf : NumberedLeaf<"a constant-buffer operand">;

// A source of an ALU instruction. Zero is the register RZ, so it fits any of them and is not counted.
defvar Encoded = (i32 (bitcast self));

class Slot<list<SDNode> leaves, dag fits = (all)> : Operand<GPR.Types, leaves> {
  let Fits = fits;
  let Free = (seteq Encoded, 0);
}

def R   : Slot<[]>;
def RC  : Slot<[cbuf]>;
def U16 : Slot<[cbuf, imm], (setult Encoded, 0x10000)>;
// A short integer is the low 20 bits, signed. A short float is the top 20.
def S20 : Slot<[cbuf, imm], (setult (add Encoded, 0x80000), 0x100000)>;
def F20 : Slot<[cbuf, imm], (seteq (and Encoded, 0xfff), 0)>;
// A long form has no room for a register in its second source.
def I32 : Operand<GPR.Types, [imm], 0>;

// Text that is there or not. Swapping the first two sources turns it over.
class Toggle<string text, int initially> : Modifier<["", text], (i32 initially)> {
  let Mirrored = [1, 0];
}

// The encodings have one field for a source that is not a register.
class Op<dag inputs, string asm, list<dag> patterns = [], DAGOperand result = GPR> : Instruction {
  let OutOperandList = (outs result:$d);
  let InOperandList = inputs;
  let AsmString = asm # ";";
  let Pattern = !foreach(pattern, patterns, (set $d, pattern));
  let MaxInPlace = 1;
}

class Unary<string mnemonic, SDPatternOperator operation, Slot source>
    : Op<(ins source:$a), mnemonic # " $d, $a", [(operation $a)]>;

class Binary<string mnemonic, SDPatternOperator operation, Slot second, string rest = "">
    : Op<(ins R:$a, second:$b), mnemonic # " $d, $a, $b" # rest, [(operation $a, $b)]>;

class Ternary<string mnemonic, Slot second, list<dag> patterns, Slot third = RC>
    : Op<(ins R:$a, second:$b, third:$c), mnemonic # " $d, $a, $b, $c", patterns>;

// A commutative instruction, and its form with a 32-bit immediate. No pattern names that: the selector finds it.
multiclass WithLongForm<string mnemonic, string suffix, SDNode operation, Slot second> {
  let isCommutable = 1 in {
    def _32I : Op<(ins R:$a, I32:$b), mnemonic # "32I" # suffix # " $d, $a, $b">;
    let LongForm = !cast<Instruction>(NAME # "_32I") in
      def "" : Binary<mnemonic # suffix, operation, second>;
  }
}

def MOV32I : Op<(ins I32:$a), "MOV32I $d, $a">;

let isMoveReg = 1 in {
  let LongForm = MOV32I in
    def MOV : Op<(ins Slot<[cbuf, imm, undef], S20.Fits>:$a), "MOV $d, $a">;
  def MOV_P : Op<(ins Operand<[i1], [imm, undef]>:$a), "PSETP.AND.AND $d, PT, $a, PT, PT", [], PR>;
}

// A register has no type.
def WordBitcast : Pat<(GPR (bitcast GPR:$a)), (value $a)>;
def Freeze : Pat<(freeze AnyOf<[i1, i32, f32]>:$a), (value $a)>;
