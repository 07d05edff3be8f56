#include "raw.h"

// The linkable copies of the header's inline functions.
extern inline sb_fix128 sb_fix128_from_int(int64_t value);
extern inline int64_t sb_fix128_to_int(sb_fix128 value);
extern inline bool sb_fix128_equals(sb_fix128 a, sb_fix128 b);
extern inline bool sb_fix128_lt(sb_fix128 a, sb_fix128 b);
extern inline bool sb_fix128_gt(sb_fix128 a, sb_fix128 b);
extern inline bool sb_fix128_lte(sb_fix128 a, sb_fix128 b);
extern inline bool sb_fix128_gte(sb_fix128 a, sb_fix128 b);
extern inline int sb_fix128_compare(sb_fix128 a, sb_fix128 b);
extern inline sb_fix128 sb_fix128_min(sb_fix128 a, sb_fix128 b);
extern inline sb_fix128 sb_fix128_max(sb_fix128 a, sb_fix128 b);
extern inline sb_fix128 sb_fix128_clamp(sb_fix128 value, sb_fix128 lo, sb_fix128 hi);
extern inline sb_fix128 sb_fix128_add(sb_fix128 a, sb_fix128 b);
extern inline sb_fix128 sb_fix128_sub(sb_fix128 a, sb_fix128 b);
extern inline sb_fix128 sb_fix128_neg(sb_fix128 a);
extern inline sb_fix128 sb_fix128_abs(sb_fix128 a);
extern inline sb_fix128 sb_fix128_sign(sb_fix128 a);
extern inline sb_fix128 sb_fix128_mul(sb_fix128 a, sb_fix128 b);

static bool signs_differ(sb_fix128 a, sb_fix128 b) { return (a.hi ^ b.hi) < 0; }
static bool is_zero(sb_fix128 a) { return u128_is_zero(fix_raw(a)); }

sb_fix128 sb_fix128_div(sb_fix128 a, sb_fix128 b) {
  if (is_zero(b)) return SB_FIX128_ZERO;
  return fix_with_sign(sbi_div_scaled(fix_magnitude(a), fix_magnitude(b)), signs_differ(a, b));
}

sb_fix128 sb_fix128_mod(sb_fix128 a, sb_fix128 b) {
  if (is_zero(b)) return SB_FIX128_ZERO;
  sb_fix128 rest = fix_with_sign(sbi_mod(fix_magnitude(a), fix_magnitude(b)), a.hi < 0);
  return signs_differ(a, b) && !is_zero(rest) ? sb_fix128_add(rest, b) : rest;
}

sb_fix128 sb_fix128_lerp(sb_fix128 a, sb_fix128 b, sb_fix128 t) {
  sb_fix128 span = sb_fix128_sub(b, a);
  // A span that wrapped is off by 2^64, and the product by 2^64 t, of which only t.lo does not
  // wrap.
  int wraps = (int)(span.hi < 0) - (int)sb_fix128_lt(b, a);
  sb_fix128 lost = SB_FIX128_VALUE((uint64_t)wraps * t.lo, 0);
  return sb_fix128_add(sb_fix128_add(a, lost), sb_fix128_mul(span, t));
}

sb_fix128 sb_fix128_move_towards(sb_fix128 a, sb_fix128 target, sb_fix128 max_step) {
  if (max_step.hi < 0) return a;
  if (!u128_less(fix_raw(max_step), fix_gap(a, target))) return target;
  return sb_fix128_add(a, fix_with_sign(fix_raw(max_step), sb_fix128_lt(target, a)));
}

sb_fix128 sb_fix128_sqrt(sb_fix128 a) {
  if (a.hi < 0) return SB_FIX128_ZERO;
  return fix_from_raw(sbi_sqrt_scaled(fix_raw(a)));
}

static sb_fix128 floor_after_adding(sb_fix128 a, uint64_t steps) {
  return sb_fix128_from_int(sb_fix128_add(a, SB_FIX128_VALUE(0, steps)).hi);
}

sb_fix128 sb_fix128_floor(sb_fix128 a) { return floor_after_adding(a, 0); }
sb_fix128 sb_fix128_ceil(sb_fix128 a) { return floor_after_adding(a, UINT64_MAX); }
sb_fix128 sb_fix128_trunc(sb_fix128 a) { return floor_after_adding(a, a.hi < 0 ? UINT64_MAX : 0); }

sb_fix128 sb_fix128_round(sb_fix128 a) {
  return floor_after_adding(a, (UINT64_C(1) << 63) - (a.hi < 0));
}

static sb_status give_unless(bool overflow, sb_fix128 value, sb_fix128 *out) {
  if (overflow) return SB_ERROR_OVERFLOW;
  *out = value;
  return SB_OK;
}

sb_status sb_fix128_checked_add(sb_fix128 a, sb_fix128 b, sb_fix128 *out) {
  sb_fix128 sum = sb_fix128_add(a, b);
  return give_unless(!signs_differ(a, b) && signs_differ(a, sum), sum, out);
}

sb_status sb_fix128_checked_sub(sb_fix128 a, sb_fix128 b, sb_fix128 *out) {
  sb_fix128 difference = sb_fix128_sub(a, b);
  return give_unless(signs_differ(a, b) && signs_differ(a, difference), difference, out);
}

sb_status sb_fix128_checked_mul(sb_fix128 a, sb_fix128 b, sb_fix128 *out) {
  bool negative = signs_differ(a, b);
  u256 product = sbi_mul_wide(fix_magnitude(a), fix_magnitude(b));
  u128 magnitude = u128_make(product.hi.lo, product.lo.hi);
  // Rounding down takes an inexact negative product one step further from zero.
  bool fits = product.hi.hi == 0 && fix_fits(magnitude, negative && product.lo.lo == 0);
  return give_unless(!fits, sb_fix128_mul(a, b), out);
}

sb_status sb_fix128_checked_div(sb_fix128 a, sb_fix128 b, sb_fix128 *out) {
  if (is_zero(b)) return SB_ERROR_DIVISION_BY_ZERO;
  bool negative = signs_differ(a, b);
  u128 dividend = fix_magnitude(a), divisor = fix_magnitude(b);
  u128 quotient = sbi_div_scaled(dividend, divisor);
  bool fits = u128_less(u128_make(0, dividend.hi), divisor) && fix_fits(quotient, negative);
  return give_unless(!fits, fix_with_sign(quotient, negative), out);
}
