// asinh, acosh and atanh, as logarithms. Near zero, the odd ones use their series.
#include "samebits/math.h"

#include "log.h"
#include "precise.h"
#include "tables/hyperbolic_table.h"

// ln(x + sqrt(x^2 + sign)), for x > 0.
static SB_NOINLINE double precise_area(double x, double sign, double guess) {
  int scale = exponent_of(x) > 0 ? exponent_of(x) : 0;
  big value = sbi_precise_from(x, -scale);
  sbi_big_mul(&value, &value);
  sbi_precise_add(&value, sign, -2 * scale);
  sbi_precise_root(&value);
  sbi_precise_add(&value, x, -scale);
  sbi_precise_log(&value, scale, guess);
  return sbi_precise_result(&value, 0);
}

// The same for a finite x, of at least 2^-5 if the sign is 1, and above 1 if it is -1. The root's
// error of 2^-76 enters by its share of the sum, which is under 1 and under the root itself. From
// 2^40 on, the sum is 2x to within 2^-82 of itself.
static double area(double x, double sign) {
  pair sum = {x, 0};
  double error = 0x1p-82;
  bool huge = exponent_of(x) >= 40;
  if (!huge) {
    pair square = exact_square(x), radicand = exact_sum(square.high, sign);
    radicand.low = f64_add(radicand.low, square.low);
    if (sign < 0 && x < 2) radicand = ordered_sum(radicand.high, radicand.low); // it has cancelled
    pair root = pair_root(radicand);
    sum = exact_sum(x, root.high);
    sum.low = f64_add(sum.low, root.low);
    error = f64_mul(root.high < 1 ? root.high : 1, 0x1.2p-76);
  }
  estimate e = log_of_pair(sum, huge, f64_add(error, 0x1p-103));
  double result;
  return settles(e, &result) ? result : precise_area(x, sign, midpoint_of(e));
}

double sb_math_asinh(double x) {
  int exponent = exponent_of(x);
  if (SB_UNLIKELY(exponent < EXPONENT_OF_LEAST_CURVED || exponent == EXPONENT_OF_NOT_FINITE)) {
    return canonical(x);
  }
  double size = f64_abs(x), result;
  if (exponent >= -5) return times_sign_of(area(size, 1), x);
  estimate e = ODD_SERIES(size, ASINH_TERMS);
  if (!settles(e, &result)) result = precise_area(size, 1, midpoint_of(e));
  return times_sign_of(result, x);
}

double sb_math_acosh(double x) {
  if (SB_UNLIKELY(has_minus_sign(x) || exponent_of(x) < 0)) return not_a_number();
  if (SB_UNLIKELY(!f64_is_finite(x))) return canonical(x);
  return has_bits_of(x, 1) ? 0 : area(x, -1);
}

// The quotient's error is under 2^4 / (1 - x) units, and it is at least 1 / (1 - x).
static SB_NOINLINE double precise_atanh(double x, double guess) {
  big value = sbi_precise_from(x, 0), divisor = sbi_precise_from(f64_neg(x), 0);
  sbi_precise_add(&value, 1, 0);
  sbi_precise_add(&divisor, 1, 0);
  sbi_precise_divide(&value, &divisor);
  sbi_precise_log(&value, 0, f64_add(guess, guess));
  return sbi_precise_result(&value, -1);
}

// ln((1 + x) / (1 - x)) / 2.
SB_INLINE estimate atanh_estimate(double x) {
  pair quotient = pair_quotient(ordered_sum(1, x), ordered_sum(1, f64_neg(x)));
  estimate e = log_of_pair(ordered_sum(quotient.high, quotient.low), 0, 0x1p-75);
  return (estimate){f64_mul(e.high, 0.5), f64_mul(e.low, 0.5), f64_mul(e.error, 0.5)};
}

double sb_math_atanh(double x) {
  int exponent = exponent_of(x);
  if (SB_UNLIKELY(exponent < EXPONENT_OF_LEAST_CURVED)) return x;
  double size = f64_abs(x), result;
  if (SB_UNLIKELY(exponent >= 0)) {
    return has_bits_of(size, 1) ? times_sign_of(infinite(), x) : not_a_number();
  }
  estimate e = exponent < -5 ? ODD_SERIES(size, ATANH_TERMS) : atanh_estimate(size);
  if (!settles(e, &result)) result = precise_atanh(size, midpoint_of(e));
  return times_sign_of(result, x);
}
