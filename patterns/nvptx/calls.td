// The calling convention: the nodes that the back end builds for parameters, calls and returns, and their instructions.
//
// A call is a scope that declares a `.param` variable for each argument and for the result. Ordinary stores fill the
// arguments and ordinary loads read the result, in the `Param` address space.

// A name, or a list of names, that the back end has spelled.
def Name : Operand<iPTR.Types, [externalsym], 0>;
def GlobalName : Operand<[i64], [globaladdr], 0>;

// The address in local memory of a device function's `byval` parameter. Taking it makes `ptxas` copy the parameter.
def MoveParam : SDNode<"a byval parameter", SDTypeProfile<1, 1, [SDTCisPtrTy<0>, SDTCisPtrTy<1>]>>;

foreach register = [B32, B64] in
  def MOVE_PARAM_#register
      : NVPTXInst<(outs register:$d), (ins Name:$param), "mov.b" # !head(register.Types).Size # " $d, $param;",
                  [(set !head(register.Types):$d, (MoveParam externalsym:$param))]>;

// In the parameter space that address is the bare symbol, so a read needs no copy.
def ParamInPlace : Combine<(addrspacecast (MoveParam $param), Local, Param), (value $param)>;

// A step of a call. No access to memory may cross one.
class CallStep<list<ValueType> operands>
    : SDNode<"call", SDTExact<[], operands>, [SDNPSideEffect, SDNPMayLoad, SDNPMayStore, SDNPConvergent]>;

def CallBegin : CallStep<[]>;
def CallEnd : CallStep<[]>;
// The operands are the name and the bits.
def DeclareScalarParam : CallStep<[i64, i32]>;
// The operands are the name, the alignment and the bytes.
def DeclareBytesParam : CallStep<[i64, i32, i32]>;
// The operands are the result, which is empty or as in `(retval0), `, the callee and the arguments.
def CallDirect : CallStep<[i64, i64, i64]>;
// The same, and then the name of a prototype and what follows `.callprototype`.
def CallIndirect : CallStep<[i64, i64, i64, i64, i64]>;

def CALL_BEGIN : NVPTXInst<(outs), (ins), "{{", [(CallBegin)]>;
def CALL_END : NVPTXInst<(outs), (ins), "}}", [(CallEnd)]>;

def DECLARE_SCALAR_PARAM : NVPTXInst<(outs), (ins Name:$name, Immediate<i32>:$size), ".param .b$size $name;",
                                     [(DeclareScalarParam externalsym:$name, imm:$size)]>;
def DECLARE_BYTES_PARAM : NVPTXInst<(outs), (ins Name:$name, Immediate<i32>:$align, Immediate<i32>:$size),
                                    ".param .align $align .b8 ${name}[$size];",
                                    [(DeclareBytesParam externalsym:$name, imm:$align, imm:$size)]>;

def CALL_DIRECT : NVPTXInst<(outs), (ins Name:$returned, GlobalName:$callee, Name:$arguments),
                            "call.uni ${returned}$callee, ($arguments);",
                            [(CallDirect externalsym:$returned, globaladdr:$callee, externalsym:$arguments)]>;
def CALL_INDIRECT
    : NVPTXInst<(outs), (ins Name:$returned, i64:$callee, Name:$arguments, Name:$prototype, Name:$signature),
                "$prototype: .callprototype $signature;\ncall ${returned}$callee, ($arguments), $prototype;",
                [(CallIndirect externalsym:$returned, $callee, externalsym:$arguments, externalsym:$prototype,
                               externalsym:$signature)]>;

// The result has been stored in `func_retval0` by then.
def RETURN : NVPTXInst<(outs), (ins), "ret;", [(ret)]>;

// `ptxas` must not see a path from here into the next block, and older versions of it see one after a bare `trap`.
def UNREACHABLE : NVPTXInst<(outs), (ins), "exit;", [(unreachable)]>;
def UNREACHABLE_TRAP : NVPTXInst<(outs), (ins), "trap;\nexit;", [(unreachable)]>,
                       Requires<[Predicate<(setne trap_unreachable, 0), "-trap-unreachable">]>;

// The address of a texture, a surface or a sampler, which `ptxas` gives only to a move of this type.
def Handle : SDNode<"a handle", SDTExact<[i64], [i64]>>;
def MOVE_HANDLE : NVPTXInst<(outs i64:$d), (ins GlobalName:$variable), "mov.u64 $d, $variable;",
                            [(set i64:$d, (Handle globaladdr:$variable))]>;

// Starts the header of a loop that `ptxas` must not unroll.
def KeepRolled : SDNode<"a loop that stays rolled", SDTNone, [SDNPSideEffect]>;
def NO_UNROLL : NVPTXInst<(outs), (ins), ".pragma \"nounroll\";", [(KeepRolled)]>;

// Inline assembly, whose payload says which template it has. The second has no effect but its results.
def InlineAsm : SDNode<"inline assembly", SDTypeProfile<-1, -1, []>,
                       [SDNPVerbatim, SDNPSideEffect, SDNPMayLoad, SDNPMayStore, SDNPConvergent]>;
def PureInlineAsm : SDNode<"inline assembly", SDTypeProfile<-1, -1, []>, [SDNPVerbatim]>;
