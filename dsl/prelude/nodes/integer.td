// Integer nodes. One that has no `Meaning` is a primitive, and means what it does in SMT-LIB.
//
// The amount of a shift is an i32, whatever is shifted.

def SDTIntShiftOp : SDTypeProfile<1, 2, [SDTCisScalarInt<0>, SDTCisSameAs<0, 1>, SDTCisVT<2, i32>]>;
def SDTIntFunnelOp
    : SDTypeProfile<1, 3, [SDTCisScalarInt<0>, SDTCisSameAs<0, 1>, SDTCisSameAs<0, 2>, SDTCisVT<3, i32>]>;
def SDTIntExtendOp : SDTypeProfile<1, 1, [SDTCisScalarInt<0>, SDTCisScalarInt<1>, SDTCisOpSmallerThanOp<1, 0>]>;
def SDTIntTruncOp : SDTypeProfile<1, 1, [SDTCisScalarInt<0>, SDTCisScalarInt<1>, SDTCisOpSmallerThanOp<0, 1>]>;
def SDTIntResizeOp : SDTypeProfile<1, 1, [SDTCisScalarInt<0>, SDTCisScalarInt<1>]>;
def SDTScalarIntUnaryOp : SDTUniform<1, 1, SDTCisScalarInt<0>>;
def SDTScalarIntBinOp : SDTUniform<1, 2, SDTCisScalarInt<0>>;
def SDTIntOverflowOp
    : SDTypeProfile<2, 2, [SDTCisScalarInt<0>, SDTCisVT<1, i1>, SDTCisSameAs<0, 2>, SDTCisSameAs<0, 3>]>;

// Comparison. The condition is a set of bits: 1 holds on equal, 2 on greater, 4 on less, and 8 compares as signed.
// So `xor 7` negates a condition.
def setcc : SDNode<"icmp", SDTypeProfile<1, 3, [SDTCisVT<0, i1>, SDTCisScalarInt<1>, SDTCisSameAs<1, 2>,
                                                SDTCisVT<3, i32>]>>;

class IntCompare<int condition> : PatFrag<(ops node:$x, node:$y), (setcc $x, $y, condition)>;

def seteq  : IntCompare<1>;
def setugt : IntCompare<2>;
def setuge : IntCompare<3>;
def setult : IntCompare<4>;
def setule : IntCompare<5>;
def setne  : IntCompare<6>;
def setgt  : IntCompare<10>;
def setge  : IntCompare<11>;
def setlt  : IntCompare<12>;
def setle  : IntCompare<13>;

// Bits.
def and : SDNode<"and", SDTIntBinOp, [SDNPCommutative]>;
def xor : SDNode<"xor", SDTIntBinOp, [SDNPCommutative]>;
def or : SDNode<"or", SDTIntBinOp, [SDNPCommutative]> {
  let Promises = [Promise<disjoint, (seteq (and $a, $b), 0)>];
}

def not : PatFrag<(ops node:$x), (xor $x, -1)>;

// The counts of 0 are its width.
def ctpop      : SDNode<"llvm.ctpop", SDTScalarIntUnaryOp>;
def ctlz       : SDNode<"llvm.ctlz", SDTScalarIntUnaryOp>;
def cttz       : SDNode<"llvm.cttz", SDTScalarIntUnaryOp>;
def bitreverse : SDNode<"llvm.bitreverse", SDTScalarIntUnaryOp>;
def bswap      : SDNode<"llvm.bswap", SDTIntUnaryOp>;

// Changes of width. The last two are never in the DAG: they become one of the first three, or nothing.
def sext : SDNode<"sext", SDTIntExtendOp>;
def zext : SDNode<"zext", SDTIntExtendOp> {
  let Promises = [Promise<nneg, (setge $a, 0)>];
}

def trunc : SDNode<"trunc", SDTIntTruncOp> {
  let Promises = [Promise<nuw, (seteq (zext root), $a)>, Promise<nsw, (seteq (sext root), $a)>];
}

def zext_or_trunc : SDNode<"zext", SDTIntResizeOp>;
def sext_or_trunc : SDNode<"sext", SDTIntResizeOp>;

// Shifts.
def srl : SDNode<"lshr", SDTIntShiftOp> {
  let Poison = (setuge $b, (width $a));
  let Promises = [Promise<exact, (setuge (zext_or_trunc (cttz $a)), $b)>];
}

def sra : SDNode<"ashr", SDTIntShiftOp> {
  let Poison = srl.Poison;
  let Promises = srl.Promises;
}

def shl : SDNode<"shl", SDTIntShiftOp> {
  let Poison = srl.Poison;
  let Promises = [Promise<nuw, (seteq (srl root, $b), $a)>, Promise<nsw, (seteq (sra root, $b), $a)>];
}

// Arithmetic.
def add : SDNode<"add", SDTIntBinOp, [SDNPCommutative]> {
  let Promises = [Promise<nuw, (setuge root, $a)>, Promise<nsw, (setge (and (xor root, $a), (xor root, $b)), 0)>];
}

def sub : SDNode<"sub", SDTIntBinOp> {
  let Promises = [Promise<nuw, (setuge $a, $b)>, Promise<nsw, (setge (and (xor root, $a), (xor $a, $b)), 0)>];
}

def mul : SDNode<"mul", SDTIntBinOp, [SDNPCommutative]> {
  let Promises = [Promise<nuw, (seteq (self (zext_double $a), (zext_double $b)), (zext_double root))>,
                  Promise<nsw, (seteq (self (sext_double $a), (sext_double $b)), (sext_double root))>];
}

def ineg : PatFrag<(ops node:$x), (sub 0, $x)>;

// The top bit alone, in the type of `$x`.
def sign_mask : PatFrag<(ops node:$x), (shl 1, (sub (width $x), 1))>;

let Undefined = (seteq $b, 0) in {
  def urem : SDNode<"urem", SDTScalarIntBinOp>;
  def udiv : SDNode<"udiv", SDTScalarIntBinOp> {
    let Promises = [Promise<exact, (seteq (urem $a, $b), 0)>];
  }
}

let Undefined = (any (seteq $b, 0), (all (seteq $a, (sign_mask $a)), (seteq $b, -1))) in {
  def srem : SDNode<"srem", SDTScalarIntBinOp>;
  def sdiv : SDNode<"sdiv", SDTScalarIntBinOp> {
    let Promises = [Promise<exact, (seteq (srem $a, $b), 0)>];
  }
}

def add_nsw     : Flagged<add, [nsw]>;
def add_nuw     : Flagged<add, [nuw]>;
def sub_nsw     : Flagged<sub, [nsw]>;
def sub_nuw     : Flagged<sub, [nuw]>;
def mul_nsw     : Flagged<mul, [nsw]>;
def mul_nuw     : Flagged<mul, [nuw]>;
def shl_nsw     : Flagged<shl, [nsw]>;
def shl_nuw     : Flagged<shl, [nuw]>;
def srl_exact   : Flagged<srl, [exact]>;
def sra_exact   : Flagged<sra, [exact]>;
def udiv_exact  : Flagged<udiv, [exact]>;
def sdiv_exact  : Flagged<sdiv, [exact]>;
def or_disjoint : Flagged<or, [disjoint]>;
def zext_nneg   : Flagged<zext, [nneg]>;

// Extends the sign of the low `$b` bits.
def sext_inreg : Derived<"sext", SDTIntShiftOp, (sra (shl $a, (sub (width $a), $b)), (sub (width $a), $b))>;

// `$a` is the low half.
def build_pair
    : Derived<"a pair", SDTypeProfile<1, 2, [SDTCisScalarInt<0>, SDTCisScalarInt<1>, SDTCisSameAs<1, 2>,
                                             SDTypeRelation<"half", 1, 0>]>,
              (or (zext $a), (shl (zext $b), (width $a)))>;

def abs : Derived<"llvm.abs", SDTIntUnaryOp, (select (setlt $a, 0), (ineg $a), $a)>;

let Properties = [SDNPCommutative] in {
  def smin : Derived<"llvm.smin", SDTIntBinOp, (select (setlt $a, $b), $a, $b)>;
  def smax : Derived<"llvm.smax", SDTIntBinOp, (select (setgt $a, $b), $a, $b)>;
  def umin : Derived<"llvm.umin", SDTIntBinOp, (select (setult $a, $b), $a, $b)>;
  def umax : Derived<"llvm.umax", SDTIntBinOp, (select (setugt $a, $b), $a, $b)>;

  def mulhu : Derived<"mul", SDTScalarIntBinOp, (trunc (srl (mul (zext_double $a), (zext_double $b)), (width $a)))>;
  def mulhs : Derived<"mul", SDTScalarIntBinOp, (trunc (srl (mul (sext_double $a), (sext_double $b)), (width $a)))>;
}

// Funnel shifts take their amount modulo the width.
def funnel_amount : PatFrag<(ops node:$x, node:$n), (urem $n, (width $x))>;

def fshl : Derived<"llvm.fshl", SDTIntFunnelOp,
                   (or (shl $a, (funnel_amount $a, $c)), (srl $b, (sub (width $a), (funnel_amount $a, $c))))>;
def fshr : Derived<"llvm.fshr", SDTIntFunnelOp,
                   (or (srl $b, (funnel_amount $a, $c)), (shl $a, (sub (width $a), (funnel_amount $a, $c))))>;

def rotl : PatFrag<(ops node:$x, node:$n), (fshl $x, $x, $n)>;
def rotr : PatFrag<(ops node:$x, node:$n), (fshr $x, $x, $n)>;

// Whether an operation wraps.
def uadd_wraps : PatFrag<(ops node:$x, node:$y), (setult (add $x, $y), $x)>;
def sadd_wraps : PatFrag<(ops node:$x, node:$y), (setlt (and (xor (add $x, $y), $x), (xor (add $x, $y), $y)), 0)>;
def ssub_wraps : PatFrag<(ops node:$x, node:$y), (setlt (and (xor (sub $x, $y), $x), (xor $x, $y)), 0)>;
def umul_wraps : PatFrag<(ops node:$x, node:$y), (setne (mulhu $x, $y), 0)>;
def smul_wraps : PatFrag<(ops node:$x, node:$y), (setne (mulhs $x, $y), (sra (mul $x, $y), (sub (width $x), 1)))>;

def uaddo : Derived<"llvm.uadd.with.overflow", SDTIntOverflowOp, (results (add $a, $b), (uadd_wraps $a, $b))>;
def saddo : Derived<"llvm.sadd.with.overflow", SDTIntOverflowOp, (results (add $a, $b), (sadd_wraps $a, $b))>;
def usubo : Derived<"llvm.usub.with.overflow", SDTIntOverflowOp, (results (sub $a, $b), (setult $a, $b))>;
def ssubo : Derived<"llvm.ssub.with.overflow", SDTIntOverflowOp, (results (sub $a, $b), (ssub_wraps $a, $b))>;
def umulo : Derived<"llvm.umul.with.overflow", SDTIntOverflowOp, (results (mul $a, $b), (umul_wraps $a, $b))>;
def smulo : Derived<"llvm.smul.with.overflow", SDTIntOverflowOp, (results (mul $a, $b), (smul_wraps $a, $b))>;

// The most negative value if `$x` is negative, and else the most positive.
def signed_limit : PatFrag<(ops node:$x), (xor (sra $x, (sub (width $x), 1)), (not (sign_mask $x)))>;

def uaddsat : Derived<"llvm.uadd.sat", SDTScalarIntBinOp, (select (uadd_wraps $a, $b), -1, (add $a, $b))>;
def usubsat : Derived<"llvm.usub.sat", SDTScalarIntBinOp, (select (setult $a, $b), 0, (sub $a, $b))>;
def saddsat
    : Derived<"llvm.sadd.sat", SDTScalarIntBinOp, (select (sadd_wraps $a, $b), (signed_limit $a), (add $a, $b))>;
def ssubsat
    : Derived<"llvm.ssub.sat", SDTScalarIntBinOp, (select (ssub_wraps $a, $b), (signed_limit $a), (sub $a, $b))>;

let Poison = srl.Poison in {
  def ushlsat : Derived<"llvm.ushl.sat", SDTIntShiftOp, (select (seteq (srl (shl $a, $b), $b), $a), (shl $a, $b), -1)>;
  def sshlsat : Derived<"llvm.sshl.sat", SDTIntShiftOp,
                        (select (seteq (sra (shl $a, $b), $b), $a), (shl $a, $b), (signed_limit $a))>;
}

// Arithmetic at twice a register's width. The operands are low, high, low, high, and the results low, high.
def add_parts : Derived<"add", SDTUniform<2, 4, SDTCisScalarInt<0>>,
                        (results (add $a, $c), (add (add $b, $d), (select (uadd_wraps $a, $c), 1, 0)))>;
def sub_parts : Derived<"sub", SDTUniform<2, 4, SDTCisScalarInt<0>>,
                        (results (sub $a, $c), (sub (sub $b, $d), (select (setult $a, $c), 1, 0)))>;
