#include "row.h"

#if SB_HAS_SIMD128
#define SB_LANES_PATH SB_PATH_SIMD128
#include "row_kernel.h"
#endif
