// NVVM's intrinsics, a file for each family.

include "intrinsics/classes.td"

include "intrinsics/special_registers.td"
include "intrinsics/float.td"
include "intrinsics/integer.td"
include "intrinsics/conversions.td"
include "intrinsics/control.td"
include "intrinsics/warp.td"
include "intrinsics/barriers.td"
include "intrinsics/mbarrier.td"
include "intrinsics/clusters.td"
include "intrinsics/memory.td"
include "intrinsics/async_copy.td"
include "intrinsics/tensor_copy.td"
include "intrinsics/textures.td"

include "intrinsics/fragments.td"
include "intrinsics/matrix_moves.td"
include "intrinsics/wmma.td"
include "intrinsics/mma.td"
include "intrinsics/tcgen05.td"

include "intrinsics/legacy.td"
