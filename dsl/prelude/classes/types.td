// Value types, and the constraints that tie the types of a node's results and operands together.

// Anything that can stand before `:$name`, and so limits the type of a value.
class DAGOperand;

// The type of a value. `Code` is its number in the tables.
class ValueType<int code_, int size> : DAGOperand {
  int Code = code_;
  int Size = size;
}

def untyped : ValueType<0, 0>;
def i1      : ValueType<1, 1>;
def i8      : ValueType<2, 8>;
def i16     : ValueType<3, 16>;
def i32     : ValueType<4, 32>;
def i64     : ValueType<5, 64>;
def i128    : ValueType<6, 128>;
def f16     : ValueType<7, 16>;
def bf16    : ValueType<8, 16>;
def f32     : ValueType<9, 32>;
def f64     : ValueType<10, 64>;
def v4i8    : ValueType<11, 32>;
def v2i16   : ValueType<12, 32>;
def v2f16   : ValueType<13, 32>;
def v2bf16  : ValueType<14, 32>;
def v2f32   : ValueType<15, 64>;

// Stands for every integer width that has no name above, such as i24 and i256.
def iOdd : ValueType<16, 0>;

// A choice of types. One rule then serves them all.
class AnyOf<list<ValueType> types> : DAGOperand {
  list<ValueType> Types = types;
  // As an operand of an intrinsic that takes only some values, it completes the error "it must be ...".
  string Limit = "";
}

def iAny : AnyOf<[i1, i8, i16, i32, i64, i128, iOdd]>;
def fAny : AnyOf<[f16, bf16, f32, f64]>;
def vAny : AnyOf<[v4i8, v2i16, v2f16, v2bf16, v2f32]>;

// An address. It is an integer, as wide as the pointers of its address space.
def iPTR : AnyOf<[i32, i64]>;

// Positions count the results first and then the operands.
class SDTypeConstraint<int position> {
  int Position = position;
}

class SDTCisAnyOf<int position, list<ValueType> types> : SDTypeConstraint<position> {
  list<ValueType> Types = types;
}

class SDTCisVT<int position, ValueType type> : SDTCisAnyOf<position, [type]>;
class SDTCisScalarInt<int position> : SDTCisAnyOf<position, iAny.Types>;
class SDTCisInt<int position> : SDTCisAnyOf<position, !listconcat(iAny.Types, [v4i8, v2i16])>;
class SDTCisFP<int position> : SDTCisAnyOf<position, !listconcat(fAny.Types, [v2f16, v2bf16, v2f32])>;
class SDTCisVec<int position> : SDTCisAnyOf<position, vAny.Types>;
class SDTCisPtrTy<int position> : SDTCisAnyOf<position, iPTR.Types>;

class SDTypeRelation<string relation, int position, int other> : SDTypeConstraint<position> {
  string Relation = relation;
  int Other = other;
}

class SDTCisSameAs<int position, int other> : SDTypeRelation<"same", position, other>;
class SDTCisSameSizeAs<int position, int other> : SDTypeRelation<"same size", position, other>;
class SDTCisSameNumEltsAs<int position, int other> : SDTypeRelation<"same lanes", position, other>;
class SDTCisOpSmallerThanOp<int position, int other> : SDTypeRelation<"smaller", position, other>;
class SDTCisEltOfVec<int position, int other> : SDTypeRelation<"element", position, other>;

// A count of -1 means any number.
class SDTypeProfile<int results, int operands, list<SDTypeConstraint> constraints> {
  int NumResults = results;
  int NumOperands = operands;
  list<SDTypeConstraint> Constraints = constraints;
}

// A profile whose results and operands all have one type.
class SDTUniform<int results, int operands, SDTypeConstraint first>
    : SDTypeProfile<results, operands,
                    !listconcat([first], !foreach(n, !range(1, !add(results, operands)), SDTCisSameAs<0, n>))>;

// A profile that names the type of each result and operand.
class SDTExact<list<ValueType> results, list<ValueType> operands, list<ValueType> all = !listconcat(results, operands)>
    : SDTypeProfile<!size(results), !size(operands), !foreach(n, !range(all), SDTCisVT<n, all[n]>)>;

def SDTNone       : SDTypeProfile<0, 0, []>;
def SDTLeaf       : SDTypeProfile<1, 0, []>;
def SDTPtrLeaf    : SDTypeProfile<1, 0, [SDTCisPtrTy<0>]>;
def SDTUnaryOp    : SDTypeProfile<1, 1, [SDTCisSameAs<0, 1>]>;
def SDTIntUnaryOp : SDTUniform<1, 1, SDTCisInt<0>>;
def SDTIntBinOp   : SDTUniform<1, 2, SDTCisInt<0>>;
def SDTFPUnaryOp  : SDTUniform<1, 1, SDTCisFP<0>>;
def SDTFPBinOp    : SDTUniform<1, 2, SDTCisFP<0>>;
def SDTFPTernaryOp : SDTUniform<1, 3, SDTCisFP<0>>;
