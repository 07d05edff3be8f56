// Uniform Fix128 values and directions.
#include "samebits/rng.h"

sb_fix128 sb_rng_next_fix128(sb_rng *rng) { return SB_FIX128_VALUE(0, sb_rng_next_u64(rng)); }

sb_fix128 sb_rng_next_fix128_range(sb_rng *rng, sb_fix128 lo, sb_fix128 hi) {
  return sb_fix128_lerp(lo, hi, sb_rng_next_fix128(rng));
}

static sb_fix128 twice(sb_fix128 a) { return sb_fix128_add(a, a); }

// Marsaglia, "Choosing a point from the surface of a sphere".
sb_vec3 sb_rng_next_direction(sb_rng *rng) {
  for (int tries = 0; tries < 64; tries++) {
    sb_fix128 u = sb_fix128_sub(twice(sb_rng_next_fix128(rng)), SB_FIX128_ONE);
    sb_fix128 v = sb_fix128_sub(twice(sb_rng_next_fix128(rng)), SB_FIX128_ONE);
    sb_fix128 s = sb_fix128_add(sb_fix128_mul(u, u), sb_fix128_mul(v, v));
    if (s.hi != 0 || s.lo == 0) continue;
    sb_fix128 f = sb_fix128_sqrt(sb_fix128_sub(SB_FIX128_ONE, s));
    return (sb_vec3){sb_fix128_mul(twice(u), f), sb_fix128_mul(twice(v), f),
                     sb_fix128_sub(SB_FIX128_ONE, twice(s))};
  }
  return (sb_vec3){SB_FIX128_ZERO, SB_FIX128_ONE, SB_FIX128_ZERO};
}
