// Comparisons, selects, and logic on predicates.

// These are indexed by the conditions of `setcc` and `fsetcc`.
defvar IntTests = [?, ".EQ", ".GT.U32", ".GE.U32", ".LT.U32", ".LE.U32", ".NE", ?,
                   ?, ".EQ", ".GT", ".GE", ".LT", ".LE", ".NE", ?];
defvar FloatTests = [?, ".EQ", ".GT", ".GE", ".LT", ".LE", ".NE", ".NUM",
                     ".NAN", ".EQU", ".GTU", ".GEU", ".LTU", ".LEU", ".NEU", ?];

// A test of the first source against the second. When they swap, so do its bits for greater and less.
class Order<list<string> tests> : Modifier<tests> {
  let Mirrored = !foreach(c, !range(16), !or(!and(c, 9), !shl(!and(c, 2), 1), !srl(!and(c, 4), 1)));
}

// A test that chooses the first source or the second. When they swap, it is negated.
class Choice<list<string> tests, int negation> : Modifier<tests> {
  let Mirrored = !foreach(c, !range(16), !xor(c, negation));
}

def negated : Toggle<"!", 0>;

let isCommutable = 1 in {
  def ISETP : Op<(ins R:$a, S20:$b, Order<IntTests>:$test), "ISETP${test}.AND $d, PT, $a, $b, PT",
                 [(setcc $a, $b, imm:$test)], PR>;
  def FSETP : Op<(ins R:$a, F20:$b, Order<FloatTests>:$test), "FSETP${test}.AND $d, PT, $a, $b, PT",
                 [(fsetcc $a, $b, imm:$test)], PR>;

  def SEL : Op<(ins R:$a, S20:$b, PR:$p), "SEL $d, $a, $b, ${negated}$p", [(select $p, $a, $b)]>;

  def ICMP : Op<(ins R:$a, S20:$b, RC:$c, Choice<IntTests, 7>:$test), "ICMP${test} $d, $a, $b, $c",
                [(select (setcc $c, 0, imm:$test), $a, $b)]>;
  def FCMP : Op<(ins R:$a, F20:$b, RC:$c, Choice<FloatTests, 15>:$test), "FCMP${test} $d, $a, $b, $c",
                [(select (fsetcc $c, "0.0", imm:$test), $a, $b)]>;
}

class PredicateLogic<string suffix, SDNode operation>
    : Op<(ins PR:$a, PR:$b), "PSETP" # suffix # ".AND $d, PT, $a, $b, PT", [(operation $a, $b)], PR>;

def PAND : PredicateLogic<".AND", and>;
def POR : PredicateLogic<".OR", or>;
def PXOR : PredicateLogic<".XOR", xor>;
def PNOT : Op<(ins PR:$a), "PSETP.AND.AND $d, PT, !$a, PT, PT", [(not $a)], PR>;

def SelectBit : Pat<(i1 (select $p, $a, $b)), (POR (PAND $p, $a), (PAND (PNOT $p), $b))>;
def ZExtBit : Legalize<(i32 (zext i1:$p)), (select $p, 1, 0)>;
def SExtBit : Legalize<(i32 (sext i1:$p)), (select $p, -1, 0)>;
