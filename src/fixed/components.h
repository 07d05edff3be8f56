// Lengths and directions of a list of up to four components, free of overflow and underflow.
#ifndef SB_FIXED_COMPONENTS_H
#define SB_FIXED_COMPONENTS_H

#include "raw.h"
#include "samebits/vec.h"

static inline sb_vec3 widen(sb_vec2 a) { return (sb_vec3){a.x, a.y, SB_FIX128_ZERO}; }
static inline sb_vec2 narrow(sb_vec3 a) { return (sb_vec2){a.x, a.y}; }

// With its components below 2^30, dot and cross products of a vector fit and keep some 120 bits.
#define DIRECTION_BITS 94

// Multiplies by the power of two that gives the largest magnitude that many bits, rounding toward
// zero. Zero stays as it is.
void sbi_rescale(sb_fix128 *components, int count, int bits);

// The exact length rounded down; at most SB_FIX128_MAX.
sb_fix128 sbi_length(const sb_fix128 *components, int count);

// Rescales to DIRECTION_BITS, and divides by the length. Zero stays as it is.
void sbi_normalize(sb_fix128 *components, int count);

#endif
