// The estimate of e^x, which pow and the hyperbolic functions share.
#ifndef SB_MATH_EXP_H
#define SB_MATH_EXP_H

#include "estimate.h"
#include "tables/exp_table.h"

// Beyond these, e^x rounds to infinity and to zero.
#define EXP_OVERFLOWS 710.0
#define EXP_UNDERFLOWS (-746.0)

// x = steps ln 2 / 2^16 + high + low.
typedef struct {
  int32_t steps;
  double high, low;
} exp_argument;

// For |x| < 750. The high part is exact, the low part is under 2^-17.9 and off by under 1.5 2^-71,
// and their sum is under 2^-17.52.
SB_INLINE exp_argument exp_reduce(double x) {
  multiple count = nearest_multiple(f64_mul(x, loaded(&EXP_STEPS_PER_UNIT)), &LIFT_FOR_WHOLE);
  return (exp_argument){count.steps, mul_add(count.value, loaded(&EXP_STEP_BACK.high), x),
                        f64_mul(count.value, loaded(&EXP_STEP_BACK.low))};
}

SB_INLINE int exp_scale(exp_argument a) { return a.steps >> 16; }

// e^x 2^-scale, which is between 0.99 and 2. The product of two heads from the tables is exact, and
// their shortfalls join the rest of x. That leaves e^r with |r| < 2^-17.5, which needs three terms.
//
// In units of 2^-71 of the result, the reduction adds 1.5, the two large sums for r and the one for
// the series 1 each, and the tables and the terms left out 0.4. The last product and the test add
// 1.42 each. That is 7.8, and the bound of 11 leaves room for two more roundings of the low part.
static const double EXP_RELATIVE_ERROR = 0x1.6p-68;

SB_INLINE estimate exp_estimate(exp_argument a) {
  exp_entry coarse = sbi_exp_coarse_table[a.steps >> 8 & 255];
  exp_entry fine = sbi_exp_fine_table[a.steps & 255];
  double r = f64_add(a.high, f64_add(a.low, f64_add(coarse.shortfall, fine.shortfall)));
  double high = f64_mul(coarse.head, fine.head);
  return (estimate){high, f64_mul(high, mul_add(f64_mul(r, r), POLYNOMIAL(r, EXP_TERMS), r)),
                    f64_mul(high, loaded(&EXP_RELATIVE_ERROR))};
}

// Rounds a positive (high + low) 2^scale that may overflow or, if high + low < 2, be subnormal. It
// gives -1 if the estimate does not settle it.
double sbi_round_extreme(double high, double low, double error, int scale);

// As settles_scaled, but for such a value.
SB_INLINE bool settles_at_any_scale(estimate e, int scale, double *result) {
  if (!SB_UNLIKELY(scale <= -1022 || scale >= 1023)) return settles_scaled(e, scale, result);
  *result = sbi_round_extreme(e.high, e.low, e.error, scale);
  return sbi_audit_estimate(e, scale) && !has_minus_sign(*result);
}

#endif
