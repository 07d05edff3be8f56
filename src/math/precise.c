#include "precise.h"

#include "../fixed/functions/multiword_code.h"

SB_NOINLINE big sbi_precise_from(double x, int scale) {
  f64_parts parts = f64_split(x);
  big a = {{0}};
  for (int i = 0; i < BIG_WORDS; i++) {
    int shift = parts.exponent + scale + 64 * (BIG_POINT - i);
    if (shift > -64 && shift < 64) {
      a.word[i] = shift < 0 ? parts.significand >> -shift : parts.significand << shift;
    }
  }
  sbi_big_negate_if(&a, parts.negative);
  return a;
}

SB_NOINLINE void sbi_precise_add(big *a, double x, int scale) {
  big term = sbi_precise_from(x, scale);
  sbi_big_add(a, &term);
}

static SB_NOINLINE double to_double(const big *a, int scale) {
  big size = magnitude(a);
  int top = used_words(&size) - 1;
  if (top < 0) return 0;
  int zeros = u64_clz(size.word[top]);
  uint64_t bits = u128_shl(u128_make(size.word[top], top ? size.word[top - 1] : 0), zeros).hi;
  double nearest = sbi_nearest_double(bits | 1, 64 * (top - BIG_POINT) - zeros + scale);
  return negated_if(nearest, big_is_negative(a));
}

double sbi_precise_result(const big *a, int scale) {
  sbi_audit_precise(a, scale);
  return to_double(a, scale);
}

// It takes 16 bits at a time, as the build without WebAssembly divides 64-bit integers bit by bit.
SB_NOINLINE void sbi_precise_divide_small(big *a, uint32_t divisor) {
  bool negative = big_is_negative(a);
  sbi_big_negate_if(a, negative);
  uint32_t rest = 0;
  for (int i = used_words(a) - 1; i >= 0; i--) {
    uint64_t word = a->word[i];
    for (int digit = 0; digit < 4; digit++) { // digits leave at the top, and enter at the bottom
      rest = rest << 16 | (uint32_t)(word >> 48);
      uint32_t quotient = rest / divisor;
      rest -= quotient * divisor;
      word = word << 16 | quotient;
    }
    a->word[i] = word;
  }
  sbi_big_negate_if(a, negative);
}

// Each step of Newton's method doubles the 52 bits that doubles give.
#define NEWTON_STEPS 3

SB_NOINLINE void sbi_precise_divide(big *a, const big *b) {
  int scale = -sbi_big_exponent(b);
  big divisor = *b;
  sbi_big_scale(&divisor, scale);
  big inverse = sbi_precise_from(f64_div(1, to_double(&divisor, 0)), 0);
  for (int step = 0; step < NEWTON_STEPS; step++) { // y -= y (b y - 1)
    big excess = inverse;
    sbi_big_mul(&excess, &divisor);
    sbi_precise_add(&excess, -1, 0);
    sbi_big_mul(&excess, &inverse);
    sbi_big_sub(&inverse, &excess);
  }
  sbi_big_mul(a, &inverse);
  sbi_big_scale(a, scale);
}

SB_NOINLINE void sbi_precise_root(big *a) {
  if (sbi_big_is_zero(a)) return;
  big inverse = sbi_precise_from(f64_div(1, f64_sqrt(to_double(a, 0))), 0);
  for (int step = 0; step < NEWTON_STEPS; step++) { // y -= y (a y^2 - 1) / 2
    big excess = inverse;
    sbi_big_mul(&excess, a);
    sbi_big_mul(&excess, &inverse);
    sbi_precise_add(&excess, -1, 0);
    sbi_big_mul(&excess, &inverse);
    sbi_big_scale(&excess, -1);
    sbi_big_sub(&inverse, &excess);
  }
  sbi_big_mul(a, &inverse);
}

SB_NOINLINE big sbi_precise_series(const big *x, bool odd, bool alternating) {
  big sum = {{0}}, term = odd ? *x : sbi_big_power_of_two(0), square = *x;
  sbi_big_mul(&square, x);
  for (uint32_t n = odd; !sbi_big_is_zero(&term); n += 2) {
    (alternating && n & 2 ? sbi_big_sub : sbi_big_add)(&sum, &term);
    sbi_big_mul(&term, &square);
    sbi_precise_divide_small(&term, (n + 1) * (n + 2));
  }
  return sum;
}
