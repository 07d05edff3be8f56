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

#endif
