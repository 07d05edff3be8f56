// Unsigned 128-bit integers. Everything wraps; a signed value is its two's complement.
#ifndef SB_BASE_WIDE_H
#define SB_BASE_WIDE_H

#include "platform.h"
#include "samebits/inline.h"

typedef sbi_u128 u128;

SB_INLINE u128 u128_make(uint64_t hi, uint64_t lo) { return (u128){lo, hi}; }
SB_INLINE bool u128_is_zero(u128 a) { return (a.lo | a.hi) == 0; }
SB_INLINE bool u128_less(u128 a, u128 b) {
  return (a.hi < b.hi) | ((a.hi == b.hi) & (a.lo < b.lo));
}

SB_INLINE u128 u128_add(u128 a, u128 b) {
  uint64_t lo = a.lo + b.lo;
  return u128_make(a.hi + b.hi + (lo < a.lo), lo);
}

SB_INLINE u128 u128_add64(u128 a, uint64_t b) { return u128_add(a, u128_make(0, b)); }

SB_INLINE u128 u128_sub(u128 a, u128 b) {
  return u128_make(a.hi - b.hi - (a.lo < b.lo), a.lo - b.lo);
}

// -a if `negate`, else a; without a branch, as signs are seldom predictable.
SB_INLINE u128 u128_negate_if(u128 a, bool negate) {
  uint64_t mask = 0 - (uint64_t)negate;
  return u128_add64(u128_make(a.hi ^ mask, a.lo ^ mask), negate);
}

// Both shifts take 0 <= n < 128.
SB_INLINE u128 u128_shl(u128 a, int n) {
  if (n >= 64) return u128_make(a.lo << (n - 64), 0);
  return u128_make(a.hi << n | a.lo >> 1 >> (63 - n), a.lo << n);
}

SB_INLINE u128 u128_shr(u128 a, int n) {
  if (n >= 64) return u128_make(0, a.hi >> (n - 64));
  return u128_make(a.hi >> n, a.lo >> n | a.hi << 1 << (63 - n));
}

// Leading zero bits of a != 0.
SB_INLINE int u64_clz(uint64_t a) {
#if SB_GNU
  return __builtin_clzll(a);
#else
  int zeros = 0;
  for (int width = 32; width > 0; width /= 2) {
    if (a >> (64 - width) == 0) {
      zeros += width;
      a <<= width;
    }
  }
  return zeros;
#endif
}

SB_INLINE int u128_clz(u128 a) { return a.hi ? u64_clz(a.hi) : 64 + u64_clz(a.lo); }

// The whole product.
SB_INLINE u128 u64_mul(uint64_t a, uint64_t b) { return sbi_mul64(a, b); }

// The quotient of a / b, which must fit: a.hi < b.
#if SB_X86_64
SB_INLINE uint64_t u128_div64(u128 a, uint64_t b, uint64_t *remainder) {
  uint64_t quotient, rest;
  // Volatile, so that it is never hoisted above the test that keeps it from trapping.
  __asm__ volatile("div %4" : "=a"(quotient), "=d"(rest) : "0"(a.lo), "1"(a.hi), "r"(b) : "cc");
  *remainder = rest;
  return quotient;
}
#else
uint64_t sbi_div64(uint64_t hi, uint64_t lo, uint64_t b);

SB_INLINE uint64_t u128_div64(u128 a, uint64_t b, uint64_t *remainder) {
  uint64_t quotient = sbi_div64(a.hi, a.lo, b);
  *remainder = a.lo - quotient * b;
  return quotient;
}
#endif

typedef struct {
  u128 lo, hi;
} u256;

SB_INLINE bool u256_less(u256 a, u256 b) {
  return u128_less(a.hi, b.hi) || (!u128_less(b.hi, a.hi) && u128_less(a.lo, b.lo));
}

// The whole product.
u256 sbi_mul_wide(u128 a, u128 b);

// floor(a * 2^64 / b) modulo 2^128, for b != 0.
u128 sbi_div_scaled(u128 a, u128 b);

// The same for a <= b, in half the time.
u128 sbi_div_share(u128 a, u128 b);

// floor(a * b / c), for b <= c and c != 0.
u128 sbi_mul_div(u128 a, u128 b, u128 c);

// a modulo b, for b != 0.
u128 sbi_mod(u128 a, u128 b);

// floor(sqrt(a)).
u128 sbi_sqrt(u256 a);

// floor(sqrt(a * 2^64)).
u128 sbi_sqrt_scaled(u128 a);

#endif
