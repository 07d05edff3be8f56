// The standard exponential value on which most of the distributions are built: Marsaglia and
// Tsang's ziggurat again. It is several times as fast as the logarithm that the released
// sb_rng_next_exponential is bound to.
#ifndef SB_RANDOM_DISTRIBUTIONS_EXPONENTIAL_DRAW_H
#define SB_RANDOM_DISTRIBUTIONS_EXPONENTIAL_DRAW_H

#include "samebits/rng.h"

// From 2^-57 to 44.5, so never 0. Draws one u64 97.8% of the time, else more.
double sbi_exponential_draw(sb_rng *rng);

#endif
