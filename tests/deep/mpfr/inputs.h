// Seeded inputs for each function: all magnitudes, crowded at the hard places.
#ifndef TESTS_MPFR_INPUTS_H
#define TESTS_MPFR_INPUTS_H

#include "samebits.h"

// In the order of the call. A function of one argument ignores the second.
typedef struct {
  sb_fix128 first, second;
} input;

input exp_input(sb_rng *rng);
input ln_input(sb_rng *rng);
input log2_input(sb_rng *rng);
input log10_input(sb_rng *rng);
input pow_input(sb_rng *rng);
input circular_input(sb_rng *rng); // sin, cos and tan
input arcsine_input(sb_rng *rng);  // asin and acos
input atan_input(sb_rng *rng);
input atan2_input(sb_rng *rng);

// From 0.01 up to `limit`, evenly.
sb_fix128 ordinary(sb_rng *rng, int limit);

#endif
