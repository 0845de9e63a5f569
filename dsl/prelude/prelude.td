// What every target starts from. No rule file includes it: it is always read first.

include "classes/types.td"
include "classes/nodes.td"
include "classes/rules.td"
include "classes/instructions.td"

include "nodes/structure.td"
include "nodes/integer.td"
include "nodes/float.td"
include "nodes/vector.td"
include "nodes/memory.td"

include "expansions/integer.td"
include "expansions/boolean.td"
include "expansions/float.td"

include "combines/arithmetic.td"
include "combines/division.td"
include "combines/bits.td"
include "combines/casts.td"
include "combines/freeze.td"
include "combines/compare.td"
include "combines/vector.td"
