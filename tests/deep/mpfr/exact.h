// Moves numbers between the library and MPFR, and rounds as the specification says.
#ifndef TESTS_MPFR_EXACT_H
#define TESTS_MPFR_EXACT_H

#include <stdint.h> // before mpfr.h, which then declares its intmax_t calls

#include <mpfr.h>

#include "../../../src/fixed/functions/big.h"
#include "../../../src/fixed/functions/estimate.h"

// Enough to hold any number of the library's exactly.
#define WIDE_BITS (64 * BIG_WORDS)

// Each is exact if `out` has the bits.
void set_fix(mpfr_t out, sb_fix128 x);
void set_estimate(mpfr_t out, estimate e);
void set_big(mpfr_t out, big a);

// Ties to even, saturating.
sb_fix128 nearest(const mpfr_t value);

bool is_midpoint(const mpfr_t value);

// Whether |value| < 2^63.
bool is_in_range(const mpfr_t value);

#endif
