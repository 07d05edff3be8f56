// asin and acos, from a table of series for asin on [0, 1/2]. Above that, they use
// acos x = 2 asin sqrt((1 - x) / 2).
#include "samebits/math.h"

#include "estimate.h"
#include "precise.h"
#include "tables/angle_table.h"
#include "tables/asin_table.h"

// s = head + tail is at most 1/2, its head has 26 bits, and `rough` is s rounded.
typedef struct {
  double head, tail, rough;
} small_sine;

// x itself if it is under 1/2, and else sqrt((1 - x) / 2) to within 2^-76 of itself.
SB_INLINE small_sine reduce(double x, bool large) {
  if (!large) return (small_sine){head_of(x), f64_sub(x, head_of(x)), x};
  double square = mul_add(x, -0.5, 0.5), root = f64_sqrt(square), head = head_of(root);
  double tail = f64_div(f64_sub(square, f64_mul(head, head)), f64_add(root, head));
  return (small_sine){head, tail, root};
}

// axis + factor asin s, where the factor is 1 or 2, of either sign.
//
// With h as the distance to the table's entry, the largest part of slope times h is exact. The
// terms from h^2 on are off by 12u from rounding and 6u from those left out. The table's
// coefficients, and the error and roundings of the tail, add under 2^-67.7 s.
SB_INLINE estimate from_asin(pair axis, double factor, small_sine s) {
  static const double LIFT = LIFT_FOR_STEP(0x1p-7), ERRORS[3] = {0x1.2p-49, 0x1.4p-68, 0x1p-100};
  multiple centre = nearest_multiple(s.rough, &LIFT);
  const asin_entry *entry = &sbi_asin_table[centre.steps];
  double head = f64_sub(s.head, centre.value), h = f64_add(head, s.tail);
  double linear =
      mul_add(entry->slope.high, s.tail, mul_add(entry->slope.low, h, entry->value.low));
  double curved = f64_mul(f64_mul(h, h), POLYNOMIAL(h, entry->terms));
  pair sum = ordered_sum(mul_add(factor, entry->value.high, axis.high),
                         f64_mul(factor, f64_mul(entry->slope.high, head)));
  double error = mul_add(f64_abs(curved), loaded(&ERRORS[0]), f64_mul(s.rough, loaded(&ERRORS[1])));
  return (estimate){sum.high, mul_add(factor, f64_add(curved, linear), f64_add(sum.low, axis.low)),
                    mul_add(f64_abs(factor), error, f64_mul(axis.high, loaded(&ERRORS[2])))};
}

// The angle of the point on the unit circle that has this x, or else this y.
static SB_NOINLINE double precise_on_circle(double coordinate, bool is_x, double guess) {
  big known = sbi_precise_from(coordinate, 0), other = known;
  sbi_big_mul(&other, &known);
  sbi_big_negate_if(&other, true);
  sbi_precise_add(&other, 1, 0);
  sbi_precise_root(&other);
  return is_x ? sbi_precise_angle(&other, &known, guess) : sbi_precise_angle(&known, &other, guess);
}

double sb_math_asin(double x) {
  int exponent = exponent_of(x);
  double size = f64_abs(x), result;
  if (SB_UNLIKELY(exponent < EXPONENT_OF_LEAST_CURVED || exponent >= 0)) {
    if (exponent < 0) return x;
    return has_bits_of(size, 1) ? times_sign_of(PI / 2, x) : not_a_number();
  }
  bool large = exponent == -1;
  estimate e = from_asin(RIGHT_ANGLES[large], large ? -2 : 1, reduce(size, large));
  if (!settles(e, &result)) result = precise_on_circle(size, false, midpoint_of(e));
  return times_sign_of(result, x);
}

double sb_math_acos(double x) {
  int exponent = exponent_of(x);
  if (SB_UNLIKELY(exponent < -60 || exponent >= 0)) {
    if (exponent < 0) return PI / 2;
    return has_bits_of(x, 1) ? 0 : has_bits_of(x, -1) ? PI : not_a_number();
  }
  bool large = exponent == -1;
  estimate e = from_asin(RIGHT_ANGLES[large ? 2 * has_minus_sign(x) : 1],
                         times_sign_of(large ? 2 : -1, x), reduce(f64_abs(x), large));
  double result;
  return settles(e, &result) ? result : precise_on_circle(x, true, midpoint_of(e));
}
