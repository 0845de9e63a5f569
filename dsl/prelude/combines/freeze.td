// A `freeze` moves towards the leaves, so that it hides as little as it can from other rules.

def FreezeOfFreeze : Combine<(freeze (freeze AnyValue:$x)), (freeze $x)>;
def FreezeOfBitcast : Combine<(freeze (AnyValue (bitcast AnyValue:$x))), (bitcast (freeze $x))>;
def FreezeOfMask : Combine<(freeze (and:$masked $x, imm:$mask)), (and (freeze $x), $mask), (has_one_use $masked)>;
