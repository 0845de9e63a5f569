// Casts that undo or continue each other.

def ZExtOfZExt : Combine<(zext (zext $x)), (zext $x)>;
def SExtOfSExt : Combine<(sext (sext $x)), (sext $x)>;
def SExtOfZExt : Combine<(sext (zext $x)), (zext $x)>;

def TruncOfTrunc : Combine<(trunc (trunc $x)), (trunc $x)>;
def TruncOfZExt : Combine<(trunc (zext $x)), (zext_or_trunc $x)>;
def TruncOfSExt : Combine<(trunc (sext $x)), (sext_or_trunc $x)>;

// These two apply where the value comes back to its own type.
def ZExtOfTrunc : Combine<(zext (trunc:$narrow $x)), (and $x, (not (shl -1, (width $narrow))))>;
def SExtOfTrunc
    : Combine<(sext (trunc:$narrow $x)), (value $x), (setugt (sign_bits $x), (sub (width $x), (width $narrow)))>;

def LowOfPair : Combine<(trunc (build_pair $low, $_high)), (value $low)>;
def HighOfPair : Combine<(trunc (srl (build_pair $low, $high), imm:$n)), (value $high), (seteq $n, (width $low))>;

def RoundOfExtend : Combine<(fpround (fpextend $x)), (value $x)>;

def AnyValue : AnyOf<!listconcat(iAny.Types, fAny.Types, vAny.Types)>;

def BitcastToSame : Combine<(AnyValue (bitcast AnyValue:$x)), (value $x)>;
def BitcastOfBitcast : Combine<(AnyValue (bitcast (AnyValue (bitcast AnyValue:$x)))), (bitcast $x)>;

// A pointer that goes to another space and back is the one that it was.
def CastThereAndBack : Combine<(addrspacecast (addrspacecast $p, $here, $there), $there, $here), (value $p)>;
