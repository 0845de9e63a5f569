// The types that arithmetic comes in, and the shapes that most instructions share.

defvar Integers = [i16, i32, i64];

// An operand of arithmetic. PTX cannot spell a constant that is a half or is packed.
class Data<ValueType type>
    : Operand<[type], !if(!empty(!filter(t, [i16, i32, i64, f32, f64], !eq(t, type))), []<SDNode>, [imm, undef])>;

// An instruction that is one node, with one type throughout.
class Unary<string mnemonic, SDPatternOperator operation, ValueType type>
    : NVPTXInst<(outs type:$d), (ins Data<type>:$a), mnemonic # " $d, $a;", [(set type:$d, (operation $a))]>;

class Binary<string mnemonic, SDPatternOperator operation, ValueType type>
    : NVPTXInst<(outs type:$d), (ins Data<type>:$a, Data<type>:$b), mnemonic # " $d, $a, $b;",
                [(set type:$d, (operation $a, $b))]>;

class Ternary<string mnemonic, SDPatternOperator operation, ValueType type>
    : NVPTXInst<(outs type:$d), (ins Data<type>:$a, Data<type>:$b, Data<type>:$c), mnemonic # " $d, $a, $b, $c;",
                [(set type:$d, (operation $a, $b, $c))]>;

// An instruction that is one node from one type to another.
class Conversion<string mnemonic, SDPatternOperator operation, ValueType to, ValueType from>
    : NVPTXInst<(outs to:$d), (ins from:$a), mnemonic # " $d, $a;", [(set to:$d, (operation from:$a))]>;

// The text of several instructions, whose registers and labels are their own.
class Scoped<list<string> lines> {
  string Text = "{{\n" # !interleave(lines, "\n") # "\n}}";
}

// `${ftz}` flushes subnormals if the function asks for that.
def ftz : Modifier<["", ".ftz"], (value flush_f32)>;

class FloatFormat<ValueType type, string name, list<Predicate> needs = [], string flush = ""> {
  ValueType Type = type;
  string Name = "." # name;
  // How an instruction ends, and where it has this format at all.
  string Suffix = flush # Name;
  list<Predicate> Needs = needs;
}

def F16    : FloatFormat<f16, "f16", [hasSM<53>, hasPTX<42>]>;
def F16X2  : FloatFormat<v2f16, "f16x2", F16.Needs>;
def BF16   : FloatFormat<bf16, "bf16", [hasSM<90>, hasPTX<78>]>;
def BF16X2 : FloatFormat<v2bf16, "bf16x2", BF16.Needs>;
def F32    : FloatFormat<f32, "f32", [], "${ftz}">;
def F32X2  : FloatFormat<v2f32, "f32x2", [hasSM<100>, hasPTX<86>], "${ftz}">;
def F64    : FloatFormat<f64, "f64">;

// Minima of halves came here, and the first few bfloat instructions.
defvar Ampere = [hasSM<80>, hasPTX<70>];
