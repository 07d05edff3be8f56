// The precise sine, and the reduction of an angle of any size, after Payne and Hanek.
#include "tables/precise_table.h"

// The bits of 1 / 2 pi before those used here give only whole turns, and those after them come to
// under 2^-11 of the last place.
SB_NOINLINE void sbi_turns_of(double x, uint64_t *words, int count) {
  f64_parts parts = f64_split(x);
  int first_bit = parts.exponent + 128;
  const uint64_t *bits = &sbi_turns_per_radian[first_bit / 64];
  uint64_t carry = 0;
  for (int i = count; i >= 0; i--) {
    uint64_t word = u128_shl(u128_make(bits[i], bits[i + 1]), first_bit % 64).hi;
    u128 product = u128_add64(u64_mul(word, parts.significand), carry);
    if (i < count) words[count - 1 - i] = product.lo;
    carry = product.hi;
  }
}

// The reduced angle is off by under 14 units, and the series adds under 56.
SB_NOINLINE big sbi_precise_sin(double x, unsigned right_angles) {
  big angle = {{0}};
  sbi_turns_of(x, angle.word, BIG_POINT);
  sbi_big_negate_if(&angle, has_minus_sign(x));
  // Take out the nearest number of right angles, which the top two bits count.
  uint64_t top = angle.word[BIG_POINT - 1], nearest = (top + (UINT64_C(1) << 61)) >> 62;
  top -= nearest << 62;
  angle.word[BIG_POINT - 1] = top;
  angle.word[BIG_POINT] = 0 - (top >> 63);
  sbi_big_mul(&angle, &PRECISE_TURN);

  right_angles += (unsigned)nearest;
  big sine = sbi_precise_series(&angle, right_angles % 2 == 0, true);
  sbi_big_negate_if(&sine, right_angles & 2);
  return sine;
}
