// The accurate half of every function, for when an estimate cannot decide. Each result that is
// within the range of a Fix128 is off by less than 2^-BIG_TIE_BITS, so rounding sees every tie.
//
// `guess` is the result to within 1/4. A better one only makes the call quicker.
#ifndef SB_FIXED_FUNCTIONS_FALLBACK_H
#define SB_FIXED_FUNCTIONS_FALLBACK_H

#include "big.h"

// For |x| < 47.
big sbi_fallback_exp(sb_fix128 x);

// For x > 0. In all three, the guess is of ln x.
big sbi_fallback_ln(sb_fix128 x, sb_fix128 guess);
big sbi_fallback_log2(sb_fix128 x, sb_fix128 guess);
big sbi_fallback_log10(sb_fix128 x, sb_fix128 guess);

// For x != 0 and |y ln |x|| < 47, with a whole y if x < 0. Here the guess is of ln |x|.
big sbi_fallback_pow(sb_fix128 x, sb_fix128 y, sb_fix128 guess);

big sbi_fallback_sin(sb_fix128 x);
big sbi_fallback_cos(sb_fix128 x);
big sbi_fallback_tan(sb_fix128 x);

// For any point but the origin.
big sbi_fallback_atan2(sb_fix128 y, sb_fix128 x, sb_fix128 guess);

// For |x| <= 1.
big sbi_fallback_asin(sb_fix128 x, sb_fix128 guess);
big sbi_fallback_acos(sb_fix128 x, sb_fix128 guess);

#endif
