#include "samebits/math.h"

#include "estimate.h"
#include "precise.h"
#include "tables/cbrt_table.h"

// The root of a in [1, 8), times 2^scale. Each step of Newton's method, with the slope kept as a
// double, gains 49 bits. That is enough for every input: the cube of a midpoint is an odd multiple
// of 2^-159, so no root is within 2^-163 of a midpoint.
static SB_NOINLINE double precise_cbrt(double a, int scale, double guess) {
  big root = sbi_precise_from(guess, 0);
  big inverse_slope = sbi_precise_from(f64_div(1, f64_mul(3, f64_mul(guess, guess))), 0);
  for (int step = 0; step < 3; step++) {
    big excess = root;
    sbi_big_mul(&excess, &root);
    sbi_big_mul(&excess, &root);
    sbi_precise_add(&excess, f64_neg(a), 0);
    sbi_big_mul(&excess, &inverse_slope);
    sbi_big_sub(&root, &excess);
  }
  return sbi_precise_result(&root, scale);
}

// A guess of 17 bits has an exact cube, a (1 - d) with |d| < 2^-15, so the root is the guess times
// 1 / cbrt(1 - d). Rounding d puts the correction off by 2u, the polynomial by 3u, the two products
// and the test by 3u, and the terms left out by under u/100.
double sb_math_cbrt(double x) {
  static const double LIFT = LIFT_FOR_STEP(0x1p-16);
  if (SB_UNLIKELY(!is_positive_finite(f64_abs(x)))) return canonical(x);
  binary_form form = binary_form_of(x);
  unsigned lifted = (unsigned)(form.exponent + 3 * 400); // so that dividing rounds down
  int scale = (int)(lifted / 3) - 400, twos = (int)(lifted % 3);
  double a = with_exponent_raised(form.significand, twos);
  double guess = f64_mul(POLYNOMIAL(form.significand, CBRT_GUESS), CBRT_OF_POWERS[twos]);
  guess = nearest_multiple(guess, &LIFT).value;
  double d = f64_mul(f64_sub(a, f64_mul(f64_mul(guess, guess), guess)), f64_div(1, a));
  double low = f64_mul(f64_mul(guess, d), POLYNOMIAL(d, CBRT_TERMS));
  estimate e = {guess, low, f64_mul(f64_abs(low), 0x1.2p-50)};
  double result;
  if (!settles_scaled(e, scale, &result)) result = precise_cbrt(a, scale, midpoint_of(e));
  return times_sign_of(result, x);
}
