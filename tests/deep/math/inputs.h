// Seeded inputs: of all magnitudes and crowded at the seams, or else like those of a game.
#ifndef TESTS_MATH_INPUTS_H
#define TESTS_MATH_INPUTS_H

#include "subjects.h"

double unary_input(sb_rng *rng, const domain *d, bool ordinary);
input pow_input(sb_rng *rng, bool ordinary);
input atan2_input(sb_rng *rng, bool ordinary);
input hypot_input(sb_rng *rng, bool ordinary);
input hypot_array_input(sb_rng *rng, bool ordinary);

#endif
