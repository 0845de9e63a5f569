// The i1, which lives in a predicate register. The prelude's `boolean.td` turns its arithmetic into this logic.

def AND_i1 : Binary<"and.pred", and, i1>;
def OR_i1  : Binary<"or.pred", or, i1>;
def XOR_i1 : Binary<"xor.pred", xor, i1>;
def NOT_i1 : Unary<"not.pred", not, i1>;

// `selp` does not take predicates. These are not combines, because `and` and `or` let poison through where a select
// stops it.
def SelectOr     : Pat<(i1 (select $p, 1, $b)), (OR_i1 $p, $b)>;
def SelectOrNot  : Pat<(i1 (select $p, $a, 1)), (OR_i1 (NOT_i1 $p), $a)>;
def SelectBit    : Pat<(i1 (select $p, $a, $b)), (OR_i1 (AND_i1 $p, $a), (AND_i1 (NOT_i1 $p), $b))>;

// In a comparison of pairs, the order of the first members is already false on a tie.
def SelectOnTie : Pat<(i1 (select (setcc:$tie $a, $b, 1), $second, (setcc:$first $a, $b, imm:$condition))),
                      (OR_i1 (AND_i1 $tie, $second), $first), (seteq (and $condition, 1), 0)>;

// Between a 0 and a 1, either form would do.
let AddedComplexity = 1 in {
  def SelectAnd    : Pat<(i1 (select $p, $a, 0)), (AND_i1 $p, $a)>;
  def SelectAndNot : Pat<(i1 (select $p, 0, $b)), (AND_i1 (NOT_i1 $p), $b)>;
}

foreach t = Integers in {
  defvar selp = !cast<Instruction>("SELP_" # t);
  def ZExtBit_#t : Pat<(t (zext i1:$p)), (selp $p, 1, 0)>;
  def SExtBit_#t : Pat<(t (sext i1:$p)), (selp $p, -1, 0)>;
}
