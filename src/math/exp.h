// The estimate of e^x, which pow and the hyperbolic functions share.
#ifndef SB_MATH_EXP_H
#define SB_MATH_EXP_H

#include "estimate.h"
#include "tables/exp_table.h"

// Beyond these, e^x rounds to infinity and to zero.
#define EXP_OVERFLOWS 710.0
#define EXP_UNDERFLOWS (-746.0)

// x = steps ln 2 / 256 + high + low.
typedef struct {
  int32_t steps;
  double high, low;
} exp_argument;

// For |x| < 750. The high part is exact, the low part is under 2^-24 and off by under 2^-77, and
// their sum is under 2^-9.5.
SB_INLINE exp_argument exp_reduce(double x) {
  whole_number steps = nearest_whole(f64_mul(x, EXP_STEPS_PER_UNIT));
  return (exp_argument){steps.index, mul_add(steps.value, -EXP_STEP.high, x),
                        f64_mul(steps.value, -EXP_STEP.low)};
}

SB_INLINE int exp_scale(exp_argument a) { return a.steps >> 8; }

// e^x 2^-scale, which is between 0.99 and 2. It is a table entry times 1 + head + rest, where the
// head is short enough for the largest product to be exact, and |rest| < 2^-20.
//
// In units of 2^-73, rounding r puts `rest` off by 1.4, its square by 0.5, the polynomial by 2, and
// the product and sum by 1.5. The entry, under 2, doubles those. The entry's own sum, its product,
// the last sum and the test add 2 each, and all else adds under 1. That is 20, and the bound of 24
// leaves room for two more roundings of the low part.
#define EXP_ERROR 0x1.8p-69

SB_INLINE estimate exp_estimate(exp_argument a) {
  pair entry = sbi_exp_table[a.steps & 255];
  double r = f64_add(a.high, a.low), head = nearest_multiple(a.high, 0x1p-27);
  double rest =
      mul_add(f64_mul(r, r), POLYNOMIAL(r, EXP_TERMS), f64_add(f64_sub(a.high, head), a.low));
  double factor = f64_add(1, head);
  double low = mul_add(f64_add(entry.high, entry.low), rest, f64_mul(entry.low, factor));
  return (estimate){f64_mul(entry.high, factor), low, EXP_ERROR};
}

#endif
