// Rarely run, so written to be small: nothing here is worth inlining.
#include "big.h"

#include "multiword_code.h"

SB_NOINLINE big sbi_big_from(sb_fix128 x) {
  big a = {{0}};
  a.word[BIG_POINT - 1] = x.lo;
  a.word[BIG_POINT] = (uint64_t)x.hi;
  a.word[BIG_POINT + 1] = (uint64_t)(x.hi >> 63);
  return a;
}

SB_NOINLINE void sbi_big_div_small(big *a, uint32_t divisor) {
  bool negative = big_is_negative(a);
  sbi_big_negate_if(a, negative);
  uint64_t rest = 0;
  for (int i = BIG_WORDS - 1; i >= 0; i--) {
    if (rest == 0 && a->word[i] == 0) continue;
    a->word[i] = u128_div64(u128_make(rest, a->word[i]), divisor, &rest);
  }
  sbi_big_negate_if(a, negative);
}

SB_NOINLINE big sbi_big_inverse_root(const big *a) {
  // Newton's y = y (3 - a y^2) / 2. From 1/4 <= a y^2 < 1, ten steps give over 600 bits.
  big y = sbi_big_power_of_two(-sbi_big_exponent(a) >> 1);
  big three = sbi_big_from(sb_fix128_from_int(3));
  for (int step = 0; step < 10; step++) {
    big factor = y;
    sbi_big_mul(&factor, a);
    sbi_big_mul(&factor, &y);
    sbi_big_negate_if(&factor, true);
    sbi_big_add(&factor, &three);
    sbi_big_mul(&y, &factor);
    sbi_big_scale(&y, -1);
  }
  return y;
}

SB_NOINLINE sb_fix128 sbi_big_round(big a) {
  big half_step = sbi_big_power_of_two(-65), slack = sbi_big_power_of_two(-BIG_TIE_BITS);
  sbi_big_add(&a, &half_step);
  big lower = a;
  sbi_big_sub(&lower, &slack);
  sbi_big_add(&a, &slack);
  sb_fix128 nearest = SB_FIX128_VALUE(a.word[BIG_POINT], a.word[BIG_POINT - 1]);
  if (a.word[BIG_POINT + 1] != (uint64_t)(nearest.hi >> 63)) {
    return big_is_negative(&a) ? SB_FIX128_MIN : SB_FIX128_MAX;
  }
  if (lower.word[BIG_POINT - 1] != nearest.lo) nearest.lo &= ~UINT64_C(1);
  return nearest;
}
