// The precise angle of a point, which is the precise sine used to correct a guess.
#include "precise.h"

// The guess, plus the angle that is left after turning the point back by it. That angle is under
// 2^-51, so two terms of its series are enough.
SB_NOINLINE double sbi_precise_angle(const big *y, const big *x, double guess) {
  big sine = sbi_precise_sin(guess, 0), cosine = sbi_precise_sin(guess, 1);
  big slope = cosine, run = cosine, crossed = sine;
  sbi_big_mul(&slope, y);
  sbi_big_mul(&crossed, x);
  sbi_big_sub(&slope, &crossed);
  sbi_big_mul(&run, x);
  sbi_big_mul(&sine, y);
  sbi_big_add(&run, &sine);
  sbi_precise_divide(&slope, &run);

  big cubic = slope;
  sbi_big_mul(&cubic, &slope);
  sbi_big_mul(&cubic, &slope);
  sbi_precise_divide_small(&cubic, 3);
  sbi_big_sub(&slope, &cubic);
  sbi_precise_add(&slope, guess, 0);
  return sbi_precise_result(&slope, 0);
}
