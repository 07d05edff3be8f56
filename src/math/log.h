// The estimates of ln x, which pow and the inverse hyperbolic functions share.
#ifndef SB_MATH_LOG_H
#define SB_MATH_LOG_H

#include "estimate.h"
#include "tables/log_table.h"

// ln x = known + ln(1 + r), with |r| < 2^-8.4. The known part's head is 0 or larger than |r|.
typedef struct {
  pair known;
  double r;
} log_argument;

// Of x 2^scale, for a positive normal x. Both r and the known part's head are exact. Just below 1,
// the last entry and ln 2 cancel exactly.
SB_INLINE log_argument log_reduce(double x, int scale) {
  static const double UNIT = 0x1p-61; // of a significand times a factor
  uint64_t bits = f64_bits(x), fraction = bits & ((UINT64_C(1) << 52) - 1);
  const log_entry *entry = &sbi_log_table[((uint32_t)(fraction >> 43) + 1) / 2];
  int64_t product = (int64_t)((fraction | UINT64_C(1) << 52) * entry->factor);
  double twos = (int)(bits >> 52) - 1023 + scale;
  pair known = {mul_add(twos, loaded(&LN_2.high), entry->log.high),
                mul_add(twos, loaded(&LN_2.low), entry->log.low)};
  return (log_argument){known, f64_mul((double)(product - (INT64_C(1) << 61)), loaded(&UNIT))};
}

// With a fixed error, which suits a result that is not small. In units of 2^-71, rounding r^2 adds
// 1, the polynomial 2.3, the terms left out 1.8, and the product, the sum and the test 1 each. The
// bound of 10 leaves room for one more rounding of the low part.
static const double LOG_COARSE_ERROR = 0x1.4p-68;

SB_INLINE estimate log_coarse_estimate(log_argument a) {
  pair sum = ordered_sum(a.known.high, a.r);
  double rest = f64_add(sum.low, a.known.low);
  return (estimate){sum.high, mul_add(f64_mul(a.r, a.r), polynomial(a.r, LOG_TERMS, 6), rest),
                    loaded(&LOG_COARSE_ERROR)};
}

// Whether the coarse estimate suits x: it is positive and normal, and not from 15/16 to 17/16.
SB_INLINE bool has_large_log(double x) {
  return is_positive_normal(x) && (uint32_t)(f64_bits(x) >> 48) - 0x3feeU > 2;
}

// The fine estimate of ln x, for any finite x > 0. Its relative error is under 2^-66, and far less
// away from 1.
estimate sbi_log_fine_estimate(double x);

// ln(x 2^scale), where x's low part is under 4u of it, and x is large if the scale is not 0. The
// low part's share is off by under 2^-101, and `error` is what the caller adds for x's own.
SB_INLINE estimate log_of_pair(pair x, int scale, double error) {
  estimate e = has_large_log(x.high) ? log_coarse_estimate(log_reduce(x.high, scale))
                                     : sbi_log_fine_estimate(x.high);
  return (estimate){e.high, f64_add(e.low, f64_div(x.low, x.high)),
                    f64_add(e.error, f64_add(error, 0x1p-101))};
}

#endif
