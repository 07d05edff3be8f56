// The multi-word numbers of the Fix128 functions, with 128 whole bits and 512 fraction bits. A unit
// is 2^-512.
#ifndef SB_FIXED_FUNCTIONS_BIG_H
#define SB_FIXED_FUNCTIONS_BIG_H

#define BIG_WORDS 10
#define BIG_POINT 8

#include "../raw.h"
#include "multiword.h"

big sbi_big_from(sb_fix128 x);

// It errs toward zero, by under a unit.
void sbi_big_div_small(big *a, uint32_t divisor);

// 1 / sqrt(a), for 2^-65 <= a < 2^65, with a relative error under 2^-476.
big sbi_big_inverse_root(const big *a);

// The nearest Fix128, saturating. A value within 2^-BIG_TIE_BITS of a midpoint counts as a tie, and
// goes to even.
#define BIG_TIE_BITS 360
sb_fix128 sbi_big_round(big a);

#endif
