#include "row.h"

#if SB_HAS_AVX512
#define SB_LANES_PATH SB_PATH_AVX512
#include "row_kernel.h"
#endif
