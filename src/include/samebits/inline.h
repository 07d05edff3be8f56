/* Not for callers: the parts of the inline functions and of the macros. */
#ifndef SAMEBITS_INLINE_H
#define SAMEBITS_INLINE_H

#include "core.h"

SB_BEGIN_API

/* wasm is often built for size, and then nothing else is inlined. */
#ifdef __wasm__
#define SBI_ALWAYS_INLINE __attribute__((always_inline)) inline
#else
#define SBI_ALWAYS_INLINE inline
#endif

#if defined(__GNUC__) && !defined(SB_PORTABLE)
#define SBI_USUALLY(condition) __builtin_expect(!!(condition), 1)
#else
#define SBI_USUALLY(condition) (condition)
#endif

/* Whether one instruction multiplies two 64-bit words. On wasm, clang would call a slow helper. */
#if defined(__GNUC__) && !defined(SB_PORTABLE) && defined(__SIZEOF_INT128__) && !defined(__wasm__)
#define SBI_HAS_WIDE_PRODUCT 1
#else
#define SBI_HAS_WIDE_PRODUCT 0
#endif

typedef struct {
  uint64_t lo, hi;
} sbi_u128;

/* The whole product. */
SBI_ALWAYS_INLINE sbi_u128 sbi_mul64(uint64_t a, uint64_t b) {
#if SBI_HAS_WIDE_PRODUCT
  __extension__ unsigned __int128 wide = a;
  wide *= b;
  sbi_u128 product = {(uint64_t)wide, (uint64_t)(wide >> 64)};
#else
  /* No sum overflows: (2^32 - 1)^2 + 2 (2^32 - 1) = 2^64 - 1. */
  uint64_t a0 = (uint32_t)a, a1 = a >> 32, b0 = (uint32_t)b, b1 = b >> 32;
  uint64_t first = a1 * b0 + (a0 * b0 >> 32);
  uint64_t second = a0 * b1 + (uint32_t)first;
  sbi_u128 product = {a * b, a1 * b1 + (first >> 32) + (second >> 32)};
#endif
  return product;
}

/* The product of two Fix128, from their words. */
SBI_ALWAYS_INLINE sbi_u128 sbi_mul_fixed(uint64_t a_hi, uint64_t a_lo, uint64_t b_hi,
                                         uint64_t b_lo) {
  uint64_t fractions = sbi_mul64(a_lo, b_lo).hi;
#if !SBI_HAS_WIDE_PRODUCT
  /* Factors in [-2^29, 2^29) can be summed in signed columns of 32 bits, none of which wraps. That
   * takes 9 multiplications where the general way takes 15. */
  if (SBI_USUALLY(((a_hi + (1 << 29)) | (b_hi + (1 << 29))) < 1 << 30)) {
    uint64_t low = a_hi * (uint32_t)b_lo + b_hi * (uint32_t)a_lo + (uint32_t)fractions;
    uint64_t high = a_hi * (b_lo >> 32) + b_hi * (a_lo >> 32) + (fractions >> 32) +
                    (uint64_t)((int64_t)low >> 32);
    sbi_u128 columns = {high << 32 | (uint32_t)low, a_hi * b_hi + (uint64_t)((int64_t)high >> 32)};
    return columns;
  }
#endif
  /* Bits 64 to 191 of the unsigned product, less what reading a negative factor as unsigned has
   * added to them. */
  sbi_u128 first = sbi_mul64(a_hi, b_lo), second = sbi_mul64(a_lo, b_hi);
  uint64_t partial = first.lo + fractions, lo = partial + second.lo;
  uint64_t hi = a_hi * b_hi + first.hi + (partial < first.lo) + second.hi + (lo < partial);
  uint64_t added =
      ((uint64_t)((int64_t)a_hi >> 63) & b_lo) + ((uint64_t)((int64_t)b_hi >> 63) & a_lo);
  sbi_u128 product = {lo, hi - added};
  return product;
}

/* SB_FIX128_RATIO is long division as a constant expression, in 64 bits. For r < d <= 2^63, the
 * next k bits of r / d are guessed from the leading bits of d. The guess is never too large, and
 * what it leaves over is under d + 2^(2k), so that wrapping arithmetic finds it. */
#define SBI_GUESS(r, d, k) ((r) / (((d) >> (k)) + 1))
#define SBI_LEFT_OVER(r, d, k) (((r) << (k)) - SBI_GUESS(r, d, k) * (d))
#define SBI_DIGIT(r, d, k) (SBI_GUESS(r, d, k) + SBI_LEFT_OVER(r, d, k) / (d))
#define SBI_REST(r, d, k) (SBI_LEFT_OVER(r, d, k) % (d))
#define SBI_FRACTION(r, d)                                                                         \
  (SBI_DIGIT(r, d, 22) << 42 | SBI_DIGIT(SBI_REST(r, d, 22), d, 21) << 21 |                        \
   SBI_DIGIT(SBI_REST(SBI_REST(r, d, 22), d, 21), d, 21))

#define SBI_SIGN(n) (uint64_t)(((int64_t)(n) > 0) - ((int64_t)(n) < 0))
#define SBI_SIZE(n) (SBI_SIGN(n) * (uint64_t)(n))

/* sign * n / d, for unsigned n and d > 0, and a sign of 1, 0 or 2^64 - 1. */
#define SBI_RATIO(sign, n, d)                                                                      \
  SB_FIX128((sign) * ((n) / (d)) - ((sign) >> 63) * ((n) % (d) != 0),                              \
            SBI_FRACTION((n) % (d), d) * (sign))

SB_END_API

#endif
