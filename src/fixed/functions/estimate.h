// The fast half of every function: an estimate with an error bound, and the test of whether that
// settles the rounding. Qm.n is a 128-bit integer that counts units of 2^-n.
#ifndef SB_FIXED_FUNCTIONS_ESTIMATE_H
#define SB_FIXED_FUNCTIONS_ESTIMATE_H

#include "../raw.h"

// The true value is within `error` of ±(steps * 2^64 + tail), all in units of 2^-128.
typedef struct {
  u128 steps;
  uint64_t tail, error;
  bool negative;
} estimate;

// The error of an estimate that says nothing.
#define UNBOUNDED UINT64_MAX

// From a magnitude and its error, both in units of 2^-bits, for 64 < bits <= 128.
SB_INLINE estimate estimate_make(u128 magnitude, int bits, uint64_t error, bool negative) {
  int shift = 128 - bits;
  return (estimate){u128_shr(magnitude, 64 - shift), magnitude.lo << shift, error << shift,
                    negative};
}

// Whether no midpoint between two Fix128 lies within the error.
SB_INLINE bool estimate_decides(estimate e) {
  uint64_t past_midpoint = e.tail ^ UINT64_C(1) << 63;
  return past_midpoint > e.error && 0 - past_midpoint > e.error;
}

SB_INLINE sb_fix128 estimate_round(estimate e) {
  return fix_with_sign(u128_add64(e.steps, e.tail >> 63), e.negative);
}

// a * b / 2^128, less than 3 too small.
SB_INLINE_EXCEPT_IN_WASM u128 mul_high(u128 a, u128 b) {
  u128 sum = u128_add64(u64_mul(a.hi, b.hi), u64_mul(a.hi, b.lo).hi);
  return u128_add64(sum, u64_mul(a.lo, b.hi).hi);
}

// a * b / 2^64, rounded down.
SB_INLINE u128 mul_high64(u128 a, uint64_t b) {
  return u128_add64(u64_mul(a.hi, b), u64_mul(a.lo, b).hi);
}

// a * b, wrapping.
SB_INLINE u128 mul_low64(u128 a, uint64_t b) {
  u128 low = u64_mul(a.lo, b);
  return u128_make(a.hi * b + low.hi, low.lo);
}

// c[0] + c[1] x + ... + c[count - 1] x^(count - 1), or the same of -x if `alternate`, in 64 bits.
// x < 2^-11 is Q0.64, and the coefficients are Q0.128, falling, and from c[1] on at most 1/5. It is
// off by under 2.25 units: 1 for cutting c[0], 1 for cutting a product, and the rest for cutting x.
SB_INLINE uint64_t narrow_polynomial(const u128 *c, int count, uint64_t x, bool alternate) {
  uint64_t sum = c[count - 1].hi;
  SB_UNROLL
  for (int i = count - 2; i >= 0; i--) {
    uint64_t product = u64_mul(sum, x).hi;
    sum = alternate ? c[i].hi - product : c[i].hi + product;
  }
  return sum;
}

// x times such a polynomial, as Q0.128, of which only the first `wide` terms get all 128 bits. It
// is off by under 2.25 * 2^-64 x^(wide + 1) + 4 * 2^-128.
SB_INLINE u128 series(const u128 *c, int wide, int count, u128 x, bool alternate) {
  u128 sum = u128_make(narrow_polynomial(c + wide, count - wide, x.hi, alternate), 0);
  SB_UNROLL
  for (int i = wide - 1; i >= -1; i--) {
    sum = mul_high(sum, x);
    if (i >= 0) sum = alternate ? u128_sub(c[i], sum) : u128_add(c[i], sum);
  }
  return sum;
}

// Each takes what the public function takes. Special cases and values far beyond the range come
// out already rounded, with an error of 0.
estimate sbi_estimate_exp(sb_fix128 x);
estimate sbi_estimate_ln(sb_fix128 x);
estimate sbi_estimate_log2(sb_fix128 x);
estimate sbi_estimate_log10(sb_fix128 x);
estimate sbi_estimate_pow(sb_fix128 x, sb_fix128 y);
estimate sbi_estimate_sin(sb_fix128 x);
estimate sbi_estimate_cos(sb_fix128 x);
estimate sbi_estimate_tan(sb_fix128 x);
estimate sbi_estimate_atan2(sb_fix128 y, sb_fix128 x);

// These two need |x| <= 1.
estimate sbi_estimate_asin(sb_fix128 x);
estimate sbi_estimate_acos(sb_fix128 x);

#endif
