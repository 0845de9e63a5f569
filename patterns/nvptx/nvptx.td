// The PTX target.

include "subtarget.td"
include "operands.td"
include "formats.td"

include "integer.td"
include "bits.td"
include "multiply.td"
include "divide.td"
include "compare.td"
include "predicate.td"
include "permute.td"
include "vector.td"

include "float.td"
include "approximate.td"
include "convert.td"
include "bfloat.td"

include "ordering.td"
include "memory.td"
include "atomics.td"
include "spaces.td"
include "control.td"
include "calls.td"

include "intrinsics.td"
