// The three kinds of rule, and the words that their patterns, guards and results are made of.

def ops;
def node;

// Words whose meaning is built in.
class Keyword : SDPatternOperator;

// In any expression.
def root        : Keyword;  // the node that the whole pattern matched
def self        : Keyword;  // in the guard of a fragment, the node that the fragment matched
def value       : Keyword;  // (value $x) is $x
def all         : Keyword;  // (all a, b, ...) holds if each does
def any         : Keyword;  // (any a, b, ...) holds if one does
def zext_double : Keyword;  // extends to twice the width
def sext_double : Keyword;

// In results.
def set        : Keyword;  // (set $d, pattern), in an instruction
def results    : Keyword;  // (results a, b, ...) stands for a node with several results
def result_of  : Keyword;  // (result_of node, n)
def same_flags : Keyword;  // (same_flags node) builds the node with the root's flags

// What is known of a matched node.
class Query : SDPatternOperator;

def width             : Query;  // the bits in its type, as an i32
def known_zero        : Query;  // the bits that are known to be clear
def known_one         : Query;  // the bits that are known to be set
def sign_bits         : Query;  // how many top bits are known to be equal, as an i32
def demanded_bits     : Query;  // the bits that its users depend on
def has_one_use       : Query;  // whether it dies when the root is replaced
def nan_bits_unseen   : Query;  // whether all its users have SDNPIgnoresNaNBits
def has_sibling       : Query;  // (has_sibling sdiv): whether that node is computed from the root's operands too

// A number that the back end sets for each function, such as the model of the processor. It is an i32.
class Setting : SDPatternOperator;

// A condition on settings. `description` completes the sentence "it needs ...".
class Predicate<dag condition, string description> {
  dag Condition = condition;
  string Description = description;
}

class Requires<list<Predicate> predicates> {
  list<Predicate> Predicates = predicates;
}

// What every rule has.
class Rule<dag when> {
  list<Predicate> Predicates = [];
  // The guard: an i1 expression over constants, settings and queries.
  dag When = when;
  // Counts as that much more pattern, for the rare rule that must beat a larger one.
  int AddedComplexity = 0;
  // Why the result may differ from the source, if it may. Such a rule is reported as unspecified, not proved.
  string Inexact = "";
}

class Rewrite<dag source, dag result, dag when> : Rule<when> {
  dag Source = source;
  dag Result = result;
}

class CombineStage;
def AnyStage : CombineStage;
def BeforeLegalize : CombineStage;
def AfterLegalize : CombineStage;

// Improves the DAG.
class Combine<dag source, dag result, dag when = (all)> : Rewrite<source, result, when> {
  CombineStage Stage = AnyStage;
}

// Replaces a node that no pattern of the target selects.
class Legalize<dag source, dag result, dag when = (all)> : Rewrite<source, result, when>;

// Selects instructions.
class Pat<dag source, dag result, dag when = (all)> : Rewrite<source, result, when>;

// A name for a piece of pattern or expression. Where it is matched, any one of the alternatives will do, and the
// guard joins the rule's. Elsewhere it is the first alternative.
class PatFrags<dag operands, list<dag> alternatives, dag when = (all)> : SDPatternOperator {
  dag Operands = operands;
  list<dag> Fragments = alternatives;
  dag When = when;
}

class PatFrag<dag operands, dag fragment, dag when = (all)> : PatFrags<operands, [fragment], when>;
class PatLeaf<dag fragment, dag when = (all)> : PatFrag<(ops), fragment, when>;
