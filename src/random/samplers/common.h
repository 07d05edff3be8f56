// What the samplers share.
#ifndef SB_RANDOM_SAMPLERS_COMMON_H
#define SB_RANDOM_SAMPLERS_COMMON_H

#include "../../base/doubles.h"
#include "samebits/functions.h"
#include "samebits/samplers.h"

// Whether 0 <= value <= most, for a finite `most`. Minus zero counts as zero.
SB_INLINE bool is_up_to(double value, double most) {
  uint64_t bits = f64_bits(value);
  return bits <= f64_bits(most) || bits == F64_SIGN;
}

// Rounded toward zero, for a value known to be in range.
sb_fix128 sbi_to_fix(double value);

// sb_rng_next_u64, never inlined: in wasm each copy would cost 200 bytes.
uint64_t sbi_next_word(sb_rng *rng);

SB_INLINE double next_float(sb_rng *rng) { return f64_unit(sbi_next_word(rng)); }
SB_INLINE sb_fix128 next_fix(sb_rng *rng) { return SB_FIX128_VALUE(0, sbi_next_word(rng)); }

// A standard exponential value, from 0 to 64 ln 2. Draws one u64.
double sbi_next_exponential(sb_rng *rng);

#endif
