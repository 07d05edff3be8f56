// Simplex noise in 4D, by the method of simplex.h.
#ifndef SB_NOISE_KERNELS_SIMPLEX4D_H
#define SB_NOISE_KERNELS_SIMPLEX4D_H

#include "octave.h"
#include "simplex.h"

// The term of the corner that is one cell on along each axis whose fraction is above `threshold`.
// Where two fractions tie, this picks a corner too far on. But the sample is then on the face
// opposite the right corner, where the falloff is 0.
LANES_INLINE u32_lanes corner_term_4d(const axis_lanes *const p[4], const u32_lanes fractions[4],
                                      u32_lanes threshold, u32_lanes falloff) {
  u32_lanes keys = lanes_splat(0), slope = keys, next[4];
  SB_UNROLL_ALWAYS
  for (int a = 0; a < 4; a++) {
    next[a] = lanes_less(threshold, fractions[a]);
    keys ^= lanes_select(next[a], p[a]->keys[1], p[a]->keys[0]);
  }
  u32_lanes hash = point_hash(keys);
  SB_UNROLL_ALWAYS
  for (int a = 0; a < 4; a++)
    slope += lanes_lookup(SIMPLEX_4D[a], hash) * corner_offset(p[a], next[a]);
  // Sixteen directions are few for 4D, so one more bit of the hash turns them round.
  u32_lanes turn = lanes_shift_down(hash << 4, 31);
  u32_lanes t = at_least_zero(falloff);
  t += t >> 1;
  return simplex_term(t, (slope ^ turn) - turn);
}

LANES_INLINE void sort_pair(u32_lanes *greater, u32_lanes *lesser) {
  u32_lanes most = lanes_max(*greater, *lesser);
  *lesser = lanes_min(*greater, *lesser);
  *greater = most;
}

// Q30.
LANES_INLINE u32_lanes simplex_noise_4d(const axis_lanes *const p[4]) {
  u32_lanes fractions[4], sorted[5], total = lanes_splat(0), squares = total; // Q29; the last Q30
  SB_UNROLL_ALWAYS
  for (int a = 0; a < 4; a++) {
    sorted[a] = fractions[a] = lanes_hide(p[a]->fraction >> 3);
    total += fractions[a];
    squares += lanes_mul_high(4 * fractions[a], 4 * fractions[a]);
  }
  sort_pair(&sorted[0], &sorted[1]);
  sort_pair(&sorted[2], &sorted[3]);
  sort_pair(&sorted[0], &sorted[2]);
  sort_pair(&sorted[1], &sorted[3]);
  sort_pair(&sorted[1], &sorted[2]);
  sorted[4] = ~lanes_splat(0);

  // Five times (1/2 less the squared distance), Q29. A simplex's height is the root of 1/2, so each
  // corner has faded to 0 at the face opposite it.
  u32_lanes falloff = 5 * (ONE_Q28 - (squares >> 1)) + 8 * lanes_mul_high(total, total);
  u32_lanes sum = lanes_splat(0);
  for (int k = 0; k <= 4; k++) {
    sum += corner_term_4d(p, fractions, sorted[k], falloff);
    falloff += 10 * sorted[k] - 2 * total - 2 * ONE_Q30;
    total -= ONE_Q30 / 2;
  }
  // Most of 4D space is far from every corner, so the values need spreading out.
  return spread_out(lanes_clamp(lanes_shift_down(sum * 25, 2), ONE_Q28 - 1));
}

#endif
