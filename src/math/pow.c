// x^y = e^(y ln x). Alone among these functions, apart from hypot, it can land exactly on a
// midpoint, which no precision would settle. So the precise path looks for exact powers first.
#include "samebits/math.h"

#include "exp.h"
#include "log.h"
#include "precise.h"

typedef enum { FRACTIONAL, EVEN, ODD } parity;

// For a finite y other than zero.
static SB_NOINLINE parity parity_of(double y) {
  f64_parts parts = f64_split(y);
  if (parts.exponent > 0) return EVEN;
  if (parts.exponent < -52) return FRACTIONAL;
  uint64_t one = UINT64_C(1) << -parts.exponent;
  if (parts.significand & (one - 1)) return FRACTIONAL;
  return parts.significand & one ? ODD : EVEN;
}

// Rounds x^y if it is an integer of up to 64 bits times a power of two, as every double and every
// midpoint is. It needs x > 0, x != 1 and |y ln x| < 750.
static bool exact_power(double x, double y, double *result) {
  f64_parts parts = f64_split(x);
  uint64_t odd = parts.significand;
  int twos = parts.exponent;
  for (; odd % 2 == 0; odd /= 2) twos++;
  // Each fraction bit of y takes a square root, which must be exact. At most ten can be.
  for (; parity_of(y) == FRACTIONAL; y = f64_add(y, y)) {
    uint64_t root = (uint64_t)(int64_t)f64_sqrt((double)(int64_t)odd);
    if (twos % 2 != 0 || root * root != odd) return false;
    odd = root;
    twos /= 2;
  }
  if (odd > 1 && (y < 0 || y > 40)) return false; // 3^41 has 65 bits
  int count = (int)y;
  u128 power = {1, 0};
  for (int i = 0; odd > 1 && i < count; i++) {
    power = u64_mul(power.lo, odd);
    if (power.hi != 0) return false;
  }
  *result = sbi_nearest_double(power.lo, twos * count);
  return true;
}

// As |y| < 2^63, the logarithm's 2^16 units of error become a relative error under 2^-176.
static SB_NOINLINE double precise_power(double x, double y, double log_guess) {
  double result;
  if (exact_power(x, y, &result)) return result;
  binary_form form = binary_form_of(x);
  big value = sbi_precise_from(form.significand, 0), factor = sbi_precise_from(y, 0);
  sbi_precise_log(&value, form.exponent, log_guess);
  sbi_big_mul(&value, &factor);
  int scale = sbi_precise_exp(&value);
  return sbi_precise_result(&value, scale);
}

// Outside 2^-70 <= |y| < 2^64, a power of any double but 1 rounds to 1, 0 or infinity.
SB_INLINE bool is_moderate(double y) { return exponent_of(y) >= -70 && exponent_of(y) < 64; }

// For a finite x > 0 and a moderate y.
SB_INLINE double positive_power(double x, double y) {
  estimate log = log_fine_estimate(log_reduce_any(x));
  double head = head_of(y);
  estimate product = estimate_times(log, (pair){head, f64_sub(y, head)});
  if (SB_UNLIKELY(product.high > EXP_OVERFLOWS)) return infinite();
  if (SB_UNLIKELY(product.high < EXP_UNDERFLOWS)) return 0;

  exp_argument reduced = exp_reduce(product.high);
  reduced.low = f64_add(reduced.low, product.low);
  estimate e = exp_estimate(reduced);
  // As e < 2, the product's error counts twice. Its low part is rounded five more times in e, each
  // time by under 2^-77 of the product, which is a quarter of that error at most.
  e.error = mul_add(product.error, 4, e.error);
  double result;
  if (settles_scaled(e, exp_scale(reduced), &result)) return result;
  return has_bits_of(x, 1) ? 1 : precise_power(x, y, midpoint_of(log));
}

// ECMAScript's Number::exponentiate, for all that positive_power does not take.
static SB_NOINLINE double special_power(double x, double y) {
  if (is_zero(y)) return 1;
  if (f64_is_nan(x) || f64_is_nan(y)) return not_a_number();
  double size = f64_abs(x);
  bool extreme = is_zero(x) || is_infinite(x), negate = false;
  if (has_minus_sign(x) && !is_infinite(y)) {
    parity kind = parity_of(y);
    if (kind == FRACTIONAL && !extreme) return not_a_number();
    negate = kind == ODD;
  }
  if (has_bits_of(size, 1)) return is_infinite(y) ? not_a_number() : negated_if(1, negate);
  if (!extreme && is_moderate(y)) return negated_if(sb_math_pow(size, y), negate);
  if (!extreme && exponent_of(y) < 0) return 1;
  bool grows = (exponent_of(x) >= 0) != has_minus_sign(y);
  return negated_if(grows ? infinite() : 0, negate);
}

double sb_math_pow(double x, double y) {
  // The commonest powers by far are single operations of IEEE 754, which round correctly.
  if (has_bits_of(y, 2)) return canonical(f64_mul(x, x));
  if (SB_UNLIKELY(!is_positive_finite(x) || !is_moderate(y))) return special_power(x, y);
  return has_bits_of(y, 0.5) ? f64_sqrt(x) : positive_power(x, y);
}
