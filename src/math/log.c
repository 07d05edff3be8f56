#include "samebits/math.h"

#include "log.h"
#include "tables/precise_table.h"

static SB_NOINLINE double special_log(double x) {
  if (is_zero(x)) return f64_neg(infinite());
  return has_minus_sign(x) ? not_a_number() : canonical(x);
}

// ln x, times a factor if there is one.
static SB_NOINLINE double precise_log(double x, double guess, const big *factor) {
  binary_form form = binary_form_of(x);
  big value = sbi_precise_from(form.significand, 0);
  if (has_bits_of(x, 1)) return 0;
  sbi_precise_log(&value, form.exponent, guess);
  if (factor) sbi_big_mul(&value, factor);
  return sbi_precise_result(&value, 0);
}

double sb_math_log(double x) {
  if (SB_UNLIKELY(!is_positive_finite(x))) return special_log(x);
  estimate e = log_estimate(log_reduce_any(x));
  double result;
  return settles(e, &result) ? result : precise_log(x, midpoint_of(e), NULL);
}

SB_INLINE double log_times(double x, pair factor, const big *precise_factor) {
  if (SB_UNLIKELY(!is_positive_finite(x))) return special_log(x);
  estimate e = log_estimate(log_reduce_any(x));
  double result;
  if (settles(estimate_times(e, factor), &result)) return result;
  return precise_log(x, midpoint_of(e), precise_factor);
}

double sb_math_log2(double x) { return log_times(x, LOG2_E, &PRECISE_LOG2_E); }
double sb_math_log10(double x) { return log_times(x, LOG10_E, &PRECISE_LOG10_E); }

static SB_NOINLINE double precise_log1p(double x, double guess) {
  int scale = exponent_of(x) > 0 ? exponent_of(x) : 0;
  big value = sbi_precise_from(x, -scale);
  sbi_precise_add(&value, 1, -scale);
  sbi_precise_log(&value, scale, guess);
  return sbi_precise_result(&value, 0);
}

double sb_math_log1p(double x) {
  int exponent = exponent_of(x);
  if (SB_UNLIKELY(exponent < -54)) return x;
  // As integers, the bits of -1 and of all below it are the greatest.
  if (SB_UNLIKELY(exponent == EXPONENT_OF_NOT_FINITE || f64_bits(x) >= f64_bits(-1))) {
    if (has_minus_sign(x)) return has_bits_of(x, -1) ? f64_neg(infinite()) : not_a_number();
    return canonical(x);
  }
  estimate e = exponent < -9 ? log_fine_estimate((log_argument){{0, 0}, x})
                             : log_of_pair(exact_sum(x, 1), 0, 0);
  double result;
  return settles(e, &result) ? result : precise_log1p(x, midpoint_of(e));
}
