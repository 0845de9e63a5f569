// A machine with 32-bit registers and 8-bit immediates. Its second version can also add a 16-bit one.

def version : Setting;
def HasWideAdd : Predicate<(setuge version, 2), "version 2">;

def Word : RegisterClass<"r", [i32]>;

def WordOrByte : Operand<[i32], [imm]> {
  let Fits = (setult self, 0x100);
}

class Op<dag outputs, dag inputs, string asm, list<dag> pattern = []> : Instruction {
  let OutOperandList = outputs;
  let InOperandList = inputs;
  let AsmString = asm;
  let Pattern = pattern;
}

let isMoveReg = 1 in
  def MOVE : Op<(outs Word:$d), (ins Operand<[i32], [imm]>:$a), "move $d, $a">;

def INPUT : Op<(outs Word:$d), (ins), "input $d", [(set $d, (argument))]>;
def OUTPUT : Op<(outs), (ins Word:$a), "output $a", [(ret $a)]>;

def ADD_WIDE : Op<(outs Word:$d), (ins Word:$a, Immediate<i32, (setult self, 0x10000)>:$b), "add.wide $d, $a, $b">,
               Requires<[HasWideAdd]>;

let isCommutable = 1, LongForm = ADD_WIDE in
  def ADD : Op<(outs Word:$d), (ins Word:$a, WordOrByte:$b), "add $d, $a, $b", [(set $d, (add $a, $b))]>;

def SHIFT : Op<(outs Word:$d), (ins Word:$a, WordOrByte:$n), "shift $d, $a, $n", [(set $d, (shl $a, $n))]>;
def INVERT : Op<(outs Word:$d), (ins Word:$a), "invert $d, $a", [(set $d, (not $a))]>;

// The machine cannot subtract.
def SubAsAdd : Legalize<(sub i32:$a, $b), (not (add (not $a), $b))>;
