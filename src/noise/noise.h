// What the set-up, the single samples and the fills share. Qn marks a number with n fraction bits.
#ifndef SB_NOISE_NOISE_H
#define SB_NOISE_NOISE_H

#include "../base/doubles.h"
#include "samebits/noise.h"

// The kind, with cellular told apart in the order of sb_noise_cellular.
enum { FORM_SIMPLEX, FORM_PERLIN, FORM_VALUE, FORM_DISTANCE, FORM_EDGE, FORM_CELL };

#define ONE_Q28 (UINT32_C(1) << 28)
#define ONE_Q30 (UINT32_C(1) << 30)

#endif
