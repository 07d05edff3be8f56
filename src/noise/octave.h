// From the values of the octaves to the result.
#ifndef SB_NOISE_OCTAVE_H
#define SB_NOISE_OCTAVE_H

#include "square.h"

// What an octave's Q30 value adds to the sum, Q28.
LANES_INLINE u32_lanes octave_share(u32_lanes value, bool ridged, u32_lanes weight) {
  if (ridged) value = ONE_Q30 - 2 * lanes_max(value, 0 - value);
  return lanes_mul_high(value, lanes_hide(weight));
}

// The result, Q24, from the sum of the shares. Octaves cancel out, so their sum is bent toward the
// S-curve, which widens the middle of the range and rounds off the ends.
LANES_INLINE u32_lanes octaves_finish(u32_lanes sum, uint32_t bias, uint32_t bend) {
  u32_lanes t = lanes_clamp(sum + bias, ONE_Q28 - 1);
  if (bend != 0) t += 2 * lanes_mul_high(s_curve(8 * t) - 2 * t, lanes_hide(lanes_splat(bend)));
  return lanes_shift_down(t + 8, 4);
}

#endif
