// Integer arithmetic and bit fields.

foreach format = [AsS16, AsS32, AsS64] in
  defm NvvmMulHigh_#format.Text
      : Rewritten<"mulhi." # format.Name, [format.Type], [format.Type, format.Type], (mulhs $a, $b)>;
foreach format = [AsU16, AsU32, AsU64] in
  defm NvvmMulHigh_#format.Text
      : Rewritten<"mulhi." # format.Name, [format.Type], [format.Type, format.Type], (mulhu $a, $b)>;

foreach format = [AsS16, AsU16, AsS32, AsU32, AsS64, AsU64] in
  def : TernaryOn<format, "sad." # format.Name, "sad">;
foreach format = [AsS32, AsU32] in
  def : BinaryOn<format, "mul24." # format.Name, "mul24.lo">;

// Dot products of packed bytes, and of two halves with two bytes.
def DotHalf : Modifier<[".lo", ".hi"]> {
  let Types = [i1];
}

let Predicates = [hasSM<61>, hasPTX<50>] in
  foreach a = [".s", ".u"] in
    foreach b = [".s", ".u"] in {
      defvar rest = a # "32" # b # "32 $d, $a, $b, $c;";
      def : NVVM<"idp4a" # a # b, (outs i32:$d), (ins Int32:$a, Int32:$b, Int32:$c), "dp4a" # rest, Pure>;
      def : NVVM<"idp2a" # a # b, (outs i32:$d), (ins Int32:$a, Int32:$b, DotHalf:$half, Int32:$c),
                 "dp2a$half" # rest, Pure>;
    }

def AsB32 : Format<"", "b32", i32, Int32>;

let Predicates = [hasSM<70>, hasPTX<76>] in
  foreach mode = [".clamp", ".wrap"] in {
    def : BinaryOn<AsB32, "bmsk" # mode, "bmsk" # mode>;
    def : BinaryOn<AsS32, "sext" # mode, "szext" # mode>;
    def : BinaryOn<AsU32, "zext" # mode, "szext" # mode>;
  }

// The first bit that differs from the sign.
foreach format = [AsS32, AsU32, AsS64, AsU64] in
  def : NVVM<"flo." # !substr(format.Text, 0, 1), (outs i32:$d), (ins format.Input:$a, Switch:$as_shift),
             "bfind${as_shift?.shiftamt}." # format.Text # " $d, $a;", Pure>;

// The nth set bit.
def : TernaryOn<AsB32, "fns", "fns">, Requires<[hasSM<30>, hasPTX<60>]>;
