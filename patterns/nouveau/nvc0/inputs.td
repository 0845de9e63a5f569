// Where values come from and go: parameters, the result, the constant buffer and vertex fetches.

// A line that names a register and runs nothing.
class Directive<dag outputs, dag inputs, string asm, dag pattern> : Instruction {
  let OutOperandList = outputs;
  let InOperandList = inputs;
  let AsmString = asm;
  let Pattern = [pattern];
  let Cost = 0;
}

def PARAMETER : Directive<(outs GPR:$d), (ins), ".parameter $d", (set $d, (argument))>;
def RESULT : Directive<(outs), (ins GPR:$a), ".result $a", (ret $a)>;
def NO_RESULT : Directive<(outs), (ins), ".result", (ret)>;

// The start of the constant buffer. No instruction gives it, so an address that outlives these rules is an error.
def ConstantBank : SDNode<"the address of a constant global", SDTExact<[i32], []>>;

defvar IsPlainWord = (all (seteq (element_log2 root), 2), (seteq (is_volatile root), 0), (seteq (ordering root), 0));

def LoadFirstConstant : Combine<(GPR (load (ConstantBank))), (cbuf (i32 0)), IsPlainWord>;
def LoadConstant : Combine<(GPR (load (add (ConstantBank), imm:$offset))), (cbuf $offset),
                           (all IsPlainWord, (seteq (and $offset, (not 0xfffc)), 0))>;

// The base address of the inputs of the vertex that the sum of the operands numbers. The first is a constant.
def pfetch : Intrinsic<[i32], [i32, i32], [IntrNoMem], "llvm.nouveau.pfetch">;

def FoldFetch : Combine<(pfetch imm:$a, imm:$b), (pfetch (add $a, $b), 0), (setne $b, 0)>;

def PFETCH : Op<(ins Immediate<i32>:$a, R:$b), "PFETCH $d, [$b${a?+$a}]", [(pfetch imm:$a, $b)]>,
             Requires<[IsBeforeMaxwell]>;
