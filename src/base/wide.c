// The wide product, long division (Knuth's algorithm D) and Zimmermann's Karatsuba square root.
#include "wide.h"

#if SB_X86_64
#include <emmintrin.h>
#endif

u256 sbi_mul_wide(u128 a, u128 b) {
  u128 low = u64_mul(a.lo, b.lo);
  u128 first = u128_add64(u64_mul(a.hi, b.lo), low.hi);
  u128 second = u128_add64(u64_mul(a.lo, b.hi), first.lo);
  u128 high = u128_add64(u128_add64(u64_mul(a.hi, b.hi), first.hi), second.hi);
  return (u256){u128_make(second.lo, low.lo), high};
}

#if !SB_X86_64
// One 32-bit digit of (*rest * 2^32 + next) / b, for b >= 2^63 and *rest < b.
SB_INLINE uint64_t div_digit32(uint64_t *rest, uint64_t next, uint64_t b) {
  uint64_t digit = *rest / (b >> 32); // at most 2 too large, so at most 2^32 + 1
  uint64_t have = (*rest - digit * (b >> 32)) << 32 | next, need = digit * (uint32_t)b;
  uint64_t excess = have < need ? 1 + (need - have > b) : 0;
  *rest = have - need + excess * b;
  return digit - excess;
}

uint64_t sbi_div64(uint64_t hi, uint64_t lo, uint64_t b) {
  int shift = u64_clz(b);
  u128 a = u128_shl(u128_make(hi, lo), shift);
  uint64_t upper = div_digit32(&a.hi, a.lo >> 32, b << shift);
  return upper << 32 | div_digit32(&a.hi, (uint32_t)a.lo, b << shift);
}
#endif

// One 64-bit digit of (*rest * 2^64 + next) / b, for b >= 2^127 and *rest < b.
static inline uint64_t div_digit64(u128 *rest, uint64_t next, u128 b) {
  uint64_t digit = UINT64_MAX, left = rest->lo + b.hi;
  bool beyond = false; // whether `left` has a 65th bit, in which case the digit is right
  if (SB_UNLIKELY(rest->hi == b.hi)) {
    beyond = left < b.hi;
  } else {
    digit = u128_div64(*rest, b.hi, &left);
  }
  u128 have = u128_make(left, next), need = u64_mul(digit, b.lo);
  *rest = u128_sub(have, need);
  // The digit is at most 2 too large. Adding b back carries once the rest is no longer negative.
  for (bool negative = !beyond && u128_less(have, need); negative; digit--) {
    *rest = u128_add(*rest, b);
    negative = !u128_less(*rest, b);
  }
  return digit;
}

// floor(a / b) for b >= 2^64. Both b and the remainder come out shifted left by `shift`.
static inline uint64_t div_whole(u128 a, u128 *b, int shift, u128 *rest) {
  *b = u128_shl(*b, shift);
  *rest = u128_shr(a, 64 - shift);
  return div_digit64(rest, a.lo << shift, *b);
}

u128 sbi_div_scaled(u128 a, u128 b) {
  if (b.hi == 0) {
    uint64_t rest = a.hi < b.lo ? a.hi : a.hi % b.lo; // drops the bits that wrap
    uint64_t whole = u128_div64(u128_make(rest, a.lo), b.lo, &rest);
    return u128_make(whole, u128_div64(u128_make(rest, 0), b.lo, &rest));
  }
  u128 rest;
  uint64_t whole = div_whole(a, &b, u64_clz(b.hi), &rest);
  return u128_make(whole, div_digit64(&rest, 0, b));
}

u128 sbi_mod(u128 a, u128 b) {
  u128 rest = {0, 0};
  if (b.hi == 0) {
    u128_div64(u128_make(a.hi % b.lo, a.lo), b.lo, &rest.lo);
    return rest;
  }
  int shift = u64_clz(b.hi);
  div_whole(a, &b, shift, &rest);
  return u128_shr(rest, shift);
}

// floor(sqrt(a)) for a >= 2^62. The estimate is then corrected, so its last bits do not matter.
SB_INLINE uint64_t sqrt64(uint64_t a) {
#if SB_X86_64
  __m128d quarter = _mm_set_sd((double)(int64_t)(a >> 2));
  uint64_t root = (uint64_t)(int64_t)(2 * _mm_cvtsd_f64(_mm_sqrt_sd(quarter, quarter)));
#elif SB_GNU && defined(__wasm__)
  uint64_t root = (uint64_t)(int64_t)(2 * __builtin_sqrt((double)(int64_t)(a >> 2)));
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
