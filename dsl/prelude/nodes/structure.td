// Leaves, plumbing and control flow.

// A constant of any type. As `imm:$c` it matches one, and guards and results can then compute with `$c`.
def imm : SDNode<"a constant", SDTLeaf, [SDNPLeaf]>;
defvar fpimm = imm;

class ImmLeaf<DAGOperand type, dag when> : PatLeaf<(type imm), when>;

// An operand that is a constant and nothing else.
class Immediate<ValueType type, dag fits = (all)> : Operand<[type], [imm], 0> {
  let Fits = fits;
}

def undef       : SDNode<"undef", SDTLeaf, [SDNPLeaf]>;
def globaladdr  : SDNode<"the address of a global", SDTPtrLeaf, [SDNPLeaf]>;
def externalsym : SDNode<"a symbol", SDTLeaf, [SDNPLeaf]>;
def frameindex  : SDNode<"alloca", SDTPtrLeaf, [SDNPLeaf]>;
def bb          : SDNode<"a label", SDTExact<[untyped], []>, [SDNPLeaf]>;

def Label : Operand<[untyped], [bb], 0>;

// A value that is in a register when the function starts.
def argument : SDNode<"an argument", SDTLeaf, [SDNPSideEffect]>;

// One result of a node that has several.
def result : SDNode<"extractvalue", SDTypeProfile<1, 1, []>>;

// The operands are pairs: a value, and the block that it comes from.
def phi : SDNode<"phi", SDTypeProfile<1, -1, []>>;

// The operand, but never poison.
def freeze : SDNode<"freeze", SDTUnaryOp>;

// The operand, in a register and out of sight of every rule.
def opaque : SDNode<"llvm.arithmetic.fence", SDTUnaryOp> {
  let Choices = [(value $a)];
}

def select : SDNode<"select", SDTypeProfile<1, 3, [SDTCisVT<1, i1>, SDTCisSameAs<0, 2>, SDTCisSameAs<0, 3>]>>;
def bitcast : SDNode<"bitcast", SDTypeProfile<1, 1, [SDTCisSameSizeAs<0, 1>]>>;
defvar bitconvert = bitcast;

// A block ends in any number of conditional branches and then one other terminator.
let Properties = [SDNPTerminator, SDNPSideEffect] in {
  def br          : SDNode<"br", SDTExact<[], [untyped]>>;
  def brcond      : SDNode<"br", SDTExact<[], [i1, untyped]>>;
  def brcond_not  : SDNode<"br", SDTExact<[], [i1, untyped]>>;
  // An i32 that is in range, and then the blocks.
  def br_table    : SDNode<"switch", SDTypeProfile<0, -1, [SDTCisVT<0, i32>]>>;
  // The operands are the results, on a target that returns them in registers.
  def ret         : SDNode<"ret", SDTypeProfile<0, -1, []>>;
  def unreachable : SDNode<"unreachable", SDTNone>;
}

def trap      : SDNode<"llvm.trap", SDTNone, [SDNPSideEffect]>;
def debugtrap : SDNode<"llvm.debugtrap", SDTNone, [SDNPSideEffect]>;

def readcyclecounter  : SDNode<"llvm.readcyclecounter", SDTExact<[i64], []>, [SDNPSideEffect]>;
def readsteadycounter : SDNode<"llvm.readsteadycounter", SDTExact<[i64], []>, [SDNPSideEffect]>;
