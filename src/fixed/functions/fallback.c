// Everything comes from two series: that of e^x, which also gives sin and cos, and the one shared
// by ln(1 + x) and atan x, which corrects a guess. A unit is 2^-512.
#include "fallback.h"
#include "tables.h"

typedef struct {
  big x, y;
} point;

// Halves x until it is under 2^-12, and returns how often. Then adds each x^n / n! to sums[n % 4],
// which start at 0. At most 33 terms are not zero, and together they are off by under 2^6 units.
static SB_NOINLINE int taylor(big *x, big sums[4]) {
  int halvings = sbi_big_exponent(x) + 12;
  if (halvings < 0) halvings = 0;
  sbi_big_scale(x, -halvings);
  big term = sbi_big_power_of_two(0);
  for (uint32_t n = 0; !sbi_big_is_zero(&term); n++) {
    sbi_big_add(&sums[n % 4], &term);
    sbi_big_mul(&term, x);
    sbi_big_div_small(&term, n + 1);
  }
  return halvings;
}

// Replaces x by e^x. Each squaring doubles the relative error, which ends under 2^-506 + 2^-493
// |x|. A result below 1 may be off by 2 units more.
static SB_NOINLINE void exponential(big *x) {
  big sums[4] = {0};
  int halvings = taylor(x, sums);
  *x = sums[0];
  for (int i = 1; i < 4; i++) sbi_big_add(x, &sums[i]);
  for (; halvings > 0; halvings--) sbi_big_mul(x, x);
}

// The complex product.
static SB_NOINLINE void rotate(point *p, const point *by) {
  point turned = *p, crossed = *p;
  sbi_big_mul(&turned.x, &by->x);
  sbi_big_mul(&turned.y, &by->x);
  sbi_big_mul(&crossed.x, &by->y);
  sbi_big_mul(&crossed.y, &by->y);
  sbi_big_sub(&turned.x, &crossed.y);
  sbi_big_add(&turned.y, &crossed.x);
  *p = turned;
}

// (cos, sin). The reduced angle is off by under 2^4 units; after at most 15 doublings, the point is
// off by under 2^-490.
static SB_NOINLINE point on_circle(sb_fix128 angle) {
  big x = sbi_big_from(angle), sums[4] = {0};
  sbi_big_mul(&x, &TURNS_PER_RADIAN);
  sbi_big_scale(&x, -64);
  x.word[BIG_POINT] = x.word[BIG_POINT + 1] = 0; // drops the whole turns
  sbi_big_mul(&x, &RADIANS_PER_TURN);
  int halvings = taylor(&x, sums);
  point p = {sums[0], sums[1]};
  sbi_big_sub(&p.x, &sums[2]);
  sbi_big_sub(&p.y, &sums[3]);
  for (; halvings > 0; halvings--) rotate(&p, &p);
  return p;
}

// Replaces y by y / x, for 2^-65 <= x < 2^65. It adds a relative error of under 2^-474, and 2^33
// units.
static SB_NOINLINE void to_slope(point *p) {
  big root = sbi_big_inverse_root(&p->x);
  sbi_big_mul(&p->y, &root);
  sbi_big_mul(&p->y, &root);
}

// guess + ln(1 + t) for a stride of 1, guess + atan t for 2: both add t (-t^stride)^k / (1 + k
// stride) for k = 0, 1, ... Each term is off by under 2 units, and there are 9 when |t| < 2^-60.
static SB_NOINLINE big corrected(sb_fix128 guess, const big *t, uint32_t stride) {
  big sum = sbi_big_from(guess), power = *t, ratio = *t;
  if (stride == 2) sbi_big_mul(&ratio, t);
  sbi_big_negate_if(&ratio, true);
  for (uint32_t n = 1; !sbi_big_is_zero(&power); n += stride) {
    big term = power;
    sbi_big_div_small(&term, n);
    sbi_big_add(&sum, &term);
    sbi_big_mul(&power, &ratio);
  }
  return sum;
}

// ln |x| = guess + ln(|x| e^-guess), off by under 2^-505 + 2^-493 |ln x| + 2^-511 |x|.
static SB_NOINLINE big logarithm(sb_fix128 x, sb_fix128 guess) {
  big t = sbi_big_from(x), factor = sbi_big_from(sb_fix128_neg(guess));
  big one = sbi_big_power_of_two(0);
  exponential(&factor);
  sbi_big_mul(&t, &factor);
  sbi_big_negate_if(&t, x.hi < 0);
  sbi_big_sub(&t, &one);
  return corrected(guess, &t, 1);
}

// The guess, plus the angle that is left after turning back by it. The worst case is a point one
// step from the origin, where the turn's 2 units become 2^-447.
static SB_NOINLINE big angle_of(point *p, sb_fix128 guess) {
  point back = on_circle(sb_fix128_neg(guess));
  rotate(p, &back);
  to_slope(p);
  return corrected(guess, &p->y, 2);
}

// sqrt(1 - x^2), off by under 2^-475.
static SB_NOINLINE big other_leg(sb_fix128 x) {
  big square = sbi_big_from(x), rest = sbi_big_power_of_two(0);
  sbi_big_mul(&square, &square);
  sbi_big_sub(&rest, &square);
  if (sbi_big_is_zero(&rest)) return rest;
  big root = sbi_big_inverse_root(&rest);
  sbi_big_mul(&rest, &root);
  return rest;
}

big sbi_fallback_exp(sb_fix128 x) {
  big result = sbi_big_from(x);
  exponential(&result);
  return result;
}

big sbi_fallback_ln(sb_fix128 x, sb_fix128 guess) { return logarithm(x, guess); }

static big logarithm_times(const big *factor, sb_fix128 x, sb_fix128 guess) {
  big result = logarithm(x, guess);
  sbi_big_mul(&result, factor);
  return result;
}

big sbi_fallback_log2(sb_fix128 x, sb_fix128 guess) { return logarithm_times(&LOG2_E, x, guess); }
big sbi_fallback_log10(sb_fix128 x, sb_fix128 guess) { return logarithm_times(&LOG10_E, x, guess); }

// The worst case is |y| = 2^63 with a result of 2^63: 2^-505 becomes 2^-379.
big sbi_fallback_pow(sb_fix128 x, sb_fix128 y, sb_fix128 guess) {
  big result = sbi_big_from(y), ln = logarithm(x, guess);
  sbi_big_mul(&result, &ln);
  exponential(&result);
  sbi_big_negate_if(&result, x.hi < 0 && (y.hi & 1));
  return result;
}

big sbi_fallback_sin(sb_fix128 x) { return on_circle(x).y; }
big sbi_fallback_cos(sb_fix128 x) { return on_circle(x).x; }

// The worst case is a result of 2^63: 2^-490 becomes 2^-364.
big sbi_fallback_tan(sb_fix128 x) {
  point p = on_circle(x);
  sbi_big_negate_if(&p.y, big_is_negative(&p.x));
  sbi_big_negate_if(&p.x, big_is_negative(&p.x));
  if (sbi_big_exponent(&p.x) <= -64) p.x = sbi_big_power_of_two(-64); // beyond the range either way
  to_slope(&p);
  return p.y;
}

big sbi_fallback_atan2(sb_fix128 y, sb_fix128 x, sb_fix128 guess) {
  point p = {sbi_big_from(x), sbi_big_from(y)};
  return angle_of(&p, guess);
}

big sbi_fallback_asin(sb_fix128 x, sb_fix128 guess) {
  point p = {other_leg(x), sbi_big_from(x)};
  return angle_of(&p, guess);
}

big sbi_fallback_acos(sb_fix128 x, sb_fix128 guess) {
  point p = {sbi_big_from(x), other_leg(x)};
  return angle_of(&p, guess);
}
