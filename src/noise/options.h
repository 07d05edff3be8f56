// The parts of a noise's set-up that do not depend on its number of axes.
#ifndef SB_NOISE_OPTIONS_H
#define SB_NOISE_OPTIONS_H

#include "noise.h"

SB_MUST_CHECK sb_status sbi_noise_check(const sb_noise_options *options);

// Sets one axis of a layer, with the generator's next u64. The period is 0 for none.
void sbi_noise_set_axis(sbi_noise_axis *axis, double frequency, uint32_t period, double warp,
                        sb_rng *rng);

// In the middle half of a cell, so that whole coordinates never sit on the first octave's lattice.
SB_INLINE void centre_offset(sbi_noise_axis *axis) { axis->offset = ONE_Q30 + (axis->offset >> 1); }

// How the octaves are summed.
typedef struct {
  uint32_t weights[SB_NOISE_MAX_OCTAVES], bias, s_curve_share;
} octave_mix;

// `moments` has the mean and the standard deviation of one octave, in hundredths.
void sbi_noise_mix(const sb_noise_options *options, const int16_t moments[2], octave_mix *out);

// The frequency keeps coordinates of 2^63 and more off the short cut of near.h.
SB_INLINE bool allows_short_cut(const sb_noise_options *options) {
  return options->frequency > 1e-9;
}

#endif
