// Exact integer square roots, by Zimmermann's Karatsuba method. Doubles serve only for estimates
// that integers then correct, so neither their last bits nor the rounding mode matter.
#include "wide.h"

#if SB_X86_64
#include <emmintrin.h>
#define HARDWARE_SQRT(a) _mm_cvtsd_f64(_mm_sqrt_pd(_mm_set_sd(a)))
#elif SB_GNU && defined(__wasm__)
#define HARDWARE_SQRT(a) __builtin_sqrt(a)
#endif

// floor(sqrt(a)) for a >= 2^62.
SB_INLINE uint64_t sqrt64(uint64_t a) {
#ifdef HARDWARE_SQRT
  uint64_t root = (uint64_t)(int64_t)(2 * HARDWARE_SQRT((double)(int64_t)(a >> 2)));
#else
  uint64_t root = (a >> 32) / 3 * 2 + 0x5aaaaaaa; // within 4.2%; Newton's steps square that
  for (int i = 0; i < 3; i++) root = (root + a / root) / 2;
#endif
  if (root > UINT32_MAX) root = UINT32_MAX;
  while (SB_UNLIKELY(root * root > a)) root--;
  while (SB_UNLIKELY(a - root * root > 2 * root)) root++;
  return root;
}

// floor(sqrt(a)) for a >= 2^126, and a less its square, which is below 2^65.
SB_INLINE uint64_t sqrt128(u128 a, u128 *rest) {
  uint64_t upper = sqrt64(a.hi);
  uint64_t lower = ((a.hi - upper * upper) << 31 | a.lo >> 33) / upper;
  uint64_t root = upper << 32 | (lower > UINT32_MAX ? UINT32_MAX : lower); // at most 1 too large
  root -= u128_less(a, u64_mul(root, root));
  *rest = u128_sub(a, u64_mul(root, root));
  return root;
}

u128 sbi_sqrt(u256 a) {
  int halves = 0; // a is shifted left by twice this, which doubles the root as many times
  if (u128_is_zero(a.hi)) {
    if (u128_is_zero(a.lo)) return a.lo;
    a = (u256){{0, 0}, a.lo};
    halves = 64;
  }
  int shift = u128_clz(a.hi) & ~1;
  u128 carried = u128_shr(u128_shr(a.lo, 1), 127 - shift);
  u128 low = u128_shl(a.lo, shift), rest;
  uint64_t upper = sqrt128(u128_add(u128_shl(a.hi, shift), carried), &rest);
  halves += shift / 2;

  u128 half = u128_make(u128_shr(rest, 1).lo, rest.lo << 63 | low.hi >> 1);
  // As rest <= 2 upper, the quotient is at most 2^64, and then it is 1 too large.
  if (SB_UNLIKELY(half.hi == upper)) return u128_shr(u128_make(upper, UINT64_MAX), halves);
  uint64_t left, lower = u128_div64(half, upper, &left);
  bool too_large = left >> 63 == 0 &&
                   u128_less(u128_make(left << 1 | (low.hi & 1), low.lo), u64_mul(lower, lower));
  return u128_shr(u128_make(upper, lower - too_large), halves);
}

#if SB_X86_64
// A signed a, to within 2^11 plus a few roundings.
SB_INLINE double roughly(u128 a) {
  return (double)(int64_t)a.hi * 0x1p64 + (double)(int64_t)(a.lo >> 11) * 0x1p11;
}

// For 2^48 <= a < 2^104, by one Newton step from the processor's root, with no integer division.
SB_INLINE u128 sqrt_scaled_ordinary(u128 a) {
  // The first guess is top * 2^22. It is off by under 2^35, and by under 2^-33 of the root.
  double estimate =
      HARDWARE_SQRT((double)(int64_t)a.hi * 0x1p84 + (double)(int64_t)(a.lo >> 1) * 0x1p21);
  uint64_t top = (uint64_t)(int64_t)estimate;
  double change = roughly(u128_sub(u128_shl(a, 20), u64_mul(top, top))) * (0x1p21 / estimate);
  // The step leaves an error under 1/3, so the nearest integer is the floor or one above it.
  int64_t whole = (int64_t)(change + (0x1p36 + 0.5)) - (INT64_C(1) << 36);
  u128 root = u128_add(u128_shl(u128_make(0, top), 22),
                       u128_make((uint64_t)(whole >> 63), (uint64_t)whole));
  u128 square = u64_mul(root.lo, root.lo); // modulo 2^128, which is enough for the rest's sign
  square.hi += 2 * root.lo * root.hi;
  return u128_sub(root, u128_make(0, u128_sub(u128_make(a.lo, 0), square).hi >> 63));
}
#endif

u128 sbi_sqrt_scaled(u128 a) {
#if SB_X86_64
  if (a.hi >> 40 == 0 && (a.hi | a.lo >> 48) != 0) return sqrt_scaled_ordinary(a);
#endif
  return sbi_sqrt((u256){u128_make(a.lo, 0), u128_make(0, a.hi)});
}
