// The wide product, and long division (Knuth's algorithm D).
#include "wide.h"

// The linkable copies of the inline functions in samebits/inline.h.
extern inline sbi_u128 sbi_mul64(uint64_t a, uint64_t b);
extern inline sbi_u128 sbi_mul_fixed(uint64_t a_hi, uint64_t a_lo, uint64_t b_hi, uint64_t b_lo);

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
  uint64_t upper = 0;
  if (a.hi >> 31 == 0) { // a small quotient, as the whole part of most is
    a.hi = a.hi << 32 | a.lo >> 32;
  } else {
    upper = div_digit32(&a.hi, a.lo >> 32, b << shift);
  }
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

u128 sbi_div_share(u128 a, u128 b) {
  if (!u128_less(a, b)) return u128_make(1, 0);
  int shift = u128_clz(b);
  a = u128_shl(a, shift);
  return u128_make(0, div_digit64(&a, 0, u128_shl(b, shift)));
}

u128 sbi_mul_div(u128 a, u128 b, u128 c) {
  int shift = u128_clz(c);
  c = u128_shl(c, shift);
  u256 product = sbi_mul_wide(a, u128_shl(b, shift));
  u128 rest = u128_make(product.hi.lo, product.lo.hi);
  uint64_t upper = 0;
  if (product.hi.hi != 0 || !u128_less(rest, c)) { // a division saved when the quotient is small
    rest = product.hi;
    upper = div_digit64(&rest, product.lo.hi, c);
  }
  return u128_make(upper, div_digit64(&rest, product.lo.lo, c));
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
