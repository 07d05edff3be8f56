// What the samplers share. The order of their operations on doubles is part of each result.
#ifndef SB_RANDOM_SAMPLERS_COMMON_H
#define SB_RANDOM_SAMPLERS_COMMON_H

#include "../../base/doubles.h"
#include "samebits/samplers.h"

SB_INLINE double magnitude_of(double value) { return f64_from_bits(f64_bits(value) & ~F64_SIGN); }

// ln(a / b), for a and b from 2^-1000 to 2^1000. Its relative error is below 2^-50, even for a
// ratio near 1.
double sbi_log_ratio(double a, double b);

// A standard exponential value, from 0 to 53 ln 2. Draws one u64.
double sbi_next_exponential(sb_rng *rng);

// A standard normal value, which is never 0. Draws one u64 98.5% of the time, else more.
double sbi_normal_draw(sb_rng *rng);

SB_INLINE sb_status check_normal(double mean, double deviation) {
  if (SB_UNLIKELY(!f64_is_finite(f64_add(magnitude_of(mean), f64_mul(14, deviation))) ||
                  f64_bits(deviation) > F64_SIGN))
    return f64_is_finite(mean) ? SB_ERROR_DEVIATION : SB_ERROR_NOT_FINITE;
  return SB_OK;
}

// Whether a point in the wedge at the end of a ziggurat's layer is under the curve. From the
// layer's edge, the curve's logarithm rises by a across the wedge, and by b as far as the point.
// `height` is a share of the layer's height, and a is at most 0.76.
bool sbi_is_under_curve(double a, double b, double height);

#endif
