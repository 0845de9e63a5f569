// The nouveau target. Fermi's rules hold on every chipset, and a later chipset overrides some of them.

include "operands.td"

include "nvc0/integer.td"
include "nvc0/bits.td"
include "nvc0/float.td"
include "nvc0/compare.td"
include "nvc0/inputs.td"

include "gm107.td"
