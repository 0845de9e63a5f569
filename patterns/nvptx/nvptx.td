// The PTX target.

include "subtarget.td"
include "operands.td"
include "intrinsics.td"
