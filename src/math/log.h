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

// Of x 2^scale, for a positive normal x. Both r and the known part's head are exact.
SB_INLINE log_argument log_reduce(double x, int scale) {
  // The bits of about 0.707, where the table's first interval starts. One is centred on 1.
  const uint64_t start = UINT64_C(0x3fe6980000000000);
  uint64_t offset = f64_bits(x) - start;
  int exponent = (int)((int64_t)offset >> 52);
  const log_entry *entry = &sbi_log_table[offset >> 44 & 255];
  double significand = with_exponent_raised(x, -exponent), twos = exponent + scale;
  double head = nearest_multiple(significand, 0x1p-20);
  double r = mul_add(f64_sub(significand, head), entry->factor, mul_add(head, entry->factor, -1));
  pair known = {mul_add(twos, LN_2.high, entry->log.high), mul_add(twos, LN_2.low, entry->log.low)};
  return (log_argument){known, r};
}

// Of any finite x > 0.
SB_INLINE log_argument log_reduce_any(double x) {
  bool subnormal = SB_UNLIKELY(exponent_of(x) == EXPONENT_OF_SUBNORMAL);
  if (subnormal) x = (double)(int64_t)f64_bits(x);
  return log_reduce(x, subnormal ? -1074 : 0);
}

// With a fixed error, which suits a result that is not small. In units of 2^-71, rounding r^2 adds
// 1, the polynomial 2.3, the terms left out 1.8, and the product, the sum and the test 1 each. The
// bound of 10 leaves room for one more rounding of the low part.
SB_INLINE estimate log_coarse_estimate(log_argument a) {
  pair sum = ordered_sum(a.known.high, a.r);
  double rest = f64_add(sum.low, a.known.low);
  return (estimate){sum.high, mul_add(f64_mul(a.r, a.r), polynomial(a.r, LOG_TERMS, 6), rest),
                    0x1.4p-68};
}

// With a relative error under 2^-66, and far less away from 1, as most of r^2 / 2 is exact. The
// terms from r^3 on are off by 8u from rounding and 2u from those left out, and the bound of 12u
// leaves room for two more roundings. The rest of r^2 / 2 and the table add under 2^-80 of the sum.
SB_INLINE estimate log_fine_estimate(log_argument a) {
  double r = a.r, head = head_of(r);
  pair linear = ordered_sum(a.known.high, r);
  pair sum = ordered_sum(linear.high, f64_mul(f64_mul(head, head), -0.5));
  double rest = mul_add(f64_mul(f64_sub(head, r), 0.5), f64_add(r, head),
                        f64_add(f64_add(linear.low, a.known.low), sum.low));
  double cubic = f64_mul(f64_mul(r, f64_mul(r, r)), polynomial(r, LOG_TERMS + 1, 6));
  return (estimate){sum.high, f64_add(rest, cubic),
                    mul_add(f64_abs(cubic), 0x1.8p-50, f64_mul(f64_abs(sum.high), 0x1p-80))};
}

// Whichever of the two is needed.
SB_INLINE estimate log_estimate(log_argument a) {
  return f64_abs(a.known.high) < 0x1p-4 ? log_fine_estimate(a) : log_coarse_estimate(a);
}

// ln(x 2^scale) for a tidy x, where the result is at least 2^-26 in size. The share of x's low part
// is off by under 2^-104, and `error` is what the caller adds for x's own.
SB_INLINE estimate log_of_pair(pair x, int scale, double error) {
  estimate e = log_estimate(log_reduce(x.high, scale));
  return (estimate){e.high, f64_add(e.low, f64_div(x.low, x.high)),
                    f64_add(e.error, f64_add(error, 0x1p-104))};
}

#endif
