// Registers, the operands that also take constants, addresses, and the modifiers of memory accesses.

// PTX registers have a size and no type, so a bitcast costs nothing. An i8 lives in 32 bits.
def B1  : RegisterClass<"%p", [i1]>;
def B16 : RegisterClass<"%rs", [i16, f16, bf16]>;
def B32 : RegisterClass<"%r", [i32, f32, v4i8, v2i16, v2f16, v2bf16]>;
def B64 : RegisterClass<"%rd", [i64, f64, v2f32]>;

// A register or a constant. An f32 or an f64 is spelled as one, and any other constant as an integer.
class RI<list<ValueType> types> : Operand<types, [imm, undef]>;

def RI1  : RI<B1.Types>;
def RI16 : RI<B16.Types>;
def RI32 : RI<B32.Types>;
def RI64 : RI<B64.Types>;

defvar Symbols = [globaladdr, externalsym, frameindex];

foreach register = [B1, B16, B32, B64] in
  def MOV_#register
      : NVPTXInst<(outs register:$d), (ins Operand<register.Types, !listconcat([imm, undef], Symbols)>:$a),
                  "mov." # !if(!eq(register, B1), "pred", "b" # !head(register.Types).Size) # " $d, $a;"> {
    let isMoveReg = 1;
  }

// What stands between the brackets of a memory access.
def Base : Operand<iPTR.Types, Symbols>;

def AddressPlain : OperandForm<(ins Base:$base), "$base", (value $base)>;

// The offset has 32 bits and a sign.
class Displaced<ValueType t, dag fits = (all)>
    : OperandForm<(ins Base:$base, Immediate<t>:$offset), "$base+$offset", (add t:$base, imm:$offset), fits>;

def AddressOffset : Displaced<i64, (setugt (sign_bits $offset), 32)>;
def ShortAddressOffset : Displaced<i32>;

def ADDR : ComplexPattern<iPTR.Types, [AddressPlain, AddressOffset, ShortAddressOffset]>;

// Address spaces, as the IR numbers them.
defvar Generic = 0;
defvar Global = 1;
defvar Shared = 3;
defvar Constant = 4;
defvar Local = 5;
defvar Tensor = 6;
defvar SharedCluster = 7;
defvar Param = 101;

class SpaceModifier<dag default = (ops)>
    : Modifier<!listconcat(["", ".global", ?, ".shared", ".const", ".local", ?, ".shared::cluster"],
                           !listflatten(!listsplat([?]<string>, !sub(Param, 8))), [".param"]), default> {
  let Needs = [[], [], [], [], [], [], [], [hasSM<90>, hasPTX<78>]];
}

// `${space}` is the address space of the access that the instruction is selected for.
def space : SpaceModifier<(address_space root)>;
