// The sine, cosine and tangent, from a table of sines at steps of pi / 512.
#include "samebits/math.h"

#include "estimate.h"
#include "precise.h"
#include "tables/sin_table.h"

#define RIGHT_ANGLE 256U // in steps
#define HALF_TURN 512U
#define QUICK_EXPONENTS 19 // reduce_quickly takes exponents below this

// x = steps pi / 512 + high + low, modulo whole turns. The sum of the last two is under 2^-8.34,
// and the low part is under 2^-33.
typedef struct {
  uint32_t steps;
  double high, low;
} angle;

// For |x| < 2^19. The high part is exact, and the low part is off by under 2^-86.
SB_INLINE angle reduce_quickly(double x) {
  multiple count = nearest_multiple(f64_mul(x, loaded(&SINE_STEPS_PER_RADIAN)), &LIFT_FOR_WHOLE);
  double high = mul_add(count.value, loaded(&SINE_STEP_BACK[0]), x);
  return (angle){(uint32_t)count.steps, mul_add(count.value, loaded(&SINE_STEP_BACK[1]), high),
                 f64_mul(count.value, loaded(&SINE_STEP_BACK[2]))};
}

// For any finite |x| >= 2^-27. The rest is tidy, and off by under 2^-75 of itself plus 2^-124.
static SB_NOINLINE angle reduce_closely(double x) {
  uint64_t words[2];
  sbi_turns_of(x, words, 2);
  u128 turns = u128_negate_if(u128_make(words[1], words[0]), has_minus_sign(x));
  u128 rest = u128_shl(turns, 10); // a signed fraction of a step
  bool negative = rest.hi >> 63;
  rest = u128_negate_if(rest, negative);
  int zeros = u64_clz(rest.hi | 1);
  rest = u128_shl(rest, zeros);
  double unit = negated_if(power_of_two(-26 - zeros), negative);
  double head = f64_mul((double)(int64_t)(rest.hi >> 38), unit);
  double tail = f64_mul((double)(int64_t)(u128_shl(rest, 26).hi >> 1), f64_mul(unit, 0x1p-63));
  pair sum = ordered_sum(f64_mul(head, SINE_STEP.high), mul_add(f64_add(head, tail), SINE_STEP.low,
                                                                f64_mul(tail, SINE_STEP.high)));
  return (angle){(uint32_t)(turns.hi >> 54) + negative, sum.high, sum.low};
}

// Near a zero of the function, the rest is the whole result, so it needs a small relative error.
// The zeros lie `spacing` steps apart, once `shift` steps have been added.
static SB_NOINLINE angle reduce(double x, uint32_t shift, uint32_t spacing) {
  bool large = exponent_of(x) >= QUICK_EXPONENTS;
  angle a = large ? reduce_closely(x) : reduce_quickly(x);
  if (!large && (a.steps + shift) % spacing == 0 && a.steps != 0) a = reduce_closely(x);
  a.steps += shift;
  return a;
}

// The sine, for a tidy rest alone. The terms from r^3 on are off by 7u from rounding, 3u from
// leaving out the low part, and u from the terms left out.
SB_INLINE estimate sine_near_zero(angle a) {
  double cubic = ODD_SERIES(a.high, SIN_TERMS).low;
  double error = mul_add(f64_abs(a.high), 0x1p-75, 0x1p-124);
  return (estimate){a.high, f64_add(a.low, cubic), mul_add(f64_abs(cubic), 0x1.ap-50, error)};
}

static const double SIGNS[2] = {1, -1};

// The sine, modulo half turns, a step or more from its zeros: S + C head + C (sin r - head) + S
// (cos r - 1), where S and C are the sine and cosine of the steps. The head is short enough for the
// high part to be exact.
//
// In units of 2^-71 S, rounding r puts the last term off by 1.6, its square by 1, the polynomial by
// 1.3 and the product by 1. The sum S, its product, the last sum and the test add 1.25 each, which
// makes 9.9. The other terms are under 2^-25.5, and the table and their roundings add under 2^-75.
SB_INLINE estimate sine_from_table(angle a) {
  static const double LIFT = LIFT_FOR_STEP(0x1p-27), ERRORS[2] = {0x1.4p-68, 0x1p-75};
  uint32_t steps = a.steps % HALF_TURN;
  int past_peak = (int)steps - (int)RIGHT_ANGLE, from_peak = past_peak < 0 ? -past_peak : past_peak;
  pair sine = sbi_sin_table[(int)RIGHT_ANGLE - from_peak], cosine = sbi_sin_table[from_peak];
  double sign = SIGNS[steps / RIGHT_ANGLE];
  cosine = (pair){f64_mul(cosine.high, sign), f64_mul(cosine.low, sign)};

  double r = f64_add(a.high, a.low), square = f64_mul(r, r);
  double head = nearest_multiple(a.high, &LIFT).value;
  double odd = mul_add(f64_mul(r, square), POLYNOMIAL(square, SIN_TERMS),
                       f64_add(f64_sub(a.high, head), a.low));
  double even = f64_mul(square, POLYNOMIAL(square, COS_TERMS));
  double low = mul_add(f64_add(cosine.high, cosine.low), odd, mul_add(cosine.low, head, sine.low));
  return (estimate){mul_add(cosine.high, head, sine.high),
                    mul_add(f64_add(sine.high, sine.low), even, low),
                    mul_add(sine.high, loaded(&ERRORS[0]), loaded(&ERRORS[1]))};
}

static SB_NOINLINE estimate sine_estimate(angle a) {
  return a.steps % HALF_TURN == 0 ? sine_near_zero(a) : sine_from_table(a);
}

static SB_NOINLINE double precise_sine(double x, unsigned right_angles) {
  big sine = sbi_precise_sin(x, right_angles);
  return sbi_precise_result(&sine, 0);
}

SB_INLINE bool is_quickly_reduced(double x) {
  return exponent_of(x) >= EXPONENT_OF_LEAST_CURVED && exponent_of(x) < QUICK_EXPONENTS;
}

SB_INLINE double rounded_sine(estimate e, uint32_t steps, double x, unsigned right_angles) {
  double result;
  if (!settles(e, &result)) return precise_sine(x, right_angles);
  return f64_mul(result, SIGNS[steps / HALF_TURN % 2]);
}

// The sine of any x plus 0 or 1 right angles.
static SB_NOINLINE double careful_sine(double x, unsigned right_angles) {
  if (exponent_of(x) < EXPONENT_OF_LEAST_CURVED) return right_angles ? 1 : x;
  if (!f64_is_finite(x)) return not_a_number();
  angle a = reduce(x, right_angles * RIGHT_ANGLE, HALF_TURN);
  return rounded_sine(sine_estimate(a), a.steps, x, right_angles);
}

// The same, with all but the usual case kept out of its way.
SB_INLINE double shifted_sine(double x, unsigned right_angles) {
  if (SB_UNLIKELY(!is_quickly_reduced(x))) return careful_sine(x, right_angles);
  angle a = reduce_quickly(x);
  a.steps += right_angles * RIGHT_ANGLE;
  if (SB_UNLIKELY(a.steps % HALF_TURN == 0)) return careful_sine(x, right_angles);
  return rounded_sine(sine_from_table(a), a.steps, x, right_angles);
}

double sb_math_sin(double x) { return shifted_sine(x, 0); }
double sb_math_cos(double x) { return shifted_sine(x, 1); }

static SB_NOINLINE double precise_tangent(double x) {
  big tangent = sbi_precise_sin(x, 0), cosine = sbi_precise_sin(x, 1);
  sbi_precise_divide(&tangent, &cosine);
  return sbi_precise_result(&tangent, 0);
}

// The relative errors of the sine and the cosine add, with the quotient's own. Neither is rounded
// by a test, which leaves room for the rounding of the bound itself.
SB_INLINE double rounded_tangent(estimate sine, estimate cosine, uint32_t steps, double x) {
  pair divisor = ordered_sum(cosine.high, cosine.low);
  double inverse = f64_div(1, divisor.high), result;
  pair quotient = pair_quotient_by(ordered_sum(sine.high, sine.low), divisor, inverse);
  double size = f64_abs(quotient.high);
  double error = f64_mul(mul_add(size, cosine.error, sine.error), f64_abs(inverse));
  if (!settles((estimate){quotient.high, quotient.low, mul_add(size, 0x1p-75, error)}, &result)) {
    return precise_tangent(x);
  }
  return f64_mul(result, SIGNS[steps / RIGHT_ANGLE % 2]);
}

SB_INLINE angle turned_left(angle a) { return (angle){a.steps + RIGHT_ANGLE, a.high, a.low}; }

static SB_NOINLINE double careful_tangent(double x) {
  if (exponent_of(x) < EXPONENT_OF_LEAST_CURVED) return x;
  if (!f64_is_finite(x)) return not_a_number();
  angle a = reduce(x, 0, RIGHT_ANGLE);
  return rounded_tangent(sine_estimate(a), sine_estimate(turned_left(a)), a.steps, x);
}

double sb_math_tan(double x) {
  if (SB_UNLIKELY(!is_quickly_reduced(x))) return careful_tangent(x);
  angle a = reduce_quickly(x);
  if (SB_UNLIKELY(a.steps % RIGHT_ANGLE == 0)) return careful_tangent(x);
  return rounded_tangent(sine_from_table(a), sine_from_table(turned_left(a)), a.steps, x);
}
