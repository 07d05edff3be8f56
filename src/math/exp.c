#include "samebits/math.h"

#include "exp.h"
#include "precise.h"

SB_NOINLINE double sbi_round_extreme(double high, double low, double error, int scale) {
  double result, least = scale < 0 ? power_of_two(-1022 - scale) : 0; // the least normal, scaled
  if (f64_add(high, low) < least) {
    // Adding it makes the sum round at the spacing of the subnormals.
    pair sum = ordered_sum(least, high);
    estimate lifted = {sum.high, f64_add(sum.low, low), mul_add(least, 0x1p-104, error)};
    return ends_round_alike(lifted, &result) ? f64_from_bits(f64_bits(result) - f64_bits(least))
                                             : -1;
  }
  if (!ends_round_alike((estimate){high, low, error}, &result)) return -1;
  return exponent_of(result) + scale > 1023 ? infinite() : with_exponent_raised(result, scale);
}

// e^x, less 1 if asked.
static SB_NOINLINE double precise_exp(double x, bool less_one) {
  big value = sbi_precise_from(x, 0);
  int scale = sbi_precise_exp(&value);
  if (less_one) sbi_precise_add(&value, -1, -scale);
  return sbi_precise_result(&value, scale);
}

double sb_math_exp(double x) {
  int exponent = exponent_of(x);
  if (SB_UNLIKELY(exponent < -54 || exponent >= 9)) {
    if (exponent < 0) return 1;
    if (f64_is_nan(x)) return not_a_number();
    if (exponent >= 10) return has_minus_sign(x) ? 0 : infinite();
    if (x > EXP_OVERFLOWS) return infinite();
    if (x < EXP_UNDERFLOWS) return 0;
  }
  exp_argument reduced = exp_reduce(x);
  double result;
  if (settles_at_any_scale(exp_estimate(reduced), exp_scale(reduced), &result)) return result;
  return precise_exp(x, false);
}

// For |x| < 2^-5. The sum of x and half its head's square is exact. The terms from x^3 on are off
// by under 8u, and the rest of x^2 / 2, which is under 2^-31 |x|, by 5u.
SB_INLINE estimate expm1_series(double x) {
  double head = head_of(x);
  pair sum = ordered_sum(x, f64_mul(f64_mul(head, head), 0.5));
  double rest = mul_add(f64_mul(f64_sub(x, head), 0.5), f64_add(x, head), sum.low);
  double cubic = f64_mul(f64_mul(x, f64_mul(x, x)), POLYNOMIAL(x, EXPM1_TERMS));
  return (estimate){sum.high, f64_add(rest, cubic),
                    mul_add(f64_abs(cubic), 0x1.2p-50, f64_mul(f64_abs(x), 0x1p-81))};
}

// |e^x - 1| 2^-scale, for x > -40. A 1 that is under 2^-100 of e^x is taken to be that large.
SB_INLINE estimate expm1_estimate(exp_argument reduced, double x) {
  estimate e = exp_estimate(reduced);
  int scale = exp_scale(reduced);
  pair sum = exact_sum(e.high, f64_neg(power_of_two(scale < 100 ? -scale : -100)));
  double high = f64_abs(sum.high);
  return (estimate){high, times_sign_of(f64_add(sum.low, e.low), x),
                    mul_add(high, 0x1p-104, e.error)};
}

double sb_math_expm1(double x) {
  int exponent = exponent_of(x);
  double result;
  if (exponent < -5) {
    if (exponent < -54) return x;
    if (settles(expm1_series(x), &result)) return result;
    return precise_exp(x, true);
  }
  if (SB_UNLIKELY(exponent >= 5)) {
    if (f64_is_nan(x)) return not_a_number();
    if (exponent >= 10) return has_minus_sign(x) ? -1 : infinite();
    if (x > EXP_OVERFLOWS) return infinite();
    if (x < -40) return -1;
  }
  exp_argument reduced = exp_reduce(x);
  if (settles_at_any_scale(expm1_estimate(reduced, x), exp_scale(reduced), &result)) {
    return times_sign_of(result, x);
  }
  return precise_exp(x, true);
}
