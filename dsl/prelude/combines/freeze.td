// A `freeze` moves towards the leaves, so that it hides as little as it can from other rules.

def FreezeOfFreeze : Combine<(freeze (freeze AnyValue:$x)), (freeze $x)>;
def FreezeOfBitcast : Combine<(freeze (AnyValue (bitcast AnyValue:$x))), (bitcast (freeze $x))>;

// A lane that a shuffle leaves open. As 0 it needs no register.
def FreezeOfUndef : Combine<(freeze (i32 undef)), (i32 0)>;
