// atan2, atan, asin and acos: each is the angle of some point.
#include "estimate.h"
#include "fallback.h"
#include "samebits/functions.h"
#include "tables.h"

// The sum of the errors noted in `angle_of`, rounded up to 2^-80, in units of 2^-126.
#define ANGLE_ERROR (UINT64_C(1) << 46)

// The angle of (±x, ±y), not the origin; `left` and `below` are the signs.
static estimate angle_of(u128 y, u128 x, bool below, bool left) {
  // Fold into the first octant, and scale so that 2^119 <= run < 2^120: off by 2^-118.
  bool steep = u128_less(x, y);
  uint64_t swap = 0 - (uint64_t)steep; // a mask, as a branch would be mispredicted
  u128 change = u128_make((x.hi ^ y.hi) & swap, (x.lo ^ y.lo) & swap);
  u128 run = u128_make(x.hi ^ change.hi, x.lo ^ change.lo);
  u128 rise = u128_make(y.hi ^ change.hi, y.lo ^ change.lo);
  int zeros = u128_clz(run);
  run = u128_shr(u128_shl(run, zeros), 8);
  rise = u128_shr(u128_shl(rise, zeros), 8);

  // Turn back by atan(i / 64). That leaves a slope of ±t, with t < 2^-7 + 2^-53, off by 2^-99.
  // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): run.hi is at least 2^55
  uint64_t i = (64 * rise.hi + run.hi / 2) / run.hi;
  u128 across = u128_sub(u128_shl(rise, 6), mul_low64(run, i));
  u128 along = u128_add(u128_shl(run, 6), mul_low64(rise, i));
  bool minus = across.hi >> 63;
  across = u128_shl(u128_negate_if(across, minus), 8);
  u128 t = sbi_div_scaled(across, u128_shr(along, 32)); // Q24.104

  // atan t = t - t^3 (1/3 - t^2 / 5 + ...), with 64 t as Q0.64. Its square is off by 2 units, its
  // cube by 2.25 and the product by 2.04, which is under 2^-80.9. Terms left out, from t^13: 2^-94.
  uint64_t scaled = u128_shr(t, 34).lo, square = u64_mul(scaled, scaled).hi;
  uint64_t cube = u64_mul(square, scaled).hi;
  uint64_t drop = u64_mul(cube, narrow_polynomial(ATAN_TERMS, 5, square >> 12, true)).hi;
  u128 rest = u128_sub(u128_shl(t, 22), u128_shl(u128_make(0, drop), 44)); // Q2.126

  // Unfold. The tables: under 2^-86.
  u128 folded = u128_add(ARCTANGENTS[i], u128_negate_if(rest, minus));
  u128 axis = RIGHT_ANGLES[steep + 2 * (left & !steep)];
  return estimate_make(u128_add(axis, u128_negate_if(folded, steep != left)), 126, ANGLE_ERROR,
                       below);
}

// sqrt(1 - x^2) as Q2.126, for |x| <= 1. The square is exact, so it is off by under a unit even
// next to ±1.
static SB_NOINLINE u128 other_leg(sb_fix128 x) {
  u128 size = fix_magnitude(x);
  if (u128_is_zero(size)) return u128_make(UINT64_C(1) << 62, 0);
  u128 rest =
      u128_negate_if(u64_mul(size.lo, size.lo), true); // Q0.128; for ±1, lo is 0 and so is this
  return u128_shr(sbi_sqrt((u256){{0, 0}, rest}), 2);
}

estimate sbi_estimate_atan2(sb_fix128 y, sb_fix128 x) {
  if (u128_is_zero(fix_raw(x)) && u128_is_zero(fix_raw(y))) return (estimate){.error = 0};
  return angle_of(fix_magnitude(y), fix_magnitude(x), y.hi < 0, x.hi < 0);
}

estimate sbi_estimate_asin(sb_fix128 x) {
  return angle_of(u128_shl(fix_magnitude(x), 62), other_leg(x), x.hi < 0, false);
}

estimate sbi_estimate_acos(sb_fix128 x) {
  return angle_of(other_leg(x), u128_shl(fix_magnitude(x), 62), false, x.hi < 0);
}

sb_fix128 sb_fix128_atan2(sb_fix128 y, sb_fix128 x) {
  estimate e = sbi_estimate_atan2(y, x);
  sb_fix128 guess = estimate_round(e);
  return estimate_decides(e) ? guess : sbi_big_round(sbi_fallback_atan2(y, x, guess));
}

sb_fix128 sb_fix128_atan(sb_fix128 x) { return sb_fix128_atan2(x, SB_FIX128_ONE); }

static sb_fix128 clamp_to_unit(sb_fix128 x) {
  return x.hi >= 1 ? SB_FIX128_ONE : x.hi < -1 ? sb_fix128_from_int(-1) : x;
}

sb_fix128 sb_fix128_asin(sb_fix128 x) {
  x = clamp_to_unit(x);
  estimate e = sbi_estimate_asin(x);
  sb_fix128 guess = estimate_round(e);
  return estimate_decides(e) ? guess : sbi_big_round(sbi_fallback_asin(x, guess));
}

sb_fix128 sb_fix128_acos(sb_fix128 x) {
  x = clamp_to_unit(x);
  estimate e = sbi_estimate_acos(x);
  sb_fix128 guess = estimate_round(e);
  return estimate_decides(e) ? guess : sbi_big_round(sbi_fallback_acos(x, guess));
}
