// The exact sum of the squares of doubles, taken one at a time, so that there may be any number.
#ifndef SB_MATH_HYPOT_H
#define SB_MATH_HYPOT_H

#include "../base/platform.h"

// The sum counts units of 2^-2276, which leaves two words below the least square. The words hold
// 2^64 of the greatest. Start with all zero.
#define SQUARE_SUM_WORDS 69

typedef struct {
  uint64_t word[SQUARE_SUM_WORDS];
  bool has_infinity, has_nan;
} square_sum;

void sbi_square_sum_add(square_sum *sum, double x);

// The hypot of all that were added.
double sbi_square_sum_root(const square_sum *sum);

#endif
