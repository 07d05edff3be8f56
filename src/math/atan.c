// atan2 and atan, from a table of the angles of slopes from 0 to 1.
#include "samebits/math.h"

#include "estimate.h"
#include "precise.h"
#include "tables/angle_table.h"
#include "tables/atan_table.h"

// The angle of (x, y) for y >= 0, where the larger coordinate is within 2^+-600.
//
// Reflections bring the point to (far, near), with near <= far. Turning it back by atan c, where c
// is the nearest multiple of 1/128 to its slope, leaves a slope z with |z| <= 2^-8. Its numerator
// is exact, and z as head + tail has a relative error under 2^-74. The terms from z^3 on are under
// 2^-17.58 |z|. They use a z that is off by 3.5u, and so are off by 20u in all. The table adds
// under 2^-74 of the result.
SB_INLINE estimate angle_estimate(double y, double x) {
  static const double LIFT = LIFT_FOR_STEP(0x1p-7), ERRORS[2] = {0x1.cp-67, 0x1p-74};
  uint64_t y_bits = f64_bits(y), x_bits = f64_bits(x) & ~F64_SIGN;
  bool steep = y_bits > x_bits, behind = has_minus_sign(x);
  uint64_t swap = (y_bits ^ x_bits) & (0 - (uint64_t)steep); // a branch would be a coin toss
  double near = f64_from_bits(y_bits ^ swap), far = f64_from_bits(x_bits ^ swap);

  multiple slope = nearest_multiple(f64_div(near, far), &LIFT);
  double c = slope.value, near_head = first_bits_of(near);
  double far_head = first_bits_of(far), far_tail = f64_sub(far, far_head);
  double rise = f64_sub(f64_sub(near, f64_mul(c, far_head)), f64_mul(c, far_tail));
  double run = mul_add(c, near, far), inverse = f64_div(1, run), run_head = head_of(run);
  double run_tail = f64_add(mul_add(c, near_head, f64_sub(far_head, run_head)),
                            mul_add(c, f64_sub(near, near_head), far_tail));
  double z = f64_mul(rise, inverse), head = head_of(z);
  double tail =
      f64_mul(f64_sub(f64_sub(rise, f64_mul(head, run_head)), f64_mul(head, run_tail)), inverse);

  static const double SIGNS[2] = {1, -1};
  double sign = SIGNS[steep != behind];
  pair axis = RIGHT_ANGLES[steep + 2 * (behind & !steep)], entry = sbi_atan_table[slope.steps];
  pair sum = ordered_sum(mul_add(sign, entry.high, axis.high), f64_mul(sign, head));
  double rest = f64_add(f64_add(entry.low, ODD_SERIES(z, ATAN_TERMS).low), tail);
  return (estimate){sum.high, mul_add(sign, rest, f64_add(sum.low, axis.low)),
                    mul_add(f64_abs(z), loaded(&ERRORS[0]), f64_mul(sum.high, loaded(&ERRORS[1])))};
}

static SB_NOINLINE double precise_atan2(double y, double x, double guess) {
  int scale = exponent_of(y) > exponent_of(x) ? exponent_of(y) : exponent_of(x);
  big precise_y = sbi_precise_from(y, -scale), precise_x = sbi_precise_from(x, -scale);
  return sbi_precise_angle(&precise_y, &precise_x, guess);
}

// When the exponents of the coordinates differ by more, the point is as good as on an axis.
#define WIDEST_GAP 60

// For |y| within 2^+-500, and an x whose exponent is within WIDEST_GAP of y's.
SB_INLINE double ordinary_atan2(double y, double x) {
  estimate e = angle_estimate(f64_abs(y), x);
  double result;
  if (!settles(e, &result)) result = precise_atan2(f64_abs(y), x, midpoint_of(e));
  return times_sign_of(result, y);
}

// The angle of a slope under 2^-60 is less than the slope by under 2^-121 of it. No quotient of
// doubles is that near a midpoint without being on it, as a subnormal one can be. So it is enough
// to round a value just below the quotient.
static double shallow_angle(binary_form y, binary_form x) {
  u128 dividend = u128_shl(u128_make(0, f64_split(y.significand).significand), 62);
  uint64_t rest, quotient = u128_div64(dividend, f64_split(x.significand).significand, &rest);
  return sbi_nearest_double((quotient - (rest == 0)) | 1, y.exponent - x.exponent - 62);
}

// The size of the angle of a point that is on an axis or as good as on one, or is infinitely far.
static SB_NOINLINE double special_angle(double y, double x) {
  bool behind = has_minus_sign(x);
  if (is_infinite(y)) return f64_mul(PI, !is_infinite(x) ? 0.5 : behind ? 0.75 : 0.25);
  if (is_zero(y) || is_infinite(x)) return behind ? PI : 0;
  if (is_zero(x) || exponent_of(y) > exponent_of(x)) return PI / 2;
  return behind ? PI : shallow_angle(binary_form_of(y), binary_form_of(x));
}

double sb_math_atan2(double y, double x) {
  int exponent = exponent_of(y), gap = exponent - exponent_of(x);
  if (SB_UNLIKELY(exponent < -500 || exponent > 500 || gap < -WIDEST_GAP || gap > WIDEST_GAP)) {
    if (f64_is_nan(y) || f64_is_nan(x)) return not_a_number();
    binary_form rise = binary_form_of(y), run = binary_form_of(x);
    gap = rise.exponent - run.exponent;
    bool finite = is_positive_finite(f64_abs(y)) && is_positive_finite(f64_abs(x));
    if (!finite || gap < -WIDEST_GAP || gap > WIDEST_GAP)
      return times_sign_of(special_angle(y, x), y);
    y = times_sign_of(with_exponent_raised(rise.significand, gap), y);
    x = times_sign_of(run.significand, x);
  }
  return ordinary_atan2(y, x);
}

double sb_math_atan(double x) {
  int exponent = exponent_of(x);
  if (SB_UNLIKELY(exponent < EXPONENT_OF_LEAST_CURVED)) return x;
  if (SB_UNLIKELY(exponent > WIDEST_GAP)) {
    return f64_is_nan(x) ? not_a_number() : times_sign_of(PI / 2, x);
  }
  return ordinary_atan2(x, 1);
}
