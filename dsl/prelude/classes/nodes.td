// How nodes are declared, and what they can promise.

// Anything that can follow an opening bracket in a pattern.
class SDPatternOperator;

class SDNodeProperty;

// The first two operands can change places, so the other order of a pattern is derived.
def SDNPCommutative : SDNodeProperty;
// These four put a node on its block's chain: it keeps its place among the others, and is never merged.
def SDNPMayLoad    : SDNodeProperty;
def SDNPMayStore   : SDNodeProperty;
def SDNPSideEffect : SDNodeProperty;
def SDNPConvergent : SDNodeProperty;
// The node carries the attributes of a memory access.
def SDNPMemOperand : SDNodeProperty;
// The node ends a block.
def SDNPTerminator : SDNodeProperty;
// The node has no operands and no block, and an instruction can spell it in place.
def SDNPLeaf : SDNodeProperty;
// The node needs no pattern: it becomes an instruction that the target prints itself.
def SDNPVerbatim : SDNodeProperty;
// The node treats every NaN operand alike, whatever its sign and payload.
def SDNPIgnoresNaNBits : SDNodeProperty;

// `(nsw $x)` in a guard tests a flag of the node named `$x`.
class SDNodeFlag<int position> : SDPatternOperator {
  int Position = position;
}

def nsw      : SDNodeFlag<0>;
def nuw      : SDNodeFlag<1>;
def exact    : SDNodeFlag<2>;
def disjoint : SDNodeFlag<3>;
def nneg     : SDNodeFlag<4>;
def nnan     : SDNodeFlag<5>;
def ninf     : SDNodeFlag<6>;
def nsz      : SDNodeFlag<7>;
def arcp     : SDNodeFlag<8>;
def contract : SDNodeFlag<9>;
def afn      : SDNodeFlag<10>;
def reassoc  : SDNodeFlag<11>;

// A node with `flag` is poison unless `holds`.
class Promise<SDNodeFlag flag, dag holds> {
  SDNodeFlag Flag = flag;
  dag Holds = holds;
}

// An operation in the DAG. `spelling` is what LLVM IR calls it, for messages. Calls of a spelling that starts with
// `llvm.` become this node, once for each lane.
//
// In the fields below the operands are `$a`, `$b`, `$c` and so on, `root` is the result, and `self` the operation.
class SDNode<string spelling, SDTypeProfile profile, list<SDNodeProperty> properties = []> : SDPatternOperator {
  string Spelling = spelling;
  SDTypeProfile TypeProfile = profile;
  list<SDNodeProperty> Properties = properties;

  // The value, in simpler nodes. Constant folding, known bits and proofs all read it.
  dag Meaning = ?;
  // In place of a meaning: values of which the node may be any one. Only proofs read them.
  list<dag> Choices = [];
  // When the result is poison, and when running the node at all is undefined.
  dag Poison = ?;
  dag Undefined = ?;
  list<Promise> Promises = [];
  // If not 0, only this many low bits of the result can be set.
  int ResultBits = 0;
}

// A node that is defined by simpler ones.
class Derived<string spelling, SDTypeProfile profile, dag meaning, list<SDNodeProperty> properties = []>
    : SDNode<spelling, profile, properties> {
  let Meaning = meaning;
}

// A leaf that carries a number, such as an offset into a table. In a result, `(leaf n)` builds it from a constant.
class NumberedLeaf<string spelling> : SDNode<spelling, SDTLeaf, [SDNPLeaf]>;

// A node with flags: needed where it is matched, set where it is built.
class Flagged<SDNode node, list<SDNodeFlag> flags> : SDPatternOperator {
  SDNode Node = node;
  list<SDNodeFlag> Flags = flags;
}

// A field of the 64 bits that a node carries beside its operands. `(name $x)` reads it, as an i32.
class SDNodeAttribute<int position, int size> : SDPatternOperator {
  int Position = position;
  int Size = size;
}

// An intrinsic's parameter or result that the IR passes as a pointer. A space of -1 takes any pointer.
class InAddressSpace<int space> {
  int AddressSpace = space;
}

class Pointer<int space = 0> : AnyOf<iPTR.Types>, InAddressSpace<space>;

// An intrinsic has every effect on memory unless it has one of the first two.
def IntrNoMem : SDNodeProperty;
def IntrReadMem : SDNodeProperty;
defvar IntrHasSideEffects = SDNPSideEffect;
defvar IntrConvergent = SDNPConvergent;

// The node for calls of `name`. Vectors and aggregates are listed register by register. Overloads share a name,
// which has no type suffix.
class Intrinsic<list<DAGOperand> results, list<DAGOperand> parameters, list<SDNodeProperty> properties, string name>
    : SDNode<name, ?, properties> {
  list<DAGOperand> RetTypes = results;
  list<DAGOperand> ParamTypes = parameters;
}
