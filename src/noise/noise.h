// What the set-up, the single samples and the fills share. Qn marks a number with n fraction bits.
#ifndef SB_NOISE_NOISE_H
#define SB_NOISE_NOISE_H

#include "../base/doubles.h"
#include "samebits/noise.h"
#include "samebits/noise4d.h"

// The kind, with cellular told apart in the order of sb_noise_cellular.
enum { FORM_SIMPLEX, FORM_PERLIN, FORM_VALUE, FORM_DISTANCE, FORM_EDGE, FORM_CELL };

// How a single point that is near enough to 0 can be sampled, for less than the general way costs.
enum { SHORT_CUT_NONE, SHORT_CUT_SIMPLEX, SHORT_CUT_ONE_OCTAVE };

// Work is done in whole vectors, so it may run past the count, as far as a multiple of MAX_LANES.
enum { MAX_AXES = 4, ROW_SIZE = 64, MAX_LANES = 16 };

#define ONE_Q28 (UINT32_C(1) << 28)
#define ONE_Q30 (UINT32_C(1) << 30)

SB_INLINE int at_most(size_t count, int limit) {
  return count < (size_t)limit ? (int)count : limit;
}

#endif
