#include "row.h"

#if !SB_HAS_SIMD128
#include "row_kernel.h"
#endif
