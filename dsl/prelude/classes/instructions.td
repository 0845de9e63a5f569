// Registers, operands and instructions.

def outs;
def ins;

// Where a value goes in an instruction. The selector moves a leaf to a register if the operand cannot hold it.
class Operand<list<ValueType> types, list<SDNode> leaves = [], bit register = 1> : AnyOf<types> {
  // The leaves that can be spelled in place, such as `imm` and `globaladdr`.
  list<SDNode> Leaves = leaves;
  bit TakesRegister = register;
  // Which constants fit, if not all: a guard on `self`.
  dag Fits = (all);
  // Which constants do not count against the instruction's `MaxInPlace`.
  dag Free = (any);
}

// Virtual registers, spelled `prefix` and a number. Their types are the ones that are legal on the target.
class RegisterClass<string prefix, list<ValueType> types> : Operand<types> {
  string Prefix = prefix;
}

// `count` operands under one name, printed with commas between them.
class Repeated<DAGOperand element, int count> : DAGOperand {
  DAGOperand Element = element;
  int Count = count;
}

// All the remaining operands of the root, in a pattern and in `ins` alike.
def variable_ops : DAGOperand;

// A constant that chooses a piece of text. A rule does not match if the constant has no spelling, or an unset one.
//
// With a `Default`, assembly text can use the modifier by its own name and needs no operand for it.
class Modifier<list<string> spellings, dag default = (ops)> : AnyOf<iAny.Types> {
  list<string> Spellings = spellings;
  dag Default = default;
  // What each spelling needs of the subtarget. The list may stop early.
  list<list<Predicate>> Needs = [];
  // What each constant becomes when the selector swaps the instruction's first two inputs, if it changes.
  list<int> Mirrored = [];
}

// In `AsmString`, `$x` and `${x}` print an operand, and `${x?text}` prints the text if the constant `$x` is not 0.
class Instruction : SDPatternOperator, Rule<(all)> {
  dag OutOperandList = (outs);
  dag InOperandList = (ins);
  string AsmString = "";
  // Each entry selects the instruction by itself, and the first is its meaning in proofs.
  list<dag> Pattern = [];
  int Cost = 1;

  // The copy for the class of its result. It also brings leaves into registers.
  bit isMoveReg = 0;
  // These three let the selector meet the limits of the operands without a move.
  bit isCommutable = 0;
  Instruction LongForm = ?;
  int MaxInPlace = 255;
}

// An intrinsic and its one instruction. The operand lists are the signature.
class IntrinsicInstruction<string name, dag outputs, dag inputs, string asm, list<SDNodeProperty> properties>
    : Instruction, Intrinsic<[], [], properties, name> {
  let OutOperandList = outputs;
  let InOperandList = inputs;
  let AsmString = asm;
}

// One way to spell an operand of a `ComplexPattern`.
class OperandForm<dag inputs, string asm, dag pattern, dag when = (all)> : Instruction {
  let InOperandList = inputs;
  let AsmString = asm;
  let Pattern = [pattern];
  let When = when;
}

// An operand that takes in some of the nodes that compute it, such as an address. The largest form that matches is
// used, and one of the forms must match anything.
class ComplexPattern<list<ValueType> types, list<OperandForm> forms> : AnyOf<types> {
  list<OperandForm> Forms = forms;
}
