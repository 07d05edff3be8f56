// From the values of the octaves to the result.
#ifndef SB_NOISE_OCTAVE_H
#define SB_NOISE_OCTAVE_H

#include "square.h"

// What an octave's Q30 value adds to the sum, Q28. `ridged` is a mask.
LANES_INLINE u32_lanes octave_share(u32_lanes value, u32_lanes ridged, u32_lanes weight) {
  value = lanes_select(ridged, ONE_Q30 - 2 * lanes_max(value, 0 - value), value);
  return lanes_mul_high(value, lanes_hide(weight));
}

// The result, Q24, from the sum of the shares. Octaves cancel out, so their sum is bent toward the
// S-curve, which widens the middle of the range and rounds off the ends.
LANES_INLINE u32_lanes octaves_finish(u32_lanes sum, uint32_t bias, uint32_t s_curve_share) {
  u32_lanes t = lanes_clamp(sum + bias, ONE_Q28 - 1);
  if (s_curve_share != 0)
    t += 2 * lanes_mul_high(s_curve(8 * t) - 2 * t, lanes_hide(lanes_splat(s_curve_share)));
  return lanes_shift_down(t + 8, 4);
}

#endif
