// sin, cos and tan.
#include "estimate.h"
#include "fallback.h"
#include "samebits/functions.h"
#include "tables.h"

// 2^-100, in units of 2^-126. The errors noted in `reduce` add up to under 2^-100.7; the table and
// the products, there and in `sine`, add under 2^-102.9.
#define SINE_ERROR (UINT64_C(1) << 26)

// An angle as quadrant + index / 64 right angles, plus or minus r <= pi / 256.
typedef struct {
  u128 sine, versine; // sin r and 1 - cos r, Q0.128
  unsigned quadrant, index;
  bool minus;
} reduced;

// The fraction of x / 2 pi as Q0.128, under 4 units too small. Whole turns wrap away.
SB_INLINE u128 turns(u128 x) {
  const uint64_t *word = &TURNS_PER_RADIAN.word[BIG_POINT - 2];
  u128 leading = u128_make(word[2], word[1]);
  u128 of_whole = u128_add64(mul_low64(leading, x.hi), u64_mul(word[0], x.hi).hi);
  return u128_add(of_whole, mul_high64(leading, x.lo));
}

// Of |x|.
static reduced reduce(sb_fix128 x) {
  u128 turn = turns(fix_magnitude(x));
  u128 offset = u128_shl(turn, 8); // from the nearest entry of the table, as a signed fraction
  bool minus = offset.hi >> 63;
  u128 r = mul_high(u128_negate_if(offset, minus), SINE_SPACING); // off by under 2^-123
  u128 square = mul_high(r, r);

  // 1 - sin(r) / r and 1 - cos r. The second is the worse. Terms in 64 bits: 2.25 * 2^-64 r^6 <
  // 2^-100.9. Terms left out, from r^12: 2^-105.
  u128 drops[2];
  SB_UNROLL
  for (int i = 0; i < 2; i++) drops[i] = series(SINE_TERMS + 5 * i, 2, 5, square, true);

  unsigned entry = (unsigned)(turn.hi >> 56);
  return (reduced){u128_sub(r, mul_high(r, drops[0])), drops[1], entry / 64, entry % 64 + minus,
                   minus};
}

// |sin| of the angle plus some right angles, Q2.126.
static u128 sine(const reduced *angle, unsigned right_angles) {
  bool mirrored = (angle->quadrant + right_angles) & 1;
  unsigned index = mirrored ? 64 - angle->index : angle->index;
  u128 level = u128_sub(SINES[index], mul_high(SINES[index], angle->versine));
  u128 slope = mul_high(SINES[64 - index], angle->sine);
  return u128_add(level, u128_negate_if(slope, angle->minus != mirrored));
}

SB_INLINE estimate sin_of(const reduced *angle, bool negative) {
  return estimate_make(sine(angle, 0), 126, SINE_ERROR, (angle->quadrant >= 2) != negative);
}

SB_INLINE estimate cos_of(const reduced *angle) {
  return estimate_make(sine(angle, 1), 126, SINE_ERROR, (angle->quadrant + 1) & 2);
}

estimate sbi_estimate_sin(sb_fix128 x) {
  reduced angle = reduce(x);
  return sin_of(&angle, x.hi < 0);
}

estimate sbi_estimate_cos(sb_fix128 x) {
  reduced angle = reduce(x);
  return cos_of(&angle);
}

estimate sbi_estimate_tan(sb_fix128 x) {
  reduced angle = reduce(x);
  u128 s = sine(&angle, 0), c = sine(&angle, 1);
  if (SB_UNLIKELY(c.hi >> 48 == 0)) return (estimate){.error = UNBOUNDED}; // c < 2^-14

  // s is off by 2^-100, and c, once cut, by 2^-94 more. So the quotient is off by
  // (2^-99 + 2^-94) / c^2 + 2^-96 < 6 * 2^-96 / c^2, where c >= 2^-halvings.
  int halvings = u64_clz(c.hi) - 1;
  return estimate_make(sbi_div_scaled(s, u128_shr(c, 32)), 96, UINT64_C(6) << 2 * halvings,
                       (angle.quadrant & 1) != (x.hi < 0));
}

static sb_fix128 settle(estimate e, big (*fallback)(sb_fix128), sb_fix128 x) {
  return estimate_decides(e) ? estimate_round(e) : sbi_big_round(fallback(x));
}

sb_fix128 sb_fix128_sin(sb_fix128 x) { return settle(sbi_estimate_sin(x), sbi_fallback_sin, x); }
sb_fix128 sb_fix128_cos(sb_fix128 x) { return settle(sbi_estimate_cos(x), sbi_fallback_cos, x); }
sb_fix128 sb_fix128_tan(sb_fix128 x) { return settle(sbi_estimate_tan(x), sbi_fallback_tan, x); }

void sb_fix128_sin_cos(sb_fix128 x, sb_fix128 out[2]) {
  reduced angle = reduce(x);
  out[0] = settle(sin_of(&angle, x.hi < 0), sbi_fallback_sin, x);
  out[1] = settle(cos_of(&angle), sbi_fallback_cos, x);
}
