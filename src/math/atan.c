// atan2, atan, asin and acos are each the angle of a point.
#include "samebits/math.h"

#include "estimate.h"
#include "precise.h"
#include "tables/atan_table.h"

// The angle of (x, y) for y >= 0, where the larger coordinate is within 2^+-600.
//
// Reflections bring the point to (far, near), with near <= far. Turning it back by atan c, where c
// is the nearest multiple of 1/128 to its slope, leaves a slope z with |z| <= 2^-8. Its numerator
// is exact, and z has a relative error under 2^-75. The terms from z^3 on are under 2^-17.5 |z|,
// and are off by 12u. The table adds under 2^-80 of the result.
SB_INLINE estimate angle_estimate(double y, double x) {
  uint64_t y_bits = f64_bits(y), x_bits = f64_bits(x) & ~F64_SIGN;
  bool steep = y_bits > x_bits, behind = has_minus_sign(x);
  uint64_t swap = (y_bits ^ x_bits) & (0 - (uint64_t)steep); // a branch would be a coin toss
  double near = f64_from_bits(y_bits ^ swap), far = f64_from_bits(x_bits ^ swap);

  whole_number steps = nearest_whole(f64_mul(f64_div(near, far), 128));
  double c = f64_mul(steps.value, 0x1p-7);
  double near_head = head_of(near), far_head = head_of(far), far_tail = f64_sub(far, far_head);
  double rise = f64_sub(f64_sub(near, f64_mul(c, far_head)), f64_mul(c, far_tail));
  double run = mul_add(c, near, far), inverse = f64_div(1, run), run_head = head_of(run);
  double run_tail = f64_add(mul_add(c, near_head, f64_sub(far_head, run_head)),
                            mul_add(c, f64_sub(near, near_head), far_tail));
  double head = head_of(f64_mul(rise, inverse));
  double tail =
      f64_mul(f64_sub(f64_sub(rise, f64_mul(head, run_head)), f64_mul(head, run_tail)), inverse);
  double z = f64_add(head, tail);

  static const double SIGNS[2] = {1, -1};
  double sign = SIGNS[steep != behind];
  pair axis = RIGHT_ANGLES[steep + 2 * (behind & !steep)], entry = sbi_atan_table[steps.index];
  pair sum = ordered_sum(mul_add(sign, entry.high, axis.high), f64_mul(sign, head));
  double rest = f64_add(f64_add(entry.low, tail), ODD_SERIES(z, ATAN_TERMS).low);
  return (estimate){sum.high, mul_add(sign, rest, f64_add(sum.low, axis.low)),
                    mul_add(f64_abs(z), 0x1.4p-67, f64_mul(sum.high, 0x1p-80))};
}

// The guess, plus the angle that is left after turning the point back by it. That angle is under
// 2^-51, so two terms of its series are enough. For a point from 1 to 3 away from the origin, the
// result is off by under 2^9 units, besides the error of the coordinates.
static SB_NOINLINE double precise_angle(const big *y, const big *x, double guess) {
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
  sbi_big_div_small(&cubic, 3);
  sbi_big_sub(&slope, &cubic);
  sbi_precise_add(&slope, guess, 0);
  return sbi_precise_result(&slope, 0);
}

static SB_NOINLINE double precise_atan2(double y, double x, double guess) {
  int scale = exponent_of(y) > exponent_of(x) ? exponent_of(y) : exponent_of(x);
  big precise_y = sbi_precise_from(y, -scale), precise_x = sbi_precise_from(x, -scale);
  return precise_angle(&precise_y, &precise_x, guess);
}

// When the exponents of the coordinates differ by more, the point is as good as on an axis.
#define WIDEST_GAP 60

// For |y| within 2^+-500, and an x whose exponent is within WIDEST_GAP of y's.
static double ordinary_atan2(double y, double x) {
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

// The size of the angle, for any numbers that ordinary_atan2 does not take.
static SB_NOINLINE double special_angle(double y, double x) {
  bool behind = has_minus_sign(x);
  if (is_infinite(y)) return f64_mul(PI, !is_infinite(x) ? 0.5 : behind ? 0.75 : 0.25);
  if (is_zero(y) || is_infinite(x)) return behind ? PI : 0;
  if (is_zero(x)) return PI / 2;
  binary_form rise = binary_form_of(y), run = binary_form_of(x);
  int gap = rise.exponent - run.exponent;
  if (gap > WIDEST_GAP) return PI / 2;
  if (gap < -WIDEST_GAP) return behind ? PI : shallow_angle(rise, run);
  return ordinary_atan2(with_exponent_raised(rise.significand, gap),
                        negated_if(run.significand, behind));
}

double sb_math_atan2(double y, double x) {
  int exponent = exponent_of(y), gap = exponent - exponent_of(x);
  if (SB_UNLIKELY(exponent < -500 || exponent > 500 || gap < -WIDEST_GAP || gap > WIDEST_GAP)) {
    if (f64_is_nan(y) || f64_is_nan(x)) return not_a_number();
    return times_sign_of(special_angle(y, x), y);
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

// sqrt(1 - x^2) for |x| < 1. The difference is off by under 2^-105 of itself.
SB_INLINE pair other_leg(double x) {
  pair square = exact_square(x);
  return pair_root(tidy_with(ordered_sum(1, f64_neg(square.high)), f64_neg(square.low)));
}

// The angle of the point on the unit circle that has this x, or else this y.
static SB_NOINLINE double precise_on_circle(double coordinate, bool is_x, double guess) {
  big known = sbi_precise_from(coordinate, 0), other = known;
  sbi_big_mul(&other, &known);
  sbi_big_negate_if(&other, true);
  sbi_precise_add(&other, 1, 0);
  sbi_precise_root(&other);
  return is_x ? precise_angle(&other, &known, guess) : precise_angle(&known, &other, guess);
}

// On the unit circle, a small change in x and y turns a point by x dy - y dx. That gives the share
// of the leg's low part. The leg's relative error becomes no more than that of the angle.
SB_INLINE estimate turned_by(estimate e, double change) {
  return (estimate){e.high, f64_add(e.low, change), mul_add(e.high, 0x1p-75, e.error)};
}

double sb_math_asin(double x) {
  int exponent = exponent_of(x);
  if (SB_UNLIKELY(exponent < EXPONENT_OF_LEAST_CURVED)) return x;
  double y = f64_abs(x), result;
  if (SB_UNLIKELY(exponent >= 0)) {
    return has_bits_of(y, 1) ? times_sign_of(PI / 2, x) : not_a_number();
  }
  estimate e;
  if (exponent < -5) {
    e = ODD_SERIES(y, ASIN_TERMS);
  } else {
    pair leg = other_leg(y);
    e = turned_by(angle_estimate(y, leg.high), f64_neg(f64_mul(y, leg.low)));
  }
  if (!settles(e, &result)) result = precise_on_circle(y, false, midpoint_of(e));
  return times_sign_of(result, x);
}

double sb_math_acos(double x) {
  int exponent = exponent_of(x);
  if (SB_UNLIKELY(exponent < -WIDEST_GAP)) return PI / 2;
  if (SB_UNLIKELY(exponent >= 0)) {
    return has_bits_of(x, 1) ? 0 : has_bits_of(x, -1) ? PI : not_a_number();
  }
  pair leg = other_leg(x);
  estimate e = turned_by(angle_estimate(leg.high, x), f64_mul(x, leg.low));
  double result;
  return settles(e, &result) ? result : precise_on_circle(x, true, midpoint_of(e));
}
