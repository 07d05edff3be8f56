// sinh, cosh and tanh, from e^|x|. Near zero, where that cancels, the odd ones use their series.
#include "samebits/math.h"

#include "exp.h"
#include "precise.h"
#include "tables/hyperbolic_table.h"

// Beyond this, sinh and cosh overflow.
#define HALF_EXP_OVERFLOWS 711.0

// (e^x + sign e^-x) / 2, for x > 0.
static SB_NOINLINE double precise_half_sum(double x, double sign) {
  big sum = sbi_precise_from(x, 0);
  int scale = sbi_precise_exp(&sum);
  big inverse = sbi_precise_from(sign, -2 * scale);
  sbi_precise_divide(&inverse, &sum);
  sbi_big_add(&sum, &inverse);
  return sbi_precise_result(&sum, scale - 1);
}

// The same for any x that is not tiny. Each power brings its own error, and the two sums of low
// parts fit in the room that the bounds leave. From 32 on, e^-x is under 2^-92 of e^x.
static SB_NOINLINE double half_sum(double x, double sign) {
  if (SB_UNLIKELY(exponent_of(x) >= 10 || x > HALF_EXP_OVERFLOWS)) return infinite();
  exp_argument up = exp_reduce(x), down = {-up.steps, f64_neg(up.high), f64_neg(up.low)};
  estimate e = exp_estimate(up);
  if (x < 32) {
    estimate inverse = exp_estimate(down);
    double weight = power_of_two(exp_scale(down) - exp_scale(up)), factor = f64_mul(weight, sign);
    pair sum = ordered_sum(e.high, f64_mul(inverse.high, factor));
    e = (estimate){sum.high, mul_add(inverse.low, factor, f64_add(e.low, sum.low)),
                   mul_add(inverse.error, weight, e.error)};
  }
  double result;
  return settles_at_any_scale(e, exp_scale(up) - 1, &result) ? result : precise_half_sum(x, sign);
}

double sb_math_sinh(double x) {
  if (SB_UNLIKELY(exponent_of(x) < EXPONENT_OF_LEAST_CURVED)) return x;
  if (SB_UNLIKELY(f64_is_nan(x))) return not_a_number();
  double size = f64_abs(x), result;
  if (exponent_of(x) >= -5) {
    result = half_sum(size, -1);
  } else if (!settles(ODD_SERIES(size, SINH_TERMS), &result)) {
    result = precise_half_sum(size, -1);
  }
  return times_sign_of(result, x);
}

double sb_math_cosh(double x) {
  if (SB_UNLIKELY(exponent_of(x) < EXPONENT_OF_LEAST_CURVED)) return 1;
  if (SB_UNLIKELY(f64_is_nan(x))) return not_a_number();
  return half_sum(f64_abs(x), 1);
}

static SB_NOINLINE double precise_tanh(double x) {
  big below = sbi_precise_from(x, 1);
  int scale = sbi_precise_exp(&below);
  big above = below;
  sbi_precise_add(&below, -1, -scale);
  sbi_precise_add(&above, 1, -scale);
  sbi_precise_divide(&below, &above);
  return sbi_precise_result(&below, 0);
}

// (E - 1) / (E + 1) for E = e^2x. The quotient moves by at most half of the relative error of E,
// which leaves the other half for the sums of low parts and the division.
SB_INLINE estimate tanh_estimate(double x) {
  exp_argument reduced = exp_reduce(f64_add(x, x));
  estimate e = exp_estimate(reduced);
  double one = power_of_two(-exp_scale(reduced));
  pair quotient = pair_quotient(tidy_with(ordered_sum(e.high, f64_neg(one)), e.low),
                                tidy_with(ordered_sum(e.high, one), e.low));
  return (estimate){quotient.high, quotient.low, EXP_RELATIVE_ERROR};
}

double sb_math_tanh(double x) {
  int exponent = exponent_of(x);
  if (SB_UNLIKELY(exponent < EXPONENT_OF_LEAST_CURVED)) return x;
  if (SB_UNLIKELY(exponent >= 5)) return f64_is_nan(x) ? not_a_number() : times_sign_of(1, x);
  double size = f64_abs(x), result;
  estimate e = exponent < -5 ? ODD_SERIES(size, TANH_TERMS) : tanh_estimate(size);
  if (!settles(e, &result)) result = precise_tanh(size);
  return times_sign_of(result, x);
}
